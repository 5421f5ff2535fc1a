//! Formatting, lints and types, for Rust, JavaScript and Python.

use crate::{MAZE_BENCH, Result, cargo, command, root, run};

const PYTHON_TOOLS: &str = "ruff==0.14.* mypy==1.18.* numpy==2.2.* pillow";

pub fn all() -> Result {
    run(&mut cargo("fmt --all --check"))?;
    run(&mut cargo("clippy --release --locked --workspace --all-targets -- --deny warnings"))?;
    run(&mut cargo("fmt --check --manifest-path xtask/mazes/Cargo.toml"))?;
    run(&mut cargo(&format!("clippy --locked {MAZE_BENCH} -- --deny warnings")))?;
    run(cargo("doc --release --locked --workspace --no-deps").env("RUSTDOCFLAGS", "--deny warnings"))?;

    crate::web::lint()?;

    let python =
        root().join("target/lint").join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    if !python.exists() {
        run(&mut command(if cfg!(windows) { "python" } else { "python3" }, "-m venv target/lint"))?;
    }
    run(&mut command(&python, "xtask/promises/rust.py target/doc/unriddle"))?;
    run(&mut command(&python, &format!("-m pip install --quiet {PYTHON_TOOLS}")))?;
    ["ruff format --check", "ruff check", "mypy"]
        .iter()
        .try_for_each(|tool| run(&mut command(&python, &format!("-m {tool}"))))
}
