//! `ratio`: plot the cold pairs, see two straight lines, divide, and predict pairs far away.
//!
//! All the arithmetic is in whole numbers, so every printed decimal is rounded exactly.

use serde_json::json;

use super::need::Need;
use super::settings::{EXAMPLE, EXERCISE};
use super::standard::{self, CHARTING, IRRATIONAL, REGULARITY, SEQUENCES, STRUCTURE};
use super::{Exercise, Kind, Role, Task};
use crate::band::Band;
use crate::game::{Beatty, Position, Size};
use crate::phrase::{Join, Text};
use crate::problem::{Problem, Result};
use crate::sheet::{Blank, Block, Figure, Fill, Line, Picture, Plot, Table, TableStyle};

pub static RATIO: Kind = Kind {
    name: "ratio",
    about: "Plot the cold pairs, divide, meet their ratio, and predict the 100th pair.",
    role: Role::Exercise,
    youngest: Band::From11,
    needs: &[Need::Beatty],
    settings: &[&[&EXAMPLE], EXERCISE],
    standards: &[
        &STRUCTURE,
        &REGULARITY,
        &CHARTING,
        &standard::RATIO,
        &IRRATIONAL,
        &SEQUENCES,
    ],
    make,
};

/// A pair so far out that its ratio is the limit, to every place that is printed.
const FAR: u64 = 1_000_000_000;

/// The plot holds at least this many pairs, and its axes go no further than this.
const FEWEST_PLOTTED: u64 = 4;
const LARGEST_PLOT: u64 = 50;

fn thousandths(above: u64, below: u64) -> u64 {
    (2000 * above + below) / (2 * below)
}

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    let too_steep = || {
        Problem::error("these cold pairs spread too fast to plot")
            .hint("use a smaller `a`, such as 2")
            .about(&["game"])
    };
    let pairs = task
        .rules
        .exact()
        .and_then(|exact| exact.beatty())
        .ok_or_else(too_steep)?;
    let plotted = (1..)
        .take_while(|&n| n <= FEWEST_PLOTTED || pairs.pair(n).1 <= 20)
        .count() as u64;
    let max = pairs.pair(plotted).1.next_multiple_of(5);
    if max > LARGEST_PLOT {
        return Err(too_steep());
    }
    task.frame(Size { max: 1000, piles: 2 })?;
    let mut exercise = task.exercise(25);
    let numbers: Vec<u64> = (1..=plotted).chain(closest(pairs, plotted)).collect();
    let limit = thousandths(pairs.pair(FAR).1, pairs.pair(FAR).0);
    let say = |part: &str| {
        task.say(part)
            .with("a", pairs.step())
            .with("less", pairs.step() - 1)
            .with("root", pairs.step().pow(2) + 4)
    };

    task.prompt_about_cold(&mut exercise, say("prompt"));
    exercise
        .blocks
        .push(table(task, pairs, &numbers, task.wants_example()));
    for &n in &numbers {
        let (smaller, larger) = pairs.pair(n);
        exercise.give(&[smaller, larger].into());
        exercise.items.push(json!({"position": [smaller, larger], "cold": true, "pair": n, "ratio": thousandths(larger, smaller) as f64 / 1000.0}));
    }
    let seen: Text = say("lines").into();
    let beside = vec![
        Block::prose(
            say("plot")
                .with("count", plotted)
                .with("example", task.wants_example()),
        ),
        Block::Writing {
            lines: 3,
            starter: task.settings.flag("support").then(|| task.say("starter").into()),
            answer: Fill::Answer(seen.clone()),
        },
        Block::prose(say("divide")),
        Block::line(
            say("limit").with("blank", Text::Blank(0)),
            vec![Blank::Box(5, Fill::Answer(Text::Thousandths(limit)))],
        ),
    ];
    exercise
        .blocks
        .push(Block::Beside(beside, plot(task, pairs, plotted, max)));
    exercise.prompt(say("name"));
    exercise.prompt(say("predict"));
    exercise.explain(Text::paragraph([
        seen,
        say("why").with("limit", Text::Thousandths(limit)).into(),
    ]));

    let quotients = numbers
        .iter()
        .map(|&n| Text::Thousandths(thousandths(pairs.pair(n).1, pairs.pair(n).0)));
    exercise.explain(
        task.view
            .say("brief-quotients")
            .with("quotients", Text::list(Join::Semicolon, quotients)),
    );

    let alpha = thousandths(pairs.pair(FAR).0, FAR);
    let mut cards = Vec::new();
    for n in predictions(task, pairs, alpha, &numbers) {
        let (smaller, larger) = pairs.pair(n);
        let pair = Position::from([smaller, larger]);
        let reason = say("reason")
            .with("n", n)
            .with("alpha", Text::Thousandths(alpha))
            .with("x", smaller)
            .with("y", larger)
            .with("gap", larger - smaller);
        exercise.brief(task.view.name(&pair));
        let blanks = [smaller, larger]
            .map(|number| Blank::Box(4, Fill::Answer(number.into())))
            .into();
        let line = say("pair")
            .with("n", n)
            .with("position", task.view.name_of(vec![Text::Blank(0), Text::Blank(1)]));
        cards.push(exercise.item(
            &pair,
            json!({"position": pair, "cold": true, "pair": n}),
            reason,
            vec![Block::line(line, blanks)],
        ));
    }
    exercise.blocks.push(Block::cards(cards, 2));
    exercise.fields.push(("ratio", json!(limit as f64 / 1000.0)));
    Ok(exercise)
}

