//! `zeckendorf`: write cold pairs as sums of Fibonacci numbers, and see that one is the other shifted.

use serde_json::json;

use super::need::Need;
use super::settings::{EXAMPLE, EXERCISE};
use super::standard::{REGULARITY, SEQUENCES, STRUCTURE};
use super::{Exercise, Kind, Role, Task};
use crate::band::Band;
use crate::game::{Position, Size};
use crate::phrase::{Join, Text};
use crate::problem::Result;
use crate::setting::{Setting, Shape};
use crate::sheet::{Block, Fill, Line, Table, TableStyle};

static COUNT: Setting = Setting::new("count", Shape::Number(2, 11), "how many pairs");

pub static ZECKENDORF: Kind = Kind {
    name: "zeckendorf",
    about: "Write cold pairs as sums of Fibonacci numbers, and see the shift.",
    role: Role::Exercise,
    youngest: Band::From11,
    needs: &[Need::Golden],
    settings: &[&[&COUNT, &EXAMPLE], EXERCISE],
    standards: &[&STRUCTURE, &REGULARITY, &SEQUENCES],
    make,
};

/// The columns. They are enough for the first twelve pairs.
const PLACES: [u64; 7] = [21, 13, 8, 5, 3, 2, 1];

/// Which places a number uses, taking the largest that fits each time.
fn digits(mut number: u64) -> [bool; 7] {
    PLACES.map(|place| {
        let fits = place <= number;
        number -= if fits { place } else { 0 };
        fits
    })
}

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    let mut numbers = task.ranker.shuffled(2..=12);
    numbers.truncate(task.settings.count("count").unwrap_or(4));
    numbers.sort_unstable();
    let beatty = task.rules.exact().and_then(|exact| exact.beatty());
    let pairs: Vec<Position> = numbers
        .iter()
        .filter_map(|&n| Some(<[u64; 2]>::from(beatty?.pair(n)).into()))
        .collect();
    task.frame(Size { max: 33, piles: 2 })?;

    let mut exercise = task.exercise(5 + 2 * pairs.len() as u64);
    task.prompt_about_cold(&mut exercise, task.say("prompt"));
    let mut cards = Vec::new();
    for pair in &pairs {
        let row = |&pile: &u64| {
            let mark =
                |is_used: bool| Line::cell(1, Fill::answer(is_used.then(|| "✓".into())));
            [Line::cell(2, Fill::Given(pile.into()))]
                .into_iter()
                .chain(digits(pile).map(mark))
                .collect()
        };
        let head = ["".into()].into_iter().chain(PLACES.map(Text::from)).collect();
        let table = Table {
            head,
            rows: pair.iter().map(row).collect(),
            style: TableStyle::Down,
        };
        let sum = |pile: u64| {
            Text::list(
                Join::Plus,
                PLACES
                    .into_iter()
                    .zip(digits(pile))
                    .filter(|(_, is_used)| *is_used)
                    .map(|(place, _)| place),
            )
        };
        let reason = task
            .say("reason")
            .with("x", pair[0])
            .with("y", pair[1])
            .with("first", sum(pair[0]))
            .with("second", sum(pair[1]));
        let code = |&pile: &u64| {
            digits(pile)
                .into_iter()
                .skip_while(|is_used| !is_used)
                .map(|is_used| if is_used { '1' } else { '0' })
                .collect::<String>()
        };
        let item = json!({"position": pair, "cold": true, "digits": pair.iter().map(code).collect::<Vec<_>>()});
        exercise.brief(Text::list(Join::Semicolon, pair.iter().map(|&pile| sum(pile))));
        exercise.give(pair);
        cards.push(exercise.item(pair, item, reason, vec![Block::Table(table)]));
    }
    task.deal(&mut exercise, cards, 2);
    exercise.prompt(task.say("question"));
    exercise.explain(Text::paragraph([task.say("answer"), task.say("more")]));
    task.writing(&mut exercise, 2, Some(task.say("answer").into()));
    Ok(exercise)
}
