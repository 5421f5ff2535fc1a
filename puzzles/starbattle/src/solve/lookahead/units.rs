//! The units of a puzzle, laid out for covering them with 2×2 blocks. A block has room for only one star.

use std::ops::Range;

use unriddle_core::Cell;

use super::board::{AREA, Bitboard, STRIDE, number};
use crate::StarBattle;
use crate::genre::LARGEST_SIZE;

pub(super) const ACROSS: u16 = 1;
pub(super) const DOWN: u16 = STRIDE as u16;
/// With fewer stars, pairs of lines have so much room that checking them costs more than it saves.
const CROWDED: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum UnitShape {
    Region,
    /// With the step from one cell to the next.
    Line(u16),
    /// Two lines side by side.
    Pair,
}

/// A cell of a unit, as one corner of a block.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub cell: u16,
    /// The block's cell beside this one, the one above or below, and the opposite one, if they are in the unit.
    pub mates: [u16; 3],
    /// Those that are not.
    pub strangers: [u16; 3],
    /// The cells outside that touch both this and the first mate, and both this and the second.
    pub flanks: [[u16; 2]; 2],
}

impl Corner {
    /// The block lies to the right or the left, and below or above.
    fn new(cell: u16, [is_right, is_below]: [bool; 2], is_member: impl Fn(u16) -> bool) -> Self {
        let step = |step: u16, is_forwards| if is_forwards { step as i16 } else { -(step as i16) };
        let (across, down, at) =
            (step(ACROSS, is_right), step(DOWN, is_below), |offset| cell.wrapping_add_signed(offset));
        let (mut mates, mut strangers) = ([at(across), at(down), at(across + down)], [0; 3]);
        for (index, (mate, stranger)) in (0..).zip(mates.iter_mut().zip(&mut strangers)) {
            // A cell below any grid stands for none. If it were always the same, each write would wait for the last.
            *stranger = DOWN * (LARGEST_SIZE as u16 + 2) + (3 * cell + index) % 128;
            if !is_member(*mate) {
                std::mem::swap(mate, stranger);
            }
        }
        Self {
            cell,
            mates,
            strangers,
            flanks: [[at(-down), at(across - down)], [at(-across), at(down - across)]],
        }
    }
}

/// Cells that hold a known number of stars.
#[derive(Clone)]
pub(super) struct Unit {
    pub shape: UnitShape,
    pub stars: usize,
    /// In an order in which blocks can be laid greedily.
    pub corners: Range<usize>,
}

#[derive(Default)]
pub(super) struct Units {
    units: Vec<Unit>,
    corners: Vec<Corner>,
}

impl Units {
    pub fn of(puzzle: &StarBattle) -> Self {
        let (size, mut regions, mut all) = (puzzle.size(), [0; AREA], Self::default());
        let mut cells: Vec<u16> = puzzle.regions().cells().map(|cell| number(cell) as u16).collect();
        cells
            .iter()
            .zip(puzzle.regions().values())
            .for_each(|(&cell, &region)| regions[usize::from(cell)] = region);
        let region = |cell: u16| regions[usize::from(cell)];
        cells.sort_by_key(|&cell| region(cell));
        for cells in cells.chunk_by(|&a, &b| region(a) == region(b)) {
            let corner = |&cell: &u16| {
                let is_member = |other: u16| other > cell && region(other) == region(cell);
                let is_right =
                    is_member(cell + 1) || is_member(cell + DOWN + 1) || !is_member(cell + DOWN - 1);
                Corner::new(cell, [is_right, true], is_member)
            };
            all.add(UnitShape::Region, puzzle.stars(), cells.iter().map(corner));
        }
        for lines in 1..=1 + usize::from(puzzle.stars() >= CROWDED) {
            for (along, aside) in [(ACROSS, DOWN), (DOWN, ACROSS)] {
                for first in 1..=(size + 1 - lines) as u16 {
                    let corner = |Cell { row: at, column: line }| {
                        let cell = along * (at as u16 + 1) + aside * (first + line as u16);
                        Corner::new(cell, [along == ACROSS || line == 0, along == DOWN || line == 0], |_| {
                            true
                        })
                    };
                    let shape = if lines == 1 { UnitShape::Line(along) } else { UnitShape::Pair };
                    all.add(shape, lines * puzzle.stars(), Cell::all(size, lines).map(corner));
                }
            }
        }
        all
    }

    fn add(&mut self, shape: UnitShape, stars: usize, corners: impl Iterator<Item = Corner>) {
        let start = self.corners.len();
        self.corners.extend(corners);
        self.units.push(Unit { shape, stars, corners: start..self.corners.len() });
    }

    /// Lists the open cells of each unit, and the stars that they owe. Fails if those are too many or too few.
    pub fn left_on(&self, board: &Bitboard, left: &mut Self) -> Option<()> {
        left.units.clear();
        // Only the length matters. What lies beyond the last unit is never read.
        left.corners.extend_from_slice(&self.corners[left.corners.len()..]);
        let mut end = 0;
        for (unit, corners) in self.iter() {
            let (start, mut placed) = (end, 0);
            for corner in corners {
                left.corners[end] = *corner;
                end += usize::from(board.is_open(corner.cell.into()));
                placed += usize::from(board.is_star(corner.cell.into()));
            }
            let stars = unit.stars.checked_sub(placed).filter(|&stars| stars <= end - start)?;
            left.units.extend((end > start).then_some(Unit { stars, corners: start..end, ..*unit }));
        }
        Some(())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Unit, &[Corner])> {
        self.units.iter().map(|unit| (unit, &self.corners[unit.corners.clone()]))
    }

    /// The cells of all the units together.
    pub fn length(&self) -> usize {
        self.units.last().map_or(0, |unit| unit.corners.end)
    }
}
