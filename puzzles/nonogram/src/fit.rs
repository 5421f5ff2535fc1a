//! Every way to place a line's runs among its marks, all followed at once.
//!
//! A word holds all the places where a run may start. A pass from the first run finds those that the earlier runs
//! leave, and a pass from the last keeps those that leave room for the later ones. One empty cell is imagined past the
//! end of the line, so that every run has one after it.

use crate::marks::{Marks, Word};

/// The most runs in a line.
pub(crate) const MOST_RUNS: usize = crate::LONGEST_LINE.div_ceil(2);

/// Room for fitting lines.
pub(crate) struct Fitter<W> {
    /// For each run of the line that was fitted last, the cells where it can start.
    pub starts: [W; MOST_RUNS],
    /// For each run, the cells where it could start if it had no length.
    reached: [W; MOST_RUNS],
}

impl<W: Word> Fitter<W> {
    pub fn new() -> Self {
        Self { starts: [W::default(); MOST_RUNS], reached: [W::default(); MOST_RUNS] }
    }

    /// The marks that all the arrangements of some runs share, unless there is none. No run is longer than the line.
    #[inline]
    pub fn fit(&mut self, runs: &[u8], length: usize, marks: Marks<W>) -> Option<Marks<W>> {
        let cells = W::below(length);
        let (fillable, passable) = (cells & !marks.empty, W::below(length + 1) & !marks.filled);
        // A carry runs through the cells that can be left empty.
        let onward = |from: W| (((from & passable) + passable) ^ passable) | from;
        let mut reached = onward(W::only(0));
        for ((&run, starts), before) in runs.iter().zip(&mut self.starts).zip(&mut self.reached) {
            let run = usize::from(run);
            (*before, *starts) = (reached, reached & starts_within(fillable, run) & (passable >> run));
            reached = onward(*starts << (run + 1));
        }
        if !reached.has(length + 1) {
            return None;
        }
        let mut rest = backward(W::only(length + 1), passable);
        let (mut may_fill, mut may_skip) = (W::default(), reached & (rest >> 1));
        for ((&run, starts), &before) in runs.iter().zip(&mut self.starts).zip(&self.reached).rev() {
            let run = usize::from(run);
            *starts = *starts & (rest >> (run + 1));
            rest = backward(*starts, passable);
            may_fill = may_fill | covered(*starts, run);
            may_skip = may_skip | (*starts << run) | (before & (rest >> 1));
        }
        Some(Marks { filled: cells & !(may_skip & passable), empty: cells & !may_fill })
    }
}

/// The cells from which some others can be reached, through cells that are `passable`.
#[inline]
fn backward<W: Word>(mut to: W, mut passable: W) -> W {
    for doubling in 0..(W::LONGEST + 2).ilog2() {
        to = to | (passable & (to >> (1 << doubling)));
        passable = passable & (passable >> (1 << doubling));
    }
    to
}

/// The starts of the stretches of some length that lie within some cells.
#[inline]
pub(crate) fn starts_within<W: Word>(cells: W, length: usize) -> W {
    by_doubling(cells, length, |starts, step| starts & (starts >> step))
}

/// The cells that a run of some length covers from any of some starts.
#[inline]
pub(crate) fn covered<W: Word>(starts: W, length: usize) -> W {
    by_doubling(starts, length, |cells, step| cells | (cells << step))
}

/// Makes what holds of one cell hold of so many. The first steps are always taken, which is quicker than branching.
#[inline]
fn by_doubling<W>(mut word: W, length: usize, lengthen: impl Fn(W, usize) -> W) -> W {
    let mut done = 1;
    for _ in 0..3 {
        let step = done.min(length - done);
        (word, done) = (lengthen(word, step), done + step);
    }
    while done < length {
        let step = done.min(length - done);
        (word, done) = (lengthen(word, step), done + step);
    }
    word
}
