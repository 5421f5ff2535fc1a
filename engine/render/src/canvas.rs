//! Draws figures into pixels, through any mapping from the board to the picture.

use tiny_skia::{Color, FillRule, LineCap, Paint, PathBuilder, Pixmap, Stroke, Transform};
use unriddle_core::{Code, Error};
use unriddle_media::RgbImage;
use unriddle_scene::geometry::{Point, point};
use unriddle_scene::{Area, Rgb};

use crate::{Figure, Font};

/// The rasteriser slows down more than in proportion as one path grows, so long figures are drawn in parts.
pub(crate) const PARTS_IN_A_PATH: usize = 256;

/// An opaque picture being drawn on.
pub struct Canvas(Pixmap);

impl Canvas {
    /// A canvas of one colour.
    pub fn new(width: u32, height: u32, [red, green, blue]: Rgb) -> Result<Self, Error> {
        let refusal = || Code::Limit.error(format!("a picture of {width}×{height} pixels cannot be drawn"));
        let mut pixmap = Pixmap::new(width, height).ok_or_else(refusal)?;
        pixmap.fill(Color::from_rgba8(red, green, blue, 255));
        Ok(Self(pixmap))
    }

    /// A canvas that starts as a copy of `picture`.
    pub fn over(picture: &RgbImage) -> Result<Self, Error> {
        let mut canvas = Self::new(picture.width(), picture.height(), [0; 3])?;
        for (target, pixel) in canvas.0.data_mut().chunks_exact_mut(4).zip(picture.pixels()) {
            target[..3].copy_from_slice(&pixel.0);
        }
        Ok(canvas)
    }

    /// Draws a figure whose points `place` turns into pixels. Text is set in `font`, or else the built-in one.
    pub fn draw(
        &mut self,
        figure: &Figure<'_>,
        font: Option<&Font<'_>>,
        place: &dyn Fn(Point) -> Point,
    ) -> Result<(), Error> {
        match figure {
            Figure::Blocks(areas, colour) => {
                for areas in areas.chunks(PARTS_IN_A_PATH) {
                    let mut path = PathBuilder::new();
                    areas.iter().for_each(|area| trace(&mut path, &corners(area), place));
                    self.fill(path, *colour);
                }
            }
            Figure::Polygon(points, colour) => {
                let mut path = PathBuilder::new();
                trace(&mut path, points, place);
                self.fill(path, *colour);
            }
            Figure::Stroke(points, width, colour) => {
                for start in (0..points.len().saturating_sub(1)).step_by(PARTS_IN_A_PATH) {
                    self.stroke(
                        &points[start..points.len().min(start + PARTS_IN_A_PATH + 1)],
                        *width,
                        *colour,
                        place,
                    );
                }
            }
            Figure::Dashes(course, dashing, colour) => {
                dashing
                    .along(course)
                    .iter()
                    .for_each(|dash| self.stroke(dash, dashing.width, *colour, place));
            }
            Figure::Text { text, centre, height, bold, colour } => {
                let mut path = PathBuilder::new();
                let font = font.cloned().map_or_else(|| Font::usual(*bold), Ok)?;
                font.outline(text, &mut path, &|offset| place(*centre + offset * *height))?;
                self.fill(path, *colour);
            }
        }
        Ok(())
    }

    /// Fills a path, or else strokes it, magnified.
    #[cfg(feature = "print")]
    pub(crate) fn draw_path(
        &mut self,
        path: &tiny_skia::Path,
        stroke: Option<&Stroke>,
        colour: Rgb,
        zoom: f32,
    ) {
        let zoom = Transform::from_scale(zoom, zoom);
        match stroke {
            Some(stroke) => self.0.stroke_path(path, &paint(colour), stroke, zoom, None),
            None => self.0.fill_path(path, &paint(colour), FillRule::Winding, zoom, None),
        }
    }

    /// The finished picture.
    pub fn finish(self) -> RgbImage {
        let channels =
            self.0.data().chunks_exact(4).flat_map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
        RgbImage::from_raw(self.0.width(), self.0.height(), channels).expect("three channels for each pixel")
    }

    fn fill(&mut self, path: PathBuilder, colour: Rgb) {
        if let Some(path) = path.finish() {
            self.0.fill_path(&path, &paint(colour), FillRule::Winding, Transform::identity(), None);
        }
    }

    fn stroke(&mut self, points: &[Point], width: f32, colour: Rgb, place: &dyn Fn(Point) -> Point) {
        let pixels_in_a_unit = (place(points[0] + point(1.0, 0.0)) - place(points[0])).length();
        let stroke =
            Stroke { width: width * pixels_in_a_unit, line_cap: LineCap::Square, ..Stroke::default() };
        let mut path = PathBuilder::new();
        trace(&mut path, points, place);
        if let Some(path) = path.finish() {
            self.0.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }
}

fn paint([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

pub(crate) fn corners(area: &Area) -> [Point; 4] {
    let [left, top, width, height] =
        [area.corner.column, area.corner.row, area.columns, area.rows].map(|n| n as f32);
    [point(left, top), point(left + width, top), point(left + width, top + height), point(left, top + height)]
}

pub(crate) fn trace(path: &mut PathBuilder, points: &[Point], place: &dyn Fn(Point) -> Point) {
    for (index, at) in points.iter().map(|&at| place(at)).enumerate() {
        if index == 0 { path.move_to(at.x, at.y) } else { path.line_to(at.x, at.y) }
    }
}
