//! `coldpress templates`.

use std::path::PathBuf;

use clap::Args;

use super::{Outcome, tell};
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
        let (templates, mut written, mut kept) = (BuiltIn::built_in(), 0, 0);
        for path in templates.paths("", "").filter(|path| !path.starts_with("fonts/")) {
            let bytes = templates.bytes(path).map_or(&[][..], |bytes| bytes);
            *if disk::create(&self.folder.join(path), bytes)? {
                &mut written
            } else {
                &mut kept
            } += 1;
        }
        let kept = if kept > 0 {
            format!(", and left {kept} that were there already")
        } else {
            String::new()
        };
        tell(format_args!(
            "Wrote {} in {}{kept}.",
            counted(written, "file"),
            self.folder.display()
        ));
        tell(
            "Edit some, delete the rest, and build with `--templates`. Start with page.typ or text.typ.",
        );
        Ok(())
    }
}
