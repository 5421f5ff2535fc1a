//! Where the parts of a paperback's cover lie: the back, the spine and the front, from left to right.

use unriddle_render::print::INCH;
use unriddle_scene::geometry::{Point, point};

use crate::book::format::Area;

/// What is cut off each side after printing.
pub(super) const BLEED: f32 = 0.125 * INCH;
/// A fold may be so far from its place.
const FOLD_SLACK: f32 = 0.0625 * INCH;
const BARCODE: [f32; 2] = [2.0 * INCH, 1.2 * INCH];
/// From the barcode to the spine, and to the foot.
const BARCODE_MARGIN: f32 = 0.25 * INCH;

pub(super) struct Geometry {
    /// With the bleed.
    pub size: Point,
    pub back: Area,
    pub spine: Area,
    pub front: Area,
    /// How much of the spine's width may be lettered.
    pub spine_text: f32,
}

impl Geometry {
    pub fn new(trim: Point, spine: f32) -> Self {
        let area =
            |left: f32, width: f32| Area { corner: point(BLEED + left, BLEED), size: point(width, trim.y) };
        Self {
            size: point(2.0 * (BLEED + trim.x) + spine, 2.0 * BLEED + trim.y),
            back: area(0.0, trim.x),
            spine: area(trim.x, spine),
            front: area(trim.x + spine, trim.x),
            spine_text: spine - 2.0 * FOLD_SLACK,
        }
    }

    /// Where the printer puts the barcode.
    pub fn barcode(&self) -> Area {
        let size = point(BARCODE[0], BARCODE[1]);
        Area {
            corner: self.back.corner + self.back.size - size - point(BARCODE_MARGIN, BARCODE_MARGIN),
            size,
        }
    }

    /// The front between two heights, out to the edge of the paper.
    pub fn across_front(&self, top: f32, bottom: f32) -> Area {
        Area { corner: point(self.front.corner.x, top), size: point(self.front.size.x + BLEED, bottom - top) }
    }
}
