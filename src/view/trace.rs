//! A chart's method, drawn on it: rays from each ring, or hops to each shaded square.

use std::collections::{BTreeMap, BTreeSet};

use super::context::View;
use crate::game::Position;
use crate::sheet::{Cell, Fill, Mark};

/// The ways in which a line can run through neighbouring squares, as steps across and up.
const WAYS: [Way; 5] = [(1, 0), (0, 1), (1, 1), (-1, 1), (1, -1)];

/// Fewer squares than this in a line get crosses, unless the line starts at their ring.
const SHORTEST_RUN: usize = 3;

/// More slanting lines than this beside one ring are a tangle, and become crosses.
const MOST_BESIDE: usize = 2;

type Way = (i64, i64);

/// How a chart of cold squares is worked, and which of its squares are done already.
pub struct Trace<'v> {
    view: &'v View,
    /// Each cold square, and the squares of the chart that can move to it.
    sources: BTreeMap<Position, BTreeSet<Position>>,
    hot: Vec<Position>,
    given: BTreeSet<Position>,
}

impl<'v> Trace<'v> {
    /// The method for these squares, each with whether it is cold. The first cold ones
    /// are given, with all that can move to them, and so is any square that `is_given`.
    pub fn new(
        view: &'v View,
        squares: &[(Position, bool)],
        is_given: impl Fn(&Position) -> bool,
    ) -> Self {
        let rules = &view.rules;
        let mut trace = Self {
            view,
            sources: BTreeMap::new(),
            hot: Vec::new(),
            given: BTreeSet::new(),
        };
        for (at, is_cold) in squares {
            // In misère play the first cold squares are those that must end the game.
            let is_first = *is_cold && rules.options(at).all(|to| rules.is_over(&to));
            if is_first || rules.is_over(at) || is_given(at) {
                trace.given.insert(at.clone());
            }
            if *is_cold {
                trace.sources.insert(at.clone(), BTreeSet::new());
            } else {
                trace.hot.push(at.clone());
            }
        }
        for from in &trace.hot {
            for to in rules.options(from) {
                let Some(sources) = trace.sources.get_mut(&to) else { continue };
                sources.insert(from.clone());
                if trace.given.contains(&to) {
                    trace.given.insert(from.clone());
                }
            }
        }
        trace
    }

    /// Whether a square is marked for the pupil.
    pub fn gives(&self, at: &Position) -> bool {
        self.given.contains(at)
    }

    /// All the marks of the finished chart.
    pub fn cells(&self) -> Vec<Cell> {
        if self.view.size.piles == 1 { self.strip() } else { self.rays() }
    }

    fn cell(&self, at: &Position, mark: Mark) -> Cell {
        Cell {
            at: at.clone(),
            mark: Fill::given_if(self.gives(at), mark),
        }
    }

    /// Each cold square shaded, and each hot one crossed, with a hop to a cold one.
    fn strip(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> =
            self.hot.iter().map(|at| self.cell(at, Mark::Cross)).collect();
        let mut has_hopped = BTreeSet::new();
        for (cold, sources) in &self.sources {
            cells.push(self.cell(cold, Mark::Shade));
            for from in sources.iter().filter(|&from| has_hopped.insert(from)) {
                let mark = Fill::given_if(self.gives(cold), Mark::Hop(cold.clone()));
                cells.push(Cell { at: from.clone(), mark });
            }
        }
        cells
    }

    /// Each cold square ringed, with its rays, and a cross on each hot one they miss.
    fn rays(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        let mut on_a_ray = BTreeSet::new();
        let mut on_a_given_ray = BTreeSet::new();
        for (ring, sources) in &self.sources {
            cells.push(self.cell(ring, Mark::Ring));
            for run in self.runs(ring, sources) {
                let is_from_ring = run[0] == *ring;
                let ray = Mark::Ray { end: run[run.len() - 1].clone(), is_from_ring };
                let mark = Fill::given_if(self.gives(ring), ray);
                cells.push(Cell { at: run[0].clone(), mark });
                if self.gives(ring) {
                    on_a_given_ray.extend(run.clone());
                }
                on_a_ray.extend(run);
            }
        }
        for at in &self.hot {
            let covered = if self.gives(at) { &on_a_given_ray } else { &on_a_ray };
            if !covered.contains(at) {
                cells.push(self.cell(at, Mark::Cross));
            }
        }
        cells
    }

    /// The lines of squares that can move to a ring. One that starts beside the ring has
    /// the ring as its first square.
    fn runs(&self, ring: &Position, sources: &BTreeSet<Position>) -> Vec<Vec<Position>> {
        let run_from = |first: &Position, way: Way| -> Vec<Position> {
            let next = |at: &Position| step(at, way).filter(|at| sources.contains(at));
            std::iter::successors(Some(first.clone()), next).collect()
        };
        // The edge of the chart can cut a ray down to one square.
        let goes_on = |last: &Position, way: Way| {
            let rules = &self.view.rules;
            step(last, way).is_some_and(|beyond| {
                rules.check(&beyond).is_ok()
                    && rules.options(&beyond).any(|to| to == *ring)
            })
        };

        let mut runs = Vec::new();
        for way in WAYS {
            let run = run_from(ring, way);
            if run.len() > 2 || run.len() == 2 && goes_on(&run[1], way) {
                runs.push(run);
            }
        }

        let mut others: Vec<Vec<Position>> = Vec::new();
        for way in &WAYS[2..4] {
            let back = (-way.0, -way.1);
            let is_first =
                |at: &&Position| step(at, back).is_none_or(|at| !sources.contains(&at));
            others.extend(sources.iter().filter(is_first).map(|at| run_from(at, *way)));
        }
        others.sort_by_key(|run| std::cmp::Reverse(run.len()));
        let mut covered: BTreeSet<Position> = runs.concat().into_iter().collect();
        let from_ring = runs.len();
        for run in others {
            if run.iter().filter(|at| !covered.contains(at)).count() >= SHORTEST_RUN {
                covered.extend(run.clone());
                runs.push(run);
            }
        }
        if runs.len() - from_ring > MOST_BESIDE {
            runs.truncate(from_ring);
        }
        runs
    }
}

/// The next square in a direction, unless that is off the foot or the side.
fn step(at: &Position, (across, up): Way) -> Option<Position> {
    Some([at[0].checked_add_signed(across)?, at[1].checked_add_signed(up)?].into())
}
