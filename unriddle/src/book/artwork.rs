//! The user's pictures, made ready for print.

use unriddle_media::RgbImage;
use unriddle_render::print::{INCH, Image};
use unriddle_scene::geometry::{Point, point};

use super::Plan;
use crate::Error;

/// Finer pictures only make a larger file.
const MOST_PIXELS_TO_AN_INCH: f32 = 450.0;

pub(super) fn decoded(plan: &Plan, name: &str) -> Result<RgbImage, Error> {
    unriddle_media::decode(plan.file(name)?).map_err(|error| error.within(name))
}

/// With no more pixels than can be printed on a side of this length.
pub(super) fn within(picture: &RgbImage, longest: f32) -> RgbImage {
    unriddle_media::shrunk(picture, (longest / INCH * MOST_PIXELS_TO_AN_INCH) as u32)
}

/// The largest part of its middle that has the shape of a frame, and the share of the picture that is cut off.
pub(super) fn cropped(picture: &RgbImage, frame: Point) -> (Image, f32) {
    let whole = point(picture.width() as f32, picture.height() as f32);
    let kept = frame * f32::min(whole.x / frame.x, whole.y / frame.y);
    let [left, top] = [whole.x - kept.x, whole.y - kept.y].map(|cut| (0.5 * cut) as u32);
    let [width, height] = [kept.x, kept.y].map(|side| (side as u32).max(1));
    let part = RgbImage::from_fn(width, height, |x, y| picture[(left + x, top + y)]);
    (Image::in_colour(&within(&part, frame.x.max(frame.y))), 1.0 - kept.x * kept.y / (whole.x * whole.y))
}
