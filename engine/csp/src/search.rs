//! Backtracking that infers before it guesses.

use unriddle_core::{Grid, OutOfBudget, Search, Visitor};

use crate::order::VariableOrder;
use crate::propagation::Propagation;
use crate::store::Record;
use crate::{Domain, Model, narrate};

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
        let mut rules = Propagation::new(self);
        rules.store.record = search.is_traced().then(Record::default);
        let size = rules.store.size;
        let (mut order, mut restarts) = (VariableOrder::new(&rules.store), Some(Restarts::default()));
        let (mut guesses, mut solution) = (Vec::<Guess>::new(), Grid::blank(size));
        loop {
            let is_broken = rules.run(search)?.map(|cells| order.blame(cells, size)).is_some();
            narrate::inferences(&mut rules.store, guesses.len(), search);
            if !is_broken {
                if let Some((cell, value)) = order.choose(&rules.store) {
                    search.trace(|| narrate::guess(&rules.store, cell, value, guesses.len()));
                    guesses.push(Guess { cell, value, mark: rules.store.trail.len() });
                    rules.store.set(cell, Domain::only(value));
                    continue;
                }
                // Starting afresh from here on would list this solution twice.
                restarts = None;
                search.trace(|| narrate::solution(guesses.len()));
                search.found();
                rules.store.write_to(&mut solution);
                if visit(&solution).is_break() {
                    return Ok(());
                }
            }
            if guesses.len() > 1 && restarts.as_mut().is_some_and(Restarts::is_due) {
                search.trace(narrate::restart);
                rules.undo(guesses[0].mark);
                guesses.clear();
                continue;
            }
            let Some(Guess { cell, value, mark }) = guesses.pop() else { return Ok(()) };
            rules.undo(mark);
            search.trace(|| narrate::retreat(&rules.store, cell, value, is_broken, guesses.len()));
            rules.store.set(cell, rules.store.domains[cell] - Domain::only(value));
        }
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
