//! The one rule: the filled cells of a line make its runs, in order.

use std::ops::Range;

use unriddle_core::wording::{agreeing, counted, list};
use unriddle_core::{Cell, Grid, Reason};
use unriddle_csp::tutor::in_stretches;
use unriddle_csp::{Conflict, Constraint, Domain, Store, Tier, Usage, Violation};
use unriddle_grid::{Board, Line, Site};

use crate::fit::Fitter;
use crate::marks::{Marks, Word};
use crate::techniques::{ARRANGEMENTS, Telling};

/// A line with its clue.
#[derive(Clone)]
pub(crate) struct LineRule {
    pub line: Line,
    pub cells: Vec<Cell>,
    pub runs: Vec<u8>,
}

/// How many cells some runs fill.
pub(crate) fn total(runs: &[u8]) -> usize {
    runs.iter().copied().map(usize::from).sum()
}

/// How many cells some runs take, with one between each two.
pub(crate) fn room_for(runs: &[u8]) -> usize {
    total(runs) + runs.len().saturating_sub(1)
}

/// "no runs", "the run of 5" or "the runs 2, 1 and 3".
pub(crate) fn named(runs: &[u8]) -> String {
    match runs {
        [] => "no runs".to_owned(),
        [run] => format!("the run of {run}"),
        _ => format!("the runs {}", list(runs, "and")),
    }
}

impl LineRule {
    pub fn all(board: &Board) -> impl Iterator<Item = Self> {
        let rule = |(line, runs): (Line, &[u8])| Self {
            line,
            cells: line.cells(board.extent()).collect(),
            runs: runs.to_vec(),
        };
        board.runs().map(rule)
    }

    pub fn marks(&self, store: &Store) -> Marks {
        self.cells.iter().rev().fold(Marks::default(), |marks: Marks, &cell| Marks {
            filled: marks.filled << 1 | u128::from(!store[cell].contains(0)),
            empty: marks.empty << 1 | u128::from(!store[cell].contains(1)),
        })
    }

    /// Puts marks in a store, for one reason.
    pub fn write(
        &self,
        marks: Marks,
        store: &mut Store,
        reason: impl Fn() -> Reason,
    ) -> Result<(), Conflict> {
        let limit = |place| (self.cells[place], Domain::only(marks.filled.has(place).into()));
        store.keep_all(marks.known().places().map(limit), |_| reason())
    }

    /// How the entries break the rule, where the cells before `settled` that are not filled are empty.
    fn violation(&self, entries: &Grid, settled: usize) -> Option<Violation> {
        let (Self { line, runs, .. }, mut start) = (self, 0);
        let is_filled: Vec<bool> = self.cells.iter().map(|&cell| entries[cell] != 0).collect();
        let mut groups: Vec<Range<usize>> = Vec::new();
        for alike in is_filled.chunk_by(PartialEq::eq) {
            groups.extend(alike[0].then(|| start..start + alike.len()));
            start += alike.len();
        }
        let filled: Vec<Cell> = groups.iter().flat_map(|group| &self.cells[group.clone()]).copied().collect();
        let longest = runs.iter().copied().max().map_or(usize::MAX, usize::from);
        let text = if let Some(group) = groups.iter().find(|group| group.len() > longest) {
            let cells = self.cells[group.clone()].to_vec();
            let (place, length) = (in_stretches(&cells), cells.len());
            let text =
                format!("{place} make a run of {length}, but no run of {line} is longer than {longest}");
            return Some(Violation { text, cells });
        } else if filled.len() > total(runs) {
            let wanted = if runs.is_empty() { "none".to_owned() } else { format!("only {}", total(runs)) };
            format!("{line} has {}, but its clue asks for {wanted}", counted(filled.len(), "filled cell"))
        } else if can_be_finished(runs, &is_filled, settled) {
            return None;
        } else if settled == self.cells.len() {
            let made = Vec::from_iter(groups.iter().map(|group| group.len() as u8));
            format!("{line} has {}, but its clue asks for {}", named(&made), named(runs))
        } else if settled > 0 {
            format!("{} no longer {} in {line}", named(runs), agreeing(runs.len(), "fits", "fit"))
        } else {
            format!("{} in {line} cannot cover {}", named(runs), in_stretches(&filled))
        };
        Some(Violation { text, cells: if filled.is_empty() { self.cells.clone() } else { filled } })
    }
}

/// Whether some runs can cover the filled cells, and no others before `settled`.
fn can_be_finished(runs: &[u8], is_filled: &[bool], settled: usize) -> bool {
    let length = is_filled.len();
    let is_free = |place: usize| is_filled.get(place) != Some(&true);
    // For each place, whether the runs that are left can start from there.
    let mut fits: Vec<bool> = (0..length + 2).map(|place| (place..length).all(is_free)).collect();
    for run in runs.iter().rev().copied().map(usize::from) {
        let after = std::mem::replace(&mut fits, vec![false; length + 2]);
        for start in (0..(length + 1).saturating_sub(run)).rev() {
            let starts_here = after[start + run + 1]
                && is_free(start + run)
                && (start..settled.min(start + run)).all(|place| is_filled[place]);
            fits[start] = starts_here || (is_free(start) && fits[start + 1]);
        }
    }
    fits[0]
}

impl Constraint for LineRule {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn name(&self) -> String {
        self.line.to_string()
    }

    fn sites(&self) -> Vec<Site> {
        vec![Site::Margin(self.line.head())]
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let (marks, mut fitter) = (self.marks(store), Fitter::new());
        let (rule, name) = (&*self, ARRANGEMENTS.name);
        match fitter.fit(&self.runs, self.cells.len(), marks) {
            None => store.fail(|| Reason::new(name, Telling(rule).misfit(marks))),
            Some(all) => self.write(all.within(!marks.known()), store, || {
                Reason::new(name, Telling(rule).arrangements(marks, &fitter.starts))
            }),
        }
    }

    fn violations(&self, entries: &Grid, are_final: bool) -> Vec<Violation> {
        Vec::from_iter(self.violation(entries, if are_final { self.cells.len() } else { 0 }))
    }

    fn violations_up_to(&self, entries: &Grid, last: Cell) -> Vec<Violation> {
        Vec::from_iter(self.violation(entries, self.cells.partition_point(|&cell| cell <= last)))
    }

    fn usage(&self) -> Option<Usage> {
        Some(Usage::new(&ARRANGEMENTS, Tier::Simple))
    }
}
