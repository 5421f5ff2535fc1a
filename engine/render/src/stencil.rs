//! The shape of a picture, of some words or of rows of marks, for a puzzle that is made to look like it.

use unriddle_core::{Code, Error};
use unriddle_media::{Rgb, RgbImage};
use unriddle_raster::Plane;
use unriddle_scene::geometry::point;

use crate::{Canvas, Figure};

const LONGEST_WORDS: usize = 200;
/// Every line is drawn as wide as the longest, so many lines would make a huge picture.
const MOST_LINES: usize = 8;

/// Rows of dots that are ink or not, cropped to the ink. Its errors speak of what it is made from by a `noun`.
pub struct Stencil {
    /// The dots.
    pub ink: Plane<bool>,
}

impl Stencil {
    /// A capital's height in the dots of words.
    pub const CAPITAL_PIXELS: usize = 96;

    /// Crops a picture to its ink.
    pub fn new(
        width: usize,
        height: usize,
        is_ink: impl Fn(usize, usize) -> bool,
        noun: &str,
    ) -> Result<Self, Error> {
        let span = |length: usize, has_ink: &dyn Fn(usize) -> bool| {
            Some((0..length).position(has_ink)?..(0..length).rposition(has_ink)? + 1)
        };
        let across = span(width, &|x| (0..height).any(|y| is_ink(x, y)));
        let down = span(height, &|y| (0..width).any(|x| is_ink(x, y)));
        let (across, down) =
            across.zip(down).ok_or_else(|| Code::BadOption.error(format!("the {noun} is blank")))?;
        let ink = down.flat_map(|y| across.clone().map(move |x| (x, y))).map(|(x, y)| is_ink(x, y)).collect();
        Ok(Self { ink: Plane::new(across.len(), ink) })
    }

    /// The ink of a text that is only rows of `#`, `X`, dots and spaces. It is not cropped.
    pub fn marks_in(text: &str) -> Option<Plane<bool>> {
        let rows: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
        let width = rows.iter().map(|row| row.len()).max()?;
        let ink = rows.iter().flat_map(|row| (0..width).map(|x| matches!(row.get(x), Some(b'#' | b'X'))));
        (rows.len() > 1 && rows.iter().all(|row| row.iter().all(|byte| b"#X. ".contains(byte))))
            .then(|| Plane::new(width, ink.collect()))
    }

    /// Ink is whatever is unlike the picture's corners.
    pub fn of_picture(picture: &RgbImage, noun: &str) -> Result<Self, Error> {
        Self::of_pixels(picture, &silhouette(picture), noun)
    }

    fn of_pixels(picture: &RgbImage, is_ink: &[bool], noun: &str) -> Result<Self, Error> {
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        Self::new(width, height, |x, y| is_ink[y * width + x], noun)
    }

    /// The same for a drawing on a plain background, less its features. Of a photo, or any other picture, ink is what is darker than the mean.
    pub fn of_any_picture(picture: &RgbImage, noun: &str) -> Result<Self, Error> {
        const PLAIN: u8 = 12;
        let corners = corners(picture);
        // The subject may reach into one corner.
        if corners.iter().filter(|&&corner| distance(corner, corners[2]) <= PLAIN).count() >= 3 {
            return Self::of_pixels(picture, &without_features(picture, silhouette(picture)), noun);
        }
        let light =
            |&Rgb([red, green, blue]): &Rgb<u8>| 2 * u64::from(red) + 5 * u64::from(green) + u64::from(blue);
        let (total, count) = (picture.pixels().map(light).sum::<u64>(), picture.pixels().len() as u64);
        let is_ink = |x: usize, y: usize| light(&picture[(x as u32, y as u32)]) * count < total;
        Self::new(picture.width() as usize, picture.height() as usize, is_ink, noun)
    }

