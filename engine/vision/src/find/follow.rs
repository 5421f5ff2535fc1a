//! Follows a board from one camera frame to the next, without looking for it afresh.
//!
//! The board as it was last read is kept as three small grey squares. A rough search slides the smallest about, and
//! then each in turn refines a perspective by Gauss–Newton steps, with the mean of both pictures' gradients.
//! A sample beyond the frame is NaN, or 0 as a byte, and counts for nothing.

use unriddle_media::RgbImage;
use unriddle_raster::{Homography, least_squares};
use unriddle_scene::geometry::{Point, point, square};

use super::maps;
use super::pyramid::Pyramid;

/// Samples along a side of each square.
const SIDES: [usize; 3] = [14, 28, 56];
const STEPS: [usize; 3] = [4, 5, 4];
/// A square takes in some of the page, because the board's border is what tells one row of cells from the next.
const REACH: f32 = 1.2;
const SMOOTHING: [f32; 6] = [0.06, 0.18, 0.26, 0.26, 0.18, 0.06];
/// How many of the smallest square's samples the rough search slides either way.
const SLIDE: usize = 5;
/// Below this correlation, the board is lost.
const LEAST_LIKENESS: f32 = 0.5;
/// With this, no other start is worth trying.
const CLEAR_LIKENESS: f32 = 0.85;

/// A board's corners, clockwise from its top left, in widths of the frame.
pub type Corners = [Point; 4];

/// How a board looks, as bytes that a caller keeps between frames.
pub fn likeness(frame: &RgbImage, corners: Corners) -> Option<Vec<u8>> {
    let frame = Frame::of(frame)?;
    let squares = SIDES.into_iter().map(|side| frame.cut(corners, side, 0)).collect::<Option<Vec<_>>>()?;
    Some(squares.into_iter().flatten().map(|light| light.clamp(1.0, 255.0) as u8).collect())
}

/// Where the board with this likeness is now, if it is near any of the places where it was.
pub fn follow(frame: &RgbImage, likeness: &[u8], starts: &[Corners]) -> Option<Corners> {
    let (frame, mut rest) = (Frame::of(frame)?, likeness);
    let mut squares = Vec::new();
    for side in SIDES {
        let light = |&byte: &u8| if byte == 0 { f32::NAN } else { byte.into() };
        squares.push(rest.split_off(..side * side)?.iter().map(light).collect::<Vec<f32>>());
    }
    let mut best = None;
    for (start, slides) in starts.iter().flat_map(|&start| [(start, false), (start, true)]) {
        let start = if slides { frame.slide(start, &squares[0]) } else { Some(start) };
        let found = start.and_then(|start| frame.align(start, &squares));
        best = best.into_iter().chain(found).max_by(|a: &(Corners, f32), b| a.1.total_cmp(&b.1));
        if best.is_some_and(|best| best.1 > CLEAR_LIKENESS) {
            break;
        }
    }
    best.filter(|best| best.1 > LEAST_LIKENESS).map(|best| best.0)
}

/// From a board that reaches from -1 to 1, to the frame.
fn view(corners: Corners) -> Option<Homography> {
    let turn = |at: usize| (corners[(at + 1) % 4] - corners[at]).cross(corners[(at + 3) % 4] - corners[at]);
    (0..4).all(|at| turn(at) > 1e-3).then(|| Homography::fit(outline().into_iter().zip(corners)))?
}

fn outline() -> Corners {
    square(point(0.0, 0.0), 1.0)
}

fn spacing(side: usize) -> f32 {
    2.0 * REACH / side as f32
}

/// Where on the board a sample of a square lies.
fn along(index: usize, side: usize) -> f32 {
    (index as f32 + 0.5) * spacing(side) - REACH
}

