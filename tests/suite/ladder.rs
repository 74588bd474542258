//! Items climb: each rests on what the sheet has established, by a naive count.

use serde_json::{Value, json};

use crate::answers::check_item;
use crate::catalogue::{self, Suited};
use crate::folder::{Folder, list, position, sheets};
use crate::naive::Naive;
use crate::steps::Pupil;

/// Works down a sheet, and fails on a wrong answer, a wrong step or a leap.
pub fn climb(naive: &Naive, sheet: &Value, youngest: u64) {
    let mut pupil = Pupil::new(naive);
    for exercise in list(&sheet["exercises"]) {
        let allowed =
            if youngest <= 10 { 1 } else { 2 } + u64::from(exercise["challenge"] == true);
        assert!(pupil.work(exercise) <= allowed, "{exercise} leaps at age {youngest}");
        for item in list(&exercise["items"]).iter().filter(|item| item["by"] == "search")
        {
            check_item(naive, item);
        }
    }
}

/// The positions of one exercise, with their piles in ascending order.
fn asked(sheet: &Value, exercise: usize) -> Vec<Vec<u64>> {
    let sorted = |item: &Value| {
        let mut piles = position(&item["position"]);
        piles.sort_unstable();
        piles
    };
    list(&sheet["exercises"][exercise]["items"])
        .iter()
        .map(sorted)
        .collect()
}

fn field(sheet: &Value, exercise: usize, name: &str) -> Value {
    let items = list(&sheet["exercises"][exercise]["items"]);
    items.iter().map(|item| item[name].clone()).collect()
}

#[test]
fn every_kind_climbs_in_every_game_and_band_or_says_what_would() {
    const CLIMBING: [&str; 8] = [
        "winning-move",
        "maze",
        "riddle",
        "blunder",
        "robot",
        "every-reply",
        "partner",
        "rematch",
    ];
    let (mut built, mut tried) = (0, 0);
    for Suited { game, band, kinds } in catalogue::suited() {
        let folder = Folder::new();
        let kinds: Vec<&str> = CLIMBING
            .into_iter()
            .filter(|kind| kinds.iter().any(|own| own == kind))
            .collect();
        for kind in &kinds {
            let lesson = json!({
                "format": 2,
                "ages": band,
                "game": game,
                "activities": [{"hot-or-cold": {"count": 3}}, kind],
            });
            folder.write(&format!("lessons/{kind}.yaml"), lesson.to_string());
        }
        let run = folder.run("build lessons --format json --seed 12");

        let naive = Naive::new(&json!({"name": game}));
        let youngest = band.split('-').next().unwrap().parse().unwrap();
        for kind in kinds {
            tried += 1;
            if folder.path(&format!("output/{kind}")).exists() {
                climb(&naive, &folder.sheets(kind)[0], youngest);
                built += 1;
            } else {
                run.says(&format!("{kind}.yaml:")).says("hint: ");
            }
        }
    }
    assert!(4 * built >= 3 * tried, "only {built} of {tried} could climb");
}

#[test]
fn wythoff_at_nine_finds_one_and_two_and_then_three_and_five() {
    let lesson = "format: 2\nages: 9\nactivities:\n  - hot-or-cold\n  - hot-or-cold: {count: 3, challenge: yes}";
    let mut orders = std::collections::BTreeSet::new();
    for sheet in sheets(lesson, "--versions 12") {
        let answers = field(&sheet, 0, "cold");
        let mut cold = asked(&sheet, 0);
        let mut is_cold = list(&answers).iter();
        cold.retain(|_| is_cold.next().unwrap() == true);
        assert_eq!(cold, [[1, 2], [3, 5]]);

        // The first rung is a win in one move.
        assert_eq!(sheet["exercises"][0]["items"][0]["winning_moves"][0], json!([0, 0]));
        assert!(asked(&sheet, 1).contains(&vec![4, 7]));
        orders.insert(answers.to_string());
    }
    assert!(orders.len() >= 4, "{orders:?}");
}

