//! A solution for any houses, and those of its cells that are still given.

use unriddle_core::reasoning::Rating;
use unriddle_core::{Cell, Grid, OutOfBudget, Random, Search};
use unriddle_csp::making::{ClueSet, Test};
use unriddle_csp::{Domain, first_solutions};
use unriddle_grid::Board;

use super::filled::filled;
use super::singles::Singles;
use crate::rule::Rule;
use crate::{Sudoku, houses, solve};

/// More than the houses of any grid.
const HOUSES: usize = 64;
/// A cell lies in a row, a column, a box or a region, a window and both diagonals at most.
const MOST_AROUND: usize = 6;

/// A set of values for each house.
type HouseMasks = [u16; HOUSES];

/// A cell's number and its houses.
#[derive(Clone, Copy)]
struct Address {
    cell: u8,
    count: u8,
    houses: [u8; MOST_AROUND],
}

impl Address {
    #[inline]
    fn houses(&self) -> impl Iterator<Item = usize> {
        self.houses[..self.count.into()].iter().map(|&house| usize::from(house) % HOUSES)
    }

    #[inline]
    fn union(&self, sets: &HouseMasks) -> u16 {
        self.houses().fold(0, |all, house| all | sets[house])
    }
}

pub(super) struct HouseGivens<'a> {
    rules: &'a [Rule],
    solution: Grid,
    board: Board,
    addresses: Vec<Address>,
    /// The cells of each house in turn.
    houses: Vec<u8>,
    /// How many of them come before the lines. The ladder takes each of those for a box.
    boxes: usize,
    /// The values that are given in each house.
    placed: HouseMasks,
}

impl<'a> HouseGivens<'a> {
    pub fn new(size: usize, rules: &'a [Rule]) -> Self {
        let board = Board { givens: Grid::blank(size), clues: Vec::new() };
        Self {
            rules,
            solution: Grid::blank(size),
            board,
            addresses: Vec::new(),
            houses: Vec::new(),
            boxes: 0,
            placed: [0; HOUSES],
        }
    }

    fn all(&self) -> u16 {
        u16::MAX >> (16 - self.solution.size())
    }

    /// The candidate that is a single, or 0, given the values with one place in a house.
    #[inline]
    fn single(&self, singles: Singles, candidates: u16, house: usize, alone: u16) -> u16 {
        singles.among(candidates, if house < self.boxes { alone } else { 0 }, alone)
    }

    /// Whether an empty cell is a single at once, which spares a look at the whole grid.
    fn is_single(&self, cell: usize, singles: Singles) -> bool {
        let candidates = |cell: usize| self.all() & !self.addresses[cell].union(&self.placed);
        let alone = |house: usize| {
            let mates = self.houses[house * self.solution.size()..][..self.solution.size()]
                .iter()
                .map(|&mate| usize::from(mate));
            let open = mates.filter(|&mate| mate != cell && self.board.givens.values()[mate] == 0);
            !open.fold(0, |all, mate| all | candidates(mate))
        };
        self.addresses[cell]
            .houses()
            .any(|house| self.single(singles, candidates(cell), house, alone(house)) != 0)
    }

    /// Whether singles fill some cells.
    fn fills(
        &self,
        singles: Singles,
        is_wanted: impl Fn(u16) -> bool,
        search: &mut Search<'_>,
    ) -> Result<bool, OutOfBudget> {
        let is_open = |address: &&Address| self.board.givens.values()[usize::from(address.cell)] == 0;
        let mut open: Vec<(Address, u16)> =
            self.addresses.iter().filter(is_open).map(|&at| (at, 0)).collect();
        let (all, mut placed) = (self.all(), self.placed);
        search.spend(1 + open.len() / 16)?;
        while open.iter().any(|(address, _)| is_wanted(address.cell.into())) {
            let ([mut once, mut twice], before) = ([[0; HOUSES]; 2], open.len());
            for (address, candidates) in &mut open {
                *candidates = all & !address.union(&placed);
                for house in address.houses() {
                    twice[house] |= once[house] & *candidates;
                    once[house] |= *candidates;
                }
            }
            open.retain(|&(address, candidates)| {
                let single = |house: usize| self.single(singles, candidates, house, !twice[house]);
                let value = address.houses().fold(0, |value, house| value | single(house));
                address.houses().for_each(|house| placed[house] |= value);
                value == 0
            });
            if open.len() == before {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether some solution differs in an empty cell.
    fn has_other_solution(&self, number: u16, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        let cell = Cell::nth(number.into(), self.solution.size());
        let limit = [(cell, Domain::up_to(self.solution.size()) - Domain::only(self.solution[cell]))];
        search.spend(self.solution.size())?;
        Ok(!first_solutions(1, |visit| solve::each_solution(&self.puzzle(), &limit, search, visit))?
            .is_empty())
    }
}

impl ClueSet for HouseGivens<'_> {
    type Puzzle = Sudoku;

    fn extent(&self) -> unriddle_core::Extent {
        self.solution.size().into()
    }

    fn round(&self, _: u16) -> Option<u8> {
        Some(0)
    }

    fn restart(&mut self, random: &mut Random, search: &mut Search<'_>) -> Result<(), OutOfBudget> {
        let size = self.solution.size();
        self.board = filled(size, self.rules, random, search)?;
        self.solution.clone_from(&self.board.givens);
        self.placed = [self.all(); HOUSES];
        let blank = |cell: usize| Address { cell: cell as u8, count: 0, houses: [0; MOST_AROUND] };
        self.addresses = (0..size * size).map(blank).collect();
        let named = houses::named(&self.board);
        self.boxes = named.len();
        let named = named.iter().flat_map(|house| house.cells.iter().copied());
        let columns = Cell::all(size, size).map(|cell| Cell::new(cell.column, cell.row));
        let cells = named.chain(Cell::all(size, size)).chain(columns);
        self.houses = cells.map(|cell| self.solution.offset(cell) as u8).collect();
        for (index, &cell) in self.houses.iter().enumerate() {
            let address = &mut self.addresses[usize::from(cell)];
            address.houses[usize::from(address.count)] = (index / size) as u8;
            address.count += 1;
        }
        Ok(())
    }

    fn set(&mut self, cells: &[u16], are_given: bool) {
        for cell in cells.iter().map(|&cell| usize::from(cell)) {
            let value = self.solution.values()[cell];
            self.board.givens.values_mut()[cell] = if are_given { value } else { 0 };
            for house in self.addresses[cell].houses() {
                self.placed[house] =
                    self.placed[house] & !(1 << (value - 1)) | u16::from(are_given) << (value - 1);
            }
        }
    }

    fn passes(&mut self, test: Test, gone: &[u16], search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        let ceiling = if let Test::Solved(ceiling) = test { ceiling } else { Rating::MAX };
        let Some(singles) = Singles::up_to(ceiling) else { return Ok(false) };
        if gone.iter().all(|&cell| self.is_single(cell.into(), singles))
            || self.fills(singles, |cell| gone.contains(&cell), search)?
        {
            return Ok(true);
        }
        for &cell in gone {
            if test != Test::Unique || self.has_other_solution(cell, search)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn is_within(&mut self, ceiling: Rating, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        Singles::up_to(ceiling).map_or(Ok(false), |singles| self.fills(singles, |_| true, search))
    }

    fn knows(&self, ceiling: Rating) -> bool {
        Singles::match_the_ladder(ceiling)
    }

    fn puzzle(&self) -> Sudoku {
        Sudoku::from_legal_board(self.board.clone())
    }
}
