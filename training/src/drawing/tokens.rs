//! Draws values that are pictures: the two tokens of a binary puzzle, and the fills of a nonogram.

use std::f32::consts::{PI, TAU};

use unriddle_core::Random;
use unriddle_render::Figure;
use unriddle_scene::Rgb;
use unriddle_scene::geometry::{Point, point};
use unriddle_vision::layout::Content;

use super::page::{any_colour, brightness, mix, scatter};
use super::{Medium, Page, Style};
use crate::Result;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shapes {
    Digits,
    /// A white disc and a black one.
    Stones,
    Discs,
    Fills,
    SunAndMoon,
    NoughtAndCross,
}

/// How one publisher or app shows tokens.
pub(super) struct TokenStyle {
    shapes: Shapes,
    colours: [Rgb; 2],
    radius: f32,
    /// The gap around a fill, the rounding of its corners, and the width of an outline.
    inset: f32,
    rounding: f32,
    outline: f32,
    has_ornament: bool,
    tilt: f32,
    /// How far the shadow reaches into a moon.
    phase: f32,
}

impl TokenStyle {
    pub fn random(style: &Style<'_>, random: &mut Random) -> Self {
        use Shapes::{Digits, Discs, Fills, NoughtAndCross, Stones, SunAndMoon};
        let shapes = *random.pick(match style.medium {
            Medium::Paper => &[Digits, Digits, Digits, Stones, SunAndMoon, NoughtAndCross][..],
            // A fill would hide its cell's shading.
            Medium::Screen if style.has_shaded_givens => &[Digits, Stones, Discs, SunAndMoon, SunAndMoon],
            Medium::Screen => &[
                Digits,
                Digits,
                Stones,
                Stones,
                Discs,
                Fills,
                Fills,
                Fills,
                SunAndMoon,
                SunAndMoon,
                SunAndMoon,
                NoughtAndCross,
            ],
        });
        let apart = |one: Rgb, other: Rgb| {
            (0..3).map(|part| u32::from(one[part].abs_diff(other[part]))).sum::<u32>() > 130
        };
        let mut colours = match shapes {
            SunAndMoon if random.chance(0.6) => {
                [[250, 175, 30], [70, 120, 225]].map(|it| mix(it, any_colour(random, 0.0, 255.0), 0.15))
            }
            Stones | Fills if shapes == Stones || (80.0..205.0).contains(&brightness(style.paper)) => {
                [[245; 3], [25; 3]]
            }
            NoughtAndCross | SunAndMoon if random.chance(0.6) => [style.ink; 2],
            _ => [style.paper; 2],
        };
        while colours[0] == style.paper && shapes != Stones
            || (matches!(shapes, Discs | Fills) && !apart(colours[0], colours[1]))
        {
            colours = [(); 2].map(|()| any_colour(random, 0.0, 255.0));
            if !colours.iter().all(|&colour| apart(colour, style.paper)) {
                colours = [style.paper; 2];
            }
        }
        Self {
            shapes,
            colours,
            radius: random.between(0.2..0.49) * style.room(),
            inset: (1.0 - style.room()) / 2.0 + random.between(-0.08..0.1).max(0.0),
            rounding: random.between(-0.15..0.2).max(0.0),
            outline: random.between(0.015..0.055),
            has_ornament: random.chance(0.4),
            phase: random.between(0.6..1.15),
            tilt: random.between(-1.0..0.3) + if random.chance(0.25) { PI } else { 0.0 },
        }
    }

    /// Whether tokens are written as 0 and 1.
    pub fn are_digits(&self) -> bool {
        self.shapes == Shapes::Digits
    }

