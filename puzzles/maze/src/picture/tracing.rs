//! What was read from a picture, and its routes as smooth lines.

use unriddle_core::Cell;
use unriddle_scene::geometry::{Point, middle};

/// The smoothed line keeps this far from closed cells, and thinning it out moves it by less.
const MARGIN: f32 = 0.3;
const TOLERANCE: f32 = 0.25;
/// The most points that one straight stretch replaces, which keeps thinning quick.
const LONGEST_STRETCH: usize = 48;
/// A bound on points times rounds, for a path that wanders over the whole floor.
const MOST_MOVES: usize = 3_000_000;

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
    /// The entry and the exit as pixels of the picture.
    pub ends: [Cell; 2],
}

impl Tracing {
    /// A path over the matrix as a smooth line in the picture's pixels, which crosses no wall.
    pub fn outline(&self, path: &[Cell]) -> Vec<Point> {
        let mut line: Vec<Point> = path.iter().map(|&cell| middle(cell)).collect();
        // A point feels others as far away as the root of the number of rounds.
        let reach = 0.25 * self.corridor_width / self.pixels_per_cell;
        let rounds = ((reach * reach) as usize).clamp(3, 150).min(MOST_MOVES / line.len().max(1));
        for _ in 0..rounds {
            for index in 2..line.len() {
                let (before, after) = (line[index - 2], line[index]);
                let moved = line[index - 1].towards(before.towards(after, 0.5), 0.7);
                if self.is_clear(before, moved) && self.is_clear(moved, after) {
                    line[index - 1] = moved;
                }
            }
        }
        thinned(&line).map(|point| self.corner + point * self.pixels_per_cell).collect()
    }

    /// Whether the box round two points, with its margin, is all open.
    fn is_clear(&self, a: Point, b: Point) -> bool {
        let span = |a: f32, b: f32| (a.min(b) - MARGIN) as usize..(a.max(b) + MARGIN) as usize + 1;
        span(a.y, b.y)
            .all(|row| span(a.x, b.x).all(|column| self.open.get(row * self.columns + column) == Some(&true)))
    }
}

/// The line without the points that lie on straight stretches.
fn thinned(line: &[Point]) -> impl Iterator<Item = Point> {
    let is_straight = |from: usize, to: usize| {
        let chord = line[to] - line[from];
        let along = chord * chord.dot(chord).max(1e-6).recip();
        line[from..to].iter().all(|&point| {
            let offset = point - line[from];
            (offset - chord * offset.dot(along).clamp(0.0, 1.0)).length() < TOLERANCE
        })
    };
    let next = move |&from: &usize| {
        (from + 1..line.len()).take(LONGEST_STRETCH).take_while(|&to| is_straight(from, to)).last()
    };
    std::iter::successors((!line.is_empty()).then_some(0), next).map(|index| line[index])
}
