//! What a genre's rules tell a player before any reasoning: the houses, the clashes and the plain candidates.

use unriddle_core::reasoning::Style;
use unriddle_core::{Cell, Grid};

use crate::{Board, Domain};

/// A genre, as play needs it.
pub trait Referee {
    /// The rules of a board, unless it is no legal puzzle.
    fn rules_of(&self, board: &Board, style: &Style) -> Option<Box<dyn Rules>>;

    /// The same in words.
    fn in_words(&self, board: &Board, style: &Style) -> String;
}

/// The rules of one board.
pub trait Rules {
    /// The cells of each row, column, box or region, which takes each value a fixed number of times.
    fn houses(&self) -> Vec<&[Cell]>;

    /// The ways in which some entries, givens among them, already break the rules.
    fn clashes(&self, entries: &Grid) -> Vec<Violation>;

    /// Whether the entry in a cell breaks any rule but that of a house, as those of cages and signs.
    fn breaks_a_clue(&self, entries: &Grid, cell: Cell) -> bool;
}

/// A way in which entries break a rule.
pub struct Violation {
    /// How, as a clause.
    pub text: String,
    /// The entries that take part.
    pub cells: Vec<Cell>,
}

impl dyn Rules {
    /// The cells that share a house with one. Some come twice.
    pub(super) fn peers(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let houses = self.houses().into_iter().filter(move |house| house.contains(&cell));
        houses.flatten().copied().filter(move |&peer| peer != cell)
    }

    /// The numbers that none of a cell's houses has yet.
    pub(super) fn candidates(&self, entries: &Grid, cell: Cell) -> Domain {
        let all = Domain::up_to(entries.size());
        self.peers(cell).fold(all, |left, peer| left - Domain::only(entries[peer]))
    }

    /// Those of them that would clash with no clue either.
    pub(super) fn options(&self, entries: &Grid, cell: Cell) -> Domain {
        let mut tried = entries.clone();
        let fits = |&value: &u8| {
            tried[cell] = value;
            !self.breaks_a_clue(&tried, cell)
        };
        self.candidates(entries, cell).values().filter(fits).collect()
    }

    /// Whether a mark in an empty cell would clash with those that stand.
    pub(super) fn forbids_a_mark(&self, entries: &Grid, cell: Cell) -> bool {
        let mut tried = entries.clone();
        tried[cell] = 1;
        self.clashes(&tried).iter().any(|clash| clash.cells.contains(&cell))
    }
}
