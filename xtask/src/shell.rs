//! Running cargo and other programs at the project's root.

use std::path::{Path, PathBuf};
use std::process::Command;

pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Tests use the build that has assertions, and benchmarks the one that users get.
#[derive(Clone, Copy)]
pub enum Profile {
    Dev,
    Release,
}

impl Profile {
    pub fn option(self) -> &'static str {
        match self {
            Self::Dev => "--profile dev",
            Self::Release => "--profile release",
        }
    }
}

/// The options that point cargo at the maze benchmark, which is outside the workspace.
pub const MAZE_BENCH: &str = "--manifest-path xtask/mazes/Cargo.toml --target-dir target/mazes";

/// The same for the benchmark in WebAssembly.
pub const WASM_BENCH: &str = "--manifest-path xtask/wasm/Cargo.toml --target-dir target/wasm-bench";

/// Builds the command, and gives its path.
pub fn build_command(profile: Profile) -> Result<PathBuf> {
    run(&mut cargo(&format!("build --locked {}", profile.option())))?;
    let folder = if matches!(profile, Profile::Dev) { "target/debug" } else { "target/release" };
    Ok(root().join(folder).join("unriddle").with_extension(std::env::consts::EXE_EXTENSION))
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the project")
}

/// A program to run at the project's root, with arguments separated by spaces.
pub fn command(program: impl AsRef<std::ffi::OsStr>, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).current_dir(root());
    command
}

pub fn cargo(arguments: &str) -> Command {
    command(env!("CARGO"), arguments)
}

pub fn run(command: &mut Command) -> Result {
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("{command:?} ended with {status}").into()),
        Err(cause) => Err(format!("{command:?} did not start: {cause}").into()),
    }
}
