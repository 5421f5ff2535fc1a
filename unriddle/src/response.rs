//! What a caller gets back.

use std::ops::ControlFlow;
use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, json};
use unriddle_core::reasoning::Rating;
use unriddle_core::{Code, Error, Exported, Facts, Message, OptionSpelling, Place};

use crate::play::Opening;
use crate::recording::Recording;
use crate::view::{View, word};
use crate::{PictureFormat, Stage, Stencil};

/// Receives responses in order, and returns `Break` when it wants no more.
pub(crate) type Sink<'a> = &'a mut dyn FnMut(Response) -> ControlFlow<()>;
/// The same, for a verb and its search's tracer to share.
pub(crate) type SharedSink<'a> = &'a dyn Fn(Response) -> ControlFlow<()>;

/// How a puzzle fared. Later ones are worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It was answered.
    Ok,
    /// It provably has no solution.
    Unsolvable,
    /// It could not be read, or it breaks the rules.
    Invalid,
    /// Time ran out.
    Timeout,
}

/// A puzzle that was read, converted or generated.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleRecord {
    /// Its text form, on one line.
    pub text: String,
    /// Its [`id`](crate::Puzzle::id).
    pub id: String,
    /// In a picture of a grid: the places that the user should confirm.
    pub doubts: Vec<Place>,
    /// In a picture of a grid: the player's entries, as rows.
    pub entries: Vec<String>,
    /// What it was generated from.
    pub seed_and_index: Option<(u64, u64)>,
    /// What a dataset says of a generated puzzle after its id, in the order of its columns.
    #[doc(hidden)]
    pub labels: Vec<(&'static str, Value)>,
    pub(crate) solution_line: Option<String>,
}

/// One answer. Serialised, it is a line of the command's `--json` output.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Response {
    /// How the puzzle fared.
    pub status: Status,
    /// What kind of thing went wrong, unless the status is [`Status::Ok`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<Code>,
    /// Its kind, once that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<&'static str>,
    /// What went wrong, unless the status is [`Status::Ok`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// What the user should know of how the puzzle was read or made, as sentences.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Message>,
    /// The other JSON keys.
    #[serde(flatten)]
    pub facts: Facts,
    /// The line of the input on which the puzzle starts.
    #[serde(skip)]
    pub input_line: Option<usize>,
    /// If the request asked to debug: the stages of reading the pages since the last response.
    #[serde(skip)]
    pub stages: Vec<Stage>,
    /// If the request named a format: the puzzle in that format.
    #[serde(skip)]
    pub file: Option<Exported>,
    /// If the request asked for photos: a JPEG file of the puzzle, as a camera might see it.
    #[serde(skip)]
    pub photo: Option<Vec<u8>>,
    /// If the request takes stencils: the puzzles that it stands for.
    #[doc(hidden)]
    #[serde(skip)]
    pub stencil: Option<Box<Stencil>>,
    #[serde(skip)]
    pub(crate) record: Option<Box<PuzzleRecord>>,
    #[serde(skip)]
    pub(crate) rating: Option<Rating>,
    /// Whether solving found a second solution.
    #[serde(skip)]
    pub(crate) is_ambiguous: bool,
    #[serde(skip)]
    pub(crate) is_mistaken: bool,
    /// Whether the line goes to a machine, which would take any word for an order.
    #[serde(skip)]
    pub(crate) is_for_a_machine: bool,
    #[serde(skip)]
    pub(crate) line: Option<String>,
    #[serde(skip)]
    pub(crate) error: Option<Box<Error>>,
    #[serde(skip)]
    pub(crate) view: Option<Box<View>>,
    #[serde(skip)]
    pub(crate) opening: Option<Box<Opening>>,
    #[serde(skip)]
    pub(crate) recording: Option<Arc<Recording>>,
}

/// A request that failed as a whole, in the form of an answer.
impl From<Error> for Response {
    fn from(error: Error) -> Self {
        Self::failure(None, error)
    }
}

