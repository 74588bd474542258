//! The solver against published tables and theorems. Each table in `published.json` names
//! its source.

use serde_json::{Value, json};

use crate::folder::{arguments, ask, list, position, positions, spaced};
use crate::naive::below;

fn solve(game: &str, at: &[u64]) -> Value {
    ask(&format!("solve {game} {}", spaced(at)))
}

/// Each square of a chart, and whether it is cold.
fn chart(game: &str, max: u64) -> Vec<(Vec<u64>, bool)> {
    let chart = ask(&format!("chart {game} --max {max}"));
    list(&chart["items"])
        .iter()
        .map(|item| (position(&item["position"]), item["cold"] == true))
        .collect()
}

#[test]
fn every_published_table_matches() {
    let tables: Value = serde_json::from_str(include_str!("published.json")).unwrap();
    for table in list(&tables) {
        let (game, source) = (arguments(&table["game"]), &table["source"]);
        for at in table.get("cold").map(positions).unwrap_or_default() {
            let answer = solve(&game, &at);
            assert_eq!(
                (&answer["cold"], &answer["grundy"]),
                (&json!(true), &json!(0)),
                "{source}: {at:?}"
            );
        }
        for entry in table.get("grundy").map(list).unwrap_or_default() {
            assert_eq!(
                solve(&game, &position(&entry[0]))["grundy"],
                entry[1],
                "{source}: {entry}"
            );
        }
    }
}

#[test]
fn wythoffs_pairs_are_exact_up_to_the_largest_pile() {
    // (F(2n), F(2n + 1)) is cold and (F(2n + 1), F(2n + 2)) is not, however close its
    // ratio is to φ.
    let fibonacci: Vec<u64> =
        std::iter::successors(Some((0_u64, 1_u64)), |&(a, b)| Some((b, a + b)))
            .map(|(a, _)| a)
            .take(88)
            .collect();
    for n in [39, 40, 41, 42, 85, 86] {
        let (smaller, larger) = (fibonacci[n + 1], fibonacci[n]);
        let (smaller, larger) = (smaller.min(larger), smaller.max(larger));
        // F(3) = 2 and F(2) = 1 make the first cold pair.
        assert_eq!(
            coldpress::solve("wythoff", &[smaller, larger]).unwrap().cold,
            n % 2 == 0,
            "F({n})"
        );
        assert_eq!(
            coldpress::solve("euclid", &[smaller, larger]).unwrap().cold,
            n % 2 == 1,
            "F({n})"
        );
    }
    let near_miss =
        coldpress::solve("wythoff", &[fibonacci[86] + 1, fibonacci[87] + 1]).unwrap();
    assert!(near_miss.winning_moves.contains(&vec![fibonacci[86], fibonacci[87]]));
}

#[test]
fn a_wythoffs_pairs_are_exact_for_large_piles() {
    // With a = 2 the smaller pile is ⌊n√2⌋, and 10¹⁷√2 = 141421356237309504.88…
    let (smaller, n) = (141_421_356_237_309_504, 100_000_000_000_000_000);
    assert!(
        coldpress::solve("a-wythoff", &[smaller, smaller + 2 * n])
            .unwrap()
            .cold
    );
    assert!(
        !coldpress::solve("a-wythoff", &[smaller + 1, smaller + 1 + 2 * n])
            .unwrap()
            .cold
    );
    let largest = 10_u64.pow(18);
    assert_eq!(
        positions(&solve("a-wythoff --set a=100", &[largest, largest])["winning_moves"])
            [0],
        [0, 0]
    );
}

#[test]
fn the_largest_piles_need_no_search() {
    let largest = 10_u64.pow(18);
    assert_eq!(
        coldpress::solve("euclid", &[1, largest]).unwrap().winning_moves,
        [[1, 0]]
    );
    let nim = solve("nim", &[largest, largest - 1, 5]);
    assert_eq!(
        (&nim["grundy"], &nim["remoteness"]),
        (&json!(largest ^ (largest - 1) ^ 5), &Value::Null)
    );
}

#[test]
fn misere_wythoff_differs_only_in_the_corner() {
    let (normal, misere) =
        (chart("wythoff", 30), chart("wythoff --set last-move=loses", 30));
    for ((at, is_cold), (_, is_misere_cold)) in normal.iter().zip(misere) {
        let in_corner = at[0].max(at[1]) <= 2;
        assert_eq!(
            is_misere_cold,
            if in_corner {
                [[0, 1], [1, 0], [2, 2]].contains(&[at[0], at[1]])
            } else {
                *is_cold
            },
            "{at:?}"
        );
    }
}

