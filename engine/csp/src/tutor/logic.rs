//! What a puzzle's techniques do for its tutor.

use unriddle_core::reasoning::{Attempt, Rating, Technique};
use unriddle_core::{OutOfBudget, ProofLine, Search};

use super::{Claim, Rationale};

/// Which steps are allowed.
#[derive(Clone, Copy, Debug)]
pub struct StepLimit {
    /// Steps must be rated below this.
    pub below: Rating,
    /// Whether the puzzle has been proved to have one solution, so that steps may rely on that.
    pub is_unique: bool,
}

/// The techniques of one puzzle.
pub trait Logic {
    /// What is known so far.
    type State: Clone;
    /// A step, not yet put into words.
    type Deduction;

    /// The state of the givens and an attempt that has no mistake.
    fn start(&self, attempt: &Attempt) -> Self::State;

    /// A state as the player would write it, with the candidates of every empty cell.
    fn position(&self, state: &Self::State) -> Attempt;

    /// How many values or stars are still to be placed.
    fn left(&self, state: &Self::State) -> usize;

    /// The easiest step within a limit. With no limit on the rating, there is one wherever the solution is forced.
    fn easiest(
        &mut self,
        state: &Self::State,
        limit: StepLimit,
        search: &mut Search<'_>,
    ) -> Result<Option<Self::Deduction>, OutOfBudget>;

    /// Every use of a pattern in a state, in any order. Chains and what-ifs are too many to list.
    fn available(
        &mut self,
        state: &Self::State,
        is_unique: bool,
        search: &mut Search<'_>,
    ) -> Result<Vec<Self::Deduction>, OutOfBudget>;

    /// A step's technique and rating.
    fn rate(&self, deduction: &Self::Deduction) -> (&'static Technique, Rating);

    /// The technique of which a step is a special case, if it has a name of its own.
    fn general(&self, _deduction: &Self::Deduction) -> Option<&'static Technique> {
        None
    }

    /// Whether a step is bookkeeping that a hint takes for granted.
    fn is_routine(&self, _deduction: &Self::Deduction) -> bool {
        false
    }

    /// Takes a step, unless its premises do not hold in this state.
    fn apply(&self, deduction: &Self::Deduction, state: &mut Self::State) -> bool;

    /// Why a step holds in the state before it.
    fn tell(&self, deduction: &Self::Deduction, state: &Self::State) -> Rationale;

    /// Judges, by brute force, whether a claim follows from only the premises that a step states.
    fn follows(&self, deduction: &Self::Deduction, state: &Self::State, claim: Claim) -> bool;

    /// The contradiction that a false claim leads to.
    fn refute(
        &mut self,
        state: &Self::State,
        claim: Claim,
        search: &mut Search<'_>,
    ) -> Result<Vec<ProofLine>, OutOfBudget>;
}
