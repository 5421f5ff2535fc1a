//! A line of input that remembers where it came from.

use std::ops::Range;

use unriddle_core::wording::printable;
use unriddle_core::{Code, Fault, Message};

use crate::fields::{SEPARATORS, fields};
use crate::{cells, plain};

/// How many characters an error shows on each side of the fault.
const EXCERPT_REACH: usize = 45;

/// A line, or the part of one between two slashes, without the space around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The text, in [`plain`] characters.
    pub text: String,
    /// The line's number in the input, from 1.
    pub number: usize,
    /// How many characters of that line come before the text.
    pub indent: usize,
    /// How many of those are leading tabs, whose width is not known.
    pub tabs: usize,
    /// The offset of the first byte after that line.
    pub end: u64,
    /// The same characters as they were typed, if any differs.
    typed: Option<Box<str>>,
}

/// Whether tabs part the cells of a row and some of those are empty, so that each tab counts.
fn has_empty_tab_stops(text: &str) -> bool {
    let cells = || text.split('\t').map(|field| cells::of_field(field.trim().trim_matches('"')));
    text.len() < 1 << 20
        && text.contains('\t')
        && cells().all(|cell| cell.is_some())
        && cells().nth(3).is_some()
        && cells().any(|cell| cell == Some(cells::EMPTY))
}

impl Line {
    pub(crate) fn new(typed: &str, number: usize, end: u64) -> Self {
        let folded = (!typed.is_ascii())
            .then(|| typed.chars().map(plain).collect::<String>())
            .filter(|folded| folded != typed);
        let text = folded.as_deref().unwrap_or(typed);
        let place = Self { text: String::new(), number, indent: 0, tabs: 0, end, typed: None };
        if has_empty_tab_stops(text) {
            return place.trimmed(&text.replace('\t', ","), Some(typed), 0);
        }
        place.trimmed(text, folded.as_ref().map(|_| typed), 0)
    }

    /// Other text in this line's place, starting after `indent` characters of it.
    pub fn with_text(&self, typed: &str, indent: usize) -> Self {
        let line = Self::new(typed, self.number, self.end);
        Self { indent: indent + line.indent, ..line }
    }

    /// `typed` starts at the same character as `text`, and may go on beyond it.
    fn trimmed(&self, text: &str, typed: Option<&str>, indent: usize) -> Self {
        let margin = &text[..text.len() - text.trim_start().len()];
        let (leading, tabs) =
            (margin.chars().count(), self.tabs + margin.bytes().filter(|&byte| byte == b'\t').count());
        let text = text.trim();
        let typed =
            typed.map(|typed| typed.chars().skip(leading).take(text.chars().count()).collect::<String>());
        let typed = typed.filter(|typed| typed != text).map(Into::into);
        Self { text: text.to_owned(), typed, indent: indent + leading, tabs, ..*self }
    }

    /// The text with its own characters, for where any character may be meant as itself.
    pub fn typed(&self) -> &str {
        self.typed.as_deref().map_or(&self.text, str::trim)
    }

    /// The space that was typed before [`Line::typed`].
    pub(crate) fn margin(&self) -> String {
        let typed = self.typed.as_deref().unwrap_or_default();
        "\t".repeat(self.tabs)
            + &" ".repeat(self.indent - self.tabs)
            + &typed[..typed.len() - typed.trim_start().len()]
    }

    /// The part of this line in a range of bytes, trimmed.
    pub fn part(&self, bytes: Range<usize>) -> Self {
        let before = self.text[..bytes.start].chars().count();
        let typed = self
            .typed
            .as_deref()
            .map(|typed| &typed[typed.char_indices().nth(before).map_or(typed.len(), |(at, _)| at)..]);
        self.trimmed(&self.text[bytes], typed, self.indent + before)
    }

    /// The parts between slashes that are not empty.
    pub fn parts(&self) -> Vec<Self> {
        let (mut indent, mut typed) = (self.indent, self.typed.as_deref().map(|typed| typed.split('/')));
        let part = |text: &str| {
            let part = self.trimmed(text, typed.as_mut().and_then(Iterator::next), indent);
            indent += text.chars().count() + 1;
            part
        };
        self.text.split('/').map(part).filter(|part| !part.text.is_empty()).collect()
    }

    /// What a spreadsheet's field holds, given its bytes. A quote in it was written twice.
    pub(crate) fn field(&self, bytes: Range<usize>) -> Self {
        let part = self.part(bytes);
        if part.text.contains('"') {
            self.with_text(&part.typed().replace("\"\"", "\""), part.indent)
        } else {
            part
        }
    }

    /// The text of a spreadsheet's row that has only one field filled, such as a title with commas after it.
    pub(crate) fn lone_field(&self) -> Option<Self> {
        if !self.text.ends_with([',', ';', '"']) && !self.text.starts_with(SEPARATORS) {
            return None;
        }
        let mut filled = fields(&self.text, SEPARATORS).filter(|field| !field.text.is_empty());
        let only = filled.next().filter(|only| only.text.len() < self.text.len())?;
        let is_part_of_a_grid = cells::of_field(only.text).is_some() || only.text.ends_with([']', '}', ')']);
        (!is_part_of_a_grid && filled.next().is_none()).then(|| self.field(only.bytes()))
    }

    /// All characters but spaces and upright bars, each with its index.
    pub fn marks(&self) -> impl Iterator<Item = (usize, char)> + Clone {
        self.text.chars().enumerate().filter(|&(_, character)| character != '|' && !character.is_whitespace())
    }

    /// The line as a row of a square grid: a character for each cell, with the index of its place.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = (usize, char)> + Clone {
        cells::of_row(&self.text)
    }

    /// The number of cells.
    pub fn width(&self) -> usize {
        self.cells().count()
    }

    /// Whether the line is only a ruler between bands or around a grid, such as `---+---+---` or `*-------*`.
    pub fn is_ruler(&self) -> bool {
        let is_all = |marks: &str| self.text.chars().all(|character| marks.contains(character));
        (is_all("-+=| ") && self.text.contains(['-', '=']))
            || (is_all("-+=| *:.'") && self.text.contains("---"))
            || (is_all("-| :") && self.text.contains('|') && self.text.contains('-'))
    }

    /// Whether the line is a spreadsheet's row with nothing in it.
    pub(crate) fn is_vacant(&self) -> bool {
        !self.text.is_empty() && self.text.chars().all(|character| ",;|\" ".contains(character))
    }

    /// Whether the line has only the brackets that open or close a list of rows.
    pub fn is_brackets(&self) -> bool {
        self.text.bytes().all(|mark| b"[]{}(),; ".contains(&mark)) && self.text.contains(['[', ']', '{', '}'])
    }

    /// A fault at the character with this index.
    pub fn fault(&self, index: usize, message: impl Into<Message>) -> Fault {
        let skipped = index.saturating_sub(EXCERPT_REACH);
        let shown = self.typed.as_deref().unwrap_or(&self.text);
        let excerpt: String = shown.chars().skip(skipped).take(2 * EXCERPT_REACH).collect();
        Code::Syntax.fault(message).at(
            self.number,
            self.indent + index + 1,
            printable(&excerpt),
            index - skipped,
        )
    }
}
