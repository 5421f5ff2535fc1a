//! A maze from a whole picture, and its answer drawn into that picture.

use std::sync::Arc;

use serde_json::{Value, json};
use unriddle_core::{Cell, Error, Facts, Parsed, Search, facts};
use unriddle_media::RgbImage;
use unriddle_render::{Canvas, Figure};
use unriddle_scene::Rgb;
use unriddle_scene::geometry::{Point, middle, point};

use crate::draw::REACHED;
use crate::formats::pixels;
use crate::picture::{Tracing, advice_on_line, stages, trace};
use crate::puzzle::Matrix;
use crate::solve::Flood;
use crate::{Format, Maze, Route};

const ROUTE: Rgb = [225, 30, 60];
const ENDS: [Rgb; 2] = [[0, 160, 70], [240, 120, 0]];

/// Reads a picture that has a pixel for each cell, if it is one.
pub fn from_pixels(
    picture: &RgbImage,
    format: &Format,
    is_told: bool,
) -> Result<Option<Parsed<Maze>>, Error> {
    let maze = pixels::read(picture, format.ends()?, is_told).transpose()?;
    Ok(maze.map(|mut maze| {
        (maze.shows_distances, maze.shows_arrows) = (format.distances, format.arrows);
        maze.into()
    }))
}

/// Reads a photo, a scan or a screenshot. Unless it `is_told` to be a maze, it must clearly be one.
pub fn from_photo(
    picture: &RgbImage,
    format: &Format,
    is_told: bool,
    search: &mut Search<'_>,
) -> Result<Option<Parsed<Maze>>, Error> {
    let ends = format.ends()?.map(|end| end.map(middle));
    let is_told = is_told || ends.iter().any(Option::is_some);
    let Some(tracing) = trace(picture, ends, is_told, search)? else { return Ok(None) };
    let mut matrix = Matrix::new(tracing.columns, tracing.open.len() / tracing.columns)?;
    tracing
        .open
        .chunks(tracing.columns)
        .enumerate()
        .for_each(|(row, cells)| matrix.fill(row, cells, |&is_open| is_open));
    let mut parsed =
        Parsed::from(Maze::checked(matrix.walls(), true, Some(tracing.entry), vec![tracing.exit])?);
    parsed.facts = facts([("ends", json!(tracing.ends))]);
    (parsed.puzzle.shows_distances, parsed.puzzle.tracing) = (format.distances, Some(Arc::new(tracing)));
    Ok(Some(parsed))
}

/// Named pictures of how a photo is read.
pub fn stages_of_photo(
    picture: &RgbImage,
    format: &Format,
    search: &mut Search<'_>,
) -> Result<Vec<(&'static str, RgbImage)>, Error> {
    stages(picture, format.ends()?.map(|end| end.map(middle)), search)
}

/// Checks a line that was drawn on the photo that a maze was read from, or gives a hint for it.
pub fn advice_on_photo(
    maze: &Maze,
    attempt: &str,
    wants_hint: bool,
    search: &mut Search<'_>,
) -> Option<Result<Facts, Error>> {
    Some(advice_on_line(maze.tracing.as_ref()?, attempt, wants_hint, search))
}

/// The usual width of a corridor in that photo, in pixels.
pub fn corridor_width(maze: &Maze) -> Option<f32> {
    Some(maze.tracing.as_ref()?.corridor_width)
}

pub(crate) fn outline(tracing: &Tracing, route: &Route) -> Value {
    let points = tracing.outline(&route.cells().collect::<Vec<_>>());
    points.into_iter().map(|at| json!([at.x.floor() as i64, at.y.floor() as i64])).collect()
}

/// The photo that a maze was read from, with its ends, and its route. If it has none, all that can be reached
/// is tinted.
pub fn painted(maze: &Maze, route: Option<&Route>, photo: &RgbImage) -> Option<Result<RgbImage, Error>> {
    let tracing = maze.tracing.as_ref()?;
    let paint = || {
        let mut canvas = Canvas::over(&if tracing.route.is_some() {
            photo.clone()
        } else {
            reach(maze, tracing, photo)?
        })?;
        let thinnest = photo.width().max(photo.height()) as f32 / 900.0;
        let width = (0.4 * tracing.corridor_width).clamp(1.5, 12.0 * thinnest.max(1.0));
        let mut figures =
            Vec::from_iter(route.map(|route| {
                Figure::Stroke(tracing.outline(&route.cells().collect::<Vec<_>>()), width, ROUTE)
            }));
        for (end, colour) in [tracing.entry, tracing.exit].into_iter().zip(ENDS) {
            let (centre, radius) =
                (tracing.corner + middle(end) * tracing.pixels_per_cell, f32::max(width, 5.0 * thinnest));
            let rim = (0..24)
                .map(|step| centre + Point::heading(step as f32 * std::f32::consts::TAU / 24.0) * radius);
            figures.push(Figure::Polygon(rim.collect(), colour));
        }
        figures.iter().try_for_each(|figure| canvas.draw(figure, None, &|at| at))?;
        Ok(canvas.finish())
    };
    Some(paint())
}

fn reach(maze: &Maze, tracing: &Tracing, photo: &RgbImage) -> Result<RgbImage, Error> {
    let budget = unriddle_core::Budget::unlimited();
    let (reached, mut tinted) = (
        Flood::new(&maze.walls, maze.slot(maze.entry())).filled(&mut Search::new(&budget))?.trail,
        photo.clone(),
    );
    for (x, y, pixel) in tinted.enumerate_pixels_mut() {
        let at = (point(x as f32 + 0.5, y as f32 + 0.5) - tracing.corner) * (1.0 / tracing.pixels_per_cell);
        if at.x >= 0.0
            && at.y >= 0.0
            && maze.walls.slot(Cell::new(at.y as usize, at.x as usize)).is_some_and(|slot| reached.has(slot))
        {
            pixel.0 = [0, 1, 2].map(|channel| pixel[channel] / 4 + REACHED[channel] / 4 * 3);
        }
    }
    Ok(tinted)
}
