//! Cuts a lesson's steps down until they fit the minutes and two sides of paper.

use std::ops::Range;

use super::step::{Offer, Step};
use crate::activity::Role;
use crate::lesson::Lesson;

/// How many sides of paper a lesson takes, or nothing if it cannot be laid out.
type Sides<'a> = &'a dyn Fn(&Lesson) -> Option<usize>;

/// An offer that suits the game.
pub struct Timed {
    pub offer: Offer,
    /// 0 for a challenge, which is for those who finish.
    pub minutes: u64,
}

/// A step's place in the lesson, and the offer that fills it for now.
pub struct Slot {
    purpose: &'static str,
    worth: Option<u8>,
    /// Never empty.
    suited: Vec<Timed>,
    chosen: usize,
}

impl Slot {
    /// A slot that is filled by the first of these, which must exist.
    pub fn new(step: &Step, suited: Vec<Timed>) -> Self {
        Self {
            purpose: step.purpose,
            worth: step.worth,
            suited,
            chosen: 0,
        }
    }

    fn offer(&self) -> &Offer {
        &self.suited[self.chosen].offer
    }

    fn minutes(&self) -> u64 {
        self.suited[self.chosen].minutes
    }

    fn is_page_break(&self) -> bool {
        self.offer().kind.role == Role::PageBreak
    }

    /// Whether the next offer is a smaller form of this activity, or is any challenge.
    fn can_shrink(&self) -> bool {
        let next = self.suited.get(self.chosen + 1);
        next.is_some_and(|next| next.offer.kind == self.offer().kind || next.minutes == 0)
    }
}

/// A lesson while it is being fitted.
pub struct Outline {
    empty_lesson: Lesson,
    slots: Vec<Slot>,
}

impl Outline {
    pub fn new(empty_lesson: Lesson) -> Self {
        Self { empty_lesson, slots: Vec::new() }
    }

    pub fn push(&mut self, slot: Slot) {
        self.slots.push(slot);
    }

    /// The lesson as it now stands.
    pub fn lesson(&self) -> Lesson {
        self.lesson_up_to(self.slots.len())
    }

    /// Drops steps until the rest can be done in about this time.
    pub fn fit_minutes(&mut self, minutes: u64) {
        // A class can be hurried by about a fifth.
        let allowed = minutes * 6 / 5;
        while self.slots.iter().map(Slot::minutes).sum::<u64>() > allowed {
            let timed = (0..self.slots.len()).filter(|&at| self.slots[at].minutes() > 0);
            let Some(least) = self.least_worth(timed) else { break };
            self.slots.remove(least);
        }
    }

    /// Fits the first side and then the second. Any further side is left as it is.
    pub fn fit_two_sides(&mut self, sides: Sides<'_>) {
        for side in 0..2 {
            while !self.fits(side, sides) {
                if !self.make_room(side) {
                    break;
                }
            }
        }
        self.save_last_side();
    }

    /// Whether a side ends on the page where it starts. A trial that fails does not fit.
    fn fits(&self, side: usize, sides: Sides<'_>) -> bool {
        let taken = sides(&self.lesson_up_to(self.side(side).end));
        taken.is_some_and(|taken| taken <= side + 1)
    }

    /// Makes the least change that frees some of a side, and says whether there was one.
    fn make_room(&mut self, side: usize) -> bool {
        if let Some(slot) = self.next_to_shrink(side) {
            self.slots[slot].chosen += 1;
            return true;
        }

        let slots = self.side(side);
        let has_next_side = slots.end < self.slots.len();
        if let Some(least) = self.least_worth(slots.clone()) {
            self.regrow(slots);
            self.slots.remove(least);
        } else if side == 0 && has_next_side && slots.len() > 1 {
            // Nothing here may go, so the last step moves past the page break.
            self.regrow(slots.clone());
            self.slots.swap(slots.end - 1, slots.end);
        } else {
            return false;
        }
        true
    }

    /// The slots of a side take turns to shrink, the later ones first.
    fn next_to_shrink(&self, side: usize) -> Option<usize> {
        self.side(side)
            .rev()
            .filter(|&at| self.slots[at].can_shrink())
            .min_by_key(|&at| self.slots[at].chosen)
    }

    /// Of these slots, the last of those that are optional and worth least.
    fn least_worth(
        &self,
        slots: impl DoubleEndedIterator<Item = usize>,
    ) -> Option<usize> {
        slots
            .rev()
            .filter(|&at| self.slots[at].worth.is_some())
            .min_by_key(|&at| self.slots[at].worth)
    }

    /// Gives slots their best offers back, since one of them is about to leave.
    fn regrow(&mut self, slots: Range<usize>) {
        for slot in &mut self.slots[slots] {
            slot.chosen = 0;
        }
    }

    /// A last side with only a challenge on it is not worth its paper.
    fn save_last_side(&mut self) {
        if let Some(start) = self.slots.iter().rposition(Slot::is_page_break)
            && self.slots[start..].iter().all(|slot| slot.minutes() == 0)
        {
            self.slots.remove(start);
        }
    }

    /// The slots of a side, counting from 0. A page break is the first of its side.
    fn side(&self, side: usize) -> Range<usize> {
        let end = self.slots.len();
        let start_of = |side: usize| {
            let mut starts =
                (0..end).filter(|&at| at == 0 || self.slots[at].is_page_break());
            starts.nth(side).unwrap_or(end)
        };
        start_of(side)..start_of(side + 1)
    }

    fn lesson_up_to(&self, end: usize) -> Lesson {
        let mut lesson = self.empty_lesson.clone();
        for slot in &self.slots[..end] {
            let Offer { kind, settings } = slot.offer();
            lesson.add(kind, settings.clone(), Some(slot.purpose));
        }
        lesson
    }
}
