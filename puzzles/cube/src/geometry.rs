//! Where the faces, stickers and pieces are. Every table of moves is derived from this.

use std::fmt;

/// `x` points right, `y` up and `z` at the viewer.
pub(crate) type Vector = [i8; 3];

/// A side of the cube, by its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    /// Up.
    U,
    /// Right.
    R,
    /// Front.
    F,
    /// Down.
    D,
    /// Left.
    L,
    /// Back.
    B,
}

use Face::{B, D, F, L, R, U};

/// Each corner's faces, clockwise from the one that is up or down.
pub(crate) const CORNERS: [[Face; 3]; 8] =
    [[U, R, F], [U, F, L], [U, L, B], [U, B, R], [D, F, R], [D, L, F], [D, B, L], [D, R, B]];
/// Each edge's faces. An edge counts as unflipped when its first colour is on its place's first face.
pub(crate) const EDGES: [[Face; 2]; 12] =
    [[U, R], [U, F], [U, L], [U, B], [D, R], [D, F], [D, L], [D, B], [F, R], [F, L], [B, L], [B, R]];
/// The faces around the top, in the order in which a clockwise turn of the top passes them.
pub(crate) const SIDES: [Face; 4] = [F, L, B, R];

impl Face {
    /// The faces in the order of a string of facelets.
    pub const ALL: [Self; 6] = [U, R, F, D, L, B];

    /// The face on the other side.
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 3) % 6]
    }

    pub(crate) fn letter(self) -> char {
        ['U', 'R', 'F', 'D', 'L', 'B'][self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|face| face.letter() == letter)
    }

    pub(crate) fn normal(self) -> Vector {
        [[0, 1, 0], [1, 0, 0], [0, 0, 1], [0, -1, 0], [-1, 0, 0], [0, 0, -1]][self as usize]
    }

    /// The faces to the right of this one and below it, when it is seen as in the net.
    pub(crate) fn right_and_below(self) -> [Self; 2] {
        [[R, F], [B, D], [R, D], [R, B], [F, D], [L, D]][self as usize]
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["up", "right", "front", "down", "left", "back"][*self as usize])
    }
}

pub(crate) fn dot(a: Vector, b: Vector) -> i8 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub(crate) fn cross(a: Vector, b: Vector) -> Vector {
    std::array::from_fn(|i| a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3])
}

/// The faces of the piece that has this sticker.
pub(crate) fn place_of(sticker: usize) -> Vec<Face> {
    let face = Face::ALL[sticker / 9];
    let [right, below] = face.right_and_below();
    let towards = |far: Face, index: usize| [Some(far.opposite()), None, Some(far)][index];
    [Some(face), towards(right, sticker % 3), towards(below, sticker % 9 / 3)].into_iter().flatten().collect()
}

/// The position of the piece that lies in all these faces.
fn position(faces: impl IntoIterator<Item = Face>) -> Vector {
    faces.into_iter().fold([0; 3], |sum, face| std::array::from_fn(|axis| sum[axis] + face.normal()[axis]))
}

fn sticker_at(face: Face, position: Vector) -> usize {
    let [column, row] = face.right_and_below().map(|towards| (1 + dot(position, towards.normal())) as usize);
    9 * face as usize + 3 * row + column
}

/// The number of the sticker that the piece in `place` shows on `face`.
pub(crate) fn sticker(face: Face, place: &[Face]) -> usize {
    sticker_at(face, position(place.iter().copied()))
}

/// "the front face's top left sticker", as the face lies in the net.
pub(crate) fn sticker_name(number: usize) -> String {
    const PLACES: [&str; 9] =
        ["top left", "top", "top right", "left", "centre", "right", "bottom left", "bottom", "bottom right"];
    format!("the {} face's {} sticker", Face::ALL[number / 9], PLACES[number % 9])
}

/// Where each sticker goes in a clockwise quarter turn about `axis` of the layers that `turns` accepts.
///
/// Layers are 1 (the face itself), 0 (the slice) and -1 (the opposite face).
pub(crate) fn quarter_turn(axis: Face, turns: impl Fn(i8) -> bool) -> [usize; 54] {
    let n = axis.normal();
    let rotated = |v: Vector| -> Vector { std::array::from_fn(|i| cross(v, n)[i] + n[i] * dot(n, v)) };
    std::array::from_fn(|number| {
        let face = Face::ALL[number / 9];
        let [right, below] = face.right_and_below().map(Face::normal);
        let (row, column) = ((number % 9 / 3) as i8 - 1, (number % 3) as i8 - 1);
        let position: Vector = std::array::from_fn(|i| face.normal()[i] + column * right[i] + row * below[i]);
        match Face::ALL.into_iter().find(|other| other.normal() == rotated(face.normal())) {
            Some(new_face) if turns(dot(position, n)) => sticker_at(new_face, rotated(position)),
            _ => number,
        }
    })
}
