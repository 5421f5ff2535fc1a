//! A scene on a page.

use unriddle_core::Error;
use unriddle_core::geometry::{Point, point};
use unriddle_core::scene::{Free, Ink, Rgb, Scene, Shape, Weight};

use super::sheet::{BLACK, Mark, Nib, rounded};
use super::{Face, Fonts, Sheet};
use crate::Figure;
use crate::canvas::{PARTS_IN_A_PATH, corners};
use crate::figure::PAPER;

/// A press may lose a thinner line.
const THINNEST: f32 = 0.5;
const THICKEST_RULE: f32 = 3.0;
const LARGE_PRINT_ZOOM: f32 = 1.2;

/// How a scene is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inking {
    /// As on a screen.
    Colour,
    /// In solid black, without tints.
    Black,
    /// The same, with larger and bolder lettering.
    LargePrint,
}

impl Inking {
    fn colour(self, colour: Rgb) -> Rgb {
        if self == Self::Colour || colour == PAPER { colour } else { BLACK }
    }

    /// `width` is what a screen would have.
    fn nib(self, shape: &Shape, width: f32, cell: f32) -> Nib {
        let at_least = |points: f32, share: f32| width.max(points.min(share * cell));
        let (width, is_round, dots) = match shape {
            Shape::Rule(_, _, Weight::Thin) => (at_least(THINNEST, 0.05), false, None),
            Shape::Rule(..) => (at_least(3.0 * THINNEST, 0.14).min(THICKEST_RULE), false, None),
            Shape::Free(Free::Wall(_)) => (at_least(1.5 * THINNEST, 0.14).min(THICKEST_RULE), true, None),
            // In black, a plain line would pass for the border of a region.
            Shape::Outline(_) if self != Self::Colour => (0.16 * cell, true, Some(0.25 * cell)),
            Shape::Highlight(_) => (width, false, None),
            _ => (width, true, None),
        };
        Nib { width: rounded(width), is_round, dots }
    }
}

impl Sheet {
    /// Draws a scene with its top left at `corner`, and cells of this side.
    pub fn board(
        &mut self,
        scene: &Scene,
        corner: Point,
        cell: f32,
        inking: Inking,
        fonts: &Fonts,
    ) -> Result<(), Error> {
        let place = |at: Point| corner + at * cell;
        let placed = |points: &[Point]| points.iter().copied().map(place).collect::<Vec<_>>();
        // Bold type is for telling givens from answers, and looks heavy where there are none.
        let has_answers =
            scene.shapes.iter().any(|shape| matches!(shape, Shape::Text(_, _, Ink::Answer | Ink::Found)));
        let mut lines = Lines::default();
        let mut covers_a_route = false;
        for shape in &scene.shapes {
            let is_tint = matches!(shape, Shape::Tint(..) | Shape::Free(Free::Tint(..)));
            covers_a_route |= matches!(shape, Shape::Route(_) | Shape::Free(Free::Route(_)));
            if is_tint && inking != Inking::Colour && !covers_a_route {
                continue;
            }
            let ink =
                |colour| if is_tint && inking != Inking::Colour { PAPER } else { inking.colour(colour) };
            for figure in Figure::of(shape) {
                if !matches!(figure, Figure::Stroke(..)) {
                    lines.draw(self);
                }
                match figure {
                    Figure::Stroke(course, width, colour) => {
                        lines.add(placed(&course), (inking.nib(shape, width * cell, cell), ink(colour)), self)
                    }
                    Figure::Blocks(areas, colour) => {
                        self.fill(areas.iter().map(|area| corners(area).map(place)), ink(colour))
                    }
                    Figure::Polygon(points, colour) => self.fill([placed(&points)], ink(colour)),
                    Figure::Text { text, centre, height, bold, colour } => {
                        let is_main = matches!(shape, Shape::Text(..));
                        let is_bold = bold && (inking != Inking::Black || has_answers || !is_main);
                        let line = fonts.set(text, if is_bold { Face::BoldBoard } else { Face::Board })?;
                        let zoom =
                            if inking == Inking::LargePrint && is_main { LARGE_PRINT_ZOOM } else { 1.0 };
                        let size = rounded(height * zoom * cell / Fonts::CAPITAL);
                        let start = place(centre) + point(-line.width(size), size * Fonts::CAPITAL) * 0.5;
                        self.marks.push((Mark::Words(line, start, size), ink(colour)));
                    }
                }
            }
        }
        lines.draw(self);
        Ok(())
    }
}

/// Lines in a row that look alike, which make one path. A maze has tens of thousands.
#[derive(Default)]
struct Lines {
    courses: Vec<Vec<Point>>,
    look: Option<(Nib, Rgb)>,
}

impl Lines {
    fn add(&mut self, course: Vec<Point>, look: (Nib, Rgb), sheet: &mut Sheet) {
        if self.look != Some(look) || self.courses.len() == PARTS_IN_A_PATH {
            self.draw(sheet);
        }
        self.look = Some(look);
        self.courses.push(course);
    }

    fn draw(&mut self, sheet: &mut Sheet) {
        if let Some((nib, colour)) = self.look.take() {
            sheet.stroke(self.courses.drain(..), nib, colour);
        }
    }
}
