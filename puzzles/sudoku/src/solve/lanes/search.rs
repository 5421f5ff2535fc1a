//! Backtracking in each lane, and refilling the lanes as their puzzles end.

use super::guess::CandidateCounts;
use super::round::{self, Boards};
use super::text::{self, LaneBoard};
use super::vector::{MOST_LANES, Vector, Work};
use crate::solve::line::{GridLine, MOST_GUESSES, Solutions};

#[derive(Default)]
struct Lane {
    puzzle: usize,
    guesses: u32,
    /// How many guesses are open.
    depth: usize,
}

pub struct Batch<'a> {
    lines: &'a mut [GridLine],
    tallies: &'a mut [Solutions],
    begun: usize,
    boards: Boards,
    lanes: [Lane; MOST_LANES],
    /// For each depth and lane, the board in which that guess is wrong.
    alternatives: Vec<[LaneBoard; MOST_LANES]>,
    /// A bit for each lane that has a puzzle.
    busy: u32,
}

fn bits(mut word: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize % MOST_LANES);
        word &= word.wrapping_sub(1);
        lowest
    })
}

impl Work for Batch<'_> {
    #[inline(always)]
    fn with<V: Vector>(mut self) {
        (0..V::LANES).for_each(|lane| self.refill(lane));
        while self.busy != 0 {
            let round = round::infer::<V>(&mut self.boards);

            let (broken, sound) = (self.busy & round.broken, self.busy & !round.broken);
            let stuck = sound & !round.full & round.unchanged;
            if stuck != 0 {
                let counts = CandidateCounts::of::<V>(&self.boards);
                for lane in bits(stuck) {
                    self.guess(lane, &counts);
                }
            }
            for lane in bits(broken) {
                self.retreat(lane);
            }
            for lane in bits(sound & round.full) {
                self.accept(lane);
            }
        }
    }
}

// Inlined, these two would become gathers and scatters, which are slower than plain moves.
#[inline(never)]
fn get(boards: &Boards, lane: usize, board: &mut LaneBoard) {
    board.iter_mut().zip(boards.as_flattened()).for_each(|(word, words)| *word = words.0[lane % MOST_LANES]);
}

#[inline(never)]
fn put(boards: &mut Boards, lane: usize, board: &LaneBoard) {
    board.iter().zip(boards.as_flattened_mut()).for_each(|(word, words)| words.0[lane % MOST_LANES] = *word);
}

impl<'a> Batch<'a> {
    pub fn new(lines: &'a mut [GridLine], tallies: &'a mut [Solutions]) -> Self {
        Self {
            lines,
            tallies,
            begun: 0,
            boards: Boards::default(),
            lanes: Default::default(),
            alternatives: Vec::new(),
            busy: 0,
        }
    }

    #[inline(always)]
    fn refill(&mut self, lane: usize) {
        self.busy &= !(1 << lane);
        if let Some(line) = self.lines.get(self.begun) {
            put(&mut self.boards, lane, &text::read(line));

            self.lanes[lane] = Lane { puzzle: self.begun, guesses: 0, depth: 0 };
            self.begun += 1;
            self.busy |= 1 << lane;
        }
    }

    #[inline(always)]
    fn retreat(&mut self, lane: usize) {
        let Some(depth) = self.lanes[lane].depth.checked_sub(1) else { return self.refill(lane) };
        self.lanes[lane].depth = depth;
        put(&mut self.boards, lane, &self.alternatives[depth][lane]);
    }

    #[inline(always)]
    fn accept(&mut self, lane: usize) {
        let puzzle = self.lanes[lane].puzzle;
        if self.tallies[puzzle] == Solutions::None {
            self.tallies[puzzle] = Solutions::One;
            let mut board = [0; 27];
            get(&self.boards, lane, &mut board);
            text::write(&board, &mut self.lines[puzzle]);
            self.retreat(lane);
        } else {
            self.tallies[puzzle] = Solutions::Several;
            self.refill(lane);
        }
    }

    #[inline(always)]
    fn guess(&mut self, lane: usize, counts: &CandidateCounts) {
        self.lanes[lane].guesses += 1;
        if self.lanes[lane].guesses > MOST_GUESSES {
            self.tallies[self.lanes[lane].puzzle] = Solutions::Unknown;
            return self.refill(lane);
        }
        let depth = self.lanes[lane].depth;
        self.lanes[lane].depth += 1;
        if depth == self.alternatives.len() {
            self.alternatives.push(Default::default());
        }
        let board = &mut self.alternatives[depth][lane];
        get(&self.boards, lane, board);
        let (word, field) = counts.choose(&self.boards, lane);
        let digit = board[word] & field & (board[word] & field).wrapping_neg();
        self.boards.as_flattened_mut()[word].0[lane] &= !field | digit;
        board[word] ^= digit;
    }
}
