//! A character or a number for each cell, in rows or all on one line.

use unriddle_core::wording::counted;
use unriddle_core::{Code, Error, Grid, symbol};
use unriddle_text::{Block, Line, TextGrid, likely_value};

use super::Game;
use crate::Boxes;
use crate::genre::SIZES;
use crate::puzzle::no_such_size;

const EXPECTED: &str = "a Sudoku value: use 1–9, then A–P, and . for a blank";
/// Where a spreadsheet's empty fields leave the size open, these are taken if they fit.
const COMMONEST_SIZES: [usize; 2] = [9, 16];
/// So many cells of a line are enough to tell what it is.
const SAMPLE: usize = 1024;

/// The givens, any boxes that are drawn, and a note if the values were written in other symbols than ours.
pub(super) fn read(block: &Block, wanted: Option<usize>) -> Result<Game, Error> {
    let rows = TextGrid::rows(block, EXPECTED)?;
    let text_grid = match block.rows.len() {
        1 => rows,
        _ => rows.square(wanted.as_ref().map_or(&COMMONEST_SIZES, std::slice::from_ref))?,
    };
    let size = text_grid.cells().count().isqrt();
    let alphabet = Alphabet::of(&text_grid, size);
    let values = text_grid.read(EXPECTED, |cell| {
        if text_grid.is_blank(cell) { Some(0) } else { alphabet.value(&text_grid, cell) }
    })?;
    let count = values.len();
    let givens =
        Grid::from_values(values).ok_or_else(|| block.fault(not_a_square(count)).coded(Code::Shape))?;
    if !SIZES.contains(&size) {
        return Err(block.fault(no_such_size(size)).coded(Code::Shape).into());
    }
    block.expect_size(size, wanted)?;
    // Beside another blank a 0 is a value, and taking it for a blank would solve some other puzzle.
    if let Some(zero) = text_grid.cells().position(|cell| cell == '0').filter(|_| alphabet == Alphabet::Ours)
        && let Some(blank) =
            text_grid.cells().find(|&cell| text_grid.is_blank(cell) && cell.is_ascii() && cell != '_')
    {
        let blanks = if blank == '.' { "dots".to_owned() } else { format!("'{blank}'") };
        let message =
            format!("the blanks here are {blanks}, so this 0 would be a value, but values are 1–9, then A–P");
        return Err(text_grid.fault(zero, message).coded(Code::Unclear).into());
    }
    let boxes = if block.rows.len() > 1 { drawn_boxes(&text_grid, size)? } else { None };
    Ok(Game { boxes, note: alphabet.note(size), ..Game::new(givens) })
}

fn drawn_boxes(text_grid: &TextGrid<'_>, size: usize) -> Result<Option<Boxes>, Error> {
    match text_grid.drawn_boxes()? {
        [Some(rows), Some(columns)] if rows * columns != size => {
            let message = format!(
                "the lines mark off boxes of {rows}×{columns}, which a {size}×{size} Sudoku cannot have"
            );
            Err(text_grid.fault(0, message).coded(Code::Shape).into())
        }
        [_, Some(columns)] => Ok(Some(Boxes { rows: size / columns, columns })),
        [Some(rows), None] => Ok(Some(Boxes { rows, columns: size / rows })),
        [None, None] => Ok(None),
    }
}

/// The symbols that a grid uses for its values.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Alphabet {
    /// 1–9, then letters.
    Ours,
    /// 0–F. The 0 becomes G, so that the other fifteen keep their symbols.
    Hexadecimal,
    /// Only letters, from A.
    Letters,
}

impl Alphabet {
    fn of(text_grid: &TextGrid<'_>, size: usize) -> Self {
        let givens = || text_grid.cells().filter(|&cell| !text_grid.is_blank(cell));
        let zeros = text_grid.cells().filter(|&cell| cell == '0').count();
        let is_too_large = |cell: char| text_grid.value(cell).is_none_or(|value| usize::from(value) > size);
        if size == 16
            && (1..=size).contains(&zeros)
            && givens().all(|cell| cell.is_ascii_hexdigit())
            && (text_grid.cells().any(|cell| text_grid.is_blank(cell)) || zeros == size)
        {
            Self::Hexadecimal
        } else if givens()
            .all(|cell| cell == '0' || letter(cell).is_some_and(|value| usize::from(value) <= size))
            && givens().any(is_too_large)
            && givens().count() >= size
        {
            Self::Letters
        } else {
            Self::Ours
        }
    }

    fn value(self, text_grid: &TextGrid<'_>, cell: char) -> Option<u8> {
        match (self, cell) {
            (Self::Hexadecimal, '0') => Some(16),
            (Self::Letters, 'A'..) => letter(cell),
            _ => text_grid.value(cell),
        }
    }

    fn note(self, size: usize) -> Option<String> {
        match self {
            Self::Ours => None,
            Self::Hexadecimal => Some("The values were 0–F. The 0 is written G here.".to_owned()),
            Self::Letters => {
                let (last, ours) = (char::from(b'A' + size as u8 - 1), symbol(size as u8));
                Some(format!("The values were A–{last}. In the same order, they are written 1–{ours} here."))
            }
        }
    }
}

fn letter(cell: char) -> Option<u8> {
    cell.is_ascii_alphabetic().then(|| cell.to_ascii_uppercase() as u8 - b'A' + 1)
}

fn not_a_square(count: usize) -> String {
    let sizes = SIZES.filter(|&size| Boxes::usual(size).is_some());
    let size = sizes.min_by_key(|size| count.abs_diff(size * size)).unwrap_or(9);
    format!("this line has {}, but a {size}×{size} Sudoku has {}", counted(count, "cell"), size * size)
}

/// Whether the line is mostly values and blanks, with enough digits or blanks not to be a word.
pub(super) fn looks_like_cells(line: &Line) -> bool {
    let [mut cells, mut values, mut digits, mut letters, mut dots] = [0; 5];
    for (_, cell) in line.cells().take(SAMPLE) {
        let value = likely_value(cell);
        cells += 1;
        values += usize::from(value.is_some());
        digits += usize::from(value.is_some_and(|value| value <= 9));
        letters += usize::from(cell.is_ascii_uppercase());
        dots += usize::from(cell == '.');
    }
    let is_unknown = |byte: &u8| byte.is_ascii_lowercase() && likely_value(char::from(*byte)).is_none();
    if values < cells
        && line.text.contains(' ')
        && line.text.bytes().take(SAMPLE).filter(is_unknown).count() > 1
    {
        return false;
    }
    let is_lettered = letters + dots == cells && dots > 1 && cells >= 9;
    cells > 0 && (values * 5 >= cells * 4 && digits * 3 >= cells || is_lettered) && !line.is_ruler()
}
