//! A word and some dice, and the unchecked draft that they are made from.

use serde::Serialize;
use unriddle_core::wording::list;
use unriddle_core::{Code, Error, IndirectSort};

use crate::letters::{BLANK, composed, folded, letters, spelled};
use crate::set::{Set, faults_of};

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
    /// The word or phrase. Spaces need no die, nor do hyphens and apostrophes that no die has.
    pub word: String,
    /// Each die as in the text form: a letter for each face, or faces separated by spaces, with `?` for a blank.
    /// A line may also name a real set, such as `boggle-new`, or the letters that may be turned: `turn: 69 mw`.
    pub dice: Vec<String>,
}

impl Draft {
    /// A draft from a word and dice.
    pub fn new(word: impl Into<String>, dice: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { word: word.into(), dice: dice.into_iter().map(Into::into).collect() }
    }

    /// Makes a puzzle, or names every fault. Too few dice are no fault: that puzzle just has no solution.
    pub fn validate(self) -> Result<Dice, Error> {
        let puzzle = Dice::new(&self.word, Set::read(self.dice.iter().map(String::as_str)));
        let faults = faults_of("the word", &puzzle.letters, "letters").map(|text| Code::Shape.fault(text));
        Error::unless_empty(faults.chain(puzzle.set.faults(&puzzle.letters)).collect()).map(|()| puzzle)
    }
}

/// A word to spell, and the dice to spell it with. There may be more dice than letters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice {
    word: String,
    pub(crate) letters: Vec<String>,
    pub(crate) set: Set,
}

impl Dice {
    pub(crate) fn new(word: &str, set: Set) -> Self {
        let word = composed(&word.split_whitespace().collect::<Vec<_>>().join(" "));
        let has = |mark: &str| set.dice.iter().chain(&set.turns).flatten().any(|face| face.contains(mark));
        Self { letters: spelled(&word, has), word, set }
    }

    /// The word without what needs no die.
    pub(crate) fn spelling(&self) -> String {
        self.letters.concat()
    }

    /// The word or phrase.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// Each die's faces. A blank is `?`.
    pub fn dice(&self) -> &[Vec<String>] {
        &self.set.dice
    }

    pub(crate) fn face(&self, choice: Choice) -> &str {
        &self.set.dice[choice.die][choice.face]
    }

    /// Where in the word each choice of a whole placement lies.
    pub(crate) fn laid_out(&self, placement: &[Choice]) -> Vec<Placed> {
        let mut end = 0;
        let lay = |&choice: &Choice| {
            let (position, length) = (end, letters(self.face(choice)).len());
            end += length;
            Placed { position, length, choice }
        };
        placement.iter().map(lay).collect()
    }

    /// The letters of the word that a die stands for.
    pub(crate) fn text_under(&self, placed: Placed) -> String {
        self.letters[placed.span()].concat()
    }

    /// A face, with the letter that it stands for if that is another.
    pub(crate) fn describe_face(&self, placed: Placed) -> String {
        match (self.face(placed.choice), self.text_under(placed)) {
            (BLANK, letter) => format!("blank, as {letter}"),
            (face, letter) if folded(face) != folded(&letter) => format!("{face}, turned to {letter}"),
            (face, _) => face.to_owned(),
        }
    }

    /// The same text for any order of the dice and of their faces, and for any case.
    pub(crate) fn canonical_text(&self) -> String {
        let sorted = |mut parts: Vec<String>, between: &str| {
            parts.indirect_sort_by(Ord::cmp);
            parts.join(between)
        };
        let die = |faces: &Vec<String>| sorted(faces.iter().map(|face| folded(face).concat()).collect(), " ");
        let turns = sorted(self.set.turns.iter().map(|group| group.concat()).collect(), " ");
        format!(
            "{}#{}#{turns}",
            folded(&self.word).concat(),
            sorted(self.dice().iter().map(die).collect(), "/")
        )
    }

    pub(crate) fn rules_in_words(&self) -> String {
        let faces = || self.dice().iter().flatten();
        let mut rules =
            "Spell the word with the dice: give each letter a die that has it on a face, and write \
                         that die's number under the letter. No die may be used twice."
                .to_owned();
        if faces().any(|face| letters(face).len() > 1) {
            rules += " A face with several letters fills that many places in a row, and cannot be split.";
        }
        if faces().any(|face| face == BLANK) {
            rules += " A face marked ? is blank, and stands for any one letter.";
        }
        if !self.set.turns.is_empty() {
            let group = |group: &Vec<String>| list(group.iter().map(|letter| letter.to_uppercase()), "or");
            let groups: Vec<String> = self.set.turns.iter().map(group).collect();
            rules += &format!(
                " A face may be turned, so one face serves as {}.",
                groups.join(", and likewise as ")
            );
        }
        if self.letters.len() < letters(&self.word).len() {
            rules += " A hyphen or an apostrophe that is on no die is left out.";
        }
        if self.dice().len() > self.letters.len() {
            rules += " Some dice are left over.";
        }
        rules
    }
}

/// A choice, and the letters of the word that it fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placed {
    pub position: usize,
    pub length: usize,
    pub choice: Choice,
}

impl Placed {
    pub fn span(self) -> std::ops::Range<usize> {
        self.position..self.position + self.length
    }
}
