//! Many suppositions, followed at once.

use super::board::AREA;
use super::lanes::{Counter, EVERY, Lanes, NONE};
use super::units::{ACROSS, Corner, DOWN, UnitShape, Units};

/// A set of lanes for each cell.
pub(super) struct BitSlice(Box<[Lanes; AREA]>);

impl Default for BitSlice {
    fn default() -> Self {
        Self(vec![NONE; AREA].try_into().expect("the lengths agree"))
    }
}

impl std::ops::Index<u16> for BitSlice {
    type Output = Lanes;

    #[inline]
    fn index(&self, cell: u16) -> &Lanes {
        &self.0[usize::from(cell) % AREA]
    }
}

impl std::ops::IndexMut<u16> for BitSlice {
    #[inline]
    fn index_mut(&mut self, cell: u16) -> &mut Lanes {
        &mut self.0[usize::from(cell) % AREA]
    }
}

/// The open cells in each lane. Other cells are in no lane of any plane.
#[derive(Default)]
pub(super) struct Trials {
    /// Where a cell is not ruled out.
    pub may: BitSlice,
    pub star: BitSlice,
    /// Where it lies in the block of an earlier cell of the unit at hand.
    covered: BitSlice,
    /// The lanes that have met a contradiction.
    pub failed: Lanes,
}

impl Trials {
    pub fn begin(&mut self, open: &[u16]) {
        open.iter().for_each(|&cell| self.may[cell] = EVERY);
        self.failed = NONE;
    }

    pub fn clear(&mut self, open: &[u16]) {
        open.iter().for_each(|&cell| (self.may[cell], self.star[cell]) = (NONE, NONE));
    }

    /// Applies each rule once.
    pub fn round(&mut self, open: &[u16], units: &Units) {
        for &cell in open {
            let three = |middle: u16| self.star[middle - 1] | self.star[middle] | self.star[middle + 1];
            let beside = self.star[cell - 1] | self.star[cell + 1];
            self.may[cell] &= !(three(cell - DOWN) | beside | three(cell + DOWN));
            self.failed |= self.star[cell] & !self.may[cell];
        }
        for (unit, corners) in units.iter() {
            match unit.shape {
                UnitShape::Line(along) => {
                    self.fill(unit.stars, corners);
                    self.fit_line(unit.stars, corners, along);
                }
                UnitShape::Region => {
                    self.fill(unit.stars, corners);
                    self.fit::<3>(unit.stars, corners);
                }
                UnitShape::Pair => self.fit::<4>(unit.stars, corners),
            }
        }
    }

    /// A unit with all its stars has no room for more.
    #[inline]
    fn fill(&mut self, stars: usize, corners: &[Corner]) {
        let mut count = Counter::<3>::towards(stars);
        corners.iter().for_each(|corner| count.add(self.star[corner.cell], 0));
        self.failed |= count.above;
        let has_room = !count.on_target();
        corners.iter().for_each(|corner| self.may[corner.cell] &= has_room | self.star[corner.cell]);
    }

    /// The lanes in which each of some blocks must have a star, if there are any. With too few blocks, a lane fails.
    #[inline]
    fn tight<const DIGITS: usize>(&mut self, blocks: &Counter<DIGITS>) -> Option<Lanes> {
        self.failed |= !(blocks.on_target() | blocks.above);
        Some(blocks.on_target() & !self.failed).filter(|&tight| tight != NONE)
    }

    /// As [`Trials::fit`], which is slower, since it cannot know that only the next cell is ever covered.
    fn fit_line(&mut self, stars: usize, corners: &[Corner], along: u16) {
        let (mut blocks, mut starts, mut next) = (Counter::<3>::towards(stars), NONE, 0);
        for &Corner { cell, .. } in corners {
            starts = self.may[cell] & !(starts & Lanes::splat(u64::from(cell == next).wrapping_neg()));
            (self.covered[cell], next) = (starts, cell + along);
            blocks.add(starts, 0);
        }
        let (Some(tight), aside) = (self.tight(&blocks), ACROSS + DOWN - along) else { return };
        for &Corner { cell, .. } in corners {
            let holds = self.covered[cell] & tight;
            self.star[cell] |= holds & !self.may[cell + along];
            for touched in [cell - aside, cell + aside, cell + along - aside, cell + along + aside] {
                self.may[touched] &= !holds;
            }
        }
    }

    /// Covers a unit with blocks, greedily. With fewer blocks than stars it fails, and with as many each has a star.
    fn fit<const DIGITS: usize>(&mut self, stars: usize, corners: &[Corner]) {
        let mut blocks = Counter::<DIGITS>::towards(stars);
        corners.iter().for_each(|corner| self.covered[corner.cell] = NONE);
        for corner in corners {
            let starts = self.may[corner.cell] & !self.covered[corner.cell];
            corner.mates.iter().for_each(|&mate| self.covered[mate] |= starts);
            // Nothing looks again at whether this cell is covered, so its word is free to keep this.
            self.covered[corner.cell] = starts;
            blocks.add(starts, 0);
        }
        let Some(tight) = self.tight(&blocks) else { return };
        for corner in corners {
            let holds = self.covered[corner.cell] & tight;
            let [beside, below, opposite] = corner.mates.map(|mate| self.may[mate]);
            self.star[corner.cell] |= holds & !(beside | below | opposite);
            corner.strangers.iter().for_each(|&cell| self.may[cell] &= !holds);
            corner.flanks[0].iter().for_each(|&cell| self.may[cell] &= !holds | below | opposite);
            corner.flanks[1].iter().for_each(|&cell| self.may[cell] &= !holds | beside | opposite);
        }
    }
}
