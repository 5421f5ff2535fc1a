//! How a bent page looks from one viewpoint.

use unriddle_scene::geometry::{Homography, Point, least_squares, point};

const TERMS: usize = 10;
/// With fewer known points, a bend would follow their noise.
const FEWEST_FOR_A_BEND: usize = 20;

/// A perspective, and a cubic for what that leaves unexplained.
pub(super) struct Warp {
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
