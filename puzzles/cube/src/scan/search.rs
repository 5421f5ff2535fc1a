//! Finds the cubes that best explain a set of readings.

use unriddle_core::IndirectSort;

use super::arrangement::Arrangement;
use super::cluster::clusterings;
use super::fit::Fit;
use super::legal::cost_of;
use super::rearrange::arrangements;
use super::shade::Shade;
use crate::pieces::Pieces;

/// How many clusterings are made into cubes as given, and how many are also rearranged.
const STARTS: usize = 6;
const REARRANGED_STARTS: usize = 2;
const MOST_ROUNDS: usize = 5;
/// Allows for the labels that a rearranged cube's own palette would mend.
const REARRANGING_SLACK: f32 = 10.0;

pub(super) struct BestFits {
    /// Real cubes, best first.
    pub(super) fits: Vec<Fit>,
    /// The best cube of real pieces that cannot be solved, if the readings suggest one.
    pub(super) unsolvable: Option<Fit>,
    /// The least cost of colours that need not make a real cube.
    pub(super) free_cost: f32,
}

/// Faces are rearranged only if that saves more than `margin`.
pub(super) fn search(shades: &[Shade; 54], margin: f32) -> BestFits {
    let clusterings = clusterings(shades);
    let starts = clusterings.iter().take(STARTS);
    let mut fits: Vec<Fit> =
        starts.filter_map(|start| Fit::new(shades, &start.costs, Arrangement::GIVEN)).collect();
    fits.push(Fit::solved(shades));
    add_rivals(&mut fits);
    let given = fits.first().map_or(f32::MAX, |fit| fit.cost);
    for start in clusterings.iter().take(REARRANGED_STARTS) {
        let best = fits.iter().map(|fit| fit.cost).fold(given - margin, f32::min);
        if best > start.cost {
            let ceiling = cost_of(&start.costs, &start.labels) + best - start.cost + REARRANGING_SLACK;
            let others =
                arrangements(start, ceiling).into_iter().filter(|&other| other != Arrangement::GIVEN);
            let others = others.filter_map(|other| Fit::new(shades, &start.costs, other));
            fits.extend(others.filter(|fit| fit.cost < given - margin));
        }
    }
    if fits.iter().any(|fit| fit.cost < given) {
        add_rivals(&mut fits);
    }
    let assembled = clusterings.iter().take(REARRANGED_STARTS).map(|sorted| Fit::assembled(shades, sorted));
    let unsolvable = (assembled.chain(fits.first().map(Fit::reassembled)))
        .filter(|fit| Pieces::of_stickers(&fit.colours).is_none())
        .min_by(|a, b| a.cost.total_cmp(&b.cost));
    BestFits { fits, unsolvable, free_cost: clusterings.first().map_or(0.0, |best| best.cost) }
}

/// Adds the best fit's rivals, and theirs for as long as one of them is better, and sorts them all.
fn add_rivals(fits: &mut Vec<Fit>) {
    let mut explored = f32::INFINITY;
    for round in 0..=MOST_ROUNDS {
        fits.indirect_sort_by(|a, b| a.cost.total_cmp(&b.cost));
        let Some(best) = fits.first().filter(|best| best.cost < explored && round < MOST_ROUNDS) else {
            break;
        };
        explored = best.cost;
        fits.extend(best.rivals());
    }
}
