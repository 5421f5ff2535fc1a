//! How a flat or a bent page looks from one viewpoint.

use unriddle_scene::geometry::{Point, point};

const TERMS: usize = 10;
/// With fewer known points, a bend would follow their noise.
const FEWEST_FOR_A_BEND: usize = 20;

/// How a flat page looks from one viewpoint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Homography([f32; 8]);

impl Homography {
    /// The least-squares fit to pairs of (from, to), or `None` if they do not fix one.
    pub fn fit(pairs: impl IntoIterator<Item = (Point, Point)>) -> Option<Self> {
        let equations = pairs.into_iter().flat_map(|(from, to)| {
            let [u, v, x, y] = [from.x, from.y, to.x, to.y].map(f64::from);
            [([u, v, 1.0, 0.0, 0.0, 0.0, -u * x, -v * x], x), ([0.0, 0.0, 0.0, u, v, 1.0, -u * y, -v * y], y)]
        });
        least_squares(equations).map(|terms| Self(terms.map(|term| term as f32)))
    }

    /// Where `from` appears.
    #[inline]
    pub fn map(&self, from: Point) -> Point {
        let [a, b, c, d, e, f, g, h] = self.0;
        point(a * from.x + b * from.y + c, d * from.x + e * from.y + f)
            * (g * from.x + h * from.y + 1.0).recip()
    }
}

/// The unknowns that best satisfy equations of (coefficients, value), or `None` if they are not determined.
pub fn least_squares<const N: usize>(
    equations: impl IntoIterator<Item = ([f64; N], f64)>,
) -> Option<[f64; N]> {
    let mut rows = [([0.0; N], 0.0); N];
    for (coefficients, value) in equations {
        for (row, weight) in rows.iter_mut().zip(coefficients) {
            row.0.iter_mut().zip(coefficients).for_each(|(sum, coefficient)| *sum += weight * coefficient);
            row.1 += weight * value;
        }
    }
    // Normal equations are symmetric and positive, so elimination needs no pivoting.
    let diagonal: [f64; N] = std::array::from_fn(|index| rows[index].0[index]);
    for index in 0..N {
        let pivot = rows[index];
        if pivot.0[index].is_nan() || pivot.0[index] <= diagonal[index] * 1e-12 {
            return None;
        }
        for (_, row) in rows.iter_mut().enumerate().filter(|(other, _)| *other != index) {
            let factor = row.0[index] / pivot.0[index];
            row.0.iter_mut().zip(pivot.0).for_each(|(entry, term)| *entry -= factor * term);
            row.1 -= factor * pivot.1;
        }
    }
    Some(std::array::from_fn(|index| rows[index].1 / rows[index].0[index]))
}

/// A perspective, and a cubic for what that leaves unexplained.
pub struct Warp {
    flat: Homography,
    centre: Point,
    reach: Point,
    bend: [[f64; TERMS]; 2],
}

impl Warp {
    /// The best fit to pairs of (from, to), or `None` if they do not fix one.
    pub fn fit(pairs: &[(Point, Point)]) -> Option<Self> {
        let extreme = |pick: fn(f32, f32) -> f32| {
            pairs.iter().map(|pair| pair.0).reduce(|a, b| point(pick(a.x, b.x), pick(a.y, b.y)))
        };
        let (low, high) = (extreme(f32::min)?, extreme(f32::max)?);
        let (centre, reach) = (low.towards(high, 0.5), (high - low + point(1.0, 1.0)) * 0.5);
        let mut warp =
            Self { flat: Homography::fit(pairs.iter().copied())?, centre, reach, bend: [[0.0; TERMS]; 2] };
        if pairs.len() >= FEWEST_FOR_A_BEND {
            warp.bend = [point(1.0, 0.0), point(0.0, 1.0)].map(|axis| {
                let misses = pairs
                    .iter()
                    .map(|&(from, to)| (warp.terms(from), f64::from((to - warp.flat.map(from)).dot(axis))));
                let stiffness =
                    (0..TERMS).map(|term| (std::array::from_fn(|other| 0.3 * f64::from(other == term)), 0.0));
                least_squares(misses.chain(stiffness)).unwrap_or_default()
            });
        }
        Some(warp)
    }

    /// Where `from` appears.
    pub fn map(&self, from: Point) -> Point {
        let terms = self.terms(from);
        let [x, y] = self.bend.map(|bend| bend.iter().zip(terms).map(|(a, b)| a * b).sum::<f64>() as f32);
        self.flat.map(from) + point(x, y)
    }

    /// A cubic runs wild beyond its points, so there it is held still.
    fn terms(&self, at: Point) -> [f64; TERMS] {
        let offset = at - self.centre;
        let [x, y] = [offset.x / self.reach.x, offset.y / self.reach.y]
            .map(|along| f64::from(along.clamp(-1.15, 1.15)));
        [1.0, x, y, x * x, x * y, y * y, x * x * x, x * x * y, x * y * y, y * y * y]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SQUARE: [Point; 4] = [point(0.0, 0.0), point(9.0, 0.0), point(9.0, 9.0), point(0.0, 9.0)];

    #[test]
    fn a_homography_passes_through_four_points() {
        let seen = [point(103.0, 80.0), point(900.0, 130.0), point(780.0, 700.0), point(60.0, 950.0)];
        let view = Homography::fit(SQUARE.into_iter().zip(seen)).unwrap();
        assert!(SQUARE.into_iter().zip(seen).all(|(from, to)| (view.map(from) - to).length() < 0.01));
    }

    #[test]
    fn points_on_a_line_fix_no_homography() {
        let on_a_line = (0..6).map(|step| (point(step as f32, 1.0), point(10.0 * step as f32, 5.0)));
        assert_eq!(Homography::fit(on_a_line), None);
    }
}
