//! Cells as `x,y`.

use unriddle_core::Cell;

pub(super) fn xy(cell: Cell) -> String {
    format!("{},{}", cell.column, cell.row)
}

/// Two numbers as people write them: `3,4`, `3, 4`, `(3, 4)` or `3 4`.
pub(super) fn coordinates(text: &str) -> Option<[i64; 2]> {
    let mut numbers = text
        .trim_matches(['(', ')', '[', ']', ' '])
        .split([',', ';', ' ', '\t'])
        .filter(|part| !part.is_empty());
    let both = [numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?];
    numbers.next().is_none().then_some(both)
}

/// The cell at `x,y`, if the grid has one there.
pub(super) fn cell_at([x, y]: [i64; 2], columns: usize, rows: usize) -> Option<Cell> {
    Some(Cell::new(y.try_into().ok()?, x.try_into().ok()?))
        .filter(|cell| cell.row < rows && cell.column < columns)
}

/// The sentence for an end that the grid does not have.
pub(super) fn outside(name: &str, [x, y]: [i64; 2], columns: usize, rows: usize) -> String {
    let swapped = if cell_at([y, x], columns, rows).is_some() {
        " (x is the column and y the row: are they swapped?)"
    } else {
        ""
    };
    format!(
        "the {name} {x},{y} is outside the {columns}×{rows} grid, which ends at {},{}{swapped}",
        columns - 1,
        rows - 1
    )
}
