//! A value for every pixel of a rectangle.

use std::ops::{Index, IndexMut, Range};

use unriddle_core::Cell;
use unriddle_scene::geometry::{Point, middle};

use crate::Bounds;

/// A picture with any kind of pixel. An index counts its pixels in reading order.
#[derive(Clone, Debug)]
pub struct Plane<T> {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// Row by row.
    pub values: Vec<T>,
}

impl<T: Copy> Plane<T> {
    /// From whole rows of values.
    pub fn new(width: usize, values: Vec<T>) -> Self {
        Self { width, height: values.len() / width.max(1), values }
    }

    /// With one value everywhere.
    pub fn filled(width: usize, height: usize, value: T) -> Self {
        Self { width, height, values: vec![value; width * height] }
    }

    /// All of its pixels.
    pub fn bounds(&self) -> Bounds {
        Bounds { x: 0..self.width as isize, y: 0..self.height as isize }
    }

    /// Whether a point lies in it.
    #[inline]
    pub fn contains(&self, at: Point) -> bool {
        (0.0..self.width as f32).contains(&at.x) && (0.0..self.height as f32).contains(&at.y)
    }

    /// The value of the pixel that a point lies in, if there is one.
    #[inline]
    pub fn get(&self, at: Point) -> Option<T> {
        self.contains(at).then(|| self.values[at.y as usize * self.width + at.x as usize])
    }

    /// A row. Below the last, that one is repeated.
    #[inline]
    pub fn row(&self, y: usize) -> &[T] {
        &self.values[y.min(self.height - 1) * self.width..][..self.width]
    }

    /// The middle of a pixel.
    #[inline]
    pub fn centre_of(&self, index: usize) -> Point {
        middle(Cell::nth(index, self.width))
    }

    /// The pixels of the plane that lie within `bounds`.
    pub fn indices(&self, bounds: &Bounds) -> impl Iterator<Item = usize> + use<T> {
        let (width, [columns, rows]) = (self.width, self.clip(bounds));
        rows.flat_map(move |row| row * width + columns.start..row * width + columns.end)
    }

    fn clip(&self, bounds: &Bounds) -> [Range<usize>; 2] {
        [(&bounds.x, self.width), (&bounds.y, self.height)].map(|(range, most)| {
            let [start, end] = [range.start, range.end].map(|at| at.clamp(0, most as isize) as usize);
            start..end
        })
    }

    /// With each value changed.
    pub fn map<U: Copy>(&self, change: impl Fn(T) -> U) -> Plane<U> {
        Plane::new(self.width, self.values.iter().map(|&value| change(value)).collect())
    }

    /// Two planes of one size, joined pixel by pixel.
    pub fn zip<U: Copy, V: Copy>(&self, other: &Plane<U>, join: impl Fn(T, U) -> V) -> Plane<V> {
        Plane::new(self.width, self.values.iter().zip(&other.values).map(|(&a, &b)| join(a, b)).collect())
    }

    /// The part within `bounds`, with `beyond` where that leaves the plane.
    pub fn window(&self, bounds: &Bounds, beyond: T) -> Self {
        let mut window = Self::filled(bounds.x.len(), bounds.y.len(), beyond);
        let [columns, rows] = self.clip(bounds);
        for row in rows.filter(|_| !columns.is_empty()) {
            let start = (row as isize - bounds.y.start) as usize * window.width
                + (columns.start as isize - bounds.x.start) as usize;
            window.values[start..][..columns.len()]
                .copy_from_slice(&self.values[row * self.width..][columns.clone()]);
        }
        window
    }
}

impl<T> Index<usize> for Plane<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        &self.values[index]
    }
}

impl<T> IndexMut<usize> for Plane<T> {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.values[index]
    }
}
