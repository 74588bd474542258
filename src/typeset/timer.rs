//! A time limit on a user's templates, whose loops may never end.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::problem::Problem;
use crate::templates::Templates;

/// What one run may take, with a second more for each so many bytes of the document.
const SECONDS: u64 = 8;
const BYTES_A_SECOND: usize = 50_000;

/// Reports a problem, and ends the process.
pub type GiveUp = fn(&Problem) -> !;

/// It does nothing when all the templates are built in.
pub struct Timer(Option<(GiveUp, String)>);

impl Timer {
    pub fn new(templates: &Templates, give_up: Option<GiveUp>) -> Self {
        let files: Vec<String> = templates
            .own_code()
            .iter()
            .map(|path| path.display().to_string())
            .collect();
        Self(
            give_up
                .filter(|_| !files.is_empty())
                .map(|give_up| (give_up, files.join(", "))),
        )
    }

    pub fn time<T>(&self, bytes: usize, work: impl FnOnce() -> T) -> T {
        let Some((give_up, files)) = &self.0 else { return work() };
        let (seconds, (working, stopped)) =
            (SECONDS + (bytes / BYTES_A_SECOND).min(120) as u64, mpsc::channel::<()>());
        let watch = move || {
            if stopped.recv_timeout(Duration::from_secs(seconds))
                == Err(RecvTimeoutError::Timeout)
            {
                let problem = Problem::error(format!(
                    "a template ran on for {seconds} seconds, and was stopped"
                ));
                give_up(
                    &problem.hint(format!("look for a loop that is too long in {files}")),
                );
            }
        };
        thread::scope(|scope| {
            let _working = working;
            let _ = thread::Builder::new().spawn_scoped(scope, watch);
            work()
        })
    }
}
