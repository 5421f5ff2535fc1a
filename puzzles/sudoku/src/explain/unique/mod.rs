//! Patterns that would give a puzzle two solutions, and so cannot arise in one that is proved to have one.
//!
//! Some cells are a *deadly pattern* if, but for a few extra candidates, their values could be swapped. One of the extras
//! must be true, and [`deadly`] works out what follows from that.
//!
//! The swap must leave every house with the values that it had. So a diagonal or a window that has just one corner of
//! a rectangle switches that rectangle off.

mod deadly;

use deadly::DeadlyPattern;
use unriddle_core::reasoning::Technique;
use unriddle_csp::latin::{bits, is_single};

use super::{Deduction, Scan};

pub(super) const RECTANGLE: Technique = Technique::new("unique rectangle", 45, "Four cells in two rows, two columns and two boxes cannot hold only two numbers, which could then be swapped for a second solution.").also(&["UR", "uniqueness test"]);
pub(super) const LOOP: Technique = Technique::new(
    "unique loop",
    46,
    "A unique rectangle of six or more cells, two in each row, column and box that it passes through.",
);
pub(super) const GRAVE: Technique = Technique::new("BUG", 56, "If every empty cell had two candidates, and every number two places in each row, column and box, there could not be just one solution. So one of the few extra candidates is true.").also(&["BUG+1", "bivalue universal grave"]);

const LONGEST_LOOP: usize = 14;
/// From a grave with extras in more cells than this, hardly anything follows.
const MOST_GUARDIAN_CELLS: usize = 6;

/// The easiest unique rectangle or loop.
pub(super) fn loops(scan: Scan<'_>) -> Option<Deduction> {
    let mut search = LoopSearch { scan, pair: 0, cells: Vec::new(), best: None };
    for start in scan.bivalue_cells() {
        (search.pair, search.cells) = (scan.groups[start], vec![start]);
        search.balance([scan.latin.house_bits(start), 0], 0, 0);
    }
    search.best
}

/// A search for cells that all have one pair of values.
struct LoopSearch<'s> {
    scan: Scan<'s>,
    pair: u32,
    cells: Vec<usize>,
    best: Option<Deduction>,
}

impl LoopSearch<'_> {
    /// The cells are in two halves, which would swap values, and `house_bits` are the houses of each half. This adds a cell
    /// to a house that only one half is in, until there is no such house.
    fn balance(&mut self, house_bits: [u128; 2], guardian_cells: usize, extras: u32) {
        let (Scan { latin, groups, .. }, pair, length) = (self.scan, self.pair, self.cells.len());
        let (technique, tenths) = match length {
            ..=4 => (&RECTANGLE, 0),
            5..=6 => (&LOOP, 0),
            7..=8 => (&LOOP, 1),
            _ => (&LOOP, 4),
        };
        if technique.plus(tenths) >= self.scan.below || length > LONGEST_LOOP {
            return;
        }
        if house_bits[0] == house_bits[1] {
            let guardian_cells = self
                .cells
                .iter()
                .map(|&cell| (cell, groups[cell] & !pair))
                .filter(|&(_, extras)| extras != 0)
                .collect();
            if let Some(found) =
                (DeadlyPattern { cells: self.cells.clone(), pair: Some(pair), guardian_cells })
                    .deduction(self.scan, technique, tenths)
            {
                (self.scan.below, self.best) = (found.rating, Some(found));
            }
            return;
        }
        let house = (house_bits[0] ^ house_bits[1]).trailing_zeros() as usize;
        let (half, offsets) = (
            (house_bits[0] >> house & 1) as usize,
            bits(pair).fold(!0, |offsets, value| offsets & groups[latin.group(house, value)]),
        );
        for cell in bits(offsets).map(|offset| latin.cell_at(house, offset)) {
            let extra = groups[cell] & !pair;
            let (guardian_cells, extras) = (guardian_cells + usize::from(extra != 0), extras | extra);
            // Each loop is found once, from the first of its cells that has only the pair.
            let is_new = !self.cells.contains(&cell) && (extra != 0 || cell > self.cells[0]);
            if is_new
                && latin.house_bits(cell) & house_bits[half] == 0
                && (guardian_cells <= 2 || is_single(extras))
            {
                let mut house_bits = house_bits;
                house_bits[half] |= latin.house_bits(cell);
                self.cells.push(cell);
                self.balance(house_bits, guardian_cells, extras);
                self.cells.pop();
            }
        }
    }
}

/// A bivalue universal grave: the whole grid is a deadly pattern.
pub(super) fn grave(scan: Scan<'_>) -> Option<Deduction> {
    let cells: Vec<usize> = (0..scan.latin.area()).filter(|&cell| scan.groups[cell] != 0).collect();
    let large: Vec<usize> =
        cells.iter().copied().filter(|&cell| scan.groups[cell].count_ones() > 2).collect();
    if large.len() > MOST_GUARDIAN_CELLS {
        return None;
    }
    let rest = without_extras(scan, scan.groups.to_vec(), &large)?;
    let guardian_cells = large.iter().map(|&cell| (cell, scan.groups[cell] & !rest[cell])).collect();
    DeadlyPattern { cells, pair: None, guardian_cells }.deduction(scan, &GRAVE, 0)
}

/// The groups after taking all but two candidates from each of some cells, if that can leave two in every group.
fn without_extras(scan: Scan<'_>, groups: Vec<u32>, cells: &[usize]) -> Option<Vec<u32>> {
    let Some(&cell) = cells.iter().find(|&&cell| groups[cell].count_ones() > 2) else {
        return groups.iter().all(|word| matches!(word.count_ones(), 0 | 2)).then_some(groups);
    };
    let is_spare = |&candidate: &usize| {
        scan.latin.slots(candidate).iter().all(|slot| groups[slot.group()].count_ones() > 2)
    };
    scan.latin.members(cell, groups[cell]).filter(is_spare).find_map(|candidate| {
        let mut fewer = groups.clone();
        scan.latin.remove(&mut fewer, candidate);
        without_extras(scan, fewer, cells)
    })
}
