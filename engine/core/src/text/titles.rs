//! What titles say about the puzzles below them: their kind, their rules, and for how long that holds.

use super::kinds::Kinds;
use super::{Block, Line};
use crate::Fault;

/// More lines than this that bear on one puzzle add nothing.
const MOST_TITLES: usize = 32;
/// A title of only these words, and numbers, counts off the puzzles of a collection, and leaves its name in force.
const SUBHEADING: &str = "puzzle grid board problem page no nr number level day week round part of a an and the this here is s \
    one two three first second third last next another more same again bonus very easy medium moderate hard tough \
    difficult expert fiendish evil extreme difficulty by january february march april may june july august september \
    october november december";
/// Puzzles that we do not solve, but whose rows can pass for those of one that we do.
const OTHER_GENRES: &str = "kenken kendoku mathdoku calcudoku futoshiki kakuro binairo takuzu nonogram griddler hitori \
    suguru hidato numbrix norinori nurikabe slitherlink fillomino shikaku hashi minesweeper";
const AMBIGUOUS_GENRES: &str = "binary keen latin lits picross tango tectonic unequal unruly";
/// With more words, a line only mentions another puzzle.
const LONGEST_NAME: usize = 4;

fn is_listed(list: &str, word: &str) -> bool {
    list.contains(word) && list.split(' ').any(|listed| listed == word)
}

/// The titles in force. They hold until a title follows a puzzle.
#[derive(Default)]
pub(super) struct Titles {
    /// Those that say something about the rules.
    telling: Vec<Line>,
    /// The kind that a title starts or ends by naming.
    named: Option<usize>,
    /// Whether a puzzle has come since, and if so whether the first had a header.
    first_had_header: Option<bool>,
}

impl Titles {
    pub fn telling(&self) -> &[Line] {
        &self.telling
    }

    /// Takes a line of prose, or a comment. A comment may be about anything, so it ends nothing unless it names a kind.
    pub fn push(&mut self, line: &Line, kinds: Kinds<'_>) {
        let is_telling = kinds.heeds(line);
        if self.first_had_header.is_some() {
            let words = line.words();
            let is_title = match line.is_comment() {
                true => kinds
                    .formats
                    .iter()
                    .any(|format| format.names().iter().any(|name| words.iter().any(|word| word == name))),
                false => !words.iter().all(|word| word.parse::<u64>().is_ok() || is_listed(SUBHEADING, word)),
            };
            if !is_title && !is_telling {
                return;
            }
            *self = Self::default();
        }
        let last_word =
            line.text.rfind(' ').filter(|_| line.text.len() < 40).map(|at| line.part(at..line.text.len()));
        let header = kinds.header(line).or_else(|| kinds.header(&last_word?));
        self.named = header.map(|(format, _)| format).or(self.named);
        self.telling.extend((is_telling && self.telling.len() < MOST_TITLES).then(|| line.clone()));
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
        block.titles.splice(..0, self.telling.iter().cloned());
    }

    /// Takes away a title that names other rules and has had no puzzle yet, with its refusal.
    pub fn take_unanswered(&mut self, refusal: impl Fn(&Line) -> Option<Fault>) -> Option<(Line, Fault)> {
        let titles = self.telling.iter().enumerate().filter(|_| self.first_had_header.is_none());
        let (index, fault) = titles.into_iter().find_map(|(index, title)| Some((index, refusal(title)?)))?;
        Some((self.telling.remove(index), fault))
    }
}

impl Kinds<'_> {
    /// Whether a title says something that changes how a puzzle is read.
    pub(super) fn heeds(self, title: &Line) -> bool {
        self.other_genre(title).is_some() || self.candidates().any(|format| self.formats[format].heeds(title))
    }

    /// The refusal, if a title names a puzzle that is none of ours.
    pub(super) fn other_genre(self, title: &Line) -> Option<Fault> {
        let words = title.words();
        let names =
            words.iter().map(String::as_str).filter(|word| word.len() > 1 && word.parse::<u64>().is_err());
        let names: Vec<&str> =
            names.filter(|word| !is_listed(SUBHEADING, word)).take(LONGEST_NAME + 1).collect();
        let names_ours =
            self.formats.iter().any(|format| format.names().iter().any(|own| names.contains(own)));
        if names.len() > LONGEST_NAME || names_ours {
            return None;
        }
        // A word that has other uses counts only by itself.
        let is_genre = |word: &&str| {
            is_listed(OTHER_GENRES, word.strip_suffix('s').unwrap_or(word))
                || (is_listed(AMBIGUOUS_GENRES, word)
                    && names.iter().all(|other| other == word || *other == "square"))
        };
        let name = names.iter().copied().find(is_genre)?;
        Some(title.fault(0, format!("this is a {name} puzzle, which cannot be solved")))
    }

    /// Why no kind's puzzle could be read below a title.
    pub(super) fn other_rules(self, title: &Line) -> Option<Fault> {
        self.other_genre(title)
            .or_else(|| self.candidates().find_map(|format| self.formats[format].variant(title)))
    }
}
