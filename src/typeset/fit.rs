//! Narrows the gaps in a handout where that saves a page which is short, odd, or not one
//! that its own page breaks planned.

use super::fault::Fault;
use super::press::Compiled;
use super::style::Style;
use crate::sheet::{Handout, Start};

/// Lays handouts out as well as they go, and says which of them are tight. `lay_out` is
/// told which to make tight.
pub fn fit(
    handouts: &[(Handout, Style)],
    lay_out: impl Fn(&[bool]) -> Result<Compiled, Fault>,
) -> Result<(Compiled, Vec<bool>), Fault> {
    let none = vec![false; handouts.len()];
    let loose = lay_out(&none)?;

    let mut tried = Vec::new();
    for (index, (handout, style)) in handouts.iter().enumerate() {
        tried.push(is_worth_trying(handout, style, Span::of(&loose, index)));
    }
    if tried == none {
        return Ok((loose, none));
    }
    let Ok(tight) = lay_out(&tried) else { return Ok((loose, none)) };

    // Narrow gaps are kept only where they did save a page.
    let is_shorter =
        |index| Span::of(&tight, index).breaks < Span::of(&loose, index).breaks;
    let kept: Vec<bool> = (0..handouts.len())
        .map(|index| tried[index] && is_shorter(index))
        .collect();
    let best = if kept == none {
        loose
    } else if kept == tried {
        tight
    } else {
        lay_out(&kept)?
    };
    Ok((best, kept))
}

fn is_worth_trying(handout: &Handout, style: &Style, span: Span) -> bool {
    let starts = handout.sections.iter().map(|section| section.start);
    let planned = starts.filter(|&start| start != Start::Anywhere).count();
    if handout.lesson.is_none() || span.breaks <= planned {
        return false;
    }
    let ends_short = span.depth < style.geometry.short_page;
    let ends_on_a_front = span.breaks.is_multiple_of(2);
    planned > 0 || ends_short || ends_on_a_front
}

/// How far a handout runs.
#[derive(Clone, Copy, Default)]
struct Span {
    /// How many page breaks it has.
    breaks: usize,
    /// How far down its last page it ends, in millimetres.
    depth: f64,
}

impl Span {
    fn of(compiled: &Compiled, handout: usize) -> Self {
        let mut edges = compiled.edges.iter().filter(|edge| edge.handout == handout);
        match (edges.next(), edges.next_back()) {
            (Some(first), Some(last)) => {
                Self { breaks: last.page - first.page, depth: last.depth }
            }
            _ => Self::default(),
        }
    }
}
