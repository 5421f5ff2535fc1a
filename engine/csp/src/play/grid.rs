//! A grid puzzle as the characters of its text, and as it is drawn.

use unriddle_core::{Cell, Code, Error, Grid, Place, value_of};
use unriddle_play::Tool;
use unriddle_scene::{Scene, Sign};

const LARGEST_SIDE: usize = 26;

/// A puzzle's text, which may break the rules.
pub struct GridText {
    /// The header.
    pub header: String,
    /// The characters of the rows, in ASCII.
    pub cells: Grid,
}

/// What a kind makes of a [`GridText`].
pub struct Drawing {
    /// The bare puzzle, with a cell for each of the grid's.
    pub scene: Scene,
    /// What the player places, unless that is numbers.
    pub sign: Option<Sign>,
    /// How many of those signs a solution has.
    pub signs: usize,
    /// The tools that edit it, unless it is made of numbers. `print:A` writes a character, and `header:TEXT` the header.
    pub editors: Vec<Tool>,
}

impl Drawing {
    /// A puzzle of numbers.
    pub fn of_numbers(scene: Scene) -> Self {
        Self { scene, sign: None, signs: 0, editors: Vec::new() }
    }

    pub(super) fn size(&self) -> usize {
        self.scene.rows - 2 * self.scene.origin.row
    }

    pub(super) fn place(&self, cell: Cell) -> Place {
        let origin = self.scene.origin;
        Place::new(cell.row as isize - origin.row as isize, cell.column as isize - origin.column as isize)
    }

    /// The cell of the scene that is one of the puzzle's own, or the place of a clue.
    pub(super) fn is_used(&self, cell: Cell) -> bool {
        let Place { row, column } = self.place(cell);
        [row, column].iter().any(|along| (0..self.size() as isize).contains(along))
    }
}

impl GridText {
    pub(super) fn read(text: &str) -> Result<Self, Error> {
        let (header, rows) = text.split_once('/').unwrap_or((text, ""));
        let cells = Grid::from_values(rows.bytes().filter(|&byte| byte != b'/').collect());
        let is_plain = rows.bytes().all(|byte| byte.is_ascii_graphic());
        let cells = cells.filter(|cells| is_plain && (1..=LARGEST_SIDE).contains(&cells.size()));
        Ok(Self {
            header: header.to_owned(),
            cells: cells.ok_or_else(|| Code::Shape.error("this is not a square grid"))?,
        })
    }

    pub(super) fn text(&self) -> String {
        format!("{}/{}", self.header, self.cells.rows_with(char::from).join("/"))
    }

    /// The characters as values, where 0 is a blank.
    pub fn values(&self) -> Grid {
        Grid::from_fn(self.cells.size(), |cell| value_of(self.cells[cell].into()).unwrap_or(0))
    }
}
