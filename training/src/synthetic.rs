//! Made-up pages in many styles, photographed and cut as the reader cuts them.

use std::f32::consts::FRAC_PI_2;
use std::path::Path;

use rayon::prelude::*;
use unriddle_core::geometry::{Lattice, Point, point};
use unriddle_core::scene::{Area, Rgb};
use unriddle_core::{Cell, Random};
use unriddle_media::RgbImage;
use unriddle_render::{Camera, Figure, Font};
use unriddle_vision::{NOT_A_DIGIT, Plane, cut_tiles};

use crate::Result;
use crate::mnist::Mnist;
use crate::page::{Layout, Page, SIZE, middle, mix};
use crate::tile_file::{Record, record};

const LAYOUT: Layout = Layout { pixels_in_a_cell: 56.0, margin: point(0.7, 0.7) };
/// Signs that no digit resembles.
const STRANGERS: [&str; 16] =
    ["A", "C", "E", "F", "H", "K", "M", "N", "R", "U", "W", "X", "a", "e", "m", "×"];

pub fn tiles(font_list: &Path, mnist: &Path, pages: u64) -> Result<Vec<Record>> {
    let files = std::fs::read_to_string(font_list)?
        .lines()
        .map(std::fs::read)
        .collect::<std::io::Result<Vec<_>>>()?;
    let fonts = files.iter().map(|bytes| Ok(Font::new(bytes)?)).collect::<Result<Vec<_>>>()?;
    let mnist = Mnist::load(mnist)?;
    let page = |index| {
        let random = &mut Random::new("glyph training", 0, index);
        let (page, classes) = print_page(random.pick(&fonts), &mnist, random)?;
        photograph(&page, &classes, random)
    };
    Ok((0..pages).into_par_iter().map(page).collect::<Result<Vec<_>>>()?.concat())
}

/// What one publisher keeps the same across a page.
struct Style<'a> {
    font: &'a Font<'a>,
    paper: Rgb,
    ink: Rgb,
    height: f32,
    stretch: f32,
    offset: Point,
}

impl Style<'_> {
    /// Prints a sign, turned by some angle. A negative `stretch` mirrors it.
    fn print(&self, page: &mut Page, text: &str, centre: Point, angle: f32) -> Result<()> {
        let figure =
            Figure::Text { text, centre: self.offset, height: self.height, bold: false, colour: self.ink };
        let (right, down) = (point(angle.cos(), angle.sin()), point(-angle.sin(), angle.cos()));
        page.draw_with(&figure, Some(self.font), &|at| centre + right * (at.x * self.stretch) + down * at.y)
    }
}

fn colour(random: &mut Random, low: f32, high: f32) -> Rgb {
    [(); 3].map(|()| random.between(low..high) as u8)
}

fn scatter(random: &mut Random, reach: f32) -> Point {
    point(random.between(-reach..reach), random.between(-reach..reach))
}

/// A page, and the class of each of its cells.
fn print_page(font: &Font<'_>, mnist: &Mnist, random: &mut Random) -> Result<(RgbImage, Vec<u8>)> {
    let darkest = if random.chance(0.25) { 170.0 } else { 60.0 };
    let style = Style {
        font,
        paper: colour(random, 225.0, 256.0),
        ink: colour(random, 0.0, darkest),
        height: random.between(0.34..0.72),
        stretch: random.between(0.8..1.15),
        offset: point(random.between(-0.04..0.04), random.between(-0.08..0.08)),
    };
    let mut page = Page::new(LAYOUT, style.paper)?;
    print_background(&mut page, &style, random)?;

    let (blanks, by_hand) = (random.between(0.1..0.45), if random.chance(0.25) { 0.5 } else { 0.0 });
    let (mut classes, mut written) = (Vec::new(), Vec::new());
    for centre in Cell::all(SIZE, SIZE).map(middle) {
        let digit = 1 + random.below(9) as u8;
        classes.push(if random.chance(blanks) {
            0
        } else if random.chance(0.12) {
            print_stranger(&mut page, &style, centre, random)?;
            NOT_A_DIGIT as u8
        } else if random.chance(by_hand) {
            written.push((digit, centre + scatter(random, 0.07)));
            digit
        } else {
            style.print(&mut page, &digit.to_string(), centre, random.between(-0.03..0.03))?;
            digit
        });
    }
    let (mut page, pen) = (page.finish(), colour(random, 10.0, 130.0));
    for (digit, centre) in written {
        let side = LAYOUT.pixels_in_a_cell * random.between(0.65..1.05);
        mnist.write(&mut page, digit, LAYOUT.pixel(centre), side, pen, random);
    }
    Ok((page, classes))
}

