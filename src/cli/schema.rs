//! `coldpress schema`.

use clap::Args;

use super::terminal::{Outcome, print};
use crate::lesson;
use crate::templates::Templates;
use crate::words::Languages;

/// Print a JSON Schema, with which editors complete and check lessons
#[derive(Args)]
#[command(after_help = "Examples:
  coldpress schema > coldpress.schema.json")]
pub struct Schema;

impl Schema {
    pub fn run(self) -> Outcome {
        print(text())
    }
}

/// The schema as JSON, suggesting the built-in languages and proofs.
pub fn text() -> String {
    let templates = Templates::built_in();
    let languages = Languages::new(templates.clone());
    format!("{:#}", lesson::schema(&languages.codes(), &templates.proofs()))
}
