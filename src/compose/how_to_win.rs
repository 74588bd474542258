//! The guide's "How to win": all that a teacher who has never seen the game needs to beat
//! a class.

use super::briefing::Briefing;
use super::handout::teacher_section;
use crate::activity::Workbench;
use crate::game::{Idea, Position, Size, catalogue};
use crate::phrase::{Phrase, Text};
use crate::problem::Result;
use crate::sheet::{Block, Card, Cards, Outline, Section};
use crate::view::{View, chart};

/// The positions to leave are all listed if there are no more than this.
const MOST_CHIPS: usize = 12;

/// How many of them are listed otherwise.
const SOME_CHIPS: usize = 6;

/// How many of them are drawn, where no chart shows them.
const PICTURED: usize = 3;

/// The largest pile on the chart beside the advice, and on the track under it.
const LARGEST_CHART: u64 = 10;
const LONGEST_TRACK: u64 = 24;

/// A framed section on each of a lesson's games.
pub fn sections(games: &[Briefing], bench: &Workbench) -> Result<Vec<Section>> {
    let mut sections = Vec::new();
    for game in games {
        let heading = game
            .view
            .say("win-title")
            .with("many", games.len() > 1)
            .with("game", game.view.game_name());
        sections.push(Section {
            heading: Some(heading.into()),
            blocks: advice(game, bench)?,
            framed: true,
            for_teacher: true,
            ..Section::default()
        });
    }
    Ok(sections)
}

/// Why each game's secret works, and its whole rule if it has one.
pub fn whole_rules(games: &[Briefing]) -> Option<Section> {
    let mut blocks = Vec::new();
    for Briefing { view, idea, .. } in
        games.iter().filter(|game| game.view.rules.players == 2)
    {
        let rules = &view.rules;
        let mut paragraphs = Vec::new();
        if is_cousin(idea) {
            paragraphs.push(
                Phrase::new("win-compared").with("discovery", idea.say("discovery")),
            );
        }
        if idea.pattern.is_some() {
            let why = Phrase::new("win-why")
                .with("breaks", idea.say("breaks"))
                .with("mends", idea.say("mends"));
            paragraphs.push(why);
        }
        paragraphs.extend(rules.game.secret(rules.ending, view.size.piles));
        if games.len() > 1 && !paragraphs.is_empty() {
            paragraphs
                .insert(0, Phrase::new("rules-name").with("game", view.game_name()));
        }
        blocks.extend(
            paragraphs
                .into_iter()
                .map(|words| Block::prose(view.in_context(words))),
        );
    }
    let Briefing { view, .. } = games.iter().find(|game| game.view.rules.players == 2)?;
    blocks.push(Block::prose(view.say("win-slip")));
    Some(teacher_section(Some("win-whole-rule"), blocks))
}

/// Whether an idea is a comparison with Wythoff's game, which is not itself a way to win.
fn is_cousin(idea: &Idea) -> bool {
    idea.kin == Some(catalogue::USUAL.name)
}

/// The secret in a sentence and a picture, and the positions to leave.
fn advice(game: &Briefing, bench: &Workbench) -> Result<Vec<Block>> {
    let Briefing { view, idea, .. } = game;
    let rules = &view.rules;
    let good = Good::find(game, bench)?;

    let mut blocks = Vec::new();
    if rules.players == 2 {
        let secret = if is_cousin(idea) {
            view.say("win-secret-cousin")
        } else {
            view.say("win-secret").with("discovery", idea.say("discovery"))
        };
        blocks.push(Block::prose(view.in_context(secret)));
    }
    let is_charted = rules.game.has_chart() && view.size.piles <= 2;
    blocks.extend(good.blocks(view, is_charted)?);
    if rules.players > 2 {
        blocks.push(Block::prose(view.say("win-advice-many")));
    }
    if !is_charted {
        return Ok(blocks);
    }

    let most = if view.size.piles == 1 { LONGEST_TRACK } else { LARGEST_CHART };
    let size = Size { max: view.size.max.min(most), ..view.size };
    let chart = chart::reference(&bench.solver(rules), &View { size, ..view.clone() })?;
    if rules.players > 2 {
        blocks.push(Block::prose(view.say("win-chart")));
    }
    if size.piles == 1 {
        blocks.insert(1, Block::Figure(chart));
        return Ok(blocks);
    }
    Ok(vec![Block::Beside(blocks, chart)])
}

/// The positions that the last player round the table wins. With two players, these are
/// the cold ones.
pub(super) struct Good {
    /// Those to name, with the ones that show the idea first.
    pub positions: Vec<Position>,
    /// Whether they are all that there are of their size.
    is_all: bool,
    is_mirrored: bool,
}

impl Good {
    pub fn find(game: &Briefing, bench: &Workbench) -> Result<Self> {
        let Briefing { view, idea, demonstration } = game;
        let rules = &view.rules;
        let pool = bench.pool_of_any_length(rules, view.size)?;
        let mut positions = pool.to_leave(&bench.solver(rules))?;

        let mut is_all = positions.len() <= MOST_CHIPS
            && !rules.game.board().is_diagram()
            && !rules.game.settles();
        if !is_all {
            if let Some(pattern) = &idea.pattern
                && positions.iter().any(|position| pattern.holds(position))
            {
                positions.retain(|position| pattern.holds(position));
            }
            positions.truncate(SOME_CHIPS);
        }
        for cold in demonstration.iter().flat_map(|shown| &shown.to_leave) {
            if positions.iter().all(|listed| rules.game.canonical(listed) != *cold) {
                positions.push(cold.clone());
                is_all = false;
            }
        }
        Ok(Self { positions, is_all, is_mirrored: pool.is_mirrored() })
    }

    /// Names them, and draws the first few unless a chart shows them.
    fn blocks(&self, view: &View, is_charted: bool) -> Result<Vec<Block>> {
        if self.positions.is_empty() {
            return Ok(Vec::new());
        }
        let intro = view
            .say("win-list")
            .with("max", view.size.max)
            .with("all", self.is_all)
            .with("order", view.mirror_note(self.is_mirrored));
        let mut blocks =
            vec![Block::Prose(Text::paragraph([view.say("guide-words"), intro]))];

        let count = if is_charted { 0 } else { self.positions.len().min(PICTURED) };
        let (pictured, named) = self.positions.split_at(count);
        if !pictured.is_empty() {
            blocks.push(pictures(view, pictured)?);
        }
        if !named.is_empty() {
            blocks.push(Block::Chips(named.iter().map(|at| view.name(at)).collect()));
        }
        Ok(blocks)
    }
}

/// Some positions in the game's own look.
fn pictures(view: &View, positions: &[Position]) -> Result<Block> {
    let size = Size {
        max: positions.iter().map(Position::largest).fold(2, u64::max),
        piles: positions.iter().map(|position| position.len()).fold(1, usize::max),
    };
    let own = view.rules.game.looks()[0].shown_as();
    let view = View::new(&view.rules, view.band, size, Some(own))
        .or_else(|_| View::new(&view.rules, view.band, size, None))?;
    let card = |position: &Position| Card {
        label: None,
        blocks: vec![Block::Figure(view.picture(position))],
    };
    Ok(Block::Cards(Cards {
        cards: positions.iter().map(card).collect(),
        most_across: PICTURED,
        outline: Outline::Solid,
    }))
}
