//! `maze`: cross a grid of positions, stepping on cold ones only.

use serde_json::json;

use crate::activity::choose::route::{Stone, Stones};
use crate::activity::choose::{Candidate, Pool, Supply, Wanted};
use crate::activity::exercise::Exercise;
use crate::activity::item::{Answer, Basis, Item};
use crate::activity::kind::{Kind, Role};
use crate::activity::ladder::Climb;
use crate::activity::need::Need;
use crate::activity::settings::{DIFFICULTY, EXAMPLE, EXERCISE, MAX, PILES};
use crate::activity::standard::{PATTERNS, PERSEVERE, STRUCTURE};
use crate::activity::task::Task;
use crate::band::Band;
use crate::game::Position;
use crate::phrase::{Join, Text};
use crate::problem::Result;
use crate::setting::Setting;
use crate::sheet::{Block, Figure, Fill, Maze, Picture};
use crate::view::View;

pub static ROWS: Setting<usize> =
    Setting::count("rows", 3, 10, "how many rows of stones");

pub static MAZE: Kind = Kind {
    name: "maze",
    about: "Cross a grid of positions, stepping on cold ones only.",
    role: Role::Exercise,
    youngest: Band::From5,
    needs: &[Need::TwoPlayers],
    is_seeded: true,
    climb: Climb::Together,
    settings: &[&[&ROWS, &DIFFICULTY, &MAX, &PILES, &EXAMPLE], EXERCISE],
    standards: &[&PERSEVERE, &STRUCTURE, &PATTERNS],
    make,
};

/// The positions that a maze's stones show. There are as many hot as cold, so that how
/// often one comes tells nothing.
struct Cast<'p> {
    cold: Vec<&'p Candidate>,
    hot: Vec<&'p Candidate>,
}

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    let wanted = Wanted {
        size: task.usual_size(),
        count: task.band.pick([3, 4, 5, 6, 6]),
        least: if task.climbs() { 2 } else { task.band.pick([2, 3, 3, 3, 3]) },
    };
    let (pool, count) = task.pool(wanted, |pool| {
        let fair = task.fair(pool);
        let cold = fair.iter().filter(|one| one.is_cold() && !one.has_idle_part).count();
        Ok(Supply::of("cold position", cold.min(fair.len() - cold)))
    })?;
    let cast = cast(task, &pool, count);
    let rows = task.settings.get(&ROWS).unwrap_or(task.band.pick([4, 5, 5, 6, 6]));
    let columns = match pool.size.piles {
        4.. => 4,
        3 => 5,
        _ => task.band.pick([5, 6, 6, 6, 6]),
    };
    let stones = Stones::new(rows, columns, task.ranker);
    let grid = fill(task, &stones, &cast);
    task.frame_around(&grid.concat())?;

    let view = &task.view;
    let on = |&(row, column): &Stone| &grid[row][column];
    let mut exercise = task.exercise(3 + rows as u64);
    task.prompt_about_cold(&mut exercise, task.say("prompt"));
    let mut opening = Vec::new();
    if task.wants_example() {
        opening = stones.route[..2].to_vec();
        exercise.give(opening.iter().map(on));
        let example = task.say("example").with("position", view.name(on(&opening[1])));
        task.show_example(&mut exercise, example);
    }
    for candidate in &cast.cold {
        if !exercise.cold.given.contains(&candidate.class) {
            exercise.ask(&candidate.class);
        }
    }

    let maze = Maze {
        rows: grid.iter().map(|row| view.tokens(row)).collect(),
        route: Fill::Answer(stones.route.clone()),
        opening,
    };
    exercise.push(Block::Figure(Figure {
        picture: Picture::Maze(maze),
        alt: describe(task, &grid),
    }));
    exercise.explain(
        task.say("reason")
            .with("cold", names(view, &cast.cold))
            .with("hot", names(view, &cast.hot))
            .with("order", view.mirror_note(pool.is_mirrored())),
    );

    let arrows = stones.route.windows(2).map(|step| arrow(step[0], step[1]));
    exercise.summary = Some(Text::paragraph(arrows));
    let answer = Answer::AllOf(stones.route.iter().map(on).cloned().collect());
    let facts = json!({"position": grid[0][0], "grid": grid, "route": stones.route});
    exercise.items.push(
        Item::new(&grid[0][0], answer, facts).resting_on(Basis::Positions(grid.concat())),
    );
    exercise.positions = grid.concat();
    Ok(exercise)
}

/// `count` cold positions, each with a hot near miss.
fn cast<'p>(task: &Task<'_>, pool: &'p Pool, count: usize) -> Cast<'p> {
    let (cold, hot) = task.fair(pool).into_iter().partition(|one| one.is_cold());
    let mut cast = Cast { cold: task.ranked(cold), hot: Vec::new() };
    cast.cold.truncate(count);

    let mut misses = task.ranked(task.near_misses(hot, 2 * count));
    for Candidate { class: cold, .. } in &cast.cold {
        let distance = |hot: &Position| cold.taken(hot).total() + hot.taken(cold).total();
        let nearest =
            (0..misses.len()).min_by_key(|&index| distance(&misses[index].class).max(2));
        cast.hot.push(misses.remove(nearest.unwrap_or(0)));
    }
    cast
}

/// Puts a position on each stone, using each of the cast about as often.
fn fill(task: &Task<'_>, stones: &Stones, cast: &Cast<'_>) -> Vec<Vec<Position>> {
    let mut grid = vec![vec![Position::default(); stones.columns]; stones.rows];
    for (is_cold, side) in [(true, &cast.cold), (false, &cast.hot)] {
        let places = stones.all().filter(|stone| stones.cold.contains(stone) == is_cold);
        let places = task.ranker.within("stones").shuffled(places);
        for ((row, column), candidate) in places.into_iter().zip(side.iter().cycle()) {
            let face =
                task.ranker.index(&[row as u64, column as u64], candidate.faces.len());
            grid[row][column] = candidate.faces[face].clone();
        }
    }
    grid
}

fn names(view: &View, side: &[&Candidate]) -> Text {
    let mut positions: Vec<Position> =
        side.iter().map(|one| one.faces[0].clone()).collect();
    positions.sort();
    view.names(&positions, Join::And)
}

/// The stones in words, for those who cannot see them.
fn describe(task: &Task<'_>, grid: &[Vec<Position>]) -> Text {
    Text::paragraph(grid.iter().zip(1_usize..).map(|(row, number)| {
        let stones = task.view.names(row, Join::Comma);
        task.say("alt-row").with("row", number).with("stones", stones)
    }))
}

/// The way from one stone to the next.
fn arrow(from: Stone, to: Stone) -> &'static str {
    match (to.0 == from.0, to > from) {
        (true, true) => "→",
        (true, false) => "←",
        (false, true) => "↓",
        (false, false) => "↑",
    }
}
