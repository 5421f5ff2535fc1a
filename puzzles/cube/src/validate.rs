//! Tells a cube that can be solved from one that was misread or wrongly put together.

use unriddle_core::wording::{counted, list};
use unriddle_core::{Error, Fault};

use crate::geometry::{CORNERS, EDGES};
use crate::misreading::suggestion;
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

    /// Makes a cube, or names the pieces at fault.
    pub fn validate(self) -> Result<Cube, Error> {
        self.examine().map_err(|error| match suggestion(&self.stickers) {
            Some(suggestion) => error.with_advice(suggestion),
            None => error,
        })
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

    fn examine(&self) -> Result<Cube, Error> {
        let cube = Cube { stickers: self.stickers };
        let mut faults = miscounts(&cube);
        let repeated_centres = repeated_centres(&cube);
        if !repeated_centres.is_empty() {
            Error::unless_empty([repeated_centres, std::mem::take(&mut faults)].concat())?;
        }
        let (corners, edges) =
            (Pieces::of(&cube, &CORNERS, &mut faults), Pieces::of(&cube, &EDGES, &mut faults));
        Error::unless_empty(faults)?;

        let twisted = corners.odd_one_out().map(|(corner, twist)| {
            let direction = if twist == 1 { "clockwise" } else { "anticlockwise" };
            format!(
                "a corner is twisted {direction}, such as {corner}: twisting it back in place mends the cube"
            )
        });
        let flipped = edges.odd_one_out().map(|(edge, _)| {
            format!("an edge is flipped, such as {edge}: flipping it back in place mends the cube")
        });
        let swapped = match (corners.swap_to_even(), edges.swap_to_even()) {
            (Some([a, b]), None) | (None, Some([a, b])) => {
                Some(format!("two pieces are swapped, such as {a} and {b}"))
            }
            _ => None,
        };
        Error::unless_empty([twisted, flipped, swapped].into_iter().flatten().map(Fault::new).collect())
            .map(|()| cube)
    }
}

fn miscounts(cube: &Cube) -> Vec<Fault> {
    let fault = |colour: Colour| {
        let count = cube.stickers.iter().filter(|&&sticker| sticker == colour).count();
        (count != 9).then(|| {
            Fault::new(format!("the cube has {}, not 9", counted(count, &format!("{colour} sticker"))))
        })
    };
    Colour::ALL.into_iter().filter_map(fault).collect()
}

fn repeated_centres(cube: &Cube) -> Vec<Fault> {
    let fault = |colour: Colour| {
        let faces: Vec<Face> = Face::ALL.into_iter().filter(|&face| cube.centre(face) == colour).collect();
        (faces.len() > 1)
            .then(|| Fault::new(format!("the {} centres are the same colour, {colour}", list(faces, "and"))))
    };
    Colour::ALL.into_iter().filter_map(fault).collect()
}

/// What lies in each corner, or in each edge.
struct Pieces(Vec<Piece>);

struct Piece {
    /// The number of the place where it belongs.
    home: usize,
    /// How many steps clockwise its first colour lies from its place's first face.
    twist: usize,
    name: String,
}

impl Pieces {
    fn of<const N: usize>(cube: &Cube, places: &[[Face; N]], faults: &mut Vec<Fault>) -> Self {
        let mut pieces: Vec<Piece> = Vec::new();
        for place in places {
            let colours = place.map(|face| cube.colour(face, place));
            let name =
                format!("the {} ({})", piece_name(&colours), place.map(|face| face.to_string()).join("-"));
            let fits = |home: usize, twist: usize| {
                (0..N).all(|side| colours[(side + twist) % N] == cube.centre(places[home][side]))
            };
            let Some((home, twist)) =
                (0..places.len() * N).map(|way| (way / N, way % N)).find(|&(home, twist)| fits(home, twist))
            else {
                faults.push(Fault::new(format!("{name} does not exist on a real cube")));
                continue;
            };
            if let Some(twin) = pieces.iter().find(|piece| piece.home == home) {
                faults.push(Fault::new(format!("{} and {name} are the same piece", twin.name)));
            }
            pieces.push(Piece { home, twist, name });
        }
        Self(pieces)
    }

    /// If the twists do not add up, the piece to blame and by how much.
    ///
    /// Any piece could take the blame, so this prefers one that shows the fault where it belongs.
    fn odd_one_out(&self) -> Option<(&str, usize)> {
        let sides = if self.0.len() == CORNERS.len() { 3 } else { 2 };
        let excess = self.0.iter().map(|piece| piece.twist).sum::<usize>() % sides;
        let (_, piece) = self
            .0
            .iter()
            .enumerate()
            .min_by_key(|(place, piece)| (piece.twist != excess, piece.home != *place))?;
        (excess != 0).then_some((&piece.name, excess))
    }

    /// If it takes an odd number of swaps to sort the pieces, two to swap: best, two in each other's places.
    fn swap_to_even(&self) -> Option<[&str; 2]> {
        let pieces = &self.0;
        let inversions: usize = (0..pieces.len())
            .map(|at| pieces[..at].iter().filter(|earlier| earlier.home > pieces[at].home).count())
            .sum();
        let strays = (0..pieces.len()).filter(|&at| pieces[at].home != at);
        let at = strays.min_by_key(|&at| pieces[pieces[at].home].home != at)?;
        (inversions % 2 == 1).then_some([&pieces[at].name, &pieces[pieces[at].home].name])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::sticker;
    use Face::{B, F, R, U};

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
    fn an_impossible_cube_is_refused_with_the_piece_at_fault() {
        let (corner, front, back): (&[Face], &[Face], &[Face]) = (&[U, B, R], &[U, F], &[U, B]);
        let twisted = refusal(&[&[(U, corner), (B, corner), (R, corner)]]);
        assert!(
            twisted.starts_with(
                "a corner is twisted clockwise, such as the red-white-blue corner (up-back-right)"
            ),
            "{twisted}"
        );
        assert!(
            refusal(&[&[(U, front), (F, front)]])
                .starts_with("an edge is flipped, such as the green-white edge (up-front)")
        );
        assert_eq!(
            refusal(&[&[(F, front), (B, back)]]),
            "two pieces are swapped, such as the white-blue edge (up-front) and the white-green edge (up-back)"
        );
        assert_eq!(
            refusal(&[&[(B, corner), (R, corner)]]),
            "the white-red-blue corner (up-back-right) does not exist on a real cube; it would be a real cube if the right \
 face's top right sticker were red rather than blue and the back face's top left sticker were blue rather than red"
        );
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
        assert_eq!(Draft::new(stickers).validate().unwrap_err().advice(), Some(advice));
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
