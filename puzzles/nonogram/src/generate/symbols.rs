//! Pictures of the built-in font's symbols, each placed in its own way.

use std::ops::RangeInclusive;

use unriddle_core::wording::list;
use unriddle_core::{Cell, Extent, Random};
use unriddle_raster::Plane;
use unriddle_scene::geometry::point;

use super::sketch::{Placing, Sketch};

/// A grid that is larger than this shows several symbols.
const LARGEST_TILE: usize = 36;
/// Symbols are squeezed to make room for one more, but not to fewer cells than this.
const NARROWEST_SQUEEZED: usize = 14;
/// A symbol on fewer cells stands upright.
const LEAST_TILTED: usize = 13;
/// On fewer cells, a symbol has no room for a dark background.
const LEAST_INVERTED: usize = 10;

struct Symbol {
    name: &'static str,
    /// The numbers of cells across for which it is used.
    sides: RangeInclusive<usize>,
    may_mirror: bool,
    width: usize,
    /// The lengths of its stretches of paper and of ink in turn, in reading order.
    stretches: &'static [u8],
}

const SYMBOLS: &[Symbol] = include!(concat!(env!("OUT_DIR"), "/symbols.rs"));

impl Symbol {
    fn ink(&self) -> Plane<bool> {
        let mut pixels = Vec::with_capacity(self.width * self.width);
        for (index, &length) in self.stretches.iter().enumerate() {
            pixels.resize(pixels.len() + usize::from(length), index % 2 == 1);
        }
        Plane::new(self.width, pixels)
    }

    /// The share of each cell that it covers, less the share that makes a cell filled.
    fn cover(&self, tile: Extent, margin: f32, random: &mut Random) -> Vec<f32> {
        let (ink, side) = (self.ink(), tile.rows.min(tile.columns));
        let (size, cells) = (ink.bounds().size(), point(tile.columns as f32, tile.rows as f32));
        let tilt = if side >= LEAST_TILTED && random.chance(0.9) { random.between(-0.25..0.25) } else { 0.0 };
        let mut spare = || margin + side as f32 * (random.between(0.0..0.1) + tilt.abs() / 4.0);
        let room = cells - point(spare(), spare());
        // It is stretched a little towards the shape of its room.
        let (fitted, stretch) = (point(size.x / room.x, size.y / room.y), random.between(1.0..1.3));
        let least = fitted.x.max(fitted.y) / stretch;
        let mut dots = point(fitted.x.max(least), fitted.y.max(least));
        let free = cells - point(size.x / dots.x, size.y / dots.y);
        let mut off_centre = |free: f32| free.min(3.0) * random.between(-0.4..0.4);
        let mut shift = point(off_centre(free.x), off_centre(free.y));
        if tilt == 0.0 && random.chance(0.5) {
            // A symmetric symbol then stays so.
            shift.x = (2.0 * shift.x).round() / 2.0;
        }
        if self.may_mirror && random.chance(0.5) {
            dots.x = -dots.x;
        }
        let shares = Plane::new(tile.columns, Placing { dots, shift, tilt }.cover(&ink, tile));
        let threshold = random.between(0.33..0.55).min(faintest_stroke(&shares) - 0.01);
        shares.values.into_iter().map(|share| share - threshold).collect()
    }
}

/// The darkness from which cells must be filled, so that each cell with a trace of ink has a filled cell near it.
fn faintest_stroke(shares: &Plane<f32>) -> f32 {
    const TRACE: f32 = 0.2;
    let darkest_near = |index: usize| {
        let near = Cell::all(3, 3).map(|step| point(step.column as f32 - 1.0, step.row as f32 - 1.0));
        near.filter_map(|step| shares.get(shares.centre_of(index) + step)).fold(0.0, f32::max)
    };
    let faint = (0..shares.values.len()).filter(|&index| (TRACE..0.6).contains(&shares[index]));
    faint.map(darkest_near).fold(1.0, f32::min)
}

/// A picture of one symbol or a few, and what it shows.
pub(super) fn draw(extent: Extent, random: &mut Random) -> (Sketch, String) {
    let side = extent.rows.min(extent.columns);
    let side = side / side.div_ceil(LARGEST_TILE);
    let tiles = |length: usize| match (length + 3 * side / 5) / side {
        count if length / count >= NARROWEST_SQUEEZED => count,
        _ => length / side,
    };
    let [down, across] = [extent.rows, extent.columns].map(tiles);
    let side = usize::min(extent.rows / down, extent.columns / across);
    let is_inverted = side >= LEAST_INVERTED && random.chance(0.25);
    // A light symbol needs dark cells all round it.
    let margin = if is_inverted || down * across > 1 { (side as f32 / 8.0).min(2.0) } else { 0.0 };
    let shown: Vec<&Symbol> = SYMBOLS.iter().filter(|symbol| symbol.sides.contains(&side)).collect();
    let (mut darkness, mut names) = (vec![0.0; extent.area()], Vec::new());
    for tile in Extent::new(down, across).cells() {
        let [top, bottom] = [0, 1].map(|end| (tile.row + end) * extent.rows / down);
        let [left, right] = [0, 1].map(|end| (tile.column + end) * extent.columns / across);
        let (symbol, size) = (random.pick(&shown), Extent::new(bottom - top, right - left));
        for (cell, dark) in size.cells().zip(symbol.cover(size, margin, random)) {
            darkness[(top + cell.row) * extent.columns + left + cell.column] =
                if is_inverted { -dark } else { dark };
        }
        names.push(symbol.name);
    }
    (Sketch { extent, darkness }, list(names, "and"))
}
