//! Follows the titles in a list of lines, for callers that answer each line by itself.

use std::sync::LazyLock;

use unriddle_text::{Format, Reader};

use crate::catalogue::CATALOGUE;

static FORMATS: LazyLock<Vec<&dyn Format>> =
    LazyLock::new(|| CATALOGUE.iter().map(|kind| kind.format()).collect());

/// The titles in force, as lines go by. Put above a line, they make it mean alone what it means in its place.
#[doc(hidden)]
pub struct Titles(Reader<'static>);

impl Default for Titles {
    fn default() -> Self {
        Self(Reader::new(&FORMATS, None))
    }
}

impl Titles {
    /// Takes the next line, and gives the titles that then say something about the rules, each with a line end.
    pub fn after(&mut self, line: &[u8]) -> String {
        // Whoever answers the line reports its faults. Empty lines end what could be the start of a grid.
        if self.0.feed(line).and_then(|()| self.0.feed(b"\n")).is_err() {
            *self = Self::default();
        }
        self.0.end_puzzle();
        self.0.take();
        self.0.titles().iter().flat_map(|title| [title.typed(), "\n"]).collect()
    }
}
