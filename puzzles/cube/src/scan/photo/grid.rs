//! Where a face's three by three cells lie in a picture.

use std::array::from_fn;

use super::picture::Point;

/// A perspective view of the plane in which cells are 1 wide and the middle one is at the origin.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub(super) centre: Point,
    across: Point,
    down: Point,
    /// How quickly the plane recedes, across and down.
    depth: [f32; 2],
}

impl Grid {
    /// How many ways there are to nudge a grid.
    pub(super) const NUDGES: usize = 10;

    /// A grid with these steps from cell to cell, turned by quarters to be as upright as it can.
    pub(super) fn new(centre: Point, mut across: Point, mut down: Point) -> Self {
        if across[0].abs() + down[1].abs() < across[1].abs() + down[0].abs() {
            (across, down) = (down, across);
        }
        let forwards = |step: Point, axis: usize| step.map(|part| part * step[axis].signum());
        Self { centre, across: forwards(across, 0), down: forwards(down, 1), depth: [0.0; 2] }
    }

    pub(super) fn point(&self, x: f32, y: f32) -> Point {
        let nearness = 1.0 / (1.0 + self.depth[0] * x + self.depth[1] * y);
        from_fn(|axis| self.centre[axis] + (self.across[axis] * x + self.down[axis] * y) * nearness)
    }

    /// The width of a cell in pixels.
    pub(super) fn pitch(&self) -> f32 {
        (self.across[0] * self.down[1] - self.across[1] * self.down[0]).abs().sqrt()
    }

    /// Whether a square seen roughly from the front can look like this.
    pub(super) fn is_plausible(&self) -> bool {
        let squares: f32 = self.across.iter().chain(&self.down).map(|part| part * part).sum();
        squares < 2.3 * self.pitch().powi(2) && self.depth.iter().all(|depth| depth.abs() < 0.12)
    }

    /// The grid moved, stretched, sheared, tilted, scaled or turned by `amount` of a cell.
    pub(super) fn nudged(mut self, way: usize, amount: f32) -> Self {
        let pixels = amount * self.pitch();
        match way {
            0 | 1 => self.centre[way] += pixels,
            2 | 3 => self.across[way - 2] += pixels * 0.7,
            4 | 5 => self.down[way - 4] += pixels * 0.7,
            6 | 7 => self.depth[way - 6] += amount * 0.4,
            8 => return self.nudged(2, amount).nudged(5, amount),
            _ => return self.nudged(3, amount).nudged(4, -amount),
        }
        self
    }
}

/// The middles of the cells within `reach` of the centre, in reading order.
pub(super) fn cells(reach: i8) -> impl Iterator<Item = [f32; 2]> {
    (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| [f32::from(x), f32::from(y)]))
}
