//! The text format of a genre. This is all that is compiled again for each.

use std::marker::PhantomData;

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::{Error, Export, Exported, Fault, FileFormat, Search};
use unriddle_text::{Block, Layout, Likeness, Line, Syntax};

use super::code::BoardCode;
use super::{read, shape, slashes};
use crate::{Board, BoardKind, ClueKind};

/// The most formats that a genre is written in.
const MOST_FORMATS: usize = 4;

/// A genre whose boards are read from text.
pub trait Written: 'static {
    /// What its boards are made of.
    const BOARDS: &'static BoardKind;
    /// Other programs' codes for them.
    const CODES: &'static [BoardCode];
}

/// How a grid puzzle's text is read.
#[derive(Deserialize, JsonSchema)]
#[serde(default, bound = "")]
#[schemars(bound = "")]
pub struct Format<G> {
    /// Cells along a side
    pub size: Option<usize>,
    #[serde(skip)]
    genre: PhantomData<fn() -> G>,
}

impl<G> Default for Format<G> {
    fn default() -> Self {
        Self { size: None, genre: PhantomData }
    }
}

impl<G> Clone for Format<G> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<G> std::fmt::Debug for Format<G> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Format").field("size", &self.size).finish()
    }
}

impl<G: Written> Format<G> {
    /// The formats that [`export`] writes.
    #[doc(hidden)]
    pub const FORMATS: &'static [FileFormat] = Self::PADDED_FORMATS.split_at(1 + G::CODES.len()).0;

    const PADDED_FORMATS: &'static [FileFormat; MOST_FORMATS] = &{
        let (mut formats, mut code) = ([FileFormat::TABLE; MOST_FORMATS], 0);
        while code < G::CODES.len() {
            formats[1 + code] = G::CODES[code].format;
            code += 1;
        }
        formats
    };

    /// Reads a board. Every clue lies on its grid, but the rules are not judged.
    #[doc(hidden)]
    pub fn board(&self, block: &Block) -> Result<Board, Error> {
        read::board(G::BOARDS, G::CODES, block, self.size)
    }
}

/// Writes a puzzle, which has this board, in one of [`Format::FORMATS`].
pub fn export<G: Written + Export>(
    puzzle: &G,
    board: &Board,
    format: &str,
    search: &mut Search<'_>,
) -> Result<Exported, Error> {
    match G::CODES.iter().find(|code| code.format.name == format) {
        Some(code) => (code.write)(board).map(Exported::entry),
        None if format == FileFormat::TABLE.name => Exported::table_row(puzzle, search),
        None => Err(G::no_such_format(format)),
    }
}

impl<G: Written> unriddle_text::Format for Format<G> {
    fn syntax(&self) -> &'static Syntax {
        &const { Syntax { layout: Layout::Clued, ..Syntax::named(G::BOARDS.names) } }
    }

    fn is_header(&self, detail: &Line) -> bool {
        detail.text.is_empty() || read::size_in(detail).is_some()
    }

    fn is_code(&self, line: &Line) -> bool {
        G::CODES.iter().any(|code| (code.is_code)(line))
    }

    fn variant(&self, title: &Line) -> Option<Fault> {
        shape::variant(G::BOARDS, title)
    }

    fn goes_on(&self, block: &Block, line: &Line) -> bool {
        shape::goes_on(G::BOARDS, &block.rows, line)
    }

    fn clue_likeness(&self, above: &[Line], line: &Line) -> Likeness {
        shape::clue_likeness(G::BOARDS, above, line)
    }

    fn parts(&self, line: &Line) -> Vec<Line> {
        if G::BOARDS.has(ClueKind::Cage) && shape::fits(std::slice::from_ref(line)) {
            slashes::parts(line)
        } else {
            line.parts()
        }
    }

    fn row_likeness(&self, line: &Line) -> Likeness {
        if shape::is_row(G::BOARDS, line) { Likeness::IfTold } else { Likeness::None }
    }

    /// Rows that have no clue are no such puzzle unless the user says so.
    fn likeness(&self, _: &Block) -> Likeness {
        Likeness::IfTold
    }

    fn is_told_by_clues(&self, block: &Block) -> bool {
        shape::is_told_by_clues(G::BOARDS, &block.rows)
    }

    fn is_complete(&self, block: &Block) -> bool {
        shape::is_complete(G::BOARDS, &block.rows)
    }
}
