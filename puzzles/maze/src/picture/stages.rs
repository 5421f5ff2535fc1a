//! Pictures of how a maze was read.

use unriddle_core::{Error, Search};
use unriddle_media::RgbImage;
use unriddle_render::{Canvas, Figure};
use unriddle_scene::Rgb;
use unriddle_scene::geometry::{Point, point};

use super::candidates::{self, Candidate, Standing};
use super::ink::PALE;
use super::layout::WallLayout;
use super::scaled::ScaledPicture;

const LABELLED: Rgb = [0, 90, 255];
const PLAIN: Rgb = [0, 190, 60];
const DOUBTFUL: Rgb = [255, 120, 0];

/// The walls and the possible ends of the likeliest maze in a picture, if there is any, each with its name.
pub fn stages(
    picture: &RgbImage,
    ends: [Option<Point>; 2],
    search: &mut Search<'_>,
) -> Result<Vec<(&'static str, RgbImage)>, Error> {
    let Some((scaled, layout, _)) = super::find(picture, ends, true, search)? else { return Ok(Vec::new()) };
    let boxed = boxed(picture, &scaled, &layout, &candidates::shown(&scaled, &layout, search)?)?;
    Ok(vec![("1-walls", walls(&layout)), ("2-ends", boxed)])
}

fn walls(layout: &WallLayout) -> RgbImage {
    RgbImage::from_fn(layout.firm.width as u32, layout.firm.height as u32, |x, y| {
        let cell = y as usize * layout.firm.width + x as usize;
        unriddle_media::Rgb(match () {
            () if layout.firm[cell] => [if layout.inside[cell] { 0 } else { 120 }; 3],
            () if layout.faint[cell] > PALE => [230, 30, 30],
            () if layout.network[cell] => [255; 3],
            () if layout.inside[cell] => [255, 225, 120],
            () => [170, 205, 240],
        })
    })
}

fn boxed(
    picture: &RgbImage,
    scaled: &ScaledPicture,
    layout: &WallLayout,
    candidates: &[Candidate],
) -> Result<RgbImage, Error> {
    let mut canvas = Canvas::over(picture)?;
    let width = (picture.width().max(picture.height()) as f32 / 250.0).max(1.5);
    for candidate in candidates {
        let bounds = candidate.bounds.grown(0.5 * layout.widths.pitch());
        let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)]
            .map(|(x, y)| bounds.corner() + point(x * bounds.size().x, y * bounds.size().y));
        let colour = match candidate.standing {
            Standing::Doubtful => DOUBTFUL,
            Standing::Plain => PLAIN,
            Standing::Labelled => LABELLED,
        };
        let frame = Figure::Stroke(corners.into(), width, colour);
        canvas.draw(&frame, None, &|at| scaled.to_pixels(layout.window.corner() + at))?;
    }
    Ok(canvas.finish())
}
