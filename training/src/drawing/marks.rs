//! Puts the givens, the entries and the notes on a page.

use std::f32::consts::PI;

use unriddle_core::{Cell, Random};
use unriddle_media::RgbImage;
use unriddle_render::Figure;
use unriddle_scene::Rgb;
use unriddle_scene::geometry::{Point, middle, point};
use unriddle_vision::Sign;

use super::page::{mix, scatter};
use super::pen::Writer;
use super::{BoardSpec, GridLayout, Mark, Medium, Page, Style};
use crate::Result;

/// Signs that resemble nothing that is read.
const OTHER_SIGNS: [&str; 16] =
    ["R", "U", "W", "Y", "V", "a", "e", "m", "t", "?", "#", "%", "the", "and", "is", "You"];

/// Sets all that a machine draws: the givens, and on a screen the player's marks too.
pub(super) fn print(
    page: &mut Page,
    board: &BoardSpec,
    style: &Style<'_>,
    random: &mut Random,
) -> Result<()> {
    let (icons, notes) = (Icons::random(random), NoteStyle::random(style, random));
    let typing = Style { font: style.entry_font, ..*style };
    let script = random.pick(&style.assets.script);
    for (place, mark) in &board.marks {
        let centre = style.centre(*place, board.size());
        match (mark, style.medium) {
            (Mark::Given(sign), _) => set(page, *sign, centre, style.ink, (style, &icons), random)?,
            (Mark::Entry(sign @ (Sign::Star | Sign::Cross)), Medium::Screen) => {
                set(page, *sign, centre, style.ink, (style, &icons), random)?;
            }
            (Mark::Entry(sign), Medium::Screen) => {
                set(page, *sign, centre, style.pen, (&typing, &icons), random)?
            }
            (Mark::Notes(digits), Medium::Screen) => notes.print(page, digits, centre, style)?,
            // There are no scans of letters, so a font stands in for the hand.
            (Mark::Entry(sign @ Sign::Letter(_)), Medium::Paper) => {
                let (centre, height) = (centre + scatter(random, 0.07), random.between(0.4..0.65));
                let heading = Point::heading(random.between(-0.15..0.15));
                page.text(&sign.to_string(), script, style.pen, &|at| centre + at.turned(heading) * height)?;
            }
            (_, Medium::Paper) => {}
        }
    }
    Ok(())
}

