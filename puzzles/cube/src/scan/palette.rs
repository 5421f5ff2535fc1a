//! What one cube's six colours look like under each face's light, learnt from a labelling of its stickers.
//!
//! Every cost is a negative log-likelihood. A reading's error is split into saturation, hue and lightness,
//! because glare changes the first and shadow the last while both spare the hue.

use std::array::from_fn;

use super::shade::{Labels, Shade, colour_gap, is_centre, names};
use crate::Colour;

/// The cost of each colour for each sticker.
pub(super) type Costs = [[f32; 6]; 54];

/// Errors follow Student's t with this many degrees of freedom, so that one wild reading moves nothing.
const FREEDOM: f32 = 4.0;
/// How far a face's light is expected to stray: in both colour coordinates, lightness and saturation.
const LIGHT_SPREAD: [f32; 4] = [0.1, 0.1, 0.5, 0.12];
/// No reading is trusted more than this, in saturation, hue and lightness.
const LEAST_SPREAD: [f32; 3] = [0.04, 0.025, 0.06];
/// The error of a centre that is made of another plastic than its pieces.
const CENTRE_SPREAD: [f32; 3] = [0.3, 0.15, 0.5];
/// The cost of a centre that shows only its logo.
const LOGO_COST: f32 = 4.0;
/// The spread of all colours counts as this many stickers towards the spread of each.
const POOLING: f32 = 8.0;
const ROUNDS: usize = 6;

pub(super) struct Palette {
    means: [Shade; 6],
    white: usize,
    /// For each colour, its distance from white and the direction away from white.
    rays: [(f32, [f32; 2]); 6],
    spreads: [[f32; 3]; 6],
    lights: [[f32; 4]; 6],
}

/// The stickers that teach the palette. Centres are too often unlike their pieces.
fn teachers() -> impl Iterator<Item = usize> {
    (0..54).filter(|&sticker| !is_centre(sticker))
}

fn surprise(error: [f32; 3], spread: [f32; 3]) -> f32 {
    let tails: f32 = (0..3).map(|axis| 1.0 + (error[axis] / spread[axis]).powi(2) / FREEDOM).product();
    (FREEDOM + 1.0) / 2.0 * tails.ln() + spread.iter().product::<f32>().ln()
}

impl Palette {
    /// The palette that best explains these labels.
    pub(super) fn learn(shades: &[Shade; 54], labels: &Labels) -> Self {
        let means: [Shade; 6] = from_fn(|colour| {
            let members = || teachers().filter(|&sticker| labels[sticker] == colour);
            from_fn(|axis| members().map(|sticker| shades[sticker][axis]).sum::<f32>() / 8.0)
        });
        let white = names(&means).iter().position(|&name| name == Colour::White).unwrap_or(0);
        let (rays, spreads) = ([(0.0, [1.0, 0.0]); 6], [[0.15, 0.1, 0.3]; 6]);
        let mut palette = Self { means, white, rays, spreads, lights: [[0.0; 4]; 6] };
        for _ in 0..ROUNDS {
            palette.aim_rays();
            palette.learn_lights(shades, labels);
            palette.learn_means(shades, labels);
            palette.learn_spreads(shades, labels);
        }
        palette
    }

    pub(super) fn names(&self) -> [Colour; 6] {
        names(&self.means)
    }

    pub(super) fn costs(&self, shades: &[Shade; 54]) -> Costs {
        from_fn(|sticker| from_fn(|colour| self.cost(shades, sticker, colour)))
    }

    /// The cost of the labels and the lights together, by which labellings are compared.
    pub(super) fn total_cost(&self, shades: &[Shade; 54], labels: &Labels) -> f32 {
        let lights = self.lights.iter().flat_map(|light| light.iter().zip(LIGHT_SPREAD));
        lights.map(|(light, spread)| (light / spread).powi(2) / 2.0).sum::<f32>()
            + (0..54).map(|sticker| self.cost(shades, sticker, labels[sticker])).sum::<f32>()
    }

