//! Finds the puzzle in each of many lines that are alike: bare cells, the text form, a table's rows, JSON Lines, or cells with a remark.
//!
//! It knows none of those forms. It shows one line to a [`Reader`], and takes every line of the same *shape*, which
//! differs only in its numbers, to be read in the same way.

use std::ops::Range;
use std::sync::Arc;

use crate::{Block, Format, Reader};

/// Beyond so many, the shape that was wanted least lately is forgotten.
const MOST_SHAPES: usize = 128;
/// Trying more would take longer than finding the column.
const MOST_SHAPES_OF_PLAIN_ROWS: usize = 24;
const LONGEST_LINE: usize = 1024;
/// A longer number may be the cells of a small grid.
const LONGEST_NUMBER: usize = 15;
const SHORTEST_HASH: usize = 8;
/// Where every line has a new shape, one in so many is learned, after the first so many.
const LINES_FOR_A_NEW_SHAPE: usize = 32;

/// Classes of characters, as bits.
const ZERO: u8 = 1;
const ONE: u8 = 2;
const ABOVE_ONE: u8 = 4;
const DOT: u8 = 8;
const HEX_LETTER: u8 = 16;
const DIGIT: u8 = ZERO | ONE | ABOVE_ONE;

/// Arithmetic rather than a table, so that it compiles to vector code.
fn class(byte: u8) -> u8 {
    let bit = |is_so: bool, class: u8| u8::from(is_so).wrapping_neg() & class;
    bit(byte == b'0', ZERO)
        | bit(byte == b'1', ONE)
        | bit(byte.wrapping_sub(b'2') < 8, ABOVE_ONE)
        | bit(byte == b'.', DOT)
        | bit(byte.wrapping_sub(b'a') < 6, HEX_LETTER)
}

/// What a reader is in, when it is between two puzzles and nothing else bears on the next line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Surroundings {
    /// Plain text.
    Plain,
    /// JSON Lines, or a list of objects.
    Objects,
    /// A table.
    Table {
        /// The line that started it.
        first_line: Arc<str>,
        /// Its separator and the column of its puzzles, if no other column can say anything of them.
        column: Option<(u8, usize)>,
    },
}

/// Those that were wanted lately come first.
#[derive(Clone, Default)]
pub struct Shapes(Vec<Shape>);

#[derive(Clone)]
struct Shape {
    /// A line that has it, with its line end.
    example: Vec<u8>,
    /// For each byte, the classes that may stand in its place.
    others: Vec<u8>,
    /// Where the cells are, if such a line is one puzzle and says nothing more of it.
    cells: Option<Range<usize>>,
}

impl Shape {
    fn starts(&self, text: &[u8]) -> bool {
        let Some(line @ [.., b'\n']) = text.get(..self.example.len()) else { return false };
        let bytes = line.iter().zip(&self.example).zip(&self.others);
        bytes
            .fold(true, |fits, ((&byte, &own), &others)| fits & ((byte == own) | (class(byte) & others != 0)))
    }
}

/// The shapes of line that have been met in some surroundings.
pub struct LineShapes<'a> {
    formats: &'a [&'a dyn Format],
    told: Option<usize>,
    /// The kind that is sought, and how many cells its puzzles have.
    kind: usize,
    width: usize,
    /// `None` if each line is an input of its own.
    pub surroundings: Option<Surroundings>,
    /// What it has learned of those surroundings.
    pub known: Shapes,
    /// The lines that have been seen, less those that learning has cost.
    credit: usize,
}

