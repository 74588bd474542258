//! `maze`: cross a grid of positions, stepping on cold ones only.

use serde_json::json;

use super::need::Need;
use super::pool::Pool;
use super::rank::Ranker;
use super::sample::{Supply, Wanted};
use super::settings::{DIFFICULTY, EXAMPLE, EXERCISE, MAX, PILES};
use super::standard::{PATTERNS, PERSEVERE, STRUCTURE};
use super::{Candidate, Exercise, Kind, Role, Task};
use crate::band::Band;
use crate::game::Position;
use crate::phrase::{Join, Text};
use crate::problem::Result;
use crate::setting::{Setting, Shape};
use crate::sheet::{Block, Figure, Fill, Maze, Picture};

static ROWS: Setting =
    Setting::new("rows", Shape::Number(3, 10), "how many rows of stones");

pub static MAZE: Kind = Kind {
    name: "maze",
    about: "Cross a grid of positions, stepping on cold ones only.",
    role: Role::Exercise,
    youngest: Band::From5,
    needs: &[Need::TwoPlayers],
    settings: &[&[&ROWS, &DIFFICULTY, &MAX, &PILES, &EXAMPLE], EXERCISE],
    standards: &[&PERSEVERE, &STRUCTURE, &PATTERNS],
    make,
};

/// A row and a column, from the top left.
type Stone = (usize, usize);

/// Which stones are cold. They form a tree, so there is one route and the rest are dead ends.
struct Plan {
    rows: usize,
    columns: usize,
    route: Vec<Stone>,
    cold: Vec<Stone>,
}

