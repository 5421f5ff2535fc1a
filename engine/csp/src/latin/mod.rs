//! Reasoning about grids in which each *house* (a row, a column, perhaps a box or a diagonal) holds every value once.
//!
//! A *candidate* is a value in a cell. A *group* is a set of candidates of which exactly one is true: the values of
//! one cell, or the places for one value in one house. A position is a word for each group, with a bit for each
//! member that is still possible. So a naked and a hidden single are both a group with one bit left, and subsets and
//! fish are both some groups that are confined to as many others.
//!
//! Cells, houses and values are numbered from 0, in the standard [`Frame`]. Houses are rows, then columns, and
//! then the *named* houses, which may have any shape and may overlap.

mod names;
mod sets;
mod singles;
mod tables;

use std::num::NonZeroU32;

pub use sets::{Confinement, Family, has_at_most, unions};
pub use tables::Slot;
use tables::Tables;
use unriddle_core::reasoning::{Attempt, Style};
use unriddle_core::{Cell, Grid, IndirectSort};

use crate::probing::each_unit;
use crate::{Frame, Unit};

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

/// Some of the player's houses in their standard order, each with the standard numbers of its cells, from the lowest.
pub fn standard_houses(frame: Frame, houses: &[Unit]) -> Vec<(Vec<u16>, &Unit)> {
    let numbered = houses.iter().map(|house| {
        let mut cells: Vec<u16> = house.cells.iter().map(|&cell| frame.number(cell) as u16).collect();
        cells.sort_unstable();
        (cells, house)
    });
    let mut houses: Vec<_> = numbered.collect();
    houses.indirect_sort_by(|a, b| a.0.cmp(&b.0));
    houses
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
#[derive(Clone)]
pub struct Latin<'a> {
    /// The number of values, and of cells in a house.
    pub size: usize,
    /// How the player holds the grid.
    pub frame: Frame,
    tables: Tables,
    givens: &'a Grid,
    /// The player's value for each of ours.
    labels: Vec<u8>,
    /// What the player calls each named house.
    names: Vec<String>,
    /// For each cell, a bit for each other of its cage. It is empty without cages that forbid repeats.
    mates: Vec<u128>,
    style: &'a Style,
}

impl<'a> Latin<'a> {
    /// Lays out a grid. `labels` are the player's values in the standard order, and `houses` are those beyond the
    /// rows and columns, in the player's cells and in any order.
    ///
    /// # Panics
    ///
    /// If a house has not as many cells as a row, or there are more than 128 houses in all.
    pub fn new(givens: &'a Grid, frame: Frame, labels: Vec<u8>, houses: &[Unit], style: &'a Style) -> Self {
        let size = givens.size();
        assert!(2 * size + houses.len() <= u128::BITS as usize, "a word has a bit for each house");
        let (mut named, mut names) =
            (Vec::with_capacity(houses.len() * size), Vec::with_capacity(houses.len()));
        for (cells, house) in standard_houses(frame, houses) {
            assert_eq!(cells.len(), size, "{} has a cell for each value", house.name);
            named.extend(cells);
            names.push(house.name.clone());
        }
        Self {
            size,
            frame,
            tables: Tables::of(size, &named),
            givens,
            labels,
            names,
            mates: Vec::new(),
            style,
        }
    }

    /// The same, where a value that is placed is also ruled out in some more cells: a bit for each, for each cell.
    pub fn with_mates(self, mates: Vec<u128>) -> Self {
        Self { mates, ..self }
    }

    /// The other cells of a cell's cage.
    #[inline]
    pub fn mates(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        each_unit(self.mates.get(cell).copied().unwrap_or(0))
    }

    /// The number of cells. A cell's own group has the cell's number.
    #[inline]
    pub fn area(&self) -> usize {
        self.tables.house_bits.len()
    }

    /// The number of houses.
    #[inline]
    pub fn house_count(&self) -> usize {
        2 * self.size + self.names.len()
    }

    /// The number of candidates in a blank grid.
    pub fn candidate_count(&self) -> usize {
        self.area() * self.size
    }

    /// A value in a cell.
    #[inline]
    pub fn candidate(&self, cell: usize, value: usize) -> usize {
        cell * self.size + value
    }

