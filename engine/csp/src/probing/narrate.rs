//! What-ifs in words, and the audit of what the words claim.

use unriddle_core::reasoning::Attempt;
use unriddle_core::wording::{agreeing, number_word};
use unriddle_core::{Budget, Cell, Place, ProofLine, Search};
use unriddle_scene::Ink;

use super::proof::{Move, Proof};
use super::{Ladder, Rulebook};
use crate::tutor::{Claim, Effects, Rationale, allowed};
use crate::{Domain, first_solutions};

/// A what-if's sentence says what follows from the supposition, if that takes no more characters than this.
const LONGEST_COURSE: usize = 150;

/// What is supposed, what follows from that in turn, and the contradiction.
fn headline(supposition: &str, course: &[String], contradiction: &str) -> String {
    match course.join("; then ") {
        _ if course.is_empty() => format!("Suppose {supposition}. But then {contradiction}"),
        told if told.len() <= LONGEST_COURSE => {
            format!("Suppose {supposition}. Then {told}. But now {contradiction}")
        }
        _ => {
            let steps = format!("{} {}", number_word(course.len()), agreeing(course.len(), "step", "steps"));
            format!("Suppose {supposition}, and follow that for {steps}. Then {contradiction}")
        }
    }
}

/// The candidates that some cells have lost since the start, many to numbers that are only supposed.
fn lost(start: &Attempt, now: &Attempt, cells: &[Cell]) -> Vec<(Cell, u8)> {
    let mut lost = Vec::new();
    for &cell in cells {
        let left: Vec<u8> = now.candidates(cell).map_or_else(|| vec![now.entries[cell]], Iterator::collect);
        let gone = start.candidates(cell).into_iter().flatten().filter(|value| !left.contains(value));
        lost.extend(gone.map(|value| (cell, value)));
    }
    lost
}

impl<R: Rulebook> Ladder<R> {
    pub(super) fn tell_what_if(&self, proof: &Proof, before: &R::State) -> Rationale {
        let (phrasing, Claim { cell, value, holds }) = (self.rules.phrasing(), proof.claim);
        let mut rationale = Rationale::new(cell, [], String::new()).with_keys([cell]).with_candidates();
        let mut state = before.clone();
        self.rules.assume(&mut state, proof.claim);
        rationale.marks.push((cell, value, if holds { Ink::Supposed } else { Ink::Denied }));
        rationale.proof.push(ProofLine::new(0, format!("Suppose {}.", phrasing.claim(proof.claim))));

        let (start, mut position) = (self.rules.position(before), self.rules.position(&state));
        let mut course = Vec::new();
        for step in &proof.moves {
            let known = state.clone();
            let outcome = self.make(step, &mut state);
            if outcome == Some(false) {
                continue;
            }
            let earlier = std::mem::replace(&mut position, self.rules.position(&state));
            let effects = Effects::between(&earlier, &position, phrasing.alphabet);
            rationale = rationale
                .with_marks(effects.eliminates.clone(), Ink::Denied)
                .with_marks(effects.places.clone(), Ink::Supposed);
            match step {
                Move::WhatIf(inner) => {
                    let told = self.tell_what_if(inner, &known);
                    rationale.involved.extend(told.involved);
                    let lines = told.proof.into_iter();
                    rationale.proof.extend(lines.map(|line| ProofLine::new(line.depth + 1, line.text)));
                    rationale.proof.push(ProofLine::new(0, format!("So {}.", phrasing.claim(!inner.claim))));
                }
                Move::Probe(index) => {
                    let (name, told) = (
                        self.probes[*index].technique.name,
                        self.rules.tell(self.probes[*index].probe, &known),
                    );
                    rationale = rationale.with_marks(lost(&start, &earlier, &told.area), Ink::Denied);
                    rationale.involved.extend(&told.area);
                    if outcome.is_some() {
                        rationale.proof.push(ProofLine::new(
                            0,
                            format!(
                                "{} ({name}).",
                                phrasing.sentence(&told.reason, &effects).trim_end_matches('.')
                            ),
                        ));
                    } else {
                        rationale.proof.push(ProofLine::new(0, format!("But now {}.", told.reason)));
                        rationale.reason = headline(&phrasing.claim(proof.claim), &course, &told.reason);
                        let is_a_clue = |place: &&Place| place.cell(start.entries.extent()).is_none();
                        rationale.keys.extend(told.keys.iter().filter(is_a_clue));
                        (rationale.look, rationale.area) =
                            (format!("{cell}, and what it does to {}", told.look), told.area);
                        break;
                    }
                }
            }
            course.push(phrasing.conclusion(&effects));
        }
        rationale
    }

    /// Whether a move's premises prove a claim, or with no claim, a contradiction. The constraint solver judges, with
    /// only the rules that lie wholly inside the area that the move's rationale names.
    pub(super) fn audit(&self, step: &Move, state: &R::State, claim: Option<Claim>) -> bool {
        let index = match step {
            Move::Probe(index) => *index,
            Move::WhatIf(proof) => return self.audit_what_if(proof, state, claim),
        };
        if let Some(verdict) = self.rules.proves(self.probes[index].probe, state, claim) {
            return verdict;
        }
        let position = self.rules.position(state);
        let mut area: Vec<Cell> = self.rules.tell(self.probes[index].probe, state).area;
        area.extend(claim.map(|claim| claim.cell));
        let mut model = self.rules.model().confined_to(&area);
        let is_possible = position.entries.cells().filter(|cell| area.contains(cell)).all(|cell| {
            let denied = claim.filter(|claim| claim.cell == cell).map(|Claim { value, holds, .. }| {
                if holds { Domain::only(value) } else { Domain::from_bits(!0) - Domain::only(value) }
            });
            model.restrict(cell, allowed(&position, cell).unwrap_or_default() - denied.unwrap_or_default())
        });
        !is_possible
            || first_solutions(1, |visit| model.each_solution(&mut Search::new(&Budget::unlimited()), visit))
                == Ok(Vec::new())
    }

    fn audit_what_if(&self, proof: &Proof, before: &R::State, claim: Option<Claim>) -> bool {
        let mut state = before.clone();
        self.rules.assume(&mut state, proof.claim);
        for step in &proof.moves {
            let known = state.clone();
            if self.make(step, &mut state).is_none() {
                return claim == Some(!proof.claim) && self.audit(step, &known, None);
            }
            let [before, after] = [&known, &state].map(|state| self.rules.position(state));
            if !Effects::between(&before, &after, self.rules.phrasing().alphabet)
                .claims()
                .all(|claim| self.audit(step, &known, Some(claim)))
            {
                return false;
            }
        }
        false
    }
}
