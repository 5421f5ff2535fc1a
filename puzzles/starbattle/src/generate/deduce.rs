//! A quick solver that knows only full and forced units, crowding and confinement, and never meets a contradiction.
//!
//! It is an accelerator for the ladder's easiest techniques, and takes their ratings from there.

use unriddle_core::Cell;
use unriddle_core::reasoning::Rating;
use unriddle_csp::latin::bits;

use super::Plan;
use super::mask::{self, Mask, NONE, RINGS};
use super::regions::Regions;
use crate::explain::{confinement_rating, crowding_rating};

/// Units are numbered from 0 for the rows, from 16 for the columns, and from 32 for the regions.
const UNITS: usize = 48;
const REGIONS: usize = 32;
/// Crowding seldom says anything of a unit with more open cells than this, for 0 to 3 missing stars.
const CROWDED: [u8; 4] = [0, 4, 8, 11];
/// The most lines in which a confinement is looked for.
const WIDEST: usize = 5;

/// The techniques that are rated no higher than some ceiling.
#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// For each number of missing stars, the most open cells in which crowding is looked for.
    crowded: [u8; 4],
    /// The most lines of a confinement.
    widest: usize,
}

impl Skill {
    pub fn up_to(ceiling: Rating) -> Self {
        let most = |missing: usize| {
            (1..=CROWDED[missing])
                .rfind(|&open| crowding_rating(missing, open.into()) <= ceiling)
                .unwrap_or(0)
        };
        let widest = (1..=WIDEST).rfind(|&lines| confinement_rating(lines) <= ceiling).unwrap_or(0);
        Self { crowded: std::array::from_fn(most), widest }
    }
}

/// What is left when the solver stops.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub open: Mask,
    /// For each unit, its open cells and its missing stars.
    counts: [u8; UNITS],
    missing: [u8; UNITS],
}

impl Position {
    /// How far it is from the solution. A region's last few spare cells count most, since losing those gives steps.
    pub fn distance(&self) -> i32 {
        let spare = self
            .counts
            .iter()
            .zip(self.missing)
            .skip(REGIONS)
            .map(|(open, missing)| i32::from(open - missing));
        spare.map(|spare| 4 * spare + (1024 * spare).isqrt()).sum()
    }

    /// How far the regions are from lying in one line each. Again, those that nearly do count most.
    pub fn breadth(&self, regions: &Regions) -> i32 {
        let breadth = |cells: &Mask| {
            let (mut rows, mut columns) = ([0u8; 16], [0u8; 16]);
            mask::for_each(*cells & self.open, |cell| {
                rows[usize::from(cell / 16)] += 1;
                columns[usize::from(cell % 16)] += 1;
            });
            let aside = rows.iter().sum::<u8>() - rows.into_iter().chain(columns).max().unwrap_or(0);
            (1024 * i32::from(aside)).isqrt()
        };
        regions.cells[..regions.plan.size].iter().map(breadth).sum()
    }

    pub fn is_solved(&self) -> bool {
        mask::is_empty(self.open)
    }
}

pub(super) struct Solver {
    lines: [Mask; REGIONS],
    rings: &'static [Mask; 256],
    start: Position,
}

impl Solver {
    pub fn new(Plan { size, stars, .. }: Plan) -> Self {
        let (mut lines, mut start) =
            ([NONE; REGIONS], Position { open: NONE, counts: [0; UNITS], missing: [0; UNITS] });
        for cell in Cell::all(size, size).map(mask::number) {
            start.open |= mask::only(cell);
            for line in [cell / 16, 16 + cell % 16].map(usize::from) {
                lines[line] |= mask::only(cell);
                (start.counts[line], start.missing[line]) = (size as u8, stars as u8);
            }
        }
        start.missing[REGIONS..][..size].fill(stars as u8);
        Self { lines, rings: &RINGS, start }
    }

    pub fn solve(&self, regions: &Regions, skill: Skill) -> Position {
        let touched = ((1 << regions.plan.size) - 1) << REGIONS;
        let mut run = Run { solver: self, regions, skill, at: self.start, touched };
        run.at.counts[REGIONS..].copy_from_slice(&regions.areas);
        loop {
            run.settle_units();
            if run.at.is_solved() || !run.confine() {
                return run.at;
            }
        }
    }
}

struct Run<'a> {
    solver: &'a Solver,
    regions: &'a Regions,
    skill: Skill,
    at: Position,
    /// A bit for each unit that has lost a cell since it was looked at.
    touched: u64,
}

