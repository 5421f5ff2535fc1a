//! Raw readings as points in a space where a change of light is close to a shift.

use super::matching::cheapest_matching;
use crate::Colour;

/// Red, green and blue, on any scale.
pub(super) type Channels = [f32; 3];
/// Two coordinates of colour, then lightness. All are logarithmic.
pub(super) type Shade = [f32; 3];
/// A colour's number, 0 to 5, for each reading. The numbers have no names until the end.
pub(super) type Labels = [usize; 54];

/// What the names in [`Colour::ALL`] usually mean. These only start the search and name its result.
const NOMINAL: [[f32; 3]; 6] = [
    [0.9, 0.9, 0.9],
    [0.75, 0.1, 0.15],
    [0.1, 0.65, 0.25],
    [0.9, 0.85, 0.15],
    [0.95, 0.4, 0.1],
    [0.05, 0.3, 0.75],
];
/// The share of the strongest channel that is added to each, as the logarithm of a weak one is all noise.
const FLOOR: f32 = 0.2;

pub(super) fn is_centre(sticker: usize) -> bool {
    sticker % 9 == 4
}

pub(super) fn strongest(rgb: Channels) -> f32 {
    rgb[0].max(rgb[1]).max(rgb[2])
}

pub(super) fn weakest(rgb: Channels) -> f32 {
    rgb[0].min(rgb[1]).min(rgb[2])
}

fn shade(rgb: Channels) -> Shade {
    let peak = strongest(rgb);
    let [red, green, blue] = rgb.map(|channel| (channel + FLOOR * peak + 1e-4).ln());
    [(red - green) / 2f32.sqrt(), (red + green - 2.0 * blue) / 6f32.sqrt(), (peak + 1e-3).ln()]
}

pub(super) fn nominal_shades() -> [Shade; 6] {
    NOMINAL.map(shade)
}

/// The shades of finite readings, less the cast that they share: every cube has as much of each colour.
pub(super) fn shades(readings: &[[f32; 3]; 54]) -> [Shade; 54] {
    let scale = readings.iter().copied().map(strongest).fold(f32::MIN_POSITIVE, f32::max);
    let mut readings = readings.map(|rgb| rgb.map(|channel| channel.max(0.0) / scale));
    let wanted = mean_tint(&NOMINAL);
    for _ in 0..3 {
        let tint = mean_tint(&readings);
        readings =
            readings.map(|rgb| std::array::from_fn(|channel| rgb[channel] * wanted[channel] / tint[channel]));
    }
    readings.map(shade)
}

fn mean_tint(readings: &[[f32; 3]]) -> [f32; 3] {
    std::array::from_fn(|channel| {
        let sum: f32 = readings.iter().map(|&rgb| rgb[channel] / (strongest(rgb) + 1e-4)).sum();
        sum / readings.len() as f32 + 0.01
    })
}

/// The squared distance in colour, whatever the lightness.
pub(super) fn colour_gap(a: Shade, b: Shade) -> f32 {
    (a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)
}

/// A different name for each of six shades.
pub(super) fn names(shades: &[Shade; 6]) -> [Colour; 6] {
    let nominal = nominal_shades();
    // Lightness tells orange from red when a camera gives them one hue.
    let gap = |a: Shade, b: Shade| colour_gap(a, b) + 0.2 * (a[2] - b[2]).powi(2);
    cheapest_matching(&shades.map(|shade| nominal.map(|name| gap(shade, name)))).map(|name| Colour::ALL[name])
}
