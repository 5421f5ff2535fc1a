//! The outlines of marks, inequalities, rings and groups of cells, measured in cells.

use std::collections::BTreeSet;
use std::f32::consts::{PI, TAU};

use unriddle_core::Cell;
use unriddle_scene::Sign;
use unriddle_scene::geometry::{Point, point, square};

/// A sign's corners, around the middle of its cell.
pub(crate) fn outline(sign: Sign) -> Vec<Point> {
    let mirrored = |right: &[(f32, f32)]| {
        let left = right.iter().rev().map(|&(x, y)| (-x, y));
        right.iter().copied().chain(left).map(|(x, y)| point(x, y)).collect()
    };
    match sign {
        Sign::Star => {
            let tip = |index: u8| {
                let (sin, cos) = (f32::from(index) * PI / 5.0).sin_cos();
                point(0.0, 0.03) + point(sin, -cos) * [0.38, 0.16][usize::from(index % 2)]
            };
            (0..10).map(tip).collect()
        }
        Sign::Queen => mirrored(&[(0.0, -0.29), (0.14, 0.0), (0.33, -0.19), (0.25, 0.26)]),
        Sign::Sun => {
            let tip =
                |index: u8| Point::heading(f32::from(index) * PI / 12.0) * [0.3, 0.2][usize::from(index % 2)];
            (0..24).map(tip).collect()
        }
        Sign::Moon => {
            // Two arcs between the same horns, which point to the upper right.
            let arc = |centre: f32, radius: f32, from: f32| {
                let angle = move |index: u8| from + (TAU - 2.0 * from) * f32::from(index) / 12.0;
                (0..=12).map(move |index| point(centre, 0.0) + Point::heading(angle(index)) * radius)
            };
            let crescent = arc(0.03, 0.28, 0.927).chain(arc(0.198, 0.224, PI / 2.0).rev());
            crescent.map(|at| at.turned(Point::heading(-0.6))).collect()
        }
        Sign::Filled => square(Point::default(), 0.44).into(),
        Sign::Cross => mirrored(&[
            (0.0, -0.04),
            (0.12, -0.16),
            (0.16, -0.12),
            (0.04, 0.0),
            (0.16, 0.12),
            (0.12, 0.16),
            (0.0, 0.04),
        ]),
    }
}

/// The corners of the sign between the middles of a smaller cell and a larger one.
pub(crate) fn less([first, second]: [Point; 2]) -> Vec<Point> {
    let corners = [(-0.08, 0.0), (0.045, -0.15), (0.08, -0.118), (-0.016, 0.0), (0.08, 0.118), (0.045, 0.15)];
    corners.map(|(x, y)| first.towards(second, 0.5) + point(x, y).turned(second - first)).into()
}

/// Points around a circle, ending where they start.
pub(crate) fn circle(centre: Point, radius: f32, sides: u8) -> Vec<Point> {
    let at = |index: u8| (f32::from(index) * TAU / f32::from(sides)).sin_cos();
    (0..=sides).map(at).map(|(sin, cos)| centre + point(sin, cos) * radius).collect()
}

/// The straight stretches of the line around some cells.
pub(crate) fn border(cells: &[Cell]) -> impl Iterator<Item = [Point; 2]> {
    // An edge is (whether it is level, its line, how far along that). One between two of the cells cancels out.
    let mut edges = BTreeSet::new();
    for &Cell { row, column } in cells {
        for edge in
            [(true, row, column), (true, row + 1, column), (false, column, row), (false, column + 1, row)]
        {
            if !edges.remove(&edge) {
                edges.insert(edge);
            }
        }
    }
    let edges = Vec::from_iter(edges);
    let stretch = |run: &[(bool, usize, usize)]| {
        let (is_level, line, start) = run[0];
        let at = |along: usize| {
            if is_level { point(along as f32, line as f32) } else { point(line as f32, along as f32) }
        };
        [at(start), at(start + run.len())]
    };
    edges.chunk_by(|a, b| (a.0, a.1, a.2 + 1) == *b).map(stretch).collect::<Vec<_>>().into_iter()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sign_points_at_the_smaller_cell() {
        for larger in [point(1.0, 0.0), point(0.0, 1.0), point(-1.0, 0.0), point(0.0, -1.0)] {
            let corners = less([Point::default(), larger]);
            let nearest = corners.iter().min_by(|a, b| a.dot(larger).total_cmp(&b.dot(larger))).unwrap();
            assert_eq!(nearest.cross(larger), 0.0, "the tip lies on the line between the cells");
        }
    }

    #[test]
    fn a_border_has_no_lines_inside() {
        let corner = [Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 0)];
        let lengths: Vec<f32> = border(&corner).map(|[from, to]| (to - from).length()).collect();
        assert_eq!(lengths, [2.0, 1.0, 1.0, 2.0, 1.0, 1.0]);
    }
}
