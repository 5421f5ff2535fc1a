//! Draws what lies under the lines and the marks: the board's ground, and each cell's tile or tint.

use unriddle_core::{Cell, Grid, Random};
use unriddle_render::Figure;
use unriddle_scene::Rgb;
use unriddle_scene::geometry::{middle, point, square};
use unriddle_vision::layout::{Feature, neighbours};

use super::page::{any_colour, mix};
use super::style::LineStyle;
use super::{BoardSpec, Extra, Family, Mark, Medium, Page, Style};
use crate::Result;

/// The clues that are shown by colour on this board, and so need no lines.
#[derive(Clone, Copy)]
pub(super) struct Tinted {
    pub cages: bool,
    pub diagonals: bool,
    pub shading: bool,
}

/// Colours that the eye can tell apart, if only just where borders part them too.
fn region_colours(count: usize, is_borderless: bool, style: &Style<'_>, random: &mut Random) -> Vec<Rgb> {
    let (low, high) = if style.is_dark() { (35.0, 150.0) } else { (random.between(115.0..175.0), 256.0) };
    let apart = if is_borderless { ((high - low) * 2.8) as u32 / count.max(8) as u32 + 10 } else { 12 };
    let mut colours = vec![style.paper];
    while colours.len() <= count {
        let colour = any_colour(random, low, high);
        let distance =
            |other: &Rgb| (0..3).map(|part| u32::from(colour[part].abs_diff(other[part]))).sum::<u32>();
        colours.extend(colours.iter().all(|other| distance(other) >= apart).then_some(colour));
    }
    colours.split_off(1)
}

/// A colour for each group, from as few as keep neighbours apart.
fn few_colours(groups: &Grid, style: &Style<'_>, random: &mut Random) -> Vec<Option<Rgb>> {
    let (colours, mut chosen) = (region_colours(7, true, style, random), vec![None; 256]);
    for cell in groups.cells() {
        let touching =
            neighbours(groups.extent()).filter(|pair| pair.iter().any(|&it| groups[it] == groups[cell]));
        let taken: Vec<_> =
            touching.flatten().filter_map(|other| chosen[usize::from(groups[other])]).collect();
        let own = &mut chosen[usize::from(groups[cell])];
        *own = own.or(colours.iter().copied().find(|colour| !taken.contains(colour)));
    }
    groups.cells().map(|cell| chosen[usize::from(groups[cell])]).collect()
}

/// The colour of each cell, where that is not the paper's, and whether those are the colours of groups.
fn tints(
    board: &BoardSpec,
    style: &Style<'_>,
    tinted: Tinted,
    random: &mut Random,
) -> (Vec<Option<Rgb>>, bool) {
    let (groups, extent) = (&board.groups, board.extent());
    let chosen = Cell::nth(random.below(extent.area()), extent.columns);
    let accent = mix(style.ink, any_colour(random, 60.0, 255.0), random.between(0.0..1.0));
    let (pale, strong) = (mix(style.paper, accent, random.between(0.12..0.3)), mix(style.paper, accent, 0.4));
    let shaded = |is_in: &dyn Fn(Cell) -> bool, tint| {
        (groups.cells().map(|it| is_in(it).then_some(tint)).collect(), false)
    };
    for extra in &board.extras {
        let tint = *random.pick(&[pale, pale, strong]);
        match extra {
            Extra::Cages(cages) if tinted.cages => return (few_colours(cages, style, random), true),
            Extra::Diagonals if tinted.diagonals => {
                return shaded(
                    &|cell| cell.row == cell.column || cell.row + cell.column + 1 == extent.rows,
                    tint,
                );
            }
            Extra::Shading(cells) if tinted.shading => return shaded(&|cell| cells[cell] != 0, tint),
            _ => {}
        }
    }
    if style.has_coloured_regions && (board.family != Family::Regions || random.chance(0.15)) {
        return (few_colours(groups, style, random), true);
    }
    if style.has_coloured_regions {
        let colours = region_colours(extent.rows, style.is_borderless, style, random);
        let hovered = (style.medium == Medium::Screen && random.chance(0.25)).then_some(chosen);
        let shade = random.between(0.1..0.25);
        let tint = |cell| {
            let colour = colours[usize::from(groups[cell]) % colours.len()];
            Some(if hovered == Some(cell) { mix(colour, [0; 3], shade) } else { colour })
        };
        return (groups.cells().map(tint).collect(), true);
    }
    if style.has_shaded_givens {
        let shade = mix(style.paper, style.ink, random.between(0.07..0.2));
        return shaded(&|cell| matches!(board.mark(cell), Some(Mark::Given(_))), shade);
    }
    let is_plain = matches!(board.family, Family::Regions | Family::Tokens | Family::Blocks | Family::Runs);
    let (pattern, has_box) = (random.below(if is_plain { 30 } else { 10 }), random.chance(0.5));
    let is_in_the_box = |cell| has_box && board.family == Family::Boxes && groups[cell] == groups[chosen];
    let tint = |cell: Cell| match (pattern, style.medium) {
        (0, _) if board.family == Family::Boxes => (groups[cell] % 2 == 1).then_some(pale),
        (1, Medium::Paper) if !is_plain => random.chance(0.15).then_some(strong),
        (1..=4, Medium::Screen) if !is_plain && (cell == chosen || random.chance(0.03)) => Some(strong),
        (1..=4, Medium::Screen) => {
            (cell.row == chosen.row || cell.column == chosen.column || is_in_the_box(cell)).then_some(pale)
        }
        _ => None,
    };
    (groups.cells().map(tint).collect(), false)
}

