//! Decides whether the picture tells the ends that the user has not given.
//!
//! It does so only if it shows exactly as many as are wanted, and each of them plainly.
//! Nothing is chosen for being the likeliest.

use unriddle_scene::geometry::point;

use super::candidates::{Candidate, Source};
use super::layout::WallLayout;

/// One mark is the red one if it is this much redder than the other.
const REDDER: f32 = 0.15;

/// The entry and the exit when at most one is given, or why they cannot be told.
pub(super) fn told(
    layout: &WallLayout,
    given: [Option<usize>; 2],
    shown: &[Candidate],
) -> Result<[usize; 2], String> {
    let ends = match (given, shown) {
        ([None, None], [a, b]) => in_order(layout, a, b),
        ([Some(entry), None], [exit]) => [entry, exit.cell],
        ([None, Some(exit)], [entry]) => [entry.cell, exit],
        ([entry, exit], [a, b]) if (a.redness - b.redness).abs() > REDDER => {
            let [green, red] = in_order(layout, a, b);
            [entry.unwrap_or(green), exit.unwrap_or(red)]
        }
        ([None, None], []) => return Err("it has no openings or marks".to_owned()),
        (_, []) => return Err("it has no other opening or mark".to_owned()),
        (_, [_]) => return Err("it has only one opening or mark".to_owned()),
        _ => return Err(format!("it has {} openings or marks to choose from", shown.len())),
    };
    let is_plain = shown.iter().all(|end| end.is_plain);
    if is_plain {
        Ok(ends)
    } else {
        Err("what looks like an end may be only a flaw in the picture".to_owned())
    }
}

/// The candidates without the one that the user's end stands for, if it stands for any.
pub(super) fn besides(
    layout: &WallLayout,
    given: [Option<usize>; 2],
    mut shown: Vec<Candidate>,
) -> Vec<Candidate> {
    for at in given.into_iter().flatten().map(|cell| layout.firm.centre_of(cell)) {
        let distance = |index: &usize| (shown[*index].bounds.centre() - at).length();
        let near = (0..shown.len()).filter(|&index| shown[index].is_by(at, layout));
        if let Some(nearest) = near.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
            shown.remove(nearest);
        }
    }
    shown
}

/// From green to red; else inwards; else from the top left. `a` is the opening, if there is only one.
fn in_order(layout: &WallLayout, a: &Candidate, b: &Candidate) -> [usize; 2] {
    let is_backwards = if a.source == Source::Opening && b.source != Source::Opening {
        b.redness < -0.1 && b.redness < a.redness - REDDER / 2.0
    } else if (a.redness - b.redness).abs() > REDDER {
        a.redness > b.redness
    } else {
        (layout.firm.centre_of(a.cell) - layout.firm.centre_of(b.cell)).dot(point(0.9, 1.0)) > 0.0
    };
    if is_backwards { [b.cell, a.cell] } else { [a.cell, b.cell] }
}
