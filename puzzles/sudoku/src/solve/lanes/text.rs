//! Between a line of text and a lane's words.

use super::GridLine;
use super::fields::{DIGITS, STRIDE};

/// The words of one lane.
pub type LaneBoard = [u32; 27];

#[inline(always)]
pub fn read(line: &GridLine) -> LaneBoard {
    let mut board = [0; 27];
    for (index, word) in board.iter_mut().enumerate() {
        for band in 0..3 {
            let digit = u32::from(line[27 * band + index]).wrapping_sub(b'1'.into());
            *word |= if digit < 9 { 1 << digit } else { DIGITS } << (STRIDE * band as u32);
        }
    }
    board
}

#[inline(always)]
pub fn write(board: &LaneBoard, line: &mut GridLine) {
    for band in 0..3 {
        for (character, word) in line[27 * band..].iter_mut().zip(board) {
            *character = b'1' + (word >> (STRIDE * band as u32)).trailing_zeros() as u8;
        }
    }
}
