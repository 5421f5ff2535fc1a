//! Tells a board that the picture's edge cuts off from one that ends there.

use unriddle_core::Extent;
use unriddle_raster::is_in_picture;
use unriddle_raster::stats::quantile;
use unriddle_scene::geometry::{Point, point};

use crate::{Colour, GridScan};

/// How far to either side of the board's edge its lines are looked at, in cells.
const STUB: f32 = 0.14;
/// With this much room beyond it, the layout model has seen whether the board goes on.
const ROOM: f32 = 0.8;
/// A line with less contrast than this, in levels of brightness, says nothing.
const FAINTEST_LINE: f32 = 4.0;

impl GridScan<'_> {
    /// Whether the picture leaves out more of it than a corner, or its lines run on out of the picture.
    pub fn is_cut_off(&self) -> bool {
        let Extent { rows, columns } = self.extent();
        let (across, down) = (point(1.0, 0.0), point(0.0, 1.0));
        let sides = [
            (Point::default(), across, down * -1.0, columns),
            (down * rows as f32, across, down, columns),
            (Point::default(), down, across * -1.0, rows),
            (across * columns as f32, down, across, rows),
        ];
        self.cells.iter().filter(|slot| !self.shows(slot.centre)).count() > 2
            // A square is seldom what is left of a larger board, and some have lines that stick out.
|| (rows != columns && sides.into_iter().any(|(start, along, out, cells)| self.runs_out(start, along, out, cells)))
    }

    fn shows(&self, at: Point) -> bool {
        is_in_picture(self.picture, self.lattice.map(at))
    }

    /// Whether the lines that cross one side go on beyond it, where the picture ends.
    fn runs_out(&self, start: Point, along: Point, out: Point, cells: usize) -> bool {
        let contrast = |line: usize, depth: f32| {
            let light = |shift: f32| {
                Colour::at(
                    self.picture,
                    self.lattice.map(start + along * (line as f32 + shift) + out * depth),
                )
                .light
            };
            let dip = |step: i8| {
                let (shift, own) = (f32::from(step) * 0.012, light(f32::from(step) * 0.012));
                let [before, after] = [-0.1, 0.1].map(|side| light(shift + side) - own);
                if before * after > 0.0 { before.abs().min(after.abs()) } else { 0.0 }
            };
            (-4..=4).map(dip).fold(0.0, f32::max)
        };
        let middle = start + along * (cells as f32 / 2.0);
        let usual = |depth: f32| quantile((1..cells).map(|line| contrast(line, depth)), 0.3);
        self.shows(middle + out * STUB)
            && !self.shows(middle + out * ROOM)
            && usual(STUB) > FAINTEST_LINE.max(0.5 * usual(-STUB))
    }
}
