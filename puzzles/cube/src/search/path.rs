//! A sequence of turns, small enough to copy into every node.

use crate::pieces::{TURNS, Turn};

/// Five bits for each turn plus one, with the last turn lowest. There is room for 25.
#[derive(Clone, Copy, Default)]
pub(super) struct Path([u64; 2]);

/// After each face, or at the start, a bit for each turn that may follow. Opposite faces come in one order only.
const FOLLOWERS: [u32; 7] = {
    let (mut followers, mut face) = ([(1 << TURNS) - 1; 7], 0);
    while face < 6 {
        followers[face + 1] &= !(7 << (3 * face) | 7 << (3 * (face % 3)));
        face += 1;
    }
    followers
};

impl Path {
    pub const LONGEST: usize = 25;

    #[inline]
    pub fn then(self, turn: Turn) -> Self {
        Self([self.0[0] << 5 | (turn as u64 + 1), self.0[1] << 5 | self.0[0] >> 59])
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0[0] == 0
    }

    #[inline]
    pub fn last(self) -> Turn {
        (self.0[0] as usize & 31).wrapping_sub(1)
    }

    /// A bit for each turn that does not merge with the last ones.
    #[inline]
    pub fn followers(self) -> u32 {
        FOLLOWERS[(self.0[0] as usize & 31).div_ceil(3) % 7]
    }

    /// Likewise, with opposite faces in both orders.
    #[inline]
    pub fn followers_in_any_order(self) -> u32 {
        let [last, before] = [self.0[0] & 31, self.0[0] >> 5 & 31].map(|turn| turn.div_ceil(3));
        let turns = |face: u64| 7u32 << (3 * face) >> 3;
        ((1 << TURNS) - 1) & !turns(last) & if last.abs_diff(before) == 3 { !turns(before) } else { !0 }
    }

    pub fn turns(self) -> impl DoubleEndedIterator<Item = Turn> + ExactSizeIterator {
        let bits = u128::from(self.0[1]) << 64 | u128::from(self.0[0]);
        (0..(128 - bits.leading_zeros()).div_ceil(5))
            .rev()
            .map(move |index| (bits >> (5 * index)) as usize % 32 - 1)
    }
}

pub(super) fn each_turn(mut turns: u32) -> impl Iterator<Item = Turn> {
    std::iter::from_fn(move || {
        let lowest = (turns != 0).then(|| turns.trailing_zeros() as usize);
        turns &= turns.wrapping_sub(1);
        lowest
    })
}
