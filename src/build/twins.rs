//! Notices two sheets of one run that have the same title and code, but not the same
//! questions. A code has only four characters, and format 1's leave some things out.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::job::Job;
use crate::compose::title;
use crate::problem::Problem;

/// The sheets so far, by their title and code.
#[derive(Default)]
pub struct Twins(RefCell<BTreeMap<(String, String), Seen>>);

struct Seen {
    name: String,
    digest: String,
}

impl Twins {
    /// Notes a job's sheets, and warns of the first that could be taken for another.
    pub fn check(&self, job: &Job<'_>) -> Option<Problem> {
        let mut seen = self.0.borrow_mut();
        let mut warning = None;
        for version in job.versions.iter().flatten() {
            let name = format!("{} ({})", version.lesson.name, version.audience.name);
            let digest = version.digest(&job.words);
            let key = (job.words.plain(&title(version.lesson)), version.code.clone());
            match seen.get(&key) {
                None => drop(seen.insert(key, Seen { name, digest })),
                Some(twin) if twin.digest != digest && warning.is_none() => {
                    warning = Some(Problem::warning(format!(
                        "{} and {name} have different questions, but both are sheet {}",
                        twin.name, version.code
                    )));
                }
                Some(_) => {}
            }
        }
        let hint = "match sheets to keys by more than their codes, or use another `seed`";
        Some(warning?.hint(hint))
    }
}
