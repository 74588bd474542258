//! What each puzzle promises, checked from `answers.json` with the naive solver.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::folder::{list, position, positions};
use crate::naive::{Naive, Position};

pub fn check(naive: &Naive, exercise: &Value) {
    let items = list(&exercise["items"]);
    let asked: Vec<Position> =
        items.iter().map(|item| position(&item["position"])).collect();
    assert!(!items.is_empty());
    let kind = exercise["kind"].as_str().unwrap();
    if !["conjecture", "sums", "reply-tree"].contains(&kind) {
        assert_eq!(
            asked.iter().map(|at| naive.class(at)).collect::<BTreeSet<_>>().len(),
            items.len(),
            "an item repeats in {exercise}"
        );
    }
    match kind {
        "maze" => maze(naive, &items[0]),
        "reply-tree" => reply_tree(naive, items),
        "mirror" => items.iter().for_each(|item| mirror(naive, item)),
        "riddle" => riddle(naive, exercise),
        "robot" => robot(naive, &items[0]),
        "blunder" => {
            for item in items {
                blunder(naive, item);
            }
        }
        "conjecture" => {
            for item in items {
                conjecture(naive, item);
            }
        }
        "sums" => {
            let beside = Naive::new(&exercise["beside"]);
            for item in items {
                sum(naive, &beside, item);
            }
        }
        "match" => assert_eq!(
            items
                .iter()
                .map(|item| item["board"].as_u64())
                .collect::<BTreeSet<_>>()
                .len(),
            items.len()
        ),
        "game-tree" => {
            let shown: BTreeSet<Position> =
                asked.iter().map(|at| naive.class(at)).collect();
            for at in asked.iter().filter(|at| naive.remoteness(at) > 1) {
                assert!(
                    naive.moves(at).iter().all(|to| shown.contains(&naive.class(to))),
                    "a move from {at:?} is missing"
                );
            }
        }
        "partner" => {
            for (item, at) in items.iter().zip(&asked) {
                let is_partner = |other: &u64| {
                    naive.is_cold(&[at[0], *other])
                        && !naive.moves(&[at[0], *other]).is_empty()
                };
                assert_eq!(
                    item["partners"],
                    json!(
                        (0..=exercise["max"].as_u64().unwrap())
                            .filter(is_partner)
                            .collect::<Vec<_>>()
                    )
                );
            }
        }
        "pairs" => {
            let last = &asked[asked.len() - 1];
            let cold = crate::naive::below(last)
                .into_iter()
                .filter(|at| at[0] <= at[1] && at[1] > 0 && naive.is_cold(at));
            assert_eq!(cold.collect::<Vec<_>>(), asked);
        }
        "ratio" => ratio(exercise),
        "zeckendorf" => {
            for (item, at) in items.iter().zip(&asked) {
                let [smaller, larger] =
                    [0, 1].map(|side| item["digits"][side].as_str().unwrap());
                let value = |digits: &str| {
                    digits
                        .chars()
                        .rev()
                        .zip([1, 2, 3, 5, 8, 13, 21])
                        .filter(|(digit, _)| *digit == '1')
                        .map(|(_, place)| place)
                        .sum::<u64>()
                };
                assert_eq!([value(smaller), value(larger)], at[..]);
                assert!(larger == format!("{smaller}0") && !larger.contains("11"));
            }
        }
        other => panic!("nothing checks {other}"),
    }
}

/// Its root is cold, and it has a branch for each different move.
fn reply_tree(naive: &Naive, items: &[Value]) {
    let root = position(&items[0]["position"]);
    assert!(naive.is_cold(&root) && items.len() >= 2);

    let mut branches: Vec<Position> =
        items.iter().map(|item| naive.class(&position(&item["to"]))).collect();
    let written: BTreeSet<Position> =
        items.iter().map(|item| position(&item["to"])).collect();
    assert_eq!(written.len(), items.len());
    branches.sort();
    branches.dedup();
    let moves: BTreeSet<Position> =
        naive.moves(&root).iter().map(|to| naive.class(to)).collect();
    assert_eq!(branches, Vec::from_iter(moves));
}

/// The reply is legal, takes as much as the move did, and leaves a cold position again.
fn mirror(naive: &Naive, item: &Value) {
    let [start, to, reply] = ["position", "to", "reply"].map(|key| position(&item[key]));
    assert!(naive.is_move(&start, &to) && naive.is_move(&to, &reply), "{item}");
    assert!(naive.is_cold(&start) && naive.is_cold(&reply), "{item}");

    let [start, to, reply] = [start, to, reply].map(|at| at.iter().sum::<u64>());
    assert_eq!(start - to, to - reply, "{item}");
}

