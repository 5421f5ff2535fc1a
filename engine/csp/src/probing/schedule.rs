//! The order in which a hurried hint tries its suppositions.

use super::Tier;
use super::proof::SHORT;
use crate::tutor::Claim;

/// Each tier of probes, and the most steps that are tried with it. Six make the easiest long what-if.
pub(super) const TIERS: [(Tier, usize); 2] = [(Tier::Simple, SHORT), (Tier::Hard, SHORT + 1)];

/// A task is due by its age times its promise. That of a supposition whose contradiction only just came in time
/// doubles with each round to spare, and halves if none came.
pub(super) const PROMISE: usize = 8;

/// Looking for more suppositions costs as much as trying many.
const PROMISE_OF_LOOKING: usize = 1;

/// Something to try, with one tier of probes.
pub(super) struct Task {
    pub level: usize,
    /// A supposition that leads to a contradiction in the end, or `None` to look for more of those.
    pub claim: Option<Claim>,
    /// How many steps ago it was last tried.
    pub age: usize,
    pub promise: usize,
}

/// All that there is to try.
pub(super) struct Schedule(pub Vec<Task>);

impl Default for Schedule {
    fn default() -> Self {
        let looking = |level| Task { level, claim: None, age: 0, promise: PROMISE_OF_LOOKING };
        Self((0..TIERS.len()).map(looking).collect())
    }
}

impl Schedule {
    /// The place of the task that is most due, in a tier that is allowed any steps, unless all have just been tried.
    pub fn next(&self, lengths: [usize; 2]) -> Option<usize> {
        let due = self.0.iter().enumerate().rev().filter(|(_, task)| task.age > 0 && lengths[task.level] > 0);
        due.max_by_key(|(_, task)| task.age * task.promise).map(|(place, _)| place)
    }

    /// Adds the suppositions that are new, to be tried before any other.
    pub fn add(&mut self, level: usize, claims: Vec<Claim>) {
        let promise = self.0.iter().map(|task| task.age * task.promise).fold(PROMISE, usize::max) + 1;
        for claim in claims.into_iter().map(Some) {
            if !self.0.iter().any(|task| (task.level, task.claim) == (level, claim)) {
                self.0.push(Task { level, claim, age: 1, promise });
            }
        }
    }

    /// Makes a tier's suppositions due again, now that they may take more steps.
    pub fn recall(&mut self, level: usize) {
        let tasks = self.0.iter_mut().filter(|task| task.level == level && task.claim.is_some());
        tasks.for_each(|task| task.age = task.age.max(1));
    }
}
