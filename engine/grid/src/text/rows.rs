//! The rows of a board, in which a cell is a given or the name of its cage.

use std::ops::Range;

use unriddle_core::wording::counted;
use unriddle_core::{Code, Error, Grid};
use unriddle_text::{Block, Line, TextGrid, likely_value, tokens};

use super::scanner::is_gap;

/// What a cell with a given must be.
pub(super) const VALUE: &str = "a number: use 1–9, and . for a blank";

/// Whether a character is a number or any sort of blank.
pub(super) fn is_value(mark: char) -> bool {
    likely_value(mark).is_some_and(|value| value <= 9)
}

/// Whether a row has only numbers and blanks.
pub(super) fn has_only_values(row: &Line) -> bool {
    row.cells().all(|(_, cell)| is_value(cell))
}

/// Where the names in a row of a map are. They are words, or else single characters.
pub fn names(row: &Line) -> Vec<Range<usize>> {
    let words: Vec<_> = tokens(&row.text, |mark| is_gap(mark) || "[]\"'".contains(mark)).collect();
    let [only] = &words[..] else { return words };
    let marks = row.text[only.clone()].char_indices();
    marks.map(|(at, mark)| only.start + at..only.start + at + mark.len_utf8()).collect()
}

/// The givens in plain rows, which are some of a block's lines.
pub(super) fn givens(block: &Block, rows: &[&Line], size: Option<usize>) -> Result<Grid, Error> {
    let mut block = block.clone();
    block.rows = rows.iter().copied().cloned().collect();
    let cells = TextGrid::rows(&block, VALUE)?.square(size.as_slice())?;
    let values = cells.read(VALUE, |cell| cells.value(cell).filter(|&value| value <= 9))?;
    Ok(Grid::from_values(values).expect("the cells make a square"))
}

/// Fails unless each of some rows has as many cells as there are rows.
pub(super) fn expect_square<T>(rows: &[(&Line, Vec<T>)]) -> Result<(), Error> {
    let count = |width: usize| rows.iter().filter(|(_, cells)| cells.len() == width).count();
    let usual = rows
        .iter()
        .map(|(_, cells)| cells.len())
        .rev()
        .max_by_key(|&width| (count(width), width == rows.len()));
    if let Some((usual, (odd, cells))) = usual.zip(rows.iter().find(|(_, cells)| Some(cells.len()) != usual))
    {
        let message = format!(
            "this line is no clue, and as a row it has {} where others have {usual}",
            counted(cells.len(), "cell")
        );
        return Err(odd.fault(0, message).coded(Code::Shape).into());
    }
    let Some((odd, cells)) = rows.iter().find(|(_, cells)| cells.len() != rows.len()) else { return Ok(()) };
    let (height, width) = (counted(rows.len(), "row"), counted(cells.len(), "cell"));
    let message = format!("the grid must be square, but it has {height}, and this one has {width}");
    Err(odd.fault(0, message).coded(Code::Shape).into())
}
