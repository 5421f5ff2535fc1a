//! Pages as a PDF file, with their fonts embedded. It holds no date, so the same pages give the same bytes.

use krilla::color::{luma, rgb};
use krilla::destination::XyzDestination;
use krilla::geom::{Path, PathBuilder, Rect, Size, Transform};
use krilla::image::Image;
use krilla::metadata::{Metadata, PageLayout};
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::{Document, SerializeSettings};
use tiny_skia::PathSegment;
use unriddle_core::{Code, Error};
use unriddle_scene::geometry::point;
use unriddle_scene::{Rgb, Scene};

use super::page::{BLACK, Lettering, Mark, StrokeStyle, rounded};
use super::{Face, Fonts, INCH, Inking, PrintedPage};
use crate::Caption;
use crate::figure::MARGIN;
use crate::sheet::{CaptionLine, Sheet};

/// What both A4 and Letter can hold, upright.
const COMMON_PAGE: [f32; 2] = [595.0, 11.0 * INCH];
/// Readers refuse a longer page.
const LONGEST_SIDE: f32 = 200.0 * INCH;
const SMALLEST_CELL: f32 = 2.0;

/// An entry in the list of contents that a reader shows beside the pages.
pub struct Bookmark {
    /// Its words.
    pub title: String,
    /// The page that it opens, from 0.
    pub page: usize,
    /// The entries under it.
    pub within: Vec<Bookmark>,
}

/// What a file says of itself.
#[derive(Default)]
pub struct DocumentInfo {
    /// Its title.
    pub title: String,
    /// Its author.
    pub author: Option<String>,
    /// Its bookmarks. A file that has them opens in spreads.
    pub bookmarks: Vec<Bookmark>,
}

/// Writes pages as they are made. The first error among them ends the work. Without `info`, the file has no metadata.
pub fn pdf(
    pages: impl IntoIterator<Item = Result<PrintedPage, Error>>,
    info: Option<&DocumentInfo>,
) -> Result<Vec<u8>, Error> {
    let settings =
        SerializeSettings { enable_tagging: false, xmp_metadata: info.is_some(), ..Default::default() };
    let mut document = Document::new_with(settings);
    for page in pages {
        let PrintedPage { size, bleed, marks } = page?;
        let settings = PageSettings::from_wh(size.x, size.y)
            .ok_or_else(|| Code::Internal.error("a page has no size"))?;
        let trim = Rect::from_ltrb(bleed, bleed, size.x - bleed, size.y - bleed);
        let mut written = document.start_page_with(settings.with_trim_box(trim));
        let mut surface = written.surface();
        marks.iter().for_each(|(mark, colour)| draw(&mut surface, mark, *colour));
    }
    if let Some(info) = info {
        describe(&mut document, info);
    }
    document.finish().map_err(|cause| Code::Internal.error(format!("the PDF cannot be written: {cause}")))
}

fn describe(document: &mut Document, info: &DocumentInfo) {
    let mut metadata = Metadata::new()
        .title(info.title.clone())
        .authors(Vec::from_iter(info.author.clone()))
        .creator("Unriddle".to_owned());
    if !info.bookmarks.is_empty() {
        let mut outline = Outline::new();
        info.bookmarks.iter().for_each(|bookmark| outline.push_child(node(bookmark)));
        document.set_outline(outline);
        metadata = metadata.page_layout(PageLayout::TwoPageRight);
    }
    document.set_metadata(metadata);
}

