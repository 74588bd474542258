//! Choosing an exercise's items from a pool, by the rules for fair puzzles.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::pool::{Candidate, FAR, Pool};
use super::{Difficulty, Task};
use crate::band::Band;
use crate::game::{Position, Size};
use crate::problem::{Problem, Result, counted};

/// How many items a kind would like, and how few still make an exercise.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub size: Size,
    pub count: usize,
    pub least: usize,
}

/// How many items a pool can supply, and what it runs out of.
pub struct Supply {
    pub capacity: usize,
    /// The scarce thing, in the singular, and how many of it there are.
    pub scarce: (&'static str, usize),
    /// How many items each of them is good for.
    pub share: usize,
}

impl Supply {
    /// One item for each of `count` things.
    pub fn of(thing: &'static str, count: usize) -> Self {
        Self { capacity: count, scarce: (thing, count), share: 1 }
    }
}

impl Task<'_> {
    /// Finds a pool that is large enough, and how many items to take from it.
    ///
    /// When the pool is short, a `count` that was left out shrinks first, and then a `max` that was
    /// left out grows, to at most twice its usual size.
    pub fn pool(
        &self,
        wanted: Wanted,
        supply: impl Fn(&Pool) -> Result<Supply>,
    ) -> Result<(Rc<Pool>, usize)> {
        let size = self.size(wanted.size)?;
        let asked = self.settings.count("count");
        let needed = asked.unwrap_or(wanted.least);
        let first = self.bench.pool(self.rules, size)?;
        let short = supply(&first)?;
        let count = |supply: &Supply| asked.unwrap_or(wanted.count.min(supply.capacity));
        if short.capacity >= needed {
            return Ok((first, count(&short)));
        }
        let mut enough = None;
        let mut looked_at = 0;
        // Only a lesson that sets a number is told of a larger `max` that would do.
        let is_particular = asked.is_some() || self.settings.has("max");
        let furthest =
            size.max
                .saturating_mul(2)
                .max(if is_particular { size.max + 30 } else { 0 });
        for max in size.max + 1..=furthest {
            let Ok(pool) = self.bench.pool(self.rules, Size { max, ..size }) else {
                break;
            };
            let Ok(supply) = supply(&pool) else { break };
            if supply.capacity >= needed {
                if !self.settings.has("max") && max <= 2 * size.max {
                    return Ok((pool, count(&supply)));
                }
                enough = Some(max);
                break;
            }
            // A refusal must be quick.
            looked_at += pool
                .candidates
                .iter()
                .map(|candidate| candidate.faces.len() * size.piles.pow(2))
                .sum::<usize>();
            if looked_at > if is_particular { 150_000 } else { 20_000 } {
                break;
            }
        }
        Err(self.shortage(size, &short, needed, enough))
    }

    fn shortage(
        &self,
        size: Size,
        supply: &Supply,
        needed: usize,
        enough: Option<u64>,
    ) -> Problem {
        let (thing, have) = supply.scarce;
        let thing = if size.piles == 2 && self.rules.game.board().keeps_its_piles() {
            thing.replace("position", "pair")
        } else {
            thing.into()
        };
        let plural =
            thing
                .replacen("pair", "pairs", 1)
                .replacen("position", "positions", 1);
        let exist = match have {
            0 => format!("no {plural} exist"),
            1 => format!("only 1 {thing} exists"),
            _ => format!("only {have} {plural} exist"),
        };
        let need = format!(
            "{} need{} {}",
            counted(needed, "question"),
            if needed == 1 { "s" } else { "" },
            needed.div_ceil(supply.share)
        );
        let part = self.rules.game.board().part();
        let problem = Problem::error(format!(
            "{exist} with {part}s up to {}{}",
            size.max,
            if have > 0 { format!(", and {need}") } else { String::new() }
        ))
        .about(&["count", "max", "piles"]);
        let fewer = format!("ask for at most {}", counted(supply.capacity, "question"));
        match (enough, supply.capacity) {
            (Some(max), 0) => problem.hint(format!("set `max: {max}`")),
            (Some(max), _) => problem.hint(format!("set `max: {max}`, or {fewer}")),
            (None, 0) => problem.hint("try another activity, or another game"),
            (None, _) => problem.hint(format!("{fewer}, or set a much larger `max`")),
        }
    }

