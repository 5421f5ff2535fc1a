//! What turns cost: one each, or whatever a robot needs for them.

use crate::pieces::Turn;

/// What a sequence has cost so far, and whatever of it bears on the cost of the next turn.
#[derive(Clone, Copy, Default)]
pub(crate) struct Fare {
    pub state: u32,
    pub cost: u32,
}

/// The cost of turns.
pub(crate) trait Tariff {
    /// Whether opposite faces may cost less in the other order.
    const MINDS_ORDER: bool;

    /// What to expect of each turn that is still needed. Sequences that would have to do better are passed over.
    fn rate(&self) -> u32;

    /// The fare after a turn, if that can be made. The default fare is the start.
    fn after(&mut self, fare: Fare, turn: Turn) -> Option<Fare>;

    /// The whole cost, if the sequence ends here.
    fn total(&mut self, fare: Fare) -> u32;
}

/// Every turn costs 1.
pub(crate) struct Length;

impl Tariff for Length {
    const MINDS_ORDER: bool = false;

    fn rate(&self) -> u32 {
        1
    }

    fn after(&mut self, fare: Fare, _: Turn) -> Option<Fare> {
        Some(Fare { cost: fare.cost + 1, ..fare })
    }

    fn total(&mut self, fare: Fare) -> u32 {
        fare.cost
    }
}
