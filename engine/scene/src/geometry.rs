//! Points, perspective, and the place of a board in a picture.

use std::ops::{Add, Mul, Sub};

use crate::{Cell, Extent, Place};

/// A point or a vector. `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Rightwards.
    pub x: f32,
    /// Downwards.
    pub y: f32,
}

/// Shorthand for a [`Point`].
#[inline]
pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

/// The middle of a cell, on a board whose cells are one unit wide.
#[inline]
pub fn middle(place: impl Into<Place>) -> Point {
    let Place { row, column } = place.into();
    point(column as f32 + 0.5, row as f32 + 0.5)
}

/// The corners of the square that reaches this far from its centre, clockwise from the top left.
pub fn square(centre: Point, reach: f32) -> [Point; 4] {
    [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| centre + point(x, y) * reach)
}

impl Point {
    /// The vector of length 1 that is turned this many radians clockwise from rightwards.
    pub fn heading(angle: f32) -> Self {
        point(angle.cos(), angle.sin())
    }

    /// The vector turned about the origin as far as `heading` is from rightwards.
    pub fn turned(self, heading: Self) -> Self {
        heading * self.x + point(-heading.y, heading.x) * self.y
    }

    /// The vector's length.
    #[inline]
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The scalar product.
    #[inline]
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The signed area that two vectors span: positive when `other` lies clockwise of `self`.
    #[inline]
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The point that lies `share` of the way to `other`.
    #[inline]
    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// A board in a picture: the pixel position of every crossing of its lines.
///
/// Each crossing is stored, rather than four corners, so that the board may lie on a curved page.
#[derive(Clone, Debug, PartialEq)]
pub struct Lattice {
    extent: Extent,
    crossings: Vec<Point>,
}

impl Lattice {
    /// A lattice of so many cells, from `crossing(row, column)` for each line, the last included.
    pub fn from_fn(size: impl Into<Extent>, mut crossing: impl FnMut(usize, usize) -> Point) -> Self {
        let extent = size.into();
        let all = Cell::all(extent.rows + 1, extent.columns + 1);
        Self { extent, crossings: all.map(|at| crossing(at.row, at.column)).collect() }
    }

    /// The number of rows and the number of columns.
    pub fn extent(&self) -> Extent {
        self.extent
    }

    /// The top left corner of the cell in this row and column.
    #[inline]
    pub fn crossing(&self, row: usize, column: usize) -> Point {
        self.crossings[row * (self.extent.columns + 1) + column]
    }

    /// The board's corners, clockwise from its top left.
    pub fn corners(&self) -> [Point; 4] {
        let Extent { rows, columns } = self.extent;
        [(0, 0), (0, columns), (rows, columns), (rows, 0)].map(|(row, column)| self.crossing(row, column))
    }

    /// The pixel position of a point of the board, whose cells are one unit wide.
    #[inline]
    pub fn map(&self, on_board: Point) -> Point {
        let row = (on_board.y as usize).min(self.extent.rows - 1);
        let column = (on_board.x as usize).min(self.extent.columns - 1);
        let along = |row| {
            self.crossing(row, column).towards(self.crossing(row, column + 1), on_board.x - column as f32)
        };
        along(row).towards(along(row + 1), on_board.y - row as f32)
    }

    /// The area that the board covers, in square pixels.
    pub fn area(&self) -> f32 {
        let [first, second, third, fourth] = self.corners();
        (third - first).cross(fourth - second).abs() / 2.0
    }

    /// The usual side of a cell, in pixels.
    pub fn pitch(&self) -> f32 {
        (self.area() / self.extent.area() as f32).sqrt()
    }

    /// The pixel position of the board's middle.
    pub fn centre(&self) -> Point {
        self.map(point(self.extent.columns as f32, self.extent.rows as f32) * 0.5)
    }

    /// Whether a pixel lies between the board's four corners.
    pub fn contains(&self, pixel: Point) -> bool {
        let corners = self.corners();
        (0..4).all(|side| (corners[(side + 1) % 4] - corners[side]).cross(pixel - corners[side]) >= 0.0)
    }

    /// The same board in a picture that is `factor` times as large.
    pub fn scaled(&self, factor: f32) -> Self {
        Self::from_fn(self.extent, |row, column| self.crossing(row, column) * factor)
    }

    /// The same board, read with its top right corner as the top left.
    pub fn turned(&self) -> Self {
        Self::from_fn(self.extent.transposed(), |row, column| {
            self.crossing(column, self.extent.columns - row)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lattice_maps_and_turns() {
        let lattice = Lattice::from_fn(2, |row, column| point(10.0 * column as f32, 20.0 * row as f32));
        assert_eq!(lattice.map(point(1.5, 0.5)), point(15.0, 10.0));
        assert_eq!(lattice.map(point(-0.5, 2.5)), point(-5.0, 50.0));
        assert_eq!(lattice.area(), 800.0);
        assert_eq!(lattice.turned().crossing(0, 0), point(20.0, 0.0));
        assert_eq!(lattice.turned().turned().turned().turned(), lattice);
    }

    #[test]
    fn an_oblong_lattice_turns_on_its_side() {
        let wide = Lattice::from_fn(Extent::new(1, 3), |row, column| point(column as f32, row as f32) * 10.0);
        assert_eq!((wide.pitch(), wide.centre()), (10.0, point(15.0, 5.0)));
        assert_eq!(wide.turned().extent(), Extent::new(3, 1));
        assert_eq!(wide.turned().corners()[..3], wide.corners()[1..]);
    }
}
