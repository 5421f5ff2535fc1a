//! The clue set of any genre whose givens and clues follow from a solution, and can be taken away one by one.

use unriddle_core::reasoning::{Explain, Rating};
use unriddle_core::{Cell, Extent, Grid, OutOfBudget, Random, Search};
use unriddle_grid::{Board, Clue, Site};

use super::{ClueSet, Fit, Target, Test};
use crate::deducing::Saturate;
use crate::{GridPuzzle, first_solutions};

/// How a genre's puzzles are made from their solutions.
pub trait Recipe {
    /// What is made.
    type Puzzle: Explain + GridPuzzle;

    /// The size of the grid.
    fn extent(&self) -> Extent;

    /// Where the clues stand, which is the same for any solution.
    fn clue_sites(&self) -> Vec<Site>;

    /// In which round a given or a clue is tried, or `None` if it stays.
    fn round(&self, site: Site) -> Option<u8>;

    /// A random solution as givens, with every clue that is true of it, sorted.
    fn whole(&self, random: &mut Random, search: &mut Search<'_>) -> Result<Board, OutOfBudget>;

    /// Whether what is left looks as such a puzzle should.
    fn accepts(&self, _board: &Board) -> bool {
        true
    }

    /// The puzzle of a board that is sorted and legal.
    fn puzzle(&self, board: Board) -> Self::Puzzle;
}

/// A solution, and those of its values and clues that are still given. Each goes by the number of its site.
pub struct Clues<R, S> {
    recipe: R,
    sites: Vec<Option<Site>>,
    whole: Board,
    givens: Grid,
    is_given: Vec<bool>,
    /// Whether the clues as they stand pass with no givens at all, if that has been tried.
    needs_no_givens: Option<bool>,
    saturation: S,
}

fn extent_of_sites(grid: Extent) -> Extent {
    Extent::new(Site::side(grid.rows), Site::side(grid.columns))
}

impl<R: Recipe, S: Saturate> Clues<R, S> {
    /// Those of a recipe, which `saturation` judges.
    pub fn new(recipe: R, saturation: S) -> Self {
        let extent = recipe.extent();
        let mut sites = vec![None; extent_of_sites(extent).area()];
        for site in extent.cells().map(Site::Cell).chain(recipe.clue_sites()) {
            sites[site.number(extent.columns)] = Some(site);
        }
        Self {
            whole: Board { givens: Grid::blank(extent), clues: Vec::new() },
            givens: Grid::blank(extent),
            is_given: vec![true; sites.len()],
            needs_no_givens: None,
            sites,
            recipe,
            saturation,
        }
    }

    fn cell(&self, clue: u16) -> Option<Cell> {
        if let Some(Site::Cell(cell)) = self.sites[usize::from(clue)] { Some(cell) } else { None }
    }

    fn start(&mut self) {
        self.saturation.start(&self.givens, |site| self.is_given[site]);
    }

    fn board(&self) -> Board {
        let width = self.recipe.extent().columns;
        let is_given = |clue: &&Clue| clue.site(width).is_none_or(|site| self.is_given[site.number(width)]);
        Board {
            givens: self.givens.clone(),
            clues: self.whole.clues.iter().filter(is_given).cloned().collect(),
        }
    }
}

impl<R: Recipe, S: Saturate> ClueSet for Clues<R, S> {
    type Puzzle = R::Puzzle;

    fn extent(&self) -> Extent {
        extent_of_sites(self.recipe.extent())
    }

    fn round(&self, clue: u16) -> Option<u8> {
        self.recipe.round(self.sites[usize::from(clue)]?)
    }

    fn fixed(&self) -> usize {
        self.sites.iter().flatten().filter(|&&site| self.recipe.round(site).is_none()).count()
    }

    fn restart(&mut self, random: &mut Random, search: &mut Search<'_>) -> Result<(), OutOfBudget> {
        self.whole = self.recipe.whole(random, search)?;
        self.givens = self.whole.givens.clone();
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
            self.saturation.start(&Grid::blank(self.recipe.extent()), |site| self.is_given[site]);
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

    fn is_acceptable(&self) -> bool {
        self.recipe.accepts(&self.board())
    }

    fn puzzle(&self) -> R::Puzzle {
        self.recipe.puzzle(self.board())
    }
}
