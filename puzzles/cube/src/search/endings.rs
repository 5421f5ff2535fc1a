//! How many of the subgroup's turns it takes to order the corners and the eight edges outside the slice.
//!
//! This rules out nearly every first phase at one look. The corners' orders are reduced by symmetry, and each of
//! their classes has a row with four bits for each order of the edges.

use bytemuck::{cast_slice, cast_slice_mut};
use unriddle_core::{Clock, OutOfBudget};

use super::coordinates::{EIGHTS, SUBGROUP, rank, unrank};
use super::lazy::{LazyTable, Source};
use super::memory::TableMemory;
use super::prefetch::prefetch;
use super::small::SmallTables;
use super::symmetry::{KEEPING_AXIS, SYMMETRIES, Symmetry};
use crate::pieces::Pieces;

const CLASSES: usize = 2768;
/// Greater distances are given as this. Very few endings are allowed so many turns.
const FAR: u8 = 11;
/// The bytes of each field of [`EndingTable`], in order.
const LENGTHS: [usize; 3] = [2 * EIGHTS, 2 * SYMMETRIES * EIGHTS, CLASSES * EIGHTS / 2];

pub(super) struct EndingTable<'a> {
    /// For each order of the corners, 16 times its class, plus the symmetry that carries it to the least of that.
    folds: &'a [u16],
    /// What each symmetry makes of each order of the edges.
    edges: &'a [[u16; SYMMETRIES]],
    /// By how much each distance is less than [`FAR`].
    nibbles: &'a [u8],
}

impl EndingTable<'_> {
    pub const BYTES: usize = LENGTHS[0] + LENGTHS[1] + LENGTHS[2];

    pub fn get(
        source: Source,
        clock: Clock<'_>,
    ) -> Result<Option<&'static EndingTable<'static>>, OutOfBudget> {
        static LOADED: LazyTable<EndingTable> = LazyTable::new();
        let finish = |mut bytes: &'static [u8]| {
            let [folds, edges, nibbles] = LENGTHS.map(|length| bytes.split_off(..length).unwrap_or_default());
            EndingTable { folds: cast_slice(folds), edges: cast_slice(edges), nibbles }
        };
        LOADED.get((format_args!("cube-2-endings"), Self::BYTES), source, clock, || build(clock), finish)
    }

    /// The distance, from the orders of the corners and of the edges.
    #[inline(always)]
    pub fn distance(&self, corners: usize, edges: usize) -> u8 {
        FAR - nibble(self.nibbles, self.entry(corners, edges))
    }

    #[inline(always)]
    fn entry(&self, corners: usize, edges: usize) -> usize {
        let fold = usize::from(self.folds[corners]);
        fold / SYMMETRIES * EIGHTS + usize::from(self.edges[edges][fold % SYMMETRIES])
    }
}

fn nibble(nibbles: &[u8], entry: usize) -> u8 {
    nibbles[entry / 2] >> (entry % 2 * 4) & 15
}

/// What a symmetry makes of an order, taken as the corners' and as the edges'.
fn carried(order: usize, symmetry: &Symmetry) -> [usize; 2] {
    let mut pieces = Pieces::solved();
    pieces.corners.homes = unrank(order);
    pieces.edges.homes[..8].copy_from_slice(&pieces.corners.homes);
    let image = symmetry.carry(&pieces);
    [rank(&image.corners.homes), rank(&image.edges.homes[..8])]
}

fn build(clock: Clock<'_>) -> Result<TableMemory, OutOfBudget> {
    let (small, mut table) = (SmallTables::get(clock)?, TableMemory::new(EndingTable::BYTES));
    let (folds, rest) = table.split_at_mut(LENGTHS[0]);
    let (edges, nibbles) = rest.split_at_mut(LENGTHS[1]);
    let (folds, edges): (&mut [u16], &mut [[u16; SYMMETRIES]]) =
        (cast_slice_mut(folds), cast_slice_mut(edges));

    // The least order of each class, and the symmetries that keep it.
    let mut classes: Vec<(usize, Vec<usize>)> = Vec::new();
    for order in 0..EIGHTS {
        let images = KEEPING_AXIS.each_ref().map(|symmetry| carried(order, symmetry));
        let symmetry = (0..SYMMETRIES).min_by_key(|&symmetry| images[symmetry][0]).unwrap_or(0);
        if symmetry == 0 {
            folds[order] = (classes.len() * SYMMETRIES) as u16;
            classes.push((order, (0..SYMMETRIES).filter(|&symmetry| images[symmetry][0] == order).collect()));
        } else {
            folds[order] = folds[images[symmetry][0]] + symmetry as u16;
        }
        edges[order] = images.map(|[_, edges]| edges as u16);
    }

    // Breadth first.
    nibbles[0] = FAR;
    let mut frontier = vec![0u32];
    for distance in 1..FAR {
        for batch in std::mem::take(&mut frontier).chunks(64) {
            clock.check()?;
            let (known, mut neighbours) = (EndingTable { folds, edges, nibbles }, Vec::new());
            for &entry in batch {
                let (corners, order) = (classes[entry as usize / EIGHTS].0, entry as usize % EIGHTS);
                let turned =
                    SUBGROUP.map(|turn| small.corners[corners][turn]).into_iter().zip(small.edges[order]);
                neighbours.extend(turned.map(|(corners, order)| known.entry(corners.into(), order.into())));
            }
            neighbours.iter().for_each(|&entry| prefetch(nibbles, entry / 2));
            for entry in neighbours {
                if nibble(nibbles, entry) > 0 {
                    continue;
                }
                // Where the corners are symmetric, one position has several entries.
                for &symmetry in &classes[entry / EIGHTS].1 {
                    let twin = entry / EIGHTS * EIGHTS + usize::from(edges[entry % EIGHTS][symmetry]);
                    nibbles[twin / 2] |= (FAR - distance) << (twin % 2 * 4);
                }
                frontier.extend((distance + 1 < FAR).then_some(entry as u32));
            }
        }
    }
    Ok(table)
}
