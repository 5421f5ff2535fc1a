//! A scan that is taken a photo at a time, by somebody who can take one again or correct a sticker.

use unriddle_core::{Code, Error};
use unriddle_media::RgbImage;
use unriddle_play::Play;

use super::{FaceReadings, STRAIGHT_AHEAD, are_alike, check_finite, face_name, joined, mirror, photo};
use crate::{Cube, Draft, Face};

/// What one photo shows.
pub struct Shot {
    /// Its stickers.
    pub readings: FaceReadings,
    /// The face alone, straightened.
    pub picture: RgbImage,
}

/// Reads the photo of a face. `taken` has what the others have shown so far, in the order of [`Face::ALL`].
pub fn shot(photo: &RgbImage, face: Face, taken: &[Option<FaceReadings>; 6]) -> Result<Shot, Error> {
    let name = face_name(face);
    let found = photo::find_face(photo).and_then(|found| Some((found.readings()?, found)));
    let (readings, found) = found.ok_or_else(|| {
        Code::NoPuzzle
            .error(format!("no cube was found in the photo of the {name} face"))
            .with_advice(STRAIGHT_AHEAD)
    })?;
    let is_twin =
        |&other: &Face| other != face && taken[other as usize].is_some_and(|it| are_alike(&it, &readings));
    match Face::ALL.into_iter().find(is_twin).map(face_name) {
        Some(twin) => {
            Err(Code::Misread.error(format!("the photo of the {name} face shows the {twin} face again")))
        }
        None => Ok(Shot { readings, picture: found.straightened() }),
    }
}

/// Six shots, put together for the user to confirm.
pub struct Assembly {
    /// The text for the editor. It has the stickers as they were seen, so it may be no real cube's.
    pub draft: String,
    /// As in a [`Scan`](super::Scan).
    pub doubts: Vec<usize>,
    /// As in a [`Scan`](super::Scan).
    pub notes: Vec<String>,
    /// Whether each photo is to be flipped from left to right, before it is turned.
    pub is_flipped: bool,
    /// For each face, which photo shows it, and the clockwise quarter turns that put that upright.
    pub photos: [[usize; 2]; 6],
}

/// Puts shots together. Fails only if the colours are too unclear to be worth correcting.
pub fn assemble(faces: &[FaceReadings; 6]) -> Result<Assembly, Error> {
    let readings = joined(faces);
    check_finite(&readings)?;
    let (verdict, is_flipped) = mirror::judge(&readings)?;
    // What was refused must not pass for a real cube.
    if let Some(refusal) = verdict.refusal.filter(|_| Draft::new(verdict.stickers).validate().is_ok()) {
        return Err(refusal);
    }
    let photos =
        std::array::from_fn(|face| [verdict.arrangement.photos[face], verdict.arrangement.turns[face]]);
    Ok(Assembly {
        draft: Cube { stickers: verdict.stickers }.to_draft(),
        doubts: verdict.doubts,
        notes: verdict.notes,
        is_flipped,
        photos,
    })
}
