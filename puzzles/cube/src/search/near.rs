//! Which turns lead closer, for each position within seven turns of the subgroup.
//!
//! A first phase spends most of its nodes on these few positions. One look-up here replaces one for each turn.

use bytemuck::{cast_slice, cast_slice_mut};
use unriddle_core::{Clock, OutOfBudget};

use super::coordinates::{Coordinates, FLIPS, TWISTS};
use super::layout::ROW_ENTRIES;
use super::lazy::{LazyTable, Source};
use super::memory::TableMemory;
use super::prefetch::prefetch;
use super::pruning::PruningTable;
use super::slopes::Slopes;
use super::small::SmallTables;
use super::symmetry::KEEPING_AXIS;
use crate::pieces::TURNS;

pub(super) const NEAR: u8 = 7;
/// Under a third of the slots are used.
const SLOT_BITS: u32 = 22;
/// A set of turns is carried through a symmetry in two halves.
const HALF: usize = TURNS / 2;

/// A hash table with linear probing.
pub(super) struct NearTable {
    /// From the high bits down: one more than an entry of the plain table, its level turns, and its turns down.
    slots: &'static [u64],
    /// For each symmetry and each half of a set of turns, the turns that are carried to those.
    originals: Vec<[[u32; 1 << HALF]; 2]>,
}

impl NearTable {
    pub const BYTES: usize = 8 << SLOT_BITS;

    pub fn get(
        remainders: &PruningTable,
        bounds: &PruningTable,
        source: Source,
        clock: Clock<'_>,
    ) -> Result<Option<&'static Self>, OutOfBudget> {
        static LOADED: LazyTable<NearTable> = LazyTable::new();
        let build = || build(remainders, bounds, clock);
        LOADED.get((format_args!("cube-2-near"), Self::BYTES), source, clock, build, Self::of)
    }

    fn of(bytes: &'static [u8]) -> Self {
        let originals = KEEPING_AXIS.iter().map(|symmetry| {
            let images: [usize; TURNS] = std::array::from_fn(|turn| symmetry.turn(turn));
            let original =
                |turns: usize| (0..TURNS).map(|turn| (turns as u32 >> images[turn] & 1) << turn).sum();
            [0, HALF].map(|shift| std::array::from_fn(|half| original(half << shift)))
        });
        Self { slots: cast_slice(bytes), originals: originals.collect() }
    }

    #[inline(always)]
    pub fn prefetch(&self, entry: u32) {
        prefetch(self.slots, first_slot(entry));
    }

    /// The slopes of the position that a symmetry carries to an entry. Every near position has them.
    #[inline(always)]
    pub fn slopes(&self, (entry, symmetry): (u32, usize)) -> Option<Slopes> {
        let (slot, [low, high]) = (self.slots[slot_for(self.slots, entry)], &self.originals[symmetry]);
        let original =
            |turns: u64| low[turns as usize % (1 << HALF)] | high[(turns >> HALF) as usize % (1 << HALF)];
        (slot != 0).then(|| Slopes { down: original(slot), level: original(slot >> TURNS) })
    }
}

#[inline(always)]
fn first_slot(entry: u32) -> usize {
    (entry.wrapping_mul(0x9e37_79b1) >> (32 - SLOT_BITS)) as usize
}

/// The slot that holds an entry, or else the empty one where it belongs.
#[inline(always)]
fn slot_for(slots: &[u64], entry: u32) -> usize {
    let mut index = first_slot(entry);
    while slots[index] >> (2 * TURNS) != u64::from(entry + 1) && slots[index] != 0 {
        index = (index + 1) % (1 << SLOT_BITS);
    }
    index
}

fn build(
    remainders: &PruningTable,
    bounds: &PruningTable,
    clock: Clock<'_>,
) -> Result<TableMemory, OutOfBudget> {
    let (small, layout, mut table) =
        (SmallTables::get(clock)?, &remainders.layout, TableMemory::new(NearTable::BYTES));
    let slots: &mut [u64] = cast_slice_mut(&mut table);
    for row in 0..layout.least.len() * FLIPS {
        clock.check()?;
        for twist in 0..TWISTS {
            let entry = (row * ROW_ENTRIES + twist) as u32;
            if bounds.read(entry) > 0 {
                continue;
            }
            // It is at most 8 turns away. A remainder of 2 means just that, unless it could mean 5 or 2.
            let (coords, remainder) =
                (Coordinates { twist: twist as u16, ..layout.first_of(row) }, remainders.read(entry));
            if remainder == 2 && small.bound(coords) > NEAR - 2 {
                continue;
            }
            let after = |turn| remainders.read(layout.entry(small.turned(coords, turn)).0);
            let slopes = Slopes::of((1 << TURNS) - 1, remainder, after);
            slots[slot_for(slots, entry)] = u64::from(entry + 1) << (2 * TURNS)
                | u64::from(slopes.level) << TURNS
                | u64::from(slopes.down);
        }
    }
    Ok(table)
}
