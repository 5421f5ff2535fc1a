//! Made-up photos of a face.

use std::array::from_fn;

use unriddle_core::Random;
use unriddle_media::{Rgb, RgbImage};

use super::sensor::noise;

const SIZE: [u32; 2] = [320, 240];
const SKIN: [f32; 3] = [0.75, 0.52, 0.42];

#[derive(Clone, Copy, Debug)]
pub(super) enum Body {
    Black,
    White,
    Stickerless,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Background {
    Plain,
    Clutter,
    Tiles,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Setup {
    pub(super) body: Body,
    pub(super) background: Background,
    /// The face's share of the photo's height. At 0 there is no face.
    pub(super) size: f32,
    pub(super) exposure: f32,
}

impl Setup {
    /// A hand-held photo of a face of these colours, a little turned and in perspective.
    pub(super) fn take(&self, colours: &[[f32; 3]], has_logo: bool, random: &mut Random) -> RgbImage {
        let [width, height] = SIZE.map(|side| side as f32);
        let (side, freedom) = (self.size * height, (2.5 * (1.0 - self.size)).min(1.0));
        let centre =
            [width, height].map(|room| room / 2.0 + random.between(-0.5..0.5) * (room - 1.5 * side).max(0.0));
        let (sin, cos) = (random.between(-0.35..0.35) * freedom).sin_cos();
        let depth = [(); 2].map(|()| random.between(-0.06..0.06) * freedom);
        let (wall, slope) = ([(); 3].map(|()| random.between(0.2..0.7)), random.between(-0.3..0.3));
        let things: Vec<[f32; 7]> = (0..40).map(|_| from_fn(|_| random.between(0.0..1.0))).collect();
        let behind = |x: f32, y: f32| match self.background {
            Background::Plain => wall,
            Background::Tiles => [if x % 34.0 < 3.0 || y % 34.0 < 3.0 { 0.3 } else { 0.7 }; 3],
            Background::Clutter => things
                .iter()
                .find(|thing| {
                    (x / width - thing[0]).abs() < 0.12 * thing[2]
                        && (y / height - thing[1]).abs() < 0.15 * thing[3]
                })
                .map_or(wall, |thing| from_fn(|channel| 0.8 * thing[4 + channel])),
        };
        let scene = |x: f32, y: f32| {
            let [dx, dy] = [x - centre[0], y - centre[1]].map(|offset| 3.0 * offset / side);
            let (u, v) = (cos * dx + sin * dy, cos * dy - sin * dx);
            let nearness = 1.0 - depth[0] * u - depth[1] * v;
            let (u, v) = (u / nearness, v / nearness);
            if (u.abs() - 2.2).hypot(1.6 * (v - 0.4)) < 0.85 {
                SKIN
            } else if u.abs() < 1.5 && v.abs() < 1.5 {
                self.face(colours, has_logo, [u, v])
            } else {
                behind(x, y)
            }
        };
        RgbImage::from_fn(SIZE[0], SIZE[1], |x, y| {
            let (x, y) = (x as f32, y as f32);
            let (a, b) = (scene(x + 0.25, y + 0.25), scene(x + 0.75, y + 0.75));
            let (light, grain) = (self.exposure * (1.0 + slope * (x / width - 0.5)), noise(2.0, random));
            Rgb(from_fn(|channel| (127.5 * (a[channel] + b[channel]) * light + grain) as u8))
        })
    }

    fn face(&self, colours: &[[f32; 3]], has_logo: bool, point: [f32; 2]) -> [f32; 3] {
        let [column, row] = point.map(|at| (at + 1.5) as usize % 3);
        let (colour, [x, y]) = (colours[3 * row + column], point.map(|at| (at - at.round()).abs()));
        let past_rounding = (x - 0.3).max(0.0).hypot((y - 0.3).max(0.0));
        match self.body {
            Body::Black if past_rounding > 0.12 => [0.04; 3],
            Body::White if past_rounding > 0.12 => [0.9; 3],
            Body::Stickerless if past_rounding > 0.18 => colour.map(|channel| 0.6 * channel),
            _ if has_logo && (row, column) == (1, 1) && x < 0.24 && y < 0.2 => [0.1, 0.2, 0.6],
            _ => colour,
        }
    }
}
