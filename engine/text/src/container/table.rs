//! Tables with commas, semicolons or tabs, which have a puzzle in each row.

use std::ops::ControlFlow;
use std::sync::Arc;

use unriddle_core::Code;
use unriddle_core::wording::quoted;

use super::csv::{MOST_COLUMNS, Parser};
use super::item::{Item, Record};
use super::keys;
use crate::kinds::Kinds;
use crate::{Line, Surroundings, fields, limits};

const SEPARATORS: [char; 3] = ['\t', ';', ','];
const LONGEST_HEADINGS: usize = 4096;
const LONGEST_HEADING: usize = 40;
/// A spreadsheet that holds one grid has no longer fields than these: `12`, or `6.0`.
const LONGEST_CELL: usize = 3;

pub(crate) struct Table {
    /// With the tabs at its start.
    first_line: Arc<str>,
    separator: char,
    parser: Parser,
    columns: usize,
    /// `None` for a table with no headings that we know. The puzzle is then sought in the whole of each row.
    headings: Option<Headings>,
    state: State,
}

struct Headings {
    puzzle: usize,
    /// The columns that may say something about the puzzle, and their names.
    describing: Vec<(usize, String)>,
}

enum State {
    AtHeadings,
    /// The line that started a table without headings is always its own.
    AtFirstRow,

    /// "Puzzle, easy" may be headings or a title. The row below tells.
    Unsure(Line),
    InRows,
    /// An empty line ends the table, unless a row follows it.
    AfterGap,
}

impl Table {
    /// The table that starts with a line, which has its headings or its first row.
    pub fn started_by(
        line: &Line,
        is_in_a_table: bool,
        is_in_a_block: bool,
        kinds: Kinds<'_>,
    ) -> Option<Self> {
        let text = line.typed();
        let separator = SEPARATORS.into_iter().find(|&separator| text.contains(separator))?;
        let (separators, start) = ([separator], &text[..text.floor_char_boundary(LONGEST_HEADINGS)]);
        let tabs = if separator == '\t' { line.indent.min(MOST_COLUMNS) } else { 0 };
        let names = || {
            (tabs..).zip(fields(start, &separators).map(|field| field.text.trim_start_matches(['#', ' '])))
        };
        let is_name =
            |name: &str| name.len() < LONGEST_HEADING && !name.contains('/') && name.parse::<f64>().is_err();
        let best = names().filter_map(|(column, name)| Some((keys::rank(name)?, column))).min();
        let best = best.filter(|&(rank, _)| {
            (rank < keys::SUREST || !is_in_a_table) && names().all(|(_, name)| is_name(name))
        });
        let headings = best.map(|(_, puzzle)| {
            let describing = names().filter(|&(column, name)| {
                column != puzzle && (keys::describes(name) || kinds.reads_title(&line.with_text(name, 0)))
            });
            Headings {
                puzzle,
                describing: describing.map(|(column, name)| (column, name.to_owned())).collect(),
            }
        });
        let starts_without_headings = || {
            let is_prose = line.text.contains(", ") || text.starts_with('#') || line.lone_field().is_some();
            !is_in_a_table && !is_in_a_block && !is_prose && !kinds.puzzles_among_words(line).is_empty()
        };
        (headings.is_some() || starts_without_headings()).then(|| Self {
            first_line: format!("{}{text}", "\t".repeat(tabs)).into(),
            separator,
            parser: Parser::new(separator),
            columns: tabs + fields(text, &separators).take(MOST_COLUMNS).count(),
            state: if headings.is_some() { State::AtHeadings } else { State::AtFirstRow },
            headings,
        })
    }

    pub fn is_between_records(&self) -> bool {
        self.parser.first.is_none()
    }

    /// `None` unless the last line ended one of its rows, and its first is quick to read again.
    pub fn surroundings(&self) -> Option<Surroundings> {
        let headings = self.headings.as_ref().filter(|headings| headings.describing.is_empty());
        let column = headings.map(|headings| (self.separator as u8, headings.puzzle));
        (self.is_between_records()
            && matches!(self.state, State::InRows)
            && self.first_line.len() < LONGEST_HEADINGS)
            .then(|| Surroundings::Table { first_line: Arc::clone(&self.first_line), column })
    }

    pub fn push(&mut self, line: Line, kinds: Kinds<'_>, items: &mut Vec<Item>) -> ControlFlow<()> {
        if matches!(self.state, State::AtHeadings) {
            self.state = State::Unsure(line);
            return ControlFlow::Continue(());
        }
        if self.is_between_records() {
            let count =
                fields(line.typed(), &[self.separator]).take(MOST_COLUMNS).count() + self.tabs_before(&line);
            if line.text.is_empty() || line.is_vacant() {
                if matches!(self.state, State::InRows) && line.text.is_empty() {
                    self.state = State::AfterGap;
                }
                items.extend((!matches!(self.state, State::Unsure(_))).then(|| Item::Plain(line.part(0..0))));
                return ControlFlow::Continue(());
            } else if line.is_comment() && count < self.columns {
                items.push(Item::Plain(line));
                return ControlFlow::Continue(());
            } else if !self.takes(&line, count, kinds) {
                items.extend(self.title());
                items.push(Item::Unread(line));
                return ControlFlow::Break(());
            }
            self.state = State::InRows;
        }
        if self.headings.is_none() {
            items.push(Item::Record(Record { lines: vec![line], titles: Vec::new(), format: None }));
            return ControlFlow::Continue(());
        }
        let lead =
            if self.is_between_records() { "\t".repeat(self.tabs_before(&line)) } else { line.margin() };
        match self.parser.push(&lead, line) {
            Ok(Some(first)) => items.push(self.record(&first, kinds)),
            Ok(None) => {}
            Err(first) => {
                let fault = first
                    .fault(
                        0,
                        format!(
                            "this row is longer than {} MiB, or has a quote that is not closed",
                            limits::LONGEST_LINE >> 20
                        ),
                    )
                    .coded(Code::Limit);
                items.push(Item::Refused(first.part(0..0), fault));
                self.parser = Parser::new(self.separator);
            }
        }
        ControlFlow::Continue(())
    }

