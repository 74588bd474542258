//! A figure becomes SVG, laid out for the room and the type size that it has.

mod bins;
mod canvas;
mod chocolate;
mod emblem;
mod graph;
mod graph_layout;
mod grid;
mod marks;
mod matching;
mod maze;
mod mirror;
mod numbers;
mod piece;
mod piles;
mod plot;
mod rectangle;
mod replies;
mod ring;
mod rows;
mod stone;
mod token;
mod trace;
mod tree;

use canvas::{Canvas, Pen, Type};

use crate::game::{Board, Detail, Look, Position, Size};
use crate::phrase::Text;
use crate::problem::{Problem, Result};
use crate::sheet::{CellSize, Figure, Grid, Picture, Scene};

/// The smallest type that is still large print, in points.
const LEAST_LARGE: f64 = 18.0;

/// What a figure has to fit, in millimetres.
#[derive(Clone, Copy)]
pub struct Room<'a> {
    pub width: f64,
    pub height: f64,
    /// The width that it should keep within if it can, so that cards fit side by side.
    pub snug: f64,
    /// The size of the text around it, in points.
    pub type_size: f64,
    /// How much larger shapes are than beside text of that size. It is 1, except within
    /// a figure that holds many small pictures.
    pub zoom: f64,
    /// Large print, in which labels are as large as the text.
    pub large: bool,
    pub colour: bool,
    pub say: &'a dyn Fn(&Text) -> String,
}

impl Room<'_> {
    /// Whether each canvas fits, if need be on a page with little else.
    fn holds(&self, canvases: &[Canvas]) -> bool {
        canvases.iter().all(|canvas| {
            canvas.width <= self.width + 0.5 && canvas.height <= self.height + 30.0
        })
    }

    /// The type for the numerals that are the point of a figure.
    fn numeral(&self) -> Type {
        let size =
            if self.large { self.type_size } else { (self.type_size * 0.93).max(12.0) };
        Type { size, bold: true }
    }

    /// The type for axes and the like.
    fn label(&self) -> Type {
        let size =
            if self.large { self.type_size } else { (self.type_size * 0.78).max(10.0) };
        Type { size, bold: false }
    }

    /// The width for a diagram to keep within if it can, so that three cards fit side by side.
    fn compact(&self) -> f64 {
        self.snug.min(49.0 * self.scale().max(1.0))
    }

    /// How much larger things are than beside 14-point text.
    fn scale(&self) -> f64 {
        (self.type_size / 14.0).max(0.92) * self.zoom
    }
}

/// Finished SVG, and its size in millimetres.
pub struct Drawing {
    pub svg: String,
    pub width: f64,
    pub height: f64,
}

/// Draws a figure. A chart that is too big for the room comes as several tiles.
pub fn figure(figure: &Figure, room: &Room<'_>) -> Result<Vec<Drawing>> {
    // What holds real counters has its true size, so its labels cannot grow without limit.
    let is_true_size = matches!(
        figure.picture,
        Picture::Mat { .. } | Picture::Grid(Grid { cell_size: CellSize::Counter(_), .. })
    );
    let mut room = Room {
        type_size: if is_true_size { room.type_size.min(18.0) } else { room.type_size },
        ..*room
    };
    let mut drawn = canvases(&figure.picture, &room);
    // A maze or a matching cannot be cut in two, so in the largest print its labels give way.
    while room.large
        && room.type_size > LEAST_LARGE
        && !drawn.as_ref().is_ok_and(|drawn| room.holds(drawn))
    {
        room.type_size -= 1.0;
        drawn = canvases(&figure.picture, &room);
    }
    let finish = |canvas: Canvas| Drawing {
        svg: canvas.to_svg(room.colour),
        width: canvas.width,
        height: canvas.height,
    };
    Ok(drawn?.into_iter().map(finish).collect())
}

fn canvases(picture: &Picture, room: &Room<'_>) -> Result<Vec<Canvas>> {
    Ok(match picture {
        Picture::Scene(picture) => vec![scene(picture, room)],
        Picture::Change([before, after]) => vec![change(before, after, room)],
        Picture::Sum(scenes) => vec![sum(scenes, room)],
        Picture::Table(players) => vec![ring::table(*players, room)],
        Picture::Emblem(shape) => vec![emblem::draw(*shape, room)],
        Picture::Record(record) => vec![token::record(record, room)],
        Picture::Tree(picture) => vec![tree::draw(picture, room)?],
        Picture::Replies(picture) => replies::tiles(picture, room),
        Picture::Mirror(picture) => vec![mirror::draw(picture, room)],
        Picture::Maze(picture) => vec![maze::draw(picture, room)],
        Picture::Matching(picture) => vec![matching::draw(picture, room)],
        Picture::Plot(picture) => vec![plot::draw(picture, room)],
        Picture::Strip(first, crossings) => vec![plot::strip(*first, crossings, room)],
        Picture::Grid(picture) => grid::tiles(picture, room)?,
        Picture::Mat { board, size, counter, detail } => {
            vec![mat(*board, *size, *counter as f64, detail, room)?]
        }
    })
}

