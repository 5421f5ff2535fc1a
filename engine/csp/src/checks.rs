//! Plain checks that grids of numbers share. No solver uses them, so they can judge the solvers.

use std::collections::BTreeMap;

use unriddle_core::wording::{list, number_word};
use unriddle_core::{Cell, Code, Fault, Grid, symbol};

/// Values that stand more than once in a unit. `unit_of` numbers a cell's unit from 0.
pub fn repeats_within(grid: &Grid, unit_name: &str, unit_of: impl Fn(Cell) -> usize) -> Vec<Fault> {
    let mut places: BTreeMap<(usize, u8), Vec<Cell>> = BTreeMap::new();
    for cell in grid.cells().filter(|&cell| grid[cell] != 0) {
        places.entry((unit_of(cell), grid[cell])).or_default().push(cell);
    }
    let fault = |((unit, value), cells): ((usize, u8), Vec<Cell>)| {
        let (count, value, places) = (number_word(cells.len()), symbol(value), list(&cells, "and"));
        Code::Rule.fault(format!("{count} {value}s in {unit_name} {} ({places})", unit + 1)).in_cells(cells)
    };
    places.into_iter().filter(|(_, cells)| cells.len() > 1).map(fault).collect()
}

/// Values that stand more than once in a row or a column.
pub fn line_repeats(grid: &Grid) -> Vec<Fault> {
    [repeats_within(grid, "row", |cell| cell.row), repeats_within(grid, "column", |cell| cell.column)]
        .concat()
}

/// The ways in which `solution` fails to be `givens` with a number in every blank.
pub fn unfilled(givens: &Grid, solution: &Grid) -> Vec<Fault> {
    let size = givens.size();
    if solution.size() != size {
        return vec![Code::Mistake.fault(format!("the solution is not {size}×{size}"))];
    }
    let fault = |cell: Cell| {
        let message = match (givens[cell], solution[cell]) {
            (_, 0) => format!("{cell} is empty"),
            (_, value) if usize::from(value) > size => format!("{cell} is more than {size}"),
            (given, value) if given != 0 && given != value => format!("{cell} is given as {}", symbol(given)),
            _ => return None,
        };
        Some(Code::Mistake.fault(message).in_cells([cell]))
    };
    givens.cells().filter_map(fault).collect()
}
