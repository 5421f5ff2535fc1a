//! Supposing each open cell filled and then empty, and following the lines from there.

use unriddle_core::{Cell, OutOfBudget, Search};

use super::{Position, Solver};
use crate::marks::{Marks, Word};

impl<W: Word> Solver<'_, W> {
    /// Marks each cell whose other mark breaks a line, and chooses a guess. Says whether there may still be a solution.
    pub fn probe(
        &mut self,
        position: &mut Position<W>,
        search: &mut Search<'_>,
    ) -> Result<bool, OutOfBudget> {
        if position.open == 0 {
            return Ok(true);
        }
        let mut trial = position.clone();
        loop {
            let (open, mut best) = (position.open, 0);
            // What follows from a supposition that breaks nothing breaks nothing itself, and settles no more.
            let mut implied = vec![Marks::<W>::default(); self.extent.rows];
            for row in 0..self.extent.rows {
                for column in position.open_in(row).places() {
                    let (cell, mut gains) = (Cell::new(row, column), [1; 2]);
                    for is_filled in [true, false] {
                        let Marks { filled, empty } = implied[row];
                        let is_implied = if is_filled { filled } else { empty }.has(column);
                        if is_implied || !position.open_in(row).has(column) {
                            continue;
                        }
                        trial.clone_from(position);
                        trial.mark(cell, is_filled);
                        if self.fit_lines(&mut trial, search)? {
                            gains[usize::from(is_filled)] = position.open - trial.open;
                            implied.iter_mut().zip(&trial.lines).for_each(|(all, &row)| *all = all.with(row));
                            continue;
                        }
                        position.mark(cell, !is_filled);
                        if !self.fit_lines(position, search)? {
                            return Ok(false);
                        }
                    }
                    let score = (gains[0] + 1) * (gains[1] + 1);
                    if score > best {
                        (best, self.guess) = (score, Some((cell, u8::from(gains[1] >= gains[0]))));
                    }
                }
            }
            if position.open == open {
                return Ok(true);
            }
        }
    }
}
