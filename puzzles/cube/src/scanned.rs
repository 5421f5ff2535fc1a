//! A scan as a puzzle, with what the user should know of it.

use serde_json::json;
use unriddle_core::wording::{counted, list};
use unriddle_core::{Code, Error, Parsed, facts};
use unriddle_media::RgbImage;

use crate::geometry::sticker_name;
use crate::scan::{self, Scan};
use crate::{Cube, Face};

pub(crate) fn parsed(Scan { cube, doubts, mut notes, is_reordered, may_be_mirrored }: Scan) -> Parsed<Cube> {
    if is_reordered || may_be_mirrored {
        let (top, front) = (cube.centre(Face::U), cube.centre(Face::F));
        notes.push(format!(
            "Hold the cube with {top} on top and {front} in front: any moves are for that hold."
        ));
    }
    if !doubts.is_empty() {
        let doubted =
            doubts.iter().map(|&sticker| format!("{} ({})", sticker_name(sticker), cube.stickers[sticker]));
        notes.push(format!("Please check these stickers: {}.", list(doubted, "and")));
    }
    let doubt = if may_be_mirrored {
        Some(
            Code::Misread
                .error("the photos seem mirrored, so the cube is in doubt")
                .with_advice("take them unmirrored, or check the colours and give the cube as facelets"),
        )
    } else if !doubts.is_empty() {
        let message = format!("the scan leaves {} in doubt", counted(doubts.len(), "sticker"));
        Some(
            Code::Misread
                .error(message)
                .with_advice("scan again, or check them and give the cube as facelets"),
        )
    } else {
        is_reordered.then(|| {
            Code::Misread
                .error("the faces are out of order, so it is in doubt how the cube is held")
                .with_advice("give them in the order up, right, front, down, left, back")
        })
    };
    let colours: String = cube.stickers.iter().map(|colour| colour.letter()).collect();
    let places: Vec<[usize; 2]> = doubts.iter().map(|sticker| [sticker / 9, sticker % 9]).collect();
    let mut parsed = Parsed::from(cube);
    parsed.doubt = doubt;
    parsed.notes = notes.into_iter().map(Into::into).collect();
    parsed.facts = facts([("doubts", json!(places)), ("colours", json!(colours))]);
    parsed
}

/// Reads a cube from a photo of each face.
pub fn from_photos(photos: Vec<RgbImage>) -> Result<Parsed<Cube>, Error> {
    let photos =
        photos.try_into().map_err(|_| Code::Missing.error("a cube takes six photos, one of each face"))?;
    scan::from_photos(&photos).map(parsed)
}
