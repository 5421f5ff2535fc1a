//! Connected regions around some stars, and moving their borders.

use unriddle_core::{Cell, Grid, Random};
use unriddle_csp::latin::bits;

use super::mask::{self, Mask, NONE};
use crate::{Draft, StarBattle};

/// The region of the margin.
const OUTSIDE: u8 = u8::MAX;
/// The region of a cell that has none yet.
const FREE: u8 = u8::MAX - 1;

#[derive(Clone)]
pub(super) struct Regions {
    pub size: usize,
    /// The stars in each.
    pub stars: usize,
    pub solution: Mask,
    pub owners: [u8; 256],
    pub cells: [Mask; 16],
    pub areas: [u8; 16],
}

/// A cell on its way from one region to another.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub cell: u8,
    pub from: u8,
    pub to: u8,
}

impl Move {
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }
}

impl Regions {
    /// Grows a patch around each star, and joins neighbouring patches. Fails if one is left with no partner.
    pub fn around(size: usize, solution: &[Cell], random: &mut Random) -> Option<Self> {
        let (stars, mut owners) = (solution.len() / size, [OUTSIDE; 256]);
        let mut growing: Vec<u8> = solution.iter().map(|&cell| mask::number(cell)).collect();
        let solution = mask::of(growing.iter().copied());
        Cell::all(size, size).for_each(|cell| owners[usize::from(mask::number(cell))] = FREE);
        (0..).zip(&growing).for_each(|(patch, &star)| owners[usize::from(star)] = patch);
        let mut neighbours = vec![0u64; growing.len()];
        while !growing.is_empty() {
            let cell = growing.swap_remove(random.below(growing.len()));
            let patch = owners[usize::from(cell)];
            for next in mask::beside(cell) {
                match owners[usize::from(next)] {
                    OUTSIDE => {}
                    FREE => {
                        owners[usize::from(next)] = patch;
                        growing.push(next);
                    }
                    other => {
                        neighbours[usize::from(patch)] |= 1 << other;
                        neighbours[usize::from(other)] |= 1 << patch;
                    }
                }
            }
        }
        let groups = grouped(&neighbours, stars, random)?;
        let mut regions = Self { size, stars, solution, owners, cells: [NONE; 16], areas: [0; 16] };
        for cell in Cell::all(size, size).map(mask::number) {
            regions.give(cell, groups[usize::from(owners[usize::from(cell)])]);
        }
        Some(regions)
    }

    fn give(&mut self, cell: u8, region: u8) {
        self.owners[usize::from(cell)] = region;
        self.cells[usize::from(region)] |= mask::only(cell);
        self.areas[usize::from(region)] += 1;
    }

    #[inline]
    pub fn owner(&self, cell: u8) -> u8 {
        self.owners[usize::from(cell)]
    }

    /// The move of a cell across one of its sides, unless that moves a star or might split its region.
    pub fn crossing(&self, cell: u8, side: usize) -> Option<Move> {
        let (from, to) = (self.owner(cell), self.owner(mask::beside(cell)[side]));
        if to == OUTSIDE || to == from || mask::has(&self.solution, cell) {
            return None;
        }
        let ring = mask::around(cell)
            .into_iter()
            .fold(0u8, |ring, near| ring >> 1 | u8::from(self.owner(near) == from) << 7);
        // The sides that are in the region, and are not joined by a corner to the next one.
        let arms = ring & 0b0101_0101 & !(ring.rotate_right(1) & ring.rotate_right(2));
        arms.is_power_of_two().then_some(Move { cell, from, to })
    }

    /// How many more sides a move leaves on a border.
    pub fn lengthening(&self, Move { cell, from, to }: Move) -> i32 {
        let gain = |near: u8| i32::from(self.owner(near) == from) - i32::from(self.owner(near) == to);
        mask::beside(cell).into_iter().map(gain).sum()
    }

    pub fn make(&mut self, Move { cell, from, to }: Move) {
        self.cells[usize::from(from)] ^= mask::only(cell);
        self.areas[usize::from(from)] -= 1;
        self.give(cell, to);
    }

    /// Its regions are lettered in reading order, which says nothing of how they were made.
    pub fn puzzle(&self) -> StarBattle {
        let (mut numbers, mut count) = ([None; 16], 0);
        let regions = Grid::from_fn(self.size, |cell| {
            *numbers[usize::from(self.owner(mask::number(cell)))].get_or_insert_with(|| {
                count += 1;
                count
            })
        });
        Draft::new(regions, self.stars).validate().expect("there is a region for each row")
    }
}

/// For each patch, the number of a connected group of so many. Those with few free neighbours choose first.
fn grouped(neighbours: &[u64], members: usize, random: &mut Random) -> Option<Vec<u8>> {
    let (mut groups, mut free) = (vec![0; neighbours.len()], (1u64 << neighbours.len()) - 1);
    for group in 0..neighbours.len() / members {
        let mut near = 0;
        for member in 0..members {
            let choices = if member == 0 { free } else { free & near };
            let patches = bits(choices as u32).chain(bits((choices >> 32) as u32).map(|patch| patch + 32));
            let patch = patches.min_by_key(|&patch| {
                2 * (neighbours[patch] & free).count_ones() as usize + random.below(4)
            })?;
            (groups[patch], free, near) = (group as u8, free & !(1 << patch), near | neighbours[patch]);
        }
    }
    Some(groups)
}
