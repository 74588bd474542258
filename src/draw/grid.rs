//! Boards, charts and number tracks. They are labelled from 0 at the bottom left.

use std::ops::Range;

use super::canvas::{Canvas, Pen, Point, Type};
use super::{Room, marked_move, piece, trace};
use crate::game::{Piece, Position};
use crate::phrase::Text;
use crate::problem::{Problem, Result};
use crate::sheet::{Cell, CellSize, Fill, Grid, Mark, Scene};

/// The least cell that a pencil can write in, and what a real counter needs around it.
pub const PENCIL_CELL: f64 = 8.0;
pub const COUNTER_CLEARANCE: f64 = 3.0;

/// Half the width of the outline, so that the edge of the picture does not clip it.
const EDGE: f64 = 0.4;

/// Some columns and rows of a grid, ruled and labelled.
struct Tile {
    canvas: Canvas,
    columns: Range<u64>,
    rows: Range<u64>,
    cell: f64,
    left: f64,
}

/// The room that labels take to the left of a grid and below it.
fn margins(max: u64, is_track: bool, has_axes: bool, face: Type) -> Point {
    let axis = if has_axes { face.height() + 3.0 } else { 0.0 };
    let left = if is_track { EDGE } else { face.width(&max.to_string()) + 1.8 + axis };
    (left, face.height() + 2.2 + axis)
}

impl Tile {
    fn new(
        columns: Range<u64>,
        rows: Option<Range<u64>>,
        cell: f64,
        (left, below): Point,
        face: Type,
    ) -> Self {
        let (is_track, rows) = (rows.is_none(), rows.unwrap_or(0..1));
        let (width, height) = (
            cell * (columns.end - columns.start) as f64,
            cell * (rows.end - rows.start) as f64,
        );
        let mut canvas = Canvas::new(left + width + EDGE, EDGE + height + below);
        // On a large board a heavier line after every five helps the eye along.
        let is_large = !is_track && columns.end > 12;
        let pen = |line: u64| {
            if is_large && line.is_multiple_of(5) { Pen::Outline } else { Pen::Grid }
        };
        for column in columns.clone() {
            let x = left + cell * (column - columns.start) as f64;
            canvas.line(pen(column), &[(x, EDGE), (x, EDGE + height)]);
            canvas.label(
                column,
                (x + cell / 2.0, EDGE + height + 1.6 + face.height() / 2.0),
                face,
            );
        }
        for row in rows.clone().filter(|_| !is_track) {
            let y = EDGE + cell * (rows.end - row) as f64;
            canvas.line(pen(row), &[(left, y), (left + width, y)]);
            canvas.label(
                row,
                (left - 1.5 - face.width(&row.to_string()) / 2.0, y - cell / 2.0),
                face,
            );
        }
        canvas.rectangle(Pen::Outline, (left, EDGE), width, height);
        Self { canvas, columns, rows, cell, left }
    }

    /// The middle of a square, if it is on this tile.
    fn centre(&self, at: &Position) -> Option<Point> {
        let (column, row) = (at.pile(0), at.pile(1));
        (self.columns.contains(&column) && self.rows.contains(&row)).then(|| {
            let x = self.left + self.cell * ((column - self.columns.start) as f64 + 0.5);
            (x, EDGE + self.cell * ((self.rows.end - row) as f64 - 0.5))
        })
    }

    fn mark(&mut self, Cell { at, mark }: &Cell, face: Type) {
        let Some(what) = mark.get() else { return };
        let is_answer = mark.is_answer();
        match (what, self.centre(at)) {
            (Mark::Ray { end, is_from_ring }, _) => {
                let pen = if is_answer { Pen::AnswerRay } else { Pen::Ray };
                self.ray(pen, [at, end], *is_from_ring);
            }
            (Mark::Hop(to), Some(from)) => {
                let Some(to) = self.centre(to) else { return };
                let pen = if is_answer { Pen::Hot } else { Pen::Outline };
                trace::hop(&mut self.canvas, pen, [from, to], self.cell);
            }
            (_, Some(centre)) => {
                draw_mark(&mut self.canvas, what, is_answer, centre, self.cell, face);
            }
            (_, None) => {}
        }
    }

