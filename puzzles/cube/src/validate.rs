//! Tells a cube that can be solved from one that was misread or wrongly put together.

use unriddle_core::wording::{counted, list};
use unriddle_core::{Code, Error, Fault};

use crate::geometry::{CORNERS, EDGES, sticker};
use crate::misreading::{mendings, suggestion};
use crate::pieces::Orbit;
use crate::puzzle::piece_name;
use crate::{Colour, Cube, Face};

/// Stickers as they were typed or seen, which may be no real cube's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draft {
    /// Face by face in the order of [`Face::ALL`], each face in reading order.
    pub stickers: [Colour; 54],
}

impl Draft {
    /// A draft from its stickers.
    pub fn new(stickers: [Colour; 54]) -> Self {
        Self { stickers }
    }

    /// Makes a cube, or says why the stickers are no real cube's.
    pub fn validate(self) -> Result<Cube, Error> {
        let cube = Cube { stickers: self.stickers };
        let defects = defects(&cube).map_err(|error| match suggestion(&self.stickers) {
            Some(suggestion) => error.with_advice(suggestion),
            None => error,
        })?;
        let faults = defects.iter().map(|&[fault, _]| Code::Rule.fault(fault)).collect();
        Error::unless_empty(faults).map(|()| cube).map_err(|error| {
            error.with_advice(format!(
                "to find it, compare each such piece with the cube in your hand, colour by colour. If all are as \
                 given, the cube itself cannot be solved: on it, {}, then enter or scan it afresh",
                list(defects.iter().map(|[_, repair]| repair), "and")
            ))
        })
    }

    /// The stickers to check: those that the refusal suggests changing, or else those of the pieces that it names.
    ///
    /// A twist, a flip or a swap has none, since it could be anywhere.
    pub(crate) fn suspects(&self) -> Vec<usize> {
        let cube = Cube { stickers: self.stickers };
        if defects(&cube).is_ok() {
            return Vec::new();
        }
        let mut suspects: Vec<usize> =
            mendings(&self.stickers).concat().iter().map(|change| change.0).collect();
        if suspects.is_empty() {
            let is_repeated = |&centre: &usize| {
                (4..54).step_by(9).filter(|&other| self.stickers[other] == self.stickers[centre]).count() > 1
            };
            suspects.extend((4..54).step_by(9).filter(is_repeated));
        }
        if suspects.is_empty() {
            suspects.extend(false_pieces(&cube, &CORNERS).into_iter().chain(false_pieces(&cube, &EDGES)));
        }
        (0..54).filter(|sticker| suspects.contains(sticker)).collect()
    }

    /// Whether the centres are those of the usual colour scheme, held in some way.
    pub(crate) fn has_usual_centres(&self) -> bool {
        let normal = |face: Face| Face::ALL[self.stickers[9 * face as usize + 4] as usize].normal();
        let [up, right, front] = [Face::U, Face::R, Face::F].map(normal);
        let is_right_handed = (0..3)
            .all(|i| right[(i + 1) % 3] * up[(i + 2) % 3] - right[(i + 2) % 3] * up[(i + 1) % 3] == front[i]);
        is_right_handed
            && Face::ALL.into_iter().all(|face| normal(face).map(|part| -part) == normal(face.opposite()))
    }
}

/// What keeps the cube as a whole from being solved, each with its repair. Fails unless each piece is there once.
fn defects(cube: &Cube) -> Result<Vec<[&'static str; 2]>, Error> {
    let mut faults = miscounts(cube);
    let repeated_centres = repeated_centres(cube);
    if !repeated_centres.is_empty() {
        Error::unless_empty([repeated_centres, std::mem::take(&mut faults)].concat())?;
    }
    let (corners, edges) = (orbit(cube, &CORNERS, &mut faults), orbit(cube, &EDGES, &mut faults));
    Error::unless_empty(faults)?;

    let [twists, flips] = [&corners.twists[..], &edges.twists].map(|twists| twists.iter().sum::<u8>());
    let twisted = "a corner is twisted, and it could be any of the 8";
    let possible = [
        (twists % 3 == 1, twisted, "twist any one corner anticlockwise"),
        (twists % 3 == 2, twisted, "twist any one corner clockwise"),
        (flips % 2 == 1, "an edge is flipped, and it could be any of the 12", "flip any one edge"),
        (
            corners.is_odd() != edges.is_odd(),
            "two pieces are swapped, and they could be any two edges or any two corners",
            "swap any two edges of the top face, keeping their top stickers on top",
        ),
    ];
    Ok(possible.into_iter().filter(|way| way.0).map(|(_, fault, repair)| [fault, repair]).collect())
}

fn miscounts(cube: &Cube) -> Vec<Fault> {
    let fault = |colour: Colour| {
        let count = cube.stickers.iter().filter(|&&sticker| sticker == colour).count();
        (count != 9).then(|| {
            Code::Rule.fault(format!("the cube has {}, not 9", counted(count, &format!("{colour} sticker"))))
        })
    };
    Colour::ALL.into_iter().filter_map(fault).collect()
}

fn repeated_centres(cube: &Cube) -> Vec<Fault> {
    let fault = |colour: Colour| {
        let faces: Vec<Face> = Face::ALL.into_iter().filter(|&face| cube.centre(face) == colour).collect();
        (faces.len() > 1).then(|| {
            Code::Rule.fault(format!("the {} centres are the same colour, {colour}", list(faces, "and")))
        })
    };
    Colour::ALL.into_iter().filter_map(fault).collect()
}

