//! Finds four-sided patches of paper that ink encloses, and four-sided frames of ink.

use std::ops::Range;

use unriddle_scene::geometry::{Point, point};

use super::plane::Plane;

/// A digit in a smaller cell than this cannot be read anyway.
const SMALLEST_SIDE: usize = 9;

/// A patch of paper shaped like a cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pocket {
    pub centre: Point,
    /// The side that points most nearly right.
    pub across: Point,
    /// The side clockwise of that.
    pub down: Point,
}

impl Pocket {
    fn between([first, second, third, fourth]: [Point; 4]) -> Self {
        let (across, down) =
            ((second - first + third - fourth) * 0.5, (third - second + fourth - first) * 0.5);
        Self { centre: (first + second + third + fourth) * 0.25, across, down }
    }

    pub fn area(&self) -> f32 {
        self.across.cross(self.down)
    }
}

/// A stretch of a patch in one row of pixels.
#[derive(Clone, Copy)]
struct Run {
    y: usize,
    start: usize,
    end: usize,
    /// An earlier run of the same patch, or this one.
    parent: usize,
}

/// The cell-shaped patches in which `ink` stays under `threshold`.
pub(super) fn find_pockets(ink: &Plane, threshold: f32) -> Vec<Pocket> {
    let heights = SMALLEST_SIDE..ink.width.max(ink.height) / 3;
    squarish_patches(ink, |ink| ink < threshold, heights).into_iter().map(Pocket::between).collect()
}

/// The corners of the large four-sided outlines in which `ink` is over `threshold`, the largest first.
pub(super) fn find_frames(ink: &Plane, threshold: f32) -> Vec<[Point; 4]> {
    let mut frames = squarish_patches(ink, |ink| ink > threshold, ink.width.min(ink.height) / 5..usize::MAX);
    frames.sort_by(|a, b| Pocket::between(*b).area().total_cmp(&Pocket::between(*a).area()));
    frames
}

/// The corners, clockwise from the top left, of the patches of these heights that are about square.
fn squarish_patches(
    plane: &Plane,
    is_inside: impl Fn(f32) -> bool + Copy,
    heights: Range<usize>,
) -> Vec<[Point; 4]> {
    let mut runs = join_runs(plane, is_inside);
    // For each patch, at its first run, the last row that it reaches.
    let mut bottoms = vec![0; runs.len()];
    for index in 0..runs.len() {
        runs[index].parent = runs[runs[index].parent].parent;
        bottoms[runs[index].parent] = runs[index].y;
    }
    let is_tall_enough = |run: &&Run| heights.contains(&(bottoms[run.parent] + 1 - runs[run.parent].y));
    let mut kept: Vec<Run> = runs.iter().filter(is_tall_enough).copied().collect();
    kept.sort_by_key(|run| run.parent);
    kept.chunk_by(|a, b| a.parent == b.parent).filter_map(corners).collect()
}

/// The places in a row where a patch starts, and where it ends. Found 64 pixels at a time.
fn run_ends(row: &[f32], is_inside: impl Fn(f32) -> bool, found: &mut Vec<usize>) {
    found.clear();
    let mut carried = 0;
    for (word, values) in row.chunks(64).enumerate() {
        let mut flags = [0u8; 64];
        flags.iter_mut().zip(values).for_each(|(flag, &value)| *flag = u8::from(is_inside(value)));
        // The product gathers the lowest bit of each of eight bytes into the highest byte.
        let gather = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let inside = flags.as_chunks().0.iter().rev().fold(0, |bits, eight| bits << 8 | gather(eight));
        let mut changes = inside ^ (inside << 1 | carried);
        while changes != 0 {
            found.push(64 * word + changes.trailing_zeros() as usize);
            changes &= changes - 1;
        }
        carried = inside >> 63;
    }
    found.extend((carried == 1).then_some(row.len()));
}

fn join_runs(ink: &Plane, is_inside: impl Fn(f32) -> bool + Copy) -> Vec<Run> {
    fn root(runs: &mut [Run], mut index: usize) -> usize {
        while runs[index].parent != index {
            runs[index].parent = runs[runs[index].parent].parent;
            index = runs[index].parent;
        }
        index
    }

    let mut runs: Vec<Run> = Vec::new();
    let (mut above, mut ends) = (0..0, Vec::new());
    for (y, row) in ink.values.chunks_exact(ink.width).enumerate() {
        let first = runs.len();
        run_ends(row, is_inside, &mut ends);
        for &[start, end] in ends.as_chunks().0 {
            let index = runs.len();
            runs.push(Run { y, start, end, parent: index });
            above.start += runs[above.clone()].iter().take_while(|run| run.end <= start).count();
            let touching = runs[above.clone()].iter().take_while(|run| run.start < end).count();
            for other in above.clone().take(touching) {
                let (mine, theirs) = (root(&mut runs, index), root(&mut runs, other));
                runs[mine.max(theirs)].parent = mine.min(theirs);
            }
        }
        above = first..runs.len();
    }
    runs
}

/// Fits a quadrilateral to a patch's outline, which ignores any digit inside it.
fn corners(patch: &[Run]) -> Option<[Point; 4]> {
    let (mut outline, mut area) = (Vec::new(), 0.0);
    for row in patch.chunk_by(|a, b| a.y == b.y) {
        let (y, left, right) = (row[0].y as f32 + 0.5, row[0].start as f32, row[row.len() - 1].end as f32);
        outline.extend([point(left, y), point(right, y)]);
        area += right - left;
    }
    let farthest = |measure: &dyn Fn(Point) -> f32| {
        outline.iter().copied().max_by(|a, b| measure(*a).total_cmp(&measure(*b)))
    };
    let middle = outline.iter().fold(Point::default(), |sum, &at| sum + at) * (1.0 / outline.len() as f32);
    let first = farthest(&|at| (at - middle).length())?;
    let third = farthest(&|at| (at - first).length())?;
    let second = farthest(&|at| (at - first).cross(third - first))?;
    let fourth = farthest(&|at| (third - first).cross(at - first))?;

    let mut corners = [first, second, third, fourth];
    let Pocket { across, down, .. } = Pocket::between(corners);
    let [short, long] = [across.length().min(down.length()), across.length().max(down.length())];
    let skew = (second - first - (third - fourth)).length();
    let spanned = across.cross(down);
    let is_cell = short >= SMALLEST_SIDE as f32
        && long < 1.7 * short
        && skew < 0.3 * long
        && spanned > 0.8 * short * long
        && (0.85..1.35).contains(&(area / spanned));
    if !is_cell {
        return None;
    }
    let rightness =
        |at: usize| (corners[(at + 1) % 4] - corners[at]).x / (corners[(at + 1) % 4] - corners[at]).length();
    let top = crate::stats::greatest((0..4).map(rightness));
    corners.rotate_left(top);
    Some(corners)
}
