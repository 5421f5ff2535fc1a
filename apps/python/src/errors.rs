//! The engine's errors, and its panics, as Python exceptions.

use std::panic::{AssertUnwindSafe, catch_unwind};

use pyo3::exceptions::{PyRuntimeError, PyTimeoutError};
use pyo3::prelude::*;
use unriddle::{Code, Error};

pyo3::import_exception!(unriddle._errors, InvalidPuzzle);

/// Options that only the command has.
const NOT_KEYWORDS: [&str; 5] = ["debug", "format", "json", "lines", "output"];

/// How Python's users give an option: as a keyword argument.
pub fn keyword(name: &str, value: Option<&str>) -> Option<String> {
    let keyword = if name == "from" { "from_".to_owned() } else { name.replace('-', "_") };
    let value = match value {
        Some(text) if text.parse::<u64>().is_err() && !text.starts_with('"') => format!("{text:?}"),
        plain => plain.unwrap_or_default().to_owned(),
    };
    (!NOT_KEYWORDS.contains(&name)).then(|| format!("{keyword}={value}"))
}

pub fn raised(error: Error) -> PyErr {
    let error = error.worded(&keyword);
    if error.is_out_of_budget() {
        PyTimeoutError::new_err(error.to_string())
    } else {
        let code = serde_json::json!(error.code()).as_str().map(str::to_owned);
        InvalidPuzzle::new_err((error.to_string(), (), code))
    }
}

pub fn invalid(code: Code, message: impl ToString) -> PyErr {
    raised(code.error(message.to_string()))
}

/// PyO3's own exception for a panic is no `Exception`, so it would end a program that is ready for any failure.
pub fn guarded<T>(work: impl FnOnce() -> T) -> PyResult<T> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|cause| {
        let message = cause.downcast_ref::<String>().map(String::as_str).or(cause.downcast_ref().copied());
        PyRuntimeError::new_err(format!("a bug in Unriddle: {}", message.unwrap_or("no message")))
    })
}