impl Plan {
    fn new(rows: usize, columns: usize, ranker: Ranker) -> Self {
        let edge: Vec<Stone> = (0..columns)
            .map(|column| (0, column))
            .chain((1..rows).map(|row| (row, columns - 1)))
            .collect();
        let mut plan = Self { rows, columns, route: Vec::new(), cold: Vec::new() };
        // A route with many turns cannot be guessed, but it must leave room for dead ends.
        let turns = |route: &Vec<Stone>| {
            route
                .windows(3)
                .filter(|step| step[0].0 != step[2].0 && step[0].1 != step[2].1)
                .count()
        };
        let routes = (0..16).filter_map(|attempt| {
            plan.wander(ranker.within(&format!("route {attempt}")))
        });
        let is_short_enough =
            |route: &Vec<Stone>| route.len() <= edge.len().max(rows * columns * 2 / 5);
        let route = routes
            .filter(is_short_enough)
            .take(4)
            .max_by_key(turns)
            .unwrap_or(edge);
        (plan.cold, plan.route) = (route.clone(), route);

        let stones = ranker.within("dead ends").shuffled(
            (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))),
        );
        for &stone in stones.iter().cycle().take(3 * stones.len()) {
            let touching: Vec<Stone> =
                plan.around(stone).filter(|other| plan.cold.contains(other)).collect();
            if plan.cold.len() < (rows * columns).div_ceil(2)
                && !plan.cold.contains(&stone)
                && touching.len() <= 1
            {
                plan.cold.push(stone);
            }
        }
        plan
    }

    fn around(&self, (row, column): Stone) -> impl Iterator<Item = Stone> + use<> {
        let (rows, columns) = (self.rows, self.columns);
        let sides = [
            (row + 1, column),
            (row, column + 1),
            (row.wrapping_sub(1), column),
            (row, column.wrapping_sub(1)),
        ];
        sides
            .into_iter()
            .filter(move |&(row, column)| row < rows && column < columns)
    }

    /// A walk to the far corner that never touches itself, unless it gets stuck.
    fn wander(&self, ranker: Ranker) -> Option<Vec<Stone>> {
        let mut route = vec![(0, 0)];
        while let Some(&here) = route
            .last()
            .filter(|&&here| here != (self.rows - 1, self.columns - 1))
        {
            let is_free = |next: &Stone| {
                !route.contains(next)
                    && self
                        .around(*next)
                        .all(|other| other == here || !route.contains(&other))
            };
            // Steps towards the corner are likelier.
            let rank = |next: &Stone| {
                ranker.rank(&[next.0 as u64, next.1 as u64])
                    / if *next > here { 3 } else { 1 }
            };
            let next = self.around(here).filter(is_free).min_by_key(rank)?;
            route.push(next);
        }
        Some(route)
    }
}

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    let sides = |pool: &'_ Pool| {
        let fair = task.fair(pool);
        let cold = fair
            .iter()
            .filter(|candidate| candidate.is_cold() && !candidate.has_idle_part)
            .count();
        Ok(Supply::of("cold position", cold.min(fair.len() - cold)))
    };
    let wanted = Wanted {
        size: task.usual_size(),
        count: task.band.pick([3, 4, 5, 6, 6]),
        least: task.band.pick([2, 3, 3, 3, 3]),
    };
    let (pool, kinds) = task.pool(wanted, sides)?;
    let (cold, hot): (Vec<&Candidate>, Vec<&Candidate>) = task
        .fair(&pool)
        .into_iter()
        .partition(|candidate| candidate.is_cold());
    // Each cold stone has one hot near miss, so that how often one comes tells nothing.
    let cold = task.ranked(cold)[..kinds].to_vec();
    let mut rest = task.ranked(task.near_misses(hot, 2 * kinds));
    let mut nearest = |cold: &&Candidate| {
        let distance = |hot: &Candidate| {
            cold.class.taken(&hot.class).total() + hot.class.taken(&cold.class).total()
        };
        rest.remove(
            (0..rest.len())
                .min_by_key(|&index| distance(rest[index]).max(2))
                .unwrap_or(0),
        )
    };
    let hot: Vec<&Candidate> = cold.iter().map(&mut nearest).collect();

    let columns = if pool.size.piles > 3 {
        4
    } else if pool.size.piles > 2 || task.band == Band::From5 {
        5
    } else {
        6
    };
    let plan = Plan::new(
        task.settings.count("rows").unwrap_or(task.band.pick([4, 5, 5, 6, 6])),
        columns,
        task.ranker,
    );
    let stones =
        || (0..plan.rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
    let mut grid = vec![vec![Position::default(); columns]; plan.rows];
    for (is_cold, side) in [(true, &cold), (false, &hot)] {
        let own = task
            .ranker
            .within("stones")
            .shuffled(stones().filter(|stone| plan.cold.contains(stone) == is_cold));
        for (index, (row, column)) in own.into_iter().enumerate() {
            let faces = &side[index % kinds].faces;
            grid[row][column] = faces
                [task.ranker.rank(&[row as u64, column as u64]) as usize % faces.len()]
            .clone();
        }
    }
    task.frame_around(&grid.concat())?;

    let view = &task.view;
    let mut exercise = task.exercise(3 + plan.rows as u64);
    task.prompt_about_cold(&mut exercise, task.say("prompt"));
    let names = |side: &[&Candidate]| {
        let mut positions: Vec<Position> =
            side.iter().map(|candidate| candidate.faces[0].clone()).collect();
        positions.sort();
        view.names(&positions, Join::And)
    };
    let opening =
        if task.wants_example() { plan.route[..2].to_vec() } else { Vec::new() };
    opening
        .iter()
        .for_each(|&(row, column)| exercise.give(&grid[row][column]));
    if let [_, (row, column)] = opening[..] {
        task.show_example(
            &mut exercise,
            task.say("example").with("position", view.name(&grid[row][column])),
        );
    }
    let told = exercise.gives.clone();
    cold.iter()
        .filter(|candidate| !told.contains(&candidate.class))
        .for_each(|candidate| exercise.ask(&candidate.class));

    let rows = grid.iter().enumerate().map(|(index, row)| {
        task.say("alt-row")
            .with("row", index + 1)
            .with("stones", view.names(row, Join::Comma))
    });
    let maze = Maze {
        rows: grid.iter().map(|row| view.tokens(row)).collect(),
        route: Fill::Answer(plan.route.clone()),
        opening,
    };
    exercise.blocks.push(Block::Figure(Figure {
        picture: Picture::Maze(maze),
        alt: Text::paragraph(rows),
    }));
    exercise.explain(
        task.say("reason")
            .with("cold", names(&cold))
            .with("hot", names(&hot))
            .with("order", view.mirror_note(pool.is_mirrored())),
    );
    exercise.brief(Text::paragraph(
        plan.route.windows(2).map(|step| arrow(step[0], step[1])),
    ));
    exercise
        .items
        .push(json!({"position": grid[0][0], "grid": grid, "route": plan.route}));
    exercise.questions = grid.concat();
    Ok(exercise)
}

/// The way from one stone to the next.
fn arrow(from: (usize, usize), to: (usize, usize)) -> &'static str {
    match (to.0 == from.0, to > from) {
        (true, true) => "→",
        (true, false) => "←",
        (false, true) => "↓",
        (false, false) => "↑",
    }
}
