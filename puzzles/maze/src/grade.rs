//! How hard a maze is: how many wrong turns tempt along its route, and how far they lead.

use serde::Serialize;
use serde_json::{Value, json};
use unriddle_core::reasoning::{Grade, Grading, Rating};
use unriddle_core::wording::counted;
use unriddle_core::{Budget, Code, Error, OutOfBudget, Search};

use crate::bits::{Bits, ones};
use crate::grid::{Tiling, on_tiling};
use crate::{Maze, solve};

/// What can be measured of a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Measures {
    /// The band that the rating falls in.
    pub grade: Grade,
    /// A third of the root of the wrong turns' weight. A turn that leads on for 1, 2, 4, 8… cells weighs 1, 2, 3, 4…
    pub rating: Rating,
    /// The steps of a shortest route.
    pub length: usize,
    /// The cells with one open side, other than the ends.
    pub dead_ends: usize,
    /// The cells on that route where there is more than one way on.
    pub decisions: usize,
    /// How many passages could be closed with every cell still reached.
    pub loops: usize,
}

impl Maze {
    /// Its grade, its solution's length, its dead ends, decisions and loops. Fails if it has no solution.
    pub fn measures(&self) -> Result<Measures, Error> {
        measures(self, &mut Search::new(&Budget::unlimited()))
    }
}

pub(crate) fn grading(maze: &Maze, search: &mut Search<'_>) -> Result<Grading, Error> {
    if maze.is_from_a_photo() {
        return Err(Code::Unsupported.error("a maze in a photo has no cells to count, so it has no grade"));
    }
    let measures @ Measures { rating, length, dead_ends, decisions, loops, .. } = measures(maze, search)?;
    let Value::Object(facts) = json!(measures) else { unreachable!("a struct is an object") };
    let prose = vec![
        format!("The shortest path has {} and {}.", counted(length, "step"), counted(decisions, "decision")),
        format!("The maze has {} and {}.", counted(dead_ends, "dead end"), counted(loops, "loop")),
    ];
    Ok(Grading { rating, techniques: None, facts, prose })
}

pub(crate) fn measures(maze: &Maze, search: &mut Search<'_>) -> Result<Measures, Error> {
    let (route, walls) = (solve::needed(maze, search)?, maze.walls());
    let (mut unseen, mut decisions, mut weight) = (walls.members(), 0, 0u64);
    route.slots().for_each(|slot| unseen.clear(slot));
    let (mut dead_ends, mut ways, mut cells) = (0, 0, 0);
    on_tiling!(&walls.layout, |tiling| {
        for (step, slot) in route.slots().take(route.length()).enumerate() {
            let open = tiling.open_sides(&walls.passages, slot);
            decisions += usize::from(open.count_ones() > 1 + u32::from(step > 0));
            for turn in ones(open.into()).map(|side| tiling.across(slot, side)) {
                weight += u64::from(
                    usize::BITS - depth(tiling, &walls.passages, &mut unseen, turn, search)?.leading_zeros(),
                );
            }
        }
        for exit in maze.exits().iter().map(|&exit| maze.slot(exit)) {
            for beyond in
                ones(tiling.open_sides(&walls.passages, exit).into()).map(|side| tiling.across(exit, side))
            {
                depth(tiling, &walls.passages, &mut unseen, beyond, search)?;
            }
        }
        for slot in walls.members().ones().filter(|&slot| !unseen.has(slot)) {
            search.spend(usize::from(slot % 64 == 0))?;
            let open = tiling.open_sides(&walls.passages, slot).count_ones() as usize;
            (dead_ends, ways, cells) = (dead_ends + usize::from(open == 1), ways + open, cells + 1);
        }
    });
    let ends = maze.exits().iter().copied().chain([maze.entry()]).map(|end| maze.slot(end));
    dead_ends -= ends.filter(|&slot| !unseen.has(slot) && walls.ways(slot).is_power_of_two()).count();
    let rating = Rating::from_tenths((weight * 100 / 9).isqrt().clamp(10, 60_000) as u16);
    Ok(Measures {
        grade: rating.grade(),
        rating,
        length: route.length(),
        dead_ends,
        decisions,
        loops: ways / 2 + 1 - cells,
    })
}

/// How many cells deep the unseen part beyond a turn is. That part is seen afterwards.
fn depth(
    tiling: &impl Tiling,
    passages: &Bits,
    unseen: &mut Bits,
    turn: usize,
    search: &mut Search<'_>,
) -> Result<usize, OutOfBudget> {
    if !unseen.has(turn) {
        return Ok(0);
    }
    unseen.clear(turn);
    let (mut front, mut next, mut depth) = (vec![turn], Vec::new(), 0);
    while !front.is_empty() {
        search.spend(front.len() / 32 + 1)?;
        for slot in front.drain(..) {
            for side in ones((tiling.open_sides(passages, slot) & tiling.sides_into(unseen, slot)).into()) {
                unseen.clear(tiling.across(slot, side));
                next.push(tiling.across(slot, side));
            }
        }
        std::mem::swap(&mut front, &mut next);
        depth += 1;
    }
    Ok(depth)
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn a_small_maze_has_the_measures_that_one_counts_by_eye() {
        let maze = "maze/S000E/10101/10001/10111/10111/11100".parse().unwrap();
        let Measures { length, dead_ends, decisions, loops, .. } =
            measures(&maze, &mut Search::new(&Budget::unlimited())).unwrap();
        assert_eq!((length, dead_ends, decisions, loops), (4, 1, 2, 1));
    }
}
