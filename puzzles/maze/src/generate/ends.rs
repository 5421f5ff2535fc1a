//! Places the ends that the user has not.

use unriddle_core::{Cell, Error, OutOfBudget, Search};

use super::Ends;
use crate::bits::Bits;
use crate::grid::Grid;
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
    let rim = (ends == Ends::Rim).then(|| rim(&walls));
    let mut farthest = |from: Cell| farthest(&walls, from, rim.as_ref(), search);
    let (entry, exit) = match (given, ends) {
        ([Some(entry), Some(exit)], _) => (entry, exit),
        ([entry, exit], Ends::Corners) => (entry.unwrap_or(first), exit.unwrap_or(last)),
        ([Some(entry), None], _) => (entry, farthest(entry)?),
        ([None, Some(exit)], _) => (farthest(exit)?, exit),
        ([None, None], _) => {
            let one = farthest(last)?;
            let other = farthest(one)?;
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

/// The first and the last cell of each row, and all of the outermost rows.
fn rim(walls: &Walls) -> Bits {
    let (tiling, members) = (walls.tiling(), walls.members());
    let (mut rim, [first, last]) = (Bits::new(tiling.slots()), outermost(walls));
    for row in first.row..=last.row {
        let mut slots = tiling.row(row).filter(|&slot| members.has(slot));
        match walls.grid() {
            Grid::Circle if row < last.row => {}
            _ if row == first.row || row == last.row => slots.for_each(|slot| rim.set(slot)),
            _ => [slots.next(), slots.next_back()].into_iter().flatten().for_each(|slot| rim.set(slot)),
        }
    }
    rim
}
