//! Puzzles in other programs' formats.

use std::fmt;
use std::io::{self, Write};
use std::sync::Arc;

use crate::wording::{list, quoted};
use crate::{Error, Puzzle, Search};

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
        Error::new(format!("--format for {} must be {names}, not {}", Self::KIND.name, quoted(name)))
    }
}

type Writer = dyn Fn(&mut dyn Write) -> io::Result<()> + Send + Sync;

/// A file that is made while it is written, so that it need not fit in memory.
#[derive(Clone)]
pub struct Exported {
    /// What the user should know of it, as sentences.
    pub notes: Vec<String>,
    write: Arc<Writer>,
}

impl Exported {
    /// The file that this function writes.
    #[doc(hidden)]
    pub fn new(write: impl Fn(&mut dyn Write) -> io::Result<()> + Send + Sync + 'static) -> Self {
        Self { notes: Vec::new(), write: Arc::new(write) }
    }

    /// Writes it, in many small pieces. Running out of budget is an error of the kind `TimedOut`.
    pub fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        (self.write)(out)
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
