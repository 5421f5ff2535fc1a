//! Finds how far from a grid its clues stand.

use unriddle_core::Place;
use unriddle_media::RgbImage;
use unriddle_raster::stats::argmax;
use unriddle_scene::geometry::{Lattice, Point, middle, point};

use crate::Colour;

const STEPS: usize = 26;
/// In cells.
const STEP: f32 = 0.05;
/// Half the height of a usual clue, in steps.
const REACH: usize = 5;

/// A side with no more contrast than this has no clues to be drawn towards.
const FAINTEST_LETTERING: f32 = 25.0;

/// The places around a grid, each with the point where its clue would be centred, or `beyond` cells farther out.
pub(crate) fn clue_centres(picture: &RgbImage, lattice: &Lattice, beyond: f32) -> Vec<(Place, Point)> {
    let places: Vec<Place> = Place::around(lattice.size()).collect();
    let outwards = [point(0.0, -1.0), point(0.0, 1.0), point(-1.0, 0.0), point(1.0, 0.0)];
    let side = |(places, outwards): (&[Place], Point)| -> Vec<(Place, Point)> {
        let on_border = |place: Place| middle(place) - outwards * 0.5;
        // Ink that varies along the side is lettering. A border, or the far side of a clue's box, does not vary.
        let lettering: [f32; STEPS] = std::array::from_fn(|step| {
            let variation = |&place: &Place| {
                let centre = on_border(place) + outwards * (step as f32 * STEP);
                let light = |shift: i8| {
                    let along = point(outwards.y, outwards.x) * (f32::from(shift) * 0.055);
                    Colour::at(picture, lattice.map(centre + along)).light
                };
                let (darkest, lightest) =
                    (-4..=4).map(light).fold((255.0, 0.0), |(a, b), light| (light.min(a), light.max(b)));
                (lightest - darkest).powi(2)
            };
            places.iter().map(variation).sum::<f32>() + FAINTEST_LETTERING.powi(2)
        });
        let around = |centre: usize| -> f32 {
            let weight = |step: usize| (REACH + 2).saturating_sub(step.abs_diff(centre)) as f32;
            let nearness = 1.0 - (centre as f32 * STEP - 0.5).powi(2);
            lettering.iter().enumerate().map(|(step, ink)| ink * weight(step)).sum::<f32>() * nearness
        };
        let distance = (REACH + 1 + argmax((REACH + 1..STEPS - REACH).map(around))) as f32 * STEP;
        places.iter().map(|&place| (place, on_border(place) + outwards * (distance + beyond))).collect()
    };
    places.chunks(lattice.size()).zip(outwards).flat_map(side).collect()
}
