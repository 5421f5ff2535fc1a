//! The titles in force in a list of lines, which Python answers one by one.

use std::sync::Mutex;

use pyo3::prelude::*;

use crate::errors::guarded;

#[pyclass(frozen)]
pub struct Titles(Mutex<unriddle::Titles>);

#[pymethods]
impl Titles {
    #[new]
    fn new() -> Self {
        Self(Mutex::default())
    }

    /// Takes the next line, and gives the titles that then say something about the rules.
    fn after(&self, line: &[u8]) -> PyResult<String> {
        guarded(|| self.0.lock().expect("no call has panicked").after(line))
    }
}
