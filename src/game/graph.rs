//! The graph that a game is played on. A lesson numbers its vertices from 1, and a page
//! letters them.

use super::board::MOST_PILES;
use super::symmetry::Symmetries;
use crate::phrase::letter;
use crate::problem::{Problem, Result};
use crate::setting::{Setting, Settings};

/// The setting that every game on a graph takes.
pub static EDGES: Setting<Vec<Vec<i64>>> = Setting::vectors(
    "edges",
    1,
    MOST_PILES as i64,
    "the two vertices of each edge, from 1",
);

/// Adds a graph to some settings.
pub fn with_edges(settings: Settings, edges: &[[i64; 2]]) -> Settings {
    settings.with(&EDGES, edges.iter().map(|edge| edge.to_vec()).collect())
}

/// A graph with no loops, no doubled edges and no vertex without an edge.
pub struct Graph {
    /// The two ends of each edge, counted from 0.
    pub edges: Vec<[usize; 2]>,
    pub vertices: usize,
}

/// An error that points at the lesson's `edges`.
pub fn refusal(message: String, hint: &str) -> Problem {
    Problem::error(message).hint(hint).about(&[EDGES.name])
}

impl Graph {
    /// Reads the setting `edges`, and checks that they make a graph.
    pub fn new(settings: &Settings) -> Result<Self> {
        let mut graph = Self { edges: Vec::new(), vertices: 0 };
        for written in settings.get(&EDGES).unwrap_or_default() {
            let edge = match written[..] {
                [one, other] if one != other => [one as usize - 1, other as usize - 1],
                _ => {
                    return Err(refusal(
                        format!("{written:?} is not an edge"),
                        "an edge joins two different vertices, like `[1, 2]`",
                    ));
                }
            };
            if graph.index_of(edge).is_some() {
                return Err(refusal(
                    format!("the edge {written:?} is there twice"),
                    "remove one of them",
                ));
            }
            graph.vertices = graph.vertices.max(edge[0].max(edge[1]) + 1);
            graph.edges.push(edge);
        }
        if !(1..=MOST_PILES).contains(&graph.edges.len()) {
            let message = format!(
                "a graph needs from 1 to {MOST_PILES} edges, not {}",
                graph.edges.len()
            );
            return Err(refusal(message, "for example, `edges: [[1, 2], [2, 3]]`"));
        }
        if let Some(missing) =
            (0..graph.vertices).find(|&vertex| graph.at(vertex).next().is_none())
        {
            let message = format!(
                "an edge goes to vertex {}, but there is no vertex {}",
                graph.vertices,
                missing + 1
            );
            return Err(refusal(
                message,
                "number the vertices 1, 2, 3 and so on, without gaps",
            ));
        }
        Ok(graph)
    }

    fn index_of(&self, [one, other]: [usize; 2]) -> Option<usize> {
        self.edges
            .iter()
            .position(|edge| edge.contains(&one) && edge.contains(&other))
    }

    /// The edges at a vertex.
    pub fn at(&self, vertex: usize) -> impl Iterator<Item = usize> {
        (0..self.edges.len()).filter(move |&edge| self.edges[edge].contains(&vertex))
    }

    /// The vertices that are one edge from a vertex.
    pub fn neighbours(&self, vertex: usize) -> impl Iterator<Item = usize> {
        self.at(vertex)
            .map(move |edge| self.edges[edge][0] + self.edges[edge][1] - vertex)
    }

    /// "AB".
    pub fn edge_name(&self, edge: usize) -> String {
        self.edges[edge].map(letter).concat()
    }

    /// Whether it is three vertices, each joined to the others.
    pub fn is_triangle(&self) -> bool {
        self.vertices == 3 && self.edges.len() == 3
    }

    /// Whether it is a single chain of edges.
    pub fn is_path(&self) -> bool {
        self.edges.len() + 1 == self.vertices
            && !self.has_cycle()
            && (0..self.vertices).all(|vertex| self.at(vertex).count() <= 2)
    }

    /// The middle vertex, if it is a star of two or three edges.
    pub fn hub(&self) -> Option<usize> {
        if !(2..=3).contains(&self.edges.len()) {
            return None;
        }
        (0..self.vertices).find(|&vertex| self.at(vertex).count() == self.edges.len())
    }

    /// Whether some of its edges make a loop.
    pub fn has_cycle(&self) -> bool {
        // Each edge joins two parts into one, unless both its ends are in the same part.
        let mut parts: Vec<usize> = (0..self.vertices).collect();
        for edge in &self.edges {
            let [one, other] = edge.map(|vertex| parts[vertex]);
            if one == other {
                return true;
            }
            for part in &mut parts {
                if *part == other {
                    *part = one;
                }
            }
        }
        false
    }

    /// Its symmetries, for positions that have a number for each edge.
    pub fn edge_symmetries(&self) -> Symmetries {
        Symmetries::find(self.vertices, |order| self.moved_edges(order))
    }

    /// Its symmetries, for positions that have a number for each vertex.
    pub fn vertex_symmetries(&self) -> Symmetries {
        Symmetries::find(self.vertices, |order| {
            self.moved_edges(order).map(|_| order.to_vec())
        })
    }

    /// The edge that each lands on when the vertices are put in this order, if all land
    /// on one.
    fn moved_edges(&self, order: &[usize]) -> Option<Vec<usize>> {
        self.edges
            .iter()
            .map(|edge| self.index_of(edge.map(|vertex| order[vertex])))
            .collect()
    }
}
