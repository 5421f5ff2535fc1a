//! All that a book prints of one puzzle.

use std::sync::Arc;

use unriddle_scene::Scene;

use crate::{Grade, KindInfo, varieties};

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
    /// What the pages of answers show instead, if the clues would be too small there.
    pub bare_answer: Option<Figure>,
    pub hint: Option<FirstHint>,
}

impl BookPuzzle {
    /// The name of its rules, such as "Killer Sudoku".
    pub fn title(&self) -> &str {
        title(self.kind, &self.caption)
    }
}

/// The puzzles of a kind with several varieties say in their captions which they are, before their size.
pub(super) fn title<'a>(kind: &'static KindInfo, caption: &'a str) -> &'a str {
    let has_varieties = varieties().iter().any(|it| it.info.kind == kind.kind && it.option.is_some());
    let size = caption.find(|letter: char| letter.is_ascii_digit()).filter(|_| has_varieties);
    size.map_or(kind.kind.title, |size| caption[..size].trim_end())
}
