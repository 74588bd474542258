//! The graph that a game is played on. A lesson numbers its vertices from 1, and a page letters them.

use super::board::MOST_PILES;
use super::symmetry::Symmetries;
use crate::phrase::letter;
use crate::problem::{Problem, Result};
use crate::setting::{Setting, Settings};

pub static EDGES: Setting<Vec<Vec<i64>>> = Setting::vectors(
    "edges",
    1,
    MOST_PILES as i64,
    "the two vertices of each edge, from 1",
);

pub fn with_edges(settings: Settings, edges: &[[i64; 2]]) -> Settings {
    settings.with(&EDGES, edges.iter().map(|edge| edge.to_vec()).collect())
}

/// It has no loops, no doubled edges and no vertex without an edge.
pub struct Graph {
    pub edges: Vec<[usize; 2]>,
    pub vertices: usize,
}

pub fn refusal(message: String, hint: &str) -> Problem {
    Problem::error(message).hint(hint).about(&[EDGES.name])
}

impl Graph {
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
        match (0..graph.vertices).find(|&vertex| graph.at(vertex).next().is_none()) {
            Some(missing) => Err(refusal(
                format!(
                    "an edge goes to vertex {}, but there is no vertex {}",
                    graph.vertices,
                    missing + 1
                ),
                "number the vertices 1, 2, 3 and so on, without gaps",
            )),
            None => Ok(graph),
        }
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

    pub fn has_cycle(&self) -> bool {
        let mut parts: Vec<usize> = (0..self.vertices).collect();
        self.edges.iter().any(|edge| {
            let [one, other] = edge.map(|vertex| parts[vertex]);
            parts
                .iter_mut()
                .filter(|part| **part == other)
                .for_each(|part| *part = one);
            one == other
        })
    }

    /// Its symmetries, as they move the numbers of a position that has one for each edge, or else each vertex.
    pub fn symmetries(&self, of_edges: bool) -> Symmetries {
        Symmetries::find(self.vertices, |order| {
            let moved: Vec<usize> = self
                .edges
                .iter()
                .map(|edge| self.index_of(edge.map(|vertex| order[vertex])))
                .collect::<Option<_>>()?;
            Some(if of_edges { moved } else { order.to_vec() })
        })
    }
}
