//! How much a handout holds, as a guide to the memory that printing it takes.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, Hasher};

use super::block::Block;
use super::handout::Handout;

impl Handout {
    /// The number of values that its blocks are made of. Text counts by its length.
    pub fn bulk(&self) -> u64 {
        self.all_blocks().map(bulk).sum()
    }

    /// The bulk of those blocks that have not been seen, which then have been.
    pub fn new_bulk(&self, seen: &mut HashSet<u64>) -> u64 {
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        let is_new = |block: &&Block| seen.insert(hasher.hash_one(block));
        self.all_blocks().filter(is_new).map(bulk).sum()
    }

    fn all_blocks(&self) -> impl Iterator<Item = &Block> {
        self.sections.iter().flat_map(|section| &section.blocks)
    }
}

fn bulk(block: &Block) -> u64 {
    let mut counter = Counter(0);
    block.hash(&mut counter);
    counter.finish()
}

/// Counts what it is given to hash, in pieces of up to eight bytes.
struct Counter(u64);

impl Hasher for Counter {
    fn write(&mut self, bytes: &[u8]) {
        self.0 += bytes.len().div_ceil(8) as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
