//! The kinds of marking, and how clearly one is seen.

use std::fmt;

/// Ink that may change a puzzle's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    /// Heavy lines or tints that part the board into equal oblongs.
    Boxes,
    /// Outlines just inside some of the cells' sides.
    Cages,
    /// Small print in the same corner of many cells.
    Labels,
    /// Lines that are heavy for only part of their length.
    Borders,
    /// Signs between cells that say which is the larger.
    Inequalities,
    /// Equals signs and crosses between cells.
    Likenesses,
    /// Dots or other signs between cells.
    Signs,
    /// Thermometers, arrows and other figures that run through cells.
    Figures,
    /// Discs, suns, moons or fills in cells.
    Tokens,
    /// A line or a tint along a diagonal.
    Diagonals,
    /// Four tinted squares, as in a windoku.
    Windows,
    /// Every other cell is dark, as on a chessboard.
    Chequers,
    /// Cells that take no value.
    Blocks,
    /// Tints that follow neither whole lines nor the filled cells.
    Shading,
    /// Numbers beside the grid that do not just count its lines.
    Margins,
}

/// How clearly a board has a marking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Degree {
    /// A player's marks, an app's highlights or a poor picture can now and then look like this.
    Faint,
    /// They cannot.
    Plain,
}

impl fmt::Display for Marking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cages => "outlined cages",
            Self::Labels => "small labels in the corners of cells",
            Self::Borders => "heavy lines of irregular shape",
            Self::Boxes => "boxes",
            Self::Inequalities => "inequalities between cells",
            Self::Likenesses => "equals signs or crosses between cells",
            Self::Signs => "dots or signs between cells",
            Self::Figures => "lines or figures through its cells",
            Self::Tokens => "discs or filled cells",
            Self::Diagonals => "marked diagonals",
            Self::Windows => "four shaded windows",
            Self::Chequers => "chequered cells",
            Self::Blocks => "blocked cells",
            Self::Shading => "shaded cells",
            Self::Margins => "numbers beside it",
        })
    }
}

/// `count` as a share of `all`. Two places may be chance, however small the board.
pub(super) fn share(count: usize, all: usize) -> f32 {
    if count > 2 { count as f32 / all as f32 } else { 0.0 }
}
