//! Pictures of each stage of reading a picture, for people who want to see how that works or why it failed.

use unriddle_core::{Error, Extent};
use unriddle_media::{RgbImage, encode_jpeg, encode_png};
use unriddle_render::{Canvas, Figure};
use unriddle_scene::Rgb;
use unriddle_scene::geometry::{Lattice, Point, middle, point, square};
use unriddle_vision::{Evidence, GridScan, SearchMaps, Sign, Slot, TILE};

const COLOURS: [Rgb; 4] = [[230, 30, 30], [0, 150, 255], [0, 170, 60], [200, 0, 220]];
const JPEG_QUALITY: u8 = 85;
/// The side of a cell in the pictures of a board, in pixels.
const CELL: u32 = 112;

/// One file of a [`Request::debug`](crate::Request::debug) answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Stage {
    /// A file name, which sorts in the order of the work.
    pub name: String,
    /// The file's content.
    pub bytes: Vec<u8>,
}

/// The stages of a page, and of the `boards` that were chosen on it, or else of its likeliest grid.
pub(crate) fn of_page<'p>(
    picture: &RgbImage,
    evidence: &Evidence<'p>,
    boards: &[&GridScan<'p>],
    page: Option<usize>,
) -> Result<Vec<Stage>, Error> {
    let mut stages = Vec::new();
    let prefix = page.map(|page| format!("page{page}-")).unwrap_or_default();
    let mut add = |name: &str, bytes: Vec<u8>| stages.push(Stage { name: format!("{prefix}{name}"), bytes });
    if let Some(SearchMaps { ink, changes, meshes }) = SearchMaps::of(picture) {
        add("1-ink.png", encode_png(&ink)?);
        add("2-changes.png", encode_png(&changes)?);
        let width = picture.width().max(picture.height()) as f32 / 120.0;
        let dots = meshes.iter().enumerate().rev().flat_map(|(rank, mesh)| {
            mesh.iter().map(move |&at| {
                Figure::Stroke(vec![at, at + point(0.1, 0.0)], width, COLOURS[rank % COLOURS.len()])
            })
        });
        add("3-cells.jpg", encode_jpeg(&drawn(Canvas::over(picture)?, dots, &|at| at)?, JPEG_QUALITY)?);
    }
    let grids = evidence.candidates.iter().enumerate().rev();
    let lines = grids.flat_map(|(rank, grid)| lines(&grid.fit.lattice, COLOURS[rank % COLOURS.len()]));
    add("4-grids.jpg", encode_jpeg(&drawn(Canvas::over(picture)?, lines, &|at| at)?, JPEG_QUALITY)?);

    let Some(likeliest) = evidence.candidates.first() else { return Ok(stages) };
    let boards = if boards.is_empty() { vec![likeliest.board()] } else { boards.to_vec() };
    for (number, board) in (1..).zip(boards) {
        add(&format!("5-odds-{number}.png"), encode_png(&odds_picture(board)?)?);
        add(&format!("5-odds-{number}.tsv"), odds_table(board).into_bytes());
        add(&format!("5-layout-{number}.tsv"), board.layout_table().into_bytes());
        add(&format!("6-borders-{number}.png"), encode_png(&borders_picture(board)?)?);
    }
    Ok(stages)
}

fn drawn<'f>(
    mut canvas: Canvas,
    mut figures: impl Iterator<Item = Figure<'f>>,
    place: &dyn Fn(Point) -> Point,
) -> Result<RgbImage, Error> {
    figures.try_for_each(|figure| canvas.draw(&figure, None, place))?;
    Ok(canvas.finish())
}

fn lines(lattice: &Lattice, colour: Rgb) -> Vec<Figure<'static>> {
    let Extent { rows, columns } = lattice.extent();
    let level = (0..=rows).map(|row| (0..=columns).map(|column| lattice.crossing(row, column)).collect());
    let upright = (0..=columns).map(|column| (0..=rows).map(|row| lattice.crossing(row, column)).collect());
    level
        .chain(upright)
        .map(|points| Figure::Stroke(points, (lattice.pitch() / 30.0).max(1.0), colour))
        .collect()
}

/// Each tile as the model saw it, over its two likeliest signs and the odds that it is handwritten.
fn odds_picture(board: &GridScan<'_>) -> Result<RgbImage, Error> {
    const ZOOM: u32 = 2;
    const SIDE: u32 = ZOOM * TILE as u32;
    let [width, height] = [board.extent().columns, board.extent().rows].map(|cells| cells as u32 * CELL);
    let (mut sheet, mut captions) = (RgbImage::from_pixel(width, height, [255; 3].into()), Vec::new());
    for slot in &board.cells {
        let [left, top] = [slot.place.column, slot.place.row].map(|at| at as u32 * CELL);
        for (x, y) in (0..SIDE * SIDE).map(|index| (index % SIDE, index / SIDE)) {
            let ink = slot.tile[(y / ZOOM) as usize * TILE + (x / ZOOM) as usize];
            sheet.put_pixel(
                left + (CELL - SIDE) / 2 + x,
                top + 2 + y,
                [(215.0 - 170.0 * ink) as u8; 3].into(),
            );
        }
        let ranked = slot.odds.ranked();
        let signs = ranked
            .iter()
            .take(2)
            .filter(|(_, odds)| *odds >= 0.005)
            .map(|(sign, odds)| format!("{sign}: {:.0}%", 100.0 * odds));
        let hand = (ranked[0].0 != Sign::Blank && slot.odds.by_hand() >= 0.005)
            .then(|| format!("by hand: {:.0}%", 100.0 * slot.odds.by_hand()));
        let colour = if ranked[0].1 < 0.9 { COLOURS[0] } else { [0; 3] };
        for (line, text) in signs.chain(hand).enumerate() {
            captions.push((text, middle(slot.place) + point(0.0, 0.16 + 0.125 * line as f32), colour));
        }
    }
    let figures = captions.iter().map(|(text, centre, colour)| Figure::Text {
        text,
        centre: *centre,
        height: 0.09,
        bold: false,
        colour: *colour,
    });
    drawn(Canvas::over(&sheet)?, figures, &|at| at * CELL as f32)
}

fn odds_table(board: &GridScan<'_>) -> String {
    let signs: String = Sign::all().map(|sign| format!("\t{sign}")).collect();
    let row = |slot: &Slot| {
        let odds: String = Sign::all().map(|sign| format!("\t{:.4}", slot.odds.of(sign))).collect();
        format!("{}\t{:.4}{odds}\n", slot.place, slot.odds.by_hand())
    };
    board.cells.iter().map(row).fold(format!("place\tby hand{signs}\n"), |table, row| table + &row)
}

/// Each cell in the colour that was measured, and each line at the weight that was measured.
fn borders_picture(board: &GridScan<'_>) -> Result<RgbImage, Error> {
    let [width, height] = [board.extent().columns, board.extent().rows].map(|cells| cells as u32 * CELL / 2);
    let tint = |slot: &Slot| Figure::Polygon(square(middle(slot.place), 0.5).into(), slot.paper.rgb());
    let lines = board.borders().iter().map(|border| {
        let [one, other] = border.cells.map(middle);
        let along = point(other.y - one.y, other.x - one.x) * 0.42;
        let centre = one.towards(other, 0.5);
        Figure::Stroke(vec![centre - along, centre + along], 2.0 * border.weight, COLOURS[0])
    });
    drawn(Canvas::new(width, height, [255; 3])?, board.cells.iter().map(tint).chain(lines), &|at| {
        at * (CELL / 2) as f32
    })
}
