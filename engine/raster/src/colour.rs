//! Colours, on axes along which distance means about what it does to the eye.

use std::ops::{Add, Mul, Sub};

use crate::stats::quantile;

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
    #[inline]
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
