//! Finding what-ifs: suppositions that lead to a contradiction, in as few steps as may be.

use std::rc::Rc;

use unriddle_core::reasoning::Rating;
use unriddle_core::{IndirectSort, OutOfBudget, Search};

use super::proof::{DEEP_WHAT_IF, LONG_WHAT_IF, Move, Proof, SHORT, WHAT_IF, growth, rating_of};
use super::trial::Trial;
use super::{Deduction, Ladder, Rulebook, Tier};
use crate::tutor::Claim;

impl<R: Rulebook> Ladder<R> {
    /// The easiest what-if rated below a limit, in a state where no probe finds anything easier.
    pub(super) fn easiest_what_if(
        &mut self,
        state: &R::State,
        below: Rating,
        search: &mut Search<'_>,
    ) -> Result<Option<Deduction>, OutOfBudget> {
        let mut best = None;
        for tier in [Tier::Simple, Tier::Hard] {
            if best.is_none() && rating_of(tier, 1) < below {
                best = self.short(state, tier, search)?;
            }
        }
        if best.is_none() && LONG_WHAT_IF.rating < below {
            best = self.long(state, search)?;
        }
        if best.is_none() && DEEP_WHAT_IF.rating < below {
            best = self.deep(state, search)?;
        }
        Ok(best.map(|proof| self.deduction(proof)).filter(|deduction| deduction.rating < below))
    }

    /// What is left of an earlier what-if in a later state.
    fn renewed(
        &self,
        spare: &Proof,
        state: &R::State,
        search: &mut Search<'_>,
    ) -> Result<Option<Proof>, OutOfBudget> {
        let mut supposed = state.clone();
        if !self.rules.assume(&mut supposed, spare.claim) {
            return Ok(None);
        }
        // By now an earlier step may find the contradiction, and the last one none.
        let broken = spare.moves.iter().filter(|step| self.make(step, &mut supposed).is_none());
        let Some(Move::Probe(ending)) = broken.last() else { return Ok(None) };
        self.trimmed((state, spare.claim), (&spare.moves, &[]), &[*ending], usize::MAX, search)
    }

    fn deduction(&self, proof: Rc<Proof>) -> Deduction {
        let is_hard =
            |step: &Move| matches!(step, Move::Probe(index) if self.probes[*index].tier > Tier::Simple);
        let tier = if proof.moves.iter().any(is_hard) { Tier::Hard } else { Tier::Simple };
        let (technique, rating) = match proof.length() {
            length if proof.moves.iter().any(|step| matches!(step, Move::WhatIf(_))) => {
                (&DEEP_WHAT_IF, DEEP_WHAT_IF.plus(growth(length, 3)))
            }
            length @ ..=SHORT => (&WHAT_IF, rating_of(tier, length)),
            length => (&LONG_WHAT_IF, rating_of(tier, length)),
        };
        Deduction { step: Move::WhatIf(proof), technique, rating }
    }

    /// The shortest what-if, if that is short, and of several the first. All the suppositions go forward a round at
    /// a time, because a what-if has at least as many steps as it takes rounds to find.
    fn short(
        &mut self,
        state: &R::State,
        tier: Tier,
        search: &mut Search<'_>,
    ) -> Result<Option<Rc<Proof>>, OutOfBudget> {
        let claims = self.refutable(state, tier, search)?;
        let mut trials: Vec<_> = claims.iter().map(|&claim| Some(self.suppose(state, claim))).collect();
        let mut best: Option<(usize, Rc<Proof>)> = None;
        for round in 1..=SHORT {
            for (place, slot) in trials.iter_mut().enumerate() {
                let longest = best
                    .as_ref()
                    .map_or(SHORT, |(first, proof)| proof.length() - usize::from(place > *first));
                let Some(trial) = slot.as_mut().filter(|trial| round <= longest && trial.is_alive()) else {
                    continue;
                };
                let endings = self.round(trial, tier, search)?;
                if let Some(trial) = slot.take_if(|_| !endings.is_empty())
                    && let Some(proof) = self.trimmed(
                        (state, claims[place]),
                        (&trial.moves, &trial.rounds),
                        &endings,
                        longest,
                        search,
                    )?
                {
                    best = Some((place, Rc::new(proof)));
                }
            }
        }
        Ok(best.map(|(_, proof)| proof))
    }

