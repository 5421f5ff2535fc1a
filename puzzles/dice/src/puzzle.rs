//! A word and some dice, and the unchecked draft that they are made from.

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unriddle_core::wording::quoted;
use unriddle_core::{Error, Fault};

/// Bounds the number of dice, of faces on a die, and of letters in the word.
pub(crate) const LIMIT: usize = 10_000;

/// The letters of a text as people count them, composed and without spaces.
pub(crate) fn letters(text: &str) -> Vec<String> {
    let unspaced: String = text.nfc().filter(|character| !character.is_whitespace()).collect();
    unspaced.graphemes(true).map(str::to_owned).collect()
}

/// The letters of a text in a form that is equal for capitals and small letters.
pub(crate) fn folded(text: &str) -> Vec<String> {
    // Greek has two small sigmas for one capital.
    letters(text).iter().map(|letter| letter.to_lowercase().replace('ς', "σ").nfc().collect()).collect()
}

/// In the text form, a slash breaks a line and `#` starts a comment.
pub(crate) fn is_reserved(character: char) -> bool {
    character.is_control() || matches!(character, '/' | '#')
}

pub(crate) fn counted_dice(count: usize) -> String {
    format!("{count} {}", if count == 1 { "die" } else { "dice" })
}

/// One die, turned to one face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Choice {
    /// Which die, from 0.
    pub die: usize,
    /// Which of its faces, from 0.
    pub face: usize,
}

/// A word and dice as they were typed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draft {
    /// The word or phrase. Spaces need no die.
    pub word: String,
    /// Each die as in the text form: a letter for each face, or faces separated by spaces.
    pub dice: Vec<String>,
}

impl Draft {
    /// A draft from a word and dice.
    pub fn new(word: impl Into<String>, dice: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { word: word.into(), dice: dice.into_iter().map(Into::into).collect() }
    }

    /// Makes a puzzle, or names every fault. Too few dice are no fault: that puzzle just has no solution.
    pub fn validate(self) -> Result<Dice, Error> {
        let faces = |die: &String| match die.split_whitespace().nth(1) {
            Some(_) => die.split_whitespace().map(|face| face.nfc().collect()).collect(),
            None => letters(die),
        };
        let word = self.word.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        let puzzle = Dice { word, dice: self.dice.iter().map(faces).collect() };

        let mut faults = Vec::new();
        let mut examine = |name: String, parts: &[String], noun: &str| {
            if let Some(odd) = parts.iter().flat_map(|part| part.chars()).find(|&odd| is_reserved(odd)) {
                faults.push(Fault::new(format!(
                    "{name} holds {}, which cannot be a letter",
                    quoted(odd.escape_debug())
                )));
            }
            if !(1..=LIMIT).contains(&parts.len()) {
                faults.push(Fault::new(format!(
                    "{name} has {} {noun}, and needs from 1 to {LIMIT}",
                    parts.len()
                )));
            }
        };
        examine("the word".to_owned(), &letters(&puzzle.word), "letters");
        (1..).zip(&puzzle.dice).for_each(|(number, die)| examine(format!("die {number}"), die, "faces"));
        if !(1..=LIMIT).contains(&puzzle.dice.len()) {
            faults.push(Fault::new(format!(
                "there are {} dice, and a puzzle needs from 1 to {LIMIT}",
                puzzle.dice.len()
            )));
        }
        Error::unless_empty(faults).map(|()| puzzle)
    }
}

/// A word to spell, and the dice to spell it with. There may be more dice than letters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice {
    word: String,
    dice: Vec<Vec<String>>,
}

impl Dice {
    /// The word or phrase.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// Each die's faces.
    pub fn dice(&self) -> &[Vec<String>] {
        &self.dice
    }
}
