//! One look over a state that serves every probe of a what-if, so that only the few with something to say are run.
//!
//! All the bands that start at one line are weighed at once, with a byte for each line that they may end at.

use std::array::from_fn;
use std::rc::Rc;

use unriddle_csp::latin::bits;
use unriddle_csp::probing::{Tiers, each_unit};

use super::bands::Bound;
use super::cells::Cells;
use super::rulebook::Probe;
use super::sky::{Sky, State};
use super::tiling::block_starts;
use crate::puzzle::LARGEST_SIZE;

/// A number for each line at which a band may end.
type Lanes<const LANES: usize> = [u8; LANES];

fn zip<const LANES: usize>(
    one: Lanes<LANES>,
    other: Lanes<LANES>,
    join: impl Fn(u8, u8) -> u8,
) -> Lanes<LANES> {
    from_fn(|lane| join(one[lane], other[lane]))
}

/// An amount, for the bands that end at a line or later.
fn from_line<const LANES: usize>(line: usize, amount: u8) -> Lanes<LANES> {
    const STEP: [[u8; 32]; 2] = [[0; 32], [u8::MAX; 32]];
    let step = &STEP.as_flattened()[32 - line..][..LANES];
    from_fn(|lane| step[lane] & amount)
}

/// The lanes that are not 0.
fn raised<const LANES: usize>(lanes: Lanes<LANES>) -> impl Iterator<Item = usize> {
    // The product gathers a bit from each byte.
    let gathered =
        |bytes: &[u8; 8]| (u64::from_le_bytes(*bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32;
    bits(
        lanes
            .map(|lane| lane.min(1))
            .as_chunks()
            .0
            .iter()
            .rev()
            .fold(0, |all, bytes| all << 8 | gathered(bytes)),
    )
}

/// For the bands that run one way, the least and the most stars that a region can put in each.
pub(super) struct Profile {
    /// The first line in which the region has an open cell.
    start: usize,
    /// Lanes of the least and of the most, for each line from that to the region's last.
    bounds: Vec<u8>,
}

impl Profile {
    /// For the bands that start at a line, unless that is past the region.
    fn bounds<const LANES: usize>(&self, first: usize) -> Option<&[Lanes<LANES>; 2]> {
        self.bounds.as_chunks().0.as_chunks().0.get(first.saturating_sub(self.start))
    }
}

/// Where the open cells lie among the lines that run one way. Regions count from 0 here.
#[derive(Default)]
pub(super) struct Spread {
    /// For each line, a bit for each region that needs a star and has an open cell in it.
    pub regions: [u32; LARGEST_SIZE],
    /// For each such region, a bit for each line in which it has an open cell.
    pub lines: [u32; LARGEST_SIZE],
    /// For each line, a bit for each of its open cells.
    seats: [u32; LARGEST_SIZE],
    /// A bit for each line with an open cell in a region that is full.
    strays: u32,
}

impl<const WORDS: usize> Sky<'_, WORDS> {
    /// For rows, and for columns.
    pub fn spreads(&self, state: &State<WORDS>) -> [Spread; 2] {
        let mut spreads: [Spread; 2] = Default::default();
        state.open.for_each(|cell| {
            let [row, column, unit] = self.homes[cell].map(usize::from);
            let (lines, region) = ([row, column - self.size], unit - 2 * self.size);
            let is_wanting = u32::from(state.missing[unit] > 0);
            for (axis, spread) in spreads.iter_mut().enumerate() {
                spread.regions[lines[axis]] |= is_wanting << region;
                spread.lines[region] |= is_wanting << lines[axis];
                spread.seats[lines[axis]] |= 1 << lines[1 - axis];
                spread.strays |= (1 - is_wanting) << lines[axis];
            }
        });
        spreads
    }

    /// Names the keys of the probes that may find something. `LANES` is the size or more.
    pub fn name_probes<const LANES: usize>(
        &self,
        state: &State<WORDS>,
        touched: u128,
        tiers: Tiers,
        name: &mut impl FnMut(usize),
    ) {
        if tiers.simple {
            for unit in each_unit(touched).take_while(|&unit| unit < self.units.len()) {
                if state.missing[unit] > 0 {
                    let open = (state.open & self.units[unit]).len();
                    if open <= state.needs(unit) {
                        name(Probe::<WORDS>::Forced(unit).key(self.size));
                    }
                    name(Probe::<WORDS>::Crowding(unit).key(self.size));
                } else if self.full(state, unit).is_something() {
                    name(Probe::<WORDS>::Full(unit).key(self.size));
                }
            }
        }
        let profile = |region: usize| {
            let (cells, needs) = (state.open & self.units[region], state.needs(region));
            let work = || Rc::new([0, 1].map(|axis| self.profile::<LANES>(axis, cells, needs)));
            (needs > 0 && !cells.is_empty()).then(|| (region, self.profiles.recall((cells, needs), work)))
        };
        let is_counting = tiers.hard && self.puzzle.stars() > 1;
        let profiles: Vec<_> =
            if is_counting { self.regions().filter_map(profile).collect() } else { Vec::new() };
        for (axis, spread) in self.spreads(state).iter().enumerate() {
            let survey = Survey::<WORDS, LANES>::new(self, state, axis, spread);
            survey.name_confinements(name);
            if tiers.hard {
                survey.name_tilings(name);
            }
            if is_counting {
                survey.name_counts(&profiles, name);
            }
        }
    }

    fn profile<const LANES: usize>(&self, axis: usize, cells: Cells<WORDS>, needs: usize) -> Profile {
        let slice = |line: usize| cells & self.units[axis * self.size + line];
        let mut lines = (0..self.size).filter(|&line| !slice(line).is_empty());
        let start = lines.next().unwrap_or(0);
        let end = lines.next_back().unwrap_or(start);
        let mut bounds = Vec::with_capacity(2 * LANES * (end + 1 - start));
        for first in start..=end {
            let (mut inside, mut within, mut elsewhere) = (Cells::NONE, 0, needs);
            let [mut least, mut most] = [[0; LANES]; 2];
            for last in (first..=end).filter(|&last| !slice(last).is_empty()) {
                inside |= slice(last);
                within = if within < needs { self.room(inside, needs) } else { within };
                elsewhere = self.room(cells - inside, elsewhere);
                least = zip(least, from_line(last, (needs - elsewhere) as u8), u8::max);
                most = zip(most, from_line(last, within as u8), u8::max);
            }
            bounds.extend_from_slice([least, most].as_flattened());
        }
        Profile { start, bounds }
    }
}

/// The lines that run one way.
struct Survey<'s, const WORDS: usize, const LANES: usize> {
    sky: &'s Sky<'s, WORDS>,
    state: &'s State<WORDS>,
    axis: usize,
    spread: &'s Spread,
    /// The stars that each line needs.
    needs: Lanes<LANES>,
    /// The stars that it and all before it need.
    totals: Lanes<LANES>,
}

