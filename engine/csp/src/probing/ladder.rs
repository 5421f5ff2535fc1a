//! A rulebook's probes in order of rating, and what is remembered from step to step.

use std::cell::OnceCell;
use std::rc::Rc;

use unriddle_core::IndirectSort;
use unriddle_core::reasoning::Rating;

use super::proof::{Move, Proof};
use super::watchers::{Alert, Watchers};
use super::{Finding, RatedProbe, Rulebook, Tiers};

/// What came of a supposition when it was last followed to its end.
#[derive(Clone, Default)]
pub(super) enum TrialEnd<S> {
    #[default]
    Unknown,
    /// No contradiction, but this state.
    Consistent(S),
    Refuted,
}

/// Tries a rulebook's probes from the easiest up, and then what-ifs.
pub struct Ladder<R: Rulebook> {
    pub(super) rules: R,
    /// By rating.
    pub(super) probes: Vec<RatedProbe<R::Probe>>,
    /// Laid out once a what-if needs them.
    watchers: OnceCell<Watchers>,
    /// What came of each supposition by the simple probes, and with the hard ones too.
    pub(super) ends: [Vec<TrialEnd<R::State>>; 2],
    /// Long what-ifs that were found along with an easier one, and may still be of use.
    pub(super) spares: Vec<Rc<Proof>>,
    /// The hardest step so far.
    pub(super) peak: Rating,
    /// The state of the last step, and for each probe whether it is known to find nothing there, if that is kept.
    pub(super) quiet: Option<(Option<R::State>, Vec<bool>)>,
}

impl<R: Rulebook> Ladder<R> {
    /// A ladder of all the rulebook's probes.
    pub fn new(rules: R) -> Self {
        let mut probes = rules.probes();
        probes.indirect_sort_by_key(|rated| rated.rating);
        Self {
            rules,
            probes,
            watchers: OnceCell::new(),
            ends: Default::default(),
            spares: Vec::new(),
            peak: Rating::default(),
            quiet: None,
        }
    }

    /// The same, for probes that see nothing outside the units that they watch. One that has found nothing is passed
    /// over until those change, which on a large board is most of the work.
    pub fn of_local_probes(rules: R) -> Self {
        let ladder = Self::new(rules);
        Self { quiet: Some((None, vec![false; ladder.probes.len()])), ..ladder }
    }

    /// Forgets that a probe was quiet, if it watches a unit in which a state differs from the last.
    pub(super) fn wake_probes(&mut self, state: &R::State) {
        let Some((last, are_quiet)) = &mut self.quiet else { return };
        let touched = last.replace(state.clone()).map_or(0, |last| self.rules.touched(&last, state));
        for (is_quiet, rated) in are_quiet.iter_mut().zip(&self.probes) {
            *is_quiet &= rated.watches & touched == 0;
        }
    }

    pub(super) fn is_quiet(&self, index: usize) -> bool {
        self.quiet.as_ref().is_some_and(|(_, are_quiet)| are_quiet[index])
    }

    pub(super) fn rating(&self, rated: &RatedProbe<R::Probe>, state: &R::State) -> Rating {
        Rating::from_tenths(rated.rating.tenths() + self.rules.surcharge(rated.probe, state))
    }

    /// The probes of some tiers that may find something in a state where some units have changed, in their order.
    pub(super) fn alerted(&self, state: &R::State, touched: u128, tiers: Tiers) -> Vec<Alert> {
        let watchers = self.watchers.get_or_init(|| Watchers::new(&self.rules, &self.probes));
        watchers.alerted((&self.rules, &self.probes), state, touched, tiers)
    }

    /// Makes a move. `None` means that it found a contradiction, and `Some(false)` that it found nothing.
    pub(super) fn make(&self, step: &Move, state: &mut R::State) -> Option<bool> {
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
    pub(super) fn replay(&self, moves: &[Move], state: &mut R::State) -> Option<usize> {
        moves.iter().position(|step| self.make(step, state).is_none())
    }
}
