//! What the SAT solver is told: the rules as clauses, after the counting that it cannot do itself.

use unriddle_core::Cell;
use unriddle_csp::Domain;
use unriddle_csp::matching::{keep_different, keep_latin};
use unriddle_csp::sat::{Formula, Literal};

use crate::Boxes;

/// Removes the candidates that any subset or fish rules out. `None` means that there is no solution.
pub(super) fn count(boxes: Boxes, domains: &mut [Domain]) -> Option<()> {
    let size = boxes.rows * boxes.columns;
    for number in 0..size {
        let cells: Vec<usize> =
            (0..size * size).filter(|&cell| boxes.number_of(Cell::nth(cell, size)) == number).collect();
        keep_different(domains, cells.into_iter())?;
    }
    keep_latin(domains)
}

/// A variable for each value in each segment, where a line crosses a box, gives locked candidates for nothing.
pub(super) fn rules(Boxes { rows, columns }: Boxes, formula: &mut Formula<'_, '_, '_>) {
    let size = rows * columns;
    for value in 1..=size as u8 {
        for (is_by_rows, thickness, length) in [(true, rows, columns), (false, columns, rows)] {
            let mut segments: Vec<Literal> = Vec::new();
            for Cell { row: line, column: segment } in Cell::all(size, thickness) {
                let cells = (segment * length..(segment + 1) * length)
                    .map(|at| if is_by_rows { Cell::new(line, at) } else { Cell::new(at, line) });
                let places: Vec<Literal> = cells.map(|cell| formula.has(cell, value)).collect();
                segments.push(formula.any_one(places.into_iter()));
            }
            segments.chunks(thickness).for_each(|line| formula.exactly(1, line.iter().copied()));
            for band in segments.chunks(thickness * thickness) {
                (0..thickness).for_each(|segment| {
                    formula.exactly(1, band[segment..].iter().step_by(thickness).copied())
                });
            }
        }
    }
}
