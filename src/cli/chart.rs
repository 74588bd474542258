//! `coldpress chart`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use clap::{Args, ValueEnum};
use serde_json::json;

use super::flags::GameSettings;
use super::terminal::{Outcome, print, tell};
use crate::band::Band;
use crate::build::{Builder, Format, Options, Output};
use crate::disk;
use crate::game::{Position, Ruleset, Size};
use crate::lesson::{self, File, Lesson};
use crate::paper::Paper;
use crate::problem::{Problem, Report};
use crate::setting::Choice;
use crate::sheet::Mark;
use crate::solve::Solver;
use crate::view::chart::{Values, squares};

/// Show which positions are cold, in the terminal or as a page
#[derive(Args)]
#[command(after_help = "Examples:
  coldpress chart wythoff --max 15
  coldpress chart wythoff --max 10 --values grundy
  coldpress chart euclid --max 20 --out euclid.pdf")]
pub struct Chart {
    /// A game of one or two piles (see `coldpress list games`)
    game: String,
    /// The largest pile, up to 100
    #[arg(long, value_name = "N", default_value_t = 12)]
    max: u64,
    /// What each square says [default: cold, or winner for three or more players]
    #[arg(long, value_parser = PossibleValuesParser::new(Values::names()))]
    values: Option<String>,
    #[command(flatten)]
    settings: GameSettings,
    /// Write it to a .pdf, .svg or .png file
    #[arg(long, value_name = "FILE", conflicts_with = "json")]
    out: Option<PathBuf>,
    /// The size of paper for a PDF [default: this computer's usual]
    #[arg(long, ignore_case = true, requires = "out", value_parser = super::choices::paper())]
    paper: Option<Paper>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Chart {
    pub fn run(self) -> Outcome {
        let rules = lesson::game(&self.game, &self.settings.set)?;
        if !rules.game.has_chart() {
            let problem = Problem::error(format!(
                "{rules} has no chart: that needs a game of one or two piles"
            ));
            return Err(problem
                .hint("`coldpress solve` answers for one position at a time")
                .into());
        }
        let values = Values::of(&rules, self.values.as_deref().and_then(Values::named))?;
        let size = Size {
            max: self.max,
            piles: rules.game.size(Band::From8).piles.min(2),
        };
        let squares = squares(&Solver::new(rules.clone()), size, values)?;
        match &self.out {
            Some(path) => self.write(path, &rules, values),
            None if self.json => print(
                json!({"items": squares.iter().map(|(at, value)| values.facts(at, *value)).collect::<Vec<_>>()}),
            ),
            None => print(as_text(&squares, size, values)),
        }
    }

    fn write(&self, path: &Path, rules: &Ruleset, values: Values) -> Outcome {
        let format = path
            .extension()
            .and_then(|ending| Format::from_str(ending.to_str()?, true).ok())
            .filter(|&format| format != Format::Json);
        let unknown = || {
            Problem::error(format!(
                "{} is not a kind of file that a chart can be",
                path.display()
            ))
            .hint("end its name with .pdf, .svg or .png")
        };
        let (format, name) = format.zip(path.file_name()).ok_or_else(unknown)?;
        // A picture is one piece, however large. Only paper needs tiles.
        let side = (8 * self.max as u32 + 60).max(210);
        let paper = if format == Format::Pdf {
            self.paper
        } else {
            Some(Paper::Cut(side, side + 60))
        };
        let chart =
            json!({"max": self.max.max(1), "values": values.name(), "given": "all"});
        let plan = json!({"ages": 12, "sheet": "reusable", "game": rules.written, "activities": [{"chart": chart}]});

        let mut report = Report::default();
        let builder = Builder::new(Options { paper, format, ..disk::options() })?;
        let lesson = Lesson::read(&File::new("chart", &plan.to_string()), &mut report);
        let bytes = lesson
            .and_then(|lesson| builder.make_sheet(&lesson, &mut report))
            .ok_or(report)?;
        let folder = path
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        disk::replace(
            folder,
            &[Output {
                name: name.to_string_lossy().into_owned(),
                bytes,
                pages: None,
            }],
            &[],
        )?;
        tell(format_args!("Wrote {}", path.display()));
        Ok(())
    }
}

/// The chart with its home corner at the bottom left.
fn as_text(squares: &[(Position, u64)], size: Size, values: Values) -> String {
    let sign = |value: u64| match values.mark(value) {
        Mark::Label(label) => label,
        Mark::Ring => "O".to_owned(),
        _ => ".".to_owned(),
    };
    let signs: BTreeMap<(u64, u64), String> = squares
        .iter()
        .map(|(at, value)| ((at.pile(0), at.pile(1)), sign(*value)))
        .collect();
    let width = signs
        .values()
        .map(String::len)
        .chain([size.max.to_string().len()])
        .max()
        .unwrap_or(1)
        + 1;
    let row = |label: String, cell: &dyn Fn(u64) -> String| {
        format!("{label:>width$} ")
            + &(0..=size.max)
                .map(|x| format!("{:>width$}", cell(x)))
                .collect::<String>()
    };
    let rows = if size.piles == 1 { 0..=0 } else { 0..=size.max };
    let label = |y: u64| if size.piles == 1 { String::new() } else { y.to_string() };
    let mut lines: Vec<String> = rows
        .rev()
        .map(|y| {
            row(label(y), &|x| signs.get(&(x, y)).cloned().unwrap_or_else(|| "#".into()))
        })
        .collect();
    lines.push(row(String::new(), &|x| x.to_string()));
    lines.push(String::new());
    lines.push(
        match values {
            Values::Cold => "O is cold: whoever must move from there loses against best play.",
            Values::Grundy => "Grundy values. 0 is cold.",
            Values::Remoteness => {
                "The moves left when the winner hurries and the loser delays. Even is cold."
            }
            Values::Winner => "The winner with best play, when A moves first and then B.",
        }
        .to_owned(),
    );
    lines.join("\n")
}
