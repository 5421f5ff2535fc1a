//! Backtracking that infers before it guesses.

use unriddle_core::{Cell, Change, Grid, OutOfBudget, Search, Visitor};

use crate::order::VariableOrder;
use crate::propagation::Propagation;
use crate::sketch::{self, Sketch};
use crate::store::Record;
use crate::{Domain, Model, Store, effort, narrate};

const CONFLICTS_BEFORE_THE_FIRST_RESTART: u64 = 200;

struct Guess {
    cell: usize,
    value: u8,
    /// The length of the trail before the guess.
    mark: usize,
}

impl Model {
    /// Hands each solution to `visit`. Memory is bounded by the size of the grid.
    pub fn each_solution(self, search: &mut Search<'_>, visit: Visitor<'_, Grid>) -> Result<(), OutOfBudget> {
        self.each_sketched(None, search, visit)
    }

    /// The same, drawing each step if the search is recorded.
    pub(crate) fn each_sketched(
        self,
        mut sketch: Option<Sketch>,
        search: &mut Search<'_>,
        visit: Visitor<'_, Grid>,
    ) -> Result<(), OutOfBudget> {
        let mut rules = Propagation::new(self);
        rules.store.record = search.is_traced().then(Record::default);
        let columns = rules.store.extent.columns;
        let (mut order, mut restarts) = (VariableOrder::new(&rules.store), Some(Restarts::default()));
        let (mut guesses, mut solution) = (Vec::<Guess>::new(), Grid::blank(rules.store.extent));
        search.show(|changes| start(changes, &mut sketch, &rules.store));
        loop {
            let broken = rules.run(search)?.inspect(|cells| order.blame(cells, columns));
            let is_broken = broken.is_some();
            if search.is_traced() {
                let broken = broken.unwrap_or_default().to_vec();
                narrate::inferences(&mut rules.store, &broken, guesses.len(), &mut sketch, search);
            }
            if !is_broken {
                if let Some((cell, value)) = order.choose(&rules.store) {
                    effort::node(search);
                    if let Some(sketch) = &mut sketch {
                        search.show(|changes| sketch.guess(changes, Cell::nth(cell, columns), value));
                    }
                    search.trace(|| narrate::guess(&rules.store, cell, value, guesses.len()));
                    guesses.push(Guess { cell, value, mark: rules.store.trail.len() });
                    rules.store.set(cell, Domain::only(value));
                    continue;
                }
                // Starting afresh from here on would list this solution twice.
                if restarts.take().is_some() {
                    effort::first_solution(search);
                }
                search.trace(|| narrate::solution(guesses.len()));
                search.found();
                rules.store.write_to(&mut solution);
                if visit(&solution).is_break() {
                    return Ok(());
                }
            }
            if guesses.len() > 1 && restarts.as_mut().is_some_and(Restarts::is_due) {
                rules.undo(guesses[0].mark);
                guesses.clear();
                effort::retreat(search);
                search.show(|changes| start(changes, &mut sketch, &rules.store));
                search.trace(narrate::restart);
                continue;
            }
            let Some(Guess { cell, value, mark }) = guesses.pop() else { return Ok(()) };
            rules.undo(mark);
            let left = rules.store.domains[cell] - Domain::only(value);
            effort::retreat(search);
            if let Some(sketch) = &mut sketch {
                search.show(|changes| {
                    sketch.catch_up(changes, &rules.store);
                    sketch.retreat(changes, Cell::nth(cell, columns), left);
                });
            }
            search.trace(|| narrate::retreat(&rules.store, cell, value, is_broken, guesses.len()));
            rules.store.set(cell, left);
        }
    }
}

fn start(changes: &mut Vec<Change>, sketch: &mut Option<Sketch>, store: &Store) {
    if let Some(sketch) = sketch {
        sketch::new_stack(changes);
        sketch.catch_up(changes, store);
    }
}

/// One bad early guess can hide every solution for hours, so the search starts afresh at growing intervals,
/// keeping what it has learnt about which cells matter.
#[derive(Default)]
struct Restarts {
    conflicts: u64,
    extra_patience: u64,
}

impl Restarts {
    fn is_due(&mut self) -> bool {
        self.conflicts += 1;
        let is_due = self.conflicts >= CONFLICTS_BEFORE_THE_FIRST_RESTART + self.extra_patience;
        if is_due {
            self.extra_patience += std::mem::take(&mut self.conflicts) / 4;
        }
        is_due
    }
}
