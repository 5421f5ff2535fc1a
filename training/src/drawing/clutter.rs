//! Everything on a page that must not be read.

use unriddle_core::Random;
use unriddle_render::Figure;
use unriddle_scene::geometry::{Point, point};

use super::page::{mix, scatter};
use super::{Kind, Medium, Page, Style};
use crate::Result;

const WORDS: [&str; 12] = [
    "Fill", "every", "row", "and", "column", "Easy", "No. 214", "solution", "tomorrow", "the", "12:40",
    "grid",
];

fn words(count: usize, random: &mut Random) -> String {
    (0..count).map(|_| *random.pick(&WORDS)).collect::<Vec<_>>().join(" ")
}

/// Specks, creases, and the other side's print.
pub(super) fn wear(page: &mut Page, style: &Style<'_>, random: &mut Random) -> Result<()> {
    let half = page.layout.size as f32 / 2.0;
    let anywhere = |random: &mut Random| point(half, half) + scatter(random, half + 0.5);
    if random.chance(0.4) {
        let ink = mix(style.paper, style.ink, random.between(0.03..0.13));
        for _ in 0..40 {
            let (centre, height) = (anywhere(random), random.between(0.15..0.7));
            let text = if random.chance(0.5) { words(2, random) } else { random.below(10).to_string() };
            page.text(&text, style.font, ink, &|at| centre + point(-at.x, at.y) * height)?;
        }
    }
    for _ in 0..random.below(24) {
        let (start, ink) = (anywhere(random), mix(style.paper, style.ink, random.between(0.1..0.6)));
        let (reach, width, ink) = match random.below(8) {
            0 => (4.0, random.between(0.02..0.05), mix(style.paper, ink, 0.4)),
            1 => (2.0, random.between(0.1..0.4), mix(style.paper, ink, 0.2)),
            _ => (0.03, random.between(0.015..0.04), ink),
        };
        page.draw(&Figure::Stroke(vec![start, start + scatter(random, reach)], width, ink))?;
    }
    Ok(())
}

/// What stands around the board: headings and columns of text, or a status bar and a keypad.
pub(super) fn surroundings(
    page: &mut Page,
    kind: Kind,
    style: &Style<'_>,
    random: &mut Random,
) -> Result<()> {
    let (size, margin) = (page.layout.size as f32, page.layout.margin);
    let clear = if kind == Kind::Skyscrapers { 1.35 } else { random.between(0.25..0.7) };
    let height = random.between(0.16..0.3);
    let line = |page: &mut Page, text: String, centre: Point, height: f32| {
        page.text(&text, style.font, style.ink, &|at| centre + at * height)
    };
    if random.chance(0.7) {
        line(page, words(3, random), point(size / 2.0, -clear - 0.25), random.between(0.25..0.45))?;
    }
    if style.medium == Medium::Screen {
        if margin.y > clear + 1.5 {
            page.rounded(
                point(size / 2.0, -margin.y),
                point(size + margin.x, 0.6),
                0.0,
                mix(style.paper, style.ink, 0.8),
            )?;
            for key in 0..size as usize {
                let centre = point(key as f32 + 0.5, size + clear + 0.75);
                page.rounded(centre, point(0.44, 0.5), 0.1, mix(style.paper, style.pen, 0.2))?;
                line(page, (key + 1).to_string(), centre, 0.45)?;
            }
        }
        return Ok(());
    }
    let rows = (0..).map(|row| size + clear + (0.5 + 1.8 * row as f32) * height);
    for y in rows.take_while(|&y| y < size + margin.y).take(random.below(9)) {
        line(page, words((size / height / 4.5) as usize, random), point(size / 2.0, y), height)?;
    }
    if margin.x > clear + 1.0 && random.chance(0.6) {
        for row in 0..(size / height / 1.8) as usize {
            line(
                page,
                words(2, random),
                point(size + clear + 8.0 * height, 1.8 * height * row as f32),
                height,
            )?;
        }
    }
    Ok(())
}
