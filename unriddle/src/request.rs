//! What a caller asks for.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use unriddle_core::Attachment;
use unriddle_core::reasoning::Level;

/// What to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verb {
    /// Find a solution.
    #[default]
    Solve,
    /// Count the solutions.
    Count,
    /// Give the puzzle as text, without its solution.
    Read,
    /// Show the puzzle, without its solution.
    Draw,
    /// Make new puzzles.
    Generate,
    /// Look for mistakes in an attempt.
    Check,
    /// Give the next step from an attempt, or from the start.
    Hint,
    /// Give every step to the solution.
    Explain,
    /// Say how hard the puzzle is.
    Grade,
    /// Write the puzzle in another format.
    Convert,
    /// Find the lines of a word list that a set of dice can spell.
    Words,
    /// Set the puzzle in words, for a language model.
    Prompt,
    /// Mark a model's reply to that, which is the request's attempt, as right, wrong or malformed.
    Verify,
}

impl Verb {
    /// The verbs that read a puzzle.
    pub(crate) const WITH_INPUT: &[Self] = &[
        Self::Solve,
        Self::Count,
        Self::Read,
        Self::Draw,
        Self::Check,
        Self::Hint,
        Self::Explain,
        Self::Grade,
        Self::Convert,
        Self::Prompt,
        Self::Verify,
    ];
}

impl fmt::Display for Verb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// How much each response holds. All have the status and the bare line; the rest costs time and memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Detail {
    /// Nothing more, for bulk work.
    Line,
    /// The same, except that one response may answer many puzzles in a row, with line feeds between their lines.
    /// For 9×9 Sudokus that is many times faster.
    Lines,
    /// The JSON keys.
    #[default]
    Facts,
    /// Text for people. It spares the drawing of a board that is too large for a terminal.
    Text,
    /// Text for people, and pictures.
    View,
    /// Both the JSON keys and the view.
    All,
}

impl Detail {
    pub(crate) fn is_bare(self) -> bool {
        matches!(self, Self::Line | Self::Lines)
    }

    pub(crate) fn has_facts(self) -> bool {
        matches!(self, Self::Facts | Self::All)
    }

    pub(crate) fn has_view(self) -> bool {
        self == Self::Text || self.has_pictures()
    }

    pub(crate) fn has_pictures(self) -> bool {
        matches!(self, Self::View | Self::All)
    }
}

/// One job, for every puzzle in an input.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// What to do.
    pub verb: Verb,
    /// The kind of puzzle. It is detected if not given; generating needs it.
    ///
    /// For generating it may be a mixture: kinds, each followed by its own options and weight, as in
    /// `sudoku grade=hard weight=3 killer size=6 maze`.
    pub kind: Option<String>,
    /// The kinds' own options, which [`kinds`](crate::kinds) lists. Numbers may be given as strings.
    pub options: BTreeMap<String, Value>,
    /// How much each response holds.
    pub detail: Detail,
    /// Whether the caller only prints the responses, and so one may stand for many.
    #[doc(hidden)]
    #[serde(skip)]
    pub takes_stencils: bool,
    /// For a picture: corrections to what is read, such as `r3c4=7`.
    pub set: Vec<String>,
    /// For a picture: respond with [`Response::stages`](crate::Response::stages) too.
    pub debug: bool,
    /// When solving: respond with each solution, and then with their number. When hinting: give every step that can be
    /// taken now.
    pub all: bool,
    /// When solving: respond with each step of the search before the answer.
    pub trace: bool,
    /// When solving: record the search's first steps, which the answer's HTML page then plays. Unless it is also
    /// traced, a search that goes on for much longer is stopped, with no answer.
    #[doc(hidden)]
    pub record: bool,
    /// When counting or listing: stop at this many solutions.
    pub limit: Option<u64>,
    /// When checking, hinting or explaining: the player's marks. Without it, a check or a hint takes those in a picture.
    pub attempt: Option<Attachment>,
    /// When checking: give the contradiction behind each mistake that breaks no rule.
    pub why: bool,
    /// When verifying: give a wrong answer partial credit.
    pub partial: bool,
    /// When hinting: how much to give away.
    pub level: Level,
    /// When hinting: say why a cell cannot have a number, as in `r1c2=6`, or a star, as in `r1c2`.
    pub why_not: Option<String>,
    /// When generating: give the position in which the option `technique` is the next step, as the key `attempt`.
    pub practice: bool,
    /// When generating: the seed.
    pub seed: u64,
    /// When generating: the index of the first puzzle of that seed.
    pub first: u64,
    /// When generating: how many puzzles. One if not given.
    pub count: Option<u64>,
    /// When generating: the ids of puzzles that must not come. Another is drawn in the place of each.
    pub exclude: BTreeSet<String>,
    /// When generating: give the keys of `explain` too.
    pub steps: bool,
    /// When generating: give each response a [`photo`](crate::Response::photo), and the key `corners`.
    pub photos: bool,
    /// When converting or generating: one of the kind's [formats](crate::KindInfo::formats), for
    /// [`Response::file`](crate::Response::file).
    pub format: Option<String>,
}

impl Request {
    /// A request with nothing but its verb.
    pub fn new(verb: Verb) -> Self {
        Self { verb, ..Self::default() }
    }

    /// Names the kind of puzzle.
    pub fn with_kind(self, kind: impl Into<String>) -> Self {
        Self { kind: Some(kind.into()), ..self }
    }

    /// Sets one of the kinds' own options.
    pub fn with_option(mut self, name: impl Into<String>, value: impl Into<Value>) -> Self {
        self.options.insert(name.into(), value.into());
        self
    }

    /// Adds a correction to what is read from a picture, such as `r3c4=7`.
    pub fn with_correction(mut self, correction: impl Into<String>) -> Self {
        self.set.push(correction.into());
        self
    }

    /// Sets the player's marks, as text or as a picture file.
    pub fn with_attempt(self, attempt: impl Into<Attachment>) -> Self {
        Self { attempt: Some(attempt.into()), ..self }
    }

    /// Sets how much a hint gives away.
    pub fn with_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// Names the format to convert to, or to generate in.
    pub fn with_format(self, format: impl Into<String>) -> Self {
        Self { format: Some(format.into()), ..self }
    }

    /// Sets how much each response holds.
    pub fn with_detail(self, detail: Detail) -> Self {
        Self { detail, ..self }
    }
}
