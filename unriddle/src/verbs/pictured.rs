//! Puts what was read from a picture, beyond the puzzle itself, into words, JSON keys and games.

use std::sync::Arc;

use serde_json::{Value, json};
use unriddle_core::reasoning::{Attempt, Notation};
use unriddle_core::wording::list;
use unriddle_core::{Facts, Message, facts, message, option_with, symbol};
use unriddle_grid::written;
use unriddle_media::RgbImage;
use unriddle_play::Game;
use unriddle_scene::geometry::Point;
use unriddle_vision::{Correction, Reading};

use crate::adapter::{AnyPuzzle, Detection, FoundGrid, GridReading};
use crate::play::Opening;

/// Where in an input a puzzle was seen.
pub(crate) struct Source {
    pub pixels: Arc<RgbImage>,
    /// Counted from 1, if the file has several.
    pub page: Option<usize>,
    /// Counted from 1, if the input may have several.
    pub number: Option<usize>,
}

impl Source {
    /// What tells this puzzle from the input's others, if it has any.
    pub fn name(&self) -> Option<Message> {
        let page = self.page.map(|page| format!(", on page {page}")).unwrap_or_default();
        self.number.map(|number| message!("Puzzle {number}{page}."))
    }

    pub fn page_fact(&self) -> Option<(String, Value)> {
        self.page.map(|page| ("page".to_owned(), page.into()))
    }

    /// For a puzzle that lives only in its picture.
    pub fn opening(&self) -> Opening {
        Opening { page: self.page.map(|_| Arc::clone(&self.pixels)), ..Opening::default() }
    }
}

/// What the user should know of a reading.
pub(super) fn notes(reading: &Reading<()>, source: &Source) -> Vec<Message> {
    let value = |value: u8| if value == 0 { "no given".to_owned() } else { symbol(value).to_string() };
    let settled = reading.corrections.iter().map(|&Correction { place, seen, taken, .. }| {
        message!(
            "Settled by the rules: {place} looked like ",
            value(seen),
            ", but is read as ",
            value(taken),
            "."
        )
    });
    let doubted = reading.doubts.first().map(|first| {
        let number = source.number.map(|number| format!("{number}:")).unwrap_or_default();
        let advice = message!(" To correct one: ", option_with("set", format!("{number}{first}=VALUE")));
        message!("Please check ", list(&reading.doubts, "and"), " against the picture.", advice.advisory())
    });
    reading
        .notes
        .iter()
        .cloned()
        .chain(settled)
        .chain(reading.warning.iter().map(Message::from))
        .chain(doubted)
        .collect()
}

pub(super) fn keys(reading: &GridReading) -> Facts {
    let Reading { doubts, corrections, candidates, lattice, .. } = &reading.cells;
    let corner = |at: Point| json!([at.x.round() as i32, at.y.round() as i32]);
    let correction =
        |Correction { place, seen, taken, .. }: &_| json!({"cell": place, "seen": seen, "taken": taken});
    facts([
        ("doubts", json!(doubts)),
        ("corrections", corrections.iter().map(correction).collect()),
        ("entries", json!(reading.entry_rows())),
        (
            "candidates",
            candidates.iter().map(|(cell, values)| json!({"cell": cell, "values": values})).collect(),
        ),
        ("corners", lattice.corners().map(corner).into_iter().collect()),
    ])
}

/// The player's marks, as lines of text.
pub(super) fn marks_in_words(reading: &GridReading) -> impl Iterator<Item = Message> {
    let Reading { entries, candidates, .. } = &reading.cells;
    let note = |(cell, values): &(_, Vec<u8>)| {
        format!("{cell}={}", values.iter().copied().map(symbol).collect::<String>())
    };
    let notes = candidates.iter().map(note).collect::<Vec<_>>().join(" ");
    let has_entries = entries.values().iter().any(|&entry| entry != 0);
    let entries = has_entries.then(|| message!("Entries: ", reading.entry_rows().join("/")));
    entries.into_iter().chain((!notes.is_empty()).then(|| message!("Pencil notes: {notes}")))
}

/// The game in a grid of a picture, even if it breaks the rules as read.
pub(crate) fn opening(found: &Detection<AnyPuzzle<'_>>) -> Option<Opening> {
    let FoundGrid { reading, misread_text, .. } = found.grid.as_ref()?;
    let puzzle = found
        .parsed
        .as_ref()
        .map_or_else(|_| misread_text.clone(), |parsed| Some(parsed.puzzle.to_draft()))?;
    let reading @ GridReading { cells, kind, .. } = reading.as_ref()?;
    let notation = kind.notation();
    let (mut attempt, has_colours) = (Attempt::from(cells.entries.clone()), notation == Notation::Marks);
    cells.candidates.iter().for_each(|(cell, values)| attempt.note(*cell, values.iter().copied()));
    let attempt =
        if notation.has_marks() { reading.entry_rows().join("/") } else { written(&attempt, notation) };
    let colours = cells.grounds.iter().map(|ground| ground.paper).filter(|_| has_colours).collect();
    Some(Opening {
        game: Some(Game { puzzle, attempt, colours }),
        doubts: cells.doubts.clone(),
        notes: cells.notes.iter().cloned().chain(cells.warning.iter().map(Message::from)).collect(),
        board: Some((kind, cells.lattice.clone())),
        ..Opening::default()
    })
}
