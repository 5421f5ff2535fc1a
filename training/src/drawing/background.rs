//! Draws what lies under the marks: the cells' colours, their lines or tiles, and the frames of clues.

use unriddle_core::{Cell, Place, Random};
use unriddle_render::Figure;
use unriddle_scene::Rgb;
use unriddle_scene::geometry::{Point, middle, point, square};

use super::page::{any_colour, mix};
use super::style::{Frame, LineStyle};
use super::{BoardSpec, Kind, Mark, Medium, Page, Style, extras};
use crate::Result;

/// The colour of each cell, where that is not the paper's.
fn tints(board: &BoardSpec, style: &Style<'_>, random: &mut Random) -> Vec<Option<Rgb>> {
    let size = board.size();
    let any_cell = |random: &mut Random| Cell::nth(random.below(size * size), size);
    if style.has_coloured_regions {
        let colours = region_colours(size, style, random);
        let hovered = (style.medium == Medium::Screen && random.chance(0.25)).then(|| any_cell(random));
        let shade = random.between(0.1..0.25);
        let tint = |cell| {
            let colour = colours[usize::from(board.groups[cell]) % size];
            Some(if hovered == Some(cell) { mix(colour, [0; 3], shade) } else { colour })
        };
        return board.groups.cells().map(tint).collect();
    }
    if style.has_shaded_givens {
        let shade = mix(style.paper, style.ink, random.between(0.09..0.2));
        return board
            .groups
            .cells()
            .map(|cell| matches!(board.mark(cell), Some(Mark::Given(_))).then_some(shade))
            .collect();
    }
    let accent = mix(style.ink, any_colour(random, 60.0, 255.0), random.between(0.2..1.0));
    let (pale, strong) = (mix(style.paper, accent, random.between(0.1..0.25)), mix(style.paper, accent, 0.4));
    let (chosen, pattern) =
        (any_cell(random), if board.kind == Kind::StarBattle { 9 } else { random.below(9) });
    let tint = |cell: Cell| match (pattern, style.medium) {
        (0, _) => (board.groups[cell] % 2 == 1).then_some(pale),
        (1, Medium::Paper) => random.chance(0.2).then_some(strong),
        (1..=4, Medium::Screen) if cell == chosen || random.chance(0.04) => Some(strong),
        (1..=4, Medium::Screen) => (cell.row == chosen.row || cell.column == chosen.column).then_some(pale),
        _ => None,
    };
    board.groups.cells().map(tint).collect()
}

/// Colours that the eye can tell apart, if only just where borders part them too.
fn region_colours(count: usize, style: &Style<'_>, random: &mut Random) -> Vec<Rgb> {
    let (low, high) = if style.is_dark() { (35.0, 150.0) } else { (115.0, 256.0) };
    let apart = if style.is_borderless { 400 / count.max(8) as u32 + 10 } else { 12 };
    let mut colours = vec![style.paper];
    while colours.len() <= count {
        let colour = any_colour(random, low, high);
        let distance =
            |other: &Rgb| (0..3).map(|part| u32::from(colour[part].abs_diff(other[part]))).sum::<u32>();
        colours.extend(colours.iter().all(|other| distance(other) >= apart).then_some(colour));
    }
    colours.split_off(1)
}

pub(super) fn draw(page: &mut Page, board: &BoardSpec, style: &Style<'_>, random: &mut Random) -> Result<()> {
    for (cell, tint) in board.groups.cells().zip(tints(board, style, random)) {
        let reach = |width: f32| point(width, width) * 0.5;
        match (style.lines, tint) {
            (LineStyle::Tiles { fill, radius, is_outlined: true, colour }, _) => {
                page.rounded(middle(cell), reach(fill), radius, mix(colour, style.ink, 0.3))?;
                page.rounded(middle(cell), reach(fill - 0.06), radius, tint.unwrap_or(style.paper))?;
            }
            (LineStyle::Tiles { fill, radius, colour, .. }, _) => {
                let own = |tint| if style.has_coloured_regions { tint } else { mix(tint, colour, 0.4) };
                let colour = tint.map(|tint| mix(own(tint), style.ink, 0.08)).unwrap_or(colour);
                page.rounded(middle(cell), reach(fill), radius, colour)?;
            }
            (LineStyle::Lines { .. }, Some(tint)) => page.rounded(middle(cell), reach(1.01), 0.0, tint)?,
            (LineStyle::Lines { .. }, None) => {}
        }
    }
    extras::shade(page, &board.extras, style, random)?;
    if style.medium == Medium::Screen && board.kind != Kind::StarBattle {
        select(page, board, style, random)?;
    }
    rule(page, board, style)?;
    extras::draw(page, &board.extras, style, random)?;
    let clues = board.marks.iter().filter(|(place, _)| place.cell(board.size()).is_none());
    clues.into_iter().try_for_each(|&(place, _)| frame(page, place, board.size(), style))
}

