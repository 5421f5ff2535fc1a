//! The Python package beside the command, and datasets on one worker and on two.

use super::measure::unriddle;
use crate::python::Installed;
use crate::shell::{Profile, Result, root, run};

pub fn all() -> Result {
    let installed = Installed::new(Profile::Release, "")?;
    run(installed.python("").arg(root().join("xtask/src/bench/python.py")).arg(unriddle("").get_program()))
}
