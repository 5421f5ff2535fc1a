//! Where a face's three by three cells lie in a picture.

use unriddle_scene::geometry::{Point, point};

/// A perspective view of the plane in which cells are 1 wide and the middle one is at the origin.
#[derive(Clone, Copy)]
pub(super) struct FaceGrid {
    pub(super) centre: Point,
    across: Point,
    down: Point,
    /// How quickly the plane recedes, across and down.
    depth: Point,
}

impl FaceGrid {
    /// How many ways there are to nudge a grid.
    pub(super) const NUDGES: usize = 10;

    /// A grid with these steps from cell to cell, turned by quarters to be as upright as it can.
    pub(super) fn new(centre: Point, mut across: Point, mut down: Point) -> Self {
        if across.x.abs() + down.y.abs() < across.y.abs() + down.x.abs() {
            (across, down) = (down, across);
        }
        Self {
            centre,
            across: across * across.x.signum(),
            down: down * down.y.signum(),
            depth: Point::default(),
        }
    }

    /// Where a point of the face appears.
    pub(super) fn map(&self, at: Point) -> Point {
        let nearness = 1.0 / (1.0 + self.depth.x * at.x + self.depth.y * at.y);
        self.centre + (self.across * at.x + self.down * at.y) * nearness
    }

    /// The width of a cell in pixels.
    pub(super) fn pitch(&self) -> f32 {
        self.across.cross(self.down).abs().sqrt()
    }

    /// Whether a square seen roughly from the front can look like this.
    pub(super) fn is_plausible(&self) -> bool {
        let squares = self.across.dot(self.across) + self.down.dot(self.down);
        squares < 2.3 * self.pitch().powi(2) && self.depth.x.abs().max(self.depth.y.abs()) < 0.12
    }

    /// The grid moved, stretched, sheared, tilted, scaled or turned by `amount` of a cell.
    pub(super) fn nudged(mut self, way: usize, amount: f32) -> Self {
        let (axis, pixels) = ([point(1.0, 0.0), point(0.0, 1.0)][way % 2], amount * self.pitch());
        match way {
            0 | 1 => self.centre = self.centre + axis * pixels,
            2 | 3 => self.across = self.across + axis * (pixels * 0.7),
            4 | 5 => self.down = self.down + axis * (pixels * 0.7),
            6 | 7 => self.depth = self.depth + axis * (amount * 0.4),
            8 => return self.nudged(2, amount).nudged(5, amount),
            _ => return self.nudged(3, amount).nudged(4, -amount),
        }
        self
    }
}

/// The middles of the cells within `reach` of the centre, in reading order.
pub(super) fn cells(reach: i8) -> impl Iterator<Item = Point> {
    (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| point(x.into(), y.into())))
}
