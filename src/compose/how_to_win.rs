//! The guide's "How to win": all that a teacher who has never seen the game needs to beat a class.

use crate::activity::Workbench;
use crate::game::{Board, Position, Size};
use crate::phrase::Text;
use crate::problem::Result;
use crate::sheet::{Block, Section};
use crate::view::{View, chart};

const MOST_CHIPS: usize = 16;
const LARGEST_CHART: u64 = 10;

/// The size to advise on: that of the lesson's largest positions, within what fits in the frame.
pub fn range(size: Size, board: Board) -> Size {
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

pub fn section(view: &View, bench: &Workbench, is_one_of_many: bool) -> Result<Section> {
    let rules = &view.rules;
    let pool = bench.pool(rules, view.size)?;
    // The place to leave is one that the last player round the table wins: with two, a cold one.
    let good = pool
        .candidates
        .iter()
        .filter(|candidate| candidate.winner == rules.players - 1);
    let mut good: Vec<&Position> = good.map(|candidate| &candidate.faces[0]).collect();
    let is_dull = |position: &Position| {
        rules.game.board().is_diagram() && rules.game.has_idle_part(position)
    };
    good.sort_by_key(|position| (is_dull(position), position.total(), *position));
    let is_mirrored = pool.is_mirrored();

    let mut blocks = Vec::new();
    let secret = rules
        .game
        .secret(rules.ending, view.size.piles)
        .filter(|_| rules.players == 2);
    if !good.is_empty() {
        let is_all = good.len() <= MOST_CHIPS && !rules.game.board().is_diagram();
        blocks.push(Block::prose(
            view.say("win-list")
                .with("max", view.size.max)
                .with("all", is_all)
                .with("order", view.mirror_note(is_mirrored)),
        ));
        blocks.push(Block::Chips(
            good.iter()
                .take(if is_all { MOST_CHIPS } else { 10 })
                .map(|position| view.name(position))
                .collect(),
        ));
    }
    blocks.extend(
        (rules.game.settles() && rules.players == 2)
            .then(|| Block::prose(view.say("win-fewer"))),
    );
    blocks.push(Block::prose(view.say(if rules.players == 2 {
        "win-advice"
    } else {
        "win-advice-many"
    })));
    blocks.extend(secret.map(|secret| Block::prose(view.in_context(secret))));

    if rules.game.has_chart() && view.size.piles == 2 {
        let small = View {
            size: Size { max: view.size.max.min(LARGEST_CHART), piles: 2 },
            ..view.clone()
        };
        blocks.push(Block::prose(view.say("win-chart")));
        blocks =
            vec![Block::Beside(blocks, chart::reference(&bench.solver(rules), &small)?)];
    }
    let heading: Text = view
        .say("win-title")
        .with("many", is_one_of_many)
        .with("game", view.game_name())
        .into();
    Ok(Section {
        heading: Some(heading),
        blocks,
        framed: true,
        for_teacher: true,
        ..Section::default()
    })
}
