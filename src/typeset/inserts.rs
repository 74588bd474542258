//! What differs between the copies of a document but never moves anything on the page: pictures,
//! names and footers. The page leaves a slot for each, so that it is laid out once for a whole class.

use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use serde_json::{Value as Json, json};
use xxhash_rust::xxh3::Xxh3Default;

use crate::problem::Result;

/// Stands for a value, which it is as good as certain to tell from any other.
pub type Fingerprint = u128;

pub fn fingerprint(value: impl Hash) -> Fingerprint {
    let mut hasher = Xxh3Default::new();
    value.hash(&mut hasher);
    hasher.digest128()
}

/// Something to be set in a slot of its own size.
pub struct Insert {
    pub print: Fingerprint,
    /// Its entry in the data of `inserts.typ`, with a `kind`, a `width` and a `height`.
    pub data: Json,
}

impl Insert {
    pub fn new(data: Json) -> Arc<Self> {
        Arc::new(Self { print: fingerprint(&data), data })
    }
}

/// The figures that have been drawn, each as its tiles, by all that decides how they look.
#[derive(Default)]
pub struct Drawn(Mutex<FxHashMap<Fingerprint, Vec<Arc<Insert>>>>);

impl Drawn {
    pub fn get_or_draw(
        &self,
        print: Fingerprint,
        draw: impl FnOnce() -> Result<Vec<Arc<Insert>>>,
    ) -> Result<Vec<Arc<Insert>>> {
        let figures = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = figures().get(&print).cloned();
        known.map_or_else(
            || draw().map(|tiles| figures().entry(print).or_insert(tiles).clone()),
            Ok,
        )
    }
}

/// The inserts of one copy, in the order of their slots.
#[derive(Default)]
pub struct Slots(pub std::cell::RefCell<Vec<Arc<Insert>>>);

impl Slots {
    /// Takes an insert, and returns what the page needs to leave room for it.
    pub fn add(&self, insert: Arc<Insert>) -> Json {
        let mut inserts = self.0.borrow_mut();
        let slot = json!({"slot": inserts.len(), "width": insert.data["width"], "height": insert.data["height"]});
        inserts.push(insert);
        slot
    }
}
