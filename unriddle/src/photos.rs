//! Made-up photos of generated puzzles, for training readers.

use unriddle_core::{Code, Error, Random};
use unriddle_media::{Rgb, RgbImage};
use unriddle_render::{Camera, pixels};
use unriddle_scene::geometry::point;
use unriddle_scene::{Area, Scene};

/// The longer side of a photo: so many pixels for each cell, within these bounds.
const CELL_PIXELS: usize = 72;
const SIDES: [usize; 2] = [640, 2000];
/// The most that a photo is turned, in radians, and the worst camera.
const TURN: f32 = 0.15;
const DAMAGE: f32 = 0.6;

pub(crate) struct Shot {
    /// As JPEG.
    pub file: Vec<u8>,
    /// The puzzle's own cells, without any clues round them, as `[x, y]` clockwise from the top left.
    pub corners: [[i32; 2]; 4],
}

pub(crate) fn take(scene: &Scene, mut random: Random) -> Result<Shot, Error> {
    if !crate::pictures::ARE_READ {
        return Err(Code::Unsupported.error("this build makes no photos"));
    }
    let drawn = pixels(scene)?;
    let margin = drawn.width().max(drawn.height()) / 12;
    let page = RgbImage::from_fn(drawn.width() + 2 * margin, drawn.height() + 2 * margin, |x, y| {
        drawn
            .get_pixel_checked(x.wrapping_sub(margin), y.wrapping_sub(margin))
            .copied()
            .unwrap_or(Rgb([255; 3]))
    });
    let side = (CELL_PIXELS * scene.rows.max(scene.columns)).clamp(SIDES[0], SIDES[1]) as u32;
    let frame = [page.width(), page.height()].map(|length| length * side / page.width().max(page.height()));
    let (turn, damage) = (random.between(-TURN..TURN), random.between(0.0..DAMAGE));
    let camera = Camera::random(&page, frame, turn, damage, &mut random);

    // The drawing has half a cell of paper all round.
    let (cell, Area { corner, rows, columns }) =
        (drawn.width() as f32 / (scene.columns + 1) as f32, scene.board());
    let ([left, right], [top, bottom]) =
        ([corner.column, corner.column + columns], [corner.row, corner.row + rows]);
    let corners = [(left, top), (right, top), (right, bottom), (left, bottom)].map(|(x, y)| {
        let at = camera
            .project(point(x as f32 + 0.5, y as f32 + 0.5) * cell + point(margin as f32, margin as f32));
        [at.x.round() as i32, at.y.round() as i32]
    });
    Ok(Shot { file: camera.shoot(&page, &mut random)?, corners })
}
