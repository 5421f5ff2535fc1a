//! A genre's constraints, as play asks of them.

use unriddle_core::reasoning::Style;
use unriddle_core::{Cell, Grid};
use unriddle_grid::{Board, Domain, Referee, Rule, Violation};

use super::Genre;
use crate::Constraint;
use crate::rules::combinations;

struct AsRule(Box<dyn Constraint>);

impl Referee for Genre {
    fn rules_of(&self, board: &Board, style: &Style) -> Option<Vec<Box<dyn Rule>>> {
        let board = self.validate(board.clone()).ok()?;
        Some((self.constraints)(&board, style).into_iter().map(|rule| Box::new(AsRule(rule)) as _).collect())
    }

    fn in_words(&self, board: &Board, style: &Style) -> String {
        self.boards.alphabet(board, style).reword(&(self.rules)(board))
    }

    fn combinations(&self, count: usize, sum: usize) -> &[Domain] {
        combinations(count, sum)
    }
}

impl Rule for AsRule {
    fn cells(&self) -> Vec<Cell> {
        self.0.judged_cells()
    }

    fn is_a_house(&self) -> bool {
        self.0.is_a_house()
    }

    fn forbids_repeats(&self) -> bool {
        self.0.forbids_repeats()
    }

    fn violations(&self, entries: &Grid, are_final: bool) -> Vec<Violation> {
        self.0.violations(entries, are_final)
    }
}
