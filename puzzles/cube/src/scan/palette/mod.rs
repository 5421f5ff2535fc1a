//! What one cube's six colours look like under each face's light, learnt from a labelling of its stickers.
//!
//! Every cost is a negative log-likelihood. A reading's error is split into saturation, hue and lightness,
//! because glare changes the first and shadow the last while both spare the hue.

mod learning;

use std::array::from_fn;

use super::shade::{Labels, Shade, is_centre, names};
use crate::Colour;

/// The cost of each colour for each sticker.
pub(super) type Costs = [[f32; 6]; 54];

/// Errors follow Student's t with this many degrees of freedom, so that one wild reading moves nothing.
const FREEDOM: f32 = 4.0;
/// The error of a centre that is made of another plastic than its pieces.
const CENTRE_SPREAD: [f32; 3] = [0.3, 0.15, 0.5];
/// The cost of a reading that says nothing of its sticker: a logo on the white centre, or any other mishap.
const LOGO_COST: f32 = 1.5;
pub(super) const MISHAP_COST: f32 = 4.0;

pub(super) struct Palette {
    means: [Shade; 6],
    white: usize,
    /// For each colour, its distance from white and the direction away from white.
    rays: [(f32, [f32; 2]); 6],
    spreads: [[f32; 3]; 6],
    lights: [[f32; 4]; 6],
    /// Learnt too, since a sensor with its own lamp leaves no room to blame the light.
    light_spreads: [f32; 4],
    /// The cost of the lights, and of the freedom to choose them.
    light_cost: f32,
}

fn error_cost(error: [f32; 3], spread: [f32; 3]) -> f32 {
    let tails: f32 = (0..3).map(|axis| 1.0 + (error[axis] / spread[axis]).powi(2) / FREEDOM).product();
    (FREEDOM + 1.0) / 2.0 * tails.ln() + spread.iter().product::<f32>().ln()
}

impl Palette {
    pub(super) fn names(&self) -> [Colour; 6] {
        names(&self.means)
    }

    pub(super) fn costs(&self, shades: &[Shade; 54]) -> Costs {
        from_fn(|sticker| from_fn(|colour| self.cost(shades, sticker, colour)))
    }

    /// The cost of the labels and the lights together, by which labellings are compared.
    pub(super) fn total_cost(&self, shades: &[Shade; 54], labels: &Labels) -> f32 {
        self.light_cost + (0..54).map(|sticker| self.cost(shades, sticker, labels[sticker])).sum::<f32>()
    }

    fn cost(&self, shades: &[Shade; 54], sticker: usize, colour: usize) -> f32 {
        let error = self.error(shades, sticker, colour);
        let ordinary = error_cost(error, self.spreads[colour]);
        let cost = match (is_centre(sticker), colour == self.white) {
            (false, _) => ordinary,
            (true, false) => ordinary.min(error_cost(error, CENTRE_SPREAD) + 1.0),
            (true, true) => ordinary.min(error_cost(error, CENTRE_SPREAD) + 1.0).min(LOGO_COST),
        };
        // Past a mishap, being further off is only a little worse.
        cost.min(MISHAP_COST + 0.2 * (cost - MISHAP_COST))
    }

    /// How each part of a face's light moves a colour, in saturation, hue and lightness.
    fn effects(&self, colour: usize) -> [[f32; 3]; 4] {
        let (length, [x, y]) = self.rays[colour];
        [[x, -y, 0.0], [y, x, 0.0], [0.0, 0.0, 1.0], [length, 0.0, 0.0]]
    }

    fn error(&self, shades: &[Shade; 54], sticker: usize, colour: usize) -> [f32; 3] {
        let (light, effects) = (self.lights[sticker / 9], self.effects(colour));
        let left: [f32; 4] = from_fn(|part| {
            shades[sticker].get(part).map_or(0.0, |seen| seen - self.means[colour][part]) - light[part]
        });
        from_fn(|axis| (0..4).map(|part| left[part] * effects[part][axis]).sum())
    }
}
