//! The size of a page, its margins, and the sizes of type that suit it. All lengths are in points.

use unriddle_core::Code;
use unriddle_core::wording::quoted;
use unriddle_render::print::INCH;
use unriddle_scene::geometry::{Point, point};

use super::Plan;
use crate::Error;

const MILLIMETRE: f32 = INCH / 25.4;
const NAMED: [(&str, &str); 3] = [("letter", "8.5x11"), ("a4", "210x297mm"), ("a5", "148x210mm")];
const SIDES_IN_INCHES: std::ops::RangeInclusive<f32> = 4.0..=24.0;
const LARGE_PRINT: f32 = 16.0;

/// A rectangle on a page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Area {
    pub corner: Point,
    pub size: Point,
}

impl Area {
    pub fn right(self) -> f32 {
        self.corner.x + self.size.x
    }

    pub fn bottom(self) -> f32 {
        self.corner.y + self.size.y
    }

    /// What is left after cutting this much from its left and from its top.
    pub fn inset(self, cut: Point) -> Self {
        Self { corner: self.corner + cut, size: self.size - cut }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct PageFormat {
    pub trim: Point,
    /// What the binding takes from the inner margin.
    pub gutter: f32,
    /// The size of running text.
    pub text: f32,
    /// The size of labels and page numbers.
    pub small: f32,
    pub is_large_print: bool,
}

impl PageFormat {
    pub fn of(plan: &Plan) -> Result<Self, Error> {
        let trim = trim(plan.trim.as_deref().unwrap_or("letter"))?;
        let [text, small] = match trim.x.min(trim.y) / INCH {
            _ if plan.large_print => [LARGE_PRINT; 2],
            ..5.5 => [9.5, 7.5],
            ..7.5 => [10.5, 8.0],
            _ => [12.0, 9.0],
        };
        Ok(Self { trim, gutter: gutter(0), text, small, is_large_print: plan.large_print })
    }

    /// The same for a book of this many pages. The gutter never narrows, so that laying out comes to an end.
    pub fn bound(self, pages: usize) -> Self {
        Self { gutter: self.gutter.max(gutter(pages)), ..self }
    }

    fn margin(&self) -> f32 {
        (0.075 * self.trim.x.min(self.trim.y)).clamp(0.4 * INCH, 0.65 * INCH)
    }

    /// The baseline of page numbers.
    pub fn foot(&self) -> f32 {
        self.trim.y - self.margin()
    }

    /// What lies within the margins of the page with this number, from 1.
    pub fn block(&self, page: usize) -> Area {
        let (outer, top) = (self.margin(), 1.15 * self.margin());
        let inner = self.gutter + 0.6 * outer;
        let size = point(self.trim.x - inner - outer, self.foot() - 12.0 - 1.5 * self.small - top);
        Area { corner: point(if page % 2 == 1 { inner } else { outer }, top), size }
    }
}

fn gutter(pages: usize) -> f32 {
    INCH * match pages {
        ..=150 => 0.375,
        151..=300 => 0.5,
        301..=500 => 0.625,
        _ => 0.75,
    }
}

fn trim(given: &str) -> Result<Point, Error> {
    let plain = given.to_lowercase().replace('×', "x").replace(' ', "");
    let plain = NAMED.iter().find(|(name, _)| *name == plain).map_or(plain.as_str(), |(_, size)| size);
    let (sides, unit) = [("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("in", INCH)]
        .into_iter()
        .find_map(|(suffix, unit)| Some((plain.strip_suffix(suffix)?, unit)))
        .unwrap_or((plain, INCH));
    let refusal = |why: &str| {
        Code::BadConfig
            .error(format!("the trim size {} {why}", quoted(given)))
            .with_advice("give letter, a4, a5, or a width and height such as 6x9in or 170x240mm")
    };
    let size = sides
        .split_once('x')
        .and_then(|(width, height)| Some(point(width.parse().ok()?, height.parse().ok()?)));
    let size = size.ok_or_else(|| refusal("cannot be read"))? * unit;
    if [size.x, size.y].iter().all(|side| SIDES_IN_INCHES.contains(&(side / INCH))) {
        Ok(size)
    } else {
        Err(refusal(&format!(
            "must have sides of {} to {} inches",
            SIDES_IN_INCHES.start(),
            SIDES_IN_INCHES.end()
        )))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn trim_sizes_have_names_and_units() {
        let points = |given| trim(given).map(|size| [size.x.round(), size.y.round()]);
        assert_eq!(points("Letter"), Ok([612.0, 792.0]));
        assert_eq!(points("A5"), Ok([420.0, 595.0]));
        assert_eq!(points("6 × 9 in"), Ok([432.0, 648.0]));
        assert_eq!(points("17x24cm"), points("170x240mm"));
        assert!(["170x240", "b5", "nanx9", "6x", "-6x9"].iter().all(|given| trim(given).is_err()));
    }

    #[test]
    fn the_gutter_grows_with_the_pages_and_changes_sides() {
        let format = PageFormat::of(&Plan::default()).unwrap();
        let inches = [150, 151, 300, 301, 500, 501].map(|pages| format.bound(pages).gutter / INCH);
        assert_eq!(inches, [0.375, 0.5, 0.5, 0.625, 0.625, 0.75]);
        let [recto, verso] = [1, 2].map(|page| format.bound(501).block(page));
        assert!((recto.corner.x - (format.trim.x - verso.right())).abs() < 0.01);
        assert!(recto.corner.x > 0.75 * INCH && verso.corner.x < 0.75 * INCH);
    }
}
