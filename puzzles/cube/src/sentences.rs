//! Moves and holds in plain words, for someone who knows no notation.

use crate::Face::{B, D, F, L, R, U};
use crate::{Cube, Face, Move, Moves};

/// A face as people call it.
pub(crate) fn side(face: Face) -> &'static str {
    ["top", "right", "front", "bottom", "left", "back"][face as usize]
}

/// "the white centre on top and the green centre in front". Two colours leave only one way to hold a cube.
pub(crate) fn centres(cube: &Cube) -> String {
    format!("the {} centre on top and the {} centre in front", cube.centre(U), cube.centre(F))
}

pub(crate) fn hold(cube: &Cube) -> String {
    format!("Hold the cube with {}.", centres(cube))
}

/// What to do, given the cube after it. "Clockwise" would mislead for a face that is seen from behind, so a
/// turn is told by where a part in plain sight goes.
pub(crate) fn sentence(turn: Move, after: &Cube) -> String {
    let (face, (_, layers, quarters)) = (turn.face(), turn.motion());
    let layer = match layers[..] {
        [1] => format!("{} layer", side(face)),
        [0] => format!("layer between the {} and the {}", side(face), side(face.opposite())),
        [_, _] => format!("pair of layers at the {}", side(face)),
        _ => return format!("Turn the whole cube to have {}.", centres(after)),
    };
    let (part, clockwise) = match face {
        U => (F, L),
        D => (F, R),
        R => (F, U),
        L => (F, D),
        F => (U, R),
        B => (U, L),
    };
    let way = match if quarters == 1 { clockwise } else { clockwise.opposite() } {
        _ if quarters == 2 => return format!("Turn the {layer} half a turn, either way."),
        U => "up".to_owned(),
        D => "down".to_owned(),
        other => format!("to the {}", side(other)),
    };
    format!("Turn the {layer} a quarter turn, so that its {} goes {way}.", side(part))
}

/// A sentence for each move, starting from this cube.
pub(crate) fn sentences(cube: &Cube, moves: &Moves) -> Vec<String> {
    let mut cube = cube.clone();
    let told = |&turn: &Move| {
        turn.apply(&mut cube.stickers);
        sentence(turn, &cube)
    };
    moves.as_slice().iter().map(told).collect()
}
