//! Another program's one-line code for a board.

use unriddle_core::{Error, FileFormat};
use unriddle_text::Line;

use crate::{Board, BoardKind};

/// A game ID or a link that holds a board.
#[derive(Clone, Copy, Debug)]
pub struct BoardCode {
    /// The format that writes it.
    pub format: FileFormat,
    /// Whether a line is such a code, if perhaps a faulty one.
    pub is_code: fn(&Line) -> bool,
    /// Reads a line that is. The board has one of the kind's sizes, and its clues lie on the grid.
    pub read: fn(&Line, &BoardKind) -> Result<Board, Error>,
    /// Writes a legal, sorted board, or says what the code cannot hold.
    pub write: fn(&Board) -> Result<String, Error>,
}
