//! A player's marks.

use crate::{Cell, Extent, Grid};

/// What a player has put in a grid. Givens may be among the entries, or left out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// The value in each cell, or 0. A star is 1.
    pub entries: Grid,
    /// Cells whose marks may have been misread. They are asked about, and never called mistakes.
    pub doubts: Vec<Cell>,
    /// Values that an entry is unlikely to be, but might. If one of them is right, the entry is asked about.
    pub rivals: Vec<(Cell, u8)>,
    /// For each cell, a bit for each value that it may still take.
    notes: Vec<Option<u32>>,
}

impl From<Grid> for Attempt {
    fn from(entries: Grid) -> Self {
        Self { notes: vec![None; entries.values().len()], doubts: Vec::new(), rivals: Vec::new(), entries }
    }
}

impl Attempt {
    /// An attempt with no marks.
    pub fn blank(size: impl Into<Extent>) -> Self {
        Grid::blank(size).into()
    }

    /// Notes that an empty cell can take only these values. With none, it is crossed out.
    #[inline]
    pub fn note(&mut self, cell: Cell, values: impl IntoIterator<Item = u8>) {
        let bit = |value: u8| 1u32.checked_shl(value.into()).unwrap_or(0);
        self.notes[self.entries.offset(cell)] =
            Some(values.into_iter().fold(0, |all, value| all | bit(value)));
    }

    /// The values noted in a cell, if it has a note or a cross, and no entry.
    pub fn candidates(&self, cell: Cell) -> Option<impl Iterator<Item = u8> + Clone + use<>> {
        let bits = self.notes[self.entries.offset(cell)].filter(|_| self.entries[cell] == 0)?;
        Some((1..32 - bits.leading_zeros() as u8).filter(move |value| bits >> value & 1 == 1))
    }

    /// The cells, in order, whose entry or note is another in a later attempt of the same size.
    #[doc(hidden)]
    pub fn changed(&self, later: &Self) -> Vec<Cell> {
        let (columns, notes) = (self.entries.extent().columns, self.notes.iter().zip(&later.notes));
        let marks = self.entries.values().iter().zip(later.entries.values()).zip(notes).enumerate();
        let changed = marks.filter(|(_, (entries, notes))| entries.0 != entries.1 || notes.0 != notes.1);
        changed.map(|(offset, _)| Cell::nth(offset, columns)).collect()
    }

    /// Takes away a cell's entry and its note.
    pub fn clear(&mut self, cell: Cell) {
        self.entries[cell] = 0;
        self.notes[self.entries.offset(cell)] = None;
    }
}
