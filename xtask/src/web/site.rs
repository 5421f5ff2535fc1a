//! Builds the static site: compiles the engine in three sizes, and has `apps/wasm/build.mjs` put the page round them.

use std::fs;
use std::path::{Path, PathBuf};

use crate::shell::{Result, root, run};
use crate::tools::{self, WASM, wasm_cargo};

/// Each engine's name and features. `apps/wasm/Cargo.toml` says what they hold.
const ENGINES: [(&str, &str); 3] =
    [("pictures", "--features pictures"), ("play", ""), ("full", "--features full")];

/// The crates that a camera's frames wait for. The others are optimised for size.
const FAST: [&str; 5] = ["rten-gemm", "rten-simd", "unriddle-cube", "unriddle-raster", "unriddle-vision"];

pub fn build() -> Result<PathBuf> {
    for (name, features) in ENGINES {
        engine(features, &root().join("target/engines").join(name))?;
    }
    tools::install_packages()?;
    run(&mut tools::npm("run --silent site")?)?;
    Ok(root().join("target/site"))
}

/// The engines share a target folder, so that what their features leave alone is compiled once.
fn engine(features: &str, folder: &Path) -> Result {
    let target = root().join("target/wasm");
    let mut cargo = wasm_cargo(&format!(
        "build --locked --profile web --target {WASM} --package unriddle-wasm {features}"
    ))?;
    cargo.args(levels()?).arg("--target-dir").arg(&target).env("CARGO_INCREMENTAL", "0");
    run(cargo.env("RUSTFLAGS", "-C target-feature=+simd128"))?;
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(target.join(WASM).join("web/unriddle-wasm.wasm"))
        .out_name("engine")
        .web(true)?
        .typescript(false)
        .remove_name_section(true)
        .generate(folder)?;
    Ok(())
}

/// Options that replace the level that each crate inherits from the release profile.
fn levels() -> Result<Vec<String>> {
    let manifest = fs::read_to_string(root().join("Cargo.toml"))?;
    let names = manifest.lines().filter_map(|line| Some(line.split_once(".opt-level")?.0));
    let option = |name| {
        let level = if FAST.contains(&name) { "3" } else { "'z'" };
        format!("--config=profile.web.package.{name}.opt-level={level}")
    };
    Ok(names.filter(|&name| name != "\"*\"").map(option).collect())
}
