//! A figure becomes SVG, laid out for the room and the type size that it has.

mod bins;
mod board;
mod canvas;
mod chocolate;
mod emblem;
mod figure;
mod graph;
mod graph_layout;
mod grid;
mod mat;
mod matching;
mod maze;
mod numbers;
mod piece;
mod piles;
mod plot;
mod rectangle;
mod ring;
mod room;
mod rows;
mod scene;
mod tile;
mod trace;
mod stone;
mod replies;
mod mirror;
mod marks;
mod token;
mod tree;

pub use figure::{Drawing, figure};
pub use room::Room;