impl<'a> LineShapes<'a> {
    /// `formats` and `told` are as for a [`Reader`].
    pub fn new(
        (formats, told): (&'a [&'a dyn Format], Option<usize>),
        (kind, width): (usize, usize),
        surroundings: Option<Surroundings>,
    ) -> Self {
        Self {
            formats,
            told,
            kind,
            width,
            surroundings,
            known: Shapes::default(),
            credit: LINES_FOR_A_NEW_SHAPE.pow(2),
        }
    }

    /// Forgets the shapes, unless the surroundings are the same.
    pub fn enter(&mut self, surroundings: Surroundings) {
        if self.surroundings.as_ref() != Some(&surroundings) {
            (self.surroundings, self.known) = (Some(surroundings), Shapes::default());
        }
    }

    /// The length of a text's first line, and its cells if it is just a puzzle. Slashes may part their rows.
    /// `None` if that line has no end.
    pub fn first_line<'t>(&mut self, text: &'t [u8]) -> Option<(usize, Option<&'t [u8]>)> {
        self.credit += 1;
        let index = match self.known.0.iter().position(|shape| shape.starts(text)) {
            Some(index) => index,
            None => {
                let line = &text[..=text.iter().position(|&byte| byte == b'\n')?];
                let cells = self.in_column(line);
                let is_worth_it = cells.is_none() || self.known.0.len() < MOST_SHAPES_OF_PLAIN_ROWS;
                let Some(shape) = is_worth_it.then(|| self.learn(line)).flatten() else {
                    return Some((line.len(), cells));
                };
                self.known.0.truncate(MOST_SHAPES - 1);
                self.known.0.push(shape);
                self.known.0.len() - 1
            }
        };
        if index > 0 {
            self.known.0.swap(index, index / 2);
        }
        let Shape { example, cells, .. } = &self.known.0[index / 2];
        let line = &text[..example.len()];
        Some((line.len(), cells.clone().map(|cells| &line[cells]).or_else(|| self.in_column(line))))
    }

    /// The cells of a plain row of a table, whose other fields may be any words.
    fn in_column<'t>(&self, line: &'t [u8]) -> Option<&'t [u8]> {
        let Some(Surroundings::Table { column: Some((separator, column)), .. }) = self.surroundings else {
            return None;
        };
        let row = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n"))?;
        let is_plain = row.iter().fold(true, |all, &byte| {
            all & (byte != b'"') & (byte == separator || (b' '..=b'~').contains(&byte))
        });
        let has_fields = row.first().is_some_and(|&first| first.is_ascii_alphanumeric() || first == b'.')
            && row.contains(&separator);
        let cells = row.split(|&byte| byte == separator).nth(column)?;
        (is_plain && has_fields && cells.len() == self.width).then_some(cells)
    }

    /// `None` if the line plainly has no such puzzle, or would not show where its like have theirs.
    fn learn(&mut self, line: &[u8]) -> Option<Shape> {
        if !(self.width..LONGEST_LINE).contains(&line.len()) || self.credit < LINES_FOR_A_NEW_SHAPE {
            return None;
        }
        self.credit -= LINES_FOR_A_NEW_SHAPE;
        let numbers = runs(line, |byte| class(byte) & (DIGIT | DOT) != 0);
        let (side, with_slashes) = (self.width.isqrt(), self.width + self.width.isqrt() - 1);
        let are_rows = |rows: &&[Range<usize>]| {
            rows.iter().all(|row| row.len() == side)
                && rows[..side - 1].iter().all(|row| line[row.end] == b'/')
        };
        let slashed = numbers.windows(side).filter(are_rows).map(|rows| rows[0].start..rows[side - 1].end);
        let bare = numbers.iter().filter(|run| run.len() == self.width).cloned();
        let mut grids = bare.chain(slashed.filter(|rows| rows.len() == with_slashes));
        let cells =
            grids.find(|run| line[run.clone()].iter().any(|&byte| class(byte) & (ZERO | DOT) != 0))?;
        // Outside its strings, JSON allows fewer changes.
        let is_free =
            |run: &Range<usize>| !line.contains(&b'{') || matches!(line[..run.start], [.., b'"' | b'/']);
        if grids.any(|other| line[other] == line[cells.clone()]) || !is_free(&cells) {
            return None;
        }
        let mut others = vec![0; line.len()];
        numbers.into_iter().for_each(|run| self.loosen(line, run, &mut others));
        for word in runs(line, |byte| byte.is_ascii_alphanumeric()) {
            let classes = || line[word.clone()].iter().map(|&byte| class(byte));
            let is_mixed =
                [DIGIT, HEX_LETTER].into_iter().all(|wanted| classes().any(|class| class & wanted != 0));
            if is_mixed
                && is_free(&word)
                && (SHORTEST_HASH..self.width).contains(&word.len())
                && classes().all(|class| class != 0)
            {
                others[word].fill(DIGIT | HEX_LETTER);
            }
        }
        cells.clone().filter(|&at| line[at] != b'/').for_each(|at| others[at] = DIGIT | DOT);
        let cells = self.is_read_as(line, &line[cells.clone()]).then_some(cells);
        Some(Shape { example: line.to_vec(), others, cells })
    }

    /// Lets the digits of a number change, as far as that cannot change what the line means.
    fn loosen(&self, line: &[u8], number: Range<usize>, others: &mut [u8]) {
        let (digits, around) = (&line[number.clone()], [number.start.wrapping_sub(1), number.end]);
        let is_a_size = around.into_iter().any(|index| matches!(line.get(index), Some(b'x' | b'X' | 0x80..)));
        let is_free = digits.len() <= LONGEST_NUMBER && !is_a_size;
        for (index, &byte) in digits.iter().enumerate().filter(|(_, byte)| **byte != b'.') {
            others[number.start + index] = match digits {
                // A solution stays one.
                _ if digits.len() == self.width && byte != b'0' => ONE | ABOVE_ONE,
                _ if !is_free => 0,
                // 0 and 1 may switch a rule off and on.
                [_] => class(byte),
                // JSON allows no zero in front of a digit.
                [b'0', b'0'..=b'9', ..] if index == 0 => ZERO,
                [_, b'0'..=b'9', ..] if index == 0 => ONE | ABOVE_ONE,
                _ => DIGIT,
            };
        }
    }

    /// Whether a reader makes these cells of a line, and is then as it was. The second time shows any lasting effect.
    fn is_read_as(&self, line: &[u8], cells: &[u8]) -> bool {
        let mut reader = Reader::new(self.formats, self.told);
        if let Some(Surroundings::Table { first_line, .. }) = &self.surroundings
            && reader.feed(format!("{first_line}\n").as_bytes()).is_err()
        {
            return false;
        }
        reader.take();
        let name = self.formats[self.kind].names()[0];
        let is_just_the_cells = |block: &Block| {
            block.rows.iter().map(|row| row.text.as_bytes()).eq(cells.split(|&byte| byte == b'/'))
                && block
                    .header
                    .as_ref()
                    .is_none_or(|header| header.name == name && header.detail.text.is_empty())
                && block.format == Some(self.kind)
                && block.named.is_none_or(|named| named == self.kind)
                && block.refusal.is_none()
                && block.titles.is_empty()
        };
        let mut is_read = || {
            reader.feed(line).is_ok()
                && matches!(&reader.take()[..], [block] if is_just_the_cells(block))
                && reader
                    .surroundings()
                    .is_some_and(|after| self.surroundings.as_ref().is_none_or(|it| *it == after))
        };
        is_read() && is_read()
    }
}

fn runs(line: &[u8], is_in: impl Fn(u8) -> bool) -> Vec<Range<usize>> {
    let mut end = 0;
    let placed = line.chunk_by(|&one, &other| is_in(one) == is_in(other)).map(|run| {
        end += run.len();
        end - run.len()..end
    });
    placed.filter(|run| is_in(line[run.start])).collect()
}
