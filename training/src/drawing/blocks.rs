//! Draws blocks, with their diagonals and their sums.

use unriddle_core::{Cell, Random};
use unriddle_render::Figure;
use unriddle_scene::geometry::{Point, middle, point};
use unriddle_scene::{Rgb, Sums};
use unriddle_vision::layout::Zone;

use super::page::{any_colour, brightness, corner, ink_on, mix};
use super::{BoardSpec, Extra, Family, Page, Style};
use crate::Result;

/// How one publisher draws blocks.
pub(super) struct BlockStyle {
    /// The colour of a block with sums, of one without, and of the half that has a sum.
    fill: Rgb,
    bare: Rgb,
    half: Rgb,
    /// Whether the grid's lines run on between two blocks.
    pub is_ruled: bool,
}

fn blocks(board: &BoardSpec) -> impl Iterator<Item = (Cell, Sums)> {
    board
        .extras
        .iter()
        .filter_map(|extra| if let Extra::Block(cell, sums) = extra { Some((*cell, *sums)) } else { None })
}

impl BlockStyle {
    pub fn random(board: &BoardSpec, style: &Style<'_>, random: &mut Random) -> Self {
        let dark = mix(style.ink, style.paper, random.between(0.0..0.25));
        let fill = match random.below(if board.family == Family::Blocks { 12 } else { 4 }) {
            0..4 if style.is_dark() && random.chance(0.5) => [0; 3],
            0..4 => dark,
            4..8 => mix(style.paper, style.ink, random.between(0.14..0.7)),
            8..11 => mix(
                mix(style.paper, style.ink, 0.3),
                any_colour(random, 0.0, 255.0),
                random.between(0.3..0.8),
            ),
            _ => style.paper,
        };
        let is_split = random.chance(0.17);
        let bare = match random.below(10) {
            0..3 => dark,
            3 if board.family == Family::Blocks => style.page,
            _ => fill,
        };
        let half = if is_split { mix(style.paper, fill, random.between(0.0..0.4)) } else { fill };
        Self { fill, bare, half, is_ruled: random.chance(0.7) }
    }

    /// Draws what lies under the grid's lines.
    pub fn fill(&self, page: &mut Page, board: &BoardSpec, style: &Style<'_>) -> Result<()> {
        let reach = 0.505 * style.room();
        for (cell, sums) in blocks(board) {
            page.truth.zones.insert(cell.into(), Zone::Block);
            page.dark_cells.push(cell);
            let colour = if sums == Sums::default() { self.bare } else { self.fill };
            page.rounded(middle(cell), point(reach, reach), 0.0, colour)?;
            for (sum, tip) in [(sums.down, point(-1.0, 1.0)), (sums.across, point(1.0, -1.0))] {
                let half = [point(-1.0, -1.0), point(1.0, 1.0), tip].map(|at| middle(cell) + at * reach);
                sum.map_or(Ok(()), |_| page.draw(&Figure::Polygon(half.into(), self.half)))?;
            }
        }
        Ok(())
    }

    /// Draws the diagonals and the sums.
    pub fn letter(
        &self,
        page: &mut Page,
        board: &BoardSpec,
        style: &Style<'_>,
        random: &mut Random,
    ) -> Result<()> {
        let mut ink = ink_on(self.half, random);
        // Some set white on a middling grey.
        if (120.0..185.0).contains(&brightness(self.half)) && random.chance(0.35) {
            ink = [255; 3];
        }
        let [thin, _] = style.pens();
        let is_plain = (brightness(thin.1) - brightness(self.half)).abs() > 35.0 && random.chance(0.6);
        let pen = if is_plain {
            thin
        } else {
            (random.between(0.015..0.05), mix(ink, self.fill, random.between(0.0..0.4)))
        };
        let look = style.any_type(style.small * style.room(), ink, random);
        let (has_arrows, has_all_diagonals) = (random.chance(0.08), random.chance(0.25));
        let (reach, hug) =
            (style.room() * if random.chance(0.15) { 0.38 } else { 0.5 }, random.between(0.05..0.13));
        let (slide, has_light_lines) =
            (random.between(0.0..1.0).powi(2), self.is_ruled && !is_plain && random.chance(0.6));
        for (cell, sums) in blocks(board).filter(|_| board.family == Family::Blocks) {
            for side in [point(1.0, 0.0), point(0.0, 1.0)].into_iter().filter(|_| has_light_lines) {
                page.line(corner(cell), corner(cell) + side, pen)?;
            }
            if !has_arrows && (has_all_diagonals || sums != Sums::default()) {
                page.line(middle(cell) - point(reach, reach), middle(cell) + point(reach, reach), pen)?;
            }
            for (sum, way) in [(sums.down, point(0.0, 1.0)), (sums.across, point(1.0, 0.0))] {
                let Some(text) = sum.map(|sum| sum.to_string()) else { continue };
                let look = look.within(&text, 0.5 * style.room());
                let far = point(1.0, 1.0) * (0.5 * style.room() - hug)
                    - point(look.width("00") * 0.5, 0.5 * look.height);
                let inwards = (1.0 - slide * (0.33 / look.height - 0.8).min(1.0)).max(0.0);
                let offset: Point =
                    if way.x > 0.0 { point(far.x, -far.y * inwards) } else { point(-far.x * inwards, far.y) };
                page.print(&text, &look, middle(cell) + offset)?;
                if has_arrows {
                    let tip = [point(0.47, -0.1), point(0.6, 0.0), point(0.47, 0.1)]
                        .map(|at| middle(cell) + at.turned(way));
                    page.draw(&Figure::Polygon(tip.into(), style.ink))?;
                }
            }
        }
        Ok(())
    }
}
