//! The text forms of a cube: 54 facelets, the scramble that led to it, or a sensor's readings.

mod among_words;
mod facelets;
mod readings;

use std::ops::Range;

use among_words::{is_a_move, is_moves};
use facelets::FACELET_RUN;
pub use facelets::Order;
use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::{Error, Fault, Parsed};
use unriddle_text::{Block, Layout, Likeness, Line, Syntax};

use crate::link::Link;
use crate::{Cube, notation, scramble};

/// A bracket that is open for more lines than this is never closed.
const MOST_OPEN_LINES: usize = 200;

/// How a cube's text is read.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Format {
    /// The order of the faces in a flat list, where that is in doubt
    pub order: Option<Order>,
}

impl Format {
    pub(crate) fn cube(&self, block: &Block) -> Result<Parsed<Cube>, Error> {
        let lines: Vec<&Line> = block.lines().collect();
        if lines.iter().any(|line| Link::of(&line.text).is_some()) {
            return scramble::read(block);
        }
        if readings::are_readings(&lines) {
            return readings::read(block, self.order);
        }
        if are_facelets(&lines)
            || (block.header.is_none() && facelets::begins_a_net(&block.rows, 3))
            || facelets::is_a_net(&block.rows)
        {
            return facelets::read(block, self.order);
        }
        scramble::read(block)
    }
}

/// Whether a line holds nothing but facelets of one sort or another, and punctuation.
fn is_symbols(line: &Line) -> bool {
    facelets::symbols(line).all(|(_, symbol)| "URFDLBWGYO012345".contains(symbol.to_ascii_uppercase()))
}

/// Nine facelets with gaps between them could also be nine moves.
fn is_a_face(line: &Line) -> bool {
    facelets::symbols(line).count() == 9 && facelets::symbols(line).all(|(_, symbol)| symbol.is_alphabetic())
}

/// Facelets come in one run, in groups for faces or rows, or singly and more than a scramble would have.
fn are_facelets(lines: &[&Line]) -> bool {
    let is_gap = |character: char| character.is_whitespace() || ",;|[](){}\"".contains(character);
    let words: Vec<&str> =
        lines.iter().flat_map(|line| line.text.split(is_gap)).filter(|word| !word.is_empty()).collect();
    // No move is written like a number, or in quotes.
    if words
        .first()
        .is_some_and(|word| word.starts_with(|first: char| first.is_ascii_digit() || first == '\''))
    {
        return true;
    }
    let is_letters = |word: &&str| word.chars().all(char::is_alphabetic);
    let has_run = words.iter().any(|word| word.len() >= FACELET_RUN && !word.contains(['\'', '2']));
    let is_grouped = words.iter().all(|word| word.len() >= 3 && is_letters(word))
        && words.iter().map(|word| word.len()).sum::<usize>() >= 9;
    let are_single = (words.len() >= FACELET_RUN
        || (lines.iter().filter(|line| is_a_face(line)).count() > 1))
        && words.iter().all(|word| word.len() == 1 && is_letters(word));
    // Without spaces, a short run of different letters is a scramble; equal neighbours would be written R2.
    let repeats = || words.iter().any(|word| word.as_bytes().windows(2).any(|pair| pair[0] == pair[1]));
    has_run || (is_grouped && repeats()) || (are_single && words.windows(2).any(|pair| pair[0] == pair[1]))
}

fn moves_in(line: &Line) -> impl Iterator<Item = &str> {
    line.text.split(notation::is_gap).filter(|word| !word.is_empty())
}

fn is_scramble(line: &Line) -> bool {
    is_moves(&line.text)
        && (line.text.is_empty() || line.text.contains(char::is_alphabetic) || line.text.len() < 4)
}

/// Whether a bracket or a comment is still open at the end of some moves.
fn is_unfinished(block: &Block) -> bool {
    let count = |marks: &[&str]| {
        block
            .lines()
            .map(|line| marks.iter().map(|mark| line.text.matches(mark).count()).sum::<usize>())
            .sum::<usize>()
    };
    block.rows.len() < MOST_OPEN_LINES && count(&["(", "[", "/*"]) > count(&[")", "]", "*/"])
}

/// A spaced row of some grid may be made of the letters of moves too, but it repeats them.
fn is_plainly_a_scramble(line: &Line) -> bool {
    let words: Vec<&str> = moves_in(line).collect();
    let could_be_a_row =
        words.iter().all(|word| word.len() == 1) && words.windows(2).any(|pair| pair[0] == pair[1]);
    is_scramble(line)
        && !could_be_a_row
        && line.text.contains(char::is_alphabetic)
        && line.text.contains(['U', 'R', 'F', 'D', 'L', 'B', 'M', '\'', '2'])
}

