//! A solution, and those of its cells that are still given.

use unriddle_core::reasoning::Rating;
use unriddle_core::{Cell, Grid, OutOfBudget, Random, Search};
use unriddle_csp::making::{Quarry, Test};
use unriddle_csp::{Domain, first_solutions};

use super::singles::{Houses, Seat, Singles};
use crate::{Boxes, Draft, Sudoku, solve};

pub(super) struct Givens {
    solution: Grid,
    givens: Grid,
    seats: Vec<Seat>,
    placed: Houses,
    open: Vec<(Seat, u16)>,
}

impl Givens {
    pub fn new(boxes: Boxes) -> Self {
        let size = boxes.rows * boxes.columns;
        let seat = |(number, cell): (usize, Cell)| Seat {
            cell: number as u8,
            houses: [boxes.number_of(cell), cell.row, cell.column].map(|house| house as u8),
        };
        let seats = Cell::all(size, size).enumerate().map(seat).collect();
        let (solution, givens) = (Grid::blank(size), Grid::blank(size));
        Self { solution, givens, seats, placed: Houses::default(), open: Vec::new() }
    }

    fn all(&self) -> u16 {
        u16::MAX >> (16 - self.side())
    }

    /// Whether singles fill some cells.
    fn fills(
        &mut self,
        ceiling: Rating,
        is_wanted: impl Fn(u16) -> bool,
        search: &mut Search<'_>,
    ) -> Result<bool, OutOfBudget> {
        let Some(singles) = Singles::up_to(ceiling) else { return Ok(false) };
        self.open.clear();
        let open = self.seats.iter().zip(self.givens.values()).filter(|&(_, &given)| given == 0);
        self.open.extend(open.map(|(&seat, _)| (seat, 0)));
        search.spend(1 + self.open.len() / 32)?;
        let all = self.all();
        Ok(singles.fill(&mut self.open, self.placed, all, |open| {
            !open.iter().any(|(seat, _)| is_wanted(seat.cell.into()))
        }))
    }

    fn has_rival(&self, gone: &[u16], search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        let (puzzle, mut limits) = (self.puzzle(), Vec::new());
        for &number in gone {
            let cell = Cell::nth(number.into(), self.side());
            let value = Domain::only(self.solution[cell]);
            limits.push((cell, Domain::up_to(self.side()) - value));
            if !first_solutions(1, |visit| solve::each_solution(&puzzle, &limits, search, visit))?.is_empty()
            {
                return Ok(true);
            }
            limits.last_mut().into_iter().for_each(|limit| limit.1 = value);
        }
        Ok(false)
    }
}

impl Quarry for Givens {
    type Puzzle = Sudoku;

    fn side(&self) -> usize {
        self.solution.size()
    }

    fn round(&self, _: u16) -> Option<u8> {
        Some(0)
    }

    fn restart(&mut self, random: &mut Random, search: &mut Search<'_>) -> Result<(), OutOfBudget> {
        self.solution = solve::random_solution(self.side(), random, search)?;
        self.givens.clone_from(&self.solution);
        self.placed = [[self.all(); _]; 3];
        Ok(())
    }

    fn set(&mut self, cells: &[u16], are_given: bool) {
        for cell in cells.iter().map(|&cell| usize::from(cell)) {
            let (value, seat) = (self.solution.values()[cell], self.seats[cell]);
            self.givens.values_mut()[cell] = if are_given { value } else { 0 };
            for (kind, placed) in self.placed.iter_mut().enumerate() {
                let placed = &mut placed[seat.house(kind)];
                *placed = *placed & !(1 << (value - 1)) | u16::from(are_given) << (value - 1);
            }
        }
    }

    fn passes(&mut self, test: Test, gone: &[u16], search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        match test {
            Test::Solved(ceiling) => self.fills(ceiling, |cell| gone.contains(&cell), search),
            Test::Unique => Ok(!self.has_rival(gone, search)?),
        }
    }

    fn is_within(&mut self, ceiling: Rating, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        self.fills(ceiling, |_| true, search)
    }

    fn puzzle(&self) -> Sudoku {
        Draft::new(self.givens.clone()).validate().expect("part of a solution breaks no rule")
    }
}
