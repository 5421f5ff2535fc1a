//! A page as a picture for somebody else's layout. Its lettering becomes outlines, so that it needs no font.

use skrifa::instance::Size;
use skrifa::{GlyphId, MetadataProvider};
use tiny_skia::{LineCap, LineJoin, Path, PathBuilder, PathSegment, Stroke, StrokeDash};
use unriddle_core::{Code, Error};
use unriddle_scene::geometry::point;

use super::page::{Lettering, Mark, StrokeStyle, rounded};
use super::{INCH, PrintedPage};
use crate::figure::PAPER;
use crate::font::Pen;
use crate::svg::hex;
use crate::{Canvas, escaped};

impl PrintedPage {
    /// The page as an SVG file of its true size, with no background.
    pub fn svg(&self, title: &str) -> String {
        let [width, height] = [self.size.x, self.size.y].map(rounded);
        let elements = self.outlines().map(|(path, stroke_style, colour)| {
            let look = stroke_style.map_or(format!(r#"fill="{}""#, hex(colour)), |StrokeStyle { width, is_round, dots }| {
                let (cap, join) = if is_round { ("round", "round") } else { ("square", "miter") };
                let dots = dots.map(|apart| format!(r#" stroke-dasharray="0 {apart}""#)).unwrap_or_default();
                format!(
                    r#"fill="none" stroke="{}" stroke-width="{width}" stroke-linecap="{cap}" stroke-linejoin="{join}"{dots}"#,
                    hex(colour)
                )
            });
            format!("<path {look} d=\"{}\"/>\n", path.segments().map(command).collect::<String>())
        });
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{height}pt\" viewBox=\"0 0 {width} {height}\">\n<title>{}</title>\n{}</svg>\n",
            escaped(title),
            elements.collect::<String>()
        )
    }

    /// The page as a PNG file that knows its true size. It is grey, because a press makes RGB black of all its inks.
    pub fn grey_png(&self, dots_per_inch: u32) -> Result<Vec<u8>, Error> {
        let zoom = dots_per_inch as f32 / INCH;
        let [width, height] = [self.size.x, self.size.y].map(|side| (side * zoom).ceil() as u32);
        let mut canvas = Canvas::new(width, height, PAPER)?;
        for (path, stroke_style, colour) in self.outlines() {
            canvas.draw_path(&path, stroke_style.map(stroke).as_ref(), colour, zoom);
        }
        let greys: Vec<u8> = canvas.finish().pixels().map(|pixel| pixel[1]).collect();
        let (mut file, dots_per_metre) = (Vec::new(), dots_per_inch * 10_000 / 254);
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Grayscale);
        encoder.set_pixel_dims(Some(png::PixelDimensions {
            xppu: dots_per_metre,
            yppu: dots_per_metre,
            unit: png::Unit::Meter,
        }));
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&greys));
        written.map_err(|cause| Code::Internal.error(format!("the picture cannot be written: {cause}")))?;
        Ok(file)
    }

    fn outlines(&self) -> impl Iterator<Item = (Path, Option<StrokeStyle>, [u8; 3])> {
        self.marks.iter().filter_map(|(mark, colour)| match mark {
            Mark::Fill(path) => Some((path.clone(), None, *colour)),
            Mark::Stroke(path, stroke_style) => Some((path.clone(), Some(*stroke_style), *colour)),
            Mark::Words(lettering) => Some((outlined(lettering)?, None, *colour)),
            Mark::Image(..) => None,
        })
    }
}

fn outlined(&Lettering { ref line, start, size, heading }: &Lettering) -> Option<Path> {
    let (mut path, mut along) = (PathBuilder::new(), 0.0);
    for run in line.0.iter() {
        let outlines = run.typeface.tables().outline_glyphs();
        let (stretch, scale) = (run.typeface.stretch, size / run.typeface.embedded.units_per_em());
        for glyph in &run.glyphs {
            let origin = point(along, 0.0) + point(glyph.x_offset * stretch, -glyph.y_offset) * size;
            let place = |x: f32, y: f32| start + (origin + point(x * stretch, -y) * scale).turned(heading);
            let mut pen = Pen { path: &mut path, place: &place };
            outlines.get(GlyphId::new(glyph.glyph_id.to_u32()))?.draw(Size::unscaled(), &mut pen).ok()?;
            along += glyph.x_advance * stretch * size;
        }
    }
    path.finish()
}

fn stroke(StrokeStyle { width, is_round, dots }: StrokeStyle) -> Stroke {
    let (line_cap, line_join) =
        if is_round { (LineCap::Round, LineJoin::Round) } else { (LineCap::Square, LineJoin::Miter) };
    let dash = dots.and_then(|apart| StrokeDash::new(vec![0.0, apart], 0.0));
    Stroke { width, line_cap, line_join, dash, ..Stroke::default() }
}

fn command(segment: PathSegment) -> String {
    let (letter, points) = match segment {
        PathSegment::MoveTo(to) => ('M', vec![to]),
        PathSegment::LineTo(to) => ('L', vec![to]),
        PathSegment::QuadTo(control, to) => ('Q', vec![control, to]),
        PathSegment::CubicTo(first, second, to) => ('C', vec![first, second, to]),
        PathSegment::Close => ('Z', Vec::new()),
    };
    let points: Vec<String> =
        points.iter().map(|at| format!("{} {}", rounded(at.x), rounded(at.y))).collect();
    format!("{letter}{}", points.join(" "))
}
