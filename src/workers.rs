//! Work shared among threads, with results that never depend on how many there are.
//!
//! These are plain scoped threads, since Typst's PDF writer overflows the stack inside
//! rayon's.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, Scope};

/// Typst recurses deeply, and some systems give a thread very little stack.
const STACK: usize = 32 << 20;

/// More threads than this cost memory and save no time.
pub const MOST: usize = 12;

/// Typst's own threads obey the same variable.
fn count() -> usize {
    let asked = std::env::var("RAYON_NUM_THREADS")
        .ok()
        .and_then(|count| count.parse().ok());
    asked
        .or(thread::available_parallelism().ok())
        .map_or(1, NonZero::get)
        .min(MOST)
}

/// Starts some work on a thread of its own, and returns the way to wait for it. If no
/// thread can be had, the work is done by whoever waits.
pub fn spawn<'scope, T: Send + 'scope, F: Fn() -> T + Sync>(
    scope: &'scope Scope<'scope, '_>,
    work: &'scope F,
) -> impl FnOnce() -> T + use<'scope, T, F> {
    let thread = thread::Builder::new().stack_size(STACK).spawn_scoped(scope, work);
    move || match thread {
        Ok(thread) => {
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        }
        Err(_) => work(),
    }
}

/// Does two things at once.
pub fn both<A: Send, B: Send>(
    one: impl Fn() -> A + Sync,
    other: impl Fn() -> B + Sync,
) -> (A, B) {
    thread::scope(|scope| {
        let (one, other) = (spawn(scope, &one), spawn(scope, &other));
        (one(), other())
    })
}

/// The result for each of `0..items`, in order.
pub fn map<T: Send>(items: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let next = AtomicUsize::new(0);
    // Each thread takes the next item that nobody has, until none is left.
    let share = || {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            if index >= items {
                return done;
            }
            done.push((index, work(index)));
        }
    };
    let mut results: Vec<(usize, T)> = thread::scope(|scope| {
        let threads: Vec<_> =
            (0..count().min(items)).map(|_| spawn(scope, &share)).collect();
        threads.into_iter().flat_map(|wait| wait()).collect()
    });
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}
