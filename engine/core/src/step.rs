//! One step of a search or of a chain of reasoning.

use serde::Serialize;

/// What a step does to the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Action {
    /// Something follows from the rules.
    Infer,
    /// One of several possibilities is tried.
    Guess,
    /// A path or a plan grows by one move.
    Advance,
    /// A guess or a move is taken back.
    Retreat,
    /// A solution is complete.
    Solution,
}

/// Why a step is taken: a named technique, and a sentence about this use of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// The technique's name, such as "hidden single".
    pub technique: &'static str,
    /// The premises, in the puzzle's own words.
    pub text: String,
}

impl Reason {
    /// A reason from its technique and sentence.
    pub fn new(technique: &'static str, text: impl Into<String>) -> Self {
        Self { technique, text: text.into() }
    }
}

/// One step. It cannot be built without its reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// What the step does to the search.
    pub action: Action,
    /// How many guesses are open.
    pub depth: usize,
    /// The technique's name.
    pub technique: &'static str,
    /// The step as a sentence.
    pub text: String,
    /// In a grid puzzle, the values that it places, as `[row, column, value]`. A star is the value 1.
    pub places: Vec<[usize; 3]>,
    /// In a grid puzzle, the values that it rules out, likewise.
    pub eliminates: Vec<[usize; 3]>,
}

impl Step {
    /// A step that places and eliminates nothing yet.
    pub fn new(action: Action, depth: usize, reason: Reason) -> Self {
        let Reason { technique, text } = reason;
        Self { action, depth, technique, text, places: Vec::new(), eliminates: Vec::new() }
    }
}
