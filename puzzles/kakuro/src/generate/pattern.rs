//! Patterns of blocks.

use unriddle_core::{Cell, Extent, Grid, OutOfBudget, Random, Search};

use crate::runs::{LONGEST, following};

/// Published puzzles have about this many tenths of a cell in a run, on average.
const MEAN_RUN: usize = 33;
/// A block goes in the most open of so many cells that are picked at random.
const CELLS_COMPARED: usize = 3;
/// So many tries for each cell are made before a pattern is given up.
const TRIES_PER_CELL: usize = 6;

/// A grid with 1 in each block, unless this try fails. Its first row and column are blocks, and the rest looks the same
/// upside down. Its white cells are in one piece that reaches each side, and each run has from two to nine.
pub fn random(
    extent: Extent,
    random: &mut Random,
    search: &mut Search<'_>,
) -> Result<Option<Grid>, OutOfBudget> {
    let mut pattern = Pattern(Grid::from_fn(extent, |cell| u8::from(cell.row == 0 || cell.column == 0)));
    let (mut crowded, mut failures) = (pattern.crowded(), 0);
    while !crowded.is_empty() && failures < TRIES_PER_CELL * extent.area() {
        search.spend(1 + extent.area() / 100)?;
        let picked = Vec::from_iter((0..CELLS_COMPARED).map(|_| *random.pick(&crowded)));
        let cell = picked.into_iter().max_by_key(|&cell| pattern.openness(cell)).expect("some were picked");
        // Large clumps of blocks are a last resort.
        match pattern.with_block(cell, 2 + 2 * (failures / 8)) {
            Some(next) => (crowded, failures, pattern) = (next.crowded(), 0, next),
            None => failures += 1,
        }
    }
    let is_legal = pattern.runs().all(|run| run.len() <= LONGEST);
    Ok(is_legal.then_some(pattern.0))
}

#[derive(Clone)]
struct Pattern(Grid);

impl Pattern {
    fn is_white(&self, cell: Cell) -> bool {
        self.0.extent().has(cell) && self.0[cell] == 0
    }

    /// The neighbours of a cell that is not in the first row or column: those across, and then those down.
    fn neighbours(Cell { row, column }: Cell) -> [[Cell; 2]; 2] {
        [
            [Cell::new(row, column - 1), Cell::new(row, column + 1)],
            [Cell::new(row - 1, column), Cell::new(row + 1, column)],
        ]
    }

    fn white_cells(&self) -> impl Iterator<Item = Cell> {
        self.0.cells().filter(|&cell| self.is_white(cell))
    }

    fn runs(&self) -> impl Iterator<Item = Vec<Cell>> {
        let blocks = self.0.cells().filter(|&cell| !self.is_white(cell));
        let runs =
            blocks.flat_map(|block| [true, false].map(|way| Vec::from_iter(following(&self.0, block, way))));
        runs.filter(|run| !run.is_empty())
    }

    /// The cells among which the next block should go: all while the runs are long on average, and then those of any
    /// run that is too long.
    fn crowded(&self) -> Vec<Cell> {
        let runs: Vec<_> = self.runs().collect();
        let cells: usize = runs.iter().map(Vec::len).sum();
        let Extent { rows, columns } = self.0.extent();
        // A small grid has short runs from the start, and still needs blocks.
        let mean = MEAN_RUN.min(19 + rows + columns);
        let longest = if 10 * cells > mean * runs.len() { 0 } else { LONGEST };
        runs.into_iter().filter(|run| run.len() > longest).flatten().collect()
    }

    /// The product of the lengths of a cell's runs. Sums say least where both are long.
    fn openness(&self, cell: Cell) -> usize {
        let length = |way: usize| {
            let onward = |side: usize| {
                let step = move |&cell: &Cell| {
                    Some(Self::neighbours(cell)[way][side]).filter(|&next| self.is_white(next))
                };
                std::iter::successors(Some(cell), step).count()
            };
            onward(0) + onward(1) - 1
        };
        length(0) * length(1)
    }

    /// The pattern with a block in a cell, in the cell opposite, and in each that is then alone in a run. It may take
    /// up to `most` blocks.
    fn with_block(&self, cell: Cell, most: usize) -> Option<Self> {
        let Extent { rows, columns } = self.0.extent();
        let (mut next, mut waiting, mut added) = (self.clone(), vec![cell], 0);
        while let Some(cell) = waiting.pop() {
            if !next.is_white(cell) {
                continue;
            }
            next.0[cell] = 1;
            added += 1;
            if added > most {
                return None;
            }
            let is_alone = |&cell: &Cell| {
                next.is_white(cell)
                    && Self::neighbours(cell)
                        .iter()
                        .any(|pair| pair.iter().all(|&other| !next.is_white(other)))
            };
            waiting.extend(Self::neighbours(cell).into_iter().flatten().filter(is_alone));
            waiting.push(Cell::new(rows - cell.row, columns - cell.column));
        }
        next.is_in_one_piece().then_some(next)
    }

    /// Whether the white cells are connected, and reach the sides.
    fn is_in_one_piece(&self) -> bool {
        let (mut rest, mut waiting) = (self.clone(), Vec::from_iter(self.white_cells().next()));
        let mut reaches = [false; 2];
        while let Some(cell) = waiting.pop() {
            if rest.is_white(cell) {
                rest.0[cell] = 1;
                reaches = [reaches[0] || cell.row == 1, reaches[1] || cell.column == 1];
                waiting.extend(Self::neighbours(cell).as_flattened());
            }
        }
        reaches == [true; 2] && !rest.0.values().contains(&0)
    }
}