impl<'s, const WORDS: usize, const LANES: usize> Survey<'s, WORDS, LANES> {
    fn new(sky: &'s Sky<'s, WORDS>, state: &'s State<WORDS>, axis: usize, spread: &'s Spread) -> Self {
        let (mut needs, mut totals, mut total) = ([0; LANES], [0; LANES], 0);
        for line in 0..sky.size {
            needs[line] = state.needs(axis * sky.size + line) as u8;
            total += needs[line];
            totals[line] = total;
        }
        Self { sky, state, axis, spread, needs, totals }
    }

    /// What the bands from a line need, and which of them end at a line that needs something.
    fn demands(&self, first: usize) -> [Lanes<LANES>; 2] {
        let before = self.totals[first] - self.needs[first];
        [
            self.totals.map(|total| total.wrapping_sub(before)),
            zip(self.needs, from_line(first, u8::MAX), u8::min),
        ]
    }

    fn name_confinements(&self, name: &mut impl FnMut(usize)) {
        let Self { sky, axis, spread, .. } = *self;
        // The stars of the regions that lie wholly in each band, and of all that reach into it.
        let (mut wholly, mut partly) = ([0; LANES], [0; LANES]);
        for first in (0..sky.size).rev() {
            for region in bits(spread.regions[first]) {
                let (lines, needs) = (spread.lines[region], self.state.needs(2 * sky.size + region) as u8);
                let next = (lines & !1 << first).trailing_zeros() as usize;
                partly = zip(
                    partly,
                    zip(from_line(first, needs), from_line(next, needs), u8::wrapping_sub),
                    u8::wrapping_add,
                );
                let starting = needs * u8::from(lines.trailing_zeros() as usize == first);
                wholly = zip(wholly, from_line((lines | 1).ilog2() as usize, starting), u8::wrapping_add);
            }
            if self.needs[first] == 0 {
                continue;
            }
            let [demand, ends] = self.demands(first);
            let is_tight =
                from_fn(|last| u8::from((wholly[last] >= demand[last]) | (partly[last] <= demand[last])));
            for last in raised(zip(is_tight, ends, u8::min)) {
                let (wholly, partly, demand) = (wholly[last], partly[last], demand[last]);
                let has_strays = spread.strays & ((2 << last) - (1 << first)) != 0;
                if wholly > demand || wholly == demand && (partly > wholly || has_strays) {
                    name(Probe::<WORDS>::band_key(sky.size, false, Bound::Least, axis, first, last));
                }
                if partly < demand || partly == demand && partly > wholly {
                    name(Probe::<WORDS>::band_key(sky.size, false, Bound::Most, axis, first, last));
                }
            }
        }
    }

