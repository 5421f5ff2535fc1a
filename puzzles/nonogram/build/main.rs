//! Draws the symbols of new puzzles from the built-in font, so that a build without the font can make puzzles too.

mod glyph;

use std::path::Path;

/// The pixels along the longer side of a symbol.
const SIDE: f64 = 96.0;

fn main() -> std::io::Result<()> {
    let lines = include_str!("../src/generate/symbols.txt").lines().filter(|line| !line.starts_with('#'));
    let symbols: String =
        lines.map(|line| symbol(line).unwrap_or_else(|| panic!("cannot draw {line}"))).collect();
    println!("cargo::rerun-if-changed=src/generate/symbols.txt");
    let folder = std::env::var_os("OUT_DIR").expect("cargo sets it");
    std::fs::write(Path::new(&folder).join("symbols.rs"), format!("&[{symbols}]"))
}

/// A line of the list, as Rust.
fn symbol(line: &str) -> Option<String> {
    let [character, sides, mirroring, name] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let (least, most) = sides.split_once('-').unwrap_or((sides, "usize::MAX"));
    let (width, pixels) = pixels(&glyph::edges(dejavu::sans::bold(), character.chars().next()?)?);
    let (may_mirror, stretches) = (mirroring == "mirrored", stretches(&pixels));
    Some(format!(
        "Symbol {{ name: {name:?}, sides: {least}..={most}, may_mirror: {may_mirror}, width: {width}, stretches: &{stretches:?} }},\n"
    ))
}

/// The width of an outline's picture, and whether each pixel is inside.
fn pixels(edges: &[glyph::Edge]) -> (usize, Vec<bool>) {
    let bounds = |axis: usize| {
        let along = edges.iter().map(|edge| edge[0][axis]);
        (along.clone().fold(f64::MAX, f64::min), along.fold(f64::MIN, f64::max))
    };
    let ((left, right), (bottom, top)) = (bounds(0), bounds(1));
    let unit = f64::max(right - left, top - bottom) / SIDE;
    let [width, height] = [right - left, top - bottom].map(|length| (length / unit).round() as usize);
    let mut pixels = Vec::new();
    for y in (0..height).map(|row| top - (row as f64 + 0.5) * unit) {
        let crossing = |&[[x0, y0], [x1, y1]]: &glyph::Edge| {
            ((y0 < y) != (y1 < y))
                .then(|| (x0 + (x1 - x0) * (y - y0) / (y1 - y0), if y0 < y { 1 } else { -1 }))
        };
        let crossings: Vec<(f64, i32)> = edges.iter().filter_map(crossing).collect();
        let winding = |x: f64| crossings.iter().filter(|crossing| crossing.0 < x).map(|it| it.1).sum::<i32>();
        pixels.extend((0..width).map(|column| winding(left + (column as f64 + 0.5) * unit) != 0));
    }
    (width, pixels)
}

/// The lengths of the stretches of paper and of ink, in turn.
fn stretches(pixels: &[bool]) -> Vec<u8> {
    let mut lengths = Vec::new();
    for alike in pixels.chunk_by(PartialEq::eq).flat_map(|alike| alike.chunks(u8::MAX.into())) {
        lengths.extend((alike[0] != (lengths.len() % 2 == 1)).then_some(0));
        lengths.push(alike.len() as u8);
    }
    lengths
}
