//! Grey pictures, and the filters that the reader needs.

use unriddle_core::geometry::Point;
use unriddle_media::RgbImage;

/// A picture with one number for each pixel.
#[derive(Clone, Debug)]
pub struct Plane {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) values: Vec<f32>,
}

impl Plane {
    /// The picture in grey, with each `shrink`×`shrink` block of pixels averaged into one.
    pub fn grey(picture: &RgbImage, shrink: usize) -> Self {
        let (width, height) = (picture.width() as usize / shrink, picture.height() as usize / shrink);
        let mut values = vec![0.0; width * height];
        let scale = 1.0 / (4 * shrink * shrink) as f32;
        let rows = picture.chunks_exact(3 * picture.width().max(1) as usize).take(height * shrink);
        for (y, row) in rows.enumerate() {
            for (value, block) in
                values[y / shrink * width..][..width].iter_mut().zip(row.chunks_exact(3 * shrink))
            {
                let weighted =
                    |pixel: &[u8]| u32::from(pixel[0]) + 2 * u32::from(pixel[1]) + u32::from(pixel[2]);
                *value += block.chunks_exact(3).map(weighted).sum::<u32>() as f32 * scale;
            }
        }
        Self { width, height, values }
    }

    /// The value at a point, between pixel centres. Beyond the edge, the edge goes on.
    #[inline]
    pub(crate) fn sample(&self, at: Point) -> f32 {
        let (x, y) = ((at.x - 0.5).max(0.0), (at.y - 0.5).max(0.0));
        let (left, top) = ((x as usize).min(self.width - 1), (y as usize).min(self.height - 1));
        let (right, bottom) = ((left + 1).min(self.width - 1), (top + 1).min(self.height - 1));
        let mix = |from: f32, to: f32, share: f32| from + (to - from) * share.min(1.0);
        let along = |row: usize| {
            mix(self.values[row * self.width + left], self.values[row * self.width + right], x - left as f32)
        };
        mix(along(top), along(bottom), y - top as f32)
    }

    pub(crate) fn contains(&self, at: Point) -> bool {
        (0.0..self.width as f32).contains(&at.x) && (0.0..self.height as f32).contains(&at.y)
    }

    /// The mean of the square that reaches `radius` pixels from each pixel.
    pub(crate) fn averaged(&self, radius: usize) -> Self {
        self.averaged_down(radius).transposed().averaged_down(radius).transposed()
    }

    /// How much darker each pixel is than its surroundings, as a share of their brightness.
    ///
    /// A share rather than a difference, so that ink counts the same in shadow as in light.
    pub(crate) fn ink(&self, radius: usize) -> Self {
        /// Keeps the noise of nearly black areas from counting as ink.
        const GLOOM: f32 = 16.0;
        // A plain mean sinks beside a heavy line and hides the thin ones that meet it, so the dark pixels are
        // raised to that mean, and it is taken again.
        let mut paper = self.averaged(radius);
        paper.values.iter_mut().zip(&self.values).for_each(|(mean, value)| *mean = mean.max(*value));
        let mut ink = paper.averaged(radius);
        for (around, value) in ink.values.iter_mut().zip(&self.values) {
            *around = (*around - value) / (*around + GLOOM);
        }
        ink
    }

    fn averaged_down(&self, radius: usize) -> Self {
        let row = |y: usize| &self.values[y.min(self.height - 1) * self.width..][..self.width];
        let mut sums = vec![0.0; self.width];
        for y in 0..=2 * radius {
            sums.iter_mut().zip(row(y.saturating_sub(radius))).for_each(|(sum, value)| *sum += value);
        }
        let scale = 1.0 / (2 * radius + 1) as f32;
        let mut values = Vec::with_capacity(self.values.len());
        for y in 0..self.height {
            values.extend(sums.iter().map(|sum| sum * scale));
            for ((sum, entering), leaving) in
                sums.iter_mut().zip(row(y + radius + 1)).zip(row(y.saturating_sub(radius)))
            {
                *sum += entering - leaving;
            }
        }
        Self { values, ..*self }
    }

    fn transposed(&self) -> Self {
        let mut values = Vec::with_capacity(self.values.len());
        for x in 0..self.width {
            values.extend(self.values[x..].iter().step_by(self.width));
        }
        Self { width: self.height, height: self.width, values }
    }
}

/// The value that `share` of `values` lie below. Reorders them.
pub(crate) fn quantile(values: &mut [f32], share: f32) -> f32 {
    match values.len().checked_sub(1) {
        Some(last) => *values.select_nth_unstable_by((last as f32 * share) as usize, f32::total_cmp).1,
        None => 0.0,
    }
}

#[cfg(test)]
mod tests {
    use unriddle_core::geometry::point;

    use super::*;

    #[test]
    fn shrinking_averaging_and_sampling_keep_positions() {
        let ramp = RgbImage::from_fn(40, 20, |x, y| [(2 * x + 4 * y) as u8; 3].into());
        let plane = Plane::grey(&ramp, 2).averaged(2);
        assert!((plane.sample(point(10.25, 5.25)) - 80.0).abs() < 0.01);
    }
}
