//! Choosing by rank: hash each candidate with the seed, and keep the lowest.
//!
//! There is no stream of random numbers to fall out of step, so adding a version or editing one
//! exercise leaves the others alone. The hash is XXH3, whose output is fixed for all time.

use xxhash_rust::xxh3::xxh3_64_with_seed;

/// Ranks candidates for one exercise of one version.
#[derive(Clone, Copy, Debug)]
pub struct Ranker(u64);

impl Ranker {
    /// The ranker of a whole lesson.
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A ranker of its own for something within this one's, such as a version or a purpose.
    pub fn within(self, name: &str) -> Self {
        Self(xxh3_64_with_seed(name.as_bytes(), self.0))
    }

    /// A hash of some numbers, such as a position. The lowest is taken first.
    pub fn rank(self, numbers: &[u64]) -> u64 {
        numbers.iter().fold(xxh3_64_with_seed(&[], self.0), |hash, number| {
            xxh3_64_with_seed(&number.to_le_bytes(), hash)
        })
    }

    /// One of `0..count`, which must not be empty.
    pub fn below(self, count: usize) -> usize {
        self.index(&[], count)
    }

    /// One of `0..count` for each list of numbers. The remainder is taken before the
    /// cast, so that a 32-bit machine picks the same.
    pub fn index(self, numbers: &[u64], count: usize) -> usize {
        (self.rank(numbers) % count as u64) as usize
    }

    /// Some things in a seeded order.
    pub fn shuffled<T>(self, things: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut ranked: Vec<(u64, T)> = (0..)
            .zip(things)
            .map(|(index, thing)| (self.rank(&[index]), thing))
            .collect();
        ranked.sort_by_key(|(rank, _)| *rank);
        ranked.into_iter().map(|(_, thing)| thing).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_index_is_the_remainder_of_all_64_bits() {
        let ranker = Ranker::new(0);
        let mut truncation_matters = false;
        for number in 0..20 {
            let rank = ranker.rank(&[number]);
            assert_eq!(ranker.index(&[number], 3) as u64, rank % 3);
            truncation_matters |= u64::from(rank as u32) % 3 != rank % 3;
        }
        assert!(truncation_matters);
    }
}
