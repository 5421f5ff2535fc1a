//! Draws the clues beside a board: single numbers in their frames, and the runs of each line.

use unriddle_core::{Extent, Place, Random};
use unriddle_render::Figure;
use unriddle_scene::geometry::{Point, middle, point};
use unriddle_vision::layout::{Content, Zone};
use unriddle_vision::{Frame, Sign};

use super::marks::text_of;
use super::page::{any_colour, mix};
use super::style::LineStyle;
use super::{BoardSpec, Extra, Family, Mark, Page, Style};
use crate::Result;

/// The way from a place to the grid: nothing for a cell.
fn inwards(place: Place, extent: Extent) -> Point {
    let towards = |along: isize, all: usize| f32::from(along < 0) - f32::from(along >= all as isize);
    point(towards(place.column, extent.columns), towards(place.row, extent.rows))
}

/// Notes that the places from the head of a line out to this distance hold its clue.
fn note_clue(page: &mut Page, head: Place, distance: f32) {
    let way = inwards(head, page.layout.extent);
    for step in 0..distance.ceil() as isize {
        page.truth.zones.insert(
            Place::new(head.row - step * way.y as isize, head.column - step * way.x as isize),
            Zone::Clue,
        );
    }
}

/// What stands around a single number.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Surround {
    Bare,
    Cell,
    Tile,
    Pointed,
    Disc,
    /// A small arrow, between it and the grid.
    Arrow,
    /// The grid's own lines, to either side.
    Lines,
}

pub(super) fn numbers(
    page: &mut Page,
    board: &BoardSpec,
    style: &Style<'_>,
    random: &mut Random,
) -> Result<()> {
    use Surround::{Arrow, Bare, Cell, Disc, Lines, Pointed, Tile};
    let (extent, distance, [thin, heavy]) = (board.extent(), style.clue_distance, style.pens());
    let surround = *random.pick(match (board.family, style.lines) {
        (Family::Margins, _) if distance > 0.75 => &[Arrow, Arrow, Bare, Pointed, Disc, Tile][..],
        (Family::Margins, LineStyle::Lines { .. }) if distance == 0.5 => {
            &[Cell, Cell, Cell, Bare, Lines, Pointed, Disc]
        }
        (Family::Margins, _) if distance >= 0.5 => &[Bare, Tile, Pointed, Pointed, Disc],
        _ => &[Bare],
    });
    let ink = mix(style.page_ink, any_colour(random, 0.0, 255.0), random.between(-1.5..0.6).max(0.0));
    let height = if random.chance(0.6) { style.height } else { random.between(0.2..0.55) }
        .min(2.0 * distance - 0.25)
        .min(0.58);
    let look = style.any_type(height, mix(ink, style.page, random.between(-1.0..0.5).max(0.0)), random);
    let (fill, has_empty_frames) =
        (mix(style.page, ink, random.between(-0.1..0.22).max(0.0)), random.chance(0.5));
    let (reach, pen) = (
        (height * 0.85).clamp(0.28, 0.42).max(0.4 * style.room()),
        if style.page == style.paper { thin } else { (0.02, mix(fill, ink, 0.4)) },
    );
    let (tip, is_framed, has_corners) = (random.between(1.3..1.7), random.chance(0.4), random.chance(0.3));
    let places =
        (0..extent.columns as isize).flat_map(|at| [-1, extent.rows as isize].map(|row| Place::new(row, at)));
    if surround == Cell && has_empty_frames && has_corners {
        let far = page.layout.far() + point(1.0, 1.0);
        let ring = [(-1.0, -1.0), (far.x, -1.0), (far.x, far.y), (-1.0, far.y), (-1.0, -1.0)]
            .map(|(x, y)| point(x, y));
        page.draw(&Figure::Stroke(ring.into(), pen.0, pen.1))?;
    }
    for place in places.chain(
        (0..extent.rows as isize).flat_map(|at| [-1, extent.columns as isize].map(|it| Place::new(at, it))),
    ) {
        let (way, mark) = (inwards(place, extent), board.mark(place));
        let centre = middle(place) - way * (distance - 0.5);
        let figure = |corners: &[(f32, f32)], reach: f32| -> Vec<Point> {
            corners
                .iter()
                .chain(&corners[..1])
                .map(|&(x, y)| centre + point(x, y).turned(way) * reach)
                .collect()
        };
        let square = |reach: f32| figure(&[(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)], reach);
        let outline = match surround {
            _ if mark.is_none() && !has_empty_frames && surround != Lines => Vec::new(),
            Bare => Vec::new(),
            Disc => page.disc(centre, 1.1 * reach, mix(fill, ink, 0.1)).map(|()| Vec::new())?,
            Cell => square(0.5),
            Tile => square(0.5 * style.room().min(0.85)),
            Pointed => figure(&[(-1.0, -1.0), (0.7, -1.0), (tip, 0.0), (0.7, 1.0), (-1.0, 1.0)], reach),
            Arrow => {
                let head =
                    figure(&[(distance - 0.4, -0.12), (distance - 0.15, 0.0), (distance - 0.4, 0.12)], 1.0);
                page.line(
                    centre + way * (0.5 * height + 0.12).min(distance - 0.4),
                    centre + way * (distance - 0.3),
                    (0.04, ink),
                )?;
                page.draw(&Figure::Polygon(head, ink)).map(|()| Vec::new())?
            }
            Lines => {
                let ends = square(0.5);
                [0, 2]
                    .into_iter()
                    .try_for_each(|first| page.line(ends[first], ends[first + 1], pen))
                    .map(|()| Vec::new())?
            }
        };
        if !outline.is_empty() {
            page.draw(&Figure::Polygon(outline.clone(), fill))?;
            page.draw(&Figure::Stroke(outline.clone(), pen.0, pen.1))?;
            if surround == Cell && is_framed {
                page.line(outline[0], outline[3], heavy)?;
            }
        }
        if let Some(&Mark::Given(sign)) = mark {
            let text = text_of(sign, random);
            page.print(&text, &look.within(&text, 0.8), centre)?;
            page.truth.frames.insert(place, Frame { offset: centre - middle(place), height });
            page.truth
                .contents
                .insert(place, if sign == Sign::Other { Content::Other } else { Content::Value });
        }
        if mark.is_some() || (has_empty_frames && surround != Bare) {
            note_clue(page, place, distance);
        }
    }
    Ok(())
}

