//! Settles how large a task's positions are, and how they are pictured.

use super::ladder::Scope;
use super::settings::{CHALLENGE, MAX, PILES, SHOW};
use super::task::Task;
use crate::game::{Look, Position, Show, Size};
use crate::problem::Result;
use crate::view::View;

impl Task<'_> {
    /// The game's own size for this band. A lesson that climbs keeps to the small games of
    /// its idea, until its pupils have a rule for larger ones.
    pub fn usual_size(&self) -> Size {
        let usual = self.rules.game.size(self.band);
        if !self.climbs() {
            return usual;
        }
        let small = self.idea().size;
        let known = &self.account.knowledge;
        // A pattern that was read off a grid is seldom sure enough to go beyond it.
        let grid = known.chart.filter(|chart| chart.piles == 2 && small.piles == 2);
        let limit = match (known.rule, grid) {
            (None, _) => Some(small.max),
            (Some(Scope::Pattern), Some(grid)) => Some(grid.max.min(small.max)),
            (Some(_), _) => None,
        };
        if let Some(max) = limit {
            let goes_further =
                self.settings.is_on(&CHALLENGE) && !self.rules.game.board().is_diagram();
            return Size { max: max + u64::from(goes_further), ..small };
        }
        // Each pile multiplies the positions to search, so many piles grow little.
        let max = match small.piles {
            5.. => small.max,
            4 => small.max + 1,
            piles if piles == usual.piles => usual.max.min(2 * small.max),
            _ => small.max + 2,
        };
        Size { max: max.max(small.max), ..small }
    }

    /// The game's own size, with no pile above `most`. A diagram's numbers are not piles,
    /// and it is small already.
    pub fn usual_within(&self, most: u64) -> Size {
        let usual = self.usual_size();
        if self.rules.game.board().is_diagram() {
            return usual;
        }
        Size { max: usual.max.min(most), ..usual }
    }

    /// The size that the settings ask for, or else `usual`.
    pub fn size(&self, usual: Size) -> Result<Size> {
        let board = self.rules.game.board();
        let is_on_a_board = self.show() == Some(Show::Board)
            && self.rules.game.looks().iter().any(|look| look.is_board());

        let piles = match self.settings.get(&PILES) {
            Some(piles) => piles,
            None if is_on_a_board => usual.piles.min(2).max(*board.piles().start()),
            None => usual.piles,
        };
        board
            .check_piles(piles)
            .map_err(|problem| problem.about(&[PILES.name]))?;

        // More piles than usual multiply the positions, so each is smaller.
        let mut max = match piles {
            _ if piles <= usual.piles || board.is_diagram() => usual.max,
            ..=2 => usual.max.min(self.band.pick([5, 7, 10, 12, 15])),
            3 | 4 => usual.max.min(7),
            _ => usual.max.min(3),
        };
        if is_on_a_board {
            max = max.min(20);
        }
        Ok(Size { max: self.settings.get(&MAX).unwrap_or(max), piles })
    }

    /// The activity's `show`, or else the lesson's.
    fn show(&self) -> Option<Show> {
        self.settings.get(&SHOW).or(self.request.inherited.show)
    }

    /// Settles the size of the pictures, and with it their look.
    pub fn frame(&mut self, size: Size) -> Result<()> {
        self.frame_preferring(size, self.show())
    }

    /// Frames the pictures in the game's own look at any age, unless the settings name
    /// another.
    pub fn frame_as_pictures(&mut self, size: Size) -> Result<()> {
        let own = self.rules.game.looks()[0].shown_as();
        self.frame_preferring(size, Some(self.show().unwrap_or(own)))
    }

    /// Writes positions rather than drawing them, unless the activity itself says how to
    /// show them.
    pub fn prefer_numbers(&mut self) -> Result<()> {
        let show = self.settings.get(&SHOW).unwrap_or(Show::Numbers);
        self.frame_exactly(self.view.size, Some(show))
    }

    /// Frames the pictures around these positions.
    pub fn frame_around(&mut self, positions: &[Position]) -> Result<()> {
        self.frame(Size {
            max: positions.iter().map(Position::largest).fold(3, u64::max),
            piles: positions.iter().map(|position| position.len()).fold(1, usize::max),
        })
    }

    /// Frames positions chosen from a pool. The pool's size settles the look, so that all
    /// versions match, but plates need no room for rows that stay empty.
    pub fn frame_chosen(&mut self, pool: Size, positions: &[Position]) -> Result<()> {
        self.frame(pool)?;
        if self.view.look == Look::Counters {
            let largest = positions.iter().map(Position::largest).max().unwrap_or(0);
            let is_one_row = self.climbs() && largest < 5;
            let room =
                if is_one_row { largest.max(3) } else { largest.next_multiple_of(5) };
            self.view.size.max = pool.max.min(room);
        }
        Ok(())
    }

    /// Only an activity's own `show` is worth an error. Any other gives way.
    fn frame_preferring(&mut self, size: Size, show: Option<Show>) -> Result<()> {
        if self.settings.has(&SHOW) {
            self.frame_exactly(size, show)
        } else {
            self.frame_if_possible(size, show)
        }
    }

    /// Frames the pictures as `show` says if they can be, and otherwise as is usual.
    pub(super) fn frame_if_possible(
        &mut self,
        size: Size,
        show: Option<Show>,
    ) -> Result<()> {
        self.frame_exactly(size, show)
            .or_else(|_| self.frame_exactly(size, None))
    }

    fn frame_exactly(&mut self, size: Size, show: Option<Show>) -> Result<()> {
        self.view = View::new(self.rules, self.band, size, show)?;

        // In a lesson on the board, bare numbers are squares and not piles.
        if self.view.look == Look::Numbers
            && self.request.inherited.show == Some(Show::Board)
            && size.piles <= 2
            && let Some(piece) = self.rules.game.looks().into_iter().find_map(Look::piece)
        {
            self.view.look = Look::Coordinates(piece);
        }
        Ok(())
    }
}
