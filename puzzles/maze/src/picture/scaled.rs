//! The picture at the scale at which it is read.

use std::ops::Range;

use unriddle_core::{OutOfBudget, Search};
use unriddle_media::RgbImage;
use unriddle_raster::{Plane, block_means};
use unriddle_scene::Rgb;
use unriddle_scene::geometry::{Point, point};

use super::passes::CELLS_IN_A_TICK;

pub(super) fn lightness(colour: Rgb) -> u8 {
    let [red, green, blue] = colour.map(u16::from);
    ((5 * red + 8 * green + 3 * blue) / 16) as u8
}

/// A part of a picture, with each square of pixels averaged into a cell.
pub(super) struct ScaledPicture {
    pub colours: Plane<Rgb>,
    pub pixels_per_cell: usize,
    corner: Point,
}

impl ScaledPicture {
    /// The columns and rows must lie in the picture, and not be empty.
    pub fn new(
        picture: &RgbImage,
        [columns, rows]: [Range<usize>; 2],
        pixels_per_cell: usize,
        search: &mut Search<'_>,
    ) -> Result<Self, OutOfBudget> {
        search.spend(rows.len() * columns.len() / CELLS_IN_A_TICK)?;
        let (width, mut cells) = (columns.len().div_ceil(pixels_per_cell), Vec::new());
        let corner = point(columns.start as f32, rows.start as f32);
        block_means(picture, [columns, rows], pixels_per_cell, |means| {
            cells.extend(means.iter().map(|mean| mean.map(|part| (part + 0.5) as u8)));
        });
        Ok(Self { colours: Plane::new(width, cells), pixels_per_cell, corner })
    }

    /// How light each cell is, turned over if need be so that walls are dark.
    pub fn shades(&self, has_light_walls: bool) -> Plane<u8> {
        // The root lifts what lies in shadow, which could not be told from a dark page otherwise.
        let turned = |light: usize| u8::MAX - (255.0 * light as f32).sqrt() as u8;
        let shades: [u8; 256] =
            std::array::from_fn(|light| if has_light_walls { turned(light) } else { light as u8 });
        self.colours.map(|colour| shades[usize::from(lightness(colour))])
    }

    pub fn to_pixels(&self, at: Point) -> Point {
        self.corner + at * self.pixels_per_cell as f32
    }

    pub fn to_cells(&self, pixel: Point) -> Point {
        (pixel - self.corner) * (self.pixels_per_cell as f32).recip()
    }
}
