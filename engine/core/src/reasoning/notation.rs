//! How the values of a grid are written.

use crate::{Extent, symbol, value_of};

/// What the cells of a grid hold. In a [`Grid`](crate::Grid), 0 is always a cell that holds nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// Numbers from 1 to the grid's size, or lists of them.
    Numbers,
    /// Numbers from 1 to 9, or lists of them, between blocks that are written `#`.
    Digits,
    /// The values 1 and 2, which are written 0 and 1.
    Binary,
    /// Stars, as the value 1, and crosses.
    Marks,
    /// Filled cells, as the value 1 and written `#`, and crosses.
    Shading,
}

impl Notation {
    /// Whether a solution marks only some cells, and leaves the others 0.
    pub fn has_marks(self) -> bool {
        matches!(self, Self::Marks | Self::Shading)
    }

    /// The largest value in a grid of some size.
    pub fn largest(self, extent: Extent) -> u8 {
        match self {
            Self::Numbers => extent.rows as u8,
            Self::Digits => 9,
            Self::Binary => 2,
            Self::Marks | Self::Shading => 1,
        }
    }

    /// How a value is written. A blank is a dot.
    pub fn symbol(self, value: u8) -> char {
        match (self, value) {
            (Self::Binary, 1) => '0',
            (Self::Binary, 2) => '1',
            (Self::Marks, 1..) => '*',
            (Self::Shading, 1..) => '#',
            _ => symbol(value),
        }
    }

    /// How a solution writes a value, where 0 can only be a block or a cell without a mark.
    pub fn solved(self, value: u8) -> char {
        if (self, value) == (Self::Digits, 0) { '#' } else { self.symbol(value) }
    }

    /// The value of a character in the text form, or in a solution.
    pub fn value_of(self, character: char) -> Option<u8> {
        let among = |symbols: &str| symbols.find(character).map(|value| value as u8);
        match self {
            Self::Digits if character == '#' => Some(0),
            Self::Numbers | Self::Digits => value_of(character),
            Self::Binary => among(".01"),
            Self::Marks => among(".*"),
            Self::Shading => among(".#"),
        }
    }
}