/// Two squares where both are known, each with a mean of 0 and a length of 1, so that neither light nor contrast
/// counts, and their correlation. `None` if too little is known.
fn compared(seen: &[f32], wanted: &[f32]) -> Option<([Vec<f32>; 2], f32)> {
    let mut pair = [(seen, wanted), (wanted, seen)].map(|(own, other)| {
        own.iter().zip(other).map(|(own, other)| own + 0.0 * other).collect::<Vec<f32>>()
    });
    let count = known(pair[0].iter().copied()).count();
    for values in &mut pair {
        let mean = known(values.iter().copied()).sum::<f32>() / count as f32;
        let length = known(values.iter().map(|value| (value - mean).powi(2))).sum::<f32>().sqrt().max(1.0);
        values.iter_mut().for_each(|value| *value = (*value - mean) / length);
    }
    let correlation = known(pair[0].iter().zip(&pair[1]).map(|(a, b)| a * b)).sum();
    (3 * count > seen.len()).then_some((pair, correlation))
}

fn known(values: impl Iterator<Item = f32>) -> impl Iterator<Item = f32> {
    values.filter(|value| !value.is_nan())
}

struct Frame {
    grey: Pyramid,
    width: f32,
}

impl Frame {
    fn of(picture: &RgbImage) -> Option<Self> {
        const WIDTH_ENOUGH: usize = 400;
        let [grey, ..] = maps::split(picture, (picture.width() as usize / WIDTH_ENOUGH).clamp(1, 16))?;
        Some(Self { width: grey.width as f32, grey: Pyramid::down_to(grey, 8) })
    }

    /// A square with `border` more samples on each side. It is cut twice as finely and then smoothed, because lines
    /// that fall between samples would make its gradients meaningless.
    fn cut(&self, corners: Corners, side: usize, border: usize) -> Option<Vec<f32>> {
        let (view, pitch) = (view(corners)?, spacing(side) / 2.0);
        let (plane, scale) =
            self.grey.level((corners[2] - corners[0]).length() / 8f32.sqrt() * pitch * self.width, 1.6);
        let (coarse, fine) = (side + 2 * border, 2 * (side + 2 * border - 1) + SMOOTHING.len());
        let at = |index: usize| (index as f32 - (fine - 1) as f32 / 2.0) * pitch;
        let smoothed = |samples: &[f32]| {
            samples.iter().zip(SMOOTHING).map(|(sample, weight)| sample * weight).sum::<f32>()
        };
        let (mut samples, mut columns) = (vec![0.0; fine], vec![0.0; coarse * fine]);
        for row in 0..fine {
            for (column, sample) in samples.iter_mut().enumerate() {
                let pixel = view.map(point(at(column), at(row))) * (self.width * scale);
                *sample = if plane.contains(pixel) { plane.sample(pixel) } else { f32::NAN };
            }
            (0..coarse).for_each(|column| columns[column * fine + row] = smoothed(&samples[2 * column..]));
        }
        Some(
            (0..coarse * coarse)
                .map(|index| smoothed(&columns[index % coarse * fine + index / coarse * 2..]))
                .collect(),
        )
    }

    fn slide(&self, corners: Corners, wanted: &[f32]) -> Option<Corners> {
        let (side, view) = (SIDES[0], view(corners)?);
        let (around, span) = (self.cut(corners, side, SLIDE)?, 2 * SLIDE + 1);
        let likeness = |at: usize| {
            let (x, y) = (at % span, at / span);
            let rows = around.chunks(side + 2 * SLIDE).skip(y).take(side);
            let seen: Vec<f32> = rows.flat_map(|row| &row[x..x + side]).copied().collect();
            Some((compared(&seen, wanted)?.1, x, y))
        };
        let (_, x, y) = (0..span * span).filter_map(likeness).max_by(|a, b| a.0.total_cmp(&b.0))?;
        let shift = point(x as f32 - SLIDE as f32, y as f32 - SLIDE as f32) * spacing(side);
        Some(outline().map(|corner| view.map(corner + shift)))
    }

    /// The corners, and how like the board is there.
    fn align(&self, mut corners: Corners, squares: &[Vec<f32>]) -> Option<(Corners, f32)> {
        let mut likeness = 0.0;
        for ((side, steps), wanted) in SIDES.into_iter().zip(STEPS).zip(squares) {
            for _ in 0..steps {
                let ([seen, wanted], correlation) = compared(&self.cut(corners, side, 0)?, wanted)?;
                likeness = correlation;
                let (view, moves) = (view(corners)?, step(&seen, &wanted, side)?);
                corners = std::array::from_fn(|at| view.map(outline()[at] + moves[at]));
                if moves.iter().all(|by| by.length() < 0.05 * spacing(side)) {
                    break;
                }
            }
        }
        view(corners).map(|_| (corners, likeness))
    }
}