fn maze(naive: &Naive, item: &Value) {
    fn routes(cold: &[Vec<bool>], route: Vec<Position>) -> Vec<Vec<Position>> {
        let [row, column] = route[route.len() - 1][..] else { unreachable!() };
        if (row as usize + 1, column as usize + 1) == (cold.len(), cold[0].len()) {
            return vec![route];
        }
        let steps = [
            [row + 1, column],
            [row, column + 1],
            [row.wrapping_sub(1), column],
            [row, column.wrapping_sub(1)],
        ];
        let is_open = |to: &[u64; 2]| {
            cold.get(to[0] as usize).and_then(|row| row.get(to[1] as usize))
                == Some(&true)
                && !route.contains(&to.to_vec())
        };
        steps
            .into_iter()
            .filter(is_open)
            .flat_map(|to| routes(cold, [&route[..], &[to.to_vec()]].concat()))
            .collect()
    }
    let grid: Vec<Vec<Position>> = list(&item["grid"]).iter().map(positions).collect();
    let cold: Vec<Vec<bool>> = grid
        .iter()
        .map(|row| row.iter().map(|at| naive.is_cold(at)).collect())
        .collect();
    assert!(cold[0][0]);
    assert_eq!(routes(&cold, vec![vec![0, 0]]), [positions(&item["route"])]);
    let kinds = |is_cold: bool| {
        grid.concat()
            .iter()
            .filter(|at| naive.is_cold(at) == is_cold)
            .map(|at| naive.class(at))
            .collect::<BTreeSet<_>>()
            .len()
    };
    assert_eq!(kinds(true), kinds(false), "how often a stone comes must tell nothing");
}

pub fn riddle(naive: &Naive, exercise: &Value) {
    let letter = |item: &Value| {
        let from = position(&item["position"]);
        let [to] = &naive.winning_moves(&from)[..] else {
            panic!("{from:?} has more than one answer")
        };
        let answer = match exercise["measure"].as_str().unwrap() {
            "taken" if naive.name() == "fibonacci-nim" => from[0] - to[0],
            "distance" if ["welter", "sliding-coins"].contains(&naive.name()) => {
                from.iter().sum::<u64>() - to.iter().sum::<u64>()
            }
            "taken" => from.iter().sum::<u64>() - to.iter().sum::<u64>(),
            "distance" => from
                .iter()
                .zip(to)
                .map(|(before, after)| before - after)
                .max()
                .unwrap(),
            _ => to.iter().sum(),
        };
        assert_eq!(item["answer"], answer);
        list(&exercise["cipher"])
            .iter()
            .find(|entry| entry[0] == answer)
            .unwrap()[1]
            .as_str()
            .unwrap()
    };
    let letters: Vec<&str> = list(&exercise["items"]).iter().map(letter).collect();
    let slot = |slot: &Value| {
        slot.as_u64().map_or_else(
            || slot.as_str().unwrap().to_owned(),
            |puzzle| letters[puzzle as usize].to_owned(),
        )
    };
    assert_eq!(
        list(&exercise["slots"]).iter().map(slot).collect::<String>(),
        exercise["message"].as_str().unwrap().to_uppercase().replace(' ', "")
    );
    assert!(list(&exercise["cipher"]).len() >= 2 * letters.len(), "there must be decoys");
}

/// Asserts that these positions are a whole game, and says which moves threw a win away.
fn blunders(naive: &Naive, game: &[Position]) -> Vec<usize> {
    assert!(game.windows(2).all(|step| naive.is_move(&step[0], &step[1])), "{game:?}");
    assert!(naive.moves(&game[game.len() - 1]).is_empty());
    (0..game.len() - 1)
        .filter(|&turn| !naive.is_cold(&game[turn]) && !naive.is_cold(&game[turn + 1]))
        .collect()
}

fn blunder(naive: &Naive, item: &Value) {
    let (record, turn) =
        (positions(&item["record"]), item["blunder"].as_u64().unwrap() as usize);
    assert_eq!(blunders(naive, &record), [turn]);
    assert_eq!(naive.results(&item["better"]), naive.winning_moves(&record[turn]));
}

