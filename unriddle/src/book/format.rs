//! The size of a page, its margins, and the sizes of type that suit it. All lengths are in points.

use unriddle_render::print::INCH;
use unriddle_scene::geometry::{Point, point};

use super::kdp::gutter;
use super::{Plan, length};
use crate::Error;

const LARGE_PRINT: f32 = 16.0;
/// Room for the outer half of a board's border, which must not stand in a margin.
const OVERHANG: f32 = 3.0;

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

    /// What is left after cutting this much from each side.
    pub fn within(self, cut: f32) -> Self {
        Self { corner: self.corner + point(cut, cut), size: self.size - point(cut, cut) * 2.0 }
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
    /// The outer margin and the bottom one.
    margin: f32,
    top: f32,
    /// The whole inner margin, if the plan gives it.
    inner: Option<f32>,
    /// The size of running text.
    pub text: f32,
    /// The size of labels and page numbers.
    pub small: f32,
    pub is_large_print: bool,
}

impl PageFormat {
    pub fn of(plan: &Plan) -> Result<Self, Error> {
        let trim = length::trim(plan.trim.as_deref().unwrap_or("letter"))?;
        let [text, small] = match trim.x.min(trim.y) / INCH {
            _ if plan.large_print => [LARGE_PRINT; 2],
            ..5.5 => [9.5, 7.5],
            ..7.5 => [10.5, 8.0],
            _ => [12.0, 9.0],
        };
        let given = |key, text: &Option<String>| {
            text.as_ref().map(|text| length::margin(key, text, trim)).transpose()
        };
        let (own, inner) = (given("margin", &plan.margin)?, given("inner-margin", &plan.inner_margin)?);
        let margin = own.unwrap_or((0.075 * trim.x.min(trim.y)).clamp(0.4 * INCH, 0.65 * INCH));
        let top = own.unwrap_or(1.15 * margin);
        Ok(Self {
            trim,
            gutter: gutter(0),
            margin,
            top,
            inner,
            text,
            small,
            is_large_print: plan.large_print,
        })
    }

    /// The same for a book of this many pages. The gutter never narrows, so that laying out comes to an end.
    pub fn bound(self, pages: usize) -> Self {
        Self { gutter: self.gutter.max(gutter(pages)), ..self }
    }

    /// The baseline of page numbers.
    pub fn foot(&self) -> f32 {
        self.trim.y - self.margin - 0.25 * self.small
    }

    /// What lies within the margins of the page with this number, from 1.
    pub fn block(&self, page: usize) -> Area {
        let (outer, top) = (self.margin + OVERHANG, self.top + OVERHANG);
        let inner = self.inner.unwrap_or(self.gutter + 0.6 * self.margin) + OVERHANG;
        let size = point(self.trim.x - inner - outer, self.foot() - 8.0 - 1.5 * self.small - top);
        Area { corner: point(if page % 2 == 1 { inner } else { outer }, top), size }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gutter_grows_with_the_pages_and_changes_sides() {
        let format = PageFormat::of(&Plan::default()).unwrap();
        let inches = [150, 151, 300, 301, 500, 501, 701].map(|pages| format.bound(pages).gutter / INCH);
        assert_eq!(inches, [0.375, 0.5, 0.5, 0.625, 0.625, 0.75, 0.875]);
        let [recto, verso] = [1, 2].map(|page| format.bound(501).block(page));
        assert!((recto.corner.x - (format.trim.x - verso.right())).abs() < 0.01);
        assert!(recto.corner.x > 0.75 * INCH && verso.corner.x < 0.75 * INCH);
    }
}
