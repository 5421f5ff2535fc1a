//! Five entries of two bits in each byte.
//!
//! A byte is the number of one of the table's 256 commonest patterns of five. If the entries have only three values,
//! that is every pattern. With four, a rare pattern is rounded down to a common one, so lower bounds stay true.

use unriddle_core::IndirectSort;

use super::coordinates::{FLIPS, TWISTS};
use super::layout::ROW_BYTES;
use super::memory::TableMemory;

/// The words of a row before it is packed.
pub(super) const ROW_WORDS: usize = TWISTS.div_ceil(32);
const PATTERNS: usize = 1 << 10;

/// Five entries, and padding that makes them quick to find.
pub(super) type Pattern = [u8; 8];
/// The pattern for each byte. A table ends with this.
pub(super) type Codebook = [Pattern; 256];

/// Packs rows of two bits an entry, each of which stands for one of `values`.
pub(super) fn packed(mut words: Vec<u64>, values: [u8; 4]) -> TableMemory {
    let rows = words.len() / ROW_WORDS;
    let patterns: Vec<Pattern> = (0..PATTERNS)
        .map(|bits| std::array::from_fn(|at| if at < 5 { values[bits >> (2 * at) & 3] } else { 0 }))
        .collect();
    let mut counts = [0; PATTERNS];
    words.chunks(ROW_WORDS).flat_map(fives).for_each(|bits| counts[bits] += 1);
    let codebook = commonest(&patterns, &counts);
    let bytes: Vec<u8> = patterns.iter().map(|pattern| rounded_down(pattern, &codebook)).collect();

    let mut table = TableMemory::new(rows * ROW_BYTES + size_of::<Codebook>());
    let (entries, end) = table.split_at_mut(rows * ROW_BYTES);
    end.copy_from_slice(codebook.as_flattened());
    // Working from the end frees the old memory as the new is touched.
    for (row, narrow) in entries.chunks_mut(ROW_BYTES).enumerate().rev() {
        narrow.iter_mut().zip(fives(&words[row * ROW_WORDS..])).for_each(|(byte, bits)| *byte = bytes[bits]);
        words.truncate(row * ROW_WORDS);
        if row % FLIPS == 0 {
            words.shrink_to_fit();
        }
    }
    table
}

/// A row's entries, ten bits at a time.
fn fives(row: &[u64]) -> impl Iterator<Item = usize> {
    let mut words = [0; ROW_WORDS + 1];
    words[..ROW_WORDS].copy_from_slice(row);
    (0..ROW_BYTES).map(move |index| {
        let pair = u128::from(words[10 * index / 64]) | u128::from(words[10 * index / 64 + 1]) << 64;
        (pair >> (10 * index % 64)) as usize % PATTERNS
    })
}

/// The first is all zeros, which any pattern can be rounded down to.
fn commonest(patterns: &[Pattern], counts: &[u64]) -> Codebook {
    let mut ranked: Vec<(u64, Pattern)> = counts.iter().copied().zip(patterns.iter().copied()).collect();
    ranked.indirect_sort_by_key(|&(count, _)| std::cmp::Reverse(count));
    let mut chosen = vec![Pattern::default()];
    for (_, pattern) in ranked {
        chosen.extend((!chosen.contains(&pattern)).then_some(pattern));
    }
    std::array::from_fn(|byte| chosen.get(byte).copied().unwrap_or_default())
}

/// The byte that loses least of a pattern.
fn rounded_down(pattern: &Pattern, codebook: &Codebook) -> u8 {
    let code = |byte: u8| codebook[usize::from(byte)];
    let is_below = |&byte: &u8| code(byte).iter().zip(pattern).all(|(code, entry)| code <= entry);
    (0..=u8::MAX).filter(is_below).max_by_key(|&byte| code(byte).iter().sum::<u8>()).unwrap_or(0)
}
