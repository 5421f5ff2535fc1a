//! A pattern, aimed at one run.

use std::rc::Rc;

use unriddle_core::wording::list;
use unriddle_core::{Cell, Reason};
use unriddle_csp::{Conflict, Constraint, Store, Tier, Usage};
use unriddle_grid::Site;

use super::patterns::{PATTERNS, Pattern};
use super::words::View;
use crate::runs::Run;

/// A pattern either writes numbers in or rules candidates out, so that a step does nothing that it does not say.
pub struct InARun {
    run: Rc<Run>,
    pattern: &'static Pattern,
    places: bool,
    tier: Tier,
}

impl InARun {
    pub fn all(run: &Rc<Run>) -> impl Iterator<Item = Self> {
        PATTERNS.iter().filter(|pattern| run.cells.len() >= pattern.shortest).flat_map(move |pattern| {
            let probe = move |(places, tier): (bool, Option<Tier>)| {
                Some(Self { run: Rc::clone(run), pattern, places, tier: tier? })
            };
            [(true, pattern.placing), (false, pattern.noting)].into_iter().filter_map(probe)
        })
    }

    /// Why the entries of a run break its rule.
    fn breach(&self, store: &Store) -> Reason {
        let entries = Vec::from_iter(self.run.cells.iter().filter_map(|&cell| store.entry(cell)));
        let total: usize = entries.iter().copied().map(usize::from).sum();
        let cause =
            if total == self.run.sum { "repeats a number".to_owned() } else { format!("makes {total}") };
        let text = format!("{} has {}, which {cause}", self.run, list(entries, "and"));
        Reason::new(self.pattern.technique.name, text)
    }
}

impl Constraint for InARun {
    fn cells(&self) -> &[Cell] {
        &self.run.cells
    }

    fn name(&self) -> String {
        self.run.to_string()
    }

    fn sites(&self) -> Vec<Site> {
        vec![Site::Cell(self.run.block)]
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let (run, pattern) = (&*self.run, self.pattern);
        let Some(rest) = View::rest_of(run, store).filter(|rest| !rest.is_empty() || rest.sum == 0) else {
            let breach = self.breach(store);
            return store.fail(|| breach);
        };
        let limits = (pattern.limits)(&rest);
        let is_news = |&place: &usize| match (self.places, rest[place] & limits[place]) {
            // A last candidate is a step of its own, unless the run is down to that cell.
            (true, left) => {
                left.len() <= 1 && (left != rest[place] || limits[place] == left && rest.len() == 1)
            }
            (false, left) => left != rest[place],
        };
        let Some(first) = (0..rest.len()).find(is_news) else { return Ok(()) };
        let view = View::new(run, rest, store);
        let reason = || Reason::new(pattern.technique.name, (pattern.reason)(&view, first));
        if limits[first].is_empty() {
            return store.fail(reason);
        }
        let last = if pattern.is_about_one_cell { first + 1 } else { rest.len() };
        for place in (first..last).filter(is_news) {
            match (rest[place] & limits[place]).single().filter(|_| self.places) {
                Some(value) => store.enter(view.cells[place], value, reason)?,
                None => store.keep(view.cells[place], limits[place], reason)?,
            }
        }
        Ok(())
    }

    fn usage(&self) -> Option<Usage> {
        let Pattern { technique, .. } = *self.pattern;
        let rating = technique.plus(if self.places { 0 } else { self.pattern.noting_surcharge().into() });
        let most_surcharge = self.pattern.surcharge(self.run.cells.len());
        Some(Usage { technique, tier: self.tier, rating, most_surcharge })
    }

    fn surcharge(&mut self, store: &Store) -> u16 {
        self.pattern.surcharge(self.run.cells.iter().filter(|&&cell| store.entry(cell).is_none()).count())
    }

    fn cites_candidates(&self) -> bool {
        self.tier != Tier::Simple || !self.places
    }
}
