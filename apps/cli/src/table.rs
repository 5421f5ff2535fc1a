//! Generated puzzles as CSV.

use std::io::{self, Write};

use serde_json::Value;
use unriddle::Response;

/// A spreadsheet would run a field that starts like a formula.
fn as_text(field: &str) -> String {
    let guard = if field.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" };
    format!("{guard}{field}")
}

/// Writes a puzzle's row, under the headings if it `is_first`.
pub fn write(
    out: &mut impl Write,
    response: &Response,
    photo: Option<&str>,
    is_first: bool,
) -> io::Result<()> {
    let text = |value: &Value| match value {
        Value::Null => String::new(),
        Value::String(text) => as_text(text),
        _ => value.to_string(),
    };
    let record = response.puzzle();
    let lines = [
        ("kind", response.kind),
        ("puzzle", response.line()),
        ("solution", response.solution_line()),
        ("photo", photo),
        ("id", record.map(|record| record.id.as_str())),
    ];
    let mut fields: Vec<_> =
        lines.into_iter().filter_map(|(name, line)| Some((name, as_text(line?)))).collect();
    fields.extend(record.iter().flat_map(|record| &record.labels).map(|(name, value)| (*name, text(value))));
    let mut table = csv::Writer::from_writer(Vec::new());
    is_first.then(|| table.write_record(fields.iter().map(|field| field.0))).transpose()?;
    table.write_record(fields.iter().map(|field| &field.1))?;
    out.write_all(&table.into_inner().map_err(csv::IntoInnerError::into_error)?)
}
