//! The daisy, four white edges around the top centre, and the white cross that is made from it.

use super::lesson::{Lesson, find};
use crate::Colour::White;
use crate::Face::{D, U};
use crate::geometry::SIDES;
use crate::puzzle::piece_name;
use crate::{Colour, Cube, Face, Move};

/// The white edges that are not in the cross yet, and that `is_wanted` accepts, given the face that white is on.
fn white_edges(cube: &Cube, is_wanted: impl Fn(Face) -> bool) -> Vec<[Colour; 2]> {
    let missing = SIDES.into_iter().filter(|&side| !cube.is_right(&[D, side]));
    missing.map(|side| [White, cube.centre(side)]).filter(|&edge| is_wanted(find(cube, edge)[0])).collect()
}

pub(super) fn daisy(lesson: &mut Lesson) {
    lesson.easiest_first(|cube| white_edges(cube, |face| face != U), raise_petal);
}

/// Every turn of a side pushes that side's top edge away, so a gap in the daisy is brought there first.
fn raise_petal(lesson: &mut Lesson, edge: [Colour; 2]) {
    let name = piece_name(&edge);
    let make_room = |lesson: &mut Lesson, side| {
        lesson.turn_top(&format!("until the gap in the daisy is on the {side}"), |cube| {
            cube.colour(U, &[U, side]) != White
        });
    };
    if let [side, layer @ (U | D)] = find(&lesson.cube, edge) {
        make_room(lesson, side);
        let layer = if layer == U { "top" } else { "bottom" };
        let text =
            format!("The {name} is in the {layer} with white to the side: move it to the middle layer.");
        lesson.repeat_until(Move::turn(side, 1), &text, |cube| ![U, D].contains(&find(cube, edge)[1]));
    }
    let [white, side] = find(&lesson.cube, edge);
    make_room(lesson, side);
    let text = format!("Raise the {name} from the {} layer.", if white == D { "bottom" } else { "middle" });
    lesson.repeat_until(Move::turn(side, 1), &text, |cube| find(cube, edge)[0] == U);
}

pub(super) fn cross(lesson: &mut Lesson) {
    lesson.easiest_first(
        |cube| white_edges(cube, |face| face == U),
        |lesson, [_, colour]| {
            let [side] = find(&lesson.cube, [colour]);
            let name = piece_name(&[White, colour]);
            lesson.turn_top(&format!("until the {name} meets the {colour} centre"), |cube| {
                find(cube, [White, colour])[1] == side
            });
            lesson.repeat_until(Move::turn(side, 1), &format!("Send the {name} down."), |cube| {
                cube.is_right(&[D, side])
            });
        },
    );
}
