//! Colours, on axes along which distance means about what it does to the eye.

use std::ops::{Add, Mul, Sub};

use unriddle_media::RgbImage;
use unriddle_scene::geometry::Point;

use crate::stats::quantile;

/// Added to a brightness before dividing by it, so that the noise of nearly black areas does not count as ink.
pub(crate) const GLOOM: f32 = 16.0;

/// A colour, or the difference of two.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Colour {
    /// From 0 for black to 255 for white.
    pub light: f32,
    /// Red against blue.
    pub warmth: f32,
    /// Green against magenta.
    pub green: f32,
}

impl Colour {
    /// A grey.
    pub const fn grey(light: f32) -> Self {
        Self { light, warmth: 0.0, green: 0.0 }
    }

    /// From red, green and blue, each to 255.
    #[inline]
    pub fn from_rgb([red, green, blue]: [f32; 3]) -> Self {
        let magenta = (red + blue) / 2.0;
        Self { light: (green + magenta) / 2.0, warmth: (red - blue) / 2.0, green: (green - magenta) / 2.0 }
    }

    /// As red, green and blue.
    pub fn rgb(self) -> [u8; 3] {
        let magenta = self.light - self.green;
        [magenta + self.warmth, self.light + self.green, magenta - self.warmth].map(|part| part.round() as u8)
    }

    /// The colour of a picture at a point, between pixel centres. Beyond the edge, the edge goes on.
    #[inline]
    pub(crate) fn at(picture: &RgbImage, at: Point) -> Self {
        Self::from_lanes(Pixels::of(picture).between(at), 256)
    }

    /// From a sum of [`Lanes`] whose weights add up to `total`.
    #[inline]
    pub(crate) fn from_lanes(lanes: Lanes, total: u32) -> Self {
        let scale = (total as f32).recip();
        Self::from_rgb([0, 1, 2].map(|lane| (lanes >> (21 * lane) & 0x1f_ffff) as i32 as f32 * scale))
    }

    /// The middle one of some colours along each axis.
    pub fn median(colours: impl Iterator<Item = Self> + Clone) -> Self {
        let along = |axis: fn(Self) -> f32| quantile(colours.clone().map(axis), 0.5);
        Self { light: along(|c| c.light), warmth: along(|c| c.warmth), green: along(|c| c.green) }
    }

    /// The mean of some colours, or black if there are none.
    pub fn mean(colours: impl IntoIterator<Item = Self>) -> Self {
        let (sum, count) = colours.into_iter().fold((Self::default(), 0.0), |(sum, n), c| (sum + c, n + 1.0));
        sum * f32::max(count, 1.0).recip()
    }

    /// The scalar product.
    #[inline]
    pub fn dot(self, other: Self) -> f32 {
        self.light * other.light + self.warmth * other.warmth + self.green * other.green
    }

    /// The size of a difference.
    #[inline]
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// How far it is from grey.
    pub fn chroma(self) -> f32 {
        Self { light: 0.0, ..self }.length()
    }

    /// The same colour with its hue counting this many times as much.
    #[inline]
    pub fn with_chroma_times(self, factor: f32) -> Self {
        Self { light: self.light, ..self * factor }
    }
}

/// Red, green and blue in 21 bits each, so that one sum or product works on all three.
pub(crate) type Lanes = u64;

/// A picture, for taking many samples quickly.
#[derive(Clone, Copy)]
pub(crate) struct Pixels<'a> {
    pixels: &'a [[u8; 3]],
    width: i32,
    height: i32,
}

impl<'a> Pixels<'a> {
    #[inline]
    pub fn of(picture: &'a RgbImage) -> Self {
        Self {
            pixels: picture.as_raw().as_chunks().0,
            width: picture.width() as i32,
            height: picture.height() as i32,
        }
    }

    #[inline]
    fn get(self, x: i32, y: i32) -> Lanes {
        let index = y.max(0).min(self.height - 1) as usize * self.width as usize
            + x.max(0).min(self.width - 1) as usize;
        let [red, green, blue] = self.pixels[index];
        u64::from(red) | u64::from(green) << 21 | u64::from(blue) << 42
    }

    /// The pixel that a point lies in, with a weight of 256.
    #[inline]
    pub fn nearest(self, at: Point) -> Lanes {
        self.get(at.x as i32, at.y as i32) << 8
    }

    /// The four pixels around a point, with weights that add up to 256.
    #[inline]
    pub fn between(self, at: Point) -> Lanes {
        let (x, y) = ((16.0 * at.x - 7.5) as i32, (16.0 * at.y - 7.5) as i32);
        let (left, top, across, down) = (x >> 4, y >> 4, (x & 15) as u64, (y & 15) as u64);
        let along = |y: i32| self.get(left, y) * (16 - across) + self.get(left + 1, y) * across;
        along(top) * (16 - down) + along(top + 1) * down
    }
}

impl Add for Colour {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self {
            light: self.light + other.light,
            warmth: self.warmth + other.warmth,
            green: self.green + other.green,
        }
    }
}

impl Sub for Colour {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Colour {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self { light: self.light * factor, warmth: self.warmth * factor, green: self.green * factor }
    }
}
