//! The block that is being read, and whether a line belongs to it.

use std::cell::Cell;

use crate::kinds::Kinds;
use crate::prose::is_word;
use crate::{Block, Layout, Likeness, Line};

/// Asking whether a block is complete reads all of it. A block that has said no this often is spaced out with
/// empty lines, and from then on only the start of another puzzle ends it.
const MOST_PAUSES: usize = 32;
/// More lines than this that could each be a word are a grid.
const MOST_WORDS: usize = 2;
/// No square grid has so many rows, even with labels and brackets.
const TALLEST_SQUARE: usize = 32;
/// A row with a slip is this near to the width of the others.
const SLIP: usize = 2;

pub(crate) struct OpenBlock {
    pub block: Block,
    /// The lines just above its first row that were taken for prose, comments or rulers.
    pub above: Vec<Line>,
    /// Whether its kind alone says where it ends.
    pub is_seized: bool,
    /// Whether it is complete, and waits past an empty line for more that its kind may add.
    pub is_waiting: bool,
    /// Whether its header came in a spreadsheet's padding, as the lines below it then will.
    pub is_padded: bool,
    /// The numbers of lines at which it was found incomplete.
    pauses: Vec<usize>,
    /// Its likeliest kind, and its number of rows and gaps when that was worked out.
    likeliest: Cell<Option<([usize; 2], Option<usize>)>>,
}

impl OpenBlock {
    /// A longer line is not kept to compare others with.
    pub const LONGEST_STRAY_ROW: usize = 1 << 20;

    pub fn new(block: Block, above: Vec<Line>) -> Self {
        Self {
            block,
            above,
            is_seized: false,
            is_waiting: false,
            is_padded: false,
            pauses: Vec::new(),
            likeliest: Cell::new(None),
        }
    }

    pub fn push(&mut self, line: Line) {
        self.is_waiting = false;
        self.block.rows.push(line);
    }

    pub fn format(&self, kinds: Kinds<'_>) -> Option<usize> {
        let size = [self.block.rows.len(), self.block.gaps.len()];
        let known = self.likeliest.get().filter(|&(then, _)| then == size);
        let format = known.map_or_else(|| kinds.format_of(&self.block), |(_, format)| format);
        self.likeliest.set(Some((size, format)));
        format
    }

    /// Whether its kind says that a line carries it on.
    pub fn goes_on(&self, line: &Line, kinds: Kinds<'_>) -> bool {
        let format = if self.is_waiting { self.format(kinds) } else { self.block.format };
        format.is_some_and(|format| kinds.formats[format].goes_on(&self.block, line))
    }

    /// Whether its likeliest kind would carry it on with a line.
    pub fn is_added_to_by(&self, line: &Line, kinds: Kinds<'_>) -> bool {
        self.format(kinds).is_some_and(|format| kinds.formats[format].goes_on(&self.block, line))
    }

    /// Whether its kind is certain, and the line could be a row of that.
    pub fn takes(&self, line: &Line, kinds: Kinds<'_>) -> bool {
        kinds.takes(self.block.format.or(self.block.clued), line)
    }

    fn layout(&self, kinds: Kinds<'_>) -> Option<Layout> {
        Some(kinds.formats[self.block.format?].syntax().layout)
    }

    /// Whether any text could be its next row.
    pub fn takes_any_text(&self, kinds: Kinds<'_>) -> bool {
        self.block.header.is_some() && self.layout(kinds) == Some(Layout::FreeText)
    }

    /// Whether a line is its next as it stands. Words beside moves that carry on others may part two puzzles, or be
    /// a remark, so they are left in to be refused.
    pub fn takes_as_it_is(&self, line: &Line, kinds: Kinds<'_>) -> bool {
        let has_begun = !self.awaits_first_row() && self.layout(kinds) == Some(Layout::Notation);
        self.takes_any_text(kinds) || (has_begun && !line.text.contains("/*") && self.goes_on(line, kinds))
    }

    pub fn awaits_first_row(&self) -> bool {
        self.block.rows.is_empty() && (self.block.detail().is_none() || self.block.clued.is_some())
    }

    pub fn is_complete(&mut self, gaps: &[Line], kinds: Kinds<'_>) -> bool {
        let lines = self.block.rows.len() + gaps.len();
        if self.pauses.len() > MOST_PAUSES || self.pauses.last() == Some(&lines) {
            return false;
        }
        self.block.gaps = gaps.to_vec();
        let is_complete = self.format(kinds).is_some_and(|format| kinds.is_complete(format, &self.block));
        self.pauses.extend((!is_complete).then_some(lines));
        is_complete
    }

