//! The look of a scene: its shapes as outlines, strokes and lettering with sizes and colours.

use unicode_width::UnicodeWidthStr;
use unriddle_scene::geometry::{Point, middle, point, square};
use unriddle_scene::{Area, Free, Ink, Relation, Rgb, Scene, Shape, Weight};

use crate::layout::{self, Layout, NotePlace, corner};
use crate::{Dashing, cages, clues, marks, signs};

/// The white space around a scene, in cells.
pub(crate) const MARGIN: f32 = 0.5;
pub(crate) const PAPER: Rgb = [255, 255, 255];
pub(crate) const PRINT: Rgb = [24, 24, 28];
pub(crate) const ANSWER: Rgb = [18, 82, 204];
pub(crate) const ALERT: Rgb = [232, 110, 0];
/// Greys that mean something, and so are printed in black and white too.
pub(crate) const SHADE: Rgb = [222, 222, 222];
pub(crate) const BLOCK: Rgb = [200, 200, 200];
pub(crate) const DIAGONAL: Rgb = [176, 176, 176];
pub(crate) const FILLED_BEFORE: Rgb = [140, 140, 140];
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
    /// The same in dashes.
    Dashes(Vec<Point>, Dashing, Rgb),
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
    /// What a scene looks like, back to front. Each figure comes with the shape that it is part of.
    pub(crate) fn all(scene: &'a Scene) -> impl Iterator<Item = (&'a Shape, Self)> {
        let layout = Layout::of(scene);
        scene.shapes.iter().flat_map(move |shape| std::iter::repeat(shape).zip(Self::of(shape, &layout)))
    }

    /// What a shape looks like, back to front.
    pub(crate) fn of(shape: &'a Shape, layout: &Layout) -> Vec<Self> {
        match shape {
            Shape::Tint(area, colour) if layout.has_gaps => {
                area.cells().map(|cell| Self::Polygon(layout.border(cell), *colour)).collect()
            }
            Shape::Tint(area, colour) => vec![Self::Blocks(std::slice::from_ref(area), *colour)],
            Shape::Solid(areas) => vec![Self::Blocks(areas, PRINT)],
            Shape::Rule(from, to, weight) => {
                let width = match weight {
                    // Such boards are large, so their cells are shown small.
                    Weight::Thin if layout.has_runs() => 0.026,
                    Weight::Thin => 0.018,
                    // Cages are so small that the usual line would crowd their labels.
                    Weight::Heavy if layout.has_labels() => 0.06,
                    Weight::Heavy => HEAVY,
                };
                vec![Self::Stroke(vec![corner(*from), corner(*to)], width, PRINT)]
            }
            Shape::Squares(area) => {
                area.cells().map(|cell| Self::Stroke(layout.border(cell), 0.03, PRINT)).collect()
            }
            Shape::Between(cells, Relation::Less) => {
                vec![Self::Polygon(signs::less(cells.map(middle)), PRINT)]
            }
            Shape::Between(cells, relation) => clues::likeness(cells.map(middle), *relation),
            Shape::Cage(cells) => cages::figures(cells, layout),
            Shape::Shade(cells) => {
                cells.iter().map(|&cell| Self::Polygon(square(middle(cell), 0.5).into(), SHADE)).collect()
            }
            Shape::Diagonal(ends) => vec![clues::diagonal(*ends)],
            Shape::Block(cell, sums) => clues::block(*cell, *sums),
            Shape::Run(cell, length, ink) => vec![clues::run(*cell, *length, *ink)],
            Shape::Label(cell, text) => {
                let (centre, height) = layout::label(*cell, text);
                // In small bold type, ÷ looks like +.
                vec![Self::Text { text, centre, height, bold: false, colour: PRINT }]
            }
            Shape::Text(cell, text, ink) => vec![Self::text(layout.entry(*cell), text, *ink)],
            Shape::Mark(cell, sign, ink) => marks::one(*cell, *sign, *ink, layout),
            Shape::Marks(areas, sign, ink) => marks::many(areas, *sign, *ink, layout),
            Shape::Note(spot, text, ink) => Self::note(layout.note(*spot), text, *ink),
            Shape::Arrow(from, to) => Self::arrow(layout.note(*from), layout.note(*to).centre),
            Shape::WeakArrow(from, to) => {
                let arrow = Self::arrow(layout.note(*from), layout.note(*to).centre);
                arrow.into_iter().flat_map(Self::dashed).collect()
            }
            // A line around them all would cross the signs in the gaps.
            Shape::Outline(cells) if layout.has_gaps => cells
                .iter()
                .map(|&cell| Self::Stroke(layout.border(cell), 0.05, colour(Ink::Premise)))
                .collect(),
            Shape::Outline(cells) => {
                let width = if layout.has_runs() { 0.12 } else { 0.06 };
                signs::border(cells)
                    .map(|ends| Self::Stroke(ends.into(), width, colour(Ink::Premise)))
                    .collect()
            }
            Shape::Route(cells) => vec![Self::route(cells.iter().copied().map(middle).collect())],
            Shape::Highlight(cell) => {
                let (course, width) = layout.highlight(*cell);
                vec![Self::Stroke(course, width, ALERT)]
            }
            Shape::Ring(cell) => vec![Self::ring(layout.entry(*cell).0, layout)],
            Shape::Free(free) => vec![match free {
                Free::Tint(corners, tint) => Self::Polygon(corners.clone(), *tint),
                Free::Wall(course) => Self::Stroke(course.clone(), HEAVY, PRINT),
                Free::Route(course) => Self::route(course.clone()),
                Free::Text(centre, text, ink) => Self::text((*centre, 1.0), text, *ink),
                Free::Ring(centre) => Self::ring(*centre, layout),
            }],
        }
    }

    fn text((centre, scale): (Point, f32), text: &'a str, ink: Ink) -> Self {
        let (height, bold) = match ink {
            Ink::Answer => (0.48, false),
            Ink::Faint => (0.22, false),
            _ => (0.46, true),
        };
        let height = scale * f32::min(height, 0.72 / text.width() as f32);
        Self::Text { text, centre, height, bold, colour: colour(ink) }
    }

    fn route(course: Vec<Point>) -> Self {
        Self::Stroke(course, 0.3, ANSWER)
    }

    fn ring(centre: Point, layout: &Layout) -> Self {
        let (radius, width) = layout.ring();
        Self::Stroke(signs::circle(centre, radius, 32), width, colour(Ink::Struck))
    }

    /// A candidate. One that matters stands on a disc, and one that is false is struck through.
    fn note(NotePlace { centre, room, height }: NotePlace, text: &'a str, ink: Ink) -> Vec<Self> {
        let height = height.min(room * (0.75 / text.width() as f32));
        let lettering = |bold, colour| Self::Text { text, centre, height, bold, colour };
        let stroke = point(0.4, -0.4) * room;
        match ink {
            Ink::Faint | Ink::Answer => vec![lettering(false, colour(ink))],
            Ink::Struck | Ink::Denied => vec![
                lettering(true, colour(ink)),
                Self::Stroke(vec![centre - stroke, centre + stroke], 0.07 * room, colour(ink)),
            ],
            // A line across the disc would hide its digit.
            Ink::Refuted => vec![
                Self::Polygon(signs::circle(centre, 0.64 * room, 14), colour(Ink::Struck)),
                Self::Polygon(signs::circle(centre, 0.54 * room, 14), PAPER),
                Self::Polygon(signs::circle(centre, 0.48 * room, 14), colour(ink)),
                lettering(true, PAPER),
            ],
            _ => vec![
                Self::Polygon(signs::circle(centre, 0.48 * room, 14), colour(ink)),
                lettering(true, PAPER),
            ],
        }
    }

    /// A straight line in dashes. Any other figure stays as it is.
    fn dashed(self) -> Vec<Self> {
        let Self::Stroke(course, width, colour) = &self else { return vec![self] };
        let (from, span) = (course[0], course[course.len() - 1] - course[0]);
        let count = (span.length() / 0.2).ceil();
        let dash = |start: f32| [start, start + 0.5].map(|along| from + span * (along / count));
        (0..count as usize).map(|index| Self::Stroke(dash(index as f32).into(), *width, *colour)).collect()
    }

    fn arrow(NotePlace { centre: from, room, .. }: NotePlace, to: Point) -> Vec<Self> {
        let forwards = (to - from) * (1.0 / (to - from).length());
        let (tip, sideways) = (to - forwards * (0.48 * room), point(-forwards.y, forwards.x) * 0.055);
        let (neck, ink) = (tip - forwards * 0.15, colour(Ink::Supposed));
        vec![
            Self::Stroke(vec![from + forwards * (0.48 * room), neck], 0.02, ink),
            Self::Polygon(vec![tip, neck + sideways, neck - sideways], ink),
        ]
    }
}

pub(crate) fn colour(ink: Ink) -> Rgb {
    match ink {
        Ink::Answer | Ink::Premise => ANSWER,
        Ink::Contrast => ALERT,
        Ink::Faint => [112, 112, 120],
        Ink::Supposed | Ink::Denied | Ink::Refuted => [140, 50, 190],
        Ink::Found => [0, 135, 60],
        Ink::Struck => [215, 20, 30],
        _ => PRINT,
    }
}
