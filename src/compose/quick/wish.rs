//! What a teacher asks of a quick lesson, and the settings that follow from it.

use crate::band::{Ages, Band};
use crate::game::{Ruleset, Show};
use crate::lesson::Lesson;
use crate::lesson::keys::{MINUTES, SHOW};
use crate::setting::Settings;

/// All that decides a quick lesson.
pub struct Quick {
    pub rules: Ruleset,
    pub ages: Ages,
    pub minutes: Option<u64>,
    /// Whether the class has counters to play with.
    pub counters: bool,
}

impl Quick {
    /// The lesson before it has any activities.
    pub(super) fn empty_lesson(&self) -> Lesson {
        let mut settings = Settings::default();
        if let Some(minutes) = self.minutes {
            settings.set(&MINUTES, minutes);
        }
        // With only a pencil, a piece on a board is easier to play than piles.
        if !self.counters && self.band() >= Band::From11 && self.can_move_to_a_board() {
            settings.set(&SHOW, Show::Board);
        }

        let name = format!("quick-{}-{}", self.rules.entry.name, self.ages);
        Lesson::new(&name, self.ages, self.rules.clone(), settings)
    }

    pub(super) fn band(&self) -> Band {
        self.ages.band()
    }

    /// How many piles the game has at this age.
    pub(super) fn piles(&self) -> usize {
        self.rules.game.size(self.band()).piles
    }

    /// Whether a piece moves on a board, so that counters cannot show a position.
    pub(super) fn is_on_a_board(&self) -> bool {
        self.piles() == 2 && self.rules.game.looks()[0].is_board()
    }

    /// Whether the game is usually shown as piles, and can be shown on a board.
    fn can_move_to_a_board(&self) -> bool {
        let looks = self.rules.game.looks();
        self.piles() == 2
            && looks[0].shown_as() == Show::Piles
            && looks.iter().any(|look| look.is_board())
    }
}
