//! Text to outlines.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::PathBuilder;
use unriddle_core::wording::quoted;
use unriddle_core::{Code, Error};
use unriddle_scene::geometry::{Point, point};

/// A TrueType or OpenType font.
#[derive(Clone)]
pub struct Font<'a> {
    face: FontRef<'a>,
    cap_height: f32,
}

impl<'a> Font<'a> {
    /// Opens a font file's bytes.
    pub fn new(bytes: &'a [u8]) -> Result<Self, Error> {
        let face = FontRef::new(bytes).map_err(|cause| Code::Font.error(format!("not a font: {cause}")))?;
        let metrics = face.metrics(Size::unscaled(), LocationRef::default());
        let usual = 0.729 * f32::from(metrics.units_per_em);
        let cap_height = metrics.cap_height.filter(|&height| height > 0.0).unwrap_or(usual);
        Ok(Self { face, cap_height })
    }

    /// DejaVu Sans, which covers Latin, Greek and Cyrillic.
    #[cfg(feature = "font")]
    pub fn built_in(bold: bool) -> Self {
        let bytes = if bold { dejavu::sans::bold() } else { dejavu::sans::regular() };
        Self::new(bytes).expect("the embedded font is sound")
    }

    /// The built-in font, if this build has it.
    pub(crate) fn usual(_bold: bool) -> Result<Self, Error> {
        #[cfg(feature = "font")]
        return Ok(Self::built_in(_bold));
        #[cfg(not(feature = "font"))]
        Err(Code::Font.error("this build has no font: write SVG instead"))
    }

    /// The length of a line of text, in capital heights.
    pub fn width(&self, text: &str) -> f32 {
        let characters = self.face.charmap();
        let metrics = self.face.glyph_metrics(Size::unscaled(), LocationRef::default());
        let advances = text.chars().filter_map(|character| metrics.advance_width(characters.map(character)?));
        advances.sum::<f32>() / self.cap_height
    }

    /// Adds a line of text to `path`. `place` gets points in capital heights from the text's centre.
    pub(crate) fn outline(
        &self,
        text: &str,
        path: &mut PathBuilder,
        place: &dyn Fn(Point) -> Point,
    ) -> Result<(), Error> {
        let missing =
            |what: char| Code::Font.error(format!("the font has no {}: write SVG instead", quoted(what)));
        let (characters, outlines) = (self.face.charmap(), self.face.outline_glyphs());
        let metrics = self.face.glyph_metrics(Size::unscaled(), LocationRef::default());
        let advance = |glyph: GlyphId| metrics.advance_width(glyph).unwrap_or(0.0);
        let width: f32 = text.chars().filter_map(|character| characters.map(character)).map(advance).sum();
        let mut left = -width / 2.0;
        for character in text.chars() {
            let glyph = characters.map(character).ok_or_else(|| missing(character))?;
            let place =
                |x: f32, y: f32| place(point((left + x) / self.cap_height, 0.5 - y / self.cap_height));
            let outline = outlines.get(glyph).ok_or_else(|| missing(character))?;
            outline
                .draw(Size::unscaled(), &mut Pen { path, place: &place })
                .map_err(|_| missing(character))?;
            left += advance(glyph);
        }
        Ok(())
    }
}

/// It is one type for all callers, since skrifa's drawing is compiled again for each type of pen.
pub(crate) struct Pen<'a> {
    pub path: &'a mut PathBuilder,
    pub place: &'a dyn Fn(f32, f32) -> Point,
}

impl OutlinePen for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = (self.place)(x, y);
        self.path.move_to(to.x, to.y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = (self.place)(x, y);
        self.path.line_to(to.x, to.y);
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        let (control, to) = ((self.place)(control_x, control_y), (self.place)(x, y));
        self.path.quad_to(control.x, control.y, to.x, to.y);
    }

    fn curve_to(&mut self, first_x: f32, first_y: f32, second_x: f32, second_y: f32, x: f32, y: f32) {
        let [first, second, to] =
            [(first_x, first_y), (second_x, second_y), (x, y)].map(|(x, y)| (self.place)(x, y));
        self.path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
