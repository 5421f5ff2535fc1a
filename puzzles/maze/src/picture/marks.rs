//! Spots of colour that are neither wall nor paper.

use unriddle_core::geometry::{Point, point};
use unriddle_core::{OutOfBudget, Search};

use super::ink::{Gauge, Ink};
use super::patches::{Patch, Touch, patches};
use super::plane::{Bounds, Plane, level};
use super::sheet::{self, Colour};

/// How far a cell's tint must be from those of wall and paper, and how far a whole mark's.
const TINTED: f32 = 0.15;
const MARKED: f32 = 0.2;

#[derive(Clone)]
pub(super) struct Mark {
    pub bounds: Bounds,
    pub area: usize,
    /// Green is for starting and red for stopping.
    pub redness: f32,
}

/// Finds the marks, largest first, and rubs them out of the ink. `wall` is a sample of the walls.
pub(super) fn lift(
    colours: &Plane<Colour>,
    ink: &mut Ink,
    wall: &Patch,
    gauge: Gauge,
    search: &mut Search<'_>,
) -> Result<Vec<Mark>, OutOfBudget> {
    let bare: Vec<usize> =
        colours.indices(&wall.bounds).step_by(11).filter(|&cell| !ink.firm[cell]).collect();
    let (paper, print) = (usual(colours, bare.into_iter()), usual(colours, wall.cells()));
    let dim = 0.6 * f32::from(paper.into_iter().chain(print).fold(1, u8::max));
    let tint = |colour: Colour| {
        let [red, green, blue] = colour.map(f32::from);
        let brightest = f32::from(colour[0].max(colour[1]).max(colour[2]));
        point(red - green, (red + green) / 2.0 - blue) * brightest.max(dim).recip()
    };
    // The edges of walls have every tint between paper and print.
    let (start, blend) = (tint(paper), tint(print) - tint(paper));
    let along = blend * (blend.dot(blend) + 1e-4).recip();
    let oddness = |colour: Colour| {
        let offset: Point = tint(colour) - start;
        let rest = offset - blend * offset.dot(along).clamp(-0.2, 1.5);
        rest.dot(rest)
    };
    let lightness = |colour| f32::from(sheet::lightness(colour));
    let tinted = colours.map(|colour| oddness(colour) > TINTED * TINTED);
    let near = wall.bounds.grown(wall.bounds.extent());
    let mut marks = Vec::new();
    for patch in patches(&tinted, Touch::Corners, search)? {
        let is_spot = patch.area as f32 >= (0.15 * gauge.corridor).powi(2).max(6.0)
            && patch.thickness() >= (0.03 * gauge.corridor).max(0.9)
            && patch.bounds.extent() <= (3.5 * gauge.pitch()).max(0.06 * wall.bounds.extent());
        if !is_spot || !near.holds(&patch.bounds) {
            continue;
        }
        let colour = usual(colours, patch.cells());
        if oddness(colour) < MARKED * MARKED {
            continue;
        }
        search.spend(patch.bounds.area() / 16)?;
        let around = colours.indices(&patch.bounds.grown(gauge.corridor));
        let around: Vec<usize> = around.filter(|&cell| !ink.firm[cell] && !tinted[cell]).collect();
        let ground = lightness(usual(colours, around.into_iter()));
        for cell in colours.indices(&patch.bounds.grown(2.0 + 0.1 * gauge.corridor)) {
            // Compression smears colour over the walls nearby. They stay, being darker than the mark explains.
            let share = (2.0 * (oddness(colours[cell]) / oddness(colour)).sqrt()).min(1.0);
            let unexplained = lightness(colours[cell]) - ground - share * (lightness(colour) - ground);
            if share > 0.15 && unexplained / (lightness(print) - lightness(paper)) < 0.1 + 0.2 * share {
                (ink.firm[cell], ink.faint[cell]) = (false, 0);
            }
        }
        marks.push(Mark { bounds: patch.bounds, area: patch.area, redness: (tint(colour) - start).x });
    }
    marks.sort_by_key(|mark| std::cmp::Reverse(mark.area));
    Ok(marks)
}

fn usual(colours: &Plane<Colour>, cells: impl Iterator<Item = usize> + Clone) -> Colour {
    [0, 1, 2].map(|channel| level(cells.clone().map(|cell| colours[cell][channel]), 0.5))
}
