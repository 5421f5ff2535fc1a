//! Sets lines of text: a font for each letter, the direction of each stretch, and the glyphs in their places.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, LazyLock, Mutex};

use harfrust::{Direction, ShapeOptions, ShaperData, UnicodeBuffer};
use krilla::text::{GlyphId, KrillaGlyph};
use miniz_oxide::inflate::decompress_to_vec;
use skrifa::instance::{LocationRef, Size};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};
use unicode_bidi::ParagraphBidiInfo;
use unicode_segmentation::UnicodeSegmentation;
use unriddle_core::wording::quoted;
use unriddle_core::{Code, Error};

type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// The part that some text plays, which chooses its font.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    /// Running text.
    Text,
    /// Asides.
    Italic,
    /// Headings.
    Heading,
    /// Labels and page numbers.
    Label,
    /// What is written on a board.
    Board,
    /// What stands out on a board.
    BoldBoard,
}

/// One font file, opened for each of its uses.
pub(super) struct Typeface {
    bytes: Bytes,
    shaper: ShaperData,
    pub embedded: krilla::text::Font,
    /// What its glyphs are scaled by from side to side.
    pub stretch: f32,
    /// The height of its digits, as a share of the size of the type.
    digit_height: f32,
}

impl Typeface {
    fn open(bytes: Bytes, stretch: f32) -> Result<Arc<Self>, Error> {
        let refusal = || Code::Font.error("it is not a TrueType or OpenType font");
        let tables = FontRef::from_index((*bytes).as_ref(), 0).map_err(|_| refusal())?;
        // These bits of the embedding rights say "restricted", and nothing more lenient.
        if tables.os2().is_ok_and(|table| table.fs_type() & 0b1110 == 0b0010) {
            return Err(Code::Font.error("its licence forbids embedding it in a document"));
        }
        if tables.outline_glyphs().format().is_none() {
            return Err(Code::Font.error("its letters are pixels, and print needs outlines"));
        }
        let shaper = ShaperData::new(&tables);
        let embedded = krilla::text::Font::new(Arc::clone(&bytes).into(), 0).ok_or_else(refusal)?;
        let metrics = tables.glyph_metrics(Size::new(1.0), LocationRef::default());
        let one = tables.charmap().map('1').and_then(|glyph| metrics.bounds(glyph));
        // Taller digits stay taller, since they would otherwise be set in type that is too small.
        let digit_height = one.map_or(Fonts::CAPITAL, |bounds| bounds.y_max.clamp(0.6, Fonts::CAPITAL));
        Ok(Arc::new(Self { bytes, shaper, embedded, stretch, digit_height }))
    }

    pub fn tables(&self) -> FontRef<'_> {
        FontRef::from_index((*self.bytes).as_ref(), 0).expect("it has been opened before")
    }

    fn covers(&self, letter: &str) -> bool {
        let characters = self.tables().charmap();
        letter.chars().all(|character| characters.map(character).is_some())
    }

    fn shape(self: &Arc<Self>, text: &str, is_leftward: bool) -> Result<Run, Error> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_leftward { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.guess_segment_properties();
        let buffer = self.shaper.shaper(&self.tables()).build().shape(buffer, ShapeOptions::new());
        let starts = || buffer.glyph_infos().iter().map(|glyph| glyph.cluster as usize);
        let ems = |units: i32| units as f32 / self.embedded.units_per_em();
        let mut glyphs = Vec::new();
        for ((glyph, place), start) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()).zip(starts())
        {
            let source = start..starts().filter(|&next| next > start).min().unwrap_or(text.len());
            if glyph.glyph_id == 0 {
                return Err(missing(&text[source]));
            }
            let [advance, right, up] = [place.x_advance, place.x_offset, place.y_offset].map(ems);
            glyphs.push(KrillaGlyph::new(
                GlyphId::new(glyph.glyph_id),
                advance,
                right,
                up,
                0.0,
                source,
                None,
            ));
        }
        Ok(Run { typeface: Arc::clone(self), text: text.to_owned(), glyphs })
    }
}

fn missing(letter: &str) -> Error {
    let code = letter.chars().next().map_or(0, u32::from);
    Code::Font.error(format!("the fonts have no {} (U+{code:04X})", quoted(letter)))
}

/// Glyphs of one font, from left to right, measured in ems before they are stretched.
pub(super) struct Run {
    pub typeface: Arc<Typeface>,
    pub text: String,
    pub glyphs: Vec<KrillaGlyph>,
}

impl Run {
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.x_advance).sum::<f32>() * self.typeface.stretch
    }
}

/// A line of text that is ready to be written at any size.
#[derive(Clone)]
pub struct Line(pub(super) Arc<[Run]>);

impl Line {
    /// Its width in type of this size.
    pub fn width(&self, size: f32) -> f32 {
        self.0.iter().map(Run::width).sum::<f32>() * size
    }

    /// The height of the digits of its first font, as a share of the size of the type.
    pub(super) fn digit_height(&self) -> f32 {
        self.0.first().map_or(Fonts::CAPITAL, |run| run.typeface.digit_height)
    }
}

/// DejaVu Sans Condensed is DejaVu Sans at this width, so it needs no files of its own.
const CONDENSED: f32 = 0.9;

/// In the order of [`Face`]. Each is opened when it is first used.
static BUILT_IN: [LazyLock<Arc<Typeface>>; 6] = [
    LazyLock::new(|| inflated(include_bytes!(concat!(env!("OUT_DIR"), "/serif")))),
    LazyLock::new(|| inflated(include_bytes!(concat!(env!("OUT_DIR"), "/serif-italic")))),
    LazyLock::new(|| embedded(Arc::new(dejavu::sans::bold()), CONDENSED)),
    LazyLock::new(|| embedded(Arc::new(dejavu::sans::regular()), CONDENSED)),
    LazyLock::new(|| embedded(Arc::new(dejavu::sans::regular()), 1.0)),
    LazyLock::new(|| embedded(Arc::new(dejavu::sans::bold()), 1.0)),
];

