//! From the odds of each cell of a picture to a Sudoku.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use unriddle_core::{Cell, Enumerate, Error, Grid, OutOfBudget, Search};
use unriddle_vision::{Board, Correction, Evidence, ReadPicture, Reading};

use crate::{Boxes, Draft, Format, Sudoku};

/// The model knows the digits to 9.
const LARGEST_SIZE: usize = 9;
/// A reading that is this many times less likely than the best is an invention, however well it solves.
const LEAST_RELATIVE_ODDS: f32 = 1e-4;
/// Limits the search by work rather than by time, so that a picture reads the same on every machine.
const MOST_READINGS: usize = 3000;
/// Below this probability, a cell is shown to the user even though the puzzle came out proper.
const SURE: f32 = 0.8;
/// When the puzzle is not proper, something is wrong, and slighter doubts are worth showing.
const SURE_WITHOUT_PROOF: f32 = 0.999;

impl ReadPicture for Sudoku {
    fn read_picture(
        evidence: &Evidence<'_>,
        format: &Format,
        search: &mut Search<'_>,
    ) -> Result<Reading<Self>, Error> {
        let is_readable = |size| {
            size <= LARGEST_SIZE
                && Boxes::usual(size).is_some()
                && format.size.is_none_or(|wanted| wanted == size)
        };
        let mut likeliest = None;
        for board in evidence.boards(is_readable) {
            let board = board?;
            if !could_be_a_sudoku(board) {
                continue;
            }
            let guesses = Guesses::of(board);
            match search.untraced(|search| guesses.likeliest_proper(search))? {
                Some(sudoku) => return Ok(guesses.reading(sudoku, SURE)),
                None => likeliest = likeliest.or(Some(guesses)),
            }
        }
        likeliest.ok_or_else(|| nothing_found(evidence, format))?.unproved()
    }
}

fn could_be_a_sudoku(board: &Board) -> bool {
    let size = board.lattice.size();
    let count = |above: usize, sure: f32| board.odds.iter().filter(|odds| odds.above(above) > sure).count();
    // With fewer givens, two values could be swapped: that is an empty grid, or some other puzzle. And while one
    // digit beyond the size may be a misreading, several mean that this is a corner of a larger grid.
    count(0, 0.5) + 1 >= size && count(size, SURE) < 2
}

fn nothing_found(evidence: &Evidence<'_>, format: &Format) -> Error {
    Error::new(match (evidence.lattices().next().map(|lattice| lattice.size()), format.size) {
        (Some(size), Some(wanted)) if size != wanted => {
            format!("found a {size}×{size} grid, but --size says {wanted}")
        }
        (Some(size), _) => format!(
            "found a {size}×{size} grid, but no Sudoku in it: pictures are read for Sudoku of 4×4 to 9×9, dark on light"
        ),
        (None, _) => {
            "found no whole grid in the picture: it should show all of the puzzle, sharp and evenly lit"
                .to_owned()
        }
    })
}

/// What each cell of a board may be.
struct Guesses<'a> {
    board: &'a Board,
    likeliest: Grid,
    /// For each cell, the probability of its likeliest value.
    confidence: Vec<f32>,
    /// Other values worth trying, the cheapest first.
    changes: Vec<Change>,
}

#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    value: u8,
    cost: u32,
}

/// Odds as a whole number that adds where they multiply.
fn cost_of(relative_odds: f32) -> u32 {
    (-1000.0 * relative_odds.ln()) as u32
}

impl<'a> Guesses<'a> {
    fn of(board: &'a Board) -> Self {
        let size = board.lattice.size();
        let mut guesses =
            Self { board, likeliest: Grid::blank(size), confidence: Vec::new(), changes: Vec::new() };
        for (cell, odds) in Cell::all(size, size).zip(&board.odds) {
            let mut values: Vec<(u8, f32)> = (0..).zip(odds.among(size)).collect();
            values.sort_by(|a, b| b.1.total_cmp(&a.1));
            let (value, best) = values[0];
            guesses.likeliest[cell] = value;
            guesses.confidence.push(best.min(odds.0[usize::from(value)]));
            let worth_trying = values[1..].iter().filter(|(_, odds)| odds / best >= LEAST_RELATIVE_ODDS);
            guesses.changes.extend(worth_trying.map(|&(value, odds)| Change {
                cell,
                value,
                cost: cost_of(odds / best),
            }));
        }
        guesses.changes.sort_by_key(|change| change.cost);
        guesses
    }

    /// Tries readings in falling order of likelihood until one has exactly one solution.
    fn likeliest_proper(&self, search: &mut Search<'_>) -> Result<Option<Sudoku>, OutOfBudget> {
        // A set of changes leads to two dearer ones: with the next change added, or in place of its last.
        // That reaches every set once.
        let mut sets = BinaryHeap::from([(Reverse(0), Vec::<usize>::new())]);
        for _ in 0..MOST_READINGS {
            let Some((Reverse(cost), set)) =
                sets.pop().filter(|(cost, _)| cost.0 <= cost_of(LEAST_RELATIVE_ODDS))
            else {
                break;
            };
            let mut givens = self.likeliest.clone();
            set.iter()
                .rev()
                .map(|&change| self.changes[change])
                .for_each(|change| givens[change.cell] = change.value);
            for sudoku in with_either_boxes(givens).flatten() {
                if is_proper(&sudoku, search)? {
                    return Ok(Some(sudoku));
                }
            }
            let next = set.last().map_or(0, |last| last + 1);
            if let Some(change) = self.changes.get(next) {
                sets.push((Reverse(cost + change.cost), [&set[..], &[next]].concat()));
                if let Some((&last, rest)) = set.split_last() {
                    sets.push((
                        Reverse(cost + change.cost - self.changes[last].cost),
                        [rest, &[next]].concat(),
                    ));
                }
            }
        }
        Ok(None)
    }

