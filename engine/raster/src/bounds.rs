//! Bounding boxes.

use std::ops::Range;

use unriddle_scene::geometry::{Point, point};

/// A rectangle of pixels, which may reach beyond a plane.
#[derive(Clone, Debug, PartialEq)]
pub struct Bounds {
    /// The columns.
    pub x: Range<isize>,
    /// The rows.
    pub y: Range<isize>,
}

impl Bounds {
    /// The one pixel that a point lies in.
    pub fn at(point: Point) -> Self {
        let (x, y) = (point.x.floor() as isize, point.y.floor() as isize);
        Self { x: x..x + 1, y: y..y + 1 }
    }

    /// With this much more on each side, rounded up.
    pub fn grown(&self, by: f32) -> Self {
        let by = by.ceil() as isize;
        Self { x: self.x.start - by..self.x.end + by, y: self.y.start - by..self.y.end + by }
    }

    /// The smallest that holds both.
    #[inline]
    pub fn joined(&self, other: &Self) -> Self {
        let join = |a: &Range<isize>, b: &Range<isize>| a.start.min(b.start)..a.end.max(b.end);
        Self { x: join(&self.x, &other.x), y: join(&self.y, &other.y) }
    }

    /// Whether the other lies wholly within it.
    pub fn holds(&self, other: &Self) -> bool {
        self.joined(other) == *self
    }

    /// Whether the two share a pixel.
    pub fn meets(&self, other: &Self) -> bool {
        let overlap = |a: &Range<isize>, b: &Range<isize>| a.start < b.end && b.start < a.end;
        overlap(&self.x, &other.x) && overlap(&self.y, &other.y)
    }

    /// Whether a point lies within it.
    #[inline]
    pub fn has(&self, at: Point) -> bool {
        self.x.contains(&(at.x.floor() as isize)) && self.y.contains(&(at.y.floor() as isize))
    }

    /// The top left corner.
    pub fn corner(&self) -> Point {
        point(self.x.start as f32, self.y.start as f32)
    }

    /// The width and the height.
    pub fn size(&self) -> Point {
        point(self.x.len() as f32, self.y.len() as f32)
    }

    /// The middle.
    pub fn centre(&self) -> Point {
        self.corner() + self.size() * 0.5
    }

    /// The longer side.
    pub fn extent(&self) -> f32 {
        self.x.len().max(self.y.len()) as f32
    }

    /// The number of pixels.
    pub fn area(&self) -> usize {
        self.x.len() * self.y.len()
    }
}