    fn name_tilings(&self, name: &mut impl FnMut(usize)) {
        for first in 0..self.sky.size - 1 {
            let blocks = block_starts(self.spread.seats[first] | self.spread.seats[first + 1]).count_ones();
            let (needs, line) =
                (self.needs[first] + self.needs[first + 1], self.axis * self.sky.size + first);
            if needs > 0 && blocks <= needs.into() {
                name(Probe::<WORDS>::Tiled(line).key(self.sky.size));
                name(Probe::<WORDS>::TilesCounted(line).key(self.sky.size));
            }
        }
    }

    fn name_counts(&self, profiles: &[(usize, Rc<[Profile; 2]>)], name: &mut impl FnMut(usize)) {
        let Self { sky, state, axis, .. } = *self;
        for first in (0..sky.size).filter(|&first| self.needs[first] > 0) {
            let bounds = profiles
                .iter()
                .filter_map(|(region, profile)| Some((*region, profile[axis].bounds::<LANES>(first)?)));
            // A region is squeezed only by a slack that is less than its own leeway.
            let [mut least, mut most, mut leeway] = [[0; LANES]; 3];
            for (_, &[low, high]) in bounds.clone() {
                (least, most) = (zip(least, low, u8::wrapping_add), zip(most, high, u8::wrapping_add));
                leeway = zip(leeway, zip(high, low, u8::saturating_sub), u8::max);
            }
            let [demand, ends] = self.demands(first);
            for (bound, lower, upper) in [(Bound::Least, least, demand), (Bound::Most, demand, most)] {
                let is_tight = from_fn(|last| u8::from(upper[last] < lower[last].wrapping_add(leeway[last])));
                for last in raised(zip(is_tight, ends, u8::min)) {
                    let key = Probe::<WORDS>::band_key(sky.size, true, bound, axis, first, last);
                    let squeezes = |slack: u8| {
                        bounds.clone().filter(|(_, [low, high])| low[last] + slack < high[last]).any(
                            |(region, lanes)| {
                                let share = sky.share(state, sky.run(axis, first, last), region);
                                let limits = [0, 1].map(|side| lanes[side][last].into());
                                sky.squeeze_between(state, share, limits, bound, slack.into())
                                    .1
                                    .is_something()
                            },
                        )
                    };
                    if sky.is_counted_within(first, last)
                        && upper[last].checked_sub(lower[last]).is_none_or(squeezes)
                    {
                        name(key);
                    }
                }
            }
        }
    }
}
