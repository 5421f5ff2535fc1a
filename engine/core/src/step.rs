//! One step of a search or of a chain of reasoning.

use serde::Serialize;
use unriddle_scene::{Scene, Shape};

use crate::Place;
use crate::reasoning::Rating;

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

/// One sentence of a longer argument.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ProofLine {
    /// How many suppositions within the first it lies under.
    pub depth: usize,
    /// The sentence.
    pub text: String,
}

impl ProofLine {
    /// A sentence at some depth.
    #[doc(hidden)]
    pub fn new(depth: usize, text: String) -> Self {
        Self { depth, text }
    }
}

/// What a step of a search changes on the board, or in the search's stack or queue.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// The search keeps a new, empty stack or queue, which has this name.
    List(&'static str),
    /// An item goes in at this distance from the end that is taken next, or at the other end if that is nearer.
    Insert(usize, String),
    /// The item at this distance from that end goes out.
    Remove(usize),
    /// These shapes, on the puzzle's own scene, replace those that were last drawn under the same number.
    Draw(usize, Vec<Shape>),
    /// A shape that lasts for this step only.
    Flash(Shape),
}

/// One step. It cannot be built without its reason.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// What the step does to the search.
    pub action: Action,
    /// How many guesses are open.
    pub depth: usize,
    /// The technique's name.
    pub technique: &'static str,
    /// How hard it is to see. The steps of a search have no rating.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    /// The step as a sentence.
    pub text: String,
    /// In a grid puzzle, the values that it places, as `[row, column, value]`. A star is the value 1.
    pub places: Vec<[usize; 3]>,
    /// In a grid puzzle, the values that it rules out, likewise.
    pub eliminates: Vec<[usize; 3]>,
    /// The cells and clues that a hint or an explanation reasons from.
    pub premises: Vec<Place>,
    /// The links of a chain or a what-if, of which the text gives only the outcome.
    pub proof: Vec<ProofLine>,
    /// The position with the premises marked, if the style has pictures.
    #[doc(hidden)]
    #[serde(skip)]
    pub scene: Option<Scene>,
    /// What it changes, if the search is recorded.
    #[doc(hidden)]
    #[serde(skip)]
    pub changes: Vec<Change>,
}

impl Step {
    /// A step that places and eliminates nothing yet.
    pub fn new(action: Action, depth: usize, reason: Reason) -> Self {
        let Reason { technique, text } = reason;
        Self {
            action,
            depth,
            technique,
            rating: None,
            text,
            places: Vec::new(),
            eliminates: Vec::new(),
            premises: Vec::new(),
            proof: Vec::new(),
            scene: None,
            changes: Vec::new(),
        }
    }
}
