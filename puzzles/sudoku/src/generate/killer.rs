//! New killers: cages are cut afresh wherever two solutions differ, or the ladder sticks.

use unriddle_core::reasoning::{Grade, Rating};
use unriddle_core::{Cell, Code, Error, Grid, OutOfBudget, Random, Search, message, option};
use unriddle_csp::first_solutions;
use unriddle_csp::making::{Climb, ClueOptions, Fit, Made, Orbit, Target};
use unriddle_csp::tutor::Reach;
use unriddle_grid::Board;

use super::cages::{Cages, Mix};
use super::filled::filled;
use crate::explain::reach;
use crate::rule::Rule;
use crate::{Sudoku, solve};

/// Below this rating a killer can hardly be started from its cages alone.
const EASIEST_BARE: Rating = Rating::from_tenths(14);
/// In how many places a puzzle that is too easy is cut afresh.
const SHAKES: usize = 3;

/// What killer is made.
pub(super) struct Killer<'a> {
    pub size: usize,
    pub rules: &'a [Rule],
    pub target: &'a Target,
    pub givens: ClueOptions,
}

/// How a cutting compares with its target.
enum Verdict {
    Right(Made<Sudoku>),
    TooEasy,
    /// With the cells that the ladder leaves open.
    TooHard(Vec<Cell>),
    /// With a cell at which two solutions differ.
    Open(Cell),
}

