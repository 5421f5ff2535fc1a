//! Moves, and what they do to stickers.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Face;
use crate::geometry::{Vector, quarter_turn};

/// A face turn as a number: `3 * face + quarters - 1`.
pub(crate) type Turn = usize;

/// Which layers a move turns, counted from its face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Layers {
    Outer,
    Wide,
    Slice,
    All,
}

/// For each of [`Layers`], how far they lie towards the face.
const LAYERS: [RangeInclusive<i8>; 4] = [1..=1, 0..=1, 0..=0, -1..=1];

/// The letters of moves that are not named after their face.
const OTHER_LETTERS: [(char, Face, Layers); 6] = [
    ('M', Face::L, Layers::Slice),
    ('E', Face::D, Layers::Slice),
    ('S', Face::F, Layers::Slice),
    ('x', Face::R, Layers::All),
    ('y', Face::U, Layers::All),
    ('z', Face::F, Layers::All),
];

/// A turn of a face, of two layers, of a slice, or of the whole cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    face: Face,
    layers: Layers,
    /// Clockwise, from 0 to 3.
    quarters: u8,
}

impl Move {
    /// Turns a face clockwise by this many quarter turns: 1 is `R`, 2 is `R2` and 3 is `R'`.
    pub const fn turn(face: Face, quarters: u8) -> Self {
        Self { face, layers: Layers::Outer, quarters: quarters % 4 }
    }

    /// Turns the whole cube as that face would turn.
    pub fn rotation(face: Face, quarters: u8) -> Self {
        let (face, quarters) =
            if face as usize >= 3 { (face.opposite(), 4 - quarters % 4) } else { (face, quarters) };
        Self { layers: Layers::All, ..Self::turn(face, quarters) }
    }

    /// The same move, made this many times.
    pub(crate) fn times(self, count: u8) -> Self {
        Self { quarters: self.quarters * count % 4, ..self }
    }

    /// The face that it turns like.
    pub(crate) fn face(self) -> Face {
        self.face
    }

    /// Its number, if it turns one face.
    pub(crate) fn as_turn(self) -> Option<Turn> {
        (self.layers == Layers::Outer && self.quarters > 0)
            .then(|| 3 * self.face as usize + usize::from(self.quarters) - 1)
    }

    /// Its axis, the layers that turn as distances along that, and the clockwise quarter turns, from -1 to 2.
    pub(crate) fn motion(self) -> (Vector, Vec<i8>, i8) {
        (
            self.face.normal(),
            LAYERS[self.layers as usize].clone().collect(),
            (self.quarters as i8 + 1) % 4 - 1,
        )
    }

    /// Moves the stickers.
    pub(crate) fn apply<T: Copy>(self, stickers: &mut [T; 54]) {
        static TARGETS: LazyLock<[[[usize; 54]; 4]; 6]> = LazyLock::new(|| {
            Face::ALL.map(|face| LAYERS.map(|layers| quarter_turn(face, |layer| layers.contains(&layer))))
        });
        for _ in 0..self.quarters {
            let before = *stickers;
            let targets = &TARGETS[self.face as usize][self.layers as usize];
            targets.iter().zip(before).for_each(|(&target, sticker)| stickers[target] = sticker);
        }
    }

    /// The turn of a face with `w` after it, which takes two layers, or with `v`, which takes all three.
    pub(crate) fn with_suffix(self, suffix: char) -> Option<Self> {
        match (self.layers, suffix) {
            (Layers::Outer, 'w') => Some(Self { layers: Layers::Wide, ..self }),
            (Layers::Outer, 'v') => Some(Self::rotation(self.face, self.quarters)),
            _ => None,
        }
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        let other = || {
            OTHER_LETTERS.into_iter().find(|other| other.0 == letter).map(|(_, face, layers)| (face, layers))
        };
        let layers = if letter.is_ascii_lowercase() { Layers::Wide } else { Layers::Outer };
        let (face, layers) =
            Face::from_letter(letter.to_ascii_uppercase()).map(|face| (face, layers)).or_else(other)?;
        Some(Self { face, layers, quarters: 1 })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let other = OTHER_LETTERS.into_iter().find(|other| (other.1, other.2) == (self.face, self.layers));
        let (letter, wide) = (
            other.map_or(self.face.letter(), |other| other.0),
            if self.layers == Layers::Wide { "w" } else { "" },
        );
        write!(f, "{letter}{wide}{}", ["0", "", "2", "'"][usize::from(self.quarters)])
    }
}

