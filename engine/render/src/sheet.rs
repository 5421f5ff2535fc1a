//! The paper of a saved picture: its scene, the numbers around that, and a caption below.

use unicode_width::UnicodeWidthChar;
use unriddle_core::wording::printable;
use unriddle_scene::Scene;
use unriddle_scene::geometry::{Point, point};

use crate::figure::MARGIN;
use crate::{Numbering, layout, window};

/// In cells. Under a smaller scene, a caption is still so wide.
const NARROWEST_CAPTION: f32 = 6.0;
/// The length of a caption's lines, and the distance between them, in capital heights.
const LINE_LENGTH: f32 = 46.0;
const LEADING: f32 = 1.9;

/// The words under a picture. The default has none.
#[derive(Clone, Debug, Default)]
pub struct Caption {
    /// In bold.
    pub title: String,
    /// Each starts a new line.
    pub paragraphs: Vec<String>,
}

/// One line of a caption.
pub(crate) struct CaptionLine {
    pub text: String,
    /// The left end of its baseline.
    pub start: Point,
    pub bold: bool,
}

/// All measured in cells, from the scene's top left corner.
pub(crate) struct Sheet {
    /// The paper's top left corner.
    pub corner: Point,
    pub size: Point,
    pub numbering: Numbering,
    pub lines: Vec<CaptionLine>,
    /// The height of the caption's capital letters.
    pub capital: f32,
}

impl Sheet {
    pub fn of(scene: &Scene, caption: &Caption) -> Self {
        let (numbering, window) = (Numbering::of(scene), window::shown(scene));
        let (start, cells) =
            (layout::corner(window.corner), point(window.columns as f32, window.rows as f32));
        let before = |room: f32| MARGIN.max(room + MARGIN / 2.0);
        let mut corner = point(-before(numbering.room.x), -before(numbering.room.y));
        let mut end = cells + point(MARGIN, MARGIN);
        let width = cells.x.max(NARROWEST_CAPTION).max(0.7 * cells.y);
        let (capital, left, mut lines) = (width / LINE_LENGTH, (cells.x - width) / 2.0, Vec::new());
        let paragraphs = caption.paragraphs.iter().map(|text| (text, false));
        for (paragraph, bold) in std::iter::once((&caption.title, true)).chain(paragraphs) {
            for text in wrapped(&printable(paragraph), if bold { LINE_LENGTH / 1.15 } else { LINE_LENGTH }) {
                lines.push(CaptionLine { text, start: start + point(left, end.y + capital), bold });
                end.y += LEADING * capital;
            }
            end.y += if paragraph.is_empty() { 0.0 } else { 0.6 * capital };
        }
        if !lines.is_empty() {
            let margin = MARGIN.max(2.0 * capital);
            corner.x = corner.x.min(left - margin);
            end = point(left + width + margin, end.y + capital);
        }
        Self { corner: start + corner, size: end - corner, numbering, lines, capital }
    }
}

/// No less than a character's width in DejaVu Sans, in capital heights. A build without fonts must wrap text too.
fn width(character: char) -> f32 {
    match character {
        ' ' | ',' | '.' | ':' | ';' | '\'' | 'i' | 'j' | 'l' => 0.46,
        'f' | 'r' | 't' | '(' | ')' | '-' => 0.57,
        'c' | 's' => 0.76,
        'm' | 'w' | 'M' | 'W' => 1.36,
        'a'..='z' | '0'..='9' => 0.88,
        _ => 1.15 * character.width().unwrap_or(1) as f32,
    }
}

/// Breaks at spaces, and within a word only if that is longer than a line.
fn wrapped(text: &str, longest: f32) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    for character in text.chars() {
        line.push(character);
        if line.trim_end().chars().map(width).sum::<f32>() > longest {
            let rest = line.split_off(line.rfind(' ').unwrap_or(line.len() - character.len_utf8()));
            lines.push(std::mem::replace(&mut line, rest.trim_start().to_owned()));
        }
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_caption_is_wrapped_below_the_scene_and_within_the_paper() {
        let sentence =
            "Every open cell of the light purple region lies in row 6. ".repeat(4) + &"W".repeat(60);
        let caption = Caption { title: "Step 1".into(), paragraphs: vec![sentence.clone()] };
        let Sheet { corner, size, lines, capital, .. } = Sheet::of(&Scene::new(4, 4), &caption);
        let letters: String = lines[1..].iter().map(|line| line.text.replace(' ', "")).collect();
        assert_eq!(letters, sentence.replace(' ', ""));
        for CaptionLine { text, start, .. } in lines {
            let right = start.x + capital * text.chars().map(width).sum::<f32>();
            assert!(start.x > corner.x && right < corner.x + size.x, "{text}");
            assert!(start.y - capital > 4.0 && start.y < corner.y + size.y, "{text}");
        }
    }
}