fn robot(naive: &Naive, item: &Value) {
    let replies: Vec<Vec<Position>> =
        list(&item["replies"]).iter().map(positions).collect();
    let mistake = item["mistake"].as_u64().unwrap() as usize;
    assert!(replies.iter().all(|reply| naive.is_move(&reply[0], &reply[1])));
    assert_eq!(
        (0..replies.len())
            .filter(|&card| !naive.is_cold(&replies[card][1]))
            .collect::<Vec<_>>(),
        [mistake]
    );
    // The robot is never at a loss while it is winning.
    let start = position(&item["position"]);
    for cold in replies
        .iter()
        .map(|reply| &reply[1])
        .filter(|at| naive.is_cold(at))
        .chain([&start])
    {
        let has_card = |sees: &Position| {
            replies
                .iter()
                .any(|reply| naive.class(&reply[0]) == naive.class(sees))
        };
        assert!(
            naive
                .moves(cold)
                .iter()
                .all(|sees| naive.remoteness(sees) == 1 || has_card(sees)),
            "{item}"
        );
    }
    let line = positions(&item["line"]);
    let [turn] = blunders(naive, &line)[..] else { panic!("{line:?}") };
    assert!(
        line[0] == start
            && line.len().is_multiple_of(2)
            && line[turn..turn + 2] == replies[mistake]
    );
}

fn conjecture(naive: &Naive, item: &Value) {
    let (examples, counterexamples) =
        (positions(&item["examples"]), positions(&item["counterexamples"]));
    assert!(
        examples.iter().all(|at| naive.is_cold(at))
            && counterexamples.iter().all(|at| !naive.is_cold(at))
    );
    let verdict = if counterexamples.is_empty() {
        "always"
    } else if examples.is_empty() {
        "never"
    } else {
        "sometimes"
    };
    assert_eq!(item["verdict"], verdict);
}

/// Searches the two games as one, with no Grundy values.
fn sum(left: &Naive, right: &Naive, item: &Value) {
    type Known = std::collections::BTreeMap<[Position; 2], bool>;
    fn is_cold(games: [&Naive; 2], [x, y]: [&Position; 2], known: &mut Known) -> bool {
        if let Some(&cold) = known.get(&[x.clone(), y.clone()]) {
            return cold;
        }
        let cold = games[0].moves(x).iter().all(|to| !is_cold(games, [to, y], known))
            && games[1].moves(y).iter().all(|to| !is_cold(games, [x, to], known));
        known.insert([x.clone(), y.clone()], cold);
        cold
    }
    let (x, y, known) =
        (&position(&item["position"]), &position(&item["beside"]), &mut Known::new());
    assert_eq!(item["values"], json!([left.grundy(x), right.grundy(y)]));
    assert_eq!(item["xor"] == 0, is_cold([left, right], [x, y], known));
    assert_eq!(
        json!(left.results(&item["left_moves"])),
        json!(
            left.moves(x)
                .iter()
                .filter(|to| is_cold([left, right], [to, y], known))
                .collect::<Vec<_>>()
        )
    );
    assert_eq!(
        item["right_moves"],
        json!(
            right
                .moves(y)
                .iter()
                .filter(|to| is_cold([left, right], [x, to], known))
                .collect::<Vec<_>>()
        )
    );
}

/// Fraenkel (1982): each pair starts with the least unused number, and the n-th gap is
/// an.
pub fn ratio(exercise: &Value) {
    let a = if exercise["game"]["name"] == "wythoff" {
        1
    } else {
        exercise["game"]["a"].as_u64().unwrap_or(2)
    };
    let mut pairs = vec![vec![0, 0]];
    for n in 1..=100 {
        let smaller = (0..)
            .find(|number| pairs.iter().all(|pair| !pair.contains(number)))
            .unwrap();
        pairs.push(vec![smaller, smaller + a * n]);
    }
    for item in list(&exercise["items"]) {
        let pair = &pairs[item["pair"].as_u64().unwrap() as usize];
        assert_eq!(position(&item["position"]), *pair);
        assert!(item["ratio"].as_f64().is_none_or(|ratio| {
            (ratio - pair[1] as f64 / pair[0] as f64).abs() <= 0.000_500_1
        }));
    }
    assert_eq!(list(&exercise["items"]).last().unwrap()["pair"], 100);
    assert!(
        (exercise["ratio"].as_f64().unwrap()
            - (a as f64 + ((a * a + 4) as f64).sqrt()) / 2.0)
            .abs()
            <= 0.0005
    );
}
