//! What-ifs in words, and the audit of what the words claim.

use unriddle_core::wording::number_word;
use unriddle_core::{Budget, Cell, ProofLine, Search};
use unriddle_scene::Ink;

use super::proof::{Move, Proof};
use super::{Ladder, Rulebook};
use crate::tutor::{Claim, Effects, Rationale, allowed, opening};
use crate::{Domain, first_solutions};

impl<R: Rulebook> Ladder<R> {
    pub(super) fn tell_what_if(&self, proof: &Proof, before: &R::State) -> Rationale {
        let (phrasing, Claim { cell, value, holds }) = (self.rules.phrasing(), proof.claim);
        let mut rationale = Rationale::new(cell, [], String::new()).with_keys([cell]).with_candidates();
        let mut state = before.clone();
        self.rules.assume(&mut state, proof.claim);
        rationale.marks.push((cell, value, if holds { Ink::Supposed } else { Ink::Denied }));
        rationale.proof.push(ProofLine::new(0, format!("Suppose {}.", phrasing.claim(proof.claim))));

        let (mut steps, mut position) = (0, self.rules.position(&state));
        for step in &proof.moves {
            let known = state.clone();
            let outcome = self.make(step, &mut state);
            if outcome == Some(false) {
                continue;
            }
            let earlier = std::mem::replace(&mut position, self.rules.position(&state));
            let effects = Effects::between(&earlier, &position, phrasing.notation());
            rationale = rationale
                .with_marks(effects.eliminates.clone(), Ink::Denied)
                .with_marks(effects.places.clone(), Ink::Supposed);
            match step {
                Move::WhatIf(inner) => {
                    let lines = self.tell_what_if(inner, &known).proof.into_iter();
                    rationale.proof.extend(lines.map(|line| ProofLine::new(line.depth + 1, line.text)));
                    rationale.proof.push(ProofLine::new(0, format!("So {}.", phrasing.claim(!inner.claim))));
                }
                Move::Probe(index) => {
                    let (name, told) = (
                        self.probes[*index].technique.name,
                        self.rules.tell(self.probes[*index].probe, &known),
                    );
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
                        let later = if steps == 1 {
                            "one step later".to_owned()
                        } else {
                            format!("{} steps later", number_word(steps))
                        };
                        let later = if steps == 0 { "at once".to_owned() } else { later };
                        rationale.reason =
                            format!("suppose {}: {later}, {}", phrasing.claim(proof.claim), told.reason);
                        (rationale.look, rationale.area) =
                            (format!("{cell}, and what it does to {}", told.look), told.area);
                        break;
                    }
                }
            }
            steps += 1;
        }
        rationale.reason = opening(&rationale.reason);
        rationale
    }

    /// Whether a move's premises prove a claim, or with no claim, a contradiction. The constraint solver judges, with
    /// only the rules that lie wholly inside the area that the move's rationale names.
    pub(super) fn audit(&self, step: &Move, state: &R::State, claim: Option<Claim>) -> bool {
        let index = match step {
            Move::Probe(index) => *index,
            Move::WhatIf(proof) => return self.audit_what_if(proof, state, claim),
        };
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
            if !Effects::between(&before, &after, self.rules.phrasing().notation())
                .claims()
                .all(|claim| self.audit(step, &known, Some(claim)))
            {
                return false;
            }
        }
        false
    }
}
