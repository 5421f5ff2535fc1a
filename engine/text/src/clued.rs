//! Kinds whose clues have lines of their own. Their rows alone pass for another kind's, so no clue may be parted from them.

use std::ops::Range;

use unriddle_core::wording::quoted;
use unriddle_core::{Cell, Code, Fault};

use crate::kinds::{Kinds, LONGEST_ROW};
use crate::{Block, Format, Layout, Likeness, Line, has_word, tokens};

/// No line of clues is longer, even with all of a puzzle's on it.
const LONGEST_CLUE: usize = 8 << 10;
/// So many of a block's lines are enough to tell whose clues it has.
const MOST_SAMPLED: usize = 128;
/// What people write over a part of a puzzle.
const CAPTIONS: &str =
    "cages clues constraints givens grid inequalities labels map operations regions rows signs sums targets";

/// The cell that a word such as `r3c4` names. One that is numbered 0 lies off every grid.
pub fn cell_named(word: &str) -> Option<Cell> {
    let (row, column) = word.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let index = |number: &str| Some(usize::from(number.parse::<u16>().ok()?.wrapping_sub(1)));
    Some(Cell::new(index(row)?, index(column)?))
}

impl Line {
    /// The cells that it names, each with the place of its name.
    pub fn cell_names(&self) -> impl Iterator<Item = (Range<usize>, Cell)> {
        let terms = tokens(&self.text, |mark| !mark.is_ascii_alphanumeric());
        terms.filter_map(|term| Some((term.clone(), cell_named(&self.text[term])?)))
    }

    /// The cells that it names.
    pub fn named_cells(&self) -> impl Iterator<Item = Cell> {
        self.cell_names().map(|(_, cell)| cell)
    }

    /// The first word, if only cells follow it, as in a clue line of any genre's text form.
    pub(crate) fn clue_word(&self) -> Option<&str> {
        let (word, cells) = self.text.split_once(' ').filter(|_| self.text.len() <= LONGEST_CLUE)?;
        let is_clue = cells.contains(' ')
            && cells.split_whitespace().all(|name| cell_named(name).is_some())
            && word.chars().all(char::is_alphabetic);
        is_clue.then_some(word)
    }

    /// What follows the number, if it starts as `#1 ` does. That may be no comment.
    pub(crate) fn unnumbered(&self) -> Option<Self> {
        let (number, _) = self.text.strip_prefix('#')?.split_once(' ')?;
        number.parse::<u16>().ok().map(|_| self.part(1 + number.len()..self.text.len()))
    }

    /// Whether it only announces a part of a puzzle, as `Cages:` does.
    pub(crate) fn is_caption(&self) -> bool {
        let words = || self.text.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty());
        let is_part = |word: &str| CAPTIONS.split(' ').any(|part| part.eq_ignore_ascii_case(word));
        self.text.len() < 60 && (self.text.ends_with(':') || words().nth(1).is_none()) && words().any(is_part)
    }
}

