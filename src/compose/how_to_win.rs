//! The guide's "How to win": all that a teacher who has never seen the game needs to beat
//! a class.

use super::demonstration::Demonstration;
use super::handout::teacher_section;
use super::version::Version;
use crate::activity::{Exercise, Role, Workbench};
use crate::game::{Board, Idea, Position, Size};
use crate::lesson::keys::inherited;
use crate::phrase::Text;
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

/// What the teacher is told of one game of a lesson.
pub struct Briefing {
    /// The game as the sheet first shows it, at the size to advise on.
    pub view: View,
    pub idea: Idea,
    pub demonstration: Option<Demonstration>,
}

/// A briefing on each game of the lesson.
pub fn games(versions: &[&Version<'_>], bench: &Workbench) -> Result<Vec<Briefing>> {
    let mut briefings = Vec::new();
    for view in views(versions, bench)? {
        briefings.push(Briefing {
            idea: view.rules.idea_for(view.band, view.size.piles),
            demonstration: Demonstration::find(&view, versions, bench)?,
            view,
        });
    }
    Ok(briefings)
}

fn views(versions: &[&Version<'_>], bench: &Workbench) -> Result<Vec<View>> {
    let climbs = inherited(&versions[0].lesson.settings).climbs;
    let exercises: Vec<&Exercise> = versions
        .iter()
        .flat_map(|version| &version.exercises)
        .map(|exercise| &**exercise)
        .collect();

    let mut games: Vec<View> = Vec::new();
    for Exercise { kind, view, .. } in &exercises {
        let rules = &view.rules;
        let is_new = games.iter().all(|game| game.rules.identity != rules.identity);
        if !is_new || !matches!(kind.role, Role::Exercise | Role::Rules) {
            continue;
        }
        let usual = if climbs {
            bench.idea(rules, view.band).size
        } else {
            rules.game.size(view.band)
        };
        let size = within_frame(size_used(view, usual, &exercises), rules.game.board());
        if size.piles == view.size.piles {
            games.push(View { size, ..view.clone() });
        } else {
            games.push(View::new(rules, view.band, size, None)?);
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
fn size_used(view: &View, usual: Size, exercises: &[&Exercise]) -> Size {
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

/// The rule of each game that has one, for a teacher who wants to win from any start.
pub fn whole_rules(games: &[Briefing]) -> Option<Section> {
    let mut blocks = Vec::new();
    for Briefing { view, .. } in games.iter().filter(|game| game.view.rules.players == 2)
    {
        let rules = &view.rules;
        let Some(rule) = rules.game.secret(rules.ending, view.size.piles) else {
            continue;
        };
        let mut sentences = vec![view.in_context(rule)];
        if games.len() > 1 {
            sentences.insert(0, view.say("rules-name").with("game", view.game_name()));
        }
        blocks.push(Block::Prose(Text::paragraph(sentences)));
    }
    (!blocks.is_empty()).then(|| teacher_section(Some("win-whole-rule"), blocks))
}

/// The secret in a sentence and a picture, and the positions to leave.
fn advice(game: &Briefing, bench: &Workbench) -> Result<Vec<Block>> {
    let Briefing { view, idea, .. } = game;
    let rules = &view.rules;
    let good = Good::find(game, bench)?;

    let mut blocks = Vec::new();
    if rules.players == 2 {
        let secret = view.say("win-secret").with("discovery", idea.say("discovery"));
        blocks.push(Block::prose(view.in_context(secret)));
    }
    let is_charted = rules.game.has_chart() && view.size.piles <= 2;
    blocks.extend(good.blocks(view, is_charted)?);
    let advice = if rules.players == 2 { "win-slip" } else { "win-advice-many" };
    blocks.push(Block::prose(view.say(advice)));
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
struct Good {
    /// Those to name, with the ones that show the idea first.
    positions: Vec<Position>,
    /// Whether they are all that there are of their size.
    is_all: bool,
    is_mirrored: bool,
}

impl Good {
    fn find(game: &Briefing, bench: &Workbench) -> Result<Self> {
        let Briefing { view, idea, demonstration } = game;
        let rules = &view.rules;
        let pool = bench.pool_of_any_length(rules, view.size)?;
        let mut positions = pool.to_leave(&bench.solver(rules))?;

        let is_all = positions.len() <= MOST_CHIPS
            && !rules.game.board().is_diagram()
            && !rules.game.settles();
        if !is_all {
            if let Some(pattern) = &idea.pattern {
                positions.sort_by_key(|position| !pattern.holds(position));
            }
            positions.truncate(SOME_CHIPS);
        }
        for cold in demonstration.iter().flat_map(|shown| &shown.to_leave) {
            if positions.iter().all(|listed| rules.game.canonical(listed) != *cold) {
                positions.push(cold.clone());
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