impl Response {
    pub(crate) fn ok(kind: Option<&'static str>) -> Self {
        Self {
            status: Status::Ok,
            code: None,
            kind,
            message: None,
            notes: Vec::new(),
            facts: Facts::new(),
            input_line: None,
            stages: Vec::new(),
            file: None,
            photo: None,
            stencil: None,
            record: None,
            rating: None,
            is_ambiguous: false,
            is_mistaken: false,
            is_for_a_machine: false,
            line: None,
            error: None,
            view: None,
            opening: None,
            recording: None,
        }
    }

    /// Turns an answer that was under way into a failure, keeping what is known of the puzzle.
    pub(crate) fn fail(&mut self, error: Error) {
        self.status = if error.is_out_of_budget() { Status::Timeout } else { Status::Invalid };
        if self.status == Status::Invalid {
            self.facts.insert("faults".to_owned(), json!(error.faults()));
        }
        (self.code, self.message, self.error) =
            (Some(error.code()), Some(error.to_string()), Some(Box::new(error)));
    }

    pub(crate) fn failure(kind: Option<&'static str>, error: Error) -> Self {
        let mut response = Self::ok(kind);
        response.fail(error);
        response
    }

    pub(crate) fn unsolvable(self, reason: String) -> Self {
        Self { status: Status::Unsolvable, code: Some(Code::Unsolvable), message: Some(reason), ..self }
    }

    /// The same answer with options in a front end's words, and without advice that its users cannot take.
    pub fn worded(mut self, spelling: OptionSpelling<'_>) -> Self {
        if let Some(error) = self.error.take() {
            self.fail(error.worded(spelling));
        }
        self.notes.retain_mut(|note| word(note, spelling));
        self.view.iter_mut().for_each(|view| view.word(spelling));
        self
    }

    /// The puzzle that was read, converted or generated. Needs [`Detail::Facts`](crate::Detail::Facts).
    pub fn puzzle(&self) -> Option<&PuzzleRecord> {
        self.record.as_deref()
    }

    /// The answer as one bare line, or `none`, `multiple`, `invalid` or `timeout` in its place. A robot gets an empty line instead.
    ///
    /// The steps of a trace, and the total after a list of solutions, have no such line.
    pub fn line(&self) -> Option<&str> {
        match self.status {
            Status::Ok => self.line.as_deref(),
            _ if self.is_for_a_machine => Some(""),
            Status::Unsolvable => Some("none"),
            Status::Invalid if self.error().is_some_and(Error::is_ambiguous) => Some("multiple"),
            Status::Invalid => Some("invalid"),
            Status::Timeout => Some("timeout"),
        }
    }

    /// A generated puzzle's solution as one bare line. Needs [`Detail::Facts`](crate::Detail::Facts).
    pub fn solution_line(&self) -> Option<&str> {
        self.puzzle()?.solution_line.as_deref()
    }

    /// Whether a check or a hint found a mistake. That is an answer, so the status is [`Status::Ok`].
    pub fn is_mistaken(&self) -> bool {
        self.is_mistaken
    }

    /// The faults behind a status of [`Status::Invalid`] or [`Status::Timeout`].
    pub fn error(&self) -> Option<&Error> {
        self.error.as_deref()
    }

    /// The answer for people, with ANSI colours if asked. Needs [`Detail::View`](crate::Detail::View).
    pub fn text(&self, colour: bool) -> Option<String> {
        self.view.as_ref().map(|view| view.text(colour))
    }

    /// The answer as a picture file, if it has one. Needs [`Detail::View`](crate::Detail::View).
    ///
    /// The solution of a photographed puzzle is drawn into that photo, and so are its mistakes, except as SVG or HTML.
    pub fn picture(&self, format: PictureFormat) -> Option<Result<Vec<u8>, Error>> {
        self.pictures(format).next()
    }

    /// As [`Response::picture`], with a file for each step of a hint or an explanation. An HTML page holds them all.
    pub fn pictures(&self, format: PictureFormat) -> impl Iterator<Item = Result<Vec<u8>, Error>> {
        self.view.iter().flat_map(move |view| view.pictures(format))
    }
}
