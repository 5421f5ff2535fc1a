//! Runs rules until none has more to say.

use std::collections::VecDeque;

use unriddle_core::{Cell, OutOfBudget, Search};

use crate::{Constraints, Model, Store};

/// A model's rules, and the queue of those that a change has woken.
pub(crate) struct Propagation {
    pub store: Store,
    rules: Constraints,
    watchers: Vec<Vec<usize>>,
    is_costly: Vec<bool>,
    /// The cheap rules, then the costly ones.
    queues: [VecDeque<usize>; 2],
    is_queued: Vec<bool>,
    /// How much of the store's trail has woken its watchers.
    heard: usize,
}

impl Propagation {
    pub fn new(Model { store, rules }: Model) -> Self {
        let mut watchers = vec![Vec::new(); store.domains.len()];
        let is_costly: Vec<bool> = rules.iter().map(|rule| rule.is_costly()).collect();
        let mut queues = [VecDeque::new(), VecDeque::new()];
        for (index, rule) in rules.iter().enumerate() {
            rule.cells().iter().for_each(|&cell| watchers[store.number(cell)].push(index));
            queues[usize::from(is_costly[index])].push_back(index);
        }
        Self { is_queued: vec![true; rules.len()], store, rules, watchers, is_costly, queues, heard: 0 }
    }

    /// Propagates to a standstill. If a rule breaks, returns the cells that it watches.
    pub fn run(&mut self, search: &mut Search<'_>) -> Result<Option<&[Cell]>, OutOfBudget> {
        while let Some(rule) = self.next_rule() {
            search.tick()?;
            if self.rules[rule].propagate(&mut self.store).is_err() {
                self.queues
                    .iter_mut()
                    .flat_map(|queue| queue.drain(..))
                    .for_each(|rule| self.is_queued[rule] = false);
                return Ok(Some(self.rules[rule].cells()));
            }
        }
        Ok(None)
    }

    /// Goes back to the standstill at which the trail had this length.
    pub fn undo(&mut self, mark: usize) {
        self.store.undo(mark);
        self.heard = mark;
    }

    fn next_rule(&mut self) -> Option<usize> {
        for &(cell, _) in &self.store.trail[self.heard..] {
            for &rule in &self.watchers[cell] {
                if !std::mem::replace(&mut self.is_queued[rule], true) {
                    self.queues[usize::from(self.is_costly[rule])].push_back(rule);
                }
            }
        }
        self.heard = self.store.trail.len();
        let rule = self.queues.iter_mut().find_map(VecDeque::pop_front)?;
        self.is_queued[rule] = false;
        Some(rule)
    }
}
