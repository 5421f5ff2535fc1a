//! Fills pages from the top down, and starts a new one when one is full.

use std::sync::Arc;

use unriddle_render::print::{BLACK, Face, Line, PrintedPage, WHITE};
use unriddle_scene::geometry::{Point, point};
use unriddle_scene::{Rgb, Scene};

use super::format::{Area, PageFormat};
use super::style::{TextStyle, Typography, with_remedy};
use crate::Error;

/// How far along its frame a line stands.
pub(super) const LEFT: f32 = 0.0;
pub(super) const CENTRE: f32 = 0.5;
pub(super) const RIGHT: f32 = 1.0;

/// Pages are laid out several times before their references settle, so the boards are drawn only at the end.
pub(super) struct Page {
    pub sheet: PrintedPage,
    /// Each scene, with its top left corner and the side of its cells.
    pub boards: Vec<(Arc<Scene>, Point, f32)>,
    /// The colour of its text.
    pub ink: Rgb,
}

impl Page {
    pub fn new(size: Point) -> Self {
        Self { sheet: PrintedPage::new(size), boards: Vec::new(), ink: BLACK }
    }

    pub fn printed(&self, style: &Typography) -> Result<PrintedPage, Error> {
        let mut sheet = self.sheet.clone();
        for (scene, corner, cell) in &self.boards {
            sheet.board(scene, *corner, *cell, style.boards, &style.fonts).map_err(with_remedy)?;
        }
        Ok(sheet)
    }

    /// Writes lines from the top of a frame down, and gives their height.
    pub fn lines(&mut self, lines: &[Line], kind: TextStyle, frame: Area, align: f32) -> f32 {
        for (index, line) in lines.iter().enumerate() {
            let start = point(
                align * (frame.size.x - line.width(kind.1)),
                kind.capital() + index as f32 * kind.leading(),
            );
            self.sheet.write(line, frame.corner + start, kind.1, self.ink);
        }
        lines.len() as f32 * kind.leading()
    }
}

pub(super) struct Typesetter<'a> {
    pub style: &'a Typography,
    pub format: PageFormat,
    pub pages: Vec<Page>,
    /// What is left of the last page.
    pub rest: Area,
    /// The words beside the numbers of left-hand pages.
    book: String,
    /// Those of right-hand pages. Without them, pages have no numbers.
    pub section: Option<String>,
}

impl<'a> Typesetter<'a> {
    pub fn new(style: &'a Typography, format: PageFormat, book: String) -> Self {
        Self { style, format, pages: Vec::new(), rest: format.block(1), book, section: None }
    }

    pub fn page(&mut self) -> &mut Page {
        self.pages.last_mut().expect("a page is started before anything is put on it")
    }

    /// The number of the last page.
    pub fn folio(&self) -> usize {
        self.pages.len()
    }

    pub fn turn(&mut self) -> Result<(), Error> {
        self.pages.push(Page::new(self.format.trim));
        self.rest = self.format.block(self.folio());
        let Some(section) = self.section.clone() else { return Ok(()) };
        let (size, foot) = (self.format.small, self.format.foot());
        let (edge, align, inwards, words) = match self.folio() % 2 {
            1 => (self.rest.right(), RIGHT, -1.0, section),
            _ => (self.rest.corner.x, LEFT, 1.0, self.book.clone()),
        };
        let taken =
            self.write(&self.folio().to_string(), TextStyle(Face::Heading, size), point(edge, foot), align)?
                + 1.2 * size;
        if self.style.set(&words, Face::Italic)?.width(size) + taken <= self.rest.size.x {
            self.write(&words, TextStyle(Face::Italic, size), point(edge + inwards * taken, foot), align)?;
        }
        Ok(())
    }

    /// Adds a blank page if the next would be on the left.
    pub fn end_spread(&mut self) {
        if self.folio() % 2 == 1 {
            self.pages.push(Page::new(self.format.trim));
        }
    }

    /// Starts a part of the book on a new page, under its title.
    pub fn open(&mut self, title: &str) -> Result<(), Error> {
        self.section = Some(title.to_owned());
        self.turn()?;
        let kind = self.style.fitted(
            title,
            TextStyle(Face::Heading, 2.0 * self.format.text),
            self.rest.size.x,
            1,
        )?;
        self.paragraph(title, kind, LEFT)?;
        let Area { corner, size } = self.rest;
        self.page().sheet.rectangle(corner, point(size.x, 1.5), BLACK);
        self.skip(1.7 * self.format.text);
        Ok(())
    }

    pub fn skip(&mut self, height: f32) {
        self.rest = self.rest.inset(point(0.0, height));
    }

    /// Turns the page unless this much of it is left.
    pub fn need(&mut self, height: f32) -> Result<(), Error> {
        if self.rest.size.y < height && self.rest.size.y < self.format.block(1).size.y {
            self.turn()
        } else {
            Ok(())
        }
    }

    pub fn paragraph(&mut self, text: &str, kind: TextStyle, align: f32) -> Result<(), Error> {
        let lines = self.style.wrap(text, kind, self.rest.size.x)?;
        self.flow(&lines, kind, 0.0, align)
    }

    pub fn flow(&mut self, lines: &[Line], kind: TextStyle, indent: f32, align: f32) -> Result<(), Error> {
        for line in lines.chunks(1) {
            self.need(kind.1)?;
            let frame = self.rest.inset(point(indent, 0.0));
            let height = self.page().lines(line, kind, frame, align);
            self.skip(height);
        }
        Ok(())
    }

    /// Writes one line at a point of its baseline, and gives its width.
    pub fn write(
        &mut self,
        text: &str,
        TextStyle(face, size): TextStyle,
        at: Point,
        align: f32,
    ) -> Result<f32, Error> {
        let line = self.style.set(text, face)?;
        self.page().sheet.write(&line, at - point(align * line.width(size), 0.0), size, BLACK);
        Ok(line.width(size))
    }

    /// Writes a number in white on a black tab of this height, and gives the tab's width.
    pub fn tab(&mut self, number: usize, top: Point, height: f32, align: f32) -> Result<f32, Error> {
        let (line, kind) =
            (self.style.set(&number.to_string(), Face::Heading)?, TextStyle(Face::Heading, 0.68 * height));
        let size = point(height.max(line.width(kind.1) + 0.36 * height), height);
        let corner = top - point(align * size.x, 0.0);
        self.page().sheet.rectangle(corner, size, BLACK);
        let start = corner + (size + point(-line.width(kind.1), kind.capital())) * 0.5;
        self.page().sheet.write(&line, start, kind.1, WHITE);
        Ok(size.x)
    }

    /// Puts a scene on the page, with its top left corner at a point.
    pub fn board(&mut self, scene: &Arc<Scene>, corner: Point, cell: f32) {
        self.page().boards.push((Arc::clone(scene), corner, cell));
    }
}
