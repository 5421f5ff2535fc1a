//! Puts the givens, the entries and the notes on a page.

use std::f32::consts::PI;

use unriddle_core::{Cell, Place, Random};
use unriddle_media::RgbImage;
use unriddle_render::Figure;
use unriddle_scene::Rgb;
use unriddle_scene::geometry::{Point, middle, point, square};
use unriddle_vision::layout::{Content, Feature};
use unriddle_vision::{Frame, Sign};

use super::page::{Type, mix, scatter};
use super::pen::Writer;
use super::tokens::{TokenStyle, scribble};
use super::{BoardSpec, Family, GridLayout, Mark, Medium, Page, Style, Truth};
use crate::Result;

/// Signs that resemble nothing that is read.
const OTHER_SIGNS: [&str; 16] =
    ["R", "U", "W", "Y", "V", "a", "e", "m", "t", "?", "#", "%", "the", "and", "is", "You"];

/// What is printed for a sign.
pub(super) fn text_of(sign: Sign, random: &mut Random) -> String {
    if sign == Sign::Other { random.pick(&OTHER_SIGNS).to_string() } else { sign.to_string() }
}

/// Draws what is in the cells, but for what the player wrote with a pen, which it gives back.
pub(super) fn print(
    page: &mut Page,
    board: &BoardSpec,
    style: &Style<'_>,
    random: &mut Random,
) -> Result<Vec<(Place, Mark)>> {
    let (icons, notes, tokens) =
        (Icons::random(random), NoteStyle::random(style, random), TokenStyle::random(style, random));
    let (script, fill) =
        (random.pick(&style.assets.script), *random.pick(&[style.ink, style.ink, style.pen]));
    let (typing, mut written) =
        (Type { font: style.entry_font, colour: style.pen, ..style.large_type() }, Vec::new());
    let has_tokens = board.family == Family::Tokens && !tokens.are_digits();
    let mut marks: Vec<_> =
        board.marks.iter().filter(|(place, _)| place.cell(board.extent()).is_some()).collect();
    // A tower hides part of the one above it and of the one to its right.
    marks.sort_by_key(|(place, _)| (place.row, -place.column));
    for (place, mark) in marks {
        let (centre, is_written) =
            (middle(*place), style.medium == Medium::Paper && !matches!(mark, Mark::Given(_)));
        page.truth.features.extend(is_written.then_some((*place, Feature::Hand)));
        let (&Mark::Given(sign) | &Mark::Entry(sign)) = mark else {
            match mark {
                Mark::Notes(digits) if !is_written => {
                    notes.print(page, digits, centre, board.has_small_print(), style)?
                }
                _ => written.push((*place, mark.clone())),
            }
            page.truth.contents.insert(*place, Content::Notes);
            continue;
        };
        let content = match (sign, is_written) {
            (Sign::Star, true) if board.family == Family::Runs => {
                scribble(page, centre, 0.42, style.pen, random).map(|()| Content::Token)?
            }
            (Sign::Star, false) if board.family == Family::Runs => {
                tokens.fill(page, centre, fill).map(|()| Content::Token)?
            }
            (Sign::Number(1), true) if has_tokens => {
                scribble(page, centre, 0.26, style.pen, random).map(|()| Content::Moon)?
            }
            (Sign::Number(value), false) if has_tokens => tokens.draw(page, value, centre, style)?,
            // There are no scans of letters, so a font stands in for the hand.
            (Sign::Letter(_), true) => {
                let frame = Frame { offset: scatter(random, 0.07), height: random.between(0.4..0.65) };
                let heading = Point::heading(random.between(-0.15..0.15));
                page.text(&sign.to_string(), script, style.pen, &|at| {
                    centre + frame.offset + at.turned(heading) * frame.height
                })?;
                page.truth.frames.insert(*place, frame);
                Content::Value
            }
            (_, true) => {
                written.push((*place, mark.clone()));
                match sign {
                    Sign::Star => Content::Star,
                    Sign::Cross => Content::Cross,
                    _ => {
                        if has_tokens {
                            Content::Sun
                        } else {
                            Content::Value
                        }
                    }
                }
            }
            (Sign::Star, false) => icons.star(page, centre, style.ink).map(|()| Content::Star)?,
            (Sign::Cross, false) => icons.cross(page, centre, style.ink).map(|()| Content::Cross)?,
            (_, false) => {
                let (text, look) = (
                    text_of(sign, random),
                    if matches!(mark, Mark::Given(_)) { style.large_type() } else { typing },
                );
                let look = if text.len() > 1 {
                    Type { height: look.height.min(0.5), ..look }.within(&text, 0.75)
                } else {
                    look
                };
                let is_reversed = page.dark_cells.iter().any(|&cell| Place::from(cell) == *place);
                let look = Type { colour: if is_reversed { style.paper } else { look.colour }, ..look };
                let rise = match sign {
                    Sign::Number(height) if style.has_towers => {
                        tower(page, centre, f32::from(height) / board.extent().rows as f32, style)?
                    }
                    _ => Point::default(),
                };
                page.print(&text, &look, centre + style.offset + rise)?;
                page.truth.frames.insert(*place, Frame { offset: style.offset + rise, height: look.height });
                if sign == Sign::Other { Content::Other } else { Content::Value }
            }
        };
        page.truth.contents.insert(*place, content);
    }
    Ok(written)
}

