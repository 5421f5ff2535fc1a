//! The sample pictures.

use std::path::Path;

use unriddle_core::{Cell, Random, value_of};
use unriddle_render::{Camera, Figure};
use unriddle_scene::geometry::{middle, point};

use crate::Result;
use crate::drawing::{Assets, GridLayout, Page};
use crate::round_trip::{Capture, picture};

const SIZE: usize = 9;

/// A JPEG file that shows this puzzle on a made-up newspaper page.
pub fn photo(puzzle: &str, width: u32) -> Result<Vec<u8>> {
    const INK: [u8; 3] = [30, 30, 34];
    let rows = puzzle.lines().filter(|line| !line.starts_with('#') && *line != "sudoku");
    let values: Vec<u8> = rows.flat_map(str::chars).filter_map(value_of).collect();
    let mut page = Page::new(
        GridLayout {
            extent: SIZE.into(),
            pixels_in_a_cell: width as f32 * 0.1,
            margins: [point(2.6, 1.25); 2],
        },
        [246, 242, 230],
    )?;
    for line in 0..=SIZE {
        let (at, end, width) = (line as f32, SIZE as f32, if line % 3 == 0 { 0.075 } else { 0.022 });
        page.draw(&Figure::Stroke(vec![point(0.0, at), point(end, at)], width, INK))?;
        page.draw(&Figure::Stroke(vec![point(at, 0.0), point(at, end)], width, INK))?;
    }
    let mut print = |text: &str, centre, height, bold| {
        page.draw(&Figure::Text { text, centre, height, bold, colour: INK })
    };
    print("SUDOKU", point(4.5, -0.6), 0.45, true)?;
    print("A synthetic photo, made by Unriddle", point(4.5, 9.55), 0.27, false)?;
    for (cell, value) in Cell::all(SIZE, SIZE).zip(values).filter(|&(_, value)| value != 0) {
        print(&value.to_string(), middle(cell), 0.48, true)?;
    }
    let (page, random) = (page.finish(), &mut Random::new("sample photo", 3, 0));
    Ok(Camera::random(&page, [width, width * 3 / 4], 0.0, 0.15, random).shoot(&page, random)?)
}

/// Writes a few of the labelled pictures, one of each kind.
pub fn write_others(folder: &Path) -> Result<()> {
    let samples = [
        ("started.jpg", "sudoku", Capture::Photo, 14),
        ("queens.png", "starbattle", Capture::Screenshot, 16),
        ("skyscrapers.jpg", "skyscrapers", Capture::Photo, 7),
    ];
    samples.into_iter().try_for_each(|(name, variety, capture, index)| {
        Ok(std::fs::write(folder.join(name), picture(variety, capture, &Assets::built_in()?, 0, index)?.0)?)
    })
}
