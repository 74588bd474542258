//! Runs the binary in an empty folder of its own.

use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::Value;

pub struct Folder {
    root: tempfile::TempDir,
    /// The environment of the commands that run in it.
    pub variables: Vec<(&'static str, &'static str)>,
}

pub struct Run {
    pub status: i32,
    pub out: String,
    pub messages: String,
}

impl Folder {
    pub fn new() -> Self {
        Self {
            root: tempfile::tempdir().unwrap(),
            variables: vec![("LC_ALL", "en_GB.UTF-8")],
        }
    }

    /// A folder that holds `lesson.yaml`.
    pub fn with(lesson: impl AsRef<[u8]>) -> Self {
        let folder = Self::new();
        folder.write("lesson.yaml", lesson);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn names(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<String> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// A command line, whose arguments are split at spaces.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(binary());
        command
            .args(line.split_whitespace())
            .current_dir(&self.root)
            .envs(self.variables.iter().copied());
        command
    }

    pub fn run(&self, line: &str) -> Run {
        let output = self.command(line).output().unwrap();
        let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            messages: text(output.stderr),
        }
    }

    /// Runs a command that must succeed.
    pub fn ok(&self, line: &str) -> Run {
        let run = self.run(line);
        assert_eq!(run.status, 0, "coldpress {line}\n{}", run.messages);
        run
    }

    /// The sheets of a lesson that has been built.
    pub fn sheets(&self, name: &str) -> Vec<Value> {
        let answers: Value =
            serde_json::from_slice(&self.read(&format!("output/{name}/answers.json")))
                .unwrap();
        list(&answers["sheets"]).to_vec()
    }
}

impl Run {
    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(
            self.messages.contains(words),
            "expected {words:?} in:\n{}",
            self.messages
        );
        self
    }

    #[track_caller]
    pub fn is_calm(&self) -> &Self {
        assert!(!self.messages.contains("warning:"), "{}", self.messages);
        self
    }
}

/// The binary under test: this checkout's, unless `COLDPRESS_BINARY` names another.
fn binary() -> PathBuf {
    match env::var_os("COLDPRESS_BINARY") {
        Some(other) => path::absolute(other).unwrap(),
        None => env!("CARGO_BIN_EXE_coldpress").into(),
    }
}

/// The files in a folder and all below it, in order, as paths from it with `/`.
pub fn files_under(folder: &Path) -> Vec<String> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        if path.is_dir() {
            files.extend(files_under(&path).iter().map(|file| format!("{name}/{file}")));
        } else if !name.starts_with('.') {
            files.push(name.to_owned());
        }
    }
    files.sort();
    files
}

/// What a command prints with `--json`.
pub fn ask(line: &str) -> Value {
    serde_json::from_str(&Folder::new().ok(&format!("{line} --json")).out).unwrap()
}

/// The sheets that a lesson gives, without typesetting them.
pub fn sheets(lesson: impl AsRef<[u8]>, flags: &str) -> Vec<Value> {
    let folder = Folder::with(lesson);
    folder.ok(&format!("build lesson.yaml --format json {flags}"));
    folder.sheets("lesson")
}

/// Typesets many lessons, each named by its game and ages, and requires that none has an
/// error. One run loads the fonts and words once for them all.
#[track_caller]
pub fn check_together(folder: &Folder, lessons: &[Value], flags: &str) {
    for lesson in lessons {
        let [game, ages] = ["game", "ages"].map(|key| lesson[key].as_str().unwrap());
        folder.write(&format!("sweep/{game}-{ages}.yaml"), lesson.to_string());
    }
    let run = folder.run(&format!("check sweep {flags}"));

    // Lessons that hold every activity have hundreds of warnings, which would bury an
    // error.
    let errors: Vec<&str> = run
        .messages
        .split("\n\n")
        .filter(|message| message.contains("error:"))
        .collect();
    assert_eq!(run.status, 0, "{}", errors.join("\n\n"));
    assert_eq!(run.messages.matches("No errors in ").count(), lessons.len());
}

#[track_caller]
pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is not a list"))
}

#[track_caller]
pub fn position(value: &Value) -> Vec<u64> {
    list(value).iter().map(|number| number.as_u64().unwrap()).collect()
}

#[track_caller]
pub fn positions(value: &Value) -> Vec<Vec<u64>> {
    list(value).iter().map(position).collect()
}

/// A game's JSON as command-line arguments.
pub fn arguments(game: &Value) -> String {
    let settings = game.as_object().unwrap().iter().filter(|(key, _)| *key != "name");
    settings.fold(game["name"].as_str().unwrap().to_owned(), |line, (key, value)| {
        format!("{line} --set {key}={value}")
    })
}

pub fn spaced(position: &[u64]) -> String {
    position.iter().map(u64::to_string).collect::<Vec<_>>().join(" ")
}
