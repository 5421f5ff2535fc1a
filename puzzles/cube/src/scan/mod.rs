//! Reads a cube from a colour sensor's readings or from photos of its faces.
//!
//! No colour is decided alone. The six colours and each face's light are learnt from the cube itself, and the
//! result is the solvable cube that explains all 54 readings best. That may settle a doubtful sticker, but a cube that
//! needs a clear one changed is refused.

mod arrangement;
mod cluster;
mod fit;
mod guided;
mod legal;
mod matching;
mod mirror;
mod palette;
mod photo;
mod piece_costs;
mod rearrange;
mod search;
mod shade;
#[cfg(test)]
mod tests;
mod verdict;

pub use guided::{Assembly, Shot, assemble, shot};
pub use photo::shows_a_face;
use unriddle_core::{Code, Error};
use unriddle_media::RgbImage;
pub use verdict::Scan;

use crate::Face;

/// Red, green and blue for each sticker of a face, in reading order.
pub type FaceReadings = [[f32; 3]; 9];

const STRAIGHT_AHEAD: &str = "photograph each face from straight ahead, with all nine stickers in view";
/// A machine seldom shows faces in the wrong way, so another arrangement of its readings must be far better.
const SENSOR_MARGIN: f32 = 15.0;

/// Reads a cube from red, green and blue on any scale, in the order of [`Cube::stickers`](crate::Cube::stickers).
///
/// Negative readings count as zero. Fails if a reading is not finite, or if they fit no real cube.
pub fn from_readings(readings: &[[f32; 3]; 54]) -> Result<Scan, Error> {
    check_finite(readings)?;
    verdict::verdict(&search::search(&shade::shades(readings), SENSOR_MARGIN), "scan")?.scan()
}

fn check_finite(readings: &[[f32; 3]; 54]) -> Result<(), Error> {
    readings.iter().position(|rgb| !rgb.iter().all(|channel| channel.is_finite())).map_or(Ok(()), |at| {
        let face = Face::ALL[at / 9];
        Err(Code::Syntax.error(format!("reading {}, on the {face} face, is not a finite number", at + 1)))
    })
}

/// Reads a cube from a photo of each face, best in the order of [`Face::ALL`] and upright as in the net.
///
/// Fails if a photo shows no face, or if the faces are no real cube's in any arrangement.
pub fn from_photos(photos: &[RgbImage; 6]) -> Result<Scan, Error> {
    let (mut faces, mut faults) = ([[[0.0; 3]; 9]; 6], Vec::new());
    let name = |at: usize| face_name(Face::ALL[at]);
    for (at, photo) in photos.iter().enumerate() {
        match photo::find_face(photo).and_then(|found| found.readings()) {
            Some(readings) => faces[at] = readings,
            None => faults.push(Code::NoPuzzle.fault(format!(
                "no cube was found in photo {}, of the {} face",
                at + 1,
                name(at)
            ))),
        }
    }
    Error::unless_empty(faults).map_err(|error| error.with_advice(STRAIGHT_AHEAD))?;
    let mut pairs = (0..6).flat_map(|second| (0..second).map(move |first| (first, second)));
    if let Some((first, second)) = pairs.find(|&(first, second)| are_alike(&faces[first], &faces[second])) {
        let (number, face, twin) = (second + 1, name(second), name(first));
        return Err(
            Code::Misread.error(format!("photo {number}, of the {face} face, shows the {twin} face again"))
        );
    }
    mirror::judge(&joined(&faces))?.0.scan()
}

/// What a face is called by somebody who holds the cube.
pub(crate) fn face_name(face: Face) -> &'static str {
    ["top", "right", "front", "bottom", "left", "back"][face as usize]
}

fn joined(faces: &[FaceReadings; 6]) -> [[f32; 3]; 54] {
    std::array::from_fn(|sticker| faces[sticker / 9][sticker % 9])
}

/// Whether, some way up, no reading differs by more than a little of the brightest. Two faces of a cube differ at least
/// in their centres.
fn are_alike(one: &FaceReadings, other: &FaceReadings) -> bool {
    let brightest = one.iter().copied().map(shade::strongest).fold(0.0, f32::max);
    let is_near = |a: [f32; 3], b: [f32; 3]| a.iter().zip(b).all(|(a, b)| (a - b).abs() <= 0.04 * brightest);
    (0..4).any(|turns| (0..9).all(|cell| is_near(one[cell], other[arrangement::source_cell(cell, turns)])))
}
