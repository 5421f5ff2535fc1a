//! The methods that somebody inside the maze could follow.

use unriddle_core::wording::counted;
use unriddle_core::{Action, Change, OutOfBudget, Search};

use super::sketch::ABANDONED;
use super::{SearchTree, Task, searches};
use crate::Route;
use crate::bits::{Bits, ones};
use crate::grid::{Tiling, on_tiling};
use crate::walls::named;

/// The trail serves as the stack: going back is following it.
pub(super) fn depth_first(task: &Task<'_>, search: &mut Search<'_>) -> Result<Option<Route>, OutOfBudget> {
    let (walls, mut slot) = (task.maze.walls(), task.entry);
    let mut trail = SearchTree::new(walls.tiling(), slot);
    search.show(|changes| {
        changes.push(Change::List("Stack, in yellow"));
        task.list(changes, slot, 0);
    });
    on_tiling!(&walls.layout, |tiling| {
        while !task.exits.contains(&slot) {
            search.tick()?;
            let mut sides = ones(tiling.open_sides(&walls.passages, slot).into());
            if let Some(side) = sides.find(|&side| !trail.has(tiling.across(slot, side))) {
                search.show(|changes| {
                    task.list(changes, tiling.across(slot, side), 0);
                    task.show_move(changes, slot, tiling.across(slot, side));
                });
                search.trace(|| task.advance("depth first", slot, side));
                trail.reach(tiling.across(slot, side), tiling.back(slot, side));
                slot = tiling.across(slot, side);
                continue;
            }
            let Some(previous) = trail.back(slot).map(|side| tiling.across(slot, side)) else {
                return Ok(None);
            };
            search.show(|changes| {
                task.take(changes, slot, ABANDONED);
                task.show_move(changes, slot, previous);
            });
            search.trace(|| {
                let [here, there] = [slot, previous].map(|slot| named(task.cell(slot)));
                task.step(
                    Action::Retreat,
                    "dead end",
                    slot,
                    format!("{here} leads nowhere new: back to {there}"),
                )
            });
            slot = previous;
        }
    });
    Ok(Some(trail.route_to(walls, slot)))
}

/// The route leaves out the walk's detours. A walk that goes in circles proves nothing, so another method then answers.
pub(super) fn follow_wall(task: &Task<'_>, search: &mut Search<'_>) -> Result<Option<Route>, OutOfBudget> {
    let (walls, tiling) = (task.maze.walls(), task.maze.walls.tiling());
    let (mut slot, mut steps, mut on_route) = (task.entry, Vec::<u8>::new(), Bits::new(tiling.slots()));
    let (mut route, sides) = (vec![slot as u32], tiling.sides());
    on_route.set(slot);
    // A hand needs a wall to start from. Sides count anticlockwise, so the next one after the way in is to the right.
    let mut behind = (0..sides).find(|side| walls.ways(slot) >> side & 1 == 0).unwrap_or(0);
    let (mut first, mut walked) = (None, 0usize);
    search.show(|changes| {
        changes.push(Change::List("Route so far, in yellow"));
        task.list(changes, slot, 0);
    });
    while !task.exits.contains(&slot) {
        search.tick()?;
        let ways = walls.ways(slot);
        let Some(side) = (1..=sides).map(|turn| (behind + turn) % sides).find(|side| ways >> side & 1 == 1)
        else {
            return Ok(None);
        };
        if walked > 0 && first == Some((slot, side)) {
            let text = format!(
                "after {}, the wall leads back to {} without passing the exit",
                counted(walked, "step"),
                named(task.cell(slot))
            );
            search.trace(|| task.step(Action::Retreat, "going in circles", slot, text.clone()));
            let remark = Some(format!(
                "Wall following goes in circles: {text}. This path is from a breadth-first search."
            ));
            let found = search.untraced(|search| searches::breadth_first(task, &walls.passages, search))?;
            return Ok(found.map(|mut route| {
                route.remark = remark;
                route
            }));
        }
        search.show(|changes| {
            let next = tiling.across(slot, side);
            if on_route.has(next) {
                let detour = route.iter().rev().map(|&slot| slot as usize).take_while(|&slot| slot != next);
                detour.for_each(|slot| task.take(changes, slot, ABANDONED));
            } else {
                task.list(changes, next, 0);
            }
            task.show_move(changes, slot, next);
        });
        search.trace(|| task.advance("right hand", slot, side));
        first.get_or_insert((slot, side));
        (slot, behind, walked) = (tiling.across(slot, side), tiling.back(slot, side), walked + 1);
        if on_route.has(slot) {
            while let Some(detour) = route.pop_if(|last| *last as usize != slot) {
                on_route.clear(detour as usize);
            }
            steps.truncate(route.len() - 1);
        } else {
            on_route.set(slot);
            route.push(slot as u32);
            steps.push(side as u8);
        }
    }
    Ok(Some(Route::new(walls, task.entry, steps)))
}
