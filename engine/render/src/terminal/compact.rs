//! The answer alone, for a board that is too large for a terminal with its clues.

use unriddle_core::{Cell, Extent, Grid};
use unriddle_scene::{Ink, Scene, Shape, Sign};

/// A picture takes one character for two cells, and a grid of blocks two for each. Other scenes have no such form.
pub fn answer_alone(scene: &Scene) -> Option<String> {
    let (board, mut cells) = (scene.board(), Grid::blank(Extent::new(scene.rows + 1, scene.columns)));
    let (mut is_a_picture, mut has_blocks, mut has_answers) = (false, false, false);
    for shape in &scene.shapes {
        match shape {
            Shape::Marks(areas, Sign::Filled, Ink::Answer) => {
                is_a_picture = true;
                areas.iter().flat_map(|area| area.cells()).for_each(|cell| cells[cell] = 1);
            }
            Shape::Block(..) => has_blocks = true,
            Shape::Text(cell, text, ink) => {
                has_answers |= *ink == Ink::Answer;
                cells[*cell] = text.parse().unwrap_or(0);
            }
            _ => {}
        }
    }
    let spelled = |cell: Cell| match (is_a_picture, cells[cell]) {
        (true, upper) => {
            let lower = cells[Cell::new(cell.row + 1, cell.column)];
            [" ", "▀", "▄", "█"][usize::from(upper + 2 * lower)].to_owned()
        }
        (false, 0) => "░░".to_owned(),
        (false, value) => format!("{value:2}"),
    };
    let line = |row| {
        let columns = board.corner.column..board.corner.column + board.columns;
        format!("{}\n", columns.map(|column| spelled(Cell::new(row, column))).collect::<String>().trim_end())
    };
    let rows = (board.corner.row..board.corner.row + board.rows).step_by(1 + usize::from(is_a_picture));
    (is_a_picture || (has_blocks && has_answers)).then(|| rows.map(line).collect())
}
