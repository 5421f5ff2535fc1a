//! A [`Logic`] made of *probes*: each is one technique aimed at one part of the grid, such as "crowding, in row 3".
//!
//! A probe can be run again on any state. So a what-if is only a supposition and a list of probes, which is cut down
//! by leaving probes out for as long as the contradiction still comes.

mod hurry;
mod memo;
mod narrate;
mod refutable;
mod trial;
mod watchers;
mod what_if;

use std::cell::OnceCell;
use std::rc::Rc;

use hurry::Schedule;
pub use memo::Memo;
use refutable::TrialEnd;
use unriddle_core::reasoning::{Attempt, Rating, Technique};
use unriddle_core::{OutOfBudget, ProofLine, Search};
use watchers::Watchers;
pub use watchers::{Tiers, each_unit};
pub use what_if::{DEEP_WHAT_IF, LONG_WHAT_IF, WHAT_IF};

use crate::Model;
use crate::tutor::{Claim, Logic, Phrasing, Rationale, StepLimit};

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
    fn outline(&self) -> Finding<()> {
        match self {
            Self::Nothing => Finding::Nothing,
            Self::Change(_) => Finding::Change(()),
            Self::Broken => Finding::Broken,
        }
    }
}

/// Which what-ifs may use a probe. Later ones are for fewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// All of them. It is also bookkeeping that a hint takes for granted.
    Routine,
    /// All of them.
    Simple,
    /// Only those that are rated as harder.
    Hard,
    /// The same. It watches one unit, and finds nothing unless a [`Tier::Hard`] probe that watches only that does.
    Covered,
    /// None, because another probe does all that it does, or it would take too long.
    Never,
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

    /// As [`Logic::start`].
    fn start(&self, attempt: &Attempt) -> Self::State;

    /// As [`Logic::position`].
    fn position(&self, state: &Self::State) -> Attempt;

    /// As [`Logic::left`].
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

    /// The rules, for auditing steps.
    fn model(&self) -> Model;
}

/// One step: a probe, by its place among the probes, or a what-if.
#[derive(Clone, Debug)]
enum Move {
    Probe(usize),
    WhatIf(Rc<Proof>),
}

/// A supposition, and moves of which the last finds a contradiction.
#[derive(Debug)]
struct Proof {
    claim: Claim,
    moves: Vec<Move>,
}

/// A step of a [`Ladder`].
pub struct Deduction {
    step: Move,
    technique: &'static Technique,
    rating: Rating,
}

/// Tries a rulebook's probes from the easiest up, and then what-ifs.
pub struct Ladder<R: Rulebook> {
    rules: R,
    /// By rating.
    probes: Vec<RatedProbe<R::Probe>>,
    /// Laid out once a what-if needs them.
    watchers: OnceCell<Watchers>,
    /// What came of each supposition by the simple probes, and with the hard ones too.
    ends: [Vec<TrialEnd<R::State>>; 2],
    /// Long what-ifs that were found along with an easier one, and may still be of use.
    spares: Vec<Rc<Proof>>,
    /// The hardest step so far.
    peak: Rating,
    /// In a hurry, the order in which suppositions are tried.
    schedule: Option<Schedule>,
}

impl<R: Rulebook> Ladder<R> {
    /// A ladder of all the rulebook's probes.
    pub fn new(rules: R) -> Self {
        let mut probes = rules.probes();
        probes.sort_by_key(|rated| rated.rating);
        Self {
            rules,
            probes,
            watchers: OnceCell::new(),
            ends: Default::default(),
            spares: Vec::new(),
            peak: Rating::default(),
            schedule: None,
        }
    }

    fn rating(&self, rated: &RatedProbe<R::Probe>, state: &R::State) -> Rating {
        Rating::from_tenths(rated.rating.tenths() + self.rules.surcharge(rated.probe, state))
    }

