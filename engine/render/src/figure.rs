//! The look of a scene: its shapes as outlines, strokes and lettering with sizes and colours.

use unicode_width::UnicodeWidthStr;
use unriddle_core::Cell;
use unriddle_scene::geometry::{Point, point};
use unriddle_scene::{Area, Free, Ink, Rgb, Shape, Spot, Weight};

use crate::signs;

/// The white space around a scene, in cells.
pub(crate) const MARGIN: f32 = 0.5;
pub(crate) const PAPER: Rgb = [255, 255, 255];
pub(crate) const PRINT: Rgb = [24, 24, 28];
pub(crate) const ANSWER: Rgb = [18, 82, 204];
pub(crate) const ALERT: Rgb = [232, 110, 0];
const HEAVY: f32 = 0.075;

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

impl<'a> Figure<'a> {
    /// What a shape looks like, back to front.
    pub fn of(shape: &'a Shape) -> Vec<Self> {
        match shape {
            Shape::Tint(area, colour) => vec![Self::Blocks(std::slice::from_ref(area), *colour)],
            Shape::Solid(areas) => vec![Self::Blocks(areas, PRINT)],
            Shape::Rule(from, to, weight) => {
                let width = if *weight == Weight::Heavy { HEAVY } else { 0.018 };
                vec![Self::Stroke(vec![corner(*from), corner(*to)], width, PRINT)]
            }
            Shape::Text(cell, text, ink) => vec![Self::text(middle(*cell), text, *ink)],
            Shape::Mark(cell, sign, ink) => {
                let outline = signs::outline(*sign).into_iter().map(|offset| middle(*cell) + offset);
                vec![Self::Polygon(outline.collect(), colour(*ink))]
            }
            Shape::Note(spot, text, ink) => Self::note(*spot, text, *ink),
            Shape::Arrow(from, to) => Self::arrow(*from, *to),
            Shape::Outline(cells) => signs::border(cells)
                .map(|ends| Self::Stroke(ends.into(), 0.06, colour(Ink::Premise)))
                .collect(),
            Shape::Route(cells) => vec![Self::route(cells.iter().copied().map(middle).collect())],
            Shape::Highlight(cell) => {
                let ring = [(0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9), (0.1, 0.1)];
                vec![Self::Stroke(ring.map(|(x, y)| corner(*cell) + point(x, y)).into(), 0.05, ALERT)]
            }
            Shape::Ring(cell) => vec![Self::ring(middle(*cell))],
            Shape::Free(free) => vec![match free {
                Free::Tint(corners, tint) => Self::Polygon(corners.clone(), *tint),
                Free::Wall(course) => Self::Stroke(course.clone(), HEAVY, PRINT),
                Free::Route(course) => Self::route(course.clone()),
                Free::Text(centre, text, ink) => Self::text(*centre, text, *ink),
                Free::Ring(centre) => Self::ring(*centre),
            }],
        }
    }

    fn text(centre: Point, text: &'a str, ink: Ink) -> Self {
        let (height, bold) = match ink {
            Ink::Answer => (0.48, false),
            Ink::Faint => (0.22, false),
            _ => (0.46, true),
        };
        let height = f32::min(height, 0.72 / text.width() as f32);
        Self::Text { text, centre, height, bold, colour: colour(ink) }
    }

    fn route(course: Vec<Point>) -> Self {
        Self::Stroke(course, 0.3, ANSWER)
    }

    fn ring(centre: Point) -> Self {
        Self::Stroke(signs::circle(centre, 0.45, 32), 0.07, colour(Ink::Struck))
    }

    /// A candidate. One that matters stands on a disc, and one that is false is struck through.
    fn note(spot: Spot, text: &'a str, ink: Ink) -> Vec<Self> {
        let (centre, pitch) = place(spot);
        let height = pitch * f32::min(0.56, 0.75 / text.width() as f32);
        let lettering = |bold, colour| Self::Text { text, centre, height, bold, colour };
        let stroke = point(0.4, -0.4) * pitch;
        match ink {
            Ink::Faint | Ink::Answer => vec![lettering(false, colour(ink))],
            Ink::Struck | Ink::Denied => vec![
                lettering(true, colour(ink)),
                Self::Stroke(vec![centre - stroke, centre + stroke], 0.07 * pitch, colour(ink)),
            ],
            _ => vec![
                Self::Polygon(signs::circle(centre, 0.48 * pitch, 14), colour(ink)),
                lettering(true, PAPER),
            ],
        }
    }

    fn arrow(from: Spot, to: Spot) -> Vec<Self> {
        let ((from, pitch), (to, _)) = (place(from), place(to));
        let forwards = (to - from) * (1.0 / (to - from).length());
        let (tip, sideways) = (to - forwards * (0.48 * pitch), point(-forwards.y, forwards.x) * 0.055);
        let (neck, ink) = (tip - forwards * 0.15, colour(Ink::Supposed));
        vec![
            Self::Stroke(vec![from + forwards * (0.48 * pitch), neck], 0.02, ink),
            Self::Polygon(vec![tip, neck + sideways, neck - sideways], ink),
        ]
    }
}

pub(crate) fn colour(ink: Ink) -> Rgb {
    match ink {
        Ink::Answer | Ink::Premise => ANSWER,
        Ink::Faint => [112, 112, 120],
        Ink::Supposed | Ink::Denied => [140, 50, 190],
        Ink::Found => [0, 135, 60],
        Ink::Struck => [215, 20, 30],
        _ => PRINT,
    }
}

/// The middle of a candidate, and the distance to the next.
fn place(Spot { cell, slot, slots }: Spot) -> (Point, f32) {
    let across = (slots.saturating_sub(1).isqrt() + 1).max(3);
    let (pitch, down) = (0.84 / f32::from(across), slots.div_ceil(across));
    let offset = |index: u8, count: u8| (f32::from(index) - f32::from(count - 1) / 2.0) * pitch;
    (middle(cell) + point(offset(slot % across, across), offset(slot / across, down)), pitch)
}

fn corner(cell: Cell) -> Point {
    point(cell.column as f32, cell.row as f32)
}

fn middle(cell: Cell) -> Point {
    corner(cell) + point(0.5, 0.5)
}
