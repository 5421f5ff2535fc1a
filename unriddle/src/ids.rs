//! The ids of the puzzles in a file: in what `generate` wrote, in a table, or in any other input.

use std::io::Read;
use std::ops::ControlFlow;

use serde_json::Value;
use unriddle_core::text::{Line, Lines};
use unriddle_core::{Budget, Error};
use unriddle_media::is_picture;

use crate::{Engine, Request, Verb};

const PIECE_SIZE: u64 = 64 << 10;

fn unreadable(cause: std::io::Error) -> Error {
    Error::new(format!("the input cannot be read: {cause}"))
}

fn is_id(text: &str) -> bool {
    text.len() == 32 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}

/// The id that a line starts with, or that its JSON object has. Some of those objects have no puzzle.
fn id_in(line: &Line) -> Option<String> {
    let id = if line.text.starts_with('{') {
        serde_json::from_str::<Value>(&line.text).ok()?.get("id")?.as_str()?.to_owned()
    } else {
        line.text.split([',', ';', '\t']).next()?.trim().trim_matches('"').to_owned()
    };
    is_id(&id).then_some(id)
}

fn next_piece(input: &mut impl Read) -> Result<Vec<u8>, Error> {
    let mut piece = Vec::new();
    input.take(PIECE_SIZE).read_to_end(&mut piece).map_err(unreadable)?;
    Ok(piece)
}

/// Whether an input gives ids, which then need not be worked out.
fn starts_with_an_id(start: &[u8]) -> bool {
    let (mut lines, mut first) = (Lines::default(), None);
    let mut look = |line: Line| {
        if first.is_none() && !line.text.is_empty() && !line.text.starts_with('#') {
            first = Some(line.text.starts_with("{\"") || id_in(&line).is_some());
        }
    };
    if is_picture(start) || lines.feed(start, &mut look).is_err() {
        return false;
    }
    lines.finish(look);
    first == Some(true)
}

pub(crate) fn read(engine: &Engine, mut input: impl Read) -> Result<Vec<String>, Error> {
    let mut piece = next_piece(&mut input)?;
    if !starts_with_an_id(&piece) {
        return of_puzzles(engine, piece.chain(input));
    }
    // Each line keeps its number, so that a fault in a puzzle names the right one.
    let (mut lines, mut ids, mut puzzles) = (Lines::default(), Vec::new(), String::new());
    let mut sort = |line: Line| {
        match id_in(&line) {
            Some(id) => ids.push(id),
            None if line.text.starts_with('#') => {}
            None => puzzles += line.typed(),
        }
        puzzles.push('\n');
    };
    while !piece.is_empty() {
        lines.feed(&piece, &mut sort)?;
        piece = next_piece(&mut input)?;
    }
    lines.finish(sort);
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
