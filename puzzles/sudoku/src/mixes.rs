//! Random boards with any mix of clues, for tests.

use unriddle_core::{Budget, Cell, Grid, Random, Search};
use unriddle_csp::first_solutions;
use unriddle_grid::{Board, Boxes, Cage, Clue, Label, are_neighbours};

use crate::{Sudoku, solve};

/// Each mix has a bit for cages, for regions, for diagonals and for windows.
pub(crate) fn mixes(size: usize) -> impl Iterator<Item = u64> {
    (1..if size == 9 { 16 } else { 8 }).filter(move |mix| size <= 9 || mix & 1 == 0)
}

/// A board that has every cell given. Its regions need not be in one piece, and its cages may leave gaps.
pub(crate) fn full_board(size: usize, mix: u64, random: &mut Random) -> Board {
    let boxes = Boxes::usual(size).unwrap();
    let mut board = Board { givens: Grid::blank(size), clues: vec![Clue::Boxes(boxes)] };
    board.clues.extend((mix & 4 != 0).then_some(Clue::Diagonals));
    board.clues.extend((mix & 8 != 0).then_some(Clue::Windows));
    let blank = Sudoku::from_legal_board(board.clone());
    board.givens =
        solve::random_filling(&blank, random, &mut Search::new(&Budget::unlimited())).unwrap().unwrap();
    if mix & 2 != 0 {
        board.clues[0] = Clue::Regions(regions(boxes, &board.givens, random));
    }
    if mix & 1 != 0 {
        board.clues.extend(cages(&board.givens, random).into_iter().map(Clue::Cage));
    }
    board.sorted()
}

/// Boxes that have traded cells with the same value.
fn regions(boxes: Boxes, solution: &Grid, random: &mut Random) -> Grid {
    let mut letters = Grid::from_fn(solution.size(), |cell| b'A' + boxes.number_of(cell) as u8);
    let cells: Vec<Cell> = solution.cells().collect();
    for _ in 0..5 * cells.len() {
        let [a, b] = [*random.pick(&cells), *random.pick(&cells)];
        if solution[a] == solution[b] && a.row.abs_diff(b.row) + a.column.abs_diff(b.column) <= 4 {
            (letters[a], letters[b]) = (letters[b], letters[a]);
        }
    }
    letters
}

fn cages(solution: &Grid, random: &mut Random) -> Vec<Cage> {
    let (mut free, mut cages) = (Vec::from_iter(solution.cells()), Vec::new());
    random.shuffle(&mut free);
    let (largest, has_gaps) = (3 + random.below(4), random.chance(0.3));
    while let Some(first) = free.pop() {
        let mut cells = vec![first];
        for _ in 0..1 + random.below(largest - 1) {
            let fits = |&new: &Cell| {
                cells.iter().any(|&old| are_neighbours(old, new))
                    && cells.iter().all(|&old| solution[old] != solution[new])
            };
            let next = free.iter().position(fits);
            cells.extend(next.map(|index| free.remove(index)));
        }
        let label =
            Label { target: cells.iter().map(|&cell| u64::from(solution[cell])).sum(), operation: None };
        if cages.is_empty() || !has_gaps || random.chance(0.7) {
            cages.push(Cage { cells, label });
        }
    }
    cages
}

/// A puzzle with hardly a given to spare, and its solution.
pub(crate) fn minimal(size: usize, mix: u64, random: &mut Random) -> (Sudoku, Grid) {
    let mut board = full_board(size, mix, random);
    let (solution, mut cells) = (board.givens.clone(), Vec::from_iter(board.givens.cells()));
    random.shuffle(&mut cells);
    for cell in cells {
        board.givens[cell] = 0;
        let (sudoku, budget) = (Sudoku::from_legal_board(board.clone()), Budget::unlimited());
        let list = |search: &mut Search<'_>| {
            first_solutions(2, |visit| solve::each_solution(&sudoku, &[], search, visit))
        };
        if Search::new(&budget).within(2_000, list).unwrap().is_none_or(|found| found.len() > 1) {
            board.givens[cell] = solution[cell];
        }
    }
    (Sudoku::from_legal_board(board), solution)
}
