//! Finds a maze's ends: in the options, in its marks, or in the gaps of its border.

use unriddle_core::wording::quoted;
use unriddle_core::{Cell, Code, Error, message, option};
use unriddle_text::Line;

use super::{compact, matrix};
use crate::{Maze, Walls};

pub(super) const MOST_GOALS: usize = 1_000_000;

/// A cell from an option's `ROW,COLUMN`.
pub(super) fn cell(text: &str) -> Option<Cell> {
    let (row, column) = text.trim().trim_matches(['(', ')', '[', ']']).split_once(',')?;
    Some(Cell::new(row.trim().parse().ok()?, column.trim().parse().ok()?))
}

/// The ends that the options `from` and `to` give.
pub(crate) fn chosen_ends(from: &Option<String>, to: &Option<String>) -> Result<[Option<Cell>; 2], Error> {
    let read = |name: &str, text: &Option<String>| {
        let refusal = |text| {
            Code::BadOption.error(message!(
                option(name),
                " takes ROW,COLUMN, such as 0,1, not ",
                quoted(text)
            ))
        };
        text.as_ref().map(|text| cell(text).ok_or_else(|| refusal(text))).transpose()
    };
    Ok([read("from", from)?, read("to", to)?])
}

/// Walls as they were read, with whatever tells where the ends are.
pub(crate) struct ParsedWalls {
    pub(crate) walls: Walls,
    pub(crate) is_matrix: bool,
    pub(crate) entry: Option<Cell>,
    pub(crate) exits: Vec<Cell>,
    /// A cell at each opening in the border, in reading order.
    pub(super) gaps: Vec<Cell>,
}

impl ParsedWalls {
    pub(super) fn new(walls: Walls, is_matrix: bool) -> Self {
        Self { walls, is_matrix, entry: None, exits: Vec::new(), gaps: Vec::new() }
    }

    /// Takes in a mark in a line, if it is one: `S` or `A`, `E` or `B`, or `G` for one of several goals.
    pub(super) fn mark(&mut self, cell: Cell, line: &Line, index: usize, mark: char) -> Result<(), Error> {
        let second =
            |name| Err(line.fault(index, format!("this is a second {name}, and a maze has one")).into());
        match mark.to_ascii_uppercase() {
            'S' | 'A' if self.entry.is_some() => return second("entry"),
            'E' | 'B' if !self.exits.is_empty() => return second("exit"),
            'S' | 'A' => self.entry = Some(cell),
            'G' if self.exits.len() == MOST_GOALS => {
                return Err(line
                    .fault(index, format!("a maze may have {MOST_GOALS} goals, and this is one more"))
                    .into());
            }
            'E' | 'B' | 'G' => self.exits.push(cell),
            _ => {}
        }
        Ok(())
    }

    /// The text form, with those ends that are marked.
    pub(crate) fn text(&self) -> String {
        let write = if self.is_matrix { matrix::unended_text } else { compact::text };
        write(&self.walls, self.entry, &self.exits)
    }

    /// Whether its marks and gaps leave an end untold.
    pub(super) fn lacks_an_end(&self) -> bool {
        let (entry, exits, _) = self.ends([None; 2]);
        entry.is_none() || exits.is_empty()
    }

    pub(super) fn finish(self, given: [Option<Cell>; 2]) -> Result<Maze, Error> {
        let (entry, exits, gaps) = self.ends(given);
        let lacks_both = entry.is_none() && exits.is_empty();
        Maze::checked(self.walls, self.is_matrix, entry, exits).map_err(|error| match gaps {
            3.. if lacks_both => {
                error.with_advice(format!("its border has {gaps} gaps, so those do not tell"))
            }
            _ => error,
        })
    }

    /// The entry, the exits, and how many gaps could be ends. Options count before marks, and marks before gaps.
    fn ends(&self, [from, to]: [Option<Cell>; 2]) -> (Option<Cell>, Vec<Cell>, usize) {
        let (mut entry, mut exits) =
            (from.or(self.entry), to.map_or_else(|| self.exits.clone(), |to| vec![to]));
        let mut gaps = self.gaps.clone();
        let is_near =
            |gap: &Cell, end: &Cell| gap.row.abs_diff(end.row) + gap.column.abs_diff(end.column) <= 1;
        let missing = usize::from(entry.is_none()) + usize::from(exits.is_empty());
        if gaps.len() > missing {
            gaps.retain(|gap| !entry.iter().chain(&exits).any(|end| is_near(gap, end)));
        }
        if missing > 0 && gaps.len() == missing {
            entry = entry.or(gaps.first().copied());
            exits.extend(gaps.last().filter(|_| exits.is_empty()));
        }
        (entry, exits, gaps.len())
    }
}
