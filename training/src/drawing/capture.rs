//! From a board to a picture file: a screenshot, a scan or a photo.

use unriddle_core::{Cell, Random};
use unriddle_media::{RgbImage, blur, encode_jpeg, encode_png};
use unriddle_render::Camera;
use unriddle_scene::geometry::{Lattice, point};
use unriddle_vision::layout::Zone;

use super::blocks::BlockStyle;
use super::page::mix;
use super::{BoardSpec, Family, GridLayout, Medium, Page, Style, Truth};
use super::{background, cages, clutter, figures, lines, margins, marks, signs};
use crate::Result;

/// Pages are drawn at least this finely before a camera sees them.
const FINEST_DETAIL: f32 = 44.0;

/// A picture file, and where the board lies in it.
pub struct PictureFile {
    /// JPEG or PNG.
    pub file: Vec<u8>,
    /// The board's crossings.
    pub lattice: Lattice,
    /// What is on it.
    pub truth: Truth,
}

/// The clean page or screen, and what is on it.
pub fn draw(
    board: &BoardSpec,
    style: &Style<'_>,
    layout: GridLayout,
    random: &mut Random,
) -> Result<(RgbImage, Truth)> {
    let is_outlined = board.family == Family::Cages && !style.has_coloured_regions && random.chance(0.1);
    let board = &if is_outlined { cages::outlined(board) } else { board.clone() };
    let mut page = Page::new(layout, style.page)?;
    let tinted = background::draw(&mut page, board, style, random)?;
    clutter::surroundings(&mut page, board, style, random)?;
    if style.medium == Medium::Paper {
        clutter::wear(&mut page, style, random)?;
    }
    let blocks = BlockStyle::random(board, style, random);
    blocks.fill(&mut page, board, style)?;
    let zones = page.truth.zones.clone();
    let is_hidden = |cells: [Cell; 2]| {
        !blocks.is_ruled && cells.iter().all(|&it| zones.get(&it.into()) == Some(&Zone::Block))
    };
    margins::numbers(&mut page, board, style, random)?;
    margins::runs(&mut page, board, style, random)?;
    lines::rule(&mut page, board, style, is_hidden, random)?;
    figures::draw(&mut page, board, style, tinted, random)?;
    blocks.letter(&mut page, board, style, random)?;
    cages::draw(&mut page, board, style, tinted.cages, random)?;
    let written = marks::print(&mut page, board, style, random)?;
    signs::draw(&mut page, board, style, random)?;
    let mut truth = std::mem::take(&mut page.truth);
    let mut page = page.finish();
    let has_labels = board.has_small_print() && board.family != Family::Blocks;
    marks::write((&mut page, layout), &written, has_labels, &mut truth, style, random);
    // A dialog dims the board behind it.
    if style.medium == Medium::Screen && random.chance(0.04) {
        let (veil, share) = (*random.pick(&[[0; 3], [0; 3], [255; 3]]), random.between(0.3..0.75));
        page.pixels_mut().for_each(|pixel| pixel.0 = mix(pixel.0, veil, share));
    }
    Ok((page, truth))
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
        let (page, truth) = draw(board, style, layout, random)?;
        // Many a screenshot has been resized.
        let page = if random.chance(0.3) { blur(&page, random.between(0.4..0.8)) } else { page };
        let quality = 45 + random.below(50) as u8;
        let file = if random.chance(0.4) { encode_jpeg(&page, quality)? } else { encode_png(&page)? };
        let lattice = Lattice::from_fn(layout.extent, |row, column| crossing(layout, row, column));
        return Ok(PictureFile { file, lattice, truth });
    };
    let fine = GridLayout { pixels_in_a_cell: layout.pixels_in_a_cell.max(FINEST_DETAIL), ..layout };
    let (page, truth) = draw(board, style, fine, random)?;
    let [width, height] = [page.width(), page.height()]
        .map(|side| side as f32 * layout.pixels_in_a_cell / fine.pixels_in_a_cell);
    let (sin, cos) = (turn.sin().abs(), turn.cos().abs());
    let frame = [width * cos + height * sin, width * sin + height * cos].map(|side| (1.12 * side) as u32);
    // A lens blurs by a share of its frame, and people come closer to a large board, or to small print.
    let finest = if board.has_small_print() {
        style.small
    } else {
        style.height.min(if board.has_signs() { 0.22 } else { 0.45 })
    };
    let damage = damage * (finest * layout.pixels_in_a_cell / width.min(height) * 28.0).min(1.2);
    let camera = Camera::random(&page, frame, turn, damage.min(1.1), random);
    let lattice = Lattice::from_fn(layout.extent, |row, column| camera.project(crossing(fine, row, column)));
    Ok(PictureFile { file: camera.shoot(&page, random)?, lattice, truth })
}
