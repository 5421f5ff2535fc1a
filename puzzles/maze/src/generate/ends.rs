//! Places the ends that the user has not.

use unriddle_core::{Cell, Error, OutOfBudget, Search};
use unriddle_scene::geometry::Point;

use super::Ends;
use crate::bits::Bits;
use crate::grid::Grid;
use crate::outline::{Opening, Outline};
use crate::solve::Flood;
use crate::{Maze, Walls};

/// In a tree, the cell farthest from any other is an end of a longest route. With loops, the ends are only far apart.
pub(super) fn place(
    walls: Walls,
    given: [Option<Cell>; 2],
    ends: Ends,
    search: &mut Search<'_>,
) -> Result<Maze, Error> {
    let [first, last] = outermost(&walls);
    let rim = (ends == Ends::Rim).then(|| across(&walls, given[0].or(given[1])));
    let [entries, exits] = [0, 1].map(|end| rim.as_ref().map(|rim| &rim[end]));
    let mut farthest = |from: Cell, among| farthest(&walls, from, among, search);
    let (entry, exit) = match (given, ends) {
        ([Some(entry), Some(exit)], _) => (entry, exit),
        ([entry, exit], Ends::Corners) => (entry.unwrap_or(first), exit.unwrap_or(last)),
        ([Some(entry), None], _) => (entry, farthest(entry, exits)?),
        ([None, Some(exit)], _) => (farthest(exit, entries)?, exit),
        ([None, None], Ends::Rim) => {
            let exit = farthest(first, exits)?;
            let entry = farthest(exit, entries)?;
            (entry, farthest(entry, exits)?)
        }
        ([None, None], _) => {
            let one = farthest(last, None)?;
            let other = farthest(one, None)?;
            (one.min(other), one.max(other))
        }
    };
    Maze::new(walls, entry, exit)
}

fn outermost(walls: &Walls) -> [Cell; 2] {
    let members = walls.members();
    [members.next(0), members.last()].map(|slot| walls.tiling().cell(slot.expect("a maze has cells")))
}

fn farthest(
    walls: &Walls,
    from: Cell,
    among: Option<&Bits>,
    search: &mut Search<'_>,
) -> Result<Cell, OutOfBudget> {
    let mut best = walls.slot(from).expect("the cell is in the maze");
    Flood::new(walls, best).until(search, |flood, _| {
        let mut front = flood.front.iter().map(|&slot| slot as usize);
        best = front.find(|&slot| among.is_none_or(|among| among.has(slot))).unwrap_or(best);
        false
    })?;
    Ok(walls.tiling().cell(best))
}

/// The cells of the outline that lie across the maze from one another, or from the end that is given.
fn across(walls: &Walls, given: Option<Cell>) -> [Bits; 2] {
    let (tiling, outline) = (walls.tiling(), Outline::of(walls, false));
    let openings: Vec<Opening> = outline.openings().collect();
    // Those that go farthest by some measure, give or take a slack.
    let foremost =
        |among: &dyn Fn(&Opening) -> bool, measure: &dyn Fn(Point) -> f32, slack: &dyn Fn(f32) -> f32| {
            let among = || openings.iter().filter(|opening| among(opening));
            let most = among().map(|opening| measure(opening.at)).fold(f32::MIN, f32::max);
            let mut cells = Bits::new(tiling.slots());
            among().filter(|one| measure(one.at) >= most - slack(most)).for_each(|one| cells.set(one.slot));
            cells
        };
    if let Some(given) = given {
        let is_other = |opening: &Opening| Some(opening.slot) != walls.slot(given);
        let far = foremost(&is_other, &|at| (at - tiling.middle(given)).length(), &|most| 0.27 * most);
        return [far.clone(), far];
    }
    let length = (outline.bounds[1] - outline.bounds[0]).dot(outline.lengthwise());
    // A straight side offers all its cells, and a curved one those near its tip.
    let slack = if walls.has_mask() || walls.grid() == Grid::Circle { 0.087 * length } else { 0.6 };
    [-1.0, 1.0]
        .map(|sign| outline.lengthwise() * sign)
        .map(|way| foremost(&|opening| opening.outwards.dot(way) > 0.6, &|at| at.dot(way), &|_| slack))
}
