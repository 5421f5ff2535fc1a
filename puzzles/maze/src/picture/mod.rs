//! Finds the way through a photo, scan or screenshot of a maze of any shape.
//!
//! No grid is assumed. The picture becomes ink and paper (`ink`), the longest line is taken for a wall and the
//! others are gathered round it (`drawing`), and a ball rolled round those marks off the outside (`layout`).
//! Or the line is itself the way (`paths`). Several such readings compete (`segment`). In the best, the ends are the
//! user's (`given`) or the picture's (`candidates`, `labels`, `ends`), and a route is sought and checked (`route`,
//! `audit`). `join` does those in turn, and asks about whatever is not certain (`question`).

mod arrows;
mod audit;
mod candidates;
mod drawing;
mod ends;
mod figures;
mod given;
mod hull;
mod ink;
mod join;
mod labelling;
mod labels;
mod layout;
mod line;
mod marks;
mod metrics;
mod openings;
mod passes;
mod paths;
mod question;
mod route;
mod scaled;
mod score;
mod segment;
mod stages;
#[cfg(test)]
mod tests;
mod tracing;
mod words;

use join::{NAMES, completed, joined, placed};
use layout::WallLayout;
pub use line::advice_on_line;
use scaled::ScaledPicture;
pub use stages::stages;
pub use tracing::Tracing;
use unriddle_core::{Cell, Code, Error, Search};
use unriddle_media::RgbImage;
use unriddle_raster::{Bounds, is_in_picture};
use unriddle_scene::geometry::Point;

/// About how many cells a picture is reduced to at first, and the most for a closer look.
const FIRST_CELLS: usize = 1_000_000;
const MOST_CELLS: usize = 16_000_000;
/// Corridors narrower than this many cells get the closer look.
const NARROW: f32 = 7.0;

/// Reads the maze in a picture. `ends` are the entry and the exit in pixels, where the user has given them.
///
/// Unless the picture `is_told` to be a maze, this is `None` for any that is not surely one.
pub fn trace(
    picture: &RgbImage,
    ends: [Option<Point>; 2],
    is_told: bool,
    search: &mut Search<'_>,
) -> Result<Option<Tracing>, Error> {
    let (width, height) = picture.dimensions();
    for (name, end) in NAMES.into_iter().zip(ends) {
        if end.is_some_and(|end| !is_in_picture(picture, end)) {
            let message = format!(
                "the {name} lies outside the picture, which has {height} rows and {width} columns of pixels"
            );
            return Err(Code::BadOption.error(message).with_advice(question::advice()));
        }
    }
    let found = find(picture, ends, is_told, search)?;
    let found = found.filter(|(_, layout, score)| is_told || layout.is_surely_a_maze(*score));
    let (scaled, mut layout) = match found {
        Some((scaled, layout, _)) => (scaled, layout),
        None if is_told => {
            let advice = "crop it to the maze, with the walls in focus";
            return Err(Code::NoPuzzle.error("found no maze in the picture").with_advice(advice));
        }
        None => return Ok(None),
    };
    let mut given = [None; 2];
    for ((cell, name), end) in given.iter_mut().zip(NAMES).zip(ends) {
        *cell = end.map(|end| placed(&scaled, &mut layout, name, end, search)).transpose()?;
    }
    let ([entry, exit], route) = match given {
        [Some(entry), Some(exit)] => ([entry, exit], joined(&scaled, &layout, [entry, exit], search)?),
        _ => completed(&scaled, &mut layout, given, search).map(|(ends, route)| (ends, Some(route)))?,
    };
    let floor = route::floor(&layout, route.as_deref().unwrap_or(&[entry, exit]));
    let (cell, pixels_per_cell) = (|index| Cell::nth(index, floor.width), scaled.pixels_per_cell as f32);
    Ok(Some(Tracing {
        columns: floor.width,
        entry: cell(entry),
        exit: cell(exit),
        route: route.map(|route| route.into_iter().map(cell).collect()),
        open: floor.values,
        pixels_per_cell,
        corner: scaled.to_pixels(layout.window.corner()),
        corridor_width: layout.widths.corridor * pixels_per_cell,
        ends: [(entry, ends[0]), (exit, ends[1])].map(|(end, given)| {
            // A cell is several pixels, and the user's own is as good as its middle.
            let is_in_the_cell = |at: &Point| {
                Bounds::at(layout.firm.centre_of(end)).has(scaled.to_cells(*at) - layout.window.corner())
            };
            let own = given.filter(is_in_the_cell).map(|at| Cell::new(at.y as usize, at.x as usize));
            own.unwrap_or_else(|| question::pixel(&scaled, &layout, end))
        }),
    }))
}

/// The best maze in the picture, at a scale that shows its corridors, and its score.
fn find(
    picture: &RgbImage,
    ends: [Option<Point>; 2],
    is_told: bool,
    search: &mut Search<'_>,
) -> Result<Option<(ScaledPicture, WallLayout, f32)>, Error> {
    let scale_for = |pixels: usize, cells: usize| (pixels as f32 / cells as f32).sqrt();
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    if width.min(height) < 3 {
        return Ok(None);
    }
    let scale = (scale_for(width * height, FIRST_CELLS).round() as usize).max(1);
    let scaled = ScaledPicture::new(picture, [0..width, 0..height], scale, search)?;
    let first = segment::best_layout(&scaled, ends, f32::INFINITY, search)?;
    let (part, finer) = match &first {
        Some((layout, _)) if layout.widths.corridor < NARROW => {
            // A blurred look may have caught only some of the maze.
            let bounds = layout.window.grown(0.15 * layout.window.extent());
            let part = [(bounds.x, width), (bounds.y, height)].map(|(cells, most)| {
                cells.start.max(0) as usize * scale..most.min(cells.end as usize * scale)
            });
            (part, (scale as f32 * layout.widths.corridor / NARROW) as usize)
        }
        Some(_) => ([0..width, 0..height], scale),
        None => ([0..width, 0..height], scale / 2),
    };
    let finer = finer.max(scale_for(part[0].len() * part[1].len(), MOST_CELLS).ceil() as usize);
    if finer < scale {
        let scaled = ScaledPicture::new(picture, part, finer, search)?;
        // Wide corridors have had their turn, and a picture that may be no maze at all is not worth a second one.
        let widest = if is_told || first.is_none() {
            f32::INFINITY
        } else {
            2.0 * NARROW * scale as f32 / finer as f32
        };
        if let Some((mut layout, score)) = segment::best_layout(&scaled, ends, widest, search)? {
            layout.metrics.cover *=
                (scaled.colours.values.len() * finer * finer) as f32 / (width * height) as f32;
            return Ok(Some((scaled, layout, score)));
        }
    }
    Ok(first.map(|(layout, score)| (scaled, layout, score)))
}
