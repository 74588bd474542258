//! A game tree, with its root at the top and a box beside each position to mark.

use super::canvas::{Canvas, Pen, Point};
use super::grid::PENCIL_CELL;
use super::room::Room;
use super::tile::draw_mark;
use super::token;
use crate::problem::{Problem, Result};
use crate::sheet::Tree;

/// The cost of one node on top of another, which is more than any other tangle can add up
/// to.
const OVERLAP: f64 = 1e7;

/// How many places across a node can stand in.
const PLACES: usize = 17;

/// Where each node stands: its row, and which of the evenly spaced places across.
struct Layout<'a> {
    moves: &'a [(usize, usize)],
    rows: Vec<usize>,
    places: Vec<usize>,
    /// The size of a node, and the distances between places and between rows.
    node: Point,
    pitch: Point,
}

impl Layout<'_> {
    fn centre(&self, node: usize) -> Point {
        (
            self.node.0 / 2.0 + self.places[node] as f64 * self.pitch.0,
            self.node.1 / 2.0 + self.rows[node] as f64 * self.pitch.1,
        )
    }

    /// An arrow runs from the foot of one node to the top of another, leaning towards its
    /// other end.
    fn arrow(&self, (from, to): (usize, usize)) -> (Point, Point) {
        let (start, end) = (self.centre(from), self.centre(to));
        let lean = ((end.0 - start.0) / (end.1 - start.1) * 3.5)
            .clamp(-self.node.0 * 0.4, self.node.0 * 0.4);
        (
            (start.0 + lean, start.1 + self.node.1 / 2.0),
            (end.0 - lean, end.1 - self.node.1 / 2.0 - 0.3),
        )
    }

    /// How hard the tree is to read. Worst is a node on a node, then an arrow through
    /// one.
    fn tangle(&self) -> f64 {
        let arrows: Vec<(Point, Point)> =
            self.moves.iter().map(|&step| self.arrow(step)).collect();
        let x_at = |(start, end): (Point, Point), y: f64| {
            start.0 + (end.0 - start.0) * (y - start.1) / (end.1 - start.1)
        };
        let mut tangle = 0.0;
        for node in 0..self.rows.len() {
            let (x, y) = self.centre(node);
            let overlaps = (0..node).filter(|&other| {
                self.rows[other] == self.rows[node]
                    && (self.centre(other).0 - x).abs() < self.node.0 + 3.0
            });
            let pierces = arrows.iter().filter(|&&arrow| {
                let [top, foot] =
                    [-0.5, 0.5].map(|side| x_at(arrow, y + side * self.node.1) - x);
                arrow.0.1 < y
                    && y < arrow.1.1
                    && top.min(foot) < self.node.0 / 2.0 + 1.5
                    && top.max(foot) > -self.node.0 / 2.0 - 1.5
            });
            tangle +=
                OVERLAP * overlaps.count() as f64 + 3_000.0 * pierces.count() as f64;
        }
        for (index, &one) in arrows.iter().enumerate() {
            let crosses = arrows[..index].iter().filter(|&&other| {
                let (top, foot) = (one.0.1.max(other.0.1), one.1.1.min(other.1.1));
                top < foot
                    && (x_at(one, top) - x_at(other, top))
                        * (x_at(one, foot) - x_at(other, foot))
                        < 0.0
            });
            tangle += 25.0 * crosses.count() as f64
                + (one.1.0 - one.0.0).powi(2) / (one.1.1 - one.0.1) / 8.0;
        }
        tangle
    }

    /// Moves one node at a time to its best place, until none can do better, and returns
    /// the tangle that is left.
    fn settle(&mut self) -> f64 {
        let mut least = self.tangle();
        loop {
            let before = least;
            for node in 0..self.rows.len() {
                for place in 0..PLACES {
                    let previous = std::mem::replace(&mut self.places[node], place);
                    let tangle = self.tangle();
                    if tangle < least {
                        least = tangle;
                    } else {
                        self.places[node] = previous;
                    }
                }
            }
            if least >= before {
                return least;
            }
        }
    }

    /// Gives the nodes the clearest places that it can find, with none on top of another.
    fn arrange(&mut self) -> Result<()> {
        let mut least = f64::INFINITY;
        let mut best = Vec::new();
        // A few scattered starts are enough to find a clear layout for so small a tree.
        for start in 1..=12 {
            self.places = (0..self.rows.len())
                .map(|node| {
                    (PLACES / 2 + node * start + node * node * (start / 3)) % PLACES
                })
                .collect();
            let tangle = self.settle();
            if tangle < least {
                least = tangle;
                best = self.places.clone();
            }
        }
        if least >= OVERLAP {
            return Err(Problem::error("this tree is too wide for the page")
                .hint("use a smaller position or `print-size`, or larger paper"));
        }
        let leftmost = best.iter().copied().min().unwrap_or(0);
        self.places = best.iter().map(|place| place - leftmost).collect();
        Ok(())
    }
}

