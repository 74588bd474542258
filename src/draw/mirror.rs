//! A position with a dashed line between its two halves, and moves marked on each side.

use std::f64::consts::PI;

use super::canvas::{Canvas, Pen};
use super::room::Room;
use super::{chocolate, piles, ring, rows};
use crate::game::{Board, Position};
use crate::sheet::{Fill, Halves, Mirror, Scene};

/// The room on each side of the line.
const CLEARANCE: f64 = 2.6;

/// How far the line runs on beyond the picture.
const OVERHANG: f64 = 2.0;

/// The counters in one row of a plate.
const ROW: u64 = 5;

pub fn draw(mirror: &Mirror, room: &Room<'_>) -> Canvas {
    // What both moves leave has the marks of both.
    let mut marked = mirror.scene.clone();
    if let Some(reply) = mirror.reply.get() {
        marked.moves = Fill::Given(vec![reply.clone()]);
    }
    match mirror.halves {
        Halves::SideBySide => side_by_side(mirror, room),
        Halves::Opposite => across_a_ring(&marked, room),
        Halves::Flat => through_the_poison(&marked, room),
    }
}

/// Two piles or rows, each the reflection of the other.
fn side_by_side(Mirror { scene, reply, .. }: &Mirror, room: &Room<'_>) -> Canvas {
    let moved = scene.marked_move().map(|to| &to[..to.len().saturating_sub(1)]);
    let copied = reply.get().map(|reply: &Position| &reply[reply.len() / 2..]);
    let left = Half::new(scene, -1.0, room).draw(moved, room);
    let right = Half::new(scene, 1.0, room).draw(copied, room);

    let (middle, height) = (left.width + CLEARANCE, left.height + 2.0 * OVERHANG);
    let mut whole = Canvas::new(2.0 * middle, height);
    whole.line(Pen::Mirror, &[(middle, 0.4), (middle, height - 0.4)]);
    whole.place(left, (0.0, OVERHANG));
    whole.place(right, (middle + CLEARANCE, OVERHANG));
    whole
}

/// One pile or row, laid out from the line outwards.
struct Half {
    board: Board,
    size: u64,
    /// -1 on the left of the line, and 1 on the right.
    side: f64,
    /// How many places one row has.
    across: u64,
    pitch: f64,
    width: f64,
    floor: f64,
}

impl Half {
    fn new(scene: &Scene, side: f64, room: &Room<'_>) -> Self {
        let (board, most) = (scene.board, scene.frame.max);
        let (across, margin) =
            if board.is_diagram() { (most, 0.0) } else { (most.min(ROW), 0.7) };
        let places = across as f64 + margin;
        // In the largest type only two cards stand side by side, so each has more room.
        let snug = if room.scale() > 1.1 { room.snug - 14.0 } else { room.compact() };
        let pitch = ((snug / 2.0 - CLEARANCE) / places)
            .clamp(3.7 * room.scale(), 5.5 * room.scale())
            .min((room.width / 2.0 - CLEARANCE) / places);
        let floor = match board {
            Board::Pins => 1.9 * pitch + 0.4,
            _ => most.div_ceil(across) as f64 * pitch + 1.2,
        };
        let size = scene.position[0];
        Self {
            board,
            size,
            side,
            across,
            pitch,
            width: places * pitch,
            floor,
        }
    }

    /// Where a point stands that is this many places out from the line.
    fn x(&self, places: f64) -> f64 {
        let out =
            (self.width - self.across as f64 * self.pitch) / 2.0 + places * self.pitch;
        if self.side > 0.0 { out } else { self.width - out }
    }

    /// Draws it, marked with the move that leaves these parts of it.
    fn draw(&self, parts: Option<&[u64]>, room: &Room<'_>) -> Canvas {
        let Self { size, pitch, floor, .. } = *self;
        let numeral = room.numeral();
        let mut canvas = Canvas::new(self.width, floor + numeral.height() + 2.0);
        let whole = [size];
        let parts = parts.unwrap_or(&whole);
        let nearest = parts.first().copied().unwrap_or(0);
        let taken = nearest..nearest + size - parts.iter().sum::<u64>();

        for place in 0..size {
            let x = self.x((place % self.across) as f64 + 0.5);
            if self.board == Board::Pins {
                rows::pin(&mut canvas, (x, floor), pitch);
                if taken.contains(&place) {
                    rows::knock_out(&mut canvas, (x, floor), pitch);
                }
            } else {
                let y = floor - 0.5 - ((place / self.across) as f64 + 0.5) * pitch;
                piles::counter(&mut canvas, (x, y), pitch);
                if taken.contains(&place) {
                    piles::strike_out(&mut canvas, (x, y), pitch);
                }
            }
        }
        if self.board == Board::Rows {
            for cut in 1..parts.len() {
                let x = self.x(parts[..cut].iter().sum::<u64>() as f64);
                canvas.line(Pen::Outline, &[(x, 0.3), (x, floor + 0.6)]);
            }
        }

        let mut middle = self.width / 2.0;
        if self.board.is_diagram() {
            let ends = [self.x(0.05), self.x(size as f64 - 0.05)];
            canvas.line(Pen::Grid, &ends.map(|x| (x, floor)));
            middle = ends[0].midpoint(ends[1]);
        } else {
            piles::plate(&mut canvas, (0.3, floor), self.width - 0.6, pitch * 0.26);
        }
        canvas.label(size, (middle, floor + 1.5 + numeral.height() / 2.0), numeral);
        canvas
    }
}

/// A ring, with a line that passes just before its first pile.
fn across_a_ring(scene: &Scene, room: &Room<'_>) -> Canvas {
    let mut canvas = ring::draw(scene, room);
    let centre = (canvas.width / 2.0, canvas.height / 2.0);
    let angle = -PI / scene.position.len() as f64;
    let reach = (centre.1 - 0.6) / angle.cos();
    // The lower end stops short of the numeral that stands beside the lowest plate.
    let ends = [
        ring::around(centre, reach, angle),
        ring::around(centre, 0.74 * centre.1, angle + PI),
    ];
    canvas.line(Pen::Mirror, &ends);
    canvas
}

/// A flat bar, with a line above and below its poison.
fn through_the_poison(scene: &Scene, room: &Room<'_>) -> Canvas {
    let (arm, most) = (scene.position[0], scene.frame.max);
    let places = (2 * most + 1) as f64;
    let cell = ((room.compact() - 1.0) / places)
        .max(4.6)
        .min((room.width - 1.0) / places);
    let top = 3.0 * OVERHANG;
    let mut canvas = Canvas::new(places * cell + 0.8, cell + 2.0 * top);
    let corner = |column: u64| (0.4 + column as f64 * cell, top);

    let left = scene.marked_move().unwrap_or(&scene.position);
    let kept = most - left[0]..=most + left[2];
    for column in most - arm..=most + arm {
        let draw = if column == most { chocolate::poison } else { chocolate::square };
        draw(&mut canvas, corner(column), cell);
        if !kept.contains(&column) {
            chocolate::cross_out(&mut canvas, corner(column), cell);
        }
    }
    canvas.rectangle(Pen::Outline, corner(most - arm), (2 * arm + 1) as f64 * cell, cell);
    let middle = canvas.width / 2.0;
    for ends in [[top - 1.0, 0.4], [top + cell + 1.0, canvas.height - 0.4]] {
        canvas.line(Pen::Mirror, &ends.map(|y| (middle, y)));
    }
    canvas
}
