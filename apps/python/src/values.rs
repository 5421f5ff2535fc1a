//! Responses as Python's own values, without a detour through JSON text.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyTuple};
use pyo3::{IntoPyObjectExt, intern};
use serde_json::Value;
use unriddle::{Response, Status};

/// The JSON keys, and `_line`: the bare line of the answer, or of a new puzzle's solution.
pub fn response<'py>(py: Python<'py>, response: &Response) -> PyResult<Bound<'py, PyDict>> {
    let keys = PyDict::new(py);
    let status = match response.status {
        Status::Ok => intern!(py, "ok"),
        Status::Unsolvable => intern!(py, "unsolvable"),
        Status::Invalid => intern!(py, "invalid"),
        Status::Timeout => intern!(py, "timeout"),
    };
    keys.set_item(intern!(py, "status"), status)?;
    if let Some(code) = response.code {
        keys.set_item("code", json(py, &serde_json::json!(code))?)?;
    }
    if let Some(kind) = response.kind {
        keys.set_item(intern!(py, "kind"), kind)?;
    }
    if let Some(message) = &response.message {
        keys.set_item("message", message)?;
    }
    if !response.notes.is_empty() {
        keys.set_item("notes", response.notes.iter().map(|note| note.as_str()).collect::<Vec<_>>())?;
    }
    for (key, value) in &response.facts {
        keys.set_item(key, json(py, value)?)?;
    }
    keys.set_item(intern!(py, "_line"), response.solution_line().or(response.line()))?;
    Ok(keys)
}

/// A list of numbers, such as a position, becomes a tuple, so that it can index an array or be a key.
pub fn json<'py>(py: Python<'py>, value: &Value) -> PyResult<Bound<'py, PyAny>> {
    match value {
        Value::Null => Ok(py.None().into_bound(py)),
        Value::Bool(flag) => flag.into_bound_py_any(py),
        Value::Number(number) => match number.as_i128() {
            Some(whole) => i64::try_from(whole)
                .map_or_else(|_| whole.into_bound_py_any(py), |small| small.into_bound_py_any(py)),
            None => number.as_f64().into_bound_py_any(py),
        },
        Value::String(text) => text.into_bound_py_any(py),
        Value::Array(values) => {
            let items = values.iter().map(|value| json(py, value)).collect::<PyResult<Vec<_>>>()?;
            if values.first().is_some_and(Value::is_number) {
                PyTuple::new(py, items).map(Bound::into_any)
            } else {
                PyList::new(py, items).map(Bound::into_any)
            }
        }
        Value::Object(fields) => {
            let keys = PyDict::new(py);
            fields.iter().try_for_each(|(key, value)| keys.set_item(key, json(py, value)?))?;
            Ok(keys.into_any())
        }
    }
}
