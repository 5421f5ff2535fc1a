//! Goes through the formula's picks, and adds up the terms that the sieve leaves.

use num_bigint::BigInt;
use rayon::prelude::*;
use unriddle_core::{BigUint, Clock, OutOfBudget, Progress};

use super::terms::Terms;
use super::{Formula, SIEVE_WORDS, fit_in};

/// One thread goes through this many outer picks at a time.
const PICKS_PER_TASK: usize = 256;
const LETTERS_BETWEEN_REPORTS: usize = 12;

type Sieve = [u64; SIEVE_WORDS];

impl Formula {
    pub fn count(&self, clock: Clock<'_>) -> Result<BigUint, OutOfBudget> {
        let total = Sum::new(self).total(clock)?;
        Ok(total.magnitude() / (1..=self.spare_dice).product::<BigUint>())
    }
}

/// The sum under way, with tables of the inner picks.
struct Sum<'a> {
    formula: &'a Formula,
    coefficients: Vec<i64>,
    /// For each inner pick, each die's faces that show a picked letter.
    inner_sums: Vec<i16>,
    /// For each die and each such number, the inner picks that give it.
    zeros: Vec<Vec<Sieve>>,
    /// Any this many dice have a product that fits in a lane.
    dice_per_lane: usize,
}

impl<'a> Sum<'a> {
    pub fn new(formula: &'a Formula) -> Self {
        let dice = formula.offsets.len();
        let (mut coefficients, mut inner_sums) = (vec![1], vec![0; dice]);
        for letter in &formula.inner {
            let size = inner_sums.len();
            inner_sums = inner_sums.repeat(letter.repeats + 1);
            for (times, block) in (0..).zip(inner_sums.chunks_mut(size)) {
                block.chunks_mut(dice).for_each(|sums| letter.pick(times, sums));
            }
            coefficients =
                letter.coefficients.iter().flat_map(|a| coefficients.iter().map(move |b| a * b)).collect();
        }
        let mut all_picked = inner_sums[inner_sums.len() - dice..].to_vec();
        let mut zeros: Vec<_> =
            all_picked.iter().map(|&most| vec![[0; SIEVE_WORDS]; most as usize + 1]).collect();
        for (pick, sums) in inner_sums.chunks(dice).enumerate() {
            zeros
                .iter_mut()
                .zip(sums)
                .for_each(|(zeros, &sum)| zeros[sum as usize][pick / 64] |= 1 << (pick % 64));
        }
        formula.outer.iter().for_each(|letter| letter.pick(letter.repeats as i16, &mut all_picked));
        let factors =
            all_picked.iter().zip(&formula.offsets).map(|(most, offset)| (most + offset).max(-offset));
        let dice_per_lane = i16::MAX.ilog(factors.fold(2, i16::max)) as usize;
        Self { formula, coefficients, inner_sums, zeros, dice_per_lane }
    }

    pub fn total(&self, clock: Clock<'_>) -> Result<BigInt, OutOfBudget> {
        let mut sieve = [0; SIEVE_WORDS];
        (0..self.coefficients.len()).for_each(|pick| sieve[pick / 64] |= 1 << (pick % 64));
        self.in_parallel(0, &self.formula.offsets, sieve, clock)
    }

    /// Strikes out the zeros of the dice that this many outer letters settle, and says whether any pick is left.
    #[inline]
    fn sift(&self, depth: usize, sums: &[i16], sieve: &mut Sieve) -> bool {
        for &die in &self.formula.settled[depth] {
            if let Some(zeros) = usize::try_from(-sums[die]).ok().and_then(|sum| self.zeros[die].get(sum)) {
                sieve.iter_mut().zip(zeros).for_each(|(word, zeros)| *word &= !zeros);
            }
        }
        sieve.iter().fold(0, |any, word| any | word) != 0
    }

    fn in_parallel(
        &self,
        depth: usize,
        sums: &[i16],
        mut sieve: Sieve,
        clock: Clock<'_>,
    ) -> Result<BigInt, OutOfBudget> {
        clock.check()?;
        let rest = &self.formula.outer[depth..];
        if fit_in(rest, PICKS_PER_TASK) {
            let mut terms = Terms::new(sums.len(), self.dice_per_lane);
            self.serially(depth, &mut sums.to_vec(), sieve, 1, &mut terms);
            return Ok(terms.total());
        }
        if !self.sift(depth, sums, &mut sieve) {
            return Ok(BigInt::ZERO);
        }
        if rest.len() == LETTERS_BETWEEN_REPORTS {
            clock.budget.report(Progress::Searching { solutions: 0 });
        }
        let branch = |(times, &coefficient): (usize, &i64)| {
            let mut sums = sums.to_vec();
            rest[0].pick(times as i16, &mut sums);
            Ok(self.in_parallel(depth + 1, &sums, sieve, clock)? * coefficient)
        };
        rest[0].coefficients.par_iter().enumerate().map(branch).sum()
    }

    fn serially(
        &self,
        depth: usize,
        sums: &mut [i16],
        mut sieve: Sieve,
        coefficient: i64,
        terms: &mut Terms,
    ) {
        if !self.sift(depth, sums, &mut sieve) {
            return;
        }
        let Some(letter) = self.formula.outer.get(depth) else {
            for (index, mut word) in sieve.into_iter().enumerate() {
                while word != 0 {
                    let pick = 64 * index + word.trailing_zeros() as usize;
                    terms.add(
                        [coefficient, self.coefficients[pick]],
                        sums,
                        &self.inner_sums[pick * sums.len()..],
                    );
                    word &= word - 1;
                }
            }
            return;
        };
        for factor in &letter.coefficients {
            self.serially(depth + 1, sums, sieve, coefficient * factor, terms);
            letter.pick(1, sums);
        }
        letter.pick(-(letter.coefficients.len() as i16), sums);
    }
}
