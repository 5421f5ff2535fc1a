//! One look over a state that serves every probe of a what-if, so that only the few with something to say are run.

use std::rc::Rc;

use unriddle_csp::latin::bits;
use unriddle_csp::probing::{Finding, Tier, Tiers, each_unit};
use wide::u8x16;

use super::cells::Cells;
use super::layout::{Layout, State};
use super::probe::Probe;
use super::profile::{Bound, LANES, Profile, Supply, from_lane, lanes_of};
use super::tiling::block_starts;
use crate::genre::LARGEST_SIZE;

/// For the bands from one line, how far the sums of the regions' least and most are from the demand.
///
/// A lane whose count is not wanted, or has been named, has all ones.
#[derive(Clone, Copy)]
struct Slack {
    stars: [u8x16; 2],
}

impl Slack {
    const NONE: Self = Self { stars: [u8x16::MAX; 2] };
}

/// A bit for each lane in which one number is no more than the other.
fn at_most(one: u8x16, other: u8x16) -> u32 {
    one.min(other).simd_eq(one).to_bitmask()
}

/// A state, on its way to naming the keys of the probes that may find something in it.
#[derive(Clone, Copy)]
pub(super) struct Prefilter<'s, const WORDS: usize> {
    layout: &'s Layout<'s, WORDS>,
    state: &'s State<WORDS>,
}

impl<'s, const WORDS: usize> Prefilter<'s, WORDS> {
    pub fn new(layout: &'s Layout<'s, WORDS>, state: &'s State<WORDS>) -> Self {
        Self { layout, state }
    }

    pub fn name_probes(&self, touched: u128, tiers: Tiers, name: &mut impl FnMut(usize)) {
        let Self { layout, state } = *self;
        let chunks = (0..layout.size.div_ceil(LANES)).flat_map(|chunk| [(0, chunk), (1, chunk)]);
        if tiers.has(Tier::Simple) {
            self.name_units(touched, name);
        }
        if tiers.has(Tier::Hard) {
            chunks.clone().for_each(|(axis, chunk)| self.name_confinements(axis, chunk, name));
            self.name_tilings(name);
        } else {
            chunks.clone().for_each(|(axis, chunk)| self.name_narrow_confinements(axis, chunk, name));
        }
        if tiers.has(Tier::Hard) && layout.puzzle.stars() > 1 {
            let profiles = layout.profiles(state, u32::MAX);
            chunks.for_each(|chunk| self.name_counts(&profiles, chunk, tiers.has(Tier::Never), name));
        }
    }

    fn name_units(&self, touched: u128, name: &mut impl FnMut(usize)) {
        let Self { layout, state } = *self;
        for unit in each_unit(touched).take_while(|&unit| unit < layout.units.len()) {
            let mut name = |probe: Probe<WORDS>| name(probe.key(layout.size));
            if state.missing[unit] <= 0 {
                if layout.full(state, unit).is_something() {
                    name(Probe::Full(unit));
                }
            } else if layout.is_crowded(state, unit) {
                // It finds all that a forced unit does.
                name(Probe::Forced(unit));
                name(Probe::Crowding(unit));
            }
        }
    }

    fn name_tilings(&self, name: &mut impl FnMut(usize)) {
        let Self { layout, state } = *self;
        for line in (0..2 * layout.size - 1).filter(|&line| line != layout.size - 1) {
            let blocks = block_starts(state.places[line] | state.places[line + 1]).count_ones() as usize;
            let needs = state.needs(line) + state.needs(line + 1);
            if needs > 0 && blocks <= needs {
                name(Probe::<WORDS>::Tiled(line).key(layout.size));
                name(Probe::<WORDS>::TilesCounted(line).key(layout.size));
            }
        }
    }

    /// From the last, each line that needs a star; a bit for each lane of a chunk in which a band from there may end;
    /// and the stars that those bands need.
    fn demands(&self, axis: usize, chunk: usize) -> impl Iterator<Item = (usize, u32, u8x16)> {
        let (Self { layout, state }, offset) = (*self, LANES * chunk);
        let (mut demand, mut ends) = (u8x16::default(), 0);
        (0..layout.size).rev().filter_map(move |first| {
            let needs = state.needs(axis * layout.size + first);
            (needs > 0).then(|| {
                demand += from_lane(first.saturating_sub(offset), needs);
                ends |= 1 << first >> offset & 0xFFFF;
                (first, ends, demand)
            })
        })
    }

