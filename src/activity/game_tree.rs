//! `game-tree`: label a small tree from its leaves up.

use std::collections::BTreeMap;

use serde_json::json;

use super::need::Need;
use super::sample::Wanted;
use super::settings::{DIFFICULTY, EXAMPLE, EXERCISE, MAX, PILES, POSITIONS};
use super::standard::{ARGUE, PROOF, REGULARITY};
use super::{Candidate, Difficulty, Exercise, Kind, Role, Task, has_chart};
use crate::band::Band;
use crate::game::{Position, Ruleset, Size};
use crate::phrase::{Join, Phrase, Text};
use crate::problem::{Problem, Result};
use crate::sheet::{Block, Figure, Fill, Mark, Node, Picture, Tree};

pub static GAME_TREE: Kind = Kind {
    name: "game-tree",
    about: "Label a small tree of moves, from the bottom up.",
    role: Role::Exercise,
    youngest: Band::From8,
    needs: &[Need::NormalPlay],
    settings: &[&[&POSITIONS, &DIFFICULTY, &MAX, &PILES, &EXAMPLE], EXERCISE],
    standards: &[&ARGUE, &REGULARITY, &PROOF],
    make,
};

/// The largest tree that can be drawn clearly.
const MOST_NODES: usize = 10;
const MOST_ROWS: usize = 6;

/// Positions with the moves between them, each move leading to a later one.
struct Graph {
    positions: Vec<Position>,
    moves: Vec<(usize, usize)>,
}

/// The tree below `root`, unless it is too large. Mirror images are merged, and a branch stops
/// where one move would end the game.
fn grow(rules: &Ruleset, root: &Position) -> Option<Graph> {
    let mut found = vec![root.clone()];
    let mut indices = BTreeMap::from([(rules.game.canonical(root), 0)]);
    let mut moves = Vec::new();
    for from in 0.. {
        let Some(position) = found.get(from) else { break };
        let options: Vec<Position> = rules.options(position).take(100).collect();
        if options.iter().any(|to| rules.is_over(to)) {
            continue;
        }
        for to in options {
            let index = *indices.entry(rules.game.canonical(&to)).or_insert(found.len());
            found.extend((index == found.len()).then_some(to));
            moves.push((from, index));
        }
        if found.len() > MOST_NODES {
            return None;
        }
    }
    let mut rows = vec![0; found.len()];
    for &(from, to) in moves.iter().cycle().take(moves.len() * found.len()) {
        rows[to] = rows[to].max(rows[from] + 1);
    }
    let mut order: Vec<usize> = (0..found.len()).collect();
    order.sort_by_key(|&index| rows[index]);
    let place =
        |index: usize| order.iter().position(|&other| other == index).unwrap_or(0);
    let mut moves: Vec<(usize, usize)> =
        moves.into_iter().map(|(from, to)| (place(from), place(to))).collect();
    moves.sort_unstable();
    moves.dedup();
    rows.iter().all(|&row| row < MOST_ROWS).then(|| Graph {
        positions: order.iter().map(|&index| found[index].clone()).collect(),
        moves,
    })
}

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    let roots = match task.literal()? {
        Some(roots) => roots,
        None => {
            let usual = task.usual_size();
            // Two piles are enough for a game that any number can play, but not for a row or a ring.
            let piles =
                if has_chart(task.rules) { usual.piles.min(2) } else { usual.piles };
            let size = Size { piles, ..task.usual_within(12) };
            let usual_moves = task.band.pick([9, 10, 15, 15, 15]);
            let (fewest, most_moves) = match task.difficulty() {
                Difficulty::Easy => (4, 8),
                Difficulty::Medium => (5, usual_moves),
                Difficulty::Hard => (5, usual_moves + 7),
            };
            let is_worthwhile = |graph: Graph| {
                graph.positions.len() >= fewest && graph.moves.len() <= most_moves
            };
            let suits = |root: &Candidate| {
                !root.is_trivial()
                    && grow(task.rules, &root.faces[0]).is_some_and(is_worthwhile)
            };
            let (_, _, mut roots) = task.shortlist(
                Wanted { size, count: 1, least: 1 },
                "position with a small tree",
                suits,
            )?;
            roots.truncate(1);
            roots
        }
    };
    if let Some(root) = roots.iter().find(|root| task.rules.is_over(root)) {
        return Err(Problem::error(format!(
            "the game is over at {root}, so it has no tree"
        ))
        .hint("use a position with moves")
        .about(&["positions"]));
    }
    let too_large = |root: &Position| {
        Problem::error(format!(
            "the tree of {root} has more than {MOST_NODES} positions or {MOST_ROWS} rows"
        ))
        .hint("use a smaller position")
        .about(&["positions"])
    };
    let graphs: Vec<Graph> = roots
        .iter()
        .map(|root| grow(task.rules, root).ok_or_else(|| too_large(root)))
        .collect::<Result<_>>()?;
    let all: Vec<Position> =
        graphs.iter().flat_map(|graph| graph.positions.clone()).collect();
    task.frame_around(&all)?;

    let mut exercise = task.exercise(3 + all.len() as u64 / 2);
    let is_merged =
        all.iter()
            .flat_map(|from| task.rules.options(from).take(100))
            .any(|to| {
                all.iter().any(|shown| {
                    *shown != to
                        && task.rules.game.canonical(shown)
                            == task.rules.game.canonical(&to)
                })
            });
    task.prompt_about_cold(&mut exercise, task.say("prompt").with("merged", is_merged));
    exercise.blocks.push(Block::Steps(
        (1..=3).map(|step| task.say(&format!("step-{step}")).into()).collect(),
    ));
    for (index, graph) in graphs.into_iter().enumerate() {
        label(task, &mut exercise, graph, index == 0 && task.wants_example())?;
    }
    let mut cold = Vec::new();
    for position in &all {
        cold.extend(task.solver.is_cold(position)?.then(|| position.clone()));
    }
    let cold = if cold.is_empty() {
        Text::key("brief-none")
    } else {
        task.view.names(&cold, Join::And)
    };
    exercise.brief(task.view.say("brief-cold").with("positions", cold));
    exercise.questions = roots;
    Ok(exercise)
}

