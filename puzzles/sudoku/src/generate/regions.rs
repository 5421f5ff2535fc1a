//! A jigsaw's regions: compact blocks that trade cells until none is a box or a line.

use unriddle_core::{Cell, Grid, OutOfBudget, Random, Search};
use unriddle_grid::{Boxes, are_neighbours, is_connected};

use crate::rule::lettered;

/// How often a trade is tried, for each cell, before the regions are looked at.
const TRIES: usize = 6;

struct Regions<'a> {
    size: usize,
    cells: Vec<Vec<Cell>>,
    /// A grid that stays a solution, if there is one.
    solution: Option<&'a Grid>,
}

/// A random map. If a solution for the usual boxes is given, it is one for the regions too. `None` if it allows no map.
pub(super) fn random_map(
    size: usize,
    solution: Option<&Grid>,
    random: &mut Random,
    search: &mut Search<'_>,
) -> Result<Option<Grid>, OutOfBudget> {
    let mut regions = Regions { size, cells: blocks(size), solution };
    for _ in 0..size {
        search.spend(size * size)?;
        (0..TRIES * size * size).for_each(|_| regions.trade(random));
        if !regions.cells.iter().any(|cells| is_a_rectangle(cells)) {
            return Ok(Some(regions.map()));
        }
    }
    Ok(None)
}

/// The boxes, or for a prime size the stretches of a path that winds down and up along each band.
fn blocks(size: usize) -> Vec<Vec<Cell>> {
    let height = Boxes::usual(size).map_or(size.isqrt(), |boxes| boxes.rows);
    let mut path: Vec<Cell> = Cell::all(size, size).collect();
    let forth = |line: usize, is_forward: bool| if is_forward { line } else { size - 1 - line };
    path.sort_unstable_by_key(|cell| {
        let along = forth(cell.column, (cell.row / height).is_multiple_of(2));
        (cell.row / height, along, forth(cell.row, along.is_multiple_of(2)))
    });
    path.chunks(size).map(<[Cell]>::to_vec).collect()
}

fn perimeter(cells: &[Cell]) -> usize {
    let joins = |(index, &cell): (usize, &Cell)| {
        cells[..index].iter().filter(|&&other| are_neighbours(cell, other)).count()
    };
    4 * cells.len() - 2 * cells.iter().enumerate().map(joins).sum::<usize>()
}

fn is_a_rectangle(cells: &[Cell]) -> bool {
    let span = |line: fn(&Cell) -> usize| {
        let lines = cells.iter().fold(0u32, |lines, cell| lines | 1 << line(cell));
        lines.count_ones() as usize
    };
    span(|cell| cell.row) * span(|cell| cell.column) == cells.len()
}

impl Regions<'_> {
    /// As in print: a region of nine has a border of at most 18, where a box has 12.
    fn longest_border(&self) -> usize {
        match self.size {
            4 => 10,
            5 | 6 => 12,
            7 => 14,
            8 => 16,
            9 | 10 => 18,
            _ => 20,
        }
    }

    /// Has two regions swap a cell each, if that leaves both compact and in one piece.
    fn trade(&mut self, random: &mut Random) {
        let (one, at) = (random.below(self.size), random.below(self.size));
        let (own, step) = (self.cells[one][at], [1, usize::MAX][random.below(2)]);
        let beside = match random.below(2) {
            0 => Cell::new(own.row.wrapping_add(step), own.column),
            _ => Cell::new(own.row, own.column.wrapping_add(step)),
        };
        if self.cells[one].contains(&beside) {
            return;
        }
        let Some(other) = self.cells.iter().position(|cells| cells.contains(&beside)) else { return };
        let is_offered = |&index: &usize| {
            let cell = self.cells[other][index];
            self.solution.is_none_or(|solution| solution[cell] == solution[own])
                && self.cells[one].iter().any(|&mine| mine != own && are_neighbours(mine, cell))
        };
        let start = random.below(self.size);
        let Some(from) = (start..self.size).chain(0..start).find(is_offered) else { return };
        let theirs = self.cells[other][from];
        // A block may start as a line, whose border is longer.
        let longest = self.longest_border().max(perimeter(&self.cells[one]));
        (self.cells[one][at], self.cells[other][from]) = (theirs, own);
        let pair = [&self.cells[one], &self.cells[other]];
        let is_compact = pair.iter().all(|cells| perimeter(cells) <= longest);
        if !(is_compact && pair.iter().all(|cells| is_connected(cells))) {
            (self.cells[one][at], self.cells[other][from]) = (own, theirs);
        }
    }

    fn map(&self) -> Grid {
        let mut map = Grid::blank(self.size);
        for (number, cells) in (1..).zip(&self.cells) {
            cells.iter().for_each(|&cell| map[cell] = number);
        }
        lettered(&map)
    }
}
