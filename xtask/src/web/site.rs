//! Builds the static site: compiles the engine in three sizes, and has `apps/wasm/build.mjs` put the page round them.

use std::fs;
use std::path::{Path, PathBuf};

use super::ordering;
use crate::shell::{Result, root, run};
use crate::tools::{self, WASM, cross_cargo};

/// The crates that a camera's frames wait for. The others are optimised for size.
const FAST: [&str; 5] = ["rten-gemm", "rten-simd", "unriddle-raster", "unriddle-vision", "unriddle-cube"];

/// Each engine's name, features and fast crates. `apps/wasm/Cargo.toml` says what they hold.
/// The first links only the last of those crates, and names the others so that they are compiled once.
const ENGINES: [(&str, &str, &[&str]); 3] = [
    ("play", "", FAST.split_at(4).0),
    ("pictures", "--features pictures", &FAST),
    ("full", "--features full", &FAST),
];

pub fn build() -> Result<PathBuf> {
    // CI starts one build early, and the tests wait for it here.
    let lock = fs::File::create(root().join("target/site.lock"))?;
    lock.lock()?;
    for (name, features, fast) in ENGINES {
        engine(features, fast, &root().join("target/engines").join(name))?;
    }
    tools::install_packages()?;
    run(&mut tools::npm("run --silent site")?)?;
    Ok(root().join("target/site"))
}

/// The engines share a target folder, so that what their features leave alone is compiled once.
fn engine(features: &str, fast: &[&str], folder: &Path) -> Result {
    let target = root().join("target/wasm");
    let mut cargo = cross_cargo(
        WASM,
        &format!("build --locked --profile web --target {WASM} --package unriddle-wasm {features}"),
    )?;
    cargo.args(levels(fast)?).arg("--target-dir").arg(&target).env("CARGO_INCREMENTAL", "0");
    run(cargo.env("RUSTFLAGS", "-C target-feature=+simd128"))?;
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(target.join(WASM).join("web/unriddle-wasm.wasm"))
        .out_name("engine")
        .web(true)?
        .typescript(false)
        .generate(folder)?;
    let binary = folder.join("engine_bg.wasm");
    Ok(fs::write(&binary, ordering::sorted(&fs::read(&binary)?)?)?)
}

/// Options that replace the level that each crate inherits from the release profile.
fn levels(fast: &[&str]) -> Result<Vec<String>> {
    let manifest = fs::read_to_string(root().join("Cargo.toml"))?;
    let names = manifest.lines().filter_map(|line| Some(line.split_once(".opt-level")?.0));
    let option = |name| {
        let level = if fast.contains(&name) { "3" } else { "'z'" };
        format!("--config=profile.web.package.{name}.opt-level={level}")
    };
    Ok(names.filter(|&name| name != "\"*\"").map(option).collect())
}
