//! The houses of a Sudoku beyond its rows and columns, and the grid that they make.

use unriddle_core::reasoning::Style;
use unriddle_core::{Cell, Grid};
use unriddle_csp::latin::{Latin, standard_houses};
use unriddle_csp::{Frame, Unit};

use crate::Boxes;

/// The boxes of a grid that has nine, in reading order.
const NINE_BOXES: [&str; 9] = [
    "the top left box",
    "the top middle box",
    "the top right box",
    "the middle left box",
    "the centre box",
    "the middle right box",
    "the bottom left box",
    "the bottom middle box",
    "the bottom right box",
];

/// Each box as a house: "the top left box", or "box 2" where there are not nine.
pub(crate) fn of_boxes(Boxes { rows, columns }: Boxes) -> Vec<Unit> {
    let size = rows * columns;
    let house = |(number, corner): (usize, Cell)| {
        let cells = Cell::all(rows, columns)
            .map(|cell| Cell::new(corner.row * rows + cell.row, corner.column * columns + cell.column));
        if size == NINE_BOXES.len() {
            Unit::new(NINE_BOXES[number], cells)
        } else {
            Unit::new(format_args!("box {}", number + 1), cells)
        }
    };
    Cell::all(columns, rows).enumerate().map(house).collect()
}

/// The grid in its standard frame, with values numbered as they first appear there.
pub(super) fn layout<'a>(givens: &'a Grid, houses: &[Unit], style: &'a Style) -> Latin<'a> {
    let frame = Frame::standard(givens.size(), |frame| {
        let shapes: Vec<_> = standard_houses(frame, houses).into_iter().map(|(cells, _)| cells).collect();
        (shapes, frame.relabelled(givens).0)
    });
    let mut labels = frame.relabelled(givens).1;
    labels.extend((1..=givens.size() as u8).filter(|label| !givens.values().contains(label)));
    Latin::new(givens, frame, labels, houses, style)
}
