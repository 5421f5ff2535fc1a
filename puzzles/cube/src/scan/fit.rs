//! Improves a cube and its palette in turn, and collects the cubes that explain the readings nearly as well.

use super::arrangement::Arrangement;
use super::cluster::Clustering;
use super::legal::{cheapest, cheapest_assembly, cheapest_in_scheme, cost_of, scheme_of};
use super::palette::{Costs, MISHAP_COST, Palette};
use super::shade::{Labels, Shade, is_centre};
use crate::Colour;

const MOST_ROUNDS: usize = 6;
/// A cube that costs this much more under the current palette may still win under its own.
const RIVAL_SLACK: f32 = 25.0;
const FORBIDDEN: f32 = 1e3;
/// How much likelier a solved cube is than any one scramble, and how much of that each stray sticker takes.
const SOLVED_BONUS: f32 = 24.0;
const STRAY_COST: f32 = 1.5;

/// People often scan a solved cube, on which a face's colour is hard to tell from its light.
fn solved_bonus(labels: &Labels) -> f32 {
    let strays = (0..54).filter(|&sticker| labels[sticker] != labels[sticker / 9 * 9 + 4]).count();
    (SOLVED_BONUS - STRAY_COST * strays as f32).max(0.0)
}

/// A cube of real pieces as an explanation of the readings. Its stickers are in the cube's order, not the readings'.
#[derive(Clone)]
pub(super) struct Fit {
    pub(super) arrangement: Arrangement,
    pub(super) shades: [Shade; 54],
    pub(super) labels: Labels,
    pub(super) costs: Costs,
    pub(super) colours: [Colour; 54],
    /// That of the readings and the arrangement together.
    pub(super) cost: f32,
}

impl Fit {
    /// The cube that these costs lead to. `shades` and `costs` are in the order of the readings.
    pub(super) fn new(shades: &[Shade; 54], costs: &Costs, arrangement: Arrangement) -> Option<Self> {
        let labels = cheapest(&arrangement.apply(costs), f32::MAX)?;
        Some(Self::of(arrangement.apply(shades), labels, arrangement).settled())
    }

    /// The readings of this fit, as pieces that may be twisted, flipped or swapped.
    pub(super) fn reassembled(&self) -> Self {
        self.relabelled(cheapest_assembly(&self.costs, &scheme_of(&self.labels)))
    }

    /// The same for readings that are only sorted into colours, and so owe nothing to any cube.
    pub(super) fn assembled(shades: &[Shade; 54], sorted: &Clustering) -> Self {
        Self::of(*shades, cheapest_assembly(&sorted.costs, &scheme_of(&sorted.labels)), Arrangement::GIVEN)
    }

    /// The readings taken for a solved cube.
    pub(super) fn solved(shades: &[Shade; 54]) -> Self {
        Self::of(*shades, std::array::from_fn(|sticker| sticker / 9), Arrangement::GIVEN)
    }

    fn of(shades: [Shade; 54], labels: Labels, arrangement: Arrangement) -> Self {
        let palette = Palette::learn(&shades, &labels);
        let (names, costs) = (palette.names(), palette.costs(&shades));
        let cost = palette.total_cost(&shades, &labels) + arrangement.cost() - solved_bonus(&labels);
        Self { arrangement, shades, labels, costs, colours: labels.map(|label| names[label]), cost }
    }

    fn relabelled(&self, labels: Labels) -> Self {
        Self::of(self.shades, labels, self.arrangement)
    }

    fn settled(mut self) -> Self {
        for _ in 0..MOST_ROUNDS {
            let labels = cheapest(&self.costs, cost_of(&self.costs, &self.labels) - 0.01);
            match labels.map(|labels| self.relabelled(labels)) {
                Some(better) if better.cost < self.cost => self = better,
                _ => break,
            }
        }
        self
    }

    /// For each sticker, the best cube in which it has another colour, unless that is far worse.
    pub(super) fn rivals(&self) -> Vec<Self> {
        let ceiling = cost_of(&self.costs, &self.labels) + RIVAL_SLACK;
        let rival = |sticker: usize| {
            let mut costs = self.costs;
            costs[sticker][self.labels[sticker]] = FORBIDDEN;
            if is_centre(sticker) {
                cheapest(&costs, ceiling)
            } else {
                cheapest_in_scheme(&costs, &scheme_of(&self.labels), ceiling)
            }
        };
        let mut rivals: Vec<Labels> = (0..54).filter_map(rival).collect();
        rivals.sort_unstable();
        rivals.dedup();
        rivals.into_iter().map(|labels| self.relabelled(labels)).collect()
    }

    /// The stickers whose readings favour another colour by more than `margin`.
    pub(super) fn overruled(&self, margin: f32) -> impl Iterator<Item = usize> {
        (0..54).filter(move |&sticker| {
            let costs = self.costs[sticker];
            !is_centre(sticker) && costs.iter().any(|other| other + margin < costs[self.labels[sticker]])
        })
    }

    /// The colour that a sticker's reading is most like, whatever cube that makes.
    pub(super) fn colour_as_seen(&self, sticker: usize) -> Colour {
        let cost = |&other: &usize| self.costs[sticker][self.labels[other]];
        self.colours[(4..54).step_by(9).min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(sticker)]
    }

    /// Whether a sticker's reading is like any of the six colours.
    pub(super) fn is_legible(&self, sticker: usize) -> bool {
        self.costs[sticker].iter().any(|&cost| cost < MISHAP_COST)
    }
}