/// Two further pairs whose ratios come closer to the limit than any before them.
fn closest(pairs: &dyn Beatty, after: u64) -> Vec<u64> {
    let (far_smaller, far_larger) = pairs.pair(FAR);
    let mut records: Vec<(u64, u64)> = Vec::new();
    for n in after + 1..90 {
        let (smaller, larger) = pairs.pair(n);
        let miss = (larger * far_smaller).abs_diff(far_larger * smaller) / smaller;
        if records.last().is_none_or(|&(_, least)| miss < least) {
            records.push((n, miss));
        }
    }
    records.iter().rev().take(2).rev().map(|&(n, _)| n).collect()
}

/// The 100th pair, and an earlier one that comes out right even from a ratio rounded to 3 places.
fn predictions(
    task: &Task<'_>,
    pairs: &dyn Beatty,
    alpha: u64,
    shown: &[u64],
) -> Vec<u64> {
    let safe =
        (20..80).filter(|n| !shown.contains(n) && n * alpha / 1000 == pairs.pair(*n).0);
    safe.min_by_key(|&n| task.ranker.rank(&[n]))
        .into_iter()
        .chain([100])
        .collect()
}

fn table(task: &Task<'_>, pairs: &dyn Beatty, numbers: &[u64], is_worked: bool) -> Block {
    let row = |&n: &u64| {
        let (smaller, larger) = pairs.pair(n);
        let ratio = Fill::given_if(
            is_worked && n <= 2,
            Text::Thousandths(thousandths(larger, smaller)),
        );
        [n, smaller, larger]
            .map(|number| Line::cell(3, Fill::Given(number.into())))
            .into_iter()
            .chain([Line::cell(4, ratio)])
            .collect()
    };
    let head = ["number", "smaller", "larger", "quotient"]
        .map(|key| task.say(key).into())
        .into();
    Block::Table(Table {
        head,
        rows: numbers.iter().map(row).collect(),
        style: TableStyle::Across,
    })
}

fn plot(task: &Task<'_>, pairs: &dyn Beatty, count: u64, max: u64) -> Figure {
    let both_ways = |n: u64| {
        let (smaller, larger) = pairs.pair(n);
        [[smaller, larger], [larger, smaller]]
    };
    let points = (1..=count)
        .flat_map(|n| {
            both_ways(n)
                .map(|point| Fill::given_if(n == 1 && task.wants_example(), point))
        })
        .collect();
    let axes = ["chart-across", "chart-up"].map(|key| task.view.say(key).into());
    let plot = Plot {
        max,
        points,
        lines: Fill::Answer(both_ways(FAR).into()),
        axes,
    };
    Figure {
        picture: Picture::Plot(plot),
        alt: task.say("alt").with("max", max).into(),
    }
}
