//! Many 9×9 grids at once, from text to text.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use unriddle_core::{Budget, Facts, Grid, Puzzle, Search, symbol, value_of};
use unriddle_text::BulkAnswer;

pub(crate) use super::line::CELLS;
use super::line::{GridLine, MOST_GUESSES, Solutions};
use super::{bands, lanes};
use crate::{Draft, Sudoku};

/// A line without a solution, which stands in for one that is not a bare puzzle.
const IMPOSSIBLE: GridLine = [b'1'; CELLS + 1];

pub(crate) fn solve_lines(text: &[u8], stride: usize) -> Vec<BulkAnswer> {
    // With it, one processor can time the kernels of lesser ones.
    static MOST_LANES: LazyLock<Option<usize>> =
        LazyLock::new(|| std::env::var("UNRIDDLE_LANES").ok()?.parse().ok());
    solve_lines_within(MOST_LANES.unwrap_or(usize::MAX), text, stride)
}

/// Answers bare lines with the widest vectors that have at most so many lanes, or else with none.
pub fn solve_lines_within(most_lanes: usize, text: &[u8], stride: usize) -> Vec<BulkAnswer> {
    let mut lines = vec![[b'\n'; CELLS + 1]; text.len() / stride];
    for (line, text) in lines.iter_mut().zip(text.chunks_exact(stride)) {
        match text.split_first_chunk() {
            Some((cells, b"\n" | b"\r\n")) if is_bare(cells) => line[..CELLS].copy_from_slice(cells),
            _ => *line = IMPOSSIBLE,
        }
    }
    let tallies = match lanes::Kernel::available().rfind(|kernel| kernel.lanes() <= most_lanes) {
        Some(kernel) => lanes::solve(kernel, &mut lines),
        None => lines.iter_mut().map(solve_portably).collect(),
    };
    let solved = |mut text: Vec<u8>, puzzles: usize| {
        text.pop();
        BulkAnswer::Solved { lines: String::from_utf8(text).expect("answers are ASCII"), puzzles }
    };
    if tallies.iter().all(|&tally| tally == Solutions::One) {
        return vec![solved(lines.into_flattened(), tallies.len())];
    }
    let answers = lines.iter().zip(tallies).map(|(line, tally)| match tally {
        Solutions::One => Some(&line[..]),
        Solutions::Several => Some(&b"multiple\n"[..]),
        Solutions::None | Solutions::Unknown => None,
    });
    let answer = |run: &[Option<&[u8]>]| match run.iter().copied().collect::<Option<Vec<&[u8]>>>() {
        Some(lines) => solved(lines.concat(), run.len()),
        None => BulkAnswer::Left,
    };
    answers.collect::<Vec<_>>().chunk_by(|a, b| a.is_some() && b.is_some()).map(answer).collect()
}

/// Whether these are digits with one kind of blank. With nothing above 1 they may be a row of a maze.
fn is_bare(cells: &[u8; CELLS]) -> bool {
    // Sums rather than searches, so that they compile to vector code.
    let count = |is_counted: fn(u8) -> bool| cells.iter().map(|&cell| u8::from(is_counted(cell))).sum::<u8>();
    let blanks = count(|cell| cell == b'.').max(count(|cell| cell == b'0'));
    let above_one = count(|cell| matches!(cell, b'2'..=b'9'));
    above_one > 0 && usize::from(above_one + count(|cell| cell == b'1') + blanks) == CELLS
}

pub(crate) fn facts(puzzle: &str, solution: Option<&str>) -> Facts {
    let (mut facts, mut text) = (Facts::new(), Vec::with_capacity(CELLS + 16));
    text.extend(Sudoku::KIND.name.bytes());
    for row in puzzle.as_bytes().as_chunks::<9>().0 {
        text.push(b'/');
        text.extend(row);
    }
    facts.insert("puzzle".to_owned(), String::from_utf8(text).expect("a bare line is ASCII").into());
    if let Some(line) = solution {
        facts.insert("solution".to_owned(), (0..9).map(|row| &line[9 * row..9 * row + 9]).collect());
    }
    facts
}

/// Replaces a puzzle that has a solution with one.
pub(super) fn solve_portably(line: &mut GridLine) -> Solutions {
    let givens = Grid::from_fn(9, |cell| value_of(line[9 * cell.row + cell.column].into()).unwrap_or(0));
    let Ok(sudoku) = Draft::new(givens).validate() else { return Solutions::None };
    let mut tally = Solutions::None;
    let mut visit = |solution: &Grid| {
        line.iter_mut().zip(solution.values()).for_each(|(cell, &value)| *cell = symbol(value) as u8);
        tally = if tally == Solutions::None { Solutions::One } else { Solutions::Several };
        if tally == Solutions::One { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let list =
        |search: &mut Search<'_>| bands::each_solution(sudoku.givens(), search, &mut visit).transpose();
    match Search::new(&Budget::unlimited()).within(MOST_GUESSES.into(), list) {
        Ok(Some(Some(()))) => tally,
        _ => Solutions::Unknown,
    }
}
