//! The text form of letter dice: the word, then a die on each line.

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::Error;
use unriddle_core::text::{self, Block, Likeness, Line};

use crate::puzzle::letters;
use crate::{Dice, Draft};

/// How the text of letter dice is read. It leaves nothing open.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Format {}

/// The word, whether it is in the header or below it, and then the dice.
fn word_and_dice(block: &Block) -> impl Iterator<Item = &Line> {
    block.detail().into_iter().chain(&block.rows)
}

pub(crate) fn draft(block: &Block) -> Result<Draft, Error> {
    let mut lines = word_and_dice(block).map(|line| line.text.as_str());
    let word =
        lines.next().ok_or_else(|| block.fault("letter dice need a word, and then a die on each line"))?;
    Ok(Draft::new(word, lines))
}

pub(crate) fn text(puzzle: &Dice) -> String {
    let die = |faces: &Vec<String>| {
        if letters(&faces.concat()) == *faces { faces.concat() } else { faces.join(" ") }
    };
    format!("dice {}/{}", puzzle.word(), puzzle.dice().iter().map(die).collect::<Vec<_>>().join("/"))
}

impl text::Format for Format {
    fn names(&self) -> &'static [&'static str] {
        &["dice"]
    }

    /// Anything may be the word, but "Dice 3, 12 March" is a title.
    fn is_header(&self, word: &Line) -> bool {
        !(word.text.contains(", ") && word.text.contains(|character: char| character.is_ascii_digit()))
    }

    /// Any line at all could be a die.
    fn row_likeness(&self, _: &Line) -> Likeness {
        Likeness::IfTold
    }

    fn is_complete(&self, block: &Block) -> bool {
        word_and_dice(block)
            .next()
            .is_some_and(|word| word_and_dice(block).count() > letters(&word.text).len())
    }
}
