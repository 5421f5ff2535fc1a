//! Blurs, morphology and the distance transform, written so that the compiler turns them into vector code.

use crate::Plane;

/// A straight step in [`Plane::distances`]. A diagonal one is 7.
pub const STEP: u16 = 5;
const DIAGONAL: u16 = 7;

impl Plane<f32> {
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

    /// At half the size.
    pub fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            let pairs = self.row(2 * y).chunks_exact(2).zip(self.row(2 * y + 1).chunks_exact(2));
            values.extend(pairs.map(|(upper, lower)| (upper[0] + upper[1] + lower[0] + lower[1]) / 4.0));
        }
        Self { width, height, values }
    }
}

impl<T: Copy> Plane<T> {
    /// Folds the square within `reach` of each pixel by `pick`, which is a minimum or a maximum.
    fn spread(&self, reach: usize, pick: impl Fn(T, T) -> T + Copy) -> Self {
        // Each pass takes in the pixels a shift away on both sides, so the reach nearly triples.
        let widen = |from: &[T], to: &mut [T], shift: usize| {
            to.copy_from_slice(from);
            let shift = shift.min(from.len());
            to.iter_mut().zip(&from[shift..]).for_each(|(to, &from)| *to = pick(*to, from));
            to[shift..].iter_mut().zip(from).for_each(|(to, &from)| *to = pick(*to, from));
        };
        let (mut result, mut spare, mut reached) = (self.clone(), self.values.clone(), 0);
        while reached < reach {
            let shift = (reached + 1).min(reach - reached);
            let rows = result.values.chunks(self.width).zip(spare.chunks_mut(self.width));
            rows.for_each(|(from, to)| widen(from, to, shift));
            widen(&spare, &mut result.values, shift * self.width);
            reached += shift;
        }
        result
    }
}

impl Plane<u8> {
    /// The greatest value within `reach` of each pixel.
    pub fn dilated(&self, reach: usize) -> Self {
        self.spread(reach, u8::max)
    }

    /// The least value within `reach` of each pixel.
    pub fn eroded(&self, reach: usize) -> Self {
        self.spread(reach, u8::min)
    }

    /// The morphological closing: every dark thing narrower than twice `reach` is painted over. Edges of shadows stay.
    pub fn closed(&self, reach: usize) -> Self {
        self.dilated(reach).eroded(reach)
    }

    /// Blurred just enough to calm a sensor's grain.
    pub fn softened(&self) -> Self {
        let blend = |from: &[u8], to: &mut [u8], shift: usize| {
            let onwards = |start: usize| from.iter().skip(start).map(|&pixel| u16::from(pixel));
            let sums = onwards(0).zip(onwards(shift)).zip(onwards(2 * shift));
            for (pixel, ((a, b), c)) in to.iter_mut().skip(shift).zip(sums) {
                *pixel = ((a + 2 * b + c + 2) / 4) as u8;
            }
        };
        let mut across = self.clone();
        let rows = self.values.chunks(self.width).zip(across.values.chunks_mut(self.width));
        rows.for_each(|(from, to)| blend(from, to, 1));
        let mut both = across.clone();
        blend(&across.values, &mut both.values, self.width);
        both
    }
}

impl Plane<bool> {
    /// With the true pixels grown by one all round.
    pub fn grown(&self) -> Self {
        self.spread(1, |a, b| a | b)
    }

    /// With the false pixels grown by one all round.
    pub fn shrunk(&self) -> Self {
        self.spread(1, |a, b| a & b)
    }

    /// The chamfer distance from each pixel to the nearest true one, in [`STEP`]s to a pixel.
    pub fn distances(&self) -> Plane<u16> {
        let mut far = self.map(|is_set| if is_set { 0 } else { u16::MAX - DIAGONAL });
        let mut previous = vec![u16::MAX - DIAGONAL; self.width + 2];
        // The second sweep is the first again, on the plane turned half round.
        for _ in 0..2 {
            previous.fill(u16::MAX - DIAGONAL);
            for row in far.values.chunks_mut(self.width) {
                let above = previous.iter().zip(&previous[1..]).zip(&previous[2..]);
                for (pixel, ((&left, &over), &right)) in row.iter_mut().zip(above) {
                    *pixel = (*pixel).min(over + STEP).min(left.min(right) + DIAGONAL);
                }
                row.iter_mut().fold(u16::MAX - DIAGONAL, |before, pixel| {
                    *pixel = (*pixel).min(before + STEP);
                    *pixel
                });
                previous[1..=self.width].copy_from_slice(row);
            }
            far.values.reverse();
        }
        far
    }
}

/// A length in pixels, in the units of [`Plane::distances`].
#[inline]
pub fn steps(pixels: f32) -> u16 {
    (pixels * f32::from(STEP)) as u16
}

#[cfg(test)]
mod tests {
    use unriddle_scene::geometry::point;

    use super::*;

    #[test]
    fn averaging_halving_and_sampling_keep_positions() {
        let ramp = Plane::new(40, (0..40 * 32).map(|index| (index % 40 + index / 40 * 2) as f32).collect());
        assert!((ramp.averaged(2).sample(point(10.25, 5.25)) - 19.25).abs() < 0.01);
        assert!((ramp.halved().sample(point(5.125, 2.625)) - 19.25).abs() < 0.01);
    }

    #[test]
    fn distances_count_straight_and_diagonal_steps() {
        let dot = Plane::new(3, vec![false, false, false, false, false, true]);
        assert_eq!(dot.distances().values, [12, 7, 5, 10, 5, 0]);
    }
}
