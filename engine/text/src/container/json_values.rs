//! The puzzles in a JSON value. Values stay unparsed text, so that a huge one costs no more than its bytes.

use std::borrow::Cow;
use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;
use unriddle_core::Code;

use super::document::Document;
use super::item::{Item, Record};
use super::keys;
use crate::kinds::Kinds;
use crate::{Line, limits};

/// After so many refusals in one document, the rest is taken for JSON about something else.
pub(super) const MOST_REFUSALS: usize = 1000;
/// A longer string in a list is a puzzle, and a shorter one may be a cell.
pub(super) const LONGEST_CELL: usize = 2;
const MOST_FLAGS: usize = 32;

pub(super) fn offset_of(part: &str, document: &Document) -> usize {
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
            let is_flag = value.get() == "true" && self.0.len() < MOST_FLAGS;
            if is_new && (is_flag || keys::names_a_puzzle(&key) || keys::describes(&key)) {
                self.0.push((key, value.get()));
            }
        }
        Ok(self)
    }
}

/// Turns values that are known to be sound JSON into records.
pub(super) struct Values<'a> {
    pub document: &'a Document,
    pub kinds: Kinds<'a>,
    pub items: &'a mut Vec<Item>,
}

impl<'a> Values<'a> {
    fn refuse(&mut self, value: &str, code: Code, message: &str) {
        self.items.push(self.document.refusal(offset_of(value, self.document), code, message));
    }

    pub fn object(&mut self, object: &'a str, outer_titles: &[Line]) {
        let fields = serde::Deserializer::deserialize_map(
            &mut serde_json::Deserializer::from_str(object),
            Fields(Vec::new()),
        );
        let mut fields = fields.map_or(Vec::new(), |fields| fields.0);
        let best = (0..fields.len()).filter_map(|index| Some((keys::rank(&fields[index].0)?, index))).min();
        let Some((_, puzzle)) = best.map(|(_, index)| fields.remove(index)) else {
            return self.refuse(object, Code::NoPuzzle, "this object has no key \"puzzle\"");
        };
        let title = |(key, value): &(String, &str)| {
            let title = keys::title(key, &text_of(value))?;
            Some(self.document.line_at(offset_of(object, self.document), &title))
        };
        let titles: Vec<Line> = outer_titles.iter().cloned().chain(fields.iter().filter_map(title)).collect();
        let is_outermost = outer_titles.is_empty();
        match self.puzzles_in(puzzle).filter(|_| is_outermost) {
            Some(puzzles) => self.each(&puzzles, &titles),
            None => self.record(puzzle, titles),
        }
    }

    pub fn list(&mut self, list: &'a str) {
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
                return self.refuse(
                    puzzle,
                    Code::NoPuzzle,
                    "so many objects have no puzzle that the rest are not read",
                );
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
            return self.refuse(value, Code::Limit, &limits::too_many_rows());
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
