//! Datasets, which hold a puzzle in each record among other things: tables and JSON.

use serde::Deserialize;
use serde_json::Value;

use super::Line;
use super::fields::fields;
use crate::Fault;
use crate::wording::quoted;

/// What a column of puzzles, or their key, may be called.
const HEADINGS: [&str; 5] = ["puzzle", "puzzles", "quiz", "quizzes", "question"];
const SEPARATORS: [char; 3] = ['\t', ';', ','];
const LONGEST_HEADINGS: usize = 4096;
/// In a table with no headings, a shorter first field is part of a row and not a puzzle.
const SHORTEST_PUZZLE: usize = 16;

/// What a line is to a dataset.
pub(super) enum Record {
    /// Perhaps the headings of a table, or else a title.
    Headings,
    /// The puzzles in it. A line of JSON may have none.
    Puzzles(Vec<Result<Line, Fault>>),
}

/// The dataset that the lines so far belong to.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Records {
    #[default]
    None,
    /// It `is_sure` once a puzzle has been found in the column.
    Table {
        separator: char,
        column: usize,
        is_sure: bool,
    },
    JsonLines,
    /// JSON with a line for each key.
    Indented,
}

#[derive(Deserialize)]
struct Object {
    #[serde(alias = "quiz", alias = "quizzes", alias = "question", alias = "Puzzle")]
    puzzle: Option<Value>,
}

impl Records {
    /// `None` for a line that is no part of a dataset.
    pub fn read(&mut self, line: &Line, is_puzzle: impl Fn(&Line) -> bool) -> Option<Record> {
        if let Some(puzzles) = self.json(line) {
            return Some(Record::Puzzles(puzzles));
        }
        if separator_in(line).is_none() {
            *self = Self::None;
            return None;
        }
        if let Some(table) = Self::under(line) {
            *self = table;
            return Some(Record::Headings);
        }
        let Self::Table { separator, column, is_sure } = self else {
            return leading_puzzle(line).filter(is_puzzle).map(|puzzle| Record::Puzzles(vec![Ok(puzzle)]));
        };
        let field = fields(&line.text, &[*separator]).nth(*column).map(|field| field.bytes());
        let field = field.map(|bytes| line.field(bytes)).filter(|field| !field.text.is_empty());
        *is_sure = *is_sure || field.as_ref().is_some_and(|field| is_puzzle(field) || is_rounded(field));
        let puzzle = match field {
            Some(field) if is_rounded(&field) => Err(field.fault(0, rounded(&field))),
            field => field.ok_or_else(|| line.fault(0, "this row has no puzzle")),
        };
        is_sure.then(|| Record::Puzzles(vec![puzzle]))
    }

    /// The table of which a line may be the headings.
    fn under(line: &Line) -> Option<Self> {
        let is_heading = |text: &str| HEADINGS.iter().any(|heading| heading.eq_ignore_ascii_case(text));
        let separator = separator_in(line)?;
        let (text, separators) = (start_of(line), [separator]);
        // The word may also be a field of a record.
        let are_names =
            fields(text, &separators).all(|field| field.text.len() < 40 && !field.text.contains('/'));
        let column =
            fields(text, &separators).position(|field| is_heading(field.text)).filter(|_| are_names)?;
        Some(Self::Table { separator, column, is_sure: false })
    }

    fn json(&mut self, line: &Line) -> Option<Vec<Result<Line, Fault>>> {
        let start = line.text.strip_prefix('[').unwrap_or(&line.text).trim_start();
        if *self != Self::Indented
            && start.strip_prefix('{').and_then(|rest| key(rest.trim_start())).is_some()
        {
            *self = Self::JsonLines;
            let list = format!("[{}]", line.typed().trim_start_matches('[').trim_end_matches([',', ']']));
            return Some(objects(line, &list));
        }
        let is_value = || {
            let is_short = line.text.len() < SHORTEST_PUZZLE || line.text.ends_with(',');
            line.text.starts_with(['"', '[', ']', '{', '}'])
                || is_short && serde_json::from_str::<Value>(line.text.trim_end_matches(',')).is_ok()
        };
        match (key(&line.text), *self) {
            (Some(key), _) => {
                *self = Self::Indented;
                let object = || objects(line, &format!("[{{{}}}]", line.typed().trim_end_matches(',')));
                Some(if HEADINGS.contains(&key) { object() } else { Vec::new() })
            }
            (None, Self::Indented) if is_value() => Some(Vec::new()),
            (None, Self::JsonLines) if line.is_brackets() => Some(Vec::new()),
            (None, _) => None,
        }
    }
}

/// A line may be very long, and be asked about for each of its records.
fn start_of(line: &Line) -> &str {
    &line.text[..line.text.floor_char_boundary(LONGEST_HEADINGS)]
}

pub(super) fn separator_in(line: &Line) -> Option<char> {
    SEPARATORS.into_iter().find(|&separator| line.text.contains(separator))
}

/// The key that some JSON starts with.
fn key(text: &str) -> Option<&str> {
    let (key, rest) = text.strip_prefix('"')?.split_once('"')?;
    rest.trim_start().starts_with(':').then_some(key)
}

fn objects(line: &Line, list: &str) -> Vec<Result<Line, Fault>> {
    let puzzle = |object: Object| {
        let text = match object.puzzle.ok_or_else(|| line.fault(0, "this object has no key \"puzzle\""))? {
            Value::String(text) => text.replace(['\r', '\n'], "/"),
            Value::Array(rows) if rows.iter().all(Value::is_string) => {
                rows.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("/")
            }
            other => other.to_string(),
        };
        let start = start_of(line).find(&text).unwrap_or(0);
        Ok(line.with_text(&text, line.indent + line.text[..start].chars().count()))
    };
    match serde_json::from_str::<Vec<Object>>(list) {
        Ok(objects) => objects.into_iter().map(puzzle).collect(),
        Err(cause) => {
            let (message, index) = (cause.to_string(), cause.column().saturating_sub(2));
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            vec![Err(
                line.fault(index.min(line.text.chars().count()), format!("this JSON is broken: {cause}"))
            )]
        }
    }
}

/// The first field of a line, if that is long. Commas and spaces occur within a puzzle that has slashes.
fn leading_puzzle(line: &Line) -> Option<Line> {
    let separator = separator_in(line)?;
    let field = fields(&line.text, &[separator]).next().map(|field| field.bytes())?;
    let (text, rest) = (&line.text[field.clone()], &line.text[field.end..]);
    let stands_apart = if separator == '\t' {
        !rest.contains('/') || !text.contains(' ')
    } else {
        !text.contains([' ', '/'])
    };
    (text.len() >= SHORTEST_PUZZLE && stands_apart && !text.starts_with(['[', '{']))
        .then(|| line.field(field))
}

/// Whether a spreadsheet has taken a line of digits for a number, and kept only the first few.
fn is_rounded(field: &Line) -> bool {
    field.text.len() < 30 && field.text.contains('+') && field.text.replace(',', ".").parse::<f64>().is_ok()
}

fn rounded(field: &Line) -> String {
    format!("a spreadsheet has rounded this puzzle to {}: format its column as text", quoted(&field.text))
}
