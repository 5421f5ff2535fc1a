//! The forms that hold puzzles in records, among other things: JSON, tables and XML. Each is parsed by its library.

mod csv;
mod json;
mod json_values;
mod keys;
mod table;
mod xml;

use std::ops::ControlFlow;

use json::Json;
pub use keys::names_a_puzzle;
use table::Table;
use unriddle_core::{Fault, Message};
use xml::Xml;
pub use xml::XmlPuzzle;

use crate::kinds::Kinds;
use crate::{Block, Line};

/// What a container finds in its lines.
pub(super) enum Item {
    /// A line for the splitter, as if there were no container.
    Plain(Line),
    Record(Record),
    Refused(Line, Fault),
    /// A line beyond the container's end, which may start another.
    Unread(Line),
}

/// The text of one puzzle. It always gets a result, so that answers stay in step with their dataset.
pub(super) struct Record {
    /// At least one.
    pub lines: Vec<Line>,
    /// What the record's other fields, or its collection, say about the puzzle.
    pub titles: Vec<Line>,
    /// Its kind, if the container tells. The lines are then that kind's to read, whatever they look like.
    pub format: Option<usize>,
}

impl Record {
    /// A field's text, which may have several lines, from a place in a line.
    fn of_field(text: &str, place: &Line, indent: usize) -> Self {
        let mut lines: Vec<Line> = text.lines().map(|line| place.with_text(line, indent)).collect();
        lines.extend(lines.is_empty().then(|| place.with_text("", indent)));
        Self { lines, titles: Vec::new(), format: None }
    }
}

pub(super) enum Container {
    Json(Json),
    Table(Box<Table>),
    Xml(Xml),
}

impl Container {
    /// The container that a line starts. Within the `current` one, or after a grid's rows, that takes surer signs.
    pub fn started_by(
        line: &Line,
        current: Option<&Self>,
        open: Option<&Block>,
        kinds: Kinds<'_>,
    ) -> Option<Self> {
        let is_after_rows = open.is_some_and(|block| !block.rows.is_empty());
        let is_in_a_table = matches!(current, Some(Self::Table(_)));
        if Xml::starts_with(line, kinds) {
            Some(Self::Xml(Xml::default()))
        } else if json::starts_an_object(&line.text)
            || (Json::may_start_with(line) && !is_after_rows && !is_in_a_table)
        {
            Some(Self::Json(Json::default()))
        } else {
            Table::started_by(
                line,
                is_in_a_table,
                open.is_some_and(|block| block.header.is_some() || block.rows.len() > 1),
                kinds,
            )
            .map(|table| Self::Table(table.into()))
        }
    }

    /// Whether the next line could as well start another container.
    pub fn is_between_records(&self) -> bool {
        matches!(self, Self::Table(table) if table.is_between_records())
    }

    /// Takes the next line, and breaks once the container has ended.
    pub fn push(&mut self, line: Line, kinds: Kinds<'_>, items: &mut Vec<Item>) -> ControlFlow<()> {
        match self {
            Self::Json(json) => json.push(line, kinds, items),
            Self::Table(table) => table.push(line, kinds, items),
            Self::Xml(xml) => xml.push(line, kinds, items),
        }
    }

    /// What is still held at the end of the input.
    pub fn finish(self, kinds: Kinds<'_>) -> Vec<Item> {
        let mut items = Vec::new();
        match self {
            Self::Json(json) => json.finish(kinds, &mut items),
            Self::Table(table) => table.finish(&mut items),
            Self::Xml(xml) => xml.finish(kinds, &mut items),
        }
        items
    }
}

/// Lines joined into one text for a parser, which finds the line and the column again for a place in that text.
#[derive(Default)]
struct Document {
    text: String,
    /// Each line without its text, and where that starts.
    lines: Vec<(usize, Line)>,
    /// The last place that was found, and its column. Places come in order, so a long line is counted only once.
    counted: std::cell::Cell<(usize, usize)>,
}

impl Document {
    fn push(&mut self, line: &Line) {
        self.lines.push((self.text.len(), line.part(0..0)));
        self.text.reserve(line.typed().len() + 1);
        self.text.extend([line.typed(), "\n"]);
    }

    fn row_at(&self, offset: usize) -> usize {
        self.lines.partition_point(|&(start, _)| start <= offset).saturating_sub(1)
    }

    /// The line at an offset, without its text, and the characters before the offset in that line.
    fn place(&self, offset: usize) -> (&Line, usize) {
        let (start, line) = &self.lines[self.row_at(offset)];
        let (from, column) = Some(self.counted.get())
            .filter(|&(at, _)| (*start..=offset).contains(&at))
            .unwrap_or((*start, 0));
        let column = column + self.text[from..offset].chars().count();
        self.counted.set((offset, column));
        (line, line.indent + column)
    }

    /// Other text in the place of what is at an offset.
    fn line_at(&self, offset: usize, text: &str) -> Line {
        let (line, indent) = self.place(offset);
        line.with_text(text, indent)
    }

    /// The refusal of what is at an offset.
    fn refusal(&self, offset: usize, message: impl Into<Message>) -> Item {
        /// More than a fault shows on each side.
        const REACH: usize = 200;
        let offset = self.text.floor_char_boundary(offset.min(self.text.len() - 1));
        let start = self
            .text
            .floor_char_boundary(offset.saturating_sub(REACH))
            .max(self.lines[self.row_at(offset)].0);
        let around = &self.text[start..self.text.floor_char_boundary(offset + REACH)];
        let line = self.line_at(start, around.lines().next().unwrap_or_default());
        let index = self.place(offset).1.saturating_sub(line.indent);
        Item::Refused(line.part(0..0), line.fault(index, message))
    }

    /// The lines from an offset on.
    fn lines_from(&self, offset: usize) -> impl Iterator<Item = Line> {
        let mut start = offset;
        self.text[offset..].split_terminator('\n').map(move |text| {
            start += text.len() + 1;
            self.line_at(start - text.len() - 1, text)
        })
    }
}
