//! Tells ink from paper: roughly at first, and then with windows that fit the maze.

use unriddle_core::{OutOfBudget, Search};
use unriddle_raster::stats::byte_quantile;
use unriddle_raster::{Component, Connectivity, Plane, STEP};

use super::hull::Hull;
use super::passes::components;
use super::scaled::Tone;

/// Ink is darker than its paper by at least this share, out of 255.
const LEAST_DEPTH: u8 = 14;
/// A line no plainer than this, out of 255, may be only a stain.
pub(super) const PALE: u8 = 12;
/// A faint line that is plainer than this is a wall. A paler one may be a crease, a watermark or the paper's ruling.
pub(super) const PALE_WALL: u8 = 4 * PALE;
/// How faint a line is left where a mark was rubbed out. A wall may lie under it, so routes go round if they can.
pub(super) const COVERED: u8 = PALE - 1;

/// The usual widths in a maze, in cells.
#[derive(Clone, Copy)]
pub(super) struct Widths {
    pub corridor: f32,
    pub wall: f32,
}

impl Widths {
    /// Measures round one piece of wall among all `lines`, given each cell's distance from ink.
    pub fn around(wall: &Component, lines: &[Component], clearance: &Plane<u16>) -> Option<Self> {
        let mut rings = vec![0_usize; 1 + usize::from(u16::MAX / STEP)];
        // In a small maze, one piece may have no whole corridor within it.
        let near = wall.bounds.grown(4.0 * wall.thickness());
        let is_like_wall = |line: &&Component| {
            let is_alike = (0.7..1.4).contains(&(line.thickness() / wall.thickness()));
            line.perimeter <= wall.perimeter && is_alike && near.has(line.bounds.centre())
        };
        let hull = Hull::around(
            lines.iter().take_while(|line| 3 * line.perimeter > wall.perimeter).filter(is_like_wall),
        );
        hull.cells(clearance.width).for_each(|cell| rings[usize::from(clearance[cell] / STEP)] += 1);
        // The rings round the walls keep their length until they meet in the middle of the corridors.
        let width_from = |first: usize| {
            let perimeter = Some(rings[first]).filter(|&length| length > 0)?;
            let reach = rings[first..].iter().take_while(|&&ring| 2 * ring > perimeter).count();
            let area: usize = rings[first..].iter().take(reach + 1).sum();
            Some(2.0 * ((first - 1) as f32 + area as f32 / perimeter as f32))
        };
        // Ragged strokes lengthen the first rings, so it is measured again from farther out.
        let corridor = width_from((width_from(1)? / 6.0).max(1.0) as usize)?;
        Some(Self { corridor, wall: wall.thickness() })
    }

    pub fn pitch(self) -> f32 {
        self.corridor + self.wall
    }
}

/// How much darker a shade is than its paper, out of 255.
fn depth(shade: u8, paper: u8) -> u8 {
    (f32::from(paper.saturating_sub(shade)) * 255.0 / f32::from(paper.max(1))) as u8
}

/// How deep the walls are at each of their cells, and 255 elsewhere. A line that is pale all along is left out.
fn wall_depths(
    firm: &Plane<bool>,
    depths: &Plane<u8>,
    usual: u8,
    widths: Widths,
    search: &mut Search<'_>,
) -> Result<Plane<u8>, OutOfBudget> {
    let (deepest, mut walls) = (depths.dilated(widths.wall as usize + 1), firm.map(|_| u8::MAX));
    for piece in components(firm, Connectivity::Eight, search)? {
        if piece.bounds.extent() > widths.pitch() && piece.indices().any(|cell| depths[cell] > usual / 4 * 3)
        {
            piece.indices().for_each(|cell| walls[cell] = deepest[cell]);
        }
    }
    Ok(walls)
}

/// How plain a line of this depth is beside a wall of that depth, out of 255.
fn plainness(line: u8, wall: u8, noise: u8) -> u8 {
    let floor = noise.saturating_add(4).max(wall / 8);
    (f32::from(line.saturating_sub(floor)) * 255.0 / f32::from(wall.max(1))) as u8
}

/// Ink by one threshold, once the light is evened out.
pub(super) fn rough(shades: &Plane<u8>, search: &mut Search<'_>) -> Result<Plane<bool>, OutOfBudget> {
    // No shadow is as deep as this, so what is darker is a solid block.
    let dimmest = (0.4 * f32::from(byte_quantile(shades.values.iter().copied().step_by(7), 0.9))) as u8;
    let side = shades.width.max(shades.height);
    let depths = shades.zip(&shades.closed(side / 10 + 1), |shade, paper| depth(shade, paper.max(dimmest)));
    search.clock().check()?;
    let (of_all, weight) = halfway(&depths);
    // The edge of a dark desk can outweigh all the pale lines on a page.
    let (of_lines, weight_of_lines) = halfway(&shades.zip(&shades.closed(side / 100 + 1), depth));
    search.clock().check()?;
    let threshold = if 8 * weight_of_lines > weight { of_all.min(of_lines) } else { of_all };
    Ok(depths.map(|depth| depth > threshold.max(LEAST_DEPTH)))
}

