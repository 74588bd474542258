//! Makes the lessons of one run in turn, and reports on each.

use std::path::PathBuf;

use super::bar;
use super::terminal::{Outcome, tell, tell_problems};
use crate::build::{Builder, Made};
use crate::disk;
use crate::lesson::{File, Plan};
use crate::problem::{Problem, Report, counted};

/// Makes every lesson that `paths` stand for, going on past those that fail.
///
/// `finish` is given each one that is made, and says what became of it.
pub fn each_lesson(
    paths: &[PathBuf],
    builder: &Builder,
    finish: impl Fn(Made, &mut Report) -> Option<String>,
) -> Outcome {
    let mut report = Report::default();
    let mut found = Vec::new();
    for path in paths {
        found.extend(report.keep(disk::find_lessons(path)).unwrap_or_default());
    }
    let files = one_for_each_folder(found, &mut report);
    tell_problems(&report);

    let mut failures = 0;
    for file in &files {
        if one_lesson(file, builder, &finish).is_err() {
            failures += 1;
        }
    }
    if failures > 0 && files.len() > 1 {
        let lessons = counted(files.len(), "lesson");
        tell(format_args!("{failures} of {lessons} had errors."));
    }
    if failures + report.errors() == 0 { Ok(()) } else { Err(Report::default()) }
}

/// Drops each file that would build where an earlier one does. Unless it is a copy of
/// that one, this is an error.
fn one_for_each_folder(found: Vec<File>, report: &mut Report) -> Vec<File> {
    let mut files: Vec<File> = Vec::new();
    for file in found {
        // Some disks do not tell capitals from small letters.
        let folder = file.name.to_lowercase();
        match files.iter().find(|other| other.name.to_lowercase() == folder) {
            None => files.push(file),
            Some(other) if disk::are_copies(other, &file) => {}
            Some(other) => {
                let message = format!(
                    "{} and {} would both build into the folder `{}`",
                    other.path, file.path, file.name
                );
                let hint = "rename one of them, or build them with different `--out`s";
                report.add(Problem::error(message).hint(hint));
            }
        }
    }
    files
}

/// Makes a lesson or a pack, and prints its problems and then what `finish` says of it.
fn one_lesson(
    file: &File,
    builder: &Builder,
    finish: impl Fn(Made, &mut Report) -> Option<String>,
) -> Outcome {
    let mut report = Report::default();
    let plan = Plan::read(file, &mut report);
    one_plan(plan, report, builder, finish)
}

/// Makes a plan, if there is one, and prints its problems after those in `report`.
pub fn one_plan(
    plan: Option<Plan>,
    mut report: Report,
    builder: &Builder,
    finish: impl Fn(Made, &mut Report) -> Option<String>,
) -> Outcome {
    let made = plan.and_then(|plan| {
        bar::showing(&builder.progress, || builder.make(&plan, &mut report))
    });
    let summary = made.and_then(|made| finish(made, &mut report));

    tell_problems(&report);
    tell(summary.ok_or_else(Report::default)?);
    Ok(())
}
