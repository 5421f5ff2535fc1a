//! A book's fonts and words, and text broken into lines.

use unicode_linebreak::linebreaks;
use unriddle_core::{Code, message, option};
use unriddle_render::print::{Face, Fonts, Inking, Line, PrintStyle, SMALLEST_TYPE};

use super::Plan;
use super::language::Language;
use super::words::Words;
use crate::Error;

/// A face at a size.
#[derive(Clone, Copy)]
pub(super) struct TextStyle(pub Face, pub f32);

impl TextStyle {
    /// The distance from one baseline to the next. Large type needs less.
    pub fn leading(self) -> f32 {
        1.15 * self.1 + 2.5
    }

    pub fn capital(self) -> f32 {
        Fonts::CAPITAL * self.1
    }
}

pub(super) struct Typography {
    pub fonts: Fonts,
    pub words: Words,
    pub boards: PrintStyle,
}

impl Typography {
    /// Fails at once if the plan has a letter that no font has, rather than after its puzzles are made.
    pub fn of(plan: &Plan) -> Result<Self, Error> {
        let mut fonts = Fonts::default();
        let unfit = |name: &String, error| Code::Font.error(format!("{name} cannot be the font: {error}"));
        if let Some(name) = &plan.font {
            fonts.add(plan.file(name)?.to_vec()).map_err(|error| unfit(name, error))?;
        }
        if let Some(name) = &plan.digit_font {
            fonts.add_for_boards(plan.file(name)?.to_vec()).map_err(|error| unfit(name, error))?;
        }
        let inking = if plan.large_print { Inking::LargePrint } else { Inking::Black };
        let boards = PrintStyle { inking, thin_line: plan.thin_line, heavy_line: plan.heavy_line };
        let style = Self { fonts, words: Words::new(Language::of(plan)?, &plan.words), boards };
        let chapters = plan.chapters.iter().flat_map(|chapter| [&chapter.title, &chapter.text]);
        let pages = plan.pages.iter().flat_map(|page| [&page.title, &page.text]);
        let texts = [&plan.title, &plan.subtitle, &plan.author, &plan.publisher, &plan.copyright].into_iter();
        let texts =
            texts.chain([&plan.dedication, &plan.about_author, &plan.cover_text, &plan.symbols]).chain(pages);
        for text in texts.chain(chapters).flatten().chain(plan.words.values()).chain(plan.rules.values()) {
            style.wrap(text, TextStyle(Face::Text, 1.0), 100.0)?;
        }
        Ok(style)
    }

    /// Sets text as one line.
    pub fn set(&self, text: &str, face: Face) -> Result<Line, Error> {
        self.fonts.set(&text.replace(['\n', '\r', '\t'], " "), face).map_err(with_remedy)
    }

    /// The largest type, up to this one, in which a line is no wider than `width`.
    pub fn shrunk(
        &self,
        text: &str,
        TextStyle(face, size): TextStyle,
        width: f32,
    ) -> Result<TextStyle, Error> {
        Ok(TextStyle(face, size.min(width / self.set(text, face)?.width(1.0))))
    }

    /// Breaks text into lines no wider than `width`. A word that is wider by itself is cut.
    pub fn wrap(&self, text: &str, TextStyle(face, size): TextStyle, width: f32) -> Result<Vec<Line>, Error> {
        let mut lines = Vec::new();
        for mut rest in text.trim_end().lines().map(str::trim) {
            loop {
                let set = |end: usize| self.set(rest[..end].trim_end(), face);
                let longest = |ends: &mut dyn Iterator<Item = usize>| {
                    let mut last = None;
                    for end in ends {
                        // A line that was shrunk to the width must still fit after rounding.
                        if set(end)?.width(size) > width + 0.01 {
                            break;
                        }
                        last = Some(end);
                    }
                    Ok::<_, Error>(last)
                };
                let end = match longest(&mut linebreaks(rest).map(|(end, _)| end))? {
                    Some(end) => end,
                    None => {
                        longest(&mut rest.char_indices().skip(1).map(|(end, _)| end))?.unwrap_or(rest.len())
                    }
                };
                lines.push(set(end)?);
                rest = &rest[end..];
                if rest.is_empty() {
                    break;
                }
            }
        }
        Ok(lines)
    }

    /// As [`Self::wrap`], in the narrowest width that needs no more lines and cuts no word.
    pub fn balance(&self, text: &str, kind: TextStyle, mut width: f32) -> Result<Vec<Line>, Error> {
        let count = self.wrap(text, kind, width)?.len();
        while count > 1 && width > kind.1 && self.fitted(text, kind, 0.95 * width, count)?.1 == kind.1 {
            width *= 0.95;
        }
        self.wrap(text, kind, width)
    }

    /// The largest type, up to this one, in which no word is cut and the text has at most so many lines.
    pub fn fitted(
        &self,
        text: &str,
        mut kind: TextStyle,
        width: f32,
        lines: usize,
    ) -> Result<TextStyle, Error> {
        let (mut start, smallest) = (0, SMALLEST_TYPE.max(0.4 * kind.1));
        for (end, _) in linebreaks(text) {
            kind = self.shrunk(text[start..end].trim_end(), kind, width)?;
            start = end;
        }
        while kind.1 > smallest && self.wrap(text, kind, width)?.len() > lines.max(text.lines().count()) {
            kind.1 *= 0.95;
        }
        Ok(TextStyle(kind.0, kind.1.max(smallest)))
    }
}

pub(super) fn with_remedy(missing_glyph: Error) -> Error {
    missing_glyph.with_advice(message!("name a font that has it, with ", option("font")))
}
