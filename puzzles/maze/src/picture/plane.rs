//! A value for every cell of a rectangle, and the filters that run over it.

use std::ops::{Index, IndexMut, Range};

use unriddle_core::{Cell, OutOfBudget, Search};
use unriddle_scene::geometry::{Point, middle};

/// A straight step in [`Plane::distances`]. A diagonal one is 7.
pub(super) const STEP: u16 = 5;
const DIAGONAL: u16 = 7;
/// About how many cells a simple pass gets through in one tick of the budget.
pub(super) const CELLS_IN_A_TICK: usize = 64;

#[derive(Clone)]
pub(super) struct Plane<T> {
    pub width: usize,
    pub cells: Vec<T>,
}

/// A rectangle of cells, which may reach beyond a plane.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Bounds {
    pub x: Range<isize>,
    pub y: Range<isize>,
}

impl Bounds {
    /// The one cell that a point lies in.
    pub fn at(point: Point) -> Self {
        let (x, y) = (point.x.floor() as isize, point.y.floor() as isize);
        Self { x: x..x + 1, y: y..y + 1 }
    }

    pub fn grown(&self, by: f32) -> Self {
        let by = by.ceil() as isize;
        Self { x: self.x.start - by..self.x.end + by, y: self.y.start - by..self.y.end + by }
    }

    pub fn joined(&self, other: &Self) -> Self {
        let join = |a: &Range<isize>, b: &Range<isize>| a.start.min(b.start)..a.end.max(b.end);
        Self { x: join(&self.x, &other.x), y: join(&self.y, &other.y) }
    }

    pub fn holds(&self, other: &Self) -> bool {
        self.joined(other) == *self
    }

    pub fn meets(&self, other: &Self) -> bool {
        let overlap = |a: &Range<isize>, b: &Range<isize>| a.start < b.end && b.start < a.end;
        overlap(&self.x, &other.x) && overlap(&self.y, &other.y)
    }

    pub fn has(&self, at: Point) -> bool {
        self.x.contains(&(at.x.floor() as isize)) && self.y.contains(&(at.y.floor() as isize))
    }

    pub fn corner(&self) -> Point {
        Point { x: self.x.start as f32, y: self.y.start as f32 }
    }

    pub fn size(&self) -> Point {
        Point { x: self.x.len() as f32, y: self.y.len() as f32 }
    }

    pub fn centre(&self) -> Point {
        self.corner() + self.size() * 0.5
    }

    /// The longer side.
    pub fn extent(&self) -> f32 {
        self.x.len().max(self.y.len()) as f32
    }

    pub fn area(&self) -> usize {
        self.x.len() * self.y.len()
    }
}

impl<T: Copy> Plane<T> {
    pub fn filled(width: usize, height: usize, value: T) -> Self {
        Self { width, cells: vec![value; width * height] }
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    pub fn bounds(&self) -> Bounds {
        Bounds { x: 0..self.width as isize, y: 0..self.height() as isize }
    }

    pub fn centre_of(&self, index: usize) -> Point {
        middle(Cell::nth(index, self.width))
    }

    /// The cells of the plane that lie within `bounds`.
    pub fn indices(&self, bounds: &Bounds) -> impl Iterator<Item = usize> + use<T> {
        let (width, [columns, rows]) = (self.width, self.clip(bounds));
        rows.flat_map(move |row| row * width + columns.start..row * width + columns.end)
    }

    fn clip(&self, bounds: &Bounds) -> [Range<usize>; 2] {
        [(&bounds.x, self.width), (&bounds.y, self.height())].map(|(range, most)| {
            let [start, end] = [range.start, range.end].map(|at| at.clamp(0, most as isize) as usize);
            start..end
        })
    }

    pub fn map<U>(&self, change: impl Fn(T) -> U) -> Plane<U> {
        Plane { width: self.width, cells: self.cells.iter().map(|&cell| change(cell)).collect() }
    }

    pub fn zip<U: Copy, V>(&self, other: &Plane<U>, join: impl Fn(T, U) -> V) -> Plane<V> {
        let cells = self.cells.iter().zip(&other.cells).map(|(&a, &b)| join(a, b)).collect();
        Plane { width: self.width, cells }
    }

    /// The part within `bounds`, with `beyond` where that leaves the plane.
    pub fn window(&self, bounds: &Bounds, beyond: T) -> Self {
        let mut window = Self::filled(bounds.x.len(), bounds.y.len(), beyond);
        let [columns, rows] = self.clip(bounds);
        for row in rows.filter(|_| !columns.is_empty()) {
            let start = (row as isize - bounds.y.start) as usize * window.width
                + (columns.start as isize - bounds.x.start) as usize;
            window.cells[start..][..columns.len()]
                .copy_from_slice(&self.cells[row * self.width..][columns.clone()]);
        }
        window
    }

    /// Folds the square within `reach` of each cell by `pick`, which is a minimum or a maximum.
    pub fn spread(&self, reach: usize, pick: impl Fn(T, T) -> T + Copy) -> Self {
        // Each pass takes in the cells a shift away on both sides, so the reach nearly triples.
        let widen = |from: &[T], to: &mut [T], shift: usize| {
            to.copy_from_slice(from);
            let shift = shift.min(from.len());
            to.iter_mut().zip(&from[shift..]).for_each(|(to, &from)| *to = pick(*to, from));
            to[shift..].iter_mut().zip(from).for_each(|(to, &from)| *to = pick(*to, from));
        };
        let (mut result, mut spare, mut reached) = (self.clone(), self.cells.clone(), 0);
        while reached < reach {
            let shift = (reached + 1).min(reach - reached);
            let rows = result.cells.chunks(self.width).zip(spare.chunks_mut(self.width));
            rows.for_each(|(from, to)| widen(from, to, shift));
            widen(&spare, &mut result.cells, shift * self.width);
            reached += shift;
        }
        result
    }
}

impl Plane<u8> {
    /// The picture with every dark thing narrower than twice `reach` painted over. Edges of shadows stay.
    pub fn closed(&self, reach: usize) -> Self {
        self.spread(reach, u8::max).spread(reach, u8::min)
    }

