//! The cuts of a word that the dice can fill.
//!
//! Choosing a cut is NP-hard, so this is a search from left to right, with three things to keep it small. The
//! matching always holds a die for each anchor still to come. A dead end is remembered by the signs before it, in any
//! order. And a stretch between two joints is cut in another way only if one of its signs took part in the failure.

use std::collections::HashMap;

use unriddle_core::{OutOfBudget, Search};

use super::matching::Matching;
use super::task::{Piece, Task};
use crate::puzzle::Placed;

const MOST_DEAD_ENDS: usize = 1 << 20;

/// The choice of the piece that starts at one letter.
struct Fork {
    tried: usize,
    /// The failures from here on are among those since this time.
    since: u64,
    has_led_to_a_cut: bool,
}

pub(crate) struct Cuts<'a> {
    task: &'a Task<'a>,
    matching: Matching<'a>,
    cut: Vec<Piece>,
    forks: Vec<Fork>,
    /// The sum of the fingerprints of the cut's signs.
    fingerprint: u128,
    /// By letter and fingerprint, with [`Fork::since`].
    dead_ends: HashMap<(usize, u128), u64>,
    /// For each class, the last time that it was short of dice.
    blamed: Vec<u64>,
    time: u64,
}

impl<'a> Cuts<'a> {
    pub fn new(task: &'a Task<'a>, search: &mut Search<'_>) -> Result<Self, OutOfBudget> {
        let mut cuts = Self {
            task,
            matching: Matching::new(task.carrier_lists(), task.signs.dice()),
            cut: Vec::with_capacity(task.letters()),
            forks: Vec::with_capacity(task.letters() + 1),
            fingerprint: 0,
            dead_ends: HashMap::new(),
            blamed: vec![0; task.carriers.len()],
            time: 0,
        };
        for anchor in &task.anchors {
            if !cuts.matching.add(anchor.class, search)? {
                return Ok(cuts);
            }
        }
        cuts.enter();
        Ok(cuts)
    }

    pub fn next(&mut self, search: &mut Search<'_>) -> Result<Option<&[Piece]>, OutOfBudget> {
        loop {
            search.tick()?;
            let letter = self.letter();
            let Some(fork) = self.forks.last_mut() else { return Ok(None) };
            if letter == self.task.letters() {
                if !std::mem::replace(&mut fork.has_led_to_a_cut, true) {
                    return Ok(Some(&self.cut));
                }
            } else if let Some(&piece) = self.task.starting_at(letter).get(fork.tried) {
                fork.tried += 1;
                self.try_piece(piece, search)?;
                continue;
            }
            self.retreat(search)?;
        }
    }

    /// A way to fill the cut that was given last.
    pub fn placement(&self) -> Vec<Placed> {
        let mut held = vec![Vec::new(); self.task.carriers.len()];
        for (die, class) in self.matching.holders().enumerate() {
            class.into_iter().for_each(|class| held[class].push(die));
        }
        let mut held: Vec<_> = held.into_iter().map(Vec::into_iter).collect();
        let fill = |piece: &Piece| {
            Some(piece.filled_by(self.task.signs.choices(held[piece.sign].next()?, piece.sign).next()?))
        };
        self.cut.iter().filter_map(fill).collect()
    }

    fn letter(&self) -> usize {
        self.cut.last().map_or(0, |piece| piece.end)
    }

    fn enter(&mut self) {
        self.time += 1;
        let (tried, since) = match self.dead_ends.get(&(self.letter(), self.fingerprint)) {
            Some(&since) => (usize::MAX, since),
            None => (0, self.time),
        };
        self.forks.push(Fork { tried, since, has_led_to_a_cut: false });
    }

    fn try_piece(&mut self, piece: Piece, search: &mut Search<'_>) -> Result<(), OutOfBudget> {
        let anchor = self.task.anchor_in(piece);
        if anchor != Some(piece.sign) {
            let freed = anchor.map(|class| (class, self.matching.remove(class)));
            if !self.matching.add(piece.sign, search)? {
                self.matching.crowded().for_each(|class| self.blamed[class] = self.time);
                freed.into_iter().for_each(|(class, die)| self.matching.put_back(class, die));
                return Ok(());
            }
        }
        self.fingerprint = self.fingerprint.wrapping_add(fingerprint(piece.sign));
        self.cut.push(piece);
        self.enter();
        Ok(())
    }

    fn retreat(&mut self, search: &mut Search<'_>) -> Result<(), OutOfBudget> {
        let (letter, fork) = (self.letter(), self.forks.pop());
        let (Some(fork), Some(&piece)) = (fork, self.cut.last()) else { return Ok(()) };
        if !fork.has_led_to_a_cut {
            self.learn(letter, fork.since);
        }
        if let Some(earlier) = self.forks.last_mut() {
            earlier.since = earlier.since.min(fork.since);
            earlier.has_led_to_a_cut |= fork.has_led_to_a_cut;
        }
        self.cut.pop();
        self.fingerprint = self.fingerprint.wrapping_sub(fingerprint(piece.sign));
        let anchor = self.task.anchor_in(piece);
        if anchor != Some(piece.sign) {
            let die = self.matching.remove(piece.sign);
            anchor.into_iter().for_each(|class| self.matching.put_back(class, die));
        }
        search.spend(self.task.carriers[piece.sign].len() / 256)
    }

    /// Takes note that the cut so far, which ends at this letter, cannot be finished.
    fn learn(&mut self, letter: usize, since: u64) {
        if self.task.starting_at(letter).len() > 1 {
            if self.dead_ends.len() == MOST_DEAD_ENDS {
                self.dead_ends.clear();
            }
            self.dead_ends.insert((letter, self.fingerprint), since);
        }
        if self.task.is_joint[letter] {
            let stretch = self.cut.iter().rposition(|piece| self.task.is_joint[piece.start]).unwrap_or(0);
            if self.cut[stretch..].iter().all(|piece| self.blamed[piece.sign] < since) {
                self.forks[stretch..].iter_mut().for_each(|fork| fork.tried = usize::MAX);
            }
        }
    }
}

/// 128 scrambled bits, so that sums of them tell collections of signs apart.
fn fingerprint(sign: usize) -> u128 {
    const ODD: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
    (0..4).fold(sign as u128 + 1, |bits, _| {
        let product = bits.wrapping_mul(ODD);
        product ^ (product >> 67)
    })
}
