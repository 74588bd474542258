//! The guide's "How to win": all that a teacher who has never seen the game needs to beat
//! a class.

use super::version::Version;
use crate::activity::{Exercise, Role, Workbench};
use crate::game::{Board, Position, Size};

use crate::problem::Result;
use crate::sheet::{Block, Section};
use crate::view::{View, chart};

/// The positions to leave are all listed if there are no more than this.
const MOST_CHIPS: usize = 16;

/// How many of them are listed otherwise.
const SOME_CHIPS: usize = 10;

/// The largest pile on the chart beside the advice.
const LARGEST_CHART: u64 = 10;

/// Each game of the lesson, seen as the sheet first shows it, at the size to advise on.
pub fn games(versions: &[&Version<'_>]) -> Result<Vec<View>> {
    let exercises: Vec<&Exercise> = versions
        .iter()
        .flat_map(|version| &version.exercises)
        .map(|exercise| &**exercise)
        .collect();

    let mut games: Vec<View> = Vec::new();
    for Exercise { kind, view, .. } in &exercises {
        let is_new = games.iter().all(|game| game.rules.identity != view.rules.identity);
        if !is_new || !matches!(kind.role, Role::Exercise | Role::Rules) {
            continue;
        }
        let size = within_frame(size_used(view, &exercises), view.rules.game.board());
        if size.piles == view.size.piles {
            games.push(View { size, ..view.clone() });
        } else {
            games.push(View::new(&view.rules, view.band, size, None)?);
        }
    }
    if games.is_empty()
        && let Some(first) = exercises.first()
    {
        games.push(first.view.clone());
    }
    Ok(games)
}

/// The number of piles that most exercises on a game have, and the largest pile in those.
fn size_used(view: &View, exercises: &[&Exercise]) -> Size {
    let usual = view.rules.game.size(view.band);
    if view.rules.game.board().is_diagram() {
        return usual;
    }

    let sizes: Vec<Size> = exercises
        .iter()
        .filter(|other| other.kind.role == Role::Exercise)
        .filter(|other| other.view.rules.identity == view.rules.identity)
        .map(|other| other.view.size)
        .collect();
    let sizes_with = |piles: usize| sizes.iter().filter(move |size| size.piles == piles);
    let piles = sizes
        .iter()
        .map(|size| size.piles)
        .max_by_key(|&piles| sizes_with(piles).count())
        .unwrap_or(view.size.piles);

    let least_max = if piles <= usual.piles { usual.max } else { 3 };
    let max = sizes_with(piles).map(|size| size.max).fold(least_max, u64::max);
    Size { max, piles }
}

/// A size, cut down until advice on it fits in the frame.
fn within_frame(size: Size, board: Board) -> Size {
    if board.is_diagram() {
        return size;
    }
    let most = match size.piles {
        1 => 40,
        2 => 30,
        3 | 4 => 7,
        5..=9 => 2,
        _ => 1,
    };
    Size {
        max: size.max.min(most),
        piles: size.piles.min(6).max(*board.piles().start()),
    }
}

/// A framed section on each of a lesson's games.
pub fn sections(games: &[View], bench: &Workbench) -> Result<Vec<Section>> {
    let mut sections = Vec::new();
    for view in games {
        let heading = view
            .say("win-title")
            .with("many", games.len() > 1)
            .with("game", view.game_name());
        sections.push(Section {
            heading: Some(heading.into()),
            blocks: advice(view, bench)?,
            framed: true,
            for_teacher: true,
            ..Section::default()
        });
    }
    Ok(sections)
}

fn advice(view: &View, bench: &Workbench) -> Result<Vec<Block>> {
    let rules = &view.rules;
    let mut blocks = positions_to_leave(view, bench)?;
    if rules.players == 2 {
        if rules.game.settles() {
            blocks.push(Block::prose(view.say("win-fewer")));
        }
        blocks.push(Block::prose(view.say("win-advice")));
        if let Some(secret) = rules.game.secret(rules.ending, view.size.piles) {
            blocks.push(Block::prose(view.in_context(secret)));
        }
    } else {
        blocks.push(Block::prose(view.say("win-advice-many")));
    }

    if rules.game.has_chart() && view.size.piles == 2 {
        let size = Size { max: view.size.max.min(LARGEST_CHART), piles: 2 };
        let chart =
            chart::reference(&bench.solver(rules), &View { size, ..view.clone() })?;
        blocks.push(Block::prose(view.say("win-chart")));
        blocks = vec![Block::Beside(blocks, chart)];
    }
    Ok(blocks)
}

/// Lists the positions that the last player round the table wins. With two players, these
/// are the cold ones.
fn positions_to_leave(view: &View, bench: &Workbench) -> Result<Vec<Block>> {
    let rules = &view.rules;
    let pool = bench.pool(rules, view.size)?;
    let mut good: Vec<&Position> = pool
        .candidates
        .iter()
        .filter(|candidate| candidate.winner == rules.players - 1)
        .map(|candidate| &candidate.faces[0])
        .collect();
    if good.is_empty() {
        return Ok(Vec::new());
    }

    let is_diagram = rules.game.board().is_diagram();
    let is_dull = |position: &Position| is_diagram && rules.game.has_idle_part(position);
    good.sort_by_key(|position| (is_dull(position), position.total(), *position));
    let is_all = good.len() <= MOST_CHIPS && !is_diagram;
    if !is_all {
        good.truncate(SOME_CHIPS);
    }

    let intro = view
        .say("win-list")
        .with("max", view.size.max)
        .with("all", is_all)
        .with("order", view.mirror_note(pool.is_mirrored()));
    let chips = good.iter().map(|position| view.name(position)).collect();
    Ok(vec![Block::prose(intro), Block::Chips(chips)])
}
