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
use crate::game::{Board, Look, Position, Size};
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
    let mut cast = cast(task, &pool, count);
    let stones = if task.climbs() {
        lay_out(task, &mut cast, pool.size)?
    } else {
        let rows = task.settings.get(&ROWS).unwrap_or(usual_rows(task));
        Stones::new(rows, usual_columns(task, pool.size), task.ranker)
    };
    let grid = fill(task, &stones, &cast);
    task.frame_around(&grid.concat())?;

    let view = &task.view;
    let on = |&(row, column): &Stone| &grid[row][column];
    let mut exercise = task.exercise(3 + stones.rows as u64);
    // Format 1 cannot have fewer rows, so tall pictures would make it half a page.
    let is_pictured =
        pictures_across(view) >= stones.columns && (task.climbs() || !is_tall(view));
    let prompt = task.say(if is_pictured { "prompt-pictures" } else { "prompt" });
    task.prompt_about_cold(&mut exercise, prompt);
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
        legend: is_pictured.then(|| view.say("token-meaning").into()),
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

fn usual_rows(task: &Task<'_>) -> usize {
    task.band.pick([4, 5, 5, 6, 6])
}

fn usual_columns(task: &Task<'_>, size: Size) -> usize {
    match size.piles {
        4.. => 4,
        3 => 5,
        _ => task.band.pick([5, 6, 6, 6, 6]),
    }
}

/// A winding maze with few enough stones for pictures, if its game has them. The cast is
/// cut to what the route can show.
fn lay_out(task: &mut Task<'_>, cast: &mut Cast<'_>, size: Size) -> Result<Stones> {
    let everyone = cast.cold.iter().chain(&cast.hot);
    let faces: Vec<Position> = everyone.flat_map(|one| one.faces.clone()).collect();
    task.frame_around(&faces)?;

    let (rows, columns) = match pictures_across(&task.view) {
        across @ 4.. if is_tall(&task.view) => (3, across.min(6)),
        across @ 3.. => (4, across.min(task.band.pick([5, 6, 6, 6, 6]))),
        _ => (usual_rows(task), usual_columns(task, size)),
    };
    let rows = task.settings.get(&ROWS).unwrap_or(rows);
    let stones = Stones::winding(rows, columns, task.ranker);

    let most = stones.route.len().min(rows * columns - stones.cold.len());
    cast.cold.truncate(most);
    cast.hot.truncate(most);
    Ok(stones)
}

/// Whether the game's pictures are about as tall as they are wide.
fn is_tall(view: &View) -> bool {
    let has_three_rows = view.look == Look::Counters && view.size.max > 10;
    has_three_rows
        || matches!(
            view.rules.game.board(),
            Board::Ring
                | Board::ShrinkingRing
                | Board::Bins
                | Board::Edges(_)
                | Board::Vertices(_)
        )
}

/// How many stones fit across a page if each has a picture, or 0 if numbers serve better.
///
/// It goes by rough widths in millimetres, and not by the drawings themselves, so that
/// neither the paper nor a better drawing can change a question.
fn pictures_across(view: &View) -> usize {
    const PAGE: u64 = 182;
    const MARGINS: u64 = 5;

    let Size { max, piles } = view.size;
    let (piles, is_young) = (piles as u64, view.band <= Band::From8);
    let width = match (view.look, view.rules.game.board()) {
        (Look::Counters, Board::Ring | Board::ShrinkingRing) if is_young && max <= 5 => {
            11 + 4 * piles + max
        }
        (Look::Counters, Board::Fixed(_) | Board::Piles | Board::Row)
            if is_young && max <= if piles == 1 { 15 } else { 10 } =>
        {
            piles * (max.min(5) * 9 + 16) / 4
        }
        (Look::Chocolate, _) => 1 + max * 9 / 2,
        (Look::Diagram, Board::Pins | Board::Rows) if max <= 7 => 5 * max + 3,
        (Look::Diagram, Board::Pins | Board::Rows) => max * 5 / 2 + 6,
        (Look::Diagram, Board::Strip) if max <= 9 => (max + 1) * 15 / 4 + 1,
        (Look::Diagram, Board::Steps) => (max + 1) * 5 + 4,
        (Look::Diagram, Board::Bins) if max <= 8 => 7 * piles,
        (Look::Diagram, Board::Lines(_)) => 30,
        (Look::Diagram, Board::Edges(_)) if max <= 5 && piles <= 4 => 20 + 2 * max,
        (Look::Diagram, Board::Vertices(_)) if max <= 4 && piles <= 4 => 40,
        _ => return 0,
    };
    (PAGE / (width + MARGINS)) as usize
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
        let mut places = task.ranker.within("stones").shuffled(places);
        if task.climbs() {
            // The route comes first, so that it shows every one of the cold positions.
            places.sort_by_key(|stone| !stones.route.contains(stone));
        }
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
