//! Cuts cells out as small, level pictures of ink, whatever the colours of the ink and of the paper.

use unriddle_media::RgbImage;
use unriddle_raster::stats::{quantile, quantile_of};
use unriddle_raster::{Colour, Plane, Sampler};
use unriddle_scene::geometry::{Lattice, Point, point};

/// The side of a tile, in pixels.
pub const TILE: usize = 32;

/// A cell's ink, row by row: 0 is its paper, and 1 the contrast of the board's usual print.
pub type Tile = [f32; TILE * TILE];

/// Where a value stands in its cell. Lengths are in cells.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// From the middle of the cell.
    pub offset: Point,
    /// The value's height.
    pub height: f32,
}

/// Added to a brightness before dividing by it, so that the noise of nearly black areas does not count as ink.
pub(crate) const DARK_OFFSET: f32 = 16.0;
/// Cameras and JPEG keep hue less sharp and less clean than brightness.
const HUE_WEIGHT: f32 = 0.7;
/// Keeps the noise on an empty board from being raised to full darkness.
pub(crate) const FAINTEST_PRINT: f32 = 0.14;

/// A square of a board, as a level picture.
pub(crate) struct Patch {
    pixels: Vec<Colour>,
    /// The pixels that the cell's lines do not reach.
    inner: Vec<Colour>,
    /// The brightness of its darkest strokes, of its middling pixel and of its lightest strokes.
    levels: [f32; 3],
    /// The pixels in the very middle, and their levels.
    core: Vec<Colour>,
    core_levels: [f32; 3],
    rim: Colour,
}

/// A patch, parted into its paper and what stands out from that.
pub(crate) struct InkedPatch {
    pub pixels: Vec<Colour>,
    pub paper: Colour,
    pub rim: Colour,
    /// Whether the ink is lighter than the paper.
    pub is_light: bool,
    /// For each pixel, its contrast with the paper in the direction of the ink, from about 0 to 1.
    pub ink: Plane<f32>,
    /// The contrast of the strongest strokes.
    pub peak: f32,
    /// The contrast of the strongest pixel.
    pub strongest: f32,
}

impl Patch {
    /// The square of `width` cells around a point of the board.
    pub fn cut(picture: &RgbImage, lattice: &Lattice, centre: Point, width: f32, side: usize) -> Self {
        let corner = |x: f32, y: f32| lattice.map(centre + point(x, y) * (width / 2.0));
        let [left, right] = [-1.0, 1.0].map(|x| (corner(x, -1.0), corner(x, 1.0)));
        let pixels_in_one = (right.0 - left.0).length() / side as f32;
        let rays = ((pixels_in_one + 0.4) as usize).clamp(1, 3);
        let (source, step) = (Sampler::of(picture), 1.0 / (side * rays) as f32);
        let mut sums = vec![0; side * side];
        for y in 0..side * rays {
            let [from, to] = [left, right].map(|(top, bottom)| top.towards(bottom, (y as f32 + 0.5) * step));
            let (mut at, stride) = (from.towards(to, 0.5 * step), (to - from) * step);
            for sum in &mut sums[y / rays * side..][..side] {
                for _ in 0..rays {
                    *sum += if rays == 1 { source.between(at) } else { source.nearest(at) };
                    at = at + stride;
                }
            }
        }
        let pixels: Vec<Colour> =
            sums.into_iter().map(|sum| Colour::from_lanes(sum, 256 * (rays * rays) as u32)).collect();
        let within = |edge: usize| {
            pixels
                .chunks(side)
                .take(side - edge)
                .skip(edge)
                .map(|row| &row[edge..side - edge])
                .collect::<Vec<_>>()
                .concat()
        };
        let (inner, core) = (within(side * 5 / 32), within(side * 9 / 32));
        let levels = |pixels: &[Colour], step: usize| {
            let mut lights: Vec<f32> = pixels.iter().step_by(step).map(|pixel| pixel.light).collect();
            [0.02, 0.5, 0.98].map(|share| quantile_of(&mut lights, share))
        };
        Self {
            levels: levels(&inner, 3),
            core_levels: levels(&core, 1),
            rim: rim(&inner),
            pixels,
            inner,
            core,
        }
    }

