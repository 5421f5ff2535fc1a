//! Builds the large table, breadth first.
//!
//! Each row is filled from its 18 neighbouring rows, which are small enough to stay in the processor's cache. Only one
//! thread writes a row, so none needs a lock. While building, an entry takes two bits, so that it can be unknown.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use unriddle_core::{Clock, OutOfBudget, Progress};

use super::coordinates::{Coordinates, FLIPS, TWISTS};
use super::layout::{ROW_BYTES, SYMMETRIES, TableLayout};
use super::memory::TableMemory;
use super::parallel::in_parallel;
use super::small::SmallTables;
use crate::pieces::TURNS;

const ROW_WORDS: usize = TWISTS.div_ceil(32);
const UNKNOWN: u64 = 3;
/// The low bit of each entry.
const LOW: u64 = u64::MAX / 3;

type Row = [u64; ROW_WORDS];

/// The low bit of each entry that has this value.
fn matching(word: u64, value: u64) -> u64 {
    let difference = word ^ (value * LOW);
    !(difference | difference >> 1) & LOW
}

/// Calls `each` with the twist of every entry that has this value.
#[inline]
fn each_with(row: impl Iterator<Item = u64>, value: u64, mut each: impl FnMut(usize)) {
    for (index, word) in row.enumerate() {
        let mut entries =
            matching(word, value) & if index == ROW_WORDS - 1 { (1 << (2 * (TWISTS % 32))) - 1 } else { !0 };
        while entries != 0 {
            each(32 * index + entries.trailing_zeros() as usize / 2);
            entries &= entries - 1;
        }
    }
}

struct Builder<'a> {
    layout: &'a TableLayout,
    small: &'a SmallTables,
    words: Vec<AtomicU64>,
    /// For each turn and symmetry, the neighbouring row's entry for each twist, and the reverse.
    links: Vec<[[u16; TWISTS]; 2]>,
}

impl Builder<'_> {
    fn words(&self, row: usize) -> &[AtomicU64] {
        &self.words[row * ROW_WORDS..][..ROW_WORDS]
    }

    /// Each neighbouring row that is of interest, with its links.
    fn neighbours(
        &self,
        row: usize,
        is_fresh: &[bool],
    ) -> impl Iterator<Item = (&[AtomicU64], &[[u16; TWISTS]; 2])> {
        let coords = Coordinates {
            slice: self.layout.least[row / FLIPS],
            flip: (row % FLIPS) as u16,
            ..Coordinates::default()
        };
        (0..TURNS).filter_map(move |turn| {
            let (other, symmetry) = self.layout.row(self.small.turned(coords, turn));
            is_fresh[other].then(|| (self.words(other), &self.links[turn * SYMMETRIES + symmetry]))
        })
    }

    /// Fills in the entries of a row that lie one turn beyond `depth`, and counts them.
    fn extend(
        &self,
        row: usize,
        depth: u64,
        is_sparse: bool,
        is_fresh: &[bool],
        unknown: &mut Vec<u16>,
    ) -> u64 {
        let mut reached: Row = [0; ROW_WORDS];
        let mut reach = |twist: u16, is_reached: bool| {
            reached[usize::from(twist / 32)] |= u64::from(is_reached) << (twist % 32 * 2)
        };
        if is_sparse {
            for (other, [_, back]) in self.neighbours(row, is_fresh) {
                each_with(other.iter().map(|word| word.load(Relaxed)), depth % 3, |twist| {
                    reach(back[twist], true)
                });
            }
        } else {
            unknown.clear();
            each_with(self.words(row).iter().map(|word| word.load(Relaxed)), UNKNOWN, |twist| {
                unknown.push(twist as u16)
            });
            unknown.iter().for_each(|&twist| reach(twist, true));
            for (other, [forth, _]) in self.neighbours(row, is_fresh) {
                // Without a branch, since about half are kept.
                let mut kept = 0;
                for index in 0..unknown.len() {
                    let (twist, there) = (unknown[index], forth[usize::from(unknown[index])]);
                    unknown[kept] = twist;
                    kept += usize::from(
                        other[usize::from(there / 32)].load(Relaxed) >> (there % 32 * 2) & 3 != depth % 3,
                    );
                }
                unknown.truncate(kept);
            }
            unknown.iter().for_each(|&twist| reached[usize::from(twist / 32)] ^= 1 << (twist % 32 * 2));
        }
        let fill = |(word, reached): (&AtomicU64, u64)| {
            let fresh = reached & matching(word.load(Relaxed), UNKNOWN);
            word.store(word.load(Relaxed) ^ (fresh * (UNKNOWN ^ ((depth + 1) % 3))), Relaxed);
            u64::from(fresh.count_ones())
        };
        if reached == [0; ROW_WORDS] { 0 } else { self.words(row).iter().zip(reached).map(fill).sum() }
    }
}

