//! The `unriddle` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    unriddle_cli::main(std::env::args_os()).into()
}
