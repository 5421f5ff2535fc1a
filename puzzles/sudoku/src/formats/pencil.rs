//! Pencil-mark grids: a group of digits for each of 81 cells, or nine characters for each, with dots for those left out.

use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Cell, Code, Error, Grid, symbol};
use unriddle_csp::Domain;
use unriddle_text::{Block, Line};

use super::Game;

const SIZE: usize = 9;
const CELLS: usize = SIZE * SIZE;

fn groups(line: &Line) -> impl Iterator<Item = &str> + Clone {
    line.text.split([' ', '\t', '|']).filter(|group| !group.is_empty())
}

/// The values of a group of rising digits.
pub(super) fn candidates(group: &str) -> Option<Domain> {
    let digits = group.as_bytes();
    let is_sound =
        digits.iter().all(|digit| (b'1'..=b'9').contains(digit)) && digits.is_sorted_by(|a, b| a < b);
    is_sound.then(|| digits.iter().fold(Domain::EMPTY, |all, digit| all | Domain::only(digit - b'0')))
}

/// Whether a line has so many groups of digits, and some with more than one.
fn has_groups(line: &Line, count: usize) -> bool {
    line.text.len() >= 2 * count
        && line.text.contains([' ', '\t', '|'])
        && groups(line).take(count + 1).count() == count
        && groups(line).any(|group| group.len() > 1)
        && groups(line).all(|group| candidates(group).is_some())
}

pub(super) fn is_row(line: &Line) -> bool {
    has_groups(line, SIZE)
}

pub(super) fn is_grid(block: &Block) -> bool {
    match &block.rows[..] {
        [line] => line.text.len() == SIZE * CELLS || has_groups(line, CELLS) || is_row(line),
        rows => rows.iter().take(SIZE).any(is_row),
    }
}

pub(super) fn is_complete(block: &Block) -> bool {
    block.rows.len() >= SIZE
}

/// A cell with one candidate is a given, as nothing tells the two apart.
pub(super) fn read(block: &Block) -> Result<Game, Error> {
    let cells = match &block.rows[..] {
        [line] if groups(line).count() == 1 => in_slots(line)?,
        [line] if !is_row(line) => in_groups(line, CELLS)?,
        rows if rows.len() == SIZE => {
            rows.iter().map(|row| in_groups(row, SIZE)).collect::<Result<Vec<_>, _>>()?.concat()
        }
        rows => {
            return Err(block
                .fault(format!("these pencil marks have {}, and need 9", counted(rows.len(), "row")))
                .coded(Code::Shape)
                .into());
        }
    };
    let givens = Grid::from_fn(SIZE, |cell| cells[cell.row * SIZE + cell.column].single().unwrap_or(0));
    let marks = Cell::all(SIZE, SIZE).zip(cells).filter(|(_, values)| values.len() > 1).collect();
    Ok(Game { marks, are_marks_rules: true, ..Game::new(givens) })
}

fn in_groups(line: &Line, count: usize) -> Result<Vec<Domain>, Error> {
    let read = |group: &str| {
        let index = line.text[..line.text.find(group).unwrap_or(0)].chars().count();
        let refusal =
            || line.fault(index, format!("{} is not a cell's candidates, such as 158", quoted(group)));
        candidates(group).ok_or_else(refusal)
    };
    match groups(line).count() {
        found if found == count => Ok(groups(line).map(read).collect::<Result<_, _>>()?),
        found => Err(line
            .fault(0, format!("this line has pencil marks for {}, and needs {count}", counted(found, "cell")))
            .into()),
    }
}

fn in_slots(line: &Line) -> Result<Vec<Domain>, Error> {
    let mut cells = vec![Domain::EMPTY; CELLS];
    for (index, mark) in line.text.chars().enumerate() {
        let value = (index % SIZE) as u8 + 1;
        if mark == symbol(value) {
            cells[index / SIZE] |= Domain::only(value);
        } else if !matches!(mark, '.' | '0') {
            let message =
                format!("in 729 pencil marks, this place holds {value} or a dot, not {}", quoted(mark));
            return Err(line.fault(index, message).into());
        }
    }
    match cells.iter().position(|values| values.is_empty()) {
        Some(cell) => Err(line
            .fault(cell * SIZE, format!("{} has no candidates", Cell::nth(cell, SIZE)))
            .coded(Code::Rule)
            .into()),
        None => Ok(cells),
    }
}
