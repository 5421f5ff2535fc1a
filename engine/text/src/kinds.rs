//! What the kinds make of one line, whatever came before it.

use unriddle_core::wording::quoted;
use unriddle_core::{Code, Fault};

use crate::fields::{SEPARATORS, fields};
use crate::link::Link;
use crate::{Block, Format, Header, Layout, Likeness, Line};

/// Longer lines are not looked at for these, so that the rows of a huge maze are read quickly.
const LONGEST_TITLE: usize = 200;
const LONGEST_NESTED_LIST: usize = 8 << 10;
/// No square grid has more cells in a row.
pub(crate) const LONGEST_ROW: usize = 26;
const LONGEST_CODE: usize = 24 << 10;

/// Every kind's format, and which of them the user has named.
#[derive(Clone, Copy, Default)]
pub(crate) struct Kinds<'a> {
    pub formats: &'a [&'a dyn Format],
    pub told: Option<usize>,
}

impl Kinds<'_> {
    pub fn candidates(self) -> std::ops::Range<usize> {
        self.told.map_or(0..self.formats.len(), |told| told..told + 1)
    }

    /// The candidates that take a text of so many bytes. The others are not asked about it.
    pub fn able(self, bytes: usize) -> impl DoubleEndedIterator<Item = usize> {
        self.candidates().filter(move |&format| bytes <= self.formats[format].syntax().largest_text)
    }

    pub fn fits(self, format: usize, block: &Block) -> bool {
        block.size() <= self.formats[format].syntax().largest_text
    }

    /// The first kind that passes a test about a line.
    pub fn find(self, line: &Line, test: impl Fn(&dyn Format) -> bool) -> Option<usize> {
        self.able(line.text.len()).find(|&format| test(self.formats[format]))
    }

    fn is_like(self, line: &Line, likeness: impl Fn(&dyn Format) -> Likeness) -> bool {
        let least = if self.told.is_some() { Likeness::IfTold } else { Likeness::Faint };
        self.find(line, |format| likeness(format) >= least).is_some()
    }

    pub fn is_row(self, line: &Line) -> bool {
        self.is_like(line, |format| format.row_likeness(line)) && !line.is_never_a_row()
    }

    /// Whether a kind wants a line that could also be a word.
    pub fn reads_as_puzzle(self, line: &Line) -> bool {
        self.is_like(line, |format| format.word_likeness(line))
    }

    /// Whether the line could be a row of a kind that is already certain.
    pub fn takes(self, format: Option<usize>, line: &Line) -> bool {
        format.map(|format| self.formats[format]).is_some_and(|format| {
            line.text.len() > format.syntax().largest_text || format.row_likeness(line) > Likeness::None
        })
    }

    /// The block's kind, or else the one that it looks most like.
    pub fn format_of(self, block: &Block) -> Option<usize> {
        block.format.or(block.clued).or_else(|| {
            self.able(block.size()).rev().max_by_key(|&format| self.formats[format].likeness(block))
        })
    }

    pub fn is_complete(self, format: usize, block: &Block) -> bool {
        !self.fits(format, block) || self.formats[format].is_complete(block)
    }

    /// Whether one more row could belong to a block.
    pub fn may_grow(self, format: usize, block: &Block) -> bool {
        self.formats[format].syntax().layout == Layout::AnyHeight || !self.is_complete(format, block)
    }

    /// Whether a line is a whole puzzle, if perhaps a faulty one, and could not be a row, or moves that someone mentions.
    pub fn is_surely_a_puzzle(self, line: &Line) -> bool {
        let is_run = line.text.len() > LONGEST_ROW && !line.text.contains(' ');
        let is_whole = |format: &dyn Format| {
            format.is_surely_whole(line)
                || (format.is_whole(line) && (is_run || format.syntax().layout != Layout::Notation))
        };
        let is_claimed = || self.find(line, |format| format.claims(line)).is_some();
        (self.find(line, is_whole).is_some() && !is_claimed())
            || self.code(line).is_some()
            || self.one_line_block(line).is_some()
    }

    pub fn is_header(self, format: usize, header: &Header) -> bool {
        let format = self.formats[format];
        header.detail.text.len() > format.syntax().largest_text || format.is_header(&header.detail)
    }

    /// Whether a line is only the name of a kind.
    pub fn is_bare_header(self, line: &Line) -> bool {
        self.header(line).is_some_and(|(_, header)| header.detail.text.is_empty())
    }

    pub fn alone(self, line: Line) -> Block {
        Block::new(self.told, None, vec![line])
    }

    pub fn refused(self, line: Line, fault: Fault) -> Block {
        Block { refusal: Some(fault.into()), ..self.alone(line) }
    }

    /// The kind that the line starts by naming, whether it is a header or only a title.
    pub fn header(self, line: &Line) -> Option<(usize, Header)> {
        let is_in_fields = line.text.len() <= LONGEST_TITLE
            && line.text.contains(SEPARATORS)
            && ![", ", " ,", " ;"].iter().any(|spaced| line.text.contains(spaced));
        let filled: Vec<_> = if is_in_fields {
            fields(&line.text, SEPARATORS).filter(|field| !field.text.is_empty()).collect()
        } else {
            Vec::new()
        };
        let detail = |name: &str| {
            if let [first, second] = filled[..]
                && first.text.eq_ignore_ascii_case(name)
            {
                return Some(line.field(second.bytes()));
            }
            let (start, rest) = line.text.split_at_checked(name.len())?;
            let is_named = start.eq_ignore_ascii_case(name)
                && (rest == ":" || rest.chars().next().is_none_or(char::is_whitespace));
            is_named.then(|| line.part(name.len() + usize::from(rest == ":")..line.text.len()))
        };
        self.formats.iter().enumerate().find_map(|(index, format)| {
            format
                .syntax()
                .names
                .iter()
                .find_map(|&name| Some((index, Header { name, detail: detail(name)? })))
        })
    }

    /// A link or an ID. It tells its own kind, whatever the user has said.
    pub fn code(self, line: &Line) -> Option<Block> {
        if line.text.len() > LONGEST_CODE {
            return None;
        }
        // A bare seed does not say which game it is for.
        let mut formats = self.told.into_iter().chain(0..self.formats.len());
        if let Some(format) = formats.find(|&format| self.formats[format].is_code(line)) {
            return Some(Block::new(Some(format), None, vec![line.clone()]));
        }
        let name = quoted(Link::of(line)?.name);
        Some(
            self.refused(
                line.clone(),
                line.fault(0, format!("this links to a {name} puzzle, which cannot be solved"))
                    .coded(Code::Variant),
            ),
        )
    }

    /// A puzzle whose line breaks are written as slashes. A date in a title is not one.
    pub fn one_line_block(self, line: &Line) -> Option<Block> {
        if !line.text.contains('/') || line.is_never_a_row() {
            return None;
        }
        if let Some(block) = self.clued_block(line) {
            return Some(block);
        }
        let start = line.text.len() - line.text.trim_start_matches(['/', ' ']).len();
        let header = self.header(
            &line.part(start..start + line.text[start..].find('/').unwrap_or(line.text.len() - start)),
        );
        let format = header.as_ref().map(|(format, _)| *format).or(self.told);
        let parts =
            header.as_ref().map_or_else(|| line.parts(), |(format, _)| self.formats[*format].parts(line));
        let (gaps, mut rows): (Vec<_>, Vec<_>) = parts
            .into_iter()
            .partition(|row| (row.is_ruler() || row.is_vacant()) && !self.takes(format, row));
        let Some((format, header)) = header else {
            // Another genre's text form: its name, its clues and its rows.
            if let Some(fault) =
                rows.first().filter(|_| rows.len() > 2).and_then(|name| self.other_genre(name))
            {
                return Some(self.refused(line.part(0..0), fault));
            }
            let mostly_rows = 2 * rows.iter().filter(|row| self.is_row(row)).count() > rows.len();
            let is_even = || rows.len() > 2 && rows.iter().all(|row| row.text.len() == rows[0].text.len());
            let is_words =
                || rows[0].text.contains('=') || (rows.iter().all(Line::may_be_prose) && !is_even());
            if !mostly_rows || rows.len() < 2 || is_words() {
                return None;
            }
            // A title may stand before the rows.
            let is_titled = !self.is_row(&rows[0]) && rows[0].named_cells().nth(1).is_none();
            let is_titled = is_titled || self.is_a_variety(&rows[0]);
            let titles = rows.drain(..usize::from(is_titled)).collect();
            return (rows.len() > 2 || Vec::is_empty(&titles)).then(|| Block {
                gaps,
                titles,
                ..Block::new(format, None, rows)
            });
        };
        rows.remove(0);
        let is_puzzle = self.is_header(format, &header) || rows.len() > 2;
        is_puzzle.then(|| Block { gaps, ..self.headed(format, header, rows) })
    }

    pub fn headed(self, format: usize, header: Header, rows: Vec<Line>) -> Block {
        let clued = self.has_clue_lines(format).then_some(format);
        Block { clued, ..Block::new(Some(format), Some(header), rows) }
    }

    /// The rows of a square grid that is written as a list of lists on one line.
    pub fn nested_rows(self, line: &Line) -> Option<Vec<Line>> {
        if line.text.len() > LONGEST_NESTED_LIST
            || !line.text.trim_end_matches([';', ',']).ends_with([']', '}'])
        {
            return None;
        }
        line.text.matches([']', '}']).nth(3)?;
        let mut start = 0;
        let row = |text: &str| {
            start += text.len();
            line.part(start - text.trim_start_matches([',', ' ']).len()..start)
        };
        let rows: Vec<Line> =
            line.text.split_inclusive([']', '}']).map(row).filter(|row| row.width() > 0).collect();
        let are_rows = 2 * rows.iter().filter(|row| row.width() == rows.len()).count() > rows.len();
        (rows.len() > 3 && are_rows).then_some(rows)
    }
}
