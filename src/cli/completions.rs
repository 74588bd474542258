//! `coldpress completions`.

use clap::builder::PossibleValuesParser;
use clap::{Arg, Args, CommandFactory};
use clap_complete::Shell;

use super::{Cli, Outcome, print};
use crate::game::catalogue;

/// Print a script that completes coldpress's commands in your shell
#[derive(Args)]
#[command(after_help = "Examples:
  coldpress completions bash >> ~/.bashrc
  coldpress completions fish > ~/.config/fish/completions/coldpress.fish
  coldpress completions powershell >> $PROFILE")]
pub struct Completions {
    #[arg(value_enum, ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Outcome {
        // The commands themselves accept everyday names too, so only here is the list closed.
        let with_games = |argument: Arg| match argument.get_id().as_str() {
            "game" => argument.value_parser(PossibleValuesParser::new(
                catalogue::games().map(|entry| entry.name),
            )),
            _ => argument,
        };
        let (mut command, mut script) = (
            Cli::command().mut_subcommands(|command| command.mut_args(with_games)),
            Vec::new(),
        );
        clap_complete::generate(self.shell, &mut command, "coldpress", &mut script);
        print(String::from_utf8_lossy(&script).trim_end())
    }
}
