//! One page, as the marks on it.

use tiny_skia::{Path, PathBuilder};
use unriddle_scene::Rgb;
use unriddle_scene::geometry::{Point, point};

use super::{Image, Line};
use crate::figure::PAPER;

/// The points in an inch.
pub const INCH: f32 = 72.0;
/// Black ink alone.
pub const BLACK: Rgb = [0; 3];
/// No ink.
pub const WHITE: Rgb = PAPER;
/// A press may lose a thinner line.
pub const THINNEST_LINE: f32 = 0.75;
/// Printers refuse smaller type.
pub const SMALLEST_TYPE: f32 = 7.0;

/// How a line is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct StrokeStyle {
    pub width: f32,
    /// Whether its ends and corners are round, rather than square.
    pub is_round: bool,
    /// The distance from one dot to the next, if it is dotted.
    pub dots: Option<f32>,
}

/// A line of text in its place.
#[derive(Clone)]
pub(super) struct Lettering {
    pub line: Line,
    /// The left end of its baseline.
    pub start: Point,
    pub size: f32,
    /// The direction of its baseline, with a length of 1.
    pub heading: Point,
}

#[derive(Clone)]
pub(super) enum Mark {
    Fill(Path),
    Stroke(Path, StrokeStyle),
    Words(Lettering),
    /// With its top left corner and its size.
    Image(Image, Point, Point),
}

/// A white page to write and draw on.
#[derive(Clone)]
pub struct PrintedPage {
    pub(super) size: Point,
    /// How much is cut from each side after printing.
    pub(super) bleed: f32,
    /// Back to front.
    pub(super) marks: Vec<(Mark, Rgb)>,
}

impl PrintedPage {
    /// An empty page of this width and height.
    pub fn new(size: Point) -> Self {
        Self::with_bleed(size, 0.0)
    }

    /// The same, where the size includes a strip along each side that will be cut off.
    pub fn with_bleed(size: Point, bleed: f32) -> Self {
        Self { size, bleed, marks: Vec::new() }
    }

    /// Writes from left to right. `start` is the left end of the baseline.
    pub fn write(&mut self, line: &Line, start: Point, size: f32, colour: Rgb) {
        self.write_towards(point(1.0, 0.0), line, start, size, colour);
    }

    /// The same in any direction, which has a length of 1.
    pub fn write_towards(&mut self, heading: Point, line: &Line, start: Point, size: f32, colour: Rgb) {
        self.marks.push((Mark::Words(Lettering { line: line.clone(), start, size, heading }), colour));
    }

    /// Stretches a picture over a rectangle. Only a PDF file shows it.
    pub fn image(&mut self, image: &Image, corner: Point, size: Point) {
        self.marks.push((Mark::Image(image.clone(), corner, size), BLACK));
    }

    /// Draws a black line with round ends.
    pub fn rule(&mut self, from: Point, to: Point, width: f32) {
        self.stroke([[from, to]], StrokeStyle { width, is_round: true, dots: None }, BLACK);
    }

    /// Draws a row of black dots, this far apart.
    pub fn dots(&mut self, from: Point, to: Point, width: f32, apart: f32) {
        self.stroke([[from, to]], StrokeStyle { width, is_round: true, dots: Some(apart) }, BLACK);
    }

    /// Draws a black line around a rectangle.
    pub fn frame(&mut self, corner: Point, size: Point, width: f32) {
        self.stroke(
            [round_a_rectangle(corner, size)],
            StrokeStyle { width, is_round: false, dots: None },
            BLACK,
        );
    }

    /// Fills a rectangle.
    pub fn rectangle(&mut self, corner: Point, size: Point, colour: Rgb) {
        self.fill([round_a_rectangle(corner, size)], colour);
    }

    pub(super) fn fill(&mut self, polygons: impl IntoIterator<Item = impl AsRef<[Point]>>, colour: Rgb) {
        self.marks.extend(path(polygons).map(|path| (Mark::Fill(path), colour)));
    }

    pub(super) fn stroke(
        &mut self,
        polylines: impl IntoIterator<Item = impl AsRef<[Point]>>,
        stroke_style: StrokeStyle,
        colour: Rgb,
    ) {
        self.marks.extend(path(polylines).map(|path| (Mark::Stroke(path, stroke_style), colour)));
    }
}

fn round_a_rectangle(corner: Point, size: Point) -> [Point; 5] {
    [(0.0, 0.0), (size.x, 0.0), (size.x, size.y), (0.0, size.y), (0.0, 0.0)]
        .map(|(x, y)| corner + point(x, y))
}

/// Rounding to a hundredth of a point keeps files small, and the same on processors whose sines differ in the last bit.
pub(super) fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

fn path(polylines: impl IntoIterator<Item = impl AsRef<[Point]>>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for polyline in polylines {
        crate::canvas::trace(&mut path, polyline.as_ref(), &|at| point(rounded(at.x), rounded(at.y)));
    }
    path.finish()
}
