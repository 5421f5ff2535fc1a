//! Moving the borders of regions until they make the puzzle that is wanted.

use unriddle_core::{Cell, OutOfBudget, Random, Search};
use unriddle_csp::making::{Fit, Made, Target};
use unriddle_csp::{Domain, first_solutions};

use super::deduce::{Position, Skill, Solver};
use super::mask;
use super::regions::{Move, Regions};
use super::stars;
use crate::{StarBattle, solve};

pub(super) fn attempt(
    size: usize,
    stars: usize,
    target: &Target,
    random: &mut Random,
    search: &mut Search<'_>,
) -> Result<Option<Made<StarBattle>>, OutOfBudget> {
    let solution = stars::scatter(size, stars, random, search)?;
    let Some(regions) = (0..20).find_map(|_| Regions::around(size, &solution, random)) else {
        return Ok(None);
    };
    let cells = Cell::all(size, size).map(mask::number).collect();
    let skill = Skill::up_to(target.highest);
    let mut shaper = Shaper { regions, cells, solver: Solver::new(size, stars), skill, random };
    if !shaper.make_solvable(search)? {
        return Ok(None);
    }
    shaper.tidy(search)?;
    shaper.harden(target, search)
}

struct Shaper<'a> {
    regions: Regions,
    cells: Vec<u8>,
    solver: Solver,
    skill: Skill,
    random: &'a mut Random,
}

impl Shaper<'_> {
    fn solve(&self, skill: Skill, search: &mut Search<'_>) -> Result<Position, OutOfBudget> {
        search.spend(self.cells.len() / 16)?;
        Ok(self.solver.solve(&self.regions, skill))
    }

    /// Whether to put up with a loss. The odds halve with each `halving` of it.
    fn tolerates(&mut self, loss: i32, halving: i32) -> bool {
        loss <= 0 || {
            let luck = self.random.below(1 << 30);
            loss <= (luck >> 8).trailing_zeros().min(20) as i32 * halving
                + (luck & 255) as i32 * halving / 256
        }
    }

    /// How much worse a move makes the regions look: longer borders, and areas that are far from the usual.
    fn ugliness(&self, step: Move) -> i32 {
        let (size, stars) = (self.regions.size as i32, self.regions.stars as i32);
        let oddness = |area: i32| {
            let least = 2 * stars + 1;
            8 * (least - area).max(0).pow(2) + 4 * (area - 2 * size).max(0).pow(2)
        };
        let change = |region: u8, by: i32| {
            let area = i32::from(self.regions.areas[usize::from(region)]);
            oddness(area + by) - oddness(area)
        };
        8 * self.regions.lengthening(step) + change(step.from, -1) + change(step.to, 1)
    }

    /// Makes some move that does not look too bad, unless many tries find none.
    fn nudge(&mut self, halving: i32, is_wanted: impl Fn(Move, usize) -> bool) -> Option<Move> {
        for _ in 0..50 * self.cells.len() {
            let draw = self.random.below(self.cells.len() << 10);
            if let Some(step) = self.regions.crossing(self.cells[draw >> 10], draw & 3)
                && is_wanted(step, draw >> 2 & 255)
                && self.tolerates(self.ugliness(step), halving)
            {
                self.regions.make(step);
                return Some(step);
            }
        }
        None
    }

    /// How far a position is from the solution. A region's last few cells count most, since those give deductions.
    fn distance(position: &Position) -> i32 {
        position
            .regions()
            .map(|(open, missing)| {
                let spare = i32::from(open - missing);
                4 * spare + ((spare * 1024) as u32).isqrt() as i32
            })
            .sum()
    }

    fn make_solvable(&mut self, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        let mut position = self.solve(self.skill, search)?;
        let (mut best, mut idle) = (i32::MAX, 0);
        let mut distance = Self::distance(&position);
        while !position.is_solved() && idle < 10 * self.cells.len() {
            let is_wanted = |step: Move, luck: usize| mask::has(&position.open, step.cell) || luck < 64;
            let Some(step) = self.nudge(8, is_wanted) else { break };
            let next = self.solve(self.skill, search)?;
            let further = Self::distance(&next);
            if self.tolerates(further - distance, 4) {
                (position, distance) = (next, further);
            } else {
                self.regions.make(step.reversed());
            }
            (best, idle) = if distance < best { (distance, 0) } else { (best, idle + 1) };
        }
        Ok(position.is_solved())
    }

    /// Smooths the borders wherever the quick solver allows.
    fn tidy(&mut self, search: &mut Search<'_>) -> Result<(), OutOfBudget> {
        for _ in 0..2 * self.cells.len() {
            let Some(step) = self.nudge(3, |_, _| true) else { break };
            if !self.solve(self.skill, search)?.is_solved() {
                self.regions.make(step.reversed());
            }
        }
        Ok(())
    }

    /// Makes moves that keep the solution unique, until the puzzle is hard enough.
    fn harden(
        &mut self,
        target: &Target,
        search: &mut Search<'_>,
    ) -> Result<Option<Made<StarBattle>>, OutOfBudget> {
        if target.is_any() {
            return Ok(Some((self.regions.puzzle(), None)));
        }
        let (easier, mut graded, mut last) = (Skill::up_to(target.too_easy()), mask::NONE, None::<Move>);
        for _ in 0..20 * self.cells.len() {
            let stall = self.solve(easier, search)?;
            let is_kept = if stall.is_solved() {
                true
            } else if !self.is_unique(search)? {
                false
            } else if stall.open == graded {
                true
            } else {
                let puzzle = self.regions.puzzle();
                match target.fit(&puzzle, search)? {
                    Fit::Right(difficulty) => return Ok(Some((puzzle, difficulty))),
                    Fit::TooEasy(_) => {
                        graded = stall.open;
                        true
                    }
                    Fit::TooHard => false,
                }
            };
            match last {
                _ if is_kept => {}
                Some(step) => self.regions.make(step.reversed()),
                None => break,
            }
            last = self.nudge(6, |_, _| true);
        }
        Ok(None)
    }

    fn is_unique(&self, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        let stall = self.solve(self.skill, search)?;
        if stall.is_solved() {
            return Ok(true);
        }
        let cells = Cell::all(self.regions.size, self.regions.size).zip(&self.cells);
        let limits: Vec<_> = cells
            .filter(|&(_, &number)| !mask::has(&stall.open, number))
            .map(|(cell, &number)| (cell, Domain::only(mask::has(&self.regions.solution, number).into())))
            .collect();
        let puzzle = self.regions.puzzle();
        Ok(first_solutions(2, |visit| solve::each_solution(&puzzle, &limits, search, visit))?.len() == 1)
    }
}
