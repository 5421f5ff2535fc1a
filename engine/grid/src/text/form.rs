//! The ways in which a board's lines are laid out. Each has its own reader, and its own answers to the splitter.

use unriddle_core::{Error, Extent, Fault, Message};
use unriddle_text::{Block, Likeness, Line};

use super::binary::TwoValues;
use super::blocks::Blocks;
use super::runs::Runs;
use super::shape::{self, Square};
use crate::{Board, BoardKind, ClueKind};

/// The form in which a kind's boards are written.
pub(super) fn of(kind: &BoardKind) -> &'static dyn Form {
    match () {
        () if kind.has(ClueKind::Block) => &Blocks,
        () if kind.has(ClueKind::Likeness) => &TwoValues,
        () if kind.has(ClueKind::Runs) => &Runs,
        () => &Square,
    }
}

/// A way to lay out a board. The methods after `notes` are those of [`unriddle_text::Format`], which describes them.
pub(super) trait Form {
    /// Reads a board of one of the kind's sizes, with every clue on its grid. `said` is the size that the header or the
    /// user gives. It only settles what the lines leave open: the caller refuses a board of another size.
    fn read(&self, kind: &BoardKind, block: &Block, said: Option<Extent>) -> Result<Board, Error>;

    /// Sentences about what `read` has taken for granted.
    fn notes(&self, _kind: &BoardKind, _block: &Block) -> Vec<Message> {
        Vec::new()
    }

    fn row_likeness(&self, kind: &BoardKind, line: &Line) -> Likeness;

    fn clue_likeness(&self, kind: &BoardKind, above: &[Line], line: &Line) -> Likeness;

    fn goes_on(&self, kind: &BoardKind, block: &Block, line: &Line) -> bool;

    fn is_complete(&self, kind: &BoardKind, block: &Block) -> bool;

    fn is_told_by_clues(&self, kind: &BoardKind, block: &Block) -> bool;

    /// Rows that have no clue are no such puzzle unless the user says so.
    fn likeness(&self, _kind: &BoardKind, _block: &Block) -> Likeness {
        Likeness::IfTold
    }

    fn parts(&self, _kind: &BoardKind, line: &Line) -> Vec<Line> {
        line.parts()
    }

    fn claims(&self, _kind: &BoardKind, _line: &Line) -> bool {
        false
    }

    fn seizes(&self, _kind: &BoardKind, _before: &[Line], _line: &Line) -> Option<usize> {
        None
    }

    fn is_banner(&self, _kind: &BoardKind, _block: &Block) -> bool {
        false
    }

    fn objection(&self, _rows: &[Line], _line: &Line) -> Option<Fault> {
        None
    }

    fn needs_clues(&self) -> bool {
        true
    }

    fn variant(&self, kind: &BoardKind, title: &Line) -> Option<Fault> {
        shape::variant(kind, title)
    }

    fn reads_title(&self, kind: &BoardKind, title: &Line) -> bool {
        self.variant(kind, title).is_some()
    }
}
