//! What makes a list of cells a way through a maze, stated apart from the solvers.

use unriddle_core::{Cell, Error, Fault};

use crate::Maze;
use crate::puzzle::named;

pub(crate) fn path(maze: &Maze, path: &[Cell]) -> Result<(), Error> {
    let mut faults = Vec::new();
    if path.first() != Some(&maze.entry()) {
        faults.push(Fault::new(format!("the path does not start at the entry {}", named(maze.entry()))));
    }
    for &cell in path.iter().filter(|&&cell| !maze.is_open(cell)) {
        faults.push(Fault::new(format!("{} is not an open cell", named(cell))).in_cells([cell]));
    }
    for (&from, &to) in path.iter().zip(path.iter().skip(1)) {
        if !matches!((from.row.abs_diff(to.row), from.column.abs_diff(to.column)), (0, 1) | (1, 0)) {
            faults.push(
                Fault::new(format!("the path jumps from {} to {}", named(from), named(to)))
                    .in_cells([from, to]),
            );
        }
    }
    if path.last() != Some(&maze.exit()) {
        faults.push(Fault::new(format!("the path does not end at the exit {}", named(maze.exit()))));
    }
    Error::unless_empty(faults)
}
