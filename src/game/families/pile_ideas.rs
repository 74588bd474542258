//! The ideas and the wrong claims that several of Nim's cousins share.

use crate::band::Band;
use crate::game::{Cases, Claim, Idea, Method, Pattern, Position, Size};

/// "Leave two piles the same."
pub const TWO_EQUAL: Claim = Claim {
    words: "two-equal",
    calls_cold: |at| has_equal_piles(at, 2).then_some(true),
};

/// "Leave three piles the same."
pub const THREE_EQUAL: Claim = Claim {
    words: "three-equal",
    calls_cold: |at| has_equal_piles(at, 3).then_some(true),
};

/// "You can only win by leaving all the piles the same."
pub const ONLY_EQUAL: Claim = Claim {
    words: "only-equal",
    calls_cold: |at| (!is_level(at)).then_some(false),
};

/// "Leave three numbers in a row."
pub const IN_A_ROW: Claim = Claim {
    words: "in-a-row",
    calls_cold: |at| {
        matches!(at.sorted()[..], [x, y, z] if x + 1 == y && y + 1 == z).then_some(true)
    },
};

/// "Leave an even number of rows", or of whatever else a position lists.
pub const EVEN_COUNT: Claim = Claim {
    words: "even-count",
    calls_cold: |at| at.len().is_multiple_of(2).then_some(true),
};

/// Whether at least `count` piles that have counters are the same size.
fn has_equal_piles(position: &Position, count: usize) -> bool {
    let sorted = position.sorted();
    sorted
        .windows(count)
        .any(|run| run[0] > 0 && run[0] == run[count - 1])
}

/// Whether all the piles are the same size.
pub fn is_level(position: &Position) -> bool {
    position.windows(2).all(|pair| pair[0] == pair[1])
}

/// A start whose piles all differ, with few enough counters to set out.
pub fn uneven_start(piles: usize, band: Band) -> Position {
    let smallest = if piles > 4 { 2 } else { band.pick([2, 3, 4, 4, 4]) };
    (smallest..).take(piles).collect()
}

/// The size of small games with this many piles.
pub fn small(piles: usize, band: Band) -> Size {
    let max = match piles {
        ..=3 => band.pick([4, 5, 5, 6, 6]),
        4 => band.pick([3, 3, 4, 4, 4]),
        _ => 3,
    };
    Size { max, piles }
}

/// Make all the piles equal. It wins where a move may lower any of them, but not all.
pub fn levelling(piles: usize, band: Band) -> Idea {
    let first_claim = if piles > 2 { TWO_EQUAL } else { Claim::FIRST_WINS };
    Idea {
        words: "level",
        pattern: Some(Pattern::new(move |at| at.len() == piles && is_level(at))),
        claims: [first_claim, Claim::EVEN_TOTAL],
        ..Idea::without_rule(
            uneven_start(piles, band),
            small(piles, band),
            Method::Replies,
        )
    }
}

/// The idea of Antonim and of Welter's game, which are one game: no two numbers may be
/// equal. Two numbers go in couples, and three are Nim once 1 is added to each.
///
/// `first` is the lower number of the first couple.
pub fn all_different(first: u64, band: Band, method: Method) -> Idea {
    if band < Band::From13 {
        let is_couple = move |at: &Position| match at.sorted()[..] {
            [low, high] => low % 2 == first && low + 1 == high,
            _ => false,
        };
        let start = band.pick([[3, 6], [5, 8], [7, 10], [7, 10], [7, 10]]);
        let start = start.into_iter().map(|number| number + 1 - first).collect();
        return Idea {
            words: "couples",
            arguments: vec![("first", first.into())],
            pattern: Some(Pattern::new(is_couple)),
            claims: [Claim::ONE_APART, Claim::FIRST_WINS],
            cases: Cases::default().with_rematch(&[first + 5, first + 6]),
            ..Idea::without_rule(start, Size { max: 8, piles: 2 }, method)
        };
    }

    let is_cold =
        |at: &Position| matches!(at[..], [x, y, z] if (x + 1) ^ (y + 1) == z + 1);
    Idea {
        words: "plus-one",
        pattern: Some(Pattern::new(is_cold)),
        claims: [IN_A_ROW, Claim::ODD_TOTAL],
        kin: Some("nim"),
        ..Idea::without_rule([3, 5, 8].into(), Size { max: 7, piles: 3 }, Method::Replies)
    }
}
