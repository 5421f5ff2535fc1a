//! Remembering results. What-ifs meet the same line or region again and again, with the rest of the grid changed.

use std::cell::RefCell;
use std::hash::{BuildHasherDefault, Hash, Hasher};

use indexmap::IndexMap;

/// The results of a pure function. It forgets them all whenever it grows too large.
pub struct Memo<K, V> {
    /// Its entries lie side by side, so it touches a third of the fresh pages that a growing `HashMap` would.
    known: RefCell<IndexMap<K, V, BuildHasherDefault<WordHasher>>>,
    most: usize,
}

impl<K: Hash + Eq, V: Clone> Memo<K, V> {
    /// An empty memo, which will hold up to `most` results.
    pub fn new(most: usize) -> Self {
        Self { known: RefCell::default(), most }
    }

    /// The result for a key, from `work` if it is not known.
    #[inline]
    pub fn recall(&self, key: K, work: impl FnOnce() -> V) -> V {
        if let Some(value) = self.known.borrow().get(&key) {
            return value.clone();
        }
        let (value, mut known) = (work(), self.known.borrow_mut());
        if known.len() == self.most {
            known.clear();
        }
        known.insert(key, value.clone());
        value
    }
}

/// One multiplication for each word. The standard hasher would cost more than most results are worth.
#[derive(Default)]
struct WordHasher(u64);

impl Hasher for WordHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            let product = u128::from(self.0 ^ u64::from_le_bytes(word)) * 0x9E37_79B9_7F4A_7C15;
            self.0 = product as u64 ^ (product >> 64) as u64;
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_is_worked_out_once_until_the_memo_overflows() {
        let (memo, mut worked) = (Memo::new(2), Vec::new());
        for key in [1, 2, 1, 2, 3, 3, 1] {
            let work = || {
                worked.push(key);
                10 * key
            };
            assert_eq!(memo.recall(key, work), 10 * key);
        }
        assert_eq!(worked, [1, 2, 3, 1]);
    }
}
