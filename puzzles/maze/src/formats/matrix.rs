//! A matrix of `0` (open), `1` (wall), `S` (entry) and `E` (exit): bare, spaced, as CSV or as nested lists.

use std::borrow::Cow;
use std::ops::Range;

use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Cell, Code, Error};
use unriddle_text::{Block, Line, list_in};

use super::ends::ParsedWalls;
use super::writer::matrix_rows;
use crate::puzzle::Matrix;
use crate::{Maze, Walls};

/// Room for a row of 100,000 numbers, as NumPy saves them.
const LONGEST_WITH_FRACTIONS: usize = 4 << 20;
const WIDEST: usize = 10_000_000;

#[inline]
fn is_cell(byte: u8) -> bool {
    byte & !1 == b'0' || matches!(byte | 32, b's' | b'e' | b'g') && byte >= b'A'
}

#[inline]
fn is_separator(byte: u8) -> bool {
    b" \t,;|[](){}\"'=".contains(&byte)
}

/// Whether text has nothing but zeros and ones. It does not stop early, so that it can go many bytes at a time.
fn is_bare(text: &str) -> bool {
    text.as_bytes()
        .chunks(256)
        .all(|bytes| bytes.iter().fold(0, |strays, byte| strays | (byte & !1) ^ b'0') == 0)
}

/// The bytes of a line that hold cells. In a program, a name may come before them and a comment after.
fn body(line: &Line) -> Range<usize> {
    let Some(bracket) = line.text.find(['[', '{', ']', '}']) else { return 0..line.text.len() };
    let end = line.text[bracket..].find('#').map_or(line.text.len(), |comment| bracket + comment);
    list_in(&line.text[..end]).unwrap_or(0..end)
}

/// The line with `1.0` and `0.00e+00` cut to their first digit, if it has such numbers. Columns stay where they are.
fn without_fractions(line: &Line) -> Option<Line> {
    let is_gap = |character: char| u8::try_from(character).is_ok_and(is_separator);
    let is_long = |word: &str| {
        word.starts_with(['0', '1'])
            && word[1..].starts_with(['.', 'e', 'E'])
            && word.ends_with('0')
            && word.parse() == Ok(f32::from(word.as_bytes()[0] - b'0'))
            && word.contains(['.', '+'])
    };
    let has_any = line.text.len() <= LONGEST_WITH_FRACTIONS
        && (line.text.contains('.') || line.text.contains('+'))
        && line.text.bytes().any(is_separator);
    if !has_any || !line.text.split(is_gap).any(is_long) {
        return None;
    }
    let cut = |piece: &str| match piece.trim_end_matches(is_gap) {
        word if is_long(word) => {
            format!("{:1$}{2}", &word[..1], word.len().min(u16::MAX.into()), &piece[word.len()..])
        }
        _ => piece.to_owned(),
    };
    Some(line.with_text(&line.text.split_inclusive(is_gap).map(cut).collect::<String>(), line.indent))
}

pub(super) fn is_row(line: &Line) -> bool {
    let whole = without_fractions(line);
    let line = whole.as_ref().unwrap_or(line);
    let is_matrix = |text: &str| {
        text.bytes().all(|byte| is_cell(byte) || is_separator(byte)) && text.contains(['0', '1'])
    };
    (is_bare(&line.text) && !line.text.is_empty()) || is_matrix(&line.text[body(line)])
}

/// A line with only the start or the end of a list.
pub(super) fn is_bracket(line: &Line) -> bool {
    line.text.len() <= 4 && line.text.contains(['[', ']', '{', '}']) && line.text.bytes().all(is_separator)
}

/// A line such as `grid = [[0, 1],`, which would otherwise pass for a title.
pub(super) fn is_assignment(line: &Line) -> bool {
    line.text.starts_with(char::is_alphabetic) && body(line).start > 0 && is_row(line)
}

/// Only an assignment is seized, and it goes on to the bracket that closes its list.
pub(super) fn goes_on(block: &Block, line: &Line) -> bool {
    let Some(last) = block.rows.last().filter(|_| is_assignment(&block.rows[0])) else { return false };
    let depth = |line: &Line| {
        line.text[body(line)].matches(['[', '{']).count() as isize
            - line.text[body(line)].matches([']', '}']).count() as isize
    };
    !line.text.is_empty() && depth(last) >= isize::from(block.rows.len() == 1)
}

