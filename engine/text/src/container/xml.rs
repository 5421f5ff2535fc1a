//! XML. The kind that knows the root element finds the puzzles in it.

use std::ops::ControlFlow;

use unriddle_core::Code;
use unriddle_core::wording::{list, printable, quoted};

use super::document::Document;
use super::item::{Item, Record};
use crate::format::XmlReader;
use crate::kinds::Kinds;
use crate::{Line, XmlPuzzle};

/// Room for half a million puzzles.
const MOST_BYTES: usize = 64 << 20;
/// The parser calls itself for each level, keeps every tag, and compares each attribute with the others of its tag.
const DEEPEST: usize = 32;
const MOST_TAGS: usize = 1_000_000;
const MOST_ATTRIBUTES: usize = 4_000_000;
const MOST_IN_A_TAG: usize = 64;

#[derive(Default)]
pub(crate) struct Xml {
    document: Document,
    /// Whether it has passed the limit, and the rest is passed over.
    is_refused: bool,
}

fn roots(kinds: Kinds<'_>) -> impl Iterator<Item = (usize, (&'static str, XmlReader))> {
    kinds.formats.iter().enumerate().filter_map(|(index, format)| Some((index, format.syntax().xml?)))
}

impl Xml {
    pub fn starts_with(line: &Line, kinds: Kinds<'_>) -> bool {
        let tag = line.text.strip_prefix('<');
        tag.is_some_and(|tag| {
            tag.starts_with("?xml") || roots(kinds).any(|(_, (root, _))| tag.starts_with(root))
        })
    }

    pub fn push(&mut self, line: Line, kinds: Kinds<'_>, items: &mut Vec<Item>) -> ControlFlow<()> {
        let is_too_long = self.document.text.len() + line.text.len() > MOST_BYTES
            || self.document.lines.len() > 2 * MOST_TAGS;
        if is_too_long && !self.is_refused {
            let first = self.document.lines.first().map_or(&line, |(_, first)| first);
            let message = format!(
                "this XML has over {} MiB or {} million lines, which is the limit",
                MOST_BYTES >> 20,
                2 * MOST_TAGS / 1_000_000
            );
            items.push(Item::Refused(first.part(0..0), first.fault(0, message).coded(Code::Limit)));
            *self = Self { is_refused: true, ..Self::default() };
        } else if !self.is_refused {
            self.document.push(&line);
        }
        let last_tag = line.text.strip_suffix('>').and_then(|text| text.rsplit_once("</"));
        if last_tag.is_some_and(|(_, name)| roots(kinds).any(|(_, (root, _))| root == name)) {
            std::mem::take(self).finish(kinds, items);
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    pub fn finish(self, kinds: Kinds<'_>, items: &mut Vec<Item>) {
        if !self.is_refused {
            match records(&self.document, kinds) {
                Ok(records) => items.extend(records.into_iter().map(Item::Record)),
                Err(refusal) => items.push(*refusal),
            }
        }
    }
}

fn records(document: &Document, kinds: Kinds<'_>) -> Result<Vec<Record>, Box<Item>> {
    if let Some(excess) = excess(&document.text) {
        return Err(document
            .refusal(0, Code::Limit, format!("this XML {excess}, which is the limit"))
            .into());
    }
    let parsed = roxmltree::Document::parse(&document.text).map_err(|cause| {
        let (at, cause) = (cause.pos(), cause.to_string());
        let start = document.lines[(at.row as usize).clamp(1, document.lines.len()) - 1].0;
        let column = document.text[start..].char_indices().nth((at.col as usize).saturating_sub(1));
        let cause = printable(&cause.replace(&format!(" at {at}"), ""));
        let offset = start + column.map_or(0, |(offset, _)| offset);
        document.refusal(offset, Code::Syntax, format!("this XML is broken: {cause}"))
    })?;
    let root = parsed.root_element();
    let Some((format, (_, read))) = roots(kinds).find(|&(_, (name, _))| root.has_tag_name(name)) else {
        let known = list(roots(kinds).map(|(_, (name, _))| name), "and");
        let others = if known.is_empty() { "which".to_owned() } else { format!("and only {known}") };
        let can = if known.is_empty() { "cannot" } else { "can" };
        let message = format!("this XML holds {}, {others} {can} be read", quoted(root.tag_name().name()));
        return Err(document.refusal(0, Code::NoPuzzle, message).into());
    };
    // Titles stand far before their puzzles, and their columns are not worth counting again.
    let title = |(offset, text): (usize, &str)| {
        let line = &document.lines[document.row_at(offset)].1;
        line.with_text(&text[..text.floor_char_boundary(200)], line.indent)
    };
    let record = |XmlPuzzle { text: (offset, text), titles }: XmlPuzzle<'_>| {
        let titles = titles.into_iter().map(title).filter(|title| kinds.reads_title(title)).collect();
        Record { lines: vec![document.line_at(offset, text)], titles, format: Some(format) }
    };
    let records: Vec<Record> = read(root).into_iter().map(record).collect();
    if records.is_empty() {
        Err(document.refusal(0, Code::NoPuzzle, "this XML holds no puzzle").into())
    } else {
        Ok(records)
    }
}

/// The limit that a document passes. What only looks like a tag, in a comment or a value, does not count as one.
fn excess(text: &str) -> Option<String> {
    if text.matches('<').count() > MOST_TAGS || text.matches('=').count() > MOST_ATTRIBUTES {
        return Some(format!(
            "has over {} million tags or {} million attributes",
            MOST_TAGS / 1_000_000,
            MOST_ATTRIBUTES / 1_000_000
        ));
    }
    let (mut depth, mut rest) = (0usize, text);
    while let Some((_, tag)) = rest.split_once('<') {
        let hidden = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")]
            .into_iter()
            .find(|(start, _)| tag.starts_with(start));
        if let Some((start, end)) = hidden {
            rest = tag[start.len()..].split_once(end).map_or("", |(_, after)| after);
            continue;
        }
        let (mut quote, mut attributes) = (None, 0);
        let ends_the_tag = |mark: char| {
            quote = match quote {
                None => Some(mark).filter(|mark| matches!(mark, '"' | '\'')),
                open => open.filter(|&open| open != mark),
            };
            attributes += usize::from(mark == '=' && quote.is_none());
            mark == '>' && quote.is_none()
        };
        let (inside, after) = tag.split_once(ends_the_tag).unwrap_or((tag, ""));
        depth = if inside.starts_with('/') {
            depth.saturating_sub(1)
        } else {
            depth + usize::from(!inside.ends_with('/'))
        };
        if depth > DEEPEST {
            return Some(format!("nests more than {DEEPEST} deep"));
        } else if attributes > MOST_IN_A_TAG {
            return Some(format!("has a tag with over {MOST_IN_A_TAG} attributes"));
        }
        rest = after;
    }
    None
}
