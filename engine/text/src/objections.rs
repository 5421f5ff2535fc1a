//! Lines that would pass for titles or comments, but are meant as part of a puzzle. It is not solved without them.

use unriddle_core::Fault;
use unriddle_core::wording::quoted;

use crate::kinds::Kinds;
use crate::role::Role;
use crate::{Block, Format, Line};

/// A longer line is a sentence that has nothing to do with the rules.
const LONGEST_RULE: usize = 200;
/// Below the rows, a line with more words is a remark.
const MOST_WORDS_BELOW: usize = 5;
/// A word this long is known even with two letters wrong.
const LONG_WORD: usize = 8;

/// Whether some text is a word, in either case, but for a slip in one place.
fn is_near(typed: &str, word: &str) -> bool {
    let (typed, word) = (typed.to_ascii_lowercase().into_bytes(), word.as_bytes());
    let start = typed.iter().zip(word).take_while(|(one, other)| one == other).count();
    let (one, other) = (&typed[start..], &word[start..]);
    let end = one.iter().rev().zip(other.iter().rev()).take_while(|(one, other)| one == other).count();
    let (one, other) = (&one[..one.len() - end], &other[..other.len() - end]);
    let slip = one.len().max(other.len());
    slip < 2 || (slip == 2 && (word.len() >= LONG_WORD || one.iter().rev().eq(other)))
}

/// The fault, if a line below some `rows` starts with a word that switches a rule on, or nearly does.
pub fn mistyped_switch(rows: &[Line], line: &Line, switch: &str) -> Option<Fault> {
    let text = Some(&line.text).filter(|text| text.len() <= LONGEST_RULE)?;
    let mut words = text.split(|mark: char| !mark.is_alphabetic()).filter(|word| !word.is_empty());
    let is_meant = is_near(words.next()?, switch)
        && (rows.is_empty() || words.count() < MOST_WORDS_BELOW)
        && !line.is_comment()
        && !text.contains('/');
    is_meant.then(|| {
        line.fault(
            0,
            format!(
                "{} is no clue: if that rule holds, write only {switch}, and if not, take the line out",
                quoted(text)
            ),
        )
    })
}

/// The objection to a title. With no header above it, only one word in lower case is surely meant as a clue.
pub(crate) fn to_title(format: &dyn Format, title: &Line) -> Option<Fault> {
    title.text.bytes().all(|letter| letter.is_ascii_lowercase()).then(|| format.objection(&[], title))?
}

impl Kinds<'_> {
    /// Why a block of a known kind cannot be read with this line in it or at its end.
    pub(crate) fn objection(self, block: &Block, line: &Line) -> Option<Fault> {
        let format = self.formats[block.format.or(block.clued)?];
        let fault = format.objection(&block.rows, line)?;
        let (roles, _) = self.roles(line.lone_field().unwrap_or_else(|| line.clone()), false, Some(block));
        (!matches!(roles[..], [Role::Clue(..) | Role::Header(..)])).then_some(fault)
    }

    pub(crate) fn objection_to_title(self, title: &Line) -> Option<Fault> {
        self.candidates().find_map(|format| to_title(self.formats[format], title))
    }
}
