//! A step's picture, cut down to the part of the board that the step concerns.
//!
//! A large board takes thousands of steps to explain, and whole pictures of them all would fill the memory.

use std::ops::Range;

use unriddle_core::Cell;
use unriddle_scene::{Area, Ink, Scene, Shape};

/// The most cells of a board with blocks that is shown whole, and of one with runs.
const MOST_WITH_BLOCKS: usize = 16 * 16;
const MOST_WITH_RUNS: usize = 25 * 25;
/// How many rows and columns are kept on each side of the step.
const CONTEXT: usize = 2;

/// Leaves out what is far from the step, if the board is large. The rest stays where it is.
pub(super) fn cut_down(scene: &mut Scene) {
    let Area { rows, columns, .. } = scene.board();
    let has_blocks = scene.shapes.iter().any(|shape| matches!(shape, Shape::Block(..)));
    let is_large = (has_blocks && rows * columns > MOST_WITH_BLOCKS) || rows * columns > MOST_WITH_RUNS;
    if let Some(window) = is_large.then(|| Window::around_the_step(scene)).flatten() {
        scene.shapes =
            std::mem::take(&mut scene.shapes).into_iter().filter_map(|it| window.clip(it)).collect();
        scene.shapes.shrink_to_fit();
    }
}

struct Window {
    rows: Range<usize>,
    columns: Range<usize>,
}

impl Window {
    fn around_the_step(scene: &Scene) -> Option<Self> {
        let concerned = |shape: &Shape| match shape {
            Shape::Outline(cells) => cells.clone(),
            Shape::Highlight(cell) => vec![*cell],
            Shape::Text(cell, _, ink) | Shape::Mark(cell, _, ink) if is_a_steps(*ink) => vec![*cell],
            Shape::Note(spot, _, ink) if is_a_steps(*ink) => vec![spot.cell],
            _ => Vec::new(),
        };
        let cells: Vec<Cell> = scene.shapes.iter().flat_map(concerned).collect();
        let span = |of: fn(&Cell) -> usize, first: usize, end: usize| {
            let (least, most) = (cells.iter().map(of).min()?, cells.iter().map(of).max()?);
            Some(least.saturating_sub(CONTEXT).max(first)..end.min(most + 1 + CONTEXT))
        };
        let mut rows = span(|cell| cell.row, scene.origin.row, scene.rows)?;
        let mut columns = span(|cell| cell.column, scene.origin.column, scene.columns)?;
        if scene.has_runs() {
            // A line is of use only with its clue, and from end to end.
            let names_a_row = cells.iter().any(|cell| cell.column < scene.origin.column);
            let names_a_column = cells.iter().any(|cell| cell.row < scene.origin.row);
            if names_a_column {
                rows = 0..scene.rows;
            }
            if names_a_row || !names_a_column {
                columns = 0..scene.columns;
            }
        }
        Some(Self { rows, columns })
    }

    fn has(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.columns.contains(&cell.column)
    }

    fn clip(&self, shape: Shape) -> Option<Shape> {
        match shape {
            Shape::Rule(from, to, weight) => {
                let (rows, columns) = (&self.rows, &self.columns);
                let start = Cell::new(from.row.max(rows.start), from.column.max(columns.start));
                let end = Cell::new(to.row.min(rows.end), to.column.min(columns.end));
                let is_left = start.row <= end.row && start.column <= end.column && start != end;
                is_left.then_some(Shape::Rule(start, end, weight))
            }
            Shape::Marks(areas, sign, ink) => {
                let cells = areas.iter().flat_map(|area| area.cells()).filter(|&cell| self.has(cell));
                Some(Shape::Marks(Area::joining(cells), sign, ink))
            }
            Shape::Text(cell, ..) | Shape::Block(cell, _) | Shape::Run(cell, ..) if !self.has(cell) => None,
            Shape::Note(spot, ..) if !self.has(spot.cell) => None,
            shape => Some(shape),
        }
    }
}

fn is_a_steps(ink: Ink) -> bool {
    !matches!(ink, Ink::Given | Ink::Clue | Ink::Answer | Ink::Faint)
}

#[cfg(test)]
mod tests {
    use unriddle_scene::Sums;

    use super::*;

    fn blocks_left(side: usize) -> Vec<Cell> {
        let mut scene = Scene::new(side, side);
        scene.shapes.extend((0..side).map(|index| Shape::Block(Cell::new(index, index), Sums::default())));
        scene.text(Cell::new(1, 2), 5, Ink::Found);
        cut_down(&mut scene);
        let block = |shape: &Shape| if let Shape::Block(cell, _) = shape { Some(*cell) } else { None };
        scene.shapes.iter().filter_map(block).collect()
    }

    #[test]
    fn only_a_large_board_is_cut_down_to_its_step() {
        assert_eq!(blocks_left(16).len(), 16);
        assert_eq!(blocks_left(17), [0, 1, 2, 3].map(|index| Cell::new(index, index)));
    }
}
