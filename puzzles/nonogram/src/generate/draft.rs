//! A picture with its clues, changed a cell at a time until the clues are enough.

use unriddle_core::reasoning::Rating;
use unriddle_core::{Cell, Grid, IndirectSort, OutOfBudget, Random, Search};
use unriddle_csp::probing::WHAT_IF;
use unriddle_grid::{Board, Line};

use super::sketch::Sketch;
use crate::marks::{Marks, Word, stretches};
use crate::solve::{Position, Solver, with_word};
use crate::techniques::{ARRANGEMENTS, saturated};

/// How many changes are compared for each that is made.
const CHANGES_TRIED: usize = 8;
/// In a sparse picture, a cell is filled for each so many that are open.
const OPEN_FOR_EACH_ADDED: usize = 100;

pub(super) struct Draft<'a> {
    sketch: &'a Sketch,
    grid: Grid,
    /// Those of the rows, and then those of the columns.
    runs: Vec<Vec<u8>>,
    /// The cells that are unlike the sketch.
    pub changed: Vec<Cell>,
}

fn runs_of(grid: &Grid, line: Line) -> Vec<u8> {
    let cells = line.cells(grid.extent()).enumerate();
    let filled = cells.fold(0, |all, (place, cell)| all | u128::from(grid[cell]) << place);
    stretches(filled).map(|run| run.len() as u8).collect()
}

impl<'a> Draft<'a> {
    pub fn new(sketch: &'a Sketch) -> Self {
        let grid = sketch.grid();
        let runs = Line::all(sketch.extent).map(|line| runs_of(&grid, line)).collect();
        Self { sketch, grid, runs, changed: Vec::new() }
    }

    pub fn board(&self) -> Board {
        Board::of_runs(self.sketch.extent, self.runs.iter().cloned()).sorted()
    }

    /// How many cells the picture takes up, whether it is dark or light.
    pub fn ink(&self) -> usize {
        let filled = self.grid.values().iter().filter(|&&value| value != 0).count();
        filled.min(self.sketch.extent.area() - filled)
    }

    /// Changes a cell, or changes it back.
    fn flip(&mut self, cell: Cell) {
        self.grid[cell] ^= 1;
        self.runs[cell.row] = runs_of(&self.grid, Line { is_row: true, index: cell.row });
        self.runs[self.sketch.extent.rows + cell.column] =
            runs_of(&self.grid, Line { is_row: false, index: cell.column });
        match self.changed.iter().position(|&other| other == cell) {
            Some(place) => _ = self.changed.remove(place),
            None => self.changed.push(cell),
        }
    }

    /// The cells that the techniques up to a rating leave open. Any rating of a what-if stands for all of one level.
    pub fn open_cells(&self, ceiling: Rating, search: &mut Search<'_>) -> Result<Vec<Cell>, OutOfBudget> {
        with_word!(self.sketch.extent, W => self.open_in::<W>(ceiling, search))
    }

    fn open_in<W: Word>(&self, ceiling: Rating, search: &mut Search<'_>) -> Result<Vec<Cell>, OutOfBudget> {
        let extent = self.sketch.extent;
        let mut position = Position::<W>::blank(extent);
        search.spend(1 + extent.area() / 64)?;
        if ceiling < ARRANGEMENTS.rating {
            let mut lines = 0;
            position.settle(|line, length, marks: Marks<W>| {
                lines += 1;
                Some(saturated(&self.runs[line], length, marks.resized(), ceiling).resized())
            });
            search.spend(lines)?;
        } else {
            let mut solver = Solver::new(extent, self.runs.iter().map(Vec::as_slice).collect());
            solver.fit_lines(&mut position, search)?;
            if ceiling >= WHAT_IF.rating {
                solver.probe(&mut position, search)?;
            }
        }
        let open = |row| position.open_in(row).places().map(move |column| Cell::new(row, column));
        Ok((0..extent.rows).flat_map(open).collect())
    }

    /// Changes so many cells at random, most of them where that shows least.
    pub fn disturb(&mut self, count: usize, random: &mut Random) {
        let Sketch { extent, .. } = *self.sketch;
        for _ in 0..count {
            let cells = (0..CHANGES_TRIED).map(|_| Cell::nth(random.below(extent.area()), extent.columns));
            cells.min_by_key(|&cell| self.sketch.cost(cell)).into_iter().for_each(|cell| self.flip(cell));
        }
    }

    /// Changes open cells until the techniques up to a rating leave none. Says whether `most` changes were enough.
    pub fn repair(
        &mut self,
        ceiling: Rating,
        most: usize,
        random: &mut Random,
        search: &mut Search<'_>,
    ) -> Result<bool, OutOfBudget> {
        let mut open = self.open_cells(ceiling, search)?;
        while !open.is_empty() && self.changed.len() < most {
            search.spend(open.len() / 4)?;
            let before = open.len();
            open.retain(|&cell| (self.grid[cell] != 0) == self.sketch.is_filled(cell));
            random.shuffle(&mut open);
            let mut ranked: Vec<(u32, Cell)> =
                open.iter().map(|&cell| (self.sketch.cost(cell), cell)).collect();
            ranked.indirect_sort_by_key(|&(cost, _)| cost);
            let cheapest = ranked.into_iter().map(|(_, cell)| cell);
            let Some((cell, left)) = self.best_change(cheapest.clone(), ceiling, search)? else {
                return Ok(false);
            };
            self.flip(cell);
            open = left;
            // Where no one change gets far, the picture is too sparse, and longer runs will help.
            if open.len() >= OPEN_FOR_EACH_ADDED && 20 * open.len() > 19 * before {
                let empty = cheapest.filter(|&other| other != cell && self.grid[other] == 0);
                Vec::from_iter(empty.take(open.len() / OPEN_FOR_EACH_ADDED))
                    .into_iter()
                    .for_each(|cell| self.flip(cell));
                open = self.open_cells(ceiling, search)?;
            }
        }
        Ok(open.is_empty())
    }

    /// Of the first few of some cells, the one whose change leaves the fewest cells open, with those.
    fn best_change(
        &mut self,
        cells: impl Iterator<Item = Cell>,
        ceiling: Rating,
        search: &mut Search<'_>,
    ) -> Result<Option<(Cell, Vec<Cell>)>, OutOfBudget> {
        let mut best: Option<(Cell, Vec<Cell>)> = None;
        for cell in cells.take(CHANGES_TRIED) {
            self.flip(cell);
            let left = self.open_cells(ceiling, search)?;
            self.flip(cell);
            if left.is_empty() {
                return Ok(Some((cell, left)));
            } else if best.as_ref().is_none_or(|(_, fewest)| left.len() < fewest.len()) {
                best = Some((cell, left));
            }
        }
        Ok(best)
    }

    /// Takes back each change without which the draft still passes a test.
    pub fn restore(
        &mut self,
        mut passes: impl FnMut(&Self) -> Result<bool, OutOfBudget>,
    ) -> Result<(), OutOfBudget> {
        for cell in self.changed.clone() {
            self.flip(cell);
            if !passes(self)? {
                self.flip(cell);
            }
        }
        Ok(())
    }
}
