//! Wings: a cell with two candidates, and some cells of one house that have one candidate more than they are cells.
//!
//! If the lone cell takes a value that all its holders among the others can see, those lose it and must use up every
//! other value that they have. So the lone cell's second value is in it, or in one of them.
//!
//! If just one of them holds the first value, it is the wing's pivot. Any other wing is told as an ALS-XZ.

mod tell;

use std::ops::ControlFlow;

use unriddle_core::reasoning::{Rating, Technique};
use unriddle_csp::latin::{Latin, LatinBoard, bits, has_at_most, is_single, unions};

use super::deduction::Effect;
use super::misses::Pattern;
use super::{Deduction, Scan};

pub(super) const XY_WING: Technique = Technique::new("XY-wing", 42, "A pivot with candidates X and Y sees two pincers, one with X and Z and one with Y and Z. Whichever the pivot takes, a pincer is Z, so a cell that sees both pincers is not.").also(&["Y-wing"]);
pub(super) const XYZ_WING: Technique = Technique::new(
    "XYZ-wing",
    44,
    "A pivot with candidates X, Y and Z sees two pincers, one with X and Z and one with Y and Z. Whichever the pivot takes, one of the three is Z, so a cell that sees them all is not.",
);
pub(super) const WINGS: [Technique; 4] = [
    Technique::new(
        "WXYZ-wing",
        55,
        "A pivot sees a pincer with only X and Z, and shares a row, column or box with two more cells that lack X. The four cells have four numbers in all. Whichever the pivot takes, one of them is Z, so a cell that sees every Z among them is not.",
    ),
    Technique::new(
        "VWXYZ-wing",
        62,
        "A pivot sees a pincer with only X and Z, and shares a row, column or box with three more cells that lack X. The five cells have five numbers in all. Whichever the pivot takes, one of them is Z, so a cell that sees every Z among them is not.",
    ),
    Technique::new(
        "UVWXYZ-wing",
        66,
        "A pivot sees a pincer with only X and Z, and shares a row, column or box with four more cells that lack X. The six cells have six numbers in all. Whichever the pivot takes, one of them is Z, so a cell that sees every Z among them is not.",
    ),
    Technique::new(
        "TUVWXYZ-wing",
        75,
        "A pivot sees a pincer with only X and Z, and shares a row, column or box with five more cells that lack X. The seven cells have seven numbers in all. Whichever the pivot takes, one of them is Z, so a cell that sees every Z among them is not.",
    ),
];
pub(super) const ALS_XZ: Technique = Technique::new(
    "ALS-XZ",
    55,
    "An almost locked set is some cells of a row, column or box with one more candidate than cells. If two such sets cannot both have X, one must use all its other numbers. So a cell that sees every Z of both is not Z.",
)
.also(&["ALS", "almost locked set", "ALS-XZ rule"]);

#[derive(Clone, Copy)]
struct Wing {
    house: usize,
    offsets: u32,
    values: u32,
    lone: usize,
    /// Those of the lone cell's values whose holders in the offsets it can all see.
    links: u32,
}

/// The easiest wing with `COUNT` cells in its house.
pub(super) fn of<const COUNT: usize>(scan: Scan<'_>) -> Option<Deduction> {
    scan.among_changes(Pattern::Wing(COUNT), easiest::<COUNT>)
}

