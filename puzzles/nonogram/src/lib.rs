//! Nonograms. This crate is internal: use it through `unriddle`.

mod codes;
mod fit;
mod generate;
mod marks;
mod rule;
mod solve;
mod techniques;
#[cfg(test)]
mod tests;

pub use generate::Settings;
use rule::{LineRule, named, room_for, total};
use techniques as t;
use unriddle_core::wording::{agreeing, counted};
use unriddle_core::{Code, Fault, Kind};
use unriddle_csp::{Genre, boxed};
use unriddle_grid::{Board, BoardKind, ClueKind, Values};

const LONGEST_LINE: usize = 100;

const BOARDS: BoardKind = BoardKind {
    kind: Kind::new("nonogram", "Nonogram", "nonogram/rows 1,1 5 5 3 1/columns 2 4 4 4 2"),
    names: &["nonogram", "picross", "griddler", "hanjie"],
    sizes: 2..=LONGEST_LINE,
    values: Values::Shading,
    clues: &[ClueKind::Runs],
};

const GENRE: Genre = Genre {
    faults,
    techniques: techniques::all,
    ..Genre::new(&BOARDS, rules, |board, _| boxed(LineRule::all(board)).collect())
};

unriddle_csp::declare! {
    /// A black-and-white nonogram whose runs fit their lines. It may still have no solution, or several.
    pub struct Nonogram {
        genre: GENRE,
        codes: [codes::PATTERN, codes::LINK, codes::NON],
        solver: solve::each_solution,
        techniques: [
            &t::EMPTY_OR_FULL, &t::FINISHED_LINE, &t::OVERLAP, &t::EDGE, &t::FINISHED_RUN, &t::LAST_RUN, &t::SMALL_GAP,
            &t::SPLITTING, &t::SPREADING, &t::JOINING, &t::CROSSED_OVERLAP, &t::MARKED_OVERLAP, &t::OUT_OF_REACH,
            &t::MATCHING, &t::ARRANGEMENTS, &t::EDGE_LOGIC,
        ],
    }
}

fn rules(_: &Board) -> String {
    "Fill some of the cells. The numbers of each row and column are the lengths of its runs of filled cells, in order, with at least one empty cell between two runs.".to_owned()
}

/// Runs that do not fit their line, or else totals that differ.
fn faults(board: &Board) -> Vec<Fault> {
    let (mut faults, mut totals) = (Vec::new(), [0; 2]);
    for (line, runs) in board.runs() {
        let extent = board.extent();
        let (length, room) = (if line.is_row { extent.columns } else { extent.rows }, room_for(runs));
        totals[usize::from(line.is_row)] += total(runs);
        if room > length {
            let (runs, need) = (named(runs), agreeing(runs.len(), "needs", "need"));
            let message = format!("{runs} {need} {room} cells, but {line} has only {length}");
            faults.push(Code::Rule.fault(message).in_cells(line.cells(extent)));
        }
    }
    let [columns, rows] = totals;
    if faults.is_empty() && rows != columns {
        let message =
            format!("the rows have {} in all, but the columns have {columns}", counted(rows, "filled cell"));
        faults.push(Code::Rule.fault(message));
    }
    faults
}
