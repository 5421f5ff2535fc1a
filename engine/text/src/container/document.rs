//! Lines joined into one text for a parser, and the line and the column of any place in that text.

use unriddle_core::{Code, Message};

use super::item::Item;
use crate::Line;

#[derive(Default)]
pub(super) struct Document {
    pub text: String,
    /// Each line without its text, and where that starts.
    pub lines: Vec<(usize, Line)>,
    /// The last place that was found, and its column. Places come in order, so a long line is counted only once.
    counted: std::cell::Cell<(usize, usize)>,
}

impl Document {
    pub fn push(&mut self, line: &Line) {
        self.lines.push((self.text.len(), line.part(0..0)));
        self.text.reserve(line.typed().len() + 1);
        self.text.extend([line.typed(), "\n"]);
    }

    pub fn row_at(&self, offset: usize) -> usize {
        self.lines.partition_point(|&(start, _)| start <= offset).saturating_sub(1)
    }

    /// The line at an offset, without its text, and the characters before the offset in that line.
    pub fn place(&self, offset: usize) -> (&Line, usize) {
        let (start, line) = &self.lines[self.row_at(offset)];
        let (from, column) = Some(self.counted.get())
            .filter(|&(at, _)| (*start..=offset).contains(&at))
            .unwrap_or((*start, 0));
        let column = column + self.text[from..offset].chars().count();
        self.counted.set((offset, column));
        (line, line.indent + column)
    }

    /// Other text in the place of what is at an offset.
    pub fn line_at(&self, offset: usize, text: &str) -> Line {
        let (line, indent) = self.place(offset);
        line.with_text(text, indent)
    }

    /// The refusal of what is at an offset.
    pub fn refusal(&self, offset: usize, code: Code, message: impl Into<Message>) -> Item {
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
        Item::Refused(line.part(0..0), line.fault(index, message).coded(code))
    }

    /// The lines from an offset on.
    pub fn lines_from(&self, offset: usize) -> impl Iterator<Item = Line> {
        let mut start = offset;
        self.text[offset..].split_terminator('\n').map(move |text| {
            start += text.len() + 1;
            self.line_at(start - text.len() - 1, text)
        })
    }
}
