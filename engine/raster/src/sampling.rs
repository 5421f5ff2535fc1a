//! Reads pictures and planes between their pixels, and at a smaller size.

use std::ops::Range;

use unriddle_media::RgbImage;
use unriddle_scene::geometry::{Point, point};

use crate::{Colour, Plane};

/// Whether a point lies in a picture.
pub fn is_in_picture(picture: &RgbImage, at: Point) -> bool {
    (0.0..picture.width() as f32).contains(&at.x) && (0.0..picture.height() as f32).contains(&at.y)
}

/// Shrinks part of a picture: `visit` gets each row of the mean colours of its `side`×`side` blocks.
///
/// The last blocks may be smaller. `side` is at most 257, so that a column of a block adds up in 16 bits.
pub fn block_means(
    picture: &RgbImage,
    [columns, rows]: [Range<usize>; 2],
    side: usize,
    mut visit: impl FnMut(&[[f32; 3]]),
) {
    let (mut sums, mut means) = (vec![0u16; 3 * columns.len()], Vec::new());
    let mean = |block: &[[u16; 3]], share: f32| {
        let add = |sum: [i32; 3], pixel: &[u16; 3]| [0, 1, 2].map(|part| sum[part] + i32::from(pixel[part]));
        block.iter().fold([0; 3], add).map(|sum| sum as f32 * share)
    };
    for top in rows.clone().step_by(side) {
        let height = side.min(rows.end - top);
        sums.fill(0);
        for row in top..top + height {
            let line = &picture.as_raw()[3 * (row * picture.width() as usize + columns.start)..];
            sums.iter_mut().zip(line).for_each(|(sum, &part)| *sum += u16::from(part));
        }
        let blocks = sums.as_chunks().0.chunks_exact(side);
        let rest = blocks.remainder();
        let [share, last_share] = [side, rest.len()].map(|width| ((width * height) as f32).recip());
        means.clear();
        means.extend(blocks.map(|block| mean(block, share)));
        means.extend((!rest.is_empty()).then(|| mean(rest, last_share)));
        visit(&means);
    }
}

/// Red, green and blue in 21 bits each, so that one sum or product works on all three.
pub type Lanes = u64;

/// A picture, for taking many samples quickly.
#[derive(Clone, Copy)]
pub struct Sampler<'a> {
    pixels: &'a [[u8; 3]],
    width: i32,
    height: i32,
}

impl<'a> Sampler<'a> {
    /// Beyond the edge of the picture, the edge goes on.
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

impl Colour {
    /// The colour of a picture at a point, between pixel centres.
    #[inline]
    pub fn at(picture: &RgbImage, at: Point) -> Self {
        Self::from_lanes(Sampler::of(picture).between(at), 256)
    }

    /// From a sum of [`Lanes`] whose weights add up to `total`.
    #[inline]
    pub fn from_lanes(lanes: Lanes, total: u32) -> Self {
        let scale = (total as f32).recip();
        Self::from_rgb([0, 1, 2].map(|lane| (lanes >> (21 * lane) & 0x1f_ffff) as i32 as f32 * scale))
    }
}

impl Plane<f32> {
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
    #[inline]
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
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_blocks_are_the_means_of_what_is_left() {
        let (ramp, mut rows) = (RgbImage::from_fn(5, 4, |x, y| [x as u8, y as u8, 9].into()), Vec::new());
        block_means(&ramp, [1..4, 1..4], 2, |means| rows.push(means.to_vec()));
        assert_eq!(rows, [[[1.5, 1.5, 9.0], [3.0, 1.5, 9.0]], [[1.5, 3.0, 9.0], [3.0, 3.0, 9.0]]]);
    }
}
