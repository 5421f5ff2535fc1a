//! The project's chores. Run them as `cargo xtask CHORE`.

mod bench;
mod lint;
mod python;
mod web;

use std::path::Path;
use std::process::{Command, ExitCode};

use clap::Parser;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Run every test, including the examples in the docs. Needs Python 3 as well
    Test,
    /// Build the Python wheel, and test it in a new environment
    Python,
    /// Check formatting, lints, types and doc links. Needs Python 3 as well
    Lint,
    /// Build the static site, in target/site
    Web {
        /// Then run the browser's tests, the benchmark, or take a picture of every screen into target/screenshots
        #[arg(value_parser = ["test", "bench", "screenshots"])]
        then: Option<String>,
    },
    /// Time the command, beside a peer if one is given
    Bench(Box<bench::Options>),
}

/// The options that point cargo at the one crate outside the workspace.
const MAZE_BENCH: &str = "--manifest-path xtask/mazes/Cargo.toml --target-dir target/mazes";

fn main() -> ExitCode {
    let outcome = match Chore::parse() {
        Chore::Test => run(&mut cargo("test --release --locked --workspace --exclude xtask"))
            .and_then(|()| python::test()),
        Chore::Python => python::test(),
        Chore::Lint => lint::all(),
        Chore::Web { then: Some(script) } => web::in_browser(&script),
        Chore::Web { then: None } => web::build().map(|site| println!("{}", site.display())),
        Chore::Bench(options) => bench::all(&options),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the workspace")
}

/// A program to run at the project's root, with arguments separated by spaces.
fn command(program: impl AsRef<std::ffi::OsStr>, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).current_dir(root());
    command
}

fn cargo(arguments: &str) -> Command {
    command(env!("CARGO"), arguments)
}

fn run(command: &mut Command) -> Result {
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("{command:?} ended with {status}").into()),
        Err(cause) => Err(format!("{command:?} did not start: {cause}").into()),
    }
}
