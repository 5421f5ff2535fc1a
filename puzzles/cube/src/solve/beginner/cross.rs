//! The daisy, the base colour's four edges around the top centre, and the cross that is made from it.

use super::lesson::{Lesson, find};
use super::progress::{alignment, has_cross};
use crate::Face::{D, U};
use crate::geometry::SIDES;
use crate::puzzle::piece_name;
use crate::{Colour, Cube, Face, Move};

/// The base's edges that are not in the cross yet, and that `is_wanted` accepts, given the face that the base is on.
fn base_edges(cube: &Cube, is_wanted: impl Fn(Face) -> bool) -> Vec<[Colour; 2]> {
    let missing = SIDES.into_iter().filter(|&side| !cube.is_right(&[D, side]));
    missing
        .map(|side| [cube.centre(D), cube.centre(side)])
        .filter(|&edge| is_wanted(find(cube, edge)[0]))
        .collect()
}

pub(super) fn daisy(lesson: &mut Lesson) {
    if alignment(&lesson.cube).is_none() {
        lesson.easiest_first(|cube| base_edges(cube, |face| face != U), raise_petal);
    }
}

/// Every turn of a side pushes that side's top edge away, so a gap in the daisy is brought there first.
/// It also takes that side's edge out of the cross, which is then put back.
fn raise_petal(lesson: &mut Lesson, edge @ [base, _]: [Colour; 2]) {
    let name = piece_name(&edge);
    let make_room = |lesson: &mut Lesson, side| {
        lesson.turn_top(&format!("until the gap in the daisy is on the {side}"), |cube| {
            cube.colour(U, &[U, side]) != base
        });
    };
    let (before, mut turned) = (lesson.cube.clone(), Vec::new());
    if let [side, layer @ (U | D)] = find(&lesson.cube, edge) {
        turned.push(side);
        make_room(lesson, side);
        let layer = if layer == U { "top" } else { "bottom" };
        let text =
            format!("The {name} is in the {layer} with {base} to the side: move it to the middle layer.");
        lesson.repeat_until(Move::turn(side, 1), &text, |cube| ![U, D].contains(&find(cube, edge)[1]));
    }
    let [face, side] = find(&lesson.cube, edge);
    make_room(lesson, side);
    let text = format!("Raise the {name} from the {} layer.", if face == D { "bottom" } else { "middle" });
    lesson.repeat_until(Move::turn(side, 1), &text, |cube| find(cube, edge)[0] == U);
    turned.push(side);
    for side in turned.into_iter().rev().filter(|&side| before.is_right(&[D, side])) {
        make_room(lesson, side);
        let text = format!("Put the {} back in the cross.", piece_name(&[base, before.centre(side)]));
        lesson.repeat_until(Move::turn(side, 1), &text, |cube| cube.is_right(&[D, side]));
    }
}

pub(super) fn cross(lesson: &mut Lesson) {
    if alignment(&lesson.cube).is_some() {
        let text = "Turn the bottom until the cross matches the centres.";
        return lesson.repeat_until(Move::turn(D, 1), text, has_cross);
    }
    lesson.easiest_first(
        |cube| base_edges(cube, |face| face == U),
        |lesson, [base, colour]| {
            let [side] = find(&lesson.cube, [colour]);
            let name = piece_name(&[base, colour]);
            lesson.turn_top(&format!("until the {name} meets the {colour} centre"), |cube| {
                find(cube, [base, colour])[1] == side
            });
            lesson.repeat_until(Move::turn(side, 1), &format!("Send the {name} down."), |cube| {
                cube.is_right(&[D, side])
            });
        },
    );
}
