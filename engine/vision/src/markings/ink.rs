//! A board's ink, cell by cell, finely enough to show thin lines beside the grid's own.

use std::ops::Range;

use unriddle_core::Cell;
use unriddle_raster::stats::{mean, quantile};
use unriddle_raster::{Colour, Sampler};
use unriddle_scene::geometry::{middle, point, square};

use crate::GridScan;
use crate::tiles::{DARK_OFFSET, FAINTEST_PRINT};

/// The side of a cell, in samples.
pub(super) const SIDE: usize = 40;

/// 0 is each cell's own paper, and 1 the contrast of the board's print or of its heavy lines.
pub(super) struct InkMap {
    pub size: usize,
    cells: Vec<Vec<f32>>,
}

/// A cell, seen from one of its sides.
#[derive(Clone, Copy)]
pub(super) struct CellView<'a> {
    ink: &'a [f32],
    /// The index of the first sample, and the steps along the side and away from it.
    start: usize,
    steps: [isize; 2],
}

impl CellView<'_> {
    pub fn at(self, along: usize, depth: usize) -> f32 {
        self.ink
            [self.start.wrapping_add_signed(along as isize * self.steps[0] + depth as isize * self.steps[1])]
    }

    /// The mean of a stretch that runs beside the side.
    pub fn stretch(self, along: Range<usize>, depth: usize) -> f32 {
        mean(along.map(|along| self.at(along, depth)))
    }
}

impl InkMap {
    pub fn of(board: &GridScan<'_>) -> Self {
        let size = board.size();
        let mut cells: Vec<Vec<f32>> = Cell::all(size, size).map(|cell| lights(board, cell)).collect();
        let is_light =
            cells.iter().zip(board.cells()).map(|(lights, slot)| skew(lights, slot.paper)).sum::<f32>() > 0.0;
        let brightest = quantile(cells.iter().flatten().copied().step_by(7), 0.99);
        for (lights, slot) in cells.iter_mut().zip(board.cells()) {
            let paper = slot.paper.light;
            let scale =
                if is_light { (brightest + DARK_OFFSET).recip() } else { -(paper + DARK_OFFSET).recip() };
            lights.iter_mut().for_each(|light| *light = (*light - paper) * scale);
        }
        let mut ink = Self { size, cells };
        let peak = |cell: Cell| {
            let view = ink.corners(cell)[0];
            quantile((6..SIDE - 6).step_by(2).flat_map(|y| (6..SIDE - 6).map(move |x| view.at(x, y))), 0.985)
        };
        let print = quantile(Cell::all(size, size).map(peak), 0.95);
        let sides = board.borders().iter().flat_map(|border| ink.facing(border.cells));
        let lines = quantile(sides.map(|side| side.stretch(6..34, 0).max(side.stretch(6..34, 1))), 0.9);
        let scale = print.max(lines).max(FAINTEST_PRINT).recip();
        ink.cells.iter_mut().flatten().for_each(|ink| *ink *= scale);
        ink
    }

    fn view(&self, cell: Cell, start: usize, steps: [isize; 2]) -> CellView<'_> {
        CellView { ink: &self.cells[cell.row * self.size + cell.column], start, steps }
    }

    /// A cell from its top left, top right, bottom left and bottom right corner, along its level sides.
    pub fn corners(&self, cell: Cell) -> [CellView<'_>; 4] {
        const DOWN: isize = SIDE as isize;
        [
            (0, [1, DOWN]),
            (SIDE - 1, [-1, DOWN]),
            (SIDE * (SIDE - 1), [1, -DOWN]),
            (SIDE * SIDE - 1, [-1, -DOWN]),
        ]
        .map(|(start, steps)| self.view(cell, start, steps))
    }

    /// Two neighbours, the upper or left one first, from the line between them.
    pub fn facing(&self, [first, second]: [Cell; 2]) -> [CellView<'_>; 2] {
        let [along, away] = if first.row == second.row { [SIDE as isize, 1] } else { [1, SIDE as isize] };
        [self.view(first, (SIDE - 1) * away as usize, [along, -away]), self.view(second, 0, [along, away])]
    }
}

/// The brightness of a cell's samples, row by row.
fn lights(board: &GridScan<'_>, cell: Cell) -> Vec<f32> {
    /// No two rays of a sample share a row or a column, so that a line one pixel wide cannot slip between them.
    const RAYS: u32 = 8;
    let [top_left, top_right, bottom_right, bottom_left] =
        square(middle(cell), 0.5).map(|at| board.lattice.map(at));
    let [right, down] = [top_right, bottom_left].map(|corner| (corner - top_left) * (SIDE as f32).recip());
    let rays: [_; RAYS as usize] = std::array::from_fn(|ray| {
        let offset =
            (point(ray as f32, (3 * ray as u32 % RAYS) as f32) + point(0.5, 0.5)) * (RAYS as f32).recip();
        right * (offset.x - 0.5) + down * (offset.y - 0.5)
    });
    let (source, is_coarse) = (Sampler::of(board.picture), right.length() > 1.2);
    let light = |index: usize| {
        let [x, y] = [index % SIDE, index / SIDE].map(|along| (along as f32 + 0.5) / SIDE as f32);
        let at = top_left.towards(top_right, x).towards(bottom_left.towards(bottom_right, x), y);
        match is_coarse {
            true => {
                Colour::from_lanes(rays.iter().map(|&ray| source.nearest(at + ray)).sum(), 256 * RAYS).light
            }
            false => Colour::at(board.picture, at).light,
        }
    };
    (0..SIDE * SIDE).map(light).collect()
}

/// Positive if what stands out most from a cell's paper is lighter. Its edge counts only where the middle is blank.
fn skew(lights: &[f32], paper: Colour) -> f32 {
    let weight = |at: usize| if (6..SIDE - 6).contains(&at) { 1.0 } else { 0.02 };
    let cubed = |(index, light): (usize, &f32)| {
        f32::min(weight(index % SIDE), weight(index / SIDE)) * (light - paper.light).powi(3)
    };
    lights.iter().enumerate().map(cubed).sum()
}

/// How far a profile stands at one place above the lowest point within `reach` on each side.
pub(super) fn ridge(profile: &[f32], at: usize, reach: usize) -> f32 {
    let lowest = |part: &[f32]| part.iter().copied().fold(f32::MAX, f32::min);
    profile[at] - lowest(&profile[at.saturating_sub(reach)..at]).max(lowest(&profile[at + 1..=at + reach]))
}
