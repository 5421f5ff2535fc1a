//! Draws the outlines of cages, and their labels.

use unriddle_core::{Cell, Grid, Place, Random};
use unriddle_scene::geometry::{Point, middle, point};
use unriddle_vision::layout::{Feature, neighbours};

use super::page::{any_colour, corner, mix};
use super::{BoardSpec, Extra, Family, Page, Style};
use crate::Result;

const SIDES: [Point; 4] = [point(0.0, -1.0), point(1.0, 0.0), point(0.0, 1.0), point(-1.0, 0.0)];

/// Outlines each group but 0, this far inside its cells.
pub(super) fn outline(
    page: &mut Page,
    cages: &Grid,
    inset: f32,
    style: &Style<'_>,
    random: &mut Random,
) -> Result<()> {
    let ink =
        if random.chance(0.15) { mix(style.ink, any_colour(random, 0.0, 255.0), 0.6) } else { style.ink };
    let dashes =
        (if random.chance(0.2) { 0.0 } else { random.between(4.0..16.0) }, random.between(0.35..0.7));
    let paleness = random.between(0.0..if dashes.0 == 0.0 { 0.7 } else { 0.5 });
    let pen = (random.between(0.011..0.03), mix(ink, style.paper, paleness));
    for cell in cages.cells().filter(|&cell| cages[cell] != 0) {
        let is_joined = |towards: Point| {
            let Place { row, column } = cell.into();
            let other =
                Place::new(row + towards.y as isize, column + towards.x as isize).cell(cages.extent());
            other.is_some_and(|other| cages[other] == cages[cell])
        };
        for side in SIDES.into_iter().filter(|&side| !is_joined(side)) {
            let ends = [point(side.y, side.x), point(-side.y, -side.x)].map(|along| {
                let reach = match (is_joined(along), is_joined(along + side)) {
                    (false, _) => 0.5 - inset,
                    (true, false) => 0.5,
                    (true, true) => 0.5 + inset,
                };
                middle(cell) + side * (0.5 - inset) + along * reach
            });
            page.dashed(ends, pen, dashes)?;
        }
    }
    Ok(())
}

pub(super) fn note_cages(page: &mut Page, cages: &Grid) {
    page.truth.cages.extend(neighbours(cages.extent()).filter(|&[one, other]| cages[one] != cages[other]));
}

/// Draws a board's cages, unless they `are_tinted`, and its labels.
pub(super) fn draw(
    page: &mut Page,
    board: &BoardSpec,
    style: &Style<'_>,
    are_tinted: bool,
    random: &mut Random,
) -> Result<()> {
    let edge = (1.0 - style.room()) / 2.0;
    let (inset, mut has_outlines) = (edge + random.between(0.045..0.135), false);
    for extra in &board.extras {
        let Extra::Cages(cages) = extra else { continue };
        note_cages(page, cages);
        has_outlines = !are_tinted;
        if has_outlines {
            outline(page, cages, inset, style, random)?;
        }
    }
    let ink = if random.chance(0.15) { mix(style.ink, style.pen, 0.7) } else { style.ink };
    let look =
        style.any_type(style.small, mix(ink, style.paper, random.between(0.0..1.0).powi(3) * 0.4), random);
    let is_on_the_outline = has_outlines && random.chance(0.65);
    let first = match (has_outlines, is_on_the_outline) {
        (_, true) => point(random.between(0.03..inset + 0.01), random.between(0.03..inset + 0.01)),
        (true, false) => point(inset + random.between(0.02..0.05), inset + random.between(0.02..0.05)),
        _ => point(random.between(0.05..0.14), random.between(0.06..0.15)) + point(edge, edge),
    };
    let (spelling, alignment) =
        (Spelling::random(random), if random.chance(0.05) { *random.pick(&[0.5, 1.0]) } else { 0.0 });
    for extra in &board.extras {
        let Extra::Label(cell, text) = extra else { continue };
        let mut text = spelling.of(text);
        if look.font.width("−") * look.font.width("×") * look.font.width("÷") == 0.0 {
            text = text.replace('−', "-").replace('×', "x").replace('÷', "/");
        }
        let look = look.within(&text, 0.92 - first.x);
        let reach = point(look.width(&text), look.height) * 0.5;
        let centre =
            corner(*cell) + first + reach + point(alignment * (1.0 - 2.0 * (first.x + reach.x)), 0.0);
        if is_on_the_outline {
            let ground = page.tints.get(cell).copied().unwrap_or(style.paper);
            page.rounded(centre + point(0.01, 0.01), reach + point(0.02, 0.02), 0.0, ground)?;
        }
        page.print(&text, &look, centre)?;
        let is_a_label = board.family != Family::Regions && text.chars().any(|it| it.is_ascii_digit());
        page.truth.features.extend(is_a_label.then_some(((*cell).into(), Feature::Label)));
    }
    Ok(())
}

/// How one publisher writes operations.
struct Spelling {
    signs: [char; 3],
    is_first: bool,
    is_spaced: bool,
}

impl Spelling {
    fn random(random: &mut Random) -> Self {
        Self {
            signs: [
                &['−', '−', '-', '–'][..],
                &['×', '×', '×', 'x', 'x', 'X', '*'],
                &['÷', '÷', '÷', '/', ':'],
            ]
            .map(|all| *random.pick(all)),
            is_first: random.chance(0.08),
            is_spaced: random.chance(0.15),
        }
    }

    fn of(&self, label: &str) -> String {
        let Some(number) = label.strip_suffix(['+', '−', '×', '÷']) else { return label.to_owned() };
        let sign = ['−', '×', '÷']
            .iter()
            .position(|&sign| label.ends_with(sign))
            .map_or('+', |index| self.signs[index]);
        let gap = if self.is_spaced { " " } else { "" };
        if self.is_first { format!("{sign}{gap}{number}") } else { format!("{number}{gap}{sign}") }
    }
}

/// A board whose cages have heavy borders, with outlines in their place.
pub(super) fn outlined(board: &BoardSpec) -> BoardSpec {
    let cages = Extra::Cages(Grid::from_fn(board.extent(), |cell: Cell| board.groups[cell] + 1));
    let extras = board.extras.iter().cloned().chain([cages]).collect();
    BoardSpec { groups: Grid::blank(board.extent()), extras, ..board.clone() }
}
