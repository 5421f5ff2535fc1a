//! Cuts a solution into cages of two to five different numbers. A set of cells is a word with a bit for each.

use unriddle_core::{Cell, Grid, OutOfBudget, Random, Search};
use unriddle_csp::probing::each_unit;
use unriddle_csp::rules::combinations;
use unriddle_grid::{Cage, Clue, Label};

const LARGEST: u32 = 5;

/// What sort of cages are cut.
#[derive(Clone, Copy)]
pub(super) struct Mix {
    /// Of a hundred, how many aim at two cells, three, four and five. Cells that are left over make some larger.
    pub sizes: [usize; 4],
    /// A cage is chosen from one more than so many: the one with the most combinations, or below zero the fewest.
    pub leaning: isize,
}

#[derive(Clone)]
pub(super) struct Cages<'a> {
    solution: &'a Grid,
    /// The cells that are not in the first column, and those that are not in the last.
    inner: [u128; 2],
    cages: Vec<u128>,
}

fn any_of(cells: u128, random: &mut Random) -> Option<u128> {
    let count = Some(cells.count_ones() as usize).filter(|&count| count > 0)?;
    each_unit(cells).nth(random.below(count)).map(|cell| 1 << cell)
}

impl<'a> Cages<'a> {
    pub fn new(
        solution: &'a Grid,
        mix: Mix,
        random: &mut Random,
        search: &mut Search<'_>,
    ) -> Result<Self, OutOfBudget> {
        let size = solution.size();
        let (all, first) =
            ((1u128 << (size * size)) - 1, (0..size).fold(0, |cells, row| cells | 1u128 << (row * size)));
        let mut cages =
            Self { solution, inner: [all & !first, all & !(first << (size - 1))], cages: Vec::new() };
        cages.cut(all, mix, random, search).map(|()| cages)
    }

    pub fn clues(&self) -> impl Iterator<Item = Clue> {
        self.cages.iter().map(|&cage| {
            let cells = each_unit(cage).map(|cell| Cell::nth(cell, self.solution.size())).collect();
            Clue::Cage(Cage { cells, label: Label { target: self.sum(cage) as u64, operation: None } })
        })
    }

    /// Cuts afresh the cage of a cell together with one of its neighbours.
    pub fn recut(
        &mut self,
        cell: Cell,
        mix: Mix,
        random: &mut Random,
        search: &mut Search<'_>,
    ) -> Result<(), OutOfBudget> {
        let mut free = self.dissolve(1 << self.solution.offset(cell));
        // Two pairs can seldom be cut in another way, so there may be a second neighbour.
        for _ in 0..2 {
            if free.count_ones() <= 4 {
                free |= any_of(self.around(free), random).map_or(0, |beside| self.dissolve(beside));
            }
        }
        self.cut(free, mix, random, search)
    }

    /// Takes away the cage of a cell, if it has one, and gives its cells.
    fn dissolve(&mut self, cell: u128) -> u128 {
        self.cages
            .iter()
            .position(|cage| cage & cell != 0)
            .map_or(cell, |index| self.cages.swap_remove(index))
    }

    fn around(&self, cells: u128) -> u128 {
        let ([right, left], size) = (self.inner, self.solution.size());
        (cells << 1 & right | cells >> 1 & left | (cells << size | cells >> size) & (left | right)) & !cells
    }

    fn values(&self, cells: u128) -> impl Iterator<Item = u8> {
        each_unit(cells).map(|cell| self.solution.values()[cell])
    }

    fn sum(&self, cells: u128) -> usize {
        self.values(cells).map(usize::from).sum()
    }

    /// The neighbours of a cage, among some cells, whose number it lacks.
    fn joiners(&self, cage: u128, cells: u128) -> u128 {
        let is_new = |&cell: &usize| self.values(cage).all(|value| value != self.solution.values()[cell]);
        each_unit(self.around(cage) & cells).filter(is_new).fold(0, |joiners, cell| joiners | 1 << cell)
    }

    fn cut(
        &mut self,
        mut free: u128,
        mix: Mix,
        random: &mut Random,
        search: &mut Search<'_>,
    ) -> Result<(), OutOfBudget> {
        while let Some(first) = self.most_enclosed(free, random) {
            search.tick()?;
            let tried = (0..=mix.leaning.abs()).map(|_| self.grow(first, free, mix, random));
            let cage = tried.max_by_key(|&cage| mix.leaning * self.vagueness(cage) as isize).unwrap_or(first);
            if cage != first {
                self.cages.push(cage);
            } else if let Some(host) = self.host(first) {
                self.cages[host] |= first;
            } else {
                free |= any_of(self.around(first), random).map_or(0, |beside| self.dissolve(beside));
                continue;
            }
            free &= !cage;
        }
        Ok(())
    }

    /// A free cell with few free neighbours goes first, so that few are left alone.
    fn most_enclosed(&self, free: u128, random: &mut Random) -> Option<u128> {
        let is_enclosed = |&cell: &usize| (self.around(1 << cell) & free).count_ones() <= 1;
        each_unit(free).find(is_enclosed).map(|cell| 1 << cell).or_else(|| any_of(free, random))
    }

    fn grow(&self, mut cage: u128, free: u128, mix: Mix, random: &mut Random) -> u128 {
        let mut share = random.below(100);
        for size in mix.sizes {
            cage |= any_of(self.joiners(cage, free), random).unwrap_or(0);
            let Some(rest) = share.checked_sub(size).filter(|_| cage.count_ones() < self.largest()) else {
                break;
            };
            share = rest;
        }
        cage
    }

    /// A cage of all the numbers would say nothing of its sum.
    fn largest(&self) -> u32 {
        LARGEST.min(self.solution.size() as u32 - 1)
    }

    /// The smallest cage that a cell could join.
    fn host(&self, cell: u128) -> Option<usize> {
        let has_room = |cage: u128| cage.count_ones() < self.largest() && self.joiners(cage, cell) != 0;
        (0..self.cages.len())
            .filter(|&index| has_room(self.cages[index]))
            .min_by_key(|&index| self.cages[index].count_ones())
    }

    /// The number of a cage's combinations.
    fn vagueness(&self, cage: u128) -> usize {
        let all = combinations(cage.count_ones() as usize, self.sum(cage)).iter();
        all.filter(|set| set.values().all(|value| usize::from(value) <= self.solution.size())).count()
    }
}