    /// Draws the first token or the second, and says what that looks like.
    pub fn draw(&self, page: &mut Page, value: u8, centre: Point, style: &Style<'_>) -> Result<Content> {
        let (colour, radius) = (self.colours[usize::from(value)], self.radius);
        let rim = if style.is_dark() { mix(colour, [255; 3], 0.4) } else { mix(colour, [0; 3], 0.3) };
        let arc = |centre: Point, radius: f32, from: f32, to: f32| {
            (0..=20)
                .map(move |step| centre + Point::heading(from + (to - from) * step as f32 / 20.0) * radius)
        };
        match (self.shapes, value) {
            (Shapes::Fills, _) => {
                self.fill(page, centre, colour)?;
                if self.has_ornament {
                    page.rounded(centre, point(0.33, 0.33) * style.room(), 0.0, rim)?;
                    page.rounded(centre, point(0.29, 0.29) * style.room(), 0.0, colour)?;
                }
                Ok(Content::Token)
            }
            (Shapes::NoughtAndCross, 0) => {
                page.draw(&Figure::Stroke(
                    arc(centre, 0.8 * radius, 0.0, TAU).collect(),
                    1.5 * self.outline,
                    colour,
                ))?;
                Ok(Content::Sun)
            }
            (Shapes::NoughtAndCross, _) => {
                let arms = [point(0.7, 0.7), point(0.7, -0.7)].map(|arm| arm * radius);
                arms.iter().try_for_each(|&arm| {
                    page.line(centre - arm, centre + arm, (1.5 * self.outline, colour))
                })?;
                Ok(Content::Cross)
            }
            (Shapes::SunAndMoon, 1) => {
                let (towards, open) = (Point::heading(self.tilt + PI), self.tilt + PI);
                let horn = 0.4 + self.phase;
                let outer = arc(centre, radius, open + horn, open + TAU - horn);
                let shadow = |at: Point| {
                    at - towards * ((at - centre).dot(towards) - radius * horn.cos()) * (0.9 * (horn - 1.0))
                };
                let inner = arc(
                    centre + towards * (horn.cos() * radius),
                    horn.sin() * radius,
                    open + 1.5 * PI,
                    open + 0.5 * PI,
                )
                .map(shadow);
                let crescent: Vec<Point> = outer.chain(inner).collect();
                page.draw(&Figure::Polygon(crescent.clone(), colour))?;
                page.draw(&Figure::Stroke(crescent, 0.5 * self.outline, rim))?;
                Ok(Content::Moon)
            }
            (Shapes::SunAndMoon, _) if self.has_ornament || colour == style.ink => {
                page.disc(centre, 0.58 * radius, colour)?;
                for ray in (0..8).map(|ray| Point::heading(ray as f32 * TAU / 8.0) * radius) {
                    page.line(centre + ray * 0.78, centre + ray, (self.outline, colour))?;
                }
                Ok(Content::Sun)
            }
            _ => {
                let is_stone = self.shapes == Shapes::Stones;
                page.disc(centre, radius, if is_stone { style.ink } else { rim })?;
                page.disc(centre, radius - self.outline, colour)?;
                if self.has_ornament {
                    page.disc(centre, 0.03, [128; 3])?;
                }
                Ok(if self.shapes == Shapes::Discs {
                    Content::Token
                } else {
                    [Content::Sun, Content::Moon][usize::from(value)]
                })
            }
        }
    }

    /// Fills a cell.
    pub fn fill(&self, page: &mut Page, centre: Point, colour: Rgb) -> Result<()> {
        page.rounded(centre, point(0.49 - self.inset, 0.49 - self.inset), self.rounding, colour)
    }
}

/// Shades in a cell, or a disc in it, by hand.
pub(super) fn scribble(
    page: &mut Page,
    centre: Point,
    reach: f32,
    colour: Rgb,
    random: &mut Random,
) -> Result<()> {
    let (strokes, heading) = (8 + random.below(10), Point::heading(random.between(-1.0..1.0)));
    let turn = |step: usize| {
        let along =
            point(step as f32 / strokes as f32 * 2.0 - 1.0, if step.is_multiple_of(2) { 1.0 } else { -1.0 });
        let at = along.turned(heading) * reach + scatter(random, 0.05);
        centre + point(at.x.clamp(-reach, reach), at.y.clamp(-reach, reach))
    };
    let course = (0..=strokes).map(turn).collect();
    page.draw(&Figure::Stroke(course, random.between(0.07..0.14), colour))
}
