//! Regions as the walls between cells, which is how links and SBN hold them.

use unriddle_core::{Cell, Code, Error, Grid};

/// The two cells on the sides of a wall.
pub(super) type Gap = [Cell; 2];

/// The gaps between cells side by side, row by row.
pub(super) fn beside(size: usize) -> impl Iterator<Item = Gap> {
    Cell::all(size, size - 1).map(|cell| [cell, Cell::new(cell.row, cell.column + 1)])
}

/// The gaps below cells, row by row.
pub(super) fn below(size: usize) -> impl Iterator<Item = Gap> {
    Cell::all(size - 1, size).map(|cell| [cell, Cell::new(cell.row + 1, cell.column)])
}

/// Numbers the areas that the walls leave connected, from 0 in reading order.
pub(super) fn regions(size: usize, walls: impl Iterator<Item = (Gap, bool)>) -> Grid {
    let mut firsts: Vec<usize> = (0..size * size).collect();
    for (gap, _) in walls.filter(|&(_, is_wall)| !is_wall) {
        let [one, other] = gap.map(|cell| firsts[cell.row * size + cell.column]);
        firsts.iter_mut().filter(|first| **first == one.max(other)).for_each(|first| *first = one.min(other));
    }
    let starts: Vec<usize> = (0..size * size).filter(|&cell| firsts[cell] == cell).collect();
    let number = |cell: Cell| starts.partition_point(|&start| start < firsts[cell.row * size + cell.column]);
    Grid::from_fn(size, |cell| number(cell).try_into().unwrap_or(u8::MAX))
}

pub(super) fn is_wall(regions: &Grid, [one, other]: Gap) -> bool {
    regions[one] != regions[other]
}

/// Fails unless walls alone tell the regions.
pub(super) fn expect_connected(grid: &Grid, format: &str) -> Result<(), Error> {
    let size = grid.size();
    let areas = regions(size, beside(size).chain(below(size)).map(|gap| (gap, is_wall(grid, gap))));
    if areas.values().iter().all(|&area| usize::from(area) < size) {
        return Ok(());
    }
    Err(Code::Unsupported
        .error(format!("{format} holds only walls, and this puzzle has a region in several pieces")))
}
