//! `coldpress completions`.

use clap::builder::PossibleValuesParser;
use clap::{Arg, Args, Command};
use clap_complete::Shell;

use super::terminal::{Outcome, print};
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
    /// Prints the script for `program`, which describes the whole command line.
    pub fn run(self, program: Command) -> Outcome {
        let mut program = program.mut_subcommands(|command| command.mut_args(with_games));
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "coldpress", &mut script);
        print(String::from_utf8_lossy(&script).trim_end())
    }
}

/// Offers the names of the games wherever one is wanted.
///
/// The commands themselves accept everyday names too, so only here is the list closed.
fn with_games(argument: Arg) -> Arg {
    if argument.get_id() != "game" {
        return argument;
    }
    let names = catalogue::games().map(|entry| entry.name);
    argument.value_parser(PossibleValuesParser::new(names))
}
