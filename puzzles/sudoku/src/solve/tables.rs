//! Look-up tables for the bitboard solver, worked out at compile time. See `bands` for the layout.

pub(super) const ROW: u32 = 0o777;
pub(super) const BAND: u32 = 0o777_777_777;
/// Multiplying nine columns by this repeats them in all three rows.
pub(super) const EVERY_ROW: u32 = 0o001_001_001;
const BOX: u32 = 0o7 * EVERY_ROW;

/// Builds a table by evaluating an expression for each index.
macro_rules! table {
    (|$index:ident| $entry:expr) => {{
        let (mut table, mut $index) = ([0; _], 0);
        while $index < table.len() {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
}

/// For a row's nine cells: which of its three triads have any.
pub(super) static TRIADS: [u8; 512] =
    table!(|row| (row & 0o7 != 0) as u8 | ((row & 0o70 != 0) as u8) << 1 | ((row & 0o700 != 0) as u8) << 2);

/// For the triads of a band that could hold a digit: the cells of those that really can.
///
/// A digit takes one triad in each row and in each box, which can be done in six ways. A triad survives if it
/// is part of a way that is still open. That is every locked-candidate deduction within the band at once.
pub(super) static VIABLE: [u32; 512] = table!(|triads| viable(triads));

/// For the columns that a digit can take in one band: the cells that this leaves it in the other bands.
pub(super) static LEFT_BY_COLUMNS: [u32; 512] =
    table!(|columns| BAND & !(alone_in_their_group(columns as u32, 3) * EVERY_ROW));

/// For a row's nine cells: the cell if it is the only one, else nothing.
pub(super) static ALONE: [u16; 512] = table!(|row| alone_in_their_group(row as u32, 9) as u16);

/// For a cell of a band: the cells that its digit can still take in that band, including itself.
pub(super) static LEFT_BY_CELL: [u32; 27] =
    table!(|cell| BAND & !(ROW << (cell / 9 * 9) | BOX << (cell % 9 / 3 * 3)) | 1 << cell);

const fn viable(triads: usize) -> u32 {
    const WAYS: [[usize; 3]; 6] = [[0, 4, 8], [0, 5, 7], [1, 3, 8], [1, 5, 6], [2, 3, 7], [2, 4, 6]];
    let (mut cells, mut way) = (0, 0);
    while way < WAYS.len() {
        let [a, b, c] = WAYS[way];
        if (triads >> a) & (triads >> b) & (triads >> c) & 1 == 1 {
            cells |= 0o7 << (3 * a) | 0o7 << (3 * b) | 0o7 << (3 * c);
        }
        way += 1;
    }
    cells
}

/// Of nine bits in groups of `width`, those that have their group to themselves.
const fn alone_in_their_group(bits: u32, width: u32) -> u32 {
    let (mut alone, mut start) = (0, 0);
    while start < 9 {
        let group = bits & ((1 << width) - 1) << start;
        if group.is_power_of_two() {
            alone |= group;
        }
        start += width;
    }
    alone
}