impl Run<'_> {
    #[inline]
    fn homes(&self, cell: u8) -> [usize; 3] {
        [cell / 16, 16 + cell % 16, REGIONS as u8 + self.regions.owner(cell) % 16].map(usize::from)
    }

    #[inline]
    fn open_in(&self, unit: usize) -> Mask {
        self.at.open & if unit < REGIONS { self.solver.lines[unit] } else { self.regions.cells[unit % 16] }
    }

    #[inline]
    fn close(&mut self, cells: Mask) {
        let cells = cells & self.at.open;
        self.at.open ^= cells;
        mask::for_each(cells, |cell| {
            for unit in self.homes(cell) {
                self.at.counts[unit] -= 1;
                self.touched |= 1 << unit;
            }
        });
    }

    fn place(&mut self, stars: Mask) {
        let mut closed = stars;
        mask::for_each(stars, |star| {
            closed |= self.solver.rings[usize::from(star)];
            for unit in self.homes(star) {
                self.at.missing[unit] -= 1;
                if self.at.missing[unit] == 0 {
                    closed |= self.open_in(unit);
                }
            }
        });
        self.close(closed);
    }

    /// Does all that one unit at a time allows, the cheap things first.
    fn settle_units(&mut self) {
        let mut crowded = 0u64;
        while self.touched | crowded != 0 {
            let is_cheap = self.touched != 0;
            let queue = if is_cheap { &mut self.touched } else { &mut crowded };
            let unit = queue.ilog2() as usize % UNITS;
            *queue ^= 1 << unit;
            match (self.at.counts[unit], self.at.missing[unit]) {
                (0, _) => {}
                (count, missing) if count == missing => self.place(self.open_in(unit)),
                (count, missing) if count > self.skill.crowded[usize::from(missing % 4)] => {}
                (_, 1) => {
                    let mut touching = self.at.open;
                    mask::for_each(self.open_in(unit), |cell| {
                        touching &= self.solver.rings[usize::from(cell)]
                    });
                    self.close(touching);
                }
                _ if is_cheap => crowded |= 1 << unit,
                (_, missing) => self.crowd(unit, missing),
            }
        }
    }

    /// Settles what all the ways to put two or three stars in a unit agree on.
    fn crowd(&mut self, unit: usize, missing: u8) {
        let (cells, rings) = (self.open_in(unit), self.solver.rings);
        let (mut list, mut count) = ([0; 16], 0);
        mask::for_each(cells, |cell| (list[count % 16], count) = (cell, count + 1));
        let (mut empty, mut stars) = (self.at.open, cells);
        let mut note =
            |way: Mask, touched: Mask| (empty, stars) = (empty & (touched | cells) & !way, stars & way);
        let add = |(way, touched): (Mask, Mask), index: usize| {
            let cell = list[index % 16];
            (!mask::has(&touched, cell)).then(|| (way | mask::only(cell), touched | rings[usize::from(cell)]))
        };
        for (first, one) in (0..count).filter_map(|first| Some((first, add((NONE, NONE), first)?))) {
            for (second, two) in (first + 1..count).filter_map(|second| Some((second, add(one, second)?))) {
                if missing == 2 {
                    note(two.0, two.1);
                } else {
                    (second + 1..count)
                        .filter_map(|third| add(two, third))
                        .for_each(|three| note(three.0, three.1));
                }
            }
        }
        self.close(empty);
        self.place(stars);
    }

    /// Looks for neighbouring lines that some regions fill, or that take all of some regions. Says if any helped.
    fn confine(&mut self) -> bool {
        let (before, mut present) = (self.at.open, [0u16; REGIONS]);
        mask::for_each(before, |cell| {
            let [row, column, region] = self.homes(cell);
            present[row] |= 1 << (region - REGIONS);
            present[column] |= 1 << (region - REGIONS);
        });
        // For each quarter of a set of regions, the stars that they miss.
        let mut sums = [[0u8; 16]; 4];
        for (sums, missing) in sums.iter_mut().zip(self.at.missing[REGIONS..].chunks(4)) {
            (1..16usize)
                .for_each(|set| sums[set] = sums[set & (set - 1)] + missing[set.trailing_zeros() as usize]);
        }
        let missing_in =
            |set: u16| (0..4).map(|part| sums[part][usize::from(set >> (4 * part) & 15)]).sum::<u8>();
        let mut empty = NONE;
        for axis in [0, 16] {
            let (mut lines, mut count, mut later) = ([0; 16], 0, [0; 17]);
            (axis..axis + 16).for_each(|line| {
                (lines[count % 16], count) = (line, count + usize::from(present[line] != 0))
            });
            (0..count).rev().for_each(|index| later[index] = later[index + 1] | present[lines[index]]);
            let mut earlier = 0;
            for first in 0..count {
                let (mut met, mut missing, mut band) = (0, 0, NONE);
                for last in (first..count).take(self.skill.widest) {
                    let line = lines[last];
                    (met, missing, band) = (
                        met | present[line],
                        missing + self.at.missing[line],
                        band | self.solver.lines[line],
                    );
                    let inside = met & !(earlier | later[last + 1]);
                    let cells = |set: u16| {
                        bits(set.into()).fold(NONE, |all, region| all | self.regions.cells[region])
                    };
                    if inside != met && missing_in(inside) == missing {
                        empty |= band & !cells(inside);
                    } else if inside != met && missing_in(met) == missing {
                        empty |= cells(met) & !band;
                    }
                }
                earlier |= present[lines[first]];
            }
        }
        self.close(empty);
        self.at.open != before
    }
}
