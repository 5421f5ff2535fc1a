//! The top layer: first all its stickers face up, then its pieces go to their places.

use super::lesson::Lesson;
use crate::Face::{B, F, L, R, U};
use crate::geometry::{CORNERS, SIDES};
use crate::{Cube, Face};

const FRONT_LEFT: [Face; 3] = [U, F, L];

fn shows_top_colour(cube: &Cube, face: Face, place: &[Face]) -> bool {
    cube.colour(face, place) == cube.centre(U)
}

pub(super) fn cross(lesson: &mut Lesson) {
    let top = lesson.cube.centre(U);
    let is_up = |cube: &Cube, side: Face| shows_top_colour(cube, U, &[U, side]);
    loop {
        match SIDES.map(|side| is_up(&lesson.cube, side)) {
            [true, true, true, true] => return,
            [false, false, false, false] => {
                lesson.perform("F R U R' U' F'", &format!("No edge shows {top} on top: make an L."))
            }
            [front, _, back, _] if front == back => {
                lesson.turn_top(&format!("until the {top} line runs from left to right"), |cube| {
                    is_up(cube, L)
                });
                lesson.perform("F R U R' U' F'", "Make the line a cross.");
            }
            _ => {
                lesson.turn_top(&format!("until the {top} L points back and left"), |cube| {
                    is_up(cube, B) && is_up(cube, L)
                });
                lesson.perform("F U R U' R' F'", "Make the L a cross.");
            }
        }
    }
}

pub(super) fn face(lesson: &mut Lesson) {
    let top = lesson.cube.centre(U);
    loop {
        let done = CORNERS[..4].iter().filter(|&corner| shows_top_colour(&lesson.cube, U, corner)).count();
        let (count, face, where_shown) = match done {
            0 => ("no corner", L, "on the left"),
            1 => ("one corner", U, "on top"),
            2 => ("two corners", F, "in front"),
            _ => return,
        };
        let goal = format!("until the front left corner has {top} {where_shown}");
        lesson.turn_top(&goal, |cube| shows_top_colour(cube, face, &FRONT_LEFT));
        lesson.perform("R U R' U R U2 R'", &format!("With {top} on top of {count}, twist three corners."));
    }
}

/// Whether a side's two top corners show the same colour on it.
fn has_matching_corners(cube: &Cube, side: Face) -> bool {
    let stickers = &cube.stickers()[9 * side as usize..];
    stickers[0] == stickers[2]
}

pub(super) fn corners(lesson: &mut Lesson) {
    const CYCLE: &str = "R' F R' B2 R F' R' B2 R2";
    loop {
        match SIDES.into_iter().filter(|&side| has_matching_corners(&lesson.cube, side)).count() {
            0 => {
                lesson.perform(CYCLE, "No side has two matching corners: cycle three corners to get a pair.")
            }
            4 => break,
            _ => {
                lesson.turn_top("until the two matching corners are at the back", |cube| {
                    has_matching_corners(cube, B)
                });
                lesson.perform(CYCLE, "Cycle three corners.");
            }
        }
    }
    lesson.turn_top("until the corners match the centres", |cube| cube.is_right(&FRONT_LEFT));
}

pub(super) fn edges(lesson: &mut Lesson) {
    const CLOCKWISE: &str = "F2 U L R' F2 L' R U F2";
    if !SIDES.into_iter().any(|side| lesson.cube.is_right(&[U, side])) {
        lesson.perform(CLOCKWISE, "No side is finished: cycle three edges to finish one.");
    }
    if lesson.cube.is_solved() {
        return;
    }
    lesson.hold("the finished side to the back", |cube| cube.is_right(&[U, B]));
    if lesson.cube.colour(F, &[U, F]) == lesson.cube.centre(R) {
        lesson
            .perform("F2 U' L R' F2 L' R U' F2", "The front edge belongs on the right: cycle anticlockwise.");
    } else {
        lesson.perform(CLOCKWISE, "The front edge belongs on the left: cycle clockwise.");
    }
}
