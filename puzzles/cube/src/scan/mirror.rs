//! Notices photos that are mirror images.
//!
//! With left and right swapped they make a cube that can be solved, but not by the moves that solve the real one. Only
//! its centres give it away, by running the wrong way round.

use std::array::from_fn;

use unriddle_core::Error;

use super::search::search;
use super::shade::{Channels, shades};
use super::verdict::{Verdict, verdict};
use crate::{Colour, Draft, Face};

/// The verdict on photos, and whether each had to be flipped from left to right for it.
pub(super) fn judge(readings: &[Channels; 54]) -> Result<(Verdict, bool), Error> {
    let judged = |readings: &[Channels; 54]| verdict(&search(&shades(readings), 0.0), "photo");
    let given = judged(readings)?;
    if Draft::new(given.stickers).has_usual_centres() {
        return Ok((given, false));
    }
    let flipped =
        given.arrangement.is_reordered().then(|| judged(&from_fn(|at| readings[at - at % 3 + 2 - at % 3])));
    let finding = match (has_reversed_centres(&given.stickers), flipped.and_then(Result::ok)) {
        (true, Some(flipped)) => {
            return Ok((doubted(flipped, "The photos seem mirrored, and were flipped back.", ""), true));
        }
        (true, None) => "The centres are a mirror image of the usual ones.",
        // With other colours than the usual, the only sign is that flipping would put the photos in order.
        (false, Some(flipped)) if !flipped.arrangement.is_reordered() => {
            "The photos are swapped or mirrored."
        }
        (false, _) => return Ok((given, false)),
    };
    Ok((doubted(given, finding, " If not, the photos are mirrored: take them with another camera."), false))
}

/// Whether the centres are a mirror image of the usual ones.
fn has_reversed_centres(stickers: &[Colour; 54]) -> bool {
    let mut swapped = *stickers;
    swapped.swap(centre(Face::R), centre(Face::L));
    Draft::new(swapped).has_usual_centres()
}

fn centre(face: Face) -> usize {
    9 * face as usize + 4
}

/// A cube may really be made that way, so the user is told how to find out.
fn doubted(mut verdict: Verdict, finding: &str, otherwise: &str) -> Verdict {
    let [top, front, right] = [Face::U, Face::F, Face::R].map(|face| verdict.stickers[centre(face)]);
    let check = format!("Check that {right} is on the right when {top} is on top and {front} in front.");
    verdict.notes.insert(0, format!("{finding} {check}{otherwise}"));
    let sides = [Face::R, Face::L].map(centre);
    let doubts =
        (0..54).filter(|sticker| sides.contains(sticker) || verdict.doubts.contains(sticker)).collect();
    Verdict { doubts, may_be_mirrored: true, ..verdict }
}
