//! The first layer's corners and the middle layer's edges. Each piece goes by way of the top layer.

use unriddle_core::wording::capitalised;

use super::lesson::{Lesson, find};
use crate::Face::{D, F, R, U};
use crate::geometry::{CORNERS, EDGES};
use crate::puzzle::piece_name;
use crate::{Colour, Cube, Face};

const TO_THE_RIGHT: &str = "U R U' R' U' F' U F";
const TO_THE_LEFT: &str = "U' L' U L U F U' F'";

/// The colours of the pieces that belong below the top layer and are not there yet.
fn missing<const N: usize>(cube: &Cube, places: &[[Face; N]]) -> Vec<[Colour; N]> {
    places
        .iter()
        .filter(|place| !place.contains(&U) && !cube.is_right(&place[..]))
        .map(|place| place.map(|face| cube.centre(face)))
        .collect()
}

fn is_at_front_right<const N: usize>(cube: &Cube, piece: [Colour; N]) -> bool {
    let faces = find(cube, piece);
    faces.contains(&F) && faces.contains(&R)
}

pub(super) fn corners(lesson: &mut Lesson) {
    lesson.easiest_first(|cube| missing(cube, &CORNERS), place_corner);
}

fn place_corner(lesson: &mut Lesson, corner @ [base, front, _]: [Colour; 3]) {
    let name = piece_name(&corner);
    if find(&lesson.cube, corner).contains(&D) {
        lesson.hold(&format!("the {name} to the front right"), |cube| is_at_front_right(cube, corner));
        lesson.perform("R U R'", &format!("The {name} sits wrongly in the bottom: lift it out."));
    }
    lesson.hold("the corner's place to the front right", |cube| cube.centre(F) == front);
    lesson.turn_top(&format!("until the {name} is above its place"), |cube| is_at_front_right(cube, corner));
    let base = capitalised(&base.to_string());
    match find(&lesson.cube, corner)[0] {
        R => lesson.perform("R U R'", &format!("{base} faces right: insert the {name}.")),
        F => lesson.perform("F' U' F", &format!("{base} faces you: insert the {name}.")),
        _ => lesson.perform("R U2 R' U' R U R'", &format!("{base} faces up: turn the {name} and insert it.")),
    }
}

pub(super) fn edges(lesson: &mut Lesson) {
    lesson.easiest_first(|cube| missing(cube, &EDGES), place_edge);
}

fn place_edge(lesson: &mut Lesson, edge: [Colour; 2]) {
    let name = piece_name(&edge);
    if !find(&lesson.cube, edge).contains(&U) {
        lesson.hold(&format!("the {name} to the front right"), |cube| is_at_front_right(cube, edge));
        lesson.perform(TO_THE_RIGHT, &format!("The {name} sits wrongly in the middle: lift it out."));
    }
    let [top, side] = if find(&lesson.cube, edge)[0] == U { edge } else { [edge[1], edge[0]] };
    lesson.hold(&format!("the {side} centre to the front"), |cube| cube.centre(F) == side);
    lesson.turn_top(&format!("until the {name} meets the {side} centre"), |cube| {
        find(cube, [top, side])[1] == F
    });
    let (algorithm, way) =
        if lesson.cube.centre(R) == top { (TO_THE_RIGHT, "right") } else { (TO_THE_LEFT, "left") };
    lesson.perform(algorithm, &format!("Insert the {name} to the {way}, towards {top}."));
}