    /// A candidate's cell and value.
    #[inline]
    pub fn split(&self, candidate: usize) -> (usize, usize) {
        let Slot { group, bit } = self.tables.slots[candidate * self.tables.depth];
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

    /// A candidate's groups, its cell's first. The last may be repeated.
    #[inline]
    pub fn slots(&self, candidate: usize) -> &[Slot] {
        &self.tables.slots[candidate * self.tables.depth..][..self.tables.depth]
    }

    /// The candidates that some bits of a group's word stand for.
    #[inline]
    pub fn members(&self, group: usize, word: u32) -> impl Iterator<Item = usize> + Clone {
        bits(word).map(move |bit| self.tables.members[group * self.size + bit].into())
    }

    /// The candidate that the lowest bit of a group's word stands for.
    #[inline]
    pub fn first(&self, group: usize, word: u32) -> usize {
        self.tables.members[group * self.size + word.trailing_zeros() as usize].into()
    }

    /// A group that two different candidates share, so that they cannot both be true. Lines come first.
    #[inline]
    pub fn shared_group(&self, candidate: usize, other: usize) -> Option<usize> {
        let others = self.slots(other);
        let is_shared =
            |&group: &usize| candidate != other && others.iter().any(|slot| slot.group() == group);
        self.slots(candidate).iter().rev().map(|slot| slot.group()).find(is_shared)
    }

    /// The cell at an *offset* in a house, which counts its cells from 0.
    #[inline]
    pub fn cell_at(&self, house: usize, offset: usize) -> usize {
        self.tables.houses[house * self.size + offset].into()
    }

    /// The cells of a house.
    pub fn house(&self, house: usize) -> impl Iterator<Item = usize> + Clone {
        self.tables.houses[house * self.size..][..self.size].iter().map(|&cell| cell.into())
    }

    /// A bit for each house of a cell.
    #[inline]
    pub fn house_bits(&self, cell: usize) -> u128 {
        self.tables.house_bits[cell]
    }

    /// Whether two cells are different and share a house.
    #[inline]
    pub fn sees(&self, cell: usize, other: usize) -> bool {
        cell != other && self.tables.house_bits[cell] & self.tables.house_bits[other] != 0
    }

    /// Whether a candidate is still possible.
    #[inline]
    pub fn is_live(&self, groups: &[u32], candidate: usize) -> bool {
        let (cell, value) = self.split(candidate);
        groups[cell] >> value & 1 == 1
    }

    /// The candidates that are still possible.
    pub fn live(&self, groups: &[u32]) -> impl Iterator<Item = usize> + Clone {
        (0..self.area()).flat_map(move |cell| self.members(cell, groups[cell]))
    }

    /// Rules a candidate out.
    #[inline]
    pub fn remove(&self, groups: &mut [u32], candidate: usize) {
        self.slots(candidate).iter().for_each(|slot| groups[slot.group()] &= !slot.mask());
    }

    /// Fills a cell, and rules out all that cannot stand with that.
    pub fn place(&self, board: &mut LatinBoard, candidate: usize) {
        let (cell, value) = self.split(candidate);
        for group in self.slots(candidate).iter().map(|slot| slot.group()) {
            self.members(group, board.groups[group])
                .for_each(|member| self.remove(&mut board.groups, member));
            self.house_and_value(group).into_iter().for_each(|(house, _)| board.present[house] |= 1 << value);
        }
        self.mates(cell).for_each(|mate| self.remove(&mut board.groups, self.candidate(mate, value)));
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
        let groups = vec![(1 << self.size) - 1; self.group(self.house_count(), 0)];
        let mut board = LatinBoard {
            groups,
            filled: vec![0; self.area()],
            present: vec![0; self.house_count()],
            left: self.area(),
        };
        for row in 0..self.size {
            for cell in (0..self.size).map(|column| Cell::new(row, column)) {
                if let value @ 1.. = self.givens[cell].max(attempt.entries[cell]) {
                    self.place(&mut board, self.candidate_of(cell, value));
                } else if let Some(noted) = attempt.candidates(cell) {
                    let (number, noted) =
                        (self.frame.number(cell), noted.fold(0u32, |all, label| all | 1 << label));
                    for value in (0..self.size).filter(|&value| noted >> self.labels[value] & 1 == 0) {
                        self.remove(&mut board.groups, self.candidate(number, value));
                    }
                }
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
