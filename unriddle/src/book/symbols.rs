//! Symbols in place of digits, for puzzles in which a digit is only a name.

use unicode_segmentation::UnicodeSegmentation;
use unriddle_core::Code;
use unriddle_core::wording::quoted;
use unriddle_scene::{Ink, Scene, Shape};

use crate::Error;

/// In the order of how easily a child draws them.
const SHAPES: &str = "○□△☆♡◇✕☾☼";
const LETTERS: &str = "ABCDEFGHI";

/// What stands for 1, for 2 and so on.
#[derive(Clone, Default)]
pub(super) struct Symbols(Vec<String>);

impl Symbols {
    pub fn named(given: &str) -> Result<Self, Error> {
        let text = match given.trim().to_lowercase().as_str() {
            "shapes" | "shape" => SHAPES,
            "letters" | "letter" => LETTERS,
            _ => given,
        };
        let is_a_symbol = |it: &&str| !it.trim().is_empty() && *it != ",";
        let symbols: Vec<String> = text.graphemes(true).filter(is_a_symbol).map(str::to_owned).collect();
        let twice = symbols.iter().enumerate().find(|(index, symbol)| symbols[..*index].contains(symbol));
        let fault = match twice {
            Some((_, symbol)) => format!("symbols has {} twice", quoted(symbol)),
            None if symbols.len() < 4 => format!("symbols is {}, which is fewer than four", quoted(given)),
            None => return Ok(Self(symbols)),
        };
        Err(Code::BadConfig
            .error(fault)
            .with_advice("give shapes, letters, or a different symbol for each digit"))
    }

    /// As many as an answer needs, if there are enough and none of its clues does arithmetic.
    pub fn for_answer(&self, answer: &Scene) -> Option<Self> {
        let mut highest = 0;
        for shape in &answer.shapes {
            match shape {
                Shape::Text(_, text, Ink::Given | Ink::Answer) => highest = highest.max(value(text)?),
                Shape::Rule(..) | Shape::Tint(..) | Shape::Shade(_) | Shape::Diagonal(_) => {}
                _ => return None,
            }
        }
        Some(Self(self.0.get(..highest).filter(|_| highest == answer.rows)?.to_vec()))
    }

    pub fn replace_in(&self, scene: &mut Scene) {
        for shape in &mut scene.shapes {
            if let Shape::Text(_, text, _) | Shape::Note(_, text, _) = shape
                && let Some(symbol) = value(text).and_then(|value| self.0.get(value - 1))
            {
                text.clone_from(symbol);
            }
        }
    }

    /// Rules that list these where they named the digits.
    pub fn in_rules(&self, rules: &str) -> String {
        rules.replace(&format!("1 to {}", self.0.len()), &self.0.join("\u{a0}"))
    }
}

fn value(text: &str) -> Option<usize> {
    text.parse().ok().filter(|&value| value > 0)
}
