//! An exact sum of products of many small numbers.

use num_bigint::BigInt;

use crate::count::limbs::{add_product, scale, to_big};

/// Factors are multiplied this many at a time, in lanes of 16 bits, which every vector unit has.
pub(super) const LANES: usize = 8;

/// Room for 2⁶⁴ terms.
pub(super) struct Terms {
    factors_per_lane: usize,
    /// The sum of the terms that fit in 64 bits, which most do.
    small: i128,
    /// The sums of the other positive terms and of the other negative terms.
    large: [Vec<u64>; 2],
    term: Vec<u64>,
}

impl Terms {
    /// For terms with this many factors, of which any `factors_per_lane` have a product that fits in a lane.
    pub fn new(factors: usize, factors_per_lane: usize) -> Self {
        let limbs = 2 * factors.div_ceil(LANES * factors_per_lane) + 3;
        Self { factors_per_lane, small: 0, large: [vec![0; limbs], vec![0; limbs]], term: Vec::new() }
    }

    /// Adds the product of two coefficients and of `left[i] + right[i]` for all of `left`, which is whole vectors.
    #[inline(always)]
    pub fn add(&mut self, coefficients: [i64; 2], left: &[i16], right: &[i16]) {
        let (mut left, mut right) = (left.as_chunks::<LANES>().0.iter(), right.as_chunks::<LANES>().0.iter());
        // The term is `low`, times `self.term` once that has been begun, and times −1 if `signs` is negative.
        let (mut low, mut signs) = (coefficients[0], 0);
        self.term.clear();
        let mut multiply = |factor: i64| match low.checked_mul(factor) {
            Some(product) => low = product,
            None => {
                if self.term.is_empty() {
                    self.term.push(low.unsigned_abs());
                } else {
                    scale(&mut self.term, low.unsigned_abs());
                }
                (signs, low) = (signs ^ low, factor);
            }
        };
        multiply(coefficients[1]);
        while left.len() > 0 {
            let mut lanes = [1i16; LANES];
            for (left, right) in left.by_ref().take(self.factors_per_lane).zip(&mut right) {
                lanes = std::array::from_fn(|lane| lanes[lane] * (left[lane] + right[lane]));
            }
            let pair = |first: usize| i64::from(i32::from(lanes[first]) * i32::from(lanes[first + 1]));
            multiply(pair(0) * pair(2));
            multiply(pair(4) * pair(6));
        }
        if self.term.is_empty() {
            self.small += i128::from(low);
        } else {
            add_product(&mut self.large[usize::from(signs ^ low < 0)], &self.term, low.unsigned_abs());
        }
    }

    pub fn total(&self) -> BigInt {
        BigInt::from(to_big(&self.large[0])) - BigInt::from(to_big(&self.large[1])) + self.small
    }
}
