//! What is wrong with an input, and where.

use std::fmt;

use serde::Serialize;

use crate::{Cell, Code, Message, OptionSpelling, OutOfBudget, message, option};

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

/// The part of a request that a fault is in. Its position and its cells refer to that part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// The input, or the request as a whole.
    Input,
    /// The attempt.
    Attempt,
    /// The value of [`Fault::option`].
    Option,
}

/// One thing that is wrong, in the puzzle's own words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fault {
    /// What kind of fault it is.
    pub code: Code,
    /// What is wrong.
    pub message: Message,
    /// Which part of the request it is in.
    #[serde(skip)]
    pub part: Part,
    /// Where in the text, for a fault of spelling.
    #[serde(flatten)]
    pub position: Option<Position>,
    /// Which cells, for a broken rule.
    pub cells: Vec<Cell>,
}

impl Code {
    /// A fault of this kind that has no particular place.
    pub fn fault(self, message: impl Into<Message>) -> Fault {
        Fault { code: self, message: message.into(), part: Part::Input, position: None, cells: Vec::new() }
    }

    /// An error with a single such fault.
    pub fn error(self, message: impl Into<Message>) -> Error {
        self.fault(message).into()
    }
}

impl Fault {
    /// The same fault with another code.
    pub fn coded(self, code: Code) -> Self {
        Self { code, ..self }
    }

    /// The option at fault: the first that the message names.
    pub fn option(&self) -> Option<&str> {
        self.message.options().next()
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

    /// The message, after its line and column.
    fn placed(&self) -> Message {
        let place = self.position.as_ref().map(|at| format!("line {}, column {}: ", at.line, at.column));
        message!(place.unwrap_or_default(), self.message.clone())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.placed())
    }
}

/// Why an input did not become a puzzle, or a request could not be carried out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    faults: Vec<Fault>,
    advice: Option<Message>,
}

impl Error {
    /// Fails with all of `faults`, if there are any.
    pub fn unless_empty(faults: Vec<Fault>) -> Result<(), Self> {
        if faults.is_empty() { Ok(()) } else { Err(Self { faults, advice: None }) }
    }

    /// Adds the remedy: what the user can do about it.
    pub fn with_advice(self, advice: impl Into<Message>) -> Self {
        Self { advice: Some(advice.into()), ..self }
    }

    /// The same error with another code for every fault.
    pub fn coded(self, code: Code) -> Self {
        self.map(|fault| fault.coded(code))
    }

    /// Says where the faults are, such as "chapter 2".
    pub fn within(self, place: impl Into<Message>) -> Self {
        let place = place.into();
        self.map(|fault| Fault { message: message!("in ", place.clone(), ", ", fault.message), ..fault })
    }

    /// Places the faults in the attempt.
    pub fn in_attempt(self) -> Self {
        self.within("the attempt").map(|fault| Fault { part: Part::Attempt, ..fault })
    }

    /// Places the faults in the value of an option.
    pub fn in_option(self, name: &str) -> Self {
        self.within(option(name)).map(|fault| Fault { part: Part::Option, ..fault })
    }

    fn map(self, change: impl FnMut(Fault) -> Fault) -> Self {
        Self { faults: self.faults.into_iter().map(change).collect(), ..self }
    }

    /// The error in a front end's words, without advice that its users cannot take.
    pub fn worded(mut self, spelling: OptionSpelling) -> Self {
        self.advice = self.advice.map(|it| it.advisory().worded(spelling)).filter(|it| !it.is_empty());
        self.map(|fault| Fault { message: fault.message.worded(spelling), ..fault })
    }

    /// The code of the first fault.
    pub fn code(&self) -> Code {
        self.faults[0].code
    }

    /// The first faults and the advice, as one sentence.
    pub fn message(&self) -> Message {
        let faults = self.faults.iter().take(MOST_FAULTS_IN_A_MESSAGE).enumerate();
        let faults =
            faults.map(|(index, fault)| message!(if index == 0 { "" } else { "; " }, fault.placed()));
        let more = self.faults.len().saturating_sub(MOST_FAULTS_IN_A_MESSAGE);
        let more = (more > 0).then(|| message!("; and {more} more"));
        let advice = self.advice.clone().map(|advice| message!("; ", advice).advisory());
        faults.chain(more).chain(advice).collect()
    }

    /// What the user can do about it, where the faults do not say.
    pub fn advice(&self) -> Option<&Message> {
        self.advice.as_ref()
    }

    /// Everything that is wrong. Never empty.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// Whether time ran out, rather than the input being wrong.
    pub fn is_out_of_budget(&self) -> bool {
        self.code() == Code::Timeout
    }

    /// Whether the puzzle is legal, but has no solution.
    pub fn is_unsolvable(&self) -> bool {
        self.code() == Code::Unsolvable
    }

    /// Whether the puzzle has several solutions, where the job needs one.
    pub fn is_ambiguous(&self) -> bool {
        self.code() == Code::Ambiguous
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self { faults: vec![fault], advice: None }
    }
}

impl From<OutOfBudget> for Error {
    fn from(cause: OutOfBudget) -> Self {
        Code::Timeout.error(cause.to_string())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message())
    }
}

impl std::error::Error for Error {}
