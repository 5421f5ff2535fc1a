//! Named groups of cells.

use std::fmt::Display;

use unriddle_core::reasoning::Style;
use unriddle_core::{Cell, Extent, Grid};
use unriddle_grid::{Boxes, Line, Palette, cells_by_region};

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

/// Cells that a rule is about, with the name that a person has for them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unit {
    /// Such as "row 3" or "region B".
    pub name: String,
    /// Its cells. Those of a row or a column are in order.
    pub cells: Vec<Cell>,
}

impl Unit {
    /// Names some cells.
    pub fn new(name: impl Display, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { name: name.to_string(), cells: cells.into_iter().collect() }
    }

    /// The rows from the top, then the columns from the left.
    pub fn lines(size: impl Into<Extent>) -> impl Iterator<Item = Self> {
        let extent = size.into();
        Line::all(extent).map(move |line| Self::new(line, line.cells(extent)))
    }

    /// Each box: "the top left box", or "box 2" where there are not nine.
    pub fn boxes(Boxes { rows, columns }: Boxes) -> Vec<Self> {
        let size = rows * columns;
        let house = |(number, corner): (usize, Cell)| {
            let cells = Cell::all(rows, columns)
                .map(|cell| Cell::new(corner.row * rows + cell.row, corner.column * columns + cell.column));
            if size == NINE_BOXES.len() {
                Self::new(NINE_BOXES[number], cells)
            } else {
                Self::new(format_args!("box {}", number + 1), cells)
            }
        };
        Cell::all(columns, rows).enumerate().map(house).collect()
    }

    /// Each region, by its letter or by its colour in the player's picture.
    pub fn regions(regions: &Grid, style: &Style) -> impl Iterator<Item = Self> {
        let palette = Palette::of(regions, style);
        cells_by_region(regions)
            .into_iter()
            .map(move |(letter, cells)| Self::new(palette.name(letter), cells))
    }
}
