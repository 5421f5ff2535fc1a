//! The web app's chores.

mod site;
mod tools;

pub use site::{Extent, build};

use crate::{Result, build_command, root, run};

pub fn lint() -> Result {
    tools::install_packages()?;
    run(&mut tools::npm("run --silent lint")?)
}

/// Runs one of the package's scripts that drive a browser, `test`, `bench` or `screenshots`, on fresh builds.
pub fn in_browser(script: &str, extent: Extent) -> Result {
    let program = root().join("target/release/unriddle").with_extension(std::env::consts::EXE_EXTENSION);
    build_command()?;
    let site = build(extent)?;
    tools::install_packages()?;
    let mut npm = tools::npm(&format!("run --silent {script}"))?;
    run(npm
        .env("UNRIDDLE", program)
        .env("SITE", site)
        .envs(tools::chromium()?.map(|path| ("CHROMIUM", path))))
}
