//! The ways to rearrange a position that leave its game as it was.

use super::position::Position;

/// With more places than this, only turnings and reflections are tried.
const MOST_PERMUTED: usize = 6;

/// Each is a list of where a position's numbers come from.
pub struct Symmetries(Vec<Vec<usize>>);

impl Symmetries {
    /// Tries the orders of `places`. For each that is a symmetry, `test` says how it moves a position's numbers.
    pub fn find(places: usize, test: impl Fn(&[usize]) -> Option<Vec<usize>>) -> Self {
        let orders: Vec<Vec<usize>> = if places <= MOST_PERMUTED {
            (0..places).fold(vec![Vec::new()], |orders, next| {
                let insertions = |order: &Vec<usize>| -> Vec<Vec<usize>> {
                    (0..=next)
                        .map(|at| [&order[..at], &[next], &order[at..]].concat())
                        .collect()
                };
                orders.iter().flat_map(insertions).collect()
            })
        } else {
            let turned = |start: usize, step: usize| {
                (0..places).map(|place| (start + step * place) % places).collect()
            };
            (0..places)
                .flat_map(|start| [turned(start, 1), turned(start, places - 1)])
                .collect()
        };
        Self(orders.iter().filter_map(|order| test(order)).collect())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The least of a position's images.
    pub fn canonical(&self, position: &Position) -> Position {
        let images = self
            .0
            .iter()
            .map(|order| order.iter().map(|&pile| position.pile(pile)).collect());
        images.min().unwrap_or_else(|| position.clone())
    }
}
