//! The probes of a Star Battle, and what each is rated.

use unriddle_core::reasoning::{Attempt, Rating, Technique};
use unriddle_csp::latin::bits;
use unriddle_csp::probing::{Finding, RatedProbe, Rulebook, Tier, Tiers};
use unriddle_csp::tutor::{Claim, Phrasing, Rationale};
use unriddle_csp::{GridPuzzle, Model};

use super::bands::{BAND_COUNTING, Band, CONFINED_LINES, CONFINED_REGIONS};
use super::cells::Cells;
use super::layout::{Change, Found, Layout, State};
use super::prefilter::Prefilter;
use super::probe::Probe;
use super::profile::Bound;
use super::tiling::{TILE_COUNTING, TILING};
use super::units::{CROWDING, FORCED_UNIT, FULL_UNIT, NEIGHBOURS};
use crate::genre::LARGEST_SIZE;

/// How much harder, in tenths, a confinement is for one unfinished line, for two, and so on.
const CONFINEMENT_BY_LINES: [u16; 4] = [0, 7, 11, 15];
/// How much harder it is again if the lines are not neighbours.
const SCATTERED: usize = 6;
/// The most lines that are tried in every combination.
const MOST_SCATTERED: usize = 4;
/// The widest band that a what-if counts over, other than from an edge.
const WIDEST_WITHIN: usize = 4;

/// How much harder crowding is in a unit that needs so many stars and has so many open cells.
fn crowding_surcharge(needs: usize, open: usize) -> u16 {
    if needs > 1 { 3 + open.saturating_sub(4).min(8) as u16 } else { 0 }
}

/// How much harder a confinement is in so many unfinished lines.
fn confinement_surcharge(lines: usize) -> u16 {
    CONFINEMENT_BY_LINES[lines.min(CONFINEMENT_BY_LINES.len()) - 1]
}

/// The rating of crowding in such a unit.
pub(crate) fn crowding_rating(needs: usize, open: usize) -> Rating {
    CROWDING.plus(crowding_surcharge(needs, open).into())
}

/// The rating of either kind of confinement in so many neighbouring lines.
pub(crate) fn confinement_rating(lines: usize) -> Rating {
    let surcharge = confinement_surcharge(lines).into();
    CONFINED_REGIONS.plus(surcharge).max(CONFINED_LINES.plus(surcharge))
}

fn rated<P>(probe: P, technique: &'static Technique, tier: Tier, watches: u128) -> RatedProbe<P> {
    RatedProbe { probe, technique, rating: technique.rating, tier, watches }
}

impl<const WORDS: usize> Layout<'_, WORDS> {
    /// A bit for each unit that has any of some cells.
    fn units_of(&self, cells: Cells<WORDS>) -> u128 {
        let mut units = 0;
        cells.for_each(|cell| units |= self.unit_bits[cell]);
        units
    }

    /// For a band's first line, a bit for each last line with which a what-if may count over it.
    pub fn counted_ends(&self, first: usize) -> u32 {
        let (widest, to_the_edge) =
            (if first == 0 { self.size / 2 } else { WIDEST_WITHIN }, self.size - first);
        (((1 << widest.min(to_the_edge - 1)) - 1)
            | u32::from(2 * to_the_edge <= self.size) << (to_the_edge - 1))
            << first
    }

    fn band_probes(&self, axis: usize, bound: Bound) -> Vec<RatedProbe<Probe<WORDS>>> {
        let (size, mut probes) = (self.size, Vec::new());
        let confinement = if bound == Bound::Least { &CONFINED_REGIONS } else { &CONFINED_LINES };
        for (width, first) in (1..size).flat_map(|width| (0..=size - width).map(move |first| (width, first)))
        {
            let (band, is_at_an_edge) =
                (self.band(axis, ((1 << width) - 1) << first), first == 0 || first + width == size);
            // The lines beyond such a band say the same, and are fewer.
            if is_at_an_edge && 2 * width > size {
                continue;
            }
            let watches =
                self.units_of(band.cells) & (!0 << (2 * size) | u128::from(band.lines) << (axis * size));
            probes.push(rated(
                Probe::Confined(band, bound),
                confinement,
                if width <= 2 { Tier::Simple } else { Tier::Hard },
                watches,
            ));
            if self.puzzle.stars() > 1 {
                let tier = if self.counted_ends(first) >> (first + width - 1) & 1 == 1 {
                    Tier::Hard
                } else {
                    Tier::Never
                };
                probes.push(rated(Probe::Counted(band, bound), &BAND_COUNTING, tier, watches));
            }
        }
        probes.extend((2..=MOST_SCATTERED).map(|count| RatedProbe {
            rating: confinement.plus(usize::from(confinement_surcharge(count)) + SCATTERED),
            ..rated(Probe::Scattered { axis, count, bound }, confinement, Tier::Never, !0)
        }));
        probes
    }
}

