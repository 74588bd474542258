//! `conjecture`: is a claim true always, sometimes or never? The solver judges it.

use serde_json::json;

use super::need::Need;
use super::settings::{EXAMPLE, EXERCISE};
use super::standard::{ARGUE, PROOF, REGULARITY};
use super::{Exercise, Kind, Role, Task};
use crate::band::Band;
use crate::game::{Board, Position, Size};
use crate::phrase::{Join, Phrase, Text};
use crate::problem::{Problem, Result, counted};
use crate::setting::{Setting, Shape};
use crate::sheet::{Blank, Block, Fill};
use crate::spelling::listed;

/// Claims that pupils really make. Each says that some positions are cold.
const CLAIMS: &[&str] =
    &["equal-piles", "same-gap", "doubling", "both-odd", "multiples", "fibonacci"];

static CLAIM: Setting =
    Setting::new("claim", Shape::Word(CLAIMS), "the one claim to judge");
static COUNT: Setting = Setting::new("count", Shape::Number(1, 5), "how many claims");
static MAX: Setting = Setting::new(
    "max",
    Shape::Number(5, 100),
    "the largest pile that pupils should need to try",
);

pub static CONJECTURE: Kind = Kind {
    name: "conjecture",
    about: "Decide whether a claim is true always, sometimes or never.",
    role: Role::Exercise,
    youngest: Band::From8,
    needs: &[Need::TwoPlayers],
    settings: &[&[&CLAIM, &COUNT, &MAX, &EXAMPLE], EXERCISE],
    standards: &[&ARGUE, &REGULARITY, &PROOF],
    make,
};

/// Claims are judged at least this far, since a pattern can hold for all that a pupil would try.
const CHECKED: u64 = 40;

const VERDICTS: [&str; 3] = ["always", "sometimes", "never"];

/// A claim, and the positions that it speaks of, smallest first.
struct Claim {
    name: &'static str,
    /// The cold position that it starts from.
    base: Option<Position>,
    cold: Vec<Position>,
    hot: Vec<Position>,
}

impl Claim {
    /// An index into [`VERDICTS`], from the cases up to `max`, if there are two or more.
    fn verdict(&self, max: u64) -> Option<usize> {
        let [cold, hot] = [&self.cold, &self.hot]
            .map(|cases| cases.iter().filter(|case| case.largest() <= max).count());
        (cold + hot >= 2).then_some(if hot == 0 {
            0
        } else if cold > 0 {
            1
        } else {
            2
        })
    }
}

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    let board = task.rules.game.board();
    let size = Size {
        max: task.settings.number("max").unwrap_or(0).max(CHECKED),
        piles: task.usual_size().piles.min(2),
    };
    if !Need::Chart.is_met(task.rules) && board != Board::Bar {
        return Err(Problem::error(format!(
            "`conjecture` does not suit {}: its claims are about one or two piles",
            task.rules
        )));
    }
    task.frame(size)?;
    let claims = choose(task, size)?;

    let view = &task.view;
    let mut exercise = task.exercise(2 + 4 * claims.len() as u64);
    task.prompt_about_cold(&mut exercise, task.say("prompt").with("count", claims.len()));
    let mut cards = Vec::new();
    for claim in &claims {
        let verdict = claim.verdict(size.max).unwrap_or(1);
        let base = claim.base.as_ref().map_or_else(|| "".into(), |base| view.name(base));
        let statement: Text = Phrase::new("quoted")
            .with("text", task.say(claim.name).with("base", base))
            .into();
        let evidence = |cases: &[Position]| {
            view.names(
                &cases[..cases.len().min(if verdict == 1 { 4 } else { 3 })],
                Join::And,
            )
        };
        let found = task
            .say(&format!("found-{}", VERDICTS[verdict]))
            .with("cold", evidence(&claim.cold))
            .with("hot", evidence(&claim.hot));
        let reason = Text::paragraph([
            task.say(&format!("is-{}", VERDICTS[verdict])),
            found.clone(),
            ground(task, claim, verdict, size.max)?,
        ]);
        exercise.brief(Text::list(
            Join::Semicolon,
            [task.say(VERDICTS[verdict]), found.clone()],
        ));
        let choice = Blank::Choice(
            VERDICTS.map(|verdict| task.say(verdict).into()).into(),
            Fill::Answer(verdict),
        );
        let blocks = vec![
            Block::Prose(statement),
            Block::line(Text::Blank(0), vec![choice]),
            Block::Writing {
                lines: if claims.len() == 1 { 3 } else { 1 },
                starter: None,
                answer: Fill::Answer(found.into()),
            },
        ];
        let told = if cards.is_empty() && task.wants_example() {
            &claim.cold[..claim.cold.len().min(4)]
        } else {
            &[]
        };
        claim.base.iter().chain(told).for_each(|cold| exercise.give(cold));
        let first = claim.hot.first().unwrap_or_else(|| &claim.cold[0]);
        let item = json!({
            "position": first, "claim": claim.name, "verdict": VERDICTS[verdict], "max": size.max,
            "examples": claim.cold, "counterexamples": claim.hot,
        });
        cards.push(exercise.item(first, item, reason, blocks));
    }
    // A claim is known by its letter, not by a position.
    exercise
        .reasons
        .iter_mut()
        .for_each(|reason| reason.subject = Some("".into()));
    task.deal(&mut exercise, cards, 1);
    exercise
        .fields
        .push(("claims", claims.iter().map(|claim| claim.name).collect()));
    Ok(exercise)
}