    /// Blurred just enough to calm a sensor's grain.
    pub fn softened(&self) -> Self {
        let blend = |from: &[u8], to: &mut [u8], shift: usize| {
            let onwards = |start: usize| from.iter().skip(start).map(|&cell| u16::from(cell));
            let sums = onwards(0).zip(onwards(shift)).zip(onwards(2 * shift));
            for (cell, ((a, b), c)) in to.iter_mut().skip(shift).zip(sums) {
                *cell = ((a + 2 * b + c + 2) / 4) as u8;
            }
        };
        let mut across = self.clone();
        let rows = self.cells.chunks(self.width).zip(across.cells.chunks_mut(self.width));
        rows.for_each(|(from, to)| blend(from, to, 1));
        let mut both = across.clone();
        blend(&across.cells, &mut both.cells, self.width);
        both
    }
}

impl Plane<bool> {
    /// How far each cell is from the nearest true one, in [`STEP`]s to a cell.
    pub fn distances(&self, search: &mut Search<'_>) -> Result<Plane<u16>, OutOfBudget> {
        let mut far = self.map(|is_set| if is_set { 0 } else { u16::MAX - DIAGONAL });
        let mut previous = vec![u16::MAX - DIAGONAL; self.width + 2];
        // The second sweep is the first again, on the plane turned half round.
        for _ in 0..2 {
            previous.fill(u16::MAX - DIAGONAL);
            for row in far.cells.chunks_mut(self.width) {
                search.spend(1 + self.width / CELLS_IN_A_TICK)?;
                let above = previous.iter().zip(&previous[1..]).zip(&previous[2..]);
                for (cell, ((&left, &over), &right)) in row.iter_mut().zip(above) {
                    *cell = (*cell).min(over + STEP).min(left.min(right) + DIAGONAL);
                }
                row.iter_mut().fold(u16::MAX - DIAGONAL, |before, cell| {
                    *cell = (*cell).min(before + STEP);
                    *cell
                });
                previous[1..=self.width].copy_from_slice(row);
            }
            far.cells.reverse();
        }
        Ok(far)
    }
}

/// A length in cells, in the units of [`Plane::distances`].
pub(super) fn steps(cells: f32) -> u16 {
    (cells * f32::from(STEP)) as u16
}

/// The level that `share` of the values do not exceed.
pub(super) fn level(values: impl IntoIterator<Item = u8>, share: f32) -> u8 {
    let mut counts = [0_usize; 256];
    values.into_iter().for_each(|value| counts[usize::from(value)] += 1);
    let (wanted, mut seen) = (counts.iter().sum::<usize>() as f32 * share, 0);
    let reaches = |&level: &u8| {
        seen += counts[usize::from(level)];
        seen as f32 >= wanted
    };
    (0..=u8::MAX).find(reaches).unwrap_or(u8::MAX)
}

impl<T> Index<usize> for Plane<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        &self.cells[index]
    }
}

impl<T> IndexMut<usize> for Plane<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.cells[index]
    }
}
