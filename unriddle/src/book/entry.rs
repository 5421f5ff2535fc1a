//! All that a book prints of one puzzle.

use std::sync::Arc;

use unriddle_scene::Scene;

use crate::{Grade, KindInfo};

/// How the steps of a grid puzzle name cells.
pub(super) const GRID_NOTATION: &str = "r3c1 is the cell in row 3 and column 1, counted from the top left.";

/// A scene, and any words that go under it.
pub(super) struct Figure {
    pub scene: Arc<Scene>,
    pub words: String,
}

impl Figure {
    /// The words are moves or the like, which are easier to follow with wider spaces.
    pub fn new(scene: Arc<Scene>, words: &str) -> Self {
        Self { scene, words: words.replace(' ', "  ") }
    }
}

pub(super) enum FirstHint {
    /// The first deduction, and a sentence on how it names cells.
    Step { text: String, cell_notation: Option<&'static str> },
    /// The start of the answer.
    Opening(String),
}

pub(super) struct BookPuzzle {
    /// Its number in the book, once the order is settled.
    pub number: usize,
    pub kind: &'static KindInfo,
    pub id: String,
    pub text: String,
    pub caption: String,
    pub rules: String,
    pub grade: Option<Grade>,
    pub rating: Option<f64>,
    pub puzzle: Figure,
    pub answer: Figure,
    pub hint: Option<FirstHint>,
}
