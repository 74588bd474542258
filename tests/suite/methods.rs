//! The methods that are drawn, read from the printed pages: rays, strips, trees, mirrors,
//! and mazes of pictures.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::folder::{Folder, list, position, positions, sheets};
use crate::naive::{Naive, Position, below};
use crate::picture::{Form, Picture, Point};

/// One exercise in format 2, with its pictures on the pupil's sheet and in the key.
struct Printed {
    exercise: Value,
    sheet: Vec<Picture>,
    key: Vec<Picture>,
}

fn printed(game: &str, age: u64, activity: &str) -> Printed {
    let folder = Folder::with(format!(
        "format: 2\nages: {age}\ngame: {game}\nactivities: [{activity}]"
    ));
    folder.ok("build lesson.yaml --format svg");
    let pictures = |document: &str| {
        let page = folder.read(&format!("output/lesson/{document}-1.svg"));
        Picture::all_on(&String::from_utf8(page).unwrap())
    };
    let exercise = folder.sheets("lesson")[0]["exercises"][0].clone();
    Printed {
        exercise,
        sheet: pictures("worksheet"),
        key: pictures("answer-key"),
    }
}

fn naive(game: &str) -> Naive {
    Naive::new(&json!({"name": game}))
}

fn crossed_counters(picture: &Picture) -> u64 {
    picture
        .with_form(Form::Circle)
        .filter(|one| picture.crosses_out(one))
        .count() as u64
}

fn total(position: &Value) -> u64 {
    self::position(position).iter().sum()
}

/// The squares of a chart to 7 that have rings, and those that a line runs through.
fn rings_and_marks(chart: &Picture) -> [BTreeSet<Position>; 2] {
    let edge = chart.with_form(Form::Polygon).find(|edge| !edge.is_filled).unwrap();
    let (corner, cell) = (edge.points[3], (edge.points[1].x - edge.points[0].x) / 8.0);
    let middle = |square: &Position| Point {
        x: corner.x + cell * (square[0] as f32 + 0.5),
        y: corner.y - cell * (square[1] as f32 + 0.5),
    };
    let distance = |one: Point, other: Point| (one.x - other.x).hypot(one.y - other.y);

    let has_ring = |square: &Position| {
        chart
            .with_form(Form::Circle)
            .any(|ring| ring.surrounds(middle(square)))
    };
    let has_line = |square: &Position| {
        let at = middle(square);
        chart.with_form(Form::Stroke).any(|line| {
            let (from, to) = (line.points[0], line.points[1]);
            distance(from, at) + distance(at, to) < distance(from, to) + 0.01
        })
    };
    let squares = || below(&[7, 7]).into_iter();
    [squares().filter(has_ring).collect(), squares().filter(has_line).collect()]
}

#[test]
fn rays_run_through_just_the_squares_that_can_move_to_a_ring() {
    for game in ["wythoff", "nim", "maharaja", "a-wythoff", "reflecting-queen"] {
        let Printed { sheet, key, .. } = printed(game, 9, "chart: {max: 7, piles: 2}");
        let naive = naive(game);
        let (cold, hot): (BTreeSet<Position>, _) =
            below(&[7, 7]).into_iter().partition(|at| naive.is_cold(at));
        assert_eq!(rings_and_marks(&key[0]), [cold, hot.clone()], "{game}");

        let home = vec![0, 0];
        let reach_home = hot.into_iter().filter(|at| naive.is_move(at, &home)).collect();
        let given = [BTreeSet::from([home.clone()]), reach_home];
        assert_eq!(rings_and_marks(&sheet[0]), given, "{game}");
    }
}

