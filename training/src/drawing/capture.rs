//! From a board to a picture file: a screenshot, a scan or a photo.

use unriddle_core::Random;
use unriddle_media::{RgbImage, encode_jpeg, encode_png};
use unriddle_render::Camera;
use unriddle_scene::geometry::{Lattice, point};

use super::{BoardSpec, GridLayout, Medium, Page, Style, background, clutter, marks};
use crate::Result;

/// Pages are drawn at least this finely before a camera sees them.
const FINEST_DETAIL: f32 = 44.0;

/// A picture file, and where the board lies in it.
pub struct PictureFile {
    /// JPEG or PNG.
    pub file: Vec<u8>,
    /// The board's crossings.
    pub lattice: Lattice,
}

/// The clean page or screen.
pub fn draw(
    board: &BoardSpec,
    style: &Style<'_>,
    layout: GridLayout,
    random: &mut Random,
) -> Result<RgbImage> {
    let mut page = Page::new(layout, style.paper)?;
    if style.medium == Medium::Paper {
        clutter::wear(&mut page, style, random)?;
    }
    clutter::surroundings(&mut page, board.kind, style, random)?;
    background::draw(&mut page, board, style, random)?;
    marks::print(&mut page, board, style, random)?;
    let mut page = page.finish();
    if style.medium == Medium::Paper {
        marks::write(&mut page, layout, board, style, random);
    }
    Ok(page)
}

/// Takes a picture in which the page has about this layout.
///
/// With `camera`, a turn in radians and a damage from 0 to 1, it is a photo. Without, it is a screenshot or a scan.
pub fn take_picture(
    board: &BoardSpec,
    style: &Style<'_>,
    layout: GridLayout,
    camera: Option<(f32, f32)>,
    random: &mut Random,
) -> Result<PictureFile> {
    let crossing =
        |layout: GridLayout, row: usize, column: usize| layout.pixel(point(column as f32, row as f32));
    let Some((turn, damage)) = camera else {
        let page = draw(board, style, layout, random)?;
        let quality = 45 + random.below(50) as u8;
        let file = if random.chance(0.4) { encode_jpeg(&page, quality)? } else { encode_png(&page)? };
        return Ok(PictureFile {
            file,
            lattice: Lattice::from_fn(layout.size, |row, column| crossing(layout, row, column)),
        });
    };
    let fine = GridLayout { pixels_in_a_cell: layout.pixels_in_a_cell.max(FINEST_DETAIL), ..layout };
    let page = draw(board, style, fine, random)?;
    let [width, height] = [page.width(), page.height()]
        .map(|side| side as f32 * layout.pixels_in_a_cell / fine.pixels_in_a_cell);
    let (sin, cos) = (turn.sin().abs(), turn.cos().abs());
    let frame = [width * cos + height * sin, width * sin + height * cos].map(|side| (1.12 * side) as u32);
    // A lens blurs by a share of its frame, and people come closer to a large board.
    let damage = damage * (11.0 / (layout.size as f32 + 2.0 * layout.margin.x.min(layout.margin.y))).min(1.2);
    let camera = Camera::random(&page, frame, turn, damage.min(1.1), random);
    let lattice = Lattice::from_fn(layout.size, |row, column| camera.project(crossing(fine, row, column)));
    Ok(PictureFile { file: camera.shoot(&page, random)?, lattice })
}
