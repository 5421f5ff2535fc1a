//! A solution, and those of its cells that are still given.

use unriddle_core::reasoning::Rating;
use unriddle_core::{Cell, Extent, Grid, OutOfBudget, Random, Search};
use unriddle_csp::latin::bits;
use unriddle_csp::making::{ClueSet, Test};
use unriddle_csp::{Domain, first_solutions};

use super::singles::{CellAddress, HouseMasks, LARGEST_SIZE, Singles};
use crate::explain::DIRECT_POINTING;
use crate::solve::{self, UniquenessCheck};
use crate::{Boxes, Draft, Sudoku};

pub(super) struct Givens {
    solution: Grid,
    givens: Grid,
    addresses: Vec<CellAddress>,
    /// The values that are given in each house.
    placed: HouseMasks,
    /// For each kind of house, each house and each value from 0, the cell where the solution has it.
    cells_by_value: [[[u8; LARGEST_SIZE]; LARGEST_SIZE]; 3],
    /// The same givens, if the grid is 9×9.
    uniqueness: Option<UniquenessCheck>,
    /// Working memory for the singles.
    open: Vec<(CellAddress, u16)>,
}

impl Givens {
    pub fn new(boxes: Boxes) -> Self {
        let size = boxes.rows * boxes.columns;
        let address = |(number, cell): (usize, Cell)| CellAddress {
            cell: number as u8,
            houses: [boxes.number_of(cell), cell.row, cell.column].map(|house| house as u8),
        };
        let addresses = Cell::all(size, size).enumerate().map(address).collect();
        let (solution, givens) = (Grid::blank(size), Grid::blank(size));
        let (placed, cells_by_value, uniqueness, open) = Default::default();
        Self { solution, givens, addresses, placed, cells_by_value, uniqueness, open }
    }

    fn all(&self) -> u16 {
        u16::MAX >> (16 - self.solution.size())
    }

    /// The solution's value in a cell, from 0.
    fn value(&self, cell: usize) -> usize {
        usize::from(self.solution.values()[cell] - 1) % LARGEST_SIZE
    }

    /// The values beside the right one that the givens allow in an empty cell.
    fn others(&self, cell: usize) -> u16 {
        self.all() & !self.addresses[cell].union(&self.placed) & !(1 << self.value(cell))
    }

    /// Whether an empty cell is the only place for its value in its box.
    fn is_alone_in_box(&self, cell: usize) -> bool {
        let (value, mates) = (
            self.value(cell),
            &self.cells_by_value[0][self.addresses[cell].house(0)][..self.solution.size()],
        );
        let is_place = |&&mate: &&u8| {
            (self.givens.values()[usize::from(mate)] == 0)
                & (self.addresses[usize::from(mate)].union(&self.placed) >> value & 1 == 0)
        };
        mates.iter().filter(is_place).count() == 1
    }

    /// Whether an empty cell's value can swap with another, through empty cells alone. Many rivals are that simple.
    fn can_swap(&self, start: usize, other: usize) -> bool {
        let (value, mut cells, mut count, mut next) = (self.value(start), [start; LARGEST_SIZE], 1, 0);
        let mut rows = 1u32 << self.addresses[start].house(1);
        while next < count {
            let address = self.addresses[cells[next]];
            next += 1;
            if address.union(&self.placed) & (1 << value | 1 << other) != 0 {
                return false;
            }
            // The other value of its row shares a box and a column with two more cells that must change.
            let partner = self.addresses[usize::from(self.cells_by_value[1][address.house(1)][other])];
            for kind in [0, 2] {
                let cell = usize::from(self.cells_by_value[kind][partner.house(kind)][value]);
                let row = 1 << self.addresses[cell].house(1);
                if rows & row == 0 {
                    (cells[count], count, rows) = (cell, count + 1, rows | row);
                }
            }
        }
        true
    }

    fn has_swap(&self, cell: usize) -> bool {
        bits(self.others(cell).into()).any(|other| self.can_swap(cell, other))
    }

    /// Whether singles fill some cells.
    fn fills(
        &mut self,
        singles: Singles,
        is_wanted: impl Fn(u16) -> bool,
        search: &mut Search<'_>,
    ) -> Result<bool, OutOfBudget> {
        self.open.resize(self.addresses.len(), (self.addresses[0], 0));
        let mut count = 0;
        for (&address, &given) in self.addresses.iter().zip(self.givens.values()) {
            (self.open[count].0, count) = (address, count + usize::from(given == 0));
        }
        self.open.truncate(count);
        search.spend(1 + count / 32)?;
        let (all, is_done) = (self.all(), |open: &[(CellAddress, u16)]| {
            !open.iter().any(|(address, _)| is_wanted(address.cell.into()))
        });
        Ok(singles.fill(&mut self.open, self.placed, all, is_done))
    }

    /// Whether some solution differs in an empty cell.
    fn has_other_solution(&self, number: usize, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        if self.others(number) == 0 {
            return Ok(false);
        }
        if let Some(uniqueness) = &self.uniqueness {
            let (is_found, guesses) = uniqueness.has_other_solution(&self.solution, number);
            return search.spend(1 + guesses / 2).map(|()| is_found);
        }
        let (puzzle, cell) = (self.puzzle(), Cell::nth(number, self.solution.size()));
        let limit = [(cell, Domain::up_to(self.solution.size()) - Domain::only(self.solution[cell]))];
        Ok(!first_solutions(1, |visit| solve::each_solution(&puzzle, &limit, search, visit))?.is_empty())
    }
}

