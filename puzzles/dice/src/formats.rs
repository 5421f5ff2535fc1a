//! The text form of letter dice: the word, then a die on each line.

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::{Code, Error, message, option};
use unriddle_text::{Block, Layout, Likeness, Line, Syntax};

use crate::letters::spelled;
use crate::set::{USUAL_TURNS, lines_of_option};
use crate::{Dice, Draft, real_sets, typed};

/// A longer line that is a whole puzzle of another kind is no die.
const LONGEST_SPACED_DIE: usize = 27;

/// What may be given apart from the text of letter dice.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Format {
    /// The dice for words that come alone: boggle-classic, boggle-new, big-boggle, boggle-master, big-boggle-2012, rosetta-abc, a file with a die on each line, or dice between commas
    #[schemars(extend("takes_file" = true))]
    #[schemars(extend("form" = {"label": "Set", "unset": "My own", "presets": real_sets::presets()}))]
    pub dice: Option<String>,
    /// Let a face be turned: 6 and 9, M and W
    #[schemars(extend("form" = {"label": "A face may be turned: 6 and 9, M and W"}))]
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

fn is_one_line(block: &Block) -> bool {
    block.lines().next().map(|line| line.number) == block.lines().next_back().map(|line| line.number)
}

/// The word, and each die with its line.
fn parts<'a>(block: &'a Block, format: &Format) -> Option<(&'a str, Vec<(&'a Line, &'a str)>)> {
    let (first, mut lines) = (word_and_dice(block).next()?, Vec::from_iter(word_and_dice(block).skip(1)));
    let (mut word, mut texts) = (first.typed(), Vec::from_iter(lines.iter().map(|line| line.typed())));
    if let Some((own, dice)) = typed::on_one_line(word).filter(|_| lines.is_empty() && format.dice.is_none())
    {
        (word, texts, lines) = (own, vec![dice], vec![first]);
    }
    let word = typed::without_remark(word, &texts);
    Some((
        word,
        typed::dice(word, &texts, is_one_line(block))
            .into_iter()
            .map(|(index, die)| (lines[index], die))
            .collect(),
    ))
}

pub(crate) fn draft(block: &Block, format: &Format) -> Result<Draft, Error> {
    let (word, dice) = parts(block, format).ok_or_else(|| {
        block.fault("letter dice need a word, and then a die on each line").coded(Code::Shape)
    })?;
    let (lines, dice): (Vec<&Line>, Vec<&str>) = dice.into_iter().unzip();

    if let Some(line) = lines.first().filter(|_| format.dice.is_some()) {
        let message = message!("the puzzle has dice of its own, and ", option("dice"), " gives others");
        return Err(line.fault(0, message).coded(Code::Conflict).into());
    } else if let Some(index) = typed::remark(word, &dice, is_one_line(block)) {
        return Err(typed::refuse_remark(lines[index]).into());
    } else if let Some(line) =
        block.detail().filter(|line| typed::is_a_sentence(word, &dice) && line.number < lines[0].number)
    {
        return Err(line
            .fault(0, "this may be a phrase to spell, or a sentence: no die below has any of its letters")
            .coded(Code::Unclear)
            .into());
    }
    Ok(Draft::new(word, dice.into_iter().chain(format.lines()?)))
}

pub(crate) fn text(puzzle: &Dice) -> String {
    let plain: Vec<String> = puzzle.set.lines(false).collect();
    let lines: Vec<&str> = plain.iter().map(String::as_str).collect();
    let reads_back =
        typed::dice(puzzle.word(), &lines, false).iter().map(|die| die.1).eq(lines.iter().copied())
            && typed::remark(puzzle.word(), &lines, false).is_none();
    let lines = if reads_back { plain } else { puzzle.set.lines(true).collect() };
    format!("dice {}/{}", puzzle.word(), lines.join("/"))
}

impl unriddle_text::Format for Format {
    fn syntax(&self) -> &'static Syntax {
        &const { Syntax { layout: Layout::FreeText, largest_text: 4 << 20, ..Syntax::named(&["dice"]) } }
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

    fn word_likeness(&self, _: &Line) -> Likeness {
        Likeness::IfTold
    }

    /// There may be more dice than letters, so more may follow an empty line.
    fn is_like_row(&self, row: &Line, line: &Line) -> bool {
        let shape = |line: &Line| {
            (
                line.text.chars().count(),
                line.text.contains(char::is_lowercase),
                line.text.contains(char::is_uppercase),
                line.text.contains(|mark: char| mark.is_ascii_digit()),
                line.text.split(' ').count(),
            )
        };
        shape(row) == shape(line) && !line.text.ends_with([',', '!', '.', ':'])
    }

    /// A comment ends no list of dice, and while some are lacking a line of moves is one too. With the option `dice`, the lines
    /// below a header are still its own, so that they are refused and not taken for words.
    fn goes_on(&self, block: &Block, line: &Line) -> bool {
        let is_lacking = || {
            line.text.len() < LONGEST_SPACED_DIE
                && line.text.contains(' ')
                && block.rows.len() < 100
                && !self.is_complete(block)
        };
        block.detail().is_some()
            && !line.text.is_empty()
            && if self.dice.is_some() { !line.is_comment() } else { line.is_comment() || is_lacking() }
    }

    fn is_complete(&self, block: &Block) -> bool {
        let Some((word, dice)) = parts(block, self) else { return false };
        let needed = spelled(word, |mark| {
            dice.iter().any(|(_, die)| die.contains(mark) && real_sets::named(die).is_none())
        });
        let dice: usize = dice.iter().map(|(_, die)| real_sets::named(die).map_or(1, Iterator::count)).sum();
        self.dice.is_some() || dice >= needed.len()
    }
}
