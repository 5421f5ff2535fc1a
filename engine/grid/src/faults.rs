//! What is wrong with a board's clues, whatever they mean.

use std::collections::BTreeMap;

use unriddle_core::wording::{agreeing, list};
use unriddle_core::{Cell, Code, Fault};

use crate::{Board, BoardKind, Cage, Clue, ClueKind, are_neighbours, is_connected};

/// A fault names no more cells than this in words.
const MOST_CELLS_NAMED: usize = 9;

impl Board {
    /// The faults of its size, its givens and the places of its clues. It must be sorted.
    pub fn faults(&self, kind: &BoardKind) -> Vec<Fault> {
        let (extent, title, notation) = (self.extent(), kind.kind.title, kind.notation());
        if let Err(message) = kind.expect_size(extent) {
            return vec![Code::Shape.fault(message)];
        }
        let largest = notation.largest(extent);
        let too_large = self.givens.cells().filter(|&cell| self.givens[cell] > largest).map(|cell| {
            let [value, largest] = [self.givens[cell], largest].map(|value| notation.symbol(value));
            let message = format!("{cell} is {value}, but a {extent} {title} goes up to {largest}");
            Code::Rule.fault(message).in_cells([cell])
        });
        too_large
            .chain(self.cage_faults(kind))
            .chain(self.sign_faults())
            .chain(self.likeness_faults())
            .collect()
    }

    fn cage_faults(&self, kind: &BoardKind) -> Vec<Fault> {
        let mut faults = Vec::new();
        let mut cages_of: BTreeMap<Cell, Vec<&Cage>> = BTreeMap::new();
        for cage in self.cages() {
            cage.cells.iter().for_each(|&cell| cages_of.entry(cell).or_default().push(cage));
            if !is_connected(&cage.cells) {
                let message =
                    format!("the {} cage of {} is not in one piece", cage.label, named(&cage.cells));
                faults.push(Code::Shape.fault(message).in_cells(cage.cells.iter().copied()));
            }
        }
        for (&cell, cages) in &cages_of {
            let message = match cages[..] {
                [one, other, ..] if std::ptr::eq(one, other) => {
                    format!("{cell} is listed twice in {}", kind.cage_name(one))
                }
                [one, other, ..] => {
                    format!("{cell} is in two cages: {} and {}", kind.cage_name(one), kind.cage_name(other))
                }
                _ => continue,
            };
            faults.push(Code::Shape.fault(message).in_cells([cell]));
        }
        if !kind.has(ClueKind::Cage) {
            return faults;
        }
        // A cage that was forgotten is far more likely than a cell that is meant to have none.
        let loose: Vec<Cell> = self
            .givens
            .cells()
            .filter(|cell| self.givens[*cell] == 0 && !cages_of.contains_key(cell))
            .collect();
        if !loose.is_empty() {
            let message = format!("{} {} in no cage", named(&loose), agreeing(loose.len(), "is", "are"));
            faults.push(Code::Shape.fault(message).in_cells(loose));
        }
        faults
    }

    fn sign_faults(&self) -> Vec<Fault> {
        let signs: Vec<[Cell; 2]> = self.inequalities().collect();
        let fault = |&[smaller, larger]: &[Cell; 2]| {
            let message = if !are_neighbours(smaller, larger) {
                format!("{smaller} and {larger} are not neighbours, so no sign can stand between them")
            } else if smaller < larger && signs.binary_search(&[larger, smaller]).is_ok() {
                format!("the signs between {smaller} and {larger} point both ways")
            } else {
                return None;
            };
            Some(Code::Shape.fault(message).in_cells([smaller, larger]))
        };
        signs.iter().filter_map(fault).collect()
    }

    fn likeness_faults(&self) -> Vec<Fault> {
        let fault = |([one, other], is_same): ([Cell; 2], bool)| {
            let message = if !are_neighbours(one, other) {
                format!("{one} and {other} are not neighbours, so no sign can stand between them")
            } else if is_same && self.clues.binary_search(&Clue::Differ(one, other)).is_ok() {
                format!("one sign says that {one} and {other} are the same, and another that they differ")
            } else {
                return None;
            };
            Some(Code::Shape.fault(message).in_cells([one, other]))
        };
        self.likenesses().filter_map(fault).collect()
    }
}

fn named(cells: &[Cell]) -> String {
    match cells.split_at_checked(MOST_CELLS_NAMED) {
        Some((first, rest)) if rest.len() > 1 => {
            list(first.iter().map(Cell::to_string).chain([format!("{} more cells", rest.len())]), "and")
        }
        _ => list(cells, "and"),
    }
}
