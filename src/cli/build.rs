//! `coldpress build`, and the flags that `quick` and `check` share with it.

use std::path::{self, PathBuf};

use clap::{Args, value_parser};

use super::choices::paper;
use super::{Outcome, bar, summary, tell, tell_problems, watch};
use crate::build::{Builder, Format, Made, Options};
use crate::compose::Vary;
use crate::disk;
use crate::lesson::keys::{MOST_VERSIONS, PRINT_SIZES};
use crate::lesson::{File, Plan};
use crate::paper::Paper;
use crate::problem::{Problem, Report, counted};

/// Build lessons into a worksheet, an answer key and a teacher's guide, or packs into books
#[derive(Args)]
#[command(after_help = "Examples:
  coldpress build week-1.yaml --watch --open
  coldpress build take-from-both --versions 4 --paper letter
  coldpress build take-from-both --roster class.xlsx --duplex
  coldpress build ages-8-10
  coldpress build my-lessons/ --out to-print")]
pub struct Build {
    /// Lesson files, pack files, folders of them, or built-in ones by name
    #[arg(required = true, value_name = "LESSON")]
    lessons: Vec<PathBuf>,
    #[command(flatten)]
    flags: Flags,
    #[command(flatten)]
    destination: Destination,
}

// Choices that beat the lesson's own.
#[derive(Args)]
pub struct Flags {
    /// Another seed gives other questions
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many different sheets to make, each with its key
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MOST_VERSIONS))]
    versions: Option<u64>,
    /// The size of paper [default: this computer's usual]
    #[arg(long, ignore_case = true, value_parser = paper())]
    paper: Option<Paper>,
    /// The language of the pages: en, es, fr or de
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// The size of type, for large print
    #[arg(long, value_name = "POINTS", value_parser = value_parser!(u64).range(PRINT_SIZES.0..=PRINT_SIZES.1))]
    print_size: Option<u64>,
    /// A class list (CSV, TSV, Excel or bare names), for a named copy each
    ///
    /// Its columns are `name`, and any of `group`, `difficulty` (easy, medium or hard), `language`
    /// and `print size`.
    #[arg(long, value_name = "FILE", conflicts_with = "versions")]
    roster: Option<PathBuf>,
    /// Who shares their questions [default: group]
    #[arg(long, value_enum, ignore_case = true, requires = "roster")]
    vary: Option<Vary>,
    /// Start each copy on a fresh sheet when printing on both sides
    #[arg(long)]
    duplex: bool,
    /// A folder of templates that replace the built-in ones, file by file
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
}

#[derive(Args)]
pub struct Destination {
    /// Each lesson gets a folder of its own in here
    #[arg(long, value_name = "DIR", default_value = "output")]
    pub out: PathBuf,
    /// What to write
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    pub format: Format,
    /// Build again whenever a lesson, the roster or a template changes, until Ctrl-C
    #[arg(long)]
    pub watch: bool,
    /// Open the result in your usual viewer
    #[arg(long)]
    pub open: bool,
}

impl Flags {
    /// The files that these flags bring into a build.
    pub fn uses(&self) -> Vec<PathBuf> {
        let templates = self
            .templates
            .iter()
            .flat_map(|folder| disk::template_files(folder).unwrap_or_default());
        self.roster
            .iter()
            .cloned()
            .chain(templates.map(|(_, path)| path))
            .collect()
    }

    /// Gets ready to build, and says how any roster was understood.
    pub fn builder(self, format: Format) -> Result<Builder, Report> {
        let Self {
            seed,
            versions,
            paper,
            language,
            print_size,
            roster,
            vary,
            duplex,
            templates,
        } = self;
        let vary = vary.unwrap_or_default();
        let mut builder = Builder::new(Options {
            seed,
            paper,
            language,
            print_size,
            versions,
            vary,
            duplex,
            templates: templates
                .as_deref()
                .map(disk::read_templates)
                .transpose()?
                .unwrap_or_default(),
            give_up: Some(give_up),
            format,
            ..disk::options()
        })?;
        if let Some(roster) = roster {
            let mut report = Report::default();
            let Some(summary) = builder.enrol(
                &roster.to_string_lossy(),
                &disk::read_roster(&roster)?,
                &mut report,
            ) else {
                return Err(report);
            };
            tell_problems(&report);
            tell(summary);
        }
        Ok(builder)
    }
}

impl Build {
    pub fn run(self) -> Outcome {
        if watch::is_wanted(&self.destination) {
            return watch::run(|| {
                self.lessons
                    .iter()
                    .flat_map(|path| disk::lesson_files(path))
                    .chain(self.flags.uses())
                    .collect()
            });
        }
        let builder = self.flags.builder(self.destination.format)?;
        each_lesson(&self.lessons, &builder, |made, report| {
            self.destination.write(&made, report)
        })
    }
}

/// Makes every lesson that `paths` stand for, going on past those that fail. `finish` says what
/// became of each one that does not.
pub fn each_lesson(
    paths: &[PathBuf],
    builder: &Builder,
    finish: impl Fn(Made, &mut Report) -> Option<String>,
) -> Outcome {
    let mut report = Report::default();
    let mut files: Vec<File> = Vec::new();
    for file in paths
        .iter()
        .flat_map(|path| report.keep(disk::find_lessons(path)))
        .flatten()
        .collect::<Vec<_>>()
    {
        match files
            .iter()
            .find(|other| other.name.to_lowercase() == file.name.to_lowercase())
        {
            Some(other) if other.bytes == file.bytes => {}
            Some(other) => report.add(
                Problem::error(format!(
                    "{} and {} would both build into the folder `{}`",
                    other.path, file.path, file.name
                ))
                .hint("rename one of them, or build them with different `--out`s"),
            ),
            None => files.push(file),
        }
    }
    tell_problems(&report);
    let failures = files
        .iter()
        .filter(|file| one_lesson(file, builder, &finish).is_err())
        .count();
    if failures > 0 && files.len() > 1 {
        tell(format_args!(
            "{failures} of {} had errors.",
            counted(files.len(), "lesson")
        ));
    }
    if failures + report.errors() == 0 { Ok(()) } else { Err(Report::default()) }
}

pub fn one_lesson(
    file: &File,
    builder: &Builder,
    finish: impl Fn(Made, &mut Report) -> Option<String>,
) -> Outcome {
    let mut report = Report::default();
    let plan = Plan::read(file, &mut report);
    let made = plan.and_then(|plan| {
        bar::showing(&builder.progress, || builder.make(&plan, &mut report))
    });
    let summary = made.and_then(|made| finish(made, &mut report));
    tell_problems(&report);
    summary.map(tell).ok_or_else(Report::default)
}

impl Destination {
    /// Writes a lesson's files, and says what they are.
    pub fn write(&self, made: &Made, report: &mut Report) -> Option<String> {
        let folder = disk::save(made, &self.out, report)?;
        let first = folder.join(&made.outputs[0].name);
        // A name that starts with a dash must not look like a flag to the viewer.
        let opened = (self.open && !watch::has_opened())
            .then(|| opener::open(path::absolute(&first).unwrap_or(first.clone())));
        if let Some(Err(error)) = opened {
            report.add(
                Problem::warning(format!(
                    "{} could not be opened: {error}",
                    first.display()
                ))
                .hint("open it yourself"),
            );
        }
        Some(summary::written(made, &folder))
    }
}

/// Ends a run whose template will not stop. No file is half written.
fn give_up(problem: &Problem) -> ! {
    let _paused = disk::pause();
    tell(problem);
    std::process::exit(1)
}
