//! A bit-parallel solver for 9×9 grids, in portable code.
//!
//! The grid is three *bands* of three rows. For each digit and band, one word holds the 27 cells where the
//! digit may still go. The three cells that a row shares with a box are a *triad*, and one octal digit:
//!
//! ```text
//!  bits   0  1  2 |  3  4  5 |  6  7  8        triads   0 | 1 | 2
//!         9 10 11 | 12 13 14 | 15 16 17                 3 | 4 | 5
//!        18 19 20 | 21 22 23 | 24 25 26                 6 | 7 | 8
//! ```
//!
//! Whenever a word changes, a few table look-ups find all the locked candidates and hidden singles that follow
//! from it. When none changes, adding the nine digits' words finds the cells with one candidate, or with two.

use std::ops::ControlFlow;

use unriddle_core::{Grid, OutOfBudget, Search, Visitor};

use super::tables::{ALONE, BAND, EVERY_ROW, LEFT_BY_CELL, LEFT_BY_COLUMNS, ROW, TRIADS, VIABLE};

/// Without a solution after this many guesses, the grid is likely to be sparse and impossible, which this solver
/// cannot prove soon. The hardest proper puzzles take a tenth as many.
const PATIENCE: u32 = 10_000;

/// Hands each solution of legal givens to `visit`. Gives `None` if it gave up, which is only before the first.
pub(super) fn each_solution(
    givens: &Grid,
    search: &mut Search<'_>,
    visit: Visitor<'_, Grid>,
) -> Option<Result<(), OutOfBudget>> {
    let mut backtracker = Backtracker { search, visit, solution: Grid::blank(9), patience: Some(PATIENCE) };
    backtracker.explore(Bitboard::new(givens)).break_value().unwrap_or(Some(Ok(())))
}

struct Backtracker<'a, 'b, 'c> {
    search: &'a mut Search<'b>,
    visit: Visitor<'c, Grid>,
    solution: Grid,
    /// The guesses that are left, until there is a solution.
    patience: Option<u32>,
}

impl Backtracker<'_, '_, '_> {
    /// Recursion is at most as deep as there are cells.
    fn explore(&mut self, mut board: Bitboard) -> ControlFlow<Option<Result<(), OutOfBudget>>> {
        while let Some(pairs) = board.settle() {
            if let Err(late) = self.search.tick() {
                return ControlFlow::Break(Some(Err(late)));
            }
            self.patience = match self.patience {
                Some(0) => return ControlFlow::Break(None),
                left => left.map(|left| left - 1),
            };
            let Some((band, cell, digit)) = board.choose(pairs) else {
                board.write_to(&mut self.solution);
                self.search.found();
                self.patience = None;
                return (self.visit)(&self.solution).map_break(|()| Some(Ok(())));
            };
            let mut guess = board;
            guess.places[band][digit] &= LEFT_BY_CELL[cell];
            self.explore(guess)?;
            board.places[band][digit] &= !(1 << cell);
        }
        ControlFlow::Continue(())
    }
}

#[derive(Clone, Copy)]
pub(super) struct Bitboard {
    /// For each band and digit, where the digit may go.
    pub places: [[u32; 9]; 3],
    /// Each word of `places` as it was when its consequences were last drawn.
    examined: [[u32; 9]; 3],
    /// The cells that each digit has claimed, being its only place in their row.
    owned: [[u32; 9]; 3],
    /// For each band, the cells that no digit has claimed.
    pub open: [u32; 3],
}

impl Bitboard {
    pub fn with_places(places: [[u32; 9]; 3], open: [u32; 3]) -> Self {
        Self { places, examined: [[u32::MAX; 9]; 3], owned: [[0; 9]; 3], open }
    }

    pub fn new(givens: &Grid) -> Self {
        let mut board = Self::with_places([[0; 9]; 3], [0; 3]);
        for (band, values) in givens.values().chunks_exact(27).enumerate() {
            let (mut holding, mut left) = ([0; 16], [BAND; 16]);
            for (cell, &value) in values.iter().enumerate() {
                holding[usize::from(value & 15)] |= 1 << cell;
                left[usize::from(value & 15)] &= LEFT_BY_CELL[cell];
            }
            board.open[band] = holding[0];
            board.places[band] =
                std::array::from_fn(|digit| (holding[0] | holding[digit + 1]) & left[digit + 1]);
        }
        board
    }

