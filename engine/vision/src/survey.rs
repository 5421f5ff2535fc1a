//! From a patch of grid to its whole board, which may be oblong, partly black, or ruled on into its clues.
//!
//! The layout model says which cells are the board's, and how far its crossings are from where they were expected.
//! Where the board reaches the edge of what was looked at, the look is widened.

use std::mem::replace;
use std::ops::Range;

use unriddle_core::{Cell, Extent, Place};
use unriddle_media::RgbImage;
use unriddle_raster::Warp;
use unriddle_raster::stats::{argmax, mean};
use unriddle_scene::geometry::Lattice;

use crate::layout::{Layout, Zone};
use crate::rectify::corner_of;
use crate::upright::turns_by_clues;
use crate::{Models, extended};

const MOST_ROUNDS: usize = 7;
/// Bounds the work on squared paper, or a tiled wall.
const MOST_CELLS: usize = 7000;
const FEWEST_LINES: usize = 3;
/// A lattice that is further than this from the crossings, in cells, is fitted afresh. Beyond the second, the
/// model looks again.
const ADRIFT: [f32; 2] = [0.045, 0.09];
/// A row with a smaller share of the board's cells lies between two boards.
const GUTTER: f32 = 0.3;

/// A board, and what its cells and those around it are.
pub(crate) struct Survey {
    pub lattice: Lattice,
    pub layout: Layout,
    /// Whether it was seen to end on every side.
    pub is_whole: bool,
}

/// Some rows, and some columns.
type Block = [Range<usize>; 2];

impl Survey {
    /// Takes a lattice as it is.
    pub fn within(picture: &RgbImage, models: &Models, lattice: Lattice) -> Self {
        let mut layout = Layout::of(picture, models, &widened(&lattice, [[1; 2]; 2]));
        layout.origin = Cell::new(1, 1);
        Self { lattice, layout, is_whole: true }
    }

    /// The board that a lattice is part of, or that is part of it.
    pub fn around(picture: &RgbImage, models: &Models, seed: &Lattice) -> Option<Self> {
        let (mut view, mut work, mut is_upright) = (widened(seed, [[1; 2]; 2]), 0, false);
        for round in 1.. {
            let (mut layout, seen) = (Layout::of(picture, models, &view), view.extent());
            let whole = board_in(&layout, seen)?;
            // Which blocks are the board's depends on which way is up.
            let turns = if replace(&mut is_upright, true) { 0 } else { turns_by_clues(&layout, &whole) };
            if turns > 0 {
                view = (0..turns).fold(view, |view, _| view.turned());
                continue;
            }
            let block = Some(open_part(&layout, whole)).filter(is_large_enough)?;
            let (lattice, drift) = fitted(&view, &layout, &block)?;
            let ends = [(&block[0], seen.rows), (&block[1], seen.columns)];
            let is_open = ends.map(|(lines, all)| [lines.start == 0, lines.end == all]);
            let is_whole = !is_open.as_flattened().contains(&true);
            // A large board may be much larger still.
            let growth = (2 + round).max(seen.rows.saturating_sub(14).min(14));
            view =
                widened(&lattice, is_open.map(|ends| ends.map(|is_open| if is_open { growth } else { 1 })));
            work += seen.area();
            if (is_whole && drift < ADRIFT[1])
                || round >= MOST_ROUNDS
                || work + view.extent().area() > MOST_CELLS
            {
                layout.origin = Cell::new(block[0].start, block[1].start);
                if drift >= ADRIFT[0] {
                    layout.follow_the_crossings();
                }
                return Some(Self { lattice, layout, is_whole });
            }
        }
        None
    }
}

fn is_large_enough(block: &Block) -> bool {
    block.iter().all(|lines| lines.len() >= FEWEST_LINES)
}

/// With so many more rows above and below, and columns to the left and right.
fn widened(lattice: &Lattice, [rows, columns]: [[usize; 2]; 2]) -> Lattice {
    let (own, corner) = (lattice.extent(), Place::new(-(rows[0] as isize), -(columns[0] as isize)));
    extended(
        lattice,
        corner,
        Extent::new(own.rows + rows[0] + rows[1], own.columns + columns[0] + columns[1]),
    )
}

fn cells([rows, columns]: Block) -> impl Iterator<Item = Cell> + Clone {
    rows.flat_map(move |row| columns.clone().map(move |column| Cell::new(row, column)))
}

/// One row or one column of a block.
fn line(block: &Block, axis: usize, line: usize) -> impl Iterator<Item = Cell> + Clone + use<> {
    let mut block = block.clone();
    block[axis] = line..line + 1;
    cells(block)
}

/// The block with the most cells of a board, less the others, that no gutter parts.
fn board_in(layout: &Layout, seen: Extent) -> Option<Block> {
    let share = |cell: Cell| layout[cell].is(Zone::Open) + layout[cell].is(Zone::Block);
    let mut best = (0.0, [0..0, 0..0]);
    for top in 0..seen.rows {
        let mut sums = vec![0.0; seen.columns];
        for bottom in top..seen.rows {
            let (mut left, mut total) = (0, 0.0);
            for (right, sum) in sums.iter_mut().enumerate() {
                *sum += share(Cell::new(bottom, right)) - 0.5;
                (left, total) = if total < 0.0 { (right, *sum) } else { (left, total + *sum) };
                if total > best.0 {
                    best = (total, [top..bottom + 1, left..right + 1]);
                }
            }
        }
    }
    let mut block = best.1;
    for axis in 0..2 {
        let lines: Vec<usize> = block[axis].clone().collect();
        let parts: Vec<_> = lines.split(|&at| mean(line(&block, axis, at).map(share)) < GUTTER).collect();
        let longest = parts[argmax(parts.iter().map(|part| part.len() as f32))];
        block[axis] = *longest.first()?..longest.last()? + 1;
    }
    Some(block)
}

/// Blocks may run into a dark page, so such a board is its open cells, and a line of blocks before the first.
fn open_part(layout: &Layout, mut block: Block) -> Block {
    if mean(cells(block.clone()).map(|cell| layout[cell].is(Zone::Block))) < 0.1 {
        return block;
    }
    for axis in 0..2 {
        let open =
            |at: usize| line(&block, axis, at).filter(|&cell| layout[cell].is(Zone::Open) > 0.5).count();
        let mut lines = block[axis].clone().filter(|&at| open(at) >= 2);
        if let (Some(first), Some(last)) = (lines.next(), lines.next_back()) {
            block[axis] = first.saturating_sub(1)..last + 1;
        }
    }
    block
}

/// The lattice of a block, and how far it was from the board's crossings.
fn fitted(view: &Lattice, layout: &Layout, block: &Block) -> Option<(Lattice, f32)> {
    let (corner, extent) =
        (Cell::new(block[0].start, block[1].start), Extent::new(block[0].len(), block[1].len()));
    let crossings = cells(block.clone().map(|lines| lines.start..lines.end + 1));
    let shifts: Vec<_> =
        crossings.filter_map(|cell| Some((corner_of(cell), layout.get(cell.into())?.shift))).collect();
    let drift = mean(shifts.iter().map(|(_, shift)| shift.length()));
    if drift < ADRIFT[0] {
        return Some((extended(view, corner.into(), extent), drift));
    }
    let pairs: Vec<_> =
        shifts.iter().map(|&(at, shift)| (at - corner_of(corner), view.map(at + shift))).collect();
    let warp = Warp::fit(&pairs)?;
    Some((Lattice::from_fn(extent, |row, column| warp.map(corner_of(Cell::new(row, column)))), drift))
}
