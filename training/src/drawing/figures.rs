//! Draws diagonals and windows, and what only other puzzles have: thermometers, arrows, islands, words and pictures.

use unriddle_core::{Cell, Place, Random};
use unriddle_render::{Figure, Font};
use unriddle_scene::geometry::{middle, point};
use unriddle_vision::layout::{Content, Feature};

use super::background::Tinted;
use super::page::{any_colour, corner, mix, scatter};
use super::{BoardSpec, Extra, Page, Style, cages};
use crate::Result;

pub(super) fn draw(
    page: &mut Page,
    board: &BoardSpec,
    style: &Style<'_>,
    tinted: Tinted,
    random: &mut Random,
) -> Result<()> {
    let accent = mix(style.ink, any_colour(random, 0.0, 255.0), random.between(-0.7..0.9).max(0.0));
    let (is_broad, has_bulbs, far) = (random.chance(0.6), random.chance(0.7), page.layout.far());
    let broad = (random.between(0.08..0.3), mix(style.paper, accent, random.between(0.18..0.45)));
    let words = style.any_type(random.between(0.15..0.4), style.ink, random);
    let (picture, aside) =
        (random.between(0.5..0.85), if random.chance(0.5) { scatter(random, 0.25) } else { point(0.0, 0.0) });
    let island = (0.62 * style.height + random.between(0.05..0.15)).min(0.47);
    for extra in &board.extras {
        match extra {
            Extra::Diagonals if !tinted.diagonals => {
                let fine = (random.between(0.012..0.04), mix(accent, style.paper, random.between(0.0..0.6)));
                let (pen, dashes) = if random.chance(0.25) {
                    ((0.4 * broad.0, broad.1), 0.0)
                } else {
                    (fine, random.between(-6.0..9.0))
                };
                for ends in [[point(0.0, 0.0), far], [point(far.x, 0.0), point(0.0, far.y)]] {
                    page.dashed(ends, pen, (if dashes < 2.0 { 0.0 } else { dashes }, 0.55))?;
                }
                let crossed = (0..board.extent().rows)
                    .flat_map(|row| [row, far.x as usize - 1 - row].map(|it| Cell::new(row, it)));
                page.truth.features.extend(crossed.map(|cell| (Place::from(cell), Feature::Diagonal)));
            }
            Extra::Shading(cells) if !tinted.shading => {
                cages::outline(page, cells, random.between(0.06..0.12), style, random)?;
                cages::note_cages(page, cells);
            }
            Extra::Path(cells) => {
                let pen = if is_broad { broad } else { (0.035, mix(accent, style.paper, 0.3)) };
                page.draw(&Figure::Stroke(cells.iter().copied().map(middle).collect(), pen.0, pen.1))?;
                if has_bulbs {
                    page.disc(middle(cells[0]), 0.39, pen.1)?;
                    page.disc(middle(cells[0]), 0.355, if is_broad { pen.1 } else { style.paper })?;
                }
                page.truth.features.extend(cells.iter().map(|&cell| (cell.into(), Feature::Figure)));
            }
            Extra::Island(cell) => {
                page.disc(middle(*cell), island, style.ink)?;
                match is_broad {
                    true => page.dark_cells.push(*cell),
                    false => page.disc(
                        middle(*cell),
                        0.87 * island,
                        if has_bulbs { style.paper } else { broad.1 },
                    )?,
                }
            }
            Extra::Word(cell, text) => {
                page.print(
                    text,
                    &words.within(text, 0.9 - 2.0 * aside.x.abs()),
                    corner(*cell) + point(0.5, 0.5) + aside,
                )?;
                let content = if text.len() == 1 { Content::Value } else { Content::Other };
                page.truth.contents.insert((*cell).into(), content);
            }
            Extra::Picture(cell, character) => {
                page.text(&character.to_string(), &Font::built_in(false), accent, &|at| {
                    middle(*cell) + at * picture
                })?;
                page.truth.contents.insert((*cell).into(), Content::Other);
            }
            _ => {}
        }
    }
    Ok(())
}
