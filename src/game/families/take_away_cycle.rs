//! The repeating pattern of cold piles in a take-away game, worked out from its amounts.

use std::collections::{BTreeMap, BTreeSet};

use crate::band::Band;
use crate::game::idea::{Claim, Idea, Method, Pattern};
use crate::game::{Cases, Ending, Position, Size};
use crate::phrase::{Join, Phrase, Text};

/// The longest period, and the largest amount, whose pattern shows on a number track.
const LONGEST: u64 = 12;

/// Cold piles that repeat from 0 onwards.
pub struct Cycle {
    amounts: Vec<u64>,
    period: u64,
    /// What the cold piles leave when divided by the period.
    cold: BTreeSet<u64>,
}

impl Cycle {
    /// The cycle of these amounts, if it is short and the players' choices matter.
    pub fn find(amounts: &[u64], ending: Ending) -> Option<Self> {
        let most = amounts.iter().copied().max().filter(|&most| most <= LONGEST)?;
        let mut cold = BTreeSet::new();
        for pile in 0..most + LONGEST {
            let left: Vec<u64> = amounts
                .iter()
                .filter_map(|&amount| pile.checked_sub(amount))
                .collect();
            let has_won = left.is_empty() && ending == Ending::LastMoveLoses;
            if !has_won && !left.iter().any(|left| cold.contains(left)) {
                cold.insert(pile);
            }
        }

        // Each pile depends on only the `most` before it, so once a run of that length
        // comes again, everything after it does too.
        let repeats = |period: &u64| {
            (0..most).all(|pile| cold.contains(&pile) == cold.contains(&(pile + period)))
        };
        let period = (2..=LONGEST).find(repeats)?;
        cold.retain(|&pile| pile < period);

        // If all amounts are alike in the cycle, every move is as good as any other.
        let has_choice = amounts.iter().any(|amount| amount % period != most % period);
        has_choice.then(|| Self { amounts: amounts.to_vec(), period, cold })
    }

    /// The lesson that finds the cycle on a number track.
    pub fn idea(self, band: Band) -> Idea {
        let period = self.period;
        let max = (period * band.pick([2, 2, 3, 3, 3])).clamp(12, 2 * LONGEST);
        let start = (0..=max).rfind(|pile| !self.cold.contains(&(pile % period)));
        let reached = self.reached();
        let arguments = vec![
            ("period", period.into()),
            ("cold", any_of(&self.cold)),
            ("reached", any_of(&reached)),
            ("replies", self.replies(&reached)),
        ];
        let is_cold =
            move |at: &Position| at.len() == 1 && self.cold.contains(&(at[0] % period));

        Idea {
            words: "repeats",
            arguments,
            start: [start.unwrap_or(max)].into(),
            size: Size { max, piles: 1 },
            method: Method::Strip,
            pattern: Some(Pattern::new(is_cold)),
            claims: [Claim::FIRST_WINS, Claim::EVEN_TOTAL],
            kin: None,
            cases: Cases::default(),
            extras: &[],
        }
    }

    /// How to win, for the teacher.
    pub fn secret(&self) -> Phrase {
        Phrase::new("take-away-secret-repeats")
            .with("period", self.period)
            .with("cold", any_of(&self.cold))
    }

    /// The remainder that is left when an amount is taken.
    fn after(&self, remainder: u64, amount: u64) -> u64 {
        (remainder + self.period - amount % self.period) % self.period
    }

    /// The remainders that a move from a cold pile can leave.
    fn reached(&self) -> BTreeSet<u64> {
        let from = |&cold: &u64| {
            self.amounts.iter().map(move |&amount| self.after(cold, amount))
        };
        self.cold.iter().flat_map(from).collect()
    }

    /// The least to take from each of these remainders, to leave a cold pile.
    fn replies(&self, hot: &BTreeSet<u64>) -> Text {
        let mut by_amount: BTreeMap<u64, BTreeSet<u64>> = BTreeMap::new();
        for &remainder in hot {
            let wins =
                |&&amount: &&u64| self.cold.contains(&self.after(remainder, amount));
            if let Some(&amount) = self.amounts.iter().find(wins) {
                by_amount.entry(amount).or_default().insert(remainder);
            }
        }
        let reply = |(&amount, remainders): (&u64, &BTreeSet<u64>)| {
            Phrase::new("idea-repeats-reply")
                .with("remainders", any_of(remainders))
                .with("amount", amount)
        };
        Text::list(Join::Semicolon, by_amount.iter().map(reply))
    }
}

fn any_of(remainders: &BTreeSet<u64>) -> Text {
    Text::list(Join::Or, remainders.iter().copied())
}
