//! What is left of a run.

use std::ops::Deref;

use unriddle_csp::Domain;
use unriddle_csp::rules::combinations;

use crate::runs::LONGEST;

/// The numbers from 1 to 9.
pub const DIGITS: Domain = Domain::up_to(LONGEST);

/// Some numbers for each empty cell of a run, in order.
pub type Limits = [Domain; LONGEST];

/// The empty cells of a run, and what they must make. It derefs to their candidates.
#[derive(Clone, Copy)]
pub struct Rest {
    /// None of these is among the placed numbers.
    pub candidates: Limits,
    pub count: usize,
    /// The run's sum, less the placed numbers.
    pub sum: usize,
    pub placed: Domain,
}

impl Rest {
    /// From each cell's candidates, and whether it is filled. `None` means that a number repeats, or that the sum is passed.
    #[inline]
    pub fn new(sum: usize, cells: impl Iterator<Item = (Domain, bool)>) -> Option<Self> {
        let mut rest = Self { candidates: [Domain::EMPTY; LONGEST], count: 0, sum, placed: Domain::EMPTY };
        for (candidates, is_filled) in cells {
            if !is_filled {
                rest.candidates[rest.count] = candidates;
                rest.count += 1;
            } else if (candidates - rest.placed).is_empty() {
                return None;
            } else {
                rest.placed |= candidates;
                rest.sum = rest.sum.checked_sub(candidates.lowest().into())?;
            }
        }
        rest.candidates = rest.candidates.map(|candidates| candidates - rest.placed);
        Some(rest)
    }

    /// The combinations that make the sum without a placed number, whatever the candidates.
    #[inline]
    pub fn combinations(&self) -> impl Iterator<Item = Domain> + Clone {
        combinations(self.count, self.sum).iter().copied().filter(|&set| (set & self.placed).is_empty())
    }

    /// Those that have a candidate for each of their numbers, and a number for each cell.
    #[inline]
    pub fn combinations_left(&self) -> impl Iterator<Item = Domain> + Clone {
        let at_hand = union(self.iter().copied());
        self.combinations().filter(move |&set| {
            (set - at_hand).is_empty() && self.iter().all(|&cell| !(cell & set).is_empty())
        })
    }

    /// The numbers that some combination has.
    #[inline]
    pub fn usable(&self) -> Domain {
        union(self.combinations())
    }

    /// The numbers that each combination that is left has.
    #[inline]
    pub fn required(&self) -> Domain {
        self.combinations_left().fold(DIGITS, |all, set| all & set)
    }
}

impl Deref for Rest {
    type Target = [Domain];

    #[inline]
    fn deref(&self) -> &[Domain] {
        &self.candidates[..self.count]
    }
}

#[inline]
pub fn union(sets: impl Iterator<Item = Domain>) -> Domain {
    sets.fold(Domain::EMPTY, |all, set| all | set)
}
