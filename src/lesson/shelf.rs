//! Finds the lessons that a name stands for: a file, a folder of them, or a built-in one.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::embedded::{self, LESSONS};
use crate::problem::{Problem, Result};
use crate::spelling::{nearest, same};

const LARGEST_FILE: u64 = 1_000_000;

/// The endings that lessons have. Notepad likes to add its own.
const ENDINGS: [&str; 4] = [".yaml", ".yml", ".yaml.txt", ".yml.txt"];

/// A lesson that is not yet read.
#[derive(Clone, Debug)]
pub struct File {
    /// As messages name it.
    pub path: String,
    /// The name of the folder that it builds into.
    pub name: String,
    pub bytes: Vec<u8>,
    /// The folder that it is in, unless it is built in.
    folder: Option<PathBuf>,
}

impl File {
    pub fn new(name: &str, text: &str) -> Self {
        Self {
            path: format!("{name}.yaml"),
            name: name.to_owned(),
            bytes: text.into(),
            folder: None,
        }
    }

    pub fn open(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        let read = fs::File::open(path)
            .and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes));
        if read.map_err(|error| unreadable(path, &error))? as u64 > LARGEST_FILE {
            return Err(Problem::error(format!(
                "{} is past the limit of 1 MB for a lesson",
                path.display()
            ))
            .hint("split it into several lessons"));
        }
        let file_name = path.file_name().unwrap_or_default().to_string_lossy();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        // The name becomes a folder, so it must not be `..`, or end as Windows forbids.
        let name = without_ending(&file_name)
            .unwrap_or(&stem)
            .trim_end_matches(['.', ' ']);
        Ok(Self {
            path: path.display().to_string(),
            name: if name.is_empty() { "lesson" } else { name }.to_owned(),
            bytes,
            folder: path.parent().map(Path::to_owned),
        })
    }

    /// Where a path that this file names leads. One that was written on Windows must work everywhere.
    pub fn beside(&self, typed: &str) -> PathBuf {
        self.folder
            .clone()
            .unwrap_or_default()
            .join(typed.trim().replace('\\', "/"))
    }

    /// The lesson that an entry of this pack names: a file beside it, or else a built-in one.
    pub fn entry(&self, typed: &str) -> Result<Self> {
        let is_lesson = |path: &Path| without_ending(&path.to_string_lossy()).is_some();
        let local = self.folder.as_ref().and_then(|_| local_file(&self.beside(typed)));
        let typed = typed.trim().replace('\\', "/");
        match local {
            // Neither a link nor a pipe may pass something else off as a lesson.
            Some(path)
                if path.is_file()
                    && path.canonicalize().is_ok_and(|target| is_lesson(&target)) =>
            {
                Self::open(&path)
            }
            _ => find_built_in(&typed).ok_or_else(|| {
                let missing = absent(&self.beside(&typed));
                Problem {
                    message: format!(
                        "this pack lists `{typed}`, but there is no such lesson"
                    ),
                    ..missing
                }
                .hint("name each lesson by its path from the pack's own folder")
            }),
        }
    }
}

fn without_ending(name: &str) -> Option<&str> {
    let split = |ending: &&str| {
        name.split_at_checked(name.len().checked_sub(ending.len())?)
            .filter(|(_, end)| end.eq_ignore_ascii_case(ending))
    };
    ENDINGS.iter().find_map(split).map(|(stem, _)| stem)
}

fn unreadable(path: &Path, error: &io::Error) -> Problem {
    Problem::error(format!("{} cannot be read: {error}", path.display()))
        .hint("check its name, and that you may open it")
}

/// The lessons and packs that are built in. Each has a name of its own, whatever its folder.
pub fn built_in() -> Vec<File> {
    let file = |(path, bytes): (&str, &[u8])| {
        let name = path.rsplit('/').next().unwrap_or(path).trim_end_matches(".yaml");
        File {
            path: path.to_owned(),
            name: name.to_owned(),
            bytes: bytes.into(),
            folder: None,
        }
    };
    embedded::tree(&LESSONS, ".yaml").into_iter().map(file).collect()
}

