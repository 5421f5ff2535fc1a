//! Builds a large table, breadth first.
//!
//! Each row is filled from its 18 neighbouring rows, which are small enough to stay in the processor's cache. Only one
//! thread writes a row, so none needs a lock. While building, an entry takes two bits, so that it can be unknown.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use unriddle_core::{Clock, OutOfBudget, Progress};

use super::coordinates::{FLIPS, TWISTS};
use super::layout::{Resolution, TableLayout};
use super::memory::TableMemory;
use super::packing::{ROW_WORDS, packed};
use super::parallel::in_parallel;
use super::pruning::Reading;
use super::small::SmallTables;
use super::symmetry::SYMMETRIES;
use crate::pieces::TURNS;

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
        let coords = self.layout.first_of(row);
        (0..TURNS).filter_map(move |turn| {
            let (other, symmetry) = self.layout.row(self.small.turned(coords, turn));
            is_fresh[other].then(|| (self.words(other), &self.links[turn * SYMMETRIES + symmetry]))
        })
    }

    /// Gives every known entry the same distance.
    fn forget_distances(&self, distance: u64) {
        for word in &self.words {
            let unknown = UNKNOWN * matching(word.load(Relaxed), UNKNOWN);
            word.store(unknown | (distance % 3 * LOW), Relaxed);
        }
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
    resolution: Resolution,
    reading: Reading,
    small: &SmallTables,
    clock: Clock<'_>,
) -> Result<TableMemory, OutOfBudget> {
    let layout = &TableLayout::new(resolution);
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
    // A table of bounds keeps only its last distances apart. What is still unknown after them gets the greatest.
    let bounds = (reading == Reading::Bound).then(|| resolution.bounds());
    let end = bounds.as_ref().map_or(u8::MAX, |bounds| bounds.end() - 1);
    for depth in (0..u64::from(end)).take_while(|_| known.load(Relaxed) < total) {
        if bounds.as_ref().is_some_and(|bounds| u64::from(*bounds.start()) == depth + 1) {
            builder.forget_distances(depth);
        }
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
    clock.budget.report(Progress::Building { percent: 100 });
    let values = bounds.map_or([0, 1, 2, 0], |bounds| {
        let mut values = [0, 0, 0, *bounds.end()];
        (*bounds.start()..*bounds.end()).for_each(|distance| values[usize::from(distance % 3)] = distance);
        values
    });
    Ok(packed(builder.words.into_iter().map(AtomicU64::into_inner).collect(), values))
}
