//! The text form of letter dice: the word, then a die on each line.

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::Error;
use unriddle_core::text::{self, Block, Likeness, Line};

use crate::letters::letters;
use crate::set::{USUAL_TURNS, lines_of_option};
use crate::{Dice, Draft, real_sets};

/// What may be given apart from the text of letter dice.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Format {
    /// The dice for words that come alone: boggle-classic, boggle-new, big-boggle, boggle-master, big-boggle-2012, rosetta-abc, a file with a die on each line, or dice between commas
    #[schemars(extend("takes_file" = true))]
    pub dice: Option<String>,
    /// Let a face be turned: 6 and 9, M and W
    pub turn: bool,
}

impl Format {
    /// The lines that the options stand for.
    pub(crate) fn lines(&self) -> Result<Vec<&str>, Error> {
        let mut lines = self.dice.as_deref().map(lines_of_option).transpose()?.unwrap_or_default();
        lines.extend(self.turn.then_some(USUAL_TURNS));
        Ok(lines)
    }
}

/// The word, whether it is in the header or below it, and then the dice.
fn word_and_dice(block: &Block) -> impl Iterator<Item = &Line> {
    block.detail().into_iter().chain(&block.rows)
}

pub(crate) fn draft(block: &Block, format: &Format) -> Result<Draft, Error> {
    let mut lines = word_and_dice(block).map(Line::typed);
    let word =
        lines.next().ok_or_else(|| block.fault("letter dice need a word, and then a die on each line"))?;
    if let Some(die) = word_and_dice(block).nth(1).filter(|_| format.dice.is_some()) {
        return Err(die.fault(0, "the puzzle has dice of its own, and --dice gives others").into());
    }
    Ok(Draft::new(word, lines.chain(format.lines()?)))
}

pub(crate) fn text(puzzle: &Dice) -> String {
    format!("dice {}/{}", puzzle.word(), puzzle.set.lines().collect::<Vec<_>>().join("/"))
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

    /// Once the dice are given, any line is a word.
    fn is_surely_whole(&self, _: &Line) -> bool {
        self.dice.is_some()
    }

    /// The lines below a header are its own dice even then, so that they are refused and not taken for words.
    fn goes_on(&self, block: &Block, _: &Line) -> bool {
        self.dice.is_some() && block.detail().is_some()
    }

    fn is_complete(&self, block: &Block) -> bool {
        let mut lines = word_and_dice(block);
        let Some(word) = lines.next() else { return false };
        let dice: usize = lines.map(|line| real_sets::named(&line.text).map_or(1, Iterator::count)).sum();
        self.dice.is_some() || dice >= letters(word.typed()).len()
    }
}
