//! Formatting, lints and types, for Rust, JavaScript and Python.

use std::fs;

use crate::python::{environment, python_in};
use crate::shell::{MAZE_BENCH, Result, WASM_BENCH, cargo, root, run};

const PYTHON_TOOLS: &str = "ruff==0.14.* mypy==1.18.* numpy==2.2.* pillow";

pub fn all() -> Result {
    for manifest in
        ["Cargo.toml --all", "xtask/Cargo.toml", "xtask/mazes/Cargo.toml", "xtask/wasm/Cargo.toml"]
    {
        run(&mut cargo(&format!("fmt --check --manifest-path {manifest}")))?;
    }
    for crates in [
        "--workspace --all-targets",
        "--manifest-path xtask/Cargo.toml --target-dir target/xtask",
        MAZE_BENCH,
        WASM_BENCH,
    ] {
        run(&mut cargo(&format!("clippy --locked {crates} -- --deny warnings")))?;
    }
    run(cargo("doc --locked --workspace --no-deps").env("RUSTDOCFLAGS", "--deny warnings"))?;

    puzzles_are_optimised()?;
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

/// A crate that the release profile does not list is optimised for size, and nothing else would say why it is slow.
fn puzzles_are_optimised() -> Result {
    let manifest = fs::read_to_string(root().join("Cargo.toml"))?;
    let release = manifest.split("\n[").find(|table| table.starts_with("profile.release.package]"));
    for folder in fs::read_dir(root().join("puzzles"))? {
        let key = format!("unriddle-{}.opt-level", folder?.file_name().display());
        if !release.is_some_and(|table| table.contains(&key)) {
            return Err(format!("Cargo.toml's release profile lacks {key}").into());
        }
    }
    Ok(())
}
