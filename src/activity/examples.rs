//! Chooses the moves that the rules picture: clear ones, which give no cold position away.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::Task;
use crate::game::{Look, Move, Position, Size};
use crate::problem::Result;

/// The starts that an example could use: the larger ones, which have moves worth showing.
fn starts(task: &Task<'_>, size: Size) -> Vec<Position> {
    let is_whole = |from: &Position| {
        from.len() == size.piles || task.rules.game.board().is_diagram()
    };
    task.rules
        .game
        .starts(size)
        .take(5_000)
        .filter(|from| is_whole(from) && task.rules.check(from).is_ok())
        .collect()
}

/// For each kind of move, the one that shows it best.
pub fn examples(
    task: &Task<'_>,
    size: Size,
) -> Result<Vec<Option<(Position, Position)>>> {
    let mut best = vec![None; task.rules.game.rules().len()];
    for from in starts(task, size) {
        for Move { to, rule } in task
            .rules
            .moves(&from)
            .take(200)
            .filter(|step| step.to.largest() <= size.max.max(from.largest()))
        {
            let example =
                Some((Reverse(flaws(task, size, &from, &to, rule)?), from.clone(), to));
            if example > best[rule] {
                best[rule] = example;
            }
        }
    }
    let mut best: Vec<_> = best
        .into_iter()
        .map(|best| best.map(|(_, from, to)| (from, to)))
        .collect();
    for [from, to] in task
        .rules
        .game
        .examples()
        .iter()
        .rev()
        .map(|example| example.map(Position::new))
    {
        if from.largest() > size.max
            || from.len() > size.piles
            || task.rules.check(&from).is_err()
        {
            continue;
        }
        let found = task
            .rules
            .moves(&from)
            .find(|step| task.rules.result(&step.to) == task.rules.result(&to));
        if let Some(Move { to, rule }) = found
            && (task.rules.is_over(&to) || !gives_away(task, &from, &to)?)
        {
            best[rule] = Some((from, to));
        }
    }
    Ok(best)
}

/// An example between hot positions gives no cold one away.
fn gives_away(task: &Task<'_>, from: &Position, to: &Position) -> Result<bool> {
    Ok(task.rules.players == 2
        && (task.solver.is_cold(from)? || task.solver.is_cold(to)?))
}

/// What is wrong with a move as an example, the worst first.
fn flaws(
    task: &Task<'_>,
    size: Size,
    from: &Position,
    to: &Position,
    rule: usize,
) -> Result<[u64; 6]> {
    let gives_away = gives_away(task, from, to)?;
    if task.rules.game.board().is_diagram() {
        return Ok(flaws_in_diagram(task, size, from, to, gives_away));
    }
    let left = task.rules.unsettled(from, to);
    let taken = from.taken(&left);
    let distinct = |numbers: &[u64]| {
        numbers
            .iter()
            .filter(|&&number| number > 0)
            .collect::<BTreeSet<_>>()
            .len()
    };
    let untouched = taken.iter().filter(|&&amount| amount == 0).count();
    let amount = match task.view.look {
        Look::Rectangle => {
            (taken.largest() / from.sorted()[0].max(1)).abs_diff(2) + from[1].abs_diff(3)
        }
        _ => taken.largest().abs_diff(3 - rule as u64 % 2),
    };
    let variety = match task.view.look {
        // A whole bar, with a corner bitten out of more than one row where there is room.
        Look::Chocolate => distinct(from) + untouched.abs_diff(1) + size.piles - to.len(),
        _ => {
            3 * size.piles - distinct(from) - distinct(&taken) - distinct(to) + untouched
        }
    };
    let wanted_total = size.max * size.piles as u64 * (6 + rule as u64) / 10;
    let nearness = if task.view.look == Look::Chocolate {
        size.max - from.largest()
    } else {
        from.total().abs_diff(wanted_total)
    };
    // Where piles close up, that is the very thing to show.
    let is_odd = to.is_empty()
        || if task.rules.game.settles() {
            to.len() == from.len()
        } else {
            to.contains(&0)
        };
    let merges = to.iter().any(|pile| !left.contains(pile));
    Ok([
        gives_away.into(),
        2 * u64::from(is_odd) + u64::from(!merges),
        variety as u64,
        amount,
        nearness,
        from.largest(),
    ])
}

/// The same where the numbers are not piles. A good move does two things, and leaves a game to play.
fn flaws_in_diagram(
    task: &Task<'_>,
    size: Size,
    from: &Position,
    to: &Position,
    gives_away: bool,
) -> [u64; 6] {
    let game = &task.rules.game;
    let changed = match from.len().abs_diff(to.len()) {
        0 if !game.is_unordered() => from
            .iter()
            .zip(to.iter())
            .filter(|(before, after)| before != after)
            .count(),
        more => more,
    };
    let is_dull = task.rules.is_over(to) || game.has_idle_part(from) || to.is_empty();
    let zeros = from.iter().chain(to.iter()).filter(|&&number| number == 0).count();
    let length = if game.is_unordered() { from.len() } else { from.len().abs_diff(5) };
    [
        u64::from(gives_away) + 2 * u64::from(is_dull),
        2_u64.abs_diff(changed as u64),
        (zeros + length) as u64,
        u64::from(game.has_idle_part(to)) + from.taken(to).largest().abs_diff(2),
        from.largest().abs_diff(size.max * 4 / 5),
        from.total(),
    ]
}

/// A square for the piece, and one move from it in each direction that it can go.
pub fn arrows(task: &Task<'_>, size: Size) -> Result<Option<(Position, Vec<Position>)>> {
    let mut best = None;
    for from in starts(task, size) {
        let is_hot = |position: &Position| {
            Ok(task.rules.players > 2 || !task.solver.is_cold(position)?)
        };
        let mut ways = Vec::new();
        for Move { to, rule } in task.rules.moves(&from) {
            let direction = (
                rule,
                from.iter()
                    .zip(to.iter())
                    .map(|(before, after)| before.cmp(after))
                    .collect::<Vec<_>>(),
                from.taken(&to).pile(0).cmp(&from.taken(&to).pile(1)),
            );
            let length = from
                .iter()
                .zip(to.iter())
                .map(|(before, after)| before.abs_diff(*after))
                .max()
                .unwrap_or(0);
            ways.push((direction, (!is_hot(&to)?, length.abs_diff(3)), to));
        }
        ways.retain(|(_, _, to)| to.largest() <= size.max);
        ways.sort();
        ways.dedup_by(|later, first| later.0 == first.0);
        let gives_away = ways.iter().filter(|(_, (is_cold, _), _)| *is_cold).count()
            + usize::from(!is_hot(&from)?);
        let is_uneven = from.windows(2).all(|pair| pair[0] != pair[1]);
        let targets: Vec<Position> = ways.into_iter().map(|(_, _, to)| to).collect();
        best = best.max(Some((
            targets.len(),
            Reverse(gives_away),
            is_uneven,
            from.total(),
            from,
            targets,
        )));
    }
    Ok(best.map(|(.., from, targets)| (from, targets)))
}
