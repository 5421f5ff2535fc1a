//! Builds the Python wheel, and tries it as its user would: installed in a new environment outside the checkout.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::shell::{Profile, Result, command, root, run};
use crate::tools;

const BUILDER: &str = "maturin==1.*";
const TEST_TOOLS: &str = "pytest pillow mypy pandas s3fs";
const SMOKE_TEST: &str = "import unriddle; assert unriddle.solve('4.../..1./.3../...2').unique";

/// An environment with the wheel in it, which is deleted when dropped.
pub struct Installed {
    folder: PathBuf,
}

impl Installed {
    /// With the extra `dask`, and these other packages.
    pub fn new(profile: Profile, others: &str) -> Result<Self> {
        let wheel = wheel(profile)?;
        let installed =
            Self { folder: std::env::temp_dir().join(format!("unriddle-{}", std::process::id())) };
        environment(&installed.folder)?;
        // The package must need nothing else.
        run(installed.python("-m pip install --quiet --no-index").arg(&wheel))?;
        run(installed.python("-c").arg(SMOKE_TEST))?;
        let install = format!("-m pip install --quiet --no-compile {others}");
        run(installed.python(&install).arg(format!("{}[dask]", wheel.display())))?;
        Ok(installed)
    }

    pub fn python(&self, arguments: &str) -> Command {
        let mut python = python_in(&self.folder, arguments);
        python
            .current_dir(&self.folder)
            .env_remove("PYTHONPATH")
            .env("UNRIDDLE_CACHE", root().join("target/tmp"));
        python
    }
}

impl Drop for Installed {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}

pub fn test() -> Result {
    let installed = Installed::new(Profile::Dev, TEST_TOOLS)?;
    run(installed.python("").arg(root().join("xtask/promises/installed.py")))?;
    let mut pytest = installed.python("-m pytest --quiet -p no:cacheprovider");
    run(pytest.env("WEED", tools::s3_server()?).arg(root().join("apps/python/tests")))
}

fn wheel(profile: Profile) -> Result<PathBuf> {
    let (tools, wheels) = (root().join("target/python/tools"), root().join("target/python/wheels"));
    if !tools.exists() {
        environment(&tools)?;
    }
    run(&mut python_in(&tools, &format!("-m pip install --quiet {BUILDER}")))?;
    if wheels.exists() {
        fs::remove_dir_all(&wheels)?;
    }
    let build = format!("-m maturin build --locked --compatibility pypi {} --out", profile.option());
    run(python_in(&tools, &build).arg(&wheels))?;
    Ok(fs::read_dir(wheels)?.next().ok_or("maturin made no wheel")??.path())
}

pub fn environment(folder: &Path) -> Result {
    run(tools::python("-m venv --clear")?.arg(folder))
}

pub fn python_in(environment: &Path, arguments: &str) -> Command {
    let mut python =
        command(environment.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" }), arguments);
    python.env("PIP_DISABLE_PIP_VERSION_CHECK", "1");
    python
}
