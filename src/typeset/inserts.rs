//! What differs between the copies of a document but never moves anything on the page:
//! pictures, names and footers. Each different one is drawn and set only once.

use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;
use serde::Serialize;
use xxhash_rust::xxh3::{Xxh3Default, xxh3_128};

use super::data::schema::InsertData;
use crate::problem::Result;

/// Stands for a value, which it is as good as certain to tell from any other.
pub type Fingerprint = u128;

/// The fingerprint of a value that can be hashed.
pub fn fingerprint(value: impl Hash) -> Fingerprint {
    let mut hasher = Xxh3Default::new();
    value.hash(&mut hasher);
    hasher.digest128()
}

/// The fingerprint of a template's data, whose lengths are floats and have no `Hash`.
pub fn fingerprint_data(data: &impl Serialize) -> Fingerprint {
    let bytes =
        serde_json::to_vec(data).expect("the templates' data has only named keys");
    xxh3_128(&bytes)
}

/// Something to be set in a slot of its own size.
pub struct Insert {
    pub fingerprint: Fingerprint,
    pub data: InsertData,
}

impl Insert {
    /// An insert for any number of copies to share.
    pub fn new(data: InsertData) -> Arc<Self> {
        Arc::new(Self { fingerprint: fingerprint_data(&data), data })
    }
}

type Tiles = Vec<Arc<Insert>>;

/// The figures that have been drawn, by all that decides how they look.
#[derive(Default)]
pub struct Drawn(Mutex<FxHashMap<Fingerprint, Tiles>>);

impl Drawn {
    /// A figure's tiles, which are drawn only if they have not been.
    pub fn get_or_draw(
        &self,
        figure: Fingerprint,
        draw: impl FnOnce() -> Result<Tiles>,
    ) -> Result<Tiles> {
        if let Some(tiles) = self.figures().get(&figure) {
            return Ok(tiles.clone());
        }
        // The lock is not held meanwhile, so that other threads can draw too.
        let tiles = draw()?;
        Ok(self.figures().entry(figure).or_insert(tiles).clone())
    }

    fn figures(&self) -> MutexGuard<'_, FxHashMap<Fingerprint, Tiles>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
