//! What one region can do for each band of neighbouring lines.
//!
//! It depends only on the region's open cells and the stars that it needs, which most suppositions leave alone.

use std::cell::{Cell, RefCell};
use std::ops::AddAssign;
use std::rc::Rc;

use unriddle_csp::probing::Memo;
use wide::u8x16;

use super::cells::Cells;

const MOST_REMEMBERED: usize = 7_000;

/// The bands that start at one line are taken together, with a lane for each line that they may end at.
pub(super) const LANES: usize = 16;

/// Which bound on the regions' shares of a band is added up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Least,
    Most,
}

/// For some bands, numbers of stars.
#[derive(Clone, Copy, Default)]
pub(super) struct Supply {
    /// The least that a region can put there.
    pub least: u8x16,
    /// The most.
    pub most: u8x16,
}

impl AddAssign for Supply {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.least += other.least;
        self.most += other.most;
    }
}

/// An amount in each lane from one on.
pub(super) fn from_lane(lane: usize, amount: usize) -> u8x16 {
    const STEP: [[u8; LANES]; 2] = [[0; LANES], [u8::MAX; LANES]];
    let step = STEP.as_flattened()[LANES - lane.min(LANES)..].first_chunk().expect("half is left");
    u8x16::from_array(*step) & u8x16::splat(amount as u8)
}

/// All ones in each lane that a word has a bit for.
#[inline]
pub(super) fn lanes_of(word: u32) -> u8x16 {
    static SPREAD: [[u8; 8]; 256] = {
        let (mut spread, mut index) = ([[0; 8]; 256], 0);
        while index < 8 * 256 {
            spread[index / 8][index % 8] = ((index / 8) >> (index % 8) & 1) as u8 * u8::MAX;
            index += 1;
        }
        spread
    };
    let halves = [word as u8, (word >> 8) as u8].map(|byte| SPREAD[usize::from(byte)]);
    u8x16::from_array(*halves.as_flattened().first_chunk().expect("two halves make a whole"))
}

/// What a region can do for the bands that start at one line, and end in one chunk of lanes.
pub(super) struct BandSupply {
    pub supply: Supply,
    /// For each bound, a slack from which on nothing follows for the region. It starts as the gap between the bounds.
    pub thresholds: [Cell<u8x16>; 2],
}

impl BandSupply {
    /// The least and the most stars that the region can put in the band that ends at a line.
    #[inline]
    pub fn bounds(&self, last: usize) -> [u8; 2] {
        [self.supply.least.as_array()[last % LANES], self.supply.most.as_array()[last % LANES]]
    }

    #[inline]
    pub fn threshold(&self, bound: Bound, last: usize) -> u8 {
        self.thresholds[bound as usize].get().as_array()[last % LANES]
    }

    /// Whether, for either bound, some lane's slack is less than the threshold.
    #[inline]
    pub fn is_squeezed(&self, [least, most]: [u8x16; 2]) -> bool {
        let excess =
            self.thresholds[0].get().saturating_sub(least) | self.thresholds[1].get().saturating_sub(most);
        excess.simd_eq(u8x16::default()).to_bitmask() != 0xFFFF
    }

    /// Notes that nothing follows from a slack, whichever cells of other regions are open.
    pub fn narrow(&self, bound: Bound, last: usize, slack: u8) {
        let mut thresholds = self.thresholds[bound as usize].get().to_array();
        thresholds[last % LANES] = slack;
        self.thresholds[bound as usize].set(u8x16::from_array(thresholds));
    }
}

/// A region's supplies.
pub(super) struct Profile<const WORDS: usize> {
    /// Its open cells.
    pub cells: Cells<WORDS>,
    /// The stars that it needs.
    pub needs: usize,
    /// For rows and for columns, the first and the last line in which it has an open cell.
    pub spans: [(usize, usize); 2],
    /// For each chunk of lanes, for each axis, for the bands from each line of its span.
    pub entries: Vec<BandSupply>,
}

impl<const WORDS: usize> Profile<WORDS> {
    /// Whether it needs a star and has an open cell. Otherwise it supplies nothing.
    pub fn is_active(&self) -> bool {
        !self.entries.is_empty()
    }

    /// For the bands that end in one chunk of lanes, by where in the span they start. Earlier is as good as first.
    #[inline]
    pub fn entries(&self, axis: usize, chunk: usize) -> &[BandSupply] {
        let lengths = self.spans.map(|(start, end)| end + 1 - start);
        &self.entries[chunk * (lengths[0] + lengths[1]) + axis * lengths[0]..][..lengths[axis]]
    }

    /// The entry for a band, unless it starts beyond the span.
    #[inline]
    pub fn entry(&self, axis: usize, first: usize, last: usize) -> Option<&BandSupply> {
        self.entries(axis, last / LANES).get(first.saturating_sub(self.spans[axis].0))
    }

    pub fn idle(cells: Cells<WORDS>, needs: usize) -> Self {
        Self { cells, needs, spans: [(1, 0); 2], entries: Vec::new() }
    }
}

/// The profiles that have been drawn up.
pub(super) struct Profiles<const WORDS: usize> {
    /// For each region, the one that was last asked for. It is mostly the next one too.
    pub latest: RefCell<Vec<Rc<Profile<WORDS>>>>,
    pub known: Memo<(Cells<WORDS>, usize), Rc<Profile<WORDS>>>,
}

impl<const WORDS: usize> Profiles<WORDS> {
    pub fn new(regions: usize) -> Self {
        let blank = Rc::new(Profile::idle(Cells::NONE, 0));
        Self { latest: vec![blank; regions].into(), known: Memo::new(MOST_REMEMBERED) }
    }
}
