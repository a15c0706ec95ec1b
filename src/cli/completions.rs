//! `lockjudge completions`.

use clap::{Args, Command};
use clap_complete::Shell;

use super::console;
use super::exit::{CommandError, ExitStatus};

/// Print a shell's completion script
#[derive(Args)]
#[command(after_help = "\
Examples:
  source <(lockjudge completions bash)                          in ~/.bashrc
  source <(lockjudge completions zsh)                           in ~/.zshrc, after compinit
  lockjudge completions fish | source                           in config.fish
  lockjudge completions powershell | Out-String | Invoke-Expression")]
pub(super) struct Arguments {
    shell: Shell,
}

pub(super) fn run(arguments: Arguments, mut program: Command) -> Result<ExitStatus, CommandError> {
    // clap_complete panics where it cannot write, as to a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut program, "lockjudge", &mut script);
    console::print(|out| out.write_all(&script)).map(|()| ExitStatus::Passed)
}
