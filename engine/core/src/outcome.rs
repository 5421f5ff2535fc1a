//! What a search can end with.

use crate::{BigUint, Cell, OutOfBudget};

/// The end of a search. Running out of budget never reads as "no solution".
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Outcome<S> {
    /// A solution was found.
    Solved(Solved<S>),
    /// There is provably no solution, for the reason given.
    Unsolvable(String),
    /// The search was stopped before it found a solution or a proof.
    OutOfBudget,
}

impl<S> Outcome<S> {
    /// A solution of a puzzle for which uniqueness means nothing, such as a cube.
    pub fn solved(solution: S) -> Self {
        Self::Solved(Solved::new(solution, Uniqueness::NotAsked))
    }

    /// The outcome of a search that may have been cut short.
    pub fn or_out_of_budget(result: Result<Self, OutOfBudget>) -> Self {
        result.unwrap_or(Self::OutOfBudget)
    }

    /// The solution, if one was found.
    pub fn solution(self) -> Option<S> {
        match self {
            Self::Solved(solved) => Some(solved.solution),
            Self::Unsolvable(_) | Self::OutOfBudget => None,
        }
    }

    /// Whether the puzzle is proper: proved to have exactly one solution.
    pub fn is_unique(&self) -> bool {
        matches!(self, Self::Solved(Solved { uniqueness: Uniqueness::Unique, .. }))
    }
}

/// A solution, and whether it is the only one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solved<S> {
    /// The solution.
    pub solution: S,
    /// Whether there is another.
    pub uniqueness: Uniqueness<S>,
}

impl<S> Solved<S> {
    /// Pairs a solution with what is known of others.
    pub fn new(solution: S, uniqueness: Uniqueness<S>) -> Self {
        Self { solution, uniqueness }
    }

    /// The same, with each solution in another form.
    #[doc(hidden)]
    pub fn map<T>(self, change: impl Fn(S) -> T) -> Solved<T> {
        let uniqueness = match self.uniqueness {
            Uniqueness::Unique => Uniqueness::Unique,
            Uniqueness::Multiple { other, cell } => Uniqueness::Multiple { other: change(other), cell },
            Uniqueness::Unproved => Uniqueness::Unproved,
            Uniqueness::NotAsked => Uniqueness::NotAsked,
        };
        Solved::new(change(self.solution), uniqueness)
    }
}

/// Whether a solution is the only one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Uniqueness<S> {
    /// There is no other.
    Unique,
    /// There is at least one other.
    Multiple {
        /// A second solution.
        other: S,
        /// A cell where the two differ.
        cell: Cell,
    },
    /// The budget ran out while looking for a second.
    Unproved,
    /// This kind of puzzle does not ask.
    NotAsked,
}

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The number of solutions found.
    pub solutions: BigUint,
    /// False when a limit stopped the count, so that there may be more.
    pub exact: bool,
}

impl Count {
    /// A count, cut down to `limit` where it reaches that.
    pub fn limited(solutions: BigUint, limit: Option<u64>) -> Self {
        match limit.map(BigUint::from) {
            Some(limit) if solutions >= limit => Self { solutions: limit, exact: false },
            _ => Self { solutions, exact: true },
        }
    }
}
