//! A genre's constraints, as play asks of them.

use unriddle_core::reasoning::Style;
use unriddle_core::{Cell, Grid};
use unriddle_grid::{Board, Referee, Rules, Violation};

use super::Genre;
use crate::Constraints;

struct AsRules(Constraints);

impl Referee for Genre {
    fn rules_of(&self, board: &Board, style: &Style) -> Option<Box<dyn Rules>> {
        let board = self.validate(board.clone()).ok()?;
        Some(Box::new(AsRules((self.constraints)(&board, style))))
    }

    fn in_words(&self, board: &Board, style: &Style) -> String {
        self.boards.alphabet(board, style).reword(&(self.rules)(board))
    }
}

impl Rules for AsRules {
    fn houses(&self) -> Vec<&[Cell]> {
        self.0.iter().filter(|rule| rule.is_a_house()).map(|rule| rule.cells()).collect()
    }

    fn clashes(&self, entries: &Grid) -> Vec<Violation> {
        self.0.iter().flat_map(|rule| rule.violations(entries, false)).collect()
    }

    fn breaks_a_clue(&self, entries: &Grid, cell: Cell) -> bool {
        let mut clues = self.0.iter().filter(|rule| !rule.is_a_house() && rule.cells().contains(&cell));
        clues.any(|rule| rule.violations(entries, false).iter().any(|clash| clash.cells.contains(&cell)))
    }
}