impl<const WORDS: usize> Rulebook for Layout<'_, WORDS> {
    type State = State<WORDS>;
    type Probe = Probe<WORDS>;
    type Change = Change<WORDS>;

    fn probes(&self) -> Vec<RatedProbe<Self::Probe>> {
        let mut probes = vec![rated(Probe::Neighbours, &NEIGHBOURS, Tier::Routine, !0)];
        // Regions go first, because the eye does.
        for unit in (0..3 * self.size).rev() {
            probes.push(rated(Probe::Full(unit), &FULL_UNIT, Tier::Routine, 1 << unit));
            probes.push(rated(Probe::Forced(unit), &FORCED_UNIT, Tier::Simple, 1 << unit));
            probes.push(rated(Probe::Crowding(unit), &CROWDING, Tier::Simple, 1 << unit));
        }
        for line in (0..2 * self.size).filter(|line| (line + 1) % self.size != 0) {
            let watches = self.units_of(self.units[line] | self.units[line + 1]);
            probes.push(rated(Probe::Tiled(line), &TILING, Tier::Hard, 0b11 << line));
            probes.push(rated(Probe::TilesCounted(line), &TILE_COUNTING, Tier::Hard, watches));
        }
        probes.extend(
            [Bound::Least, Bound::Most]
                .into_iter()
                .flat_map(|bound| [0, 1].map(|axis| self.band_probes(axis, bound)))
                .flatten(),
        );
        probes
    }

    fn start(&self, attempt: &Attempt) -> State<WORDS> {
        let cells = 0..self.size * self.size;
        let is_crossed = |&cell: &usize| {
            attempt.candidates(self.frame.cell(cell)).is_some_and(|mut noted| noted.all(|value| value != 1))
        };
        let stars = cells.clone().filter(|&cell| attempt.entries[self.frame.cell(cell)] != 0).collect();
        let mut state = State {
            stars: Cells::NONE,
            near: Cells::NONE,
            open: cells.clone().collect(),
            places: [(1 << self.size) - 1; 2 * LARGEST_SIZE],
            reaches: [[0; LARGEST_SIZE]; 2],
            missing: [self.puzzle.stars() as i8; 3 * LARGEST_SIZE],
        };
        for [row, column, region] in self.cell_units.iter().map(|home| home.map(usize::from)) {
            state.reaches[0][region - 2 * self.size] |= 1 << row;
            state.reaches[1][region - 2 * self.size] |= 1 << (column - self.size);
        }
        self.commit(&mut state, Change { stars, empty: cells.filter(is_crossed).collect() });
        state
    }

    fn position(&self, state: &State<WORDS>) -> Attempt {
        let mut position = Attempt::blank(self.size);
        for number in 0..self.size * self.size {
            position.entries[self.frame.cell(number)] = state.stars.contains(number).into();
            position.note(self.frame.cell(number), state.open.contains(number).then_some(1));
        }
        position
    }

    fn left(&self, state: &State<WORDS>) -> usize {
        (0..self.size).map(|row| state.needs(row)).sum()
    }

    fn find(&self, probe: Self::Probe, state: &State<WORDS>) -> Found<WORDS> {
        match probe {
            Probe::Neighbours => self.neighbours(state),
            Probe::Full(unit) => self.full(state, unit),
            Probe::Forced(unit) => self.forced(state, unit),
            Probe::Crowding(unit) => self.crowding(state, unit),
            Probe::Confined(band, bound) => self.confined(state, band, bound),
            Probe::Scattered { axis, count, bound } => self
                .scattered(state, axis, count, bound)
                .map_or(Finding::Nothing, |band| self.confined(state, band, bound)),
            Probe::Tiled(line) => self.tiled(state, line),
            Probe::TilesCounted(line) => self.tiles_counted(state, line),
            Probe::Counted(band, bound) => self.counted(state, band, bound),
        }
    }

    fn key(&self, probe: &Self::Probe) -> Option<usize> {
        (!matches!(probe, Probe::Neighbours | Probe::Scattered { .. })).then(|| probe.key(self.size))
    }

    fn prefilter(&self, state: &State<WORDS>, touched: u128, tiers: Tiers, mut name: impl FnMut(usize)) {
        Prefilter::new(self, state).name_probes(touched, tiers, &mut name);
    }

    fn surcharge(&self, probe: Self::Probe, state: &State<WORDS>) -> u16 {
        let lines = |band: Band<WORDS>| bits(band.lines & self.unfinished(state, band.axis)).count().max(1);
        match probe {
            Probe::Crowding(unit) => {
                crowding_surcharge(state.needs(unit), (state.open & self.units[unit]).len())
            }
            Probe::Confined(band, _) => confinement_surcharge(lines(band)),
            Probe::Counted(band, _) => 2 * (lines(band) as u16 - 1).min(5),
            _ => 0,
        }
    }

    fn commit(&self, state: &mut State<WORDS>, Change { stars, empty }: Change<WORDS>) {
        stars.for_each(|star| {
            self.cell_units[star].into_iter().for_each(|unit| state.missing[usize::from(unit)] -= 1);
            state.near |= self.blocks[star] - Cells::only(star);
        });
        (state.open & (stars | empty)).for_each(|cell| {
            let ([row, column, region], same_region) =
                (self.cell_units[cell].map(usize::from), self.same_region[cell]);
            let (places, region) = ([1 << row, 1 << (column - self.size)], region - 2 * self.size);
            for (axis, line) in [row, column].into_iter().enumerate() {
                state.places[line] &= !places[1 - axis];
                state.reaches[axis][region] ^=
                    if state.places[line] & same_region[axis] == 0 { places[axis] } else { 0 };
            }
        });
        (state.stars, state.open) = (state.stars | stars, state.open - stars - empty);
    }

    fn touched(&self, before: &State<WORDS>, after: &State<WORDS>) -> u128 {
        self.units_of(before.open - after.open)
    }

    fn suppositions(&self, state: &State<WORDS>) -> Vec<Claim> {
        let claims =
            |holds| state.open.iter().map(move |cell| Claim { cell: self.frame.cell(cell), value: 1, holds });
        claims(true).chain(claims(false)).collect()
    }

    fn number(&self, claim: Claim) -> usize {
        2 * self.frame.number(claim.cell) + usize::from(claim.holds)
    }

    fn implied(&self, before: &State<WORDS>, after: &State<WORDS>) -> impl Iterator<Item = usize> {
        (before.open - after.open).iter().map(|cell| 2 * cell + usize::from(after.stars.contains(cell)))
    }

    fn merged(&self, one: &State<WORDS>, other: &State<WORDS>) -> Option<State<WORDS>> {
        let (mut merged, stars) = (one.clone(), other.stars - one.stars);
        self.commit(&mut merged, Change { stars, empty: one.open - other.open });
        (stars.lies_in(one.open) && one.stars.lies_in(other.stars | other.open)).then_some(merged)
    }

    fn assume(&self, state: &mut State<WORDS>, claim: Claim) -> bool {
        let cell = state.open & Cells::only(self.frame.number(claim.cell));
        self.commit(state, Change { stars: if claim.holds { cell } else { Cells::NONE }, empty: cell });
        !cell.is_empty()
    }

    fn tell(&self, probe: Self::Probe, state: &State<WORDS>) -> Rationale {
        match probe {
            Probe::Neighbours => self.tell_neighbours(state),
            Probe::Full(unit) => self.tell_full(state, unit),
            Probe::Forced(unit) => self.tell_forced(state, unit),
            Probe::Crowding(unit) => self.tell_crowding(state, unit),
            Probe::Confined(band, bound) => self.tell_confined(state, band, bound),
            Probe::Scattered { axis, count, bound } => self
                .scattered(state, axis, count, bound)
                .map(|band| self.tell_confined(state, band, bound))
                .unwrap_or_default(),
            Probe::Tiled(line) => self.tell_tiled(state, line),
            Probe::TilesCounted(line) => self.tell_tiles_counted(state, line),
            Probe::Counted(band, bound) => self.tell_counted(state, band, bound),
        }
    }

    fn phrasing(&self) -> Phrasing<'_> {
        self.phrasing
    }

    fn model(&self) -> Model {
        self.puzzle.genre().model(&self.puzzle.board())
    }
}
