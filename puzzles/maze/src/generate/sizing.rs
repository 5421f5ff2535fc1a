//! Finding the size at which a maze has a grade, where its ends must stay on the rim.

use unriddle_core::Random;
use unriddle_core::reasoning::{Grade, Rating};

const FEWEST_CELLS: usize = 16;
const MOST_CELLS: usize = 100_000;

/// A rating to aim at, and the number of cells to try next.
pub(super) struct Sizing {
    aim: usize,
    pub cells: usize,
}

impl Sizing {
    /// The aim may be anywhere in the grade's band, so that a set of mazes has easier and harder ones.
    pub fn new(grade: Grade, cells: usize, random: &mut Random) -> Self {
        let (lowest, highest) = [(13, 15), (17, 25), (27, 43), (46, 68), (72, 88)][grade as usize];
        Self { aim: lowest + random.below(highest - lowest + 1), cells }
    }

    /// Whether a rating is near the aim.
    pub fn is_met_by(&self, rating: Rating) -> bool {
        usize::from(rating.tenths()).abs_diff(self.aim) <= self.aim / 10
    }

    /// Grows or shrinks after a miss. Ratings of one size vary widely, so the step falls short of the whole way.
    pub fn adjust(&mut self, missed: Rating) {
        let cells = self.cells * self.aim / usize::from(missed.tenths());
        self.cells = cells.clamp(self.cells / 2, 2 * self.cells).clamp(FEWEST_CELLS, MOST_CELLS);
    }
}
