//! The cells of a grid's row, however they are set apart: not at all, by spaces, bars or commas, or as a program's list.

use std::iter::Enumerate;
use std::ops::Range;
use std::str::{Bytes, Chars};

use unriddle_core::value_of;

use crate::fields::{SEPARATORS, fields};

/// Stands for a field with nothing in it, which is a blank cell or else a spreadsheet's padding.
pub const EMPTY: char = '␣';
/// Stands for a field that is no cell, in a row of fields that are.
pub(crate) const UNCLEAR: char = char::REPLACEMENT_CHARACTER;
/// The ways to write a blank. A grid keeps to one.
pub(crate) const BLANKS: [char; 9] = ['.', '0', '_', EMPTY, '-', '*', '?', 'x', 'X'];

/// What programs put around cells and rows.
pub(crate) const WRAPPING: [char; 8] = ['[', ']', '(', ')', '{', '}', '"', '\''];
/// With fewer, commas are more likely part of something else, such as a position.
const FEWEST_FIELDS: usize = 4;
/// Between spaces, `12` is two cells unless the row is long enough to need a twelve.
const FEWEST_NUMBERS: usize = 10;
/// No square grid has a longer row, even with all its cells on one line.
const LONGEST_ROW: usize = 4 << 10;

/// The value that a cell would have if it were a blank of any sort, or a digit or a letter. It serves to tell rows
/// from prose, before the grid's own blank is known.
#[inline]
pub fn likely_value(cell: char) -> Option<u8> {
    value_of(cell).or_else(|| BLANKS.contains(&cell).then_some(0))
}

/// The one character for a field that holds one cell. Numbers from 10 become letters.
pub(crate) fn of_field(field: &str) -> Option<char> {
    let mut characters = field.chars();
    match (characters.next(), characters.next(), characters.next()) {
        (None, ..) => Some(EMPTY),
        (Some(only), None, _) => (only.is_ascii_alphanumeric() || BLANKS.contains(&only)).then_some(only),
        (Some(blank @ ('.' | '_' | '-')), Some(again), None) if blank == again => Some(blank),
        _ if ["null", "None"].contains(&field) => Some(EMPTY),
        _ => {
            // A spreadsheet may have written 6 as 6.0 or 6E+00.
            let is_number = field.starts_with(|first: char| first.is_ascii_digit())
                && field.ends_with(|last: char| last.is_ascii_digit())
                && (field.len() == 2 || !field.bytes().all(|byte| byte.is_ascii_digit()));
            let number = field.parse::<f32>().ok().filter(|number| is_number && number.fract() == 0.0)?;
            Some(char::from_digit(number as u32, 36)?.to_ascii_uppercase())
        }
    }
}

/// Each cell of a row, with the index of its character.
#[derive(Clone)]
pub(crate) enum Cells<'a> {
    /// Every byte is a cell, as in bulk work.
    Bare(Enumerate<Bytes<'a>>),
    Parted(std::vec::IntoIter<(usize, char)>),
    /// Too long to be a square grid's, and so not worth parting.
    Long(Enumerate<Chars<'a>>),
}

#[inline]
pub(crate) fn of_row(text: &str) -> Cells<'_> {
    if text.len() > LONGEST_ROW {
        Cells::Long(text.chars().enumerate())
    } else if text
        .bytes()
        .fold(true, |is_bare, byte| is_bare & (byte.is_ascii_alphanumeric() | (byte == b'.')))
    {
        Cells::Bare(text.bytes().enumerate())
    } else {
        Cells::Parted(parted(text).into_iter())
    }
}

impl Iterator for Cells<'_> {
    type Item = (usize, char);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        match self {
            Self::Bare(bytes) => bytes.next().map(|(index, byte)| (index, char::from(byte))),
            Self::Parted(cells) => cells.next(),
            Self::Long(characters) => characters.find(|&(_, character)| is_content(character)),
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        match self {
            Self::Bare(bytes) => bytes.size_hint(),
            Self::Parted(cells) => cells.size_hint(),
            Self::Long(characters) => (0, characters.size_hint().1),
        }
    }
}

fn is_content(character: char) -> bool {
    character.is_ascii_alphanumeric()
        || !(character == '|' || character.is_whitespace() || WRAPPING.contains(&character))
}

/// Where a program's list lies in a line, without the name or the call before it, and the `dtype=` after it.
pub fn list_in(text: &str) -> Option<Range<usize>> {
    let bracket = text.find(['[', '{', ']', '}'])?;
    let name = text.find(['=', '(']).filter(|&at| text[at..].starts_with('=') || (at < bracket && at > 0));
    let start = name.and_then(|at| Some(at + text[at..].find(['[', '{'])?)).unwrap_or(0);
    let end = text
        .rfind([']', '}'])
        .filter(|&last| last >= start && text[last..].contains('='))
        .map_or(text.len(), |last| last + 1);
    Some(start..end)
}