impl ClueSet for Givens {
    type Puzzle = Sudoku;

    fn extent(&self) -> Extent {
        self.solution.size().into()
    }

    fn round(&self, _: u16) -> Option<u8> {
        Some(0)
    }

    fn restart(&mut self, random: &mut Random, search: &mut Search<'_>) -> Result<(), OutOfBudget> {
        self.solution = solve::random_solution(self.solution.size(), random, search)?;
        self.givens.clone_from(&self.solution);
        self.placed = [[self.all(); _]; 3];
        for address in &self.addresses {
            let value = self.value(address.cell.into());
            (0..3).for_each(|kind| self.cells_by_value[kind][address.house(kind)][value] = address.cell);
        }
        self.uniqueness = (self.solution.size() == 9).then(|| UniquenessCheck::new(&self.solution));
        Ok(())
    }

    fn set(&mut self, cells: &[u16], are_given: bool) {
        for cell in cells.iter().map(|&cell| usize::from(cell)) {
            let (value, address) = (self.solution.values()[cell], self.addresses[cell]);
            self.givens.values_mut()[cell] = if are_given { value } else { 0 };
            for (kind, placed) in self.placed.iter_mut().enumerate() {
                let placed = &mut placed[address.house(kind)];
                *placed = *placed & !(1 << (value - 1)) | u16::from(are_given) << (value - 1);
            }
            self.uniqueness.iter_mut().for_each(|uniqueness| uniqueness.set(cell, value, are_given));
        }
    }

    fn passes(&mut self, test: Test, gone: &[u16], search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        let mut cells = gone.iter().map(|&cell| usize::from(cell));
        if cells.clone().any(|cell| self.has_swap(cell)) {
            return Ok(false);
        }
        if let Test::Solved(ceiling) = test {
            let Some(singles) = Singles::up_to(ceiling) else { return Ok(false) };
            let is_plain = |cell| singles.has_naked() && self.others(cell) == 0 || self.is_alone_in_box(cell);
            return Ok(cells.all(is_plain) || self.fills(singles, |cell| gone.contains(&cell), search)?);
        }
        // A cell in which no solution differs is as good as given, which makes the next search shorter.
        let mut proved = 0;
        while proved < gone.len() && !self.has_other_solution(gone[proved].into(), search)? {
            self.set(&gone[proved..=proved], true);
            proved += 1;
        }
        self.set(&gone[..proved], false);
        Ok(proved == gone.len())
    }

    fn is_within(&mut self, ceiling: Rating, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        Singles::up_to(ceiling).map_or(Ok(false), |singles| self.fills(singles, |_| true, search))
    }

    fn knows(&self, ceiling: Rating) -> bool {
        Singles::match_the_ladder(ceiling) || ceiling == DIRECT_POINTING.rating
    }

    fn puzzle(&self) -> Sudoku {
        Draft::new(self.givens.clone()).validate().expect("part of a solution breaks no rule")
    }
}

#[cfg(test)]
mod tests {
    use unriddle_core::Budget;
    use unriddle_core::reasoning::{Explain, Style};

    use super::*;
    use crate::explain::{DIRECT_HIDDEN, HIDDEN_SINGLE, IN_A_LINE};

    #[test]
    fn singles_fill_only_what_the_ladder_does_under_the_same_ceiling() {
        let (budget, style, mut outcomes) = (Budget::unlimited(), Style::default(), [0; 2]);
        let search = &mut Search::new(&budget);
        for (index, size) in [4, 6, 9, 9, 12].into_iter().cycle().take(60).enumerate() {
            let random = &mut Random::new("singles", 0, index as u64);
            let mut givens = Givens::new(Boxes::usual(size).unwrap());
            givens.restart(random, search).unwrap();
            let mut cells: Vec<u16> = (0..(size * size) as u16).collect();
            random.shuffle(&mut cells);
            // It is dug under one ceiling, and judged under each.
            let ceilings = (0..=DIRECT_HIDDEN[1].rating.tenths()).map(Rating::from_tenths);
            let dug = *random.pick(
                &ceilings.clone().filter(|&ceiling| ceiling >= HIDDEN_SINGLE.rating).collect::<Vec<_>>(),
            );
            for cell in cells {
                givens.set(&[cell], false);
                if !givens.passes(Test::Solved(dug), &[cell], search).unwrap() {
                    givens.set(&[cell], true);
                }
            }
            let puzzle = givens.puzzle();
            let rating = puzzle.tutor(&style).grade(search).unwrap().rating;
            assert!(rating <= dug, "{puzzle:?}");
            for ceiling in ceilings {
                let is_filled = givens.is_within(ceiling, search).unwrap();
                let is_exact = (HIDDEN_SINGLE.plus(IN_A_LINE)..=DIRECT_POINTING.rating).contains(&ceiling);
                if is_filled || is_exact {
                    assert_eq!(is_filled, rating <= ceiling, "{ceiling}: {puzzle:?}");
                    outcomes[usize::from(is_filled)] += 1;
                }
            }
        }
        assert!(outcomes.iter().all(|&count| count > 0), "{outcomes:?}");
    }
}