    /// The brightness of each pixel, row by row.
    pub fn lights(&self) -> impl Iterator<Item = f32> {
        self.pixels.iter().map(|pixel| pixel.light)
    }

    /// From -1 to 1, whether the mark in the middle is darker or lighter than its ground; and its contrast.
    ///
    /// The ground is taken from the rim, since a bold digit covers half of its cell. But it is kept within what the
    /// middle shows, since a small tile's rim is the gap around it.
    fn leaning(&self) -> (f32, f32) {
        let [darkest, _, lightest] = self.core_levels;
        let (ground, range) = (self.rim.light.clamp(darkest, lightest), lightest - darkest);
        ((lightest + darkest - 2.0 * ground) / range.max(1.0), range)
    }

    /// How far its strongest strokes are from its middling pixel, as a share of the brighter.
    pub fn contrast(&self) -> f32 {
        let [darkest, middling, lightest] = self.levels;
        (lightest - middling).max(middling - darkest) / (lightest + DARK_OFFSET)
    }

    /// Parts the patch, on a board whose ink is mostly light, or mostly dark.
    pub fn inked(self, is_usually_light: bool) -> InkedPatch {
        /// On a blank cell, this much contrast in favour of the usual ink outweighs the noise.
        const BY_DEFAULT: f32 = 4.0;
        /// A bold or blurred digit covers half of its cell, so it takes much to go against the rest of the board.
        const DISSENT: f32 = 3.0;
        let [darkest, middling, lightest] = self.levels;
        let odds = if is_usually_light { DISSENT } else { DISSENT.recip() };
        let usual = if is_usually_light { BY_DEFAULT } else { -BY_DEFAULT };
        let (leaning, range) = self.leaning();
        let has_mark = range > 0.6 * (lightest - darkest) + 2.0 * BY_DEFAULT;
        let seems_light = |paper: f32| (lightest - paper) * odds + usual > paper - darkest;
        let is_light = match has_mark {
            true if leaning.abs() > 0.6 && (leaning > 0.0) == is_usually_light => is_usually_light,
            _ if seems_light(middling) == seems_light(self.rim.light) => seems_light(middling),
            _ => is_usually_light,
        };
        let is_paper =
            |pixel: &Colour| if is_light { pixel.light <= middling } else { pixel.light >= middling };
        let paper = Colour::median(self.inner.iter().copied().step_by(3).filter(is_paper));
        let offset = |pixel: Colour| (pixel - paper).with_chroma_times(HUE_WEIGHT);
        // Weighing by the square of the distance leaves little but the strokes.
        let stroke_in = |pixels: &[Colour]| {
            let add = |(sum, weights): (Colour, f32), offset: Colour| {
                (sum + offset * offset.dot(offset), weights + offset.dot(offset))
            };
            let (sum, weights) = pixels.iter().copied().map(offset).fold((Colour::default(), 1.0), add);
            sum * weights.recip()
        };
        let stroke = match stroke_in(&self.inner) {
            // The gap around a small tile outweighs a thin digit.
            stroke if has_mark && (stroke.light > 0.0) != is_light => stroke_in(&self.core),
            stroke => stroke,
        };
        let towards = stroke + Colour::grey(usual);
        // A share of the brighter of the two, so that ink counts the same in shadow as in light.
        let brightest = paper.light + 1.5 * stroke.light.max(0.0) + DARK_OFFSET;
        let direction = towards * (towards.length().max(1e-3) * brightest).recip();
        let contrast = |pixel: Colour| offset(pixel).dot(direction);
        let mut inner: Vec<f32> = self.inner.iter().copied().map(contrast).collect();
        let strongest = inner.iter().copied().fold(0.0, f32::max);
        let peak = quantile_of(&mut inner, 0.985);
        let ink = Plane::new(self.pixels.len().isqrt(), self.pixels.iter().copied().map(contrast).collect());
        InkedPatch { pixels: self.pixels, paper, rim: self.rim, is_light, ink, peak, strongest }
    }
}

