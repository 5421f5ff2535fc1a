//! Finding what-ifs: suppositions that lead to a contradiction, in as few steps as may be.

use std::rc::Rc;

use unriddle_core::reasoning::{Rating, Technique};
use unriddle_core::{OutOfBudget, Search};

use super::{Deduction, Finding, Ladder, Move, Proof, Rulebook, Within};
use crate::tutor::Claim;

/// A supposition that fails within five steps.
pub const WHAT_IF: Technique = Technique::new(
    "what-if",
    45,
    "Suppose something of one cell, and follow it to a contradiction in five steps or fewer, counting that one.",
);
/// One that takes more.
pub const LONG_WHAT_IF: Technique = Technique::new("long what-if", 70, "A what-if of more than five steps.");
/// One that needs suppositions of its own.
pub const DEEP_WHAT_IF: Technique =
    Technique::new("deep what-if", 90, "A what-if with further what-ifs inside it.");

const SHORT: usize = 5;
/// What a short what-if costs more, in tenths, if it has steps that are not simple.
const HARD_STEPS: usize = 10;
/// Of the contradictions that come to light together, how many are traced back for the shortest proof.
const ENDINGS_TRIED: usize = 6;

/// A supposition being followed.
struct Trial<S> {
    state: S,
    moves: Vec<Move>,
    /// The units that changed since their probes last ran.
    touched: u128,
}

impl Proof {
    /// The number of steps, with those of the what-ifs inside.
    fn length(&self) -> usize {
        self.moves
            .iter()
            .map(|step| if let Move::WhatIf(inner) = step { 1 + inner.length() } else { 1 })
            .sum()
    }
}

impl<R: Rulebook> Ladder<R> {
    /// The easiest what-if rated below a limit, in a state where no probe finds anything easier.
    pub(super) fn easiest_what_if(
        &mut self,
        state: &R::State,
        below: Rating,
        search: &mut Search<'_>,
    ) -> Result<Option<Deduction>, OutOfBudget> {
        let mut best = None;
        if WHAT_IF.rating < below {
            best = self.short(state, Within::Simple, search)?;
        }
        if best.is_none() && WHAT_IF.plus(HARD_STEPS) < below {
            best = self.short(state, Within::Hard, search)?;
        }
        if best.is_none() && LONG_WHAT_IF.rating < below {
            best = self.long(state, search)?;
        }
        if best.is_none() && DEEP_WHAT_IF.rating < below {
            best = self.deep(state, search)?;
        }
        Ok(best.map(|proof| self.deduction(proof)).filter(|deduction| deduction.rating < below))
    }

    fn deduction(&self, proof: Rc<Proof>) -> Deduction {
        let is_hard =
            |step: &Move| matches!(step, Move::Probe(index) if self.rungs[*index].within > Within::Simple);
        // Each doubling of the length adds the same amount.
        let growth = |each: u32| {
            ((proof.length() as u128).pow(each) / (SHORT as u128 + 1).pow(each)).max(1).ilog2().min(19)
                as usize
        };
        let (technique, tenths) = match proof.length() {
            _ if proof.moves.iter().any(|step| matches!(step, Move::WhatIf(_))) => (&DEEP_WHAT_IF, growth(3)),
            length @ ..=SHORT => {
                (&WHAT_IF, 2 * (length - 1) + HARD_STEPS * usize::from(proof.moves.iter().any(is_hard)))
            }
            _ => (&LONG_WHAT_IF, growth(6)),
        };
        Deduction { step: Move::WhatIf(proof), technique, rating: technique.plus(tenths) }
    }

    /// The shortest what-if, if that is short.
    fn short(
        &self,
        state: &R::State,
        within: Within,
        search: &mut Search<'_>,
    ) -> Result<Option<Rc<Proof>>, OutOfBudget> {
        let (mut best, mut longest) = (None, SHORT);
        for claim in self.rules.suppositions(state) {
            let mut trial = self.suppose(state, claim);
            let start = trial.state.clone();
            let endings = self.follow(&mut trial, within, longest, search)?;
            if let Some(proof) = self
                .trimmed(claim, &start, &trial.moves, &endings, search)?
                .filter(|proof| proof.length() <= longest)
            {
                longest = proof.length() - 1;
                best = Some(Rc::new(proof));
            }
        }
        Ok(best)
    }

    /// Following every supposition to its end takes long. So the what-ifs that are found are kept for later steps,
    /// and used for as long as they are no harder than a step that was needed anyway.
    fn long(&mut self, state: &R::State, search: &mut Search<'_>) -> Result<Option<Rc<Proof>>, OutOfBudget> {
        let mut spares = Vec::new();
        for spare in &self.spares {
            let mut supposed = state.clone();
            if let (true, [moves @ .., Move::Probe(ending)]) =
                (self.rules.assume(&mut supposed, spare.claim), &spare.moves[..])
            {
                spares.extend(self.trimmed(spare.claim, &supposed, moves, &[*ending], search)?.map(Rc::new));
            }
        }
        if spares.iter().all(|spare| self.deduction(Rc::clone(spare)).rating > self.peak) {
            spares.clear();
            for claim in self.rules.suppositions(state) {
                spares.extend(
                    self.nested(self.suppose(state, claim), claim, (Within::Hard, 0), search)?.map(Rc::new),
                );
            }
        }
        self.spares = spares;
        Ok(self.spares.iter().min_by_key(|spare| spare.length()).cloned())
    }

