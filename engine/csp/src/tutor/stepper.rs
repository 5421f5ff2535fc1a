//! Going from step to step, always by the easiest.

use unriddle_core::reasoning::{Attempt, Rating, Technique};
use unriddle_core::{Action, Cell, Error, IndirectSort, Place, Reason, Search, Step};

use super::{Claim, Effects, GridTutor, Logic, Rationale, StepLimit};

/// With several solutions there may be no step at all, so the search for one must end somewhere.
const LIMIT_AMONG_SEVERAL: Rating = Rating::from_tenths(70);

const CHOICE: Technique = Technique::new(
    "free choice",
    0,
    "The puzzle has more than one solution, so there comes a point where you must pick.",
);

/// A step that has not been taken yet.
pub(super) enum PendingStep<D> {
    Deduction(D),
    /// One of several ways to go on.
    Choice(Claim),
}

/// A step that has been taken.
pub(super) struct TakenStep {
    pub step: Step,
    pub technique: &'static Technique,
    pub rationale: Rationale,
}

/// A position, on its way to the solution.
pub(super) struct Stepper<'c, 'a, L: Logic> {
    tutor: &'c GridTutor<'a, L>,
    pub logic: L,
    pub state: L::State,
    is_unique: bool,
}

impl<'c, 'a, L: Logic> Stepper<'c, 'a, L> {
    pub fn new(tutor: &'c GridTutor<'a, L>, attempt: &Attempt, is_unique: bool) -> Self {
        let logic = tutor.logic();
        Self { tutor, state: logic.start(attempt), logic, is_unique }
    }

    pub fn left(&self) -> usize {
        self.logic.left(&self.state)
    }

    pub fn position(&self) -> Attempt {
        self.logic.position(&self.state)
    }

    /// The easiest step from here, or `None` at the solution.
    pub fn next(&mut self, search: &mut Search<'_>) -> Result<Option<PendingStep<L::Deduction>>, Error> {
        if self.left() == 0 {
            return Ok(None);
        }
        if !self.is_unique {
            let limit = StepLimit { below: LIMIT_AMONG_SEVERAL, is_unique: false };
            if let Some(deduction) = self.logic.easiest(&self.state, limit, search)? {
                return Ok(Some(PendingStep::Deduction(deduction)));
            }
            if let Some(claim) = self.tutor.open_choice(&self.position(), search)? {
                return Ok(Some(PendingStep::Choice(claim)));
            }
        }
        let deduction = self.logic.easiest(
            &self.state,
            StepLimit { below: Rating::MAX, is_unique: self.is_unique },
            search,
        )?;
        Ok(Some(PendingStep::Deduction(deduction.expect("a deep enough what-if settles any forced cell"))))
    }

    pub fn rate(&self, pending: &PendingStep<L::Deduction>) -> (&'static Technique, Rating) {
        match pending {
            PendingStep::Deduction(deduction) => self.logic.rate(deduction),
            PendingStep::Choice(_) => (&CHOICE, CHOICE.rating),
        }
    }

    pub fn is_routine(&self, pending: &PendingStep<L::Deduction>) -> bool {
        matches!(pending, PendingStep::Deduction(deduction) if self.logic.is_routine(deduction))
    }

    /// Takes a step without a word, unless its premises do not hold here.
    pub fn advance(&mut self, pending: &PendingStep<L::Deduction>) -> bool {
        match *pending {
            PendingStep::Deduction(ref deduction) => self.logic.apply(deduction, &mut self.state),
            PendingStep::Choice(Claim { cell, value, .. }) => {
                let mut position = self.position();
                position.entries[cell] = value;
                self.state = self.logic.start(&position);
                true
            }
        }
    }

    /// Takes a step, and tells it.
    pub fn take(&mut self, pending: &PendingStep<L::Deduction>) -> TakenStep {
        let (tutor, state, before) = (self.tutor, self.state.clone(), self.position());
        self.advance(pending);
        let effects = Effects::between(&before, &self.position(), tutor.phrasing.alphabet);
        let (action, mut rationale) = match pending {
            PendingStep::Deduction(deduction) => (Action::Infer, self.logic.tell(deduction, &state)),
            PendingStep::Choice(Claim { cell, .. }) => {
                let reason =
                    format!("there is more than one way to finish, and they differ in {cell}; take this one");
                (Action::Guess, Rationale::new(cell, [*cell], reason))
            }
        };
        let ((technique, rating), text) =
            (self.rate(pending), tutor.phrasing.sentence(&rationale.reason, &effects));
        if cfg!(debug_assertions)
            && let PendingStep::Deduction(deduction) = pending
        {
            let unproved = effects.claims().find(|&claim| !self.logic.follows(deduction, &state, claim));
            assert!(unproved.is_none(), "{unproved:?} does not follow from the premises of: {text}");
        }

        let triples = |facts: &[(Cell, u8)]| {
            facts.iter().filter_map(|&(cell, value)| tutor.phrasing.alphabet.fact(cell, value)).collect()
        };
        let premises = rationale.area.iter().copied().map(Place::from).chain(rationale.keys.iter().copied());
        let mut step = Step::new(action, 0, Reason::new(technique.name, text));
        (step.rating, step.places, step.eliminates) =
            (Some(rating), triples(&effects.places), triples(&effects.eliminates));
        step.premises = premises.collect();
        step.premises.indirect_sort_by(Ord::cmp);
        step.premises.dedup();
        step.proof = std::mem::take(&mut rationale.proof);
        step.scene = tutor.picture(&before, &rationale, &effects);
        TakenStep { step, technique, rationale }
    }
}
