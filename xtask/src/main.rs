//! The project's chores. Run them as `cargo xtask CHORE`.

mod bench;
mod fuzz;
mod lint;
mod python;
mod tools;
mod web;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use clap::Parser;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Run the tests, in Rust, Python and a browser. It fetches what is missing
    Test,
    /// Build the Python wheel, and test it in a new environment
    Python,
    /// Check formatting, lints, types and doc links
    Lint,
    /// Build the static site, in target/site
    Web {
        /// Then run the browser's tests, the benchmark, or take a picture of every screen into target/screenshots
        #[arg(value_parser = ["test", "bench", "screenshots"])]
        then: Option<String>,
    },
    /// Fuzz parsers and picture readers. Needs a C++ compiler
    Fuzz(fuzz::Options),
    /// Time the command, beside a peer if one is given
    Bench(Box<bench::Options>),
}

/// Tests use the build that has assertions, and benchmarks the one that users get.
#[derive(Clone, Copy)]
enum Profile {
    Dev,
    Release,
}

impl Profile {
    fn option(self) -> &'static str {
        match self {
            Self::Dev => "--profile dev",
            Self::Release => "--profile release",
        }
    }
}

/// The options that point cargo at the maze benchmark, which is outside the workspace.
const MAZE_BENCH: &str = "--manifest-path xtask/mazes/Cargo.toml --target-dir target/mazes";

fn main() -> ExitCode {
    let outcome = fuzz::compile_if_asked().unwrap_or_else(|| match Chore::parse() {
        Chore::Test => run(&mut cargo("test --locked --workspace --no-fail-fast -- --include-ignored"))
            .and_then(|()| python::test())
            .and_then(|()| web::in_browser("test", Profile::Dev)),
        Chore::Python => python::test(),
        Chore::Lint => lint::all(),
        Chore::Web { then } => match then.as_deref() {
            Some(script @ "bench") => web::in_browser(script, Profile::Release),
            Some(script) => web::in_browser(script, Profile::Dev),
            None => web::build().map(|site| println!("{}", site.display())),
        },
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

/// Builds the command, and gives its path.
fn build_command(profile: Profile) -> Result<PathBuf> {
    run(&mut cargo(&format!("build --locked {}", profile.option())))?;
    let folder = if matches!(profile, Profile::Dev) { "target/debug" } else { "target/release" };
    Ok(root().join(folder).join("unriddle").with_extension(std::env::consts::EXE_EXTENSION))
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the project")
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