    pub fn finish(mut self, items: &mut Vec<Item>) {
        items.extend(self.title());
        if let Some(first) = self.parser.first {
            let fault =
                first.fault(0, "a quote in this row is not closed, so the rows below it are not read");
            items.push(Item::Refused(first.part(0..0), fault));
        }
    }

    /// A line has lost the space at its start, and so the tabs of any empty fields there.
    fn tabs_before(&self, line: &Line) -> usize {
        if self.separator == '\t' { line.indent.min(MOST_COLUMNS) } else { 0 }
    }

    /// Whether a line with so many fields is a row of this table.
    fn takes(&self, line: &Line, count: usize, kinds: Kinds<'_>) -> bool {
        let is_unfinished = || line.text.matches('"').count() % 2 == 1;
        let has_fields = count > 1 || is_unfinished();
        let are_cells = || {
            count > LONGEST_CELL
                && fields(line.typed(), &[self.separator]).all(|field| field.text.len() <= LONGEST_CELL)
        };
        let has_commas_in_a_clue = || {
            line.text.split(',').skip(1).all(|rest| rest.starts_with(|next: char| next.is_ascii_digit()))
                && line.parts().iter().any(|part| part.text.contains(',') && kinds.clue(None, part).is_some())
        };
        match (&self.headings, &self.state) {
            (_, State::AtFirstRow) => true,
            (None, state) => {
                count == self.columns
                    && !(matches!(state, State::AfterGap) && are_cells())
                    && !line.text.contains(", ")
            }
            // The commas of a clue part no fields.
            (_, State::Unsure(headings)) if headings.text.contains(", ") && has_commas_in_a_clue() => false,
            (_, State::Unsure(headings)) => {
                let column = self
                    .headings
                    .as_ref()
                    .map_or(0, |headings| headings.puzzle.saturating_sub(self.tabs_before(line)));
                let field = fields(line.typed(), &[self.separator])
                    .nth(column)
                    .map(|field| line.with_text(field.text.trim_start_matches('"'), 0));
                let has_a_puzzle = field.is_some_and(|field| {
                    !field.text.is_empty() && !field.is_prose()
                        || kinds.is_surely_a_puzzle(&field)
                        || kinds.clue(None, &field).is_some()
                });
                let is_like_data = !headings.text.contains(", ")
                    && !line.text.contains(", ")
                    && (count == self.columns || is_unfinished());
                has_fields && !are_cells() && (has_a_puzzle || is_like_data) && kinds.code(line).is_none()
            }
            (_, State::AfterGap) => {
                (count == self.columns || is_unfinished())
                    && !(line.text.contains(", ") && kinds.puzzles_among_words(line).is_empty())
            }
            _ => has_fields || !(kinds.is_surely_a_puzzle(line) || line.text.starts_with("```")),
        }
    }

    /// What was taken for headings, if it has turned out to be none.
    fn title(&mut self) -> Option<Item> {
        match std::mem::replace(&mut self.state, State::InRows) {
            State::Unsure(title) => Some(Item::Plain(title)),
            _ => None,
        }
    }

    fn record(&self, first: &Line, kinds: Kinds<'_>) -> Item {
        let Headings { puzzle, describing } =
            self.headings.as_ref().expect("only a table with headings is parsed");
        let text = self.parser.field(*puzzle).trim_matches(['\r', '\n']);
        let start = first.typed().find(&text[..text.floor_char_boundary(LONGEST_HEADING)]).unwrap_or(0);
        let index = first.typed()[..start].chars().count();
        let refusal =
            |code, message: &str| Item::Refused(first.part(0..0), first.fault(index, message).coded(code));
        let has_swallowed_rows = |field: &str| {
            field
                .lines()
                .skip(1)
                .take(MOST_COLUMNS)
                .any(|row| !kinds.puzzles_among_words(&first.with_text(row, 0)).is_empty())
        };
        if (0..self.columns).any(|column| column != *puzzle && has_swallowed_rows(self.parser.field(column)))
        {
            return refusal(
                Code::Syntax,
                "a quote in this row is not closed, and takes in the rows below it",
            );
        } else if is_rounded(text.trim()) {
            return refusal(
                Code::Syntax,
                &format!(
                    "a spreadsheet has rounded this puzzle to {}: format its column as text",
                    quoted(text.trim())
                ),
            );
        } else if self.parser.has_fields_beyond(self.columns) && text.contains([':', ' ', '[']) {
            return refusal(
                Code::Syntax,
                "this row has more fields than the table has headings: put the puzzle in quotes",
            );
        } else if text.trim().is_empty() {
            return refusal(Code::NoPuzzle, "this row has no puzzle");
        } else if text.bytes().filter(|&byte| byte == b'\n').count() > limits::MOST_ROWS {
            return refusal(Code::Limit, &limits::too_many_rows());
        }
        let title = |(column, name): &(usize, String)| {
            Some(first.with_text(&keys::title(name, self.parser.field(*column).trim())?, first.indent))
        };
        Item::Record(Record {
            titles: describing.iter().filter_map(title).collect(),
            ..Record::of_field(text, first, first.indent + index)
        })
    }
}

/// Whether a spreadsheet has taken a line of digits for a number, and kept only the first few.
fn is_rounded(field: &str) -> bool {
    field.len() < 30 && field.contains('+') && field.replace(',', ".").parse::<f64>().is_ok()
}
