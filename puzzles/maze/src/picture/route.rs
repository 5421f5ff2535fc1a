//! The way along the middle of the corridors, which takes any detour to avoid a crack or a faint line.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use unriddle_core::{OutOfBudget, Search};
use unriddle_raster::{Plane, steps};

use super::ink::PALE;
use super::layout::{CRACK, WallLayout};

/// What a step costs in the middle of a corridor.
const PLAIN: f32 = 16.0;

/// The cheapest way from `start` to `goal`, by Dijkstra's algorithm, in steps up, down, left and right.
pub(super) fn cheapest(
    layout: &WallLayout,
    [start, goal]: [usize; 2],
    search: &mut Search<'_>,
) -> Result<Option<Vec<usize>>, OutOfBudget> {
    let half = f32::from(steps(layout.widths.corridor / 2.0));
    // As dear as a walk through the whole maze.
    let detour = PLAIN * layout.metrics.perimeter / 2.0;
    let by_clearance: Vec<u64> = (0..=(1.2 * half) as u16)
        .map(|clearance| {
            let room = f32::from(clearance.max(1)) / half;
            let squeeze = (1.0 - room / (3.0 * CRACK)).max(0.0);
            (PLAIN * (0.3 + 0.7 / (room * room)) + detour * squeeze * squeeze) as u64
        })
        .collect();
    let by_faintness: Vec<u64> =
        (0..=u8::MAX).map(|faint| (detour * (f32::from(faint) / 40.0).powi(2)) as u64).collect();
    let cells = layout.firm.values.len();
    let (mut costs, mut arrivals) = (vec![u64::MAX; cells], vec![0u8; cells]);
    let mut queue = BinaryHeap::from([(Reverse(0), start)]);
    costs[start] = 0;
    // Each move is a part across and a part down.
    let down = layout.firm.width as isize;
    let moves = [[1, 0], [-1, 0], [0, down], [0, -down], [1, down], [-1, down], [1, -down], [-1, -down]];
    while let Some((Reverse(cost), cell)) = queue.pop().filter(|&(_, cell)| cell != goal) {
        if cost > costs[cell] {
            continue;
        }
        search.tick()?;
        for (way, [across, down]) in (0..).zip(moves) {
            let next = cell.wrapping_add_signed(across + down);
            if costs[next] <= cost || !layout.is_open(next) {
                continue;
            }
            let mut faint = layout.faint[next];
            let is_diagonal = way >= 4;
            if is_diagonal {
                let sides = [across, down].map(|part| cell.wrapping_add_signed(part));
                if !sides.iter().all(|&side| layout.is_open(side)) {
                    continue;
                }
                faint = faint.max(layout.faint[sides[0]]).max(layout.faint[sides[1]]);
            }
            let step_cost = by_clearance[usize::from(layout.clearance[next]).min(by_clearance.len() - 1)]
                + by_faintness[usize::from(faint)];
            let cost = cost + step_cost * if is_diagonal { 7 } else { 5 };
            if cost < costs[next] {
                (costs[next], arrivals[next]) = (cost, way);
                queue.push((Reverse(cost), next));
            }
        }
    }
    let (mut cell, mut route) = (goal, vec![goal]);
    while cell != start && costs[goal] < u64::MAX {
        for part in moves[usize::from(arrivals[cell])].into_iter().filter(|&part| part != 0) {
            cell = cell.wrapping_add_signed(-part);
            route.push(cell);
        }
    }
    route.reverse();
    Ok((cell == start).then_some(route))
}

/// The open cells, less the cracks and faint lines that the route shows to be needless. Any other way of
/// solving the matrix then keeps out of them too.
pub(super) fn floor(layout: &WallLayout, route: &[usize]) -> Plane<bool> {
    let ends = (layout.widths.corridor as usize).min(route.len() / 2);
    let middle = &route[ends..route.len() - ends];
    let tightest = middle.iter().map(|&cell| layout.clearance[cell]).min().unwrap_or(0);
    let least = tightest.min(steps(1.5 * CRACK * layout.widths.corridor));
    let darkest = middle.iter().map(|&cell| layout.faint[cell]).fold(PALE, u8::max);
    let mut floor =
        layout.clearance.zip(&layout.faint, |clearance, faint| clearance >= least && faint <= darkest);
    floor.values.iter_mut().enumerate().for_each(|(cell, floor)| *floor &= layout.is_open(cell));
    route.iter().for_each(|&cell| floor[cell] = true);
    floor
}
