//! Made-up cubes, and what a colour sensor reads from them.

use std::array::from_fn;

use unriddle_core::Random;

use crate::{Colour, Cube, Draft, Face, Move, Moves};

/// Two makes of cube, in the order of [`Colour::ALL`].
const PAINTS: [[[f32; 3]; 6]; 2] = [
    [
        [0.85, 0.85, 0.85],
        [0.6, 0.08, 0.1],
        [0.05, 0.5, 0.2],
        [0.85, 0.75, 0.08],
        [0.85, 0.28, 0.08],
        [0.04, 0.16, 0.55],
    ],
    [
        [0.85, 0.85, 0.8],
        [0.85, 0.15, 0.17],
        [0.25, 0.8, 0.2],
        [0.78, 0.88, 0.2],
        [0.95, 0.42, 0.15],
        [0.1, 0.42, 0.85],
    ],
];

/// A cube after some random turns, with its colours on any faces.
pub(super) fn scrambled(turns: usize, random: &mut Random) -> Cube {
    let moves: Moves =
        (0..turns).map(|_| Move::turn(*random.pick(&Face::ALL), 1 + random.below(3) as u8)).collect();
    let mut scheme = Colour::ALL;
    random.shuffle(&mut scheme);
    Draft::new(Cube::solved().turned(&moves).stickers().map(|colour| scheme[colour as usize]))
        .validate()
        .unwrap()
}

/// Roughly normal, with this deviation.
pub(super) fn noise(deviation: f32, random: &mut Random) -> f32 {
    (0..3).map(|_| random.between(-1.0..1.0)).sum::<f32>() * deviation
}

/// Colours from 0 to 1, under a light that differs by face. A `roughness` of 1 is a fair sensor.
pub(super) fn readings(cube: &Cube, roughness: f32, random: &mut Random) -> [[f32; 3]; 54] {
    let paints = random.pick(&PAINTS).map(|paint| paint.map(|channel| channel + noise(0.015, random)));
    let cast = [(); 3].map(|()| random.between(0.65..1.0));
    let lights = [(); 6].map(|()| {
        let level = random.between(0.5..1.0);
        cast.map(|channel| level * channel * noise(0.05 * roughness, random).exp())
    });
    from_fn(|sticker| {
        let (paint, light) = (paints[cube.stickers()[sticker] as usize], lights[sticker / 9]);
        let shadow = noise(0.06 * roughness, random).exp();
        let glare = if random.chance(0.1) { random.between(0.0..0.15) * roughness } else { 0.0 };
        from_fn(|channel| {
            (paint[channel] * shadow + glare + noise(0.012 * roughness, random)) * light[channel]
        })
    })
}
