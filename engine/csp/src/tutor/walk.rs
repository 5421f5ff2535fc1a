//! Going from step to step, always by the easiest.

use std::collections::BTreeSet;

use unriddle_core::reasoning::{Attempt, Rating, Technique};
use unriddle_core::{Action, Cell, Error, Place, Reason, Search, Step};

use super::{Claim, Coach, Effects, Logic, Reach, Teachable, Telling};

/// With several solutions there may be no step at all, so the search for one must end somewhere.
const REACH_AMONG_SEVERAL: Rating = Rating::from_tenths(70);

const CHOICE: Technique = Technique::new(
    "free choice",
    0,
    "The puzzle has more than one solution, so there comes a point where you must pick.",
);

/// A step that has not been taken yet.
pub(super) enum Stride<D> {
    Deduction(D),
    /// One of several ways to go on.
    Choice(Claim),
}

/// A step that has been taken.
pub(super) struct Told {
    pub step: Step,
    pub technique: &'static Technique,
    pub telling: Telling,
}

/// A position, on its way to the solution.
pub(super) struct Walk<'c, 'a, P, L: Logic> {
    coach: &'c Coach<'a, P, L>,
    pub logic: L,
    pub state: L::State,
    is_unique: bool,
}

impl<'c, 'a, P: Teachable, L: Logic> Walk<'c, 'a, P, L> {
    pub fn new(coach: &'c Coach<'a, P, L>, attempt: &Attempt, is_unique: bool) -> Self {
        let logic = coach.logic();
        Self { coach, state: logic.start(attempt), logic, is_unique }
    }

    pub fn left(&self) -> usize {
        self.logic.left(&self.state)
    }

    pub fn position(&self) -> Attempt {
        self.logic.position(&self.state)
    }

    /// The easiest step from here, or `None` at the solution.
    pub fn next(&mut self, search: &mut Search<'_>) -> Result<Option<Stride<L::Deduction>>, Error> {
        if self.left() == 0 {
            return Ok(None);
        }
        if !self.is_unique {
            let reach = Reach { below: REACH_AMONG_SEVERAL, is_unique: false };
            if let Some(deduction) = self.logic.easiest(&self.state, reach, search)? {
                return Ok(Some(Stride::Deduction(deduction)));
            }
            if let Some(claim) = self.coach.open_choice(&self.position(), search)? {
                return Ok(Some(Stride::Choice(claim)));
            }
        }
        let deduction = self.logic.easiest(
            &self.state,
            Reach { below: Rating::MAX, is_unique: self.is_unique },
            search,
        )?;
        Ok(Some(Stride::Deduction(deduction.expect("a deep enough what-if settles any forced cell"))))
    }

    pub fn rate(&self, stride: &Stride<L::Deduction>) -> (&'static Technique, Rating) {
        match stride {
            Stride::Deduction(deduction) => self.logic.rate(deduction),
            Stride::Choice(_) => (&CHOICE, CHOICE.rating),
        }
    }

    pub fn is_routine(&self, stride: &Stride<L::Deduction>) -> bool {
        matches!(stride, Stride::Deduction(deduction) if self.logic.is_routine(deduction))
    }

    /// Takes a step without a word, unless its premises do not hold here.
    pub fn advance(&mut self, stride: &Stride<L::Deduction>) -> bool {
        match *stride {
            Stride::Deduction(ref deduction) => self.logic.apply(deduction, &mut self.state),
            Stride::Choice(Claim { cell, value, .. }) => {
                let mut position = self.position();
                position.entries[cell] = value;
                self.state = self.logic.start(&position);
                true
            }
        }
    }

    /// Takes a step, and tells it.
    pub fn take(&mut self, stride: &Stride<L::Deduction>) -> Told {
        let (coach, state, before) = (self.coach, self.state.clone(), self.position());
        self.advance(stride);
        let effects = Effects::between(&before, &self.position(), coach.voice.notation());
        let (action, mut telling) = match stride {
            Stride::Deduction(deduction) => (Action::Infer, self.logic.tell(deduction, &state)),
            Stride::Choice(Claim { cell, .. }) => {
                let reason =
                    format!("there is more than one way to finish, and they differ in {cell}; take this one");
                (Action::Guess, Telling::new(cell, [*cell], reason))
            }
        };
        let ((technique, rating), text) =
            (self.rate(stride), coach.voice.sentence(&telling.reason, &effects));
        if let (true, Stride::Deduction(deduction)) =
            (cfg!(debug_assertions) || coach.voice.style.is_audited, stride)
        {
            let unproved = effects.claims().find(|&claim| !self.logic.follows(deduction, &state, claim));
            assert!(unproved.is_none(), "{unproved:?} does not follow from the premises of: {text}");
        }

        let triples = |facts: &[(Cell, u8)]| {
            facts.iter().map(|&(cell, value)| [cell.row, cell.column, value.into()]).collect()
        };
        let premises = telling.area.iter().copied().map(Place::from).chain(telling.keys.iter().copied());
        let mut step = Step::new(action, 0, Reason::new(technique.name, text));
        (step.rating, step.places, step.eliminates) =
            (Some(rating), triples(&effects.places), triples(&effects.eliminates));
        step.premises = premises.collect::<BTreeSet<_>>().into_iter().collect();
        step.proof = std::mem::take(&mut telling.proof);
        step.scene = coach.picture(&before, &telling, &effects);
        Told { step, technique, telling }
    }
}
