//! What turns cost: one each, or whatever a robot needs for them.

use crate::pieces::Turn;

/// What a sequence has cost so far, and whatever of it bears on the cost of the next turn.
#[derive(Clone, Copy, Default)]
pub(crate) struct PathCost {
    pub state: u32,
    pub cost: u32,
}

/// The cost of turns.
pub(crate) trait MoveCost {
    /// Whether opposite faces may cost less in the other order.
    const MINDS_ORDER: bool;
    /// No turn costs less.
    const LEAST: u32;
    /// How many nodes to expand at a time, so that their look-ups overlap.
    const BATCH: usize;

    /// What to expect of each turn that is still needed. Sequences that would have to do better are passed over.
    fn rate(&self) -> u32;

    /// The path cost after a turn, if that can be made. The default path cost is the start.
    fn after(&mut self, spent: PathCost, turn: Turn) -> Option<PathCost>;

    /// The whole cost, if the sequence ends here.
    fn total(&mut self, spent: PathCost) -> u32;
}

/// Every turn costs 1.
pub(crate) struct TurnCount;

impl MoveCost for TurnCount {
    const MINDS_ORDER: bool = false;
    const LEAST: u32 = 1;
    const BATCH: usize = 96;

    fn rate(&self) -> u32 {
        1
    }

    fn after(&mut self, spent: PathCost, _: Turn) -> Option<PathCost> {
        Some(PathCost { cost: spent.cost + 1, ..spent })
    }

    fn total(&mut self, spent: PathCost) -> u32 {
        spent.cost
    }
}