fn inflated(deflated: &[u8]) -> Arc<Typeface> {
    embedded(Arc::new(decompress_to_vec(deflated).expect("the build script deflated it")), 1.0)
}

fn embedded(bytes: Bytes, stretch: f32) -> Arc<Typeface> {
    Typeface::open(bytes, stretch).expect("the embedded fonts are sound")
}

/// The built-in DejaVu fonts, and any of the user's.
#[derive(Default)]
pub struct Fonts {
    own: Vec<Arc<Typeface>>,
    for_boards: Option<Arc<Typeface>>,
    /// Boards repeat a few digits many thousands of times.
    already_set: Mutex<HashMap<(Face, String), Line>>,
}

impl Fonts {
    /// The height of a capital letter in the built-in fonts, as a share of the size of the type.
    pub const CAPITAL: f32 = 0.729;

    /// Adds a font file. Boards take from it what the built-in fonts lack, and other text all that it has.
    pub fn add(&mut self, file: Vec<u8>) -> Result<(), Error> {
        self.own.push(Typeface::open(Arc::new(file), 1.0)?);
        Ok(())
    }

    /// Adds a font file from which boards take all that it has.
    pub fn add_for_boards(&mut self, file: Vec<u8>) -> Result<(), Error> {
        let typeface = Typeface::open(Arc::new(file), 1.0)?;
        if !typeface.covers("0123456789") {
            return Err(Code::Font.error("it lacks some of the digits"));
        }
        self.for_boards = Some(typeface);
        Ok(())
    }

    /// Sets one line. A letter that no font has is an error.
    pub fn set(&self, text: &str, face: Face) -> Result<Line, Error> {
        let key = (face, text.to_owned());
        let mut already_set = self.already_set.lock().expect("setting does not panic");
        if let Some(line) = already_set.get(&key) {
            return Ok(line.clone());
        }
        if let Some(control) = text.chars().find(|character| character.is_control()) {
            return Err(missing(&control.to_string()));
        }
        let (order, mut runs) = (ParagraphBidiInfo::new(text, None), Vec::new());
        let (levels, stretches) =
            if text.is_empty() { Default::default() } else { order.visual_runs(0..text.len()) };
        for stretch in stretches {
            let (is_leftward, text) = (levels[stretch.start].is_rtl(), &text[stretch]);
            let mut parts = self.by_typeface(text, face);
            if is_leftward {
                parts.reverse();
            }
            for (typeface, part) in parts {
                runs.push(typeface.shape(&text[part], is_leftward)?);
            }
        }
        Ok(already_set.entry(key).or_insert(Line(runs.into())).clone())
    }

    /// Cuts text wherever the first font that has a letter changes.
    fn by_typeface(&self, text: &str, face: Face) -> Vec<(&Arc<Typeface>, Range<usize>)> {
        let usual = &*BUILT_IN[face as usize];
        let is_on_a_board = matches!(face, Face::Board | Face::BoldBoard);
        let before = self.for_boards.iter().chain([usual]).filter(|_| is_on_a_board);
        let widest = &*BUILT_IN[if face == Face::Heading { Face::BoldBoard } else { Face::Board } as usize];
        let mut parts: Vec<(&Arc<Typeface>, Range<usize>)> = Vec::new();
        for (start, letter) in text.grapheme_indices(true) {
            let choices = || before.clone().chain(&self.own).chain([usual, widest]);
            // A font need not list the joiners and selectors that may follow a letter.
            let base = &letter[..letter.ceil_char_boundary(1)];
            let typeface = [letter, base]
                .iter()
                .find_map(|part| choices().find(|font| font.covers(part)))
                .unwrap_or(usual);
            match parts.last_mut() {
                Some((last, part)) if Arc::ptr_eq(last, typeface) => part.end += letter.len(),
                _ => parts.push((typeface, start..start + letter.len())),
            }
        }
        parts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accented_latin_greek_and_cyrillic_are_set_in_every_face() {
        let fonts = Fonts::default();
        for face in [Face::Text, Face::Italic, Face::Heading, Face::Label, Face::Board, Face::BoldBoard] {
            let line = fonts.set("Łamigłówki, Câu đố, Γρίφοι, Головоломки, e\u{301}", face).unwrap();
            assert!(line.width(1.0) > 15.0);
        }
    }

    #[test]
    fn a_board_can_have_every_operator() {
        assert_eq!(Fonts::default().set("+−×÷", Face::Board).unwrap().0[0].glyphs.len(), 4);
    }

    #[test]
    fn labels_are_as_wide_as_in_the_condensed_font() {
        let (text, mut fonts) = ("Skyscrapers, page 42", Fonts::default());
        let stretched = fonts.set(text, Face::Label).unwrap().width(1.0);
        fonts.add(dejavu::sans_condensed::regular().to_vec()).unwrap();
        assert!((fonts.set(text, Face::Text).unwrap().width(1.0) / stretched - 1.0).abs() < 0.001);
    }

    #[test]
    fn a_letter_that_no_font_has_is_named() {
        let refusal = |text| Fonts::default().set(text, Face::Heading).err().unwrap().to_string();
        assert_eq!(refusal("100 数独"), "the fonts have no '数' (U+6570)");
        assert!(refusal("a\u{7}").contains("U+0007"));
    }

    #[test]
    fn numbers_keep_their_direction_in_leftward_text() {
        let line = Fonts::default().set("כרך 12", Face::Label).unwrap();
        assert_eq!(line.0[0].text, "12");
    }
}
