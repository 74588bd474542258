//! Narrows the gaps in a handout where that saves a page which is short, odd, or not one that its
//! own page breaks planned.

use super::inspect::Edge;
use crate::sheet::{Handout, Start};

/// A last page that ends higher than this, in millimetres, is worth tightening the others to save.
const SHORT_PAGE: f64 = 95.0;

/// Lays handouts out, and says which of them are tight. `lay_out` takes the same list.
pub fn fit<T, E>(
    handouts: &[&Handout],
    lay_out: impl Fn(&[bool]) -> Result<T, E>,
    edges: impl Fn(&T) -> &[Edge],
) -> Result<(T, Vec<bool>), E> {
    let none = vec![false; handouts.len()];
    let loose = lay_out(&none)?;
    let is_worth_trying = |(index, handout): (usize, &&Handout)| {
        let turns = handout
            .sections
            .iter()
            .filter(|section| section.start != Start::Anywhere)
            .count();
        let (breaks, depth) = span(edges(&loose), index);
        handout.lesson.is_some()
            && breaks > turns
            && (turns > 0 || depth < SHORT_PAGE || breaks.is_multiple_of(2))
    };
    let tried: Vec<bool> = handouts.iter().enumerate().map(is_worth_trying).collect();
    let Some(Ok(tight)) = (tried != none).then(|| lay_out(&tried)) else {
        return Ok((loose, none));
    };
    let is_shorter = |index: usize| {
        tried[index] && span(edges(&tight), index).0 < span(edges(&loose), index).0
    };
    let kept: Vec<bool> = (0..handouts.len()).map(is_shorter).collect();
    let best = match &kept {
        kept if *kept == none => loose,
        kept if *kept == tried => tight,
        kept => lay_out(kept)?,
    };
    Ok((best, kept))
}

/// How many page breaks a handout has, and how far down its last page it ends.
fn span(edges: &[Edge], handout: usize) -> (usize, f64) {
    let mut own = edges.iter().filter(|edge| edge.handout == handout);
    own.next()
        .zip(own.next_back())
        .map_or((0, 0.0), |(first, last)| (last.page - first.page, last.depth))
}
