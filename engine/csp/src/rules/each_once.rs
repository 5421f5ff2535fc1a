//! The rule of a Latin square's lines.

use unriddle_core::reasoning::Style;
use unriddle_core::wording::{list, number_word};
use unriddle_core::{Cell, Grid, Reason, symbol};

use crate::{Conflict, Constraint, Domain, ONE_RULE, Store, Tier, Unit, Usage, Violation};

/// A unit of n cells holds each number from 1 to n exactly once.
pub struct EachOnce {
    unit: Unit,
    style: Style,
}

impl EachOnce {
    /// The rule of a unit, whose numbers are spelled in the player's style.
    pub fn new(unit: Unit, style: &Style) -> Self {
        let mut own = Style::default();
        own.spelling.clone_from(&style.spelling);
        Self { unit, style: own }
    }

    /// The rules of the rows and the columns.
    pub fn lines(size: usize, style: &Style) -> impl Iterator<Item = Self> {
        Unit::lines(size).map(|line| Self::new(line, style))
    }
}

impl Constraint for EachOnce {
    fn cells(&self) -> &[Cell] {
        &self.unit.cells
    }

    fn is_a_house(&self) -> bool {
        true
    }

    fn forbids_repeats(&self) -> bool {
        true
    }

    fn name(&self) -> String {
        self.unit.name.clone()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let Unit { name, cells } = &self.unit;
        let [mut placed, mut open, mut open_twice] = [Domain::EMPTY; 3];
        for &cell in cells {
            match store[cell].single() {
                Some(value) if placed.contains(value) => {
                    return store.fail(|| {
                        Reason::new("repeat", format!("{name} would have {} twice", symbol(value)))
                    });
                }
                Some(_) => placed |= store[cell],
                None => {
                    open_twice |= open & store[cell];
                    open |= store[cell];
                }
            }
        }
        if let Some(lost) = (Domain::up_to(cells.len()) - placed - open).values().next() {
            return store
                .fail(|| Reason::new("hidden single", format!("{name} has no place for {}", symbol(lost))));
        }
        for value in (placed & open).values() {
            let holder = cells.iter().copied().find(|&cell| store[cell] == Domain::only(value));
            for &cell in cells.iter().filter(|&&cell| Some(cell) != holder) {
                store.remove(cell, Domain::only(value), || {
                    Reason::new("elimination", format!("{name} has its {}", symbol(value)))
                })?;
            }
        }
        for value in (open - open_twice - placed).values() {
            if let Some(&cell) = cells.iter().find(|&&cell| store[cell].contains(value)) {
                let reason = || {
                    Reason::new("hidden single", format!("{name} has one place left for {}", symbol(value)))
                };
                store.keep(cell, Domain::only(value), reason)?;
            }
        }
        Ok(())
    }

    fn violations(&self, entries: &Grid, _: bool) -> Vec<Violation> {
        let Unit { name, cells } = &self.unit;
        let repeat = |value: u8| {
            let holders = || cells.iter().copied().filter(|&cell| entries[cell] == value);
            let cells: Vec<Cell> = holders().nth(1).map(|_| holders().collect())?;
            let (count, value) = (number_word(cells.len()), self.style.spell(value));
            Some(Violation { text: format!("{count} {value}s in {name} ({})", list(&cells, "and")), cells })
        };
        (1..=cells.len() as u8).filter_map(repeat).collect()
    }

    /// The tutor has singles and subsets for a line.
    fn usage(&self) -> Option<Usage> {
        let (cells, first) = (self.unit.cells.iter(), self.unit.cells[0]);
        let is_line = cells.clone().all(|cell| cell.row == first.row)
            || cells.clone().all(|cell| cell.column == first.column);
        (!is_line).then_some(Usage::new(&ONE_RULE, Tier::Simple))
    }
}
