//! The single lines of a board of two values.

use unriddle_core::wording::quoted;
use unriddle_core::{Cell, Fault, Grid};
use unriddle_text::attempt::binary_value;
use unriddle_text::{EMPTY, Likeness, Line, SEPARATORS};

use super::likenesses::{self, sign};
use super::signs::Mark;
use crate::{BoardKind, Clue};

pub(super) const LONGEST_ROW: usize = 400;
const VALUE: &str = "a cell: use 0 and 1, or S and M for a sun and a moon, and . for a blank";

/// What a line is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Clue,
    /// The signs between two rows.
    BetweenRows,
    /// A row, or a mistake.
    Row,
}

pub(super) fn part(line: &Line) -> Part {
    match () {
        () if likenesses::likeness(line) > Likeness::None => Part::Clue,
        () if line.text.len() <= LONGEST_ROW && likenesses::is_between_rows(line) => Part::BetweenRows,
        () => Part::Row,
    }
}

pub(super) fn value_of(mark: char) -> Option<u8> {
    binary_value(mark).or_else(|| "*?".contains(mark).then_some(0))
}

/// The cells and signs of a row.
fn marks(row: &Line) -> Vec<Mark> {
    if row.text.is_ascii() && row.text.contains(SEPARATORS) && !row.text.contains(|mark| sign(mark).is_some())
    {
        let field = |(field, (index, cell))| Mark {
            character: if cell == EMPTY { '.' } else { cell },
            index,
            field,
            column: row.indent + index,
        };
        let mut cells = Vec::from_iter(row.cells());
        // No row is odd, so that last field is a spreadsheet's padding.
        let is_odd = cells.len() % 2 == 1;
        cells.pop_if(|cell| is_odd && cell.1 == EMPTY);
        return cells.into_iter().enumerate().map(field).collect();
    }
    // Word processors make one character of three dots.
    let spelled = |mark: Mark| match mark.character {
        '…' => std::iter::repeat_n(Mark { character: '.', ..mark }, 3),
        '\u{fe0e}' | '\u{fe0f}' => std::iter::repeat_n(mark, 0),
        _ => std::iter::repeat_n(mark, 1),
    };
    likenesses::marks(row).flat_map(spelled).collect()
}

/// The number of cells, if a line is a row with no slip.
pub(super) fn width(kind: &BoardKind, line: &Line) -> Option<usize> {
    let is_known = |mark: char| {
        value_of(mark).is_some() || sign(mark).is_some() || !mark.is_alphanumeric() || "nulNoe".contains(mark)
    };
    if line.text.len() > LONGEST_ROW || !line.text.chars().all(is_known) {
        return None;
    }
    let cells = read_row(line, 0, &mut Vec::new()).ok()?;
    Some(cells.len()).filter(|width| (*kind.sizes.start()..=*kind.sizes.end() + 2).contains(width))
}

/// The cells of the row with this number. Its signs go to `clues`.
pub(super) fn read_row(line: &Line, row: usize, clues: &mut Vec<Clue>) -> Result<Vec<Mark>, Fault> {
    let (marks, mut cells) = (marks(line), Vec::new());
    for (at, &mark) in marks.iter().enumerate() {
        let fault =
            |cause: &str| line.fault(mark.index, format!("{} is not {cause}", quoted(mark.character)));
        let is_between = at > 0 && marks.get(at + 1).is_some_and(|next| sign(next.character).is_none());
        match sign(mark.character) {
            Some(clue) if is_between => {
                clues.push(clue(Cell::new(row, cells.len() - 1), Cell::new(row, cells.len())))
            }
            Some(_) => return Err(fault("between two cells, where it would be a sign")),
            None if value_of(mark.character).is_some() => cells.push(mark),
            None => return Err(fault(VALUE)),
        }
    }
    Ok(cells)
}

/// A ruled row may have nothing in it but an =.
pub(super) fn is_ruler(line: &Line) -> bool {
    line.is_ruler() && (!line.text.starts_with('|') || line.text.contains('-') || line.text.contains("=="))
}

/// Whether a line is only dashes. That is a row of blanks if other rows have dashes for their blanks, and else a ruler.
pub(super) fn is_dashes(line: &Line) -> bool {
    line.text.starts_with('-') && line.text.chars().all(|mark| "- ".contains(mark))
}

/// The givens of a square that is written with no break between its rows, unless the line could be just one row.
pub(super) fn square_in(kind: &BoardKind, line: &Line) -> Option<Grid> {
    let values =
        Some(&line.text).filter(|text| (kind.sizes.end() + 1..=LONGEST_ROW).contains(&text.len()))?;
    Grid::from_values(values.chars().map(value_of).collect::<Option<_>>()?)
}

/// Whether no other puzzle has a character in its rows. Discs may be a maze's walls, and an x a blank.
pub(super) fn is_telling(mark: char) -> bool {
    "=×".contains(mark) || (!mark.is_ascii() && value_of(mark).is_some() && !"○●⚪⚫🟡🔵".contains(mark))
}

/// Whether a line has a sun, a moon or a disc.
pub(super) fn has_pictures(line: &Line) -> bool {
    !line.text.is_ascii() && line.text.chars().any(|mark| !mark.is_ascii() && value_of(mark).is_some())
}
