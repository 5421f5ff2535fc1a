//! What-ifs, and how they are rated.

use std::rc::Rc;

use unriddle_core::reasoning::{Rating, Technique};

use super::Tier;
use crate::tutor::Claim;

/// One step: a probe, by its place among the probes, or a what-if.
#[derive(Clone, Debug)]
pub(super) enum Move {
    Probe(usize),
    WhatIf(Rc<Proof>),
}

/// A supposition, and moves of which the last finds a contradiction.
#[derive(Debug)]
pub(super) struct Proof {
    pub claim: Claim,
    pub moves: Vec<Move>,
}

impl Proof {
    /// The number of steps, with those of the what-ifs inside.
    pub fn length(&self) -> usize {
        self.moves
            .iter()
            .map(|step| if let Move::WhatIf(inner) = step { 1 + inner.length() } else { 1 })
            .sum()
    }
}

/// A step of a [`Ladder`](super::Ladder).
pub struct Deduction {
    pub(super) step: Move,
    pub(super) technique: &'static Technique,
    pub(super) rating: Rating,
}

/// A supposition that fails within five steps.
pub const WHAT_IF: Technique = Technique::new(
    "what-if",
    45,
    "Suppose something of one cell, and follow it to a contradiction in five steps or fewer, counting that one.",
);

/// One that takes more.
pub const LONG_WHAT_IF: Technique = Technique::new("long what-if", 70, "A what-if of more than five steps.");

/// One that needs suppositions of its own.
pub const DEEP_WHAT_IF: Technique =
    Technique::new("deep what-if", 90, "A what-if with further what-ifs inside it.");

pub(super) const SHORT: usize = 5;

/// What a short what-if costs more, in tenths, if it has steps that are not simple.
const HARD_STEPS: usize = 10;

/// The rating of a what-if of so many steps, with none inside it, whose hardest probe is of some tier.
pub(super) fn rating_of(tier: Tier, length: usize) -> Rating {
    match length {
        ..=SHORT => WHAT_IF.plus(2 * (length - 1) + if tier == Tier::Hard { HARD_STEPS } else { 0 }),
        _ => LONG_WHAT_IF.plus(growth(length, 6)),
    }
}

/// Each doubling of a long what-if's length adds the same number of tenths.
pub(super) fn growth(length: usize, each: u32) -> usize {
    ((length as u128).pow(each) / (SHORT as u128 + 1).pow(each)).max(1).ilog2().min(19) as usize
}
