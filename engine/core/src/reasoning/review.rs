//! What is said of an attempt.

use std::fmt;

use serde::{Deserialize, Serialize};
use unriddle_scene::Scene;

use crate::{Cell, Place, ProofLine, Step};

/// How an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// It is a solution.
    Complete,
    /// It can be completed to one.
    OnTrack,
    /// It cannot.
    Mistaken,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// In what way a mark is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Cause {
    /// The entry breaks a rule.
    Rule,
    /// The entry breaks no rule yet, but no solution has it.
    DeadEnd,
    /// A cross or a list of candidates leaves out what belongs in the cell.
    RuledOut,
}

/// A wrong mark.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Mistake {
    /// Where it is.
    pub cell: Cell,
    /// In what way it is wrong.
    pub cause: Cause,
    /// What is wrong, without the right value.
    pub message: String,
    /// For a broken rule, all the cells and clues that take part.
    pub cells: Vec<Place>,
    /// If asked for, the contradiction that it leads to.
    pub proof: Vec<ProofLine>,
}

impl Mistake {
    /// A mistake that involves no other cell.
    #[doc(hidden)]
    pub fn new(cell: Cell, cause: Cause, message: String) -> Self {
        Self { cell, cause, message, cells: Vec::new(), proof: Vec::new() }
    }
}

/// A mark that would be a mistake if it was read rightly, which is in doubt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Question {
    /// Where it is.
    pub cell: Cell,
    /// What to ask the player.
    pub message: String,
}

impl Question {
    /// A question about a cell.
    #[doc(hidden)]
    pub fn new(cell: Cell, message: String) -> Self {
        Self { cell, message }
    }
}

/// The judgement of an attempt.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// How the attempt stands, leaving the questions aside.
    pub verdict: Verdict,
    /// The wrong marks, in reading order.
    pub mistakes: Vec<Mistake>,
    /// The marks that the player should confirm.
    pub questions: Vec<Question>,
    /// How many values or stars are still to be placed.
    pub left: usize,
    /// Whether the puzzle has only one solution.
    pub unique: bool,
    /// The verdict as a sentence.
    pub summary: String,
    /// The attempt with its mistakes ringed, if the style has pictures.
    #[doc(hidden)]
    #[serde(skip)]
    pub scene: Option<Scene>,
}

impl Review {
    /// A review with no words and no picture yet.
    #[doc(hidden)]
    pub fn new(mistakes: Vec<Mistake>, questions: Vec<Question>, left: usize, unique: bool) -> Self {
        let verdict = match (mistakes.len(), left) {
            (1.., _) => Verdict::Mistaken,
            (0, 1..) => Verdict::OnTrack,
            (0, 0) => Verdict::Complete,
        };
        Self { verdict, mistakes, questions, left, unique, summary: String::new(), scene: None }
    }
}

/// How much a hint gives away. In JSON it is 1, 2 or 3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Level {
    /// Where to look.
    #[default]
    Where = 1,
    /// Which technique to use there.
    Technique,
    /// The whole deduction.
    Deduction,
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        match number {
            1 => Ok(Self::Where),
            2 => Ok(Self::Technique),
            3 => Ok(Self::Deduction),
            _ => Err("the level of a hint is 1, 2 or 3"),
        }
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level as Self
    }
}

/// Help for somebody who is stuck.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// The judgement of the attempt. Unless that is on track, there are no steps. At [`Level::Where`] it lists no
    /// mistakes, and its summary gives the row of the first.
    #[serde(flatten)]
    pub review: Review,
    /// Below [`Level::Deduction`], one step with no effects.
    pub steps: Vec<Step>,
}

impl Hint {
    /// Pairs steps with the review that came before them.
    #[doc(hidden)]
    pub fn new(review: Review, steps: Vec<Step>) -> Self {
        Self { review, steps }
    }
}
