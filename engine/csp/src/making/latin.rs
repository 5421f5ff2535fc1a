//! Making a puzzle of any genre whose clues follow from a Latin square, by taking givens and clues away.

use unriddle_core::reasoning::{Explain, Grade, Style};
use unriddle_core::{Error, Extent, Grid, OutOfBudget, Parsed, Random, Search};
use unriddle_grid::{Board, Clue, Site};

use super::dig::{ClueOptions, dig};
use super::{Clues, Offer, Recipe, Target, Test};
use crate::deducing::Saturation;
use crate::latin::bits;
use crate::{Genre, GridPuzzle};

const SMALLEST: usize = 4;
const LARGEST_WITHOUT_LONG_WHAT_IFS: usize = 5;
/// Above this size, a puzzle with no clue to spare is slow to make and to grade.
const LARGEST_SEARCHED: usize = 7;

fn hardest(size: usize) -> Grade {
    if size <= LARGEST_WITHOUT_LONG_WHAT_IFS { Grade::Expert } else { Grade::Extreme }
}

/// Each size and grade that a [`LatinRecipe`] takes, but for those that are too rare to wait for.
pub fn latin_offers(genre: &Genre, is_rare: fn(usize, Grade) -> bool) -> Vec<Offer> {
    let offer = |size| Offer::new(size, |grade| grade <= hardest(size) && !is_rare(size, grade));
    (SMALLEST..=*genre.boards.sizes.end()).map(offer).collect()
}

/// The [`Recipe`] of a genre whose solutions are Latin squares.
pub struct LatinRecipe<P> {
    /// The genre.
    pub genre: &'static Genre,
    /// The number of rows.
    pub size: usize,
    /// Every clue that is true of a solution. They have the same sites in any solution.
    pub all_clues: fn(&Grid) -> Vec<Clue>,
    /// Whether all those stay, so that only givens are taken away.
    pub keeps_clues: bool,
    /// The puzzle of a board that is sorted and legal.
    pub puzzle: fn(Board) -> P,
}

impl<P: Explain + GridPuzzle> LatinRecipe<P> {
    /// Makes a puzzle that meets a target.
    pub fn make(
        self,
        (target, clues): (&Target, ClueOptions),
        random: &mut Random,
        search: &mut Search<'_>,
    ) -> Result<Parsed<P>, Error> {
        let noun = &self.genre.new_puzzle(self.size, SMALLEST)?;
        target.keep_to(hardest(self.size), noun)?;
        let (size, blank, style) = (self.size, Grid::blank(self.size), Style::default());
        let saturation = Saturation::new(self.genre, &blank, &style);
        let clue_set = Clues::new(self, saturation);
        let is_searched = target.is_steep() && size <= LARGEST_SEARCHED;
        let test = if is_searched { Test::Unique } else { Test::Solved(target.highest) };
        let ticks = target.patience(150_000 * (size as u64).pow(2));
        dig((clue_set, noun), (target, clues), (test, ticks), random, search)
    }
}

impl<P: Explain + GridPuzzle> Recipe for LatinRecipe<P> {
    type Puzzle = P;

    fn extent(&self) -> Extent {
        self.size.into()
    }

    fn clue_sites(&self) -> Vec<Site> {
        let any_square = Grid::from_fn(self.size, |cell| ((cell.row + cell.column) % self.size + 1) as u8);
        (self.all_clues)(&any_square).into_iter().filter_map(|clue| clue.site(self.size)).collect()
    }

    /// Givens go first, since the clues make the puzzle what it is.
    fn round(&self, site: Site) -> Option<u8> {
        if matches!(site, Site::Cell(_)) { Some(0) } else { (!self.keeps_clues).then_some(1) }
    }

    fn whole(&self, random: &mut Random, _: &mut Search<'_>) -> Result<Board, OutOfBudget> {
        let givens = random_square(self.size, random);
        Ok(Board { clues: (self.all_clues)(&givens), givens }.sorted())
    }

    fn puzzle(&self, board: Board) -> P {
        (self.puzzle)(board)
    }
}

/// A square in which each row and column holds every number once.
pub fn random_square(size: usize, random: &mut Random) -> Grid {
    let (mut square, mut lacking) = (Grid::blank(size), vec![(1 << size) - 1; size]);
    for row in square.values_mut().chunks_mut(size) {
        fill_row(row, &lacking, !0, random);
        lacking.iter_mut().zip(row).for_each(|(lacking, value)| *lacking &= !(1 << (*value - 1)));
    }
    square
}

/// Fills a row with numbers that its columns still lack. Any Latin rectangle has such a row.
fn fill_row(row: &mut [u8], lacking: &[u32], left: u32, random: &mut Random) -> bool {
    let Some((cell, rest)) = row.split_first_mut() else { return true };
    let mut choices = lacking[0] & left;
    while choices != 0 {
        let value = bits(choices).nth(random.below(choices.count_ones() as usize)).unwrap_or_default();
        if fill_row(rest, &lacking[1..], left & !(1 << value), random) {
            *cell = value as u8 + 1;
            return true;
        }
        choices &= !(1 << value);
    }
    false
}
