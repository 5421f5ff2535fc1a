//! The text format of a genre. This is all that is compiled again for each.

use std::borrow::Cow;
use std::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use unriddle_core::{Error, Export, Exported, Extent, Fault, FileFormat, Message, Options, Search};
use unriddle_text::{Block, Layout, Likeness, Line, Syntax};

use super::code::BoardCode;
use super::{form, read, size};
use crate::{Board, BoardKind};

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
pub struct Format<G> {
    /// Cells along a side. For an oblong grid, the number of rows.
    pub size: Option<usize>,
    /// The number of columns, where that is not `size` too.
    pub columns: Option<usize>,
    genre: PhantomData<fn() -> G>,
}

/// The same as a request gives it.
#[derive(Deserialize)]
#[serde(bound = "")]
pub struct Fields<G> {
    size: Option<Size>,
    #[serde(skip)]
    genre: PhantomData<fn() -> G>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Size {
    Square(usize),
    Any(String),
}

impl<G: Written> JsonSchema for Fields<G> {
    fn schema_name() -> Cow<'static, str> {
        "Format".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let (sort, help) = if G::BOARDS.may_be_oblong() {
            ("string", "Cells along a side, or WIDTHxHEIGHT")
        } else {
            ("integer", "Cells along a side")
        };
        json_schema!({"type": "object", "properties": {"size": {"type": [sort, "null"], "description": help}}})
    }
}

impl<G: Written> Options for Format<G> {
    type Fields = Fields<G>;

    fn from_fields(Fields { size, genre }: Fields<G>) -> Result<Self, Error> {
        let extent = match size {
            Some(Size::Square(size)) => size.into(),
            Some(Size::Any(text)) => size::size_option(&text)?,
            None => return Ok(Self::default()),
        };
        let Extent { rows, columns } = extent;
        Ok(Self { size: Some(rows), columns: (columns != rows).then_some(columns), genre })
    }
}

impl<G> Default for Format<G> {
    fn default() -> Self {
        Self { size: None, columns: None, genre: PhantomData }
    }
}

impl<G> Clone for Format<G> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<G> std::fmt::Debug for Format<G> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Format").field("size", &self.size).field("columns", &self.columns).finish()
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

    /// The size that was asked for.
    #[doc(hidden)]
    pub fn extent(&self) -> Option<Extent> {
        self.size.map(|rows| Extent::new(rows, self.columns.unwrap_or(rows)))
    }

    /// Reads a board. Every clue lies on its grid, but the rules are not judged.
    #[doc(hidden)]
    pub fn board(&self, block: &Block) -> Result<Board, Error> {
        read::board(G::BOARDS, G::CODES, block, self.extent())
    }

    /// Sentences about what was taken for granted in reading a board.
    #[doc(hidden)]
    pub fn notes(&self, block: &Block) -> Vec<Message> {
        form::of(G::BOARDS).notes(G::BOARDS, block)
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
        Some(code) if code.format.extension.is_some() => {
            (code.write)(board).map(|file| Exported::new(move |out| writeln!(out, "{file}")))
        }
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
        detail.text.is_empty() || size::in_detail(detail, G::BOARDS.may_be_oblong()).is_some()
    }

    fn is_code(&self, line: &Line) -> bool {
        G::CODES.iter().any(|code| (code.is_code)(line))
    }

    fn variant(&self, title: &Line) -> Option<Fault> {
        form::of(G::BOARDS).variant(G::BOARDS, title)
    }

    fn reads_title(&self, title: &Line) -> bool {
        form::of(G::BOARDS).reads_title(G::BOARDS, title)
    }

    fn claims(&self, line: &Line) -> bool {
        form::of(G::BOARDS).claims(G::BOARDS, line)
    }

    fn seizes(&self, before: &[Line], line: &Line) -> Option<usize> {
        form::of(G::BOARDS).seizes(G::BOARDS, before, line)
    }

    fn is_banner(&self, block: &Block) -> bool {
        form::of(G::BOARDS).is_banner(G::BOARDS, block)
    }

    fn goes_on(&self, block: &Block, line: &Line) -> bool {
        form::of(G::BOARDS).goes_on(G::BOARDS, block, line)
    }

    fn clue_likeness(&self, above: &[Line], line: &Line) -> Likeness {
        form::of(G::BOARDS).clue_likeness(G::BOARDS, above, line)
    }

    fn objection(&self, rows: &[Line], line: &Line) -> Option<Fault> {
        form::of(G::BOARDS).objection(rows, line)
    }

    fn needs_clues(&self) -> bool {
        form::of(G::BOARDS).needs_clues()
    }

    fn parts(&self, line: &Line) -> Vec<Line> {
        form::of(G::BOARDS).parts(G::BOARDS, line)
    }

    fn row_likeness(&self, line: &Line) -> Likeness {
        form::of(G::BOARDS).row_likeness(G::BOARDS, line)
    }

    fn likeness(&self, block: &Block) -> Likeness {
        form::of(G::BOARDS).likeness(G::BOARDS, block)
    }

    fn is_told_by_clues(&self, block: &Block) -> bool {
        form::of(G::BOARDS).is_told_by_clues(G::BOARDS, block)
    }

    fn is_complete(&self, block: &Block) -> bool {
        form::of(G::BOARDS).is_complete(G::BOARDS, block)
    }
}
