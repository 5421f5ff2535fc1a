//! Random numbers cheap enough to draw several for each of a hundred million cells.

use unriddle_core::Random;

/// Any number of sides from 1 to 6 divides this.
const FAIR: usize = 60;

/// For each set of sides and each draw below `FAIR`, one of those sides.
static PICKS: [[u8; FAIR]; 64] = {
    let mut picks = [[0; FAIR]; 64];
    let mut entry = FAIR;
    while entry < 64 * FAIR {
        let (sides, draw) = (entry / FAIR, entry % FAIR);
        let (mut rest, mut skipped) = (sides, 0);
        while skipped < draw % sides.count_ones() as usize {
            rest &= rest - 1;
            skipped += 1;
        }
        picks[sides][draw] = rest.trailing_zeros() as u8;
        entry += 1;
    }
    picks
};

/// Steele, Lea and Flood's SplitMix64, started from a puzzle's own stream.
#[derive(Clone)]
pub(crate) struct SplitMix(u64);

impl SplitMix {
    pub fn new(random: &mut Random) -> Self {
        Self((0..4).fold(0, |state, _| state << 16 | random.below(1 << 16) as u64))
    }

    /// 64 random bits.
    #[inline]
    pub fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// Fair to within one part in 2³², for any bound that a maze needs.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.word()) * bound as u128) >> 64) as usize
    }

    /// One of a set of sides, which is not empty.
    #[inline]
    pub fn side(&mut self, sides: u8) -> usize {
        PICKS[usize::from(sides % 64)][self.below(FAIR)].into()
    }
}