    /// Lines of words, in the built-in bold font.
    pub fn of_words(words: &str, noun: &str) -> Result<Self, Error> {
        if words.chars().count() > LONGEST_WORDS || words.lines().count() > MOST_LINES {
            return Err(Code::Limit.error(format!(
                "the words of a {noun} may have {LONGEST_WORDS} characters and {MOST_LINES} lines at most"
            )));
        }
        let (lines, capital) = (words.lines().collect::<Vec<_>>(), Self::CAPITAL_PIXELS);
        let width = (lines.iter().map(|line| line.chars().count()).max().unwrap_or(0) + 1) * 2 * capital;
        let mut canvas = Canvas::new(width as u32, ((lines.len() + 1) * 3 * capital / 2) as u32, [255; 3])?;
        for (number, text) in (1..).zip(lines) {
            let height = capital as f32;
            let centre = point(width as f32 / 2.0, 1.5 * height * number as f32);
            let figure = Figure::Text { text, centre, height, bold: true, colour: [0; 3] };
            let refusal = |_| {
                Code::Font
                    .error(format!("the font lacks a letter of the {noun}"))
                    .with_advice("give a picture of the words")
            };
            canvas.draw(&figure, None, &|at| at).map_err(refusal)?;
        }
        Self::of_picture(&canvas.finish(), noun)
    }
}

/// For each pixel, whether it is unlike the picture's corners.
fn silhouette(picture: &RgbImage) -> Vec<bool> {
    let background = corners(picture)[2];
    let unlike = picture.pixels().map(|pixel| distance(pixel.0, background));
    let threshold = unlike.clone().max().unwrap_or(0) / 3;
    unlike.map(|distance| distance > threshold).collect()
}

/// A silhouette with a hole for each patch that the figure's main colour surrounds, such as an eye.
fn without_features(picture: &RgbImage, silhouette: Vec<bool>) -> Vec<bool> {
    const OTHER_COLOUR: u8 = 96;
    let figure = || picture.pixels().zip(&silhouette).filter(|(_, is_ink)| **is_ink);
    let main = [0, 1, 2].map(|channel| {
        let mut levels: Vec<u8> = figure().map(|(pixel, _)| pixel[channel]).collect();
        let middle = levels.len() / 2;
        if levels.is_empty() { 0 } else { *levels.select_nth_unstable(middle).1 }
    });
    let is_other = |(pixel, &is_ink): (&Rgb<u8>, &bool)| is_ink && distance(pixel.0, main) > OTHER_COLOUR;
    let mut is_hole: Vec<bool> = picture.pixels().zip(&silhouette).map(is_other).collect();
    // An outline, a leg or a whisker meets the background, and stays.
    let (width, mut frontier) = (picture.width() as usize, Vec::new());
    for background in (0..silhouette.len()).filter(|&index| !silhouette[index]) {
        frontier.push(background);
        while let Some(index) = frontier.pop() {
            let around = [index.wrapping_sub(1), index + 1, index.wrapping_sub(width), index + width];
            frontier
                .extend(around.into_iter().filter(|&next| is_hole.get_mut(next).is_some_and(std::mem::take)));
        }
    }
    silhouette.iter().zip(is_hole).map(|(&is_ink, is_hole)| is_ink && !is_hole).collect()
}

/// The colours of a picture's corners, sorted.
fn corners(picture: &RgbImage) -> [[u8; 3]; 4] {
    let (right, bottom) = (picture.width() - 1, picture.height() - 1);
    let mut corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|at| picture[at].0);
    corners.sort_unstable();
    corners
}

fn distance(one: [u8; 3], other: [u8; 3]) -> u8 {
    (0..3).map(|channel| one[channel].abs_diff(other[channel])).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_eye_is_a_hole_and_a_leg_is_not() {
        let rows = [".......", ".ooooo.", ".o#oo#.", ".ooooo.", "......."];
        let colour = |x: u32, y: u32| match rows[y as usize].as_bytes()[x as usize] {
            b'o' => Rgb([240, 140, 20]),
            b'#' => Rgb([0; 3]),
            _ => Rgb([255; 3]),
        };
        let ink = Stencil::of_any_picture(&RgbImage::from_fn(7, 5, colour), "picture").unwrap().ink;
        let holes: Vec<usize> = (0..ink.values.len()).filter(|&index| !ink.values[index]).collect();
        assert_eq!((ink.width, holes), (5, vec![6]));
    }
}