    /// Makes a move. `None` means that it found a contradiction, and `Some(false)` that it found nothing.
    fn make(&self, step: &Move, state: &mut R::State) -> Option<bool> {
        match step {
            Move::Probe(index) => match self.rules.find(self.probes[*index].probe, state) {
                Finding::Nothing => Some(false),
                Finding::Change(change) => {
                    self.rules.commit(state, change);
                    Some(true)
                }
                Finding::Broken => None,
            },
            Move::WhatIf(proof) => {
                let mut supposed = state.clone();
                let holds = self.rules.assume(&mut supposed, proof.claim)
                    && self.replay(&proof.moves, &mut supposed).is_some();
                Some(holds && self.rules.assume(state, !proof.claim))
            }
        }
    }

    /// Makes moves until one finds a contradiction, and says which.
    fn replay(&self, moves: &[Move], state: &mut R::State) -> Option<usize> {
        moves.iter().position(|step| self.make(step, state).is_none())
    }
}

impl<R: Rulebook> Logic for Ladder<R> {
    type State = R::State;
    type Deduction = Deduction;

    fn start(&self, attempt: &Attempt) -> R::State {
        self.rules.start(attempt)
    }

    fn position(&self, state: &R::State) -> Attempt {
        self.rules.position(state)
    }

    fn left(&self, state: &R::State) -> usize {
        self.rules.left(state)
    }

    fn easiest(
        &mut self,
        state: &R::State,
        limit: StepLimit,
        search: &mut Search<'_>,
    ) -> Result<Option<Deduction>, OutOfBudget> {
        let (mut best, mut below) = (None, limit.below);
        // The first few probes cost less than a prefilter.
        let (tiers, named) = (Tiers::new(Tier::Hard, Tier::Never), OnceCell::new());
        let may_find = |rated: &RatedProbe<R::Probe>| {
            let is_named = |key| named.get_or_init(|| self.named(state, tiers)).binary_search(&key).is_ok();
            !tiers.has(rated.tier) || self.rules.key(&rated.probe).is_none_or(is_named)
        };
        for (index, rated) in self.probes.iter().enumerate() {
            if rated.rating >= below {
                break;
            }
            search.tick()?;
            if may_find(rated)
                && let Finding::Change(_) = self.rules.find(rated.probe, state)
                && let rating = self.rating(rated, state)
                && rating < below
            {
                (best, below) = (
                    Some(Deduction { step: Move::Probe(index), technique: rated.technique, rating }),
                    rating,
                );
            }
        }
        let best = self.easiest_what_if(state, below, search)?.or(best);
        self.peak = best.iter().fold(self.peak, |peak, deduction| peak.max(deduction.rating));
        Ok(best)
    }

    fn rate(&self, deduction: &Deduction) -> (&'static Technique, Rating) {
        (deduction.technique, deduction.rating)
    }

    fn hurry(&mut self) {
        self.schedule.get_or_insert_default();
    }

    fn is_routine(&self, deduction: &Deduction) -> bool {
        matches!(deduction.step, Move::Probe(index) if self.probes[index].tier == Tier::Routine)
    }

    fn apply(&self, deduction: &Deduction, state: &mut R::State) -> bool {
        // With less known, a probe may still work, but as a harder step than was promised.
        let is_as_rated = match deduction.step {
            Move::Probe(index) => self.rating(&self.probes[index], state) <= deduction.rating,
            Move::WhatIf(_) => true,
        };
        is_as_rated && self.make(&deduction.step, state) == Some(true)
    }

    fn tell(&self, deduction: &Deduction, state: &R::State) -> Rationale {
        match &deduction.step {
            Move::Probe(index) => self.rules.tell(self.probes[*index].probe, state),
            Move::WhatIf(proof) => self.tell_what_if(proof, state),
        }
    }

    fn follows(&self, deduction: &Deduction, state: &R::State, claim: Claim) -> bool {
        self.audit(&deduction.step, state, Some(claim))
    }

    fn refute(
        &mut self,
        state: &R::State,
        claim: Claim,
        search: &mut Search<'_>,
    ) -> Result<Vec<ProofLine>, OutOfBudget> {
        Ok(self.tell_what_if(&self.disprove(state, claim, search)?, state).proof)
    }
}
