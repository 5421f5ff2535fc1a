//! One response that stands for many, which differ only in their cells.

use std::io::{self, Write};
use std::ops::Range;

/// What a stencil's response has in each cell of its puzzle, and of its solution.
pub(super) const MARKS: [char; 2] = ['P', 'S'];

/// The cells of the puzzles that one response stands for. Writing them into its text spares building a response for each.
#[derive(Clone, Debug)]
pub struct Stencil {
    pub(super) width: usize,
    /// The bare lines of the puzzles and of their solutions, each with its line end. The response may have neither.
    pub(super) lines: [Vec<u8>; 2],
    pub(super) count: usize,
}

impl Stencil {
    /// Writes the response's text or JSON once for each puzzle.
    pub fn write(&self, text: &[u8], out: &mut dyn Write) -> io::Result<()> {
        let mut all = text.repeat(self.count);
        for (mark, lines) in MARKS.into_iter().zip(&self.lines).filter(|(_, lines)| !lines.is_empty()) {
            let places =
                Vec::from_iter((0..text.len()).filter(|&at| text[at] == mark as u8).take(self.width));
            let rows = places.chunk_by(|one, next| one + 1 == *next);
            let rows: Vec<Range<usize>> = rows.map(|row| row[0]..row[0] + row.len()).collect();
            for (copy, mut cells) in all.chunks_exact_mut(text.len()).zip(lines.chunks(self.width + 1)) {
                for row in &rows {
                    copy[row.clone()]
                        .copy_from_slice(cells.split_off(..row.len()).expect("a line has every cell"));
                }
            }
        }
        out.write_all(&all)
    }
}