    /// The candidates that are fair to ask about.
    pub fn fair<'p>(&self, pool: &'p Pool) -> Vec<&'p Candidate> {
        // Under some endings every position is decided at once, and there is nothing else to ask.
        let is_all_trivial = pool.size.max >= self.usual_size().max
            && pool.candidates.iter().all(Candidate::is_trivial);
        let allows_trivial = self.difficulty() == Difficulty::Easy
            || self.band == Band::From5
            || is_all_trivial;
        // With more players, or on a small board, a quick finish can be the only way for one to win.
        let is_outgrown =
            pool.size.max >= 2 * self.usual_size().max && !self.settings.has("max");
        let slow_wins = |winner: usize| {
            pool.candidates
                .iter()
                .filter(|other| other.winner == winner && !other.is_trivial())
                .count()
        };
        let players = self.rules.players;
        let needs_trivial: Vec<bool> = (0..players)
            .map(|winner| {
                allows_trivial
                    || players > 2 && slow_wins(winner) == 0
                    || is_outgrown && slow_wins(winner) < 2
            })
            .collect();
        pool.candidates
            .iter()
            .filter(|candidate| {
                !candidate.is_trivial() || needs_trivial[candidate.winner]
            })
            .collect()
    }

    /// The part of `candidates` that has this exercise's difficulty, with room to choose `count`.
    pub fn graded<'p>(
        &self,
        mut candidates: Vec<&'p Candidate>,
        count: usize,
    ) -> Vec<&'p Candidate> {
        // The very easiest are all alike, so a few of them are enough.
        let mut trivial = Vec::new();
        if self.difficulty() == Difficulty::Easy
            && candidates.iter().filter(|one| !one.is_trivial()).count() >= count
        {
            trivial = self.ranked(
                candidates
                    .extract_if(.., |candidate| candidate.is_trivial())
                    .collect(),
            );
            trivial.truncate(count.div_ceil(2));
        }
        candidates.sort_by_key(|candidate| candidate.hardness);
        let all = candidates.len();
        let share =
            if self.difficulty() == Difficulty::Medium { 2 * all / 3 } else { all / 3 };
        let width = share.max(2 * count - trivial.len()).min(all);
        let first = match self.difficulty() {
            Difficulty::Easy => 0,
            Difficulty::Medium => (all - width) / 2,
            Difficulty::Hard => all - width,
        };
        trivial
            .into_iter()
            .chain(candidates.drain(first..first + width))
            .collect()
    }

    /// Candidates in the order to take them: what the sheet has not given away or used, then by rank.
    pub fn ranked<'p>(&self, mut candidates: Vec<&'p Candidate>) -> Vec<&'p Candidate> {
        let account = self.account;
        candidates.sort_by_cached_key(|Candidate { class, has_idle_part, .. }| {
            (
                account.given.contains(class),
                *has_idle_part,
                account.used.contains(class),
                self.ranker.rank(class),
            )
        });
        candidates
    }

    /// Which way round to show a candidate.
    pub fn face(&self, candidate: &Candidate) -> Position {
        let ranker = self.ranker.within("face");
        candidate
            .faces
            .iter()
            .min_by_key(|face| ranker.rank(face))
            .unwrap_or(&candidate.class)
            .clone()
    }

    /// How many items with balanced answers these candidates can supply.
    pub fn balanced_supply(&self, candidates: &[&Candidate]) -> Supply {
        let groups = self.by_winner(candidates);
        let (commonest, most) = groups
            .iter()
            .map(Vec::len)
            .enumerate()
            .max_by_key(|&(_, size)| size)
            .unwrap_or((0, 0));
        // No answer may take more than two thirds, so the other answers are what runs out.
        let others = candidates.len() - most;
        if others > 0 && 3 * others >= candidates.len() {
            return Supply::of("position", candidates.len());
        }
        let thing = match (self.rules.players, commonest) {
            (2, 1) if most > 0 => "hot position",
            (2, _) => "cold position",
            _ => "position with another winner",
        };
        Supply {
            capacity: (3 * others).max(most.min(1)),
            scarce: (thing, others),
            share: 3,
        }
    }

    /// The candidates for each winner that occurs, and always at least two groups.
    fn by_winner<'p>(&self, candidates: &[&'p Candidate]) -> Vec<Vec<&'p Candidate>> {
        let group = |winner: usize| {
            candidates
                .iter()
                .copied()
                .filter(|candidate| candidate.winner == winner)
                .collect()
        };
        let mut groups: Vec<Vec<&Candidate>> =
            (0..self.rules.players).map(group).collect();
        if self.rules.players > 2 {
            groups.retain(|group| !group.is_empty());
            groups.resize_with(groups.len().max(2), Vec::new);
        }
        groups
    }

    /// `count` candidates whose answers are balanced, in an order that gives nothing away.
    /// The classes in `given` are taken last, and `first` leads if there is one.
    pub fn balanced<'p>(
        &self,
        candidates: &[&'p Candidate],
        count: usize,
        first: Option<&'p Candidate>,
        given: &BTreeSet<Position>,
    ) -> Vec<&'p Candidate> {
        let groups = self.by_winner(candidates);
        let shares = self.shares(&groups, count, given);
        let mut chosen = Vec::new();
        for (group, share) in groups.into_iter().zip(shares) {
            let is_hot = self.rules.players == 2
                && group.first().is_some_and(|candidate| !candidate.is_cold());
            let leads = first
                .filter(|first| group.iter().any(|other| other.class == first.class));
            let mut group =
                self.ranked(if is_hot { self.near_misses(group, share) } else { group });
            group.retain(|candidate| {
                leads.is_none_or(|first| first.class != candidate.class)
            });
            group.sort_by_key(|candidate| given.contains(&candidate.class));
            chosen.extend(
                group
                    .into_iter()
                    .take(share.saturating_sub(usize::from(leads.is_some()))),
            );
        }
        let mut items: Vec<&Candidate> = first
            .into_iter()
            .chain(self.jumbled(chosen, |candidate| candidate.winner))
            .collect();
        items.truncate(count);
        items
    }

    /// How many items go to each group.
    fn shares(
        &self,
        groups: &[Vec<&Candidate>],
        count: usize,
        given: &BTreeSet<Position>,
    ) -> Vec<usize> {
        let ranker = self.ranker.within("split");
        if let ([one, other], 2..) = (groups, count) {
            let (least, most) = (
                count.div_ceil(3).max(count.saturating_sub(one.len())),
                (2 * count / 3).min(other.len()),
            );
            let is_secret = |candidate: &&&Candidate| {
                !given.contains(&candidate.class)
                    && !self.account.given.contains(&candidate.class)
            };
            let most = most.min(other.iter().filter(is_secret).count()).max(least);
            let share = least + ranker.below(most - least + 1);
            return vec![count - share, share];
        }
        let mut shares = vec![0; groups.len()];
        let mut order = ranker.shuffled(0..groups.len());
        // A winner with only one or two positions would come up in every exercise.
        let is_fresh = |group: &usize| {
            groups[*group]
                .iter()
                .any(|candidate| !self.account.used.contains(&candidate.class))
        };
        if order
            .iter()
            .filter(|group| is_fresh(group) && groups[**group].len() >= count)
            .count()
            >= 2
        {
            order.retain(is_fresh);
        }
        let seats = (0..count).flat_map(|round| {
            order.iter().filter(move |&&group| groups[group].len() > round)
        });
        seats.take(count).for_each(|&group| shares[group] += 1);
        shares
    }

    /// `count` answers of yes or no, balanced, in an order that gives nothing away.
    pub fn yes_or_no(&self, count: usize) -> Vec<bool> {
        let (least, most) =
            if count < 2 { (0, 1) } else { (count.div_ceil(3), 2 * count / 3) };
        let yes = least + self.ranker.within("split").below(most - least + 1);
        self.jumbled((0..count).map(|index| index < yes).collect(), |&answer| {
            answer.into()
        })
    }

    /// Finds a pool with enough fair candidates that `suits`, and ranks those of this difficulty.
    /// Returns the pool's size, how many to take, and the positions to take them from.
    pub fn shortlist(
        &self,
        wanted: Wanted,
        thing: &'static str,
        suits: impl Fn(&Candidate) -> bool,
    ) -> Result<(Size, usize, Vec<Position>)> {
        // Some tests are slow, and so many candidates are plenty.
        const PLENTY: usize = 400;
        let suitable = |pool: &Pool| -> Vec<Position> {
            let found = self
                .fair(pool)
                .into_iter()
                .filter(|candidate| suits(candidate))
                .take(PLENTY)
                .collect();
            let ranked = self.ranked(self.graded(
                found,
                self.settings.count("count").unwrap_or(wanted.count) * 2 - 1,
            ));
            ranked.into_iter().map(|candidate| self.face(candidate)).collect()
        };
        let too_large = || {
            Problem::error("piles this large make too many moves for this activity")
                .hint("lower `max`, or leave it out")
                .about(&["max", "piles"])
        };
        let supply = |pool: &Pool| {
            if pool.is_complete {
                Ok(Supply::of(thing, suitable(pool).len()))
            } else {
                Err(too_large())
            }
        };
        let (pool, count) = self.pool(wanted, supply)?;
        Ok((pool.size, count, suitable(&pool)))
    }

    /// Items in a seeded order in which the answers neither alternate nor come in two runs, and which
    /// the versions just before have not had.
    pub fn jumbled<T: Clone>(
        &self,
        items: Vec<T>,
        answer: impl Fn(&T) -> usize,
    ) -> Vec<T> {
        let order = |attempt: usize| {
            self.ranker
                .within(&format!("order {attempt}"))
                .shuffled(items.clone())
        };
        let answers = |items: &[T]| items.iter().map(&answer).collect::<Vec<usize>>();
        let is_patterned = |items: &[T]| {
            let changes = items
                .windows(2)
                .filter(|pair| answer(&pair[0]) != answer(&pair[1]))
                .count();
            items.len() >= 5 && (changes <= 1 || changes == items.len() - 1)
        };
        let plain = || (0..24).map(order).filter(|items| !is_patterned(items));
        let fresh = plain().find(|items| !self.orders.borrow().contains(&answers(items)));
        let chosen = fresh.or_else(|| plain().next()).unwrap_or_else(|| order(0));
        self.orders.borrow_mut().push(answers(&chosen));
        chosen
    }

    /// The hot candidates of this difficulty that are nearest to cold ones, with room to choose `count`.
    pub fn near_misses<'p>(
        &self,
        mut hot: Vec<&'p Candidate>,
        count: usize,
    ) -> Vec<&'p Candidate> {
        let within = |distance: u8| {
            hot.iter().filter(|candidate| candidate.distance <= distance).count()
        };
        let roomy = (1..FAR).find(|&distance| within(distance) >= 3 * count);
        let distance =
            roomy.unwrap_or(if within(FAR - 1) >= count { FAR - 1 } else { FAR });
        hot.retain(|candidate| candidate.distance <= distance);
        self.graded(hot, count)
    }
}
