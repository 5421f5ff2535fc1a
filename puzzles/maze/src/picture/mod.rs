//! Finds the way through a photo, scan or screenshot of a maze of any shape.

use unriddle_core::geometry::{Point, middle};
use unriddle_core::{Cell, Error, Search};
use unriddle_media::RgbImage;

/// A pictured maze as a fine matrix, in which a corridor is several cells wide.
#[derive(Clone, Debug, PartialEq)]
pub struct Tracing {
    /// The width of the matrix.
    pub columns: usize,
    /// Which cells can be walked on, in reading order. All that lies outside the maze is closed.
    pub open: Vec<bool>,
    /// Where the route starts.
    pub entry: Cell,
    /// Where the route ends.
    pub exit: Cell,
    /// The way along the middle of the corridors, in steps up, down, left and right, if there is one.
    pub route: Option<Vec<Cell>>,
    /// The side of a cell, in the picture's pixels.
    pub pixels_per_cell: f32,
    /// Where the top left corner of the matrix lies in the picture.
    pub corner: Point,
    /// The usual width of a corridor, in the picture's pixels.
    pub corridor_width: f32,
    /// Whether the picture can be taken for a maze when nobody has said that it is one.
    pub is_surely_a_maze: bool,
    /// What had to be guessed, for the user.
    pub notes: Vec<String>,
}

impl Tracing {
    /// A path over the matrix as a line in the picture's pixels, which crosses no wall.
    pub fn outline(&self, path: &[Cell]) -> Vec<Point> {
        path.iter().map(|&cell| self.corner + middle(cell) * self.pixels_per_cell).collect()
    }
}

/// Reads the maze in a picture. `ends` are the entry and the exit in pixels, where the user has given them.
pub fn trace(
    _picture: &RgbImage,
    _ends: [Option<Point>; 2],
    _search: &mut Search<'_>,
) -> Result<Tracing, Error> {
    Err(Error::new("mazes cannot be read from pictures yet"))
}
