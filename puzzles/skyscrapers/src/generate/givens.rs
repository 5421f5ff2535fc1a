//! A solution, and those of its clues and heights that are still given. They are numbered in the grid with its border.

use unriddle_core::reasoning::Rating;
use unriddle_core::{Cell, Grid, OutOfBudget, Random, Search};
use unriddle_csp::first_solutions;
use unriddle_csp::latin::bits;
use unriddle_csp::making::{ClueSet, Test};

use super::deduce::Deducer;
use crate::puzzle::LARGEST_SIZE;
use crate::{Side, Skyscrapers, solve};

#[derive(Clone, Copy)]
enum Spot {
    Corner,
    Clue(Side, usize),
    Height(Cell),
}

pub(super) struct Givens {
    /// With everything given.
    whole: Skyscrapers,
    puzzle: Skyscrapers,
    is_border_full: bool,
    spots: Vec<Spot>,
    deducer: Deducer,
}

impl Givens {
    pub fn new(size: usize, is_border_full: bool) -> Self {
        let whole = Skyscrapers { givens: Grid::blank(size), clues: Default::default() };
        let mut spots = vec![Spot::Corner; (size + 2) * (size + 2)];
        let number = |Cell { row, column }| row * (size + 2) + column;
        Side::places(size)
            .for_each(|(side, line)| spots[number(side.in_border(line, size))] = Spot::Clue(side, line));
        whole.givens.cells().for_each(|cell| spots[number(cell) + size + 3] = Spot::Height(cell));
        Self { puzzle: whole.clone(), whole, is_border_full, spots, deducer: Deducer::new(size) }
    }
}

/// Fills a row with heights that its columns still lack. Any Latin rectangle has such a row.
fn fill_row(row: &mut [u8], lacking: &[u32], left: u32, random: &mut Random) -> bool {
    let Some((cell, rest)) = row.split_first_mut() else { return true };
    let mut choices = lacking[0] & left;
    while choices != 0 {
        let height = bits(choices).nth(random.below(choices.count_ones() as usize)).unwrap_or_default();
        if fill_row(rest, &lacking[1..], left & !(1 << height), random) {
            *cell = height as u8 + 1;
            return true;
        }
        choices &= !(1 << height);
    }
    false
}

impl ClueSet for Givens {
    type Puzzle = Skyscrapers;

    fn side(&self) -> usize {
        self.whole.size() + 2
    }

    /// Heights go first, since the clues make the puzzle what it is.
    fn round(&self, clue: u16) -> Option<u8> {
        match self.spots[usize::from(clue)] {
            Spot::Height(_) => Some(0),
            Spot::Clue(..) if !self.is_border_full => Some(1),
            _ => None,
        }
    }

    fn fixed(&self) -> usize {
        if self.is_border_full { 4 * self.whole.size() } else { 0 }
    }

    fn restart(&mut self, random: &mut Random, _: &mut Search<'_>) -> Result<(), OutOfBudget> {
        let size = self.whole.size();
        let mut lacking = [(1 << size) - 1; LARGEST_SIZE];
        for row in self.whole.givens.values_mut().chunks_mut(size) {
            fill_row(row, &lacking, !0, random);
            lacking.iter_mut().zip(row).for_each(|(lacking, height)| *lacking &= !(1 << (*height - 1)));
        }
        for (side, line) in Side::places(size) {
            let look =
                |(tallest, seen): (u8, u8), height| (tallest.max(height), seen + u8::from(height > tallest));
            let heights = side.cells(line, size).map(|cell| self.whole.givens[cell]);
            self.whole.clues[side as usize][line] = heights.fold((0, 0), look).1;
        }
        self.puzzle.clone_from(&self.whole);
        Ok(())
    }

    fn set(&mut self, clues: &[u16], are_given: bool) {
        let (Self { whole, puzzle, spots, .. }, given) = (self, u8::from(are_given));
        for &clue in clues {
            match spots[usize::from(clue)] {
                Spot::Height(cell) => puzzle.givens[cell] = given * whole.givens[cell],
                Spot::Clue(side, line) => {
                    puzzle.clues[side as usize][line] = given * whole.clues[side as usize][line]
                }
                Spot::Corner => {}
            }
        }
    }

    fn passes(&mut self, test: Test, gone: &[u16], search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        match test {
            Test::Solved(ceiling) => {
                // Once a height is found again, the rest follows as it did before.
                let height = match gone {
                    &[only] => {
                        if let Spot::Height(cell) = self.spots[usize::from(only)] {
                            Some(cell)
                        } else {
                            None
                        }
                    }
                    _ => None,
                };
                self.deducer.fills(&self.puzzle, ceiling, height, search)
            }
            Test::Unique => {
                Ok(first_solutions(2, |visit| solve::each_solution(&self.puzzle, &[], search, visit))?.len()
                    == 1)
            }
        }
    }

    fn is_within(&mut self, ceiling: Rating, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        self.deducer.fills(&self.puzzle, ceiling, None, search)
    }

    fn knows(&self, ceiling: Rating) -> bool {
        matches!(ceiling.tenths(), 15..=27 | 44)
    }

    fn puzzle(&self) -> Skyscrapers {
        self.puzzle.clone()
    }
}
