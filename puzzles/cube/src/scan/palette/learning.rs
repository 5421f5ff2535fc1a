//! Learns a palette from labelled stickers, improving its lights, means and spreads in turn.

use std::array::from_fn;

use super::{FREEDOM, Palette};
use crate::Colour;
use crate::scan::shade::{Labels, Shade, colour_gap, is_centre, names};

/// How far a face's light is expected to stray: in both colour coordinates, lightness and saturation.
const LIGHT_SPREAD: [f32; 4] = [0.1, 0.1, 0.5, 0.12];
/// How many faces that expectation counts for, against the six that are seen.
const USUAL_LIGHT_WEIGHT: f32 = 0.1;
/// No reading is trusted more than this, in saturation, hue and lightness.
const LEAST_SPREAD: [f32; 3] = [0.01, 0.006, 0.035];
/// How far each colour's spread is drawn towards that of all six.
const POOLING: f32 = 0.5;
const ROUNDS: usize = 6;

/// The stickers that teach the palette. Centres are too often unlike their pieces.
fn piece_stickers() -> impl Iterator<Item = usize> {
    (0..54).filter(|&sticker| !is_centre(sticker))
}

impl Palette {
    /// The palette that best explains these labels.
    pub(in crate::scan) fn learn(shades: &[Shade; 54], labels: &Labels) -> Self {
        let means: [Shade; 6] = from_fn(|colour| {
            let members = || piece_stickers().filter(|&sticker| labels[sticker] == colour);
            from_fn(|axis| members().map(|sticker| shades[sticker][axis]).sum::<f32>() / 8.0)
        });
        let white = names(&means).iter().position(|&name| name == Colour::White).unwrap_or(0);
        let (rays, spreads) = ([(0.0, [1.0, 0.0]); 6], [[0.15, 0.1, 0.3]; 6]);
        let mut palette = Self {
            means,
            white,
            rays,
            spreads,
            lights: [[0.0; 4]; 6],
            light_spreads: LIGHT_SPREAD,
            light_cost: 0.0,
        };
        for _ in 0..ROUNDS {
            palette.aim_rays();
            palette.learn_lights(shades, labels);
            palette.learn_means(shades, labels);
            palette.learn_spreads(shades, labels);
        }
        palette
    }

    /// The inverse variances that make least squares follow Student's t.
    fn weights(&self, error: [f32; 3], colour: usize) -> [f32; 3] {
        from_fn(|axis| (FREEDOM + 1.0) / (FREEDOM * self.spreads[colour][axis].powi(2) + error[axis].powi(2)))
    }

    /// The slope and curvature of the stickers' cost along one part of the light.
    fn derivatives(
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
        self.light_cost = 0.0;
        for (part, usual) in LIGHT_SPREAD.into_iter().enumerate() {
            let stiffness = self.light_spreads[part].powi(-2);
            let (mut squares, mut evidence) = (USUAL_LIGHT_WEIGHT * usual * usual, USUAL_LIGHT_WEIGHT);
            self.light_cost += (squares * stiffness - USUAL_LIGHT_WEIGHT * stiffness.ln()) / 2.0;
            for face in 0..6 {
                let on_face = (9 * face..9 * face + 9).filter(|&sticker| !is_centre(sticker));
                let [slope, curvature] = self.derivatives(shades, on_face.map(|at| (at, labels[at])), part);
                let light = &mut self.lights[face][part];
                *light += (slope - stiffness * *light) / (curvature + stiffness);
                self.light_cost += (stiffness * light.powi(2) + (curvature / stiffness).ln_1p()) / 2.0;
                squares += light.powi(2);
                evidence += curvature / (curvature + stiffness);
            }
            self.light_spreads[part] = (squares / evidence).sqrt();
        }
    }

    fn learn_means(&mut self, shades: &[Shade; 54], labels: &Labels) {
        for colour in 0..6 {
            for part in 0..3 {
                let members = piece_stickers().filter(|&sticker| labels[sticker] == colour);
                let [slope, curvature] = self.derivatives(shades, members.map(|at| (at, colour)), part);
                self.means[colour][part] += slope / curvature;
            }
        }
    }

    fn learn_spreads(&mut self, shades: &[Shade; 54], labels: &Labels) {
        let mut variances = [[0.0; 3]; 6];
        for sticker in piece_stickers() {
            let colour = labels[sticker];
            let error = self.error(shades, sticker, colour);
            for (axis, weight) in self.weights(error, colour).into_iter().enumerate() {
                // Of a colour's eight stickers, about two are spent on its mean and the lights.
                variances[colour][axis] += weight * (self.spreads[colour][axis] * error[axis]).powi(2) / 6.0;
            }
        }
        // White has no hue, so it strays alike in every direction.
        let around = (variances[self.white][0] + variances[self.white][1]) / 2.0;
        variances[self.white][..2].fill(around);
        // Pooling logarithms lets an overexposed colour stay far tighter than the rest.
        let logs: [[f32; 3]; 6] =
            variances.map(|own| from_fn(|axis| (own[axis] + LEAST_SPREAD[axis].powi(2)).ln() / 2.0));
        let pooled: [f32; 3] = from_fn(|axis| logs.iter().map(|own| own[axis]).sum::<f32>() / 6.0);
        self.spreads =
            logs.map(|own| from_fn(|axis| (own[axis] + POOLING * (pooled[axis] - own[axis])).exp()));
    }
}
