//! The project's chores. Run them as `cargo xtask CHORE`.

mod bench;
mod fuzz;
mod lint;
mod python;
mod web;

use std::path::Path;
use std::process::{Command, ExitCode};

use clap::Parser;
use web::Extent;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Run the tests, in Rust, Python and a browser. Needs Python 3, and fetches the rest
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
        /// Leave out the engine for books, PDF and HEIC, and build in target/site-core
        #[arg(long)]
        core: bool,
    },
    /// Fuzz parsers and picture readers. Needs a C++ compiler
    Fuzz(fuzz::Options),
    /// Time the command, beside a peer if one is given
    Bench(Box<bench::Options>),
}

/// The options that point cargo at the one crate outside the workspace.
const MAZE_BENCH: &str = "--manifest-path xtask/mazes/Cargo.toml --target-dir target/mazes";

fn main() -> ExitCode {
    let outcome = fuzz::compile_if_asked().unwrap_or_else(|| match Chore::parse() {
        Chore::Test => run(&mut cargo("test --release --locked --workspace --exclude xtask"))
            .and_then(|()| python::test())
            .and_then(|()| web::in_browser("test", Extent::Core)),
        Chore::Python => python::test(),
        Chore::Lint => lint::all(),
        Chore::Web { then, core } => {
            let extent = if core { Extent::Core } else { Extent::Whole };
            match then {
                Some(script) => web::in_browser(&script, extent),
                None => web::build(extent).map(|site| println!("{}", site.display())),
            }
        }
        Chore::Bench(options) => bench::all(&options),
        Chore::Fuzz(options) => fuzz::all(&options),
    });
    outcome.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Builds `target/release/unriddle`. With the tests' own choice of packages, nothing is compiled twice.
fn build_command() -> Result {
    run(&mut cargo("build --release --locked --workspace --exclude xtask --bin unriddle"))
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
