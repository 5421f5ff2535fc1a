//! Sums that no grid could meet.

use unriddle_core::wording::{agreeing, list, number_word};
use unriddle_core::{Cell, Code, DisjointSets, Fault};
use unriddle_csp::rules::sums_instead_of;
use unriddle_grid::Board;

use crate::runs::{self, LONGEST, Run};

/// A fault names no more cells than this in words.
const MOST_CELLS_NAMED: usize = 6;

pub fn of(board: &Board) -> Vec<Fault> {
    let runs = runs::of(board);
    let through = runs::through_each_cell(board, &runs);
    let mut faults: Vec<Fault> = runs.iter().filter_map(impossible).collect();
    let loose = board.open_cells().filter(|&cell| through[board.givens.offset(cell)] == [None; 2]);
    faults.extend(without_a_sum(loose.collect()));
    if faults.is_empty() && runs.is_empty() {
        faults.push(Code::Shape.fault("the grid has no sums"));
    }
    if faults.is_empty() { unequal_totals(&runs, &through) } else { faults }
}

fn impossible(run: &Run) -> Option<Fault> {
    let length = run.cells.len();
    let fault = match length {
        0 => {
            let side = if run.is_across { "to its right" } else { "below it" };
            Code::Shape.fault(format!("{run} has no white cell {side}: a block is DOWN\\ACROSS"))
        }
        _ if length > LONGEST => {
            Code::Rule.fault(format!("{run} has {length} cells, and there are only nine different numbers"))
        }
        _ => {
            let reach = sums_instead_of(length, LONGEST, run.sum as u64)?;
            let cells = agreeing(length, "cell makes", "cells make");
            Code::Rule.fault(format!("{run} cannot be reached: its {} {cells} {reach}", number_word(length)))
        }
    };
    Some(fault.in_cells([run.block]))
}

fn without_a_sum(cells: Vec<Cell>) -> Option<Fault> {
    let named = match cells.len() {
        0 => return None,
        count if count <= MOST_CELLS_NAMED => list(&cells, "and"),
        count => format!("{}, {} and {} more cells", cells[0], cells[1], count - 2),
    };
    let message = format!("{named} {} in no run with a sum", agreeing(cells.len(), "is", "are"));
    Some(Code::Shape.fault(message).in_cells(cells))
}

/// In a piece of the grid whose cells all have both sums, those across and those down count the same cells.
fn unequal_totals(runs: &[Run], through: &[[Option<usize>; 2]]) -> Vec<Fault> {
    // A cell that lacks a sum joins its piece to one more member.
    let (mut pieces, unsummed) = (DisjointSets::new(runs.len() + 1), runs.len());
    for [across, down] in through {
        pieces.join(across.unwrap_or(unsummed), down.unwrap_or(unsummed));
    }
    let mut totals = vec![[0; 2]; runs.len() + 1];
    for (index, run) in runs.iter().enumerate() {
        totals[pieces.root(index)][usize::from(!run.is_across)] += run.sum;
    }
    let is_in_one_piece = totals.iter().filter(|&&totals| totals != [0; 2]).count() == 1;
    totals[pieces.root(unsummed)] = [0; 2];
    let fault = |(index, run): (usize, &Run)| {
        let [across, down] = std::mem::take(&mut totals[pieces.root(index)]);
        (across != down).then(|| {
            let cause = format!("the sums across add up to {across}, but the sums down to {down}");
            let cell = run.cells[0];
            if is_in_one_piece {
                Code::Rule.fault(format!("{cause}, so one of them is wrong"))
            } else {
                Code::Rule
                    .fault(format!("in the piece of the grid that has {cell}, {cause}"))
                    .in_cells([cell])
            }
        })
    };
    runs.iter().enumerate().filter_map(fault).collect()
}
