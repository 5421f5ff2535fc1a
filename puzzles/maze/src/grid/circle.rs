//! Rings around one cell. A ring has twice the cells of the one within wherever that keeps them near square.
//!
//! A ring is a row, from 0 in the middle, and its cells count clockwise from the top. Slot 0 is the only spare one.

use std::f32::consts::TAU;
use std::ops::Range;
use std::sync::Arc;

use unriddle_core::Cell;
use unriddle_scene::geometry::{Point, point};

use super::tiling::{Side, SideLine, Tiling};

const INWARD: usize = 0;
const CLOCKWISE: usize = 1;
/// The outward sides: the second is the only one where the next ring has no more cells.
const OUTWARD: [usize; 2] = [2, 3];
const ANTICLOCKWISE: usize = 4;
const MIDDLE: usize = 1;
/// The middle cell is a little larger than a ring is wide.
const MIDDLE_RADIUS: f32 = 0.8;
/// The longest straight piece of an arc of radius 1. It grows with the root of the radius, and strays no further.
const CHORD: f32 = 0.15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Circle {
    /// The first slot of each ring, and the end of the last.
    starts: Arc<[usize]>,
    neighbours: Arc<[[u32; 6]]>,
}

impl Circle {
    pub fn new(rings: usize) -> Self {
        let mut lengths = vec![1, 6];
        for ring in 2..=rings {
            let last = lengths[ring - 1];
            lengths.push(if 44 * ring >= 10 * last { 2 * last } else { last });
        }
        let mut starts = vec![MIDDLE];
        (0..rings).for_each(|ring| starts.push(starts[ring] + lengths[ring]));
        let mut neighbours = vec![[0; 6]; starts[rings]];
        for ring in 1..rings {
            let (length, split) = (lengths[ring], lengths[ring] / lengths[ring - 1]);
            for column in 0..length {
                let (slot, inner) = (starts[ring] + column, starts[ring - 1] + column / split);
                let along = |ahead: usize| (starts[ring] + (column + ahead) % length) as u32;
                neighbours[slot][INWARD] = inner as u32;
                neighbours[slot][CLOCKWISE] = along(1);
                neighbours[slot][ANTICLOCKWISE] = along(length - 1);
                neighbours[inner][if ring == 1 { 5 - column } else { OUTWARD[1] - column % split }] =
                    slot as u32;
            }
        }
        Self { starts: starts.into(), neighbours: neighbours.into() }
    }

    fn at(&self, radius: f32, turns: f32) -> Point {
        self.extent() * 0.5 + Point::heading((turns - 0.25) * TAU) * radius
    }

    fn arc(&self, radius: f32, from: f32, to: f32) -> Vec<Point> {
        let pieces = ((to - from).abs() * TAU * radius.sqrt() / CHORD).ceil().max(1.0);
        (0..=pieces as usize)
            .map(|piece| self.at(radius, from + (to - from) * piece as f32 / pieces))
            .collect()
    }

    /// A cell's middle as a radius, and as turns clockwise from the top.
    fn polar(&self, Cell { row, column }: Cell) -> (f32, f32) {
        let radius = if row == 0 { 0.0 } else { MIDDLE_RADIUS + row as f32 - 0.5 };
        (radius, (column as f32 + 0.5) / self.row(row).len() as f32)
    }

    /// The line from one cell's middle to its neighbour's, which keeps to rings and spokes.
    pub fn course(&self, from: Cell, to: Cell) -> Vec<Point> {
        let ((radius, start), (_, end)) = (self.polar(from), self.polar(to));
        if from.row > to.row {
            return self.course(to, from).into_iter().rev().collect();
        }
        let mut course = self.arc(radius, start, end - (end - start).round());
        course.extend((from.row < to.row).then(|| self.middle(to)));
        course
    }
}

impl Tiling for Circle {
    #[inline]
    fn sides(&self) -> usize {
        6
    }

    #[inline]
    fn slots(&self) -> usize {
        self.neighbours.len()
    }

    fn rows(&self) -> usize {
        self.starts.len() - 1
    }

    fn row(&self, row: usize) -> Range<usize> {
        self.starts[row]..self.starts[row + 1]
    }

    fn cell(&self, slot: usize) -> Cell {
        let row = self.starts.partition_point(|&start| start <= slot) - 1;
        Cell::new(row, slot - self.starts[row])
    }

    #[inline]
    fn across(&self, slot: usize, side: usize) -> usize {
        self.neighbours[slot][side] as usize
    }

    #[inline]
    fn back(&self, slot: usize, side: usize) -> usize {
        self.neighbours[self.across(slot, side)].iter().position(|&other| other as usize == slot).unwrap_or(0)
    }

    fn own_sides(&self) -> &'static [usize] {
        &[INWARD, CLOCKWISE]
    }

    #[inline]
    fn passage(&self, slot: usize, side: usize) -> usize {
        match side {
            _ if slot == MIDDLE => self.across(slot, side),
            INWARD => slot,
            CLOCKWISE => self.slots() + slot,
            ANTICLOCKWISE => self.slots() + self.across(slot, side),
            _ => self.across(slot, side),
        }
    }

    fn name(&self, slot: usize, side: usize) -> Side {
        match side {
            _ if slot == MIDDLE => Side::Outward(5 - side as u8),
            INWARD => Side::Inward,
            CLOCKWISE => Side::Clockwise,
            ANTICLOCKWISE => Side::Anticlockwise,
            _ => Side::Outward(u8::from(side == OUTWARD[0])),
        }
    }

    fn fewest_steps(&self, from: Cell, to: Cell) -> usize {
        from.row.abs_diff(to.row)
    }

    fn extent(&self) -> Point {
        let width = (2.0 * (MIDDLE_RADIUS + self.rows() as f32 - 1.0)).ceil();
        point(width, width)
    }

    fn middle(&self, cell: Cell) -> Point {
        let (radius, turns) = self.polar(cell);
        self.at(radius, turns)
    }

    fn cell_near(&self, at: Point) -> Cell {
        let offset = at - self.extent() * 0.5;
        let row = ((offset.length() + 1.0 - MIDDLE_RADIUS) as usize).min(self.rows() - 1);
        let (turns, length) = ((offset.y.atan2(offset.x) / TAU + 1.25).fract(), self.row(row).len());
        Cell::new(row, ((turns * length as f32) as usize).min(length - 1))
    }

    fn edges(&self, slot: usize) -> Vec<SideLine> {
        if slot == MIDDLE {
            let sixth = |side: usize| 1.0 - side as f32 / 6.0;
            return (0..6)
                .map(|side| (side, self.arc(MIDDLE_RADIUS, sixth(side), sixth(side + 1))))
                .collect();
        }
        let cell = self.cell(slot);
        let ((radius, turns), half) = (self.polar(cell), 0.5 / self.row(cell.row).len() as f32);
        let (inner, outer, first, last) = (radius - 0.5, radius + 0.5, turns - half, turns + half);
        let split = if self.across(slot, OUTWARD[0]) == 0 { last } else { turns };
        let mut edges = vec![
            (INWARD, self.arc(inner, first, last)),
            (CLOCKWISE, vec![self.at(inner, last), self.at(outer, last)]),
        ];
        edges.extend((split != last).then(|| (OUTWARD[0], self.arc(outer, last, split))));
        edges.push((OUTWARD[1], self.arc(outer, split, first)));
        edges.push((ANTICLOCKWISE, vec![self.at(outer, first), self.at(inner, first)]));
        edges
    }
}
