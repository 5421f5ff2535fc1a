//! The cheapest labelling that is a real, solvable cube.

use std::sync::LazyLock;

use unriddle_core::IndirectSort;

use super::matching::orders;
use super::palette::Costs;
use super::piece_costs::{PieceCosts, Scheme, stickers_of};
use super::shade::Labels;
use crate::geometry::{CORNERS, EDGES};

pub(super) static CORNER_STICKERS: LazyLock<[[usize; 3]; 8]> = LazyLock::new(|| stickers_of(&CORNERS));
pub(super) static EDGE_STICKERS: LazyLock<[[usize; 2]; 12]> = LazyLock::new(|| stickers_of(&EDGES));

/// Only readings that are close to noise leave more schemes than this in the running.
const MOST_SCHEMES: usize = 8;

fn parts(costs: &Costs, scheme: &Scheme) -> (PieceCosts<3, 8>, PieceCosts<2, 12>, f32) {
    let (corners, edges) =
        (PieceCosts::new(*CORNER_STICKERS, costs, scheme), PieceCosts::new(*EDGE_STICKERS, costs, scheme));
    let floor = corners.floor + edges.floor + centre_cost(costs, scheme);
    (corners, edges, floor)
}

fn centre_cost(costs: &Costs, scheme: &Scheme) -> f32 {
    (0..6).map(|face| costs[9 * face + 4][scheme[face]]).sum()
}

pub(super) fn scheme_of(labels: &Labels) -> Scheme {
    std::array::from_fn(|face| labels[9 * face + 4])
}

pub(super) fn cost_of(costs: &Costs, labels: &Labels) -> f32 {
    costs.iter().zip(labels).map(|(costs, &label)| costs[label]).sum()
}

/// The cheapest cube with these centres, if it costs less than `ceiling`.
pub(super) fn cheapest_in_scheme(costs: &Costs, scheme: &Scheme, ceiling: f32) -> Option<Labels> {
    let (corners, edges, floor) = parts(costs, scheme);
    let slack = ceiling - floor;
    let corner_fillings = corners.fillings(slack);
    let edge_fillings = edges.fillings(slack - corner_fillings.excess(0).min(corner_fillings.excess(1)));
    let excess = |parity| corner_fillings.excess(parity) + edge_fillings.excess(parity);
    let parity = usize::from(excess(1) < excess(0));
    (excess(parity) < slack).then(|| {
        let mut labels = std::array::from_fn(|sticker| scheme[sticker / 9]);
        corners.label(&corner_fillings, [parity, 0], &mut labels);
        edges.label(&edge_fillings, [parity, 0], &mut labels);
        labels
    })
}

/// The cheapest way to put real pieces round these centres, whether or not the cube can then be solved.
pub(super) fn cheapest_assembly(costs: &Costs, scheme: &Scheme) -> Labels {
    let (corners, edges, _) = parts(costs, scheme);
    let (corner_fillings, edge_fillings) = (corners.fillings(f32::MAX), edges.fillings(f32::MAX));
    let mut labels = std::array::from_fn(|sticker| scheme[sticker / 9]);
    corners.label(&corner_fillings, corner_fillings.cheapest(), &mut labels);
    edges.label(&edge_fillings, edge_fillings.cheapest(), &mut labels);
    labels
}

/// The cheapest cube with any centres, if it costs less than `ceiling`.
pub(super) fn cheapest(costs: &Costs, mut ceiling: f32) -> Option<Labels> {
    let pieces = costs.iter().enumerate().filter(|&(sticker, _)| sticker % 9 != 4);
    let least: f32 = pieces.map(|(_, costs)| costs.iter().copied().fold(f32::MAX, f32::min)).sum();
    let mut schemes: Vec<(f32, Scheme)> = orders()
        .filter(|scheme| least + centre_cost(costs, scheme) < ceiling)
        .map(|scheme| (parts(costs, &scheme).2, scheme))
        .collect();
    schemes.indirect_sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut best = None;
    for (floor, scheme) in schemes.into_iter().take(MOST_SCHEMES) {
        if floor < ceiling
            && let Some(labels) = cheapest_in_scheme(costs, &scheme, ceiling)
        {
            (ceiling, best) = (cost_of(costs, &labels), Some(labels));
        }
    }
    best
}
