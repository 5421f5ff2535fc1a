//! Reasoning about a Sudoku as a person would, rated on Sudoku Explainer's scale.
//!
//! Each technique looks for its easiest use in a [`Scan`], and gives a [`Deduction`]. The [`ladder`] asks them in turn.
//! With further clues, [`variant`] adds the techniques of those.

mod aligned;
mod alternating;
mod available;
mod cages;
mod chains;
mod deduction;
mod hidden_houses;
mod houses;
mod ladder;
mod leftovers;
mod links;
mod locked;
mod misses;
mod overlap;
mod scan;
mod sight;
mod singles;
mod subsets;
#[cfg(test)]
mod tests;
mod unique;
mod variant;
mod wings;

use chains::Chains;
use deduction::Deduction;
use houses::layout;
pub(crate) use ladder::is_unused_with_cages;
pub(crate) use ladder::needs;
pub(crate) use locked::DIRECT_POINTING;
use misses::Misses;
use overlap::Overlap;
use scan::Scan;
pub(crate) use singles::{HIDDEN_SINGLE, IN_A_LINE, NAKED_SINGLE};
pub(crate) use subsets::DIRECT_HIDDEN;
use unriddle_core::reasoning::{Attempt, Explain, Rating, Style, Technique, Tutor};
use unriddle_core::{Cell, Grid, OutOfBudget, ProofLine, Search};
use unriddle_csp::latin::{Latin, LatinBoard};
use unriddle_csp::tutor::{Claim, GridTutor, Logic, Rationale, StepLimit};
use unriddle_csp::{Domain, Unit};
use variant::VariantReasoner;

use crate::Sudoku;

impl Explain for Sudoku {
    const TECHNIQUES: &[&Technique] = ladder::TECHNIQUES;

    fn tutor<'a>(&'a self, style: &'a Style) -> Box<dyn Tutor + 'a> {
        if self.is_plain() {
            Box::new(GridTutor::new(self, style, || Reasoner::new(self, style)))
        } else {
            Box::new(GridTutor::new(self, style, || VariantReasoner::new(self, style)))
        }
    }
}

/// How far the ladder gets below a ceiling, which tells a generator where a puzzle is too hard.
pub(crate) fn reach(
    sudoku: &Sudoku,
    ceiling: Rating,
    search: &mut Search<'_>,
) -> Result<unriddle_csp::tutor::Reach, OutOfBudget> {
    let style = &Style::default();
    GridTutor::new(sudoku, style, || VariantReasoner::new(sudoku, style)).reach(ceiling, search)
}

struct Reasoner<'a> {
    limits: &'a [(Cell, Domain)],
    latin: Latin<'a>,
    overlaps: Vec<Overlap>,
    misses: Misses,
    chains: Chains,
}

impl<'a> Reasoner<'a> {
    fn new(sudoku: &'a Sudoku, style: &'a Style) -> Self {
        Self::with_houses(sudoku.givens(), &Unit::boxes(sudoku.boxes()), sudoku.limits(), style)
    }

    /// For a grid with any houses beyond its rows and columns.
    fn with_houses(
        givens: &'a Grid,
        houses: &[Unit],
        limits: &'a [(Cell, Domain)],
        style: &'a Style,
    ) -> Self {
        Self::of(layout(givens, houses, style), limits)
    }

    fn of(latin: Latin<'a>, limits: &'a [(Cell, Domain)]) -> Self {
        Self {
            limits,
            overlaps: Overlap::all(&latin),
            misses: Misses::new(latin.size),
            latin,
            chains: Chains::default(),
        }
    }

    fn scan<'s>(&'s self, board: &'s LatinBoard, below: Rating) -> Scan<'s> {
        Scan::new(&self.latin, &self.overlaps, &self.misses, board, below)
    }
}

impl Logic for Reasoner<'_> {
    type State = LatinBoard;
    type Deduction = Deduction;

    fn start(&self, attempt: &Attempt) -> LatinBoard {
        let mut attempt = attempt.clone();
        for &(cell, values) in self.limits {
            let noted = attempt.candidates(cell);
            attempt.note(
                cell,
                values
                    .values()
                    .filter(|&value| noted.clone().is_none_or(|mut all| all.any(|one| one == value))),
            );
        }
        self.latin.start(&attempt)
    }

    fn position(&self, board: &LatinBoard) -> Attempt {
        self.latin.position(board)
    }

    fn left(&self, board: &LatinBoard) -> usize {
        board.left
    }

    fn easiest(
        &mut self,
        board: &LatinBoard,
        limit: StepLimit,
        search: &mut Search<'_>,
    ) -> Result<Option<Deduction>, OutOfBudget> {
        let scan = Scan::new(&self.latin, &self.overlaps, &self.misses, board, limit.below);
        // Pencil marks that are rules can break a deadly pattern's symmetry.
        ladder::easiest(scan, limit.is_unique && self.limits.is_empty(), &mut self.chains, search)
    }

    fn available(
        &mut self,
        board: &LatinBoard,
        is_unique: bool,
        search: &mut Search<'_>,
    ) -> Result<Vec<Deduction>, OutOfBudget> {
        self.patterns(board, is_unique, search)
    }

    fn rate(&self, deduction: &Deduction) -> (&'static Technique, Rating) {
        (deduction.technique, deduction.rating)
    }

    fn general(&self, deduction: &Deduction) -> Option<&'static Technique> {
        deduction.general
    }

    fn apply(&self, deduction: &Deduction, board: &mut LatinBoard) -> bool {
        deduction.apply(&self.latin, board)
    }

    fn tell(&self, deduction: &Deduction, board: &LatinBoard) -> Rationale {
        deduction.tell(&self.latin, board)
    }

    fn follows(&self, deduction: &Deduction, board: &LatinBoard, claim: Claim) -> bool {
        deduction.proves(&self.latin, board, claim)
    }

    fn refute(
        &mut self,
        board: &LatinBoard,
        claim: Claim,
        search: &mut Search<'_>,
    ) -> Result<Vec<ProofLine>, OutOfBudget> {
        let scan = Scan::new(&self.latin, &self.overlaps, &self.misses, board, Rating::MAX);
        self.chains.refute(scan, claim, search)
    }
}