    fn reading(&self, sudoku: Sudoku, sure: f32) -> Reading<Sudoku> {
        let taken = sudoku.givens().clone();
        let mut reading = Reading::sure(sudoku, self.board.lattice.clone());
        for (cell, &confidence) in taken.cells().zip(&self.confidence) {
            let (seen, taken) = (self.likeliest[cell], taken[cell]);
            reading.corrections.extend((seen != taken).then_some(Correction { cell, seen, taken }));
            reading.doubts.extend((seen != taken || confidence < sure).then_some(cell));
        }
        reading
    }

    /// The likeliest reading, when no reading is a proper puzzle.
    fn unproved(&self) -> Result<Reading<Sudoku>, Error> {
        let readings = with_either_boxes(self.likeliest.clone())
            .reduce(|first, second| first.or_else(|error| second.or(Err(error))));
        let sudoku = readings.expect("a readable size has boxes").map_err(|error| {
            error.with_advice(format!(
                "the picture may be misread; correct this reading and give it as text: sudoku/{}",
                self.likeliest.rows().join("/")
            ))
        })?;
        let mut reading = self.reading(sudoku, SURE_WITHOUT_PROOF);
        reading.warning =
            Some("As read, this is not a proper puzzle, so the picture may be misread.".to_owned());
        Ok(reading)
    }
}

/// Oblong boxes may lie or stand, and only the rules are asked which.
fn with_either_boxes(givens: Grid) -> impl Iterator<Item = Result<Sudoku, Error>> {
    let lying = Boxes::usual(givens.size());
    let standing = lying
        .map(|Boxes { rows, columns }| Boxes { rows: columns, columns: rows })
        .filter(|&boxes| Some(boxes) != lying);
    lying
        .into_iter()
        .chain(standing)
        .map(move |boxes| Draft { givens: givens.clone(), boxes: Some(boxes) }.validate())
}

fn is_proper(sudoku: &Sudoku, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
    let mut solutions = 0;
    sudoku.each_solution(search, &mut |_| {
        solutions += 1;
        if solutions > 1 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    Ok(solutions == 1)
}

#[cfg(test)]
mod tests {
    use unriddle_core::geometry::{Lattice, point};
    use unriddle_core::{Budget, Puzzle};
    use unriddle_vision::Odds;

    use super::*;

    /// The example puzzle, read perfectly but for the odds given for some cells.
    fn read(blurred: &[(Cell, &[(usize, f32)])]) -> Result<Reading<Sudoku>, Error> {
        let truth: Sudoku = Sudoku::KIND.example.parse()?;
        let odds = truth.givens().cells().map(|cell| {
            let sure = [(usize::from(truth.givens()[cell]), 1.0)];
            let mut odds = Odds(Default::default());
            let values =
                blurred.iter().find(|blurred| blurred.0 == cell).map_or(&sure[..], |blurred| blurred.1);
            values.iter().for_each(|&(value, probability)| odds.0[value] = probability);
            odds
        });
        let board = Board { lattice: Lattice::from_fn(4, |_, _| point(0.0, 0.0)), odds: odds.collect() };
        let guesses = Guesses::of(&board);
        match guesses.likeliest_proper(&mut Search::new(&Budget::unlimited()))? {
            Some(sudoku) => Ok(guesses.reading(sudoku, SURE)),
            None => guesses.unproved(),
        }
    }

    #[test]
    fn the_rules_settle_doubtful_cells_and_say_so() {
        let (missed, smudge) = (Cell::new(0, 0), Cell::new(3, 0));
        let reading = read(&[(missed, &[(0, 0.9), (4, 0.1)]), (smudge, &[(2, 0.95), (0, 0.05)])]).unwrap();
        assert_eq!(reading.puzzle.to_text(), Sudoku::KIND.example);
        let expected =
            [Correction { cell: missed, seen: 0, taken: 4 }, Correction { cell: smudge, seen: 2, taken: 0 }];
        assert_eq!((reading.corrections, reading.doubts), (expected.to_vec(), vec![missed, smudge]));
    }

    #[test]
    fn digits_beyond_the_size_are_ruled_out() {
        let reading = read(&[(Cell::new(0, 0), &[(9, 0.99), (4, 0.01)])]).unwrap();
        assert_eq!(reading.puzzle.to_text(), Sudoku::KIND.example);
        assert_eq!(reading.doubts, [Cell::new(0, 0)]);
    }

    #[test]
    fn a_clearly_printed_fault_is_not_repaired() {
        let error = read(&[(Cell::new(3, 0), &[(2, 1.0), (0, 1e-6)])]).unwrap_err().to_string();
        assert!(
            error.starts_with("two 2s in row 4") && error.ends_with("sudoku/4.../..1./.3../2..2"),
            "{error}"
        );
        let reading = read(&[(Cell::new(0, 0), &[(0, 1.0), (4, 1e-6)])]).unwrap();
        assert!(reading.corrections.is_empty() && reading.warning.is_some());
    }
}
