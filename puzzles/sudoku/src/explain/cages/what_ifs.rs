//! The what-ifs of a killer, which take the place of the forcing chains that know only houses.

use std::rc::Rc;

use unriddle_core::reasoning::{Rating, Technique};
use unriddle_csp::deducing::{Change, ClueProbes};
use unriddle_csp::latin::{Latin, LatinBoard};
use unriddle_csp::probing::{self, Finding, RatedProbe, each_unit};
use unriddle_csp::tutor::{Claim, Rationale};
use unriddle_csp::{Model, Tier};

use super::{Cages, Method, rate};
use crate::explain::deduction::Effect;
use crate::{GENRE, Sudoku};

pub(in crate::explain) const WHAT_IF: Technique = probing::WHAT_IF.rated(75);
pub(in crate::explain) const LONG_WHAT_IF: Technique = probing::LONG_WHAT_IF.rated(87);
pub(in crate::explain) const DEEP_WHAT_IF: Technique = probing::DEEP_WHAT_IF.rated(97);

/// A what-if uses no longer sum from the rule of 45.
const MOST_CELLS: u32 = 4;
/// A hard killer has some 500 candidates, and trying each within each other would take minutes for one step.
const DEEP_CELLS: usize = 4;

/// A what-if's technique and rating, from those of the general ladder. Sudoku's scale has its chains below them.
pub(in crate::explain) fn rescaled(
    (general, rating): (&'static Technique, Rating),
) -> (&'static Technique, Rating) {
    let own = [&WHAT_IF, &LONG_WHAT_IF, &DEEP_WHAT_IF].into_iter().find(|own| own.name == general.name);
    let tenths = rating.tenths().saturating_sub(probing::WHAT_IF.rating.tenths()) / 2;
    (own.unwrap_or(general), WHAT_IF.plus(tenths.into()))
}

/// The limit on the general ladder that keeps a what-if below one on Sudoku's scale.
pub(in crate::explain) fn general_limit(below: Rating) -> Rating {
    let tenths = (below.tenths() - WHAT_IF.rating.tenths()).saturating_mul(2);
    Rating::from_tenths(probing::WHAT_IF.rating.tenths().saturating_add(tenths))
}

/// The techniques that a what-if may use, by their place among all.
pub(in crate::explain) struct SumProbes<'a>(pub Rc<Cages<'a>>, pub &'a Sudoku);

impl ClueProbes for SumProbes<'_> {
    fn probes(&self, latin: &Latin<'_>) -> Vec<RatedProbe<usize>> {
        let probes = self.0.probes.iter().enumerate().filter_map(|(index, &(_, probe))| {
            let sum = &self.0.sums[probe.sum];
            match (probe.method, sum.houses) {
                (Method::Arrange | Method::Required, 0) => {}
                (Method::Arrange, _) if sum.cells().count_ones() <= MOST_CELLS => {}
                _ => return None,
            }
            let (technique, rating) = rate(sum, probe.method, 2);
            // With a row and a column, no probe is taken to see only one line.
            let (size, first) = (latin.size, sum.cells().trailing_zeros() as usize);
            let watches = each_unit(sum.cells())
                .fold(1 << (size + first % size), |rows, cell| rows | 1 << (cell / size));
            Some(RatedProbe { probe: index, technique, rating, tier: Tier::Simple, watches })
        });
        probes.collect()
    }

    fn find(&self, _: &Latin<'_>, index: usize, board: &LatinBoard) -> Finding<Change> {
        let (cages, probe) = (&self.0, self.0.probes[index].1);
        match cages.find(probe, board).map(|found| found.effect) {
            Some(Effect::Place(candidate)) => Finding::Change(Change::Place(candidate)),
            Some(Effect::Remove(candidates)) => Finding::Change(Change::Remove(candidates)),
            None if cages.fillings(cages.rest(probe.sum, board), board).are_any => Finding::Nothing,
            None => Finding::Broken,
        }
    }

    fn tell(&self, index: usize, board: &LatinBoard) -> Rationale {
        self.0.tell(self.0.probes[index].1, board)
    }

    fn proves(&self, index: usize, board: &LatinBoard, claim: Option<Claim>) -> Option<bool> {
        Some(self.0.proves(self.0.probes[index].1, board, claim))
    }

    fn most_deep_cells(&self) -> Option<usize> {
        Some(DEEP_CELLS)
    }

    fn model(&self) -> Model {
        GENRE.model(&self.1.to_board())
    }
}