    /// As [`Self::name_confinements`], but quicker, for only the bands of one line and of two. Each lane is a first line.
    fn name_narrow_confinements(&self, axis: usize, chunk: usize, name: &mut impl FnMut(usize)) {
        let (Self { layout, state }, offset) = (*self, LANES * chunk);
        let (mut wholly, mut partly, mut strays) = ([u8x16::default(); 2], [u8x16::default(); 2], 0);
        for (&missing, &lines) in state.missing[layout.regions()].iter().zip(&state.reaches[axis]) {
            if missing <= 0 {
                strays |= lines;
                continue;
            }
            let in_lanes = |lines: u32| lanes_of(lines >> offset) & u8x16::splat(missing as u8);
            partly = [partly[0] + in_lanes(lines), partly[1] + in_lanes(lines | lines >> 1)];
            let first = lines & lines.wrapping_neg();
            if lines == first {
                wholly = [wholly[0] + in_lanes(first), wholly[1] + in_lanes(first | first >> 1)];
            } else if lines == 3 * first {
                wholly[1] += in_lanes(first);
            }
        }
        let needs = [0, 1].map(|step| {
            let missing =
                state.missing[axis * layout.size + offset + step..].first_chunk().expect("regions follow");
            u8x16::from_array(missing.map(|missing| missing.max(0) as u8))
        });
        let unfinished = [0, 1].map(|step| {
            !at_most(needs[step], u8x16::default()) & ((1 << (layout.size - step)) - 1) >> offset & 0xFFFF
        });
        for (step, demand) in [needs[0], needs[0] + needs[1]].into_iter().enumerate() {
            let firsts = unfinished[0] & unfinished[step];
            let (filled, drained) =
                (at_most(demand, wholly[step]) & firsts, at_most(partly[step], demand) & firsts);
            let least = filled & (!drained | (strays | strays >> step) >> offset);
            for (bound, lanes) in [(Bound::Least, least), (Bound::Most, drained & !filled)] {
                for first in bits(lanes).map(|lane| offset + lane) {
                    name(Probe::<WORDS>::band_key(layout.size, false, bound, axis, first, first + step));
                }
            }
        }
    }

