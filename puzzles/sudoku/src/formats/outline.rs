//! Where the text of a Sudoku with clue lines ends.

use std::collections::BTreeSet;

use unriddle_grid::text::cages;
use unriddle_text::{Block, Line, has_word};

use super::grid::looks_like_cells;
use super::part::{
    MOST_LINES, Part, is_a_grid, is_a_map, is_a_map_in_digits, is_foreign_clue, is_surely_of_a_map, names_in,
    width,
};
use super::{pencil, variants};
use crate::genre::SIZES;

/// Whether a line belongs to a puzzle. For an empty line: whether any could.
pub(super) fn goes_on(block: &Block, line: &Line) -> bool {
    if block.rows.len() > MOST_LINES {
        return line.text.is_empty() || Part::of(line) != Part::Row;
    }
    Outline::of(block).goes_on(line)
}

pub(super) fn is_complete(block: &Block) -> bool {
    block.rows.len() <= MOST_LINES && Outline::of(block).is_complete()
}

/// The lines of a puzzle so far.
pub(super) struct Outline<'a>(Vec<(Part, &'a Line)>);

impl<'a> Outline<'a> {
    pub fn of(block: &'a Block) -> Self {
        Self(block.rows.iter().map(|line| (Part::of(line), line)).collect())
    }

    pub fn all(&self, wanted: Part) -> Vec<&'a Line> {
        self.0.iter().filter(|(part, _)| *part == wanted).map(|(_, line)| *line).collect()
    }

    fn has(&self, wanted: Part) -> bool {
        self.0.iter().any(|(part, _)| *part == wanted)
    }

    /// Its rows, cut into squares. The last may be unfinished.
    pub fn squares(&self) -> Vec<Vec<&'a Line>> {
        let mut squares: Vec<Vec<&Line>> = Vec::new();
        for row in self.all(Part::Row) {
            match squares.last_mut().filter(|square| !is_finished(square)) {
                Some(square) => square.push(row),
                None => squares.push(vec![row]),
            }
        }
        squares
    }

    /// Whether its listed cages fill a square.
    fn is_filled(&self) -> bool {
        let cells: Vec<_> = self.all(Part::Cage).into_iter().flat_map(Line::named_cells).collect();
        let size = cells.iter().map(|cell| cell.row.max(cell.column) + 1).max();
        size.is_some_and(|size| size >= *SIZES.start() && cells.len() >= size * size)
    }

    /// Whether it has a map of cages, and fewer labels than that has names.
    fn lacks_labels(&self, squares: &[Vec<&Line>]) -> bool {
        let labels = self.all(Part::Labels).into_iter().flat_map(cages::labels).count();
        squares.iter().filter(|square| is_a_map(square)).any(|map| {
            let names =
                BTreeSet::from_iter(map.iter().flat_map(|row| names_in(row)).filter(|&name| name != "."));
            names.len() > labels && (labels > 0 || names.len() != map.len())
        })
    }

    /// Whether it has its givens, and a map of cages its labels.
    fn is_complete(&self) -> bool {
        let squares = self.squares();
        squares.last().is_some_and(|last| is_finished(last))
            && !squares.iter().all(|square| is_a_map(square))
            && !self.lacks_labels(&squares)
    }

    fn goes_on(&self, line: &Line) -> bool {
        let (part, squares) = (Part::of(line), self.squares());
        let is_touching = self.0.last().is_none_or(|(_, last)| last.number + 1 >= line.number);
        // Clues that came before the givens are all there are.
        let starts_with_givens =
            self.0.first().is_some_and(|&(part, _)| part == Part::Row) && !is_a_map(&squares[0]);
        let awaits_clues = starts_with_givens || !self.is_complete();
        match part {
            _ if line.text.is_empty() => awaits_clues,
            Part::Cage => awaits_clues && !self.is_filled() && !self.has(Part::Labels),
            Part::Labels => squares.is_empty() || self.lacks_labels(&squares),
            Part::Regions => awaits_clues && !self.has(part),
            Part::Switch(_) => !self.has(part) && !self.is_complete(),
            // Another variant's clue is kept, so that it is refused.
            Part::Row if is_touching && is_foreign_clue(line) => true,
            Part::Row => self.takes_row(line, &squares, is_touching),
        }
    }

    fn takes_row(&self, line: &Line, squares: &[Vec<&Line>], is_touching: bool) -> bool {
        let is_of_a_map = is_surely_of_a_map(line);
        let is_row = is_of_a_map || pencil::is_row(line) || looks_like_cells(line);
        let has = |is_map: bool| squares.iter().any(|square| is_a_map(square) == is_map);
        let may_be_whole = self.is_filled() || self.has(Part::Labels);
        match squares.last() {
            Some(last) if !is_finished(last) => !is_a_grid(line) && (width(line) == width(last[0]) || is_row),
            // Words that part the clues from the givens are kept, so that the givens never pass for a plain puzzle.
            _ if !is_row && may_be_whole => is_touching && !has(false) && variants::named_in(line).is_some(),
            _ if !is_row => !has(false) && has_word(&line.text),
            _ if is_of_a_map => {
                is_touching || !(has(true) || self.has(Part::Regions) || self.has(Part::Cage))
            }
            _ if is_a_grid(line) => !has(false) && (is_touching || !may_be_whole),
            // A map may be in digits.
            _ if has(false) => !has(true) && (is_touching || is_a_map_in_digits(line)),
            _ => true,
        }
    }
}

fn is_finished(square: &[&Line]) -> bool {
    is_a_grid(square[0]) || square.len() >= width(square[0]).max(*SIZES.start())
}
