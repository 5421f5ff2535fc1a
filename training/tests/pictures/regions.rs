//! Star Battle's regions, where colours alone tell them apart.

use unriddle::{Cell, Grid, Puzzle, starbattle};
use unriddle_media::RgbImage;

use crate::{is_fresh, puzzle, read};

/// Cells of these colours, with the same thin line between all.
fn tinted(size: usize, colour: impl Fn(Cell) -> [u8; 3]) -> RgbImage {
    const CELL: usize = 40;
    let side = ((size + 2) * CELL) as u32;
    RgbImage::from_fn(side, side, |x, y| {
        let [x, y] = [x, y].map(|at| (at as usize).wrapping_sub(CELL));
        match x.max(y) {
            far if far > size * CELL => [250; 3].into(),
            _ if x % CELL == 0 || y % CELL == 0 => [40; 3].into(),
            _ => colour(Cell::new(y / CELL, x / CELL)).into(),
        }
    })
}

/// The first two are nearly the same.
fn palette(region: u8) -> [u8; 3] {
    match region {
        1 => [140, 148, 126],
        _ => [region % 3, region / 3 % 3, region / 9].map(|step| 135 + 55 * step),
    }
}

fn text(regions: &Grid, stars: usize) -> String {
    starbattle::Draft::new(regions.clone(), stars).validate().unwrap().to_text()
}

#[test]
fn close_colours_stay_apart_and_a_cell_under_the_mouse_does_not() {
    let label = puzzle("starbattle", 0, |labelled| labelled.board.extent() == 9.into() && is_fresh(labelled));
    let regions = &label.board.groups;
    let hovered = regions.cells().find(|cell| {
        cell.row == 4 && cell.column > 0 && regions[*cell] == regions[Cell::new(4, cell.column - 1)]
    });
    let shade = |cell: Cell| if Some(cell) == hovered { 0.8 } else { 1.0 };
    let picture = tinted(9, |cell| palette(regions[cell]).map(|part| (f32::from(part) * shade(cell)) as u8));
    assert_eq!(read(&picture, &[])["puzzle"], label.puzzle);
}

#[test]
fn a_region_may_be_in_several_pieces() {
    let mut regions = puzzle("starbattle", 0, |labelled| labelled.board.extent() == 7.into()).board.groups;
    regions[Cell::new(6, 6)] = 0;
    regions[Cell::new(6, 0)] = 0;
    assert_eq!(read(&tinted(7, |cell| palette(regions[cell])), &[])["puzzle"], text(&regions, 1));
}

#[test]
fn the_largest_board_gets_its_usual_stars() {
    let jag = |along: usize, across: usize| {
        (along + usize::from(along % 5 == 4 && along < 20 && across % 5 == 2)) / 5
    };
    let regions =
        Grid::from_fn(25, |cell| (5 * jag(cell.row, cell.column) + jag(cell.column, cell.row)) as u8);
    let reading = read(&tinted(25, |cell| palette(regions[cell] + 2)), &[]);
    assert_eq!(reading["puzzle"], text(&regions, 6));
}
