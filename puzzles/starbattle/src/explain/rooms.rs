//! Working out a region's profile, from the stars that it has room for in each band.

use std::cell::{Cell, Ref};
use std::rc::Rc;

use unriddle_csp::latin::bits;
use wide::u8x16;

use super::cells::Cells;
use super::layout::{Layout, State};
use super::profile::{BandSupply, LANES, Profile, Supply, from_lane};
use crate::genre::LARGEST_SIZE;

/// The most stars that a region can fit from each line of its span to each later one.
type Rooms = [[u8; LARGEST_SIZE.next_multiple_of(LANES)]; LARGEST_SIZE + 1];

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
        let within = *rooms[first][offset..].first_chunk().expect("a row has whole chunks");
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
