//! The kinds and their options, from which the package takes its keywords.

use pyo3::prelude::*;
use serde_json::{Value, json};
use unriddle::{KindInfo, OptionInfo, kinds, varieties};

use crate::values;

/// A dictionary for each kind.
#[pyfunction]
pub fn catalogue(py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
    values::json(py, &kinds().iter().map(kind).collect())
}

fn kind(info: &KindInfo) -> Value {
    let own = varieties().iter().filter(|variety| variety.info.kind == info.kind);
    json!({
        "name": info.kind.name,
        "title": info.kind.title,
        "example": info.kind.example,
        "verbs": info.verbs,
        "varieties": Vec::from_iter(own.map(|variety| variety.name)),
        "_generator": info.generator,
        "views": info.views,
        "options": info.options.iter().map(option).collect::<Value>(),
    })
}

fn option(info: &OptionInfo) -> Value {
    json!({
        "name": info.name,
        "help": info.help,
        "verbs": info.verbs,
        "choices": Vec::from_iter(info.choices.iter().map(|(word, _)| word)),
        "is_switch": info.is_switch,
        "takes_file": info.takes_file,
    })
}
