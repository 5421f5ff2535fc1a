//! The ids of the puzzles in a file: in what `generate` wrote, in a table, or in any other input.

use std::collections::HashSet;
use std::io::Read;
use std::ops::ControlFlow;

use serde_json::Value;
use unriddle_core::{Budget, Error};
use unriddle_media::is_picture;
use unriddle_text::{Line, Lines, names_a_puzzle};

use crate::pieces::{in_lines, unreadable};
use crate::{Engine, Request, Verb};

/// So much of an input is enough to tell whether it gives ids.
const START_SIZE: u64 = 64 << 10;
const SHORTEST_PUZZLE: usize = 16;

fn is_id(text: &str) -> bool {
    text.len() == 32 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}

/// The id that a line starts with or that its JSON object has, and whether the line may hold a puzzle too. That
/// id may be another program's, so such a puzzle is read as well, unless `generate` wrote it.
fn id_in(line: &Line) -> Option<(String, bool)> {
    let (id, may_hold_a_puzzle) = if line.text.starts_with('{') {
        let object = serde_json::from_str::<Value>(&line.text).ok()?;
        (
            object.get("id")?.as_str()?.to_owned(),
            object.as_object()?.keys().any(|key| names_a_puzzle(key)) && object.get("generator").is_none(),
        )
    } else {
        let mut fields = line.text.split([',', ';', '\t', ' ']).map(|field| field.trim_matches('"'));
        (fields.next()?.to_owned(), fields.any(|field| field.len() >= SHORTEST_PUZZLE))
    };
    is_id(&id).then_some((id, may_hold_a_puzzle))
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

impl Engine {
    /// The id of each puzzle in an input, for [`Request::exclude`]. It may also be what `generate` wrote, as JSON Lines
    /// or CSV, or a table with a puzzle in the first column of each line.
    pub fn ids(&self, mut input: impl Read) -> Result<Vec<String>, Error> {
        read(self, &mut input)
    }
}

fn read(engine: &Engine, input: &mut dyn Read) -> Result<Vec<String>, Error> {
    let mut start = Vec::new();
    input.take(START_SIZE).read_to_end(&mut start).map_err(unreadable)?;
    if !starts_with_an_id(&start) {
        return of_puzzles(engine, start.chain(input));
    }
    // Each line keeps its number, so that a fault in a puzzle names the right one.
    let (mut ids, mut puzzles) = (Vec::new(), String::new());
    in_lines(&mut start.chain(input), unreadable, |lines| {
        for line in lines {
            let (id, may_hold_a_puzzle) = id_in(&line).unzip();
            ids.extend(id);
            puzzles.extend([if may_hold_a_puzzle == Some(false) { "" } else { line.typed() }, "\n"]);
        }
        Ok(())
    })?;
    // A comment among the ids is no failure to hold a puzzle, but it may hold one.
    let has_more = puzzles.lines().any(|line| !line.is_empty() && !line.starts_with('#'));
    let more = of_puzzles(engine, puzzles.as_bytes())
        .or_else(|error| if has_more { Err(error) } else { Ok(Vec::new()) })?;
    let known: HashSet<String> = ids.iter().filter(|_| !more.is_empty()).cloned().collect();
    ids.extend(more.into_iter().filter(|id| !known.contains(id)));
    Ok(ids)
}

/// A puzzle that cannot be read is an error, since it would otherwise slip through.
fn of_puzzles(engine: &Engine, input: impl Read) -> Result<Vec<String>, Error> {
    let (mut ids, mut failure) = (Vec::new(), None);
    engine.run(&Request::new(Verb::Read), input, &Budget::unlimited(), |response| {
        ids.extend(response.puzzle().map(|puzzle| puzzle.id.clone()));
        failure = response.error().cloned();
        if failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    failure.map_or(Ok(ids), Err)
}
