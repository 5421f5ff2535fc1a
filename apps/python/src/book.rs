//! Books, from plans that come as JSON.

use std::collections::BTreeMap;

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use serde_json::json;
use unriddle::Code;
use unriddle::book::{Book, Plan};

use crate::errors::{invalid, keyword, raised};
use crate::stream::{Item, Stream};
use crate::values;

/// A plan's TOML as a dictionary. Python has no reader of its own before 3.11.
#[pyfunction]
pub fn read_plan<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, PyAny>> {
    // This names the line of any fault.
    text.parse::<Plan>().map_err(raised)?;
    values::json(py, &toml::from_str(text).map_err(|cause| invalid(Code::BadConfig, cause))?)
}

fn from_json(plan: &[u8]) -> serde_json::Result<Plan> {
    // By way of a value, so that an error names no line of JSON, which the user never saw.
    serde_json::from_slice(plan).and_then(serde_json::from_value)
}

/// What is wrong with a plan's keys or their types, if anything.
#[pyfunction]
pub fn plan_fault(plan: &[u8]) -> Option<String> {
    from_json(plan).err().map(|fault| fault.to_string())
}

/// Gives what there is to say about the book, and then the PDF files of its interior and its cover.
#[pyfunction]
pub fn book(
    plan: &[u8],
    files: BTreeMap<String, Bound<'_, PyBytes>>,
    timeout: Option<f64>,
    threads: Option<usize>,
) -> PyResult<Stream> {
    let mut plan = from_json(plan).map_err(|cause| invalid(Code::BadConfig, cause))?;
    plan.files = files.into_iter().map(|(name, file)| (name, file.as_bytes().to_vec())).collect();
    Stream::start(timeout, threads, move |budget, results| {
        let book = Book::new(&plan, budget).map_err(raised)?;
        let notes = Vec::from_iter(book.notes().iter().map(|note| note.clone().worded(&keyword)));
        let keys = json!({"puzzles": book.puzzles(), "page_count": book.page_count(), "notes": notes, "meets_kdp_rules": book.meets_kdp_rules()});
        let (pdf, cover) = (book.pdf(budget).map_err(raised)?, book.cover().map_err(raised)?);
        let items = [Item::Json(keys), Item::File(pdf), Item::File(cover)];
        let _ = items.into_iter().try_for_each(|item| results.send(item));
        Ok(())
    })
}
