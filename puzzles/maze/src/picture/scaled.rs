//! The picture at the scale at which it is read.

use std::ops::Range;

use unriddle_core::{OutOfBudget, Search};
use unriddle_media::RgbImage;
use unriddle_raster::stats::byte_quantile;
use unriddle_raster::{Plane, block_means};
use unriddle_scene::Rgb;
use unriddle_scene::geometry::{Point, point};

use super::passes::CELLS_IN_A_TICK;

pub(super) fn lightness(colour: Rgb) -> u8 {
    let [red, green, blue] = colour.map(u16::from);
    ((5 * red + 8 * green + 3 * blue) / 16) as u8
}

/// How lines differ from their paper.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tone {
    Dark,
    /// In hue, though they may be as light.
    Coloured,
    Light,
}

impl Tone {
    /// Labels have colours of their own.
    pub fn for_labels(self) -> Self {
        if self == Self::Dark { Self::Coloured } else { self }
    }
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

    /// A grey for each cell, in which lines of this tone are dark.
    pub fn shades(&self, tone: Tone) -> Plane<u8> {
        match tone {
            Tone::Dark => self.colours.map(lightness),
            Tone::Coloured => {
                // By the channel that has lost most against the paper's. The offset calms one that the paper lacks.
                let balanced = self.paper().map(|paper| -> [u8; 256] {
                    let share = |level: usize| (level as f32 + 24.0) / (f32::from(paper) + 24.0);
                    std::array::from_fn(|level| (200.0 * share(level)) as u8)
                });
                let least = |colour: Rgb| (0..3).map(|at| balanced[at][usize::from(colour[at])]).min();
                self.colours.map(|colour| least(colour).unwrap_or(0))
            }
            Tone::Light => {
                // The root lifts what lies in shadow, which could not be told from a dark page otherwise.
                let turned: [u8; 256] =
                    std::array::from_fn(|light| u8::MAX - (255.0 * light as f32).sqrt() as u8);
                self.colours.map(|colour| turned[usize::from(lightness(colour))])
            }
        }
    }

    /// Whether enough of it differs in hue from the paper to draw a maze with.
    pub fn has_colour(&self) -> bool {
        // On a dark page, hue is mostly noise.
        if self.paper().into_iter().all(|level| level < 100) {
            return false;
        }
        let paper = self.paper().map(|level| f32::from(level) + 24.0);
        let is_coloured = |colour: &&Rgb| {
            let [red, green, blue] = [0, 1, 2].map(|at| (f32::from(colour[at]) + 24.0) / paper[at]);
            red.max(green).max(blue) - red.min(green).min(blue) > 0.15
        };
        200 * self.colours.values.iter().step_by(7).filter(is_coloured).count()
            > self.colours.values.len() / 7
    }

    /// The usual colour, away from the edges where a desk may show.
    fn paper(&self) -> Rgb {
        let middle = self.colours.bounds().grown(-0.12 * self.colours.width.min(self.colours.height) as f32);
        let colours = || self.colours.indices(&middle).step_by(7).map(|cell| self.colours[cell]);
        [0, 1, 2].map(|at| byte_quantile(colours().map(|colour| colour[at]), 0.5))
    }

    pub fn to_pixels(&self, at: Point) -> Point {
        self.corner + at * self.pixels_per_cell as f32
    }

    pub fn to_cells(&self, pixel: Point) -> Point {
        (pixel - self.corner) * (self.pixels_per_cell as f32).recip()
    }
}
