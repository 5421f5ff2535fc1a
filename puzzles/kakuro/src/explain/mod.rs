//! The techniques of Kakuro, as constraints for the engine's tutor.

mod area;
mod crossing;
mod in_a_run;
pub mod patterns;
pub mod techniques;
mod words;

use std::rc::Rc;

use area::{Area, Edge};
use crossing::Crossing;
use in_a_run::InARun;
use unriddle_csp::{Constraints, boxed};
use unriddle_grid::Board;

use crate::runs;

/// Each technique, aimed at each run, cell or area where it could find something.
pub fn probes(board: &Board) -> Constraints {
    let runs = runs::of(board);
    let through = runs::through_each_cell(board, &runs);
    let white = board.givens.cells().zip(through).filter(|&(_, through)| through != [None; 2]);
    let runs: Vec<_> = runs.into_iter().map(Rc::new).collect();
    let edge = |(cell, through): (_, [Option<usize>; 2])| Edge {
        cell,
        ends: through.map(|run| run.unwrap_or(runs.len())),
    };
    let edges: Vec<Edge> = white.map(edge).collect();
    let crossings = edges.iter().flat_map(|&Edge { cell, ends }| {
        Crossing::all(cell, ends.iter().filter_map(|&run| runs.get(run).cloned()).collect())
    });
    boxed(runs.iter().flat_map(InARun::all))
        .chain(boxed(crossings))
        .chain(boxed(Area::all(&runs, &edges)))
        .collect()
}
