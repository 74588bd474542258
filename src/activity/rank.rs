//! Choosing by rank: hash each candidate with the seed, and keep the lowest.
//!
//! There is no stream of random numbers to fall out of step, so adding a version or editing one
//! exercise leaves the others alone. The hash is XXH3, whose output is fixed for all time.

use xxhash_rust::xxh3::xxh3_64_with_seed;

/// Ranks candidates for one exercise of one version.
#[derive(Clone, Copy, Debug)]
pub struct Ranker(u64);

impl Ranker {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A ranker of its own for something within this one's, such as a version or a purpose.
    pub fn within(self, name: &str) -> Self {
        Self(xxh3_64_with_seed(name.as_bytes(), self.0))
    }

    pub fn rank(self, numbers: &[u64]) -> u64 {
        numbers.iter().fold(xxh3_64_with_seed(&[], self.0), |hash, number| {
            xxh3_64_with_seed(&number.to_le_bytes(), hash)
        })
    }

    /// One of `0..count`, which must not be empty.
    pub fn below(self, count: usize) -> usize {
        (self.rank(&[]) % count as u64) as usize
    }

    pub fn shuffled<T>(self, things: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut ranked: Vec<(u64, T)> = (0..)
            .zip(things)
            .map(|(index, thing)| (self.rank(&[index]), thing))
            .collect();
        ranked.sort_by_key(|(rank, _)| *rank);
        ranked.into_iter().map(|(_, thing)| thing).collect()
    }
}
