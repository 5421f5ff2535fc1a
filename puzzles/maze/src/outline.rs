//! Where a maze meets the paper around it, and so where it can be entered.

use unriddle_scene::geometry::{Point, point};

use crate::Walls;
use crate::bits::{Bits, ones};
use crate::grid::AnyTiling;

/// A side of a cell that has open paper beyond it.
#[derive(Clone, Copy)]
pub(crate) struct Opening {
    pub slot: usize,
    pub side: usize,
    /// The middle of that side.
    pub at: Point,
    /// The way out, one unit long.
    pub outwards: Point,
}

pub(crate) struct Outline<'a> {
    walls: &'a Walls,
    /// The maze's cells, and what it encloses.
    body: Bits,
    /// The top left and the bottom right of what it covers.
    pub bounds: [Point; 2],
    /// The cells that may touch the paper.
    edge: Vec<usize>,
}

impl<'a> Outline<'a> {
    /// The walls of a matrix are part of its body, wherever they lie.
    pub fn of(walls: &'a Walls, is_matrix: bool) -> Self {
        let (tiling, mut body) =
            (walls.tiling(), if is_matrix { walls.layout.all() } else { walls.members() });
        if walls.has_mask() && !is_matrix {
            islands(walls).ones().for_each(|slot| body.set(slot));
        }
        let is_at_the_edge = |&slot: &usize| match walls.layout {
            AnyTiling::Circle(_) => walls.has_mask() || tiling.row(walls.rows() - 1).contains(&slot),
            _ => tiling.sides_into(&body, slot).count_ones() < tiling.sides() as u32,
        };
        let edge: Vec<usize> = body.ones().filter(is_at_the_edge).collect();
        let corners = edge.iter().flat_map(|&slot| tiling.edges(slot)).flat_map(|(_, line)| line);
        Self { walls, body, bounds: bounds(corners), edge }
    }

    /// Down, or to the right if the maze is clearly wider than it is tall.
    pub fn lengthwise(&self) -> Point {
        let size = self.bounds[1] - self.bounds[0];
        if size.x > 1.13 * size.y { point(1.0, 0.0) } else { point(0.0, 1.0) }
    }

    /// How far an arrow reaches from its opening, in whole cells. It stays visible however small those are printed.
    pub fn arrow_room(&self) -> f32 {
        ((self.bounds[1] - self.bounds[0]).length() / 33.0).round().max(1.0)
    }

    pub fn openings(&self) -> impl Iterator<Item = Opening> {
        self.edge.iter().flat_map(|&slot| self.openings_of(slot))
    }

    /// Those of a cell that have room for an arrow.
    pub fn openings_of(&self, slot: usize) -> impl Iterator<Item = Opening> {
        let tiling = self.walls.tiling();
        let opening = move |(side, line): (usize, Vec<Point>)| {
            let at = line[(line.len() - 1) / 2].towards(line[line.len() / 2], 0.5);
            let way = at - tiling.middle(tiling.cell(slot));
            Opening { slot, side, at, outwards: way * (1.0 / way.length()) }
        };
        let is_clear = |opening: &Opening| {
            let steps = 2..=2 * self.arrow_room() as usize + 1;
            !steps.into_iter().any(|half| self.covers(opening.at + opening.outwards * (0.5 * half as f32)))
        };
        let sides = tiling.edges(slot).into_iter();
        sides
            .filter(move |&(side, _)| !self.body.has(tiling.across(slot, side)))
            .map(opening)
            .filter(is_clear)
    }

    fn covers(&self, at: Point) -> bool {
        let (tiling, cell) = (self.walls.tiling(), self.walls.tiling().cell_near(at));
        tiling.slot(cell).is_some_and(|slot| self.body.has(slot)) && (tiling.middle(cell) - at).length() < 0.8
    }
}

/// The top left and the bottom right of some points.
pub(crate) fn bounds(points: impl IntoIterator<Item = Point>) -> [Point; 2] {
    points.into_iter().fold([point(f32::MAX, f32::MAX), point(f32::MIN, f32::MIN)], |[low, high], at| {
        [point(low.x.min(at.x), low.y.min(at.y)), point(high.x.max(at.x), high.y.max(at.y))]
    })
}

/// The masked cells that the maze encloses, which are drawn solid. Those that reach the border are left as paper.
pub(crate) fn islands(walls: &Walls) -> Bits {
    let (tiling, all, mut islands) = (walls.tiling(), walls.layout.all(), Bits::new(walls.tiling().slots()));
    all.ones().filter(|&slot| walls.is_masked(slot)).for_each(|slot| islands.set(slot));
    let is_at_the_border = |&slot: &usize| match walls.layout {
        AnyTiling::Circle(_) => tiling.row(walls.rows() - 1).contains(&slot),
        _ => tiling.sides_into(&all, slot).count_ones() < tiling.sides() as u32,
    };
    let mut outside: Vec<usize> = islands.ones().filter(is_at_the_border).collect();
    while let Some(slot) = outside.pop() {
        islands.clear(slot);
        for other in ones(tiling.sides_into(&islands, slot).into()).map(|side| tiling.across(slot, side)) {
            islands.clear(other);
            outside.push(other);
        }
    }
    islands
}
