//! Weighs the lines between cells, and the change of colour across each.

use unriddle_core::{Cell, IndirectSort};
use unriddle_media::RgbImage;
use unriddle_raster::stats::{quantile, quantile_of};
use unriddle_scene::geometry::{Lattice, Point, middle, point};

use crate::Colour;
use crate::layout::neighbours;
use crate::tiles::DARK_OFFSET;

/// How far to each side of a line its ink is gathered, in cells.
const REACH: f32 = 0.2;
/// Where along a line it is cut across, in cells from its middle.
const CUTS: [f32; 6] = [-0.32, -0.2, -0.07, 0.07, 0.2, 0.32];
const MOST_STEPS: usize = 20;

/// The line between two neighbouring cells.
#[derive(Clone, Copy, Debug)]
pub struct Border {
    /// The upper or left cell, and the other.
    pub cells: [Cell; 2],
    /// The width, in cells, of a line of full contrast with as much ink. Blur does not change that.
    pub weight: f32,
    /// How far apart the colours are just to either side of it, which uneven light hardly changes.
    pub change: f32,
}

/// What is measured if the board's lines are dark, or if they are light.
#[derive(Clone, Copy)]
struct LineInk {
    /// The ink as a difference from the paper.
    amount: f32,
    weight: f32,
}

pub(crate) fn measure_borders(picture: &RgbImage, lattice: &Lattice) -> Vec<Border> {
    let steps = ((REACH * lattice.pitch() * 0.8) as usize).clamp(5, MOST_STEPS);
    let measure = |cells: [Cell; 2]| {
        let (centre, across) =
            (middle(cells[0]).towards(middle(cells[1]), 0.5), middle(cells[1]) - middle(cells[0]));
        let starts = CUTS.map(|along| centre + point(across.y, across.x) * along);
        let sides = [-REACH, REACH].map(|reach| {
            Flank::of(
                picture,
                starts.map(|start| [start, start + across * reach].map(|at| lattice.map(at))),
                steps,
            )
        });
        let change = (sides[0].colour - sides[1].colour).length();
        (cells, change, [1.0, -1.0].map(|sign| weigh(&sides, sign)))
    };
    let all: Vec<_> = neighbours(lattice.extent()).map(measure).collect();
    let heavy = |way: usize| quantile(all.iter().map(|(_, _, ways)| ways[way].amount), 0.88);
    let way = usize::from(heavy(1) > heavy(0));
    all.iter().map(|&(cells, change, ways)| Border { cells, weight: ways[way].weight, change }).collect()
}

/// What lies to one side of a line.
struct Flank {
    /// For each cut, the brightness from the line outwards.
    lights: [[f32; MOST_STEPS]; CUTS.len()],
    steps: usize,
    /// For each cut, the brightness beyond that.
    beyond: [f32; CUTS.len()],
    colour: Colour,
}

impl Flank {
    fn of(picture: &RgbImage, cuts: [[Point; 2]; CUTS.len()], steps: usize) -> Self {
        let mut lights = [[0.0; MOST_STEPS]; CUTS.len()];
        for (lights, [from, to]) in lights.iter_mut().zip(cuts) {
            for (step, light) in lights[..steps].iter_mut().enumerate() {
                *light = Colour::at(picture, from.towards(to, (step as f32 + 0.5) / steps as f32)).light;
            }
        }
        let beyond = cuts.map(|[from, to]| Colour::at(picture, from.towards(to, 1.05)));
        Self {
            lights,
            steps,
            beyond: beyond.map(|colour| colour.light),
            colour: Colour::median(beyond.into_iter()),
        }
    }
}

/// `sign` is 1 for dark lines and -1 for light ones. A player's marks only ever add ink, so the lesser cuts count.
fn weigh(sides: &[Flank; 2], sign: f32) -> LineInk {
    let mut cuts = [LineInk { amount: 0.0, weight: 0.0 }; CUTS.len()];
    for side in sides {
        let paper = quantile_of(&mut side.beyond.clone(), 0.5 + 0.12 * sign);
        let room = DARK_OFFSET + if sign > 0.0 { paper } else { 255.0 - paper };
        for (cut, lights) in cuts.iter_mut().zip(&side.lights) {
            // Past the line's own middle its ink only fades. What rises again is a mark.
            let mut ceiling = f32::MAX;
            for (step, light) in lights[..side.steps].iter().enumerate() {
                let ink = ((paper - light) * sign).clamp(0.0, ceiling);
                ceiling = if 3 * step >= side.steps { ink } else { ceiling };
                cut.amount += ink * REACH / side.steps as f32;
                cut.weight += ink * REACH / side.steps as f32 / room;
            }
        }
    }
    cuts.indirect_sort_by(|a, b| a.weight.total_cmp(&b.weight));
    LineInk { amount: cuts[2].amount, weight: (cuts[1].weight + cuts[2].weight + cuts[3].weight) / 3.0 }
}
