//! The look of a sign in a cell, and of one sign in many cells.

use std::collections::BTreeSet;
use std::f32::consts::SQRT_2;

use unriddle_core::Cell;
use unriddle_scene::geometry::{Point, middle, point, square};
use unriddle_scene::{Area, Ink, Rgb, Sign};

use crate::dashes::Dashing;
use crate::figure::{ALERT, ANSWER, FILLED_BEFORE, PAPER, PRINT, SHADE, colour};
use crate::layout::Layout;
use crate::{Figure, signs};

/// Suns, moons and filled cells have colours of their own, unless a step has something to say of them.
fn colour_of(sign: Sign, ink: Ink) -> Rgb {
    match (sign, ink) {
        (Sign::Sun, Ink::Given | Ink::Answer) => ALERT,
        (Sign::Moon, Ink::Given) => ANSWER,
        (Sign::Filled, Ink::Answer) => PRINT,
        (Sign::Filled, Ink::Faint) => FILLED_BEFORE,
        _ => colour(ink),
    }
}

/// A given stands on a grey tile. A sun is hollow and a moon is solid, which tells them apart in one colour too.
pub(crate) fn one<'a>(cell: Cell, sign: Sign, ink: Ink, layout: &Layout) -> Vec<Figure<'a>> {
    let (centre, scale) = layout.entry(cell);
    let drawn = |sign, centre: Point, scale: f32, ink| {
        let outline = signs::outline(sign).into_iter().map(|offset| centre + offset * scale);
        Figure::Polygon(outline.collect(), colour_of(sign, ink))
    };
    let mut figures = Vec::new();
    if ink == Ink::Given {
        figures.push(Figure::Polygon(square(middle(cell), 0.455).into(), SHADE));
    }
    figures.push(drawn(sign, centre, scale, ink));
    if sign == Sign::Sun {
        figures.push(Figure::Polygon(signs::circle(centre, 0.135 * scale, 16), PAPER));
    }
    if ink == Ink::Refuted {
        let corner = centre + point(0.27, -0.27);
        figures
            .extend((sign == Sign::Filled).then(|| Figure::Polygon(signs::circle(corner, 0.19, 12), PAPER)));
        figures.push(drawn(Sign::Cross, corner, 0.7, Ink::Struck));
    }
    figures
}

/// Filled cells join up, to show their picture.
pub(crate) fn many<'a>(areas: &'a [Area], sign: Sign, ink: Ink, layout: &Layout) -> Vec<Figure<'a>> {
    let cells = areas.iter().flat_map(|area| area.cells());
    match sign {
        Sign::Filled => vec![Figure::Blocks(areas, colour_of(sign, ink))],
        Sign::Cross => crosses(&cells.collect(), colour(ink)),
        _ => cells.flat_map(|cell| one(cell, sign, ink, layout)).collect(),
    }
}

/// The strokes of crosses that touch at corners lie on one line, so they are written as its dashes.
fn crosses<'a>(cells: &BTreeSet<Cell>, colour: Rgb) -> Vec<Figure<'a>> {
    const REACH: f32 = 0.12;
    let dashing = Dashing { dash: 2.0 * REACH * SQRT_2, period: SQRT_2, width: 0.056 };
    let mut figures = Vec::new();
    for slant in [1, -1] {
        let along = |cell: &Cell, way: isize| {
            let next =
                Cell::new(cell.row.checked_add_signed(way)?, cell.column.checked_add_signed(way * slant)?);
            cells.contains(&next).then_some(next)
        };
        for &first in cells.iter().filter(|cell| along(cell, -1).is_none()) {
            let last = std::iter::successors(Some(first), |cell| along(cell, 1)).last().unwrap_or(first);
            let arm = point(slant as f32, 1.0) * REACH;
            figures.push(Figure::Dashes(vec![middle(first) - arm, middle(last) + arm], dashing, colour));
        }
    }
    figures
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_crossed_cell_gets_two_strokes_and_no_other_gets_any() {
        let cells = BTreeSet::from([0, 1, 2, 4, 6, 8].map(|number| Cell::nth(number, 3)));
        let figures = crosses(&cells, PRINT);
        let dashes = figures.iter().flat_map(|figure| match figure {
            Figure::Dashes(course, dashing, _) => dashing.along(course),
            _ => Vec::new(),
        });
        let middles = dashes.map(|dash| dash[0].towards(dash[dash.len() - 1], 0.5));
        let mut crossed: Vec<Cell> = middles.map(|at| Cell::new(at.y as usize, at.x as usize)).collect();
        crossed.sort();
        assert_eq!(crossed, Vec::from_iter(cells.iter().flat_map(|&cell| [cell; 2])));
        assert!(figures.len() < crossed.len());
    }
}