pub(super) fn distances(
    layout: &TableLayout,
    small: &SmallTables,
    clock: Clock<'_>,
) -> Result<TableMemory, OutOfBudget> {
    let link = |index: usize| {
        let (turn, carried) = (index / SYMMETRIES, &layout.twists[index % SYMMETRIES]);
        let mut links = [std::array::from_fn(|twist| carried[usize::from(small.twists[twist][turn])]); 2];
        (0..TWISTS).for_each(|twist| links[1][usize::from(links[0][twist])] = twist as u16);
        links
    };
    let rows = layout.least.len() * FLIPS;
    let mut words = Vec::with_capacity(rows * ROW_WORDS);
    for _ in &layout.least {
        clock.check()?;
        words.resize_with(words.len() + FLIPS * ROW_WORDS, || AtomicU64::new(!0));
    }
    words[0] = AtomicU64::new(!UNKNOWN);
    let builder = Builder { layout, small, words, links: (0..TURNS * SYMMETRIES).map(link).collect() };

    let (total, known) = ((rows * TWISTS) as u64, AtomicU64::new(1));
    let mut is_fresh: Vec<bool> = (0..rows).map(|row| row == 0).collect();
    for depth in (0..).take_while(|_| known.load(Relaxed) < total) {
        let (is_sparse, grown) =
            (known.load(Relaxed) < total / 8, Vec::from_iter((0..rows).map(|_| AtomicBool::new(false))));
        let class = |class: usize| {
            let mut unknown = Vec::new();
            for (row, grown) in
                grown.iter().enumerate().skip(class * FLIPS).take(FLIPS).filter(|_| clock.check().is_ok())
            {
                let count = builder.extend(row, depth, is_sparse, &is_fresh, &mut unknown);
                grown.store(count > 0, Relaxed);
                (count > 0).then(|| known.fetch_add(count, Relaxed));
            }
            clock.budget.report(Progress::Building { percent: (100 * known.load(Relaxed) / total) as u8 });
        };
        in_parallel(layout.least.len(), class);
        clock.check()?;
        is_fresh = grown.into_iter().map(AtomicBool::into_inner).collect();
    }
    Ok(packed(builder.words.into_iter().map(AtomicU64::into_inner).collect(), rows))
}

/// From two bits an entry to five entries a byte. Working from the end frees the old memory as the new is touched.
fn packed(mut words: Vec<u64>, rows: usize) -> TableMemory {
    let digits =
        |bits: u32| (0..5).rev().fold(0, |byte, digit| 3 * byte + (bits >> (2 * digit) & 3) % 3) as u8;
    let (bytes, mut table) =
        ((0..1 << 10).map(digits).collect::<Vec<u8>>(), TableMemory::new(rows * ROW_BYTES));
    for (row, narrow) in table.chunks_mut(ROW_BYTES).enumerate().rev() {
        let mut wide = [0; ROW_WORDS + 1];
        wide[..ROW_WORDS].copy_from_slice(&words[row * ROW_WORDS..]);
        for (index, byte) in narrow.iter_mut().enumerate() {
            let pair = u128::from(wide[10 * index / 64]) | u128::from(wide[10 * index / 64 + 1]) << 64;
            *byte = bytes[(pair >> (10 * index % 64)) as usize % 1024];
        }
        words.truncate(row * ROW_WORDS);
        if row % FLIPS == 0 {
            words.shrink_to_fit();
        }
    }
    table
}