/// The middling colour along the edge of a square of pixels.
fn rim(pixels: &[Colour]) -> Colour {
    let side = pixels.len().isqrt();
    let spots = (0..side).step_by(3).flat_map(|at| [(0, at), (side - 1, at), (at, 0), (at, side - 1)]);
    Colour::median(spots.map(|(y, x)| pixels[y * side + x]))
}

/// The contrast of the usual print among some cells.
///
/// One scale for a whole board leaves what shows through from the back as faint as it is.
pub(crate) fn usual_print(cells: &[InkedPatch]) -> f32 {
    quantile(cells.iter().map(|cell| cell.peak), 0.95).max(FAINTEST_PRINT)
}

impl InkedPatch {
    /// Wipes out all but a value of this height in the middle, as a share of the side.
    fn keep_middle(&mut self, height: f32) {
        let reach = point(0.42 * height + 0.06, 0.5 * height + 0.07) * TILE as f32;
        let inside = |reach: f32, offset: f32| (reach + 0.5 - offset.abs()).clamp(0.0, 1.0);
        for index in 0..TILE * TILE {
            let offset = self.ink.centre_of(index) - point(0.5, 0.5) * TILE as f32;
            self.ink[index] *= inside(reach.x, offset.x) * inside(reach.y, offset.y);
        }
    }

    /// As the model sees it.
    pub fn tile(&self, print: f32) -> Tile {
        std::array::from_fn(|index| softened(self.ink[index] / print))
    }
}

/// A curve that keeps faint pencil visible beside bold print, which is 1.
pub(crate) fn softened(ink: f32) -> f32 {
    (1.7 * ink / (ink.abs() + 0.7)).clamp(-0.5, 1.5)
}

/// The squares of `width` cells that are centred on these points of a board.
pub(crate) fn cut_cells(
    picture: &RgbImage,
    lattice: &Lattice,
    centres: impl Iterator<Item = Point>,
    width: f32,
) -> Vec<InkedPatch> {
    let patches: Vec<Patch> =
        centres.map(|centre| Patch::cut(picture, lattice, centre, width, TILE)).collect();
    // Where the middles are all blank, the lines or the notes around them decide.
    let lightness = |patch: &Patch| {
        let ((leaning, range), [darkest, middling, lightest]) = (patch.leaning(), patch.levels);
        leaning * range * range + 0.02 * ((lightest - middling).powi(2) - (middling - darkest).powi(2))
    };
    let is_usually_light = patches.iter().map(lightness).sum::<f32>() > 0.0;
    patches.into_iter().map(|patch| patch.inked(is_usually_light)).collect()
}

/// Values alone, each in the middle of its patch. All are enlarged alike, so that their sizes can be compared.
pub(crate) fn cut_framed(
    picture: &RgbImage,
    lattice: &Lattice,
    values: &[(Point, Frame)],
) -> Vec<InkedPatch> {
    const SHARE_OF_THE_TILE: f32 = 0.6;
    let width = quantile(values.iter().map(|(_, frame)| frame.height), 0.8) / SHARE_OF_THE_TILE;
    let mut patches = cut_cells(picture, lattice, values.iter().map(|&(at, frame)| at + frame.offset), width);
    patches.iter_mut().zip(values).for_each(|(patch, (_, frame))| patch.keep_middle(frame.height / width));
    patches
}

fn tiles(patches: &[InkedPatch]) -> Vec<Tile> {
    let print = usual_print(patches);
    patches.iter().map(|patch| patch.tile(print)).collect()
}

/// The tiles that are centred on these points of a board.
pub fn cut_tiles(picture: &RgbImage, lattice: &Lattice, centres: impl Iterator<Item = Point>) -> Vec<Tile> {
    tiles(&cut_cells(picture, lattice, centres, 1.0))
}

/// The tiles of the values that stand in these frames, around these points of a board.
pub fn cut_framed_tiles(picture: &RgbImage, lattice: &Lattice, values: &[(Point, Frame)]) -> Vec<Tile> {
    tiles(&cut_framed(picture, lattice, values))
}
