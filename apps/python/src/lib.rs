//! The native module of the Python package. It is private to that package, which gives it a Python shape.
//!
//! Its types are declared in `unriddle/_native.pyi`.

mod book;
mod bulk;
mod catalogue;
mod cube;
mod errors;
mod maze;
mod process;
mod requests;
mod scores;
mod stream;
mod titles;
mod values;

use std::ffi::OsString;
use std::io::Write;

use pyo3::prelude::*;

/// Runs the `unriddle` command, and returns its exit status.
#[pyfunction]
fn command(py: Python<'_>, words: Vec<OsString>) -> PyResult<u8> {
    let status = errors::guarded(|| py.detach(|| unriddle_cli::main(words)))?;
    // Only a Rust program's own exit does this by itself. A closed pipe is no fault.
    let _ = std::io::stdout().flush();
    Ok(status)
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        book::{book, plan_fault, read_plan},
        bulk::{solve_cells, solve_lines},
        catalogue::catalogue,
        command,
        cube::Cube,
        maze::{Maze, config_seed},
        requests::{answers, at_once, decode_text, is_picture, pictures},
        scores::scores,
        stream::Stream,
        titles::Titles,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