/// How each corner should move, on the board, for one square to look more like the other.
fn step(seen: &[f32], wanted: &[f32], side: usize) -> Option<Corners> {
    /// Keeps a square that shows little from bending to its noise.
    const STIFFNESS: f64 = 0.15;
    let terms = |at: Point, slope: Point| {
        let outwards = slope.dot(at);
        let [x, y] = [slope.x, slope.y];
        [x, y, x * at.x, x * at.y, y * at.x, y * at.y, -outwards * at.x, -outwards * at.y].map(f64::from)
    };
    let inner = (1..side - 1).flat_map(|row| (1..side - 1).map(move |column| (row, column)));
    let equations = inner.map(|(row, column)| {
        let index = row * side + column;
        let slope = |by: usize| {
            (seen[index + by] - seen[index - by] + wanted[index + by] - wanted[index - by])
                / (4.0 * spacing(side))
        };
        let at = point(along(column, side), along(row, side));
        (terms(at, point(slope(1), slope(side))), f64::from(wanted[index] - seen[index]))
    });
    let stiffness =
        (0..8).map(|term| (std::array::from_fn(|other| STIFFNESS * f64::from(other == term)), 0.0));
    let change: [f64; 8] = least_squares(
        equations.filter(|(terms, miss)| !(terms[0] + terms[1] + miss).is_nan()).chain(stiffness),
    )?;
    let moved = |at, slope| terms(at, slope).iter().zip(change).map(|(a, b)| a * b).sum::<f64>() as f32;
    Some(outline().map(|at| point(moved(at, point(1.0, 0.0)), moved(at, point(0.0, 1.0)))))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A ruled board with blots in some cells, on a page.
    fn frame(corners: Corners, width: u32, light: f32) -> RgbImage {
        let back = Homography::fit(corners.into_iter().zip(square(point(4.5, 4.5), 4.5))).unwrap();
        RgbImage::from_fn(width, 3 * width / 4, |x, y| {
            let at = back.map(point(x as f32 + 0.5, y as f32 + 0.5) * (width as f32).recip());
            let off = |along: f32| (along - along.round()).abs();
            let is_blot =
                (at.x as u32 * 7 + (at.y as u32).pow(2)).is_multiple_of(3) && off(at.x).min(off(at.y)) > 0.3;
            let is_on_it = [at.x, at.y].iter().all(|along| (-0.06..9.06).contains(along));
            let is_ink = is_on_it && (is_blot || off(at.x).min(off(at.y)) < 0.06);
            [(light * if is_ink { 50.0 } else { 230.0 }) as u8; 3].into()
        })
    }

    #[test]
    fn a_board_is_followed_through_a_jerk_a_tilt_and_a_change_of_light() {
        let before = square(point(0.45, 0.35), 0.22);
        let known = likeness(&frame(before, 960, 1.0), before).unwrap();
        for (shift, turn) in [(0.0, 0.0), (0.02, 0.06), (0.09, -0.04)] {
            let mut after = before.map(|at| at.turned(Point::heading(turn)) + point(shift, shift / 3.0));
            after[1] = after[1] + point(0.012, -0.01);
            let found = follow(&frame(after, 480, 0.7), &known, &[before]).unwrap();
            assert!(
                found.iter().zip(after).all(|(&found, right)| (found - right).length() < 0.004),
                "{shift}: {found:?}"
            );
        }
    }

    #[test]
    fn a_board_that_has_gone_is_lost() {
        let corners = square(point(0.45, 0.35), 0.22);
        let known = likeness(&frame(corners, 480, 1.0), corners).unwrap();
        assert_eq!(follow(&frame(corners, 480, 0.0), &known, &[corners]), None);
        assert_eq!(follow(&frame(corners, 480, 1.0), &known[1..], &[corners]), None);
        assert_eq!(follow(&frame(corners, 480, 1.0), &known, &[[point(f32::NAN, 0.0); 4]]), None);
    }
}
