//! Searches all 122,880 ways to put six faces together for those that make a real cube.

use std::array::from_fn;

use unriddle_core::IndirectSort;

use super::arrangement::{Arrangement, source_cell};
use super::cluster::Clustering;
use super::legal::{CORNER_STICKERS, EDGE_STICKERS, cheapest_in_scheme, cost_of, scheme_of};
use super::matching::orders;
use super::palette::Costs;
use super::piece_costs::{Scheme, twist_costs};

/// How many arrangements are solved exactly, of those whose pieces look best one by one.
const MOST_SOLVED: usize = 400;
const MOST_KEPT: usize = 6;
/// An arrangement that costs this much more than the best is out of the running.
const SLACK: f32 = 10.0;

/// The cost of the cheapest piece in one place, for each turning of the faces around it.
struct PlaceBounds {
    faces: Vec<usize>,
    /// Two bits of the index for each face.
    floors: Vec<f32>,
}

impl PlaceBounds {
    fn all<const N: usize>(places: &[[usize; N]], costs: &Costs, scheme: &Scheme) -> Vec<Self> {
        let floor = |place: &[usize; N], turns: usize| {
            let stickers =
                from_fn(|side| place[side] / 9 * 9 + source_cell(place[side] % 9, turns >> (2 * side) & 3));
            let pieces = places.iter().map(|piece| piece.map(|sticker| scheme[sticker / 9]));
            pieces.flat_map(|colours| twist_costs(costs, stickers, colours)).fold(f32::MAX, f32::min)
        };
        let place = |place: &[usize; N]| Self {
            faces: place.iter().map(|sticker| sticker / 9).collect(),
            floors: (0..1 << (2 * N)).map(|turns| floor(place, turns)).collect(),
        };
        places.iter().map(place).collect()
    }

    fn floor(&self, turns: &[usize; 6]) -> f32 {
        self.floors[self.faces.iter().rev().fold(0, |index, &face| 4 * index + turns[face])]
    }
}

/// The best arrangements that make different cubes, of those that cost less than `ceiling`.
pub(super) fn arrangements(clustering: &Clustering, mut ceiling: f32) -> Vec<Arrangement> {
    let mut found = Vec::new();
    for (floor, arrangement) in shortlist(clustering, ceiling) {
        if floor >= ceiling {
            break;
        }
        let (costs, scheme) =
            (arrangement.apply(&clustering.costs), scheme_of(&arrangement.apply(&clustering.labels)));
        if let Some(labels) = cheapest_in_scheme(&costs, &scheme, ceiling - arrangement.cost()) {
            let cost = cost_of(&costs, &labels) + arrangement.cost();
            ceiling = ceiling.min(cost + SLACK);
            found.push((cost, arrangement, labels));
        }
    }
    found.indirect_sort_by(|a, b| a.0.total_cmp(&b.0));
    let is_new =
        |&at: &usize| found[at].0 < ceiling && found[..at].iter().all(|earlier| earlier.2 != found[at].2);
    (0..found.len()).filter(is_new).take(MOST_KEPT).map(|at| found[at].1).collect()
}

/// Arrangements with a lower bound on the cost of each, least first.
fn shortlist(clustering: &Clustering, ceiling: f32) -> Vec<(f32, Arrangement)> {
    let mut floors = Vec::new();
    // Any cube can be held with the first photo on top and the earliest of its sides on the right.
    for photos in
        orders().filter(|photos| photos[0] == 0 && [2, 4, 5].iter().all(|&side| photos[1] < photos[side]))
    {
        let upright = Arrangement { photos, turns: [0; 6] };
        let (costs, scheme) =
            (upright.apply(&clustering.costs), scheme_of(&upright.apply(&clustering.labels)));
        let centres: f32 = (0..6).map(|face| costs[9 * face + 4][scheme[face]]).sum();
        let mut places = PlaceBounds::all(&*CORNER_STICKERS, &costs, &scheme);
        places.extend(PlaceBounds::all(&*EDGE_STICKERS, &costs, &scheme));
        for turns in (0..1usize << 12).map(|code| from_fn(|face| code >> (2 * face) & 3)) {
            let floor = centres + places.iter().map(|place| place.floor(&turns)).sum::<f32>();
            if floor < ceiling {
                floors.push((floor, Arrangement { photos, turns }));
            }
        }
    }
    // Holding is slow, so it is spared for those that no difference in its cost could bring to the front.
    floors.indirect_sort_by(|a, b| a.0.total_cmp(&b.0));
    let cutoff = floors.get(MOST_SOLVED).map_or(f32::MAX, |last| last.0 + SLACK);
    floors.retain(|&(floor, _)| floor <= cutoff);
    for (floor, arrangement) in &mut floors {
        *arrangement = arrangement.nearest_hold();
        *floor += arrangement.cost();
    }
    floors.indirect_sort_by(|a, b| a.0.total_cmp(&b.0));
    floors.truncate(MOST_SOLVED);
    floors
}
