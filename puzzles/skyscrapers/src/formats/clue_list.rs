//! All the clues on one line, as programming exercises give them.

use unriddle_core::{Code, Enumerate, Error, Grid, Search};
use unriddle_text::{Line, likely_value};

use crate::orders::LARGEST_SIZE;
use crate::{Draft, Side};

const SMALLEST_SIZE: usize = 3;

/// The clues, where a missing one is 0, if the line has four sides of them.
pub(super) fn clues(line: &Line) -> Option<Vec<u8>> {
    let size = line.cells().take(4 * LARGEST_SIZE + 4).count() / 4;
    let clues = line
        .cells()
        .take(4 * size + 1)
        .map(|(_, cell)| likely_value(cell).filter(|&clue| usize::from(clue) <= size));
    let clues: Vec<u8> = clues.collect::<Option<_>>()?;
    ((SMALLEST_SIZE..=LARGEST_SIZE).contains(&size) && clues.len() == 4 * size).then_some(clues)
}

/// Two orders are in use: top, bottom, left and right; or clockwise from the top left. A solution tells which it is.
pub(super) fn read(line: &Line, clues: &[u8], search: &mut Search<'_>) -> Result<Draft, Error> {
    let size = clues.len() / 4;
    let clockwise = [Side::Top, Side::Right, Side::Bottom, Side::Left].into_iter().enumerate().flat_map(
        |(turn, side)| (0..size).map(move |line| (side, if turn < 2 { line } else { size - 1 - line })),
    );
    let draft = |places: Vec<(Side, usize)>| {
        let clue = |place| places.iter().position(|&other| other == place).map(|index| clues[index]);
        let clues = Side::places(size)
            .filter_map(|(side, line)| Some((side, line, clue((side, line)).filter(|&seen| seen != 0)?)));
        Draft { clues: clues.collect(), givens: Grid::blank(size) }
    };
    let [by_sides, clockwise] = [Side::places(size).collect(), clockwise.collect()].map(draft);
    let mut is_solvable = |draft: &Draft| match draft.clone().validate() {
        Ok(puzzle) => puzzle.count_with(Some(1), search).map(|count| count.solutions > 0u8.into()),
        Err(_) => Ok(false),
    };
    if by_sides == clockwise || !is_solvable(&clockwise)? {
        Ok(by_sides)
    } else if is_solvable(&by_sides)? {
        let fault = line
            .fault(0, "these clues may go top, bottom, left and right, or clockwise")
            .coded(Code::Unclear);
        Err(Error::from(fault).with_advice("write them around the grid, with . in its cells"))
    } else {
        Ok(clockwise)
    }
}