/// Draws a tower that is this share of the tallest, and gives how far its top lies from its cell.
fn tower(page: &mut Page, centre: Point, share: f32, style: &Style<'_>) -> Result<Point> {
    let (rise, [thin, _]) = (point(0.12, -0.22) * share.min(1.0), style.pens());
    let [base, top] = [centre, centre + rise].map(|centre| square(centre, 0.5));
    for face in [vec![base[0], top[0], top[3], base[3]], vec![base[3], top[3], top[2], base[2]], top.into()] {
        page.draw(&Figure::Polygon(face.clone(), style.paper))?;
        page.draw(&Figure::Stroke([&face[..], &face[..1]].concat(), thin.0, thin.1))?;
    }
    Ok(rise)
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
            height: (random.between(0.15..0.23) * style.room()).min(style.height * random.between(0.5..0.75)),
            spacing: random.between(0.26..0.32) * style.room(),
            colour: mix(*random.pick(&[style.ink, style.pen]), style.paper, random.between(0.0..0.45)),
            is_in_a_row: random.chance(0.2),
        }
    }

    /// Under a label, they are smaller and lower.
    fn print(
        &self,
        page: &mut Page,
        digits: &[u8],
        centre: Point,
        has_label: bool,
        style: &Style<'_>,
    ) -> Result<()> {
        let (scale, lower) = if has_label { (0.7, point(0.0, 0.1)) } else { (1.0, Point::default()) };
        let look =
            Type { colour: self.colour, height: self.height * scale, stretch: 1.0, ..style.large_type() };
        for (index, &digit) in digits.iter().enumerate() {
            let offset = if self.is_in_a_row && digits.len() <= 4 {
                point((index as f32 - (digits.len() - 1) as f32 / 2.0) * self.height * 0.95, 0.0)
            } else {
                (middle(Cell::nth(usize::from(digit - 1), 3)) - point(1.5, 1.5)) * self.spacing
            };
            page.print(&digit.to_string(), &look, centre + lower + offset * scale)?;
        }
        Ok(())
    }
}

/// Adds the player's handwriting to a printed page.
pub(super) fn write(
    (page, layout): (&mut RgbImage, GridLayout),
    marks: &[(Place, Mark)],
    has_labels: bool,
    truth: &mut Truth,
    style: &Style<'_>,
    random: &mut Random,
) {
    let mut writer = Writer::random(style.assets, style.pen, random);
    writer.height = (writer.height * style.room() * if has_labels { 0.8 } else { 1.0 }).max(0.26);
    let (erasures, leftovers) = (random.between(-0.3..0.2), random.between(-0.3..0.25));
    for (place, mark) in marks {
        let any_digit = |random: &mut Random| 1 + random.below(9) as u8;
        if random.chance(erasures) {
            let (sign, centre) = (Sign::Number(any_digit(random)), middle(*place) + scatter(random, 0.12));
            writer.erased(style.paper).write((page, layout), sign, centre, writer.height, random);
        }
        match mark {
            Mark::Given(_) => {}
            Mark::Entry(sign) => {
                let height = writer.height * random.between(0.85..1.15);
                let offset =
                    scatter(random, 0.1) * style.room() + point(0.0, if has_labels { 0.05 } else { 0.0 });
                writer.write((page, layout), *sign, middle(*place) + offset, height, random);
                truth.frames.insert(*place, Frame { offset, height });
                if random.chance(leftovers)
                    && !has_labels
                    && style.room() == 1.0
                    && matches!(sign, Sign::Number(_))
                {
                    let corner = middle(*place) + point(*random.pick(&[-0.34, 0.34]), -0.32);
                    writer.write((page, layout), Sign::Number(any_digit(random)), corner, 0.2, random);
                }
            }
            Mark::Notes(digits) => {
                let height = random.between(0.17..if digits.len() > 1 && !has_labels { 0.44 } else { 0.27 });
                let (step, in_a_row) = (height * random.between(0.6..0.95), (1.0 / height) as usize + 1);
                let slack = (0.9 - step * digits.len().min(in_a_row) as f32).max(0.0);
                let highest = if has_labels { 0.36 } else { 0.08 };
                let top = if random.chance(0.75) || digits.len() > in_a_row { highest } else { 0.9 - height };
                let first = point(random.between(0.0..slack) + step / 2.0 - 0.45, top + height / 2.0 - 0.5);
                for (index, &digit) in digits.iter().take(2 * in_a_row).enumerate() {
                    let offset =
                        point((index % in_a_row) as f32 * step, (index / in_a_row) as f32 * height * 1.15);
                    let centre = middle(*place) + (first + offset + scatter(random, 0.025)) * style.room();
                    writer.write((page, layout), Sign::Number(digit), centre, height * style.room(), random);
                }
            }
        }
    }
}
