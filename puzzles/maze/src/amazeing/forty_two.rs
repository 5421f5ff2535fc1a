//! Where the "42" goes.

use unriddle_core::{Cell, Code, Error};

use crate::{Grid, Walls};

const SHAPE: [&str; 5] = ["#...###", "#.....#", "###.###", "..#.#..", "..#.###"];
const WIDTH: usize = 7;
/// It is moved no farther than this from the middle: two ends and the centre cannot be in the way of all those places.
const FARTHEST_MOVE: usize = 2 * WIDTH;

/// Whether a grid has room for it, with a free ring all round.
pub(super) fn fits(columns: usize, rows: usize) -> bool {
    columns >= WIDTH + 2 && rows >= SHAPE.len() + 2
}

fn cells(corner: Cell) -> impl Iterator<Item = Cell> {
    let marked = Cell::all(SHAPE.len(), WIDTH).filter(|cell| SHAPE[cell.row].as_bytes()[cell.column] == b'#');
    marked.map(move |cell| Cell::new(corner.row + cell.row, corner.column + cell.column))
}

/// Masks it in the middle, or as near as leaves the ends free, and the centre cell if that is to be reached.
/// Gives a note if it had to be moved or left out.
pub(crate) fn cut_out(
    walls: &mut Walls,
    ends: [Option<Cell>; 2],
    frees_centre: bool,
) -> Result<Option<String>, Error> {
    let (columns, rows) = (walls.columns(), walls.rows());
    if !fits(columns, rows) {
        return Ok(Some(format!(
            "The 42 is left out: it needs 9×7 cells, and the maze has {columns}×{rows}."
        )));
    }
    let (centre, usual) = (Cell::new(rows / 2, columns / 2), Cell::new(rows / 2 - 2, columns / 2 - 3));
    let near = |usual: usize, last: usize| {
        usual.saturating_sub(FARTHEST_MOVE).max(1)..=last.min(usual + FARTHEST_MOVE)
    };
    let corners = near(usual.row, rows - SHAPE.len() - 1)
        .flat_map(|row| near(usual.column, columns - WIDTH - 1).map(move |column| Cell::new(row, column)));
    let is_free = |&corner: &Cell| {
        !cells(corner).any(|cell| ends.contains(&Some(cell)) || (frees_centre && cell == centre))
    };
    let moved =
        |corner: &Cell| corner.row.abs_diff(usual.row).pow(2) + corner.column.abs_diff(usual.column).pow(2);
    let corner = corners.filter(is_free).min_by_key(moved).ok_or_else(|| {
        Code::Infeasible
            .error("the 42 would cover the entry or the exit wherever it went")
            .with_advice("move them, or make the maze larger")
    })?;
    cells(corner).for_each(|cell| walls.mask(cell));
    Ok((corner != usual).then(|| "The 42 is moved from the middle, where it would cover an end.".to_owned()))
}

impl Walls {
    /// Masks the "42" of A-Maze-ing in the middle of a square grid of at least 9×7 cells.
    pub fn with_42(mut self) -> Result<Self, Error> {
        if self.grid() != Grid::Square || !fits(self.columns(), self.rows()) {
            return Err(Code::Infeasible.error("the 42 needs a square grid of at least 9×7 cells"));
        }
        cut_out(&mut self, [None; 2], false)?;
        Ok(self)
    }
}
