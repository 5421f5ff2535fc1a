//! What a cage and a line tell each other, where they share two cells or more.

use std::rc::Rc;

use unriddle_core::reasoning::Technique;
use unriddle_core::wording::{agreeing, list};
use unriddle_core::{Cell, Reason};
use unriddle_csp::{Conflict, Constraint, Domain, Store, Tier, Usage};
use unriddle_grid::{Line, Site};

use super::fillings::{Fillings, MOST_SHOWN};

pub(super) const REQUIRED: Technique = Technique::new(
    "required number",
    18,
    "Every way to fill a cage puts a number in one row or column, so the rest of that line cannot have it.",
);
pub(super) const CONFINED: Technique = Technique::new(
    "number confined to a cage",
    29,
    "In a row or column, a number fits only in the cells of one cage, so the cage must use it there.",
);

/// In tenths, where the cage has several combinations that must be compared.
const SURCHARGE: u16 = 8;

pub(super) struct LineStep {
    fillings: Rc<Fillings>,
    line: Line,
    /// The cage's cells, and then the rest of the line.
    cells: Vec<Cell>,
    /// Whether the line tells the cage something, rather than the other way round.
    is_confined: bool,
}

pub(super) fn of(fillings: &Rc<Fillings>) -> impl Iterator<Item = LineStep> {
    let cage = fillings.cells();
    let lines =
        Line::all(fillings.size).filter(|line| cage.iter().filter(|&&cell| line.has(cell)).count() > 1);
    lines.flat_map(move |line| {
        let rest = line.cells(fillings.size).filter(|cell| !cage.contains(cell));
        let cells: Vec<Cell> = cage.iter().copied().chain(rest).collect();
        [false, true].map(|is_confined| LineStep {
            fillings: fillings.clone(),
            line,
            cells: cells.clone(),
            is_confined,
        })
    })
}

impl LineStep {
    fn rest(&self) -> &[Cell] {
        &self.cells[self.fillings.cells().len()..]
    }

    /// The numbers that a filling puts in the line.
    fn in_line(&self, filling: &[u8]) -> Domain {
        self.cells
            .iter()
            .zip(filling)
            .filter(|(cell, _)| self.line.has(**cell))
            .map(|(_, &value)| value)
            .collect()
    }

    fn require(&self, store: &mut Store) -> Result<(), Conflict> {
        let (mut required, outside) = (Domain::up_to(self.fillings.size), store.union(self.rest()));
        let mut has_filling = false;
        if self
            .fillings
            .each(store, |filling| (required, has_filling) = (required & self.in_line(filling), true))
            .is_none()
        {
            return Ok(());
        }
        let others = Domain::up_to(self.fillings.size) - required;
        store.keep_all(self.rest().iter().map(|&cell| (cell, others)), |store| {
            let (name, line, values) =
                (self.fillings.cage.name(), self.line, list((required & outside).values(), "and"));
            let text = match self.fillings.say_what_is_left(store) {
                Some(nothing) if !has_filling => nothing,
                Some(left) => format!("{left}. In any order, that uses up the {values} of {line}"),
                None => format!("however {name} is filled, it uses up the {values} of {line}"),
            };
            Reason::new(REQUIRED.name, text)
        })
    }

    fn confine(&self, store: &mut Store) -> Result<(), Conflict> {
        let confined = Domain::up_to(self.fillings.size) - store.union(self.rest());
        let uses_them = |filling: &[u8]| (confined - self.in_line(filling)).is_empty();
        let reason = |store: &Store| {
            let entered =
                self.cells.iter().filter(|&&cell| self.line.has(cell)).filter_map(|&cell| store.entry(cell));
            let (name, line, values) = (self.fillings.cage.name(), self.line, confined - entered.collect());
            let (verb, them) = (agreeing(values.len(), "fits", "fit"), agreeing(values.len(), "it", "them"));
            let outcome = match self
                .fillings
                .combinations(store, uses_them)
                .filter(|all| (1..=MOST_SHOWN).contains(&all.len()))
            {
                _ if values.is_empty() => {
                    let text = match self.fillings.say_arrangements(store, uses_them) {
                        Some(ways) => format!("to make {name}, {ways}"),
                        None if self
                            .fillings
                            .combinations(store, uses_them)
                            .is_some_and(|all| all.is_empty()) =>
                        {
                            format!("nothing that is left can make {name}")
                        }
                        None => format!("some candidates are in no way to fill {name}"),
                    };
                    return Reason::new(CONFINED.name, text);
                }
                Some(all) if self.fillings.cells().iter().all(|&cell| line.has(cell)) => {
                    format!("must then be {}", self.fillings.say(&all))
                }
                Some(all) => format!("must then be {}, with {them} in that line", self.fillings.say(&all)),
                None => format!("must then use {them} there"),
            };
            Reason::new(
                CONFINED.name,
                format!(
                    "{line} needs {}, which {verb} only in {name}. The cage {outcome}",
                    list(values.values(), "and")
                ),
            )
        };
        self.fillings.keep(store, uses_them, reason).unwrap_or(Ok(()))
    }
}

impl Constraint for LineStep {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn name(&self) -> String {
        format!("{} and {}", self.fillings.cage.name(), self.line)
    }

    fn sites(&self) -> Vec<Site> {
        self.fillings.sites()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        if self.is_confined { self.confine(store) } else { self.require(store) }
    }

    fn usage(&self) -> Option<Usage> {
        Some(match self.is_confined {
            true => Usage::new(&CONFINED, Tier::Hard),
            false => Usage { most_surcharge: SURCHARGE, ..Usage::new(&REQUIRED, Tier::Hard) },
        })
    }

    fn surcharge(&mut self, store: &Store) -> u16 {
        let has_several = || self.fillings.combinations(store, |_| true).is_none_or(|all| all.len() > 1);
        if !self.is_confined && has_several() { SURCHARGE } else { 0 }
    }
}
