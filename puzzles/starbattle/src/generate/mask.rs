//! Cells as bytes, and sets of them. A cell is `16 * (row + 1) + column + 1`, which leaves a margin all round.

use std::sync::LazyLock;

use unriddle_core::Cell;
use wide::u64x4;

/// A bit for each cell.
pub(super) type Mask = u64x4;

pub(super) const NONE: Mask = Mask::ZERO;
/// The steps to the cells around one, clockwise from the one above. Every other step is to a side.
const STEPS: [i8; 8] = [-16, -15, 1, 17, 16, 15, -1, -17];

/// For each cell, those that it touches.
pub(super) static RINGS: LazyLock<[Mask; 256]> =
    LazyLock::new(|| std::array::from_fn(|cell| of(around(cell as u8))));

pub(super) fn number(Cell { row, column }: Cell) -> u8 {
    (16 * (row + 1) + column + 1) as u8
}

pub(super) fn around(cell: u8) -> [u8; 8] {
    STEPS.map(|step| cell.wrapping_add_signed(step))
}

pub(super) fn beside(cell: u8) -> [u8; 4] {
    std::array::from_fn(|side| cell.wrapping_add_signed(STEPS[2 * side]))
}

#[inline]
pub(super) fn only(cell: u8) -> Mask {
    static ONLY: [[u64; 4]; 256] = {
        let (mut table, mut cell) = ([[0; 4]; 256], 0);
        while cell < 256 {
            table[cell][cell / 64] = 1 << (cell % 64);
            cell += 1;
        }
        table
    };
    Mask::from_array(ONLY[usize::from(cell)])
}

pub(super) fn of(cells: impl IntoIterator<Item = u8>) -> Mask {
    cells.into_iter().fold(NONE, |all, cell| all | only(cell))
}

#[inline]
pub(super) fn is_empty(mask: Mask) -> bool {
    let [a, b, c, d] = mask.to_array();
    a | b | c | d == 0
}

pub(super) fn count(mask: Mask) -> usize {
    mask.to_array().iter().map(|word| word.count_ones() as usize).sum()
}

#[inline]
pub(super) fn has(mask: &Mask, cell: u8) -> bool {
    mask.as_array()[usize::from(cell / 64)] >> (cell % 64) & 1 == 1
}

#[inline]
pub(super) fn for_each(mask: Mask, mut visit: impl FnMut(u8)) {
    for (index, mut word) in mask.to_array().into_iter().enumerate() {
        while word != 0 {
            visit(64 * index as u8 + word.trailing_zeros() as u8);
            word &= word - 1;
        }
    }
}
