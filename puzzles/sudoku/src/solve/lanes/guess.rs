//! Where to guess: in the cell with the fewest candidates that sees the most open cells.

use super::fields::{DIGITS, Fields, STRIDE, each};
use super::round::Boards;
use super::vector::{Vector, Words};

/// A set of cells, laid out as the words are, but with a column for each bit of a field: `32 * row + field + column`.
type Cells = u128;

const fn position(row: usize, column: usize) -> usize {
    32 * (row % 3) + STRIDE as usize * (row / 3) + column
}

/// For each position, the cells that share a row, a column or a box with it.
const PEERS: [Cells; 128] = {
    let (mut peers, mut pair) = ([0; 128], 0);
    while pair < 81 * 81 {
        let [row, column, other_row, other_column] = [pair / 729, pair / 81 % 9, pair / 9 % 9, pair % 9];
        if row == other_row
            || column == other_column
            || row / 3 == other_row / 3 && column / 3 == other_column / 3
        {
            peers[position(row, column)] |= 1 << position(other_row, other_column);
        }
        pair += 1;
    }
    peers
};

/// For every lane, the cells that have more than one candidate, and more than two.
pub struct CandidateCounts([[Words; 3]; 2]);

impl CandidateCounts {
    #[inline(always)]
    pub fn of<V: Vector>(boards: &Boards) -> Self {
        let mut sets = [[Words::default(); 3]; 2];
        each!(row in 3 => {
            let [mut open, mut wide] = [V::splat(0); 2];
            each!(column in 9 => {
                let rest = V::load(&boards[row][column]).rest();
                open = (open | rest.guards()).shift_down(1);
                wide = (wide | rest.rest().guards()).shift_down(1);
            });
            open.store(&mut sets[0][row]);
            wide.store(&mut sets[1][row]);
        });
        Self(sets)
    }

    /// A lane's word to guess in, and the mask of its field.
    #[inline(always)]
    pub fn choose(&self, boards: &Boards, lane: usize) -> (usize, u32) {
        let [open, wide]: [Cells; 2] = each!(set [0 1] {
            let rows = each!(row in 3 => Cells::from(self.0[set][row].0[lane]) << (32 * row));
            rows[0] | rows[1] | rows[2]
        });
        let mut choices = if open == wide { narrowest(boards, lane, open) } else { open & !wide };
        let mut best = 0;
        while choices != 0 {
            let position = choices.trailing_zeros();
            choices &= choices - 1;
            best = best.max((open & PEERS[position as usize % 128]).count_ones() << 7 | position);
        }
        locate(best % 128)
    }
}

fn locate(position: u32) -> (usize, u32) {
    let (row, bit) = (position / 32, position % 32);
    ((9 * row + bit % STRIDE) as usize, DIGITS << (bit / STRIDE * STRIDE))
}

#[cold]
fn narrowest(boards: &Boards, lane: usize, mut open: Cells) -> Cells {
    let mut by_count = [0; 10];
    while open != 0 {
        let (word, field) = locate(open.trailing_zeros());
        by_count[(boards.as_flattened()[word].0[lane] & field).count_ones() as usize] |=
            open & open.wrapping_neg();
        open &= open - 1;
    }
    by_count.into_iter().find(|&cells| cells != 0).unwrap_or(0)
}
