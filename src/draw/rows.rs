//! Rows of counters or of pins, side by side, each with its length beneath.

use super::canvas::{Canvas, Pen, Point};
use super::{Room, marked_move, piles};
use crate::game::Board;
use crate::game::families::splitting::split_between;
use crate::sheet::Scene;

/// Keeps a numeral nearer its own row than the row below.
const BETWEEN: f64 = 2.0;

/// A skittle, standing on `(x, y)`.
pub fn pin(canvas: &mut Canvas, (x, y): Point, pitch: f64, is_taken: bool) {
    const HALF: [Point; 11] = [
        (0.0, 1.9),
        (0.13, 1.86),
        (0.2, 1.72),
        (0.19, 1.56),
        (0.12, 1.38),
        (0.14, 1.22),
        (0.3, 0.92),
        (0.38, 0.62),
        (0.35, 0.32),
        (0.2, 0.0),
        (0.0, 0.0),
    ];
    let side =
        |sign: f64| HALF.map(|(across, up)| (x + sign * across * pitch, y - up * pitch));
    canvas.polygon(
        Pen::Tinted,
        &side(1.0)
            .into_iter()
            .chain(side(-1.0).into_iter().rev())
            .collect::<Vec<_>>(),
    );
    if is_taken {
        let reach = pitch * 0.42;
        canvas.line(
            Pen::Outline,
            &[(x - reach, y - 0.2 * pitch), (x + reach, y - 1.7 * pitch)],
        );
        canvas.line(
            Pen::Outline,
            &[(x + reach, y - 0.2 * pitch), (x - reach, y - 1.7 * pitch)],
        );
    }
}

pub fn draw(scene: &Scene, room: &Room<'_>) -> Canvas {
    let (numeral, is_pins) = (room.numeral(), scene.board == Board::Pins);
    // Room for two of the longest rows, on one line if they can be had small enough, and else on two.
    let (longest, framed) = (scene.frame.max as f64, scene.frame.piles.min(2) as f64);
    let (least, most) =
        if scene.pencil { (4.4, 5.5) } else { (3.5 * room.scale(), 4.6 * room.scale()) };
    let places = framed * (longest + 1.3) - 1.3;
    let in_one_line = if room.compact() / places >= least {
        room.compact() / places
    } else {
        room.snug / places
    };
    let lines = if in_one_line >= least { 1.0 } else { framed };
    let pitch = if lines == 1.0 { in_one_line } else { room.compact() / longest }
        .clamp(least, most)
        .min(room.width / longest);
    let floor = if is_pins { 1.9 * pitch + 0.4 } else { 1.25 * pitch };
    let height = floor + numeral.height() + 2.0;
    let split = marked_move(scene).and_then(|to| split_between(&scene.position, to));

    let row = |(index, &length): (usize, &u64)| {
        let mut canvas =
            Canvas::new((length as f64 * pitch).max(numeral.width("0")), height);
        let parts = split.filter(|(row, _)| *row == index).map(|(_, parts)| parts);
        // With only one part left, the pins have gone from the far end.
        let knocked = parts.map_or(0..0, |parts| {
            let first = parts.first().copied().unwrap_or(0);
            first..first + length - parts.iter().sum::<u64>()
        });
        for place in 0..length {
            let x =
                canvas.width / 2.0 + (place as f64 + 0.5 - length as f64 / 2.0) * pitch;
            if is_pins {
                pin(&mut canvas, (x, floor), pitch, knocked.contains(&place));
            } else {
                piles::counter(&mut canvas, (x, floor - 0.62 * pitch), pitch, false);
            }
        }
        let mut along = 0.0;
        for part in parts
            .filter(|_| !is_pins)
            .and_then(<[u64]>::split_last)
            .map_or(&[][..], |(_, before)| before)
        {
            along += *part as f64 * pitch;
            canvas.line(Pen::Outline, &[(along, 0.3), (along, floor + 0.6)]);
        }
        canvas.line(Pen::Grid, &[(0.2, floor), (canvas.width - 0.2, floor)]);
        canvas.label(
            length,
            (canvas.width / 2.0, floor + 1.5 + numeral.height() / 2.0),
            numeral,
        );
        canvas
    };
    let width = pitch * if lines == 1.0 { places } else { longest };
    let widest = width.max(room.snug.min(room.width));
    let mut rows = Canvas::flow(
        scene.position.iter().enumerate().map(row).collect(),
        (1.3 * pitch, BETWEEN),
        widest,
    );
    if scene.position.is_empty() {
        rows = Canvas::new(3.0 * pitch, height);
        rows.line(Pen::Dashed, &[(0.2, floor), (rows.width - 0.2, floor)]);
    }
    rows.within(width, lines * (height + BETWEEN) - BETWEEN)
}
