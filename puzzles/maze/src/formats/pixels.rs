//! A picture with one pixel for each cell: white is open, black a wall, green the entry and red an exit.

use unriddle_core::{Cell, Error};
use unriddle_media::{Rgb, RgbImage, encode_png};

use super::matrix;
use super::writer::matrix_rows;
use crate::Maze;
use crate::puzzle::Matrix;

/// A picture that is no larger could not show a maze in any other way.
const TINY: u32 = 48;
const MOST_MARKS: usize = 64;

/// The mark that a pixel stands for in a matrix, if its colour is plain enough.
#[inline]
fn mark(&Rgb([red, green, blue]): &Rgb<u8>) -> Option<u8> {
    match (red, green, blue) {
        (200.., 200.., 200..) => Some(b'0'),
        (..56, ..56, ..56) => Some(b'1'),
        (..100, 120.., ..100) => Some(b'S'),
        (180.., ..100, ..100) => Some(b'E'),
        _ => None,
    }
}

/// Whether a picture has only those colours, and corridors a pixel wide. Lines that thin are common, but such gaps are not.
fn is_matrix(picture: &RgbImage) -> bool {
    let (mut marks, mut corridors, mut narrow) = (0, 0usize, 0);
    for row in picture.rows() {
        let mut run = 0;
        for pixel in row {
            let Some(mark) = mark(pixel) else { return false };
            marks += usize::from(mark > b'1');
            (corridors, narrow) = (
                corridors + usize::from(mark == b'1' && run > 0),
                narrow + usize::from(mark == b'1' && run == 1),
            );
            run = if mark == b'1' { 0 } else { run + 1 };
        }
    }
    marks <= MOST_MARKS
        && corridors > 0
        && (8 * narrow >= corridors || marks == 2 || picture.width().max(picture.height()) <= TINY)
}

/// Reads a picture that is one of these. Unless it `is_told` to be a maze, it must also have ends.
pub(crate) fn read(
    picture: &RgbImage,
    ends: [Option<Cell>; 2],
    is_told: bool,
) -> Option<Result<Maze, Error>> {
    let mut matrix =
        match is_matrix(picture).then(|| Matrix::new(picture.width() as usize, picture.height() as usize))? {
            Ok(matrix) => matrix,
            Err(error) => return Some(Err(error)),
        };
    let (mut marks, mut row_marks) = (Vec::new(), Vec::new());
    for (row, pixels) in picture.rows().enumerate() {
        row_marks.clear();
        row_marks.extend(pixels.filter_map(mark));
        matrix.fill(row, &row_marks, |&mark| mark != b'1');
        marks.extend(
            row_marks
                .iter()
                .enumerate()
                .filter(|pair| *pair.1 > b'1')
                .map(|(column, &mark)| (Cell::new(row, column), mark)),
        );
    }
    let mut read = matrix::parsed(matrix.walls());
    read.entry = marks.iter().find(|found| found.1 == b'S').map(|found| found.0);
    read.exits = marks.iter().filter(|found| found.1 == b'E').map(|found| found.0).collect();
    let is_walled_in = (1..8).contains(&read.gaps.len()) || !marks.is_empty();
    (is_told || is_walled_in || !ends.contains(&None)).then(|| read.finish(ends))
}

/// Ends are coloured only where the border's gaps do not tell them, since other programs know only black and white.
pub(super) fn write(maze: &Maze) -> Result<Vec<u8>, Error> {
    let gaps = matrix::parsed(maze.walls().clone()).gaps;
    let are_gaps = gaps.split_first() == Some((&maze.entry(), maze.exits())) && gaps.len() == 2;
    let colour = |mark: u8| match mark {
        b'1' => [0; 3],
        b'S' if !are_gaps => [0, 200, 0],
        b'E' | b'G' if !are_gaps => [255, 0, 0],
        _ => [255; 3],
    };
    let channels = matrix_rows(maze).flatten().flat_map(colour).collect();
    let picture = RgbImage::from_raw(maze.walls.columns() as u32, maze.walls.rows() as u32, channels);
    encode_png(&picture.expect("there are three channels for each cell"))
}
