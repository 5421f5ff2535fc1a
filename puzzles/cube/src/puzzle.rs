//! A cube's stickers, and the questions that can be asked of them.

use std::fmt;

use crate::geometry::{CORNERS, EDGES, sticker};
use crate::{Face, Moves};

/// A sticker's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Colour {
    White,
    Red,
    Green,
    Yellow,
    Orange,
    Blue,
}

impl Colour {
    /// The usual scheme, in the order of [`Face::ALL`]: white up and green in front.
    pub const ALL: [Self; 6] = [Self::White, Self::Red, Self::Green, Self::Yellow, Self::Orange, Self::Blue];

    pub(crate) fn letter(self) -> char {
        ['W', 'R', 'G', 'Y', 'O', 'B'][self as usize]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["white", "red", "green", "yellow", "orange", "blue"][*self as usize])
    }
}

/// A piece's name by its colours, or a place's by its faces: "white-green edge".
pub(crate) fn piece_name(sides: &[impl ToString]) -> String {
    let noun = if sides.len() == 2 { "edge" } else { "corner" };
    format!("{} {noun}", sides.iter().map(ToString::to_string).collect::<Vec<_>>().join("-"))
}

/// A cube that can be solved, as it is held.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cube {
    pub(crate) stickers: [Colour; 54],
}

impl Cube {
    /// A solved cube with white up and green in front.
    pub fn solved() -> Self {
        Self { stickers: std::array::from_fn(|number| Colour::ALL[number / 9]) }
    }

    /// The cube after these moves.
    pub fn turned(&self, moves: &Moves) -> Self {
        let mut cube = self.clone();
        moves.as_slice().iter().for_each(|turn| turn.apply(&mut cube.stickers));
        cube
    }

    /// Whether each face is of one colour.
    pub fn is_solved(&self) -> bool {
        self.stickers.chunks(9).all(|face| face.iter().all(|&colour| colour == face[4]))
    }

    /// The stickers, face by face in the order of [`Face::ALL`], each face in reading order.
    pub fn stickers(&self) -> &[Colour; 54] {
        &self.stickers
    }

    /// The colour of a face's centre.
    pub fn centre(&self, face: Face) -> Colour {
        self.stickers[9 * face as usize + 4]
    }

    /// Finds a piece by its colours: one for a centre, two for an edge, three for a corner.
    ///
    /// Returns the face that each of those colours shows on, or `None` if the cube has no such piece.
    pub fn locate<const N: usize>(&self, colours: [Colour; N]) -> Option<[Face; N]> {
        let centres = Face::ALL.iter().map(std::slice::from_ref);
        let places =
            centres.chain(EDGES.iter().map(|edge| &edge[..])).chain(CORNERS.iter().map(|corner| &corner[..]));
        places.filter(|place| place.len() == N).find_map(|place| {
            let faces =
                colours.map(|colour| place.iter().copied().find(|&face| self.colour(face, place) == colour));
            place
                .iter()
                .all(|&face| faces.contains(&Some(face)))
                .then(|| faces.map(|face| face.unwrap_or(Face::U)))
        })
    }

    /// The stickers as 54 letters of `URFDLB`, each naming the face whose centre it matches.
    pub fn facelets(&self) -> String {
        self.stickers.iter().filter_map(|&colour| self.home(colour)).map(Face::letter).collect()
    }

    /// The stickers of the edge or corner with these colours, in their order.
    pub(crate) fn stickers_of(&self, piece: &[Colour]) -> Vec<usize> {
        let faces: Vec<Face> = match *piece {
            [one, other] => self.locate([one, other]).into_iter().flatten().collect(),
            [one, other, third] => self.locate([one, other, third]).into_iter().flatten().collect(),
            _ => Vec::new(),
        };
        faces.iter().map(|&face| sticker(face, &faces)).collect()
    }

    /// The colours on top and in front.
    pub(crate) fn hold(&self) -> [Colour; 2] {
        [Face::U, Face::F].map(|face| self.centre(face))
    }

    /// The colour that the piece in `place` shows on `face`.
    pub(crate) fn colour(&self, face: Face, place: &[Face]) -> Colour {
        self.stickers[sticker(face, place)]
    }

    /// Whether the piece in `place` matches the centres around it.
    pub(crate) fn is_right(&self, place: &[Face]) -> bool {
        place.iter().all(|&face| self.colour(face, place) == self.centre(face))
    }

    /// The face whose centre has this colour.
    pub(crate) fn home(&self, colour: Colour) -> Option<Face> {
        Face::ALL.into_iter().find(|&face| self.centre(face) == colour)
    }
}

#[cfg(test)]
mod tests {
    use Colour::{Green, Red, White, Yellow};

    use super::*;

    #[test]
    fn pieces_are_found_by_their_colours() {
        let cube = Cube::solved().turned(&"R".parse().unwrap());
        assert_eq!(cube.locate([Green]), Some([Face::F]));
        assert_eq!(cube.locate([Red, White]), Some([Face::R, Face::B]));
        assert_eq!(cube.locate([White, Green, Red]), Some([Face::B, Face::U, Face::R]));
        assert_eq!(cube.locate([White, Yellow]), None);
        assert_eq!(cube.locate([White, White]), None);
    }
}
