//! A maze that is drawn as paths on a ground, with no outer wall: light on dark, or roads across a field.

use unriddle_core::{OutOfBudget, Search};
use unriddle_raster::{Bounds, Component, Connectivity, Plane, STEP, steps};

use super::drawing::Drawing;
use super::hull::Hull;
use super::ink::{Ink, Widths};
use super::layout::WallLayout;
use super::marks;
use super::openings::Opening;
use super::passes::{components, distances};
use super::scaled::{ScaledPicture, Tone};

/// Lines that are thinner than this share of the gaps between them are walls.
const BROAD: f32 = 0.6;
/// The least difference between paths and their ground, over the three channels.
const CONTRAST: f32 = 110.0;
/// A path is a way in if it juts this many of its widths out of the maze. A square corner juts 0.4.
const JUTTING: f32 = 0.65;

/// The maze whose corridors are `line` and the rest of the `rough` ink among it. `widths` took that for a wall.
pub(super) fn layout(
    scaled: &ScaledPicture,
    tone: Tone,
    rough: &Plane<bool>,
    line: &Component,
    widths: Widths,
    search: &mut Search<'_>,
) -> Result<Option<WallLayout>, OutOfBudget> {
    let widths = Widths { corridor: widths.wall, wall: widths.corridor };
    if widths.corridor < BROAD * widths.wall || line.bounds.size().length() < 5.0 * widths.pitch() {
        return Ok(None);
    }
    let mut firm = rough.map(|_| true);
    Hull::around([line].into_iter()).cells(rough.width).for_each(|cell| firm[cell] = !rough[cell]);
    let Some(ground) = components(&firm, Connectivity::Eight, search)?.into_iter().next() else {
        return Ok(None);
    };
    let ink = Ink { firm, faint: rough.map(|_| 0), tone };
    let Some(drawing) = Drawing::new(scaled, ink, &ground, widths, search)? else { return Ok(None) };

    let radius = 0.8 * widths.wall + 1.0;
    let window = line.bounds.grown(radius + widths.pitch() + 3.0);
    let away = distances(&rough.mask_of([line]).window(&window, false), search)?;
    if !stands_out(scaled, line, &window, &away, widths) {
        return Ok(None);
    }
    let room = away.map(|distance| distance > steps(radius));
    let spaces = components(&room, Connectivity::Eight, search)?;
    let outside = room.mask_of(spaces.iter().filter(|space| space.bounds.x.start == 0));
    // Cells that are deep in the maze, where a lone path has none.
    let body = distances(&outside, search)?.map(|distance| distance > steps(radius + widths.corridor));
    let jut = distances(&body, search)?.map(|distance| distance.saturating_sub(steps(widths.corridor)));

    let on_the_page = rough.map(|_| true).window(&window, false);
    let inside = outside.zip(&on_the_page, |outside, on_the_page| !outside && on_the_page);
    let walls = drawing.ink.firm.window(&window, true);
    let Some(mut layout) = WallLayout::new(&drawing, window, inside, &walls, search)? else {
        return Ok(None);
    };
    let count = |least: u16| {
        (0..jut.values.len()).filter(|&cell| layout.network[cell] && layout.clearance[cell] > least).count()
    };
    // Paths are of one width, unlike the paper round a maze.
    if 25 * count(steps(widths.corridor)) > count(0) {
        return Ok(None);
    }
    let least = steps(JUTTING * widths.corridor) + STEP / 2;
    let stubs = layout.network.zip(&jut, |is_path, jut| is_path && jut > least);
    let tip = |stub: &Component| {
        let cell = stub
            .indices()
            .max_by_key(|&cell| u32::from(jut[cell]) + 2 * u32::from(layout.clearance[cell]))?;
        Some(Opening { cell, width: widths.corridor })
    };
    let mut tips: Vec<Opening> = Vec::new();
    for tip in components(&stubs, Connectivity::Eight, search)?.iter().filter_map(tip) {
        // A square end may show as its two corners.
        let near = Bounds::at(jut.centre_of(tip.cell)).grown(widths.corridor);
        if !tips.iter().any(|known| near.has(jut.centre_of(known.cell))) {
            tips.push(tip);
        }
    }
    layout.openings = tips;
    layout.is_of_paths = true;
    Ok(Some(layout))
}

/// Whether the page all round a line is of another colour. If not, the line is only the paper between walls.
fn stands_out(
    scaled: &ScaledPicture,
    line: &Component,
    window: &Bounds,
    away: &Plane<u16>,
    widths: Widths,
) -> bool {
    let ring = steps(widths.pitch())..steps(widths.pitch()) + STEP;
    let ring = (0..away.values.len()).filter(|&cell| ring.contains(&away[cell]));
    let colours: Vec<_> =
        ring.map(|cell| scaled.colours.get(window.corner() + away.centre_of(cell))).collect();
    let own = marks::usual(&scaled.colours, line.indices());
    let unlike =
        colours.iter().flatten().filter(|&&colour| marks::difference(colour, own) > CONTRAST).count();
    10 * unlike > 7 * colours.len()
}
