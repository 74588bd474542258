//! A graph with lettered dots: its lines that are left, or counters on its lines or on its dots.

use super::canvas::{Canvas, Pen, Point};
use super::graph_layout::{clearest, layout};
use super::{Room, marked_move, piles, ring};
use crate::game::{Board, Detail};
use crate::phrase::letter;
use crate::sheet::Scene;

/// More counters than this are a numeral alone.
const MOST_COUNTERS: u64 = 9;

/// Shapes placed round the origin, and how far they reach.
struct Sketch {
    canvas: Canvas,
    least: Point,
    most: Point,
}

impl Sketch {
    fn new() -> Self {
        Self {
            canvas: Canvas::default(),
            least: (f64::MAX, f64::MAX),
            most: (f64::MIN, f64::MIN),
        }
    }

    fn cover(&mut self, (x, y): Point, (across, down): Point) {
        self.least = (self.least.0.min(x - across), self.least.1.min(y - down));
        self.most = (self.most.0.max(x + across), self.most.1.max(y + down));
    }

    /// Writes some text clear of a point, in a direction. `widest` is the longest that it could be.
    fn label(
        &mut self,
        text: String,
        widest: &str,
        ((x, y), clear): (Point, f64),
        way: Point,
        face: super::Type,
    ) {
        let half = (face.width(widest) / 2.0 + 0.2, face.height() / 2.0 + 0.3);
        let at = (x + way.0 * (clear + half.0 + 0.7), y + way.1 * (clear + half.1 + 0.9));
        self.canvas.label(text, at, face);
        self.cover(at, half);
    }

    fn finish(self) -> Canvas {
        let mut whole = Canvas::new(
            self.most.0 - self.least.0 + 0.8,
            self.most.1 - self.least.1 + 0.8,
        );
        whole.centre(self.canvas, (0.4 - self.least.0, 0.4 - self.least.1));
        whole
    }
}

fn edges_of(scene: &Scene) -> &[[usize; 2]] {
    if let Detail::Graph(edges) = &scene.detail { edges } else { &[] }
}

pub fn draw(scene: &Scene, room: &Room<'_>) -> Canvas {
    let (edges, pitch) = (edges_of(scene), 3.5 * room.scale());
    let (most, has_counters) =
        (scene.frame.max.to_string(), scene.frame.max <= MOST_COUNTERS);
    let radius = match scene.board {
        Board::Vertices(_) if has_counters => ring::plate_radius(scene.frame.max, pitch),
        _ => room.scale().min(1.6),
    };
    let wanted = match scene.board {
        Board::Vertices(_) => (2.0 * radius + 3.0).max(room.numeral().width(&most) + 8.0),
        Board::Edges(_) if has_counters => pitch * scene.frame.max as f64 + 7.0,
        Board::Edges(_) => 18.0 * room.scale(),
        _ => {
            if scene.pencil {
                12.0
            } else {
                8.4 * room.scale()
            }
        }
    };
    let unit = layout(edges);
    let span = unit.iter().map(|place| place.0).fold(f64::MIN, f64::max)
        - unit.iter().map(|place| place.0).fold(f64::MAX, f64::min);
    let length = if matches!(scene.board, Board::Lines(_)) {
        wanted.min((room.width - 12.0) / span.max(1.0))
    } else {
        wanted
    };
    let places: Vec<Point> = unit.iter().map(|(x, y)| (x * length, y * length)).collect();
    let left = |index: usize| marked_move(scene).unwrap_or(&scene.position).pile(index);

    let mut sketch = Sketch::new();
    for (vertex, &at) in places.iter().enumerate() {
        let way = clearest(edges, &places, vertex);
        sketch.cover(at, (radius, radius));
        if let Board::Vertices(_) = scene.board {
            let size = scene.position[vertex];
            sketch.canvas.circle(
                if has_counters { Pen::Grid } else { Pen::Black },
                at,
                radius,
            );
            ring::heap(
                &mut sketch.canvas,
                at,
                if has_counters { size } else { 0 },
                left(vertex),
                pitch,
            );
            sketch.label(
                format!("{} {size}", letter(vertex)),
                &format!("A {most}"),
                (at, radius),
                way,
                room.numeral(),
            );
        } else {
            let is_joined = (0..edges.len())
                .any(|edge| edges[edge].contains(&vertex) && scene.position[edge] > 0);
            sketch.canvas.circle(
                if is_joined || matches!(scene.board, Board::Edges(_)) {
                    Pen::Black
                } else {
                    Pen::Grid
                },
                at,
                radius,
            );
            sketch.label(letter(vertex), "A", (at, radius), way, room.label());
        }
    }
    let middle = places.iter().fold((0.0, 0.0), |sum, place| {
        (sum.0 + place.0 / places.len() as f64, sum.1 + place.1 / places.len() as f64)
    });
    for (edge, &[one, other]) in edges.iter().enumerate() {
        let (from, to) = (places[one], places[other]);
        let long = (to.0 - from.0).hypot(to.1 - from.1);
        let way = ((to.0 - from.0) / long, (to.1 - from.1) / long);
        let along =
            |distance: f64| (from.0 + way.0 * distance, from.1 + way.1 * distance);
        let mut stretch = |start: f64, end: f64| {
            sketch.canvas.line(Pen::Outline, &[along(start), along(end)])
        };
        match scene.board {
            Board::Lines(_) if scene.position[edge] == 0 => {}
            Board::Edges(_) => {
                // Where edges cross, their counters keep away from the middle.
                let size = scene.position[edge];
                let (beads, centre) = (
                    if has_counters { size } else { 0 },
                    if long > 1.2 * length { length / 2.0 } else { long / 2.0 },
                );
                let first = centre - pitch * beads as f64 / 2.0;
                stretch(0.0, first + 0.3);
                stretch(first + pitch * beads as f64 - 0.3, long);
                (0..beads).for_each(|bead| {
                    piles::counter(
                        &mut sketch.canvas,
                        along(first + pitch * (bead as f64 + 0.5)),
                        pitch,
                        bead >= left(edge),
                    )
                });
                let is_outward = (along(centre).0 - middle.0) * way.1
                    - (along(centre).1 - middle.1) * way.0
                    > -0.01;
                let side = if is_outward { (way.1, -way.0) } else { (-way.1, way.0) };
                sketch.label(
                    size.to_string(),
                    &most,
                    (along(centre), pitch / 2.0),
                    side,
                    room.numeral(),
                );
                sketch.cover(along(centre), (pitch / 2.0, pitch / 2.0));
            }
            _ => stretch(radius, long - radius),
        }
        if matches!(scene.board, Board::Lines(_)) {
            sketch.cover(along(long / 2.0), (1.8, 1.8));
            if left(edge) < scene.position[edge] {
                sketch.canvas.cross(Pen::Outline, along(long / 2.0), 1.5);
            }
        }
    }
    sketch.finish()
}

/// The lines that are left, in small and with no letters, each of this length.
pub fn token(scene: &Scene, length: f64) -> Canvas {
    let edges = edges_of(scene);
    let places: Vec<Point> =
        layout(edges).iter().map(|(x, y)| (x * length, y * length)).collect();
    let mut sketch = Sketch::new();
    for &at in &places {
        sketch.canvas.circle(Pen::Black, at, 0.7);
        sketch.cover(at, (1.2, 2.4));
    }
    for (&[one, other], _) in edges
        .iter()
        .zip(scene.position.iter())
        .filter(|(_, is_there)| **is_there > 0)
    {
        sketch.canvas.line(Pen::Outline, &[places[one], places[other]]);
    }
    sketch.finish()
}
