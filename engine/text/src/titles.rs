//! What titles say about the puzzles below them: their kind, their rules, and for how long that holds.

use unriddle_core::wording::quoted;
use unriddle_core::{Code, Fault};

use crate::kinds::Kinds;
use crate::prose::is_listed;
use crate::{Block, Line};

/// More lines than this that bear on one puzzle add nothing.
const MOST_TITLES: usize = 32;
/// A title of only these words, and numbers, counts off the puzzles of a collection, and leaves its name in force.
const SUBHEADING: &str = "puzzle grid board problem page no nr number level day week round part star stars of a an and the this here is s \
    one two three first second third last next another more same again bonus very easy medium moderate hard tough \
    difficult expert fiendish evil extreme difficulty by january february march april may june july august september \
    october november december";
/// Puzzles that we do not solve, but whose rows can pass for those of one that we do.
const OTHER_GENRES: &str =
    "hitori suguru hidato numbrix norinori nurikabe slitherlink fillomino shikaku hashi minesweeper";
const AMBIGUOUS_GENRES: &str = "latin lits tectonic";
/// Names of our kinds that have everyday meanings too.
const EVERYDAY_NAMES: &str = "binary keen pattern tango unequal unruly";
/// With more words, a line is a sentence and not a name.
const LONGEST_NAME: usize = 4;

/// The titles in force. They hold until a title follows a puzzle.
#[derive(Default)]
pub(crate) struct Titles {
    /// Those that say something about the rules.
    significant: Vec<Line>,
    /// The kind that a title starts or ends by naming.
    named: Option<usize>,
    /// Whether a puzzle has come since, and if so whether the first had a header.
    first_had_header: Option<bool>,
}

impl Titles {
    pub fn significant(&self) -> &[Line] {
        &self.significant
    }

    /// The kind of which one names a variety.
    pub fn variety(&self, kinds: Kinds<'_>) -> Option<usize> {
        self.significant.iter().find_map(|title| kinds.variety_in(title))
    }

    /// Takes a line of prose, or a comment. A comment or a sentence ends nothing unless it names a kind.
    pub fn push(&mut self, line: &Line, kinds: Kinds<'_>) {
        let is_significant = kinds.reads_title(line);
        if self.first_had_header.is_some() {
            let words = line.words();
            let names_a_kind = kinds.named_in(&words).next().is_some();
            let is_subheading =
                words.iter().all(|word| word.parse::<u64>().is_ok() || is_listed(SUBHEADING, word));
            let is_sentence = words.iter().filter(|word| word.parse::<u64>().is_err()).count() > LONGEST_NAME;
            if names_a_kind || !(line.is_comment() || is_subheading || is_sentence) {
                *self = Self::default();
            } else if is_significant {
                // What it says is added to the collection's name, in place of what the last such line said.
                self.significant.retain(|earlier| kinds.other_rules(earlier).is_some());
                self.first_had_header = None;
            } else {
                return;
            }
        }
        let last_word =
            line.text.rfind(' ').filter(|_| line.text.len() < 40).map(|at| line.part(at..line.text.len()));
        let header = kinds.header(line).or_else(|| kinds.header(&last_word?));
        let header = header.filter(|(_, header)| !is_listed(EVERYDAY_NAMES, header.name));
        self.named = header.map(|(format, _)| format).or(self.named);
        self.significant
            .extend((is_significant && self.significant.len() < MOST_TITLES).then(|| line.clone()));
    }

    /// Takes note of a puzzle. A header after puzzles that had none starts afresh.
    pub fn pass(&mut self, has_header: bool) {
        if has_header && self.first_had_header == Some(false) {
            *self = Self::default();
        }
        self.first_had_header.get_or_insert(has_header);
    }

    /// Gives a block what the titles say.
    pub fn put_over(&mut self, block: &mut Block) {
        block.named = self.named.take();
        self.pass(block.header.is_some());
        block.titles.splice(..0, self.significant.iter().cloned());
    }

