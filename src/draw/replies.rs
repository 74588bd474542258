//! A tree of replies: one position, and an arrow to a card for each move from it.

use super::canvas::{Canvas, Pen, Point, Type};
use super::room::Room;
use super::scene;
use crate::game::Board;
use crate::sheet::{Branch, Replies, Scene};

const GAP: f64 = 2.5;
const PADDING: f64 = 1.8;

/// The height that the arrows take, when they fan out and when they drop from a line.
const FAN: f64 = 10.0;
const DROP: f64 = 6.0;

/// The room for the line that runs down beside rows of cards.
const TRUNK: f64 = 6.0;

/// A taller tree is drawn smaller, or on its side, if that makes it lower.
const TALLEST: f64 = 58.0;

/// The sizes to try its pictures at. The least can still be marked with a pencil.
const ZOOMS: [f64; 3] = [1.0, 0.9, 0.82];

/// The least width and the height of the room to write a reply in.
const WRITING: Point = (24.0, 10.0);

/// Draws a tree. In large print, each of several rows is a tile of its own.
pub fn tiles(tree: &Replies, room: &Room<'_>) -> Vec<Canvas> {
    let count = tree.branches.len();
    let snug = (room.width + GAP) / count.max(4) as f64 - GAP - 2.0 * PADDING;
    let sized = |zoom: f64| Room { snug, zoom, ..*room };
    if room.large {
        let room = &sized(1.0);
        return fan(tree, room).map_or_else(|| upright(tree, room), |fan| vec![fan]);
    }

    let mut layouts = Vec::new();
    for layout in [fan, on_its_side] {
        layouts.extend(ZOOMS.iter().filter_map(|&zoom| layout(tree, &sized(zoom))));
    }
    let mut stacked = Canvas::default();
    for tile in upright(tree, &sized(ZOOMS[2])) {
        stacked.place(tile, (0.0, stacked.height));
    }
    layouts.push(stacked);

    // Of those that are low enough, the first is best.
    let height = |layout: &Canvas| layout.height.max(TALLEST);
    Vec::from_iter(
        layouts
            .into_iter()
            .min_by(|one, other| height(one).total_cmp(&height(other))),
    )
}

/// How many cards fit side by side in a width.
fn fitting(cards: &[Canvas], width: f64) -> usize {
    ((width + GAP + 0.01) / (cards[0].width + GAP)) as usize
}

/// A position's picture. Rows need no room for a second that they do not have.
fn picture(position: &Scene, room: &Room<'_>) -> Canvas {
    let mut position = position.clone();
    if matches!(position.board, Board::Rows | Board::Pins) {
        position.frame.piles = 1;
    }
    scene::draw(&position, room)
}

/// The position that the tree starts from, in a heavier frame.
fn root(tree: &Replies, room: &Room<'_>) -> Canvas {
    let picture = picture(&tree.root, room);
    let mut root =
        Canvas::new(picture.width + 2.0 * PADDING, picture.height + 2.0 * PADDING);
    root.rounded(Pen::Outline, (0.3, 0.3), root.width - 0.6, root.height - 0.6, 2.2);
    root.place(picture, (PADDING, PADDING));
    root
}

/// The cards at the ends of the branches, all of one size.
fn cards(branches: &[Branch], room: &Room<'_>) -> Vec<Canvas> {
    let face = room.label();
    let pictures: Vec<Canvas> =
        branches.iter().map(|branch| picture(&branch.scene, room)).collect();
    let mut widest = pictures.iter().map(|picture| picture.width).fold(14.0, f64::max);
    let tallest = pictures.iter().map(|picture| picture.height).fold(0.0, f64::max);
    let top = face.height() + 2.4;
    let mut height = top + tallest + PADDING;
    if branches.iter().any(|branch| branch.written.is_some()) {
        widest = widest.max(WRITING.0 * room.scale());
        height += WRITING.1 * room.scale();
    }

    let card = |(branch, picture): (&Branch, Canvas)| {
        let mut card = Canvas::new(widest + 2.0 * PADDING, height);
        card.rounded(Pen::Grid, (0.2, 0.2), card.width - 0.4, height - 0.4, 2.2);
        let corner = (1.8 + face.width(&branch.label) / 2.0, 1.2 + face.height() / 2.0);
        card.label(&branch.label, corner, face);
        card.centre(picture, (card.width / 2.0, top + tallest / 2.0));
        write_reply(&mut card, branch, room);
        card
    };
    branches.iter().zip(pictures).map(card).collect()
}