    /// Weighs the bands that end in one chunk of lanes against all that their regions need.
    fn name_confinements(&self, axis: usize, chunk: usize, name: &mut impl FnMut(usize)) {
        let (Self { layout, state }, offset) = (*self, LANES * chunk);
        let onwards = |line: usize, stars| from_lane(line.saturating_sub(offset), stars);
        // What the regions wholly in a band need, and those partly there, beyond what they do if it starts a line later.
        let mut gains = [[u8x16::default(); 2]; LARGEST_SIZE];
        // The open cells of the regions that are full.
        let mut strays = Cells::NONE;
        for (region, &lines) in layout.regions().zip(&state.reaches[axis]) {
            let needs = state.needs(region);
            if needs == 0 {
                strays |= state.open & layout.units[region];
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
        let (mut wholly, mut partly, mut summed) = (u8x16::default(), u8x16::default(), layout.size);
        for (first, ends, demand) in self.demands(axis, chunk) {
            for gain in &gains[first..std::mem::replace(&mut summed, first)] {
                (wholly, partly) = (wholly + gain[0], partly + gain[1]);
            }
            let mut name = |bound, lane: usize| {
                name(Probe::<WORDS>::band_key(layout.size, false, bound, axis, first, offset + lane));
            };
            // Where all the regions there lie wholly there, and balance, only strays are left to rule out.
            let (filled, drained) = (at_most(demand, wholly) & ends, at_most(partly, demand) & ends);
            let has_strays = |&lane: &usize| strays.meets(layout.run(axis, first, offset + lane));
            bits(filled & !drained).for_each(|lane| name(Bound::Least, lane));
            bits(drained & !filled).for_each(|lane| name(Bound::Most, lane));
            if !strays.is_empty() {
                bits(filled & drained).filter(has_strays).for_each(|lane| name(Bound::Least, lane));
            }
        }
    }

    /// Weighs the same bands against the least and the most that each region can put there: all of them, or those
    /// that a what-if may count over.
    fn name_counts(
        &self,
        profiles: &[Rc<Profile<WORDS>>],
        (axis, chunk): (usize, usize),
        is_for_all: bool,
        name: &mut impl FnMut(usize),
    ) {
        let (layout, offset) = (self.layout, LANES * chunk);
        // By a band's first line: the regions that began earlier, and those that begin just there.
        let mut totals = [[Supply::default(); 2]; LARGEST_SIZE];
        for profile in profiles.iter().filter(|profile| profile.is_active()) {
            let (entries, start) = (profile.entries(axis, chunk), profile.spans[axis].0);
            totals[start][1] += entries[0].supply;
            totals[start + 1..]
                .iter_mut()
                .zip(&entries[1..])
                .for_each(|([begun, _], own)| *begun += own.supply);
        }
        let (mut slacks, mut later, mut summed) =
            ([Slack::NONE; LARGEST_SIZE], Supply::default(), layout.size);
        for (first, ends, demand) in self.demands(axis, chunk) {
            totals[first..std::mem::replace(&mut summed, first)].iter().for_each(|total| later += total[1]);
            let ends = if is_for_all { ends } else { ends & layout.counted_ends(first) >> offset };
            let mut total = totals[first][0];
            total += later;
            for (bound, lower, upper) in
                [(Bound::Least, total.least, demand), (Bound::Most, demand, total.most)]
            {
                let possible = at_most(lower, upper);
                for lane in bits(ends & !possible) {
                    name(Probe::<WORDS>::band_key(layout.size, true, bound, axis, first, offset + lane));
                }
                slacks[first].stars[bound as usize] =
                    upper.saturating_sub(lower) | lanes_of(!(ends & possible));
            }
        }
        self.name_squeezes(profiles, (axis, chunk), &mut slacks, name);
    }

    /// Names the counts from whose slack something follows for some region.
    fn name_squeezes(
        &self,
        profiles: &[Rc<Profile<WORDS>>],
        (axis, chunk): (usize, usize),
        slacks: &mut [Slack],
        name: &mut impl FnMut(usize),
    ) {
        let Self { layout, state } = *self;
        // For each line, the least slack of the bands from there or earlier. All of those are alike to a later region.
        let (mut tightest, mut least) = ([Slack::NONE.stars; LARGEST_SIZE], Slack::NONE.stars);
        for (tightest, slack) in tightest.iter_mut().zip(&slacks[..layout.size]) {
            least = [least[0].min(slack.stars[0]), least[1].min(slack.stars[1])];
            *tightest = least;
        }
        let all = layout.run(0, 0, layout.size - 1);
        for (region, profile) in layout.regions().zip(profiles).filter(|(_, own)| own.is_active()) {
            let (entries, (start, end)) = (profile.entries(axis, chunk), profile.spans[axis]);
            let from = if entries[0].is_squeezed(tightest[start]) { 0 } else { start + 1 };
            for (first, slack) in (from..).zip(&mut slacks[from..end + 1]) {
                let entry = &entries[first.saturating_sub(start)];
                if !entry.is_squeezed(slack.stars) {
                    continue;
                }
                let is_loose = |bound: usize| at_most(entry.thresholds[bound].get(), slack.stars[bound]);
                for bit in bits(!(is_loose(0) | is_loose(1) << LANES)) {
                    let (bound, lane) = ([Bound::Least, Bound::Most][bit / LANES], bit % LANES);
                    let (last, stars) = (LANES * chunk + lane, slack.stars[bound as usize].as_array()[lane]);
                    let share = layout.share(state, layout.run(axis, first, last), region);
                    match layout
                        .squeeze(all, share, entry.bounds(last).map(usize::from), bound, stars.into())
                        .1
                    {
                        Finding::Nothing => entry.narrow(bound, last, stars),
                        Finding::Change(change) if !state.open.meets(change.stars | change.empty) => {}
                        _ => {
                            name(Probe::<WORDS>::band_key(layout.size, true, bound, axis, first, last));
                            slack.stars[bound as usize] |= lanes_of(1 << lane);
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
    use unriddle_csp::probing::Rulebook;
    use unriddle_csp::tutor::Claim;

    use super::*;
    use crate::Draft;

    /// Visits the states that come of settling a grid's cells at random, with many sizes and numbers of stars.
    fn each_state(mut visit: impl FnMut(&Layout<'_, 11>, &State<11>)) {
        let style = Style::default();
        for (size, stars) in [(6, 1), (10, 2), (14, 3), (16, 2), (17, 4), (21, 3), (26, 6)] {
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
            let layout = Layout::<11>::new(&puzzle, &style);
            let mut state = layout.start(&Attempt::blank(size));
            for batch in cells.chunks(size / 3) {
                for &cell in batch {
                    layout.assume(&mut state, Claim { cell, value: 1, holds: random.below(size) < stars });
                }
                visit(&layout, &state);
            }
        }
    }

    #[test]
    fn every_probe_that_finds_something_is_named() {
        let mut found = 0;
        each_state(|layout, state| {
            let probes = layout.probes();
            for hardest in [Tier::Simple, Tier::Hard, Tier::Never] {
                let (tiers, mut named) = (Tiers::new(Tier::Routine, hardest), Vec::new());
                layout.prefilter(state, u128::MAX, tiers, |key| named.push(key));
                for rated in probes.iter().filter(|rated| tiers.has(rated.tier)) {
                    if let Some(key) =
                        layout.key(&rated.probe).filter(|_| layout.find(rated.probe, state).is_something())
                    {
                        assert!(
                            named.contains(&key),
                            "{} {key} is missed at size {}",
                            rated.technique.name,
                            layout.size
                        );
                        found += 1;
                    }
                }
            }
        });
        assert!(found > 1000, "only {found} probes found anything");
    }

    #[test]
    fn a_line_is_crowded_just_as_any_other_cells_would_be() {
        let mut changes = 0;
        each_state(|layout, state| {
            for line in 0..2 * layout.size {
                let general = layout.fit(state.open, state.open & layout.units[line], state.needs(line));
                assert_eq!(layout.line_crowding(state, line), general, "line {line} at size {}", layout.size);
                assert_eq!(layout.is_crowded(state, line), general.is_something());
                changes += usize::from(matches!(general, Finding::Change(_)));
            }
        });
        assert!(changes > 300, "only {changes} lines were crowded");
    }
}
