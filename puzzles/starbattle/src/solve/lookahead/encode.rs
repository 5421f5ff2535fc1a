//! What the SAT solver is told: the rules as clauses, after the counting that it cannot do itself.

use unriddle_core::Cell;
use unriddle_csp::Domain;
use unriddle_csp::matching::can_share;
use unriddle_csp::sat::{Formula, Literal};

use crate::StarBattle;

/// Whether the regions can share their stars out among the rows, and among the columns.
pub(super) fn can_share_stars(puzzle: &StarBattle, domains: &[Domain]) -> bool {
    let (size, regions) = (puzzle.size(), puzzle.cells_by_region());
    [false, true].into_iter().all(|is_turned| {
        let room = |cells: &Vec<Cell>| {
            // For each line, the stars that fit so far, and the first place that the last one does not touch.
            let mut lines = vec![(0, 0); size];
            for &Cell { row, column } in
                cells.iter().filter(|cell| domains[cell.row * size + cell.column].contains(1))
            {
                let (line, at) = if is_turned { (column, row) } else { (row, column) };
                if at >= lines[line].1 {
                    lines[line] = (lines[line].0 + 1, at + 2);
                }
            }
            lines.into_iter().map(|(stars, _)| stars).collect()
        };
        can_share(&regions.values().map(room).collect::<Vec<_>>(), puzzle.stars())
    })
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
            let blocks: Vec<Literal> =
                merged.chunks(2).map(|block| formula.any(block.iter().copied())).collect();
            formula.exactly(2 * stars, blocks);
        }
    }
}
