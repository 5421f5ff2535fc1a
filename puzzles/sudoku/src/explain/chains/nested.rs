//! Chains with other chains inside them.
//!
//! One sweep through all the candidates can take a second, and the hardest puzzles need scores of these steps. So
//! every candidate that a sweep refutes is remembered, and later steps come from those for as long as that does not
//! raise the puzzle's rating. Only then is there another sweep.

use unriddle_core::reasoning::{Rating, Technique};
use unriddle_core::{OutOfBudget, Search};

use super::chain::{CHAINS, Chain, DYNAMIC_CHAINS, Lemma};
use super::lemmas::{levels, undecided};
use super::literal::Literal;
use super::rating::rating;
use super::spread::Rules;
use super::{Chains, DYNAMIC_PLUS, Refuted};
use crate::explain::Scan;
use crate::explain::deduction::Found;

pub(in crate::explain) const NESTED: Technique = Technique::new(
    "nested forcing chain",
    95,
    "A dynamic forcing chain, some of whose links are whole chains themselves.",
);

/// How many of the remembered candidates are refuted afresh for each step, in case their chains have shrunk.
const RETRIED: usize = 3;

/// Half a point for each level up to dynamic chains, and from there for each depth of them.
fn base(level: u8) -> Rating {
    let halves = if level < DYNAMIC_CHAINS { level } else { DYNAMIC_CHAINS - 1 + level / DYNAMIC_CHAINS };
    DYNAMIC_PLUS.plus(5 * usize::from(halves.max(CHAINS) - 1))
}

impl Chains {
    pub(in crate::explain) fn nested(&mut self, scan: Scan<'_>, search: &mut Search<'_>) -> Found {
        // Ratings overlap, but a search this slow is not worth a tenth or two.
        if scan.below != Rating::MAX {
            return Ok(None);
        }
        self.refuted.retain(|refuted| scan.latin.is_live(scan.groups, refuted.candidate));
        let mut found = Vec::new();
        for old in self.refuted.drain(..self.refuted.len().min(RETRIED)).collect::<Vec<_>>() {
            found.extend(self.refutation(scan, old.candidate, old.level, search)?);
        }
        if found.iter().all(|(refuted, _)| refuted.rating > self.peak) {
            self.refuted.clear();
            let lowest = levels()
                .take_while(|&level| level <= DYNAMIC_CHAINS && base(level) <= self.peak)
                .last()
                .unwrap_or(CHAINS);
            for level in levels().skip_while(|&level| level < lowest) {
                found.clear();
                for candidate in undecided(scan) {
                    found.extend(self.refutation(scan, candidate, level, search)?);
                }
                if !found.is_empty() {
                    break;
                }
            }
        }
        self.refuted.extend(found.iter().map(|(refuted, _)| refuted));
        self.refuted.sort_unstable();
        Ok(found
            .into_iter()
            .min_by_key(|(refuted, _)| *refuted)
            .map(|(refuted, chain)| chain.deduction(scan, &NESTED, refuted.rating)))
    }

    fn refutation(
        &mut self,
        scan: Scan<'_>,
        candidate: usize,
        level: u8,
        search: &mut Search<'_>,
    ) -> Result<Option<(Refuted, Chain)>, OutOfBudget> {
        self.spreader.spread(
            scan,
            Literal::new(candidate, true),
            Rules::dynamic(level),
            usize::MAX,
            &mut self.trail,
            search,
        )?;
        Ok(Chain::contradiction(&self.trail, usize::MAX).map(|chain| {
            let used = chain.branches[0].lemmas.iter().map(Lemma::level).max().unwrap_or(CHAINS);
            (Refuted { rating: rating(base(used), chain.size), size: chain.size, candidate, level }, chain)
        }))
    }
}
