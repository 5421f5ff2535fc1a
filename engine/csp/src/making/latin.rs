//! Making a puzzle of any genre whose clues follow from a Latin square, by taking givens and clues away.

use unriddle_core::reasoning::{Explain, Grade, Rating, Style};
use unriddle_core::{Cell, Error, Grid, OutOfBudget, Parsed, Random, Search};
use unriddle_grid::{Board, Clue, Site};

use super::dig::{ClueOptions, dig};
use super::{ClueSet, Fit, Offer, Target, Test};
use crate::deducing::Saturation;
use crate::latin::bits;
use crate::{Genre, GridPuzzle, first_solutions};

const SMALLEST: usize = 4;
const LARGEST_WITHOUT_LONG_WHAT_IFS: usize = 5;
/// Above this size, a puzzle with no clue to spare is slow to make and to grade.
const LARGEST_SEARCHED: usize = 7;

fn hardest(size: usize) -> Grade {
    if size <= LARGEST_WITHOUT_LONG_WHAT_IFS { Grade::Expert } else { Grade::Extreme }
}

/// Each size and grade that a [`Recipe`] takes, but for those that are too rare to wait for.
pub fn latin_offers(genre: &Genre, is_rare: fn(usize, Grade) -> bool) -> Vec<Offer> {
    let offer = |size| Offer::new(size, |grade| grade <= hardest(size) && !is_rare(size, grade));
    (SMALLEST..=*genre.boards.sizes.end()).map(offer).collect()
}

/// How a genre's puzzles are made from their solutions.
pub struct Recipe<P> {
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

impl<P: Explain + GridPuzzle> Recipe<P> {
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
        let any_square = Grid::from_fn(size, |cell| ((cell.row + cell.column) % size + 1) as u8);
        let mut sites = vec![None; Site::side(size).pow(2)];
        let clue_sites = (self.all_clues)(&any_square).into_iter().filter_map(|clue| clue.site(size));
        blank
            .cells()
            .map(Site::Cell)
            .chain(clue_sites)
            .for_each(|site| sites[site.number(size)] = Some(site));
        let clue_set = Clues {
            saturation: Saturation::new(self.genre, &blank, &style),
            whole: Board { givens: blank.clone(), clues: Vec::new() },
            givens: blank.clone(),
            is_given: vec![true; sites.len()],
            needs_no_givens: None,
            sites,
            recipe: self,
        };
        let is_searched = target.is_steep() && size <= LARGEST_SEARCHED;
        let test = if is_searched { Test::Unique } else { Test::Solved(target.highest) };
        let ticks = target.patience(150_000 * (size as u64).pow(2));
        dig((clue_set, noun), (target, clues), (test, ticks), random, search)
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

/// A solution, and those of its numbers and clues that are still given. Each goes by the number of its site.
struct Clues<'a, P> {
    recipe: Recipe<P>,
    sites: Vec<Option<Site>>,
    whole: Board,
    givens: Grid,
    is_given: Vec<bool>,
    /// Whether the clues as they stand pass with no givens at all, if that has been tried.
    needs_no_givens: Option<bool>,
    saturation: Saturation<'a>,
}

impl<P> Clues<'_, P> {
    fn cell(&self, clue: u16) -> Option<Cell> {
        if let Some(Site::Cell(cell)) = self.sites[usize::from(clue)] { Some(cell) } else { None }
    }

    fn start(&mut self) {
        self.saturation.start(&self.givens, |site| self.is_given[site]);
    }
}

impl<P: Explain + GridPuzzle> ClueSet for Clues<'_, P> {
    type Puzzle = P;

    fn side(&self) -> usize {
        Site::side(self.recipe.size)
    }

    /// Givens go first, since the clues make the puzzle what it is.
    fn round(&self, clue: u16) -> Option<u8> {
        match self.sites[usize::from(clue)]? {
            Site::Cell(_) => Some(0),
            _ => (!self.recipe.keeps_clues).then_some(1),
        }
    }

    fn fixed(&self) -> usize {
        let clues = self.sites.iter().flatten().filter(|site| !matches!(site, Site::Cell(_)));
        if self.recipe.keeps_clues { clues.count() } else { 0 }
    }

    fn restart(&mut self, random: &mut Random, _: &mut Search<'_>) -> Result<(), OutOfBudget> {
        self.givens = random_square(self.recipe.size, random);
        self.whole =
            Board { clues: (self.recipe.all_clues)(&self.givens), givens: self.givens.clone() }.sorted();
        self.is_given.fill(true);
        self.needs_no_givens = None;
        self.saturation.load(&self.whole);
        Ok(())
    }

    fn set(&mut self, clues: &[u16], are_given: bool) {
        for &clue in clues {
            self.is_given[usize::from(clue)] = are_given;
            match self.cell(clue) {
                Some(cell) => self.givens[cell] = if are_given { self.whole.givens[cell] } else { 0 },
                None => self.needs_no_givens = None,
            }
        }
    }

    fn passes(&mut self, test: Test, gone: &[u16], search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        let Test::Solved(ceiling) = test else {
            let puzzle = self.puzzle();
            return Ok(first_solutions(2, |visit| puzzle.each_completion(&[], search, visit))?.len() == 1);
        };
        // Once a given is found again, the rest follows as it did before.
        let wanted = if let &[only] = gone { self.cell(only) } else { None };
        if wanted.is_some() && self.needs_no_givens.is_none() {
            self.saturation.start(&Grid::blank(self.recipe.size), |site| self.is_given[site]);
            self.needs_no_givens = Some(self.saturation.fills(ceiling, None, search)?);
        }
        if wanted.is_some() && self.needs_no_givens == Some(true) {
            return Ok(true);
        }
        self.start();
        self.saturation.fills(ceiling, wanted, search)
    }

    fn is_within(&mut self, ceiling: Rating, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        self.start();
        self.saturation.fills(ceiling, None, search)
    }

    fn knows(&self, ceiling: Rating) -> bool {
        self.saturation.knows(ceiling)
    }

    fn quick_fit(&mut self, target: &Target, search: &mut Search<'_>) -> Result<Option<Fit>, OutOfBudget> {
        self.start();
        target.quick_fit(&mut self.saturation, search)
    }

    fn puzzle(&self) -> P {
        let size = self.recipe.size;
        let is_given = |clue: &&Clue| clue.site(size).is_none_or(|site| self.is_given[site.number(size)]);
        let clues = self.whole.clues.iter().filter(is_given).cloned().collect();
        (self.recipe.puzzle)(Board { givens: self.givens.clone(), clues })
    }
}
