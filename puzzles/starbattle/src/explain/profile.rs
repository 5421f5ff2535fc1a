//! What one region can do for each band of neighbouring lines.
//!
//! It depends only on the region's open cells and the stars that it needs, which most suppositions leave alone.

use std::rc::Rc;

use wide::u8x16;

use super::cells::Cells;
use super::sky::{Sky, State};

/// The bands that start at one line are taken together, with a lane for each line that they may end at.
pub(super) const LANES: usize = 16;

/// For some bands, numbers of stars.
#[derive(Clone, Copy, Default)]
pub(super) struct Supply {
    /// The least that a region can put there.
    pub least: u8x16,
    /// The most.
    pub most: u8x16,
    /// All that it needs, if it lies wholly there.
    pub wholly: u8x16,
    /// All that it needs, if it reaches there.
    pub partly: u8x16,
}

/// An amount in each lane from one on.
pub(super) fn from_lane(lane: usize, amount: usize) -> u8x16 {
    const STEP: [[u8; LANES]; 2] = [[0; LANES], [u8::MAX; LANES]];
    let step = STEP.as_flattened()[LANES - lane.min(LANES)..].first_chunk().expect("half is left");
    u8x16::from_array(*step) & u8x16::splat(amount as u8)
}

/// A region's supplies.
pub(super) struct Profile {
    /// For rows and for columns, the first and the last line in which it has an open cell.
    pub spans: [(usize, usize); 2],
    /// For each sheet of lanes, for each axis, for the bands from each line of its span.
    supplies: Vec<Supply>,
}

impl Profile {
    /// For the bands that end in one sheet of lanes, by where in the span they start. Earlier is as good as first.
    pub fn supplies(&self, axis: usize, sheet: usize) -> &[Supply] {
        let lengths = self.spans.map(|(start, end)| end + 1 - start);
        &self.supplies[sheet * (lengths[0] + lengths[1]) + axis * lengths[0]..][..lengths[axis]]
    }

    /// The least and the most stars that it can put in a band.
    pub fn bounds(&self, axis: usize, first: usize, last: usize) -> [usize; 2] {
        let supply = self.supplies(axis, last / LANES).get(first.saturating_sub(self.spans[axis].0));
        supply.map_or([0; 2], |supply| {
            [supply.least.as_array()[last % LANES].into(), supply.most.as_array()[last % LANES].into()]
        })
    }
}

impl<const WORDS: usize> Sky<'_, WORDS> {
    /// The profile of a region, if it needs a star and has an open cell.
    pub fn profile(&self, state: &State<WORDS>, region: usize) -> Option<Rc<Profile>> {
        let (cells, needs) = (state.open & self.units[region], state.needs(region));
        (needs > 0 && !cells.is_empty())
            .then(|| self.profiles.recall((cells, needs), || Rc::new(self.drawn_up(cells, needs))))
    }

    fn drawn_up(&self, cells: Cells<WORDS>, needs: usize) -> Profile {
        let slice = |axis: usize, line: usize| cells & self.units[axis * self.size + line];
        let spans = [0, 1].map(|axis| {
            let mut lines = (0..self.size).filter(|&line| !slice(axis, line).is_empty());
            let start = lines.next().unwrap_or(0);
            (start, lines.next_back().unwrap_or(start))
        });
        let mut supplies = Vec::with_capacity(spans.iter().map(|(start, end)| end + 1 - start).sum());
        for (offset, axis) in (0..self.size).step_by(LANES).flat_map(|offset| [(offset, 0), (offset, 1)]) {
            let (start, end) = spans[axis];
            for first in start..=end {
                let (mut supply, mut inside, mut within, mut elsewhere) =
                    (Supply::default(), Cells::NONE, 0, needs);
                for last in (first..=end).filter(|&last| !slice(axis, last).is_empty()) {
                    inside |= slice(axis, last);
                    within = if within < needs { self.room(inside, needs) } else { within };
                    elsewhere = self.room(cells - inside, elsewhere);
                    let onwards = |stars| from_lane(last.saturating_sub(offset), stars);
                    supply = Supply {
                        least: supply.least.max(onwards(needs - elsewhere)),
                        most: supply.most.max(onwards(within)),
                        wholly: onwards(needs * usize::from(inside == cells)),
                        partly: supply.partly.max(onwards(needs)),
                    };
                }
                supplies.push(supply);
            }
        }
        Profile { spans, supplies }
    }
}
