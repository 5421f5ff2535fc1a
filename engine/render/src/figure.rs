//! The look of a scene: its shapes as outlines, strokes and lettering with sizes and colours.

use std::f32::consts::PI;

use unicode_width::UnicodeWidthStr;
use unriddle_core::Cell;
use unriddle_core::geometry::{Point, point};
use unriddle_core::scene::{Area, Ink, Rgb, Shape, Weight};

/// The white space around a scene, in cells.
pub(crate) const MARGIN: f32 = 0.5;
pub(crate) const PAPER: Rgb = [255, 255, 255];
const PRINT: Rgb = [24, 24, 28];
const ANSWER: Rgb = [18, 82, 204];
const FAINT: Rgb = [112, 112, 120];
const ALERT: Rgb = [232, 110, 0];

/// Something to draw, measured in the units of whatever it is drawn on.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure<'a> {
    /// Filled blocks of whole cells.
    Blocks(&'a [Area], Rgb),
    /// A filled polygon.
    Polygon(Vec<Point>, Rgb),
    /// A line of some width through points, with square ends.
    Stroke(Vec<Point>, f32, Rgb),
    /// One line of text.
    Text {
        /// The characters.
        text: &'a str,
        /// The middle of a capital letter's height, halfway along the line.
        centre: Point,
        /// The height of a capital letter.
        height: f32,
        /// Whether the built-in font is bold.
        bold: bool,
        /// The colour.
        colour: Rgb,
    },
}

impl<'a> From<&'a Shape> for Figure<'a> {
    fn from(shape: &'a Shape) -> Self {
        match shape {
            Shape::Tint(area, colour) => Self::Blocks(std::slice::from_ref(area), *colour),
            Shape::Solid(areas) => Self::Blocks(areas, PRINT),
            Shape::Rule(from, to, weight) => {
                let width = if *weight == Weight::Heavy { 0.075 } else { 0.018 };
                Self::Stroke(vec![corner(*from), corner(*to)], width, PRINT)
            }
            Shape::Text(cell, text, ink) => {
                let (height, bold, colour) = match ink {
                    Ink::Answer => (0.48, false, ANSWER),
                    Ink::Faint => (0.22, false, FAINT),
                    _ => (0.46, true, PRINT),
                };
                let height = f32::min(height, 0.72 / text.width() as f32);
                Self::Text { text, centre: middle(*cell), height, bold, colour }
            }
            Shape::Star(cell) => {
                let tip = |index: u8| {
                    let (sin, cos) = (f32::from(index) * PI / 5.0).sin_cos();
                    middle(*cell) + point(0.0, 0.03) + point(sin, -cos) * [0.38, 0.16][usize::from(index % 2)]
                };
                Self::Polygon((0..10).map(tip).collect(), ANSWER)
            }
            Shape::Route(cells) => Self::Stroke(cells.iter().copied().map(middle).collect(), 0.3, ANSWER),
            Shape::Highlight(cell) => {
                let ring = [(0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9), (0.1, 0.1)];
                Self::Stroke(ring.map(|(x, y)| corner(*cell) + point(x, y)).into(), 0.05, ALERT)
            }
        }
    }
}

fn corner(cell: Cell) -> Point {
    point(cell.column as f32, cell.row as f32)
}

fn middle(cell: Cell) -> Point {
    corner(cell) + point(0.5, 0.5)
}
