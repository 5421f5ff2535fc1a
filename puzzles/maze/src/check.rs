//! What makes a list of cells a way through a maze, stated apart from the solvers.

use unriddle_core::{Cell, Code, Error};

use crate::walls::named;
use crate::{Maze, Route};

pub(crate) fn route(maze: &Maze, route: &Route) -> Result<(), Error> {
    let mut faults = Vec::new();
    if route.cells().next() != Some(maze.entry()) {
        faults.push(
            Code::Mistake.fault(format!("the path does not start at the entry {}", named(maze.entry()))),
        );
    }
    let leads = |from: Cell, to: Cell| maze.walls().open_sides(from).any(|(_, cell)| cell == to);
    for (from, to) in route.cells().zip(route.cells().skip(1)) {
        let corners = [Cell::new(from.row, to.column), Cell::new(to.row, from.column)];
        let goes_round = |corner| maze.is_matrix() && leads(from, corner) && leads(corner, to);
        if !leads(from, to) && !corners.into_iter().all(goes_round) {
            let fault =
                Code::Mistake.fault(format!("a wall stands between {} and {}", named(from), named(to)));
            faults.push(fault.in_cells([from, to]));
        }
    }
    if !route.cells().last().is_some_and(|last| maze.exits().contains(&last)) {
        faults.push(
            Code::Mistake.fault(format!("the path does not end at the exit {}", named(maze.exits()[0]))),
        );
    }
    Error::unless_empty(faults)
}
