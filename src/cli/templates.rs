//! `coldpress templates`.

use std::path::PathBuf;

use clap::Args;

use super::terminal::{Outcome, tell};
use crate::disk;
use crate::problem::counted;
use crate::templates::Templates as BuiltIn;

/// Write out the templates and words, to edit and use with --templates
#[derive(Args)]
#[command(after_help = "Examples:
  coldpress templates our-look
  coldpress build week-1.yaml --templates our-look")]
pub struct Templates {
    /// The folder to write them in. A file that is there already is left as it is
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl Templates {
    pub fn run(self) -> Outcome {
        let templates = BuiltIn::built_in();
        let mut written = 0;
        let mut kept = 0;
        for path in templates.paths("", "").filter(|path| !path.starts_with("fonts/")) {
            let Some(bytes) = templates.bytes(path) else { continue };
            if disk::create(&self.folder.join(path), bytes)? {
                written += 1;
            } else {
                kept += 1;
            }
        }

        let mut summary =
            format!("Wrote {} in {}", counted(written, "file"), self.folder.display());
        if kept > 0 {
            summary += &format!(", and left {kept} that were there already");
        }
        tell(format_args!("{summary}."));
        tell(
            "Edit some, delete the rest, and build with `--templates`. Start with \
             page.typ or text.typ.",
        );
        Ok(())
    }
}