/// A sequence of moves. It parses from, and displays as, the usual notation: `R U2 F' Rw M x`.
///
/// Parsing also expands repeats such as `(R U)3`, commutators `[R, U]` and conjugates `[F: R U]`, and skips comments.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Moves(Vec<Move>);

impl Moves {
    /// The moves in order.
    pub fn as_slice(&self) -> &[Move] {
        &self.0
    }

    /// The moves that take these back.
    pub fn inverse(&self) -> Self {
        self.0.iter().rev().map(|turn| turn.times(3)).collect()
    }

    /// How many of the moves turn layers rather than the whole cube. A half turn counts as one.
    pub fn turns(&self) -> usize {
        self.0.iter().filter(|turn| turn.layers != Layers::All).count()
    }

    /// The same effect, with neighbouring moves of the same layers made as one.
    pub fn merged(&self) -> Self {
        let mut merged: Vec<Move> = Vec::new();
        for &next in &self.0 {
            // Moves about one axis may pass each other.
            let on_axis = merged
                .iter()
                .rev()
                .take_while(|earlier| [next.face, next.face.opposite()].contains(&earlier.face))
                .count();
            let partner = (merged.len() - on_axis..merged.len())
                .find(|&at| (merged[at].face, merged[at].layers) == (next.face, next.layers));
            let quarters = (next.quarters + partner.map_or(0, |at| merged.remove(at).quarters)) % 4;
            merged.extend((quarters != 0).then_some(Move { quarters, ..next }));
        }
        Self(merged)
    }
}

impl FromIterator<Move> for Moves {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self(moves.into_iter().filter(|turn| turn.quarters != 0).collect())
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.iter().map(Move::to_string).collect::<Vec<_>>().join(" "))
    }
}

impl<'de> Deserialize<'de> for Moves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

impl Serialize for Moves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::Cube;

    fn after(moves: &str) -> Cube {
        Cube::solved().turned(&moves.parse().unwrap())
    }

    #[test]
    fn the_known_numbers_of_positions_lie_one_two_and_three_turns_away() {
        let turns: Vec<Moves> = Face::ALL
            .into_iter()
            .flat_map(|face| [1, 2, 3].map(|quarters| Moves(vec![Move::turn(face, quarters)])))
            .collect();
        let (mut seen, mut frontier) = (HashSet::from([Cube::solved()]), vec![Cube::solved()]);
        for expected in [18, 243, 3240] {
            let next = frontier.iter().flat_map(|cube| turns.iter().map(|turn| cube.turned(turn)));
            frontier = next.filter(|cube| seen.insert(cube.clone())).collect();
            assert_eq!(frontier.len(), expected);
        }
    }

    #[test]
    fn turns_are_clockwise() {
        assert_eq!(after("R").facelets(), "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB");
    }

    #[test]
    fn wide_turns_slices_and_rotations_are_what_the_notation_says() {
        for (one, other) in
            [("x", "R M' L'"), ("y", "U E' D'"), ("z", "F S B'"), ("Rw", "L x"), ("u2'", "D2 y2")]
        {
            assert_eq!(after(one), after(other), "{one}");
        }
    }

    #[test]
    fn neighbouring_turns_merge() {
        for (long, short) in
            [("R R", "R2"), ("F R U U' R' F", "F2"), ("U y U2", "y U'"), ("R L R'", "L"), ("RwM2’", "Rw M2")]
        {
            assert_eq!(long.parse::<Moves>().unwrap().merged().to_string(), short);
        }
    }
}
