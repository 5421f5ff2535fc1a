//! The engine's errors, and its panics, as Python exceptions.

use std::panic::{AssertUnwindSafe, catch_unwind};

use pyo3::exceptions::{PyRuntimeError, PyTimeoutError};
use pyo3::prelude::*;
use unriddle::Error;

pyo3::import_exception!(unriddle._errors, InvalidPuzzle);

pub fn raised(error: Error) -> PyErr {
    if error.is_out_of_budget() {
        PyTimeoutError::new_err(error.to_string())
    } else {
        InvalidPuzzle::new_err(error.to_string())
    }
}

pub fn invalid(message: impl ToString) -> PyErr {
    InvalidPuzzle::new_err(message.to_string())
}

/// PyO3's own exception for a panic is no `Exception`, so it would end a program that is ready for any failure.
pub fn guarded<T>(work: impl FnOnce() -> T) -> PyResult<T> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|cause| {
        let message = cause.downcast_ref::<String>().map(String::as_str).or(cause.downcast_ref().copied());
        PyRuntimeError::new_err(format!("a bug in Unriddle: {}", message.unwrap_or("no message")))
    })
}