#[test]
fn a_strip_shades_its_first_cold_square_and_its_key_shades_them_all() {
    let Printed { sheet, key, .. } = printed("take-away", 6, "chart: {max: 9}");
    let shaded = |strip: &Picture| -> Vec<u64> {
        let is_shaded = |x: f32| {
            let mut squares = strip.with_form(Form::Polygon);
            squares.any(|one| {
                one.is_filled && one.points.len() == 4 && (one.centre().x - x).abs() < 1.0
            })
        };
        let numerals = strip.numerals.iter().filter(|numeral| is_shaded(numeral.at.x));
        numerals.map(|numeral| numeral.value).collect()
    };
    assert_eq!(shaded(&sheet[0]), [0]);
    assert_eq!(shaded(&key[0]), [0, 3, 6, 9]);

    let heads = sheet[0]
        .with_form(Form::Polygon)
        .filter(|head| head.points.len() == 3);
    assert_eq!(heads.count(), 2, "1 and 2 hop to 0");
}

#[test]
fn only_the_key_to_a_tree_has_its_replies() {
    let Printed { exercise, sheet, key } =
        printed("nim", 6, "reply-tree: {positions: [[3, 3]]}");
    crate::puzzles::check(&naive("nim"), &exercise);
    assert_eq!(crossed_counters(&sheet[0]), 0);
    assert_eq!(crossed_counters(&key[0]), 1 + 2 + 3);

    // Numbers cannot be marked, so the replies are written. So few are all drawn.
    let Printed { sheet, key, .. } =
        printed("nim", 12, "reply-tree: {positions: [[2, 2]], show: numbers}");
    assert_eq!(sheet[0].words, ["a", "b", "c", "d"]);
    assert_eq!(key[0].words.len(), 8);
}

#[test]
fn a_mirror_has_the_move_on_the_sheet_and_its_copy_only_in_the_key() {
    let Printed { exercise, sheet, key } = printed("nim", 9, "mirror");
    crate::puzzles::check(&naive("nim"), &exercise);
    for (index, item) in list(&exercise["items"]).iter().enumerate() {
        let taken = total(&item["position"]) - total(&item["to"]);
        assert_eq!(crossed_counters(&sheet[index]), taken);
        assert_eq!(crossed_counters(&key[index]), 2 * taken);
    }
}

#[test]
fn a_game_that_is_not_won_by_copying_has_no_mirror() {
    let run =
        Folder::with("game: wythoff\nactivities: [mirror]").run("check lesson.yaml");
    assert_eq!(run.says("won by copying").says("`reply-tree`").status, 1);
}

#[test]
fn a_young_pupils_maze_has_every_counter_drawn() {
    let lesson = "format: 2\nages: 6\ngame: nim\nknows: [[1, 1], [2, 2], [3, 3]]";
    let folder = Folder::with(format!("{lesson}\nactivities: [maze]"));
    folder.ok("build lesson.yaml --format svg");
    let page = String::from_utf8(folder.read("output/lesson/worksheet-1.svg")).unwrap();

    let grid = &folder.sheets("lesson")[0]["exercises"][0]["items"][0]["grid"];
    let counters: u64 = list(grid).iter().flat_map(list).map(total).sum();
    assert_eq!(
        Picture::all_on(&page)[0].with_form(Form::Circle).count() as u64,
        counters
    );
}

#[test]
fn a_route_in_format_2_turns_back_and_shows_every_cold_position() {
    let naive = naive("wythoff");
    let lesson = "format: 2\nages: 12\nactivities: [chart, maze]";
    for sheet in sheets(lesson, "--versions 8") {
        let exercise = &sheet["exercises"][1];
        crate::puzzles::check(&naive, exercise);
        let item = &exercise["items"][0];
        let grid: Vec<Vec<Position>> =
            list(&item["grid"]).iter().map(positions).collect();
        let route = positions(&item["route"]);
        assert!(!route.is_sorted(), "{route:?}");

        let class =
            |stone: &Position| naive.class(&grid[stone[0] as usize][stone[1] as usize]);
        let cold = grid.iter().flatten().filter(|at| naive.is_cold(at));
        assert_eq!(
            route.iter().map(class).collect::<BTreeSet<_>>(),
            cold.map(|at| naive.class(at)).collect()
        );
    }
}
