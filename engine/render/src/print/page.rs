//! One page, as the marks on it.

use tiny_skia::{Path, PathBuilder};
use unriddle_scene::Rgb;
use unriddle_scene::geometry::{Point, point};

use super::Line;
use crate::figure::PAPER;

/// The points in an inch.
pub const INCH: f32 = 72.0;
pub(super) const BLACK: Rgb = [0; 3];

/// How a line is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct StrokeStyle {
    pub width: f32,
    /// Whether its ends and corners are round, rather than square.
    pub is_round: bool,
    /// The distance from one dot to the next, if it is dotted.
    pub dots: Option<f32>,
}

#[derive(Clone)]
pub(super) enum Mark {
    Fill(Path),
    Stroke(Path, StrokeStyle),
    /// A line, the left end of its baseline, and the size of its type.
    Words(Line, Point, f32),
}

/// A white page to write and draw on.
#[derive(Clone)]
pub struct PrintedPage {
    pub(super) size: Point,
    /// Back to front.
    pub(super) marks: Vec<(Mark, Rgb)>,
}

impl PrintedPage {
    /// An empty page of this width and height.
    pub fn new(size: Point) -> Self {
        Self { size, marks: Vec::new() }
    }

    /// Writes in black. `start` is the left end of the baseline.
    pub fn write(&mut self, line: &Line, start: Point, size: f32) {
        self.marks.push((Mark::Words(line.clone(), start, size), BLACK));
    }

    /// Writes in white, on something black.
    pub fn write_reversed(&mut self, line: &Line, start: Point, size: f32) {
        self.marks.push((Mark::Words(line.clone(), start, size), PAPER));
    }

    /// Draws a black line with round ends.
    pub fn rule(&mut self, from: Point, to: Point, width: f32) {
        self.stroke([[from, to]], StrokeStyle { width, is_round: true, dots: None }, BLACK);
    }

    /// Draws a row of black dots, this far apart.
    pub fn dots(&mut self, from: Point, to: Point, width: f32, apart: f32) {
        self.stroke([[from, to]], StrokeStyle { width, is_round: true, dots: Some(apart) }, BLACK);
    }

    /// Draws a black rectangle, either solid or as a line of some width.
    pub fn rectangle(&mut self, corner: Point, size: Point, outline: Option<f32>) {
        let corners = [(0.0, 0.0), (size.x, 0.0), (size.x, size.y), (0.0, size.y), (0.0, 0.0)]
            .map(|(x, y)| corner + point(x, y));
        match outline {
            Some(width) => self.stroke([corners], StrokeStyle { width, is_round: false, dots: None }, BLACK),
            None => self.fill([corners], BLACK),
        }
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
