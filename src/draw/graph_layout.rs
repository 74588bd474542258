//! Where the vertices of a graph go, and on which side of each its label is clearest.

use std::f64::consts::{PI, TAU};

use super::canvas::Point;
use super::ring;

fn neighbours(edges: &[[usize; 2]], vertex: usize) -> impl Iterator<Item = usize> {
    edges
        .iter()
        .filter(move |edge| edge.contains(&vertex))
        .map(move |edge| edge[0] + edge[1] - vertex)
}

/// How far each vertex is from this one, where it can be reached.
fn distances(edges: &[[usize; 2]], count: usize, from: usize) -> Vec<Option<usize>> {
    let mut found: Vec<Option<usize>> =
        (0..count).map(|vertex| (vertex == from).then_some(0)).collect();
    for distance in 0..count {
        let reached: Vec<usize> =
            (0..count).filter(|&vertex| found[vertex] == Some(distance)).collect();
        for next in reached.into_iter().flat_map(|vertex| neighbours(edges, vertex)) {
            found[next].get_or_insert(distance + 1);
        }
    }
    found
}

/// Places the vertices with the nearest two a unit apart: a path in a line, a tree round
/// its middle, and anything else in a circle.
pub fn layout(edges: &[[usize; 2]]) -> Vec<Point> {
    let count = edges.iter().flatten().max().map_or(0, |last| last + 1);
    let reach = |from: usize| {
        distances(edges, count, from)
            .into_iter()
            .collect::<Option<Vec<usize>>>()
    };
    let furthest = |from: &usize| reach(*from).and_then(|all| all.into_iter().max());
    let is_tree = edges.len() + 1 == count && reach(0).is_some();
    let end_of_path = (0..count).find(|end| is_tree && furthest(end) == Some(count - 1));

    let places = if let Some(along) = end_of_path.and_then(reach) {
        along.into_iter().map(|distance| (distance as f64, 0.0)).collect()
    } else if is_tree {
        let middle = (0..count).min_by_key(furthest).unwrap_or(0);
        let whole = Wedge { depth: 0, start: -PI / 3.0, angle: TAU };
        let mut places = vec![(0.0, 0.0); count];
        branch(edges, middle, None, whole, &mut places);
        places
    } else {
        in_a_circle(count)
    };
    let unit = least_gap(&places);
    places.into_iter().map(|(x, y)| (x / unit, y / unit)).collect()
}

/// The corners of a regular polygon that stands on one of its sides.
fn in_a_circle(count: usize) -> Vec<Point> {
    let turn = if count.is_multiple_of(2) { -0.5 } else { 0.0 };
    (0..count)
        .map(|vertex| TAU * (vertex as f64 + turn) / count as f64)
        .map(|angle| ring::around((0.0, 0.0), 1.0, angle))
        .collect()
}

fn least_gap(places: &[Point]) -> f64 {
    let mut least = f64::MAX;
    for (index, one) in places.iter().enumerate() {
        for other in &places[..index] {
            least = least.min((one.0 - other.0).hypot(one.1 - other.1));
        }
    }
    least
}

/// The part of the circle that a branch of a tree has to itself.
struct Wedge {
    depth: u32,
    start: f64,
    angle: f64,
}

/// Places a vertex in the middle of a wedge, which its children then share.
fn branch(
    edges: &[[usize; 2]],
    vertex: usize,
    parent: Option<usize>,
    Wedge { depth, start, angle }: Wedge,
    places: &mut [Point],
) {
    places[vertex] = ring::around((0.0, 0.0), depth.into(), start + angle / 2.0);
    let children: Vec<usize> = neighbours(edges, vertex)
        .filter(|&other| Some(other) != parent)
        .collect();
    let each = angle / children.len().max(1) as f64;
    for (index, child) in children.into_iter().enumerate() {
        let wedge = Wedge {
            depth: depth + 1,
            start: start + each * index as f64,
            angle: each,
        };
        branch(edges, child, Some(vertex), wedge, places);
    }
}

/// The direction from a vertex that is furthest from its edges, preferring the side to
/// above or below.
pub fn clearest(edges: &[[usize; 2]], places: &[Point], vertex: usize) -> Point {
    let (x, y) = places[vertex];
    let crowding = |&(across, down): &Point| {
        let nearness = |other: usize| {
            let (dx, dy) = (places[other].0 - x, places[other].1 - y);
            (100.0 * (dx * across + dy * down) / dx.hypot(dy)).round().max(0.0) as i64
        };
        neighbours(edges, vertex).map(nearness).max()
    };
    let is_line = places.iter().all(|place| place.1 == 0.0);
    let ways = [
        (1.0, 0.0),
        (-1.0, 0.0),
        (0.0, 1.0),
        (0.0, -1.0),
        (0.87, -0.5),
        (-0.87, -0.5),
        (0.7, 0.7),
        (-0.7, 0.7),
    ];
    ways.into_iter()
        .filter(|way| !is_line || way.1 == 1.0)
        .min_by_key(crowding)
        .unwrap_or((0.0, 1.0))
}
