//! Runs as numbered cells, which the solver and the generator narrow until none has more to say.

use std::collections::VecDeque;

use unriddle_core::{Extent, OutOfBudget, Search};
use unriddle_csp::Domain;
use unriddle_grid::Board;

use crate::rest::{DIGITS, Limits, Rest};
use crate::runs::{self, LONGEST};

/// About so many runs are narrowed in a tick.
const RUNS_IN_A_TICK: usize = 8;

/// A run whose cells are numbered in reading order.
#[derive(Clone, Copy)]
pub struct Strip {
    first: usize,
    step: usize,
    length: usize,
    pub sum: usize,
}

impl Strip {
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = usize> + Clone {
        (0..self.length).map(move |place| self.first + place * self.step)
    }
}

pub struct Network {
    pub extent: Extent,
    pub strips: Vec<Strip>,
    /// For each cell, its strip across and its strip down.
    pub through: Vec<[Option<usize>; 2]>,
    queue: VecDeque<usize>,
    is_queued: Vec<bool>,
}

impl Network {
    pub fn new(board: &Board) -> Self {
        let (runs, extent) = (runs::of(board), board.extent());
        let strip = |run: &runs::Run| Strip {
            first: board.givens.offset(run.cells[0]),
            step: if run.is_across { 1 } else { extent.columns },
            length: run.cells.len(),
            sum: run.sum,
        };
        Self {
            extent,
            strips: runs.iter().map(strip).collect(),
            through: runs::through_each_cell(board, &runs),
            queue: VecDeque::with_capacity(runs.len()),
            is_queued: vec![false; runs.len()],
        }
    }

    /// Each cell's candidates before anything is known. A cell in no run has only 0.
    pub fn blank(&self) -> Vec<Domain> {
        self.through
            .iter()
            .map(|&through| if through == [None; 2] { Domain::only(0) } else { DIGITS })
            .collect()
    }

    #[inline]
    fn wake(&mut self, strip: usize) {
        if !std::mem::replace(&mut self.is_queued[strip], true) {
            self.queue.push_back(strip);
        }
    }

    /// Queues the strips through a cell.
    #[inline]
    pub fn touch(&mut self, cell: usize) {
        self.through[cell].into_iter().flatten().for_each(|strip| self.wake(strip));
    }

    /// Queues every strip. The short ones cost least and tell most, so they go first.
    pub fn touch_all(&mut self) {
        for length in 1..=LONGEST {
            for strip in 0..self.strips.len() {
                if self.strips[strip].length == length {
                    self.wake(strip);
                }
            }
        }
    }

    /// Narrows the queued strips, and those that this touches. A cell with one candidate counts as filled.
    /// `narrow` must leave itself nothing more to find. If a strip breaks, returns it.
    #[inline]
    pub fn settle(
        &mut self,
        domains: &mut [Domain],
        narrow: impl Fn(&Rest) -> Limits,
        search: &mut Search<'_>,
    ) -> Result<Option<Strip>, OutOfBudget> {
        let (mut narrowed, mut broken) = (0, None);
        while let Some(index) = self.queue.pop_front() {
            if broken.is_none() && self.revise(self.strips[index], domains, &narrow).is_none() {
                broken = Some(self.strips[index]);
            }
            self.is_queued[index] = false;
            narrowed += 1;
        }
        search.spend(1 + narrowed / RUNS_IN_A_TICK)?;
        Ok(broken)
    }

    #[inline]
    fn revise(
        &mut self,
        strip: Strip,
        domains: &mut [Domain],
        narrow: impl Fn(&Rest) -> Limits,
    ) -> Option<()> {
        let rest = Rest::new(
            strip.sum,
            strip.cells().map(|cell| (domains[cell], domains[cell].single().is_some())),
        )?;
        if rest.is_empty() {
            return (rest.sum == 0).then_some(());
        }
        let mut limits = narrow(&rest).into_iter();
        for cell in strip.cells() {
            if domains[cell].single().is_none() {
                let left = limits.next().filter(|left| !left.is_empty())?;
                if std::mem::replace(&mut domains[cell], left) != left {
                    self.touch(cell);
                }
            }
        }
        Some(())
    }
}
