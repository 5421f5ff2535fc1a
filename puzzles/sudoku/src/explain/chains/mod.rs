//! Chains of every kind, from X-cycles to nested forcing chains.
//!
//! [`spread`] follows one supposition. The kinds differ only in the [`Rules`] that it follows it by, and in whether
//! they look for a contradiction, a loop, or something that several cases agree on.

mod chain;
mod forks;
mod lemmas;
mod link_graph;
mod literal;
mod narrate;
mod nested;
mod rating;
mod simple;
mod spread;
mod tell;

use chain::{Chain, PATTERNS, Trail};
use forks::{Fork, Forks};
use lemmas::levels;
use literal::Literal;
pub(super) use nested::NESTED;
use rating::Best;
pub(super) use simple::{CHAIN, CYCLE, X_CHAIN, X_CYCLE, Y_CYCLE};
use spread::{Rules, Spreader};
use unriddle_core::reasoning::{Rating, Technique};
use unriddle_core::{OutOfBudget, ProofLine, Search};
use unriddle_csp::tutor::Claim;

use super::Scan;
use super::misses::ValueSearch;
use crate::explain::deduction::Found;

pub(super) const NISHIO: Technique = Technique::new("Nishio", 75, "Suppose something of a number in one cell, and place that number wherever it is then forced, until it has no place in some row, column or box.").also(&["Nishio forcing chain"]);
pub(super) const MULTIPLE: Technique = Technique::new("multiple forcing chain", 80, "Follow a chain from each candidate of a cell, or from each place of a number. Whatever they all lead to is true.").also(&["cell forcing chain", "region forcing chain", "unit forcing chain"]);
pub(super) const DYNAMIC: Technique = Technique::new("dynamic forcing chain", 85, "A forcing chain that remembers what it has ruled out, so that several of its consequences together can force the next.").also(&["forcing net"]);
pub(super) const DYNAMIC_PLUS: Technique = Technique::new(
    "dynamic forcing chain plus",
    90,
    "A dynamic forcing chain that may also use pointing, claiming, pairs and X-wings along the way.",
);

/// A candidate that is known to be false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Refuted {
    rating: Rating,
    size: usize,
    candidate: usize,
    level: u8,
}

/// Working memory for the chains of one puzzle.
#[derive(Default)]
pub(super) struct Chains {
    spreader: Spreader,
    trail: Trail,
    forks: Forks,
    refuted: Vec<Refuted>,
    /// The hardest step so far.
    peak: Rating,
}

impl Chains {
    pub fn note_step(&mut self, rating: Rating) {
        self.peak = self.peak.max(rating);
    }

    pub fn nishio(&mut self, scan: Scan<'_>, search: &mut Search<'_>) -> Found {
        let mut best = Best::new(scan.below);
        let rules = Rules { in_cells: false, ..Rules::dynamic(0) };
        for value in (0..scan.latin.size).filter(|&value| !scan.is_known_miss(ValueSearch::Nishio, value)) {
            let candidates = (0..scan.latin.area()).map(|cell| scan.latin.candidate(cell, value));
            self.spread_all(
                scan,
                candidates.filter(|&candidate| scan.latin.is_live(scan.groups, candidate)),
                &NISHIO,
                rules,
                &mut best,
                search,
            )?;
            if best.is_unlimited() {
                scan.note_miss(ValueSearch::Nishio, value);
            }
        }
        Ok(best.deduction(scan))
    }

    pub fn multiple(&mut self, scan: Scan<'_>, search: &mut Search<'_>) -> Found {
        self.branching(scan, &MULTIPLE, Rules::STATIC, search)
    }

    pub fn dynamic(&mut self, scan: Scan<'_>, search: &mut Search<'_>) -> Found {
        self.branching(scan, &DYNAMIC, Rules::dynamic(0), search)
    }

    pub fn dynamic_plus(&mut self, scan: Scan<'_>, search: &mut Search<'_>) -> Found {
        self.branching(scan, &DYNAMIC_PLUS, Rules::dynamic(PATTERNS), search)
    }

    /// The shortest contradiction, or the shortest agreement among the cases of a fork.
    fn branching(
        &mut self,
        scan: Scan<'_>,
        technique: &'static Technique,
        rules: Rules,
        search: &mut Search<'_>,
    ) -> Found {
        let mut best = Best::new(scan.below);
        self.spread_all(scan, scan.latin.live(scan.groups), technique, rules, &mut best, search)?;
        // Two cases that do not remember what they rule out are just one simple chain.
        let either_way = scan.latin.live(scan.groups).filter(|_| rules.is_dynamic).map(|candidate| Fork {
            group: None,
            cases: vec![Literal::new(candidate, true), Literal::new(candidate, false)],
        });
        for fork in Forks::of_groups(scan, if rules.is_dynamic { 2 } else { 3 }).chain(either_way) {
            search.tick()?;
            let mut shortest: Option<(Literal, usize)> = None;
            self.forks.each_agreement(&fork, best.most(technique), |literal, size| {
                shortest = shortest.filter(|&(_, least)| least <= size).or(Some((literal, size)));
            });
            best.take(technique, shortest.map(|(literal, size)| self.forks.chain(&fork, literal, size)));
        }
        Ok(best.deduction(scan))
    }

    /// Follows each candidate, and with dynamic rules its denial too. Keeps their trails, and the best contradiction.
    fn spread_all(
        &mut self,
        scan: Scan<'_>,
        candidates: impl Iterator<Item = usize>,
        technique: &'static Technique,
        rules: Rules,
        best: &mut Best,
        search: &mut Search<'_>,
    ) -> Result<(), OutOfBudget> {
        for candidate in candidates {
            for holds in [true, false].into_iter().filter(|&holds| holds || rules.is_dynamic) {
                let (literal, most) = (Literal::new(candidate, holds), best.most(technique));
                let trail = self.forks.trail_mut(scan, literal);
                self.spreader.spread(scan, literal, rules, most, trail, search)?;
                best.take(technique, Chain::contradiction(trail, if rules.is_dynamic { most } else { 0 }));
            }
        }
        Ok(())
    }

    /// The contradiction behind a claim that is known to be false, in a position that may have easy steps left.
    pub fn refute(
        &mut self,
        scan: Scan<'_>,
        claim: Claim,
        search: &mut Search<'_>,
    ) -> Result<Vec<ProofLine>, OutOfBudget> {
        let start = Literal::new(scan.latin.candidate_of(claim.cell, claim.value), claim.holds);
        for level in (0..=PATTERNS).chain(levels()) {
            let rules = Rules { has_singles: true, ..Rules::dynamic(level) };
            self.spreader.spread(scan, start, rules, usize::MAX, &mut self.trail, search)?;
            if let Some(chain) = Chain::contradiction(&self.trail, usize::MAX) {
                return Ok(chain.tell(scan.latin, scan.groups).proof);
            }
        }
        Ok(Vec::new())
    }
}
