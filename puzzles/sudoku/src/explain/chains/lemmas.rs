//! What a dynamic chain may use when its links give out, and what a nested one may suppose.

use std::ops::ControlFlow;

use unriddle_csp::latin::{Family, is_single};

use super::chain::{CHAINS, DYNAMIC_CHAINS, Lemma};
use crate::explain::Scan;
use crate::explain::locked::Locked;

/// All the uses of the easiest small pattern that has any.
pub(super) fn patterns(scan: Scan<'_>) -> Vec<Lemma> {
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

/// The levels of nesting, without end. Each adds a kind of chain that may be used inside.
pub(super) fn levels() -> impl Iterator<Item = u8> {
    (CHAINS..=DYNAMIC_CHAINS + 1).chain((2 * DYNAMIC_CHAINS..=u8::MAX).step_by(DYNAMIC_CHAINS.into()))
}
