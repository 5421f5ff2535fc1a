//! What a genre's rules tell a player before any reasoning: the houses, the clashes and the plain candidates.

use unriddle_core::reasoning::Style;
use unriddle_core::{Cell, Extent, Grid};

use super::blocks::Run;
use super::position::Position;
use crate::{Board, ClueKind, Domain};

/// A genre, as play needs it.
pub trait Referee {
    /// The rules of a board, unless it is no legal puzzle.
    fn rules_of(&self, board: &Board, style: &Style) -> Option<Vec<Box<dyn Rule>>>;

    /// The same in words.
    fn in_words(&self, board: &Board, style: &Style) -> String;

    /// The sets of so many different digits that have a sum.
    fn combinations(&self, count: usize, sum: usize) -> &[Domain];
}

/// One rule of a board.
pub trait Rule {
    /// The cells whose entries it judges.
    fn cells(&self) -> Vec<Cell>;

    /// Whether they are a row, a column, a box or a region, which takes each value a fixed number of times.
    fn is_a_house(&self) -> bool;

    /// Whether no value may stand twice among them.
    fn forbids_repeats(&self) -> bool;

    /// How some entries break it, where 0 is a cell that is still open, unless they are final.
    fn violations(&self, entries: &Grid, are_final: bool) -> Vec<Violation>;
}

/// A way in which entries break a rule.
pub struct Violation {
    /// How, as a clause.
    pub text: String,
    /// The entries that take part.
    pub cells: Vec<Cell>,
}

/// A cage or a run of different digits.
pub(super) struct Sum {
    /// Such as "Cage 23" or "Down 16".
    pub name: String,
    pub cells: Vec<Cell>,
    pub combinations: Vec<Domain>,
}

/// The rules of one board, by the cells that they judge.
pub(super) struct Rules {
    all: Vec<(Box<dyn Rule>, Vec<Cell>)>,
    pub sums: Vec<Sum>,
    extent: Extent,
    /// For each cell, the numbers of its rules.
    by_cell: Vec<Vec<usize>>,
    /// For each cell, the values that the combinations of its sums have.
    values: Vec<Domain>,
}

impl Rules {
    pub fn of(referee: &dyn Referee, position: &Position<'_>) -> Option<Self> {
        let (givens, extent) = (&position.board.givens, position.board.extent());
        let (mut all, mut by_cell) = (Vec::new(), vec![Vec::new(); extent.area()]);
        for rule in referee.rules_of(&position.board, &position.style)? {
            let cells = rule.cells();
            cells.iter().for_each(|&cell| by_cell[givens.offset(cell)].push(all.len()));
            all.push((rule, cells));
        }
        let (sums, mut values) = (sums(referee, position), vec![position.alphabet().domain(); extent.area()]);
        for Sum { cells, combinations, .. } in &sums {
            let usable = combinations.iter().fold(Domain::EMPTY, |all, &set| all | set);
            for offset in cells.iter().map(|&cell| givens.offset(cell)) {
                values[offset] = values[offset] & usable;
            }
        }
        Some(Self { all, sums, extent, by_cell, values })
    }

    /// The cells of each row, column, box or region.
    pub fn houses(&self) -> impl Iterator<Item = &[Cell]> {
        self.all.iter().filter(|(rule, _)| rule.is_a_house()).map(|(_, cells)| &cells[..])
    }

    /// The ways in which some entries, givens among them, break the rules.
    pub fn clashes(&self, entries: &Grid, are_final: bool) -> Vec<Violation> {
        self.all.iter().flat_map(|(rule, _)| rule.violations(entries, are_final)).collect()
    }

    /// The cells that cannot have the same value as one. Some come twice.
    pub fn peers(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let groups = self.judging(cell).filter(|(rule, _)| rule.forbids_repeats());
        groups.flat_map(|(_, cells)| cells).copied().filter(move |&peer| peer != cell)
    }

    /// The numbers that fit a cell's sums, and that none of its peers has yet.
    pub fn candidates(&self, entries: &Grid, cell: Cell) -> Domain {
        self.peers(cell).fold(self.values[self.offset(cell)], |left, peer| left - Domain::only(entries[peer]))
    }

    /// Those of them that would clash with no clue either.
    pub fn options(&self, entries: &mut Grid, cell: Cell) -> Domain {
        let candidates = self.candidates(entries, cell);
        candidates.values().filter(|&value| !self.would_clash(entries, cell, value)).collect()
    }

    /// Whether a value in a cell would clash with the entries, which are left as they were.
    pub fn would_clash(&self, entries: &mut Grid, cell: Cell, value: u8) -> bool {
        let entry = std::mem::replace(&mut entries[cell], value);
        let takes_part = |clash: &Violation| clash.cells.contains(&cell);
        let clashes =
            self.judging(cell).any(|(rule, _)| rule.violations(entries, false).iter().any(takes_part));
        entries[cell] = entry;
        clashes
    }

    fn judging(&self, cell: Cell) -> impl Iterator<Item = &(Box<dyn Rule>, Vec<Cell>)> {
        self.by_cell[self.offset(cell)].iter().map(|&number| &self.all[number])
    }

    fn offset(&self, cell: Cell) -> usize {
        cell.row * self.extent.columns + cell.column
    }
}

fn sums(referee: &dyn Referee, position: &Position<'_>) -> Vec<Sum> {
    let (board, digits) = (&position.board, position.alphabet().domain());
    let sum = |noun: &str, total: usize, cells: Vec<Cell>| {
        let sets = referee.combinations(cells.len(), total).iter().copied();
        let combinations = sets.filter(|&set| (set - digits).is_empty()).collect();
        Sum { name: format!("{noun} {total}"), cells, combinations }
    };
    let cages = board.cages().filter(|_| position.kind.has(ClueKind::SumCage));
    let of_run = |run: Run| Some(sum(run.way.name(), run.sum?.into(), run.cells));
    let cages = cages.map(|cage| sum("Cage", cage.label.target as usize, cage.cells.clone()));
    cages.chain(Run::all(board).into_iter().filter_map(of_run)).collect()
}
