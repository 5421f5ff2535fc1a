//! The walls between a square's cages or regions, as Simon Tatham's game IDs have them.
//!
//! The gaps between cells are listed along the rows, then down the columns, and end with one more wall. Each letter
//! counts the open gaps before a wall, and `_` none.

use unriddle_core::wording::quoted;
use unriddle_core::{Cell, Fault};
use unriddle_text::Line;
use unriddle_text::game_id::items;

/// How one game writes its walls.
#[derive(Clone, Copy, Debug)]
pub struct Walls {
    /// No wall follows a run of this length.
    pub open_run: usize,
    /// Whether a number after a letter repeats it.
    pub has_counts: bool,
}

/// The two cells at each gap.
fn gaps(size: usize) -> impl Iterator<Item = [Cell; 2]> {
    let beside = Cell::all(size, size - 1).map(|cell| [cell, Cell::new(cell.row, cell.column + 1)]);
    beside.clone().chain(beside.map(|gap| gap.map(|cell| Cell::new(cell.column, cell.row))))
}

impl Walls {
    /// The areas that the walls enclose, and their cells, in reading order.
    pub fn read(self, text: &Line, size: usize) -> Result<Vec<Vec<Cell>>, Fault> {
        // Each cell is marked with the first of its area.
        let mut firsts: Vec<Cell> = Cell::all(size, size).collect();
        for (gap, _) in gaps(size).zip(self.at_gaps(text, size)?).filter(|&(_, is_wall)| !is_wall) {
            let [one, other] = gap.map(|cell| firsts[cell.row * size + cell.column]);
            firsts
                .iter_mut()
                .filter(|first| **first == one.max(other))
                .for_each(|first| *first = one.min(other));
        }
        let cells = || Cell::all(size, size).zip(&firsts);
        let area =
            |start: Cell| Vec::from_iter(cells().filter(|&(_, &first)| first == start).map(|(cell, _)| cell));
        Ok(Cell::all(size, size).map(area).filter(|cells| !cells.is_empty()).collect())
    }

    /// Whether each gap has a wall.
    fn at_gaps(self, text: &Line, size: usize) -> Result<Vec<bool>, Fault> {
        let (mut walls, count) = (Vec::new(), gaps(size).count() + 1);
        let misfit =
            |at| text.fault(at, format!("the walls in the game ID do not fit its {size}×{size} grid"));
        for (at, letter, digits) in items(&text.text) {
            let open =
                "_abcdefghijklmnopqrstuvwxyz".find(letter).filter(|_| self.has_counts || digits.is_empty());
            let open = open.ok_or_else(|| {
                let item = quoted(format!("{letter}{digits}"));
                text.fault(at, format!("{item} does not stand for walls in a game ID"))
            })?;
            for _ in 0..if digits.is_empty() { 1 } else { digits.parse().unwrap_or(usize::MAX).max(1) } {
                walls.extend(std::iter::repeat_n(false, open).chain((open != self.open_run).then_some(true)));
                if walls.len() > count {
                    return Err(misfit(at));
                }
            }
        }
        if walls.len() == count && walls[count - 1] { Ok(walls) } else { Err(misfit(text.text.len())) }
    }

    /// The walls between neighbours that lie in different areas.
    pub fn write<A: PartialEq>(self, size: usize, area: impl Fn(Cell) -> A) -> String {
        let walls: Vec<bool> = gaps(size).map(|[one, other]| area(one) != area(other)).collect();
        let letter = |open: usize| if open == 0 { '_' } else { char::from(b'a' + open as u8 - 1) };
        let runs = walls.split(|&is_wall| is_wall).map(<[bool]>::len);
        let longest = self.open_run;
        let spelled =
            |open| std::iter::repeat_n(letter(longest), open / longest).chain([letter(open % longest)]);
        let letters: Vec<char> = runs.flat_map(spelled).collect();
        let shortened = |run: &[char]| match run.len() {
            count @ 3.. if self.has_counts => format!("{}{count}", run[0]),
            _ => run.iter().collect(),
        };
        letters.chunk_by(PartialEq::eq).map(shortened).collect()
    }
}
