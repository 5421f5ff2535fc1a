//! The two solvers: the constraint engine for every size, and bitboards for 9×9.

mod bands;
pub(crate) mod bulk;
#[cfg(target_arch = "x86_64")]
mod lanes;
mod tables;

use unriddle_core::{Grid, OutOfBudget, Search, Visitor};
use unriddle_csp::rules::{EachOnce, Overlap};
use unriddle_csp::{Model, Unit};

use crate::Sudoku;

/// The rules of Sudoku.
pub(crate) fn model(sudoku: &Sudoku) -> Model {
    let in_box =
        |number| sudoku.givens().cells().filter(move |&cell| sudoku.boxes().number_of(cell) == number);
    let boxes: Vec<Unit> =
        (0..sudoku.size()).map(|number| Unit::new(format!("box {}", number + 1), in_box(number))).collect();
    let lines: Vec<Unit> = Unit::lines(sudoku.size()).collect();

    let mut model = Model::of_numbers(sudoku.givens());
    model.require(lines.iter().chain(&boxes).cloned().map(EachOnce));
    model.require(boxes.iter().flat_map(|unit| lines.iter().filter_map(|line| Overlap::of(unit, line))));
    model
}

pub(crate) fn each_solution(
    sudoku: &Sudoku,
    search: &mut Search<'_>,
    visit: Visitor<'_, Grid>,
) -> Result<(), OutOfBudget> {
    // Only the constraint engine can say why it does what it does.
    if sudoku.size() == 9 && !search.is_traced() {
        bands::each_solution(sudoku.givens(), search, visit)
    } else {
        model(sudoku).each_solution(search, visit)
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use unriddle_core::{Budget, Cell, Puzzle, Random};

    use super::*;
    use crate::Draft;

    const MOST_COMPARED: usize = 200;

    fn solutions(
        list: impl FnOnce(&mut Search<'_>, Visitor<'_, Grid>) -> Result<(), OutOfBudget>,
    ) -> Vec<Grid> {
        let mut found = Vec::new();
        let mut visit = |solution: &Grid| {
            found.push(solution.clone());
            if found.len() < MOST_COMPARED { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        list(&mut Search::new(&Budget::unlimited()), &mut visit).unwrap();
        found.sort();
        found
    }

    /// Some cells of a random full grid, with `typos` of them changed wherever that breaks no rule.
    fn random_puzzle(seed: u64, clues: usize, typos: usize) -> Sudoku {
        let random = &mut Random::new("test", seed, 0);
        let mut grid = Grid::blank(9);
        for first in [0, 3, 6] {
            let mut values: Vec<u8> = (1..=9).collect();
            random.shuffle(&mut values);
            Cell::all(3, 3)
                .zip(values)
                .for_each(|(cell, value)| grid[Cell::new(first + cell.row, first + cell.column)] = value);
        }
        let diagonal = Draft::new(grid).validate().unwrap();
        let mut grid =
            Model::solve(|| model(&diagonal), &mut Search::new(&Budget::unlimited())).solution().unwrap();
        let mut cells: Vec<Cell> = grid.cells().collect();
        random.shuffle(&mut cells);
        cells[clues..].iter().for_each(|&cell| grid[cell] = 0);
        for &cell in &cells[..typos] {
            let mut changed = grid.clone();
            changed[cell] = 1 + random.below(9) as u8;
            grid = Draft::new(changed).validate().map_or(grid, |sudoku| sudoku.givens().clone());
        }
        Draft::new(grid).validate().unwrap()
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Default::default() })]

        #[test]
        fn bitboards_list_what_the_constraint_engine_lists(seed: u64, clues in 20..=60usize, typos in 0..4usize) {
            let sudoku = random_puzzle(seed, clues, typos);
            let fast = solutions(|search, visit| bands::each_solution(sudoku.givens(), search, visit));
            let plain = solutions(|search, visit| model(&sudoku).each_solution(search, visit));
            prop_assert_eq!(fast.len(), plain.len());
            prop_assert!(fast.len() == MOST_COMPARED || fast == plain);
            prop_assert!(fast.is_sorted_by(|a, b| a < b), "a solution was listed twice");
            prop_assert!(fast.iter().all(|solution| sudoku.check(solution).is_ok()));
        }
    }
}