#[test]
fn a_step_counts_the_pairs_below_that_are_not_established() {
    // Wythoff's pairs are (1, 2), (3, 5), (4, 7), (6, 10): OEIS A000201 and A001950.
    let lesson = "ages: 12\nactivities:
  - play: {positions: [[3, 5], [4, 5]]}
  - hot-or-cold: {positions: [[4, 4], [7, 4], [5, 3], [9, 4], [6, 10]]}";
    let sheet = &sheets(lesson, "")[0];
    assert_eq!(field(sheet, 1, "step"), json!([0, 3, 0, 0, 1]));
    assert_eq!(field(sheet, 1, "by"), json!(vec!["search"; 5]));
}

#[test]
fn puzzles_stay_on_a_chart_until_there_is_a_rule() {
    let lesson = "format: 2\nages: 12\nactivities: [{chart: {max: 7}}, winning-move, pairs, winning-move]";
    let sheets = sheets(lesson, "--versions 6");
    for sheet in &sheets {
        assert!(asked(sheet, 1).concat().iter().all(|&pile| pile <= 7));
        assert_eq!(field(sheet, 1, "by"), json!(vec!["chart"; 3]));
    }
    assert!(
        sheets
            .iter()
            .any(|sheet| list(&field(sheet, 3, "by")).contains(&json!("rule")))
    );
}

#[test]
fn a_request_that_cannot_climb_says_what_would() {
    let maze = "format: 2\nages: 9\nactivities: [maze]";
    let run = Folder::with(maze).run("check lesson.yaml");
    assert_eq!(run.status, 1);
    run.says("lesson.yaml:3")
        .says("put `hot-or-cold` or `chart` before it")
        .says("knows:");

    let sheet = &sheets(format!("knows: [[2, 1], [3, 5]]\n{maze}"), "")[0];
    assert_eq!(field(sheet, 0, "step"), json!([0]));
}

#[test]
fn what_pupils_know_must_be_cold() {
    for (knows, says) in [
        ("knows: [[2, 2]]", "[2, 2] is hot in `wythoff`"),
        ("knows: [[1, 2, 3]]", "is not a position of `wythoff`"),
        ("knows-rule: yes", "has no rule that is taught at ages 9"),
    ] {
        let lesson = format!("ages: 9\n{knows}\nactivities: [hot-or-cold]");
        Folder::with(lesson)
            .run("check lesson.yaml")
            .says(says)
            .says("lesson.yaml:2");
    }
}

#[test]
fn a_pack_carries_what_its_pupils_know() {
    let folder = Folder::with("format: 2\nages: 9\nactivities: [hot-or-cold]");
    folder.write("next.yaml", "format: 2\nages: 9\nactivities: [maze]");
    folder.write("term.yaml", "format: 2\nlessons: [lesson.yaml, next.yaml]");
    folder.ok("build term.yaml --format json");
    let naive = Naive::new(&json!({"name": "wythoff"}));
    let mut pupil = Pupil::new(&naive);
    let steps: Vec<u64> = folder
        .sheets("term")
        .iter()
        .map(|sheet| pupil.work(&sheet["exercises"][0]))
        .collect();
    assert_eq!(steps, [1, 0]);
}

#[test]
fn format_1_says_which_activities_it_does_not_freeze() {
    let lesson = "ages: 9\nactivities: [hot-or-cold, rematch]";
    let run = Folder::with(lesson).ok("check lesson.yaml");
    run.says("`rematch` belongs to format 2").says("lesson.yaml:2");
    Folder::with(format!("format: 2\n{lesson}"))
        .ok("check lesson.yaml")
        .is_calm();
}

#[test]
fn each_version_lists_the_cold_positions_that_its_own_sheet_has_shown() {
    let known: Vec<[u64; 2]> = (0..=8).map(|pile| [pile; 2]).collect();
    let activities = json!([{"hot-or-cold": {"count": 4, "max": 8}}, "say-it"]);
    let lesson = json!({"format": 2, "ages": 9, "game": "nim", "knows": known, "activities": activities});
    let mut firsts = std::collections::BTreeSet::new();
    for sheet in sheets(lesson.to_string(), "--versions 6") {
        let first = asked(&sheet, 1).remove(0);
        assert!(asked(&sheet, 0).contains(&first), "{sheet}");
        firsts.insert(first);
    }
    assert!(firsts.len() > 1);
}

#[test]
fn a_trap_may_lie_just_off_the_chart() {
    let lesson = "format: 2\nages: 9\nactivities: [{chart: {max: 6}}, trap]";
    assert_eq!(asked(&sheets(lesson, "")[0], 1), [[4, 7]]);
}