pub(super) fn runs(page: &mut Page, board: &BoardSpec, style: &Style<'_>, random: &mut Random) -> Result<()> {
    let (extent, step, [thin, heavy]) = (board.extent(), style.run_step, style.pens());
    let is_boxed = step > 0.7 && random.chance(if step == 1.0 { 0.8 } else { 0.25 });
    let first = if is_boxed { step / 2.0 } else { style.clue_distance.max(0.4) };
    let look = style.any_type(
        random.between(0.45..if is_boxed { 0.8_f32 } else { 0.68 }).min(0.74 / step) * step,
        style.page_ink,
        random,
    );
    let (surround, is_set_as_text) = (random.below(6), !is_boxed && random.chance(0.4));
    let (separator, done) = (*random.pick(&[" ", " ", "  ", ",", ", "]), random.between(-1.5..0.4));
    let strip =
        mix(style.page, mix(style.page_ink, any_colour(random, 0.0, 255.0), 0.5), random.between(0.07..0.25));
    let pale = super::page::Type { colour: mix(look.colour, style.page, 0.55), ..look };
    for extra in &board.extras {
        let Extra::Runs(head, lengths) = extra else { continue };
        let (way, is_row) = (inwards(*head, extent), head.column < 0);
        let (line, count) = (head.row.max(head.column), board.longest_clues()[usize::from(is_row)]);
        let (edge, across, depth) =
            (middle(*head) + way * 0.5, point(way.y, way.x), first + step * (count as f32 - 0.5));
        match surround {
            0 if line % 2 == 0 => {
                page.oblong(edge - across * 0.5, edge + across * 0.5 - way * depth, strip)?
            }
            1 if is_boxed => page.oblong(edge - across * 0.5, edge + across * 0.5 - way * depth, strip)?,
            1 => page.rounded(
                edge - way * (0.5 * depth + 0.04),
                across * 0.45 + way * (0.5 * depth - 0.04),
                0.15,
                strip,
            )?,
            _ => {}
        }
        for (side, number) in
            [(-0.5, line), (0.5, line + 1)].into_iter().filter(|_| is_boxed || surround == 2 || surround == 3)
        {
            let start = edge + across * side;
            page.line(
                start,
                start - way * depth,
                if number % 5 == 0 && !style.is_borderless { heavy } else { thin },
            )?;
        }
        for rank in (1..=count).filter(|_| is_boxed) {
            let centre = edge - way * (step * rank as f32);
            page.line(
                centre - across * 0.5,
                centre + across * 0.5,
                if rank == count { heavy } else { thin },
            )?;
        }
        note_clue(page, *head, first + step * (if is_boxed { count } else { lengths.len() } as f32 - 1.0));
        let texts: Vec<String> = lengths.iter().map(u8::to_string).collect();
        if is_row && is_set_as_text {
            let text = texts.join(separator);
            let look = super::page::Type { tracking: look.tracking.max(0.0), ..look }
                .within(&text, style.depth_of_runs(count) - first);
            page.print(&text, &look, edge - way * (first - 0.2 + look.width(&text) / 2.0))?;
            continue;
        }
        for (rank, text) in texts.iter().rev().enumerate() {
            let room = if is_row { step * if is_boxed { 0.9 } else { 0.78 } } else { 0.86 };
            let look = if random.chance(done) { pale } else { look };
            page.print(text, &look.within(text, room), edge - way * (first + step * rank as f32))?;
        }
    }
    Ok(())
}
