//! A board's houses and sums, as the cells of each and those of each cell.

use unriddle_core::Cell;
use unriddle_csp::probing::each_unit;
use unriddle_grid::Board;

use super::cells::Cells;
use crate::houses;
use crate::sums::{self, Sum};

/// A cell's number is a byte, so a table of this length needs no check of its bounds.
pub(super) const MOST_CELLS: usize = 256;
/// The most cells in a sum.
pub(super) const LONGEST: usize = 9;

/// What a cell is part of.
#[derive(Clone, Copy)]
pub(super) struct Links<const WORDS: usize> {
    /// The cells that cannot have its value.
    pub peers: Cells<WORDS>,
    pub houses: u64,
    pub sums: u128,
}

/// A [`Sum`] in which a cell that is taken away counts as its complement, so that all are added.
pub(super) struct Addends {
    pub cells: Vec<u8>,
    /// How many of the cells, from the first, count as themselves.
    pub plus: usize,
    pub total: i32,
    /// Whether no two can be alike, and none is taken away.
    pub are_distinct: bool,
}

pub(super) struct Layout<const WORDS: usize> {
    pub size: usize,
    /// The cells of each house in turn.
    pub houses: Vec<u8>,
    /// The cages and some of the sums that follow from them, shortest first.
    pub sums: Vec<Addends>,
    pub links: Box<[Links<WORDS>; MOST_CELLS]>,
}

impl<const WORDS: usize> Layout<WORDS> {
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let number = |cell: &Cell| (cell.row * size + cell.column) as u8;
        let (area, named) = (0..size * size, [houses::named(board), houses::hidden(board)]);
        let lines = area.clone().chain(area.map(|index| index % size * size + index / size));
        let named = named.iter().flatten().flat_map(|house| house.cells.iter().map(number));
        let mut layout = Self {
            size,
            houses: lines.map(|cell| cell as u8).chain(named).collect(),
            sums: Vec::new(),
            links: Box::new([Links { peers: Cells::EMPTY, houses: 0, sums: 0 }; MOST_CELLS]),
        };
        let mut sets = Vec::new();
        for (house, cells) in layout.houses.chunks(size).enumerate() {
            sets.push(Cells::of(cells.iter().copied()));
            cells.iter().for_each(|&cell| layout.links[usize::from(cell)].houses |= 1 << house);
        }
        let houses: Vec<u128> = sets.iter().map(|house| house.low()).collect();
        let mut cages = Vec::new();
        for cage in board.cages() {
            sets.push(Cells::of(cage.cells.iter().map(number)));
            cages.push(Sum::cage(cage.cells.iter().map(|cell| number(cell).into()), cage.label.target));
        }
        for set in sets {
            for cell in set {
                let (links, mut others) = (&mut layout.links[usize::from(cell)], set);
                others.flip(cell);
                links.peers = links.peers | others;
            }
        }
        if !cages.is_empty() {
            layout.add_sums(&houses, cages);
        }
        layout
    }

    fn add_sums(&mut self, houses: &[u128], mut sums: Vec<Sum>) {
        let length = |sum: &Sum| sum.cells().count_ones();
        // Longer ones cost more than they rule out. The rest of one house has combinations, like a cage.
        let is_wanted = |sum: &Sum| match sum {
            Sum { minus: 1.., .. } => length(sum) <= 4,
            Sum { is_outside: false, .. } if sum.houses.is_power_of_two() => true,
            _ => length(sum) <= 6,
        };
        let mut derived = sums::derived(self.size, houses, &sums, is_wanted);
        derived.sort_by_key(length);
        derived.truncate(u128::BITS as usize - sums.len());
        sums.append(&mut derived);
        sums.sort_by_key(length);
        for (index, sum) in sums.iter().enumerate() {
            each_unit(sum.cells()).for_each(|cell| self.links[cell].sums |= 1 << index);
            let sees_the_rest = |cell: usize| sum.plus & !self.links[cell].peers.low() == 1 << cell;
            self.sums.push(Addends {
                cells: each_unit(sum.plus).chain(each_unit(sum.minus)).map(|cell| cell as u8).collect(),
                plus: sum.plus.count_ones() as usize,
                total: sum.total + (self.size as i32 + 1) * sum.minus.count_ones() as i32,
                are_distinct: sum.minus == 0 && each_unit(sum.plus).all(sees_the_rest),
            });
        }
    }
}
