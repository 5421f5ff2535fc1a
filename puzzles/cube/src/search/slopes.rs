//! Which of a position's turns lead towards the subgroup.

use super::path::each_turn;
use crate::pieces::Turn;

/// A bit for each turn that leads one closer, and for each that keeps the distance. The others lead one farther.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Slopes {
    pub down: u32,
    pub level: u32,
}

impl Slopes {
    /// For some turns, from the distances before and after each. Those may both be taken modulo 3.
    #[inline(always)]
    pub fn of(turns: u32, before: u8, mut after: impl FnMut(Turn) -> u8) -> Self {
        let mut slopes = Self::default();
        for turn in each_turn(turns) {
            let after = after(turn);
            slopes.down |= u32::from((after + 1 == before) | (after == before + 2)) << turn;
            slopes.level |= u32::from(after == before) << turn;
        }
        slopes
    }

    /// The turns that lead from a distance to `most` or less.
    #[inline(always)]
    pub fn within(self, distance: u8, most: u32) -> u32 {
        let choices = [0, self.down, self.down | self.level, u32::MAX];
        choices[(most + 2).saturating_sub(distance.into()).min(3) as usize]
    }

    /// The distance after a turn.
    #[inline(always)]
    pub fn after(self, distance: u8, turn: Turn) -> u8 {
        distance + 1 - (2 * (self.down >> turn & 1) + (self.level >> turn & 1)) as u8
    }
}
