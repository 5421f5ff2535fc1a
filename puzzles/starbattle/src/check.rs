//! The rules, stated plainly and apart from the solver.

use unriddle_core::wording::counted;
use unriddle_core::{Cell, Code, Error, Grid};

use crate::StarBattle;

pub(crate) fn solution(puzzle: &StarBattle, solution: &Grid) -> Result<(), Error> {
    let size = puzzle.size();
    if solution.size() != size {
        return Err(Code::Mistake.error(format!("the solution is not {size}×{size}")));
    }
    let stars: Vec<Cell> = solution.cells().filter(|&cell| solution[cell] != 0).collect();
    let mut faults = Vec::new();
    let mut count = |name: String, holds: &dyn Fn(&Cell) -> bool| {
        let held: Vec<Cell> = stars.iter().copied().filter(holds).collect();
        if held.len() != puzzle.stars() {
            faults.push(
                Code::Rule
                    .fault(format!("{name} has {}, not {}", counted(held.len(), "star"), puzzle.stars()))
                    .in_cells(held),
            );
        }
    };
    for line in 0..size {
        count(format!("row {}", line + 1), &|star| star.row == line);
        count(format!("column {}", line + 1), &|star| star.column == line);
    }
    for (name, cells) in puzzle.cells_by_region() {
        count(format!("region {name}"), &|star| cells.contains(star));
    }
    for (index, &a) in stars.iter().enumerate() {
        let touching = stars[index + 1..]
            .iter()
            .filter(|b| a.row.abs_diff(b.row) < 2 && a.column.abs_diff(b.column) < 2);
        faults.extend(
            touching.map(|&b| Code::Rule.fault(format!("the stars in {a} and {b} touch")).in_cells([a, b])),
        );
    }
    Error::unless_empty(faults)
}
