//! One look over a state that serves every probe of a what-if, so that only the few with something to say are run.

use std::rc::Rc;

use unriddle_csp::latin::bits;
use unriddle_csp::probing::{Tiers, each_unit};
use wide::u8x16;

use super::bands::Bound;
use super::cells::Cells;
use super::profile::{LANES, Profile, Supply, from_lane};
use super::rulebook::Probe;
use super::sky::{Sky, State};
use super::tiling::block_starts;
use crate::puzzle::LARGEST_SIZE;

/// The supplies of some regions.
#[derive(Clone, Copy, Default)]
struct Total {
    sum: Supply,
    /// The most by which any one's bounds differ. Only a smaller slack squeezes a region.
    leeway: u8x16,
}

impl Total {
    fn add(&mut self, supply: &Supply, leeway: u8x16) {
        self.sum.least += supply.least;
        self.sum.most += supply.most;
        self.sum.wholly += supply.wholly;
        self.sum.partly += supply.partly;
        self.leeway = self.leeway.max(leeway);
    }
}

/// A bit for each lane in which one number is no more than the other.
fn at_most(one: u8x16, other: u8x16) -> u32 {
    one.min(other).simd_eq(one).to_bitmask()
}

/// A state, on its way to naming the keys of the probes that may find something in it.
pub(super) struct Survey<'s, const WORDS: usize> {
    sky: &'s Sky<'s, WORDS>,
    state: &'s State<WORDS>,
    tiers: Tiers,
    /// Each region that needs a star and has an open cell.
    profiles: Vec<(usize, Rc<Profile>)>,
    /// The open cells of the regions that are full.
    strays: Cells<WORDS>,
}

impl<'s, const WORDS: usize> Survey<'s, WORDS> {
    pub fn new(sky: &'s Sky<'s, WORDS>, state: &'s State<WORDS>, tiers: Tiers) -> Self {
        let (mut profiles, mut strays) = (Vec::with_capacity(sky.size), Cells::NONE);
        for region in sky.regions() {
            match sky.profile(state, region) {
                Some(profile) => profiles.push((region, profile)),
                None => strays |= state.open & sky.units[region],
            }
        }
        Self { sky, state, tiers, profiles, strays }
    }

    pub fn name_probes(&self, touched: u128, name: &mut impl FnMut(usize)) {
        if self.tiers.simple {
            self.name_units(touched, name);
        }
        if self.tiers.hard {
            self.name_tilings(name);
        }
        for sheet in 0..self.sky.size.div_ceil(LANES) {
            (0..2).for_each(|axis| self.name_bands(axis, sheet, name));
        }
    }

    fn name_units(&self, touched: u128, name: &mut impl FnMut(usize)) {
        let Self { sky, state, .. } = *self;
        for unit in each_unit(touched).take_while(|&unit| unit < sky.units.len()) {
            let mut name = |probe: Probe<WORDS>| name(probe.key(sky.size));
            if state.missing[unit] <= 0 {
                if sky.full(state, unit).is_something() {
                    name(Probe::Full(unit));
                }
            } else if sky.crowding(state, unit).is_something() {
                // It finds all that a forced unit does.
                name(Probe::Forced(unit));
                name(Probe::Crowding(unit));
            }
        }
    }

    fn name_tilings(&self, name: &mut impl FnMut(usize)) {
        let Self { sky, state, .. } = *self;
        let mut seats = [0; 2 * LARGEST_SIZE];
        state.open.for_each(|cell| {
            let [row, column, _] = sky.homes[cell].map(usize::from);
            seats[row] |= 1 << (column - sky.size);
            seats[column] |= 1 << row;
        });
        for line in (0..2 * sky.size - 1).filter(|&line| line != sky.size - 1) {
            let blocks = block_starts(seats[line] | seats[line + 1]).count_ones() as usize;
            let needs = state.needs(line) + state.needs(line + 1);
            if needs > 0 && blocks <= needs {
                name(Probe::<WORDS>::Tiled(line).key(sky.size));
                name(Probe::<WORDS>::TilesCounted(line).key(sky.size));
            }
        }
    }

