//! The live camera. Reading a frame is slow and following a board is quick, so a page runs both side by side.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde::Serialize;
use serde_json::Value;
use unriddle_core::{Budget, Code, Error, Message, Search};
use unriddle_media::RgbImage;
use unriddle_scene::geometry::point;
use unriddle_vision::{Chosen, Evidence, Validity, follow as following};

use super::display::opened;
use super::tally::Sighting;
use super::{Opening, Tally};
use crate::adapter::{Detection, Shown};
use crate::catalogue::CATALOGUE;
use crate::verbs::opening;
use crate::{Engine, kinds, pictures};

/// A board's corners as `[x, y]`, clockwise from its top left, in widths of the frame.
type Corners = [[f32; 2]; 4];

/// One frame of a camera.
pub struct Frame(Arc<RgbImage>);

impl Frame {
    /// From rows of this width, of red, green, blue and alpha, as a canvas gives them.
    pub fn from_rgba(width: u32, bytes: &[u8]) -> Result<Self, Error> {
        let refusal =
            || Code::BadFile.error(format!("{} bytes are not whole rows of {width} pixels", bytes.len()));
        let (pixels, stride) = (bytes.as_chunks::<4>().0, (width as usize).saturating_mul(4));
        if bytes.is_empty() || !bytes.len().is_multiple_of(stride) {
            return Err(refusal());
        }
        let colours: Vec<[u8; 3]> = pixels.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
        let picture = RgbImage::from_raw(width, (bytes.len() / stride) as u32, colours.into_flattened());
        Ok(Self(Arc::new(picture.ok_or_else(refusal)?)))
    }
}

/// The puzzle in a frame, as it and the frames before show it.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct FrameReading {
    kind: &'static str,
    opening: Value,
    notes: Vec<Message>,
    /// Whether the last frames agree on a proper puzzle.
    is_sure: bool,
    corners: Corners,
    /// For [`follow`].
    likeness: String,
}

/// Reads the grid puzzle nearest the middle of a frame, and counts it in the tally.
pub fn watch(
    engine: &Engine,
    frame: &Frame,
    tally: &mut Tally,
    wants_photo: bool,
    budget: &Budget,
) -> Result<Option<FrameReading>, Error> {
    if !pictures::ARE_READ {
        return Err(pictures::not_read());
    }
    let picture = &frame.0;
    let evidence = Evidence::new(picture, &engine.models);
    let middle = point(picture.width() as f32, picture.height() as f32) * 0.5;
    let distance = |chosen: &Chosen<'_, '_, Opening>| (chosen.claim.lattice.centre() - middle).length();
    // The kind that was last seen is likely still there, and asking the others takes longer than asking it.
    let read = |only: Option<&str>| {
        evidence.puzzles(kinds().len(), |kind, grid| {
            if only.is_some_and(|name| kinds()[kind].kind.name != name) {
                return Ok(None);
            }
            // A board with markings of another puzzle has no game, but its claim still counts against others.
            let found = CATALOGUE[kind].read_picture(Shown::Grid(grid, &[]), &mut Search::new(budget))?;
            Ok(found
                .and_then(Detection::claimed)
                .map(|(claim, found)| (claim, opening(&found).unwrap_or_default())))
        })
    };
    let mut puzzles = read(tally.certain_kind())?;
    if tally.certain_kind().is_some() && !puzzles.iter().any(|chosen| chosen.claim.is_certain()) {
        puzzles = read(None)?;
    }
    let Some(Chosen { kind, claim, found, .. }) =
        puzzles.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    else {
        return Ok(None);
    };
    // A blurred frame may have hidden what this one shows, so those before it count no longer.
    if claim.validity == Validity::Foreign {
        *tally = Tally::default();
        return Ok(None);
    }
    let (kind, board) = (kinds()[kind].kind.name, &claim.lattice);
    let sighting = Sighting::new(kind, &found, claim.is_certain());
    let Some(agreed) = found.board.as_ref().and_then(|(boards, _)| tally.count(boards, sighting)) else {
        return Ok(None);
    };

    let corners = board.corners().map(|at| at * (picture.width() as f32).recip());
    let photo = wants_photo.then(|| Arc::clone(picture));
    let opening = Opening { game: Some(agreed.game), doubts: agreed.doubts, photo, ..found };
    Ok(Some(FrameReading {
        kind,
        opening: opened(&opening)?,
        notes: opening.notes.into_iter().map(|note| note.worded(&|_, _| None)).collect(),
        is_sure: agreed.is_sure,
        corners: corners.map(|at| [at.x, at.y]),
        likeness: BASE64_STANDARD.encode(following::likeness(picture, corners).unwrap_or_default()),
    }))
}

/// Where the board of a reading is in a later frame, if it is near any of the places where it was.
pub fn follow(frame: &Frame, likeness: &str, starts: &[Corners]) -> Option<Corners> {
    const MOST_STARTS: usize = 4;
    if !pictures::ARE_READ {
        return None;
    }
    let starts: Vec<_> =
        starts.iter().take(MOST_STARTS).map(|start| start.map(|[x, y]| point(x, y))).collect();
    let found = following::follow(&frame.0, &BASE64_STANDARD.decode(likeness).ok()?, &starts)?;
    Some(found.map(|at| [at.x, at.y]))
}