/// Everything on a page that must not be read: shading, the other side's print, specks, notes and lines.
fn print_background(page: &mut Page, style: &Style<'_>, random: &mut Random) -> Result<()> {
    let anywhere = |random: &mut Random| point(4.5, 4.5) + scatter(random, 4.5);
    if random.chance(0.3) {
        let shaded: Vec<Area> =
            Cell::all(SIZE, SIZE).filter(|_| random.chance(0.3)).map(Area::from).collect();
        page.draw(&Figure::Blocks(&shaded, colour(random, 150.0, 240.0)))?;
    }
    if random.chance(0.4) {
        let ink = mix(style.paper, style.ink, random.between(0.03..0.16));
        for _ in 0..60 {
            let back = Style { ink, stretch: -1.0, height: random.between(0.15..0.8), ..*style };
            let text = format!("{}{}", random.pick(&STRANGERS), random.below(100));
            back.print(page, &text, anywhere(random), 0.0)?;
        }
    }
    for _ in 0..random.below(20) {
        let (start, ink) = (anywhere(random), mix(style.paper, style.ink, random.between(0.1..0.8)));
        let (reach, ink) = if random.chance(0.1) { (4.0, mix(style.paper, ink, 0.4)) } else { (0.05, ink) };
        page.draw(&Figure::Stroke(
            vec![start, start + scatter(random, reach)],
            random.between(0.02..0.06),
            ink,
        ))?;
    }
    if random.chance(0.12) {
        let notes =
            Style { height: random.between(0.12..0.2), ink: mix(style.paper, style.ink, 0.6), ..*style };
        for _ in 0..90 {
            let (cell, digit) = (Cell::nth(random.below(SIZE * SIZE), SIZE), random.below(9));
            let corner = (middle(Cell::nth(digit, 3)) - point(1.5, 1.5)) * 0.29;
            notes.print(page, &(digit + 1).to_string(), middle(cell) + corner, 0.0)?;
        }
    }
    let line = colour(random, 0.0, 90.0);
    let thin = (random.between(0.012..0.05), mix(line, style.paper, random.between(0.0..0.6)));
    page.rule(thin, (random.between(0.04..0.14), line))
}

/// A letter, or a digit turned so that it looks like no upright one.
fn print_stranger(page: &mut Page, style: &Style<'_>, centre: Point, random: &mut Random) -> Result<()> {
    let (text, quarter_turns) = match random.below(5) {
        0 => (random.pick(&STRANGERS).to_string(), 0),
        1 | 2 => (random.pick(&[2, 3, 4, 5, 7]).to_string(), 2),
        _ => ((1 + random.below(9)).to_string(), *random.pick(&[1, 3])),
    };
    style.print(page, &text, centre, quarter_turns as f32 * FRAC_PI_2)
}

fn photograph(page: &RgbImage, classes: &[u8], random: &mut Random) -> Result<Vec<Record>> {
    let side = random.between(260.0..640.0) as u32;
    let camera = Camera::random(page, [side, side], random.between(0.0..1.0), random);
    let (photo, is_screenshot) = (camera.photograph(page, random)?, random.chance(0.08));
    // The reader finds crossings only roughly, so the cuts are a little off too.
    let (drift, wobble) = (scatter(random, 0.05), random.between(0.01..0.08));
    let lattice = Lattice::from_fn(SIZE, |row, column| {
        let on_page = LAYOUT.pixel(point(column as f32, row as f32) + drift + scatter(random, wobble));
        if is_screenshot { on_page } else { camera.project(on_page) }
    });
    let tiles = cut_tiles(&Plane::grey(if is_screenshot { page } else { &photo }, 1), &lattice);
    Ok(classes.iter().zip(&tiles).map(|(&class, tile)| record(class, tile)).collect())
}
