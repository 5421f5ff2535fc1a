//! Runs, combinations and candidates as a player speaks of them.

use unriddle_core::Cell;
use unriddle_core::wording::{agreeing, list, number_word};
use unriddle_csp::rules::combinations;
use unriddle_csp::{Domain, Store};

use crate::rest::{DIGITS, Rest};
use crate::runs::Run;

/// More combinations or fillings than this are not listed.
pub const MOST_LISTED: usize = 4;

/// "1+2+4".
pub fn added(values: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(values.into_iter().map(|value| value.to_string())).join("+")
}

/// "1+5 or 2+4".
pub fn either_of(sets: impl Iterator<Item = Domain>) -> String {
    list(sets.map(|set| added(set.values())), "or")
}

/// "1, 2 or 4", or "1 to 6".
pub fn one_of(values: Domain) -> String {
    let (lowest, highest) = (values.lowest(), values.highest());
    if values.len() > 3 && values.len() == usize::from(highest - lowest + 1) {
        format!("{lowest} to {highest}")
    } else {
        list(values.values(), "or")
    }
}

/// "r2c2 (1 or 2) and r2c3 (7 or 9)".
fn with_candidates(cells: impl Iterator<Item = (Cell, Domain)>, conjunction: &str) -> String {
    list(cells.map(|(cell, values)| format!("{cell} ({})", one_of(values))), conjunction)
}

/// A run in the player's position.
pub struct View<'a> {
    pub run: &'a Run,
    pub rest: Rest,
    /// Its empty cells.
    pub cells: Vec<Cell>,
}

impl<'a> View<'a> {
    /// As [`Rest::new`].
    pub fn rest_of(run: &Run, store: &Store) -> Option<Rest> {
        Rest::new(run.sum, run.cells.iter().map(|&cell| (store[cell], store.entry(cell).is_some())))
    }

    pub fn new(run: &'a Run, rest: Rest, store: &Store) -> Self {
        let cells = run.cells.iter().copied().filter(|&cell| store.entry(cell).is_none());
        Self { run, rest, cells: cells.collect() }
    }

    /// "the 16 across at r2c1", or "the rest of the 23 down at r1c2 (14 in two cells, with no 9)".
    pub fn subject(&self) -> String {
        let Self { run, rest, .. } = self;
        if rest.placed.is_empty() {
            return run.to_string();
        }
        let spent = combinations(rest.len(), rest.sum).iter().flat_map(|&set| (set & rest.placed).values());
        let without = match spent.collect::<Domain>() {
            Domain::EMPTY => String::new(),
            spent => format!(", with no second {}", list(spent.values(), "or")),
        };
        let cells = agreeing(rest.len(), "cell", "cells");
        format!("the rest of {run} ({} in {} {cells}{without})", rest.sum, number_word(rest.len()))
    }

    /// What its sum allows, whatever the candidates.
    pub fn ways(&self) -> String {
        let (subject, usable) = (self.subject(), self.rest.usable());
        match self.rest.combinations().count() {
            0 => format!("{subject} cannot be made"),
            1..=MOST_LISTED => format!("{subject} is {}", either_of(self.rest.combinations())),
            _ => format!("no way to make {subject} has {}", one_of(DIGITS - usable)),
        }
    }

    /// Its empty cells with their candidates.
    pub fn noted(&self) -> String {
        with_candidates(self.cells.iter().copied().zip(self.rest.iter().copied()), "and")
    }

    /// Its other empty cells with their candidates.
    pub fn noted_beside(&self, place: usize, conjunction: &str) -> String {
        let all = self.cells.iter().copied().zip(self.rest.iter().copied());
        with_candidates(all.filter(|&(cell, _)| cell != self.cells[place]), conjunction)
    }
}
