//! Lays out a maze: which of its stones are cold, and the one route across them.

use super::rank::Ranker;

/// A row and a column, from the top left.
pub type Stone = (usize, usize);

/// Which stones are cold. They form a tree, so there is one route and the rest are dead
/// ends.
pub struct Stones {
    pub rows: usize,
    pub columns: usize,
    /// From the top left to the bottom right.
    pub route: Vec<Stone>,
    pub cold: Vec<Stone>,
}

impl Stones {
    /// A maze in which about half the stones are cold.
    pub fn new(rows: usize, columns: usize, ranker: Ranker) -> Self {
        let mut stones = Self { rows, columns, route: Vec::new(), cold: Vec::new() };
        stones.route = stones.choose_route(ranker);
        stones.cold = stones.route.clone();
        stones.add_dead_ends((rows * columns).div_ceil(2), ranker);
        stones
    }

    /// A maze whose route goes back up or left somewhere, if it has room to.
    pub fn winding(rows: usize, columns: usize, ranker: Ranker) -> Self {
        const ATTEMPTS: usize = 300;

        let mut stones = Self::new(rows, columns, ranker);
        let shortest = rows + columns - 1;
        let longest = (shortest + 2).max(rows * columns * 2 / 5);
        let winding = (0..ATTEMPTS)
            .filter_map(|attempt| {
                stones.wander(ranker.within(&format!("winding {attempt}")))
            })
            .find(|route| (shortest + 1..=longest).contains(&route.len()));
        if let Some(route) = winding {
            let most = (rows * columns).div_ceil(2).max(route.len() + 1);
            stones.cold.clone_from(&route);
            stones.route = route;
            stones.add_dead_ends(most, ranker);
        }
        stones
    }

    /// Every stone, row by row.
    pub fn all(&self) -> impl Iterator<Item = Stone> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
    }

    /// A route with many turns cannot be guessed, but it must leave room for dead ends.
    fn choose_route(&self, ranker: Ranker) -> Vec<Stone> {
        let along_the_top = (0..self.columns).map(|column| (0, column));
        let down_the_side = (1..self.rows).map(|row| (row, self.columns - 1));
        let plainest: Vec<Stone> = along_the_top.chain(down_the_side).collect();
        let longest = plainest.len().max(self.rows * self.columns * 2 / 5);

        let is_turn =
            |three: &&[Stone]| three[0].0 != three[2].0 && three[0].1 != three[2].1;
        (0..16)
            .filter_map(|attempt| self.wander(ranker.within(&format!("route {attempt}"))))
            .filter(|route| route.len() <= longest)
            .take(4)
            .max_by_key(|route| route.windows(3).filter(is_turn).count())
            .unwrap_or(plainest)
    }

    /// A walk to the far corner that never touches itself, unless it gets stuck.
    fn wander(&self, ranker: Ranker) -> Option<Vec<Stone>> {
        let mut here = (0, 0);
        let mut route = vec![here];
        while here != (self.rows - 1, self.columns - 1) {
            let is_free = |next: &Stone| {
                !route.contains(next)
                    && self
                        .around(*next)
                        .all(|other| other == here || !route.contains(&other))
            };
            // Steps towards the corner are likelier.
            let rank = |next: &Stone| {
                let weight = if *next > here { 3 } else { 1 };
                ranker.rank(&[next.0 as u64, next.1 as u64]) / weight
            };
            here = self.around(here).filter(is_free).min_by_key(rank)?;
            route.push(here);
        }
        Some(route)
    }

    /// Makes up to `most` stones cold, but none that would join two others.
    fn add_dead_ends(&mut self, most: usize, ranker: Ranker) {
        let order = ranker.within("dead ends").shuffled(self.all());
        for &stone in &order {
            let touching = self.around(stone).filter(|other| self.cold.contains(other));
            if self.cold.len() < most
                && !self.cold.contains(&stone)
                && touching.count() <= 1
            {
                self.cold.push(stone);
            }
        }
    }

    /// The stones that share a side with one.
    fn around(&self, (row, column): Stone) -> impl Iterator<Item = Stone> + use<> {
        let (rows, columns) = (self.rows, self.columns);
        let sides = [
            (row + 1, column),
            (row, column + 1),
            (row.wrapping_sub(1), column),
            (row, column.wrapping_sub(1)),
        ];
        sides
            .into_iter()
            .filter(move |&(row, column)| row < rows && column < columns)
    }
}