fn easiest<const COUNT: usize>(mut scan: Scan<'_>, changed: &[bool]) -> Option<Deduction> {
    let (latin, groups, mut best) = (scan.latin, scan.groups, None);
    let (bivalue, mut rows): (Vec<usize>, _) = (scan.bivalue_cells().collect(), Vec::new());
    let changed_bivalue: Vec<usize> = bivalue.iter().copied().filter(|&cell| changed[cell]).collect();
    for house in (0..latin.house_count())
        .filter(|&house| scan.board.present[house].count_ones() as usize + COUNT < latin.size)
    {
        let cells = latin.house(house).enumerate().filter(|&(_, cell)| groups[cell] != 0);
        let fresh =
            cells.clone().fold(0, |offsets, (offset, cell)| offsets | u32::from(changed[cell]) << offset);
        let lones = if fresh == 0 { &changed_bivalue } else { &bivalue };
        if lones.is_empty() {
            continue;
        }
        rows.clear();
        rows.extend(cells.map(|(offset, cell)| (1 << offset, groups[cell])));
        let _ = unions(&rows, COUNT, COUNT + 1, (0, 0), &mut |offsets, values| {
            if has_at_most(values, COUNT) {
                return ControlFlow::Continue(());
            }
            let may_fit =
                |&lone: &usize| groups[lone] & !values == 0 && (offsets & fresh != 0 || changed[lone]);
            for lone in lones.iter().copied().filter(may_fit) {
                let is_linked = |&value: &usize| {
                    bits(groups[latin.group(house, value)] & offsets)
                        .all(|offset| latin.sees(lone, latin.cell_at(house, offset)))
                };
                let links = bits(groups[lone]).filter(is_linked).fold(0, |links, value| links | 1 << value);
                if links != 0
                    && let Some(found) = (Wing { house, offsets, values, lone, links }).deduction(scan)
                {
                    (scan.below, best) = (found.rating, Some(found));
                }
            }
            ControlFlow::<()>::Continue(())
        });
    }
    best
}

impl Wing {
    fn cells(self, latin: &Latin<'_>) -> impl Iterator<Item = usize> + Clone {
        bits(self.offsets).map(move |offset| latin.cell_at(self.house, offset))
    }

    /// The wing's cells that have a value.
    fn holders(self, latin: &Latin<'_>, groups: &[u32], value: usize) -> impl Iterator<Item = usize> + Clone {
        self.cells(latin).chain([self.lone]).filter(move |&cell| groups[cell] >> value & 1 == 1)
    }

    /// The values that the wing must hold somewhere. With both of the lone cell's linked, that is all of them.
    fn certain(self, groups: &[u32]) -> u32 {
        if is_single(self.links) { groups[self.lone] & !self.links } else { self.values }
    }

    /// The one cell in the house through which the lone cell is linked to the rest.
    fn pivot(self, latin: &Latin<'_>, groups: &[u32]) -> Option<usize> {
        let mut linked = self.cells(latin).filter(|&cell| groups[cell] & self.links != 0);
        linked.next().filter(|_| is_single(self.links) && linked.next().is_none())
    }

    fn rate(self, scan: Scan<'_>) -> Option<(&'static Technique, Rating)> {
        let sizes = || self.cells(scan.latin).map(|cell| scan.groups[cell].count_ones() as usize);
        // A wing is hardest to see when its largest cell has three candidates.
        let nearness = |most: usize| most.saturating_sub(sizes().max().unwrap_or(0).abs_diff(3));
        let (technique, tenths) = match sizes().count() {
            2 if !is_single(self.links)
                || self.holders(scan.latin, scan.groups, self.links.trailing_zeros() as usize).count()
                    != 2 =>
            {
                return None;
            }
            2 => (if sizes().sum::<usize>() == 4 { &XY_WING } else { &XYZ_WING }, 0),
            count @ (3 | 4) => (&WINGS[count - 3], nearness(count - 2)),
            count => (&WINGS[count - 3], 0),
        };
        Some((technique, technique.plus(tenths)))
    }

    fn deduction(self, scan: Scan<'_>) -> Option<Deduction> {
        let mut removed = Vec::new();
        for value in bits(self.certain(scan.groups)) {
            removed.append(&mut scan.common_peers(value, self.holders(scan.latin, scan.groups, value)));
        }
        if removed.is_empty() {
            return None;
        }
        let (technique, rating) = self.rate(scan).filter(|&(_, rating)| rating < scan.below)?;
        let (premises, victims) = (self.cells(scan.latin).chain([self.lone]), removed.clone());
        let explainer =
            move |latin: &Latin<'_>, board: &LatinBoard| self.tell(latin, &board.groups, &victims);
        let step =
            |name| Deduction::new(scan, name, Effect::Remove(removed), premises, explainer).rated(rating);
        Some(match self.pivot(scan.latin, scan.groups) {
            Some(_) => step(technique),
            None => step(&ALS_XZ).case_of(technique),
        })
    }
}
