//! Patches of one colour that have about the shape of a sticker.

use super::picture::{Picture, Point, contrast};

/// The contrasts that may part two patches: from the seam of a stickerless cube to a border in a noisy photo.
const THRESHOLDS: [f32; 5] = [0.2, 0.1, 0.05, 0.025, 0.012];
const LEAST_AREA: usize = 16;
/// A busy background has many small patches, of which only the largest are kept.
const MOST_PATCHES: usize = 250;

#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub(super) centre: Point,
    pub(super) side: f32,
    /// How far a square of this shape is turned, in radians.
    pub(super) tilt: f32,
}

impl Patch {
    pub(super) fn distance(&self, point: Point) -> f32 {
        ((self.centre[0] - point[0]).powi(2) + (self.centre[1] - point[1]).powi(2)).sqrt()
    }

    fn from_points(points: &[Point]) -> Option<Self> {
        let area = points.len() as f32;
        let centre = [0, 1].map(|axis| points.iter().map(|point| point[axis]).sum::<f32>() / area);
        let mean = |of: fn(f32, f32) -> f32| {
            points.iter().map(|point| of(point[0] - centre[0], point[1] - centre[1])).sum::<f32>() / area
        };
        let (xx, yy, xy) = (mean(|x, _| x * x), mean(|_, y| y * y), mean(|x, y| x * y));
        // The area of the parallelogram with these moments.
        let outline = 12.0 * (xx * yy - xy * xy).sqrt();
        (area > 0.7 * outline && 6.0 * (xx + yy) < 1.25 * outline).then(|| {
            // The fourth power of a position, as a complex number, is the same at all four corners.
            let real = mean(|x, y| (x * x - y * y).powi(2) - 4.0 * x * x * y * y);
            let imaginary = mean(|x, y| 4.0 * x * y * (x * x - y * y));
            Self { centre, side: outline.sqrt() + 2.0, tilt: (-imaginary).atan2(-real) / 4.0 }
        })
    }
}

/// The picture's patches, largest first.
pub(super) fn patches(picture: &Picture) -> Vec<Patch> {
    let edges = edges(picture);
    let mut patches: Vec<Patch> = Vec::new();
    for threshold in THRESHOLDS {
        let mut open: Vec<bool> = edges.iter().map(|&edge| edge < threshold).collect();
        let mut points = Vec::new();
        for start in 0..open.len() {
            flood(&mut open, picture.width, start, &mut points);
            if (LEAST_AREA..edges.len() / 6).contains(&points.len())
                && let Some(new) = Patch::from_points(&points)
                && !patches
                    .iter()
                    .any(|old| old.distance(new.centre) < 0.2 * new.side && old.side < 1.4 * new.side)
            {
                patches.push(new);
            }
        }
    }
    patches.sort_by(|a, b| b.side.total_cmp(&a.side));
    patches.truncate(MOST_PATCHES);
    patches
}

/// The contrast across each pixel. The frame is an edge, which keeps a flood inside it.
fn edges(picture: &Picture) -> Vec<f32> {
    let (width, pixels) = (picture.width, &picture.pixels);
    let mut edges = vec![f32::INFINITY; pixels.len()];
    for y in 1..picture.height.saturating_sub(1) {
        for at in y * width + 1..(y + 1) * width - usize::from(width > 0) {
            let neighbours = [at - 1, at + 1, at - width, at + width];
            edges[at] =
                neighbours.into_iter().map(|next| contrast(pixels[at], pixels[next])).fold(0.0, f32::max);
        }
    }
    edges
}

/// Closes the open pixels that are joined to `start`, and puts their middles in `points`.
fn flood(open: &mut [bool], width: usize, start: usize, points: &mut Vec<Point>) {
    points.clear();
    if !std::mem::take(&mut open[start]) {
        return;
    }
    let mut waiting = vec![start];
    while let Some(at) = waiting.pop() {
        points.push([(at % width) as f32 + 0.5, (at / width) as f32 + 0.5]);
        for next in [at - 1, at + 1, at - width, at + width] {
            if std::mem::take(&mut open[next]) {
                waiting.push(next);
            }
        }
    }
}