    /// Infers all it can. Returns each band's cells with two candidates, or `None` on a contradiction.
    pub fn settle(&mut self) -> Option<[u32; 3]> {
        loop {
            while self.examine::<0>()? | self.examine::<1>()? | self.examine::<2>()? {}
            let (mut pairs, mut placed) = ([0; 3], false);
            for (band, pairs) in pairs.iter_mut().enumerate() {
                let [once, twice, thrice] = self.tally(band);
                if once != BAND {
                    return None;
                }
                *pairs = twice & !thrice;
                let mut singles = self.open[band] & !twice;
                placed |= singles != 0;
                while singles != 0 {
                    let cell = singles.trailing_zeros() as usize;
                    singles &= singles - 1;
                    self.places[band][self.lowest_candidate(band, cell)?] &= LEFT_BY_CELL[cell];
                }
            }
            if !placed {
                return Some(pairs);
            }
        }
    }

    /// Draws the consequences of each changed word of a band, and says whether there was one.
    #[inline(always)]
    fn examine<const THIS: usize>(&mut self) -> Option<bool> {
        let is_changed =
            |digit: usize| u32::from(self.places[THIS][digit] != self.examined[THIS][digit]) << digit;
        let changed: u32 = (0..9).map(is_changed).sum();
        let (mut digits, mut claimed) = (changed, 0);
        while digits != 0 {
            let digit = digits.trailing_zeros() as usize;
            digits &= digits - 1;
            let rows = |word: u32| [0, 9, 18].map(|shift| (word >> shift & ROW) as usize);
            // Cells claimed earlier in this pass are lost to this digit.
            let word = self.places[THIS][digit] & !claimed;
            let [top, middle, bottom] = rows(word).map(|row| usize::from(TRIADS[row]));
            let word = word & VIABLE[(top | middle << 3 | bottom << 6) & ROW as usize];
            if word == 0 {
                return None;
            }
            let [top, middle, bottom] = rows(word);
            let left = LEFT_BY_COLUMNS[top | middle | bottom];
            self.places[(THIS + 1) % 3][digit] &= left;
            self.places[(THIS + 2) % 3][digit] &= left;
            let [top, middle, bottom] = [top, middle, bottom].map(|row| u32::from(ALONE[row]));
            let alone = top | middle << 9 | bottom << 18;
            claimed |= alone;
            self.places[THIS][digit] = word;
            self.examined[THIS][digit] = word;
            self.owned[THIS][digit] = alone;
        }
        if changed != 0 {
            self.open[THIS] &= !claimed;
            for (places, owned) in self.places[THIS].iter_mut().zip(self.owned[THIS]) {
                *places &= !claimed | owned;
            }
        }
        Some(changed != 0)
    }

    /// The cells of a band that have at least one candidate, at least two, and at least three.
    fn tally(&self, band: usize) -> [u32; 3] {
        let add = |[once, twice, thrice]: [u32; 3], places: &u32| {
            [once | places, twice | once & places, thrice | twice & places]
        };
        self.places[band].iter().fold([0; 3], add)
    }

    /// A bit for each digit that a cell may have.
    pub fn candidates(&self, band: usize, cell: usize) -> u32 {
        (0..9).map(|digit| (self.places[band][digit] >> cell & 1) << digit).sum()
    }

    fn lowest_candidate(&self, band: usize, cell: usize) -> Option<usize> {
        let digits = self.candidates(band, cell);
        (digits != 0).then(|| digits.trailing_zeros() as usize)
    }

    /// A band, cell and digit to guess, or `None` if the grid is full.
    ///
    /// Of the cells with two candidates, the one that sees most open cells has most consequences.
    fn choose(&self, pairs: [u32; 3]) -> Option<(usize, usize, usize)> {
        let choices = if pairs == [0; 3] { self.open } else { pairs };
        let mut best = None;
        for (band, mut cells) in choices.into_iter().enumerate() {
            while cells != 0 {
                let cell = cells.trailing_zeros() as usize;
                cells &= cells - 1;
                let column = EVERY_ROW << (cell % 9);
                let elsewhere = (self.open[(band + 1) % 3] & column)
                    | (self.open[(band + 2) % 3] & column).rotate_left(1);
                let seen = u64::from(self.open[band] & !LEFT_BY_CELL[cell]) << 32 | u64::from(elsewhere);
                best = best.max(Some((seen.count_ones(), band, cell)));
            }
        }
        let (_, band, cell) = best?;
        Some((band, cell, self.lowest_candidate(band, cell)?))
    }

    pub fn write_to(&self, solution: &mut Grid) {
        for (values, places) in solution.values_mut().chunks_exact_mut(27).zip(&self.places) {
            for (digit, &word) in (1..).zip(places) {
                // A full band has the digit once in each row.
                for shift in [0, 9, 18] {
                    values[(shift + (word >> shift).trailing_zeros()) as usize] = digit;
                }
            }
        }
    }
}
