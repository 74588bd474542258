//! `coldpress new`.

use std::path::PathBuf;

use clap::Args;

use super::flags::GameSettings;
use super::quick::ages;
use super::terminal::{Outcome, tell};
use crate::band::{Ages, Band};
use crate::compose::Quick;
use crate::lesson;
use crate::problem::{Problem, Result};
use crate::spelling::unknown;
use crate::{build, disk};

const SCHEMA: &str = "coldpress.schema.json";

const OPENING: &str = "\
# A coldpress lesson. Lines that start with # are comments: remove the # to use one.
# `coldpress list activities` names every activity, with its settings.

# title: My first lesson
# seed: 1        # another number gives other questions
# versions: 2    # different sheets, each with its own key
# paper: a4      # or letter, or a3
# school: Hill Street School
# logo: crest.png
";

const CLOSING: &str = "
# teacher:
#   aim: What the pupils will find out.
#   notes: Anything else for the guide.
";

/// Write a commented lesson to edit
#[derive(Args)]
#[command(after_help = "Examples:
  coldpress new week-1
  coldpress new week-2 --age 12 --game nim
  coldpress new week-3 --from take-from-both")]
pub struct New {
    /// The lesson is saved as NAME.yaml, unless that file exists
    name: PathBuf,
    /// The pupils' age, from 5 to 18 [default: 8-10]
    #[arg(long, value_name = "YEARS", value_parser = ages)]
    age: Option<Ages>,
    /// The game (see `coldpress list games`) [default: wythoff]
    #[arg(long)]
    game: Option<String>,
    #[command(flatten)]
    settings: GameSettings,
    /// Start from a copy of a built-in lesson (see `coldpress list lessons`)
    #[arg(long, value_name = "BUILT-IN", conflicts_with_all = ["age", "game", "set"])]
    from: Option<String>,
}

impl New {
    pub fn run(self) -> Outcome {
        let has_ending = self.name.extension().is_some_and(|ending| {
            ending.eq_ignore_ascii_case("yaml") || ending.eq_ignore_ascii_case("yml")
        });
        let path = if has_ending {
            self.name.clone()
        } else {
            self.name.with_added_extension("yaml")
        };
        let text = match &self.from {
            Some(name) => copy_of(name)?,
            None => {
                let rules = lesson::game(
                    self.game.as_deref().unwrap_or("wythoff"),
                    &self.settings.set,
                )?;
                let quick = Quick {
                    rules,
                    ages: self.age.unwrap_or(Band::From8.ages()),
                    minutes: None,
                    counters: true,
                };
                [OPENING, &build::plan(&quick)?, CLOSING].concat().into_bytes()
            }
        };
        if !disk::create(
            &path,
            &[format!("# yaml-language-server: $schema={SCHEMA}\n").into_bytes(), text]
                .concat(),
        )? {
            let problem = Problem::error(format!(
                "{} exists already, and was left as it is",
                path.display()
            ));
            return Err(problem.hint("choose another name").into());
        }
        if disk::create(
            &path.with_file_name(SCHEMA),
            format!("{}\n", super::schema::text()).as_bytes(),
        )? {
            tell(format_args!(
                "Wrote {SCHEMA}, with which an editor can complete and check lessons."
            ));
        }
        let shown = path.display().to_string();
        let argument =
            if shown.contains(' ') { format!("\"{shown}\"") } else { shown.clone() };
        tell(format_args!(
            "Wrote {shown}. Edit it, and then run: coldpress build {argument}"
        ));
        Ok(())
    }
}

fn copy_of(name: &str) -> Result<Vec<u8>> {
    let known = lesson::built_in();
    let names: Vec<&str> = known.iter().map(|file| file.name.as_str()).collect();
    lesson::find_built_in(name)
        .map(|file| file.bytes)
        .ok_or_else(|| unknown("a built-in lesson", name, &names))
}
