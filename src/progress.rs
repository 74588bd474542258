//! How far a build has got, for whoever cares to look.

use std::sync::{Arc, Mutex};

/// The current stage of a build. Its clones share it, across threads too.
#[derive(Clone, Default)]
pub struct Progress(Arc<Mutex<Stage>>);

/// What a build is doing, and how much of that is done.
#[derive(Clone, Copy, Default)]
pub struct Stage {
    pub doing: &'static str,
    pub done: u64,
    /// 0 if the stage cannot be counted.
    pub steps: u64,
}

impl Progress {
    /// Starts a stage that has so many steps.
    pub fn begin(&self, doing: &'static str, steps: usize) {
        if let Ok(mut stage) = self.0.lock() {
            *stage = Stage { doing, done: 0, steps: steps as u64 };
        }
    }

    /// Counts one step as done.
    pub fn step(&self) {
        if let Ok(mut stage) = self.0.lock() {
            stage.done += 1;
        }
    }

    /// The stage as it stands now.
    pub fn stage(&self) -> Stage {
        self.0.lock().map(|stage| *stage).unwrap_or_default()
    }
}
