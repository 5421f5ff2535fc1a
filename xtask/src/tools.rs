//! Finds or fetches what the chores need beyond cargo. What is fetched goes under `target`.

use std::env;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::shell::{Result, cargo, command, root, run};

pub const WASM: &str = "wasm32-unknown-unknown";
pub const ARM: &str = "aarch64-unknown-linux-gnu";
const CONDA_RUST: &str = "1.96.0";

fn on_path(name: &str) -> Option<PathBuf> {
    let files = [name.to_owned(), format!("{name}.exe"), format!("{name}.cmd")];
    let folders = env::split_paths(&env::var_os("PATH")?).collect::<Vec<_>>();
    files
        .iter()
        .rev()
        .flat_map(|file| folders.iter().map(move |folder| folder.join(file)))
        .find(|path| path.is_file())
}

/// A program from conda-forge, with its folder first on its path.
fn from_conda(folder: &str, packages: &str, program: &str, arguments: &str) -> Result<Command> {
    let prefix = root().join("target/tools").join(folder);
    let bin = prefix.join("bin");
    if !bin.join(program).exists() {
        let micromamba =
            on_path("micromamba").ok_or(format!("install {packages}, or micromamba to fetch that"))?;
        run(command(micromamba, &format!("create --yes --quiet --channel conda-forge {packages} --prefix"))
            .arg(&prefix))?;
    }
    let mut program = command(bin.join(program), arguments);
    let rest = env::var_os("PATH").unwrap_or_default();
    program.env("PATH", env::join_paths([bin].into_iter().chain(env::split_paths(&rest)))?);
    Ok(program)
}

/// A cargo that can build for another target: this one if rustup can give it that, or else conda-forge's.
pub fn cross_cargo(target: &str, arguments: &str) -> Result<Command> {
    let folder = command("rustc", &format!("--print target-libdir --target {target}")).output()?.stdout;
    let has_target = || Path::new(String::from_utf8_lossy(&folder).trim()).exists();
    if !has_target() && !root().join("target/tools").join(target).exists() {
        let _ = command("rustup", &format!("target add {target}")).stderr(Stdio::null()).status();
    }
    let packages = format!("rust={CONDA_RUST} rust-std-{target}={CONDA_RUST}");
    if has_target() { Ok(cargo(arguments)) } else { from_conda(target, &packages, "cargo", arguments) }
}

/// The interpreter that `PYTHON` names, or one on the path that is new enough and can make environments, or else conda-forge's.
pub fn python(arguments: &str) -> Result<Command> {
    let is_usable = |python: &PathBuf| {
        let mut trial = command(python, "-c");
        trial.arg("import ensurepip, sys; assert sys.version_info >= (3, 10)");
        trial.output().is_ok_and(|output| output.status.success())
    };
    let usual = || ["python3", "python"].into_iter().filter_map(on_path).find(is_usable);
    match env::var_os("PYTHON").map(PathBuf::from).or_else(usual) {
        Some(python) => Ok(command(python, arguments)),
        None => from_conda("python", "python=3.11", "python", arguments),
    }
}

/// SeaweedFS, which the tests of datasets run as an S3 server: the one on the path, or else conda-forge's.
pub fn s3_server() -> Result<PathBuf> {
    on_path("weed").map_or_else(|| Ok(from_conda("s3", "seaweedfs", "weed", "")?.get_program().into()), Ok)
}

/// npm, in the page's folder.
pub fn npm(arguments: &str) -> Result<Command> {
    let mut npm = match on_path("npm") {
        Some(npm) => command(npm, arguments),
        None => from_conda("node", "nodejs", "npm", arguments)?,
    };
    npm.current_dir(root().join("apps/web"));
    Ok(npm)
}

/// Installs the packages that lint, test and bundle the page, unless they are as the lock file says.
pub fn install_packages() -> Result {
    // Two chores may run side by side, and each install starts by deleting the folder.
    let lock = File::create(root().join("target/packages.lock"))?;
    lock.lock()?;
    let changed =
        |path: &str| root().join("apps/web").join(path).metadata().and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        run(&mut npm("ci --no-audit --no-fund")?)?;
    }
    Ok(())
}

/// The browser that `CHROMIUM` names, or one on the path. With neither, Playwright fetches its own.
pub fn chromium() -> Result<Option<PathBuf>> {
    let usual = || ["chromium", "chromium-browser", "google-chrome"].into_iter().find_map(on_path);
    let found = env::var_os("CHROMIUM").map(PathBuf::from).or_else(usual);
    if found.is_none() {
        run(&mut npm("exec -- playwright-core install --with-deps --no-shell chromium")?)?;
    }
    Ok(found)
}

/// What drives WebKit and Firefox, as the variables that name it. The tests report a browser that is missing.
pub fn other_browsers() -> Result<Vec<(&'static str, PathBuf)>> {
    let mut found = Vec::new();
    found.extend(on_path("Xvfb").and(on_path("WebKitWebDriver")).map(|driver| ("WEBKITDRIVER", driver)));
    let usual = || ["firefox-esr", "firefox"].into_iter().find_map(on_path);
    if let Some(firefox) = env::var_os("FIREFOX").map(PathBuf::from).or_else(usual) {
        found.push(("FIREFOX", firefox));
        let mut driver = on_path("geckodriver");
        if driver.is_none() && on_path("micromamba").is_some() {
            driver = Some(from_conda("gecko", "geckodriver", "geckodriver", "")?.get_program().into());
        }
        found.extend(driver.map(|driver| ("GECKODRIVER", driver)));
    }
    Ok(found)
}
