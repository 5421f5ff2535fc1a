//! The algorithms that need straight rows and columns. They carve as if there were no mask.

use unriddle_core::OutOfBudget;

use super::carver::Carver;
use super::rows::{Row, Rows, Rule};
use crate::bits::ones;
use crate::grid::{EAST, SOUTH, Square, Tiling};

impl Carver<'_, '_, Square> {
    pub fn by_rows(&mut self, rule: Rule) -> Result<(), OutOfBudget> {
        let square = *self.tiling;
        let mut rows = Rows { rule, columns: square.columns, coins: self.coins.clone() };
        let mut row = Row::new(square.columns);
        for number in 0..square.rows {
            self.search.spend(row.east.len())?;
            rows.next(&mut row, number + 1 == square.rows);
            for (word, slot) in square.row(number).step_by(64).enumerate() {
                for (side, open) in [(EAST, row.east[word]), (SOUTH, row.south[word])] {
                    self.passages.set_word(square.passage(slot, side), open);
                    self.log.iter_mut().for_each(|log| log.extend(ones(open).map(|bit| (slot + bit, side))));
                }
            }
        }
        self.coins = rows.coins;
        Ok(())
    }

    /// Recursive division, told as carving: a door joins the two halves of a room, and a room one cell wide is a corridor.
    pub fn division(&mut self) -> Result<(), OutOfBudget> {
        let square = *self.tiling;
        let (steps, doors) = ([1, square.stride()], [EAST, SOUTH]);
        // A room is its first slot, and its width and height.
        let mut rooms = vec![(square.row(0).start, [square.columns, square.rows])];
        while let Some((corner, mut size)) = rooms.pop() {
            while size[0] > 1 && size[1] > 1 {
                self.tick()?;
                let axis = usize::from(2 * size[1] + self.coins.below(2) > 2 * size[0]);
                let (cut, door) = (1 + self.coins.below(size[axis] - 1), self.coins.below(size[1 - axis]));
                self.open(corner + (cut - 1) * steps[axis] + door * steps[1 - axis], doors[axis]);
                let mut rest = size;
                (size[axis], rest[axis]) = (cut, rest[axis] - cut);
                rooms.push((corner + cut * steps[axis], rest));
            }
            let axis = usize::from(size[0] == 1);
            for along in 0..size[axis] - 1 {
                self.open(corner + along * steps[axis], doors[axis]);
            }
        }
        Ok(())
    }

    /// Closes the passages of masked cells, and joins up what that has parted.
    pub fn fit_to_mask(&mut self) -> Result<(), OutOfBudget> {
        let (square, members) = (self.tiling, self.members);
        for slot in (0..square.rows).flat_map(|row| square.row(row)).filter(|&slot| !members.has(slot)) {
            (0..4).for_each(|side| self.passages.clear(square.passage(slot, side)));
        }
        if let Some(log) = &mut self.log {
            log.retain(|&(slot, side)| self.passages.has(square.passage(slot, side)));
        }
        self.kruskal()
    }
}
