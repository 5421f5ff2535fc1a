//! Counts by Ryser's formula for the permanent, in whole numbers and in next to no memory.
//!
//! With as many dice as letters, the count is the sum, over each way to pick some of the letters, of plus or minus
//! the product over the dice of (faces that show a picked letter − any constant). Each die's constant is its commonest
//! number of such faces, which makes nearly every product zero. The picks of a few *inner* letters are the bits of a
//! sieve. The *outer* letters are picked one by one, and a die whose outer letters are settled strikes its zeros out of
//! the sieve. An empty sieve ends the branch.
//!
//! Picking `k` of `n` equal letters stands for `n choose k` picks. Spare dice get a made-up letter that all carry.

use num_bigint::BigInt;
use rayon::prelude::*;
use unriddle_core::{BigUint, Clock, OutOfBudget, Progress};

use super::groups::Die;
use super::product;
use super::terms::{LANES, Terms};

const SIEVE_WORDS: usize = 64;
const INNER_PICKS: usize = 64 * SIEVE_WORDS;
/// The picks of this many letters have coefficients that fit in 64 bits.
const MOST_REPEATS: usize = 62;
const MOST_DICE: usize = 128;
/// Bounds a die's faces that show a letter of the word, counted once for each repeat.
const MOST_FACES: usize = 2000;
/// One thread goes through this many outer picks at a time.
const PICKS_PER_TASK: usize = 256;
/// The estimate takes the dice to be independent, but their zeros come together, so more terms are left.
const OPTIMISM: f64 = 3.0;

type Sieve = [u64; SIEVE_WORDS];

#[derive(Clone)]
struct Letter {
    repeats: usize,
    /// For each die, its faces that show the letter.
    faces: Vec<i16>,
    /// For each number of repeats that is picked, the sign and the number of such picks.
    coefficients: Vec<i64>,
}

impl Letter {
    fn new(repeats: usize, faces: Vec<i16>) -> Self {
        let mut coefficients = vec![1];
        for _ in 0..repeats {
            coefficients.insert(0, 0);
            (1..coefficients.len()).for_each(|picked| coefficients[picked - 1] -= coefficients[picked]);
        }
        Self { repeats, faces, coefficients }
    }

    fn pick(&self, times: i16, sums: &mut [i16]) {
        sums.iter_mut().zip(&self.faces).for_each(|(sum, faces)| *sum += times * faces);
    }
}

/// Whether the picks of some letters are few enough, and their coefficients small enough.
fn fit_in(letters: &[Letter], picks: usize) -> bool {
    letters.iter().fold(1usize, |all, letter| all.saturating_mul(letter.repeats + 1)) <= picks
        && letters.iter().map(|letter| letter.repeats).sum::<usize>() <= MOST_REPEATS
}

pub(super) struct Formula {
    inner: Vec<Letter>,
    outer: Vec<Letter>,
    /// For each number of outer letters, the dice that they settle and that fewer do not.
    settled: Vec<Vec<usize>>,
    /// For each die, minus its constant. Factors of 1 fill up the last vector.
    offsets: Vec<i16>,
    spare_dice: usize,
    pub work: f64,
}

impl Formula {
    pub fn plan(dice: &[Die], counts: &[usize]) -> Option<Self> {
        let spare_dice = dice.len() - counts.iter().sum::<usize>();
        let most_faces = |die: &Die| die.iter().map(|&(letter, faces)| faces * counts[letter]).sum::<usize>();
        if dice.len() > MOST_DICE
            || counts.iter().chain([&spare_dice]).any(|&repeats| repeats > MOST_REPEATS)
            || dice.iter().any(|die| most_faces(die) > MOST_FACES)
        {
            return None;
        }
        let padded = dice.len().next_multiple_of(LANES);
        let mut faces = vec![vec![0; padded]; counts.len()];
        (0..dice.len())
            .for_each(|die| dice[die].iter().for_each(|&(letter, count)| faces[letter][die] = count as i16));
        let letters = counts.iter().zip(faces).chain([(&spare_dice, vec![1; dice.len()])]);
        let mut inner: Vec<Letter> = letters
            .filter(|(repeats, _)| **repeats > 0)
            .map(|(&repeats, faces)| Letter::new(repeats, faces))
            .collect();
        let (mut offsets, survivals): (Vec<i16>, Vec<f64>) =
            (0..dice.len()).map(|die| commonest_sum(&inner, die)).unzip();
        offsets.resize(padded, 1);

        // From the last outer letter back, each is the one that keeps the fewest further dice unsettled.
        let (mut outer, mut settled, mut rest) = (Vec::new(), Vec::new(), Vec::from_iter(0..dice.len()));
        while !fit_in(&inner, INNER_PICKS) {
            let carriers = |&index: &usize| rest.iter().filter(|&&die| inner[index].faces[die] != 0).count();
            let letter = inner.swap_remove((0..inner.len()).min_by_key(carriers)?);
            settled.insert(0, rest.extract_if(.., |die| letter.faces[*die] != 0).collect());
            outer.insert(0, letter);
        }
        settled.insert(0, rest);

        let inner_picks: f64 = inner.iter().map(|letter| (letter.repeats + 1) as f64).product();
        let (mut work, mut picks, mut alive) = (30.0 * inner_picks * dice.len() as f64, 1.0, inner_picks);
        for (letter, dice) in outer.iter().zip(&settled[1..]) {
            picks *= (letter.repeats + 1) as f64;
            work += picks * alive.min(1.0) * (30.0 + 10.0 * dice.len() as f64);
            alive *= dice.iter().map(|&die| survivals[die]).product::<f64>();
        }
        work += picks * alive * dice.len() as f64;
        work *= OPTIMISM;
        Some(Self { inner, outer, settled, offsets, spare_dice, work })
    }

    pub fn count(&self, clock: Clock<'_>) -> Result<BigUint, OutOfBudget> {
        let sum = Sum::new(self);
        let mut sieve = [0; SIEVE_WORDS];
        (0..sum.coefficients.len()).for_each(|pick| sieve[pick / 64] |= 1 << (pick % 64));
        let total = sum.in_parallel(0, &self.offsets, sieve, clock)?;
        Ok(total.magnitude() / product(1..=self.spare_dice))
    }
}

/// Minus the commonest number of a die's faces that show a picked letter, and the share of picks with another.
fn commonest_sum(letters: &[Letter], die: usize) -> (i16, f64) {
    let mut shares = vec![1.0];
    for letter in letters.iter().filter(|letter| letter.faces[die] != 0) {
        let faces = letter.faces[die] as usize;
        let mut next = vec![0.0; shares.len() + letter.repeats * faces];
        for picked in 0..=letter.repeats {
            next[picked * faces..]
                .iter_mut()
                .zip(&shares)
                .for_each(|(next, share)| *next += share / (letter.repeats + 1) as f64);
        }
        shares = next;
    }
    let sum = (0..shares.len()).max_by(|&a, &b| f64::total_cmp(&shares[a], &shares[b])).unwrap_or(0);
    (-(sum as i16), 1.0 - shares[sum])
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
    fn new(formula: &'a Formula) -> Self {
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
        if rest.len() == 16 {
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
