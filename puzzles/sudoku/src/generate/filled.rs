//! A random solution, with the houses that some rules call for.

use unriddle_core::{Grid, OutOfBudget, Random, Search};
use unriddle_grid::{Board, Boxes, Clue};

use super::regions::random_map;
use crate::rule::Rule;
use crate::{Sudoku, solve};

/// A board with every cell given, and with no cages yet.
pub(super) fn filled(
    size: usize,
    rules: &[Rule],
    random: &mut Random,
    search: &mut Search<'_>,
) -> Result<Board, OutOfBudget> {
    loop {
        search.tick()?;
        if let Some(board) = attempt(size, rules, random, search)? {
            return Ok(board.sorted());
        }
    }
}

fn attempt(
    size: usize,
    rules: &[Rule],
    random: &mut Random,
    search: &mut Search<'_>,
) -> Result<Option<Board>, OutOfBudget> {
    let fixed: Vec<Clue> = rules.iter().filter_map(|rule| rule.fixed_clue()).collect();
    let with = |division: Clue, givens: Grid| Board { givens, clues: [&[division], &fixed[..]].concat() };
    let is_a_jigsaw = rules.contains(&Rule::Jigsaw);
    // With many houses, few maps have a solution. Their regions are drawn around one instead.
    let is_solved_first = !is_a_jigsaw || (size >= 8 && !fixed.is_empty());
    let Some(boxes) = Boxes::usual(size).filter(|_| is_solved_first) else {
        let Some(map) = random_map(size, None, random, search)? else { return Ok(None) };
        return fill(with(Clue::Regions(map), Grid::blank(size)), random, search);
    };
    let Some(board) = fill(with(Clue::Boxes(boxes), Grid::blank(size)), random, search)? else {
        return Ok(None);
    };
    if !is_a_jigsaw {
        return Ok(Some(board));
    }
    Ok(random_map(size, Some(&board.givens), random, search)?
        .map(|map| with(Clue::Regions(map), board.givens)))
}

/// A search that has started badly, or on a map with no solution, is given up.
fn fill(board: Board, random: &mut Random, search: &mut Search<'_>) -> Result<Option<Board>, OutOfBudget> {
    let (size, blank) = (board.size(), Sudoku::from_legal_board(board.clone().sorted()));
    let solution = if blank.is_plain() {
        Some(solve::random_solution(size, random, search)?)
    } else {
        let ticks = size.pow(3);
        let found = search.within(ticks as u64, |search| solve::random_filling(&blank, random, search))?;
        search.spend(if found.is_some() { size * size } else { ticks })?;
        found.flatten()
    };
    Ok(solution.map(|givens| Board { givens, ..board }))
}