/// The row of each node, which is below all that lead to it. Leaves step down from a row
/// that has more than `most` nodes.
fn rows(tree: &Tree, most: usize) -> Vec<usize> {
    let mut rows = vec![0; tree.nodes.len()];
    for &(from, to) in &tree.moves {
        rows[to] = rows[to].max(rows[from] + 1);
    }

    let is_leaf = |node: &usize| tree.moves.iter().all(|(from, _)| from != node);
    for row in 0..tree.nodes.len() {
        let crowd: Vec<usize> =
            (0..rows.len()).filter(|&node| rows[node] == row).collect();
        if crowd.len() > most {
            let excess = crowd.len() - most.min(crowd.len().div_ceil(2));
            for leaf in crowd.into_iter().rev().filter(is_leaf).take(excess) {
                rows[leaf] += 1;
            }
        }
    }
    rows
}

/// Lays out and draws a tree, unless it is too wide for the page.
pub fn draw(tree: &Tree, room: &Room<'_>) -> Result<Canvas> {
    let tokens: Vec<Canvas> =
        tree.nodes.iter().map(|node| token::draw(&node.scene, room)).collect();
    let side = PENCIL_CELL * room.scale().clamp(1.0, 1.5);
    let node = (tokens[0].width + side + 0.4, tokens[0].height.max(side + 0.4));
    let width = (room.width - 12.0).max(node.0);
    let most_across = (((width - node.0) / (node.0 + 3.0) * 0.85) as usize + 1).min(5);
    let rows = rows(tree, most_across);
    let depth = rows.iter().copied().max().unwrap_or(0) as f64;
    let pitch = (
        (width - node.0) / (PLACES - 1) as f64,
        (node.1 + 15.0).min((room.height - node.1) / depth.max(1.0)),
    );
    let mut layout = Layout {
        moves: &tree.moves,
        rows,
        places: Vec::new(),
        node,
        pitch,
    };

    layout.arrange()?;

    let mut canvas = Canvas::new(0.0, node.1 + depth * pitch.1);
    for (index, token) in tokens.into_iter().enumerate() {
        let (x, y) = layout.centre(index);
        let centre = (x + node.0 / 2.0 - side / 2.0 - 0.2, y);
        canvas.width = canvas.width.max(x + node.0 / 2.0);
        canvas.rectangle(Pen::Grid, (centre.0 - side / 2.0, y - side / 2.0), side, side);
        draw_mark(&mut canvas, &tree.nodes[index].mark, centre, side, room.label());
        let middle = (x - node.0 / 2.0 + token.width / 2.0, y);
        canvas.centre(token, middle);
    }
    for &step in &tree.moves {
        let (start, end) = layout.arrow(step);
        canvas.arrow(Pen::Grid, start, end);
    }
    Ok(canvas)
}
