//! Reasoning about grids in which each *house* (a row, a column, perhaps a box) holds every value once.
//!
//! A *candidate* is a value in a cell. A *group* is a set of candidates of which exactly one is true: the values of
//! one cell, or the places for one value in one house. A position is a word for each group, with a bit for each
//! member that is still possible. So a naked and a hidden single are both a group with one bit left, and subsets and
//! fish are both some groups that are confined to as many others.
//!
//! Cells, houses and values are numbered from 0, in the standard [`Frame`]. Houses are rows, then columns, then boxes.

mod names;
mod sets;
mod singles;

use std::num::NonZeroU32;

pub use sets::{Confinement, Family, has_at_most, unions};
use unriddle_core::reasoning::{Attempt, Style};
use unriddle_core::{Cell, Grid};

use crate::Frame;

/// The numbers of a word's bits, from the lowest.
#[inline]
pub fn bits(mut word: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = NonZeroU32::new(word)?.trailing_zeros() as usize;
        word &= word - 1;
        Some(lowest)
    })
}

/// Whether a word has exactly one bit.
#[inline]
pub fn is_single(word: u32) -> bool {
    word != 0 && word & (word - 1) == 0
}

/// A candidate's place in one of its groups.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slot {
    group: u16,
    bit: u16,
}

impl Slot {
    /// The group.
    #[inline]
    pub fn group(self) -> usize {
        self.group.into()
    }

    /// The candidate's bit in that group's word.
    #[inline]
    pub fn mask(self) -> u32 {
        1 << self.bit
    }
}

/// A position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LatinBoard {
    /// The members of each group that are still possible. A group that is settled has none.
    pub groups: Vec<u32>,
    /// For each cell, one more than its value, or 0.
    pub filled: Vec<u8>,
    /// For each house, the values that it has.
    pub present: Vec<u32>,
    /// How many cells are empty.
    pub left: usize,
}

/// The houses and groups of one puzzle, and the player's names for them.
pub struct Latin<'a> {
    /// The number of values, and of cells in a house.
    pub size: usize,
    /// How the player holds the grid.
    pub frame: Frame,
    /// The cells of each house in turn.
    houses: Vec<u16>,
    /// For each cell, a bit for each of its houses.
    house_bits: Vec<u128>,
    /// For each candidate: its cell's group, then its box's (or its row's again), its row's and its column's.
    slots: Vec<[Slot; 4]>,
    /// The members of each group in turn.
    members: Vec<u16>,
    givens: &'a Grid,
    /// The player's value for each of ours.
    labels: Vec<u8>,
    /// The height and width of a box, in the standard frame.
    boxes: Option<(usize, usize)>,
    style: &'a Style,
}

impl<'a> Latin<'a> {
    /// Lays out a grid. `labels` are the player's values in the standard order, and `boxes` the standard shape.
    pub fn new(
        givens: &'a Grid,
        frame: Frame,
        labels: Vec<u8>,
        boxes: Option<(usize, usize)>,
        style: &'a Style,
    ) -> Self {
        let size = givens.size();
        let (area, count) = (size * size, if boxes.is_some() { 3 * size } else { 2 * size });
        let (houses, house_bits) = (vec![0; count * size], vec![0; area]);
        let (slots, members) =
            (vec![[Slot::default(); 4]; area * size], vec![0; (area + count * size) * size]);
        let mut latin =
            Self { size, frame, houses, house_bits, slots, members, givens, labels, boxes, style };
        for (cell, Cell { row, column }) in Cell::all(size, size).enumerate() {
            let in_box = boxes.map_or((row, column), |(height, width)| {
                (2 * size + row / height * height + column / width, row % height * width + column % width)
            });
            let offsets = [in_box, (row, column), (size + column, row)];
            for (house, offset) in offsets {
                latin.houses[house * size + offset] = cell as u16;
                latin.house_bits[cell] |= 1 << house;
            }
            for value in 0..size {
                let [a, b, c] = offsets.map(|(house, offset)| (latin.group(house, value), offset));
                let (candidate, slots) = (latin.candidate(cell, value), [(cell, value), a, b, c]);
                slots.iter().for_each(|&(group, bit)| latin.members[group * size + bit] = candidate as u16);
                latin.slots[candidate] =
                    slots.map(|(group, bit)| Slot { group: group as u16, bit: bit as u16 });
            }
        }
        latin
    }

    /// The number of cells. A cell's own group has the cell's number.
    #[inline]
    pub fn area(&self) -> usize {
        self.house_bits.len()
    }

    /// The number of houses.
    pub fn house_count(&self) -> usize {
        self.houses.len() / self.size
    }

    /// The number of candidates in a blank grid.
    pub fn candidate_count(&self) -> usize {
        self.slots.len()
    }

    /// A value in a cell.
    #[inline]
    pub fn candidate(&self, cell: usize, value: usize) -> usize {
        cell * self.size + value
    }

    /// A candidate's cell and value.
    #[inline]
    pub fn split(&self, candidate: usize) -> (usize, usize) {
        let Slot { group, bit } = self.slots[candidate][0];
        (group.into(), bit.into())
    }