    /// Weighs the bands that end in one sheet of lanes.
    fn name_bands(&self, axis: usize, sheet: usize, name: &mut impl FnMut(usize)) {
        let (Self { sky, state, .. }, offset) = (self, LANES * sheet);
        // By a band's first line: the regions that began earlier, and those that begin just there.
        let mut totals = vec![[Total::default(); 2]; sky.size];
        for (_, profile) in &self.profiles {
            let (supplies, start) = (profile.supplies(axis, sheet), profile.spans[axis].0);
            let leeway = |supply: &Supply| supply.most.saturating_sub(supply.least);
            totals[start][1].add(&supplies[0], leeway(&supplies[0]));
            for ([begun, _], supply) in totals[start + 1..].iter_mut().zip(&supplies[1..]) {
                begun.add(supply, leeway(supply));
            }
        }
        let (mut later, mut demand, mut ends) = (Total::default(), u8x16::default(), 0);
        for (first, [total, beginning]) in totals.iter_mut().enumerate().rev() {
            later.add(&beginning.sum, beginning.leeway);
            let needs = state.needs(axis * sky.size + first);
            if needs == 0 {
                continue;
            }
            total.add(&later.sum, later.leeway);
            demand += from_lane(first.saturating_sub(offset), needs);
            ends |= 1 << first >> offset & 0xFFFF;
            let Total { sum: Supply { least, most, wholly, partly }, leeway } = *total;
            let mut name = |is_counted, bound, lane: usize| {
                name(Probe::<WORDS>::band_key(sky.size, is_counted, bound, axis, first, offset + lane));
            };
            // Where all the regions there lie wholly there, and balance, only strays are left to rule out.
            let (filled, drained) = (at_most(demand, wholly) & ends, at_most(partly, demand) & ends);
            let has_strays = |lane| self.strays.meets(sky.run(axis, first, offset + lane));
            bits(filled & !drained).for_each(|lane| name(false, Bound::Least, lane));
            bits(drained & !filled).for_each(|lane| name(false, Bound::Most, lane));
            if !self.strays.is_empty() {
                bits(filled & drained)
                    .filter(|&lane| has_strays(lane))
                    .for_each(|lane| name(false, Bound::Least, lane));
            }
            if self.tiers.hard && sky.puzzle.stars() > 1 {
                let ends = ends & sky.counted_ends(first) >> offset;
                for (bound, lower, upper) in [(Bound::Least, least, demand), (Bound::Most, demand, most)] {
                    for lane in bits(ends & !at_most(lower + leeway, upper)) {
                        let slack = upper.as_array()[lane].checked_sub(lower.as_array()[lane]);
                        if slack.is_none_or(|slack| {
                            self.squeezes(axis, first, offset + lane, bound, slack.into())
                        }) {
                            name(true, bound, lane);
                        }
                    }
                }
            }
        }
    }

    /// Whether anything follows for some region from a band's slack.
    fn squeezes(&self, axis: usize, first: usize, last: usize, bound: Bound, slack: usize) -> bool {
        let Self { sky, state, .. } = *self;
        self.profiles.iter().any(|(region, profile)| {
            let ((start, end), share) =
                (profile.spans[axis], || sky.share(state, sky.run(axis, first, last), *region));
            (start <= last) & (first <= end) & ((start < first) | (last < end)) && {
                let bounds @ [least, most] = profile.bounds(axis, first, last);
                least + slack < most && sky.squeeze(state, share(), bounds, bound, slack).1.is_something()
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use unriddle_core::reasoning::{Attempt, Style};
    use unriddle_core::{Cell, Grid, Random};
    use unriddle_csp::probing::{Rulebook, Within};
    use unriddle_csp::tutor::Claim;

    use super::*;
    use crate::Draft;

    #[test]
    fn every_probe_that_finds_something_is_named() {
        let (style, mut found) = (Style::default(), 0);
        for (size, stars) in [(6, 1), (10, 2), (14, 3), (16, 2), (17, 4), (21, 3)] {
            let mut random = Random::new("survey", 1, size as u64);
            let mut cells: Vec<Cell> = Cell::all(size, size).collect();
            random.shuffle(&mut cells);
            let nearest = |cell: Cell| {
                (0..size).min_by_key(|&seed| {
                    cells[seed].row.abs_diff(cell.row) + cells[seed].column.abs_diff(cell.column)
                })
            };
            let regions = Grid::from_fn(size, |cell| nearest(cell).unwrap() as u8);
            let puzzle = Draft::new(regions, stars).validate().unwrap();
            let sky = Sky::<11>::new(&puzzle, &style);
            let (rungs, mut state) = (sky.rungs(), sky.start(&Attempt::blank(size)));
            for batch in cells.chunks(size / 3) {
                for &cell in batch {
                    sky.assume(&mut state, Claim { cell, value: 1, holds: random.below(size) < stars });
                }
                let mut named = Vec::new();
                sky.survey(&state, u128::MAX, Tiers { simple: true, hard: true }, |key| named.push(key));
                for rung in rungs.iter().filter(|rung| rung.within != Within::Never) {
                    if let Some(key) =
                        sky.key(&rung.probe).filter(|_| sky.find(rung.probe, &state).is_something())
                    {
                        assert!(
                            named.contains(&key),
                            "{} {key} is missed at size {size}",
                            rung.technique.name
                        );
                        found += 1;
                    }
                }
            }
        }
        assert!(found > 1000, "only {found} probes found anything");
    }
}
