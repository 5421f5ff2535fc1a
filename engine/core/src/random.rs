//! Random numbers that are the same on every machine.

use std::ops::Range;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

/// A stream of random numbers that depends only on a purpose, a seed and an index.
///
/// The three are hashed into the generator's key, so neighbouring seeds and indices share nothing. Ranges are
/// sampled here rather than by a library, whose methods may change between its versions.
#[derive(Clone, Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// The stream for item number `index` of `seed`. For puzzles, `purpose` is the kind's name.
    pub fn new(purpose: &str, seed: u64, index: u64) -> Self {
        let hash = Sha256::new().chain_update(seed.to_le_bytes()).chain_update(index.to_le_bytes());
        Self(ChaCha8Rng::from_seed(hash.chain_update(purpose).finalize().into()))
    }

    /// A stream that depends on this one and on a purpose, and shares nothing with those for other purposes.
    #[doc(hidden)]
    pub fn branch(&mut self, purpose: &str) -> Self {
        Self::new(purpose, self.0.next_u64(), self.0.next_u64())
    }

    /// A whole number below `bound`, each equally likely.
    ///
    /// # Panics
    /// If `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        let unbiased = u64::MAX - u64::MAX % bound;
        loop {
            let draw = self.0.next_u64();
            if draw < unbiased {
                return (draw % bound) as usize;
            }
        }
    }

    /// A number in `range`, uniformly.
    pub fn between(&mut self, range: Range<f32>) -> f32 {
        let unit = (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32;
        range.start + unit * (range.end - range.start)
    }

    /// True with the given probability.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.between(0.0..1.0) < probability
    }

    /// One of `items`.
    ///
    /// # Panics
    /// If there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
