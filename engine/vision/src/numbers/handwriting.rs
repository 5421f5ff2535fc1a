//! Tells handwriting from print.
//!
//! The model judges each mark alone, and a neat 1 can fool it. But a board's print is all of one ink, one size and
//! one position in its cells, and its handwriting is mostly of one pen. So each mark is also compared with both.

use unriddle_raster::stats::quantile;

use super::outline::{COPY, Outline, to_nearest};
use crate::appearance::Appearance;
use crate::{Sign, Slot};

const FEATURES: usize = 6;
const FEATURES_OF_HUE: usize = 2;
const FEATURES_OF_INK: usize = 3;
/// For each feature, the least spread that is believed. Smaller ones are luck.
const LEAST_SPREADS: [f32; FEATURES] = [0.03, 0.03, 0.07, 0.035, 0.014, 0.02];
/// Handwriting is taken to vary this many times as much as print, until there is enough of it to measure.
const UNKNOWN_HAND: f32 = 4.0;
const FEWEST_TO_MEASURE: usize = 5;
/// The features are not independent, so their evidence is scaled down.
const TRUST: f32 = 0.8;
/// The model is never believed beyond this logarithm of the odds. A mark that is unlike the print is believed
/// less, since a shadow's edge can make it so, unless it also has the pen's hue.
const SUREST: f32 = 10.0;
const SUREST_BY_COMPARISON: f32 = 5.0;

fn features(slot: &Slot, look: Appearance) -> [f32; FEATURES] {
    let ink = look.ink - slot.paper;
    let hue = ink * ink.length().max(1.0).recip();
    [hue.warmth, hue.green, look.contrast.ln(), look.height.ln(), look.centre.y, look.centre.x]
}

/// The middle and the spread of each feature.
#[derive(Clone, Copy)]
struct Distribution([(f32, f32); FEATURES]);

impl Distribution {
    fn of(members: &[[f32; FEATURES]]) -> Option<Self> {
        let measure = |index: usize| {
            let middle = quantile(members.iter().map(|features| features[index]), 0.5);
            let spread = quantile(members.iter().map(|features| (features[index] - middle).abs()), 0.7);
            (middle, spread.max(LEAST_SPREADS[index]))
        };
        (members.len() >= FEWEST_TO_MEASURE).then(|| Self(std::array::from_fn(measure)))
    }

    /// The logarithm of a density with long tails, so that one odd feature does not decide.
    fn likelihood(&self, features: &[f32]) -> f32 {
        let one = |(&(middle, spread), value): (&(f32, f32), &f32)| {
            -spread.ln() - 2.5 * (((value - middle) / spread).powi(2) / 4.0).ln_1p()
        };
        self.0.iter().zip(features).map(one).sum()
    }
}

/// The logarithm of the odds that each mark is handwritten, from the model and from how well it matches the others.
fn by_shape(marks: &[&Slot]) -> Vec<f32> {
    const PLAINLY_PRINT: f32 = -5.0;
    let mut odds: Vec<f32> = marks.iter().map(|slot| slot.odds.hand.clamp(-SUREST, SUREST)).collect();
    if odds.iter().all(|&odds| odds < PLAINLY_PRINT) {
        return odds;
    }
    let outlines: Vec<Outline> = marks.iter().map(|slot| Outline::of(slot)).collect();
    for ((odds, outline), unlikeness) in odds.iter_mut().zip(&outlines).zip(to_nearest(&outlines, |_| true)) {
        // A 1 may be a bare stroke, and those are all alike.
        if outline.sign != Sign::Number(1) && unlikeness.is_some_and(|unlikeness| unlikeness < COPY) {
            *odds = -SUREST;
        }
    }
    let from_print = to_nearest(&outlines, |index| odds[index] < PLAINLY_PRINT);
    let among = |chosen: &dyn Fn(f32) -> bool| -> Vec<f32> {
        from_print
            .iter()
            .zip(&odds)
            .filter(|(_, odds)| chosen(**odds))
            .filter_map(|(unlikeness, _)| *unlikeness)
            .collect()
    };
    let [print, hand] = [among(&|odds| odds < PLAINLY_PRINT), among(&|odds| odds > 2.0)];
    if print.len().min(hand.len()) >= FEWEST_TO_MEASURE {
        let [print, hand] =
            [quantile(print, 0.7), quantile(hand, 0.3)].map(|unlikeness| (unlikeness + 0.01).ln());
        for (odds, unlikeness) in odds.iter_mut().zip(from_print) {
            let between =
                |unlikeness: f32| ((unlikeness + 0.01).ln() - (print + hand) / 2.0) / (hand - print).max(1.0);
            *odds += unlikeness.map_or(0.0, |unlikeness| (6.0 * between(unlikeness)).clamp(-4.0, 4.0));
        }
    }
    odds
}

/// The probability that each of these marks is handwritten. `clues` are print for certain.
pub(super) fn odds(marks: &[&Slot], clues: &[&Slot]) -> Vec<f32> {
    let clues = Distribution::of(
        &clues.iter().filter_map(|slot| Some(features(slot, slot.appearance?))).collect::<Vec<_>>(),
    );
    let features: Vec<_> =
        marks.iter().map(|slot| slot.appearance.map(|look| features(slot, look))).collect();
    let alone = by_shape(marks);
    let mut odds = alone.clone();
    for _ in 0..2 {
        let distribution = |sign: f32| {
            let members = features.iter().zip(&odds).filter(|(_, odds)| sign * **odds > 1.0);
            Distribution::of(&members.filter_map(|(features, _)| *features).collect::<Vec<_>>())
        };
        // Clues show the print's ink, but may have their own size and position.
        let (print, compared) = match (distribution(-1.0), clues) {
            (Some(givens), _) => (givens, FEATURES),
            (None, Some(clues)) => (clues, FEATURES_OF_INK),
            (None, None) => break,
        };
        let hand = distribution(1.0)
            .unwrap_or(Distribution(print.0.map(|(middle, spread)| (middle, spread * UNKNOWN_HAND))));
        // Where nothing is plainly handwritten, an odd mark is more likely smudged print, or typed.
        let is_untouched = !alone.iter().any(|&odds| odds > 4.0);
        let by_comparison = |features: &[f32; FEATURES]| {
            let of = |count: usize| {
                TRUST * (hand.likelihood(&features[..count]) - print.likelihood(&features[..count]))
            };
            let surest = (SUREST_BY_COMPARISON + of(FEATURES_OF_HUE).max(0.0)).min(SUREST);
            let evidence = of(compared).clamp(-SUREST, surest);
            if is_untouched { evidence.min(1.0) } else { evidence }
        };
        let prior = if is_untouched { -3.0 } else { 0.0 };
        odds = alone
            .iter()
            .zip(&features)
            .map(|(alone, features)| alone + prior + features.as_ref().map_or(0.0, by_comparison))
            .collect();
    }
    odds.into_iter().map(|odds| 1.0 / (1.0 + (-odds).exp())).collect()
}
