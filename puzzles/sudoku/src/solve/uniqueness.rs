//! What the generator asks of the 9×9 solver: a random solution, and whether some givens allow another.

use unriddle_core::{Grid, Random};

use super::bands::Bitboard;
use super::tables::{BAND, EVERY_ROW, LEFT_BY_CELL};

/// Fills the three boxes of a diagonal, which do not meet, and guesses the rest.
pub(super) fn random_solution(random: &mut Random) -> Grid {
    let mut grid = Grid::blank(9);
    for corner in [0, 30, 60] {
        let mut values = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        random.shuffle(&mut values);
        for (row, values) in values.chunks(3).enumerate() {
            grid.values_mut()[corner + 9 * row..][..3].copy_from_slice(values);
        }
    }
    let mut is_chosen = |_, _| random.below(2) == 0;
    let full = finish(Bitboard::new(&grid), &mut is_chosen, &mut 0);
    full.expect("any three such boxes are part of a solution").write_to(&mut grid);
    grid
}

/// The first solution, where each guess begins with the first candidate that `is_chosen`, or else the last.
fn finish(
    mut board: Bitboard,
    is_chosen: &mut impl FnMut(usize, usize) -> bool,
    guesses: &mut usize,
) -> Option<Bitboard> {
    loop {
        let pairs = board.settle()?;
        let choices = if pairs == [0; 3] { board.open } else { pairs };
        let Some(band) = choices.iter().position(|&cells| cells != 0) else { return Some(board) };
        let cell = choices[band].trailing_zeros() as usize;
        let mut digits = board.candidates(band, cell);
        while digits & (digits - 1) != 0 && !is_chosen(27 * band + cell, digits.trailing_zeros() as usize) {
            digits &= digits - 1;
        }
        let (digit, mut guess) = (digits.trailing_zeros() as usize, board);
        guess.places[band][digit] &= LEFT_BY_CELL[cell];
        *guesses += 1;
        if let found @ Some(_) = finish(guess, is_chosen, guesses) {
            return found;
        }
        board.places[band][digit] &= !(1 << cell);
    }
}

/// Part of a 9×9 solution, kept so that a board is quick to set up.
pub(crate) struct UniquenessCheck {
    /// For each band and digit, the cells where it is given.
    holding: [[u32; 9]; 3],
    /// The cells of that band that those leave it.
    left: [[u32; 9]; 3],
    /// For each digit, the columns in which it is given, in all three rows.
    columns: [u32; 9],
    open: [u32; 3],
}

impl UniquenessCheck {
    pub fn new(solution: &Grid) -> Self {
        let mut holding = [[0; 9]; 3];
        for (holding, values) in holding.iter_mut().zip(solution.values().chunks(27)) {
            values.iter().enumerate().for_each(|(cell, &value)| holding[usize::from(value - 1)] |= 1 << cell);
        }
        Self { holding, left: holding, columns: [BAND; 9], open: [0; 3] }
    }

    /// Gives a cell's value, or takes it away.
    pub fn set(&mut self, cell: usize, value: u8, is_given: bool) {
        let (band, cell, digit) = (cell / 27, cell % 27, usize::from(value - 1));
        let with = |word: u32, bits: u32, are_set: bool| if are_set { word | bits } else { word & !bits };
        self.open[band] = with(self.open[band], 1 << cell, !is_given);
        self.columns[digit] = with(self.columns[digit], EVERY_ROW << (cell % 9), is_given);
        let holding = with(self.holding[band][digit], 1 << cell, is_given);
        let left_by = |row: u32| LEFT_BY_CELL.get((holding & row).trailing_zeros() as usize).unwrap_or(&BAND);
        self.left[band][digit] = left_by(0o777) & left_by(0o777 << 9) & left_by(0o777 << 18);
        self.holding[band][digit] = holding;
    }

    /// Whether there is a solution that differs from this one in some empty cell, and how many guesses that took.
    pub fn has_other_solution(&self, solution: &Grid, cell: usize) -> (bool, usize) {
        let word = |band: usize, digit: usize| {
            self.holding[band][digit] | self.open[band] & self.left[band][digit] & !self.columns[digit]
        };
        let mut places: [[u32; 9]; 3] =
            std::array::from_fn(|band| std::array::from_fn(|digit| word(band, digit)));
        let (values, mut guesses) = (solution.values(), 0);
        places[cell / 27][usize::from(values[cell] - 1)] &= !(1 << (cell % 27));
        // Another solution mostly agrees with this one.
        let mut is_chosen = |cell: usize, digit: usize| usize::from(values[cell]) == digit + 1;
        (finish(Bitboard::with_places(places, self.open), &mut is_chosen, &mut guesses).is_some(), guesses)
    }
}
