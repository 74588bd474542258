//! What the pictures show, read from the printed pages as a pupil would read them.
//!
//! No size or place is fixed here, so the design is free to improve.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::folder::{Folder, list, position, positions};
use crate::naive::{Naive, Position, below};
use crate::picture::{Form, Numeral, Picture, Point, Shape};

/// An item, and its picture on the pupil's sheet and in the key.
struct Printed {
    item: Value,
    sheet: Picture,
    key: Picture,
}

/// Prints one activity whose pictures are one to an item.
fn printed(game: &str, activity: &str) -> Vec<Printed> {
    let folder =
        Folder::with(format!("ages: 12\ngame: {game}\nactivities: [{activity}]"));
    folder.ok("build lesson.yaml --format svg");
    let pictures = |document: &str| {
        let page = folder.read(&format!("output/lesson/{document}-1.svg"));
        Picture::all_on(&String::from_utf8(page).unwrap()).into_iter()
    };
    let mut sheet = pictures("worksheet");
    let mut key = pictures("answer-key");

    let exercise = &folder.sheets("lesson")[0]["exercises"][0];
    let mut items = list(&exercise["items"]).to_vec();
    if exercise["kind"] == "chart" {
        // Its items are the squares of one picture.
        items.truncate(1);
    }
    assert!(!items.is_empty());

    // Any pictures that are left over are spare boards.
    let with_pictures = |item| Printed {
        item,
        sheet: sheet.next().unwrap(),
        key: key.next().unwrap(),
    };
    items.into_iter().map(with_pictures).collect()
}

/// A game in which across and up differ, so that a chart drawn on its side shows.
fn lopsided_game() -> Value {
    json!({"name": "custom", "steps": [[1, 0], [0, 2], [2, 1]]})
}

/// The one winning move of an item, by the naive solver.
fn winning_move(game: &str, item: &Value) -> Position {
    let naive = Naive::new(&json!({"name": game}));
    let [to] = &naive.winning_moves(&position(&item["position"]))[..] else {
        panic!("{item} must have one winning move");
    };
    to.clone()
}

fn nearest<'n>(
    numerals: impl Iterator<Item = &'n Numeral>,
    distance: impl Fn(Point) -> f32,
) -> &'n Numeral {
    numerals
        .min_by(|one, other| distance(one.at).total_cmp(&distance(other.at)))
        .unwrap()
}

/// For each pile, how many of the counters above its numeral are to be counted.
fn counters(picture: &Picture, is_counted: impl Fn(&Shape) -> bool) -> Position {
    let above = |numeral: &Numeral| {
        let is_above = |counter: &&Shape| {
            let x = counter.centre().x;
            nearest(picture.numerals.iter(), |at| (at.x - x).abs()).at.x == numeral.at.x
        };
        let pile = picture.with_form(Form::Circle).filter(is_above);
        pile.filter(|counter| is_counted(counter)).count() as u64
    };
    picture.numerals.iter().map(above).collect()
}

/// The numerals along the foot of a board, those up its side, and those on its squares.
struct Board<'p> {
    across: Vec<&'p Numeral>,
    up: Vec<&'p Numeral>,
    written: Vec<&'p Numeral>,
}

impl<'p> Board<'p> {
    fn new(picture: &'p Picture) -> Self {
        let mut board = Self {
            across: Vec::new(),
            up: Vec::new(),
            written: Vec::new(),
        };
        let foot = nearest(picture.numerals.iter(), |at| -at.y).at.y;
        for numeral in &picture.numerals {
            if picture
                .with_form(Form::Polygon)
                .any(|edge| edge.surrounds(numeral.at))
            {
                board.written.push(numeral);
            } else if numeral.at.y == foot {
                board.across.push(numeral);
            } else {
                board.up.push(numeral);
            }
        }
        board
    }

    /// The square at a point, by the numerals in line with it.
    fn square(&self, Point { x, y }: Point) -> Position {
        let column = nearest(self.across.iter().copied(), |at| (at.x - x).abs());
        let row = nearest(self.up.iter().copied(), |at| (at.y - y).abs());
        vec![column.value, row.value]
    }
}

/// The squares of a board on which shapes stand.
fn squares<'p>(
    picture: &Picture,
    shapes: impl Iterator<Item = &'p Shape>,
) -> BTreeSet<Position> {
    let board = Board::new(picture);
    shapes.map(|shape| board.square(shape.centre())).collect()
}

/// Shapes in rows from the top, each from the left.
fn in_rows<'p>(shapes: impl Iterator<Item = &'p Shape>) -> Vec<Vec<&'p Shape>> {
    let level = |shape: &Shape| shape.centre().y.round() as i64;
    let mut shapes: Vec<&Shape> = shapes.collect();
    shapes.sort_by_key(|shape| (level(shape), shape.centre().x as i64));
    let rows = shapes.chunk_by(|one, next| level(one) == level(next));
    rows.map(<[_]>::to_vec).collect()
}

#[test]
fn piles_have_their_counters_and_the_key_crosses_out_those_that_are_taken() {
    let activity =
        "winning-move: {show: piles, positions: [[1, 5], [9, 4], [4, 6], [20, 0]]}";
    for Printed { item, sheet, key } in printed("wythoff", activity) {
        let piles = position(&item["position"]);
        let numerals: Position = sheet.numerals.iter().map(|pile| pile.value).collect();
        assert_eq!(numerals, piles);
        assert_eq!(counters(&sheet, |counter| !sheet.crosses_out(counter)), piles);

        assert_eq!(counters(&key, |_| true), piles);
        assert_eq!(
            counters(&key, |counter| !key.crosses_out(counter)),
            winning_move("wythoff", &item)
        );
    }
}

