//! The text form of a Sudoku.

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::text::{self, Block, Likeness, Line};
use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Error, Grid, value_of};

use crate::puzzle::{SIZES, no_such_size};
use crate::{Boxes, Draft};

const EXPECTED: &str = "a Sudoku value: use 1–9, then A–P, and . for a blank";

/// How a Sudoku's text is read.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Format {
    /// Cells along a side, which tells a 16×16 grid from sixteen 4×4 ones
    pub size: Option<usize>,
}

impl Format {
    pub(crate) fn draft(&self, block: &Block) -> Result<Draft, Error> {
        let (count, values) = match block.rows.len() {
            1 => block.rectangle(EXPECTED, value_of)?,
            _ => block.square(EXPECTED, value_of)?,
        };
        let givens = Grid::from_values(values).ok_or_else(|| block.fault(not_a_square(count)))?;
        let size = givens.size();
        if Boxes::usual(size).is_none() {
            return Err(block.fault(no_such_size(size)).into());
        }
        block.expect_size(size, self.size)?;
        // With dots for blanks, a 0 is a value, and taking it for a blank would solve some other puzzle.
        let has = |mark: char| block.rows.iter().find_map(|row| Some((row, row.text.find(mark)?)));
        if let Some((row, index)) = has('0').filter(|_| has('.').is_some()) {
            let message =
                "the blanks here are dots, so this 0 would be a value, but values are 1–9, then A–P";
            return Err(row.fault(row.text[..index].chars().count(), message).into());
        }
        let Some(detail) = block.detail() else { return Ok(Draft::new(givens)) };
        let refusal = || detail.fault(0, format!("{} is not a box shape such as 3x2", quoted(&detail.text)));
        let boxes = shape(detail).ok_or_else(refusal)?;
        // People also write "Sudoku 9x9" for the size of the whole grid.
        Ok(Draft { givens, boxes: Some(boxes).filter(|boxes| (boxes.rows, boxes.columns) != (size, size)) })
    }
}

fn not_a_square(count: usize) -> String {
    let sizes = SIZES.filter(|&size| Boxes::usual(size).is_some());
    let size = sizes.min_by_key(|size| count.abs_diff(size * size)).unwrap_or(9);
    format!("this line has {}, but a {size}×{size} Sudoku has {}", counted(count, "cell"), size * size)
}

fn shape(detail: &Line) -> Option<Boxes> {
    let (rows, columns) = detail.text.split_once(['x', 'X', '×'])?;
    Some(Boxes { rows: rows.trim().parse().ok()?, columns: columns.trim().parse().ok()? })
}

/// Whether the line is mostly values and blanks, with enough digits or blanks not to be a word.
fn looks_like_cells(line: &Line) -> bool {
    let [mut cells, mut values, mut digits] = [0; 3];
    for byte in line.text.bytes() {
        let value = value_of(char::from(byte));
        cells += usize::from(byte > b' ' && byte != b'|');
        values += usize::from(value.is_some());
        digits += usize::from(value.is_some_and(|value| value <= 9));
    }
    values * 5 >= cells * 4 && digits * 3 >= cells
}

impl text::Format for Format {
    fn names(&self) -> &'static [&'static str] {
        &["sudoku"]
    }

    fn is_header(&self, detail: &Line) -> bool {
        detail.text.is_empty() || shape(detail).is_some()
    }

    fn is_whole(&self, line: &Line) -> bool {
        let is_long =
            line.cells().nth(*SIZES.end() + 1).is_some() || (self.size == Some(4) && line.width() == 16);
        is_long && looks_like_cells(line)
    }

    fn row_likeness(&self, line: &Line) -> Likeness {
        // Unlike a title, a row is written in one case.
        let is_title = line.text.contains(char::is_lowercase) && line.text.contains(char::is_uppercase);
        if looks_like_cells(line) && !is_title { Likeness::Plain } else { Likeness::None }
    }

    fn likeness(&self, block: &Block) -> Likeness {
        let has_boxes = block.rows.first().and_then(|row| Boxes::usual(row.width())).is_some();
        block.typical_likeness(self).min(if has_boxes { Likeness::Plain } else { Likeness::Faint })
    }

    fn is_list(&self, Block { header, rows, .. }: &Block) -> bool {
        let is_small_grid = |row: &Line| {
            row.width() == 16 && row.cells().all(|(_, cell)| value_of(cell).is_some_and(|value| value <= 4))
        };
        let is_one_grid = self.size == Some(16) || (header.is_some() && rows.len() == 16);
        !is_one_grid && !rows.is_empty() && rows.iter().all(is_small_grid)
    }
}

pub(crate) fn text(givens: &Grid, boxes: Boxes) -> String {
    let is_usual = Boxes::usual(givens.size()) == Some(boxes);
    let shape = if is_usual { String::new() } else { format!(" {}x{}", boxes.rows, boxes.columns) };
    format!("sudoku{shape}/{}", givens.rows().join("/"))
}
