//! Markings on and beside the lines between cells.
//!
//! A grid's own lines, thin or heavy, and the outlines of tiles, run the whole way across it. Cages and regions do not.

use std::collections::HashMap;
use std::ops::Range;

use unriddle_core::{Cell, IndirectSort};
use unriddle_raster::stats::{mean, quantile};

use super::ink::{CellView, InkMap, ridge};
use super::marking::share;
use crate::{GridScan, Sign};

/// The quarters of a side, without the corners, in samples.
const QUARTERS: [Range<usize>; 4] = [6..13, 13..20, 20..27, 27..34];
/// Across a greater change of paper, the same line looks different.
const SAME_PAPER: f32 = 10.0;

/// For each quarter of a side, the ink from the line inwards.
fn profiles(side: CellView<'_>) -> [[f32; 17]; 4] {
    QUARTERS.map(|along| std::array::from_fn(|depth| side.stretch(along.clone(), depth)))
}

/// A measure of the line between each two cells.
type Edges = HashMap<[Cell; 2], f32>;

fn edges(board: &GridScan<'_>, ink: &InkMap, measure: impl Fn([CellView<'_>; 2]) -> f32) -> Edges {
    board.borders().iter().map(|border| (border.cells, measure(ink.facing(border.cells)))).collect()
}

/// The share of crossings at which a line `jumps` from a lesser measure to a greater. Where the paper changes
/// too, only a jump of more than `beyond_shading` tells anything.
fn jump_share(
    board: &GridScan<'_>,
    edges: &Edges,
    jumps: impl Fn(f32, f32) -> bool,
    beyond_shading: f32,
) -> f32 {
    let is_level = |(a, b): (Cell, Cell)| (board.cell(a).paper - board.cell(b).paper).length() < SAME_PAPER;
    let step = |(&cells, &own): (&[Cell; 2], &f32)| {
        let down = usize::from(cells[0].row == cells[1].row);
        let next = cells.map(|cell| Cell::new(cell.row + down, cell.column + 1 - down));
        let other = *edges.get(&next)?;
        let (lesser, greater) = (own.min(other), own.max(other));
        let is_telling = cells.into_iter().zip(next).all(is_level) || jumps(lesser, greater - beyond_shading);
        is_telling.then(|| jumps(lesser, greater))
    };
    let steps: Vec<bool> = edges.iter().filter_map(step).collect();
    share(steps.iter().filter(|&&jumps| jumps).count(), steps.len().max((board.size() - 1).pow(2)))
}

/// The share of crossings at which a pair of thin lines, one to each side of the grid's own, starts or ends.
pub(super) fn cages(board: &GridScan<'_>, ink: &InkMap) -> f32 {
    // A label may hide one quarter.
    let inset = |side: CellView<'_>| {
        let profiles = profiles(side);
        let at = |depth: usize| quantile(profiles.iter().map(|profile| ridge(profile, depth, 3)), 0.33);
        // A hatched or dotted cell has such lines farther in too.
        let [near, far] = [2..9, 9..14].map(|depths| depths.map(at).fold(0.0, f32::max));
        (near - far).max(0.0)
    };
    let insets = edges(board, ink, |[one, other]| inset(one).min(inset(other)));
    jump_share(board, &insets, |lesser, greater| greater > 4.0 * lesser + 0.025, f32::INFINITY)
}

/// The share of crossings at which a line changes its weight.
pub(super) fn borders(board: &GridScan<'_>, ink: &InkMap) -> f32 {
    let jumps = |lesser: f32, greater: f32| greater > 1.5 * lesser + 0.4;
    let amount = |profile: [f32; 17]| {
        // The gap between tiles is lighter than they are, and counts as no line.
        let paper = profile[..9].iter().copied().fold(f32::MAX, f32::min).max(0.0);
        profile[..6].iter().map(|ink| (ink - paper).max(0.0)).sum::<f32>()
    };
    // Marks only ever add ink, so the two lesser quarters count.
    let mut weights = edges(board, ink, |sides| {
        let [one, other] = sides.map(|side| profiles(side).map(amount));
        let mut quarters: [f32; 4] = std::array::from_fn(|quarter| one[quarter] + other[quarter]);
        quarters.indirect_sort_by(f32::total_cmp);
        (quarters[0] + quarters[1]) / 2.0
    });
    // Apps outline the selected cell, and some all those with the same value.
    let (size, thin) = (board.size(), quantile(weights.values().copied(), 0.25));
    let mut is_outlined = vec![true; size * size];
    let index = |cell: &Cell| cell.row * size + cell.column;
    let thin_edges = weights.iter().filter(|(_, weight)| !jumps(thin, **weight));
    thin_edges.flat_map(|(cells, _)| cells).for_each(|cell| is_outlined[index(cell)] = false);
    weights.retain(|cells, _| !cells.iter().any(|cell| is_outlined[index(cell)]));
    jump_share(board, &weights, jumps, 0.8)
}

/// The share of lines that have more ink to both sides of their middle than near their ends.
pub(super) fn signs(board: &GridScan<'_>, ink: &InkMap) -> f32 {
    let excess = |side: CellView<'_>| {
        let [near, far] = [1..4, 5..8].map(|depths| {
            mean(depths.flat_map(|depth| {
                let ends = side.stretch(6..11, depth).max(side.stretch(29..34, depth));
                (14..26).map(move |along| (side.at(along, depth) - ends).max(0.0))
            }))
        });
        // A large digit, or a disc under one, comes near the line too, but has more ink farther in.
        if near > 0.5 * far { near } else { 0.0 }
    };
    let excesses = edges(board, ink, |[one, other]| excess(one).min(excess(other)));
    let least = 0.05 + 3.0 * quantile(excesses.values().copied(), 0.3);
    // Handwriting and notes stray onto the lines.
    let is_players = |cell: &Cell| {
        let odds = &board.cell(*cell).odds;
        (odds.hand > 0.0 && odds.of(Sign::Blank) < 0.5) || odds.of(Sign::Notes) > 0.5
    };
    let signs = excesses.iter().filter(|(cells, excess)| **excess > least && !cells.iter().any(is_players));
    share(signs.count(), excesses.len())
}
