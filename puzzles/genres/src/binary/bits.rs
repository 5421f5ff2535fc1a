//! One line as bit sets, with a bit for each cell from its start, and the arithmetic of what it still needs.

use unriddle_core::{Cell, Extent};
use unriddle_grid::Board;

use super::{BOARDS, opposite};

/// The most rows and columns together.
pub const MOST_LINES: usize = 2 * *BOARDS.sizes.end();

/// The signs along a line, each at the first of its two cells.
#[derive(Clone, Copy, Default)]
pub struct Signs {
    pub same: u32,
    pub differ: u32,
}

impl Signs {
    /// Those of each row, and then of each column.
    pub fn of(board: &Board) -> [Self; MOST_LINES] {
        let mut all = [Self::default(); MOST_LINES];
        for (cells, is_same) in board.likenesses() {
            let (line, bit) = Self::place(board.extent(), cells);
            all[line].add(bit, is_same);
        }
        all
    }

    /// The number of the line that a sign lies in, and its bit there.
    pub fn place(extent: Extent, [one, other]: [Cell; 2]) -> (usize, u32) {
        let Cell { row, column } = one.min(other);
        if one.row == other.row { (row, 1 << column) } else { (extent.rows + column, 1 << row) }
    }

    pub fn add(&mut self, bit: u32, is_same: bool) {
        *(if is_same { &mut self.same } else { &mut self.differ }) |= bit;
    }
}

/// What makes a line need a value among certain cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// The two cells at a × have one of each.
    Signs,
    /// Any three cells in a row have one of each.
    Triples,
    /// Both, and so do a cell at an = and its other neighbour.
    Both,
}

/// What is known of a line.
#[derive(Clone, Copy)]
pub struct Bits {
    /// The cells with the value 1, and those with 2.
    pub held: [u32; 2],
    pub length: u32,
    pub signs: Signs,
}

impl Bits {
    pub fn all(self) -> u32 {
        (1 << self.length) - 1
    }

    pub fn with(self, value: u8) -> u32 {
        self.held[usize::from(value == 2)]
    }

    pub fn open(self) -> u32 {
        self.all() & !(self.held[0] | self.held[1])
    }

    /// How many more of a value it takes, which is negative if it has too many.
    pub fn left(self, value: u8) -> i32 {
        self.length as i32 / 2 - self.with(value).count_ones() as i32
    }

    pub fn needs(self, value: u8, cause: Cause) -> Needs {
        let (lacking, Signs { same, differ }) = (self.all() & !self.with(value), self.signs);
        let twos = lacking & lacking >> 1;
        let (unlike, threes) = match cause {
            Cause::Signs => (differ, 0),
            Cause::Triples => (0, twos & twos >> 1),
            Cause::Both => (differ | same << 1 | same >> 1, twos & twos >> 1),
        };
        Needs { twos: twos & unlike, threes, open: lacking & !self.with(opposite(value)) }
    }
}

/// Stretches of two and of three cells that each lack a value and must get it. A stretch has the bit of its first cell.
#[derive(Clone, Copy)]
pub struct Needs {
    twos: u32,
    threes: u32,
    open: u32,
}

impl Needs {
    /// Those that are left once some cells have the value.
    pub fn without(self, cells: u32) -> Self {
        let near = cells | cells >> 1;
        Self { twos: self.twos & !near, threes: self.threes & !(near | cells >> 2), ..self }
    }

    /// The open cells of as many stretches as can be found with none in common, from the line's start. The last cell
    /// of each meets all the needs between them, so no fewer values will do, and no more are needed.
    pub fn apart(mut self) -> impl Iterator<Item = u32> + Clone {
        std::iter::from_fn(move || {
            let ends = self.twos << 1 | self.threes << 2;
            let end = Some(ends & ends.wrapping_neg()).filter(|&end| end != 0)?;
            let stretch = end | end >> 1 | if self.twos << 1 & end == 0 { end >> 2 } else { 0 };
            let open = stretch & self.open;
            self = self.without(if open == 0 { end } else { 1 << open.ilog2() });
            Some(open)
        })
    }

    /// Whether so many values are too few.
    pub fn exceed(self, left: i32) -> bool {
        self.apart().try_fold(left, |left, open| (open != 0).then_some(left - 1)).is_none_or(|left| left < 0)
    }

    /// The cells that each value is confined to, if the needs take all that are left. They must not exceed those.
    pub fn confine(self, left: i32) -> Option<impl Iterator<Item = u32>> {
        let last_cells = |needs: Self| needs.apart().fold(0u32, |all, open| all | 1 << open.ilog2());
        let lasts = Some(last_cells(self)).filter(|lasts| lasts.count_ones() as i32 == left)?;
        let backwards = Self {
            twos: self.twos.reverse_bits() >> 1,
            threes: self.threes.reverse_bits() >> 2,
            open: self.open.reverse_bits(),
        };
        let ends = each_bit(last_cells(backwards).reverse_bits()).zip(each_bit(lasts));
        Some(ends.map(move |(first, last)| ((2 << last) - (1 << first)) & self.open))
    }
}

/// The places of a set's bits, from the lowest.
pub fn each_bit(mut set: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
