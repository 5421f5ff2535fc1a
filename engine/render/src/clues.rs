//! The look of blocks, of the lengths of runs, of diagonals and of signs of likeness.

use std::sync::LazyLock;

use unriddle_core::Cell;
use unriddle_scene::geometry::{Point, middle, point, square};
use unriddle_scene::{Ink, Relation, Sums};

use crate::figure::{BLOCK, DIAGONAL, PAPER, PRINT, colour};
use crate::layout::corner;
use crate::{Figure, signs};

/// A figure only borrows its text.
fn numeral(number: u8) -> &'static str {
    static NUMERALS: LazyLock<Vec<String>> =
        LazyLock::new(|| (0..=u8::MAX).map(|it| it.to_string()).collect());
    &NUMERALS[usize::from(number)]
}

/// Each sum stands in the half of the block that faces its run. A sum that is yet to be typed is 0.
pub(crate) fn block<'a>(cell: Cell, Sums { down, across }: Sums) -> Vec<Figure<'a>> {
    let mut figures = vec![Figure::Polygon(square(middle(cell), 0.5).into(), BLOCK)];
    if down.or(across).is_some() {
        let ends = [0.02, 0.98].map(|along| corner(cell) + point(along, along));
        figures.push(Figure::Stroke(ends.into(), 0.018, PRINT));
    }
    for (sum, place) in [(across, point(0.7, 0.265)), (down, point(0.3, 0.735))] {
        figures.extend(sum.map(|sum| Figure::Text {
            text: if sum == 0 { "?" } else { numeral(sum) },
            centre: corner(cell) + place,
            height: 0.26,
            bold: false,
            colour: PRINT,
        }));
    }
    figures
}

pub(crate) fn run<'a>(cell: Cell, length: u8, ink: Ink) -> Figure<'a> {
    let text = numeral(length);
    let (height, colour) = (f32::min(0.48, 0.88 / text.len() as f32), colour(ink));
    // Grey type that is as large as the rest would hardly differ from it on a small screen.
    let height = if ink == Ink::Faint { 0.75 * height } else { height };
    Figure::Text { text, centre: middle(cell), height, bold: false, colour }
}

pub(crate) fn diagonal<'a>([top, bottom]: [Cell; 2]) -> Figure<'a> {
    let outwards = point(if top.column < bottom.column { 0.47 } else { -0.47 }, 0.47);
    Figure::Stroke(vec![middle(top) - outwards, middle(bottom) + outwards], 0.05, DIAGONAL)
}

/// The sign breaks the line between its cells.
pub(crate) fn likeness<'a>([first, second]: [Point; 2], relation: Relation) -> Vec<Figure<'a>> {
    let centre = first.towards(second, 0.5);
    let (x, ends) = match relation {
        Relation::Same => (0.085, [[-0.045, -0.045], [0.045, 0.045]]),
        _ => (0.07, [[-0.07, 0.07], [0.07, -0.07]]),
    };
    let stroke = |[left, right]: [f32; 2]| {
        Figure::Stroke(vec![centre + point(-x, left), centre + point(x, right)], 0.036, PRINT)
    };
    std::iter::once(Figure::Polygon(signs::circle(centre, 0.16, 12), PAPER)).chain(ends.map(stroke)).collect()
}
