//! What one region can do for each band of neighbouring lines.
//!
//! It depends only on the region's open cells and the stars that it needs, which most suppositions leave alone.

use std::cell::{Cell, Ref, RefCell};
use std::ops::AddAssign;
use std::rc::Rc;

use unriddle_csp::latin::bits;
use unriddle_csp::probing::Memo;
use wide::u8x16;

use super::bands::Bound;
use super::cells::Cells;
use super::layout::{Layout, State};
use crate::puzzle::LARGEST_SIZE;

const MOST_REMEMBERED: usize = 7_000;

/// The bands that start at one line are taken together, with a lane for each line that they may end at.
pub(super) const LANES: usize = 16;

/// The most stars that a region can fit from each line of its span to each later one.
type Rooms = [[u8; LARGEST_SIZE.next_multiple_of(LANES)]; LARGEST_SIZE + 1];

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
    entries: Vec<BandSupply>,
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

    fn idle(cells: Cells<WORDS>, needs: usize) -> Self {
        Self { cells, needs, spans: [(1, 0); 2], entries: Vec::new() }
    }
}

/// The profiles that have been drawn up.
pub(super) struct Profiles<const WORDS: usize> {
    /// For each region, the one that was last asked for. It is mostly the next one too.
    latest: RefCell<Vec<Rc<Profile<WORDS>>>>,
    known: Memo<(Cells<WORDS>, usize), Rc<Profile<WORDS>>>,
}

impl<const WORDS: usize> Profiles<WORDS> {
    pub fn new(regions: usize) -> Self {
        let blank = Rc::new(Profile::idle(Cells::NONE, 0));
        Self { latest: vec![blank; regions].into(), known: Memo::new(MOST_REMEMBERED) }
    }
}

impl<const WORDS: usize> Layout<'_, WORDS> {
    /// A profile for each region. Only those that a word has a bit for are sure to be up to date.
    pub fn profiles(&self, state: &State<WORDS>, wanted: u32) -> Ref<'_, [Rc<Profile<WORDS>>]> {
        let (known, mut latest) = (&self.profiles.known, self.profiles.latest.borrow_mut());
        for index in bits(wanted & ((1 << self.size) - 1)) {
            let (profile, region) = (&mut latest[index], 2 * self.size + index);
            let (cells, needs) = (state.open & self.units[region], state.needs(region));
            if cells != profile.cells || needs != profile.needs {
                let lines = [state.reaches[0][index], state.reaches[1][index]];
                *profile = known.recall((cells, needs), || Rc::new(self.drawn_up(cells, needs, lines)));
            }
        }
        drop(latest);
        Ref::map(self.profiles.latest.borrow(), Vec::as_slice)
    }

    #[inline(never)]
    fn drawn_up(&self, cells: Cells<WORDS>, needs: usize, lines: [u32; 2]) -> Profile<WORDS> {
        if needs == 0 || cells.is_empty() {
            return Profile::idle(cells, needs);
        }
        let spans = lines.map(|lines| (lines.trailing_zeros() as usize, lines.ilog2() as usize));
        let length: usize = spans.iter().map(|(start, end)| end + 1 - start).sum();
        let mut entries = Vec::with_capacity(length * self.size.div_ceil(LANES));
        let mut rooms = [Rooms::default(); 2];
        (0..2).for_each(|axis| self.measure((cells, needs), (axis, lines[axis]), &mut rooms[axis]));
        for offset in (0..self.size).step_by(LANES) {
            (0..2).for_each(|axis| supply(&rooms[axis], needs, lines[axis], offset, &mut entries));
        }
        Profile { cells, needs, spans, entries }
    }

    /// Fills in a region's rooms, given a bit for each line that it is in.
    fn measure(&self, (cells, needs): (Cells<WORDS>, usize), (axis, lines): (usize, u32), rooms: &mut Rooms) {
        let (start, end) = (lines.trailing_zeros() as usize, lines.ilog2() as usize);
        for first in start..=end {
            // It only grows with the band, and soon is all.
            let mut room = 0;
            #[expect(clippy::needless_range_loop, reason = "it reads one row of `rooms` and writes the next")]
            for last in first..=end {
                let wider = if first == start { needs } else { rooms[first - 1][last].into() };
                if room < wider && lines >> last & 1 == 1 {
                    room = self.room(cells & self.run(axis, first, last), room, wider);
                }
                rooms[first][last] = room as u8;
            }
        }
    }
}

/// Adds a region's entries for the bands from each line of its span that end in the lanes from an offset.
fn supply(rooms: &Rooms, needs: usize, lines: u32, offset: usize, entries: &mut Vec<BandSupply>) {
    let (start, end) = (lines.trailing_zeros() as usize, lines.ilog2() as usize);
    let onwards = |line: usize, stars| from_lane(line.saturating_sub(offset), stars);
    // The cells before a band and those after it do not touch, so their rooms add up.
    let short = (start..=end).fold(u8x16::default(), |short, last| {
        short.max(onwards(last, needs - usize::from(rooms[last + 1][end])))
    });
    entries.extend((start..=end).map(|first| {
        let within = *rooms[first][offset..].first_chunk().expect("a row has whole sheets");
        let most = u8x16::from_array(within).max(onwards(end, rooms[first][end].into()));
        let before = if first == start { 0 } else { rooms[start][first - 1] };
        let reaching = onwards(first + (lines >> first).trailing_zeros() as usize, needs);
        let least = short.saturating_sub(u8x16::splat(before)).min(reaching);
        BandSupply {
            supply: Supply { least, most },
            thresholds: [most.saturating_sub(least); 2].map(Cell::new),
        }
    }));
}
