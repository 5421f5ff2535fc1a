//! Draws the signs between cells.

use unriddle_core::Random;
use unriddle_render::Figure;
use unriddle_scene::geometry::{Point, middle, point};
use unriddle_vision::layout::Between;

use super::page::{any_colour, brightness, ink_on, mix};
use super::{BoardSpec, Extra, Page, Style};
use crate::Result;

pub(super) fn draw(page: &mut Page, board: &BoardSpec, style: &Style<'_>, random: &mut Random) -> Result<()> {
    let (ground, gap) = (style.ground(), 1.0 - style.room());
    let ink = if (brightness(ground) - brightness(style.ink)).abs() > 80.0 {
        style.ink
    } else {
        ink_on(ground, random)
    };
    let ink = mix(
        mix(ink, any_colour(random, 0.0, 255.0), random.between(-1.0..0.5).max(0.0)),
        ground,
        random.between(-0.5..0.4).max(0.0),
    );
    // Half of a sign's length along the line that it stands on, and across that.
    let long = if gap > 0.19 { random.between(0.07..0.19) } else { random.between(0.07..0.17) };
    let short = (long * random.between(0.5..1.15)).min(if gap > 0.19 { 0.42 * gap } else { 1.0 });
    let pen = (random.between(0.018..0.055_f32).min(0.45 * long), ink);
    let (backing, look) = (if gap > 0.19 { 0 } else { random.below(4) }, random.below(10));
    let (are_turned, spread) = (random.chance(0.3), random.between(0.32..0.55));
    let are_letters = random.chance(0.3);
    for extra in &board.extras {
        let &Extra::Sign(cells, sign) = extra else { continue };
        page.truth.signs.insert(cells, sign);
        let [one, other] = cells.map(middle);
        let centre = one.towards(other, 0.5);
        let forwards = match sign {
            Between::Less => other - one,
            Between::Greater => one - other,
            _ if are_turned => other - one,
            _ => point(1.0, 0.0),
        };
        let at = |x: f32, y: f32| centre + point(x, y).turned(forwards);
        if backing == 3 {
            page.disc(centre, 1.35 * long + 0.02, mix(ground, ink, 0.4))?;
        }
        if backing > 0 {
            page.disc(centre, 1.35 * long, ground)?;
        }
        let chevron = vec![at(short, -long), at(-short, 0.0), at(short, long)];
        let mut set = |text: &str, height: f32| {
            page.text(text, style.font, ink, &|it: Point| at(it.x * height, (it.y - 0.06) * height))
        };
        match sign {
            Between::Less | Between::Greater if look < 3 => set("<", 2.6 * long.min(1.2 * short))?,
            Between::Less | Between::Greater if look == 3 => page.draw(&Figure::Polygon(chevron, ink))?,
            Between::Less | Between::Greater => page.draw(&Figure::Stroke(chevron, pen.0, ink))?,
            Between::Same if look < 4 => set("=", 2.4 * long)?,
            Between::Differ if look < 4 => set(["x", "X"][look % 2], 1.8 * long)?,
            Between::Same => [-spread, spread]
                .iter()
                .try_for_each(|y| page.line(at(-0.8 * long, y * long), at(0.8 * long, y * long), pen))?,
            Between::Differ => [-0.7, 0.7]
                .iter()
                .try_for_each(|y| page.line(at(-0.7 * long, y * long), at(0.7 * long, -y * long), pen))?,
            Between::Other if are_letters => set(&(2 + random.below(8)).to_string(), 1.7 * long)?,
            Between::Other => {
                page.disc(centre, 0.5 * long + 0.05, ink)?;
                page.disc(centre, 0.5 * long + 0.025, *random.pick(&[ink, ground]))?;
            }
            Between::Nothing => {}
        }
    }
    Ok(())
}
