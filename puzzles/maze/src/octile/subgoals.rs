//! The map as rows and columns of bits, and its corners: the only places where a shortest path must bend.
//!
//! This is the simple subgoal graph of Uras, Koenig and Hernández.

use unriddle_core::{Cell, OutOfBudget, Search};

/// A length, in units that make both kinds of step whole numbers, so that sums and ties are exact.
pub(super) type Cost = i64;
/// With the diagonal it gives √2 to 17 digits, which orders any two paths of up to 500 million steps rightly.
pub(super) const STRAIGHT: Cost = 543_339_720;
const DIAGONAL: Cost = 768_398_401;
/// More than any path costs, yet three of them can be added.
pub(super) const UNREACHABLE: Cost = Cost::MAX / 4;

/// A column and a row, counted from 1 because a wall is put round the map. Also a step.
pub(super) type MapPoint = [i32; 2];

/// The cost between two positions with nothing in the way.
pub(super) fn octile_distance(a: MapPoint, b: MapPoint) -> Cost {
    let [across, down] = [0, 1].map(|axis| Cost::from(a[axis].abs_diff(b[axis])));
    STRAIGHT * across.max(down) + (DIAGONAL - STRAIGHT) * across.min(down)
}

pub(super) fn cell([x, y]: MapPoint) -> Cell {
    Cell::new(y as usize - 1, x as usize - 1)
}

fn moved(from: MapPoint, step: MapPoint, times: i32) -> MapPoint {
    [from[0] + step[0] * times, from[1] + step[1] * times]
}

/// Lines of bits, each a whole number of words.
#[derive(Clone)]
struct BitMatrix {
    words: Vec<u64>,
    stride: usize,
}

impl BitMatrix {
    fn get(&self, [along, line]: MapPoint) -> bool {
        self.words[line as usize * self.stride + along as usize / 64] >> (along as u32 % 64) & 1 == 1
    }

    /// How many steps there are to the next set bit of the line, forwards or backwards. There must be one.
    #[inline(always)]
    fn gap(&self, [along, line]: MapPoint, way: i32) -> i32 {
        let first = (along + way) as usize;
        let (mut index, offset) = (line as usize * self.stride + first / 64, first as u32 % 64);
        let (mut word, mut span) = match way {
            1 => (self.words[index] >> offset, 64 - offset),
            _ => (self.words[index] << (63 - offset), offset + 1),
        };
        let mut steps = 1;
        while word == 0 {
            index = index.wrapping_add_signed(way as isize);
            (word, steps, span) = (self.words[index], steps + span, 64);
        }
        (steps + if way == 1 { word.trailing_zeros() } else { word.leading_zeros() }) as i32
    }

    /// The same with lines and places along them exchanged. The lines must be a multiple of 64.
    fn transposed(&self, search: &mut Search<'_>) -> Result<Self, OutOfBudget> {
        let stride = self.words.len() / self.stride / 64;
        let mut words = vec![0; self.words.len()];
        for Cell { row, column } in Cell::all(stride, self.stride) {
            search.tick()?;
            let mut block: [u64; 64] =
                std::array::from_fn(|line| self.words[(64 * row + line) * self.stride + column]);
            // Swaps the two off-diagonal quarters of ever smaller squares.
            for half in [32, 16, 8, 4, 2, 1] {
                let low_halves = u64::MAX / ((1 << half) + 1);
                for line in (0..64).filter(|line| line & half == 0) {
                    let swapped = (block[line] >> half ^ block[line + half]) & low_halves;
                    block[line] ^= swapped << half;
                    block[line + half] ^= swapped;
                }
            }
            block.into_iter().zip(64 * column..).for_each(|(word, line)| words[line * stride + row] = word);
        }
        Ok(Self { words, stride })
    }
}

pub(super) struct SubgoalMap {
    size: Cell,
    open: BitMatrix,
    /// Walls and corners, by rows and by columns.
    stops: [BitMatrix; 2],
    /// Which corners there are, and how many come before each word.
    corner_bits: BitMatrix,
    corners_before: Vec<u32>,
    /// The open cells that lie diagonally off the corner of a wall, in reading order.
    pub corners: Vec<MapPoint>,
}

impl SubgoalMap {
    pub fn new(columns: usize, cells: &[bool], search: &mut Search<'_>) -> Result<Self, OutOfBudget> {
        let rows = cells.len().checked_div(columns).unwrap_or(0);
        let stride = (columns + 2).div_ceil(64);
        let mut open = BitMatrix { words: vec![0; stride * (rows + 2).next_multiple_of(64)], stride };
        for (row, words) in cells.chunks_exact(columns.max(1)).zip(open.words.chunks_mut(stride).skip(1)) {
            search.spend(stride)?;
            for (index, cells) in row.chunks(64).enumerate() {
                let word = cells.iter().rev().fold(0, |word, &is_open| word << 1 | u64::from(is_open));
                words[index] |= word << 1;
                if word >> 63 == 1 {
                    words[index + 1] = 1;
                }
            }
        }
        let mut corner_bits = BitMatrix { words: vec![0; open.words.len()], stride };
        let (mut corners, mut corners_before) = (Vec::new(), vec![0; open.words.len()]);
        let words = &open.words;
        // Each row starts and ends with wall, so what is shifted in from the next row does no harm.
        let left = |at: usize| words[at] << 1 | words[at.saturating_sub(1)] >> 63;
        let right = |at: usize| words[at] >> 1 | words.get(at + 1).map_or(0, |word| word << 63);
        for at in stride..stride * (rows + 1) {
            search.tick()?;
            let towards = |next: usize| words[next] & (left(at) & !left(next) | right(at) & !right(next));
            let mut found = words[at] & (towards(at - stride) | towards(at + stride));
            (corner_bits.words[at], corners_before[at]) = (found, corners.len() as u32);
            while found != 0 {
                corners
                    .push([(at % stride * 64) as i32 + found.trailing_zeros() as i32, (at / stride) as i32]);
                found &= found - 1;
            }
        }
        let words = words.iter().zip(&corner_bits.words).map(|(open, corners)| !open | corners).collect();
        let by_rows = BitMatrix { words, stride };
        let by_columns = by_rows.transposed(search)?;
        let size = Cell::new(rows, columns);
        Ok(Self { size, open, stops: [by_rows, by_columns], corner_bits, corners_before, corners })
    }

