//! A genre's constraints, as the probes of its clues.

use std::cell::RefCell;

use unriddle_core::Cell;
use unriddle_core::reasoning::Style;
use unriddle_grid::Board;

use super::asking::{rationale_of, run, standard_key};
use super::latin_rulebook::{Change, ClueProbes, LatinRulebook, packed};
use crate::latin::{Latin, LatinBoard};
use crate::probing::{Finding, Memo, RatedProbe};
use crate::tutor::Rationale;
use crate::{Constraint, Constraints, Domain, Frame, Genre, Model, Store, Usage};

const MOST_REMEMBERED: usize = 14_000;

pub(super) struct ConstraintProbes<'a> {
    genre: &'static Genre,
    board: &'a Board,
    /// The standard number of each of the player's cells, in reading order. Constraints know only the player's.
    standard: Vec<usize>,
    /// In an order that depends only on the standard frame.
    constraints: RefCell<Constraints>,
    /// The standard numbers of each constraint's cells.
    scopes: Vec<Vec<usize>>,
    /// For a constraint and the state of its cells, whether it finds nothing. Most are asked the same again and again.
    is_quiet: Memo<(usize, u128), bool>,
    /// Where a constraint is shown its cells.
    store: RefCell<Store>,
}

impl<'a> ConstraintProbes<'a> {
    /// The rulebook of a board whose houses are its rows and columns.
    pub fn rulebook(genre: &'static Genre, board: &'a Board, style: &'a Style) -> LatinRulebook<'a, Self> {
        let size = board.size();
        let frame = Frame::standard(size, |frame| board.turned(frame));
        let mut constraints = genre.probes(board, style);
        constraints.sort_by_cached_key(|constraint| standard_key(&**constraint, frame));
        let probes = Self {
            genre,
            board,
            standard: board.givens.cells().map(|cell| frame.number(cell)).collect(),
            scopes: constraints
                .iter()
                .map(|it| it.cells().iter().map(|&cell| frame.number(cell)).collect())
                .collect(),
            is_quiet: Memo::new(MOST_REMEMBERED),
            constraints: constraints.into(),
            store: Store::for_the_tutor(board.extent(), genre.boards.alphabet(board, style)).into(),
        };
        let latin = Latin::new(&board.givens, frame, (1..=size as u8).collect(), &[], style);
        LatinRulebook::new(latin, genre.houses, probes)
    }

    /// Shows a constraint its cells in a position, and asks it something.
    fn ask<T>(
        &self,
        index: usize,
        board: &LatinBoard,
        ask: impl FnOnce(&mut dyn Constraint, &mut Store) -> T,
    ) -> T {
        let (constraint, store) = (&mut *self.constraints.borrow_mut()[index], &mut *self.store.borrow_mut());
        for &cell in constraint.cells() {
            let number = store.number(cell);
            store.show(number, board.groups[self.standard[number]], board.filled[self.standard[number]]);
        }
        store.trail.clear();
        store.newly_entered.clear();
        ask(constraint, store)
    }

    fn deduce(
        &self,
        latin: &Latin<'_>,
        constraint: &mut dyn Constraint,
        store: &mut Store,
    ) -> Finding<Change> {
        let candidates =
            |number: usize, values: Domain| latin.members(self.standard[number], values.to_bits() >> 1);
        if run(constraint, store).is_err() {
            Finding::Broken
        } else if !store.newly_entered.is_empty() {
            let entered =
                store.newly_entered.iter().flat_map(|&number| candidates(number, store.domains[number]));
            Finding::Change(Change::PlaceAll(entered.collect()))
        } else if !store.trail.is_empty() {
            let gone = store
                .trail
                .iter()
                .flat_map(|&(number, before)| candidates(number, before - store.domains[number]));
            Finding::Change(Change::Remove(gone.collect()))
        } else {
            Finding::Nothing
        }
    }
}

/// The fewest lines that a change in any of some cells is sure to touch.
fn lines_through(latin: &Latin<'_>, cells: &[Cell]) -> u128 {
    let size = latin.size;
    let numbers = cells.iter().map(|&cell| latin.frame.number(cell));
    let [rows, columns] = numbers.fold([0u128; 2], |[rows, columns], number| {
        [rows | 1 << (number / size), columns | 1 << (size + number % size)]
    });
    if columns.count_ones() < rows.count_ones() { columns } else { rows }
}

impl ClueProbes for ConstraintProbes<'_> {
    fn probes(&self, latin: &Latin<'_>) -> Vec<RatedProbe<usize>> {
        let constraints = self.constraints.borrow();
        let probes = constraints.iter().enumerate().filter_map(|(probe, constraint)| {
            let Usage { technique, tier, rating, .. } = constraint.usage()?;
            Some(RatedProbe {
                probe,
                technique,
                rating,
                tier,
                watches: lines_through(latin, constraint.cells()),
            })
        });
        probes.collect()
    }

    fn find(&self, latin: &Latin<'_>, index: usize, board: &LatinBoard) -> Finding<Change> {
        let find = || self.ask(index, board, |constraint, store| self.deduce(latin, constraint, store));
        let Some(state) = packed(latin, board, self.scopes[index].iter().copied()) else {
            return find();
        };
        let mut found = None;
        let is_quiet = self.is_quiet.recall((index, state), || !found.insert(find()).is_something());
        if is_quiet { Finding::Nothing } else { found.unwrap_or_else(find) }
    }

    fn surcharge(&self, index: usize, board: &LatinBoard) -> u16 {
        self.ask(index, board, |constraint, store| constraint.surcharge(store))
    }

    fn tell(&self, index: usize, board: &LatinBoard) -> Rationale {
        self.ask(index, board, rationale_of)
    }

    fn model(&self) -> Model {
        self.genre.model(self.board)
    }
}
