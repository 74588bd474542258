//! Figures as plain data: what to show, with no sizes. `draw` gives them their shapes.

use super::{Fate, Fill, Mirror, Replies};
use crate::game::{Board, Detail, Look, Position, Size};
use crate::phrase::{Phrase, Text};

#[derive(Clone, Debug, Hash)]
pub struct Figure {
    pub picture: Picture,
    /// Describes what the pupil sees, and never the answer.
    pub alt: Text,
}

#[derive(Clone, Debug, Hash)]
pub enum Picture {
    Scene(Scene),
    /// A position, an arrow, and what the move leaves.
    Change([Scene; 2]),
    /// Two games side by side.
    Sum([Scene; 2]),
    Grid(Grid),
    /// This many players round a table.
    Table(usize),
    Record(Record),
    Emblem(Emblem),
    Tree(Tree),
    Replies(Replies),
    Mirror(Mirror),
    Maze(Maze),
    Matching(Matching),
    Plot(Plot),
    /// The numbers from this one up, and which of them are crossed off.
    Strip(u64, Vec<Fill<()>>),
    /// Plates, or a bar, for real counters of this width in millimetres.
    Mat {
        board: Board,
        size: Size,
        counter: u64,
        detail: Detail,
    },
}

/// The neutral shape that marks a group's sheets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Emblem(pub usize);

impl Emblem {
    pub const SHAPES: [&str; 8] = [
        "circle", "triangle", "square", "star", "diamond", "hexagon", "cross", "pentagon",
    ];

    pub fn shape(self) -> &'static str {
        Self::SHAPES[self.0 % Self::SHAPES.len()]
    }

    /// 1, until the shapes run out and come round again.
    pub fn round(self) -> usize {
        self.0 / Self::SHAPES.len() + 1
    }

    pub fn name(self) -> Text {
        Phrase::new("version-shape")
            .with("shape", self.shape())
            .with("round", self.round())
            .into()
    }
}

/// One position.
#[derive(Clone, Debug, Hash)]
pub struct Scene {
    pub board: Board,
    pub look: Look,
    pub position: Position,
    /// The position in words, for the looks that write it rather than draw it.
    pub name: Text,
    /// The room to leave, so that all the scenes of an exercise match.
    pub frame: Size,
    /// Moves to mark, by what they leave before the piles settle. A board shows them all, and other looks the first.
    pub moves: Fill<Vec<Position>>,
    /// The homes and traps of a board.
    pub landmarks: Vec<Cell>,
    pub detail: Detail,
    /// Whether a pupil plays on it with a pencil.
    pub pencil: bool,
    /// Whether a board marks where the moves end, rather than drawing arrows.
    pub dots: bool,
}

/// The positions of a game in order, with arrows between.
#[derive(Clone, Debug, Hash)]
pub struct Record {
    pub positions: Vec<Scene>,
    pub is_numbered: bool,
    /// The index of the move to circle.
    pub circled: Fill<usize>,
}

/// Positions and the moves between them. The first is the root, and each move leads to a later one.
#[derive(Clone, Debug, Hash)]
pub struct Tree {
    pub nodes: Vec<Node>,
    pub moves: Vec<(usize, usize)>,
}

#[derive(Clone, Debug, Hash)]
pub struct Node {
    pub scene: Scene,
    pub mark: Fill<Mark>,
}

#[derive(Clone, Debug, Hash)]
pub struct Maze {
    pub rows: Vec<Vec<Scene>>,
    /// Rows and columns, from the top left.
    pub route: Fill<Vec<(usize, usize)>>,
    /// The first steps of the route, as an example.
    pub opening: Vec<(usize, usize)>,
    /// If its stones show pictures: how to read the numbers that replace them where there
    /// is no room.
    pub legend: Option<Text>,
}

/// Two sets of pictures to join.
#[derive(Clone, Debug, Hash)]
pub struct Matching {
    pub sides: [Vec<Scene>; 2],
    /// For each picture of the first side, its partner on the second.
    pub partners: Vec<Fill<usize>>,
}

/// Axes from 0, with points to plot and lines to rule through them.
#[derive(Clone, Debug, Hash)]
pub struct Plot {
    pub max: u64,
    pub points: Vec<Fill<[u64; 2]>>,
    /// A far point on each line from the origin.
    pub lines: Fill<Vec<[u64; 2]>>,
    pub axes: [Text; 2],
}

/// A board, or a number track for one pile.
#[derive(Clone, Debug, Hash)]
pub struct Grid {
    pub size: Size,
    pub cell_size: CellSize,
    pub cells: Vec<Cell>,
    /// What is counted across, and what up.
    pub axes: Option<[Text; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CellSize {
    /// To be read beside some text.
    Small,
    /// To be read among exercises.
    Reference,
    /// To be read, and as large as the page allows.
    Poster,
    /// To be written in, several to a page.
    Pencil,
    /// To be written in, and as large as is comfortable.
    Roomy,
    /// To hold a real counter of this width in millimetres.
    Counter(u64),
}

#[derive(Clone, Debug, Hash)]
pub struct Cell {
    pub at: Position,
    pub mark: Fill<Mark>,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Mark {
    /// Home, where play ends.
    Star,
    /// Cold.
    Ring,
    /// Hot.
    Cross,
    /// Cold, on a strip in two colours.
    Shade,
    /// A line from this square through its neighbours to another, all of them hot but for
    /// a ring that it starts from.
    Ray {
        end: Position,
        is_from_ring: bool,
    },
    /// A move from this square of a track to another.
    Hop(Position),
    /// Home, in the corner of a square that has a cross.
    SmallStar,
    Label(String),
    Trap,
    /// A square that is no position of the game.
    Void,
    /// A mistake that has been found.
    Flag,
}

impl Figure {
    pub(super) fn settle(&mut self, fate: Fate) {
        match &mut self.picture {
            Picture::Scene(scene) => scene.moves.settle(fate),
            Picture::Grid(grid) => {
                grid.cells.iter_mut().for_each(|cell| cell.mark.settle(fate))
            }
            Picture::Change(scenes) | Picture::Sum(scenes) => {
                scenes.iter_mut().for_each(|scene| scene.moves.settle(fate))
            }
            Picture::Record(record) => record.circled.settle(fate),
            Picture::Tree(tree) => {
                tree.nodes.iter_mut().for_each(|node| node.mark.settle(fate))
            }
            Picture::Replies(tree) => {
                for branch in &mut tree.branches {
                    branch.scene.moves.settle(fate);
                    if let Some(written) = &mut branch.written {
                        written.settle(fate);
                    }
                }
            }
            Picture::Mirror(mirror) => mirror.reply.settle(fate),
            Picture::Maze(maze) => maze.route.settle(fate),
            Picture::Matching(matching) => {
                matching.partners.iter_mut().for_each(|partner| partner.settle(fate))
            }
            Picture::Plot(plot) => {
                plot.points.iter_mut().for_each(|point| point.settle(fate));
                plot.lines.settle(fate);
            }
            Picture::Strip(_, crossings) => {
                crossings.iter_mut().for_each(|crossing| crossing.settle(fate))
            }
            Picture::Mat { .. } | Picture::Table(_) | Picture::Emblem(_) => {}
        }
    }
}