    /// The group of a value's places in a house.
    #[inline]
    pub fn group(&self, house: usize, value: usize) -> usize {
        self.area() + house * self.size + value
    }

    /// A group's house and value, or `None` for a cell's.
    pub fn house_and_value(&self, group: usize) -> Option<(usize, usize)> {
        group.checked_sub(self.area()).map(|index| (index / self.size, index % self.size))
    }

    /// A candidate's groups.
    #[inline]
    pub fn slots(&self, candidate: usize) -> &[Slot; 4] {
        &self.slots[candidate]
    }

    /// The candidates that some bits of a group's word stand for.
    #[inline]
    pub fn members(&self, group: usize, word: u32) -> impl Iterator<Item = usize> + Clone {
        bits(word).map(move |bit| self.members[group * self.size + bit].into())
    }

    /// The candidate that the lowest bit of a group's word stands for.
    #[inline]
    pub fn first(&self, group: usize, word: u32) -> usize {
        self.members[group * self.size + word.trailing_zeros() as usize].into()
    }

    /// A group that two different candidates share, so that they cannot both be true. A line comes before a box.
    #[inline]
    pub fn shared_group(&self, candidate: usize, other: usize) -> Option<usize> {
        let pairs = self.slots[candidate].iter().zip(&self.slots[other]).filter(|_| candidate != other);
        pairs.rev().find(|(a, b)| a.group == b.group).map(|(slot, _)| slot.group())
    }

    /// The cell at an *offset* in a house, which counts its cells from 0.
    #[inline]
    pub fn cell_at(&self, house: usize, offset: usize) -> usize {
        self.houses[house * self.size + offset].into()
    }

    /// The cells of a house.
    pub fn house(&self, house: usize) -> impl Iterator<Item = usize> + Clone {
        self.houses[house * self.size..][..self.size].iter().map(|&cell| cell.into())
    }

    /// A bit for each house of a cell.
    #[inline]
    pub fn house_bits(&self, cell: usize) -> u128 {
        self.house_bits[cell]
    }

    /// Whether two cells are different and share a house.
    #[inline]
    pub fn sees(&self, cell: usize, other: usize) -> bool {
        cell != other && self.house_bits[cell] & self.house_bits[other] != 0
    }

    /// Whether a candidate is still possible.
    #[inline]
    pub fn is_live(&self, groups: &[u32], candidate: usize) -> bool {
        let slot = self.slots[candidate][0];
        groups[slot.group()] & slot.mask() != 0
    }

    /// The candidates that are still possible.
    pub fn live(&self, groups: &[u32]) -> impl Iterator<Item = usize> + Clone {
        (0..self.area()).flat_map(move |cell| self.members(cell, groups[cell]))
    }

    /// Rules a candidate out.
    #[inline]
    pub fn remove(&self, groups: &mut [u32], candidate: usize) {
        self.slots[candidate].iter().for_each(|slot| groups[slot.group()] &= !slot.mask());
    }

    /// Fills a cell, and rules out all that cannot stand with that.
    pub fn place(&self, board: &mut LatinBoard, candidate: usize) {
        let (cell, value) = self.split(candidate);
        for group in self.slots[candidate].map(Slot::group) {
            self.members(group, board.groups[group])
                .for_each(|member| self.remove(&mut board.groups, member));
            self.house_and_value(group).into_iter().for_each(|(house, _)| board.present[house] |= 1 << value);
        }
        board.filled[cell] = value as u8 + 1;
        board.left -= 1;
    }

    /// Whether a group's true member has been placed.
    pub fn is_settled(&self, board: &LatinBoard, group: usize) -> bool {
        self.house_and_value(group)
            .map_or_else(|| board.filled[group] != 0, |(house, value)| board.present[house] >> value & 1 == 1)
    }

    /// The position of the givens and an attempt that has no mistake.
    pub fn start(&self, attempt: &Attempt) -> LatinBoard {
        let groups = vec![(1 << self.size) - 1; self.members.len() / self.size];
        let mut board = LatinBoard {
            groups,
            filled: vec![0; self.area()],
            present: vec![0; self.house_count()],
            left: self.area(),
        };
        for number in 0..self.area() {
            let cell = self.frame.cell(number);
            if let value @ 1.. = self.givens[cell].max(attempt.entries[cell]) {
                self.place(&mut board, self.candidate_of(cell, value));
            } else if let Some(noted) = attempt.candidates(cell) {
                let left_out = self.labels.iter().filter(|&&label| noted.clone().all(|value| value != label));
                left_out.for_each(|&label| self.remove(&mut board.groups, self.candidate_of(cell, label)));
            }
        }
        board
    }

    /// A position as the player would write it.
    pub fn position(&self, board: &LatinBoard) -> Attempt {
        let mut position = Attempt::blank(self.size);
        for (number, &filled) in board.filled.iter().enumerate() {
            match usize::from(filled).checked_sub(1) {
                Some(value) => position.entries[self.frame.cell(number)] = self.labels[value],
                None => position.note(
                    self.frame.cell(number),
                    bits(board.groups[number]).map(|value| self.labels[value]),
                ),
            }
        }
        position
    }
}
