//! Puzzles in other programs' formats.

use std::fmt;
use std::io::{self, Write};
use std::sync::Arc;

use crate::wording::{list, quoted};
use crate::{
    Code, Error, Message, OutOfBudget, Outcome, Puzzle, Search, Solved, Uniqueness, message, option,
};

/// A format that a kind can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileFormat {
    /// Its name as an option.
    pub name: &'static str,
    /// The extension that stands for it, if one does.
    pub extension: Option<&'static str>,
    /// What it is, in a few words.
    pub help: &'static str,
}

impl FileFormat {
    /// The format of [`Exported::table_row`].
    #[doc(hidden)]
    pub const TABLE: Self = Self::new("csv", Some("csv"), "a table of puzzles and their solutions");
    /// A link to puzz.link.
    #[doc(hidden)]
    pub const LINK: Self = Self::new("link", None, "a puzz.link address");
    /// An ID for Simon Tatham's puzzles.
    #[doc(hidden)]
    pub const GAME_ID: Self = Self::new("tatham", None, "a game ID for Simon Tatham's puzzles");

    /// Describes a format.
    #[doc(hidden)]
    pub const fn new(name: &'static str, extension: Option<&'static str>, help: &'static str) -> Self {
        Self { name, extension, help }
    }
}

/// A puzzle that can be written in other programs' formats.
pub trait Export: Puzzle {
    /// Those formats.
    const FORMATS: &'static [FileFormat];

    /// Prepares a file in the format of this name. Fails if that cannot hold the puzzle.
    fn export(&self, format: &str, search: &mut Search<'_>) -> Result<Exported, Error>;

    /// The error for a name that is not among the formats.
    #[doc(hidden)]
    fn no_such_format(name: &str) -> Error {
        let names = list(Self::FORMATS.iter().map(|format| format.name), "or");
        Code::BadOption.error(message!(
            option("format"),
            " for ",
            Self::KIND.name,
            " must be {names}, not ",
            quoted(name)
        ))
    }
}

type Writer = dyn Fn(&mut dyn Write) -> io::Result<()> + Send + Sync;

/// A file that is made while it is written, so that it need not fit in memory.
#[derive(Clone)]
pub struct Exported {
    /// What the user should know of it, as sentences.
    pub notes: Vec<Message>,
    /// For a format with a line for each puzzle: what its files start with.
    heading: Option<&'static str>,
    write: Arc<Writer>,
}

impl Exported {
    /// The file that this function writes.
    #[doc(hidden)]
    pub fn new(write: impl Fn(&mut dyn Write) -> io::Result<()> + Send + Sync + 'static) -> Self {
        Self { notes: Vec::new(), heading: None, write: Arc::new(write) }
    }

    /// A line of a format that lists puzzles.
    #[doc(hidden)]
    pub fn entry(line: String) -> Self {
        Self { heading: Some(""), ..Self::new(move |out| writeln!(out, "{line}")) }
    }

    /// A row of a dataset: a grid puzzle, and its solution if it has exactly one.
    #[doc(hidden)]
    pub fn table_row<P: Puzzle>(puzzle: &P, search: &mut Search<'_>) -> Result<Self, Error> {
        let solution = match puzzle.solve_with(&P::SolveOptions::default(), search) {
            Outcome::Solved(Solved { solution, uniqueness: Uniqueness::Unique, .. }) => {
                puzzle.solution_line(&solution)
            }
            Outcome::Solved(Solved { uniqueness: Uniqueness::Unproved, .. }) | Outcome::OutOfBudget => {
                return Err(OutOfBudget.into());
            }
            _ => String::new(),
        };
        let line = puzzle.to_line();
        let quote = if line.contains(',') { "\"" } else { "" };
        Ok(Self {
            heading: Some("puzzle,solution\n"),
            ..Self::entry(format!("{quote}{line}{quote},{solution}"))
        })
    }

    /// Whether one file of its format can hold many puzzles. [`Exported::append_to`] writes those after the first.
    pub fn is_entry(&self) -> bool {
        self.heading.is_some()
    }

    /// Writes it without the heading that a file starts with.
    pub fn append_to(&self, out: &mut dyn Write) -> io::Result<()> {
        (self.write)(out)
    }

    /// Writes it, in many small pieces. Running out of budget is an error of the kind `TimedOut`.
    pub fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(self.heading.unwrap_or_default().as_bytes())?;
        self.append_to(out)
    }

    /// All of it.
    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write_to(&mut bytes).map(|()| bytes)
    }
}

impl fmt::Debug for Exported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Exported").field("notes", &self.notes).finish_non_exhaustive()
    }
}
