//! Follows a board from one camera frame to the next, without looking for it afresh.
//!
//! The board as it was last read is kept as three small grey squares. A rough search slides the smallest about, and
//! then each in turn refines a perspective by Gauss–Newton steps, with the mean of both pictures' gradients.

use unriddle_core::geometry::{Homography, Point, least_squares, point, square};
use unriddle_media::RgbImage;

use super::plane::{Plane, Pyramid};

/// Samples along a side of each square.
const SIDES: [usize; 3] = [14, 28, 56];
const STEPS: [usize; 3] = [4, 5, 4];
/// A square takes in some of the page, because the board's border is what tells one row of cells from the next.
const REACH: f32 = 1.2;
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
    Some(squares.into_iter().flatten().map(|light| light as u8).collect())
}

/// Where the board with this likeness is now, if it is near any of the places where it was.
pub fn follow(frame: &RgbImage, likeness: &[u8], starts: &[Corners]) -> Option<Corners> {
    let (frame, mut rest) = (Frame::of(frame)?, likeness);
    let mut squares = Vec::new();
    for side in SIDES {
        squares
            .push(standardised(rest.split_off(..side * side)?.iter().map(|&light| light.into()).collect()));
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

/// With a mean of 0 and a length of 1, so that neither light nor contrast counts.
fn standardised(mut values: Vec<f32>) -> Vec<f32> {
    let mean = values.iter().sum::<f32>() / values.len() as f32;
    let length = values.iter().map(|value| (value - mean).powi(2)).sum::<f32>().sqrt().max(1.0);
    values.iter_mut().for_each(|value| *value = (*value - mean) / length);
    values
}

fn correlation(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

struct Frame {
    grey: Pyramid,
    width: f32,
}

impl Frame {
    fn of(picture: &RgbImage) -> Option<Self> {
        const WIDTH_ENOUGH: usize = 400;
        let [grey, ..] = Plane::split(picture, (picture.width() as usize / WIDTH_ENOUGH).clamp(1, 16))?;
        Some(Self { width: grey.width as f32, grey: Pyramid::deep(grey) })
    }

    /// A square with `border` more samples on each side.
    fn cut(&self, corners: Corners, side: usize, border: usize) -> Option<Vec<f32>> {
        let (view, offset) = (view(corners)?, border as f32 * spacing(side));
        let pixels = (corners[2] - corners[0]).length() / 8f32.sqrt() * spacing(side) * self.width;
        let (plane, scale) = self.grey.level(pixels, 1.6);
        let (all, mut values) = (side + 2 * border, Vec::new());
        for row in 0..all {
            let at = |column| view.map(point(along(column, side) - offset, along(row, side) - offset));
            values.extend((0..all).map(|column| plane.sample(at(column) * (self.width * scale))));
        }
        Some(values)
    }

    fn slide(&self, corners: Corners, wanted: &[f32]) -> Option<Corners> {
        let (side, view) = (SIDES[0], view(corners)?);
        let (around, span) = (self.cut(corners, side, SLIDE)?, 2 * SLIDE + 1);
        let likeness = |(x, y): (usize, usize)| {
            let rows = around.chunks(side + 2 * SLIDE).skip(y).take(side);
            (
                correlation(&standardised(rows.flat_map(|row| &row[x..x + side]).copied().collect()), wanted),
                x,
                y,
            )
        };
        let (_, x, y) =
            (0..span * span).map(|at| likeness((at % span, at / span))).max_by(|a, b| a.0.total_cmp(&b.0))?;
        let shift = point(x as f32 - SLIDE as f32, y as f32 - SLIDE as f32) * spacing(side);
        Some(outline().map(|corner| view.map(corner + shift)))
    }

    /// The corners, and how like the board is there.
    fn align(&self, mut corners: Corners, squares: &[Vec<f32>]) -> Option<(Corners, f32)> {
        let mut likeness = 0.0;
        for ((side, steps), wanted) in SIDES.into_iter().zip(STEPS).zip(squares) {
            for _ in 0..steps {
                let seen = standardised(self.cut(corners, side, 0)?);
                likeness = correlation(&seen, wanted);
                let (view, moves) = (view(corners)?, step(&seen, wanted, side)?);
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
    let change: [f64; 8] = least_squares(equations.chain(stiffness))?;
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
