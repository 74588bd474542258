//! Whether a set of moves on up to three piles can go on for ever.
//!
//! Play must end if some non-negative weights for the piles make every move lower the
//! weighted total. By Ville's theorem of the alternative, there are no such weights
//! exactly when some mix of the moves leaves no pile smaller; and then a mix of at most
//! three will do.

type Vector = [i64; 3];

/// Moves that can be repeated for ever, each with how many times it is played in one
/// round.
pub fn repeating_moves(moves: &[Vec<i64>]) -> Option<Vec<(usize, i64)>> {
    let count = moves.len();
    let ones = (0..count).map(|a| vec![a]);
    let twos = (0..count).flat_map(|a| (a + 1..count).map(move |b| vec![a, b]));
    let threes = twos
        .clone()
        .flat_map(|two| (two[1] + 1..count).map(move |c| vec![two[0], two[1], c]));
    ones.chain(twos)
        .chain(threes)
        .find_map(|chosen| endless_mix(moves, chosen))
}

/// The smallest round of the `chosen` moves that leaves no pile smaller, if there is one.
fn endless_mix(moves: &[Vec<i64>], chosen: Vec<usize>) -> Option<Vec<(usize, i64)>> {
    // For each pile, what one play of each chosen move puts on it.
    let gains = |pile: usize| {
        std::array::from_fn(|slot| {
            chosen.get(slot).map_or(0, |&index| -moves[index][pile])
        })
    };
    let mix = edges((0..moves[0].len()).map(gains).collect())
        .find(|mix| mix[..chosen.len()].iter().any(|&times| times > 0))?;

    let mix: Vec<(usize, i64)> =
        chosen.into_iter().zip(mix).filter(|&(_, times)| times > 0).collect();
    let unit = mix.iter().fold(0, |unit, &(_, times)| common_factor(unit, times));
    Some(mix.into_iter().map(|(index, times)| (index, times / unit)).collect())
}

/// The edges of the cone of non-negative mixes that make none of `limits` negative. Each
/// edge lies where two of its walls meet.
fn edges(mut limits: Vec<Vector>) -> impl Iterator<Item = Vector> {
    limits.extend([[1, 0, 0], [0, 1, 0], [0, 0, 1]]);
    let cross = |a: Vector, b: Vector| {
        [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
    };
    let meetings: Vec<Vector> = limits
        .iter()
        .flat_map(|&a| limits.iter().map(move |&b| cross(a, b)))
        .collect();
    meetings.into_iter().filter(move |mix| {
        limits
            .iter()
            .all(|limit| (0..3).map(|slot| limit[slot] * mix[slot]).sum::<i64>() >= 0)
    })
}

fn common_factor(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { common_factor(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every set of up to three small moves on two piles, against a plain search for
    /// weights.
    #[test]
    fn play_is_endless_exactly_when_no_weights_end_it() {
        let all: Vec<Vec<i64>> =
            (-2..=2).flat_map(|x| (-2..=2).map(move |y| vec![x, y])).collect();
        for [a, b, c] in (0..25 * 25 * 25)
            .map(|index| [index % 25, index / 25 % 25, index / 625])
            .filter(|chosen| chosen.is_sorted())
        {
            let moves = [all[a].clone(), all[b].clone(), all[c].clone()];
            let has_weights = (0..8).any(|x| {
                (0..8).any(|y| moves.iter().all(|takes| takes[0] * x + takes[1] * y > 0))
            });
            let cycle = repeating_moves(&moves);
            assert_eq!(cycle.is_none(), has_weights, "{moves:?}");
            for (cycle, pile) in cycle.iter().flat_map(|cycle| [(cycle, 0), (cycle, 1)]) {
                assert!(
                    cycle
                        .iter()
                        .map(|&(index, times)| moves[index][pile] * times)
                        .sum::<i64>()
                        <= 0,
                    "{moves:?}"
                );
            }
        }
    }

    #[test]
    fn counters_can_be_passed_round_three_piles() {
        let moves = [vec![1, 1, 1], vec![2, -1, 0], vec![0, 1, -1], vec![-4, 0, 2]];
        assert_eq!(repeating_moves(&moves), Some(vec![(1, 2), (2, 2), (3, 1)]));
        assert_eq!(repeating_moves(&moves[..3]), None);
    }
}
