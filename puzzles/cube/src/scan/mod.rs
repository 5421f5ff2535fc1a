//! Reads a cube from a colour sensor's readings or from photos of its faces.
//!
//! No colour is decided alone. The six colours and each face's light are learnt from the cube itself, and the
//! result is the solvable cube that explains all 54 readings best. That may settle a doubtful sticker, but a cube that
//! needs a clear one changed is refused.

mod arrangement;
mod cluster;
mod fit;
mod legal;
mod matching;
mod palette;
mod photo;
mod piece_costs;
mod rearrange;
mod search;
mod shade;
#[cfg(test)]
mod tests;
mod verdict;

use unriddle_core::{Code, Error};
use unriddle_media::RgbImage;
pub use verdict::Scan;

use crate::Face;

/// A machine seldom shows faces in the wrong way, so another arrangement of its readings must be far better.
const SENSOR_MARGIN: f32 = 15.0;

/// Reads a cube from red, green and blue on any scale, in the order of [`Cube::stickers`](crate::Cube::stickers).
///
/// Negative readings count as zero. Fails if a reading is not finite, or if they fit no real cube.
pub fn from_readings(readings: &[[f32; 3]; 54]) -> Result<Scan, Error> {
    if let Some(at) = readings.iter().position(|rgb| !rgb.iter().all(|channel| channel.is_finite())) {
        let face = Face::ALL[at / 9];
        return Err(
            Code::Syntax.error(format!("reading {}, on the {face} face, is not a finite number", at + 1))
        );
    }
    verdict::verdict(&search::search(&shade::shades(readings), SENSOR_MARGIN), "scan")
}

/// Reads a cube from a photo of each face, best in the order of [`Face::ALL`] and upright as in the net.
///
/// Fails if a photo shows no face, or if the faces are no real cube's in any arrangement.
pub fn from_photos(photos: &[RgbImage; 6]) -> Result<Scan, Error> {
    let (mut readings, mut faults) = ([[0.0; 3]; 54], Vec::new());
    for (at, (photo, face)) in photos.iter().zip(readings.chunks_mut(9)).enumerate() {
        match photo::read_face(photo) {
            Some(colours) => face.copy_from_slice(&colours),
            None => {
                faults.push(Code::NoPuzzle.fault(format!("no face of a cube was found in photo {}", at + 1)))
            }
        }
    }
    Error::unless_empty(faults).map_err(|error| {
        error.with_advice("photograph each face from straight ahead, with all nine stickers in view")
    })?;
    let faces: Vec<&[f32]> = readings.chunks(9).map(<[_]>::as_flattened).collect();
    let mut pairs = (0..6).flat_map(|second| (0..second).map(move |first| (first, second)));
    if let Some((first, second)) = pairs.find(|&(first, second)| are_alike(faces[first], faces[second])) {
        return Err(Code::Misread.error(format!(
            "photos {} and {} show the same face",
            first + 1,
            second + 1
        )));
    }
    verdict::verdict(&search::search(&shade::shades(&readings), 0.0), "photo")
}

/// Whether no reading differs by more than a little of the brightest. Two faces of a cube differ at least in their centres.
fn are_alike(one: &[f32], other: &[f32]) -> bool {
    let brightest = one.iter().copied().fold(0.0, f32::max);
    one.iter().zip(other).all(|(one, other)| (one - other).abs() <= 0.04 * brightest)
}
