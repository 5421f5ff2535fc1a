//! Which probes are worth running after a change.

use std::num::NonZeroU64;

use super::{Finding, Memo, RatedProbe, Rulebook, Tier, Tiers};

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

impl Watchers {
    pub fn new<R: Rulebook>(rules: &R, probes: &[RatedProbe<R::Probe>]) -> Self {
        let (mut keyed, mut others) = (Vec::new(), Vec::new());
        let mut local: Vec<[Vec<usize>; LOCAL_TIERS.len()]> = Vec::new();
        for (index, rated) in probes.iter().enumerate().filter(|(_, rated)| rated.tier != Tier::Never) {
            let unit = rated.watches.trailing_zeros() as usize;
            let level = LOCAL_TIERS.partition_point(|&level| level < rated.tier);
            if let Some(key) = rules.key(&rated.probe) {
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
        Self { keyed, local, firing, others }
    }

    pub fn alerted<R: Rulebook>(
        &self,
        (rules, probes): (&R, &[RatedProbe<R::Probe>]),
        state: &R::State,
        touched: u128,
        tiers: Tiers,
    ) -> Vec<Alert> {
        let Self { keyed, local, firing, others } = self;
        let is_due = |&index: &usize| tiers.has(probes[index].tier) && probes[index].watches & touched != 0;
        let mut alerted = Vec::with_capacity(64);
        alerted.extend(others.iter().copied().filter(is_due).map(|index| (index, None)));
        rules.prefilter(state, touched, tiers, |key| {
            alerted.extend(keyed.get(key).copied().flatten().filter(is_due).map(|index| (index, None)))
        });
        for unit in each_unit(touched).take_while(|&unit| unit < local.len()) {
            let fingerprint = rules.fingerprint(state, unit);
            for (level, group) in
                local[unit].iter().enumerate().filter(|&(level, _)| tiers.has(LOCAL_TIERS[level]))
            {
                let work = || findings(rules, group.iter().map(|&index| probes[index].probe), state);
                let [changing, broken] =
                    fingerprint.map_or_else(work, |print| firing[unit][level].recall(print, work));
                alerted.extend(ones(changing).map(|bit| (group[bit], Some(Finding::Change(())))));
                alerted.extend(ones(broken).map(|bit| (group[bit], Some(Finding::Broken))));
                if LOCAL_TIERS[level] == Tier::Hard && changing | broken == 0 {
                    break;
                }
            }
        }
        alerted.sort_unstable_by_key(|alert| alert.0);
        alerted
    }
}

/// A bit for each of some probes that finds a change, and for each that finds a contradiction.
fn findings<R: Rulebook>(rules: &R, probes: impl Iterator<Item = R::Probe>, state: &R::State) -> [u64; 2] {
    let (mut changing, mut broken) = (0, 0);
    for (bit, probe) in probes.enumerate() {
        match rules.find(probe, state) {
            Finding::Nothing => {}
            Finding::Change(_) => changing |= 1 << bit,
            Finding::Broken => broken |= 1 << bit,
        }
    }
    [changing, broken]
}