fn set(
    page: &mut Page,
    sign: Sign,
    centre: Point,
    colour: Rgb,
    look: (&Style<'_>, &Icons),
    random: &mut Random,
) -> Result<()> {
    let (style, icons) = look;
    let text = match sign {
        Sign::Star => return icons.star(page, centre, colour),
        Sign::Cross => return icons.cross(page, centre, colour),
        Sign::Other => random.pick(&OTHER_SIGNS).to_string(),
        _ => sign.to_string(),
    };
    let height = if text.len() > 1 { style.height.min(0.5) } else { style.height };
    let stretch = if text.len() > 1 { style.stretch.min(0.42 / height) } else { style.stretch };
    page.text(&text, style.font, colour, &|at| centre + style.offset + point(at.x * stretch, at.y) * height)
}

/// How one app draws stars and crosses.
struct Icons {
    star: usize,
    star_reach: f32,
    is_dot: bool,
    cross_reach: f32,
}

impl Icons {
    fn random(random: &mut Random) -> Self {
        Self {
            star: random.below(6),
            star_reach: random.between(0.22..0.4),
            is_dot: random.chance(0.3),
            cross_reach: 0.06 + 0.24 * random.between(0.0..1.0).powi(2),
        }
    }

    fn star(&self, page: &mut Page, centre: Point, colour: Rgb) -> Result<()> {
        let place = |at: Point| centre + at * self.star_reach;
        if self.star < 3 {
            let tip = |index: u8| {
                Point::heading((f32::from(index) - 2.5) * PI / 5.0) * [1.1, 0.48][usize::from(index % 2)]
            };
            let outline = (0..=10).map(|index| place(tip(index))).collect();
            let figure = if self.star == 0 {
                Figure::Stroke(outline, 0.04, colour)
            } else {
                Figure::Polygon(outline, colour)
            };
            return page.draw(&figure);
        }
        let tips = if self.star == 3 { 3 } else { 5 };
        let across = |step: usize| step as f32 / (tips - 1) as f32 - 1.0;
        let rim = |step: usize| {
            point(across(step), if step.is_multiple_of(2) { 0.35 * across(step).abs() - 0.85 } else { -0.05 })
        };
        let outline = (0..2 * tips - 1).map(rim).chain([point(0.7, 0.5), point(-0.7, 0.5)]);
        page.draw(&Figure::Polygon(outline.map(place).collect(), colour))?;
        for tip in (0..tips).filter(|_| self.star != 4) {
            page.rounded(place(rim(2 * tip)), point(0.035, 0.035), 0.035, colour)?;
        }
        page.rounded(place(point(0.0, 0.75)), point(0.72, 0.13) * self.star_reach, 0.0, colour)
    }

    fn cross(&self, page: &mut Page, centre: Point, colour: Rgb) -> Result<()> {
        if self.is_dot {
            let radius = 0.03 + self.cross_reach / 3.0;
            return page.rounded(centre, point(radius, radius), radius, colour);
        }
        [point(1.0, 1.0), point(1.0, -1.0)].into_iter().try_for_each(|arm| {
            let ends = vec![centre - arm * self.cross_reach, centre + arm * self.cross_reach];
            page.draw(&Figure::Stroke(ends, 0.02 + self.cross_reach / 6.0, colour))
        })
    }
}

/// How one app sets candidates.
struct NoteStyle {
    height: f32,
    spacing: f32,
    colour: Rgb,
    is_in_a_row: bool,
}

impl NoteStyle {
    fn random(style: &Style<'_>, random: &mut Random) -> Self {
        Self {
            height: random.between(0.15..0.23).min(style.height * 0.55),
            spacing: random.between(0.26..0.32),
            colour: mix(*random.pick(&[style.ink, style.pen]), style.paper, random.between(0.0..0.45)),
            is_in_a_row: random.chance(0.2),
        }
    }

    fn print(&self, page: &mut Page, digits: &[u8], centre: Point, style: &Style<'_>) -> Result<()> {
        for (index, &digit) in digits.iter().enumerate() {
            let offset = if self.is_in_a_row && digits.len() <= 4 {
                point((index as f32 - (digits.len() - 1) as f32 / 2.0) * self.height * 0.95, 0.0)
            } else {
                (middle(Cell::nth(usize::from(digit - 1), 3)) - point(1.5, 1.5)) * self.spacing
            };
            page.text(&digit.to_string(), style.font, self.colour, &|at| centre + offset + at * self.height)?;
        }
        Ok(())
    }
}

/// Adds the player's handwriting to a printed page.
pub(super) fn write(
    page: &mut RgbImage,
    layout: GridLayout,
    board: &BoardSpec,
    style: &Style<'_>,
    random: &mut Random,
) {
    let writer = Writer::random(style.assets, style.pen, random);
    let (erasures, leftovers) = (random.between(-0.3..0.2), random.between(-0.3..0.25));
    for (place, mark) in board.marks.iter().filter(|(_, mark)| !matches!(mark, Mark::Given(_))) {
        let any_digit = |random: &mut Random| 1 + random.below(9) as u8;
        if random.chance(erasures) {
            let (sign, centre) = (Sign::Number(any_digit(random)), middle(*place) + scatter(random, 0.12));
            writer.erased(style.paper).write((page, layout), sign, centre, writer.height, random);
        }
        match mark {
            Mark::Entry(Sign::Letter(_)) | Mark::Given(_) => {}
            Mark::Entry(sign) => {
                let height = writer.height * random.between(0.85..1.15);
                writer.write((page, layout), *sign, middle(*place) + scatter(random, 0.1), height, random);
                if random.chance(leftovers) && matches!(sign, Sign::Number(_)) {
                    let corner = middle(*place) + point(*random.pick(&[-0.34, 0.34]), -0.32);
                    writer.write((page, layout), Sign::Number(any_digit(random)), corner, 0.2, random);
                }
            }
            Mark::Notes(digits) => {
                let height = random.between(0.17..if digits.len() > 1 { 0.44 } else { 0.27 });
                let (step, in_a_row) = (height * random.between(0.6..0.95), (1.0 / height) as usize + 1);
                let slack = (0.9 - step * digits.len().min(in_a_row) as f32).max(0.0);
                let top = if random.chance(0.75) || digits.len() > in_a_row { 0.08 } else { 0.9 - height };
                let first = point(random.between(0.0..slack) + step / 2.0 - 0.45, top + height / 2.0 - 0.5);
                for (index, &digit) in digits.iter().take(2 * in_a_row).enumerate() {
                    let offset =
                        point((index % in_a_row) as f32 * step, (index / in_a_row) as f32 * height * 1.15);
                    let centre = middle(*place) + first + offset + scatter(random, 0.025);
                    writer.write((page, layout), Sign::Number(digit), centre, height, random);
                }
            }
        }
    }
}
