//! The design of a cover: its lettering, and puzzles on white cards.

use std::sync::Arc;

use unriddle_core::Code;
use unriddle_render::print::{Face, Fonts, INCH, SMALLEST_TYPE, WHITE};
use unriddle_scene::geometry::point;

use super::colours::Colours;
use super::geometry::Geometry;
use crate::Error;
use crate::book::Plan;
use crate::book::entry::BookPuzzle;
use crate::book::format::Area;
use crate::book::style::{TextStyle, Typography};
use crate::book::typesetter::{CENTRE, LEFT, Page};

/// From the cuts and the folds to any text.
pub(super) const MARGIN: f32 = 0.45 * INCH;
/// The height of a line of type, from its accents to its tails, as a share of its size.
const BODY: f32 = 1.17;
const SMALLEST_CARD: f32 = 1.2 * INCH;

pub(super) struct Painter<'a> {
    pub page: &'a mut Page,
    pub style: &'a Typography,
    pub colours: Colours,
    pub geometry: &'a Geometry,
}

impl Painter<'_> {
    /// Centred text at the top of an area, which it takes from the area.
    fn display(
        &mut self,
        text: &str,
        largest: TextStyle,
        lines: usize,
        area: &mut Area,
    ) -> Result<(), Error> {
        let kind = self.style.fitted(text, largest, area.size.x, lines)?;
        let height = self.page.lines(&self.style.balance(text, kind, area.size.x)?, kind, *area, CENTRE);
        *area = area.inset(point(0.0, height));
        Ok(())
    }

    /// The title at the top, and the summary and the author at the foot. Gives the strip between them.
    pub fn front(&mut self, title: &str, plan: &Plan, summary: &str) -> Result<Area, Error> {
        let front = self.geometry.front;
        let (mut area, measure) = (front.within(MARGIN), front.size.x.min(0.72 * front.size.y));
        self.page.ink = self.colours.text;
        area = area.inset(point(0.0, 0.04 * measure));
        let (size, lines) = if title.chars().count() <= 12 { (0.19, 1) } else { (0.125, 3) };
        self.display(title, TextStyle(Face::Heading, size * measure), lines, &mut area)?;
        if let Some(subtitle) = &plan.subtitle {
            self.display(subtitle, TextStyle(Face::Label, 0.045 * measure), 2, &mut area)?;
        }
        let stripe = 0.1 * measure;
        let foot = front.bottom() - MARGIN - if plan.author.is_some() { 0.085 * measure } else { 0.0 };
        let at = |top: f32| Area { corner: point(area.corner.x, top), ..area };
        if let Some(author) = &plan.author {
            self.display(
                author,
                TextStyle(Face::Heading, 0.052 * measure),
                1,
                &mut at(foot + 0.045 * measure),
            )?;
        }
        if !summary.is_empty() {
            self.page.sheet.rectangle(
                at(foot - stripe).corner,
                point(area.size.x, stripe),
                self.colours.accent,
            );
        }
        let kind = self.style.shrunk(summary, TextStyle(Face::Heading, 0.5 * stripe), 0.94 * area.size.x)?;
        self.page.ink = self.colours.on_accent;
        self.display(summary, kind, 1, &mut at(foot - 0.5 * (stripe + kind.capital())))?;
        Ok(self.geometry.across_front(area.corner.y + 0.02 * measure, foot - stripe - 0.03 * measure))
    }

    /// Leaves it bare if the type would be too small. That covers the books of under 80 pages, on which KDP allows none.
    pub fn spine(&mut self, title: &str, author: Option<&str>) -> Result<(), Error> {
        let (spine, width) = (self.geometry.spine, self.geometry.spine_text);
        let length = spine.size.y - 2.0 * MARGIN;
        let texts =
            author.map(|author| format!("{title}   ·   {author}")).into_iter().chain([title.to_owned()]);
        for text in texts {
            let size =
                self.style.shrunk(&text, TextStyle(Face::Heading, (width / BODY).min(22.0)), length)?.1;
            if size >= SMALLEST_TYPE {
                let heading =
                    point(0.0, if self.style.words.language.spine_reads_down() { 1.0 } else { -1.0 });
                let line = self.style.set(&text, Face::Heading)?;
                let middle = spine.corner + spine.size * 0.5;
                let start = middle + (point(-line.width(size), Fonts::CAPITAL * size) * 0.5).turned(heading);
                self.page.sheet.write_towards(heading, &line, start, size, self.colours.text);
                break;
            }
        }
        Ok(())
    }

    /// The title, the user's text, a list, and room for the barcode. Gives what is left over the barcode.
    pub fn back(&mut self, title: &str, plan: &Plan, features: &[String]) -> Result<Area, Error> {
        let (back, barcode, style) = (self.geometry.back, self.geometry.barcode(), self.style);
        self.page.sheet.rectangle(barcode.corner, barcode.size, WHITE);
        let (mut area, measure) = (back.within(1.3 * MARGIN), back.size.x.min(0.72 * back.size.y));
        area.size.y = barcode.corner.y - 0.7 * MARGIN - area.corner.y;
        self.page.ink = self.colours.text;
        self.display(&title.replace('\n', " "), TextStyle(Face::Heading, 0.06 * measure), 2, &mut area)?;
        let mut size = 0.031 * measure;
        let (text, list) = loop {
            let text = style.wrap(
                plan.cover_text.as_deref().unwrap_or_default(),
                TextStyle(Face::Text, size),
                area.size.x,
            )?;
            let list = features
                .iter()
                .map(|it| style.wrap(it, TextStyle(Face::Label, size), area.size.x - 1.2 * size));
            let list = list.collect::<Result<Vec<_>, _>>()?;
            let lines = text.len() + list.iter().map(Vec::len).sum::<usize>() + 2;
            if lines as f32 * TextStyle(Face::Text, size).leading() <= area.size.y {
                break (text, list);
            }
            size *= 0.95;
            if size < SMALLEST_TYPE {
                if plan.cover_text.is_some() {
                    return Err(Code::Infeasible.error("cover-text is too long for the back of the cover"));
                }
                // The list is ours, and a back can do without it.
                return Ok(Area { size: point(0.0, 0.0), ..area });
            }
        };
        let kind = TextStyle(Face::Text, size);
        area = area.inset(point(0.0, size));
        let height = self.page.lines(&text, kind, area, LEFT);
        area = area.inset(point(0.0, if text.is_empty() { 0.0 } else { height + size }));
        for item in list {
            let bullet = point(0.45, 0.45) * size;
            self.page.sheet.rectangle(area.corner + point(0.0, 0.17 * size), bullet, self.colours.accent);
            let height = self.page.lines(&item, kind, area.inset(point(1.2 * size, 0.0)), LEFT);
            area = area.inset(point(0.0, height));
        }
        let rest = area.inset(point(0.0, size));
        Ok(rest.within(0.5 * (rest.size.x.min(rest.size.y) - 0.6 * measure).max(0.0)))
    }

    /// As many of these puzzles as can be read in an area: four, two or one.
    pub fn cards(&mut self, puzzles: &[&BookPuzzle], area: Area) {
        for (across, down) in [(2, 2), (2, 1), (1, 1)] {
            let gap = 0.035 * area.size.x;
            let pitch = f32::min((area.size.x + gap) / across as f32, (area.size.y + gap) / down as f32);
            let (side, edge) = (pitch - gap, 0.045 * pitch);
            let room = point(side, side) - point(edge, edge) * 2.0;
            let figures = puzzles.iter().map(|entry| &entry.puzzle);
            let figures: Vec<_> =
                figures.filter(|it| it.largest_cell(room) >= it.least_cell.max(4.0)).collect();
            if figures.len() < across * down || side < SMALLEST_CARD {
                continue;
            }
            let first =
                area.corner + (area.size + point(gap, gap) - point(across as f32, down as f32) * pitch) * 0.5;
            for (index, figure) in figures.into_iter().take(across * down).enumerate() {
                let corner = first + point((index % across) as f32, (index / across) as f32) * pitch;
                let cell = figure.largest_cell(room);
                self.page.sheet.rectangle(corner, point(side, side), WHITE);
                self.page.boards.push((
                    Arc::clone(&figure.scene),
                    corner + (point(side, side) - figure.size(cell)) * 0.5,
                    cell,
                ));
            }
            return;
        }
    }
}
