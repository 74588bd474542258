//! `legal-moves`: is this move allowed? The wrong ones miss by a single counter.

use std::collections::BTreeSet;

use serde_json::json;

use super::sample::Wanted;
use super::settings::{EXAMPLE, EXERCISE, POOLED, SIZED};
use super::standard::{ARGUE, COORDINATES, SUBTRACT};
use super::{Exercise, Kind, Role, Task};
use crate::band::Band;
use crate::game::{Board, Look, Move, Position, Size};
use crate::phrase::Text;
use crate::problem::{Problem, Result};
use crate::sheet::{Blank, Block, Figure, Fill};

pub static LEGAL_MOVES: Kind = Kind {
    name: "legal-moves",
    about: "Say whether each move is allowed.",
    role: Role::Exercise,
    youngest: Band::From5,
    needs: &[],
    settings: &[POOLED, SIZED, &[&EXAMPLE], EXERCISE],
    standards: &[&ARGUE, &SUBTRACT, &COORDINATES],
    make,
};

/// A position with more moves than this is too large to check by hand.
const MOST_MOVES: usize = 5_000;

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    let starts = match task.literal()? {
        Some(starts) => starts,
        None => {
            let usual = task.usual_size();
            task.frame(Size { max: 6, ..task.size(usual)? })?;
            let most = if usual.piles == 1 {
                15
            } else if task.view.look.is_board() {
                6
            } else {
                10
            };
            let size = task.usual_within(most);
            let wanted = Wanted {
                size,
                count: task.band.pick([4, 6, 6, 6, 6]),
                least: 3,
            };
            let has_both = |start: &Position| !near_misses(task, start).is_empty();
            let (size, count, mut starts) =
                task.shortlist(wanted, "position with a move to mistake", |start| {
                    !start.has_idle_part && start.faces.iter().all(has_both)
                })?;
            starts.truncate(count);
            task.frame_chosen(size, &starts)?;
            starts
        }
    };
    let mut shown = Vec::new();
    for (start, is_legal) in starts.iter().zip(task.yes_or_no(starts.len())) {
        let legal = is_legal.then(|| legal_move(task, start, &shown)).flatten();
        let wrong = || {
            near_misses(task, start)
                .into_iter()
                .min_by_key(|to| task.ranker.rank(to))
                .map(|to| (to, None))
        };
        let unusable = || {
            Problem::error(format!("{start} has no move that could be shown"))
                .hint("use another position")
                .about(&["positions"])
        };
        shown.push(
            legal
                .map(|step| (step.to, Some(step.rule)))
                .or_else(wrong)
                .ok_or_else(unusable)?,
        );
    }
    if task.rules.game.grows() {
        task.frame_around(
            &starts
                .iter()
                .chain(shown.iter().map(|(to, _)| to))
                .cloned()
                .collect::<Vec<_>>(),
        )?;
    }
    let view = &task.view;
    let mut exercise = task.exercise(2 + starts.len() as u64 / 2);
    let only_takes = starts.iter().zip(&shown).all(|(start, (to, rule))| {
        rule.is_some() || start.total() == to.total() + start.taken(to).total()
    });
    let is_told = !task.rules.game.board().is_diagram()
        && task.rules.game.board() != Board::Bar
        && !(task.rules.game.is_unordered() && task.rules.game.grows());
    let is_marked = view.can_be_marked()
        && view.look != Look::Diagram
        && (only_takes || view.look.is_board());
    exercise.prompt(task.say("prompt").with("marked", is_marked));

    let mut cards = Vec::new();
    for (start, (to, rule)) in starts.iter().zip(&shown) {
        let change = view.change(start, to, false);
        let picture = if is_marked {
            Figure {
                alt: change.alt,
                ..view.figure(view.scene(start, Fill::Given(vec![to.clone()])))
            }
        } else {
            change
        };
        let choice = Blank::Choice(
            vec![Text::key("yes"), Text::key("no")],
            Fill::Answer(usize::from(rule.is_none())),
        );
        let reason = match rule {
            Some(_) => task.say("yes").with("move", view.step(start, to)),
            None => {
                let why = if is_told {
                    task.say("no").with("move", view.action(start, to))
                } else {
                    task.say("no-such")
                };
                why.with(
                    "rules",
                    Text::paragraph([view.move_rules(), view.notes()].concat()),
                )
            }
        };
        exercise.brief(Text::key(if rule.is_some() { "yes" } else { "no" }));
        let item = json!({"position": start, "to": to, "legal": rule.is_some()});
        cards.push(exercise.item(
            start,
            item,
            reason,
            vec![Block::Figure(picture), Block::line(Text::Blank(0), vec![choice])],
        ));
    }
    exercise.questions.extend(shown.into_iter().map(|(to, _)| to));
    task.deal(&mut exercise, cards, 3);
    Ok(exercise)
}

/// A move by the rule that has been shown least so far.
fn legal_move(
    task: &Task<'_>,
    start: &Position,
    shown: &[(Position, Option<usize>)],
) -> Option<Move> {
    let times_shown =
        |step: &Move| shown.iter().filter(|(_, rule)| *rule == Some(step.rule)).count();
    task.rules
        .moves(start)
        .take(MOST_MOVES)
        .min_by_key(|step| (times_shown(step), task.ranker.rank(&step.to)))
}

/// The game's own slips, or else positions that are one counter away from a real move. Taking too much is a likelier slip than
/// putting counters on, so those that only take are preferred.
fn near_misses(task: &Task<'_>, start: &Position) -> Vec<Position> {
    let options: BTreeSet<Position> =
        task.rules.options(start).take(MOST_MOVES + 1).collect();
    let results: BTreeSet<Position> = options
        .iter()
        .chain([start])
        .map(|to| task.rules.result(to))
        .collect();
    if options.len() > MOST_MOVES {
        return Vec::new();
    }
    let (board, is_wrong) = (task.rules.game.board(), |to: &Position| {
        !results.contains(&task.rules.result(to))
    });
    let mut slips = task.rules.game.slips(start);
    slips.retain(|to| is_wrong(to) && board.check(to).is_ok());
    if slips.is_empty() && board.is_diagram() {
        // Where a counter more or less means nothing, the likely slip is two moves in one.
        slips.extend(
            options
                .iter()
                .flat_map(|to| task.rules.options(to).take(20))
                .filter(is_wrong),
        );
    }
    if !slips.is_empty() || board.is_diagram() {
        return slips;
    }
    let near: BTreeSet<Position> =
        options.iter().chain([start]).flat_map(Position::neighbours).collect();
    let is_rectangle = task.rules.game.looks()[0] == Look::Rectangle;
    let is_drawable = |to: &Position| {
        task.rules.check(to).is_ok()
            && (to.len() == start.len() || !task.rules.game.settles())
            && to.largest() <= start.largest()
            && (!is_rectangle || start.taken(to).contains(&0))
    };
    let wrong = near.into_iter().filter(|to| is_wrong(to) && is_drawable(to));
    let (taking, giving): (Vec<Position>, Vec<Position>) = wrong.partition(|to| {
        to.iter().zip(start.iter()).all(|(after, before)| after <= before)
    });
    if taking.is_empty() { giving } else { taking }
}
