//! The dashed line just inside a cage.

use std::collections::BTreeSet;

use unriddle_core::{Cell, Place};
use unriddle_scene::geometry::{Point, point};

use crate::Figure;
use crate::dashes::Dashing;
use crate::figure::PRINT;
use crate::layout::{Layout, corner};

/// From one dash to the next. It divides a cell and is twice the inset, so a dash bends round every corner.
const PERIOD: f32 = 1.0 / 6.0;
const INSET: f32 = PERIOD / 2.0;
const DASH: f32 = 0.075;
const WIDTH: f32 = 0.02;

/// Clockwise from rightwards, as rows and columns.
const HEADINGS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// One line for each border of the cells. The outer one breaks off for the label.
pub(crate) fn figures<'a>(cells: &[Cell], layout: &Layout) -> Vec<Figure<'a>> {
    let dashed = |(first, mut course): (Cell, Vec<Point>)| {
        let start = course[0];
        let [onwards, back] = [course[1], course[course.len() - 1]]
            .map(|next| (next - start) * (1.0 / (next - start).length()));
        let label = layout.label_reach(first).filter(|_| (start - corner(first)).length() < PERIOD);
        let skipped = label.map_or(point(PERIOD, 0.0), |reach| {
            let [x, y] = [reach.x, reach.y].map(|reach| ((reach - INSET) / PERIOD).ceil() * PERIOD);
            point(x.min(1.0 - PERIOD), y)
        });
        course[0] = start + onwards * (skipped.x - DASH / 2.0);
        course.push(start + back * (skipped.y - DASH / 2.0).max(0.0));
        course.extend(label.is_none().then(|| start + onwards * (DASH / 2.0)));
        Figure::Dashes(course, Dashing { dash: DASH, period: PERIOD, width: WIDTH }, PRINT)
    };
    borders(cells).into_iter().map(dashed).collect()
}

/// The corners of each closed line inside the cells' border, with the cell that it starts in. The cells are to its right.
fn borders(cells: &[Cell]) -> Vec<(Cell, Vec<Point>)> {
    let inside: BTreeSet<Place> = cells.iter().map(|&cell| cell.into()).collect();
    let step = |Place { row, column }: Place, heading: usize| {
        let (down, across) = HEADINGS[heading % 4];
        Some(Place::new(row + down, column + across)).filter(|next| inside.contains(next))
    };
    let vector = |heading: usize| point(HEADINGS[heading % 4].1 as f32, HEADINGS[heading % 4].0 as f32);
    // A side is a cell, and the heading along it.
    let sides = inside.iter().flat_map(|&place| (0..4).map(move |heading| (place, heading)));
    let mut sides: BTreeSet<_> =
        sides.filter(|&(place, heading)| step(place, heading + 3).is_none()).collect();
    let mut borders = Vec::new();
    while let Some(&(mut place, mut heading)) = sides.first() {
        let (first, mut corners) = (Cell::new(place.row as usize, place.column as usize), Vec::new());
        while sides.remove(&(place, heading)) {
            let middle = point(place.column as f32 + 0.5, place.row as f32 + 0.5);
            let beside = middle + vector(heading + 3) * (0.5 - INSET);
            let ahead = step(place, heading);
            match (ahead, ahead.and_then(|ahead| step(ahead, heading + 3))) {
                (None, _) => {
                    corners.push(beside + vector(heading) * (0.5 - INSET));
                    heading = (heading + 1) % 4;
                }
                (_, Some(round_the_corner)) => {
                    corners.push(beside + vector(heading) * (0.5 + INSET));
                    (place, heading) = (round_the_corner, (heading + 3) % 4);
                }
                (Some(ahead), None) => place = ahead,
            }
        }
        corners.rotate_right(1);
        borders.push((first, corners));
    }
    borders
}

#[cfg(test)]
mod tests {
    use super::*;

    fn corners(numbers: &[usize]) -> Vec<Vec<[i32; 2]>> {
        let cells: Vec<Cell> = numbers.iter().map(|&number| Cell::nth(number, 3)).collect();
        let twelfths = |at: Point| [at.x, at.y].map(|length| (12.0 * length).round() as i32);
        borders(&cells).into_iter().map(|(_, corners)| corners.into_iter().map(twelfths).collect()).collect()
    }

    #[test]
    fn the_line_starts_at_the_label_and_keeps_inside_the_cells() {
        assert_eq!(corners(&[3, 1, 0]), [[[1, 1], [23, 1], [23, 11], [11, 11], [11, 23], [1, 23]]]);
    }

    #[test]
    fn a_hole_and_a_separate_piece_have_their_own_lines() {
        assert_eq!(corners(&[0, 1, 2, 3, 5, 6, 7, 8])[1], [[25, 11], [11, 11], [11, 25], [25, 25]]);
        assert_eq!(corners(&[0, 4]).len(), 2);
        assert!(corners(&[]).is_empty());
    }
}