impl unriddle_text::Format for Format {
    fn syntax(&self) -> &'static Syntax {
        // Room for as many moves as a scramble may have.
        &const { Syntax { layout: Layout::Notation, largest_text: 4 << 20, ..Syntax::named(&["cube"]) } }
    }

    fn is_header(&self, detail: &Line) -> bool {
        detail.text.is_empty()
            || self.is_whole(detail)
            || self.is_surely_whole(detail)
            || detail.text.split_whitespace().next().is_some_and(|word| {
                is_a_move(word) || notation::parse(word).is_ok() && !word.starts_with(char::is_lowercase)
            })
    }

    fn is_code(&self, line: &Line) -> bool {
        Link::of(&line.text).is_some()
    }

    fn variant(&self, title: &Line) -> Option<Fault> {
        among_words::other_puzzle(title)
    }

    fn find(&self, line: &Line) -> Vec<Range<usize>> {
        among_words::find(line)
    }

    fn holds_part(&self, line: &Line) -> bool {
        among_words::has_moves(line)
    }

    /// FUR is a word, but also three moves, or the top of a net.
    fn word_likeness(&self, line: &Line) -> Likeness {
        let is_in =
            |alphabet: &str| line.text.chars().all(|letter| alphabet.contains(letter.to_ascii_uppercase()));
        let is_moves = is_in("URFDLB") && !line.text.contains(char::is_lowercase);
        if is_moves || (facelets::fits_a_net(line) && (is_in("URFDLB") || is_in("WRGYOB"))) {
            Likeness::Faint
        } else {
            Likeness::None
        }
    }

    fn is_surely_whole(&self, line: &Line) -> bool {
        if line.text.len() < 54 || line.text.contains(['6', '7', '8', '9']) && !line.text.starts_with('[') {
            return false;
        }
        let is_common = |digit: u8| line.text.bytes().filter(|&byte| byte == digit).count() >= 7;
        let is_numbers = (50..=58).contains(&facelets::symbols(line).count())
            && is_symbols(line)
            && (b'0'..=b'5').all(is_common);
        is_numbers
            || (readings::are_readings(&[line])
                && readings::is_closed(&[line])
                && line.text.matches(',').count() == 161)
    }

    fn is_whole(&self, line: &Line) -> bool {
        let is_sticker = |&(_, letter): &(usize, char)| "URFDLBWGYO".contains(letter.to_ascii_uppercase());
        let is_facelets = || {
            line.marks().filter(is_sticker).count() * 10
                >= facelets::symbols(line).count().max(FACELET_RUN) * 9
                && are_facelets(&[line])
        };
        // Whether three bare letters are moves or the top of a net shows only in the lines that follow.
        is_facelets() || (is_plainly_a_scramble(line) && !facelets::fits_a_net(line))
    }

    /// Under a header, moves may run over several lines, with comments between them. A line that starts or ends with a
    /// move goes on too, so that the words beside that are refused and the move is not dropped.
    fn goes_on(&self, block: &Block, line: &Line) -> bool {
        let has_a_move = |line: &Line| {
            let mut ends = moves_in(line).take(1).chain(moves_in(line).last());
            let is_move = |word: &str| {
                is_a_move(word)
                    || (word.len() < 5 && among_words::is_other_notation(word))
                    || (word.contains(['\'', '2']) && notation::parse(word).is_ok())
            };
            line.text.is_empty()
                || ((is_scramble(line)
                    || ends.any(|word| is_move(word) && word.contains(char::is_uppercase)))
                    && !are_facelets(&[line]))
        };
        let last = block.lines().next_back().filter(|_| block.header.is_some() && !line.text.is_empty());
        last.is_some_and(|last| {
            (has_a_move(last) || last.text.contains("*/"))
                && (line.is_comment() || line.text.starts_with("/*") || has_a_move(line))
        })
    }

    fn is_list(&self, block: &Block) -> bool {
        let rows: Vec<&Line> = block.rows.iter().collect();
        block.header.is_none()
            && !are_facelets(&rows)
            && !facelets::begins_a_net(&block.rows, 3)
            && !rows.iter().all(|row| readings::is_part(row))
    }

    fn row_likeness(&self, line: &Line) -> Likeness {
        let is_bracketed = line.text.starts_with('[');
        let is_a_stray_list = line.text.contains(',')
            && !is_bracketed
            && facelets::symbols(line).count() < 9
            && !line.text.contains(",,,");
        let is_row = notation::parse(&line.text).is_ok()
            || (is_symbols(line) && !is_a_stray_list)
            || (is_bracketed && readings::is_part(line));
        match is_row {
            true if facelets::fits_a_net(line) => Likeness::Faint,
            true => Likeness::IfTold,
            false => Likeness::None,
        }
    }

    fn likeness(&self, block: &Block) -> Likeness {
        if facelets::begins_a_net(&block.rows, 4) || block.rows.iter().all(is_plainly_a_scramble) {
            Likeness::Strong
        } else {
            block.typical_likeness(self).min(Likeness::IfTold)
        }
    }

    fn is_complete(&self, block: &Block) -> bool {
        let lines: Vec<&Line> = block.lines().collect();
        if lines.iter().any(|line| line.text.starts_with('[')) && !readings::is_closed(&lines) {
            return false;
        }
        if block.header.is_some() && is_unfinished(block) {
            return false;
        }
        let letters: usize = lines.iter().map(|line| facelets::symbols(line).count()).sum();
        let has_repeats = |line: &&Line| is_a_face(line) && !is_plainly_a_scramble(line);
        letters
            >= if are_facelets(&lines) || block.rows.first().filter(has_repeats).is_some() {
                FACELET_RUN + 6
            } else {
                1
            }
    }
}
