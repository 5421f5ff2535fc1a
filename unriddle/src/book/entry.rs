//! All that a book prints of one puzzle.

use std::sync::Arc;

use unriddle_render::print::least_cell;
use unriddle_scene::Scene;
use unriddle_scene::geometry::{Point, point};

use super::hint::Hint;
use super::symbols::Symbols;
use crate::{Grade, KindInfo, Technique, varieties};

/// A scene, and any words that go under it.
#[derive(Clone)]
pub(super) struct Figure {
    pub scene: Arc<Scene>,
    pub words: String,
    /// The side of the smallest cells in which all its type can be read.
    pub least_cell: f32,
}

impl Figure {
    /// The words are moves or the like, which are easier to follow with wider spaces.
    pub fn new(scene: Scene, words: &str) -> Self {
        Self { least_cell: least_cell(&scene), scene: Arc::new(scene), words: words.replace(' ', "  ") }
    }

    pub fn size(&self, cell: f32) -> Point {
        point(self.scene.columns as f32, self.scene.rows as f32) * cell
    }

    /// The side of the largest cells with which it fits some room.
    pub fn largest_cell(&self, room: Point) -> f32 {
        largest_cell(&self.scene, room)
    }
}

pub(super) fn largest_cell(scene: &Scene, room: Point) -> f32 {
    f32::min(room.x / scene.columns as f32, room.y / scene.rows as f32)
}

pub(super) struct BookPuzzle {
    /// Its number in the book, once the order is settled.
    pub number: usize,
    pub kind: &'static KindInfo,
    /// Whether it is new, rather than the user's own.
    pub is_made: bool,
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
    pub symbols: Option<Symbols>,
    /// The techniques that it takes, and that of its hardest step.
    pub techniques: Vec<&'static Technique>,
    pub hardest: Option<&'static Technique>,
    pub hint: Option<Hint>,
}

impl BookPuzzle {
    /// The name of its rules, such as "Killer Sudoku".
    pub fn title(&self) -> &str {
        title(self.kind, &self.caption)
    }

    /// Its answer, to be printed small.
    pub fn small_answer(&self) -> &Figure {
        self.bare_answer.as_ref().unwrap_or(&self.answer)
    }
}

/// The puzzles of a kind with several varieties say in their captions which they are, before their size.
pub(super) fn title<'a>(kind: &'static KindInfo, caption: &'a str) -> &'a str {
    let has_varieties = varieties().iter().any(|it| it.info.kind == kind.kind && it.option.is_some());
    let size = caption.find(|letter: char| letter.is_ascii_digit()).filter(|_| has_varieties);
    size.map_or(kind.kind.title, |size| caption[..size].trim_end())
}
