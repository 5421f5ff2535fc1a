//! Draws what other puzzles have beyond lines and large signs: cages, labels, shading and the like.

use unriddle_core::{Cell, Grid, Place, Random};
use unriddle_render::Figure;
use unriddle_scene::geometry::{Point, middle, point};

use super::page::{any_colour, mix};
use super::style::LineStyle;
use super::{Extra, Page, Style};
use crate::Result;

/// Draws the shading, which lies under the grid's lines.
pub(super) fn shade(page: &mut Page, extras: &[Extra], style: &Style<'_>, random: &mut Random) -> Result<()> {
    for extra in extras {
        let Extra::Shading(tints) = extra else { continue };
        let fill = if let LineStyle::Tiles { fill, .. } = style.lines { fill } else { 1.0 };
        let mut colours = vec![mix(style.paper, style.ink, random.between(0.12..0.3))];
        colours.extend(tints.cells().map(|_| mix(style.paper, any_colour(random, 0.0, 255.0), 0.4)));
        for cell in tints.cells().filter(|&cell| tints[cell] != 0) {
            page.rounded(middle(cell), point(fill, fill) * 0.5, 0.0, colours[usize::from(tints[cell]) - 1])?;
        }
    }
    Ok(())
}

/// Draws all else, which lies over the lines.
pub(super) fn draw(page: &mut Page, extras: &[Extra], style: &Style<'_>, random: &mut Random) -> Result<()> {
    if extras.is_empty() {
        return Ok(());
    }
    let (inset, small) = (random.between(0.08..0.14), random.between(0.15..0.22));
    let pen = DashedPen {
        width: random.between(0.015..0.03),
        colour: mix(style.ink, style.paper, random.between(0.0..0.4)),
        dashes: *random.pick(&[1.0, 5.0, 7.0, 9.0]),
    };
    let print = |page: &mut Page, text: &str, centre: Point, height: f32| {
        page.text(text, style.font, style.ink, &|at| centre + at * height)
    };
    let size = page.layout.size as f32;
    for extra in extras {
        match extra {
            Extra::Cages(cages) => {
                cages.cells().try_for_each(|cell| outline(page, cages, cell, inset, &pen))?
            }
            Extra::Label(cell, text) => {
                let reach = point(0.4 * text.chars().count() as f32, 0.5) * small;
                let centre = middle(*cell) - point(0.41, 0.41) + reach;
                print(page, text, centre, small)?;
            }
            Extra::Diagonals => {
                pen.line(page, point(0.0, 0.0), point(size, size))?;
                pen.line(page, point(size, 0.0), point(0.0, size))?;
            }
            Extra::Shading(_) => {}
            Extra::Block(cell) => page.rounded(middle(*cell), point(0.5, 0.5), 0.0, style.ink)?,
            Extra::Sign([one, other], text) => {
                let (centre, across) =
                    (middle(*one).towards(middle(*other), 0.5), middle(*other) - middle(*one));
                let radius = 0.6 * small;
                page.rounded(centre, point(radius, radius), radius, style.paper)?;
                page.text(text, style.font, style.ink, &|at| centre + at.turned(across) * (1.4 * small))?;
            }
            Extra::Thermometer(cells) => {
                let grey = mix(style.paper, style.ink, 0.25);
                page.rounded(middle(cells[0]), point(0.38, 0.38), 0.38, grey)?;
                page.draw(&Figure::Stroke(cells.iter().copied().map(middle).collect(), 1.4 * small, grey))?;
            }
            Extra::Number(centre, number) => {
                print(page, &number.to_string(), *centre, style.height.min(0.45))?
            }
        }
    }
    Ok(())
}

struct DashedPen {
    width: f32,
    colour: [u8; 3],
    /// How many there are in the length of a cell. With 1, the line is unbroken.
    dashes: f32,
}

impl DashedPen {
    fn line(&self, page: &mut Page, from: Point, to: Point) -> Result<()> {
        let count = ((to - from).length() * self.dashes).ceil();
        let length = if self.dashes > 1.0 { 0.45 } else { 1.0 };
        (0..count as usize).try_for_each(|dash| {
            let ends = [0.0, length].map(|along| from.towards(to, (dash as f32 + along) / count));
            page.draw(&Figure::Stroke(ends.into(), self.width, self.colour))
        })
    }
}

/// The part of a cage's outline that lies in one cell.
fn outline(page: &mut Page, cages: &Grid, cell: Cell, inset: f32, pen: &DashedPen) -> Result<()> {
    let is_joined = |towards: Point| {
        let Place { row, column } = cell.into();
        let other = Place::new(row + towards.y as isize, column + towards.x as isize).cell(cages.size());
        other.is_some_and(|other| cages[other] == cages[cell])
    };
    let sides = [point(0.0, -1.0), point(1.0, 0.0), point(0.0, 1.0), point(-1.0, 0.0)];
    sides.into_iter().filter(|&side| !is_joined(side)).try_for_each(|side| {
        let [from, to] = [point(side.y, side.x), point(-side.y, -side.x)].map(|along| {
            middle(cell) + side * (0.5 - inset) + along * if is_joined(along) { 0.5 } else { 0.5 - inset }
        });
        pen.line(page, from, to)
    })
}