    fn cost(&self, shades: &[Shade; 54], sticker: usize, colour: usize) -> f32 {
        let error = self.error(shades, sticker, colour);
        let ordinary = surprise(error, self.spreads[colour]);
        if is_centre(sticker) {
            ordinary.min(surprise(error, CENTRE_SPREAD) + 1.0).min(LOGO_COST)
        } else {
            ordinary
        }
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

    /// The inverse variances that make least squares follow Student's t.
    fn weights(&self, error: [f32; 3], colour: usize) -> [f32; 3] {
        from_fn(|axis| (FREEDOM + 1.0) / (FREEDOM * self.spreads[colour][axis].powi(2) + error[axis].powi(2)))
    }

    /// The slope and curvature of the stickers' cost along one part of the light.
    fn pull(
        &self,
        shades: &[Shade; 54],
        stickers: impl Iterator<Item = (usize, usize)>,
        part: usize,
    ) -> [f32; 2] {
        let (mut slope, mut curvature) = (0.0, 1e-6);
        for (sticker, colour) in stickers {
            let (error, effect) = (self.error(shades, sticker, colour), self.effects(colour)[part]);
            for (axis, weight) in self.weights(error, colour).into_iter().enumerate() {
                slope += weight * effect[axis] * error[axis];
                curvature += weight * effect[axis].powi(2);
            }
        }
        [slope, curvature]
    }

    fn aim_rays(&mut self) {
        let white = self.means[self.white];
        self.rays = self.means.map(|mean| match colour_gap(mean, white).sqrt() {
            length if length > 1e-3 => (length, from_fn(|axis| (mean[axis] - white[axis]) / length)),
            _ => (0.0, [1.0, 0.0]),
        });
    }

    fn learn_lights(&mut self, shades: &[Shade; 54], labels: &Labels) {
        for face in 0..6 {
            for (part, spread) in LIGHT_SPREAD.into_iter().enumerate() {
                let on_face = (9 * face..9 * face + 9).filter(|&sticker| !is_centre(sticker));
                let [slope, curvature] = self.pull(shades, on_face.map(|at| (at, labels[at])), part);
                let (light, stiffness) = (&mut self.lights[face][part], spread.powi(-2));
                *light += (slope - stiffness * *light) / (curvature + stiffness);
            }
        }
    }

    fn learn_means(&mut self, shades: &[Shade; 54], labels: &Labels) {
        for colour in 0..6 {
            for part in 0..3 {
                let members = teachers().filter(|&sticker| labels[sticker] == colour);
                let [slope, curvature] = self.pull(shades, members.map(|at| (at, colour)), part);
                self.means[colour][part] += slope / curvature;
            }
        }
    }

    fn learn_spreads(&mut self, shades: &[Shade; 54], labels: &Labels) {
        let mut variances = [[0.0; 3]; 6];
        for sticker in teachers() {
            let colour = labels[sticker];
            let error = self.error(shades, sticker, colour);
            for (axis, weight) in self.weights(error, colour).into_iter().enumerate() {
                // Of a colour's eight stickers, about two are spent on its mean and the lights.
                variances[colour][axis] += weight * (self.spreads[colour][axis] * error[axis]).powi(2) / 6.0;
            }
        }
        let pooled: [f32; 3] = from_fn(|axis| variances.iter().map(|own| own[axis]).sum::<f32>() / 6.0);
        let mut blended: [[f32; 3]; 6] =
            variances.map(|own| from_fn(|axis| (6.0 * own[axis] + POOLING * pooled[axis]) / (6.0 + POOLING)));
        // White has no hue, so it strays alike in every direction.
        let around = ((variances[self.white][0] + variances[self.white][1]) / 2.0 + pooled[1]) / 2.0;
        blended[self.white][..2].fill(around);
        self.spreads =
            blended.map(|variance| from_fn(|axis| (variance[axis] + LEAST_SPREAD[axis].powi(2)).sqrt()));
    }
}
