//! `coldpress build`.

use std::path::PathBuf;

use clap::Args;

use super::batch::each_lesson;
use super::destination::Destination;
use super::flags::Flags;
use super::terminal::Outcome;
use super::watch;
use crate::disk;

/// Build lessons into a worksheet, an answer key and a teacher's guide, or packs into
/// books
#[derive(Args)]
#[command(after_help = "Examples:
  coldpress build week-1.yaml --watch --open
  coldpress build take-from-both --versions 4 --paper letter
  coldpress build take-from-both --roster class.xlsx --duplex
  coldpress build ages-8-10
  coldpress build my-lessons/ --out to-print")]
pub struct Build {
    /// Lesson files, pack files, folders of them, or built-in ones by name
    #[arg(required = true, value_name = "LESSON")]
    lessons: Vec<PathBuf>,
    #[command(flatten)]
    flags: Flags,
    #[command(flatten)]
    destination: Destination,
}

impl Build {
    pub fn run(self) -> Outcome {
        if self.destination.is_watched() {
            return watch::run(|| self.uses());
        }
        let builder = self.flags.builder(self.destination.format)?;
        each_lesson(&self.lessons, &builder, |made, report| {
            self.destination.write(&made, report)
        })
    }

    /// Every file that this build reads.
    fn uses(&self) -> Vec<PathBuf> {
        let lessons = self.lessons.iter().flat_map(|path| disk::lesson_files(path));
        lessons.chain(self.flags.uses()).collect()
    }
}
