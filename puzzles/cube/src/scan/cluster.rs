//! Sorts readings into six colours without regard to pieces, so it works however the faces were shown.

use std::array::from_fn;

use unriddle_core::{IndirectSort, Random};

use super::matching::cheapest_matching;
use super::palette::{Costs, Palette};
use super::shade::{Labels, Shade, colour_gap, nominal_shades};

const RANDOM_STARTS: usize = 10;
const MOST_ROUNDS: usize = 8;

/// Labels with the right number of each colour, which may be no real cube's.
pub(super) struct Clustering {
    pub(super) labels: Labels,
    pub(super) costs: Costs,
    pub(super) cost: f32,
}

/// The different clusterings that several starts lead to, best first.
pub(super) fn clusterings(shades: &[Shade; 54]) -> Vec<Clustering> {
    let mut random = Random::new("cube scan", 0, 0);
    let mut starts = vec![nominal_shades(), from_fn(|face| shades[9 * face + 4])];
    starts.extend((0..RANDOM_STARTS).map(|_| far_apart(shades, &mut random)));
    let mut found: Vec<Clustering> = starts.iter().map(|seeds| grow(shades, seeds)).collect();
    found.indirect_sort_by(|a, b| a.cost.total_cmp(&b.cost));
    found.dedup_by_key(|clustering| {
        clustering.labels.map(|label| clustering.labels.iter().position(|&first| first == label))
    });
    found
}

/// Six readings, each the farthest from the earlier ones among a few drawn at random.
fn far_apart(shades: &[Shade; 54], random: &mut Random) -> [Shade; 6] {
    let mut seeds = [*random.pick(shades); 6];
    for next in 1..6 {
        let room =
            |shade: Shade| seeds[..next].iter().map(|&seed| colour_gap(seed, shade)).fold(f32::MAX, f32::min);
        let farthest = (0..12).map(|_| *random.pick(shades)).max_by(|&a, &b| room(a).total_cmp(&room(b)));
        seeds[next] = farthest.unwrap_or_default();
    }
    seeds
}

fn grow(shades: &[Shade; 54], seeds: &[Shade; 6]) -> Clustering {
    let mut labels = share_out(&shades.map(|shade| seeds.map(|seed| colour_gap(shade, seed))));
    let mut palette = Palette::learn(shades, &labels);
    for _ in 0..MOST_ROUNDS {
        let better = share_out(&palette.costs(shades));
        if better == labels {
            break;
        }
        (labels, palette) = (better, Palette::learn(shades, &better));
    }
    Clustering { labels, costs: palette.costs(shades), cost: palette.total_cost(shades, &labels) }
}

/// Gives each colour one centre, four corner stickers and four edge stickers.
fn share_out(costs: &Costs) -> Labels {
    let mut labels = [0; 54];
    share_evenly::<6>(costs, &[4], &mut labels);
    share_evenly::<24>(costs, &[0, 2, 6, 8], &mut labels);
    share_evenly::<24>(costs, &[1, 3, 5, 7], &mut labels);
    labels
}

fn share_evenly<const N: usize>(costs: &Costs, cells: &[usize], labels: &mut Labels) {
    let stickers: [usize; N] = from_fn(|at| 9 * (at % 6) + cells[at / 6]);
    let slots = cheapest_matching(&stickers.map(|sticker| from_fn(|slot| costs[sticker][slot % 6])));
    for (sticker, slot) in stickers.into_iter().zip(slots) {
        labels[sticker] = slot % 6;
    }
}
