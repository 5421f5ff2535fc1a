//! What a line of plain text is, whatever came before it.

use unriddle_core::Code;

use crate::among_words::LONGEST_LINE;
use crate::kinds::Kinds;
use crate::prose::has_word;
use crate::{Block, Format, Header, Layout, Likeness, Line};

pub(crate) enum Role {
    Empty(Line),
    /// A spreadsheet's row with nothing in it.
    Vacant(Line),
    Comment(Line),
    /// A link, an ID, or a puzzle with slashes for its line breaks.
    Whole(Block),
    /// A square grid as a list of lists.
    NestedRows(Vec<Line>),
    Header(usize, Header, Line),
    /// A clue of this kind.
    Clue(Line, usize),
    /// A row, prose, or a mistake. With a kind, it is a whole puzzle of that unless it lies within another.
    Other(Line, Option<usize>),
}

impl Kinds<'_> {
    /// The role of a line, or of each puzzle among its words. In that case, or if it ends in a comment, also the line
    /// as a note on those. In a line that `is_literal`, no puzzle is sought. `above` is the puzzle that it may carry on.
    pub(crate) fn roles(
        self,
        line: Line,
        is_literal: bool,
        above: Option<&Block>,
    ) -> (Vec<Role>, Option<Line>) {
        let line = if is_literal { line } else { without_block_comments(self.unquoted(line, above), self) };
        if line.text.is_empty() {
            return (vec![Role::Empty(line)], None);
        } else if line.is_vacant() {
            return (vec![Role::Vacant(line)], None);
        }
        let is_comment = line.is_comment() && self.find(&line, |format| format.claims(&line)).is_none();
        if !is_comment && let Some(block) = self.code(&line) {
            return (vec![Role::Whole(block)], None);
        }
        if let Some(format) = self.numbered_clue(above, &line).filter(|_| !is_literal) {
            return (vec![Role::Clue(line, format)], None);
        }
        let takes_all = self
            .find(&line, |format| format.syntax().layout == Layout::FreeText && format.is_surely_whole(&line))
            .is_some();
        let comment = if is_comment { None } else { self.comment_in(&line) };
        if !is_comment && !is_literal && !takes_all && comment.is_none() {
            if let Some(format) = self
                .clue(above, &line)
                .or_else(|| self.slashed_clue(above?, &line))
                .or_else(|| self.lone_slashed_clue(&line))
            {
                return (vec![Role::Clue(line, format)], None);
            }
            // A header after other words is found below.
            let is_headed =
                |title: &Line| self.header(title).is_none() && self.clued_kind_in(title).is_some();
            if let Some(block) = self.clued_block(&line).filter(|block| !block.titles.iter().any(is_headed)) {
                return (vec![Role::Whole(block)], None);
            }
        }
        let mut puzzles = if is_literal || takes_all { Vec::new() } else { self.puzzles_among_words(&line) };
        if is_comment {
            puzzles.retain(|puzzle| self.counts_in_comment(puzzle, &line));
            // With no word beside it, a short puzzle is not found above.
            let is_short_puzzle = |rest: &Line| {
                let is_alone = |format: &dyn Format| {
                    format.is_whole(rest)
                        || (rest.text.contains('.')
                            && format.is_list(&self.alone(rest.clone()))
                            && format.row_likeness(rest) >= Likeness::Plain)
                };
                puzzles.is_empty()
                    && above.is_none_or(|block| block.header.is_none())
                    && !is_literal
                    && self.find(rest, is_alone).is_some()
            };
            let numbered = line.unnumbered().filter(is_short_puzzle);
            puzzles.extend(numbered);
            return if puzzles.is_empty() {
                (vec![Role::Comment(line)], None)
            } else {
                self.among_words(puzzles, line)
            };
        }
        let is_after =
            |puzzle: &Line| comment.is_some_and(|at| puzzle.indent >= line.part(at..line.text.len()).indent);
        if puzzles.iter().any(|puzzle| is_after(puzzle) && self.is_surely_a_puzzle(puzzle)) {
            return self.among_words(puzzles, line);
        }
        match comment {
            Some(at) => self.before_comment(line, at, is_literal, above),
            None if self.is_header_line(&line) => (vec![self.role(line)], None),
            None if puzzles.is_empty() => match self.header_among_words(&line).filter(|_| !is_literal) {
                Some(header) => self.among_words(vec![header], line),
                None => (vec![self.role(line)], None),
            },
            None => self.among_words(puzzles, line),
        }
    }

    /// A comment may quote moves or a player's entries, or give the address that the puzzle below came from.
    fn counts_in_comment(self, puzzle: &Line, comment: &Line) -> bool {
        let rest = comment.text.strip_prefix('#').unwrap_or_default();
        let is_numbered = rest.starts_with(|first: char| first.is_ascii_digit());
        let tagged = rest.strip_prefix(char::is_uppercase).map(str::trim_start);
        let is_a_source = tagged.is_some_and(|address| address.starts_with("http") && !address.contains(' '));
        let is_entries = || {
            self.one_line_block(puzzle).is_some_and(|block| block.header.is_none())
                && self.code(puzzle).is_none()
        };
        is_numbered || (!is_a_source && self.is_surely_a_puzzle(puzzle) && !is_entries())
    }

    fn among_words(self, puzzles: Vec<Line>, line: Line) -> (Vec<Role>, Option<Line>) {
        let role = |puzzle: Line| self.code(&puzzle).map_or_else(|| self.role(puzzle), Role::Whole);
        let note = has_word(&line.text).then(|| {
            puzzles.iter().fold(line.text.clone(), |text, puzzle| text.replacen(&puzzle.text, "", 1))
        });
        let note = note.map(|text| line.with_text(text.trim_start_matches(['#', '/']), line.indent));
        (puzzles.into_iter().map(role).collect(), note)
    }

    fn before_comment(
        self,
        line: Line,
        at: usize,
        is_literal: bool,
        above: Option<&Block>,
    ) -> (Vec<Role>, Option<Line>) {
        let (body, comment) = (line.part(0..at), line.part(at..line.text.len()));
        if comment.text.trim_start_matches('/').contains('/')
            && body.text.contains('/')
            && comment.text.starts_with('/')
        {
            let message =
                "it is unclear whether a slash in this comment ends it: write the puzzle on several lines";
            return (
                vec![Role::Whole(self.refused(body, comment.fault(0, message).coded(Code::Unclear)))],
                None,
            );
        }
        let (roles, note) = self.roles(body, is_literal, above);
        // In a title, a # is only a sign.
        let is_title = |body: &Line| body.is_prose() && (!self.is_row(body) || body.text.len() < 4);
        if !is_literal && matches!(&roles[..], [Role::Other(body, None)] if is_title(body)) {
            return (vec![Role::Other(line, None)], None);
        }
        let both = note.map(|note| note.with_text(&format!("{} {}", note.text, comment.text), note.indent));
        (roles, both.or(Some(comment)))
    }

    /// A header after a label or a number, or before a remark in brackets.
    fn header_among_words(self, line: &Line) -> Option<Line> {
        let text = Some(line.text.as_str()).filter(|text| text.len() < LONGEST_LINE)?;
        let start = [": ", ". ", ") "].iter().filter_map(|mark| text.find(mark)).min().map_or(0, |at| at + 2);
        let end = text.rfind(" (").filter(|&at| at > start && text.ends_with(')')).unwrap_or(text.len());
        let header = line.part(start..end);
        (header.text.starts_with(char::is_lowercase)
            && header.text.split(' ').nth(2).is_none()
            && self.is_header_line(&header))
        .then_some(header)
    }

    fn is_header_line(self, line: &Line) -> bool {
        !line.text.contains('/')
            && self.header(line).is_some_and(|(format, header)| self.is_header(format, &header))
    }

    fn role(self, line: Line) -> Role {
        if let Some(block) = self.one_line_block(&line) {
            return Role::Whole(block);
        } else if let Some((format, header)) =
            self.header(&line).filter(|(format, header)| self.is_header(*format, header))
        {
            return Role::Header(format, header, line);
        }
        let surely = self.find(&line, |format| format.is_surely_whole(&line));
        if let Some(rows) = self.nested_rows(&line).filter(|_| surely.is_none()) {
            return Role::NestedRows(rows);
        }
        // A long row of stars or dots sets puzzles apart, unless it is just long enough to be an empty grid.
        let is_flourish = line.may_be_prose()
            && line.text.len().isqrt().pow(2) != line.text.len()
            && !line.text.contains(char::is_alphanumeric);
        let is_claimed = || self.find(&line, |format| format.claims(&line)).is_some();
        let whole = surely.or_else(|| {
            self.find(&line, |format| format.is_whole(&line)).filter(|_| !is_flourish && !is_claimed())
        });
        Role::Other(line, whole)
    }

    /// A line without the `>` that quotes it in a reply. One that stands under the cells of an unfinished grid may be a sign.
    fn unquoted(self, line: Line, above: Option<&Block>) -> Line {
        if !line.text.starts_with('>') {
            return line;
        }
        let marks = line.text.len() - line.text.trim_start_matches(['>', ' ']).len();
        let may_have_signs = |block: &&Block| {
            let is_unfinished =
                || self.format_of(block).is_some_and(|format| !self.is_complete(format, block));
            (block.clued.is_some() || marks == line.text.len()) && is_unfinished()
        };
        let grid_start =
            above.filter(may_have_signs).and_then(|block| block.rows.iter().map(|row| row.indent).min());
        let start = grid_start.map_or(marks, |column| marks.min(column.saturating_sub(line.indent)));
        line.part(start..line.text.len())
    }
}

/// A line with spaces in place of each `/* comment */`. Between rows with stars for blanks, those marks have no space.
fn without_block_comments(line: Line, kinds: Kinds<'_>) -> Line {
    if line.text.len() > LONGEST_LINE || !line.text.contains("/*") {
        return line;
    }
    let holds_a_puzzle = |comment: &str| {
        let inner = line.with_text(comment, 0);
        kinds
            .puzzles_among_words(&inner)
            .iter()
            .chain([&inner])
            .any(|puzzle| kinds.is_surely_a_puzzle(puzzle))
    };
    let (mut text, mut rest) = (String::new(), line.text.as_str());
    while let Some((before, after)) = rest.split_once("/*")
        && let Some((comment, after)) = after.split_once("*/")
        && !holds_a_puzzle(comment)
        && (has_word(comment) || before.is_empty() || before.ends_with(' ') && !comment.contains('/'))
    {
        text.extend([before, &" ".repeat(comment.chars().count() + "/**/".len())]);
        rest = after;
    }
    if text.is_empty() { line } else { line.with_text(&(text + rest), line.indent) }
}
