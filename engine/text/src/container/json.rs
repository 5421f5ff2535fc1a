//! JSON and JSON Lines. An object is a record, and is answered as soon as it is closed, in a list too.
//!
//! A program's list of rows starts as JSON does, and often is not JSON. Such lines go back to the splitter.

use std::ops::ControlFlow;

use serde::Deserialize;
use serde_json::value::RawValue;
use unriddle_core::Code;

use super::document::Document;
use super::item::Item;
use super::json_values::{LONGEST_CELL, MOST_REFUSALS, Values, offset_of};
use crate::kinds::Kinds;
use crate::{Line, limits};

/// Up to this size, a value is parsed again at each line that may close it. Above it, each time that it has doubled.
const SMALL: usize = 8 << 10;

#[derive(Default)]
pub(crate) struct Json {
    document: Document,
    /// The document's size when it was last found unfinished.
    unfinished_at: usize,
    /// Whether there has been an object, so that brackets and commas are those of a list of them.
    has_objects: bool,
    /// After a fault in an object of several lines: its indent. Its other lines are passed over.
    broken: Option<usize>,
}

/// Whether a text starts with an object and its first key, in a list or not.
pub(super) fn starts_an_object(text: &str) -> bool {
    let start = text.strip_prefix('[').unwrap_or(text).trim_start();
    let key = start.strip_prefix('{').and_then(|rest| rest.trim_start().strip_prefix('"'));
    key.and_then(|key| key.split_once('"')).is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

/// What the start of a text shows it to be.
#[derive(PartialEq, Eq)]
enum Start {
    Undecided,
    Objects,
    List,
    /// Rows that the splitter reads as they stand.
    Rows,
}

impl Start {
    fn of(text: &str) -> Self {
        let content = text.trim_start_matches(|mark: char| "[{".contains(mark) || mark.is_whitespace());
        let brackets = &text[..text.len() - content.len()];
        let is_on_a_new_line = brackets.trim_end_matches(' ').ends_with('\n');
        let first_line = content.split('\n').next().unwrap_or_default();
        let has_a_long_string =
            || first_line.split('"').nth(1).is_some_and(|string| string.len() > LONGEST_CELL);
        match brackets.matches('[').count() {
            _ if content.is_empty() && brackets.len() < SMALL => Self::Undecided,
            0 | 1
                if brackets.contains('{')
                    && starts_an_object(&format!(
                        "{{{}",
                        &first_line[..first_line.floor_char_boundary(SMALL)]
                    )) =>
            {
                Self::Objects
            }
            _ if brackets.contains('{') => Self::Rows,
            3 => Self::List,
            1 | 2 if content.starts_with('"') && has_a_long_string() => Self::List,
            1 | 2 if is_on_a_new_line && !first_line.trim_end_matches(',').contains([',', ' ']) => Self::List,
            _ => Self::Rows,
        }
    }
}

impl Json {
    pub fn may_start_with(line: &Line) -> bool {
        line.text.starts_with(['[', '{']) && Start::of(&line.text) != Start::Rows
    }

    pub fn is_between_objects(&self) -> bool {
        self.has_objects && self.document.lines.is_empty() && self.broken.is_none()
    }

    pub fn push(&mut self, line: Line, kinds: Kinds<'_>, items: &mut Vec<Item>) -> ControlFlow<()> {
        if let Some(indent) = self.broken {
            if line.indent > indent || line.text.starts_with('"') {
                return ControlFlow::Continue(());
            }
            self.broken = None;
            if line.text.starts_with('}') {
                return ControlFlow::Continue(());
            }
        }
        let is_next = line.text.starts_with(['{', ']', ',']) || starts_an_object(&line.text);
        if self.has_objects && self.document.lines.is_empty() && !is_next {
            items.push(Item::Unread(line));
            return ControlFlow::Break(());
        }
        let may_close = line.text.contains([']', '}']);
        self.document.push(&line);
        drop(line);
        let size = self.document.text.len();
        if size > limits::LONGEST_LINE || self.document.lines.len() > limits::MOST_ROWS {
            let limit = format!(
                "{} MiB or {} million lines",
                limits::LONGEST_LINE >> 20,
                limits::MOST_ROWS / 1_000_000
            );
            items.push(self.document.refusal(
                0,
                Code::Limit,
                format!("this JSON value has more than {limit}, which is the limit"),
            ));
            self.broken = Some(std::mem::take(&mut self.document).lines[0].1.indent);
            return ControlFlow::Continue(());
        }
        let is_due = size >= 2 * self.unfinished_at || (may_close && size < SMALL);
        if is_due { self.parse(false, kinds, items) } else { ControlFlow::Continue(()) }
    }

    pub fn finish(mut self, kinds: Kinds<'_>, items: &mut Vec<Item>) {
        if !self.document.lines.is_empty() {
            let _ = self.parse(true, kinds, items);
        }
    }

    fn parse(&mut self, is_last: bool, kinds: Kinds<'_>, items: &mut Vec<Item>) -> ControlFlow<()> {
        let document = std::mem::take(&mut self.document);
        self.unfinished_at = 0;
        match if self.has_objects { Start::Objects } else { Start::of(&document.text) } {
            Start::Objects => return self.objects(document, is_last, kinds, items),
            Start::Undecided if !is_last => {
                self.document = document;
                return ControlFlow::Continue(());
            }
            Start::List => match first_value(&document.text) {
                Err(cause) if cause.is_eof() && !is_last => return self.wait(document),
                Ok(list) => {
                    Values { document: &document, kinds, items }.list(list);
                    let rest = document.lines_from(offset_of(list, &document) + list.len());
                    items.extend(rest.filter(|line| !line.is_vacant()).map(Item::Unread));
                    return ControlFlow::Break(());
                }
                Err(_) => {}
            },
            Start::Undecided | Start::Rows => {}
        }
        items.extend(document.lines_from(0).map(Item::Plain));
        ControlFlow::Break(())
    }

    fn wait(&mut self, document: Document) -> ControlFlow<()> {
        (self.unfinished_at, self.document) = (document.text.len(), document);
        ControlFlow::Continue(())
    }

    /// Reads objects, with the brackets and commas of a list between them, and keeps an unfinished one.
    fn objects(
        &mut self,
        document: Document,
        is_last: bool,
        kinds: Kinds<'_>,
        items: &mut Vec<Item>,
    ) -> ControlFlow<()> {
        self.has_objects = true;
        let (mut rest, mut refusals) = (document.text.as_str(), 0);
        while refusals < MOST_REFUSALS {
            rest = rest.trim_start_matches(|mark: char| "[],".contains(mark) || mark.is_whitespace());
            let start = offset_of(rest, &document);
            if rest.is_empty() {
                return ControlFlow::Continue(());
            } else if !rest.starts_with('{') {
                items.extend(document.lines_from(start).map(Item::Unread));
                return ControlFlow::Break(());
            }
            match first_value(rest) {
                Ok(object) => {
                    Values { document: &document, kinds, items }.object(object, &[]);
                    refusals += usize::from(matches!(items.last(), Some(Item::Refused(..))));
                    rest = &rest[object.len()..];
                }
                Err(cause) if cause.is_eof() && !is_last && start == 0 => return self.wait(document),
                Err(cause) if cause.is_eof() && !is_last => {
                    let mut unfinished = Document::default();
                    document.lines_from(start).for_each(|line| unfinished.push(&line));
                    return self.wait(unfinished);
                }
                Err(cause) => return self.refuse(&document, start, &cause, items),
            }
        }
        items.push(document.refusal(
            offset_of(rest, &document),
            Code::Syntax,
            "so many objects have no puzzle that the rest are not read",
        ));
        ControlFlow::Continue(())
    }

    /// Refuses the object that starts at an offset, and goes on with the next.
    fn refuse(
        &mut self,
        document: &Document,
        start: usize,
        cause: &serde_json::Error,
        items: &mut Vec<Item>,
    ) -> ControlFlow<()> {
        let (row, message) = (document.row_at(start), cause.to_string());
        let message = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        let first_line = document.text[start..].split('\n').next().unwrap_or_default();
        let is_indented = first_line.ends_with(['{', '[', ',']);
        let at = match document.lines.get(row + cause.line().saturating_sub(1)) {
            _ if cause.line() == 1 => start + cause.column().saturating_sub(1),
            Some((line, _)) if is_indented => line + cause.column().saturating_sub(1),
            // A line that was cut off shows only in the next.
            _ => start + first_line.len(),
        };
        items.push(document.refusal(at, Code::Syntax, format!("this JSON is broken: {message}")));
        self.broken = is_indented.then(|| document.lines[row].1.indent);
        // What the parser has passed belongs to the broken object, but for the next record, which shows the break.
        items
            .extend(document.lines_from(start).skip(cause.line().saturating_sub(3).max(1)).map(Item::Unread));
        ControlFlow::Continue(())
    }
}

fn first_value(text: &str) -> Result<&str, serde_json::Error> {
    <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(text)).map(RawValue::get)
}
