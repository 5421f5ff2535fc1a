//! A line as a player takes it in: the part that is still open, the runs that are left, and where each can lie.

use std::ops::Range;

use crate::fit::{Fitter, MOST_RUNS, starts_within};
use crate::marks::{Marks, Word, end_of, span, stretches};
use crate::rule::room_for;

/// For each run of a line, the cells where it may start. A run that is finished at an end may have none.
pub(super) type Starts = [u128; MOST_RUNS];

/// A line that has an open cell, and whose marks agree with its runs.
pub(super) struct View<'a> {
    pub runs: &'a [u8],
    pub length: usize,
    pub marks: Marks,
    /// The cells between what is settled at either end.
    pub part: Range<usize>,
    /// The indices of the runs that lie there.
    pub left: Range<usize>,
    /// The filled cells that are not closed in at both ends.
    pub loose: u128,
    /// A bit for the length of each run that is not closed in.
    pub lengths: u128,
    /// How many such runs there are.
    pub unfinished: usize,
    /// Whether the standard frame reads it from its far end.
    pub is_reversed: bool,
}

/// The open part, as seen from one of its ends.
pub(super) struct End {
    pub is_far: bool,
    /// The index of the nearest run.
    pub run: usize,
    /// With the lowest bit at this end.
    pub marks: Marks,
}

impl<'a> View<'a> {
    pub fn new(runs: &'a [u8], length: usize, marks: Marks) -> Option<Self> {
        let open = Some(u128::below(length) & !marks.known()).filter(|&open| open != 0)?;
        let beyond = (marks.empty | u128::only(length)) & !u128::below(end_of(open));
        let part = end_of(marks.empty & u128::below(open.lowest()))..beyond.lowest();
        let groups_in = |cells: Range<usize>| (marks.filled & !(marks.filled << 1) & span(cells)).count();
        let left = groups_in(0..part.start)..runs.len().checked_sub(groups_in(part.end..length))?;
        let (mut counts, mut loose) = ([0u8; crate::LONGEST_LINE + 1], 0);
        runs.get(left.clone())?.iter().for_each(|&run| counts[usize::from(run)] += 1);
        let mut unfinished = left.len();
        for group in stretches(marks.filled & span(part.clone())) {
            if around(&group) & open == 0 {
                counts[group.len()] = counts[group.len()].checked_sub(1)?;
                unfinished -= 1;
            } else {
                loose |= span(group);
            }
        }
        let lengths = runs[left.clone()].iter().map(|&run| u128::from(counts[usize::from(run)] > 0) << run);
        let lengths = lengths.fold(0, |all, length| all | length);
        Some(Self { runs, length, marks, part, left, loose, lengths, unfinished, is_reversed: false })
    }

    /// The cells that have no mark.
    pub fn open(&self) -> u128 {
        u128::below(self.length) & !self.marks.known()
    }

    pub fn run(&self, index: usize) -> usize {
        self.runs[index].into()
    }

    /// The length of the longest unfinished run, or 0.
    pub fn longest(&self) -> usize {
        end_of(self.lengths >> 1)
    }

    /// How many cells the open part has to spare.
    pub fn slack(&self) -> usize {
        self.part.len().saturating_sub(room_for(&self.runs[self.left.clone()]))
    }

    /// The stretches of the open part that lie between crosses.
    pub fn gaps(&self) -> impl Iterator<Item = Range<usize>> {
        stretches(span(self.part.clone()) & !self.marks.empty)
    }

    /// The gap that a cell is in.
    pub fn gap_at(&self, place: usize) -> Range<usize> {
        let walls = self.marks.empty | u128::only(self.length);
        end_of(walls & u128::below(place))..(walls & !u128::below(place)).lowest()
    }

    /// Both ends, unless no run is left.
    pub fn ends(&self) -> impl Iterator<Item = End> {
        [false, true].into_iter().filter(|_| !self.left.is_empty()).map(|is_far| {
            let seen = |cells: u128| match is_far {
                true => cells.reverse_bits() >> (u128::BITS as usize - self.part.end),
                false => cells >> self.part.start,
            };
            let marks = Marks { filled: seen(self.marks.filled), empty: seen(self.marks.empty) };
            let run = if is_far { self.left.end - 1 } else { self.left.start };
            End { is_far, run, marks: marks.within(u128::below(self.part.len())) }
        })
    }

    /// The cells of the open part at some distances from an end.
    pub fn seen_from(&self, end: &End, distances: Range<usize>) -> Range<usize> {
        let [near, far] = [distances.start, distances.end].map(|distance| distance.min(self.part.len()));
        if end.is_far {
            self.part.end - far..self.part.end - near
        } else {
            self.part.start + near..self.part.start + far
        }
    }

    /// Where the runs can start in the open part, if they keep off some cells and heed nothing else.
    pub fn starts_avoiding(&self, crosses: u128) -> Starts {
        let (mut starts, mut room) = ([0; MOST_RUNS], span(self.part.clone()) & !crosses);
        for index in self.left.clone() {
            starts[index] = starts_within(room, self.run(index));
            room &= !u128::below(self.length.min(starts[index].lowest() + self.run(index) + 1));
        }
        for index in self.left.clone().rev().skip(1) {
            starts[index] &= u128::below(end_of(starts[index + 1]).saturating_sub(self.run(index) + 1));
        }
        starts
    }

    /// Where they can start among all the marks.
    pub fn exact_starts(&self) -> Starts {
        let mut fitter = Fitter::new();
        fitter.fit(self.runs, self.length, self.marks).map_or([0; MOST_RUNS], |_| fitter.starts)
    }

    /// From the earliest start of a run to its latest end.
    pub fn reach(&self, starts: &Starts, index: usize) -> Range<usize> {
        starts[index].lowest().min(self.length)..end_of(starts[index]) + self.run(index) - 1
    }

    /// A bit for the index of each run that can cover all of some cells.
    pub fn owners(&self, starts: &Starts, cells: &Range<usize>) -> u64 {
        let covers = |&index: &usize| {
            starts[index] & span(cells.end.saturating_sub(self.run(index))..cells.start + 1) != 0
        };
        self.left.clone().filter(covers).fold(0, |all, index| all | 1 << index)
    }
}

/// The cells just before and just after a range.
pub(super) fn around(cells: &Range<usize>) -> u128 {
    u128::only(cells.start) >> 1 | u128::only(cells.end)
}
