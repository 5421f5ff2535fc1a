//! The numbers of a scene's rows and columns.
//!
//! They are written `r3` and `c4`, as sentences name cells, so that none passes for a clue beside the grid.

use unriddle_scene::geometry::{Point, point};
use unriddle_scene::{Area, Ink, Scene};

use crate::figure::colour;
use crate::layout::corner;
use crate::{Figure, window};

/// From the sheet to its numbers, in cells.
const GAP: f32 = 0.11;

/// The numbers above a scene and to its left. There are none unless the scene asks for them.
pub struct Numbering {
    labels: Vec<(String, Point)>,
    height: f32,
    /// How far they reach to the left of the scene and above it, in cells.
    pub room: Point,
}

/// The label of the row that lies at an index of the sheet, unless only clues stand there.
pub(crate) fn row_label(board: Area, row: usize) -> Option<String> {
    label('r', row, board.corner.row, board.rows)
}

/// The same for a column.
pub(crate) fn column_label(board: Area, column: usize) -> Option<String> {
    label('c', column, board.corner.column, board.columns)
}

fn label(letter: char, index: usize, border: usize, count: usize) -> Option<String> {
    (border..border + count).contains(&index).then(|| format!("{letter}{}", index + 1 - border))
}

impl Numbering {
    /// Lays them out.
    pub fn of(scene: &Scene) -> Self {
        Self::at_least(scene, 0.0)
    }

    /// The same with digits no lower than this, in cells.
    pub(crate) fn at_least(scene: &Scene, lowest: f32) -> Self {
        if !scene.is_numbered {
            return Self { labels: Vec::new(), height: 0.0, room: Point::default() };
        }
        // A large grid is shown with small cells, so its numbers take more of one.
        let least = if scene.has_runs() { 0.28 } else { 0.17 };
        let height = (0.023 * scene.rows.max(scene.columns) as f32).clamp(least, 0.34).max(lowest);
        let (board, window) = (scene.board(), window::shown(scene));
        let (start, end) = (corner(window.corner), window::end(window));
        // The widths of an r and of a digit in DejaVu Sans, in capital heights.
        let width = |text: &str| height * (0.56 + 0.873 * (text.len() - 1) as f32);
        let rows = (window.corner.row..end.row).filter_map(|row| {
            let text = row_label(board, row)?;
            let centre = point(start.x - GAP - width(&text) / 2.0, row as f32 + 0.5);
            Some((text, centre))
        });
        let mut labels: Vec<(String, Point)> = rows.collect();
        let widest = labels.last().map_or(0.0, |(text, _)| width(text));
        labels.extend((window.corner.column..end.column).filter_map(|column| {
            let text = column_label(board, column)?;
            Some((text, point(column as f32 + 0.5, start.y - GAP - height / 2.0)))
        }));
        Self { labels, height, room: point(GAP + widest, GAP + height) }
    }

    pub(crate) fn figures(&self) -> impl Iterator<Item = Figure<'_>> {
        self.labels.iter().map(|(text, centre)| Figure::Text {
            text,
            centre: *centre,
            height: self.height,
            bold: false,
            colour: colour(Ink::Faint),
        })
    }
}

#[cfg(test)]
mod tests {
    use unriddle_core::Cell;

    use super::*;

    #[test]
    fn the_puzzles_own_lines_are_numbered_beyond_its_clues() {
        let mut scene = Scene::new(4, 4);
        scene.origin = Cell::new(1, 1);
        assert_eq!(Numbering::of(&scene).figures().count(), 0);
        scene.is_numbered = true;
        let Numbering { labels, .. } = Numbering::of(&scene);
        let places = labels.iter().map(|(text, at)| (text.as_str(), at.x.floor(), at.y.floor()));
        assert_eq!(
            Vec::from_iter(places),
            [("r1", -1.0, 1.0), ("r2", -1.0, 2.0), ("c1", 1.0, -1.0), ("c2", 2.0, -1.0)]
        );
    }
}
