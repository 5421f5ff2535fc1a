//! The ids of the puzzles in a file: in what `generate` wrote, in a table, or in any other input.

use std::io::{BufRead, BufReader, Cursor, Read};
use std::ops::ControlFlow;

use serde_json::Value;
use unriddle_core::{Budget, Error};
use unriddle_media::is_picture;

use crate::{Engine, Request, Verb};

/// The headings of a table's column of puzzles.
const HEADINGS: [&str; 5] = ["puzzle", "puzzles", "quiz", "quizzes", "question"];
/// A first field that is shorter than this is a cell of a grid, not a puzzle.
const SHORTEST_PUZZLE: usize = 16;
const LONGEST_FIRST_LINE: u64 = 128 << 20;

fn unreadable(cause: std::io::Error) -> Error {
    Error::new(format!("the input cannot be read: {cause}"))
}

fn is_id(text: &str) -> bool {
    text.len() == 32 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}

/// The fields of a line, without their quotes.
fn fields(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let ends_field = move |character: char| {
        is_quoted ^= character == '"';
        character == separator && !is_quoted
    };
    line.split(ends_field).map(|field| field.trim().trim_matches('"'))
}

/// Where each line has its id or its puzzle.
enum Listing {
    Json,
    Column { separator: char, column: usize, has_heading: bool },
}

impl Listing {
    fn of(first: &str) -> Option<Self> {
        if first.starts_with('{') && first.contains('"') {
            return Some(Self::Json);
        }
        let separator = if first.contains('\t') { '\t' } else { ',' };
        let named = |names: &[&str]| {
            fields(first, separator).position(|field| names.contains(&field.to_lowercase().as_str()))
        };
        let heading = named(&HEADINGS).filter(|_| first.contains(separator));
        let leading = fields(first, separator).next()?;
        let is_table = first.contains(separator)
            && leading.len() >= SHORTEST_PUZZLE
            && (separator == '\t' || !leading.contains(' '));
        let column = heading.or((is_id(leading) || is_table).then_some(0))?;
        Some(Self::Column { separator, column, has_heading: heading.is_some() })
    }

    fn entry(&self, line: &str) -> Option<String> {
        match self {
            Self::Json => {
                let object: Value = serde_json::from_str(line).ok()?;
                Some(
                    object
                        .get("id")
                        .and_then(Value::as_str)
                        .filter(|id| is_id(id))
                        .or(object["puzzle"].as_str())?
                        .to_owned(),
                )
            }
            Self::Column { separator, column, .. } => {
                fields(line, *separator).nth(*column).map(str::to_owned)
            }
        }
    }
}

pub(crate) fn read(engine: &Engine, input: impl Read) -> Result<Vec<String>, Error> {
    let (mut input, mut first) = (BufReader::new(input), Vec::new());
    input.by_ref().take(LONGEST_FIRST_LINE).read_until(b'\n', &mut first).map_err(unreadable)?;
    let listing = Listing::of(String::from_utf8_lossy(&first).trim_start_matches('\u{feff}').trim())
        .filter(|_| !is_picture(&first));
    let whole = Cursor::new(first).chain(input);
    let Some(listing) = listing else { return of_puzzles(engine, whole) };

    // Each line keeps its number, so that a fault in a puzzle names the right one.
    let (mut ids, mut puzzles) = (Vec::new(), String::new());
    for (number, line) in (1..).zip(whole.lines()) {
        let line = line.map_err(unreadable)?;
        let (line, is_heading) = (
            line.trim_start_matches('\u{feff}'),
            number == 1 && matches!(listing, Listing::Column { has_heading: true, .. }),
        );
        if !is_heading && !line.trim().is_empty() && !line.starts_with('#') {
            match listing
                .entry(line)
                .ok_or_else(|| Error::new(format!("line {number} has neither an id nor a puzzle")))?
            {
                id if is_id(&id) => ids.push(id),
                puzzle => puzzles += &puzzle,
            }
        }
        puzzles.push('\n');
    }
    if !puzzles.trim().is_empty() {
        ids.extend(of_puzzles(engine, puzzles.as_bytes())?);
    }
    Ok(ids)
}

/// A puzzle that cannot be read is an error, since it would otherwise slip through.
fn of_puzzles(engine: &Engine, input: impl Read) -> Result<Vec<String>, Error> {
    let (mut ids, mut failure) = (Vec::new(), None);
    engine.run(&Request::new(Verb::Read), input, &Budget::unlimited(), |response| {
        ids.extend(response.facts.get("id").and_then(Value::as_str).map(str::to_owned));
        failure = response.error().cloned();
        if failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    failure.map_or(Ok(ids), Err)
}
