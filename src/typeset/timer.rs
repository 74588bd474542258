//! A time limit on a user's templates, whose loops may never end.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::problem::Problem;
use crate::templates::Templates;

/// What any run of a template may take.
const SECONDS: u64 = 8;

/// A document gets a second more for each so many bytes of its source.
const BYTES_A_SECOND: usize = 50_000;

/// The most that a long document gets besides.
const MOST_EXTRA_SECONDS: usize = 120;

/// Reports a problem, and ends the process.
pub type GiveUp = fn(&Problem) -> !;

/// Watches each run of a template. It does nothing when all of them are built in.
pub struct Timer {
    give_up: Option<GiveUp>,
    /// The user's own files that could run on, as a message names them.
    suspects: Vec<String>,
}

impl Timer {
    /// A timer that calls `give_up` when the time is up, if there is one to call.
    pub fn new(templates: &Templates, give_up: Option<GiveUp>) -> Self {
        let own_code = templates.own_code();
        let suspects = own_code.iter().map(|path| path.display().to_string()).collect();
        Self { give_up, suspects }
    }

    /// Does some work on a source of so many bytes, and gives up if it takes too long.
    pub fn time<T>(&self, bytes: usize, work: impl FnOnce() -> T) -> T {
        let Some(give_up) = self.give_up else { return work() };
        if self.suspects.is_empty() {
            return work();
        }
        let seconds = SECONDS + (bytes / BYTES_A_SECOND).min(MOST_EXTRA_SECONDS) as u64;

        // Nothing is ever sent. The watcher wakes when the sender is dropped, which
        // happens even if the work panics.
        let (sender, receiver) = mpsc::channel::<()>();
        let watch = move || {
            let outcome = receiver.recv_timeout(Duration::from_secs(seconds));
            if outcome == Err(RecvTimeoutError::Timeout) {
                give_up(&self.ran_on(seconds));
            }
        };
        thread::scope(|scope| {
            let _until_done = sender;
            // With no thread to watch it, the work goes ahead unwatched.
            let _ = thread::Builder::new().spawn_scoped(scope, watch);
            work()
        })
    }

    fn ran_on(&self, seconds: u64) -> Problem {
        let files = self.suspects.join(", ");
        Problem::error(format!(
            "a template ran on for {seconds} seconds, and was stopped"
        ))
        .hint(format!("look for a loop that is too long in {files}"))
    }
}