/// The built-in folders that are not a pack's, each with its lessons.
pub fn built_in_folders() -> BTreeMap<String, Vec<File>> {
    let mut folders: BTreeMap<String, Vec<File>> = BTreeMap::new();
    for file in built_in() {
        if let Some((folder, _)) = file
            .path
            .split_once('/')
            .filter(|(folder, _)| !LESSONS.contains(format!("{folder}.yaml")))
        {
            folders.entry(folder.to_owned()).or_default().push(file);
        }
    }
    folders
}

/// The built-in lesson or pack with this name, or this path.
pub fn find_built_in(typed: &str) -> Option<File> {
    let typed = without_ending(typed).unwrap_or(typed);
    built_in().into_iter().find(|file| {
        same(&file.name, typed) || same(file.path.trim_end_matches(".yaml"), typed)
    })
}

/// The file at `path`, whose ending may have been left out.
pub fn local_file(path: &Path) -> Option<PathBuf> {
    let with = |ending: &&str| {
        PathBuf::from([path.as_os_str(), ending.as_ref()].join("".as_ref()))
    };
    ["", ".txt"]
        .iter()
        .chain(&ENDINGS)
        .map(with)
        .find(|path| path.exists() && !path.is_dir())
}

/// The lessons that `path` stands for. A local one wins over a built-in one.
pub fn find(path: &Path) -> Result<Vec<File>> {
    if path.is_dir() {
        let files = lessons_in(path).map_err(|error| unreadable(path, &error))?;
        if files.is_empty() {
            return Err(Problem::error(format!(
                "the folder {} has no lessons in it",
                path.display()
            ))
            .hint("a lesson's name ends in `.yaml` or `.yml`"));
        }
        return files.iter().map(|file| File::open(file)).collect();
    }
    if let Some(local) = local_file(path) {
        return Ok(vec![File::open(&local)?]);
    }
    let typed = path.to_string_lossy();
    let folder = built_in_folders()
        .into_iter()
        .find(|(name, _)| same(name, &typed))
        .map(|(_, files)| files);
    // A name with an ending is meant as a file of the user's own.
    let lesson = find_built_in(&typed).filter(|_| without_ending(&typed).is_none());
    folder.or(lesson.map(|file| vec![file])).ok_or_else(|| absent(path))
}

fn absent(path: &Path) -> Problem {
    let typed = path.to_string_lossy();
    let folder = path.parent().filter(|parent| !parent.as_os_str().is_empty());
    let beside = lessons_in(folder.unwrap_or(Path::new("."))).unwrap_or_default();
    let beside = beside.iter().filter_map(|file| {
        Some(
            folder
                .unwrap_or(Path::new(""))
                .join(file.file_name()?)
                .display()
                .to_string(),
        )
    });
    let names: Vec<String> = beside
        .chain(built_in().into_iter().map(|file| file.name))
        .chain(built_in_folders().into_keys())
        .collect();
    let problem = Problem::error(format!(
        "there is no file, folder or built-in lesson called `{typed}`"
    ));
    match nearest(&typed, &names.iter().map(String::as_str).collect::<Vec<_>>()) {
        Some(name) => problem.hint(format!("did you mean `{name}`?")),
        None => problem.hint(
            "`coldpress list lessons` names the built-in ones, and `coldpress new NAME` starts your own",
        ),
    }
}

/// The lesson files in a folder, by name, leaving out those that editors and macOS hide there.
pub fn lessons_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<io::Result<Vec<PathBuf>>>()?;
    files.retain(|file| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        without_ending(&name).is_some()
            && !name.starts_with(['.', '~'])
            && (file.is_file() || !file.exists())
    });
    files.sort();
    Ok(files)
}
