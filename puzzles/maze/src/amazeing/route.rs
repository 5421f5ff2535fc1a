//! Follows the route that a file states.

use unriddle_core::Cell;
use unriddle_core::wording::quoted;

use super::File;
use super::coordinates::{cell_at, xy};
use crate::wall_digit::SIDES;

/// How far a route goes.
pub(super) struct Followed {
    pub cells: Vec<Cell>,
    /// Why it is no way from the entry to the exit.
    pub fault: Option<String>,
}

pub(super) fn follow(file: &File, route: &str, entry: Cell, exit: Cell) -> Followed {
    let mut cells = vec![entry];
    let mut fault = (1..).zip(route.chars()).find_map(|(number, letter)| {
        let here = cells[cells.len() - 1];
        let Some(side) = SIDES.iter().position(|side| side.1 == letter) else {
            return Some(format!(
                "move {number} of the route is {}, which is not N, E, S or W",
                quoted(letter)
            ));
        };
        let next = file
            .beside(here, side)
            .filter(|&next| !file.is_closed(here, side) && !file.is_closed(next, side ^ 2));
        cells.extend(next);
        next.is_none().then(|| {
            format!("move {number} of the route goes {} from {}, through a wall", SIDES[side].2, xy(here))
        })
    });
    let last = cells[cells.len() - 1];
    if fault.is_none() && last != exit {
        fault = Some(format!("the route ends at {}, not at the exit {}", xy(last), xy(exit)));
    }
    Followed { cells, fault }
}

/// Another reading of the file's ends under which its route is right, as a sentence.
pub(super) fn misreading(file: &File) -> Option<&'static str> {
    let (route, [entry, exit]) = (file.route.as_ref()?, [file.ends[0]?, file.ends[1]?]);
    let leads = |ends: [[i64; 2]; 2]| {
        let [entry, exit] = ends.map(|at| cell_at(at, file.columns, file.rows));
        entry.zip(exit).is_some_and(|(entry, exit)| follow(file, route, entry, exit).fault.is_none())
    };
    let readings = [
        (
            [entry, exit].map(|[x, y]| [y, x]),
            "the coordinates are swapped: the route is right if they are row,column, but they must be x,y",
        ),
        ([exit, entry], "the route is written backwards: it leads from the exit to the entry"),
        (
            [entry, exit].map(|at| at.map(|part| part.div_euclid(2))),
            "the coordinates count walls as well as cells: the route is right if they are halved",
        ),
    ];
    readings.into_iter().find(|(ends, _)| !leads([entry, exit]) && leads(*ends)).map(|reading| reading.1)
}
