//! A game that Simple Sudoku or HoDoKu saved as .ss: the givens, then a line for each entry and each removed candidate.
//!
//! `I024` enters a 4 in cell 2, counted from 0. `E05002` removes the 2 from cell 5.

use unriddle_core::wording::quoted;
use unriddle_core::{Cell, Error, Grid};
use unriddle_csp::Domain;
use unriddle_text::{Block, Line};

use super::Game;

const SIZE: usize = 9;

/// Whether a line has the shape of an entry or a removal. No row of a 9×9 grid has such a letter.
pub(super) fn is_move(line: &Line) -> bool {
    let digits = line.text.strip_prefix(['I', 'E']).unwrap_or_default();
    (3..=5).contains(&digits.len()) && digits.bytes().all(|digit| digit.is_ascii_digit())
}

/// Moves follow a whole grid, after an empty line only if that is laid out as these programs do: `53.|.7.|...`.
pub(super) fn goes_on(block: &Block, line: &Line) -> bool {
    let is_theirs = |row: &Line| row.text.trim_matches('|').split('|').map(str::len).eq([3, 3, 3]);
    let has_no_moves = || block.rows.last().is_some_and(is_theirs);
    block.rows.len() >= SIZE
        && (is_move(line) && block.rows[0].width() == SIZE || line.text.is_empty() && has_no_moves())
}

/// The grid, and the moves below it, if there are any.
pub(super) fn parts(block: &Block) -> Option<(Block, &[Line])> {
    let first = block.rows.iter().position(is_move).filter(|&first| first == SIZE)?;
    let mut grid = block.clone();
    grid.rows.truncate(first);
    Some((grid, &block.rows[first..]))
}

pub(super) fn play(mut game: Game, moves: &[Line]) -> Result<Game, Error> {
    let (mut entries, mut removed) = (Grid::blank(SIZE), [Domain::EMPTY; SIZE * SIZE]);
    for line in moves {
        let refusal = || {
            line.fault(
                0,
                format!("{} is not an entry such as I024, or a removal such as E05002", quoted(&line.text)),
            )
        };
        let numbers = Some(&line.text)
            .filter(|_| is_move(line))
            .and_then(|text| text[1..3].parse().ok().zip(text[3..].parse().ok()));
        let Some((cell @ ..81, value @ ..=9u8)) = numbers.filter(|_| game.givens.size() == SIZE) else {
            return Err(refusal().into());
        };
        if line.text.starts_with('I') {
            entries[Cell::nth(cell, SIZE)] = value;
        } else {
            removed[cell] |= Domain::only(value);
        }
    }
    // The programs show every candidate that the player has not removed, and that no given in sight rules out.
    if removed.iter().any(|values| !values.is_empty()) {
        let value = |cell: Cell| game.givens[cell];
        let sees = |one: Cell, other: Cell| {
            one.row == other.row
                || one.column == other.column
                || (one.row / 3, one.column / 3) == (other.row / 3, other.column / 3)
        };
        let left = |(cell, removed): (Cell, Domain)| {
            let seen = Cell::all(SIZE, SIZE).filter(|&other| sees(cell, other)).map(value);
            (cell, seen.fold(Domain::up_to(SIZE) - removed, |left, seen| left - Domain::only(seen)))
        };
        game.marks = Cell::all(SIZE, SIZE).zip(removed).map(left).collect();
    }
    Ok(Game { entries: Some(entries), ..game })
}
