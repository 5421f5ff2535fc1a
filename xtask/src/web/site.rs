//! Builds the static site: the page, the files that only the site has, and the engine in two sizes.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use super::tools::{WASM, wasm_cargo};
use crate::{Result, root, run};

/// Each engine's folder and features.
const ENGINES: [(&str, &str); 2] = [("core", ""), ("full", "--features full")];
/// What the service worker fetches only when it is first used.
const ON_DEMAND: [&str; 2] = ["engine/full/", "samples/"];

pub fn build() -> Result<PathBuf> {
    let (site, unfinished) = (root().join("target/site"), root().join("target/site.part"));
    let _ = fs::remove_dir_all(&unfinished);
    for source in ["apps/web/page", "apps/wasm/site"].map(|folder| root().join(folder)) {
        for file in files(&source)? {
            fs::create_dir_all(unfinished.join(&file).parent().ok_or("a file has a folder")?)?;
            fs::copy(source.join(&file), unfinished.join(&file))?;
        }
    }
    ENGINES
        .iter()
        .try_for_each(|(name, features)| engine(features, &unfinished.join("engine").join(name)))?;
    list_for_offline(&unfinished)?;
    let _ = fs::remove_dir_all(&site);
    fs::rename(unfinished, &site)?;
    Ok(site)
}

/// Each has a target folder of its own, or it would undo the other's link-time optimisation every time.
fn engine(features: &str, folder: &Path) -> Result {
    let built = root().join("target/wasm").join(folder.file_name().ok_or("an engine has a name")?);
    let arguments = format!(
        "build --locked --profile web --target {WASM} --package unriddle-wasm {features} --target-dir"
    );
    run(wasm_cargo(&arguments)?
        .arg(&built)
        .env("CARGO_INCREMENTAL", "0")
        .env("RUSTFLAGS", "-C target-feature=+simd128"))?;
    let mut bindings = wasm_bindgen_cli_support::Bindgen::new();
    bindings.input_path(built.join(WASM).join("web/unriddle_wasm.wasm")).out_name("engine");
    Ok(bindings
        .web(true)?
        .typescript(false)
        .remove_name_section(true)
        .omit_default_module_path(false)
        .generate(folder)?)
}

/// Tells the service worker what to keep. The version changes with any file, which makes browsers update.
fn list_for_offline(site: &Path) -> Result {
    let (mut names, mut version) = (files(site)?, DefaultHasher::new());
    names
        .iter()
        .try_for_each(|name| fs::read(site.join(name)).map(|bytes| (name, bytes).hash(&mut version)))?;
    names.retain(|name| {
        name != "service-worker.js" && !ON_DEMAND.iter().any(|folder| name.starts_with(folder))
    });
    let script = site.join("service-worker.js");
    let release =
        format!("const RELEASE = {{ version: \"{:016x}\", files: {names:?} }};\n", version.finish());
    Ok(fs::write(&script, release + &fs::read_to_string(&script)?)?)
}

/// The files under a folder, in order, as paths from it.
fn files(folder: &Path) -> Result<Vec<String>> {
    let mut all = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() {
            all.extend(files(&entry.path())?.into_iter().map(|inner| format!("{name}/{inner}")));
        } else {
            all.push(name);
        }
    }
    all.sort();
    Ok(all)
}
