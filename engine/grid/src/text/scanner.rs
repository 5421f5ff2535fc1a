//! Reads a line of clues from left to right.

use unriddle_core::wording::quoted;
use unriddle_core::{Cell, Fault};
use unriddle_text::{Line, cell_named};

/// A line, and how much of it is still to be read.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    line: &'a Line,
    pub rest: &'a str,
}

/// Whether a character parts the items of a list.
pub(super) fn is_gap(mark: char) -> bool {
    mark.is_whitespace() || matches!(mark, ',' | ';' | '|')
}

impl<'a> Scanner<'a> {
    /// Starts after the bullet of a list, if there is one.
    pub fn new(line: &'a Line) -> Self {
        let rest =
            ["- ", "* "].iter().find_map(|bullet| line.text.strip_prefix(bullet)).unwrap_or(&line.text);
        Self { line, rest: rest.trim_start_matches(is_gap) }
    }

    /// Reads the characters that pass a test.
    pub fn take(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        let taken;
        (taken, self.rest) =
            self.rest.split_at(self.rest.find(|mark| !test(mark)).unwrap_or(self.rest.len()));
        taken
    }

    /// Passes a gap, and says whether anything is left.
    pub fn has_more(&mut self) -> bool {
        self.take(is_gap);
        !self.rest.is_empty()
    }

    /// What `read` finds next. If that is nothing, nothing is read.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    /// Reads one character, if it has a meaning.
    pub fn mark<T>(&mut self, meaning: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let mut marks = self.rest.chars();
        meaning(marks.next()?).inspect(|_| self.rest = marks.as_str())
    }

    /// Reads a run of letters and digits, and the gap after it, if it has a meaning.
    fn term<T>(&mut self, meaning: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        self.attempt(|text| meaning(text.take(|mark| mark.is_ascii_alphanumeric())))
            .inspect(|_| _ = self.has_more())
    }

    /// Reads this word, in either case, if it comes next.
    pub fn word(&mut self, word: &str) -> bool {
        self.term(|term| term.eq_ignore_ascii_case(word).then_some(())).is_some()
    }

    /// Reads a cell's name, if one comes next.
    pub fn cell(&mut self) -> Option<Cell> {
        self.term(cell_named)
    }

    /// A fault at the place that reading has come to.
    pub fn fault(&self, message: String) -> Fault {
        self.line.fault(self.line.text[..self.line.text.len() - self.rest.len()].chars().count(), message)
    }

    /// The fault that something else should come next.
    pub fn lacks(&self, expected: &str) -> Fault {
        self.fault(match self.rest.split(is_gap).next().filter(|found| !found.is_empty()) {
            Some(found) => format!("{} is not {expected}", quoted(found)),
            None => format!("the clue needs {expected} here"),
        })
    }
}

/// What a clue line needs where it names a cell.
pub(super) const CELL: &str = "a cell such as r1c2";