/// Where commas part the cells, each field must hold just one. Gives the place of one that does not.
fn odd_field(line: &Line) -> Option<usize> {
    // A spreadsheet pads a row with empty fields, and in a list a comma comes before each row but the first.
    let padded = line.text.trim_end_matches([',', ';', ' ']);
    let padded = padded.trim_end_matches(",\"\"").trim_end_matches(";\"\"");
    let fields = padded.trim_start_matches([',', ';', ' ']);
    let mut index = padded.len() - fields.len();
    fields.split([',', ';']).filter(|_| fields.contains([',', ';'])).find_map(|field| {
        index += field.len() + 1;
        (field.bytes().filter(|&byte| is_cell(byte)).count() != 1).then(|| index - field.len() - 1)
    })
}

pub(super) fn is_nested_list(line: &Line) -> bool {
    let ends_twice = || {
        line.text
            .trim_end_matches([';', ' '])
            .strip_suffix([']', '}'])
            .is_some_and(|rest| rest.trim_end_matches([',', ' ']).ends_with([']', '}']))
    };
    line.text.starts_with(['[', '{'])
        && line.text[1..].trim_start().starts_with(['[', '{'])
        && ends_twice()
        && is_row(line)
}

/// The rows of a block. In a list, each closing bracket ends one.
fn rows(block: &Block) -> impl Iterator<Item = Cow<'_, Line>> {
    block.rows.iter().flat_map(|line| {
        if is_bare(&line.text) {
            return vec![Cow::Borrowed(line)];
        }
        let line = line.part(body(line));
        let line = without_fractions(&line).unwrap_or(line);
        let (mut indent, mut rows) = (line.indent, Vec::new());
        for text in line.text.split_inclusive([']', '}']) {
            let row = || line.with_text(text, indent);
            rows.extend((!text.bytes().all(is_separator)).then(|| Cow::Owned(row())));
            indent += text.chars().count();
        }
        rows
    })
}

fn cells(line: &Line) -> impl Iterator<Item = (usize, char)> {
    line.text.chars().enumerate().filter(|&(_, character)| {
        !character.is_whitespace() && !u8::try_from(character).is_ok_and(is_separator)
    })
}

fn width(line: &Line) -> usize {
    if is_bare(&line.text) { line.text.len() } else { cells(line).count() }
}

pub(super) fn read(block: &Block) -> Result<ParsedWalls, Error> {
    let rows: Vec<_> = rows(block).collect();
    for line in rows.iter().filter(|line| !is_bare(&line.text)) {
        if let Some((index, stray)) =
            cells(line).find(|&(_, character)| !u8::try_from(character).is_ok_and(is_cell))
        {
            let fault = format!(
                "{} is not part of a maze: use 0 for open, 1 for a wall, S and E for the ends",
                quoted(stray)
            );
            return Err(line.fault(index, fault).into());
        }
        if let Some(index) = odd_field(line) {
            return Err(line.fault(index, "each field between commas must be one cell: 0, 1, S or E").into());
        }
    }
    let widths: Vec<usize> = rows.iter().map(|line| width(line)).collect();
    let mut sorted = widths.clone();
    sorted.sort_unstable();
    let columns = *sorted.get(sorted.len() / 2).ok_or_else(|| block.fault("the puzzle has no rows"))?;
    if let Some((line, &odd)) = rows.iter().zip(&widths).find(|pair| *pair.1 != columns) {
        let index = cells(line).nth(columns).map_or_else(|| line.text.chars().count(), |(index, _)| index);
        return Err(line
            .fault(index, format!("this row has {}, but others have {columns}", counted(odd, "cell")))
            .into());
    }
    expect_width(block, columns)?;
    let (mut matrix, mut marked) = (Matrix::new(columns, rows.len())?, Vec::new());
    for (row, line) in rows.iter().enumerate() {
        if is_bare(&line.text) {
            matrix.fill(row, line.text.as_bytes(), |&byte| byte == b'0');
            continue;
        }
        let cells: Vec<char> = cells(line).map(|(_, character)| character).collect();
        matrix.fill(row, &cells, |&character| character != '1');
        marked.extend(cells.iter().any(|character| character.is_alphabetic()).then_some((row, line)));
    }
    let mut read = parsed(matrix.walls());
    for (row, line) in marked {
        let mut marks = cells(line).enumerate().filter(|(_, (_, character))| character.is_alphabetic());
        marks.try_for_each(|(column, (index, mark))| read.mark(Cell::new(row, column), line, index, mark))?;
    }
    Ok(read)
}

