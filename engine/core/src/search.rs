//! The state that one search carries: its clock, and who watches it.

use std::ops::ControlFlow;

use web_time::Instant;

use crate::{Budget, Change, Clock, OutOfBudget, Progress, Step};

/// Reading the clock costs more than a cheap search step, so it is read once for this much work.
const WORK_BETWEEN_CHECKS: u32 = 2048;

/// How much a search has branched.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// The guesses that it has made.
    pub nodes: u64,
    /// How often it has taken guesses back.
    pub retreats: u64,
}

/// One search for one puzzle, under a [`Budget`], optionally traced.
pub struct Search<'a> {
    budget: &'a Budget,
    deadline: Option<Instant>,
    tracer: Option<&'a mut dyn FnMut(Step) -> ControlFlow<()>>,
    abandoned: bool,
    work: u32,
    /// The work up to the last check.
    ticks: u64,
    /// How much more work [`Search::within`] allows.
    allowance: u64,
    solutions: u64,
    /// If the search is recorded, the changes that its next step will carry.
    changes: Option<Vec<Change>>,
    /// If the solver counts it, the effort up to the first solution, and in all.
    #[doc(hidden)]
    pub effort: Option<[Effort; 2]>,
}

impl<'a> Search<'a> {
    /// Starts the clock.
    pub fn new(budget: &'a Budget) -> Self {
        let deadline = budget.timeout().and_then(|timeout| Instant::now().checked_add(timeout));
        Self {
            budget,
            deadline,
            tracer: None,
            abandoned: false,
            work: 0,
            ticks: 0,
            allowance: u64::MAX,
            solutions: 0,
            changes: None,
            effort: None,
        }
    }

    /// Hands each step of the search to `tracer`, which may stop the search by returning `Break`.
    pub fn traced(mut self, tracer: &'a mut dyn FnMut(Step) -> ControlFlow<()>) -> Self {
        self.tracer = Some(tracer);
        self
    }

    /// Makes each traced step carry its [`Change`]s.
    #[doc(hidden)]
    pub fn recorded(mut self) -> Self {
        self.changes = Some(Vec::new());
        self
    }

    /// Notes what the next step changes. That is worked out only if the search is recorded.
    #[doc(hidden)]
    #[inline]
    pub fn show(&mut self, note: impl FnOnce(&mut Vec<Change>)) {
        if let (Some(changes), Some(_), false) = (&mut self.changes, &self.tracer, self.abandoned) {
            note(changes);
        }
    }

    /// Its limits, for other threads.
    pub fn clock(&self) -> Clock<'a> {
        Clock { budget: self.budget, deadline: self.deadline }
    }

    /// Whether anybody watches the steps.
    pub fn is_traced(&self) -> bool {
        self.tracer.is_some()
    }

    /// Reports a step. It is built only when somebody watches.
    #[inline]
    pub fn trace(&mut self, step: impl FnOnce() -> Step) {
        if let Some(tracer) = &mut self.tracer
            && !self.abandoned
            && let changes = self.changes.as_mut().map(std::mem::take).unwrap_or_default()
            && tracer(Step { changes, ..step() }).is_break()
        {
            self.abandoned = true;
            self.work = WORK_BETWEEN_CHECKS;
        }
    }

    /// Runs work whose steps are not part of the story that the trace tells.
    pub fn untraced<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let tracer = self.tracer.take();
        let result = work(self);
        self.tracer = tracer;
        result
    }

    /// Runs untraced work that is given up after about this many ticks, which are the same on every machine.
    ///
    /// `None` means that it was given up. An error means that the budget itself is spent.
    pub fn within<T>(
        &mut self,
        ticks: u64,
        work: impl FnOnce(&mut Self) -> Result<T, OutOfBudget>,
    ) -> Result<Option<T>, OutOfBudget> {
        self.check()?;
        let outer = std::mem::replace(&mut self.allowance, ticks);
        let result = self.untraced(work);
        match (result, std::mem::replace(&mut self.allowance, outer)) {
            (Err(OutOfBudget), 0) => Ok(None),
            (result, _) => result.map(Some),
        }
    }

    /// How many ticks there have been.
    pub fn ticks(&self) -> u64 {
        self.ticks + u64::from(self.work)
    }

    /// Notes a solution, for progress reports.
    pub fn found(&mut self) {
        self.solutions += 1;
    }

    /// Accounts for a small step, of a microsecond or so, and fails once the budget is spent.
    #[inline]
    pub fn tick(&mut self) -> Result<(), OutOfBudget> {
        self.spend(1)
    }

    /// Accounts for many small steps at once.
    #[inline]
    pub fn spend(&mut self, ticks: usize) -> Result<(), OutOfBudget> {
        self.work = self.work.saturating_add(ticks.try_into().unwrap_or(u32::MAX));
        if self.work < WORK_BETWEEN_CHECKS { Ok(()) } else { self.check() }
    }

    #[cold]
    fn check(&mut self) -> Result<(), OutOfBudget> {
        self.ticks += u64::from(self.work);
        self.allowance = self.allowance.saturating_sub(self.work.into());
        if self.allowance == 0 || self.abandoned || self.clock().check().is_err() {
            return Err(OutOfBudget);
        }
        self.work = 0;
        self.budget.report(Progress::Searching { solutions: self.solutions });
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::{Action, Reason};

    fn runs_out(search: &mut Search<'_>) -> bool {
        (0..=WORK_BETWEEN_CHECKS).any(|_| search.tick().is_err())
    }

    #[test]
    fn only_a_spent_budget_stops_a_search() {
        assert!(!runs_out(&mut Search::new(&Budget::unlimited())));
        assert!(!runs_out(&mut Search::new(&Budget::unlimited().with_timeout(Duration::MAX))));
        assert!(runs_out(&mut Search::new(&Budget::unlimited().with_timeout(Duration::ZERO))));
        let budget = Budget::unlimited();
        budget.clone().cancel();
        assert!(runs_out(&mut Search::new(&budget)));
    }

    #[test]
    fn work_that_is_given_up_leaves_the_budget_whole() {
        let endless = |search: &mut Search<'_>| (0..).try_for_each(|_: u64| search.tick());
        let budget = Budget::unlimited();
        let mut search = Search::new(&budget);
        assert_eq!(search.within(10_000, endless), Ok(None));
        assert!(!runs_out(&mut search));
        budget.clone().cancel();
        assert_eq!(search.within(u64::MAX, endless), Err(OutOfBudget));
    }

    #[test]
    fn a_tracer_can_stop_the_search() {
        let (budget, mut tracer) = (Budget::unlimited(), |_| ControlFlow::Break(()));
        let mut search = Search::new(&budget).traced(&mut tracer);
        search.trace(|| Step::new(Action::Guess, 0, Reason::new("guess", "try")));
        assert_eq!(search.tick(), Err(OutOfBudget));
    }
}
