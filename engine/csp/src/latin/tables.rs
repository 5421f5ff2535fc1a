//! Which cells each house has, and which groups each candidate is in.

use std::cell::RefCell;
use std::sync::Arc;

/// A candidate's place in one of its groups.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slot {
    pub(super) group: u16,
    pub(super) bit: u16,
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

/// All that follows from a grid's size and its houses. A clone shares the lists.
#[derive(Clone)]
pub(super) struct Tables {
    /// The cells of each house in turn.
    pub houses: Arc<[u16]>,
    /// For each cell, a bit for each of its houses.
    pub house_bits: Arc<[u128]>,
    /// For each candidate in turn: its cell's group, its named houses', its row's and its column's.
    pub slots: Arc<[Slot]>,
    /// The slots of one candidate. One that is in fewer houses than others repeats its column's.
    pub depth: usize,
    /// The members of each group in turn.
    pub members: Arc<[u16]>,
}

impl Tables {
    /// The tables of the lines and some more houses, whose cells are given in turn.
    pub fn of(size: usize, named: &[u16]) -> Self {
        thread_local! {
            // A generator, or a batch, asks for the same ones again and again.
            static LATEST: RefCell<Option<Tables>> = const { RefCell::new(None) };
        }
        LATEST.with_borrow_mut(|latest| {
            let area = size * size;
            latest.take_if(|tables| tables.house_bits.len() != area || tables.houses[2 * area..] != *named);
            latest.get_or_insert_with(|| Self::new(size, named)).clone()
        })
    }

    fn new(size: usize, named: &[u16]) -> Self {
        let area = size * size;
        let lines = (0..area).chain((0..area).map(|index| index % size * size + index / size));
        let houses: Arc<[u16]> = lines.map(|cell| cell as u16).chain(named.iter().copied()).collect();
        // For each cell, its houses and its offsets in them.
        let (mut homes, mut house_bits) = (vec![Vec::new(); area], vec![0u128; area]);
        for index in (2 * area..houses.len()).chain(0..2 * area) {
            let cell = usize::from(houses[index]);
            homes[cell].push((index / size, index % size));
            house_bits[cell] |= 1 << (index / size);
        }
        let depth = 1 + homes.iter().map(Vec::len).max().unwrap_or(0);
        let (mut slots, mut members) =
            (Vec::with_capacity(area * size * depth), vec![0; (area + houses.len()) * size]);
        for (cell, homes) in homes.iter_mut().enumerate() {
            homes.resize(depth - 1, homes[homes.len() - 1]);
            for value in 0..size {
                let in_houses = homes.iter().map(|&(house, offset)| (area + house * size + value, offset));
                for (group, bit) in std::iter::once((cell, value)).chain(in_houses) {
                    members[group * size + bit] = (cell * size + value) as u16;
                    slots.push(Slot { group: group as u16, bit: bit as u16 });
                }
            }
        }
        Self { houses, house_bits: house_bits.into(), slots: slots.into(), depth, members: members.into() }
    }
}
