//! Which probes are worth running after a change.

use std::num::NonZeroU64;

use super::{Finding, Ladder, Memo, Rulebook, Within};

const MOST_REMEMBERED: usize = 7_000;

/// The numbers of a word's bits, from the lowest.
#[inline]
fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = NonZeroU64::new(word)?.trailing_zeros() as usize;
        word &= word - 1;
        Some(lowest)
    })
}

/// The units that a word has a bit for, in order.
#[inline]
pub fn each_unit(units: u128) -> impl Iterator<Item = usize> {
    ones(units as u64).chain(ones((units >> 64) as u64).map(|unit| unit + 64))
}

/// Which probes are wanted.
#[derive(Clone, Copy, Debug)]
pub struct Tiers {
    easiest: Within,
    hardest: Within,
}

impl Tiers {
    /// Those from one tier to another, with both.
    pub fn new(easiest: Within, hardest: Within) -> Self {
        Self { easiest, hardest }
    }

    /// Whether a tier is one of them.
    #[inline]
    pub fn has(self, within: Within) -> bool {
        (self.easiest..=self.hardest).contains(&within)
    }
}

/// The tiers in which the rungs that watch one unit are run together.
const LOCAL_TIERS: [Within; 3] = [Within::Simple, Within::Hard, Within::Covered];

/// A rung that is worth running, and what it finds, if that is known already.
pub(super) type Alert = (usize, Option<Finding<()>>);

/// The rungs that what-ifs may use, by how it is learned that they are worth running.
pub(super) struct Watchers {
    /// For each key, the rung that a survey means by it.
    keyed: Vec<Option<usize>>,
    /// For each unit and each of the local tiers, up to 64 rungs that watch it alone and have no key.
    local: Vec<[Vec<usize>; LOCAL_TIERS.len()]>,
    /// For each unit and tier, by the unit's fingerprint, a bit for each of those rungs that finds a change, and a
    /// bit for each that finds a contradiction.
    firing: Vec<[Memo<[u64; 2], [u64; 2]>; LOCAL_TIERS.len()]>,
    /// The rest.
    others: Vec<usize>,
}

impl<R: Rulebook> Ladder<R> {
    fn lay_out_watchers(&self) -> Watchers {
        let (mut keyed, mut others) = (Vec::new(), Vec::new());
        let mut local: Vec<[Vec<usize>; LOCAL_TIERS.len()]> = Vec::new();
        for (index, rung) in self.rungs.iter().enumerate().filter(|(_, rung)| rung.within != Within::Never) {
            let unit = rung.watches.trailing_zeros() as usize;
            let tier = LOCAL_TIERS.partition_point(|&tier| tier < rung.within);
            if let Some(key) = self.rules.key(&rung.probe) {
                keyed.resize(keyed.len().max(key + 1), None);
                keyed[key] = Some(index);
            } else if rung.watches.is_power_of_two()
                && local.get(unit).is_none_or(|local| local[tier].len() < 64)
            {
                local.resize(local.len().max(unit + 1), Default::default());
                local[unit][tier].push(index);
            } else {
                others.push(index);
            }
        }
        let firing = local.iter().map(|_| LOCAL_TIERS.map(|_| Memo::new(MOST_REMEMBERED))).collect();
        Watchers { keyed, local, firing, others }
    }

    /// The rungs of some tiers that may find something in a state where some units have changed, in their order.
    pub(super) fn alerted(&self, state: &R::State, touched: u128, tiers: Tiers) -> Vec<Alert> {
        let Watchers { keyed, local, firing, others } = self.watchers.get_or_init(|| self.lay_out_watchers());
        let is_due =
            |&index: &usize| tiers.has(self.rungs[index].within) && self.rungs[index].watches & touched != 0;
        let mut alerted = Vec::with_capacity(64);
        alerted.extend(others.iter().copied().filter(is_due).map(|index| (index, None)));
        self.rules.survey(state, touched, tiers, |key| {
            alerted.extend(keyed.get(key).copied().flatten().filter(is_due).map(|index| (index, None)))
        });
        for unit in each_unit(touched).take_while(|&unit| unit < local.len()) {
            let fingerprint = self.rules.fingerprint(state, unit);
            for (tier, rungs) in
                local[unit].iter().enumerate().filter(|&(tier, _)| tiers.has(LOCAL_TIERS[tier]))
            {
                let work = || self.firing(rungs, state);
                let [changing, broken] =
                    fingerprint.map_or_else(work, |print| firing[unit][tier].recall(print, work));
                alerted.extend(ones(changing).map(|bit| (rungs[bit], Some(Finding::Change(())))));
                alerted.extend(ones(broken).map(|bit| (rungs[bit], Some(Finding::Broken))));
                if LOCAL_TIERS[tier] == Within::Hard && changing | broken == 0 {
                    break;
                }
            }
        }
        alerted.sort_unstable_by_key(|alert| alert.0);
        alerted
    }

    /// The keys that a survey of a whole state names, in order.
    pub(super) fn named(&self, state: &R::State, tiers: Tiers) -> Vec<usize> {
        let mut keys = Vec::new();
        self.rules.survey(state, u128::MAX, tiers, |key| keys.push(key));
        keys.sort_unstable();
        keys
    }

    /// A bit for each of some rungs that finds a change, and for each that finds a contradiction.
    fn firing(&self, rungs: &[usize], state: &R::State) -> [u64; 2] {
        let (mut changing, mut broken) = (0, 0);
        for (bit, &index) in rungs.iter().enumerate() {
            match self.rules.find(self.rungs[index].probe, state) {
                Finding::Nothing => {}
                Finding::Change(_) => changing |= 1 << bit,
                Finding::Broken => broken |= 1 << bit,
            }
        }
        [changing, broken]
    }
}
