//! What a build says when it is done: what it wrote, and what to tell the copier.

use std::path::Path;

use super::columns;
use crate::build::Output;
use crate::build::{Format, Made};
use crate::problem::counted;

pub fn written(made: &Made, folder: &Path) -> String {
    let row = |output: &Output| {
        let name = format!("  {}", folder.join(&output.name).display());
        [name]
            .into_iter()
            .chain(output.pages.map(|pages| counted(pages, "page")))
            .collect()
    };
    let rows: Vec<Vec<String>> = made.outputs.iter().map(row).collect();
    let advice = (made.format == Format::Pdf).then(|| format!("\n{}", copier(made)));
    format!("Wrote {}:\n{}{}", describe(made), columns(&rows), advice.unwrap_or_default())
}

/// "take-from-both (sheet K7Q2, A4)".
pub fn describe(made: &Made) -> String {
    let versions = made.sheets.len() / made.lessons;
    let copies = match (made.pupils, made.sheets.last()) {
        (Some(pupils), _) => Some(format!(
            "{} in {}",
            counted(pupils, "pupil"),
            counted(versions, "version")
        )),
        (None, Some(last)) if versions > 1 => {
            Some(format!("versions A to {}", last.version))
        }
        (None, only) => only
            .filter(|_| !made.is_pack)
            .map(|sheet| format!("sheet {}", sheet.code)),
    };
    let parts = [
        made.is_pack.then(|| counted(made.lessons, "lesson")),
        copies,
        Some(made.paper.to_string()),
    ];
    format!(
        "{} ({})",
        made.name,
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    )
}

fn copier(made: &Made) -> String {
    let (file, pages) = (&made.outputs[0].name, made.copies.iter().sum::<usize>());
    let can_be_two_sided = made.copies.iter().rev().skip(1).all(|pages| pages % 2 == 0);
    let (sides, sheets) = match can_be_two_sided && pages > 1 {
        true => ("two-sided (flip on the long edge)", pages.div_ceil(2)),
        false => ("one-sided", pages),
    };
    let (times, each) = match (made.pupils, made.copies.len()) {
        (Some(_), _) => ("once".to_owned(), "in all"),
        (None, 1) => ("once for each pupil".to_owned(), "each"),
        (None, versions) => {
            (format!("once for every {versions} pupils, collated"), "each time")
        }
    };
    let advice = format!(
        "Print {file} {times}, {sides}, at actual size: {} of {} {each}.",
        counted(sheets, "sheet"),
        made.paper
    );
    if can_be_two_sided || made.copies.iter().all(|&pages| pages == 1) {
        return advice;
    }
    advice
        + "\nTo print on both sides, build again with --duplex, which starts each copy on a fresh sheet."
}
