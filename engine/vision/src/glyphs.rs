//! What a tile shows, by the glyph model.

use unriddle_core::IndirectSort;

use crate::models::{Model, logistic, softmax};
use crate::{Models, Sign, TILE, Tile};

const OUTPUTS: usize = Sign::COUNT + 2 + 4;
/// Few enough that the layers stay in the processor's cache.
const TILES_AT_ONCE: usize = 12;

/// What one tile may show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    signs: [f32; Sign::COUNT],
    /// The logarithm of the odds that it is handwriting rather than print.
    pub hand: f32,
    /// The probability that it lies 0, 1, 2 or 3 quarter turns anticlockwise of upright.
    pub turns: [f32; 4],
}

impl Odds {
    /// The odds of upright print that is one of these signs, with these probabilities.
    pub(crate) fn of_print(signs: &[(Sign, f32)]) -> Self {
        let mut odds = Self { signs: [0.0; Sign::COUNT], hand: -20.0, turns: [1.0, 0.0, 0.0, 0.0] };
        signs.iter().for_each(|&(sign, probability)| odds.signs[sign.class()] = probability);
        odds
    }

    /// The probability of a sign.
    pub fn of(&self, sign: Sign) -> f32 {
        self.signs[sign.class()]
    }

    /// The probability of any number or letter.
    pub fn lettering(&self) -> f32 {
        Sign::all()
            .filter(|sign| matches!(sign, Sign::Number(_) | Sign::Letter(_)))
            .map(|sign| self.of(sign))
            .sum()
    }

    /// The probability that it is handwritten.
    pub fn by_hand(&self) -> f32 {
        logistic(self.hand)
    }

    /// Every sign with its probability, the likeliest first.
    pub fn ranked(&self) -> Vec<(Sign, f32)> {
        let mut signs: Vec<(Sign, f32)> = Sign::all().map(|sign| (sign, self.of(sign))).collect();
        signs.indirect_sort_by(|a, b| b.1.total_cmp(&a.1));
        signs
    }

    /// The odds that lie this share of the way to some others. The hand and the turns stay.
    pub(crate) fn towards(mut self, other: &Self, share: f32) -> Self {
        self.signs.iter_mut().zip(other.signs).for_each(|(own, other)| *own += (other - *own) * share);
        self
    }

    /// Takes in another view of the same mark: the values' odds become the geometric mean of both.
    pub(crate) fn blend(&mut self, other: &Self) {
        let digits = Sign::Number(1).class()..=Sign::Number(9).class();
        let before: f32 = self.signs[digits.clone()].iter().sum();
        for class in digits.clone() {
            self.signs[class] = (self.signs[class] * other.signs[class]).sqrt();
        }
        let after: f32 = self.signs[digits.clone()].iter().sum();
        self.signs[digits].iter_mut().for_each(|odds| *odds *= before / after.max(f32::MIN_POSITIVE));
    }

    fn from_logits(logits: &[f32; OUTPUTS]) -> Self {
        let (signs, rest) = logits.split_at(Sign::COUNT);
        Self { signs: softmax(signs), hand: rest[1] - rest[0], turns: softmax(&rest[2..]) }
    }
}

/// The odds for each tile.
pub(crate) fn classify(models: &Models, tiles: &[Tile]) -> Vec<Odds> {
    let run = |tiles: &[Tile]| models.run(Model::Glyphs, tiles.as_flattened(), [TILE; 2]);
    let logits: Vec<f32> = tiles.chunks(TILES_AT_ONCE).flat_map(run).collect();
    logits.as_chunks().0.iter().map(Odds::from_logits).collect()
}