impl Killer<'_> {
    /// Fails unless the cages could leave the number of givens that was asked for.
    pub fn refuse_count(&self) -> Result<(), Error> {
        let Some(count) = self.givens.count.filter(|count| count.least > 0) else { return Ok(()) };
        let cause = if self.givens.are_minimal {
            "a new killer needs none, so it would not be minimal".to_owned()
        } else if count.least >= self.size * self.size {
            format!("this killer has at most {}", self.size * self.size - 1)
        } else if self.counts(&self.orbits()).is_empty() {
            "no pattern of so many has that symmetry".to_owned()
        } else {
            return Ok(());
        };
        Err(Code::Infeasible.error(message!(option("clues"), " is {count}, but {cause}")))
    }

    /// The numbers of givens that were asked for and that whole orbits add up to. A range from 0 wants none.
    fn counts(&self, orbits: &[Orbit]) -> Vec<usize> {
        let Some(count) = self.givens.count.filter(|count| count.least > 0) else { return vec![0] };
        let asked = count.least..=count.most.min(self.size * self.size - 1);
        asked.filter(|&count| pattern(orbits, count).is_some()).collect()
    }

    pub fn attempt(
        &self,
        random: &mut Random,
        search: &mut Search<'_>,
    ) -> Result<Option<Made<Sudoku>>, OutOfBudget> {
        let Board { givens: solution, clues } = filled(self.size, self.rules, random, search)?;
        let mut board = Board { givens: Grid::blank(self.size), clues };
        let mut orbits = self.orbits();
        random.shuffle(&mut orbits);
        let give = |board: &mut Board, orbit: &Orbit| {
            for cell in orbit.cells().iter().map(|&cell| usize::from(cell)) {
                board.givens.values_mut()[cell] = solution.values()[cell];
            }
        };
        let counts = self.counts(&orbits);
        pattern(&orbits, if counts.len() > 1 { *random.pick(&counts) } else { counts[0] })
            .iter()
            .flatten()
            .for_each(|orbit| give(&mut board, orbit));
        let mix = self.mix();
        let mut cages = Cages::new(&solution, mix, random, search)?;
        for _ in 0..self.size * self.size {
            match self.judge(puzzle(&board, &cages), search)? {
                Verdict::Right(made) => return Ok(Some(made)),
                Verdict::TooEasy if self.target.is_steep() => {
                    return self.climb(&board, cages, random, search);
                }
                Verdict::TooEasy => {
                    for _ in 0..SHAKES {
                        cages.recut(self.any_cell(random), Mix { leaning: 3, ..mix }, random, search)?;
                    }
                }
                Verdict::Open(cell) => {
                    cages.recut(cell, Mix { leaning: mix.leaning.min(1), ..mix }, random, search)?
                }
                Verdict::TooHard(open) if self.may_add_givens() => {
                    let cell = solution.offset(*random.pick(&open)) as u16;
                    orbits
                        .iter()
                        .filter(|orbit| orbit.cells().contains(&cell))
                        .for_each(|orbit| give(&mut board, orbit));
                }
                Verdict::TooHard(open) => {
                    cages.recut(*random.pick(&open), Mix { leaning: -2, ..mix }, random, search)?
                }
            }
        }
        Ok(None)
    }

    fn orbits(&self) -> Vec<Orbit> {
        self.givens.symmetry.orbits(self.size.into()).expect("a square has every symmetry")
    }

    fn may_add_givens(&self) -> bool {
        self.target.highest < EASIEST_BARE && self.givens.count.is_none() && !self.givens.are_minimal
    }

    /// In print, about two cages in three have two cells, and the hardest puzzles have mostly larger ones.
    fn mix(&self) -> Mix {
        let (sizes, leaning) = match self.target.lowest.grade() {
            _ if self.target.highest.grade() == Grade::Easy => ([55, 30, 11, 4], -1),
            Grade::Easy | Grade::Medium => ([68, 21, 8, 3], 0),
            Grade::Hard => ([72, 19, 6, 3], 1),
            Grade::Expert | Grade::Extreme => ([45, 32, 16, 7], 2),
        };
        Mix { sizes, leaning }
    }

    fn any_cell(&self, random: &mut Random) -> Cell {
        Cell::nth(random.below(self.size * self.size), self.size)
    }

    fn judge(&self, puzzle: Sudoku, search: &mut Search<'_>) -> Result<Verdict, OutOfBudget> {
        search.spend(self.size * self.size)?;
        let found = first_solutions(2, |visit| solve::each_solution(&puzzle, &[], search, visit))?;
        if let Some(cell) = found.get(1).and_then(|other| found[0].first_difference(other)) {
            return Ok(Verdict::Open(cell));
        } else if self.target.is_any() {
            return Ok(Verdict::Right((puzzle, None)));
        }
        Ok(match reach(&puzzle, self.target.highest, search)? {
            Reach::Stuck(position) => {
                let is_open = |&cell: &Cell| position.entries[cell] == 0 && puzzle.givens()[cell] == 0;
                Verdict::TooHard(position.entries.cells().filter(is_open).collect())
            }
            Reach::Solved(difficulty) => match self.target.fit_of(difficulty) {
                Fit::Right(difficulty) => Verdict::Right((puzzle, difficulty)),
                _ => Verdict::TooEasy,
            },
        })
    }

    /// Keeps the changes that make the solver work harder.
    fn climb(
        &self,
        board: &Board,
        mut cages: Cages<'_>,
        random: &mut Random,
        search: &mut Search<'_>,
    ) -> Result<Option<Made<Sudoku>>, OutOfBudget> {
        let mut climb = Climb::default();
        for _ in 0..5 * self.size * self.size {
            let mut changed = cages.clone();
            changed.recut(self.any_cell(random), self.mix(), random, search)?;
            let puzzle = puzzle(board, &changed);
            search.spend(self.size * self.size)?;
            match climb.step(&puzzle, self.target, search)? {
                Some(Fit::Right(difficulty)) => return Ok(Some((puzzle, difficulty))),
                Some(Fit::TooEasy) => cages = changed,
                Some(Fit::TooHard) | None => {}
            }
        }
        Ok(None)
    }
}

/// Orbits with so many cells in all, if there are such. The larger are taken first, each size in the order given.
fn pattern(orbits: &[Orbit], mut count: usize) -> Option<Vec<Orbit>> {
    let mut taken = Vec::new();
    for size in [8, 4, 2, 1] {
        let more = orbits.iter().filter(|orbit| orbit.cells().len() == size).take(count / size);
        count -= size * more.clone().count();
        taken.extend(more);
    }
    (count == 0).then_some(taken)
}

fn puzzle(board: &Board, cages: &Cages<'_>) -> Sudoku {
    let mut board = board.clone();
    board.clues.extend(cages.clues());
    Sudoku::from_legal_board(board.sorted())
}
