//! What is known for certain, as a word for each row.

use unriddle_core::Cell;

/// Cells are numbered `STRIDE * (row + 1) + column + 1`, so that there is an empty margin all round.
pub(super) const STRIDE: usize = 32;
pub(super) const AREA: usize = STRIDE * STRIDE;

pub(super) fn number(cell: Cell) -> usize {
    STRIDE * (cell.row + 1) + cell.column + 1
}

pub(super) fn cell(number: usize) -> Cell {
    Cell::new(number / STRIDE - 1, number % STRIDE - 1)
}

#[derive(Clone, Default)]
pub(crate) struct Bitboard {
    open: [u32; STRIDE],
    stars: [u32; STRIDE],
    pub(super) is_broken: bool,
}

impl Bitboard {
    pub(super) fn blank(size: usize) -> Self {
        let mut board = Self::default();
        board.open[1..=size].fill(((1 << size) - 1) << 1);
        board
    }

    pub(super) fn is_open(&self, cell: usize) -> bool {
        self.open[cell / STRIDE % STRIDE] >> (cell % STRIDE) & 1 == 1
    }

    pub(super) fn is_star(&self, cell: usize) -> bool {
        self.stars[cell / STRIDE % STRIDE] >> (cell % STRIDE) & 1 == 1
    }

    pub(super) fn open_cells(&self) -> impl Iterator<Item = usize> {
        let row = |(row, &open): (usize, &u32)| {
            unriddle_csp::latin::bits(open).map(move |column| STRIDE * row + column)
        };
        self.open.iter().enumerate().flat_map(row)
    }

    pub(super) fn rule_out(&mut self, cell: usize) {
        self.is_broken |= self.is_star(cell);
        self.open[cell / STRIDE] &= !(1 << (cell % STRIDE));
    }

    pub(super) fn place(&mut self, cell: usize) {
        self.is_broken |= !self.is_open(cell) && !self.is_star(cell);
        self.open[cell / STRIDE - 1..][..3].iter_mut().for_each(|row| *row &= !(7 << (cell % STRIDE - 1)));
        self.stars[cell / STRIDE] |= 1 << (cell % STRIDE);
    }
}
