//! What an activity can need of a game.

use crate::band::Band;
use crate::game::{Position, Ruleset};

/// Something that a game must have for a kind to suit it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    TwoPlayers,
    /// Two players, and the last move wins.
    NormalPlay,
    /// Positions of one or two piles, which lie on a track or a grid.
    Chart,
    TwoPiles,
    /// Cold pairs that lie along two straight lines.
    Beatty,
    /// Wythoff's own pairs, whose ratio is golden.
    Golden,
    NimSum,
}

impl Need {
    /// Whether these rules have it.
    pub fn is_met(self, rules: &Ruleset) -> bool {
        let exact = rules.exact();
        match self {
            Self::TwoPlayers => rules.players == 2,
            Self::NormalPlay => rules.is_normal(),
            Self::Chart => rules.game.has_chart(),
            Self::TwoPiles => {
                rules.game.has_chart() && rules.game.size(Band::From8).piles == 2
            }
            Self::Beatty => exact.and_then(|exact| exact.beatty()).is_some(),
            Self::Golden => exact
                .and_then(|exact| exact.beatty())
                .is_some_and(|pairs| pairs.step() == 1),
            Self::NimSum => {
                exact.and_then(|exact| exact.nim_sum(&Position::default())).is_some()
            }
        }
    }

    /// Completes "It needs …".
    pub fn describe(self) -> &'static str {
        match self {
            Self::TwoPlayers => "two players",
            Self::NormalPlay => "two players and `last-move: wins`",
            Self::Chart => "a game of one or two piles",
            Self::TwoPiles => "a game of two piles",
            Self::Beatty => {
                "cold pairs that lie along two straight lines, as in ordinary `wythoff` and `a-wythoff`"
            }
            Self::Golden => "the cold pairs of ordinary `wythoff`",
            Self::NimSum => {
                "a game that is won by adding in binary, as ordinary `nim` is"
            }
        }
    }
}