    /// Whether a line belongs to it. Inside an unfinished puzzle any line does, so that the error can point at the slip.
    pub fn continues(&mut self, line: &Line, is_whole: bool, gaps: &[Line], kinds: Kinds<'_>) -> bool {
        if self.goes_on(line, kinds) {
            return true;
        }
        let Some(last) = self.block.rows.last() else { return !self.is_complete(gaps, kinds) };
        if is_whole {
            return last.width() == line.width();
        }
        if self.block.rows.len() < TALLEST_SQUARE
            && line.is_prose()
            && (last.width() != line.width() || !kinds.is_row(line))
            && self.list_format(kinds).is_some()
        {
            return false;
        }
        let is_row = self.takes(line, kinds) || (self.block.format.is_none() && kinds.is_row(line));
        let is_sure = !line.may_be_prose() || self.takes_any_text(kinds) || self.is_alike(last, line);
        let closes_a_list = line.text.starts_with([']', '}']) && line.is_brackets();
        if (is_row && is_sure) || closes_a_list || line.is_ruler() || !self.is_complete(gaps, kinds) {
            return true;
        }
        self.is_added_to_by(line, kinds) || self.has_another_row_in(line, kinds)
    }

    /// Whether a line that is no clue belongs to it, if it has clue lines and no gap has come.
    pub fn is_carried_on_by(&self, format: usize, line: &Line, is_whole: bool, kinds: Kinds<'_>) -> bool {
        let is_slip = !is_whole && !line.is_prose();
        let is_extra_row = || {
            self.takes(line, kinds) && self.block.rows.last().is_some_and(|last| self.is_alike(last, line))
        };
        // Words among unfinished rows are taken in, so that the error can point at them.
        let is_among_rows = || {
            let has_begun = self.block.rows.last().is_some_and(|last| self.takes(last, kinds))
                || line.text.contains("..");
            has_begun && !is_whole && !kinds.is_complete(format, &self.block)
        };
        is_slip || kinds.formats[format].goes_on(&self.block, line) || is_extra_row() || is_among_rows()
    }

    /// Whether its rows so far were words, now that a clue of this kind follows.
    pub fn is_prose_above(&self, format: usize, kinds: Kinds<'_>) -> bool {
        self.may_be_words(kinds) && !self.block.rows.iter().all(|row| kinds.is_part(format, row))
    }

    /// Whether a line that could be prose is as much like the last row as a row with a slip would be.
    fn is_alike(&self, row: &Line, line: &Line) -> bool {
        let has_letters = |line: &Line| line.text.chars().all(char::is_alphabetic);
        let is_lower = |line: &Line| line.text.contains(char::is_lowercase);
        let slip = if self.block.rows.len() < TALLEST_SQUARE && self.block.is_square() { 0 } else { SLIP };
        row.width().abs_diff(line.width()) <= slip
            && (has_letters(row), is_lower(row)) == (has_letters(line), is_lower(line))
            && (!line.text.ends_with([')', ':']))
    }

    /// Whether what starts as a comment is a row with a number before it, such as `#1 abcdef`.
    pub fn has_numbered_row_in(&self, line: &Line, kinds: Kinds<'_>) -> bool {
        let number = line.text.strip_prefix('#').and_then(|rest| rest.split_once([' ', ':', '.']));
        let is_numbered = number.is_some_and(|(number, _)| number.parse::<u16>().is_ok());
        let is_any_row = self.takes_any_text(kinds)
            && line
                .text
                .split_whitespace()
                .skip(1)
                .all(|run| run.len() == 1 || line.text.matches(' ').count() == 1);
        let goes_on = |(_, rest): (&str, &str)| {
            self.goes_on(&line.with_text(rest, 0), kinds) && !self.takes_any_text(kinds)
        };
        is_numbered && (is_any_row || number.is_some_and(goes_on) || self.has_another_row_in(line, kinds))
    }

    /// Whether the line just below holds a row among other text, and the puzzle has room for one.
    pub fn has_another_row_in(&self, line: &Line, kinds: Kinds<'_>) -> bool {
        let last = self.block.rows.last().filter(|last| last.number + 1 == line.number && !line.is_ruler());
        last.zip(self.format(kinds)).is_some_and(|(last, format)| {
            kinds.may_grow(format, &self.block) && kinds.holds_a_row(line, &self.block, last, format)
        })
    }

