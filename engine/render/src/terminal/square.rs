//! One cell in a terminal.

use unicode_width::UnicodeWidthStr;
use unriddle_scene::Rgb;

use super::painter::Painter;

/// A cell, with the lines along its top and its left as digits of a joint.
#[derive(Clone, Default)]
pub(super) struct Square {
    /// Pieces of text, each with its style.
    pub parts: Vec<(String, &'static str)>,
    pub tint: Option<Rgb>,
    pub solid: bool,
    pub top: usize,
    pub left: usize,
    pub label: String,
    /// The signs that break those two lines.
    pub top_sign: Option<&'static str>,
    pub left_sign: Option<&'static str>,
    /// Whether a cage goes on across those two lines.
    pub is_top_open: bool,
    pub is_left_open: bool,
    /// What stands at its two ends, to show that it is shaded or on a diagonal.
    pub flanks: [Option<&'static str>; 2],
    /// Whether its last character is repeated to fill it.
    pub is_filled: bool,
}

impl Square {
    pub fn width(&self) -> usize {
        self.parts.iter().map(|(text, _)| text.width()).sum::<usize>() + self.flanks.iter().flatten().count()
    }

    /// Within a cage a thin line is left out, and a heavy one has a gap.
    pub fn top_arm(&self) -> usize {
        if self.is_top_open && self.top == 1 { 0 } else { self.top }
    }

    pub fn left_arm(&self) -> usize {
        if self.is_left_open && self.left == 1 { 0 } else { self.left }
    }

    pub fn draw(&self, line: &mut Painter, width: usize) {
        if self.solid {
            return line.write(&"█".repeat(width), "", self.tint);
        }
        if let (true, [(text, style)]) = (self.is_filled, &self.parts[..]) {
            return line.write(&format!("{text:█<width$}"), style, self.tint);
        }
        let [before, after] = self.flanks;
        before.into_iter().for_each(|flank| line.write(flank, "2", self.tint));
        let (spare, style) = (width - self.width(), self.parts.first().map_or("", |part| part.1));
        line.write(&" ".repeat(spare / 2), style, self.tint);
        self.parts.iter().for_each(|(text, style)| line.write(text, style, self.tint));
        line.write(&" ".repeat(spare - spare / 2), self.parts.last().map_or("", |part| part.1), self.tint);
        after.into_iter().for_each(|flank| line.write(flank, "2", self.tint));
    }

    pub fn draw_label(&self, line: &mut Painter, width: usize) {
        line.write(&format!("{}{}", self.label, " ".repeat(width - self.label.width())), "", self.tint);
    }

    pub fn draw_top(&self, line: &mut Painter, width: usize) {
        let arms = [0, self.top_arm(), 0, self.top_arm()];
        let Some(sign) = self.top_sign.or(self.is_top_open.then_some(" ")) else {
            return line.rule(arms, width);
        };
        let spare = width - 3;
        line.rule(arms, spare / 2);
        line.write(&format!(" {sign} "), "1", None);
        line.rule(arms, spare - spare / 2);
    }

    pub fn enclose(&mut self, before: char, after: char) {
        let text: String = self.parts.drain(..).map(|(text, _)| text).collect();
        self.is_filled = false;
        self.parts.push((format!("{before}{:1}{after}", text.trim_matches(['[', ']', '·'])), ""));
    }
}
