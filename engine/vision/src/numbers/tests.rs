//! What the rules may change, on boards whose odds are set by hand.

use unriddle_core::{Code, Kind};
use unriddle_grid::Values;
use unriddle_media::RgbImage;
use unriddle_scene::geometry::{Lattice, point};

use super::*;
use crate::survey::Survey;
use crate::{Models, Odds, TILE};

const LATIN: BoardKind = BoardKind {
    kind: Kind::new("latin", "Latin", ""),
    names: &[],
    sizes: 4..=4,
    values: Values::Numbers,
    clues: &[],
};

/// Calls `look` with a 4×4 board whose first cells are a 3 with these odds, and else a 2, in strokes of these slants.
fn with_threes<T>(marks: &[(f32, usize)], look: impl Fn(&Numbers<'_>) -> T) -> T {
    let (picture, models) = (RgbImage::from_pixel(128, 128, [255; 3].into()), Models::default());
    let lattice = Lattice::from_fn(4, |row, column| point(column as f32, row as f32) * 32.0);
    let mut board = GridScan::read(&picture, &models, Survey::within(&picture, &models, lattice));
    for (slot, &(odds, slant)) in board.cells.iter_mut().zip(marks) {
        slot.odds = Odds::of_print(&[(Sign::Number(3), odds), (Sign::Number(2), 1.0 - odds)]);
        *slot.tile = std::array::from_fn(|at| f32::from((at % TILE + slant * (at / TILE)) % 12 < 3));
    }
    look(&Numbers::of(&board, &LATIN, Givens::Many, &[]).unwrap())
}

#[test]
fn only_doubtful_print_is_open_to_the_rules() {
    let may_be_a_two =
        |marks: &[(f32, usize)]| with_threes(marks, |numbers| numbers.print(&vec![0.0; 16])[0][2] > 0.0);
    assert!(!may_be_a_two(&[(0.9995, 0)]));
    assert!(may_be_a_two(&[(0.98, 0)]));
    assert!(may_be_a_two(&[(0.98, 0), (0.9995, 1)]));
    assert!(!may_be_a_two(&[(0.98, 0), (0.9995, 0)]), "a copy of a sure 3 is a 3");
}

#[test]
fn an_entry_that_clashes_is_in_doubt_unless_it_is_clear() {
    let entries = Grid::from_fn(4, |cell| if cell.row == 0 && cell.column < 3 { 3 } else { 0 });
    let clash = |_| Some(Code::Rule.fault("two 3s").in_cells([Cell::new(0, 0), Cell::new(0, 1)]).into());
    let marks = [(0.9995, 0), (0.98, 1), (0.98, 2)];
    assert_eq!(
        with_threes(&marks, |numbers| {
            let blank = Reading::sure(Board { givens: Grid::blank(4), clues: Vec::new() }, numbers.board);
            numbers.unsure_clashes(&Reading { entries: entries.clone(), ..blank }, clash)
        }),
        [Place::new(0, 1)]
    );
}
