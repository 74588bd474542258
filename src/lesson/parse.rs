//! A file's bytes become a YAML tree, whatever an editor has done to them.

use super::File;
use super::decode::decode;
use super::mend::mend;
use super::names::is_known;
use super::source::Source;
use super::yaml::{Content, Node};
use crate::problem::{Problem, Report};

/// The text of a lesson or a pack, and the map at its root.
pub fn parse(file: &File, report: &mut Report) -> Option<(Source, Node)> {
    let decoded = decode(&file.bytes).map_err(|problem| problem.within(&file.path));
    let decoded = report.keep(decoded)?;
    let source = Source {
        file: file.path.clone(),
        text: mend(&decoded.text, is_known),
    };
    if let Some(encoding) = decoded.guess {
        report.add(guessed(&source, encoding));
    }

    let Some(root) = report.keep(source.parse())? else {
        report.add(no_activities("this lesson is empty").at(source.place_at(1, 1)));
        return None;
    };
    if !matches!(root.content, Content::Map(_)) {
        let problem = no_activities("this is not a lesson: it has no `activities:` line");
        report.add(problem.at(source.place(root.spot)));
        return None;
    }
    Some((source, root))
}

/// A warning that points at the first letter which a wrong encoding would spoil.
fn guessed(source: &Source, encoding: &str) -> Problem {
    let accented = source.text.matches(|c: char| !c.is_ascii()).next();
    let file = &source.file;
    Problem::warning(format!("{file} is not UTF-8, so it was read as {encoding}"))
        .hint("if a letter looks wrong on the sheet, save the file as UTF-8")
        .at(accented.and_then(|letter| source.place_of(letter)))
}

/// The error for a file that lacks the one thing which a lesson must have.
pub fn no_activities(message: &str) -> Problem {
    Problem::error(message).hint(
        "a lesson needs `activities:` with a list under it; \
         `coldpress new NAME` writes one to start from",
    )
}
