//! Shapes a grid by the "42", by words, or by a picture.

use std::collections::VecDeque;

use unriddle_core::{Attachment, Cell, Code, DisjointSets, Error, message, option, option_with};
use unriddle_media::{Rgb, RgbImage, decode, is_picture};
use unriddle_raster::Plane;
use unriddle_render::{Canvas, Figure};
use unriddle_scene::geometry::{Point, point};

use crate::Walls;
use crate::amazeing::forty_two;
use crate::bits::{Bits, ones};
use crate::grid::Grid;

const LONGEST_WORDS: usize = 200;
/// Every line is drawn as wide as the longest, so many lines would make a huge picture.
const MOST_LINES: usize = 8;
/// A capital's height in the picture that words are drawn into, and in cells unless the size is given.
const CAPITAL_PIXELS: usize = 96;
const CAPITAL_CELLS: usize = 16;
const FEWEST_CAPITAL_CELLS: f32 = 5.0;
/// The longer side of a maze that fills a picture, unless the size is given.
const USUAL_SIDE: usize = 48;
/// A part with fewer cells is left out, rather than bridged to the rest.
const SMALLEST_PART: usize = 4;
/// Cells of maze that are kept all round words that are cut out.
const MARGIN: f32 = 2.0;

pub(super) enum Mask {
    FortyTwo,
    Words(Stencil),
    /// With the size that it suggests.
    Shape(Stencil, (usize, usize)),
}

/// Rows of dots that are ink or not, cropped to the ink.
pub(super) struct Stencil {
    ink: Plane<bool>,
}

impl Stencil {
    fn new(width: usize, height: usize, is_ink: impl Fn(usize, usize) -> bool) -> Result<Self, Error> {
        let span = |length: usize, has_ink: &dyn Fn(usize) -> bool| {
            Some((0..length).position(has_ink)?..(0..length).rposition(has_ink)? + 1)
        };
        let across = span(width, &|x| (0..height).any(|y| is_ink(x, y)));
        let down = span(height, &|y| (0..width).any(|x| is_ink(x, y)));
        let (across, down) = across.zip(down).ok_or_else(|| Code::BadOption.error("the mask is blank"))?;
        let ink = down.flat_map(|y| across.clone().map(move |x| (x, y))).map(|(x, y)| is_ink(x, y)).collect();
        Ok(Self { ink: Plane::new(across.len(), ink) })
    }

    /// Ink is whatever is unlike the picture's corners.
    fn of_picture(picture: &RgbImage) -> Result<Self, Error> {
        let (width, height) = picture.dimensions();
        let mut corners = [(0, 0), (width - 1, 0), (0, height - 1), (width - 1, height - 1)]
            .map(|(x, y)| picture[(x, y)].0);
        corners.sort_unstable();
        let unlike = |pixel: &Rgb<u8>| {
            (0..3).map(|channel| pixel[channel].abs_diff(corners[2][channel])).max().unwrap_or(0)
        };
        let threshold = picture.pixels().map(unlike).max().unwrap_or(0) / 3;
        Self::new(width as usize, height as usize, |x, y| unlike(&picture[(x as u32, y as u32)]) > threshold)
    }

    fn of_words(words: &str) -> Result<Self, Error> {
        if words.chars().count() > LONGEST_WORDS || words.lines().count() > MOST_LINES {
            return Err(Code::Limit.error(format!(
                "the words of a mask may have {LONGEST_WORDS} characters and {MOST_LINES} lines at most"
            )));
        }
        let (lines, height) = (words.lines().collect::<Vec<_>>(), CAPITAL_PIXELS as f32);
        let width =
            (lines.iter().map(|line| line.chars().count()).max().unwrap_or(0) + 1) * 2 * CAPITAL_PIXELS;
        let mut canvas =
            Canvas::new(width as u32, ((lines.len() + 1) * 3 * CAPITAL_PIXELS / 2) as u32, [255; 3])?;
        for (number, text) in (1..).zip(lines) {
            let centre = point(width as f32 / 2.0, 1.5 * height * number as f32);
            let figure = Figure::Text { text, centre, height, bold: true, colour: [0; 3] };
            let refusal = |_| {
                Code::Font
                    .error("the font lacks a letter of the mask")
                    .with_advice("give a picture of the words")
            };
            canvas.draw(&figure, None, &|at| at).map_err(refusal)?;
        }
        Self::of_picture(&canvas.finish())
    }

    /// Which cells are mostly ink, once it is fitted into the middle of a `room` of the drawing.
    fn cover(&self, walls: &Walls, room: Point) -> impl Fn(Cell) -> bool {
        let (size, extent) = (self.ink.bounds().size(), walls.tiling().extent());
        let dots = if walls.grid() == Grid::Circle {
            size.length() / room.x
        } else {
            f32::max(size.x / room.x, size.y / room.y)
        };
        move |cell| {
            let is_ink = |&(x, y): &(f32, f32)| {
                let at = (walls.tiling().middle(cell) + point(x, y) - extent * 0.5) * dots + size * 0.5;
                self.ink.get(at) == Some(true)
            };
            [(0.0, 0.0), (-0.3, -0.3), (0.3, -0.3), (-0.3, 0.3), (0.3, 0.3)]
                .iter()
                .filter(|spot| is_ink(spot))
                .count()
                >= 3
        }
    }
}

