//! The ways in which a grid's values are written.

use crate::{Odds, Sign, Slot};

/// The sign for each value of a grid, from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Alphabet(pub Vec<Sign>);

impl Alphabet {
    /// Digits, then letters: how the text form writes values.
    pub fn usual(size: usize) -> Self {
        Self((1..=9).map(Sign::Number).chain((0..).map(Sign::Letter)).take(size).collect())
    }

    /// The values of a binary puzzle.
    pub fn bits() -> Self {
        Self(vec![Sign::Number(0), Sign::Number(1)])
    }

    /// The alphabet that explains the marks best.
    pub fn of(slots: &[Slot], size: usize) -> Self {
        if size <= 9 {
            return Self::usual(size);
        }
        let first = |signs: &mut dyn Iterator<Item = Sign>| Self(signs.take(size).collect());
        let all = [
            Self::usual(size),
            first(&mut (1..).map(Sign::Number)),
            first(&mut (0..=9).map(Sign::Number).chain((0..).map(Sign::Letter))),
            first(&mut (0..).map(Sign::Letter)),
        ];
        let fit = |alphabet: &Self| {
            slots.iter().map(|slot| (alphabet.values(&slot.odds).iter().sum::<f32>() + 0.01).ln()).sum()
        };
        all[unriddle_raster::stats::argmax(all.iter().map(fit))].clone()
    }

    /// The probability of no value, and of each value. What is left over is that of some other sign.
    pub fn values(&self, odds: &Odds) -> Vec<f32> {
        /// Signs that only their company tells apart.
        const TWINS: [[Sign; 2]; 2] =
            [[Sign::Number(0), Sign::Letter(14)], [Sign::Number(1), Sign::Letter(8)]];
        let twin = |sign: Sign| {
            TWINS
                .iter()
                .filter(move |pair| pair.contains(&sign))
                .flatten()
                .filter(|twin| !self.0.contains(twin))
        };
        let value = |&sign: &Sign| odds.of(sign) + twin(sign).map(|&twin| odds.of(twin)).sum::<f32>();
        // A speck, or a note that is too small to make out, is much like a dot.
        let nothing = odds.of(Sign::Blank) + odds.of(Sign::Notes) + odds.of(Sign::Cross);
        std::iter::once(nothing).chain(self.0.iter().map(value)).collect()
    }
}
