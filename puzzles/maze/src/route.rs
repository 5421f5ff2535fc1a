//! A way through a maze, at a byte for each step.

use unriddle_core::Cell;

use crate::Walls;
use crate::grid::{AnyTiling, Tiling, on_tiling};

/// A diagonal step is two sides in one byte: this is added for each unit of the second, counted from 1.
const SECOND_SIDE: u8 = 8;

/// A way through a maze, from its entry to an exit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    layout: AnyTiling,
    start: usize,
    /// The side through which each step leaves.
    pub(crate) steps: Vec<u8>,
    /// What became of the method that was asked for, if it did not find this route.
    pub(crate) remark: Option<String>,
}

impl Route {
    pub(crate) fn new(walls: &Walls, start: usize, steps: Vec<u8>) -> Self {
        Self { layout: walls.layout.clone(), start, steps, remark: None }
    }

    /// The route through these cells, if each is next to the last, or diagonally so among squares. Walls are not looked at.
    pub fn through(walls: &Walls, cells: &[Cell]) -> Option<Self> {
        let tiling = walls.tiling();
        let step = |pair: &[Cell]| {
            let (from, to) = (tiling.slot(pair[0])?, tiling.slot(pair[1])?);
            let straight = 0..tiling.sides() as u8;
            let diagonal = (0..4).map(|side| side + SECOND_SIDE * ((side + 1) % 4 + 1));
            let mut steps = straight.chain(diagonal.filter(|_| walls.layout.square().is_some()));
            steps.find(|&step| after(tiling, from, step) == to)
        };
        let steps = cells.windows(2).map(step).collect::<Option<_>>()?;
        Some(Self::new(walls, tiling.slot(*cells.first()?)?, steps))
    }

    /// The number of steps, which is one less than that of the cells.
    pub fn length(&self) -> usize {
        self.steps.len()
    }

    /// The length with a diagonal step counted as √2.
    pub fn cost(&self) -> f64 {
        let diagonals = self.steps.iter().filter(|&&step| step >= SECOND_SIDE).count();
        (self.length() - diagonals) as f64 + diagonals as f64 * std::f64::consts::SQRT_2
    }

    /// Its cells in order, both ends included.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.slots().map(|slot| on_tiling!(&self.layout, |tiling| tiling.cell(slot)))
    }

    pub(crate) fn slots(&self) -> impl Iterator<Item = usize> + Clone {
        let onwards = self.steps.iter().scan(self.start, |slot, &step| {
            *slot = on_tiling!(&self.layout, |tiling| after(tiling, *slot, step));
            Some(*slot)
        });
        std::iter::once(self.start).chain(onwards)
    }
}

#[inline]
fn after(tiling: &(impl Tiling + ?Sized), slot: usize, step: u8) -> usize {
    let first = tiling.across(slot, usize::from(step % SECOND_SIDE));
    usize::from(step / SECOND_SIDE).checked_sub(1).map_or(first, |second| tiling.across(first, second))
}
