//! A line of input that remembers where it came from.

use crate::wording::printable;
use crate::{Fault, Position};

/// How many characters an error shows on each side of the fault.
const EXCERPT_REACH: usize = 45;

/// A line, or the part of one between two slashes, without the space around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The text.
    pub text: String,
    /// The line's number in the input, from 1.
    pub number: usize,
    /// How many characters of that line come before the text.
    pub indent: usize,
    /// The offset of the first byte after that line.
    pub end: u64,
}

impl Line {
    /// The part of this line in a range of bytes, trimmed.
    pub fn part(&self, bytes: std::ops::Range<usize>) -> Self {
        let text = self.text[bytes.clone()].trim_start();
        let indent = self.indent + self.text[..bytes.end - text.len()].chars().count();
        Self { text: text.trim_end().to_owned(), indent, ..*self }
    }

    /// The parts between slashes that are not empty.
    pub fn parts(&self) -> Vec<Self> {
        let mut indent = self.indent;
        let part = |text: &str| {
            let leading = text.chars().take_while(|character| character.is_whitespace()).count();
            let part = Self { text: text.trim().to_owned(), indent: indent + leading, ..*self };
            indent += text.chars().count() + 1;
            part
        };
        self.text.split('/').map(part).filter(|part| !part.text.is_empty()).collect()
    }

    /// The characters that stand for cells, each with its index: all but spaces and upright bars.
    pub fn cells(&self) -> impl Iterator<Item = (usize, char)> + Clone {
        self.text.chars().enumerate().filter(|&(_, character)| character != '|' && !character.is_whitespace())
    }

    /// The number of cells.
    pub fn width(&self) -> usize {
        self.cells().count()
    }

    /// Whether the line is only a ruler between bands, such as `---+---+---`.
    pub fn is_ruler(&self) -> bool {
        self.text.chars().all(|character| "-+=| ".contains(character)) && self.text.contains(['-', '='])
    }

    /// Whether the line reads as prose: it has a word that can be spoken, or it is a date.
    ///
    /// A mistyped puzzle, such as `R U X` or a row with the wrong blanks, has no such word.
    pub(super) fn is_title(&self) -> bool {
        const LONGEST_WORD: usize = 20;
        let is_vowel = |letter: char| !letter.is_ascii() || "aeiouy".contains(letter.to_ascii_lowercase());
        let is_word = |word: &str| (!word.is_ascii() || word.len() >= 3) && word.contains(is_vowel);
        // The words of a comment after a list do not make that a title.
        let text = self
            .text
            .split_once('#')
            .filter(|_| self.text.starts_with('['))
            .map_or(&*self.text, |(list, _)| list);
        let tokens = text.split_whitespace().filter(|token| !token.is_ascii() || token.len() <= LONGEST_WORD);
        self.is_date()
            || tokens.flat_map(|token| token.split(|character: char| !character.is_alphabetic())).any(is_word)
    }

    /// Whether the line is three numbers of which one is a year, such as `12/03/2024`.
    pub(super) fn is_date(&self) -> bool {
        let numbers = || self.text.split(['/', '-']);
        self.text.len() <= 10
            && numbers().count() == 3
            && numbers().all(|number| number.parse::<u16>().is_ok())
            && numbers().any(|number| number.len() == 4)
    }

    /// A fault at the character with this index.
    pub fn fault(&self, index: usize, message: impl Into<String>) -> Fault {
        let skipped = index.saturating_sub(EXCERPT_REACH);
        let excerpt: String = self.text.chars().skip(skipped).take(2 * EXCERPT_REACH).collect();
        let position = Position {
            line: self.number,
            column: self.indent + index + 1,
            excerpt: printable(&excerpt),
            offset: index - skipped,
        };
        Fault { position: Some(position), ..Fault::new(message) }
    }
}
