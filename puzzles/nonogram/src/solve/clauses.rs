//! The rules for the SAT solver. For each run and each cell, a variable says that the run starts there or before.

use unriddle_core::Extent;
use unriddle_csp::sat::{Formula, Literal};
use unriddle_grid::Line;

use crate::rule::room_for;

/// `runs` has those of the rows, and then those of the columns.
pub(super) fn encode(extent: Extent, runs: &[&[u8]], formula: &mut Formula<'_, '_, '_>) {
    for (line, runs) in Line::all(extent).zip(runs) {
        let filled: Vec<Literal> = line.cells(extent).map(|cell| formula.has(cell, 1)).collect();
        encode_line(&filled, runs, formula);
    }
}

fn encode_line(filled: &[Literal], runs: &[u8], formula: &mut Formula<'_, '_, '_>) {
    let (never, slack) = (formula.any([]), filled.len() - room_for(runs));
    // For each cell, that the run before has ended ahead of it.
    let (mut has_ended, mut earliest) = (vec![!never; filled.len()], 0);
    for (index, run) in runs.iter().copied().map(usize::from).enumerate() {
        let has_started = |place: usize| match place.checked_sub(earliest) {
            None => never,
            Some(shift) if shift < slack => formula.fresh(),
            Some(_) => !never,
        };
        let has_started: Vec<Literal> = (0..filled.len()).map(has_started).collect();
        let earlier =
            |all: &[Literal], place: usize, by| place.checked_sub(by).map_or(never, |place| all[place]);
        for (place, &cell) in filled.iter().enumerate() {
            formula.clause([!earlier(&has_started, place, 1), has_started[place]]);
            formula.clause([!has_ended[place], has_started[place], !cell]);
            formula.clause([!has_started[place], earlier(&has_started, place, run), cell]);
            if index > 0 {
                formula.clause([!has_started[place], earlier(&has_ended, place, 1)]);
            }
        }
        has_ended = (0..filled.len()).map(|place| earlier(&has_started, place, run)).collect();
        earliest += run + 1;
    }
    filled.iter().zip(has_ended).for_each(|(&cell, has_ended)| formula.clause([!has_ended, !cell]));
}
