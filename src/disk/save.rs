//! Puts a finished build in its folder, in place of what an earlier build left there.

use std::fs;
use std::path::{Path, PathBuf};

use super::write::replace;
use crate::build::{Format, Made};
use crate::problem::{Problem, Report};

/// Writes a build's files into their own folder under `out`, and returns that folder.
pub fn save(made: &Made, out: &Path, report: &mut Report) -> Option<PathBuf> {
    let folder = out.join(&made.name);
    let earlier_answers = fs::read(folder.join(Made::ANSWERS)).unwrap_or_default();
    report.keep(replace(&folder, &made.outputs, &surplus_pages(made, &folder)))?;

    if let Some(sheet) = made.first_changed(&earlier_answers) {
        let warning = Problem::warning(format!(
            "the questions differ from those of sheet {} of {}, which these files \
             replace",
            sheet.code, sheet.lesson
        ));
        report.add(warning.hint(if leaves_old_pdfs(made, &folder) {
            "the PDFs in this folder were not rebuilt, so they still have the earlier \
             questions"
        } else {
            "copies printed earlier need the earlier key: match the codes in the footers"
        }));
    }
    Some(folder)
}

fn leaves_old_pdfs(made: &Made, folder: &Path) -> bool {
    let pupils_pdf = format!("{}.pdf", made.product.documents()[0].name());
    made.format != Format::Pdf && folder.join(pupils_pdf).exists()
}

/// Pictures of pages that an earlier build had and this one does not.
fn surplus_pages(made: &Made, folder: &Path) -> Vec<String> {
    if !matches!(made.format, Format::Png | Format::Svg) {
        return Vec::new();
    }

    let mut surplus = Vec::new();
    for kind in made.product.documents() {
        let document = kind.name();
        for page in 1.. {
            let name = format!("{document}-{page}.{}", made.format.ending());
            if !folder.join(&name).is_file() {
                break;
            }
            if made.outputs.iter().all(|output| output.name != name) {
                surplus.push(name);
            }
        }
    }
    surplus
}