    /// Following every supposition to its end takes long. So the what-ifs that are found are kept for later steps,
    /// and used for as long as they are no harder than a step that was needed anyway.
    fn long(&mut self, state: &R::State, search: &mut Search<'_>) -> Result<Option<Rc<Proof>>, OutOfBudget> {
        let mut spares = Vec::new();
        for spare in &self.spares {
            spares.extend(self.renewed(spare, state, search)?.map(Rc::new));
        }
        if spares.iter().all(|spare| self.deduction(Rc::clone(spare)).rating > self.peak) {
            spares.clear();
            for claim in self.refutable(state, Tier::Hard, search)? {
                let trial = self.suppose(state, claim);
                spares.extend(self.nested(trial, claim, (Tier::Hard, 0), search)?.map(Rc::new));
            }
        }
        self.spares = spares;
        Ok(self.spares.iter().min_by_key(|spare| spare.length()).cloned())
    }

    /// The first what-if that works with others inside it, trying those first that settle most by themselves.
    fn deep(&self, state: &R::State, search: &mut Search<'_>) -> Result<Option<Rc<Proof>>, OutOfBudget> {
        let mut claims = Vec::new();
        for claim in self.rules.deep_suppositions(state) {
            let mut trial = self.suppose(state, claim);
            self.follow(&mut trial, Tier::Simple, search)?;
            claims.push((self.rules.suppositions(&trial.state).len(), claim));
        }
        claims.indirect_sort_by_key(|&(open, _)| open);
        for depth in 1..=claims.len() {
            for &(_, claim) in &claims {
                if let Some(proof) =
                    self.nested(self.suppose(state, claim), claim, (Tier::Hard, depth), search)?
                {
                    return Ok(Some(Rc::new(proof)));
                }
            }
        }
        Ok(None)
    }

    /// The contradiction behind a claim that is known to be false, in a state that may have easy steps left.
    pub(super) fn disprove(
        &self,
        state: &R::State,
        claim: Claim,
        search: &mut Search<'_>,
    ) -> Result<Proof, OutOfBudget> {
        let mut efforts = std::iter::once((Tier::Simple, 0)).chain((0..).map(|depth| (Tier::Hard, depth)));
        let attempt = |effort| {
            let mut trial = self.suppose(state, claim);
            trial.touched = u128::MAX;
            self.nested(trial, claim, effort, search).transpose()
        };
        efforts.find_map(attempt).expect("the depths have no end")
    }

    /// Follows a trial to a contradiction, with what-ifs inside it to some depth.
    fn nested(
        &self,
        mut trial: Trial<R::State>,
        claim: Claim,
        (tier, depth): (Tier, usize),
        search: &mut Search<'_>,
    ) -> Result<Option<Proof>, OutOfBudget> {
        let start = trial.state.clone();
        let mut endings = self.follow(&mut trial, tier, search)?;
        let mut inner_depth = 0;
        while endings.is_empty() && inner_depth < depth {
            let known = trial.moves.len();
            for inner in self.rules.deep_suppositions(&trial.state) {
                let supposed = self.suppose(&trial.state, inner);
                if supposed.touched != 0
                    && let Some(proof) = self.nested(supposed, inner, (Tier::Simple, inner_depth), search)?
                {
                    trial.moves.push(Move::WhatIf(Rc::new(proof)));
                    let before = trial.state.clone();
                    self.rules.assume(&mut trial.state, !inner);
                    trial.touched = self.rules.touched(&before, &trial.state);
                    endings = self.follow(&mut trial, tier, search)?;
                    if !endings.is_empty() || inner_depth > 0 {
                        break;
                    }
                }
            }
            inner_depth = if trial.moves.len() == known { inner_depth + 1 } else { 0 };
        }
        self.trimmed((&start, claim), (&trial.moves, &[]), &endings, usize::MAX, search)
    }
}