    /// Draws the part of a ray that is on this tile.
    fn ray(&mut self, pen: Pen, [start, end]: [&Position; 2], is_from_ring: bool) {
        let steps = start[0].abs_diff(end[0]).max(start[1].abs_diff(end[1]));
        let square = |step: u64| -> Position {
            let along =
                |(from, to): (&u64, &u64)| (from * (steps - step) + to * step) / steps;
            start.iter().zip(end.iter()).map(along).collect()
        };
        let centres: Vec<Point> =
            (0..=steps).filter_map(|step| self.centre(&square(step))).collect();
        let has_ring = is_from_ring && self.centre(start).is_some();
        match centres[..] {
            [first, .., last] => {
                trace::ray(&mut self.canvas, pen, [first, last], has_ring, self.cell);
            }
            // One square alone shows no direction.
            [only] if !has_ring => self.canvas.cross(Pen::Hot, only, self.cell * 0.15),
            _ => {}
        }
    }

    fn name_axes(&mut self, [across, up]: &[Text; 2], room: &Room<'_>) {
        let (face, canvas) = (room.label(), &mut self.canvas);
        let middle = EDGE + self.cell * (self.rows.end - self.rows.start) as f64 / 2.0;
        canvas.label(
            (room.say)(across),
            ((self.left + canvas.width) / 2.0, canvas.height - face.height() / 2.0 - 1.1),
            face,
        );
        canvas.label_upwards((room.say)(up), (face.height() / 2.0 + 0.4, middle), face);
    }
}

/// Draws a mark to suit a square of side `cell`.
pub fn draw_mark(
    canvas: &mut Canvas,
    mark: &Mark,
    is_answer: bool,
    centre: Point,
    cell: f64,
    face: Type,
) {
    match mark {
        Mark::Star => piece::star(canvas, centre, cell * 0.27),
        Mark::Ring => canvas.circle(
            if is_answer { Pen::Answer } else { Pen::Cold },
            centre,
            cell * trace::RING,
        ),
        Mark::Cross => canvas.cross(Pen::Hot, centre, cell * 0.15),
        Mark::Shade => trace::shade(canvas, centre, cell),
        Mark::SmallStar => {
            let corner = (centre.0 - cell * 0.3, centre.1 + cell * 0.3);
            piece::star(canvas, corner, cell * 0.18);
        }
        // These join two squares, so only a tile can draw them.
        Mark::Ray { .. } | Mark::Hop(_) => {}
        Mark::Void => canvas.rectangle(
            Pen::Tinted,
            (centre.0 - cell / 2.0, centre.1 - cell / 2.0),
            cell,
            cell,
        ),
        Mark::Trap => canvas.rectangle(
            Pen::Black,
            (centre.0 - cell / 2.0, centre.1 - cell / 2.0),
            cell,
            cell,
        ),
        Mark::Flag => {
            let (pen, reach) =
                (if is_answer { Pen::Answer } else { Pen::Outline }, cell * 0.5);
            canvas.rectangle(
                Pen::Tinted,
                (centre.0 - reach, centre.1 - reach),
                cell,
                cell,
            );
            canvas.rectangle(pen, (centre.0 - reach, centre.1 - reach), cell, cell);
        }
        Mark::Label(label) => {
            let size = face.size.max((cell * 1.3).min(face.size * 1.5));
            canvas.label(label, centre, Type { size, bold: is_answer });
        }
    }
}

/// Splits 0..count into as few even stretches as keep each within `most`.
fn stretches(count: u64, most: u64) -> Vec<Range<u64>> {
    let each = count.div_ceil(count.div_ceil(most.max(1)));
    (0..count)
        .step_by(each as usize)
        .map(|start| start..(start + each).min(count))
        .collect()
}

