//! A stable sort that is compiled once.

use std::cmp::Ordering;

/// Sorts that give the same order as the standard library's stable ones, by sorting indices.
///
/// Each use of `sort_by` adds about 8 KB to the program and a fifth of a second to the build, and these add almost
/// nothing. They allocate and compare through a pointer, so an inner loop should keep to the standard sorts.
pub trait IndirectSort<T> {
    /// As [`slice::sort_by`].
    fn indirect_sort_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// As [`slice::sort_by_key`].
    fn indirect_sort_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.indirect_sort_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> IndirectSort<T> for [T] {
    fn indirect_sort_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &mut |a, b| compare(&self[a], &self[b]));
        for (place, &other) in swaps.iter().enumerate() {
            self.swap(place, other);
        }
    }
}

/// What to swap each place with, in turn, to sort a list.
#[inline(never)]
fn swaps(length: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..length {
        // An item that began at an earlier place has been swapped away by now.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn the_order_is_that_of_the_standard_stable_sort() {
        let mut random = Random::new("sort", 1, 0);
        for length in 0..200 {
            let mut ours: Vec<_> = (0..length).map(|place| (random.below(9), place)).collect();
            let mut standard = ours.clone();
            ours.indirect_sort_by_key(|item| item.0);
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);
        }
    }
}