    /// The first what-if that works with others inside it, trying those first that settle most by themselves.
    fn deep(&self, state: &R::State, search: &mut Search<'_>) -> Result<Option<Rc<Proof>>, OutOfBudget> {
        let mut claims = Vec::new();
        for claim in self.rules.suppositions(state) {
            let mut trial = self.suppose(state, claim);
            self.follow(&mut trial, Within::Simple, usize::MAX, search)?;
            claims.push((self.rules.suppositions(&trial.state).len(), claim));
        }
        claims.sort_by_key(|&(open, _)| open);
        for depth in 1..=claims.len() {
            for &(_, claim) in &claims {
                if let Some(proof) =
                    self.nested(self.suppose(state, claim), claim, (Within::Hard, depth), search)?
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
        let mut efforts =
            std::iter::once((Within::Simple, 0)).chain((0..).map(|depth| (Within::Hard, depth)));
        let attempt = |effort| {
            self.nested(Trial { touched: u128::MAX, ..self.suppose(state, claim) }, claim, effort, search)
                .transpose()
        };
        efforts.find_map(attempt).expect("the depths have no end")
    }

    /// Follows a trial to a contradiction, with what-ifs inside it to some depth.
    fn nested(
        &self,
        mut trial: Trial<R::State>,
        claim: Claim,
        (within, depth): (Within, usize),
        search: &mut Search<'_>,
    ) -> Result<Option<Proof>, OutOfBudget> {
        let start = trial.state.clone();
        let mut endings = self.follow(&mut trial, within, usize::MAX, search)?;
        let mut inner_depth = 0;
        while endings.is_empty() && inner_depth < depth {
            let known = trial.moves.len();
            for inner in self.rules.suppositions(&trial.state) {
                let supposed = self.suppose(&trial.state, inner);
                if supposed.touched != 0
                    && let Some(proof) =
                        self.nested(supposed, inner, (Within::Simple, inner_depth), search)?
                {
                    trial.moves.push(Move::WhatIf(Rc::new(proof)));
                    trial = Trial { moves: trial.moves, ..self.suppose(&trial.state, !inner) };
                    endings = self.follow(&mut trial, within, usize::MAX, search)?;
                    if !endings.is_empty() || inner_depth > 0 {
                        break;
                    }
                }
            }
            inner_depth = if trial.moves.len() == known { inner_depth + 1 } else { 0 };
        }
        self.trimmed(claim, &start, &trial.moves, &endings, search)
    }

    fn suppose(&self, before: &R::State, claim: Claim) -> Trial<R::State> {
        let mut state = before.clone();
        self.rules.assume(&mut state, claim);
        Trial { touched: self.rules.touched(before, &state), state, moves: Vec::new() }
    }

    /// Runs probes for some rounds, and returns those that find a contradiction. All the probes of a round see the
    /// same state, so that the first contradictions to turn up are those with the shortest chain of causes.
    fn follow(
        &self,
        trial: &mut Trial<R::State>,
        within: Within,
        rounds: usize,
        search: &mut Search<'_>,
    ) -> Result<Vec<usize>, OutOfBudget> {
        let (mut firing, mut endings) = (Vec::new(), Vec::new());
        for _ in 0..rounds {
            for (index, rung) in self.rungs.iter().enumerate() {
                if rung.within <= within && rung.watches & trial.touched != 0 {
                    search.tick()?;
                    match self.rules.find(rung.probe, &trial.state) {
                        Finding::Nothing => {}
                        Finding::Change(_) => firing.push(index),
                        Finding::Broken => endings.push(index),
                    }
                }
            }
            if firing.is_empty() || !endings.is_empty() {
                break;
            }
            let before = trial.state.clone();
            for index in firing.drain(..) {
                if self.make(&Move::Probe(index), &mut trial.state).is_none() {
                    return Ok(vec![index]);
                }
                trial.moves.push(Move::Probe(index));
            }
            trial.touched = self.rules.touched(&before, &trial.state);
        }
        Ok(endings)
    }

    /// The fewest of some moves that lead from `start` to one of `endings`, each of which finds a contradiction.
    fn trimmed(
        &self,
        claim: Claim,
        start: &R::State,
        moves: &[Move],
        endings: &[usize],
        search: &mut Search<'_>,
    ) -> Result<Option<Proof>, OutOfBudget> {
        if endings.is_empty() {
            return Ok(None);
        }
        let (mut state, mut states) = (start.clone(), Vec::new());
        for step in moves {
            states.push(state.clone());
            self.make(step, &mut state);
        }
        let mut fewest: Option<Proof> = None;
        for &ending in endings.iter().take(ENDINGS_TRIED) {
            // Going backwards, only the few moves that are known to be needed have to be made again.
            let mut needed = vec![Move::Probe(ending)];
            for (step, before) in moves.iter().zip(&states).rev() {
                search.spend(needed.len())?;
                match self.replay(&needed, &mut before.clone()) {
                    Some(last) => needed.truncate(last + 1),
                    None => needed.insert(0, step.clone()),
                }
            }
            let Some(last) = self.replay(&needed, &mut start.clone()) else { continue };
            needed.truncate(last + 1);
            let proof = Proof { claim, moves: needed };
            if fewest.as_ref().is_none_or(|fewest| proof.length() < fewest.length()) {
                fewest = Some(proof);
            }
        }
        Ok(fewest)
    }
}