    /// Takes away a title that names other rules and has had no puzzle yet, with its refusal.
    pub fn take_unanswered(&mut self, refusal: impl Fn(&Line) -> Option<Fault>) -> Option<(Line, Fault)> {
        let titles = self.significant.iter().enumerate().filter(|_| self.first_had_header.is_none());
        let (index, fault) = titles.into_iter().find_map(|(index, title)| Some((index, refusal(title)?)))?;
        Some((self.significant.remove(index), fault))
    }
}

impl Kinds<'_> {
    /// Whether a title says something that changes how a puzzle is read.
    pub(crate) fn reads_title(self, title: &Line) -> bool {
        self.other_genre(title).is_some()
            || self.clued_kind_in(title).is_some()
            || self.stray_clue(title).is_some()
            || self.objection_to_title(title).is_some()
            || self.candidates().any(|format| self.formats[format].reads_title(title))
    }

    /// The kinds that a title's words name. A word that has other uses counts only by itself.
    fn named_in(self, words: &[String]) -> impl Iterator<Item = usize> {
        let is_named = move |name: &&str| {
            let is_spelled = |run: &[String]| run.iter().eq(name.split(' '));
            words.windows(name.split(' ').count()).any(is_spelled)
                && (!is_listed(EVERYDAY_NAMES, name) || names_among(words).len() == 1)
        };
        (0..self.formats.len()).filter(move |&format| self.formats[format].names().iter().any(is_named))
    }

    /// The kind with clue lines that a title names, if it names no other.
    pub(crate) fn clued_kind_in(self, title: &Line) -> Option<usize> {
        let words = title.words();
        let mut named = self.named_in(&words);
        let is_name = || !title.is_comment() || names_among(&words).len() <= LONGEST_NAME;
        named.next().filter(|&only| self.has_clue_lines(only) && named.next().is_none() && is_name())
    }

    /// The kind of which a title names a variety, if it names no other kind.
    pub(crate) fn variety_in(self, title: &Line) -> Option<usize> {
        let kind = self.find(title, |format| format.is_variety(title))?;
        self.named_in(&title.words()).all(|named| named == kind).then_some(kind)
    }

    /// Whether a line that may pass for a row, as `killer` does, is the name of a variety.
    pub(crate) fn is_a_variety(self, line: &Line) -> bool {
        line.is_prose() && line.named_cells().next().is_none() && self.variety_in(line).is_some()
    }

    /// The refusal, if a title names a puzzle that is none of ours.
    pub(crate) fn other_genre(self, title: &Line) -> Option<Fault> {
        let words = title.words();
        let names = names_among(&words);
        if self.named_in(&words).next().is_some() || (title.is_comment() && names.len() > LONGEST_NAME) {
            return None;
        }
        // A word that has other uses counts only by itself.
        let is_genre = |word: &&str| {
            is_listed(OTHER_GENRES, word.strip_suffix('s').unwrap_or(word))
                || (is_listed(AMBIGUOUS_GENRES, word)
                    && names.iter().all(|other| other == word || *other == "square"))
        };
        let name = names.iter().copied().find(is_genre)?;
        Some(title.fault(0, format!("this is a {name} puzzle, which cannot be solved")).coded(Code::Variant))
    }

    /// Why no kind's puzzle could be read below a title.
    pub(crate) fn other_rules(self, title: &Line) -> Option<Fault> {
        self.other_genre(title)
            .or_else(|| self.candidates().find_map(|format| self.formats[format].variant(title)))
            .or_else(|| self.stray_clue(title))
            .or_else(|| self.objection_to_title(title))
    }
}

/// The words that could be part of a name.
fn names_among(words: &[String]) -> Vec<&str> {
    let is_name =
        |word: &&str| word.len() > 1 && word.parse::<u64>().is_err() && !is_listed(SUBHEADING, word);
    words.iter().map(String::as_str).filter(is_name).collect()
}

/// The refusal, if a title has one of a kind's `names` and one of its `variants`.
pub fn variant_named(title: &Line, names: &[&str], variants: &[&str]) -> Option<Fault> {
    let words = title.words();
    let variant = words.iter().find(|word| variants.contains(&word.as_str()))?;
    let message =
        format!("{} names other rules than the plain ones, and only those can be solved", quoted(variant));
    words
        .iter()
        .any(|word| names.contains(&word.as_str()))
        .then(|| title.fault(0, message).coded(Code::Variant))
}
