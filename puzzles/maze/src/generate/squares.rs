//! The algorithms that need straight rows and columns. They carve as if there were no mask.

use unriddle_core::OutOfBudget;

use super::carver::Carver;
use super::rows::{RowAlgorithm, RowCarver};
use crate::bits::ones;
use crate::grid::{EAST, PassageRow, SOUTH, Square, Tiling};

impl Carver<'_, '_, Square> {
    pub fn by_rows(&mut self, rule: RowAlgorithm) -> Result<(), OutOfBudget> {
        let square = *self.tiling;
        let mut rows = RowCarver { rule, columns: square.columns, rng: self.rng.clone() };
        let mut row = PassageRow::new(square.columns);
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
        self.rng = rows.rng;
        Ok(())
    }

    /// Recursive division, told as carving: a door joins the two halves of a room, and a room one cell wide is a corridor.
    pub fn division(&mut self) -> Result<(), OutOfBudget> {
        let square = *self.tiling;
        let down = square.stride();
        // A room is its first slot, and its width and height.
        let mut rooms = vec![(square.row(0).start, square.columns, square.rows)];
        while let Some((mut corner, mut width, mut height)) = rooms.pop() {
            while width > 1 && height > 1 {
                self.tick()?;
                // Halves of one word serve for the cut and the door, and the choices below compile to no branches.
                let draws = self.rng.word();
                let is_level = 2 * height + (draws & 1) as usize > 2 * width;
                let (long, short) = if is_level { (height, width) } else { (width, height) };
                let (along, across, side) = if is_level { (down, 1, SOUTH) } else { (1, down, EAST) };
                let below = |draw: u64, bound: usize| ((draw * bound as u64) >> 32) as usize;
                let (cut, door) = (1 + below(draws >> 32, long - 1), below(draws & 0xffff_fffe, short));
                self.open(corner + (cut - 1) * along + door * across, side);
                let room =
                    |corner, long| if is_level { (corner, short, long) } else { (corner, long, short) };
                let (near, far) = (room(corner, cut), room(corner + cut * along, long - cut));
                let (small, large) = if 2 * cut < long { (near, far) } else { (far, near) };
                if cut == 1 || cut + 1 == long {
                    self.corridor(small);
                } else {
                    rooms.push(small);
                }
                (corner, width, height) = large;
            }
            self.corridor((corner, width, height));
        }
        Ok(())
    }

    #[inline(always)]
    fn corridor(&mut self, (corner, width, height): (usize, usize, usize)) {
        let (step, side) = if width == 1 { (self.tiling.stride(), SOUTH) } else { (1, EAST) };
        for along in 0..width * height - 1 {
            self.open(corner + along * step, side);
        }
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
