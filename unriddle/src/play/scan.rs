//! A cube's scan, a photo at a time.

use serde_json::{Value, json};
use unriddle_core::{Code, Error};
use unriddle_cube::Face;
use unriddle_cube::scan::{Assembly, FaceReadings, Shot, assemble, shot};
use unriddle_media::decode;
use unriddle_play::Game;

use super::display::data_url;
use crate::pictures::{ARE_READ, not_read};

/// Reads the photo of one face, given those that are `taken` already. Faces are counted in the order URFDLB.
pub fn read_face(file: &[u8], face: usize, taken: &[Option<FaceReadings>; 6]) -> Result<Value, Error> {
    if !ARE_READ {
        return Err(not_read());
    }
    let face = *Face::ALL.get(face).ok_or_else(|| Code::BadOption.error("a cube has six faces"))?;
    let Shot { readings, picture } = shot(&decode(file)?, face, taken)?;
    Ok(json!({"readings": readings, "url": data_url(&picture)?}))
}

/// The game that six faces make, even if it is no real cube, and where each photo lies in its net.
pub fn join_faces(faces: &[FaceReadings; 6]) -> Result<Value, Error> {
    if !ARE_READ {
        return Err(not_read());
    }
    let Assembly { draft, doubts, notes, is_flipped, photos } = assemble(faces)?;
    let doubts: Vec<[usize; 2]> = doubts.iter().map(|sticker| [sticker / 9, sticker % 9]).collect();
    let game = Game { puzzle: draft, ..Game::default() };
    Ok(json!({"game": game, "doubts": doubts, "notes": notes, "isFlipped": is_flipped, "photos": photos}))
}
