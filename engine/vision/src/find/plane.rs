//! Pictures with one number for each pixel, and the filters that the search needs.

use std::cell::Cell;

use unriddle_media::RgbImage;
use unriddle_scene::geometry::{Point, point};

use crate::colour::{Colour, GLOOM};

#[derive(Clone, Debug)]
pub(super) struct Plane {
    pub width: usize,
    pub height: usize,
    pub values: Vec<f32>,
}

impl Plane {
    /// A plane for each axis of [`Colour`], with each `shrink`×`shrink` block of pixels averaged into one.
    ///
    /// `None` if that leaves no room for a board.
    pub fn split(picture: &RgbImage, shrink: usize) -> Option<[Self; 3]> {
        const NARROWEST: usize = 32;
        let (width, height) = (picture.width() as usize / shrink, picture.height() as usize / shrink);
        if width.min(height) < NARROWEST {
            return None;
        }
        let mut planes = [(); 3].map(|()| Self { width, height, values: vec![0.0; width * height] });
        let [light, warmth, green] = planes.each_mut().map(|plane| plane.values.chunks_exact_mut(width));
        let (stride, scale) = (3 * picture.width() as usize, 1.0 / (shrink * shrink) as f32);
        let mut sums = vec![0u16; stride];
        for (rows, (light, (warmth, green))) in
            picture.chunks_exact(stride * shrink).zip(light.zip(warmth.zip(green)))
        {
            sums.fill(0);
            for row in rows.chunks_exact(stride) {
                sums.iter_mut().zip(row).for_each(|(sum, &part)| *sum += u16::from(part));
            }
            let targets = light.iter_mut().zip(warmth.iter_mut().zip(green));
            for (block, (light, (warmth, green))) in sums.as_chunks::<3>().0.chunks_exact(shrink).zip(targets)
            {
                let add = |sum: [u32; 3], pixel: &[u16; 3]| {
                    [0, 1, 2].map(|part| sum[part] + u32::from(pixel[part]))
                };
                let colour =
                    Colour::from_rgb(block.iter().fold([0; 3], add).map(|sum| sum as i32 as f32 * scale));
                (*light, *warmth, *green) = (colour.light, colour.warmth, colour.green);
            }
        }
        Some(planes)
    }

    /// The value at a point, between pixel centres. Beyond the edge, the edge goes on.
    #[inline]
    pub fn sample(&self, at: Point) -> f32 {
        let x = (at.x - 0.5).max(0.0).min(self.width as f32 - 1.01);
        let y = (at.y - 0.5).max(0.0).min(self.height as f32 - 1.01);
        let (left, top) = (x as i32, y as i32);
        let first = top as usize * self.width + left as usize;
        let along = |pair: &[f32]| pair[0] + (pair[1] - pair[0]) * (x - left as f32);
        let (upper, lower) =
            (along(&self.values[first..][..2]), along(&self.values[first + self.width..][..2]));
        upper + (lower - upper) * (y - top as f32)
    }

    /// Adds the values at `start` and at each further `stride` to `sums`.
    pub fn add_samples(&self, start: Point, stride: Point, sums: &mut [f32]) {
        let end = start + stride * sums.len() as f32;
        let is_well_inside = |at: Point| at.x > 1.0 && at.y > 1.0 && self.contains(at + point(1.0, 1.0));
        if !is_well_inside(start) || !is_well_inside(end) {
            return sums
                .iter_mut()
                .enumerate()
                .for_each(|(step, sum)| *sum += self.sample(start + stride * step as f32));
        }
        // Away from the edge, fixed point saves turning each coordinate into an index.
        const ONE: f32 = 65536.0;
        let fixed = |at: Point| [at.x, at.y].map(|along| (along * ONE) as i64);
        let ([mut x, mut y], stride) = (fixed(start - point(0.5, 0.5)), fixed(stride));
        for sum in sums {
            let around =
                &self.values[(y >> 16) as usize * self.width + (x >> 16) as usize..][..self.width + 2];
            let [across, down] = [x, y].map(|along| f32::from(along as u16) / ONE);
            let [upper, lower] =
                [0, self.width].map(|left| around[left] + (around[left + 1] - around[left]) * across);
            *sum += upper + (lower - upper) * down;
            (x, y) = (x + stride[0], y + stride[1]);
        }
    }

    pub fn contains(&self, at: Point) -> bool {
        (0.0..self.width as f32).contains(&at.x) && (0.0..self.height as f32).contains(&at.y)
    }

    fn row(&self, y: usize) -> &[f32] {
        &self.values[y.min(self.height - 1) * self.width..][..self.width]
    }

