//! The rating of a chain, and the easiest so far.

use unriddle_core::reasoning::{Rating, Technique};

use super::chain::Chain;
use super::{CHAIN, X_CHAIN};
use crate::explain::deduction::Effect;
use crate::explain::{Deduction, Scan};

impl Chain {
    pub fn deduction(self, scan: Scan<'_>, technique: &'static Technique, rating: Rating) -> Deduction {
        let told = match technique {
            _ if *technique == X_CHAIN => self.alternating().map(|chain| chain.deduction(scan, technique)),
            _ if *technique == CHAIN => self.alternating().and_then(|chain| chain.named(scan, technique)),
            _ => None,
        };
        if let Some(deduction) = told {
            return deduction.rated(rating);
        }
        let effect = match self.effects[..] {
            [literal] if literal.holds() => Effect::Place(literal.candidate()),
            _ => Effect::Remove(self.effects.iter().map(|literal| literal.candidate()).collect()),
        };
        Deduction::new(scan, technique, effect, self.premises(scan.latin), move |latin, board| {
            self.tell(latin, &board.groups)
        })
        .rated(rating)
    }
}

/// The most nodes that a chain may have and be rated so many tenths above its technique: 6, 8, 10, 14, 18, 26 and so on.
fn most_nodes(tenths: u16) -> usize {
    2 + ([4usize, 6][usize::from(tenths % 2)] << (tenths / 2).min(24))
}

/// The rating of a chain of this many nodes, whose shortest kind has the rating `base`.
pub(super) fn rating(base: Rating, size: usize) -> Rating {
    Rating::from_tenths(base.tenths() + (0..).find(|&tenths| size <= most_nodes(tenths)).unwrap_or(0))
}

/// The easiest chain so far. Of two with one rating, the shorter is the easier.
pub(super) struct Best {
    bar: (Rating, usize),
    found: Option<(&'static Technique, Chain)>,
}

impl Best {
    pub fn new(below: Rating) -> Self {
        Self { bar: (below, 0), found: None }
    }

    /// Whether any chain at all would do.
    pub fn is_unlimited(&self) -> bool {
        self.bar.0 == Rating::MAX
    }

    /// The most nodes that a chain of a technique may have to be easier. It may be 0.
    pub fn most(&self, technique: &Technique) -> usize {
        let Some(tenths) = self.bar.0.tenths().checked_sub(technique.rating.tenths()) else { return 0 };
        tenths.checked_sub(1).map_or(0, most_nodes).max(self.bar.1.saturating_sub(1).min(most_nodes(tenths)))
    }

    /// Takes a chain that has no more nodes than [`Best::most`] allows.
    pub fn take(&mut self, technique: &'static Technique, chain: Option<Chain>) {
        if let Some(chain) = chain {
            (self.bar, self.found) =
                ((rating(technique.rating, chain.size), chain.size), Some((technique, chain)));
        }
    }

    pub fn deduction(self, scan: Scan<'_>) -> Option<Deduction> {
        self.found.map(|(technique, chain)| chain.deduction(scan, technique, self.bar.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratings_rise_with_length_as_on_the_published_scale() {
        let ratings = [6, 7, 8, 10, 11, 14, 18, 26, 27, 50, 98]
            .map(|size| rating(Rating::from_tenths(70), size).tenths());
        assert_eq!(ratings, [70, 71, 71, 72, 73, 73, 74, 75, 76, 77, 79]);
    }
}
