//! What a photo shows on and around its board.

use unriddle_core::{Cell, Extent};
use unriddle_media::RgbImage;
use unriddle_raster::is_in_picture;
use unriddle_raster::stats::quantile;
use unriddle_scene::geometry::{Lattice, Point, middle, point, square};
use unriddle_scene::{Rgb, SQUARE_SIDE};

use crate::Figure;

/// What is shown where the photo has ended.
const BEYOND: Rgb = [128; 3];
/// Colours that differ by no more than this in any channel are taken for one.
const ALIKE: u8 = 24;

/// A photo, and where a board lies in it.
#[derive(Clone, Copy)]
pub(crate) struct Photo<'a> {
    pub pixels: &'a RgbImage,
    pub board: &'a Lattice,
}

impl Photo<'_> {
    fn colour(self, on_board: Point) -> Rgb {
        let (Self { pixels, board }, last) = (self, |length: u32| length - 1);
        let at = board.map(on_board);
        if !is_in_picture(pixels, at) {
            return BEYOND;
        }
        pixels[((at.x as u32).min(last(pixels.width())), (at.y as u32).min(last(pixels.height())))].0
    }

    /// The token in a cell without its ground, as dots around the origin. One that fills its cell is taken whole.
    pub fn token(self, cell: Cell, reach: f32) -> Vec<Figure<'static>> {
        let steps = (self.board.pitch() as usize).clamp(8, 48);
        let step = 2.0 * reach / steps as f32;
        let corners = square(middle(cell), 0.38).map(|at| self.colour(at));
        let ground = [0, 1, 2].map(|part| quantile(corners.iter().map(|it| f32::from(it[part])), 0.5) as u8);
        let dot = |part: Cell| {
            let offset = middle(part) * step - point(reach, reach);
            (offset, self.colour(middle(cell) + offset))
        };
        let mut dots: Vec<(Point, Rgb)> = Cell::all(steps, steps).map(dot).collect();
        let stands_out =
            |(_, colour): &(Point, Rgb)| (0..3).any(|at| colour[at].abs_diff(ground[at]) > ALIKE);
        if 30 * dots.iter().filter(|dot| stands_out(dot)).count() > dots.len() {
            dots.retain(stands_out);
        }
        dots.into_iter().map(|(at, colour)| Figure::Polygon(square(at, 0.8 * step).into(), colour)).collect()
    }

    /// The side of the squares of a board whose cells stand apart, in cells.
    pub fn square_side(self) -> f32 {
        const STEP: f32 = 0.02;
        // Near its corners, a square is clear of both digits and signs.
        let light = |step: usize| {
            let (far, near) = (step as f32 * STEP, 0.75 * step as f32 * STEP);
            let offsets = square(Point::default(), 1.0).into_iter();
            let offsets =
                offsets.flat_map(|to| [point(to.x * far, to.y * near), point(to.x * near, to.y * far)]);
            let places =
                self.board.extent().cells().flat_map(|cell| offsets.clone().map(move |by| middle(cell) + by));
            quantile(places.map(|at| self.colour(at).map(f32::from).iter().sum::<f32>() / 3.0), 0.5)
        };
        let (steps, inside) = (10..25, light(9));
        let changes: Vec<f32> = steps.clone().map(|step| (light(step) - inside).abs()).collect();
        let most = changes.iter().copied().fold(f32::from(ALIKE) / 2.0, f32::max);
        let edge = steps.zip(changes).find(|&(_, change)| change > 0.6 * most);
        edge.map_or(SQUARE_SIDE, |(step, _)| 2.0 * step as f32 * STEP)
    }
}

/// The part of a photo that a lattice covers, as if seen from straight above.
pub fn straightened(pixels: &RgbImage, board: &Lattice) -> RgbImage {
    /// The longer side has so many pixels for each cell, within these bounds.
    const CELL_PIXELS: usize = 40;
    const SIDES: [usize; 2] = [800, 1600];
    const SUBSAMPLES: [(f32, f32); 4] = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)];
    let (photo, Extent { rows, columns }) = (Photo { pixels, board }, board.extent());
    let cells = rows.max(columns);
    let scale = cells as f32 / (CELL_PIXELS * cells).clamp(SIDES[0], SIDES[1]) as f32;
    let [width, height] = [columns, rows].map(|cells| (cells as f32 / scale).round() as u32);
    RgbImage::from_fn(width, height, |x, y| {
        let samples =
            SUBSAMPLES.map(|(across, down)| photo.colour(point(x as f32 + across, y as f32 + down) * scale));
        [0, 1, 2]
            .map(|part| (samples.iter().map(|sample| u16::from(sample[part])).sum::<u16>() / 4) as u8)
            .into()
    })
}
