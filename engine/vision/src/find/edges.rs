//! Measures what lies where a side of a cell is expected.

use unriddle_raster::Plane;
use unriddle_scene::geometry::Point;

const STEPS: usize = 33;
const MIDDLE: usize = STEPS / 2;
/// In cells.
const STEP: f32 = 1.0 / 40.0;
/// The paper is sampled this many steps to each side of a line, which leaves a quarter of a cell to look in.
const FLANK: usize = 6;
/// Keeps the noise of nearly black areas from counting.
const DARK_OFFSET: f32 = 48.0;

/// The ways in which cells are parted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    DarkLine,
    LightLine,
    /// A straight change of brightness: the rim of a tile, or of a coloured area.
    Rim,
}

/// The evidence for one way in which a cell's side may show.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Response {
    /// Its contrast, along nearly all of its length.
    pub strength: f32,
    /// How far it lies from its expected place, in cells.
    pub offset: f32,
}

/// A response for each [`Separator`].
pub(super) type Edge = [Response; 3];

/// Measures the side that has its middle at `centre`. `along` and `across` are each one cell long.
pub(super) fn measure(grey: &Plane<f32>, centre: Point, along: Point, across: Point) -> Option<Edge> {
    if !grey.contains(centre) {
        return None;
    }
    // Three stretches must agree, since a letter or a digit darkens one or two.
    let stretches = [-0.27, 0.0, 0.27].map(|middle| -> [f32; STEPS] {
        let mut sums = [0.0; STEPS];
        for shift in [-0.08, 0.0, 0.08] {
            grey.add_samples(
                centre + along * (middle + shift) + across * offset(0),
                across * STEP,
                &mut sums,
            );
        }
        sums
    });
    let weakest =
        |contrast: &dyn Fn(&[f32; STEPS]) -> f32| stretches.iter().map(contrast).fold(f32::MAX, f32::min);
    let step_up = |from: f32, to: f32| (to - from) / (from.max(to) + DARK_OFFSET);
    // Large writing leaves paper only close beside a line.
    let flank = |row: &[f32; STEPS], at: usize, toward: fn(f32, f32) -> f32, away: fn(f32, f32) -> f32| {
        away(toward(row[at - FLANK], row[at - FLANK / 2]), toward(row[at + FLANK], row[at + FLANK / 2]))
    };
    let dark = |at: usize| weakest(&|row| step_up(row[at], flank(row, at, f32::max, f32::min)));
    let light = |at: usize| weakest(&|row| step_up(flank(row, at, f32::min, f32::max), row[at]));
    let rim = |at: usize| {
        weakest(&|row| step_up(row[at - 2], row[at + 2]))
            .max(weakest(&|row| step_up(row[at + 2], row[at - 2])))
    };
    Some([peak(dark), peak(light), peak(rim)])
}

fn offset(step: usize) -> f32 {
    (step as f32 - MIDDLE as f32) * STEP
}

/// The strongest place, and the middle of its upper half, since a heavy line has a flat top.
fn peak(contrast: impl Fn(usize) -> f32) -> Response {
    let contrasts: [f32; STEPS - 2 * FLANK] = std::array::from_fn(|index| contrast(FLANK + index));
    let top = unriddle_raster::stats::argmax(contrasts);
    let near = top.saturating_sub(FLANK)..(top + FLANK + 1).min(contrasts.len());
    let weighted =
        near.map(|index| ((contrasts[index] - contrasts[top] / 2.0).max(0.0), offset(FLANK + index)));
    let (weight, moment) =
        weighted.fold((1e-9, 0.0), |sums, (weight, at)| (sums.0 + weight, sums.1 + weight * at));
    Response { strength: contrasts[top], offset: moment / weight }
}
