//! Formatting, lints and types, for Rust, JavaScript and Python.

use crate::python::{environment, python_in};
use crate::{MAZE_BENCH, Result, cargo, root, run};

const PYTHON_TOOLS: &str = "ruff==0.14.* mypy==1.18.* numpy==2.2.* pillow";

pub fn all() -> Result {
    for manifest in ["Cargo.toml --all", "xtask/Cargo.toml", "xtask/mazes/Cargo.toml"] {
        run(&mut cargo(&format!("fmt --check --manifest-path {manifest}")))?;
    }
    for crates in [
        "--workspace --all-targets",
        "--manifest-path xtask/Cargo.toml --target-dir target/xtask",
        MAZE_BENCH,
    ] {
        run(&mut cargo(&format!("clippy --locked {crates} -- --deny warnings")))?;
    }
    run(cargo("doc --locked --workspace --no-deps").env("RUSTDOCFLAGS", "--deny warnings"))?;

    crate::web::lint()?;

    let tools = root().join("target/lint");
    if !tools.exists() {
        environment(&tools)?;
    }
    run(&mut python_in(&tools, "xtask/promises/rust.py target/doc/unriddle"))?;
    run(&mut python_in(&tools, &format!("-m pip install --quiet {PYTHON_TOOLS}")))?;
    ["ruff format --check", "ruff check", "mypy"]
        .iter()
        .try_for_each(|tool| run(&mut python_in(&tools, &format!("-m {tool}"))))
}