    /// The mean of the square that reaches `radius` pixels from each pixel.
    pub fn averaged(&self, radius: usize) -> Self {
        let (span, width) = (2 * radius + 1, self.width);
        let mut columns = vec![0.0; width + 2 * radius];
        for y in 0..span {
            columns[radius..]
                .iter_mut()
                .zip(self.row(y.saturating_sub(radius)))
                .for_each(|(sum, value)| *sum += value);
        }
        let mut values = vec![0.0; self.values.len()];
        let scale = 1.0 / (span * span) as f32;
        for (y, means) in values.chunks_exact_mut(width).enumerate() {
            let (first, last) = (columns[radius], columns[radius + width - 1]);
            columns[..radius].fill(first);
            columns[radius + width..].fill(last);
            // Adding shifted rows does more sums than a running total would, but does them as vectors.
            for shift in 0..span {
                means.iter_mut().zip(&columns[shift..]).for_each(|(mean, sum)| *mean += sum * scale);
            }
            let changes = self.row(y + radius + 1).iter().zip(self.row(y.saturating_sub(radius)));
            columns[radius..]
                .iter_mut()
                .zip(changes)
                .for_each(|(sum, (entering, leaving))| *sum += entering - leaving);
        }
        Self { values, ..*self }
    }

    /// How much darker each pixel is than its surroundings, as a share of their brightness.
    ///
    /// A share rather than a difference, so that ink counts the same in shadow as in light.
    pub fn ink(&self, radius: usize) -> Self {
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

    /// How fast the colour changes at each pixel. This shows light lines and the rims of tiles, which ink does not.
    pub fn changes(light: &Self, hues: [&Self; 2]) -> Self {
        const HUE_WEIGHT: f32 = 0.3;
        let mut values = vec![0.0; light.values.len()];
        for (y, changes) in values.chunks_exact_mut(light.width).enumerate() {
            for (plane, weight) in [(light, 1.0), (hues[0], HUE_WEIGHT), (hues[1], HUE_WEIGHT)] {
                let (row, above, below) = (plane.row(y), plane.row(y.saturating_sub(1)), plane.row(y + 1));
                let steps = row.iter().zip(&row[2..]).zip(above[1..].iter().zip(&below[1..]));
                for (change, ((left, right), (above, below))) in changes[1..].iter_mut().zip(steps) {
                    *change += weight * ((right - left).abs() + (below - above).abs());
                }
            }
            changes.iter_mut().zip(light.row(y)).for_each(|(change, light)| *change /= light + 6.0 * GLOOM);
        }
        Self { values, ..*light }
    }

    fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            let pairs = self.row(2 * y).chunks_exact(2).zip(self.row(2 * y + 1).chunks_exact(2));
            values.extend(pairs.map(|(upper, lower)| (upper[0] + upper[1] + lower[0] + lower[1]) / 4.0));
        }
        Self { width, height, values }
    }

    /// White for 0, to black for `full`.
    pub fn picture(&self, full: f32) -> RgbImage {
        let shade = |x: u32, y: u32| (255.0 * (1.0 - self.row(y as usize)[x as usize] / full)) as u8;
        RgbImage::from_fn(self.width as u32, self.height as u32, |x, y| [shade(x, y); 3].into())
    }
}

/// A plane at full size, half size, and so on.
pub(super) struct Pyramid {
    levels: Vec<Plane>,
    edges_measured: Cell<usize>,
}

impl Pyramid {
    pub fn of(plane: Plane) -> Self {
        Self::down_to(plane, 64)
    }

    /// With levels so small that a whole board is a few pixels.
    pub fn deep(plane: Plane) -> Self {
        Self::down_to(plane, 8)
    }

    fn down_to(plane: Plane, side: usize) -> Self {
        let next = |plane: &Plane| (plane.width.min(plane.height) >= 2 * side).then(|| plane.halved());
        Self { levels: std::iter::successors(Some(plane), next).collect(), edges_measured: Cell::new(0) }
    }

    /// The work done on it so far.
    pub fn edges_measured(&self) -> usize {
        self.edges_measured.get()
    }

    pub fn count_edges(&self, count: usize) {
        self.edges_measured.set(self.edges_measured() + count);
    }

    /// The largest level on which `length` is at most `pixels`, and its scale.
    pub fn level(&self, length: f32, pixels: f32) -> (&Plane, f32) {
        let level = ((length / pixels).log2().ceil() as usize).min(self.levels.len() - 1);
        (&self.levels[level], 1.0 / (1 << level) as f32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shrinking_averaging_and_sampling_keep_positions() {
        let ramp = RgbImage::from_fn(80, 64, |x, y| [(x + 2 * y) as u8; 3].into());
        let [grey, ..] = Plane::split(&ramp, 2).unwrap();
        assert!((grey.averaged(2).sample(point(10.25, 5.25)) - 40.0).abs() < 0.01);
        assert!((grey.halved().sample(point(5.125, 2.625)) - 40.0).abs() < 0.01);
    }
}
