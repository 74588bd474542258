//! What a build says when it is done: what it wrote, and what to tell the copier.

use std::path::Path;

use super::columns::columns;
use crate::build::{Format, Made, Output, Product, REPRINT};
use crate::problem::counted;

/// Lists the files that were written into `folder`, and says how to print them.
pub fn written(made: &Made, folder: &Path) -> String {
    let mut rows = Vec::new();
    for output in made.outputs.iter().filter(|output| !output.is_reprint()) {
        let mut row = vec![format!("  {}", folder.join(&output.name).display())];
        if let Some(pages) = output.pages {
            row.push(counted(pages, "page"));
        }
        rows.push(row);
    }
    if made.outputs.iter().any(Output::is_reprint) {
        // The empty part ends the path with a slash.
        let path = format!("  {}", folder.join(REPRINT).join("").display());
        rows.push(vec![path, "build it for these questions again".to_owned()]);
    }

    let mut summary = format!("Wrote {}:\n{}", describe(made), columns(&rows));
    if made.format == Format::Pdf {
        summary += &format!("\n{}", copier(made));
    }
    summary
}

/// Names a build, as in "take-from-both (sheet K7Q2, A4)".
pub fn describe(made: &Made) -> String {
    let mut parts = Vec::new();
    if made.product == Product::Course {
        parts.push(counted(made.lessons, "lesson"));
    }

    let versions = made.versions;
    if let Some(pupils) = made.pupils {
        let pupils = counted(pupils, "pupil");
        parts.push(format!("{pupils} in {}", counted(versions, "version")));
    } else if let Some(last) = made.sheets.last() {
        if versions > 1 {
            parts.push(format!("versions A to {}", last.version));
        } else if made.product != Product::Course {
            parts.push(format!("sheet {}", last.code));
        }
    }

    parts.push(made.paper.to_string());
    format!("{} ({})", made.name, parts.join(", "))
}

/// How to print the pupils' file.
fn copier(made: &Made) -> String {
    let pages: usize = made.copies.iter().sum();
    // After a copy with an odd number of pages, the next would start on its back.
    let can_be_two_sided = made.copies.iter().rev().skip(1).all(|pages| pages % 2 == 0);
    let (sides, sheets) = if can_be_two_sided && pages > 1 {
        ("two-sided (flip on the long edge)", pages.div_ceil(2))
    } else {
        ("one-sided", pages)
    };
    let (times, each) = match (made.pupils, made.copies.len()) {
        (Some(_), _) => ("once".to_owned(), "in all"),
        (None, 1) => ("once for each pupil".to_owned(), "each"),
        (None, versions) => {
            (format!("once for every {versions} pupils, collated"), "each time")
        }
    };

    let mut advice = format!(
        "Print {} {times}, {sides}, at actual size: {} of {} {each}.",
        made.outputs[0].name,
        counted(sheets, "sheet"),
        made.paper
    );
    if !can_be_two_sided && made.copies.iter().any(|&pages| pages != 1) {
        advice += "\nTo print on both sides, build again with --duplex, which starts \
                   each copy on a fresh sheet.";
    }
    advice
}
