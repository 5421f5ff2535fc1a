//! What is wrong with an input, and where.

use std::fmt;

use serde::Serialize;

use crate::{Cell, OutOfBudget};

/// A long list of faults hides the first ones, which usually explain the rest.
const MOST_FAULTS_IN_A_MESSAGE: usize = 8;

/// A place in a text, counted from 1 as editors do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Position {
    /// The line of the input.
    pub line: usize,
    /// The character within that line.
    pub column: usize,
    /// The text around the place.
    #[serde(skip)]
    pub excerpt: String,
    /// How many characters of the excerpt come before the place.
    #[serde(skip)]
    pub offset: usize,
}

/// One thing that is wrong, in the puzzle's own words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fault {
    /// What is wrong.
    pub message: String,
    /// Where in the text, for a fault of spelling.
    #[serde(flatten)]
    pub position: Option<Position>,
    /// Which cells, for a broken rule.
    pub cells: Vec<Cell>,
}

impl Fault {
    /// A fault of the input as a whole.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), position: None, cells: Vec::new() }
    }

    /// Places the fault in a text. `offset` characters of the excerpt come before the place.
    #[doc(hidden)]
    pub fn at(self, line: usize, column: usize, excerpt: String, offset: usize) -> Self {
        Self { position: Some(Position { line, column, excerpt, offset }), ..self }
    }

    /// Names the cells at fault.
    pub fn in_cells(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.cells = cells.into_iter().collect();
        self
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Position { line, column, .. }) = &self.position {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.message)
    }
}

/// Why an input did not become a puzzle, or a request could not be carried out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    faults: Vec<Fault>,
    advice: Option<String>,
    ground: Ground,
}

/// What an error holds against the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ground {
    Invalid,
    Unsolvable,
    Ambiguous,
    OutOfBudget,
}

impl Error {
    /// An error with a single fault that has no particular place.
    pub fn new(message: impl Into<String>) -> Self {
        Fault::new(message).into()
    }

    /// An error that says nothing against the input: judging it took too long.
    pub fn out_of_budget(message: impl Into<String>) -> Self {
        Self { ground: Ground::OutOfBudget, ..Self::new(message) }
    }

    /// An error about a legal puzzle that has no solution, for the reason given.
    pub fn unsolvable(reason: impl Into<String>) -> Self {
        Self { ground: Ground::Unsolvable, ..Self::new(reason) }
    }

    /// An error about a puzzle with several solutions, where the job needs one.
    pub fn ambiguous(message: impl Into<String>) -> Self {
        Self { ground: Ground::Ambiguous, ..Self::new(message) }
    }

    /// Fails with all of `faults`, if there are any.
    pub fn unless_empty(faults: Vec<Fault>) -> Result<(), Self> {
        if faults.is_empty() { Ok(()) } else { Err(Self { faults, advice: None, ground: Ground::Invalid }) }
    }

    /// Adds what the user can do about it.
    pub fn with_advice(self, advice: impl Into<String>) -> Self {
        Self { advice: Some(advice.into()), ..self }
    }

    /// Says which part of a request the faults are in, such as "the attempt".
    pub fn within(mut self, part: &str) -> Self {
        self.faults.iter_mut().for_each(|fault| fault.message = format!("in {part}, {}", fault.message));
        self
    }

    /// What the user can do about it, where the faults do not say.
    pub fn advice(&self) -> Option<&str> {
        self.advice.as_deref()
    }

    /// Everything that is wrong. Never empty.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// Whether time ran out, rather than the input being wrong.
    pub fn is_out_of_budget(&self) -> bool {
        self.ground == Ground::OutOfBudget
    }

    /// Whether the puzzle is legal, but has no solution.
    pub fn is_unsolvable(&self) -> bool {
        self.ground == Ground::Unsolvable
    }

    /// Whether the puzzle has several solutions, where the job needs one.
    pub fn is_ambiguous(&self) -> bool {
        self.ground == Ground::Ambiguous
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self { faults: vec![fault], advice: None, ground: Ground::Invalid }
    }
}

impl From<OutOfBudget> for Error {
    fn from(cause: OutOfBudget) -> Self {
        Self::out_of_budget(cause.to_string())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, fault) in self.faults.iter().take(MOST_FAULTS_IN_A_MESSAGE).enumerate() {
            write!(f, "{}{fault}", if index == 0 { "" } else { "; " })?;
        }
        if let more @ 1.. = self.faults.len().saturating_sub(MOST_FAULTS_IN_A_MESSAGE) {
            write!(f, "; and {more} more")?;
        }
        self.advice.iter().try_for_each(|advice| write!(f, "; {advice}"))
    }
}

impl std::error::Error for Error {}
