//! What-ifs for a hint that has already taken long, where any will do that is no harder than a step before it.
//!
//! Finding the shortest means trying every supposition for each step. Here they take turns instead, and the first that
//! works is used at once. A harder what-if is sought only when every supposition has failed to give an easier one.

use std::rc::Rc;

use unriddle_core::reasoning::Rating;
use unriddle_core::{OutOfBudget, Search};

use super::proof::{Proof, rating_of};
use super::schedule::{PROMISE, Schedule, TIERS};
use super::trial::Trial;
use super::{Ladder, Rulebook};

/// A supposition that has been followed for some rounds, and can be taken further.
struct PausedTrial<S> {
    trial: Trial<S>,
    rounds: usize,
    /// The probes that find a contradiction.
    endings: Vec<usize>,
}

/// For each tier, the most steps that a what-if can have without being rated above a ceiling.
fn lengths_up_to(ceiling: Rating) -> [usize; 2] {
    TIERS.map(|(tier, most)| (1..=most).take_while(|&length| rating_of(tier, length) <= ceiling).count())
}

impl<R: Rulebook> Ladder<R> {
    /// A what-if of up to six steps, rated below a limit, that is either no harder than the peak or the easiest.
    /// There is no need for one if the limit, which is the rating of a step at hand, is no more than the peak.
    pub(super) fn hurried(
        &mut self,
        state: &R::State,
        below: Rating,
        schedule: &mut Schedule,
        search: &mut Search<'_>,
    ) -> Result<Option<Rc<Proof>>, OutOfBudget> {
        let is_open = |claim| self.rules.assume(&mut state.clone(), claim);
        schedule.0.retain(|task| task.claim.is_none_or(is_open));
        schedule.0.iter_mut().for_each(|task| task.age += 1);
        let (mut paused, mut ceiling) = (Vec::new(), self.peak);
        while ceiling < below {
            let lengths = lengths_up_to(ceiling);
            if let Some(proof) = self.first_to_work(state, lengths, (schedule, &mut paused), search)? {
                return Ok(Some(Rc::new(proof)));
            }
            let Some(level) = (0..TIERS.len()).find(|&level| lengths[level] < TIERS[level].1) else { break };
            ceiling = rating_of(TIERS[level].0, lengths[level] + 1);
            schedule.recall(level);
        }
        Ok(None)
    }

    /// Takes the tasks as they are due, until one gives a what-if. `paused` has how far each has come in this state.
    fn first_to_work(
        &mut self,
        state: &R::State,
        lengths: [usize; 2],
        (schedule, paused): (&mut Schedule, &mut Vec<Option<PausedTrial<R::State>>>),
        search: &mut Search<'_>,
    ) -> Result<Option<Proof>, OutOfBudget> {
        while let Some(place) = schedule.next(lengths) {
            paused.resize_with(schedule.0.len(), || None);
            let task = &mut schedule.0[place];
            let (level, tier, length) = (task.level, TIERS[task.level].0, lengths[task.level]);
            task.age = 0;
            let Some(claim) = task.claim else {
                schedule.add(level, self.refutable(state, tier, search)?);
                continue;
            };
            let begin = || PausedTrial { trial: self.suppose(state, claim), rounds: 0, endings: Vec::new() };
            let PausedTrial { trial, rounds, endings } = paused[place].get_or_insert_with(begin);
            while *rounds < length && endings.is_empty() && trial.is_alive() {
                (*endings, *rounds) = (self.round(trial, tier, search)?, *rounds + 1);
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
