//! One look over a state that serves every probe of a what-if, so that only the few with something to say are run.

use std::rc::Rc;

use unriddle_csp::latin::bits;
use unriddle_csp::probing::{Finding, Tiers, each_unit};
use wide::u8x16;

use super::bands::Bound;
use super::cells::Cells;
use super::profile::{LANES, Profile, Supply, from_lane};
use super::rulebook::Probe;
use super::sky::{Sky, State};
use super::tiling::block_starts;
use crate::puzzle::LARGEST_SIZE;

/// For the bands from one line, how far the sums of the regions' least and most are from the demand.
#[derive(Clone, Copy, Default)]
struct Slack {
    stars: [u8x16; 2],
    /// For each bound in turn, a bit for each lane whose count is yet to be named.
    lanes: u32,
}

/// A bit for each lane in which one number is no more than the other.
fn at_most(one: u8x16, other: u8x16) -> u32 {
    one.min(other).simd_eq(one).to_bitmask()
}

/// A state, on its way to naming the keys of the probes that may find something in it.
#[derive(Clone, Copy)]
pub(super) struct Survey<'s, const WORDS: usize> {
    sky: &'s Sky<'s, WORDS>,
    state: &'s State<WORDS>,
}

impl<'s, const WORDS: usize> Survey<'s, WORDS> {
    pub fn new(sky: &'s Sky<'s, WORDS>, state: &'s State<WORDS>) -> Self {
        Self { sky, state }
    }

    pub fn name_probes(&self, touched: u128, tiers: Tiers, name: &mut impl FnMut(usize)) {
        let Self { sky, state } = *self;
        let sheets = (0..sky.size.div_ceil(LANES)).flat_map(|sheet| [(0, sheet), (1, sheet)]);
        if tiers.simple {
            self.name_units(touched, name);
        }
        // For each region, a bit for each row and column in which it has an open cell.
        let mut reaches = [0; LARGEST_SIZE];
        state.open.for_each(|cell| {
            reaches[usize::from(sky.homes[cell][2]) - 2 * sky.size] |= sky.home_bits[cell] as u64;
        });
        sheets.clone().for_each(|(axis, sheet)| self.name_confinements(&reaches, axis, sheet, name));
        if tiers.hard {
            self.name_tilings(name);
        }
        if tiers.hard && sky.puzzle.stars() > 1 {
            let profiles = sky.profiles(state, None);
            sheets.for_each(|(axis, sheet)| self.name_counts(&profiles, axis, sheet, name));
        }
    }

    fn name_units(&self, touched: u128, name: &mut impl FnMut(usize)) {
        let Self { sky, state } = *self;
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
        let Self { sky, state } = *self;
        for line in (0..2 * sky.size - 1).filter(|&line| line != sky.size - 1) {
            let blocks = block_starts(state.seats[line] | state.seats[line + 1]).count_ones() as usize;
            let needs = state.needs(line) + state.needs(line + 1);
            if needs > 0 && blocks <= needs {
                name(Probe::<WORDS>::Tiled(line).key(sky.size));
                name(Probe::<WORDS>::TilesCounted(line).key(sky.size));
            }
        }
    }

    /// From the last, each line that needs a star; a bit for each lane of a sheet in which a band from there may end;
    /// and the stars that those bands need.
    fn demands(&self, axis: usize, sheet: usize) -> impl Iterator<Item = (usize, u32, u8x16)> {
        let (Self { sky, state }, offset) = (*self, LANES * sheet);
        let (mut demand, mut ends) = (u8x16::default(), 0);
        (0..sky.size).rev().filter_map(move |first| {
            let needs = state.needs(axis * sky.size + first);
            (needs > 0).then(|| {
                demand += from_lane(first.saturating_sub(offset), needs);
                ends |= 1 << first >> offset & 0xFFFF;
                (first, ends, demand)
            })
        })
    }

