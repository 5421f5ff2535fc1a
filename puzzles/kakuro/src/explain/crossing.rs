//! A cell that the two sums through it settle.

use std::rc::Rc;

use unriddle_core::reasoning::Technique;
use unriddle_core::wording::list;
use unriddle_core::{Cell, Reason};
use unriddle_csp::{Conflict, Constraint, Domain, Store, Tier, Usage};
use unriddle_grid::Site;

use super::techniques::{CROSSING, EXTREMES, UNIQUE_SUMS};
use super::words::{View, one_of};
use crate::rest::{DIGITS, Rest};
use crate::runs::Run;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sight {
    /// Each sum has one combination.
    Unique,
    /// The greatest number of one is the least of the other.
    Extremes,
    /// Any two sums, with the cell's own candidates if it takes those.
    Any,
}

pub struct Crossing {
    cell: Cell,
    /// Across and then down. A cell may have only one with a sum.
    runs: Vec<Rc<Run>>,
    /// The cells of both.
    cells: Vec<Cell>,
    sight: Sight,
}

impl Crossing {
    pub fn all(cell: Cell, runs: Vec<Rc<Run>>) -> [Self; 3] {
        let others = runs.iter().flat_map(|run| &run.cells).copied().filter(|&other| other != cell);
        let cells: Vec<Cell> = others.chain([cell]).collect();
        [Sight::Unique, Sight::Extremes, Sight::Any].map(|sight| Self {
            cell,
            runs: runs.clone(),
            cells: cells.clone(),
            sight,
        })
    }

    fn technique(&self) -> &'static Technique {
        match self.sight {
            Sight::Unique => &UNIQUE_SUMS,
            Sight::Extremes => &EXTREMES,
            Sight::Any => &CROSSING,
        }
    }

    fn value(&self, rests: &[Rest; 2], candidates: Domain) -> Option<u8> {
        let [one, other] = [rests[0].usable(), rests[1].usable()];
        let is_seen = match self.sight {
            Sight::Unique => rests.iter().all(|rest| rest.combinations().nth(1).is_none()),
            Sight::Extremes => one.highest() == other.lowest() || one.lowest() == other.highest(),
            Sight::Any => return (one & other & candidates).single(),
        };
        (one & other).single().filter(|_| is_seen)
    }

    fn reason(&self, views: &[View<'_>], candidates: Domain, value: u8) -> String {
        let cell = self.cell;
        if self.sight == Sight::Extremes {
            let bound = |view: &View<'_>| {
                let (usable, subject) = (view.rest.usable(), view.subject());
                let side = if usable.highest() == value { "above" } else { "below" };
                format!("{subject} can have no number {side} {value}")
            };
            return format!(
                "{}. They cross in {cell}",
                Vec::from_iter(views.iter().map(bound)).join(", and ")
            );
        }
        let shared = views.iter().fold(DIGITS, |all, view| all & view.rest.usable());
        // Candidates are brought in only if the sums do not suffice, and a sum only if it rules something out.
        let open = if shared.single().is_some() { DIGITS } else { candidates };
        let telling = views.iter().filter(|view| !(open - view.rest.usable()).is_empty());
        let ways = Vec::from_iter(telling.map(View::ways)).join(", and ");
        if shared.single().is_some() {
            format!("{ways}. Only {value} suits both")
        } else {
            format!("{cell} can only be {}, but {ways}", one_of(candidates))
        }
    }
}

impl Constraint for Crossing {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn name(&self) -> String {
        format!("{}, in {}", self.cell, list(&self.runs, "and"))
    }

    fn sites(&self) -> Vec<Site> {
        self.runs.iter().map(|run| Site::Cell(run.block)).collect()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let candidates = store[self.cell];
        if store.entry(self.cell).is_some() || (self.sight == Sight::Any && candidates.single().is_some()) {
            return Ok(());
        }
        // The last cell of a run is an easier step.
        let rest = |run: &Rc<Run>| View::rest_of(run, store).filter(|rest| rest.len() > 1);
        let (Some(one), Some(other)) = (self.runs.first().and_then(rest), self.runs.last().and_then(rest))
        else {
            return Ok(());
        };
        let Some(value) = self.value(&[one, other], candidates) else { return Ok(()) };
        let views = self.runs.iter().zip([one, other]).map(|(run, rest)| View::new(run, rest, store));
        let views: Vec<_> = views.collect();
        store.enter(self.cell, value, || {
            Reason::new(self.technique().name, self.reason(&views, candidates, value))
        })
    }

    fn usage(&self) -> Option<Usage> {
        Some(Usage::new(self.technique(), Tier::Never))
    }
}