    /// Takes in the lines just above that hold rows, so that they are read or refused, and never dropped.
    pub fn take_rows_from_above(&mut self, kinds: Kinds<'_>) {
        let Some(format) =
            self.format(kinds).filter(|_| !self.above.is_empty() && self.block.clued.is_none())
        else {
            return;
        };
        let Some(first) = self.block.rows.first().cloned() else { return };
        // Words below an unfinished puzzle were taken in, and may have made up its number of rows.
        let has_words = self
            .block
            .rows
            .last()
            .is_some_and(|last| last.is_never_a_row() || (last.is_prose() && !kinds.is_row(last)));
        while let Some(line) = self.above.pop() {
            let is_near = line.width().abs_diff(first.width()) <= SLIP && line.may_be_prose();
            let is_row =
                !line.is_ruler() && is_near && kinds.formats[format].row_likeness(&line) >= Likeness::Plain;
            let is_gap = self.block.gaps.iter().any(|gap| gap.number == line.number) && !self.is_seized;
            if is_gap
                || !(has_words || kinds.may_grow(format, &self.block))
                || !(is_row || kinds.holds_a_row(&line, &self.block, &first, format))
            {
                return;
            }
            self.block.rows.insert(0, line);
        }
    }

    /// Whether a line that ends it remarks on it, rather than being the title of the next.
    pub fn is_footnoted_by(&self, line: &Line) -> bool {
        let is_remark = |word: &String| {
            ["rule", "rules", "apply", "applies", "constraint", "note"].contains(&word.as_str())
        };
        self.block.rows.last().is_some_and(|last| last.number + 1 == line.number)
            && (line.text.starts_with('(') || line.words().iter().any(is_remark))
    }

    /// Whether each of its few rows could be a word or a number, and no kind would rather have it.
    fn may_be_words(&self, kinds: Kinds<'_>) -> bool {
        let rows = &self.block.rows;
        self.block.header.is_none()
            && self.block.clued.is_none()
            && !self.is_seized
            && (1..=MOST_WORDS).contains(&rows.len())
            && rows.iter().all(|row| row.may_be_prose() && !kinds.reads_as_puzzle(row))
    }

    /// Whether its rows so far were words after all, as the next line is no such row.
    pub fn is_prose_beside(&self, next: &Line, kinds: Kinds<'_>) -> bool {
        let is_letters = |line: &Line| line.text.chars().all(char::is_alphabetic);
        let is_unlike = |last: &Line| {
            last.width() != next.width()
                || !kinds.is_row(next)
                || (is_letters(last) != is_letters(next) && !next.text.contains(' '))
        };
        self.may_be_words(kinds) && !next.is_ruler() && self.block.rows.last().is_some_and(is_unlike)
    }

    /// Whether it is words even though an empty line may lie within a grid. Only letters or dots may be a grid's top.
    pub fn is_prose_by_itself(&self, kinds: Kinds<'_>) -> bool {
        let is_a_top = |row: &Line| {
            row.width() > 3
                && row.text.chars().all(|mark| mark.is_ascii_alphanumeric() || "._ ".contains(mark))
        };
        self.may_be_words(kinds) && !self.block.rows.iter().any(is_a_top)
    }

    /// Takes away a word such as EASY that is as wide as the square grid below it, but set apart by an empty line.
    pub fn take_title(&mut self) -> Option<Line> {
        let [first, second, third, ..] = &self.block.rows[..] else { return None };
        let is_set_apart = first.number + 1 < second.number && second.number + 1 == third.number;
        let is_extra = self.block.header.is_none()
            && self.block.clued.is_none()
            && !self.is_seized
            && self.block.rows.len() == second.width() + 1;
        (is_set_apart && is_extra && is_word(&first.text)).then(|| self.block.rows.remove(0))
    }

    /// Whether it has ended without a puzzle in it: as a word, a banner of comments, or the name of a kind.
    pub fn is_only_prose(&self, kinds: Kinds<'_>) -> bool {
        let is_banner =
            || self.block.format.is_some_and(|format| kinds.formats[format].is_banner(&self.block));
        let is_complete = || {
            kinds.told.is_some_and(|told| self.block.rows.len() > 1 && kinds.is_complete(told, &self.block))
        };
        self.awaits_first_row()
            || (self.may_be_words(kinds) && !is_complete())
            || (self.is_seized && is_banner())
    }

    /// The kind of which each row is a whole puzzle.
    pub fn list_format(&self, kinds: Kinds<'_>) -> Option<usize> {
        let is_words = self.may_be_words(kinds)
            && self.block.rows.iter().any(|row| row.text.contains(char::is_alphanumeric));
        self.format(kinds).filter(|&format| {
            !is_words && kinds.fits(format, &self.block) && kinds.formats[format].is_list(&self.block)
        })
    }
}
