//! Connected regions around some stars, and moving their borders.

use unriddle_core::{Cell, Grid, Random};

use super::Plan;
use super::mask::{self, Mask, NONE};
use super::patches::{self, OUTSIDE};
use crate::{Draft, StarBattle};

/// What looks bad, for each side of a cell that lies on a border, and for the square of each cell too few or too many.
const LONG_BORDER: i32 = 8;
const CRAMPED: i32 = 8;
const SPRAWLING: i32 = 4;

pub(super) struct Regions {
    pub plan: Plan,
    pub solution: Mask,
    owners: [u8; 256],
    pub cells: [Mask; 16],
    pub areas: [u8; 16],
}

/// A cell on its way from one region to another. In a symmetric plan, the opposite cell moves with it.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub cell: u8,
    from: u8,
    to: u8,
}

impl Regions {
    /// Some regions for stars that are given in reading order, if this try gives any.
    pub fn around(plan: Plan, solution: &[Cell], random: &mut Random) -> Option<Self> {
        let stars: Vec<u8> = solution.iter().map(|&cell| mask::number(cell)).collect();
        let owners = patches::owners(plan, &stars, random)?;
        let mut regions = Self { plan, solution: mask::of(stars), owners, cells: [NONE; 16], areas: [0; 16] };
        Cell::all(plan.size, plan.size)
            .map(mask::number)
            .for_each(|cell| regions.give(cell, owners[usize::from(cell)]));
        regions.areas[..plan.size].iter().all(|&area| area >= plan.least_area()).then_some(regions)
    }

    fn give(&mut self, cell: u8, region: u8) {
        self.owners[usize::from(cell)] = region;
        self.cells[usize::from(region)] |= mask::only(cell);
        self.areas[usize::from(region)] += 1;
    }

    fn shift(&mut self, cell: u8, to: u8) {
        let from = usize::from(self.owner(cell));
        self.cells[from] ^= mask::only(cell);
        self.areas[from] -= 1;
        self.give(cell, to);
    }

    #[inline]
    pub fn owner(&self, cell: u8) -> u8 {
        self.owners[usize::from(cell)]
    }

    /// The move of a cell across one of its sides, unless that moves a star or spoils its region.
    pub fn crossing(&self, cell: u8, side: usize) -> Option<Move> {
        let step = Move { cell, from: self.owner(cell), to: self.owner(mask::beside(cell)[side]) };
        (step.to != OUTSIDE
            && step.to != step.from
            && !mask::has(&self.solution, cell)
            && self.can_spare(cell))
        .then_some(step)
    }

    /// Whether a cell's region stays large enough without it, and is sure to stay in one piece.
    fn can_spare(&self, cell: u8) -> bool {
        let region = self.owner(cell);
        let ring = mask::around(cell)
            .into_iter()
            .fold(0u8, |ring, near| ring >> 1 | u8::from(self.owner(near) == region) << 7);
        // The sides that are in the region, and are not joined by a corner to the next one.
        let arms = ring & 0b0101_0101 & !(ring.rotate_right(1) & ring.rotate_right(2));
        arms.is_power_of_two() && self.areas[usize::from(region)] > self.plan.least_area()
    }

    /// How much worse a move makes the regions look.
    pub fn shape_penalty(&self, Move { cell, from, to }: Move) -> i32 {
        let (least, most) = (2 * self.plan.stars as i32 + 1, 2 * self.plan.size as i32);
        let oddness =
            |area: i32| CRAMPED * (least - area).max(0).pow(2) + SPRAWLING * (area - most).max(0).pow(2);
        let resized = |region: u8, by: i32| {
            let area = i32::from(self.areas[usize::from(region)]);
            oddness(area + by) - oddness(area)
        };
        let longer = mask::beside(cell)
            .map(|near| i32::from(self.owner(near) == from) - i32::from(self.owner(near) == to));
        LONG_BORDER * longer.iter().sum::<i32>() + resized(from, -1) + resized(to, 1)
    }

    /// Makes a move, unless the opposite cell cannot follow.
    pub fn make(&mut self, step: Move) -> bool {
        self.shift(step.cell, step.to);
        let Some(far) = self.plan.opposite(step.cell) else { return true };
        let to = self.plan.size as u8 - 1 - step.to;
        let follows = far != step.cell
            && self.can_spare(far)
            && mask::beside(far).iter().any(|&near| self.owner(near) == to);
        if follows {
            self.shift(far, to)
        } else {
            self.shift(step.cell, step.from)
        }
        follows
    }

    pub fn undo(&mut self, step: Move) {
        self.shift(step.cell, step.from);
        self.plan
            .opposite(step.cell)
            .into_iter()
            .for_each(|far| self.shift(far, self.plan.size as u8 - 1 - step.from));
    }

    /// Its regions are lettered in reading order, which says nothing of how they were made.
    pub fn puzzle(&self) -> StarBattle {
        let (mut numbers, mut count) = ([None; 16], 0);
        let regions = Grid::from_fn(self.plan.size, |cell| {
            *numbers[usize::from(self.owner(mask::number(cell)))].get_or_insert_with(|| {
                count += 1;
                count
            })
        });
        Draft::new(regions, self.plan.stars).validate().expect("there is a region for each row")
    }
}