/// Adds one tree, with its reasons from the bottom up. If it `is_worked`, its last leaf is marked.
fn label(
    task: &Task<'_>,
    exercise: &mut Exercise,
    Graph { positions, moves }: Graph,
    is_worked: bool,
) -> Result<()> {
    let (view, mut nodes) = (&task.view, Vec::new());
    for (index, (position, scene)) in
        positions.iter().zip(view.tokens(&positions)).enumerate().rev()
    {
        let is_cold = task.solver.is_cold(position)?;
        let is_given = is_worked && index + 1 == positions.len();
        let reason: Phrase = match task
            .solver
            .winning_moves(position)?
            .into_iter()
            .min_by_key(|to| !task.rules.is_over(to))
        {
            None => task.say("cold"),
            Some(to) if task.rules.is_over(&to) => {
                task.say("leaf").with("move", view.action(position, &to))
            }
            Some(to) => task.say("hot").with("to", view.name(&to)),
        };
        if is_given {
            task.show_example(
                exercise,
                view.say("about")
                    .with("position", view.name(position))
                    .with("verdict", reason.clone()),
            );
        } else if is_cold {
            exercise.ask(position);
        }
        exercise.explain_about(view.name(position), reason);
        exercise.items.push(json!({"position": position, "cold": is_cold}));
        nodes.insert(
            0,
            Node {
                scene,
                mark: Fill::given_if(
                    is_given,
                    if is_cold { Mark::Ring } else { Mark::Cross },
                ),
            },
        );
    }
    let branch = |from: usize| {
        let options: Vec<Position> = moves
            .iter()
            .filter(|step| step.0 == from)
            .map(|step| positions[step.1].clone())
            .collect();
        (!options.is_empty()).then(|| {
            task.say("alt")
                .with("from", view.name(&positions[from]))
                .with("options", view.names(&options, Join::Or))
        })
    };
    let alt = Text::paragraph(
        [task.say("alt-start")]
            .into_iter()
            .chain((0..positions.len()).filter_map(branch)),
    );
    exercise.blocks.push(Block::Figure(Figure {
        picture: Picture::Tree(Tree { nodes, moves }),
        alt,
    }));
    Ok(())
}
