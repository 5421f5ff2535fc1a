//! Tells the marks that are clear, which the rules may not overrule, from those that are doubtful.

use super::outline::{COPY, Outline};
use crate::Slot;

/// On real photos that it was not trained on, the model is wrong once in thousands of cells when it is this sure.
const SURE: f32 = 0.999;
/// This is enough for a mark that is a copy of a sure one.
const LIKELY: f32 = 0.9;

/// Whether each slot is clear. `values` has the probability of no value and of each value.
pub(super) fn places(slots: &[Slot], values: &[Vec<f32>]) -> Vec<bool> {
    let best = |values: &[f32]| values.iter().copied().fold(0.0, f32::max);
    let is_copy = |slot: &Slot, own: &[f32]| {
        let outline = Outline::of(slot);
        let is_model =
            |other: &[f32]| (1..own.len()).any(|value| own[value] > LIKELY && other[value] >= SURE);
        let mut models = slots.iter().zip(values).filter(|(_, other)| is_model(other));
        models.any(|(model, _)| outline.unlikeness(&Outline::of(model)) < COPY)
    };
    let is_clear = |(slot, own): (&Slot, &Vec<f32>)| {
        best(own) >= SURE || (slot.odds.hand < 0.0 && best(&own[1..]) > LIKELY && is_copy(slot, own))
    };
    slots.iter().zip(values).map(is_clear).collect()
}