pub(super) fn draw(
    page: &mut Page,
    board: &BoardSpec,
    style: &Style<'_>,
    random: &mut Random,
) -> Result<Tinted> {
    // Fine lines do not show on strong colours.
    let [cages, diagonals, shading] =
        [0.15, 0.45, 0.88].map(|odds| random.chance(odds) || style.has_coloured_regions);
    let tinted = Tinted { cages, diagonals, shading };
    let has_clues = matches!(board.family, Family::Margins | Family::Runs);
    let padding = if has_clues || random.chance(0.6) { 0.0 } else { random.between(0.0..0.5) };
    let half = page.layout.far() * 0.5;
    page.rounded(half, half + point(padding, padding), padding * random.between(0.0..1.0), style.ground())?;
    let (tints, is_colourful) = tints(board, style, tinted, random);
    page.truth.is_colourful = is_colourful;
    for (cell, tint) in board.groups.cells().zip(tints) {
        let reach = |width: f32| point(width, width) * 0.5;
        page.truth.features.extend(tint.map(|_| (cell.into(), Feature::Shade)));
        page.tints.extend(tint.map(|tint| (cell, tint)));
        match (style.lines, tint) {
            (LineStyle::Tiles { fill, radius, outline, .. }, _) => {
                let width = outline.map_or(0.0, |(width, _)| width);
                outline
                    .map_or(Ok(()), |(_, colour)| page.rounded(middle(cell), reach(fill), radius, colour))?;
                let inner = (radius - width).max(0.0);
                page.rounded(middle(cell), reach(fill - 2.0 * width), inner, tint.unwrap_or(style.paper))?;
            }
            (LineStyle::Lines { .. }, Some(tint)) => page.rounded(middle(cell), reach(1.01), 0.0, tint)?,
            (LineStyle::Lines { .. }, None) => {}
        }
    }
    if style.medium == Medium::Screen
        && !matches!(board.family, Family::Regions | Family::Tokens | Family::Runs)
    {
        select(page, board, style, random)?;
    }
    Ok(tinted)
}

/// Some apps put discs under numbers, or an outline in the selected cell.
fn select(page: &mut Page, board: &BoardSpec, style: &Style<'_>, random: &mut Random) -> Result<()> {
    let (discs, radius) = (random.between(-3.0..0.5), (style.height * 0.7).clamp(0.36, 0.46) * style.room());
    let colour = mix(style.paper, mix(style.ink, style.pen, 0.5), random.between(0.12..0.3));
    for cell in board.groups.cells().filter(|&cell| board.mark(cell).is_some() && random.chance(discs)) {
        page.disc(middle(cell) + style.offset, radius, colour)?;
    }
    if random.chance(0.25) {
        let centre = middle(Cell::nth(random.below(board.extent().area()), board.extent().columns));
        let outline = square(centre, 0.45 * style.room()).into_iter().cycle().take(5).collect();
        page.draw(&Figure::Stroke(outline, random.between(0.04..0.1), style.pen))?;
    }
    Ok(())
}