impl Mask {
    pub fn read(mask: &Attachment) -> Result<Self, Error> {
        let bytes: &[u8] = mask.as_ref();
        if cfg!(feature = "pictures") && is_picture(bytes) {
            let stencil = Stencil::of_picture(&decode(bytes)?)?;
            let scaled =
                |side: usize| (side * USUAL_SIDE).div_ceil(stencil.ink.width.max(stencil.ink.height));
            let size = (scaled(stencil.ink.width), scaled(stencil.ink.height));
            return Ok(Self::Shape(stencil, size));
        }
        let text = unriddle_text::decode(bytes);
        let (text, rows) = (text.trim(), text.lines().map(str::as_bytes).collect::<Vec<_>>());
        if text == "42" {
            Ok(Self::FortyTwo)
        } else if rows.len() > 1 && rows.iter().all(|row| row.iter().all(|byte| b"#X. ".contains(byte))) {
            let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
            let stencil =
                Stencil::new(width, rows.len(), |x, y| matches!(rows[y].get(x), Some(b'#' | b'X')))?;
            let size = (stencil.ink.width, stencil.ink.height);
            Ok(Self::Shape(stencil, size))
        } else if cfg!(feature = "pictures") {
            Stencil::of_words(text).map(Self::Words)
        } else {
            Err(Code::Unsupported.error("this build takes a mask only as 42, or as rows of # and dots"))
        }
    }

    /// The columns and the rows that suit it.
    pub fn size(&self) -> Option<(usize, usize)> {
        let cells = |dots: usize| dots * CAPITAL_CELLS / CAPITAL_PIXELS + 2 * MARGIN as usize;
        match self {
            Self::FortyTwo => None,
            Self::Words(stencil) => Some((cells(stencil.ink.width), cells(stencil.ink.height))),
            Self::Shape(_, size) => Some(*size),
        }
    }

    /// Masks cells so that the rest hang together. Gives notes for the user.
    pub fn apply(
        &self,
        walls: &mut Walls,
        is_inverted: bool,
        ends: [Option<Cell>; 2],
    ) -> Result<Vec<String>, Error> {
        let (stencil, is_cut_out) = match self {
            Self::FortyTwo if walls.grid() != Grid::Square || is_inverted => {
                return Err(Code::Conflict
                    .error("the 42 is cut out of a square grid")
                    .with_advice(message!("for the words, write ", option_with("mask", "\"4 2\""))));
            }
            Self::FortyTwo => return Ok(Vec::from_iter(forty_two::cut_out(walls, ends, false)?)),
            Self::Words(stencil) => (stencil, !is_inverted),
            Self::Shape(stencil, _) => (stencil, is_inverted),
        };
        let (extent, margin) = (walls.tiling().extent(), if is_cut_out { 2.0 * MARGIN } else { 0.0 });
        if let (Self::Words(_), Some((columns, rows))) = (self, self.size())
            && f32::min(
                (extent.x - margin) / stencil.ink.width as f32,
                (extent.y - margin) / stencil.ink.height as f32,
            ) * (CAPITAL_PIXELS as f32)
                < FEWEST_CAPITAL_CELLS
        {
            let error =
                Code::Infeasible.error("the maze is too small for the words of its mask to be legible");
            return Err(error.with_advice(message!(
                "leave out ",
                option("size"),
                ", which gives about {columns}x{rows}"
            )));
        }
        let mut kept = Bits::new(walls.tiling().slots());
        {
            let is_ink =
                stencil.cover(walls, point((extent.x - margin).max(1.0), (extent.y - margin).max(1.0)));
            walls
                .members()
                .ones()
                .filter(|&slot| is_ink(walls.tiling().cell(slot)) != is_cut_out)
                .for_each(|slot| kept.set(slot));
        }
        let kept = joined(walls, &kept).ok_or_else(|| {
            Code::Infeasible
                .error("the mask leaves no room for a maze")
                .with_advice(message!("give a larger ", option("size")))
        })?;
        walls.members().ones().filter(|&slot| !kept.has(slot)).for_each(|slot| walls.mask_slot(slot));
        Ok(Vec::new())
    }
}

/// The kept cells with short bridges between their parts, as in a stencil, and without specks.
fn joined(walls: &Walls, kept: &Bits) -> Option<Bits> {
    let (tiling, all) = (walls.tiling(), walls.members());
    let (mut unseen, mut large, mut from) = (kept.clone(), Bits::new(tiling.slots()), 0);
    let (mut origin, mut queue, mut parts) = (vec![None::<(u32, u32)>; tiling.slots()], VecDeque::new(), 0);
    while let Some(start) = unseen.next(from) {
        let part = walls.take_part(&mut unseen, start, |_| u8::MAX);
        if part.len() >= SMALLEST_PART {
            for slot in part {
                large.set(slot as usize);
                origin[slot as usize] = Some((parts, slot));
                queue.push_back(slot as usize);
            }
            parts += 1;
        }
        from = start;
    }

    // All parts spread at once. Where two meet that are not yet joined, both ways back become a bridge.
    let mut sets = DisjointSets::new(parts as usize);
    while let Some(slot) = queue.pop_front().filter(|_| parts > 1) {
        for other in ones(tiling.sides_into(&all, slot).into()).map(|side| tiling.across(slot, side)) {
            let mine = origin[slot]?.0;
            let Some((theirs, _)) = origin[other] else {
                origin[other] = Some((mine, slot as u32));
                queue.push_back(other);
                continue;
            };
            if sets.join(mine as usize, theirs as usize) {
                for mut slot in [slot, other] {
                    while !large.has(slot) {
                        large.set(slot);
                        slot = origin[slot]?.1 as usize;
                    }
                }
            }
        }
    }
    (parts > 0).then_some(large)
}