#[test]
fn three_player_nim_follows_lis_theorem() {
    // Li (1978): the last player wins exactly when each binary digit sum is a multiple of
    // 3.
    for at in below(&[3, 3, 3, 2])
        .into_iter()
        .filter(|at| at.is_sorted_by(|a, b| a >= b))
    {
        let is_balanced =
            (0..2).all(|bit| at.iter().map(|pile| pile >> bit & 1).sum::<u64>() % 3 == 0);
        assert_eq!(
            solve("nim --set players=3", &at)["winner"] == 2,
            is_balanced,
            "{at:?}"
        );
    }
}

#[test]
fn a_whole_chomp_bar_is_hot_and_eight_by_ten_has_two_winning_bites() {
    assert!((2..6).all(|side| !coldpress::solve("chomp", &[side; 3]).unwrap().cold));
    assert_eq!(coldpress::solve("chomp", &[10; 8]).unwrap().winning_moves.len(), 2);
}

#[test]
fn bachets_cold_piles_are_one_more_than_a_multiple() {
    for most in [1, 3, 10] {
        assert!(
            chart(&format!("bachet --set most={most}"), 60)
                .iter()
                .all(|(at, is_cold)| *is_cold == (at[0] % (most + 1) == 1))
        );
    }
}

#[test]
fn grossmans_grundy_values_follow_nivaschs_formula() {
    let chart = ask("chart euclid-grossman --max 30 --values grundy");
    assert_eq!(list(&chart["items"]).len(), 30 * 30);
    for item in list(&chart["items"]) {
        let [a, b] = position(&item["position"])[..] else { unreachable!() };
        assert_eq!(item["grundy"], (b * b).abs_diff(a * a) / (a * b), "{item}");
    }
}

#[test]
fn twyst_offs_triples_are_cold_from_three() {
    assert!(
        (1..=7)
            .all(|a| coldpress::solve("twyst-off", &[a, a + 1, a]).unwrap().cold
                == (a >= 3))
    );
}

#[test]
fn circular_nim_follows_dufour_and_heubach() {
    let is_cold = |ring: &[u64]| coldpress::solve("circular-nim", ring).unwrap().cold;
    assert!(
        below(&[4; 3])
            .iter()
            .all(|ring| is_cold(ring) == (ring[0] == ring[1] && ring[1] == ring[2]))
    );
    assert!(
        below(&[3; 4])
            .iter()
            .all(|ring| is_cold(ring) == (ring[0] == ring[2] && ring[1] == ring[3]))
    );
    // With five piles: (a, b, c, d, b), where a is a largest pile and a + b = c + d.
    for ring in below(&[2; 5]) {
        let fits = |start: usize| {
            let [a, b, c, d, e] = std::array::from_fn(|step| ring[(start + step) % 5]);
            b == e && a + b == c + d && ring.iter().all(|&pile| pile <= a)
        };
        assert_eq!(is_cold(&ring), (0..5).any(fits), "{ring:?}");
    }
}

#[test]
fn four_ones_are_hot_once_the_ring_shrinks() {
    assert!(coldpress::solve("circular-nim", &[1; 4]).unwrap().cold);
    assert_eq!(
        coldpress::solve("shrinking-circular-nim", &[1; 4])
            .unwrap()
            .winning_moves,
        [[1, 1, 1]]
    );
}

#[test]
fn wythoffs_game_can_be_written_as_a_custom_game_or_an_unaltered_board() {
    for game in
        ["custom --set slides=[[1,0],[0,1],[1,1]]", "altered-wythoff --set home=none"]
    {
        assert_eq!(chart(game, 25), chart("wythoff", 25));
    }
}

#[test]
fn a_trap_is_no_position_and_the_queen_passes_over_it() {
    let game = "altered-wythoff --set home=[] --set traps=[[1,2],[1,1]]";
    assert_eq!(chart(game, 3).len(), 16 - 2);
    assert!(positions(&solve(game, &[3, 3])["winning_moves"]).contains(&vec![0, 0]));
    // With (1, 2) gone its mirror image stays cold, and (1, 3) has nowhere good to go.
    assert!(solve(game, &[2, 1])["cold"] == true && solve(game, &[1, 3])["cold"] == true);
}
