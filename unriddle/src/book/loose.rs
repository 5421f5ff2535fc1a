//! A puzzle and its answer as files of their own.

use unriddle_core::geometry::point;
use unriddle_media::encode_png;
use unriddle_render::print::{Imprint, pdf};

use super::entry::Entry;
use super::format::Format;
use super::pages::place;
use super::press::Page;
use super::slots::{Fitted, Role, Slots};
use super::style::Style;
use crate::{Error, PictureFormat};

const DOTS_PER_INCH: u32 = 300;
/// Room for the outer half of a board's border.
const EDGE: f32 = 4.0;

pub(super) fn files(
    entry: &Entry,
    per_page: Option<usize>,
    style: &Style,
    format: &Format,
    kind: PictureFormat,
) -> Result<[Vec<u8>; 2], Error> {
    let slots = Slots { role: Role::Puzzle, wish: per_page, style, format: *format };
    let puzzle = slots.fit(entry, slots.share(format.block(1), &[entry])?[0].size)?;
    let lines = style.wrap(&entry.answer.words, puzzle.kind, puzzle.width)?;
    let scene = &entry.answer.scene;
    let size = point(scene.columns as f32, scene.rows as f32) * puzzle.cell;
    let answer = Fitted { lines, size, width: puzzle.width.max(size.x), ..puzzle };
    let file = |role: Role, fitted: &Fitted, title: String| {
        let width = if fitted.lines.is_empty() { fitted.size.x } else { fitted.width };
        let mut page = Page::new(point(width + 2.0 * EDGE, fitted.height() + 2.0 * EDGE));
        place(&mut page, entry, role, fitted, point(EDGE - 0.5 * (fitted.width - width), EDGE));
        let sheet = page.printed(style)?;
        match kind {
            PictureFormat::Svg => Ok(sheet.svg(&title).into_bytes()),
            PictureFormat::Png => Ok(with_resolution(encode_png(&sheet.pixels(DOTS_PER_INCH)?)?)),
            PictureFormat::Pdf => pdf([Ok(sheet)], &Imprint { title, ..Imprint::default() }),
            _ => Err(Error::new("a book's pictures are SVG, PNG or PDF")),
        }
    };
    let title = format!("{}. {}", entry.number, entry.caption);
    Ok([
        file(Role::Puzzle, &puzzle, title.clone())?,
        file(Role::Answer, &answer, format!("{title}: the answer"))?,
    ])
}

/// Adds the chunk from which a layout program learns a PNG file's true size.
fn with_resolution(mut png: Vec<u8>) -> Vec<u8> {
    const END_OF_HEADER: usize = 33;
    const IN_METRES: u8 = 1;
    let dots_per_metre = (DOTS_PER_INCH * 10_000 / 254).to_be_bytes();
    let body = [b"pHYs", &dots_per_metre[..], &dots_per_metre, &[IN_METRES]].concat();
    let [length, check] = [body.len() as u32 - 4, crc32fast::hash(&body)].map(u32::to_be_bytes);
    png.splice(END_OF_HEADER..END_OF_HEADER, [&length[..], &body, &check].concat());
    png
}