/// A scene in colour, on a page that prints on A4 or Letter as it is unless its cells would then be too small to see.
pub fn scene_pdf(scene: &Scene, title: &str, caption: &Caption) -> Result<Vec<u8>, Error> {
    let (cells, margin) = (point(scene.columns as f32, scene.rows as f32), point(INCH, INCH) * 0.5);
    let [width, height] = COMMON_PAGE.map(|side| side - INCH);
    let fit = |width: f32, height: f32| f32::min(width / cells.x, height / cells.y);
    let cell = f32::max(fit(width, height), fit(height, width)).clamp(SMALLEST_CELL, 0.75 * INCH);
    let cell = cell.min(fit(LONGEST_SIDE - INCH, LONGEST_SIDE - INCH));
    let (sheet, fonts) = (Sheet::of(scene, caption), Fonts::default());
    // The page has a margin of its own, in place of the sheet's.
    let corner = margin - (sheet.corner + point(MARGIN, MARGIN)) * cell;
    let mut page = PrintedPage::new((sheet.size - point(MARGIN, MARGIN) * 2.0) * cell + margin * 2.0);
    let advised = |error: Error| error.with_advice("write SVG instead");
    page.board(scene, corner, cell, Inking::Colour.into(), &fonts).map_err(advised)?;
    for CaptionLine { text, start, bold } in &sheet.lines {
        let line = fonts.set(text, if *bold { Face::BoldBoard } else { Face::Board }).map_err(advised)?;
        page.write(&line, corner + *start * cell, rounded(sheet.capital * cell / Fonts::CAPITAL), BLACK);
    }
    pdf([Ok(page)], Some(&DocumentInfo { title: title.to_owned(), ..DocumentInfo::default() }))
}

fn node(bookmark: &Bookmark) -> OutlineNode {
    let top = XyzDestination::new(bookmark.page, krilla::geom::Point::from_xy(0.0, 0.0));
    let mut parent = OutlineNode::new(bookmark.title.clone(), top);
    bookmark.within.iter().for_each(|child| parent.push_child(node(child)));
    parent
}

fn draw(surface: &mut Surface<'_>, mark: &Mark, [red, green, blue]: Rgb) {
    // A press makes RGB black of all its inks, and grey of black alone.
    let paint: Paint = if red == green && green == blue {
        luma::Color::new(red).into()
    } else {
        rgb::Color::new(red, green, blue).into()
    };
    let (fill, stroke) = match mark {
        Mark::Stroke(_, stroke_style) => (None, Some(stroke(*stroke_style, paint))),
        _ => (Some(Fill { paint, ..Fill::default() }), None),
    };
    surface.set_fill(fill);
    surface.set_stroke(stroke);
    match mark {
        Mark::Fill(outline) | Mark::Stroke(outline, _) => {
            path(outline).iter().for_each(|path| surface.draw_path(path))
        }
        Mark::Image(image, corner, size) => {
            surface.push_transform(&Transform::from_translate(corner.x, corner.y));
            let image = Image::from_custom(image.clone(), false).expect("its samples fill it");
            surface.draw_image(image, Size::from_wh(size.x, size.y).expect("a picture has room"));
            surface.pop();
        }
        Mark::Words(Lettering { line, start, size, heading }) => {
            // Its place on a page that is turned to read it.
            let start = start.turned(point(heading.x, -heading.y));
            let mut left = start.x;
            for run in line.0.iter() {
                let stretch = run.typeface.stretch;
                let start = krilla::geom::Point::from_xy(rounded(left / stretch), rounded(start.y));
                let along = *heading * stretch;
                surface
                    .push_transform(&Transform::from_row(along.x, along.y, -heading.y, heading.x, 0.0, 0.0));
                surface.draw_glyphs(
                    start,
                    &run.glyphs,
                    run.typeface.embedded.clone(),
                    &run.text,
                    *size,
                    false,
                );
                surface.pop();
                left += run.width() * size;
            }
        }
    }
}

fn stroke(StrokeStyle { width, is_round, dots }: StrokeStyle, paint: Paint) -> Stroke {
    let (line_cap, line_join) =
        if is_round { (LineCap::Round, LineJoin::Round) } else { (LineCap::Square, LineJoin::Miter) };
    let dash = dots.map(|apart| StrokeDash { array: vec![0.0, apart], offset: 0.0 });
    Stroke { paint, width, line_cap, line_join, dash, ..Stroke::default() }
}

/// A page's own paths are all of straight lines.
fn path(outline: &tiny_skia::Path) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in outline.segments() {
        match segment {
            PathSegment::MoveTo(to) => path.move_to(to.x, to.y),
            PathSegment::LineTo(to) => path.line_to(to.x, to.y),
            _ => path.close(),
        }
    }
    path.finish()
}