fn scene(scene: &Scene, room: &Room<'_>) -> Canvas {
    match (scene.look, scene.board) {
        (Look::Board(piece), _) => grid::with_piece(scene, piece, room),
        (Look::Coordinates(_) | Look::Sides, _) => token::written(scene, room),
        (Look::Rectangle, _) => rectangle::draw(scene, None, room),
        (Look::Chocolate, _) => chocolate::draw(scene, room),
        (Look::Diagram, Board::Limit) => piles::with_limit(scene, room),
        (Look::Diagram, Board::Bins) => bins::draw(scene, room),
        (Look::Diagram, Board::Strip) => grid::with_coins(scene, room),
        (Look::Diagram, Board::Steps) => chocolate::stepped(scene, room),
        (Look::Diagram, Board::Numbers) => numbers::draw(scene, room),
        (Look::Diagram, Board::Rows | Board::Pins) => rows::draw(scene, room),
        (Look::Diagram, _) => graph::draw(scene, room),
        (_, board) if board.is_diagram() => token::written(scene, room),
        (_, Board::Ring | Board::ShrinkingRing) => ring::draw(scene, room),
        (Look::Numbers, Board::Bar) => chocolate::as_numbers(scene, room),
        (Look::Numbers, _) => piles::as_numbers(scene, room),
        (Look::Counters, _) => piles::as_counters(scene, room),
    }
}

/// Somewhere to put real counters, at its true size.
fn mat(
    board: Board,
    size: Size,
    counter: f64,
    detail: &Detail,
    room: &Room<'_>,
) -> Result<Canvas> {
    let mat = match board {
        Board::Bar => chocolate::mat(size, counter, *detail == Detail::Poison),
        Board::Bins => bins::mat(size, counter, room),
        Board::Ring | Board::ShrinkingRing => ring::mat(size, counter),
        _ => piles::mat(size, counter, room),
    };
    let mat = grid::with_scale_bar(mat, room);
    if mat.width > room.width || mat.height > room.height {
        return Err(Problem::error(format!(
            "a mat of this size for {counter} mm counters does not fit the page"
        ))
        .hint("lower `max`, `piles` or `counter-mm`, or print on larger paper")
        .about(&["counter-mm", "max", "piles"]));
    }
    Ok(mat)
}

/// Two games with a plus between them.
fn sum(scenes: &[Scene; 2], room: &Room<'_>) -> Canvas {
    let half = Room { snug: room.snug / 2.0 - 5.0, ..*room };
    let [left, right] = scenes.each_ref().map(|picture| scene(picture, &half));
    let height = left.height.max(right.height);
    let mut plus = Canvas::new(4.0 * room.scale(), height);
    plus.label("+", (plus.width / 2.0, height / 2.0), room.numeral());
    Canvas::rows(
        vec![left.centred_in(height), plus, right.centred_in(height)],
        3.0,
        room.width,
    )
}

/// Before and after, side by side if they fit and otherwise one above the other.
fn change(before: &Scene, after: &Scene, room: &Room<'_>) -> Canvas {
    let gap = 11.0 * room.scale().min(1.4);
    let half = Room { snug: (room.snug - gap) / 2.0, ..*room };

    let [before, after] = [before, after].map(|picture| match picture.look {
        Look::Rectangle => rectangle::draw(picture, Some(&before.position), &half),
        Look::Chocolate => chocolate::bitten(picture, &half),
        _ => scene(picture, &half),
    });
    let (width, height) = (before.width, before.height);
    let (mut both, is_level) =
        (Canvas::default(), width + gap + after.width <= room.width);
    both.place(before, (0.0, 0.0));
    if is_level {
        both.arrow(
            Pen::Outline,
            (width + 2.0, height * 0.45),
            (width + gap - 2.0, height * 0.45),
        );
        both.place(after, (width + gap, 0.0));
    } else {
        both.arrow(
            Pen::Outline,
            (width / 2.0, height + 2.0),
            (width / 2.0, height + gap - 2.0),
        );
        both.place(after, (0.0, height + gap));
    }
    both
}

/// What the marked move of a scene leaves, if one is marked.
fn marked_move(scene: &Scene) -> Option<&Position> {
    scene.moves.get()?.first()
}