/// Draws a grid, in as many tiles as it takes for its cells to stay large enough.
pub fn tiles(grid: &Grid, room: &Room<'_>) -> Result<Vec<Canvas>> {
    let (face, is_track, count) = (room.label(), grid.size.piles == 1, grid.size.max + 1);
    let margins = margins(grid.size.max, is_track, grid.axes.is_some(), face);
    let (width, height) = (room.width - margins.0 - EDGE, room.height - margins.1 - EDGE);
    let cell = cell_side(grid, if is_track { width } else { width.min(height) }, room)?;
    let fit = |length: f64| stretches(count, (length / cell + 0.001) as u64);
    let bands: Vec<Option<Range<u64>>> =
        if is_track { vec![None] } else { fit(height).into_iter().map(Some).collect() };
    // Only a hop that is given counts, so that the key's track matches the pupil's.
    let is_hop = |cell: &Cell| matches!(cell.mark, Fill::Given(Mark::Hop(_)));
    let headroom =
        if grid.cells.iter().any(is_hop) { trace::headroom(cell) } else { 0.0 };
    // The home corner comes first.
    let places = bands.into_iter().flat_map(|rows| {
        fit(width).into_iter().map(move |columns| (columns, rows.clone()))
    });
    let draw = |(columns, rows)| {
        let mut tile = Tile::new(columns, rows, cell, margins, face);
        grid.cells.iter().for_each(|cell| tile.mark(cell, face));
        if let Some(axes) = &grid.axes {
            tile.name_axes(axes, room);
        }
        let mut whole = Canvas::default();
        whole.place(tile.canvas, (0.0, headroom));
        whole
    };
    let mut tiles: Vec<Canvas> = places.map(draw).collect();
    if is_track {
        let widest = tiles.iter().map(|tile| tile.width).fold(0.0, f64::max);
        tiles.iter_mut().for_each(|tile| tile.width = widest);
    }
    if matches!(grid.cell_size, CellSize::Counter(_)) {
        let last = tiles.pop().map(|last| with_scale_bar(last, room));
        tiles.extend(last);
    }
    Ok(tiles)
}

fn cell_side(grid: &Grid, available: f64, room: &Room<'_>) -> Result<f64> {
    let count = (grid.size.max + 1) as f64;
    let labels = grid.cells.iter().filter_map(|cell| match cell.mark.get() {
        // The pupil's chart has no answers to measure, and the key's cells must match it.
        Some(Mark::Label(label)) if !cell.mark.is_answer() => {
            Some(room.label().width(label))
        }
        _ => None,
    });
    let legible = labels
        .fold(room.label().width(&grid.size.max.max(10).to_string()), f64::max)
        + 0.9;
    let pencil = PENCIL_CELL.max(legible + 1.0);
    let side = match grid.cell_size {
        CellSize::Small => (58.0 / count).min(7.0).max(legible),
        // Paper that is larger than a desk's is meant for a wall.
        CellSize::Reference if room.width < 220.0 && grid.size.piles > 1 => {
            (available / count).min(5.8 * room.scale()).max(legible)
        }
        CellSize::Reference | CellSize::Poster => {
            (available / count).min(30.0).max(legible)
        }
        CellSize::Pencil => pencil,
        CellSize::Roomy if grid.size.piles == 1 => {
            (available / count).clamp(9.5 * room.scale(), 17.0 * room.scale())
        }
        CellSize::Roomy => (available / count)
            .min(pencil.max(room.height * 0.52 / count))
            .min(14.0 * room.scale())
            .max(pencil),
        CellSize::Counter(counter) => {
            let side = counter as f64 + COUNTER_CLEARANCE;
            let fits = (available / side) as u64;
            if grid.size.piles > 1 && fits <= grid.size.max {
                let message = format!(
                    "a board to {} for {counter} mm counters does not fit the page",
                    grid.size.max
                );
                let hint = format!(
                    "set `max: {}`, use smaller counters, or print on larger paper",
                    fits.saturating_sub(1)
                );
                return Err(Problem::error(message)
                    .hint(hint)
                    .about(&["max", "counter-mm"]));
            }
            side
        }
    };
    Ok(side)
}

/// Adds a 50 mm bar underneath, by which to check that the printer has not shrunk the page.
pub fn with_scale_bar(picture: Canvas, room: &Room<'_>) -> Canvas {
    let (face, caption) = (room.label(), (room.say)(&Text::key("scale-bar")));
    let width = picture.width.max(face.width(&caption)).max(52.0);
    let (left, y) = (width / 2.0 - 25.0, picture.height + 6.0);
    let mut whole = Canvas::new(width, y + face.height() + 4.5);
    let centred = ((width - picture.width) / 2.0, 0.0);
    whole.place(picture, centred);
    whole.line(Pen::Outline, &[(left, y), (left + 50.0, y)]);
    for x in [left, left + 50.0] {
        whole.line(Pen::Grid, &[(x, y - 1.3), (x, y + 1.3)]);
    }
    whole.label(caption, (width / 2.0, y + 2.5 + face.height() / 2.0), face);
    whole
}

