//! Colours, on axes along which distance means about what it does to the eye.

use std::ops::{Add, Mul, Sub};

use unriddle_core::geometry::Point;
use unriddle_media::RgbImage;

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
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        let x = (at.x - 0.5).max(0.0).min((width - 1) as f32);
        let y = (at.y - 0.5).max(0.0).min((height - 1) as f32);
        let (left, top) = ((x as u32 as usize).min(width - 1), (y as u32 as usize).min(height - 1));
        let (across, down) = (x - left as u32 as f32, y - top as u32 as f32);
        let (right, bottom) = ((left + 1).min(width - 1), (top + 1).min(height - 1));
        let pixels = picture.as_raw().as_chunks::<3>().0;
        let corners = [(top, left), (top, right), (bottom, left), (bottom, right)];
        let [a, b, c, d] = corners.map(|(row, column)| pixels[row * width + column].map(f32::from));
        Self::from_rgb(std::array::from_fn(|part| {
            let (upper, lower) =
                (a[part] + (b[part] - a[part]) * across, c[part] + (d[part] - c[part]) * across);
            upper + (lower - upper) * down
        }))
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
