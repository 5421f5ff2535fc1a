//! Everything on a page that must not be read.

use unriddle_core::Random;
use unriddle_render::Figure;
use unriddle_scene::geometry::point;

use super::page::{any_colour, mix, scatter};
use super::{BoardSpec, Family, Medium, Page, Style};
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
    let half = page.layout.far() * 0.5;
    let anywhere = |random: &mut Random| half + scatter(random, half.x.max(half.y) + 0.5);
    if random.chance(0.4) {
        let ink = mix(style.paper, style.ink, random.between(0.03..0.13));
        for _ in 0..(half.x * half.y * 1.5) as usize {
            let (centre, height) = (anywhere(random), random.between(0.15..0.7));
            let text = if random.chance(0.5) { words(2, random) } else { random.below(10).to_string() };
            page.text(&text, style.font, ink, &|at| centre + point(-at.x, at.y) * height)?;
        }
    }
    for _ in 0..random.below(24) {
        let (start, ink) = (anywhere(random), mix(style.paper, style.ink, random.between(0.1..0.6)));
        let (reach, width, ink) = match random.below(8) {
            // A stain would be lighter than a cell's own colour.
            0 | 1 if !page.tints.is_empty() => continue,
            0 => (4.0, random.between(0.02..0.05), mix(style.paper, ink, 0.4)),
            1 => (2.0, random.between(0.1..0.4), mix(style.paper, ink, 0.2)),
            _ => (0.03, random.between(0.015..0.04), ink),
        };
        page.draw(&Figure::Stroke(vec![start, start + scatter(random, reach)], width, ink))?;
    }
    Ok(())
}

/// What stands on each side of the board: text, a rule, a keypad, names for its lines, or another grid.
pub(super) fn surroundings(
    page: &mut Page,
    board: &BoardSpec,
    style: &Style<'_>,
    random: &mut Random,
) -> Result<()> {
    let (far, [above, left]) =
        (page.layout.far(), board.longest_clues().map(|count| style.depth_of_runs(count)));
    let has_clues = board.marks.iter().any(|(place, _)| place.cell(board.extent()).is_none());
    let around = if has_clues { style.clue_distance + 0.6 } else { 0.0 };
    let sides = [(point(0.0, 0.0), point(0.0, -1.0), above), (point(0.0, far.y), point(0.0, 1.0), 0.0)];
    for (start, out, clues) in sides
        .into_iter()
        .chain([(point(0.0, 0.0), point(-1.0, 0.0), left), (point(far.x, 0.0), point(1.0, 0.0), 0.0)])
    {
        let (along, is_level) = (point(out.y.abs(), out.x.abs()), out.x == 0.0);
        let (length, gap) = (far.dot(along), random.between(0.15..0.9));
        let at =
            |distance: f32, position: f32| start + out * (clues + around + gap + distance) + along * position;
        let look = style.any_type(random.between(0.14..0.42), style.page_ink, random);
        let pen = (random.between(0.015..0.07), mix(style.page_ink, style.page, random.between(0.0..0.6)));
        match random.below(12) {
            0..4 => {
                for row in
                    0..if is_level { 1 + random.below(3) } else { (length / look.height / 1.8) as usize }
                {
                    let (text, depth) = (
                        words(if is_level { 1 + random.below(7) } else { 2 }, random),
                        look.height * (0.5 + 1.8 * row as f32),
                    );
                    page.print(
                        &text,
                        &look,
                        if is_level { at(depth, length / 2.0) } else { at(look.width(&text) / 2.0, depth) },
                    )?;
                }
            }
            4 => page.line(at(0.0, -2.0), at(0.0, length + 2.0), pen)?,
            5 => page.oblong(at(0.0, -9.0), at(9.0, length + 9.0), any_colour(random, 0.0, 255.0))?,
            6 if style.medium == Medium::Screen => {
                let (pitch, keys) = (*random.pick(&[1.0, 1.0, 1.4]), mix(style.page, style.pen, 0.2));
                let look = style.any_type(0.45, style.page_ink, random);
                for key in 0..(length / pitch) as usize {
                    let centre = at(0.3 + 0.5 * pitch, pitch * (key as f32 + 0.5));
                    page.rounded(centre, point(0.44, 0.46) * pitch, 0.1, keys)?;
                    page.print(&(key + 1).to_string(), &look, centre)?;
                }
            }
            7 if !has_clues && board.family != Family::Runs => {
                let are_letters = random.chance(0.5);
                for line in 0..length as u8 {
                    let name = if are_letters {
                        char::from(b'A' + line).to_string()
                    } else {
                        (line + 1).to_string()
                    };
                    page.print(&name, &look, start + out * 0.35 + along * (f32::from(line) + 0.5))?;
                }
            }
            8 => {
                let (pitch, shift, off) = (random.between(0.35..1.5), random.between(-1.0..1.0), 0.25);
                for line in (0..12).map(|line| line as f32 * pitch) {
                    page.line(at(off + line, shift), at(off + line, shift + 11.0 * pitch), pen)?;
                    page.line(at(off, shift + line), at(off + 11.0 * pitch, shift + line), pen)?;
                }
            }
            _ => {}
        }
    }
    Ok(())
}
