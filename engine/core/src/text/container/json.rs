//! JSON and JSON Lines. An object is a record, and is answered as soon as it is closed, in a list too.
//!
//! A program's list of rows starts as JSON does, and often is not JSON. Such lines go back to the splitter.

use std::borrow::Cow;
use std::fmt;
use std::ops::ControlFlow;

use serde::Deserialize;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{Document, Item, Record, keys};
use crate::text::kinds::Kinds;
use crate::text::{Line, limits};

/// Up to this size, a value is parsed again at each line that may close it. Above it, each time that it has doubled.
const SMALL: usize = 8 << 10;
/// After so many refusals in one document, the rest is taken for JSON about something else.
const MOST_REFUSALS: usize = 1000;
/// A longer string in a list is a puzzle, and a shorter one may be a cell.
const LONGEST_CELL: usize = 2;

#[derive(Default)]
pub(in crate::text) struct Json {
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
            items.push(
                self.document
                    .refusal(0, format!("this JSON value has more than {limit}, which is the limit")),
            );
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
        items.push(document.refusal(at, format!("this JSON is broken: {message}")));
        self.broken = is_indented.then(|| document.lines[row].1.indent);
        items.extend(document.lines_from(start).skip(1).map(Item::Unread));
        ControlFlow::Continue(())
    }
}

fn first_value(text: &str) -> Result<&str, serde_json::Error> {
    <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(text)).map(RawValue::get)
}

fn offset_of(part: &str, document: &Document) -> usize {
    part.as_ptr().addr() - document.text.as_ptr().addr()
}

/// The fields of an object that bear on its puzzle, with their values unparsed.
struct Fields<'a>(Vec<(String, &'a str)>);

impl<'a> Visitor<'a> for Fields<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry::<String, &RawValue>()? {
            let is_new = self.0.iter().all(|(known, _)| !known.eq_ignore_ascii_case(&key));
            if is_new && (keys::rank(&key).is_some() || keys::describes(&key)) {
                self.0.push((key, value.get()));
            }
        }
        Ok(self)
    }
}

/// Turns values that are known to be sound JSON into records.
struct Values<'a> {
    document: &'a Document,
    kinds: Kinds<'a>,
    items: &'a mut Vec<Item>,
}

impl<'a> Values<'a> {
    fn refuse(&mut self, value: &str, message: &str) {
        self.items.push(self.document.refusal(offset_of(value, self.document), message));
    }

    fn object(&mut self, object: &'a str, outer_titles: &[Line]) {
        let fields = serde::Deserializer::deserialize_map(
            &mut serde_json::Deserializer::from_str(object),
            Fields(Vec::new()),
        );
        let mut fields = fields.map_or(Vec::new(), |fields| fields.0);
        let best = (0..fields.len()).filter_map(|index| Some((keys::rank(&fields[index].0)?, index))).min();
        let Some((_, puzzle)) = best.map(|(_, index)| fields.remove(index)) else {
            return self.refuse(object, "this object has no key \"puzzle\"");
        };
        let title = |(key, value): &(String, &str)| {
            let title = keys::title(key, &text_of(value)).filter(|_| keys::describes(key))?;
            Some(self.document.line_at(offset_of(object, self.document), &title))
        };
        let titles: Vec<Line> = outer_titles.iter().cloned().chain(fields.iter().filter_map(title)).collect();
        let is_outermost = outer_titles.is_empty();
        match self.puzzles_in(puzzle).filter(|_| is_outermost) {
            Some(puzzles) => self.each(&puzzles, &titles),
            None => self.record(puzzle, titles),
        }
    }

    fn list(&mut self, list: &'a str) {
        match self.puzzles_in(list) {
            Some(puzzles) => self.each(&puzzles, &[]),
            None if strings_in(list).is_some() => self.record(list, Vec::new()),
            // A header above it may tell its kind.
            None => self
                .items
                .push(Item::Plain(self.document.line_at(offset_of(list, self.document), &text_of(list)))),
        }
    }

    fn each(&mut self, puzzles: &[&'a str], titles: &[Line]) {
        // An empty title marks an object as an inner one, so that collections do not nest without end.
        let inner = [titles, &[self.document.lines[0].1.clone()]].concat();
        let mut refusals = 0;
        for &puzzle in puzzles {
            if refusals == MOST_REFUSALS {
                return self.refuse(puzzle, "so many objects have no puzzle that the rest are not read");
            } else if puzzle.starts_with('{') {
                self.object(puzzle, &inner);
            } else {
                self.record(puzzle, titles.to_vec());
            }
            refusals += usize::from(matches!(self.items.last(), Some(Item::Refused(..))));
        }
    }

    /// The values of a list, if those are puzzles and not the rows of one.
    fn puzzles_in(&self, list: &'a str) -> Option<Vec<&'a str>> {
        let first = list.strip_prefix('[')?.trim_start();
        let is_of_grids = first.starts_with('{')
            || first.strip_prefix('[').map(str::trim_start).is_some_and(|row| {
                row.starts_with('[')
                    || row.strip_prefix('"').and_then(|row| row.find('"')) > Some(LONGEST_CELL)
            });
        if !is_of_grids && !first.starts_with('"') {
            return None;
        }
        let values = values_in(list)?;
        let is_whole = |value: &&str| {
            self.kinds.is_surely_a_puzzle(&self.document.lines[0].1.with_text(&text_of(value), 0))
        };
        (is_of_grids || values.iter().take(MOST_REFUSALS).any(is_whole)).then_some(values)
    }

    fn record(&mut self, value: &str, titles: Vec<Line>) {
        let rows = strings_in(value).filter(|rows| rows.iter().any(|row| row.len() > LONGEST_CELL));
        let text = rows.map_or_else(|| text_of(value), |rows| rows.join("\n").into());
        if text.bytes().filter(|&byte| byte == b'\n').count() > limits::MOST_ROWS {
            return self.refuse(value, &limits::too_many_rows());
        }
        let (line, indent) =
            self.document.place(offset_of(value, self.document) + usize::from(value.starts_with('"')));
        self.items.push(Item::Record(Record { titles, ..Record::of_field(&text, line, indent) }));
    }
}

/// The values of a list, unless they are more than any input may have.
fn values_in(list: &str) -> Option<Vec<&str>> {
    struct Bounded;

    impl<'a> Visitor<'a> for Bounded {
        type Value = Vec<&'a str>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list")
        }

        fn visit_seq<A: serde::de::SeqAccess<'a>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            let values = std::iter::from_fn(|| list.next_element::<&RawValue>().transpose());
            values.take(limits::MOST_ROWS).map(|value| value.map(RawValue::get)).collect()
        }
    }

    serde::Deserializer::deserialize_seq(&mut serde_json::Deserializer::from_str(list), Bounded).ok()
}

/// The strings of a list that has nothing else.
fn strings_in(list: &str) -> Option<Vec<Cow<'_, str>>> {
    let values = list.strip_prefix('[')?.trim_start().starts_with('"').then(|| values_in(list))??;
    values.into_iter().map(|value| value.starts_with('"').then(|| text_of(value))).collect()
}

/// What a string holds, or any other value on one line.
fn text_of(value: &str) -> Cow<'_, str> {
    let unescaped = || serde_json::from_str::<String>(value).map(Cow::Owned);
    let joined = |_| if value == "null" { "".into() } else { value.replace('\n', "").into() };
    serde_json::from_str::<&str>(value).map(Cow::Borrowed).or_else(|_| unescaped()).unwrap_or_else(joined)
}
