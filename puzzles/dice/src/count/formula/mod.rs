//! Counts by Ryser's formula for the permanent, in whole numbers and in next to no memory.
//!
//! With as many dice as letters, the count is the sum, over each way to pick some of the letters, of plus or minus
//! the product over the dice of (faces that show a picked letter − any constant). Each die's constant is its commonest
//! number of such faces, which makes nearly every product zero. The picks of a few *inner* letters are the bits of a
//! sieve. The *outer* letters are picked one by one, and a die whose outer letters are settled strikes its zeros out of
//! the sieve. An empty sieve ends the branch.
//!
//! Picking `k` of `n` equal letters stands for `n choose k` picks. Spare dice get a made-up letter that all carry.

mod sum;
mod terms;

use terms::LANES;

use super::groups::Die;

const SIEVE_WORDS: usize = 64;
const INNER_PICKS: usize = 64 * SIEVE_WORDS;
/// The picks of this many letters have coefficients that fit in 64 bits.
const MOST_REPEATS: usize = 62;
const MOST_DICE: usize = 128;
/// Bounds a die's faces that show a letter of the word, counted once for each repeat.
const MOST_FACES: usize = 2000;
/// The estimate takes the dice to be independent, but their zeros come together, so more terms are left.
const OPTIMISM: f64 = 3.0;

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