/// Fails if a maze is wider than any that can be made. Its border alone would take gigabytes.
pub(super) fn expect_width(block: &Block, columns: usize) -> Result<(), Error> {
    let refusal = || {
        block
            .fault(format!("this maze is {columns} characters across, and the limit is {WIDEST}"))
            .coded(Code::Limit)
            .into()
    };
    if columns > WIDEST { Err(refusal()) } else { Ok(()) }
}

/// A matrix with the gaps in its border. Open cells side by side are one gap, unless most of the border is open.
pub(super) fn parsed(walls: Walls) -> ParsedWalls {
    let (bottom, right) = (walls.rows() - 1, walls.columns() - 1);
    let mut border = Vec::with_capacity(2 * (bottom + right));
    border.extend((0..right).map(|column| Cell::new(0, column)));
    border.extend((0..bottom).map(|row| Cell::new(row, right)));
    border.extend((1..=right).rev().map(|column| Cell::new(bottom, column)));
    border.extend((1..=bottom).rev().map(|row| Cell::new(row, 0)));
    let open = border.iter().filter(|&&cell| walls.contains(cell)).count();
    let first_wall = border.iter().position(|&cell| !walls.contains(cell)).unwrap_or(0);
    border.rotate_left(first_wall);
    let runs =
        border.split(|&cell| !walls.contains(cell)).filter(|run| !run.is_empty() && 3 * open <= border.len());
    let mut gaps: Vec<Cell> = runs.map(|run| run[run.len() / 2]).collect();
    gaps.sort_unstable();
    ParsedWalls { gaps, ..ParsedWalls::new(walls, true) }
}

/// Complete with both its ends, or with its list closed, or with a border all round that has two gaps.
pub(super) fn is_complete(block: &Block, [has_entry, has_exit]: [bool; 2]) -> bool {
    let Some((first, last)) = block.lines().find(|line| !line.text.is_empty()).zip(block.lines().next_back())
    else {
        return false;
    };
    if first.text.contains(['[', '{']) {
        let count = |marks: &[u8]| {
            block.lines().flat_map(|line| line.text.bytes()).filter(|byte| marks.contains(byte)).count()
        };
        let is_nested = first.text.matches(['[', '{']).count() > first.text.matches([']', '}']).count()
            || is_nested_list(first);
        if is_nested {
            return count(b"[{") <= count(b"]}");
        }
    }
    let has =
        |marks: &[char]| block.rows.iter().rev().any(|row| !is_bare(&row.text) && row.text.contains(marks));
    let is_marked = (has_exit || has(&['E', 'e', 'G', 'g'])) && (has_entry || has(&['S', 's']));
    let is_walled_in = || {
        block.rows.len() > 2
            && last.number - first.number < block.rows.len()
            && last.text.matches('0').count() <= 1
            && read(block).is_ok_and(|read| read.gaps.len() == 2)
    };
    !block.rows.is_empty() && (is_marked || is_walled_in())
}

pub(super) fn text(maze: &Maze) -> String {
    let mut text = b"maze".to_vec();
    for row in matrix_rows(maze) {
        text.push(b'/');
        text.extend(row);
    }
    String::from_utf8(text).expect("the marks are letters and digits")
}

/// The same for walls that may lack an end.
pub(super) fn unended_text(walls: &Walls, entry: Option<Cell>, exits: &[Cell]) -> String {
    let digit = |slot| if walls.is_masked(slot) { '1' } else { '0' };
    let mut rows: Vec<Vec<char>> =
        (0..walls.rows()).map(|row| walls.tiling().row(row).map(digit).collect()).collect();
    let exit = if exits.len() > 1 { 'G' } else { 'E' };
    for (cell, mark) in entry.iter().map(|cell| (cell, 'S')).chain(exits.iter().map(|cell| (cell, exit))) {
        rows[cell.row][cell.column] = mark;
    }
    "maze".chars().chain(rows.into_iter().flat_map(|row| std::iter::once('/').chain(row))).collect()
}
