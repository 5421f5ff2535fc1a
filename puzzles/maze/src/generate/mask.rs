//! Shapes a grid by the "42", by words, or by a picture.

use std::collections::VecDeque;

use unriddle_core::{Attachment, Cell, Code, DisjointSets, Error, message, option, option_with};
use unriddle_media::{decode, is_picture};
use unriddle_render::Stencil;
use unriddle_scene::geometry::{Point, point};

use crate::Walls;
use crate::amazeing::forty_two;
use crate::bits::{Bits, ones};
use crate::grid::Grid;

/// A capital's height in cells, unless the size is given.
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

/// Which cells are mostly ink, once a stencil is fitted into the middle of a `room` of the drawing.
fn cover(stencil: &Stencil, walls: &Walls, room: Point) -> impl Fn(Cell) -> bool {
    let (size, extent) = (stencil.ink.bounds().size(), walls.tiling().extent());
    let dots = if walls.grid() == Grid::Circle {
        size.length() / room.x
    } else {
        f32::max(size.x / room.x, size.y / room.y)
    };
    move |cell| {
        let is_ink = |&(x, y): &(f32, f32)| {
            let at = (walls.tiling().middle(cell) + point(x, y) - extent * 0.5) * dots + size * 0.5;
            stencil.ink.get(at) == Some(true)
        };
        [(0.0, 0.0), (-0.3, -0.3), (0.3, -0.3), (-0.3, 0.3), (0.3, 0.3)]
            .iter()
            .filter(|spot| is_ink(spot))
            .count()
            >= 3
    }
}

impl Mask {
    pub fn read(mask: &Attachment) -> Result<Self, Error> {
        let bytes: &[u8] = mask.as_ref();
        if cfg!(feature = "pictures") && is_picture(bytes) {
            let stencil = Stencil::of_picture(&decode(bytes)?, "mask")?;
            let scaled =
                |side: usize| (side * USUAL_SIDE).div_ceil(stencil.ink.width.max(stencil.ink.height));
            let size = (scaled(stencil.ink.width), scaled(stencil.ink.height));
            return Ok(Self::Shape(stencil, size));
        }
        let text = unriddle_text::decode(bytes);
        if text.trim() == "42" {
            Ok(Self::FortyTwo)
        } else if let Some(ink) = Stencil::marks_in(&text) {
            let stencil = Stencil::new(ink.width, ink.height, |x, y| ink.row(y)[x], "mask")?;
            let size = (stencil.ink.width, stencil.ink.height);
            Ok(Self::Shape(stencil, size))
        } else if cfg!(feature = "pictures") {
            Stencil::of_words(text.trim(), "mask").map(Self::Words)
        } else {
            Err(Code::Unsupported.error("this build takes a mask only as 42, or as rows of # and dots"))
        }
    }

    /// The columns and the rows that suit it.
    pub fn size(&self) -> Option<(usize, usize)> {
        let cells = |dots: usize| dots * CAPITAL_CELLS / Stencil::CAPITAL_PIXELS + 2 * MARGIN as usize;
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
            ) * (Stencil::CAPITAL_PIXELS as f32)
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
                cover(stencil, walls, point((extent.x - margin).max(1.0), (extent.y - margin).max(1.0)));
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
