//! The forms that hold puzzles in records, among other things: JSON, tables and XML. Each is parsed by its library.

mod csv;
mod document;
mod item;
mod json;
mod json_values;
mod keys;
mod table;
mod xml;

use std::ops::ControlFlow;

pub(crate) use item::{Item, Record};
use json::Json;
pub use keys::names_a_puzzle;
use table::Table;
use xml::Xml;

use crate::kinds::Kinds;
use crate::{Block, Line, Surroundings};

pub(super) enum Container {
    Json(Json),
    Table(Box<Table>),
    Xml(Xml),
}

impl Container {
    /// The container that a line starts. Within the `current` one, or after a grid's rows, that takes surer signs.
    pub fn started_by(
        line: &Line,
        current: Option<&Self>,
        open: Option<&Block>,
        kinds: Kinds<'_>,
    ) -> Option<Self> {
        let is_after_rows = open.is_some_and(|block| !block.rows.is_empty());
        let is_in_a_table = matches!(current, Some(Self::Table(_)));
        if Xml::starts_with(line, kinds) {
            Some(Self::Xml(Xml::default()))
        } else if json::starts_an_object(&line.text)
            || (Json::may_start_with(line) && !is_after_rows && !is_in_a_table)
        {
            Some(Self::Json(Json::default()))
        } else {
            Table::started_by(
                line,
                is_in_a_table,
                open.is_some_and(|block| block.header.is_some() || block.rows.len() > 1),
                kinds,
            )
            .map(|table| Self::Table(table.into()))
        }
    }

    /// Whether the next line could as well start another container.
    pub fn is_between_records(&self) -> bool {
        matches!(self, Self::Table(table) if table.is_between_records())
    }

    /// `None` unless it holds nothing back, and its next record can be read without those before.
    pub fn surroundings(&self) -> Option<Surroundings> {
        match self {
            Self::Json(json) => json.is_between_objects().then_some(Surroundings::Objects),
            Self::Table(table) => table.surroundings(),
            Self::Xml(_) => None,
        }
    }

    /// Takes the next line, and breaks once the container has ended.
    pub fn push(&mut self, line: Line, kinds: Kinds<'_>, items: &mut Vec<Item>) -> ControlFlow<()> {
        match self {
            Self::Json(json) => json.push(line, kinds, items),
            Self::Table(table) => table.push(line, kinds, items),
            Self::Xml(xml) => xml.push(line, kinds, items),
        }
    }

    /// What is still held at the end of the input.
    pub fn finish(self, kinds: Kinds<'_>) -> Vec<Item> {
        let mut items = Vec::new();
        match self {
            Self::Json(json) => json.finish(kinds, &mut items),
            Self::Table(table) => table.finish(&mut items),
            Self::Xml(xml) => xml.finish(kinds, &mut items),
        }
        items
    }
}
