//! One round of inference, in every lane at once and without a branch.

use super::fields::{ALL, Fields, GUARDS, each};
use super::vector::{Vector, Words};

/// The words of every lane, by row within a band, and column.
pub type Boards = [[Words; 9]; 3];

/// What a round found, as a bit for each lane.
pub struct Round {
    /// A cell has no digit, or a digit has no place in some row, column or box.
    pub broken: u32,
    pub unchanged: u32,
    /// Every cell had one digit when the round began.
    pub full: u32,
}

/// The first or the second of the other two in the same group of three.
const fn other(index: usize, step: usize) -> usize {
    index / 3 * 3 + (index + step) % 3
}

/// The union of the other two in the same group of three.
#[inline(always)]
fn beside<V: Vector, const N: usize>(words: &[V; N], index: usize) -> V {
    words[other(index, 1)] | words[other(index, 2)]
}

/// Likewise, between the rows of a band.
#[inline(always)]
fn above_and_below<V: Vector, const N: usize>(rows: &[[V; N]; 3], row: usize, index: usize) -> V {
    rows[other(row, 1)][index] | rows[other(row, 2)][index]
}

#[inline(always)]
fn union<V: Vector>([first, second, third]: [V; 3]) -> V {
    first | second | third
}

/// Applies naked singles, then locked candidates, naked triples in triads, and hidden singles.
#[inline(always)]
pub fn infer<V: Vector>(boards: &mut Boards) -> Round {
    let before = each!(row in 3 => each!(column in 9 => V::load(&boards[row][column])));
    let (cells, open) = without_placed_digits(&before);

    let mut present = V::splat(ALL);
    let flat = each!(row in 3 => each!(stack in 3 => union(each!(at in 3 => cells[row][3 * stack + at]))));
    let locked_flat = each!(row in 3 => each!(stack in 3 => {
        let (in_row, in_box) = (beside(&flat[row], stack), above_and_below(&flat, row, stack));
        if row == stack {
            present = present & (flat[row][stack] | in_row & in_box);
        }
        !(in_row & in_box) | flat[row][stack].if_at_most_three()
    }));
    let upright = each!(column in 9 => union(each!(row in 3 => cells[row][column])));
    let locked_upright = each!(column in 9 => {
        present = present & (upright[column] | upright[column].across());
        V::splat(ALL) & !(upright[column].across() & beside(&upright, column)) | upright[column].if_at_most_three()
    });
    let banned_flat = each!(row in 3 => each!(stack in 3 => {
        beside(&locked_flat[row], stack) | above_and_below(&locked_flat, row, stack)
    }));

    let (mut changes, mut occupied) = (V::splat(0), V::splat(GUARDS));
    // A browser's compiler handles a loop far better than the same code written out, so there it must stay one.
    let columns = if cfg!(target_family = "wasm") { std::hint::black_box(9).min(9) } else { 9 };
    for column in 0..columns {
        let banned_upright = locked_upright[column].across() | beside(&locked_upright, column);
        each!(row in 3 => {
            let hidden = cells[row][column]
                & (locked_flat[row][column / 3] & !beside(&cells[row], column)
                    | locked_upright[column] & !above_and_below(&cells, row, column));
            let left = cells[row][column] & !(banned_flat[row][column / 3] | banned_upright);
            let after = left & (hidden | !hidden.filled());
            changes = changes | after ^ V::load(&boards[row][column]);
            occupied = occupied & after.decremented();
            after.store(&mut boards[row][column]);
        });
    }
    Round {
        broken: !((present | occupied) ^ V::splat(ALL | GUARDS)).zeros(),
        // Tested bare, these unions would be compiled as 27 comparisons each.
        unchanged: changes.guards().zeros(),
        full: open.guards().zeros(),
    }
}

/// The cells without the digits that their peers are left with, and a word that is 0 unless some cell was open.
#[inline(always)]
fn without_placed_digits<V: Vector>(cells: &[[V; 9]; 3]) -> ([[V; 9]; 3], V) {
    let open = each!(row in 3 => each!(column in 9 => cells[row][column].rest().filled()));
    let placed = each!(row in 3 => each!(column in 9 => cells[row][column] & !open[row][column]));
    let flat = each!(row in 3 => each!(stack in 3 => union(each!(at in 3 => placed[row][3 * stack + at]))));
    let in_row = each!(row in 3 => union(flat[row]));
    let in_box = each!(stack in 3 => union(each!(row in 3 => flat[row][stack])));
    let in_column = each!(column in 9 => union(each!(row in 3 => placed[row][column])).across());
    let left = each!(row in 3 => each!(column in 9 => {
        cells[row][column] & !(open[row][column] & (in_row[row] | in_box[column / 3] | in_column[column]))
    }));
    let any_open = union(
        each!(row in 3 => union(each!(stack in 3 => union(each!(at in 3 => open[row][3 * stack + at]))))),
    );
    (left, any_open)
}
