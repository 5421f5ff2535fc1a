//! A grey picture at several sizes.

use std::cell::Cell;

use unriddle_raster::Plane;

/// A plane at full size, half size, and so on.
pub(super) struct Pyramid {
    levels: Vec<Plane<f32>>,
    edges_measured: Cell<usize>,
}

impl Pyramid {
    /// The smallest level has at least `side` pixels each way.
    pub fn down_to(plane: Plane<f32>, side: usize) -> Self {
        let next = |plane: &Plane<f32>| (plane.width.min(plane.height) >= 2 * side).then(|| plane.halved());
        Self { levels: std::iter::successors(Some(plane), next).collect(), edges_measured: Cell::new(0) }
    }

    /// The work done on it so far.
    pub fn edges_measured(&self) -> usize {
        self.edges_measured.get()
    }

    pub fn count_edges(&self, count: usize) {
        self.edges_measured.set(self.edges_measured() + count);
    }

    /// The largest level on which `length` is at most `pixels`, and its scale.
    pub fn level(&self, length: f32, pixels: f32) -> (&Plane<f32>, f32) {
        let level = ((length / pixels).log2().ceil() as usize).min(self.levels.len() - 1);
        (&self.levels[level], 1.0 / (1 << level) as f32)
    }
}
