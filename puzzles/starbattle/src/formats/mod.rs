//! A Star Battle as text: our own form and other programs'.

mod codes;
mod titles;
mod walls;

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::reasoning::Attempt;
use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Code, Error, Fault, Grid, message, option};
use unriddle_text::{Block, EMPTY, Likeness, Line, Syntax, TextGrid};

use crate::genre::{BOARDS, LARGEST_SIZE, QUEENS};

const EXPECTED: &str = "a region: use a letter for each cell";

/// How a Star Battle's text is read.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Format {
    /// Cells along a side
    pub size: Option<usize>,
    /// Stars in each row, where the header does not say (default: the number that gives one solution)
    pub stars: Option<usize>,
}

impl Format {
    pub(crate) fn regions_and_stars(&self, block: &Block) -> Result<(Grid, Option<usize>), Error> {
        let (regions, in_code) = match block.only_line().and_then(codes::read).transpose()? {
            Some((regions, stars)) => (regions, Some(stars)),
            None => {
                let label =
                    |cell: char| cell.is_ascii_alphanumeric().then(|| cell.to_ascii_uppercase() as u8);
                let rows = TextGrid::rows(block, EXPECTED)?;
                let is_flat = block.rows.len() == 1 && is_numbered_map(&block.rows);
                let text_grid = if is_flat { rows } else { rows.square(self.size.as_slice())? };
                (Grid::from_values(text_grid.read(EXPECTED, label)?).expect("the cells make a square"), None)
            }
        };
        block.expect_size(regions.size(), self.size)?;
        let in_header = match (&block.header, block.detail()) {
            (Some(header), Some(detail)) if header.name == QUEENS && stars(detail) != Some(1) => {
                return Err(detail
                    .fault(0, "queens has one star: for more, use a header such as starbattle 2")
                    .coded(Code::Conflict)
                    .into());
            }
            (Some(header), _) if header.name == QUEENS => Some(1),
            (_, Some(detail)) => {
                let refusal =
                    || detail.fault(0, format!("{} is not a number of stars", quoted(&detail.text)));
                Some(stars(detail).ok_or_else(refusal)?)
            }
            _ => in_code,
        };
        match (in_header, self.stars) {
            (Some(header), Some(given)) if header != given => Err(block
                .fault(message!(
                    "the header says ",
                    counted(header, "star"),
                    ", but ",
                    option("stars"),
                    " says {given}"
                ))
                .coded(Code::Conflict)
                .into()),
            _ => Ok((
                regions,
                in_header.or(self.stars).or_else(|| block.titles.iter().rev().find_map(titles::stars_in)),
            )),
        }
    }
}

/// The player's marks, if the block is a saved game.
pub(crate) fn progress(block: &Block) -> Result<Option<Attempt>, Error> {
    block.only_line().and_then(codes::marks).transpose()
}

/// The rows of a player's marks, as an attempt is written.
pub(crate) fn attempt_rows(attempt: &Attempt) -> Vec<String> {
    let mark = |cell| {
        if attempt.entries[cell] == 1 {
            b'*'
        } else if attempt.candidates(cell).is_some() {
            b'x'
        } else {
            b'.'
        }
    };
    Grid::from_fn(attempt.entries.size(), mark).rows_with(char::from)
}

/// Whether some rows, or one line of all their cells, have a number for each region. In a Sudoku no two neighbours
/// are equal, and here most are.
fn is_numbered_map(rows: &[Line]) -> bool {
    let starts_with_a_digit = |row: &Line| {
        row.text.chars().find(|mark| mark.is_alphanumeric()).is_some_and(|first| first.is_ascii_digit())
    };
    if rows.len() > LARGEST_SIZE
        || !rows.iter().any(starts_with_a_digit)
        || rows.iter().any(|row| row.text.contains('.') || row.text.len() > 4 * LARGEST_SIZE.pow(2))
    {
        return false;
    }
    let cells: Vec<char> =
        rows.iter().flat_map(Line::cells).map(|(_, cell)| cell).filter(|&cell| cell != EMPTY).collect();
    let size = cells.len().isqrt();
    let equal = |step: usize| {
        cells
            .iter()
            .zip(cells.iter().skip(step))
            .filter(|&(one, next)| one == next && !"0xX".contains(*one))
            .count()
    };
    size >= 4 + usize::from(rows.len() == 1)
        && size * size == cells.len()
        && cells.iter().all(char::is_ascii_alphanumeric)
        && cells.iter().any(|cell| matches!(cell, '2'..='9'))
        && 3 * (equal(1) + equal(size)) >= cells.len() + size
        && equal(1).min(equal(size)) >= size / 2
        && BTreeSet::from_iter(&cells).len().abs_diff(size) <= 1
}

fn stars(detail: &Line) -> Option<usize> {
    detail
        .text
        .to_lowercase()
        .trim_end_matches(['*', '★'])
        .trim_end_matches("stars")
        .trim_end_matches("star")
        .trim()
        .parse()
        .ok()
}

impl unriddle_text::Format for Format {
    fn syntax(&self) -> &'static Syntax {
        &const { Syntax::named(BOARDS.names) }
    }

    fn is_header(&self, detail: &Line) -> bool {
        // A larger number is the puzzle's number in a title.
        detail.text.is_empty() || stars(detail).is_some_and(|stars| stars < 10)
    }

    fn is_code(&self, line: &Line) -> bool {
        codes::is_code(line)
    }

    fn variant(&self, title: &Line) -> Option<Fault> {
        titles::variant(title)
    }

    fn reads_title(&self, title: &Line) -> bool {
        titles::stars_in(title).is_some() || titles::variant(title).is_some()
    }

    fn is_surely_whole(&self, line: &Line) -> bool {
        line.text.len() > LARGEST_SIZE && is_numbered_map(std::slice::from_ref(line))
    }

    fn row_likeness(&self, line: &Line) -> Likeness {
        let cells = || line.cells().map(|(_, cell)| cell).filter(|&cell| cell != EMPTY);
        let all = |test: fn(&char) -> bool| cells().next().is_some() && cells().all(|cell| test(&cell));
        // Cells are all spaced or all run together, which a title's words are not.
        let words: Vec<&str> = line.text.split_whitespace().collect();
        // Spaced letters with no run of one region are more likely moves or initials.
        let is_usual = words.len() == 1 || cells().zip(cells().skip(1)).any(|(one, next)| one == next);
        let is_one_case = all(char::is_ascii_uppercase) || all(char::is_ascii_lowercase);
        match words.len() == 1 || words.len() == cells().count() {
            _ if line.text.trim_start_matches('[').starts_with(['"', '\''])
                && is_one_case
                && line.width() > 3 =>
            {
                Likeness::Plain
            }
            true if is_one_case && is_usual => Likeness::Plain,
            true if all(char::is_ascii_alphanumeric) => Likeness::IfTold,
            _ => Likeness::None,
        }
    }

    fn likeness(&self, block: &Block) -> Likeness {
        if is_numbered_map(&block.rows) {
            return Likeness::Strong;
        }
        // One word on its own is prose.
        block.typical_likeness(self).min(if block.rows.len() > 2 {
            Likeness::Plain
        } else {
            Likeness::IfTold
        })
    }
}
