//! What a dynamic chain may use when its links give out: small patterns, and then whole chains.

use std::ops::ControlFlow;
use std::rc::Rc;

use unriddle_core::{OutOfBudget, Search};
use unriddle_csp::latin::{Confinement, Family, Latin, is_single};

use super::chain::Chain;
use super::forks::Forks;
use super::spread::{Rules, Spreader};
use super::trail::{Literal, Trail};
use crate::explain::Scan;
use crate::explain::locked::Locked;

/// Locked candidates, pairs and X-wings.
pub(super) const PATTERNS: u8 = 1;
/// Those, and forcing chains.
pub(super) const CHAINS: u8 = 2;
/// Those, and multiple forcing chains.
pub(super) const MULTIPLE_CHAINS: u8 = 3;
/// Dynamic chains in place of multiple ones. Above this, they have the level that is this much less.
pub(super) const DYNAMIC_CHAINS: u8 = 4;

/// A deduction within a chain.
#[derive(Clone, Debug)]
pub(super) enum Lemma {
    Locked(Locked),
    Set(Confinement),
    /// A chain that rules out one candidate, and the least level that allows it.
    Chain(Rc<Chain>, u8),
}

impl Lemma {
    /// What it adds to the length of the chain that it is in.
    pub fn size(&self) -> usize {
        if let Self::Chain(chain, _) = self { chain.size } else { 0 }
    }

    pub fn level(&self) -> u8 {
        if let Self::Chain(_, level) = self { *level } else { PATTERNS }
    }

    pub fn premises(&self, latin: &Latin<'_>) -> Vec<usize> {
        match self {
            Self::Locked(locked) => vec![locked.premise(latin)],
            Self::Set(set) => set.premises(latin).collect(),
            Self::Chain(chain, _) => chain.premises(latin),
        }
    }

    pub fn removed(&self, latin: &Latin<'_>, groups: &[u32]) -> Vec<usize> {
        match self {
            Self::Locked(locked) => locked.removed(latin, groups).collect(),
            Self::Set(set) => set.removed(latin, groups).collect(),
            Self::Chain(chain, _) => chain.effects.iter().map(|literal| literal.candidate()).collect(),
        }
    }
}

impl Spreader {
    /// All the uses of the easiest technique that has any in the live groups, shortest first.
    pub fn lemmas(
        &mut self,
        scan: Scan<'_>,
        level: u8,
        search: &mut Search<'_>,
    ) -> Result<Vec<Lemma>, OutOfBudget> {
        let scan = Scan { groups: &self.live, ..scan };
        search.spend(scan.latin.size)?;
        let mut lemmas = patterns(scan);
        let deeper = [CHAINS, level.min(DYNAMIC_CHAINS), level];
        for (index, &inner) in
            deeper.iter().enumerate().filter(|&(_, &inner)| (CHAINS..=level).contains(&inner))
        {
            if lemmas.is_empty() && !deeper[..index].contains(&inner) {
                let (spreader, forks) = &mut **self.inner.get_or_insert_default();
                let mut chains = match inner {
                    CHAINS => refutations(scan, Rules::STATIC, spreader, search)?,
                    MULTIPLE_CHAINS => forks.all_eliminations(scan, spreader, search)?,
                    _ => refutations(scan, Rules::dynamic(inner - DYNAMIC_CHAINS), spreader, search)?,
                };
                chains.sort_by_key(|chain| chain.size);
                lemmas.extend(chains.into_iter().map(|chain| Lemma::Chain(Rc::new(chain), inner)));
            }
        }
        Ok(lemmas)
    }
}

fn patterns(scan: Scan<'_>) -> Vec<Lemma> {
    let (latin, groups) = (scan.latin, scan.groups);
    let mut lemmas: Vec<Lemma> = Locked::all(latin, scan.overlaps, groups).map(Lemma::Locked).collect();
    let houses = || (0..latin.house_count()).rev();
    let kinds: [&mut dyn Iterator<Item = Family>; 3] =
        [&mut houses().map(Family::Hidden), &mut houses().map(Family::Naked), &mut Family::fish(latin.size)];
    for families in kinds {
        if !lemmas.is_empty() {
            break;
        }
        for family in families {
            let _ = family.each_set(latin, groups, 2, |set| {
                lemmas.extend(set.removed(latin, groups).next().map(|_| Lemma::Set(set)));
                ControlFlow::<()>::Continue(())
            });
        }
    }
    lemmas
}

/// The candidates that are not yet the last of their cell.
pub(super) fn undecided(scan: Scan<'_>) -> impl Iterator<Item = usize> {
    scan.latin
        .live(scan.groups)
        .filter(move |&candidate| !is_single(scan.groups[scan.latin.split(candidate).0]))
}

/// A chain for each candidate that leads to a contradiction.
fn refutations(
    scan: Scan<'_>,
    rules: Rules,
    spreader: &mut Spreader,
    search: &mut Search<'_>,
) -> Result<Vec<Chain>, OutOfBudget> {
    let (mut trail, mut chains) = (Trail::default(), Vec::new());
    for candidate in undecided(scan) {
        spreader.spread(scan, Literal::new(candidate, true), rules, usize::MAX, &mut trail, search)?;
        chains.extend(Chain::contradiction(&trail, usize::MAX));
    }
    Ok(chains)
}

impl Forks {
    /// For each candidate that every member of some group rules out, the shortest such chain.
    fn all_eliminations(
        &mut self,
        scan: Scan<'_>,
        spreader: &mut Spreader,
        search: &mut Search<'_>,
    ) -> Result<Vec<Chain>, OutOfBudget> {
        for literal in undecided(scan).map(|candidate| Literal::new(candidate, true)) {
            spreader.spread(
                scan,
                literal,
                Rules::STATIC,
                usize::MAX,
                self.trail_mut(scan, literal),
                search,
            )?;
        }
        let mut found = Vec::new();
        for fork in Self::of_groups(scan, 3) {
            self.each_agreement(&fork, usize::MAX, |literal, size| {
                found.extend((!literal.holds()).then(|| (literal.index(), size, literal, fork.clone())))
            });
        }
        found.sort_by_key(|&(index, size, ..)| (index, size));
        found.dedup_by_key(|&mut (index, ..)| index);
        Ok(found.into_iter().map(|(_, size, literal, fork)| self.chain(&fork, literal, size)).collect())
    }
}
