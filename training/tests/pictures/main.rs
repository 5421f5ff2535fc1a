//! The reader from end to end, on seeded pictures that need no files.

mod genres;
mod marks;
mod others;
mod pages;
mod regions;
mod styles;

use image::imageops::replace;
use serde_json::Value;
use unriddle::{Engine, Random, Request, Response, Verb};
use unriddle_media::{RgbImage, encode_png};
use unriddle_scene::geometry::point;
use unriddle_training::drawing::{Assets, BoardSpec, GridLayout, Medium, Style, draw};
use unriddle_training::puzzles::{self, Labelled};

const CELL: f32 = 48.0;

/// The first puzzle of a seed that `wanted` accepts.
fn puzzle(variety: &str, seed: u64, wanted: impl Fn(&Labelled) -> bool) -> Labelled {
    (0..)
        .map(|index| puzzles::any(variety, &mut Random::new("test", seed, index)).unwrap())
        .find(wanted)
        .unwrap()
}

fn is_fresh(labelled: &Labelled) -> bool {
    labelled.entries.chars().all(|entry| matches!(entry, '.' | '/'))
}

/// A puzzle of this size that nobody has started.
fn fresh(variety: &str, size: usize) -> Labelled {
    puzzle(variety, 0, |labelled| labelled.board.extent() == size.into() && is_fresh(labelled))
}

/// White paper with pictures at these places.
fn pasted(width: u32, height: u32, parts: &[(&RgbImage, i64, i64)]) -> RgbImage {
    let mut sheet = RgbImage::from_pixel(width, height, [255; 3].into());
    parts.iter().for_each(|&(part, x, y)| replace(&mut sheet, part, x, y));
    sheet
}

/// A clean page or screen, in one of a medium's styles.
fn page(board: &BoardSpec, medium: Medium, seed: u64) -> RgbImage {
    let (assets, random) = (Assets::built_in().unwrap(), &mut Random::new("page", seed, 0));
    let style = Style::random(board, medium, &assets, random);
    let cell = if board.has_small_print() { 1.5 * CELL } else { CELL };
    draw(board, &style, GridLayout::of(board, &style, cell, point(0.8, 0.8)), random).unwrap().0
}

fn ask(request: Request, picture: &RgbImage) -> Vec<Response> {
    Engine::new().answers(&request, &encode_png(picture).unwrap()).unwrap()
}

/// The JSON of the only puzzle in a picture, with these corrections.
fn read(picture: &RgbImage, corrections: &[&str]) -> Value {
    let request = corrections.iter().copied().fold(Request::new(Verb::Read), Request::with_correction);
    let responses = ask(request, picture);
    assert_eq!(responses.len(), 1, "{responses:?}");
    serde_json::to_value(&responses[0]).unwrap()
}

fn entries(reading: &Value) -> String {
    reading["entries"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row.as_str().unwrap())
        .collect::<Vec<_>>()
        .join("/")
}
