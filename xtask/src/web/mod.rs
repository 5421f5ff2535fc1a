//! The web app's chores.

mod ordering;
mod site;

pub use site::build;

use crate::shell::{Profile, Result, build_command, run};
use crate::tools;

pub fn lint() -> Result {
    tools::install_packages()?;
    run(&mut tools::npm("run --silent lint")?)
}

/// Runs one of the package's scripts that drive a browser, `test`, `bench` or `screenshots`, on fresh builds.
pub fn in_browser(script: &str, profile: Profile) -> Result {
    let (program, site) = (build_command(profile)?, build()?);
    tools::install_packages()?;
    let mut npm = tools::npm(&format!("run --silent {script}"))?;
    if script == "test" {
        npm.envs(tools::other_browsers()?);
    }
    run(npm
        .env("UNRIDDLE", program)
        .env("SITE", site)
        .envs(tools::chromium()?.map(|path| ("CHROMIUM", path))))
}