/// Adds the line at the foot of a card, if it has one, and what is written on it.
fn write_reply(card: &mut Canvas, branch: &Branch, room: &Room<'_>) {
    let Some(written) = &branch.written else { return };
    let (foot, length) = (card.height - 2.4, card.width - 2.0 * PADDING);
    card.line(Pen::Grid, &[(PADDING, foot), (PADDING + length, foot)]);
    let Some(reply) = written.get() else { return };

    let (reply, numeral) = ((room.say)(reply), room.numeral());
    let size = (numeral.size * length / numeral.width(&reply)).clamp(9.0, numeral.size);
    let face = Type { size, bold: written.is_answer() };
    card.label(reply, (card.width / 2.0, foot - 1.4 - face.height() / 2.0), face);
}

/// The root above one row of cards, with a straight arrow to each, if they fit.
fn fan(replies: &Replies, room: &Room<'_>) -> Option<Canvas> {
    let root = root(replies, room);
    let cards = cards(&replies.branches, room);
    if fitting(&cards, room.width) < cards.len() {
        return None;
    }
    let (count, width) = (cards.len() as f64, cards[0].width);
    let pitch = ((room.width - width) / (count - 1.0).max(1.0)).min(width + 8.0);
    let span = pitch * (count - 1.0) + width;
    let mut tree = Canvas::new(span.max(root.width), 0.0);
    let (middle, top) = (tree.width / 2.0, root.height + FAN);

    for (index, card) in cards.into_iter().enumerate() {
        let x = middle + pitch * (index as f64 - (count - 1.0) / 2.0);
        // An arrow starts where it leaves the root, on its way from the root's middle.
        let (across, down) = (x - middle, top - root.height / 2.0);
        let part = (root.width / across.abs()).min(root.height / down) / 2.0;
        let from = (middle + across * part, root.height / 2.0 + down * part);
        tree.arrow(Pen::Outline, from, (x, top - 0.4));
        tree.place(card, (x - width / 2.0, top));
    }
    let left = middle - root.width / 2.0;
    tree.place(root, (left, 0.0));
    Some(tree)
}

/// Even rows of at most `most` cards, each under a line from the left with an arrow down
/// to every card.
fn in_rows(cards: Vec<Canvas>, most: usize) -> Vec<Canvas> {
    let across = cards.len().div_ceil(cards.len().div_ceil(most));
    let mut rows: Vec<Canvas> = Vec::new();
    for (index, card) in cards.into_iter().enumerate() {
        let column = index % across;
        if column == 0 {
            rows.push(Canvas::default());
        }
        let row = &mut rows[index / across];
        let left = TRUNK + column as f64 * (card.width + GAP);
        let x = left + card.width / 2.0;
        row.line(Pen::Outline, &[(TRUNK / 2.0, 0.4), (x, 0.4)]);
        row.arrow(Pen::Outline, (x, 0.4), (x, DROP - 0.3));
        row.place(card, (left, DROP));
    }
    rows
}

/// The root to the left of the rows, if there is room for a card beside it.
fn on_its_side(replies: &Replies, room: &Room<'_>) -> Option<Canvas> {
    let root = root(replies, room);
    let cards = cards(&replies.branches, room);
    let most = fitting(&cards, room.width - root.width - TRUNK);
    if most == 0 {
        return None;
    }
    let rows = in_rows(cards, most);
    let pitch = rows[0].height + GAP;
    let lowest = pitch * (rows.len() - 1) as f64 + 0.4;
    let middle = (DROP + (rows[0].height - DROP) / 2.0).max(root.height / 2.0);
    let trunk = root.width + TRUNK / 2.0;

    let mut tree = Canvas::default();
    tree.line(Pen::Outline, &[(root.width, middle), (trunk, middle)]);
    tree.line(Pen::Outline, &[(trunk, 0.4), (trunk, lowest.max(middle))]);
    for (index, row) in rows.into_iter().enumerate() {
        tree.place(row, (root.width, pitch * index as f64));
    }
    let top = middle - root.height / 2.0;
    tree.place(root, (0.0, top));
    Some(tree)
}

/// The root above the rows, each as a tile with its stretch of the trunk.
fn upright(replies: &Replies, room: &Room<'_>) -> Vec<Canvas> {
    let root = root(replies, room);
    let cards = cards(&replies.branches, room);
    let most = fitting(&cards, room.width - TRUNK).max(1);
    let rows = in_rows(cards, most);

    let width = rows[0].width.max(TRUNK + root.width);
    let mut head = Canvas::new(width, root.height + GAP);
    let (trunk, middle) = (TRUNK / 2.0, root.height / 2.0);
    head.line(Pen::Outline, &[(TRUNK, middle), (trunk, middle), (trunk, head.height)]);
    head.place(root, (TRUNK, 0.0));

    let mut tiles = vec![head];
    let count = rows.len();
    for (index, mut row) in rows.into_iter().enumerate() {
        if index + 1 < count {
            row.height += GAP;
            row.line(Pen::Outline, &[(trunk, 0.4), (trunk, row.height)]);
        }
        row.width = width;
        tiles.push(row);
    }
    tiles
}
