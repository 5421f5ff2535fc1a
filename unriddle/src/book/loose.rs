//! A puzzle and its answer as files of their own.

use unriddle_core::Code;
use unriddle_render::print::{DocumentInfo, pdf};
use unriddle_scene::geometry::point;

use super::entry::BookPuzzle;
use super::format::PageFormat;
use super::pages::place;
use super::slots::{Fitted, Role, Slots};
use super::style::Typography;
use super::typesetter::Page;
use crate::{Error, PictureFormat};

const DOTS_PER_INCH: u32 = 300;
/// Room for the outer half of a board's border.
const EDGE: f32 = 4.0;

pub(super) fn files(
    entry: &BookPuzzle,
    per_page: Option<usize>,
    style: &Typography,
    format: &PageFormat,
    kind: PictureFormat,
) -> Result<[Vec<u8>; 2], Error> {
    let slots = Slots { role: Role::Puzzle, wish: per_page, style, format: *format };
    let puzzle = slots.fit(entry, slots.share(format.block(1), &[entry])?[0].size)?;
    let lines = style.wrap(&entry.answer.words, puzzle.kind, puzzle.width)?;
    let size = entry.answer.size(puzzle.cell);
    let answer = Fitted { lines, size, width: puzzle.width.max(size.x), ..puzzle };
    let file = |role: Role, fitted: &Fitted, title: String| {
        let width = if fitted.lines.is_empty() { fitted.size.x } else { fitted.width };
        let mut page = Page::new(point(width + 2.0 * EDGE, fitted.height() + 2.0 * EDGE));
        place(&mut page, entry, role, fitted, point(EDGE - 0.5 * (fitted.width - width), EDGE));
        let sheet = page.printed(style)?;
        match kind {
            PictureFormat::Svg => Ok(sheet.svg(&title).into_bytes()),
            PictureFormat::Png => sheet.grey_png(DOTS_PER_INCH),
            PictureFormat::Pdf => pdf([Ok(sheet)], Some(&DocumentInfo { title, ..DocumentInfo::default() })),
            _ => Err(Code::Unsupported.error("a book's pictures are SVG, PNG or PDF")),
        }
    };
    let title = format!("{}. {}", entry.number, entry.caption);
    Ok([
        file(Role::Puzzle, &puzzle, title.clone())?,
        file(Role::Answer, &answer, format!("{title}: the answer"))?,
    ])
}