/// A position as a piece on a board, with an arrow for each marked move.
pub fn with_piece(scene: &Scene, piece: Piece, room: &Room<'_>) -> Canvas {
    let (face, count, is_track) =
        (room.label(), scene.frame.max + 1, scene.frame.piles == 1);
    let margins = margins(scene.frame.max, is_track, false, face);
    let legible = (face.width(&scene.frame.max.to_string()) + 1.4).max(4.8);
    let snug = (room.compact() - margins.0 - EDGE) / count as f64;
    let cell = if scene.pencil { PENCIL_CELL } else { snug.min(7.0 * room.scale()) }
        .max(legible);
    let mut tile =
        Tile::new(0..count, (!is_track).then_some(0..count), cell, margins, face);
    let Some(from) = tile.centre(&scene.position) else { return tile.canvas };
    let homes: Vec<Point> = scene
        .landmarks
        .iter()
        .filter_map(|landmark| tile.centre(&landmark.at))
        .collect();
    for landmark in &scene.landmarks {
        if tile.centre(&landmark.at) != Some(from) {
            tile.mark(landmark, face);
        }
    }
    piece::draw(&mut tile.canvas, piece, from, cell);
    for square in scene.moves.get().into_iter().flatten() {
        let Some(to) = tile.centre(square) else { continue };
        let bounce = (piece == Piece::Bouncing)
            .then(|| tile.centre(&bounce(&scene.position, square)?))
            .flatten();
        let towards = bounce.unwrap_or(to);
        // An arrow starts at the edge of the piece's square.
        let part =
            0.5 * cell / (towards.0 - from.0).abs().max((towards.1 - from.1).abs());
        let start =
            (from.0 + (towards.0 - from.0) * part, from.1 + (towards.1 - from.1) * part);
        match scene.dots {
            true if homes.contains(&to) => {
                tile.canvas.circle(Pen::Outline, to, cell * 0.38)
            }
            true => tile.canvas.circle(Pen::Black, to, cell * 0.2),
            false => {
                bounce
                    .iter()
                    .for_each(|&edge| tile.canvas.line(Pen::Outline, &[start, edge]));
                tile.canvas.arrow(Pen::Outline, bounce.unwrap_or(start), to);
            }
        }
    }
    tile.canvas
}

/// The square of the edge at which a diagonal turns, if that is the way from one square to the other.
fn bounce(from: &Position, to: &Position) -> Option<Position> {
    let least = from[0].min(from[1]);
    let edge = Position::from([from[0] - least, from[1] - least]);
    (least > 0
        && edge != *to
        && edge.total() == to.total()
        && from[0] != to[0]
        && from[1] != to[1])
        .then_some(edge)
}

/// Coins on a strip, with an arrow over it for a marked move.
pub fn with_coins(scene: &Scene, room: &Room<'_>) -> Canvas {
    let (face, count) = (room.label(), scene.frame.max + 1);
    let legible = face.width(&scene.frame.max.to_string()) + 1.2;
    let snug = ((room.compact() - 2.0 * EDGE) / count as f64).min(7.0 * room.scale());
    let cell = if scene.pencil {
        PENCIL_CELL.min(room.width / count as f64 - 0.1)
    } else {
        snug
    }
    .max(legible)
    .max(5.0 * room.zoom);
    let mut tile = Tile::new(
        0..count,
        None,
        cell,
        margins(scene.frame.max, true, false, face),
        face,
    );
    let centre = |square: u64| (EDGE + cell * (square as f64 + 0.5), EDGE + cell / 2.0);
    for &square in scene.position.iter() {
        tile.canvas.circle(Pen::Tinted, centre(square), cell * 0.38);
        tile.canvas.circle(Pen::Black, centre(square), cell * 0.25);
    }
    let (mut strip, above) = (Canvas::default(), 3.6);
    strip.place(tile.canvas, (0.0, above));
    let only_in = |one: &Position, other: &Position| {
        one.iter().copied().find(|square| !other.contains(square))
    };
    if let Some((from, to)) = marked_move(scene)
        .and_then(|to| only_in(&scene.position, to).zip(only_in(to, &scene.position)))
    {
        let (from, to) = (centre(from).0, centre(to).0);
        strip.line(Pen::Outline, &[(from, above + cell * 0.2), (from, 0.5), (to, 0.5)]);
        strip.arrow(Pen::Outline, (to, 0.5), (to, above + cell * 0.65));
    }
    strip
}