/// Some apps put discs under numbers, or an outline in the selected cell.
fn select(page: &mut Page, board: &BoardSpec, style: &Style<'_>, random: &mut Random) -> Result<()> {
    let (discs, radius) = (random.between(-3.0..0.5), (style.height * 0.7).clamp(0.36, 0.46));
    let colour = mix(style.paper, mix(style.ink, style.pen, 0.5), random.between(0.12..0.3));
    for cell in board.groups.cells().filter(|&cell| board.mark(cell).is_some() && random.chance(discs)) {
        page.rounded(middle(cell), point(radius, radius), radius, colour)?;
    }
    if random.chance(0.3) {
        let centre = middle(Cell::nth(random.below(board.size().pow(2)), board.size()));
        let outline = square(centre, 0.45).into_iter().cycle().take(5).collect();
        page.draw(&Figure::Stroke(outline, random.between(0.04..0.1), style.pen))?;
    }
    Ok(())
}

fn rule(page: &mut Page, board: &BoardSpec, style: &Style<'_>) -> Result<()> {
    let (thin, heavy, border, is_dashed) = match style.lines {
        LineStyle::Lines { thin, heavy, border, is_dashed } => (Some(thin), heavy, border, is_dashed),
        LineStyle::Tiles { fill, .. } => {
            (None, ((1.0 - fill) * 0.6, mix(style.ink, style.paper, 0.3)), 0.0, false)
        }
    };
    let corner = |cell: Cell| middle(cell) - point(0.5, 0.5);
    let mut borders = Vec::new();
    for cell in board.groups.cells() {
        let above = cell.row.checked_sub(1).map(|row| (Cell { row, ..cell }, point(1.0, 0.0)));
        let left = cell.column.checked_sub(1).map(|column| (Cell { column, ..cell }, point(0.0, 1.0)));
        for (other, along) in above.into_iter().chain(left) {
            let stretch = |from: f32, to: f32| vec![corner(cell) + along * from, corner(cell) + along * to];
            if board.groups[cell] != board.groups[other] && !style.is_borderless {
                borders.push(Figure::Stroke(stretch(0.0, 1.0), heavy.0, heavy.1));
            } else if let Some(thin) = thin.filter(|_| is_dashed) {
                for from in [0.04, 0.24, 0.44, 0.64, 0.84] {
                    page.draw(&Figure::Stroke(stretch(from, from + 0.11), thin.0, thin.1))?;
                }
            } else if let Some(thin) = thin {
                page.draw(&Figure::Stroke(stretch(thin.0 / 2.0, 1.0 - thin.0 / 2.0), thin.0, thin.1))?;
            }
        }
    }
    if border > 0.0 {
        let (near, far) = ((heavy.0 - border) / 2.0, board.size() as f32 + (border - heavy.0) / 2.0);
        let outline = [(near, near), (far, near), (far, far), (near, far), (near, near)];
        borders.push(Figure::Stroke(outline.map(|(x, y)| point(x, y)).into(), border, heavy.1));
    }
    borders.iter().try_for_each(|border| page.draw(border))
}

/// The way from a place to the grid: nothing for a cell.
pub(super) fn inwards(place: Place, size: usize) -> Point {
    let towards = |along: isize| f32::from(along < 0) - f32::from(along >= size as isize);
    point(towards(place.column), towards(place.row))
}

impl Style<'_> {
    /// Where a cell's mark, or a clue, is centred.
    pub fn centre(&self, place: Place, size: usize) -> Point {
        middle(place) - inwards(place, size) * (self.clue_distance - 0.5)
    }
}

fn frame(page: &mut Page, place: Place, size: usize, style: &Style<'_>) -> Result<()> {
    let (centre, reach) = (style.centre(place, size), (style.height * 0.85).clamp(0.3, 0.42));
    let (fill, (width, line)) = match style.lines {
        LineStyle::Lines { thin, .. } => (mix(style.paper, style.ink, 0.13), thin),
        LineStyle::Tiles { colour, .. } => (colour, (0.02, mix(colour, style.ink, 0.3))),
    };
    let outline = |corners: &[(f32, f32)], reach: f32| -> Vec<Point> {
        let corners = corners.iter().chain(&corners[..1]);
        corners.map(|&(x, y)| centre + point(x, y).turned(inwards(place, size)) * reach).collect()
    };
    match style.frame {
        Frame::Bare => Ok(()),
        Frame::Disc => page.rounded(centre, point(reach, reach) * 1.1, reach * 1.1, fill),
        Frame::Cell => {
            let square = outline(&[(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)], 0.5);
            page.draw(&Figure::Stroke(square, width, line))
        }
        Frame::Arrow => {
            let arrow = outline(&[(-1.0, -1.0), (0.7, -1.0), (1.35, 0.0), (0.7, 1.0), (-1.0, 1.0)], reach);
            page.draw(&Figure::Polygon(arrow.clone(), fill))?;
            page.draw(&Figure::Stroke(arrow, width, line))
        }
    }
}