/// The cells of a row that has more in it than cells.
fn parted(text: &str) -> Vec<(usize, char)> {
    let (start, text) = list_in(text).map_or((0, text), |list| (list.start, &text[..list.end]));
    // In a program, a comma may come after the list.
    let listed = text.trim_end_matches(SEPARATORS);
    let is_list =
        listed.ends_with([']', '}', ')', '\'']) || (listed.ends_with('"') && !listed.contains(SEPARATORS));
    let row = &(if is_list { listed } else { text })[start..];
    let cells = between_commas(row).or_else(|| between_bars(row)).or_else(|| between_spaces(row));
    let cells = cells.unwrap_or_else(|| one_by_one(row));
    let (mut byte, mut index) = (0, 0);
    let placed = |(at, cell): (usize, char)| {
        index += text[byte..start + at].chars().count();
        byte = start + at;
        (index, cell)
    };
    cells.into_iter().map(placed).collect()
}

/// This and the three below give each cell with the offset of its first byte.
fn one_by_one(row: &str) -> Vec<(usize, char)> {
    let parts_groups = row.matches(SEPARATORS).count() + 1 >= FEWEST_FIELDS;
    let is_cell =
        |character: char| is_content(character) && !(parts_groups && SEPARATORS.contains(&character));
    // Word processors make one character of three dots.
    let spelled = |(at, character)| match character {
        '…' => std::iter::repeat_n((at, '.'), 3),
        _ => std::iter::repeat_n((at, character), 1),
    };
    row.char_indices().filter(|&(_, character)| is_cell(character)).flat_map(spelled).collect()
}

fn bare(field: &str) -> &str {
    field.trim_matches(|mark: char| {
        !mark.is_ascii_alphanumeric() && (mark.is_whitespace() || WRAPPING.contains(&mark))
    })
}

fn between_commas(row: &str) -> Option<Vec<(usize, char)>> {
    let cells: Vec<_> = fields(row, SEPARATORS)
        .map(|field| (field.start, of_field(bare(field.text)).unwrap_or(UNCLEAR)))
        .collect();
    let count = |wanted: char| cells.iter().filter(|cell| cell.1 == wanted).count();
    let (unclear, filled) = (count(UNCLEAR), cells.len() - count(EMPTY));
    (cells.len() >= FEWEST_FIELDS && 2 * unclear <= filled).then_some(cells)
}

/// The pieces of a row between some marks of one byte, each with its offset. Two marks side by side are one.
fn pieces<'a>(row: &'a str, marks: &'a [char]) -> impl Iterator<Item = (usize, &'a str)> {
    let placed =
        |next: &mut usize, piece: &'a str| Some((std::mem::replace(next, *next + piece.len() + 1), piece));
    row.split(marks).scan(0, placed).filter(|(_, piece)| !piece.is_empty())
}

/// A ruled table, in which a blank cell may be only spaces.
fn between_bars(row: &str) -> Option<Vec<(usize, char)>> {
    let cell = |(at, piece): (usize, &str)| {
        Some((at + piece.len() - piece.trim_start().len(), of_field(bare(piece))?))
    };
    pieces(row, &['|']).map(cell).collect::<Option<Vec<_>>>().filter(|cells| cells.len() >= FEWEST_FIELDS)
}

fn between_spaces(row: &str) -> Option<Vec<(usize, char)>> {
    let words =
        pieces(row, &[' ', '\t', '|']).map(|(at, word)| (at, bare(word))).filter(|word| !word.1.is_empty());
    let cell = |(at, word): (usize, &str)| Some((at, of_field(word).filter(|_| word.len() <= 2)?));
    words.map(cell).collect::<Option<Vec<_>>>().filter(|cells| cells.len() >= FEWEST_NUMBERS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_has_the_same_cells_however_they_are_parted() {
        for (row, expected) in [
            ("53. | .7.", "53..7."),
            ("5,3,,,7,", "53␣␣7␣"),
            (r#""5";"3";"";"";"7.0";"""#, "53␣␣7␣"),
            ("grid = [[5, 3, 0, None, 7, 0],", "530␣70"),
            ("| 5 | 3 |   ||   | 7 |", "53␣␣7"),
            ("'53…7',", "53...7"),
            ("530,070,000,100", "530070000100"),
            ("12 34 .. ..", "1234...."),
            ("12 .. 3 4 | 10 . . . | 1 2 . 09", "C.34A...12.9"),
            ("5,345,,7", "5\u{fffd}␣7"),
        ] {
            assert_eq!(of_row(row).map(|cell| cell.1).collect::<String>(), expected, "{row}");
        }
        assert_eq!(of_row("é = [1, 2,, 4]").map(|cell| cell.0).collect::<Vec<_>>(), [4, 8, 10, 12]);
    }
}
