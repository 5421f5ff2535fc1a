//! The methods that see the whole maze, and find a shortest route.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use unriddle_core::wording::counted;
use unriddle_core::{Action, Change, OutOfBudget, Search};

use super::sketch::{ABANDONED, LISTED, REACHED};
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
    // A flood keeps only its front, so this is the queue that the textbook would have, behind the cell in hand.
    let (mut in_hand, mut queue) = (task.entry, VecDeque::new());
    search.show(|changes| changes.push(Change::List("Queue, in yellow")));
    flood.until(search, |flood, search| {
        if search.is_traced() {
            tell(task, flood, &mut in_hand, &mut queue, search);
        }
        exit_in(flood).is_some()
    })?;
    Ok(exit_in(&flood).map(|exit| flood.trail.route_to(walls, exit)))
}

#[cold]
fn tell(
    task: &Task<'_>,
    flood: &Flood<'_>,
    in_hand: &mut usize,
    queue: &mut VecDeque<usize>,
    search: &mut Search<'_>,
) {
    let tiling = task.maze.walls.tiling();
    for slot in flood.front.iter().map(|&slot| slot as usize) {
        if let Some(back) = flood.trail.back(slot) {
            let from = tiling.across(slot, back);
            search.show(|changes| {
                while *in_hand != from
                    && let Some(next) = queue.pop_front()
                {
                    task.take(changes, next, REACHED);
                    *in_hand = next;
                }
                task.list(changes, slot, queue.len());
                queue.push_back(slot);
                task.show_move(changes, from, slot);
            });
            search.trace(|| task.advance("breadth first", from, tiling.back(slot, back)));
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
        search.show(|changes| changes.push(Change::List("Queue by estimate, in yellow")));
        while let Some((Reverse(total), gone, slot, back)) = waiting.pop() {
            search.spend(task.exits.len())?;
            let (slot, back) = (slot as usize, back.map(usize::from));
            if let Some(back) = back {
                search.show(|changes| task.take(changes, slot, REACHED));
                if trail.has(slot) {
                    continue;
                }
                trail.reach(slot, back);
            }
            let is_exit = task.exits.contains(&slot);
            for side in ones(if is_exit { 0 } else { tiling.open_sides(&walls.passages, slot).into() }) {
                let next = tiling.across(slot, side);
                if !trail.has(next) {
                    let total = gone + 1 + to_go(next).unwrap_or(0) as u32;
                    let entry = (Reverse(total), gone + 1, next as u32, Some(tiling.back(slot, side) as u8));
                    search.show(|changes| {
                        let ahead = waiting.iter().filter(|&&other| other > entry).count();
                        changes.push(Change::Insert(ahead, format!("{}: {total}", named(task.cell(next)))));
                        task.tint(changes, next, LISTED);
                    });
                    waiting.push(entry);
                }
            }
            if let Some(back) = back {
                search.show(|changes| task.show_move(changes, tiling.across(slot, back), slot));
                search.trace(|| {
                    let mut step = task.advance("A*", tiling.across(slot, back), tiling.back(slot, back));
                    step.text +=
                        &format!(": {} gone, and at least {} to go", counted(gone, "step"), total - gone);
                    step
                });
            }
            if is_exit {
                return Ok(Some(trail.route_to(walls, slot)));
            }
        }
    });
    Ok(None)
}

pub(super) fn fill_dead_ends(task: &Task<'_>, search: &mut Search<'_>) -> RouteResult {
    let walls = task.maze.walls();
    let (mut left, mut fillable) = (walls.passages.clone(), walls.members());
    task.exits.iter().chain([&task.entry]).for_each(|&end| fillable.clear(end));
    search.show(|changes| changes.push(Change::List("Filled, in grey")));
    on_tiling!(&walls.layout, |tiling| {
        for mut slot in fillable.ones() {
            search.tick()?;
            while let ways = tiling.open_sides(&left, slot)
                && ways.is_power_of_two()
                && fillable.has(slot)
            {
                search.tick()?;
                search.show(|changes| {
                    changes.push(Change::Insert(0, named(task.cell(slot))));
                    task.tint(changes, slot, ABANDONED);
                    task.show_move(changes, slot, tiling.across(slot, ways.ilog2() as usize));
                });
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
