//! Which probes are worth running after a change.

use std::num::NonZeroU64;

use super::{Finding, Ladder, Memo, Rulebook, Tier};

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
    easiest: Tier,
    hardest: Tier,
}

impl Tiers {
    /// Those from one tier to another, with both.
    pub fn new(easiest: Tier, hardest: Tier) -> Self {
        Self { easiest, hardest }
    }

    /// Whether a tier is one of them.
    #[inline]
    pub fn has(self, tier: Tier) -> bool {
        (self.easiest..=self.hardest).contains(&tier)
    }
}

/// The tiers in which the probes that watch one unit are run together.
const LOCAL_TIERS: [Tier; 3] = [Tier::Simple, Tier::Hard, Tier::Covered];

/// A probe that is worth running, and what it finds, if that is known already.
pub(super) type Alert = (usize, Option<Finding<()>>);

/// The probes that what-ifs may use, by how it is learned that they are worth running.
pub(super) struct Watchers {
    /// For each key, the probe that a prefilter means by it.
    keyed: Vec<Option<usize>>,
    /// For each unit and each of the local tiers, up to 64 probes that watch it alone and have no key.
    local: Vec<[Vec<usize>; LOCAL_TIERS.len()]>,
    /// For each unit and tier, by the unit's fingerprint, a bit for each of those probes that finds a change, and a
    /// bit for each that finds a contradiction.
    firing: Vec<[Memo<[u64; 2], [u64; 2]>; LOCAL_TIERS.len()]>,
    /// The rest.
    others: Vec<usize>,
}

impl<R: Rulebook> Ladder<R> {
    fn lay_out_watchers(&self) -> Watchers {
        let (mut keyed, mut others) = (Vec::new(), Vec::new());
        let mut local: Vec<[Vec<usize>; LOCAL_TIERS.len()]> = Vec::new();
        for (index, rated) in self.probes.iter().enumerate().filter(|(_, rated)| rated.tier != Tier::Never) {
            let unit = rated.watches.trailing_zeros() as usize;
            let level = LOCAL_TIERS.partition_point(|&level| level < rated.tier);
            if let Some(key) = self.rules.key(&rated.probe) {
                keyed.resize(keyed.len().max(key + 1), None);
                keyed[key] = Some(index);
            } else if rated.watches.is_power_of_two()
                && local.get(unit).is_none_or(|local| local[level].len() < 64)
            {
                local.resize(local.len().max(unit + 1), Default::default());
                local[unit][level].push(index);
            } else {
                others.push(index);
            }
        }
        let firing = local.iter().map(|_| LOCAL_TIERS.map(|_| Memo::new(MOST_REMEMBERED))).collect();
        Watchers { keyed, local, firing, others }
    }

    /// The probes of some tiers that may find something in a state where some units have changed, in their order.
    pub(super) fn alerted(&self, state: &R::State, touched: u128, tiers: Tiers) -> Vec<Alert> {
        let Watchers { keyed, local, firing, others } = self.watchers.get_or_init(|| self.lay_out_watchers());
        let is_due =
            |&index: &usize| tiers.has(self.probes[index].tier) && self.probes[index].watches & touched != 0;
        let mut alerted = Vec::with_capacity(64);
        alerted.extend(others.iter().copied().filter(is_due).map(|index| (index, None)));
        self.rules.prefilter(state, touched, tiers, |key| {
            alerted.extend(keyed.get(key).copied().flatten().filter(is_due).map(|index| (index, None)))
        });
        for unit in each_unit(touched).take_while(|&unit| unit < local.len()) {
            let fingerprint = self.rules.fingerprint(state, unit);
            for (level, probes) in
                local[unit].iter().enumerate().filter(|&(level, _)| tiers.has(LOCAL_TIERS[level]))
            {
                let work = || self.firing(probes, state);
                let [changing, broken] =
                    fingerprint.map_or_else(work, |print| firing[unit][level].recall(print, work));
                alerted.extend(ones(changing).map(|bit| (probes[bit], Some(Finding::Change(())))));
                alerted.extend(ones(broken).map(|bit| (probes[bit], Some(Finding::Broken))));
                if LOCAL_TIERS[level] == Tier::Hard && changing | broken == 0 {
                    break;
                }
            }
        }
        alerted.sort_unstable_by_key(|alert| alert.0);
        alerted
    }

    /// The keys that a prefilter of a whole state names, in order.
    pub(super) fn named(&self, state: &R::State, tiers: Tiers) -> Vec<usize> {
        let mut keys = Vec::new();
        self.rules.prefilter(state, u128::MAX, tiers, |key| keys.push(key));
        keys.sort_unstable();
        keys
    }

    /// A bit for each of some probes that finds a change, and for each that finds a contradiction.
    fn firing(&self, probes: &[usize], state: &R::State) -> [u64; 2] {
        let (mut changing, mut broken) = (0, 0);
        for (bit, &index) in probes.iter().enumerate() {
            match self.rules.find(self.probes[index].probe, state) {
                Finding::Nothing => {}
                Finding::Change(_) => changing |= 1 << bit,
                Finding::Broken => broken |= 1 << bit,
            }
        }
        [changing, broken]
    }
}