impl Kinds<'_> {
    pub(crate) fn has_clue_lines(self, format: usize) -> bool {
        self.formats[format].syntax().layout == Layout::Clued
    }

    fn has_optional_clues(self, format: usize) -> bool {
        self.formats[format].syntax().layout == Layout::SquareOrClued
    }

    /// The kinds with clue lines that a block may be of.
    fn clued(self, block: Option<&Block>) -> impl Iterator<Item = usize> {
        let known = block.and_then(|block| block.clued.or(block.format));
        known
            .map_or(self.candidates(), |known| known..known + 1)
            .filter(move |&kind| self.has_clue_lines(kind) || self.has_optional_clues(kind))
    }

    /// How surely a line is a clue of a kind, below some rows. A puzzle on one line is no clue.
    pub(crate) fn clue_likeness(self, format: usize, above: &[Line], line: &Line) -> Likeness {
        let format = self.formats[format];
        let is_one_part = || !line.text.contains('/') || format.parts(line).len() == 1;
        let likeness =
            if line.text.len() > LONGEST_CLUE { Likeness::None } else { format.clue_likeness(above, line) };
        if likeness > Likeness::None && is_one_part() { likeness } else { Likeness::None }
    }

    /// The kind of which a line is a clue, below the lines of a block or by itself.
    pub(crate) fn clue(self, block: Option<&Block>, line: &Line) -> Option<usize> {
        // Bulk work has bare cells.
        let is_bare =
            || line.text.bytes().all(|byte| matches!(byte, b'.' | b'/') || byte.is_ascii_alphanumeric());
        if line.text.len() > LONGEST_CLUE || (line.text.len() > LONGEST_ROW && is_bare()) {
            return None;
        }
        let is_known =
            block.is_some_and(|block| block.clued.or(block.format).is_some()) || self.told.is_some();
        let least = if is_known { Likeness::IfTold } else { Likeness::Plain };
        let above = block.map_or(&[][..], |block| &block.rows);
        let own = self.clued(block).find(|&kind| self.clue_likeness(kind, above, line) >= least);
        // One word at the top is a title, which holds for all the puzzles below it.
        let own =
            own.filter(|_| block.is_some() || line.text.contains(' ') || self.variety_in(line).is_none());
        // Another kind's clue is not dropped either, so that it is refused.
        own.or_else(|| {
            let mut kinds = self.clued(None).filter(|_| block.is_some_and(|block| block.clued.is_some()));
            kinds.find(|&kind| {
                let above = if self.has_optional_clues(kind) { above } else { &[] };
                self.clue_likeness(kind, above, line) >= Likeness::Plain
            })
        })
    }

    /// The kind for which a block goes on with a line, after a gap. For an empty line: for which it may go on at all.
    pub(crate) fn resumer(self, block: &Block, line: &Line) -> Option<usize> {
        let may_follow =
            || block.clued.is_some() || line.text.is_empty() || self.clue(Some(block), line).is_some();
        self.clued(Some(block)).find(|&kind| self.formats[kind].resumes(block, line) && may_follow())
    }

    /// Whether a spreadsheet's empty row is a row of blanks, in a grid whose width does not tell how many it lacks.
    pub(crate) fn awaits_vacant(self, block: &Block, line: &Line) -> bool {
        let format = block.clued.map(|format| self.formats[format]);
        format.is_some_and(|format| format.claims(line) && format.goes_on(block, line))
    }

    /// Whether a line is words that a puzzle's clues may yet follow: a caption, or any below rows that have only a header.
    pub(crate) fn is_aside(self, block: &Block, line: &Line) -> bool {
        let is_bare =
            |format| block.rows.iter().all(|row| self.clue_likeness(format, &[], row) == Likeness::None);
        let awaits_clues = |format| {
            line.is_prose() && !self.takes(Some(format), line) && is_bare(format) && block.is_square()
        };
        line.is_caption() || (block.header.is_some() && block.clued.is_some_and(awaits_clues))
    }

    /// The kind of which a numbered comment holds a clue or a row. It is then refused, and not dropped.
    pub(crate) fn numbered_clue(self, block: Option<&Block>, comment: &Line) -> Option<usize> {
        let rest = comment.unnumbered()?;
        let known = block.and_then(|block| block.clued.filter(|&format| !self.is_complete(format, block)));
        self.clue(block, &rest).or(known.filter(|&format| self.is_part(format, &rest)))
    }

    /// The kind of an unfinished block, if a line starts with its clue and has a slash further on. That is a slip.
    pub(crate) fn slashed_clue(self, block: &Block, line: &Line) -> Option<usize> {
        let format = block.clued?;
        let start = line.part(0..line.text.find('/')?);
        let is_unfinished =
            || self.formats[format].goes_on(block, &start) && !self.is_complete(format, block);
        (self.clue_likeness(format, &[], &start) >= Likeness::Plain && is_unfinished()).then_some(format)
    }

    /// The kind of a clue that has too little after its slashes to be a puzzle on one line. The puzzle is below it.
    pub(crate) fn lone_slashed_clue(self, line: &Line) -> Option<usize> {
        const FEWEST_ROWS: usize = 3;
        let slashes = line.text.matches('/').count();
        if line.text.len() > LONGEST_CLUE || !line.text.contains(' ') || !(1..=FEWEST_ROWS).contains(&slashes)
        {
            return None;
        }
        self.clued(None).find(|&kind| {
            let is_clue = |part: &Line| self.clue_likeness(kind, &[], part) >= Likeness::Plain;
            let parts = self.formats[kind].parts(line);
            matches!(&parts[..], [first, rest @ ..] if (1..FEWEST_ROWS).contains(&rest.len()) && is_clue(first) && !rest.iter().any(is_clue))
        })
    }

    /// Whether a line that came before the first sure clue is part of the same puzzle.
    pub(crate) fn is_part(self, format: usize, line: &Line) -> bool {
        let is_row = || self.formats[format].row_likeness(line) > Likeness::None && !line.is_never_a_row();
        line.text.len() <= LONGEST_CLUE
            && (self.clue_likeness(format, &[], line) > Likeness::None || (is_row() && !has_word(&line.text)))
    }

    /// A puzzle with slashes for its line breaks and no header, if it has a clue.
    pub(crate) fn clued_block(self, line: &Line) -> Option<Block> {
        if line.text.len() > LONGEST_CLUE
            || !line.text.contains('/')
            || !line.text.contains([' ', '=', ':', '<', '>'])
        {
            return None;
        }
        // Parting the line is slow, and most such lines start with a bare header.
        if self.is_bare_header(&line.part(0..line.text.find('/')?)) {
            return None;
        }
        self.clued(None).find_map(|kind| {
            let mut rows = self.formats[kind].parts(line);
            let is_clue = |at: usize| self.clue_likeness(kind, &rows[..at], &rows[at]) >= Likeness::Plain;
            let is_headed = self.header(rows.first()?).is_some_and(|(format, header)| {
                !self.has_clue_lines(format) || self.is_header(format, &header)
            });
            if is_headed || rows.len() < 2 || !(0..rows.len()).any(is_clue) {
                return None;
            }
            let is_titled = rows[0].is_prose()
                && !self.takes(Some(kind), &rows[0])
                && self.clue_likeness(kind, &[], &rows[0]) == Likeness::None;
            let is_titled = is_titled || self.is_a_variety(&rows[0]);
            let titles = rows.drain(..usize::from(is_titled)).collect();
            Some(Block { clued: Some(kind), titles, ..Block::new(self.told, None, rows) })
        })
    }

    fn has_clue(self, format: usize, rows: &[Line], least: Likeness) -> bool {
        (0..rows.len().min(MOST_SAMPLED))
            .any(|at| self.clue_likeness(format, &rows[..at], &rows[at]) >= least)
    }

    /// Whether some lines below the name of one of a kind's varieties may be meant as that.
    pub(crate) fn may_be_a_variety(self, format: usize, rows: &[Line]) -> bool {
        let is_row = |row: &Line| {
            row.text.len() <= LONGEST_CLUE && self.formats[format].row_likeness(row) >= Likeness::Plain
        };
        rows.iter().take(MOST_SAMPLED).any(is_row) || self.has_clue(format, rows, Likeness::IfTold)
    }

    /// The kind whose clues are optional, if a title or a clue shows that a block with no header is of that.
    fn variety_of(self, block: &Block) -> Option<usize> {
        let titled = block.titles.iter().find_map(|title| self.variety_in(title));
        let titled = titled.filter(|&kind| block.clued.is_some() || self.may_be_a_variety(kind, &block.rows));
        titled.or_else(|| {
            let first = block.clued?;
            self.candidates().filter(|&kind| self.has_optional_clues(kind)).find(|&kind| {
                let least = if block.named == Some(kind) { Likeness::IfTold } else { Likeness::Plain };
                kind == first || self.has_clue(kind, &block.rows, least)
            })
        })
    }

    /// Gives a block with no header the kind that its clues or its title tell, or else the reason why they do not.
    pub(crate) fn settled(self, mut block: Block) -> Block {
        if block.refusal.is_some() {
            return block;
        }
        let name = |kind: usize| self.formats[kind].names()[0];
        let titled = block.titles.iter().rev().find_map(|title| self.clued_kind_in(title));
        if block.format.is_none() && titled.is_none() {
            block.format = self.variety_of(&block);
        }
        let is_titled = |kind: &usize| self.takes(Some(*kind), &block.rows[0]);
        let bare = titled.filter(|_| block.format.or(block.clued).is_none()).filter(is_titled);
        block.format = block.format.or(bare.filter(|&kind| !self.formats[kind].needs_clues()));
        let ask = |message: String| Some(block.fault(message).coded(Code::Unclear));
        let refusal = match (block.clued, block.format) {
            (Some(kind), None) if titled != Some(kind) => {
                let other = block.named.filter(|&other| other != kind);
                let is_sure = self.formats[kind].is_told_by_clues(&block);
                let advice = format!("if it is a {0}, start it with the line {0}", name(kind));
                block.titles.iter().find_map(|title| self.other_rules(title)).or_else(|| match other {
                    Some(other) => {
                        ask(format!("its title says {}, which has no such clues: {advice}", name(other)))
                    }
                    None if is_sure => None,
                    None => {
                        let rivals = self.candidates().filter(|&rival| {
                            self.has_optional_clues(rival)
                                && self.has_clue(rival, &block.rows, Likeness::IfTold)
                        });
                        let more: String = rivals
                            .map(|rival| format!("; if a {0}, with the line {0}", name(rival)))
                            .collect();
                        ask(format!("other puzzles have such clues too: {advice}{more}"))
                    }
                })
            }
            (None, None) if bare.is_some() => bare.and_then(|kind| {
                ask(format!(
                    "its title says {}, but it has no such clues: start it with a line that names its kind",
                    name(kind)
                ))
            }),
            _ => block.titles.iter().find_map(|title| self.stray_clue(title)),
        };
        block.format = block.format.or(block.clued);
        Block { refusal: refusal.map(Box::new), ..block }
    }

    /// The refusal, if what was taken for a title is a clue that the puzzle's kind does not have.
    pub(crate) fn stray_clue(self, title: &Line) -> Option<Fault> {
        let word = title.clue_word()?;
        let is_variant = |format: &&dyn Format| format.variant(title).is_some();
        (!self.formats.iter().any(is_variant)).then(|| {
            title.fault(0, format!("this puzzle's kind has no {} clues", quoted(word))).coded(Code::Variant)
        })
    }
}
