//! What-ifs for a hint that has already taken long, where any will do that is no harder than a step before it.
//!
//! Finding the shortest means trying every supposition for each step. Here they take turns instead, and the first that
//! works is used at once. A harder what-if is sought only when every supposition has failed to give an easier one.

use std::rc::Rc;

use unriddle_core::reasoning::Rating;
use unriddle_core::{OutOfBudget, Search};

use super::trial::Trial;
use super::what_if::{SHORT, rating_of};
use super::{Ladder, Proof, Rulebook, Within};
use crate::tutor::Claim;

/// Each tier of probes, and the most steps that are tried with it. Six make the easiest long what-if.
const TIERS: [(Within, usize); 2] = [(Within::Simple, SHORT), (Within::Hard, SHORT + 1)];

/// A task is due by its age times its promise. That of a supposition whose contradiction only just came in time
/// doubles with each round to spare, and halves if none came.
const PROMISE: usize = 8;
/// Looking for more suppositions costs as much as trying many.
const PROMISE_OF_LOOKING: usize = 1;

/// Something to try, with one tier of probes.
struct Task {
    tier: usize,
    /// A supposition that leads to a contradiction in the end, or `None` to look for more of those.
    claim: Option<Claim>,
    /// How many steps ago it was last tried.
    age: usize,
    promise: usize,
}

/// All that there is to try.
pub(super) struct Rota(Vec<Task>);

impl Default for Rota {
    fn default() -> Self {
        let looking = |tier| Task { tier, claim: None, age: 0, promise: PROMISE_OF_LOOKING };
        Self((0..TIERS.len()).map(looking).collect())
    }
}

impl Rota {
    /// The place of the task that is most due, in a tier that is allowed any steps, unless all have just been tried.
    fn next(&self, lengths: [usize; 2]) -> Option<usize> {
        let due = self.0.iter().enumerate().rev().filter(|(_, task)| task.age > 0 && lengths[task.tier] > 0);
        due.max_by_key(|(_, task)| task.age * task.promise).map(|(place, _)| place)
    }

    /// Adds the suppositions that are new, to be tried before any other.
    fn enlist(&mut self, tier: usize, claims: Vec<Claim>) {
        let promise = self.0.iter().map(|task| task.age * task.promise).fold(PROMISE, usize::max) + 1;
        for claim in claims.into_iter().map(Some) {
            if !self.0.iter().any(|task| (task.tier, task.claim) == (tier, claim)) {
                self.0.push(Task { tier, claim, age: 1, promise });
            }
        }
    }

    /// Makes a tier's suppositions due again, now that they may take more steps.
    fn recall(&mut self, tier: usize) {
        let tasks = self.0.iter_mut().filter(|task| task.tier == tier && task.claim.is_some());
        tasks.for_each(|task| task.age = task.age.max(1));
    }
}

/// A supposition that has been followed for some rounds, and can be taken further.
struct Turn<S> {
    trial: Trial<S>,
    rounds: usize,
    /// The rungs that find a contradiction.
    endings: Vec<usize>,
}

/// For each tier, the most steps that a what-if can have without being rated above a ceiling.
fn lengths_up_to(ceiling: Rating) -> [usize; 2] {
    TIERS.map(|(within, most)| (1..=most).take_while(|&length| rating_of(within, length) <= ceiling).count())
}

impl<R: Rulebook> Ladder<R> {
    /// A what-if of up to six steps, rated below a limit, that is either no harder than the peak or the easiest.
    /// There is no need for one if the limit, which is the rating of a step at hand, is no more than the peak.
    pub(super) fn hurried(
        &mut self,
        state: &R::State,
        below: Rating,
        rota: &mut Rota,
        search: &mut Search<'_>,
    ) -> Result<Option<Rc<Proof>>, OutOfBudget> {
        let is_open = |claim| self.rules.assume(&mut state.clone(), claim);
        rota.0.retain(|task| task.claim.is_none_or(is_open));
        rota.0.iter_mut().for_each(|task| task.age += 1);
        let (mut turns, mut ceiling) = (Vec::new(), self.peak);
        while ceiling < below {
            let lengths = lengths_up_to(ceiling);
            if let Some(proof) = self.first_to_work(state, lengths, (rota, &mut turns), search)? {
                return Ok(Some(Rc::new(proof)));
            }
            let Some(tier) = (0..TIERS.len()).find(|&tier| lengths[tier] < TIERS[tier].1) else { break };
            ceiling = rating_of(TIERS[tier].0, lengths[tier] + 1);
            rota.recall(tier);
        }
        Ok(None)
    }

    /// Takes the tasks as they are due, until one gives a what-if. `turns` has how far each has come in this state.
    fn first_to_work(
        &mut self,
        state: &R::State,
        lengths: [usize; 2],
        (rota, turns): (&mut Rota, &mut Vec<Option<Turn<R::State>>>),
        search: &mut Search<'_>,
    ) -> Result<Option<Proof>, OutOfBudget> {
        while let Some(place) = rota.next(lengths) {
            turns.resize_with(rota.0.len(), || None);
            let task = &mut rota.0[place];
            let (tier, within, length) = (task.tier, TIERS[task.tier].0, lengths[task.tier]);
            task.age = 0;
            let Some(claim) = task.claim else {
                rota.enlist(tier, self.doomed(state, within, search)?);
                continue;
            };
            let begin = || Turn { trial: self.suppose(state, claim), rounds: 0, endings: Vec::new() };
            let Turn { trial, rounds, endings } = turns[place].get_or_insert_with(begin);
            while *rounds < length && endings.is_empty() && trial.is_alive() {
                (*endings, *rounds) = (self.round(trial, within, search)?, *rounds + 1);
            }
            task.promise = if endings.is_empty() { PROMISE / 2 } else { PROMISE << (length - *rounds) };
            if let Some(proof) =
                self.trimmed((state, claim), (&trial.moves, &trial.rounds), endings, length, search)?
            {
                return Ok(Some(proof));
            }
        }
        Ok(None)
    }
}