/// Which of `places` the piece in `place` belongs in, and how it is twisted, if it is a real piece.
fn piece_in<const N: usize>(cube: &Cube, places: &[[Face; N]], place: &[Face; N]) -> Option<(usize, usize)> {
    let colours = place.map(|face| cube.colour(face, place));
    let fits = |&(home, twist): &(usize, usize)| {
        (0..N).all(|side| colours[(side + twist) % N] == cube.centre(places[home][side]))
    };
    (0..places.len() * N).map(|way| (way / N, way % N)).find(fits)
}

/// The stickers of each piece that is no real one, or is there twice.
fn false_pieces<const N: usize>(cube: &Cube, places: &[[Face; N]]) -> Vec<usize> {
    let home = |place: &[Face; N]| piece_in(cube, places, place).map(|(home, _)| home);
    let is_false = |place: &&[Face; N]| {
        home(place).is_none() || places.iter().filter(|other| home(other) == home(place)).count() > 1
    };
    places.iter().filter(is_false).flat_map(|place| place.map(|face| sticker(face, place))).collect()
}

/// What lies in each corner, or in each edge. A piece that is no real one, or is there twice, is a fault.
fn orbit<const PLACES: usize, const N: usize>(
    cube: &Cube,
    places: &[[Face; N]; PLACES],
    faults: &mut Vec<Fault>,
) -> Orbit<PLACES, N> {
    let (mut orbit, mut names) = (Orbit::solved(), [const { None }; PLACES]);
    for (index, place) in places.iter().enumerate() {
        let colours = place.map(|face| cube.colour(face, place));
        let name = format!("the {} ({})", piece_name(&colours), place.map(|face| face.to_string()).join("-"));
        let Some((home, twist)) = piece_in(cube, places, place) else {
            faults.push(Code::Rule.fault(format!("{name} does not exist on a real cube")));
            continue;
        };
        match &names[home] {
            Some(twin) => faults.push(Code::Rule.fault(format!("{twin} and {name} are the same piece"))),
            None => names[home] = Some(name),
        }
        (orbit.homes[index], orbit.twists[index]) = (home as u8, twist as u8);
    }
    orbit
}

#[cfg(test)]
mod tests {
    use Face::{B, F, R, U};

    use super::*;

    /// The refusal of a solved cube in which each cycle of (face, place) stickers has moved on by one.
    fn refusal(cycles: &[&[(Face, &[Face])]]) -> String {
        let (solved, mut stickers) = (Cube::solved().stickers, Cube::solved().stickers);
        for cycle in cycles {
            for (from, to) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
                stickers[sticker(to.0, to.1)] = solved[sticker(from.0, from.1)];
            }
        }
        Draft::new(stickers).validate().unwrap_err().to_string()
    }

    #[test]
    fn no_piece_is_blamed_for_a_twist_a_flip_or_a_swap() {
        let (corner, front, back): (&[Face], &[Face], &[Face]) = (&[U, B, R], &[U, F], &[U, B]);
        for (cycle, fault, repair) in [
            (&[(U, corner), (B, corner), (R, corner)][..], "a corner is twisted", "one corner anticlockwise"),
            (&[(U, corner), (R, corner), (B, corner)], "a corner is twisted", "one corner clockwise"),
            (&[(U, front), (F, front)], "an edge is flipped", "flip any one edge"),
            (&[(F, front), (B, back)], "two pieces are swapped", "swap any two edges"),
        ] {
            let message = refusal(&[cycle]);
            assert!(message.starts_with(fault), "{message}");
            assert!(
                ["could be any", "to find it", repair].iter().all(|part| message.contains(part)),
                "{message}"
            );
            assert!(!message.contains("white"), "{message}");
        }
    }

    #[test]
    fn a_piece_that_does_not_exist_is_named() {
        let corner: &[Face] = &[U, B, R];
        assert_eq!(
            refusal(&[&[(B, corner), (R, corner)]]),
            "the white-red-blue corner (up-back-right) does not exist on a real cube; it would be a real cube if the right \
 face's top right sticker were red rather than blue and the back face's top left sticker were blue rather than red"
        );
    }

    #[test]
    fn the_suspects_are_what_would_mend_the_cube_or_else_its_false_pieces() {
        let suspects = |changes: &[(usize, Colour)]| {
            let mut stickers = Cube::solved().stickers;
            changes.iter().for_each(|&(sticker, colour)| stickers[sticker] = colour);
            Draft::new(stickers).suspects()
        };
        let (yellow, white, green) = (Colour::Yellow, Colour::White, Colour::Green);
        assert_eq!(suspects(&[(19, Colour::Red)]), [19]);
        assert_eq!(suspects(&[(10, yellow), (19, yellow), (37, yellow)]), [3, 5, 7, 10, 19, 37]);
        assert_eq!(suspects(&[(7, green), (19, white)]), [0; 0]);
        assert_eq!(suspects(&[]), [0; 0]);
    }

    #[test]
    fn a_misread_sticker_is_counted_and_placed() {
        let mut stickers = Cube::solved().stickers;
        stickers[sticker(F, &[U, F])] = Colour::Red;
        let message = Draft::new(stickers).validate().unwrap_err().to_string();
        assert!(
            message.contains("10 red stickers") && message.contains("(up-front) are the same piece"),
            "{message}"
        );
        let advice = "it would be a real cube if the front face's top sticker were green rather than red";
        assert_eq!(Draft::new(stickers).validate().unwrap_err().advice(), Some(&advice.into()));
        stickers[4] = Colour::Red;
        assert!(
            Draft::new(stickers)
                .validate()
                .unwrap_err()
                .to_string()
                .starts_with("the up and right centres are")
        );
    }
}
