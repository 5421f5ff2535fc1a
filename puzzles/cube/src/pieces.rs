//! A cube as its corners and edges, relative to its centres. This is what the searches work on.

use std::sync::LazyLock;

use unriddle_core::Random;

use crate::geometry::{CORNERS, EDGES, sticker};
pub(crate) use crate::moves::Turn;
use crate::{Colour, Cube, Face, Move, Moves};

pub(crate) const TURNS: usize = 18;

pub(crate) fn as_move(turn: Turn) -> Move {
    Move::turn(Face::ALL[turn / 3], 1 + (turn % 3) as u8)
}

pub(crate) const fn undoing(turn: Turn) -> Turn {
    turn / 3 * 3 + 2 - turn % 3
}

/// The same effect, with neighbouring turns of one face made as one.
pub(crate) fn merged(turns: Vec<Turn>) -> Vec<Turn> {
    turns
        .into_iter()
        .map(as_move)
        .collect::<Moves>()
        .merged()
        .as_slice()
        .iter()
        .filter_map(|turn| turn.as_turn())
        .collect()
}

/// What lies in each of `PLACES` places for pieces with `SIDES` stickers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Orbit<const PLACES: usize, const SIDES: usize> {
    /// The place where each piece belongs.
    pub homes: [u8; PLACES],
    /// How many steps clockwise its first colour lies from its place's first face.
    pub twists: [u8; PLACES],
}

impl<const PLACES: usize, const SIDES: usize> Orbit<PLACES, SIDES> {
    pub fn solved() -> Self {
        Self { homes: std::array::from_fn(|place| place as u8), twists: [0; PLACES] }
    }

    pub fn then(&self, next: &Self) -> Self {
        let from = |place: usize| usize::from(next.homes[place]);
        Self {
            homes: std::array::from_fn(|place| self.homes[from(place)]),
            twists: std::array::from_fn(|place| {
                (self.twists[from(place)] + next.twists[place]) % SIDES as u8
            }),
        }
    }

    fn random(random: &mut Random) -> Self {
        let mut orbit = Self { twists: std::array::from_fn(|_| random.below(SIDES) as u8), ..Self::solved() };
        orbit.twists[0] = (SIDES as u8 - orbit.twists[1..].iter().sum::<u8>() % SIDES as u8) % SIDES as u8;
        random.shuffle(&mut orbit.homes);
        orbit
    }

    fn inverse(&self) -> Self {
        let mut inverse = *self;
        for (place, (&home, &twist)) in self.homes.iter().zip(&self.twists).enumerate() {
            (inverse.homes[usize::from(home)], inverse.twists[usize::from(home)]) =
                (place as u8, (SIDES as u8 - twist) % SIDES as u8);
        }
        inverse
    }

    /// `None` unless each piece is there once, and the twists add up.
    fn read(places: &[[Face; SIDES]; PLACES], shown: impl Fn(Face, &[Face]) -> Option<Face>) -> Option<Self> {
        let (mut orbit, mut seen) = (Self::solved(), 0);
        for (index, place) in places.iter().enumerate() {
            let faces = place.map(|face| shown(face, place));
            let fits = |way: &usize| {
                (0..SIDES).all(|side| faces[(side + way) % SIDES] == Some(places[way / SIDES][side]))
            };
            let way = (0..PLACES * SIDES).find(fits)?;
            (orbit.homes[index], orbit.twists[index]) = ((way / SIDES) as u8, (way % SIDES) as u8);
            seen |= 1 << (way / SIDES);
        }
        (seen == (1 << PLACES) - 1 && orbit.twists.iter().sum::<u8>() % SIDES as u8 == 0).then_some(orbit)
    }

    pub fn is_odd(&self) -> bool {
        let later_and_less =
            |at: usize| self.homes[at..].iter().filter(|&&home| home < self.homes[at]).count();
        (0..PLACES).map(later_and_less).sum::<usize>() % 2 == 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pieces {
    pub corners: Orbit<8, 3>,
    pub edges: Orbit<12, 2>,
}

/// Each turn, made on a solved cube.
pub(crate) static TURNED: LazyLock<[Pieces; TURNS]> = LazyLock::new(|| {
    std::array::from_fn(|turn| Pieces::of(&Cube::solved().turned(&[as_move(turn)].into_iter().collect())))
});

impl Pieces {
    pub fn solved() -> Self {
        Self { corners: Orbit::solved(), edges: Orbit::solved() }
    }

    /// Every position is equally likely.
    pub fn random(random: &mut Random) -> Self {
        let mut pieces = Self { corners: Orbit::random(random), edges: Orbit::random(random) };
        if pieces.corners.is_odd() != pieces.edges.is_odd() {
            pieces.edges.homes.swap(0, 1);
        }
        pieces
    }

    pub fn of(cube: &Cube) -> Self {
        Self::of_stickers(&cube.stickers).expect("a cube is legal by construction")
    }

    /// `None` unless they are those of a cube that can be solved.
    pub fn of_stickers(stickers: &[Colour; 54]) -> Option<Self> {
        let mut homes = [None; 6];
        Face::ALL.into_iter().for_each(|face| homes[stickers[9 * face as usize + 4] as usize] = Some(face));
        Self::read(|face, place| homes[stickers[sticker(face, place)] as usize])
            .filter(|pieces| pieces.corners.is_odd() == pieces.edges.is_odd())
    }

    fn read(shown: impl Fn(Face, &[Face]) -> Option<Face>) -> Option<Self> {
        Some(Self { corners: Orbit::read(&CORNERS, &shown)?, edges: Orbit::read(&EDGES, &shown)? })
    }

    pub fn then(&self, next: &Self) -> Self {
        Self { corners: self.corners.then(&next.corners), edges: self.edges.then(&next.edges) }
    }

    pub fn after(&self, turns: impl IntoIterator<Item = Turn>) -> Self {
        turns.into_iter().fold(*self, |pieces, turn| pieces.then(&TURNED[turn]))
    }

    pub fn inverse(&self) -> Self {
        Self { corners: self.corners.inverse(), edges: self.edges.inverse() }
    }
}
