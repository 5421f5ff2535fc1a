//! What the SAT solver is told: the rules as clauses, after the counting that it cannot do itself.

use unriddle_core::Cell;
use unriddle_csp::Domain;
use unriddle_csp::matching::shares;
use unriddle_csp::sat::{Formula, Literal};

use crate::StarBattle;

/// Rules out what no sharing of the regions' stars among the rows, or the columns, uses. `None` if there is none.
pub(super) fn count(puzzle: &StarBattle, domains: &mut [Domain]) -> Option<()> {
    let (size, regions) = (puzzle.size(), puzzle.cells_by_region());
    for is_turned in [false, true] {
        let split = |cell: &Cell| {
            let (line, at) = if is_turned { (cell.column, cell.row) } else { (cell.row, cell.column) };
            (cell.row * size + cell.column, line, at)
        };
        let room = |cells: &Vec<Cell>| {
            // For each line, the stars that fit so far, and the first place that the last one does not touch.
            let mut lines = vec![(0, 0); size];
            for (_, line, at) in cells.iter().map(split).filter(|&(index, ..)| domains[index].contains(1)) {
                if at >= lines[line].1 {
                    lines[line] = (lines[line].0 + 1, at + 2);
                }
            }
            lines.into_iter().map(|(stars, _)| stars).collect()
        };
        let shares = shares(&regions.values().map(room).collect::<Vec<_>>(), puzzle.stars())?;
        for (cells, lines) in regions.values().zip(shares) {
            let unused = cells.iter().map(split).filter(|&(_, line, _)| lines >> line & 1 == 0);
            unused.for_each(|(index, ..)| domains[index] = domains[index] - Domain::only(1));
        }
    }
    Some(())
}

pub(super) fn rules(puzzle: &StarBattle, formula: &mut Formula<'_, '_, '_>) {
    let (size, stars) = (puzzle.size(), puzzle.stars());
    for cells in puzzle.cells_by_region().into_values() {
        formula.exactly(stars, cells.into_iter().map(|cell| formula.has(cell, 1)).collect::<Vec<_>>());
    }
    for place in [Cell::new, |line, at| Cell::new(at, line)] {
        let lines: Vec<Vec<Literal>> =
            (0..size).map(|line| (0..size).map(|at| formula.has(place(line, at), 1)).collect()).collect();
        lines.iter().for_each(|line| formula.exactly(stars, line.iter().copied()));
        // Two lines, seen as one, also hold a known number of stars that do not touch. That is a far tighter fit.
        for pair in lines.windows(2) {
            let merged: Vec<Literal> =
                (0..size).map(|at| formula.any_one([pair[0][at], pair[1][at]].into_iter())).collect();
            merged.windows(2).for_each(|neighbours| formula.at_most_one(neighbours.iter().copied()));
            if stars > 1 {
                let blocks: Vec<Literal> =
                    merged.chunks(2).map(|block| formula.any(block.iter().copied())).collect();
                formula.exactly(2 * stars, blocks);
            }
        }
    }
}