/// What the verdict rests on. A search never proves "always" or "never".
fn ground(task: &Task<'_>, claim: &Claim, verdict: usize, max: u64) -> Result<Phrase> {
    let Some(hot) = claim.hot.first().filter(|_| verdict == 1) else {
        let is_quick = |hot: &Position| {
            task.solver
                .winning_moves(hot)
                .is_ok_and(|moves| moves.iter().any(|to| task.rules.is_over(to)))
        };
        return Ok(task
            .say("searched")
            .with("max", max)
            .with("quick", verdict == 2 && claim.hot.iter().all(is_quick)));
    };
    let moves = task.solver.winning_moves(hot)?;
    Ok(task
        .say("broken")
        .with("position", task.view.name(hot))
        .with("move", task.view.steps(hot, &moves[..1]))
        .with("max", max))
}

/// The claim that the lesson names, or some with different verdicts that pupils can reach by hand.
fn choose(task: &Task<'_>, size: Size) -> Result<Vec<Claim>> {
    let mut claims = Vec::new();
    for name in CLAIMS {
        claims.extend(
            Some(judge(task, name, size)?)
                .filter(|claim| claim.verdict(size.max).is_some()),
        );
    }
    let possible = listed(&claims.iter().map(|claim| claim.name).collect::<Vec<_>>());
    let asked = task.settings.count("count");
    if let Some(name) = task.settings.word("claim") {
        claims.retain(|claim| claim.name == name);
        return match (claims.len(), asked) {
            (_, Some(2..)) => Err(Problem::error("`claim` names just one claim")
                .hint("leave out `claim` or `count`")
                .about(&["count"])),
            (0, _) => Err(Problem::error(format!(
                "`{name}` says too little about {} up to {}",
                task.rules, size.max
            ))
            .hint(format!("choose from {possible}"))
            .about(&["claim"])),
            _ => Ok(claims),
        };
    }
    // Fibonacci numbers are a discovery, so that claim comes only when it is asked for.
    claims.retain(|claim| claim.name != "fibonacci");
    let by_hand = task.settings.number("max").unwrap_or(task.usual_size().max.max(10));
    let (mut claims, distant): (Vec<Claim>, Vec<Claim>) = claims
        .into_iter()
        .partition(|claim| claim.verdict(by_hand) == claim.verdict(size.max));
    claims.extend(
        distant
            .into_iter()
            .take(asked.unwrap_or(0).saturating_sub(claims.len())),
    );
    let count = asked.unwrap_or(claims.len().clamp(1, task.band.pick([2, 2, 3, 3, 3])));
    if claims.len() < count {
        return Err(Problem::error(format!(
            "only {} can be judged in {}",
            counted(claims.len(), "claim"),
            task.rules
        ))
        .hint("lower `count`")
        .about(&["count"]));
    }
    let mut rest = task.ranker.shuffled(claims);
    let mut chosen: Vec<Claim> = Vec::new();
    while chosen.len() < count {
        let alike = |claim: &Claim| {
            chosen
                .iter()
                .filter(|other| other.verdict(size.max) == claim.verdict(size.max))
                .count()
        };
        let freshest =
            (0..rest.len()).min_by_key(|&index| alike(&rest[index])).unwrap_or(0);
        chosen.push(rest.remove(freshest));
    }
    Ok(task.ranker.within("order").shuffled(chosen))
}

/// Sorts a claim's cases into cold and hot. It has none if it makes no sense for this game.
fn judge(task: &Task<'_>, name: &'static str, size: Size) -> Result<Claim> {
    let pool = task.bench.pool(task.rules, size)?;
    let mut all: Vec<_> = pool
        .candidates
        .iter()
        .flat_map(|candidate| {
            candidate
                .faces
                .iter()
                .find(|face| face.len() == size.piles)
                .map(|face| (face, candidate))
        })
        .collect();
    all.sort_by_key(|(position, _)| position.total());
    let colds: Vec<&Position> = all
        .iter()
        .filter(|(_, candidate)| candidate.is_cold() && !candidate.is_trivial())
        .map(|(position, _)| *position)
        .collect();
    let times = |base: &Position, factor: u64| -> Position {
        base.iter().map(|pile| pile * factor).collect()
    };
    let is_multiple = |position: &Position, base: &Position| {
        *position == times(base, position[0] / base[0])
    };
    let gap = |position: &Position| position[0].abs_diff(position.pile(1));
    let fibonacci = [1, 2, 3, 5, 8, 13, 21, 34, 55, 89];

    let base = match name {
        "same-gap" => colds.iter().find(|cold| gap(cold) > 0),
        // The most tempting is the one whose multiples stay cold for longest.
        "multiples" => colds.iter().take(3).rev().max_by_key(|base| {
            (1..5)
                .take_while(|&factor| colds.contains(&&times(base, factor)))
                .count()
        }),
        _ => None,
    };
    let speaks_of = |position: &Position| match (name, base, &position.sorted()[..]) {
        ("equal-piles", _, [x, y]) => x == y,
        ("same-gap", Some(base), [x, _]) => *x > 0 && gap(position) == gap(base),
        ("doubling", ..) => colds.iter().any(|cold| times(cold, 2) == *position),
        ("both-odd", _, piles) => piles.iter().all(|pile| pile % 2 == 1),
        ("multiples", Some(base), _) => is_multiple(position, base),
        ("fibonacci", _, piles @ [_, _]) => {
            fibonacci.windows(2).any(|neighbours| neighbours == piles)
        }
        _ => false,
    };
    let cases = |is_cold: bool| -> Vec<Position> {
        all.iter()
            .filter(|(position, candidate)| {
                candidate.is_cold() == is_cold && speaks_of(position)
            })
            .map(|(position, _)| (*position).clone())
            .collect()
    };
    Ok(Claim {
        name,
        base: base.map(|base| (*base).clone()),
        cold: cases(true),
        hot: cases(false),
    })
}