#[test]
fn a_bar_has_its_rows_and_the_key_crosses_out_the_bite() {
    let uneaten = |bar: &Picture| -> Position {
        // The poison has a picture in place of a square of chocolate.
        let chocolate = bar.with_form(Form::Rounded).filter(|one| !bar.crosses_out(one));
        let mut rows: Position =
            in_rows(chocolate).iter().rev().map(|row| row.len() as u64).collect();
        rows[0] += 1;
        rows
    };
    let activity = "winning-move: {positions: [[3, 3, 3], [5, 2], [4, 4]]}";
    for Printed { item, sheet, key } in printed("chomp", activity) {
        assert_eq!(uneaten(&sheet), position(&item["position"]));
        assert_eq!(uneaten(&key), winning_move("chomp", &item));
    }
}

#[test]
fn the_queen_stands_on_her_square_and_the_key_has_an_arrow_for_her_move() {
    let arrows = |picture: &Picture| -> Vec<Position> {
        let board = Board::new(picture);
        let heads =
            picture.with_form(Form::Polygon).filter(|head| head.points.len() == 3);
        let mut tips: Vec<Position> =
            heads.map(|head| board.square(head.points[0])).collect();
        tips.sort();
        tips
    };
    let activity = "winning-move: {show: board, positions: [[4, 6], [6, 2], [1, 7]]}";
    for Printed { item, sheet, key } in printed("wythoff", activity) {
        let queen = position(&item["position"]);
        let inked = sheet.shapes.iter().filter(|shape| shape.is_filled);
        let home = vec![0, 0];
        assert_eq!(squares(&sheet, inked), BTreeSet::from([home, queen.clone()]));

        assert!(arrows(&sheet).is_empty());
        assert_eq!(arrows(&key), [winning_move("wythoff", &item)]);
    }
}

#[test]
fn the_key_to_a_chart_rings_the_cold_squares_and_crosses_the_hot() {
    let game = lopsided_game();
    let Printed { sheet, key, .. } =
        printed(&game.to_string(), "chart: {max: 7, given: none}").remove(0);
    let naive = Naive::new(&game);
    let (mut cold, hot): (BTreeSet<Position>, _) =
        below(&[7, 7]).into_iter().partition(|at| naive.is_cold(at));
    // Where play has ended there is a star, which needs no ring.
    let stars = squares(&key, key.shapes.iter().filter(|shape| shape.is_filled));
    assert!(stars.iter().all(|home| naive.moves(home).is_empty()));
    cold.retain(|square| !stars.contains(square));

    assert_eq!(squares(&key, key.with_form(Form::Circle)), cold);
    assert_eq!(squares(&key, key.slashes()), hot);
    assert_eq!(sheet.with_form(Form::Circle).count(), 0);
    assert_eq!(sheet.slashes().count(), 0);
}

#[test]
fn the_key_to_a_chart_of_values_has_each_on_its_square() {
    let game = lopsided_game();
    let activity = "chart: {values: grundy, max: 6, given: none}";
    let Printed { sheet, key, .. } = printed(&game.to_string(), activity).remove(0);
    let board = Board::new(&key);
    let naive = Naive::new(&game);

    let mut filled = BTreeSet::new();
    for numeral in &board.written {
        let square = board.square(numeral.at);
        assert_eq!(numeral.value, naive.grundy(&square), "{square:?}");
        filled.insert(square);
    }
    assert_eq!(filled.len(), 7 * 7);
    assert!(Board::new(&sheet).written.is_empty());
}

#[test]
fn a_maze_has_its_stones_and_only_the_key_marks_the_route() {
    let Printed { item, sheet, key } = printed("wythoff", "maze").remove(0);
    let grid: Vec<Vec<Position>> = list(&item["grid"]).iter().map(positions).collect();

    // The row and column of each stone that has a heavier line than some other.
    let marked = |maze: &Picture| {
        let stones = in_rows(maze.with_form(Form::Rounded));
        assert_eq!(stones.concat().len(), grid.concat().len());
        let mut marked = BTreeSet::new();
        for (row, own) in stones.iter().enumerate() {
            for (column, stone) in own.iter().enumerate() {
                assert_eq!(maze.numbers_in(stone), grid[row][column]);
                if stones.concat().iter().any(|other| other.weight < stone.weight) {
                    marked.insert(vec![row as u64, column as u64]);
                }
            }
        }
        marked
    };
    assert_eq!(marked(&key), BTreeSet::from_iter(positions(&item["route"])));
    assert_eq!(marked(&sheet), BTreeSet::new());
}

#[test]
fn a_recorded_game_has_its_positions_and_only_the_key_circles_the_blunder() {
    for Printed { item, sheet, key } in printed("wythoff", "blunder: {count: 2}") {
        let numbers = |picture: &Picture, form: Form| -> Vec<Vec<u64>> {
            picture
                .with_form(form)
                .map(|shape| picture.numbers_in(shape))
                .collect()
        };
        assert_eq!(numbers(&sheet, Form::Rounded), positions(&item["record"]));

        // The page numbers the moves from 1.
        let blunder = item["blunder"].as_u64().unwrap() + 1;
        assert_eq!(numbers(&key, Form::Circle), [[blunder]]);
        assert!(numbers(&sheet, Form::Circle).is_empty());
    }
}
