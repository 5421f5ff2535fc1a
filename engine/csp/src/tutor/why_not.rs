//! Why a value cannot go in a cell.

use unriddle_core::reasoning::{Attempt, Hint, Verdict};
use unriddle_core::{Action, Cell, Code, Error, Place, Reason, Search, Step};
use unriddle_scene::Ink;

use super::stepper::Stepper;
use super::{Claim, Effects, GridTutor, Logic, Rationale};

impl<L: Logic> GridTutor<'_, L> {
    /// The plainest reason: a rule, or else a step that is available now, or else a contradiction.
    pub(super) fn rule_out(
        &self,
        attempt: &Attempt,
        cell: Cell,
        value: Option<u8>,
        search: &mut Search<'_>,
    ) -> Result<Hint, Error> {
        self.refuse_misfit(attempt)?;
        let claim = self.asked(cell, value)?;
        // What the player has in the cell is what is being asked about.
        let mut attempt = attempt.clone();
        attempt.clear(cell);
        let judged = self.judge(&attempt, false, search)?;
        if judged.review.verdict == Verdict::Mistaken {
            return Ok(Hint::new(judged.review, Vec::new()));
        }
        let mut tried = judged.sound.clone();
        tried.entries[cell] = claim.value;
        let (supposed, denied) = (self.phrasing.claim(claim), self.phrasing.claim(!claim));
        let about = |reason: String| Rationale::new(cell, [cell], reason);
        let broken = self.violations(&self.with_givens(&tried), cell).into_iter().next();
        let step = if let Some((rule, places)) = broken {
            let keys = places.into_iter().filter(|&place| place != Place::from(cell));
            let rationale = about(format!("If {supposed}, that breaks a rule: {rule}. So {denied}."));
            self.told("broken rule", rationale.with_keys(keys), &attempt, Some(!claim))
        } else if !self.completions(&tried, tried.entries.cells(), 1, search)?.is_empty() {
            let which = if judged.is_unique { "the solution" } else { "one of the solutions" };
            let rationale = about(format!("Nothing rules it out: in {which}, {supposed}."));
            self.told("no objection", rationale, &attempt, None)
        } else if let Some(step) = self.step_against(claim, &judged.sound, judged.is_unique, search)? {
            step
        } else {
            let mut rationale = about(format!("If {supposed}, that leads to a contradiction. So {denied}."));
            rationale.proof = self.contradiction(&tried, &judged.sound, cell, search)?;
            self.told("contradiction", rationale.with_candidates(), &attempt, Some(!claim))
        };
        Ok(Hint::new(judged.review, vec![step]))
    }

    fn asked(&self, cell: Cell, value: Option<u8>) -> Result<Claim, Error> {
        let (givens, alphabet) = (&self.board.givens, self.phrasing.alphabet);
        let has_marks = alphabet.mark().is_some();
        let cause = match value {
            _ if !givens.extent().has(cell) => format!("a {} grid has no {cell}", givens.extent()),
            _ if givens[cell] != 0 => format!("{cell} is given as {}", self.phrasing.predicate(givens[cell])),
            _ if self.board.blocked()[cell] == 1 => format!("{cell} is a block"),
            None if has_marks => return Ok(Claim { cell, value: 1, holds: true }),
            Some(_) if has_marks => {
                format!("only a {} can go in {cell}, so name the cell alone", self.phrasing.noun())
            }
            _ => match value.and_then(|number| alphabet.numbered(number.into())) {
                Some(value) => return Ok(Claim { cell, value, holds: true }),
                None if alphabet.has_notes() => {
                    format!("name a number from 1 to {}, as in {cell}=1", alphabet.largest())
                }
                None => format!("name 0 or 1, as in {cell}=1"),
            },
        };
        Err(Code::BadOption.error(cause))
    }

    /// The easiest of the steps that are available now which makes a claim false.
    fn step_against(
        &self,
        claim: Claim,
        attempt: &Attempt,
        is_unique: bool,
        search: &mut Search<'_>,
    ) -> Result<Option<Step>, Error> {
        let mut stepper = Stepper::new(self, attempt, is_unique);
        let (available, start) =
            (self.steps_at_hand(&mut stepper, is_unique, search)?, stepper.state.clone());
        let is_open = |position: Attempt| {
            position.candidates(claim.cell).is_some_and(|mut it| it.any(|value| value == claim.value))
        };
        // Bookkeeping has no step to show, so what it has ruled out is left to the contradiction.
        let was_open = is_open(stepper.position());
        for pending in available.iter().filter(|_| was_open) {
            stepper.advance(pending);
            let rules_it_out = !is_open(stepper.position());
            stepper.state = start.clone();
            if rules_it_out {
                let mut step = stepper.take(pending).step;
                let alphabet = self.phrasing.alphabet;
                let is_said =
                    alphabet.fact(claim.cell, claim.value).is_some_and(|it| step.eliminates.contains(&it));
                if !is_said && alphabet.largest() != 2 {
                    step.text += &format!(" Then {}.", self.phrasing.claim(!claim));
                }
                return Ok(Some(step).filter(|step| step.action == Action::Infer));
            }
        }
        Ok(None)
    }

    /// A step whose reason is all of its text.
    fn told(
        &self,
        name: &'static str,
        mut rationale: Rationale,
        position: &Attempt,
        denial: Option<Claim>,
    ) -> Step {
        let mut step = Step::new(Action::Infer, 0, Reason::new(name, rationale.reason.clone()));
        let struck = denial.map(|Claim { cell, value, .. }| (cell, value));
        step.eliminates.extend(struck.and_then(|(cell, value)| self.phrasing.alphabet.fact(cell, value)));
        step.premises =
            rationale.area.iter().copied().map(Place::from).chain(rationale.keys.clone()).collect();
        step.proof = std::mem::take(&mut rationale.proof);
        step.scene = self.picture(position, &rationale.with_marks(struck, Ink::Struck), &Effects::default());
        step
    }
}
