//! Sets of lanes, and counting in all of them at once.

use wide::u64x2;

/// A bit for each lane.
pub(super) type Lanes = u64x2;

pub(super) const LANES: usize = 128;
pub(super) const NONE: Lanes = Lanes::ZERO;
pub(super) const EVERY: Lanes = Lanes::MAX;

pub(super) fn only(lane: usize) -> Lanes {
    Lanes::from_array([(1u128 << lane) as u64, ((1u128 << lane) >> 64) as u64])
}

pub(super) fn bits(lanes: Lanes) -> u128 {
    let [low, high] = lanes.to_array();
    u128::from(high) << 64 | u128::from(low)
}

pub(super) fn has(lanes: Lanes, lane: usize) -> bool {
    lanes.as_array()[lane / 64] >> (lane % 64) & 1 == 1
}

/// A binary number in each lane, with a word for each of its digits.
pub(super) struct Counter<const DIGITS: usize> {
    digits: [Lanes; DIGITS],
    /// The lanes in which it has overflowed.
    pub above: Lanes,
}

impl<const DIGITS: usize> Counter<DIGITS> {
    /// A counter that is at its largest after `target` additions.
    #[inline]
    pub fn towards(target: usize) -> Self {
        Self {
            digits: std::array::from_fn(|digit| Lanes::splat((target as u64 >> digit & 1).wrapping_sub(1))),
            above: NONE,
        }
    }

    pub fn from_zero() -> Self {
        Self { digits: [NONE; DIGITS], above: NONE }
    }

    /// Adds two to the power `digit` in some lanes.
    #[inline]
    pub fn add(&mut self, mut carry: Lanes, digit: usize) {
        for digit in &mut self.digits[digit..] {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
        self.above |= carry;
    }

    #[inline]
    pub fn on_target(&self) -> Lanes {
        self.digits.iter().fold(!self.above, |all, &digit| all & digit)
    }

    pub fn in_lane(&self, lane: usize) -> usize {
        self.digits.iter().rev().fold(0, |value, &digit| 2 * value + usize::from(has(digit, lane)))
    }
}
