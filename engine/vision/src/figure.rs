//! Tells a page that may hold a puzzle from one that is blank or has only text.

use unriddle_media::RgbImage;
use unriddle_raster::Plane;
use unriddle_raster::stats::quantile;
use unriddle_scene::geometry::{Lattice, point};

use crate::blobs::find_blobs;
use crate::tiles::Patch;

const SIDE: usize = 500;
/// Paper is lighter than this. A darker page may be a failed scan of anything.
const DARKEST_PAPER: f32 = 90.0;
/// As a share of the paper's brightness. Low, since blur leaves little of a thin line.
const FAINTEST_INK: f32 = 0.06;
/// Joined ink that spans this share of the page both ways is no word, and no rule under a heading.
const SMALLEST_FIGURE: f32 = 0.15;

/// Whether the page has a drawing, a photo or a smear.
pub(crate) fn has_figure(picture: &RgbImage) -> bool {
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    let page = Lattice::from_fn(1, |row, column| point(column as f32 * width, row as f32 * height));
    let lights: Vec<f32> = Patch::cut(picture, &page, point(0.5, 0.5), 1.0, SIDE).lights().collect();
    let paper = quantile(lights.iter().copied(), 0.75);
    let ink = Plane::new(SIDE, lights).map(|light| 1.0 - light / paper.max(1.0));
    let is_large = |extent: usize| extent as f32 > SMALLEST_FIGURE * SIDE as f32;
    // A scanner leaves a dark edge around the sheet.
    let blobs = find_blobs(&ink, SIDE / 25, FAINTEST_INK);
    paper < DARKEST_PAPER || blobs.iter().any(|blob| is_large(blob.bounds.x.len().min(blob.bounds.y.len())))
}
