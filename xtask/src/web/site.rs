//! Builds the static site: the page, the files that only the site has, and the engine in two sizes.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Child, ExitStatus};

use crate::shell::{Result, root};
use crate::tools::{WASM, wasm_cargo};

/// Each engine's folder and features.
const ENGINES: [(&str, &str); 2] = [("core", ""), ("full", "--features full")];
/// What the service worker fetches only when it is first used.
const ON_DEMAND: [&str; 2] = ["engine/full/", "samples/"];

/// The crates that a camera's frames wait for. The others are optimised for size.
const FAST: [&str; 5] = ["rten-gemm", "rten-simd", "unriddle-cube", "unriddle-raster", "unriddle-vision"];

pub fn build() -> Result<PathBuf> {
    let site = root().join("target/site");
    let unfinished = site.with_extension("part");
    let _ = fs::remove_dir_all(&unfinished);
    for source in ["apps/web/page", "apps/wasm/site"].map(|folder| root().join(folder)) {
        for file in files(&source)? {
            fs::create_dir_all(unfinished.join(&file).parent().ok_or("a file has a folder")?)?;
            fs::copy(source.join(&file), unfinished.join(&file))?;
        }
    }
    engines(&unfinished.join("engine"))?;
    list_for_offline(&unfinished)?;
    let _ = fs::remove_dir_all(&site);
    fs::rename(unfinished, &site)?;
    Ok(site)
}

/// They are built side by side, since link-time optimisation uses one core. With one target folder, each would undo the other.
fn engines(folder: &Path) -> Result {
    let target = |name| root().join("target/wasm").join(name);
    let mut builds = Vec::new();
    for (name, features) in ENGINES {
        let mut cargo = wasm_cargo(&format!(
            "build --locked --profile web --target {WASM} --package unriddle-wasm {features}"
        ))?;
        cargo.args(levels()?).arg("--target-dir").arg(target(name)).env("CARGO_INCREMENTAL", "0");
        builds.push(cargo.env("RUSTFLAGS", "-C target-feature=+simd128").spawn()?);
    }
    let statuses = builds.iter_mut().map(Child::wait).collect::<std::io::Result<Vec<_>>>()?;
    if !statuses.iter().all(ExitStatus::success) {
        return Err("the engine did not build for WebAssembly".into());
    }
    for (name, _) in ENGINES {
        wasm_bindgen_cli_support::Bindgen::new()
            .input_path(target(name).join(WASM).join("web/unriddle_wasm.wasm"))
            .out_name("engine")
            .web(true)?
            .typescript(false)
            .remove_name_section(true)
            .omit_default_module_path(false)
            .generate(folder.join(name))?;
    }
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
