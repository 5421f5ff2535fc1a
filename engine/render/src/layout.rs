//! How a cell's room is shared, so that labels and signs stay clear of whatever else is drawn in it.

use std::collections::{BTreeMap, BTreeSet};

use unriddle_core::Cell;
use unriddle_scene::geometry::{Point, middle, point, square};
use unriddle_scene::{SQUARE_SIDE, Scene, Shape, Spot};

/// From a cell's top and left sides to its label.
const LABEL_INSET: f32 = 0.085;
const LABEL_HEIGHT: f32 = 0.19;

/// What a scene's cells leave room for. All are laid out alike, so that the numbers in a row line up.
pub(crate) struct Layout {
    /// How far each label reaches from its cell's left side.
    labels: BTreeMap<Cell, f32>,
    /// Whether cells stand apart, as [`Shape::Squares`].
    pub has_gaps: bool,
    /// Whether dashed lines run inside cells.
    pub has_cages: bool,
    /// Whether sums stand in the corners of cells.
    has_blocks: bool,
    /// The cells that hold the lengths of runs.
    runs: BTreeSet<Cell>,
    origin: Cell,
}

/// Where a candidate is noted.
pub(crate) struct NotePlace {
    pub centre: Point,
    /// The side of the square that it has to itself.
    pub room: f32,
    /// The height of its digit.
    pub height: f32,
}

impl Layout {
    pub fn of(scene: &Scene) -> Self {
        let labels = scene.shapes.iter().filter_map(|shape| match shape {
            Shape::Label(cell, text) => Some((*cell, LABEL_INSET + label_size(text).x)),
            _ => None,
        });
        let runs = scene.shapes.iter().filter_map(|shape| match shape {
            Shape::Run(cell, ..) => Some(*cell),
            _ => None,
        });
        Self {
            labels: labels.collect(),
            has_gaps: scene.has_gaps(),
            has_cages: scene.shapes.iter().any(|shape| matches!(shape, Shape::Cage(_))),
            has_blocks: has_blocks(scene),
            runs: runs.collect(),
            origin: scene.origin,
        }
    }

    pub fn has_runs(&self) -> bool {
        !self.runs.is_empty()
    }

    pub fn has_labels(&self) -> bool {
        !self.labels.is_empty()
    }

    /// A cell's side.
    pub fn side(&self) -> f32 {
        if self.has_gaps { SQUARE_SIDE } else { 1.0 }
    }

    /// The closed line along a cell's sides.
    pub fn border(&self, cell: Cell) -> Vec<Point> {
        square(middle(cell), self.side() / 2.0).into_iter().cycle().take(5).collect()
    }

    /// The middle of a cell's number, and its size as a share of the usual.
    pub fn entry(&self, cell: Cell) -> (Point, f32) {
        match (self.has_labels(), self.has_gaps) {
            (true, _) => (middle(cell) + point(0.0, if self.has_cages { 0.07 } else { 0.12 }), 0.86),
            (false, true) => (middle(cell), 0.82),
            (false, false) => (middle(cell), 1.0),
        }
    }

    /// The radius of a ring around a cell's number, and the width of its line.
    pub fn ring(&self) -> (f32, f32) {
        if self.has_labels() || self.has_gaps { (0.29, 0.05) } else { (0.45, 0.07) }
    }

    /// The line that draws the eye to a cell, and its width. It breaks off for a label.
    pub fn highlight(&self, cell: Cell) -> (Vec<Point>, f32) {
        if self.has_gaps {
            return (self.border(cell), 0.06);
        }
        if self.runs.contains(&cell) {
            return (self.round_the_clue(cell), 0.11);
        }
        // Further in, it would hide the dashes or the sums.
        if self.has_cages || self.has_blocks {
            return (square(middle(cell), 0.48).into_iter().cycle().take(5).collect(), 0.06);
        }
        let (near, width) = if self.has_labels() { (LABEL_INSET, 0.04) } else { (0.1, 0.05) };
        let far = 1.0 - near;
        let mut course = vec![(near, near), (far, near), (far, far), (near, far), (near, near)];
        if let Some(label) = self.label_reach(cell) {
            course[4].1 = label.y;
            if label.x < far {
                course[0].0 = label.x;
            } else {
                course.splice(..2, [(far, label.y)]);
            }
        }
        (course.into_iter().map(|(x, y)| corner(cell) + point(x, y)).collect(), width)
    }

    /// The closed line around all the lengths of one row or column.
    fn round_the_clue(&self, cell: Cell) -> Vec<Point> {
        let is_of_a_row = cell.row >= self.origin.row;
        let is_in_it =
            |run: &&Cell| if is_of_a_row { run.row == cell.row } else { run.column == cell.column };
        let mut clue = self.runs.iter().filter(is_in_it);
        let first = *clue.next().unwrap_or(&cell);
        let (from, to) = (corner(first), corner(*clue.next_back().unwrap_or(&first)) + point(1.0, 1.0));
        vec![from, point(to.x, from.y), to, point(from.x, to.y), from]
    }

    /// How far right and down from a cell's corner its label and the space around that reach, if it has one.
    pub fn label_reach(&self, cell: Cell) -> Option<Point> {
        const SPACE: f32 = 0.06;
        self.labels.get(&cell).map(|&right| point(right + SPACE, LABEL_INSET + LABEL_HEIGHT + SPACE))
    }

    pub fn note(&self, Spot { cell, slot, slots }: Spot) -> NotePlace {
        let across = (slots.saturating_sub(1).isqrt() + 1).max(3);
        let down = slots.div_ceil(across);
        let (centre, block) = match (self.has_labels(), self.has_gaps) {
            (true, _) => (middle(cell) + point(0.0, 0.11), point(0.75, 0.6)),
            (false, true) => (middle(cell), point(0.65, 0.65)),
            (false, false) => (middle(cell), point(0.88, 0.88)),
        };
        let apart = block.x / f32::from(across);
        let room = apart.min(block.y / f32::from(down));
        let offset = |index: u8, count: u8| f32::from(index) - f32::from(count - 1) / 2.0;
        NotePlace {
            centre: centre + point(offset(slot % across, across) * apart, offset(slot / across, down) * room),
            room,
            // Any smaller, and the notes of a 9×9 cannot be read on a phone.
            height: 0.68 * room,
        }
    }
}

pub(crate) fn has_blocks(scene: &Scene) -> bool {
    scene.shapes.iter().any(|shape| matches!(shape, Shape::Block(..)))
}

/// The middle of a label, and its height.
pub(crate) fn label(cell: Cell, text: &str) -> (Point, f32) {
    let size = label_size(text);
    (corner(cell) + point(LABEL_INSET, LABEL_INSET) + size * 0.5, size.y)
}

/// A long label shrinks to fit its cell.
fn label_size(text: &str) -> Point {
    // The widths of a digit and of an operator in DejaVu Sans, in capital heights.
    let width: f32 = text.chars().map(|sign| if sign.is_ascii_digit() { 0.873 } else { 1.15 }).sum();
    point(width, 1.0) * LABEL_HEIGHT.min((1.0 - 2.0 * LABEL_INSET) / width)
}

pub(crate) fn corner(cell: Cell) -> Point {
    point(cell.column as f32, cell.row as f32)
}
