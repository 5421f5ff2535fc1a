//! A square cell's closed sides as one hex digit, which is how A-Maze-ing files write them.

use crate::grid::{EAST, NORTH, SOUTH, WEST};

/// For each side in our order, its bit in a wall digit, its letter in a route, and its name.
pub(crate) const SIDES: [(u8, char, &str); 4] =
    [(1, 'N', "north"), (8, 'W', "west"), (4, 'S', "south"), (2, 'E', "east")];
const _: () = assert!(NORTH == 0 && WEST == 1 && SOUTH == 2 && EAST == 3);
/// The wall digit of a cell with no open side.
pub(crate) const SEALED: u8 = 15;

#[inline]
pub(crate) fn is_closed(digit: u8, side: usize) -> bool {
    digit & SIDES[side].0 != 0
}