    /// Weighs the bands that end in one sheet of lanes against all that their regions need.
    fn name_confinements(&self, reaches: &[u64], axis: usize, sheet: usize, name: &mut impl FnMut(usize)) {
        let (Self { sky, state }, offset) = (*self, LANES * sheet);
        let onwards = |line: usize, stars| from_lane(line.saturating_sub(offset), stars);
        // What the regions wholly in a band need, and those partly there, beyond what they do if it starts a line later.
        let mut gains = [[u8x16::default(); 2]; LARGEST_SIZE];
        // The open cells of the regions that are full.
        let mut strays = Cells::NONE;
        for (region, reach) in sky.regions().zip(reaches) {
            let (lines, needs) =
                ((reach >> (axis * sky.size)) as u32 & ((1 << sky.size) - 1), state.needs(region));
            if needs == 0 {
                strays |= state.open & sky.units[region];
            } else if lines != 0 {
                gains[lines.trailing_zeros() as usize][0] += onwards(lines.ilog2() as usize, needs);
                // A band that starts before the end of a run of lines has the region from that run on.
                let (mut starts, mut ends) = (bits(lines & !(lines << 1)), bits(lines & !(lines >> 1)));
                let mut from_here = onwards(starts.next().unwrap_or(0), needs);
                for (end, next) in starts.zip(ends.by_ref()).map(|(next, end)| (end, onwards(next, needs))) {
                    gains[end][1] += std::mem::replace(&mut from_here, next) - next;
                }
                gains[lines.ilog2() as usize][1] += from_here;
            }
        }
        let (mut wholly, mut partly, mut summed) = (u8x16::default(), u8x16::default(), sky.size);
        for (first, ends, demand) in self.demands(axis, sheet) {
            for gain in &gains[first..std::mem::replace(&mut summed, first)] {
                (wholly, partly) = (wholly + gain[0], partly + gain[1]);
            }
            let mut name = |bound, lane: usize| {
                name(Probe::<WORDS>::band_key(sky.size, false, bound, axis, first, offset + lane));
            };
            // Where all the regions there lie wholly there, and balance, only strays are left to rule out.
            let (filled, drained) = (at_most(demand, wholly) & ends, at_most(partly, demand) & ends);
            let has_strays = |&lane: &usize| strays.meets(sky.run(axis, first, offset + lane));
            bits(filled & !drained).for_each(|lane| name(Bound::Least, lane));
            bits(drained & !filled).for_each(|lane| name(Bound::Most, lane));
            if !strays.is_empty() {
                bits(filled & drained).filter(has_strays).for_each(|lane| name(Bound::Least, lane));
            }
        }
    }

    /// Weighs the same bands against the least and the most that each region can put there.
    fn name_counts(
        &self,
        profiles: &[Rc<Profile<WORDS>>],
        axis: usize,
        sheet: usize,
        name: &mut impl FnMut(usize),
    ) {
        let (sky, offset) = (self.sky, LANES * sheet);
        // By a band's first line: the regions that began earlier, and those that begin just there.
        let mut totals = [[Supply::default(); 2]; LARGEST_SIZE];
        for profile in profiles.iter().filter(|profile| profile.is_active()) {
            let (entries, start) = (profile.entries(axis, sheet), profile.spans[axis].0);
            totals[start][1] += entries[0].supply;
            totals[start + 1..]
                .iter_mut()
                .zip(&entries[1..])
                .for_each(|([begun, _], own)| *begun += own.supply);
        }
        let widest = u8x16::splat(sky.puzzle.stars() as u8);
        let (mut slacks, mut later, mut summed) =
            ([Slack::default(); LARGEST_SIZE], Supply::default(), sky.size);
        for (first, ends, demand) in self.demands(axis, sheet) {
            totals[first..std::mem::replace(&mut summed, first)].iter().for_each(|total| later += total[1]);
            let (mut total, ends) = (totals[first][0], ends & sky.counted_ends(first) >> offset);
            total += later;
            for (bound, lower, upper) in
                [(Bound::Least, total.least, demand), (Bound::Most, demand, total.most)]
            {
                let possible = at_most(lower, upper);
                for lane in bits(ends & !possible) {
                    name(Probe::<WORDS>::band_key(sky.size, true, bound, axis, first, offset + lane));
                }
                slacks[first].stars[bound as usize] = upper.saturating_sub(lower);
                let is_loose = at_most(widest, slacks[first].stars[bound as usize]);
                slacks[first].lanes |= (ends & possible & !is_loose) << (LANES * bound as usize);
            }
        }
        self.name_squeezes(profiles, (axis, sheet), &mut slacks, name);
    }

    /// Names the counts from whose slack something follows for some region.
    fn name_squeezes(
        &self,
        profiles: &[Rc<Profile<WORDS>>],
        (axis, sheet): (usize, usize),
        slacks: &mut [Slack],
        name: &mut impl FnMut(usize),
    ) {
        let Self { sky, state } = *self;
        let tight =
            slacks[..sky.size].iter().rev().fold(0, |tight, slack| tight << 1 | u32::from(slack.lanes != 0));
        let all = sky.run(0, 0, sky.size - 1);
        for (region, profile) in sky.regions().zip(profiles).filter(|(_, own)| own.is_active()) {
            let (entries, (start, end)) = (profile.entries(axis, sheet), profile.spans[axis]);
            for first in bits(tight & ((2 << end) - 1)) {
                let (entry, slack) = (&entries[first.saturating_sub(start)], &mut slacks[first]);
                let is_loose = |bound: usize| at_most(entry.plays[bound].get(), slack.stars[bound]);
                for bit in bits(slack.lanes & !(is_loose(0) | is_loose(1) << LANES)) {
                    let (bound, lane) = ([Bound::Least, Bound::Most][bit / LANES], bit % LANES);
                    let (last, stars) = (LANES * sheet + lane, slack.stars[bound as usize].as_array()[lane]);
                    let share = sky.share(state, sky.run(axis, first, last), region);
                    match sky.squeeze(all, share, entry.bounds(last).map(usize::from), bound, stars.into()).1
                    {
                        Finding::Nothing => entry.narrow(bound, last, stars),
                        Finding::Change(change) if !state.open.meets(change.stars | change.empty) => {}
                        _ => {
                            name(Probe::<WORDS>::band_key(sky.size, true, bound, axis, first, last));
                            slack.lanes ^= 1 << bit;
                        }
                    }
                }
            }
        }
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
