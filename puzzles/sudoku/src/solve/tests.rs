//! Each fast solver against the plain one.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use unriddle_core::{Budget, Outcome, Puzzle, Random};
use unriddle_csp::first_solutions;

use super::bulk::solve_portably;
use super::line::{GridLine, Solutions};
use super::*;
use crate::genre::GENRE;
use crate::{Boxes, Draft};

const NINE: Boxes = Boxes { rows: 3, columns: 3 };

fn with_boxes(givens: Grid, boxes: Boxes) -> Option<Sudoku> {
    Draft { givens, boxes: Some(boxes) }.validate().ok()
}

/// A share of the cells of a random full grid, with `typos` of them changed wherever that breaks no rule.
fn random_puzzle(seed: u64, boxes: Boxes, percent: usize, typos: usize) -> Sudoku {
    let (random, size) = (&mut Random::new("test", seed, 0), boxes.rows * boxes.columns);
    let mut cells: Vec<Cell> = Cell::all(size, size).collect();
    let mut grid = loop {
        random.shuffle(&mut cells);
        let mut seeds = Grid::blank(size);
        cells.iter().zip(1..=size as u8).for_each(|(&cell, value)| seeds[cell] = value);
        if let Some(full) = with_boxes(seeds, boxes).and_then(|sudoku| sudoku.solve().solution()) {
            break full;
        }
    };
    cells[size * size * percent / 100..].iter().for_each(|&cell| grid[cell] = 0);
    for &cell in &cells[..typos] {
        let mut changed = grid.clone();
        changed[cell] = 1 + random.below(size) as u8;
        grid = with_boxes(changed, boxes).map_or(grid, |sudoku| sudoku.givens().clone());
    }
    with_boxes(grid, boxes).unwrap()
}

fn plain_solutions(sudoku: &Sudoku, most: usize) -> Vec<Grid> {
    first_solutions(most, |visit| {
        GENRE.model(&sudoku.to_board()).each_solution(&mut Search::new(&Budget::unlimited()), visit)
    })
    .unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Default::default() })]

    #[test]
    fn bands_list_what_the_plain_solver_lists(seed: u64, percent in 25..=75usize, typos in 0..4usize) {
        let (sudoku, budget) = (random_puzzle(seed, NINE, percent, typos), Budget::unlimited());
        let list = |visit: Visitor<'_, Grid>| bands::each_solution(sudoku.givens(), &mut Search::new(&budget), visit).unwrap();
        let mut fast = first_solutions(200, list).unwrap();
        fast.sort();
        prop_assert_eq!(fast.len(), plain_solutions(&sudoku, 200).len());
        prop_assert!(fast.is_sorted_by(|a, b| a < b), "a solution was listed twice");
        prop_assert!(fast.iter().all(|solution| sudoku.check(solution).is_ok()));
    }

    #[test]
    fn sweeps_list_what_the_plain_solver_lists(
        seed: u64,
        (rows, columns) in prop::sample::select(vec![(2, 2), (2, 3), (3, 2), (3, 3), (2, 5), (4, 3), (2, 7), (4, 4)]),
        percent in 35..=60usize,
        typos in 0..3usize,
    ) {
        let sudoku = random_puzzle(seed, Boxes { rows, columns }, percent, typos);
        space::assert_agrees(|| Sweeps(&sudoku), GENRE.model(&sudoku.to_board()), |grid| sudoku.check(grid).is_ok());
    }
}

#[test]
fn every_kernel_tallies_as_the_plain_solver_does() {
    let (mut lines, mut tallies, mut solutions) = (Vec::<GridLine>::new(), Vec::new(), Vec::new());
    for seed in 0..2000 {
        let sudoku = random_puzzle(seed, NINE, 25 + seed as usize % 50, seed as usize % 7 / 4);
        let plain = plain_solutions(&sudoku, 2);
        lines.push((sudoku.givens().line() + "\n").into_bytes().try_into().unwrap());
        tallies.push([Solutions::None, Solutions::One, Solutions::Several][plain.len()]);
        solutions.push(plain.first().filter(|_| plain.len() == 1).map(Grid::line));
        // A full grid needs no inference, so a repeat in one must be caught by the last check.
        if let Some(full) = plain.first().filter(|_| seed % 5 == 0) {
            let mut broken: GridLine = (full.line() + "\n").into_bytes().try_into().unwrap();
            broken.swap(seed as usize % 9, [9, 27, 1][seed as usize % 3] + seed as usize % 8);
            if Draft::new(Grid::from_fn(9, |cell| broken[9 * cell.row + cell.column] - b'0'))
                .validate()
                .is_err()
            {
                lines.push(broken);
                tallies.push(Solutions::None);
                solutions.push(None);
            }
        }
    }
    for tally in [Solutions::None, Solutions::One, Solutions::Several] {
        assert!(tallies.iter().filter(|&&other| other == tally).count() > 200, "too few of {tally:?}");
    }
    let assert_agrees = |solve: &dyn Fn(&mut [GridLine]) -> Vec<Solutions>| {
        let mut answers = lines.clone();
        assert_eq!(solve(&mut answers), tallies);
        let is_right = |(answer, solution): (&GridLine, &Option<String>)| {
            solution.iter().all(|it| it.as_bytes() == &answer[..81])
        };
        assert!(answers.iter().zip(&solutions).all(is_right));
    };
    assert_agrees(&|lines| lines.iter_mut().map(solve_portably).collect());
    let has_vectors = cfg!(any(target_arch = "x86_64", target_arch = "aarch64"));
    assert_eq!(lanes::Kernel::available().next().is_some(), has_vectors);
    lanes::Kernel::available().for_each(|kernel| assert_agrees(&|lines| lanes::solve(kernel, lines)));
}

/// Row 1 has one cell too few for the lowest values, and the rest of the grid is all but empty.
fn overcrowded(side: usize) -> Sudoku {
    let (size, crowd) = (side * side, side * (side / 2) - 1);
    let mut givens = Grid::blank(size);
    // The later boxes of the top band have all those values below row 1, and two more cells of the row are taken.
    for stack in side / 2..side {
        for index in 0..crowd {
            let offset = (index + side * stack) % (size - side);
            givens[Cell::new(1 + offset / side, side * stack + offset % side)] = 1 + index as u8;
        }
    }
    (givens[Cell::new(0, 0)], givens[Cell::new(0, 1)]) = (size as u8, size as u8 - 1);
    Draft::new(givens).validate().unwrap()
}

#[test]
fn sparse_grids_are_settled_within_bounded_work() {
    let solve = |sudoku: &Sudoku| {
        let budget = Budget::unlimited();
        let outcome = Search::new(&budget)
            .within(1_000_000, |search| Ok(sudoku.solve_with(&Default::default(), search)));
        outcome.unwrap().unwrap()
    };
    for size in [16, 20, 24, 25] {
        assert!(matches!(solve(&Draft::new(Grid::blank(size)).validate().unwrap()), Outcome::Solved(_)));
    }
    for side in [4, 5] {
        assert!(matches!(solve(&overcrowded(side)), Outcome::Unsolvable(_)));
    }
}
