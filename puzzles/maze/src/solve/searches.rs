//! The methods that see the whole maze, and find a shortest route.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use unriddle_core::wording::counted;
use unriddle_core::{Action, OutOfBudget, Search};

use super::{Flood, SearchTree, Task};
use crate::Route;
use crate::bits::{Bits, ones};
use crate::grid::{Tiling, on_tiling};
use crate::walls::named;

type RouteResult = Result<Option<Route>, OutOfBudget>;

pub(super) fn breadth_first(task: &Task<'_>, passages: &Bits, search: &mut Search<'_>) -> RouteResult {
    let (walls, mut exits) = (task.maze.walls(), Bits::new(task.maze.walls.tiling().slots()));
    task.exits.iter().for_each(|&exit| exits.set(exit));
    let exit_in = |flood: &Flood<'_>| match task.exits[..] {
        [only] => flood.trail.has(only).then_some(only),
        _ => flood.front.iter().map(|&slot| slot as usize).find(|&slot| exits.has(slot)),
    };
    let mut flood = Flood::through(walls, passages, task.entry);
    flood.until(search, |flood, search| {
        if search.is_traced() {
            tell(task, flood, search);
        }
        exit_in(flood).is_some()
    })?;
    Ok(exit_in(&flood).map(|exit| flood.trail.route_to(walls, exit)))
}

#[cold]
fn tell(task: &Task<'_>, flood: &Flood<'_>, search: &mut Search<'_>) {
    let tiling = task.maze.walls.tiling();
    for slot in flood.front.iter().map(|&slot| slot as usize) {
        if let Some(back) = flood.trail.back(slot) {
            search
                .trace(|| task.advance("breadth first", tiling.across(slot, back), tiling.back(slot, back)));
        }
    }
}

pub(super) fn a_star(task: &Task<'_>, search: &mut Search<'_>) -> RouteResult {
    let walls = task.maze.walls();
    on_tiling!(&walls.layout, |tiling| {
        let to_go =
            |slot| task.maze.exits().iter().map(|&exit| tiling.fewest_steps(tiling.cell(slot), exit)).min();
        let mut trail = SearchTree::new(tiling, task.entry);
        // Among equally promising cells, the one that has come farthest is first.
        let mut waiting = BinaryHeap::from([(Reverse(0), 0u32, task.entry as u32, None::<u8>)]);
        while let Some((Reverse(total), gone, slot, back)) = waiting.pop() {
            search.spend(task.exits.len())?;
            let slot = slot as usize;
            if let Some(back) = back.map(usize::from) {
                if trail.has(slot) {
                    continue;
                }
                trail.reach(slot, back);
                search.trace(|| {
                    let mut step = task.advance("A*", tiling.across(slot, back), tiling.back(slot, back));
                    step.text +=
                        &format!(": {} gone, and at least {} to go", counted(gone, "step"), total - gone);
                    step
                });
            }
            if task.exits.contains(&slot) {
                return Ok(Some(trail.route_to(walls, slot)));
            }
            for side in ones(tiling.open_sides(&walls.passages, slot).into()) {
                let next = tiling.across(slot, side);
                if !trail.has(next) {
                    let total = gone + 1 + to_go(next).unwrap_or(0) as u32;
                    waiting.push((
                        Reverse(total),
                        gone + 1,
                        next as u32,
                        Some(tiling.back(slot, side) as u8),
                    ));
                }
            }
        }
    });
    Ok(None)
}

pub(super) fn fill_dead_ends(task: &Task<'_>, search: &mut Search<'_>) -> RouteResult {
    let walls = task.maze.walls();
    let (mut left, mut fillable) = (walls.passages.clone(), walls.members());
    task.exits.iter().chain([&task.entry]).for_each(|&end| fillable.clear(end));
    on_tiling!(&walls.layout, |tiling| {
        for mut slot in fillable.ones() {
            search.tick()?;
            while let ways = tiling.open_sides(&left, slot)
                && ways.is_power_of_two()
                && fillable.has(slot)
            {
                search.tick()?;
                search.trace(|| {
                    let text = format!("{} has one way out: fill it in", named(task.cell(slot)));
                    task.step(Action::Infer, "dead end", slot, text)
                });
                left.clear(tiling.passage(slot, ways.ilog2() as usize));
                slot = tiling.across(slot, ways.ilog2() as usize);
            }
        }
    });
    breadth_first(task, &left, search)
}
