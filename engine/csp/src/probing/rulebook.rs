//! What a puzzle supplies to be reasoned about with probes.

use unriddle_core::reasoning::{Attempt, Rating, Technique};

use crate::tutor::{Claim, Phrasing, Rationale};
use crate::{Model, Tier, Tiers};

/// What a probe finds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding<C> {
    /// Nothing new.
    Nothing,
    /// Something follows.
    Change(C),
    /// The state has no solution.
    Broken,
}

impl<C> Finding<C> {
    /// Whether it is a change or a contradiction.
    pub fn is_something(&self) -> bool {
        !matches!(self, Self::Nothing)
    }

    /// The same, without saying what follows.
    pub(super) fn outline(&self) -> Finding<()> {
        match self {
            Self::Nothing => Finding::Nothing,
            Self::Change(_) => Finding::Change(()),
            Self::Broken => Finding::Broken,
        }
    }
}

/// A probe, and how it is used.
#[derive(Clone, Debug)]
pub struct RatedProbe<P> {
    /// The probe.
    pub probe: P,
    /// Its technique.
    pub technique: &'static Technique,
    /// The rating of its easiest use.
    pub rating: Rating,
    /// Which what-ifs may use it.
    pub tier: Tier,
    /// A bit for each unit in which a change may give it more to say.
    pub watches: u128,
}

/// A puzzle's states and probes. The simple probes must find every broken rule of a full grid.
pub trait Rulebook {
    /// What is known so far.
    type State: Clone;
    /// One technique, aimed at one part of the grid.
    type Probe: Copy;
    /// What follows from a probe.
    type Change;

    /// Every probe, in any order.
    fn probes(&self) -> Vec<RatedProbe<Self::Probe>>;

    /// As [`Logic::start`](crate::tutor::Logic::start).
    fn start(&self, attempt: &Attempt) -> Self::State;

    /// As [`Logic::position`](crate::tutor::Logic::position).
    fn position(&self, state: &Self::State) -> Attempt;

    /// As [`Logic::left`](crate::tutor::Logic::left).
    fn left(&self, state: &Self::State) -> usize;

    /// Runs a probe.
    fn find(&self, probe: Self::Probe, state: &Self::State) -> Finding<Self::Change>;

    /// All that the probes which watch one unit alone can see of a state, if it fits in two words.
    fn fingerprint(&self, _state: &Self::State, _unit: usize) -> Option<[u64; 2]> {
        None
    }

    /// A small number of a probe's own, if it need run only when a prefilter names that.
    fn key(&self, _probe: &Self::Probe) -> Option<usize> {
        None
    }

    /// Names, once each, the keys of all the probes of some tiers that watch a touched unit and would find something.
    /// It may name others too.
    fn prefilter(&self, _state: &Self::State, _touched: u128, _tiers: Tiers, _name: impl FnMut(usize)) {}

    /// By how many tenths this use of a probe is harder than its easiest.
    fn surcharge(&self, probe: Self::Probe, state: &Self::State) -> u16;

    /// Takes in what a probe found.
    fn commit(&self, state: &mut Self::State, change: Self::Change);

    /// A bit for each unit in which two states differ.
    fn touched(&self, before: &Self::State, after: &Self::State) -> u128;

    /// What is worth supposing, in the standard order.
    fn suppositions(&self, state: &Self::State) -> Vec<Claim>;

    /// Those of them that a deep what-if starts from, and that it tries inside. They must have all that one cell may be.
    fn deep_suppositions(&self, state: &Self::State) -> Vec<Claim> {
        self.suppositions(state)
    }

    /// A small number that is a supposition's own.
    fn number(&self, claim: Claim) -> usize;

    /// The numbers of the suppositions of one state that are true in a later one.
    fn implied(&self, before: &Self::State, after: &Self::State) -> impl Iterator<Item = usize>;

    /// All that is known in either of two states, or `None` if they disagree.
    fn merged(&self, one: &Self::State, other: &Self::State) -> Option<Self::State>;

    /// Takes a claim as true, unless it is already settled either way.
    fn assume(&self, state: &mut Self::State, claim: Claim) -> bool;

    /// Why a probe finds a change, or a contradiction. Its area must cover each unit whose rule it uses.
    fn tell(&self, probe: Self::Probe, state: &Self::State) -> Rationale;

    /// How values are spoken of.
    fn phrasing(&self) -> Phrasing<'_>;

    /// Whether a probe's premises prove a claim, or with no claim a contradiction, where the [model](Self::model) would
    /// take too long to tell.
    fn proves(&self, _probe: Self::Probe, _state: &Self::State, _claim: Option<Claim>) -> Option<bool> {
        None
    }

    /// The rules, for auditing steps.
    fn model(&self) -> Model;
}
