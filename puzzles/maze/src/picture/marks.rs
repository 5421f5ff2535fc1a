//! Spots of colour that are neither wall nor paper.

use unriddle_core::{IndirectSort, OutOfBudget, Search};
use unriddle_raster::stats::byte_quantile;
use unriddle_raster::{Bounds, Component, Connectivity, Plane};
use unriddle_scene::Rgb;
use unriddle_scene::geometry::{Point, point};

use super::ink::{COVERED, Ink, Widths};
use super::passes::components;
use super::scaled;

/// How far a cell's tint must be from those of wall and paper, and how far a whole mark's.
const TINTED: f32 = 0.15;
const MARKED: f32 = 0.2;
const VIVID: f32 = 0.3;
/// A spot is a piece of wall if the walls beside it differ from it by less than this share of what the paper does.
const LIKE_THE_WALLS: f32 = 0.25;

#[derive(Clone)]
pub(super) struct Mark {
    pub bounds: Bounds,
    pub area: usize,
    /// Green is for starting and red for stopping.
    pub redness: f32,
    /// Whether its colour is too strong to be a stain or a camera's cast.
    pub is_vivid: bool,
}

impl Mark {
    /// Where it was rubbed out of the ink, with the colour that compression smears round it.
    pub fn rubbed_out(&self, widths: Widths) -> Bounds {
        self.bounds.grown(2.0 + 0.1 * widths.corridor)
    }
}

/// Finds the marks, largest first, and rubs them out of the ink. `wall` is a sample of the walls.
pub(super) fn lift(
    colours: &Plane<Rgb>,
    ink: &mut Ink,
    wall: &Component,
    widths: Widths,
    search: &mut Search<'_>,
) -> Result<Vec<Mark>, OutOfBudget> {
    let bare: Vec<usize> =
        colours.indices(&wall.bounds).step_by(11).filter(|&cell| !ink.firm[cell]).collect();
    let (paper, print) = (usual(colours, bare.into_iter()), usual(colours, wall.indices()));
    let dim = 0.6 * f32::from(paper.into_iter().chain(print).fold(1, u8::max));
    let tint = |colour: Rgb| {
        let [red, green, blue] = colour.map(f32::from);
        let brightest = f32::from(colour[0].max(colour[1]).max(colour[2]));
        point(red - green, (red + green) / 2.0 - blue) * brightest.max(dim).recip()
    };
    // The edges of walls have every tint between paper and print.
    let (start, blend) = (tint(paper), tint(print) - tint(paper));
    let along = blend * (blend.dot(blend) + 1e-4).recip();
    let oddness = |colour: Rgb| {
        let offset: Point = tint(colour) - start;
        let rest = offset - blend * offset.dot(along).clamp(-0.2, 1.5);
        rest.dot(rest)
    };
    let lightness = |colour| f32::from(scaled::lightness(colour));
    let tinted = colours.map(|colour| oddness(colour) > TINTED * TINTED);
    let near = wall.bounds.grown(wall.bounds.extent());
    let widest = (3.5 * widths.pitch()).max(0.06 * wall.bounds.extent());
    let (mut marks, mut walls) = (Vec::new(), None);
    for patch in components(&tinted, Connectivity::Eight, search)? {
        let is_spot = patch.area as f32 >= (0.15 * widths.corridor).powi(2).max(6.0)
            && patch.thickness() >= (0.03 * widths.corridor).max(0.9)
            && patch.bounds.extent() <= widest;
        if !is_spot || !near.holds(&patch.bounds) {
            continue;
        }
        let colour = usual(colours, patch.indices());
        if oddness(colour) < MARKED * MARKED {
            continue;
        }
        search.spend(patch.bounds.area() / 16)?;
        let around = colours.indices(&patch.bounds.grown(widths.corridor));
        let around: Vec<usize> = around.filter(|&cell| !ink.firm[cell] && !tinted[cell]).collect();
        let ground = usual(colours, around.into_iter());
        // Walls may change their colour across the page, by design or in the light.
        let walls = walls.get_or_insert_with(|| {
            let is_long = |piece: &Component| piece.bounds.extent() > widest;
            colours.mask_of(&ink.firm.components(Connectivity::Eight, |is_ink| is_ink, is_long))
        });
        let beside = colours.indices(&patch.bounds.grown(widths.pitch()));
        let beside: Vec<usize> =
            beside.filter(|&cell| walls[cell] && !patch.bounds.has(colours.centre_of(cell))).collect();
        if !beside.is_empty()
            && difference(colour, usual(colours, beside.into_iter()))
                < LIKE_THE_WALLS * difference(colour, ground)
        {
            continue;
        }
        let mark = Mark {
            bounds: patch.bounds.clone(),
            area: patch.area,
            redness: (tint(colour) - start).x,
            is_vivid: oddness(colour) > VIVID * VIVID,
        };
        let ground = lightness(ground);
        for cell in colours.indices(&mark.rubbed_out(widths)) {
            // Compression smears colour over the walls nearby. They stay, being darker than the mark explains.
            let share = (2.0 * (oddness(colours[cell]) / oddness(colour)).sqrt()).min(1.0);
            let unexplained = lightness(colours[cell]) - ground - share * (lightness(colour) - ground);
            if share > 0.15 && unexplained / (lightness(print) - lightness(paper)) < 0.1 + 0.2 * share {
                let was_a_line = ink.firm[cell] || ink.faint[cell] >= COVERED;
                (ink.firm[cell], ink.faint[cell]) = (false, if was_a_line { COVERED } else { 0 });
            }
        }
        marks.push(mark);
    }
    marks.indirect_sort_by_key(|mark| std::cmp::Reverse(mark.area));
    Ok(marks)
}

pub(super) fn difference(a: Rgb, b: Rgb) -> f32 {
    a.into_iter().zip(b).map(|(a, b)| f32::from(a.abs_diff(b))).sum()
}

pub(super) fn usual(colours: &Plane<Rgb>, cells: impl Iterator<Item = usize> + Clone) -> Rgb {
    [0, 1, 2].map(|channel| byte_quantile(cells.clone().map(|cell| colours[cell][channel]), 0.5))
}