    /// The position of a cell, if that is open.
    pub fn position(&self, cell: Cell) -> Option<MapPoint> {
        let is_on_map = cell.row < self.size.row && cell.column < self.size.column;
        is_on_map
            .then(|| [cell.column as i32 + 1, cell.row as i32 + 1])
            .filter(|&position| self.open.get(position))
    }

    /// The number of the corner at a position, if there is one.
    #[inline]
    pub fn corner_at(&self, [x, y]: MapPoint) -> Option<u32> {
        let at = y as usize * self.corner_bits.stride + x as usize / 64;
        let up_to_it = self.corner_bits.words[at] << (63 - x % 64);
        (up_to_it >> 63 == 1).then(|| self.corners_before[at] + up_to_it.count_ones() - 1)
    }

    #[inline]
    fn can_step(&self, [x, y]: MapPoint, [across, down]: MapPoint) -> bool {
        self.open.get([x + across, y + down]) & self.open.get([x + across, y]) & self.open.get([x, y + down])
    }

    /// The steps along an axis to the first wall or corner. A corner nearer than `reach` is visited.
    #[inline(always)]
    fn look(&self, from: MapPoint, axis: usize, way: i32, reach: i32, visit: &mut impl FnMut(u32)) -> i32 {
        let steps = self.stops[axis].gap([from[axis], from[1 - axis]], way);
        let mut stop = from;
        stop[axis] += way * steps;
        if steps < reach
            && let Some(corner) = self.corner_at(stop)
        {
            visit(corner);
        }
        steps
    }

    /// Visits the corners that every direct path from a position reaches without meeting a wall or another corner, and
    /// gives the work done. With `is_onwards` it keeps to those that come later in reading order.
    pub fn in_sight(&self, from: MapPoint, is_onwards: bool, mut visit: impl FnMut(u32)) -> usize {
        let backwards = if is_onwards { 0 } else { i32::MAX };
        let [left, up] = [0, 1].map(|axis| self.look(from, axis, -1, backwards, &mut visit));
        let [right, down] = [0, 1].map(|axis| self.look(from, axis, 1, i32::MAX, &mut visit));
        let mut work = self.sweep::<1, 1>(from, [right, down], &mut visit)
            + self.sweep::<-1, 1>(from, [left, down], &mut visit);
        if !is_onwards {
            work += self.sweep::<1, -1>(from, [right, up], &mut visit)
                + self.sweep::<-1, -1>(from, [left, up], &mut visit);
        }
        1 + work / 8
    }

    /// Goes down a diagonal, looking along both axes from each cell. `clear` is how far they are clear at first.
    fn sweep<const ACROSS: i32, const DOWN: i32>(
        &self,
        mut at: MapPoint,
        mut clear: [i32; 2],
        visit: &mut impl FnMut(u32),
    ) -> usize {
        let (step, mut reach, mut length) = ([ACROSS, DOWN], clear, 0);
        loop {
            let next = moved(at, step, 1);
            if clear[0].min(clear[1]) == 1 || self.stops[0].get(next) {
                if !self.can_step(at, step) {
                    return length;
                }
                if let Some(corner) = self.corner_at(next) {
                    visit(corner);
                    return length;
                }
            }
            (at, length) = (next, length + 1);
            clear = [self.look(at, 0, ACROSS, reach[0], visit), self.look(at, 1, DOWN, reach[1], visit)];
            // What lies beyond an earlier stop is as well reached by way of a corner.
            reach = [reach[0].min(clear[0]), reach[1].min(clear[1])];
        }
    }

    /// The positions after `from` on the direct path to `to` that takes its diagonal steps first, as far as it is clear.
    pub fn walk(&self, from: MapPoint, to: MapPoint) -> impl Iterator<Item = MapPoint> {
        let next = move |&at: &MapPoint| {
            let step = [0, 1].map(|axis| (to[axis] - at[axis]).signum());
            (at != to && self.can_step(at, step)).then(|| moved(at, step, 1))
        };
        std::iter::successors(Some(from), next).skip(1)
    }

    pub fn has_direct_path(&self, from: MapPoint, to: MapPoint) -> bool {
        self.walk(from, to).last().unwrap_or(from) == to
    }
}