/// Whatever is clearly printed, in any weight, and narrower than twice `reach`.
pub(super) fn print(
    shades: &Plane<u8>,
    reach: usize,
    search: &mut Search<'_>,
) -> Result<Plane<bool>, OutOfBudget> {
    let depths = shades.zip(&shades.closed(reach + 1), depth);
    search.clock().check()?;
    Ok(depths.zip(&depths.dilated(2), |depth, deepest| depth > (deepest / 2).max(3 * LEAST_DEPTH)))
}

/// The depth of the steepest slopes, which is halfway from paper to ink, and how much slope there is.
fn halfway(depths: &Plane<u8>) -> (u8, u64) {
    let (mut sum, mut weights) = (0, 1);
    for shift in [1, depths.width] {
        for (&a, &b) in depths.values.iter().zip(depths.values.iter().skip(2 * shift)) {
            let weight = u64::from(a.abs_diff(b).saturating_sub(LEAST_DEPTH / 2)).pow(2);
            sum += weight * (u64::from(a) + u64::from(b));
            weights += 2 * weight;
        }
    }
    ((sum / weights) as u8, weights)
}

/// What is drawn on a picture.
#[derive(Clone)]
pub(super) struct Ink {
    pub firm: Plane<bool>,
    /// How plainly each other cell lies on a line, from 0 for clean paper to 255 for a usual wall. A pale line may be
    /// a wall, or the ruling of the paper, or print that shows through.
    pub faint: Plane<u8>,
    pub tone: Tone,
}

impl Ink {
    /// Judges each cell by the paper and the ink next to it, taking `wall` as a sample.
    pub fn new(
        shades: &Plane<u8>,
        tone: Tone,
        rough: &Plane<bool>,
        wall: &Component,
        widths: Widths,
        search: &mut Search<'_>,
    ) -> Result<Self, OutOfBudget> {
        let shades = if widths.corridor > 9.0 && widths.wall > 2.5 { &shades.softened() } else { shades };
        let reach = (0.5 * widths.corridor + 1.5 * widths.wall) as usize + 2;
        let paper = shades.closed(reach);
        let depths = shades.zip(&paper, depth);
        search.clock().check()?;
        let usual = byte_quantile(wall.indices().map(|cell| depths[cell]), 0.65).max(LEAST_DEPTH);
        let deepest = depths.dilated(reach);
        let mut firm = depths.zip(&deepest, |depth, deepest| depth > deepest.clamp(usual / 3 * 2, usual) / 2);
        search.clock().check()?;
        // Blocks too broad for the window look like paper in it, but are as dark as the walls.
        let wall_shade = byte_quantile(wall.indices().map(|cell| shades[cell]), 0.5);
        let paper_shade = byte_quantile(wall.indices().map(|cell| paper[cell]), 0.5);
        let darkest_paper = wall_shade + paper_shade.saturating_sub(wall_shade) / 4;
        for (firm, (&rough, &paper)) in firm.values.iter_mut().zip(rough.values.iter().zip(&paper.values)) {
            *firm |= rough & (paper <= darkest_paper);
        }
        let lines = shades.zip(&shades.closed((0.6 * widths.wall) as usize + 1), depth);
        search.clock().check()?;
        let bare = lines.indices(&wall.bounds).step_by(3).filter(|&cell| !firm[cell]);
        let grain = byte_quantile(bare.map(|cell| lines[cell]), 0.5);
        let noise = grain.saturating_mul(3);
        let mut faint = lines.map(|line| plainness(line, usual, noise));

        // Near walls that glare or blur has faded, a line is judged by those. It is shunned, but not surely a wall.
        let palest = wall_depths(&firm, &depths, usual, widths, search)?;
        let palest = palest.eroded((2.0 * widths.pitch()).max(0.1 * wall.bounds.extent()) as usize);
        let blurred = shades.zip(&shades.closed(widths.wall as usize + 1), depth);
        search.clock().check()?;
        let is_faded = |&cell: &usize| palest[cell] < usual / 2 && paper[cell] > darkest_paper;
        for cell in (0..faint.values.len()).filter(is_faded) {
            faint[cell] = faint[cell].max(plainness(blurred[cell], palest[cell], noise / 2).min(PALE_WALL));
        }
        Ok(Self { faint: faint.zip(&firm, |faint, firm| if firm { 0 } else { faint }), firm, tone })
    }

    /// The same with the faint lines taken for walls.
    pub fn hardened(&self) -> Self {
        let firm = self.firm.zip(&self.faint, |firm, faint| firm | (faint > PALE));
        Self { firm, faint: self.faint.clone(), tone: self.tone }
    }
}
