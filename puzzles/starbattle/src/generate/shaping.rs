//! Moving the borders of regions until they make the puzzle that is wanted.

use unriddle_core::reasoning::{Grade, Rating};
use unriddle_core::{Cell, OutOfBudget, Random, Search};
use unriddle_csp::making::{Climb, Fit, Made, Target};
use unriddle_csp::{Domain, first_solutions};

use super::deduce::{Position, Skill, Solver};
use super::regions::{Move, Regions};
use super::{Plan, mask, stars};
use crate::{StarBattle, solve};

/// How many moves a stage may try, for each cell, and the shape penalty that halves a move's odds there.
struct Stage {
    moves: usize,
    halving: i32,
}

/// Its moves are counted from the last progress.
const SOLVING: Stage = Stage { moves: 10, halving: 8 };
const TIDYING: Stage = Stage { moves: 2, halving: 3 };
const HARDENING: Stage = Stage { moves: 20, halving: 6 };

/// The setback, in [`Position::distance`], that halves the odds of keeping a move.
const SETBACK: i32 = 4;
/// How often regions are drawn for one set of stars, before others are tried.
const DRAWINGS: usize = 20;

pub(super) fn attempt(
    plan: Plan,
    target: &Target,
    random: &mut Random,
    search: &mut Search<'_>,
) -> Result<Option<Made<StarBattle>>, OutOfBudget> {
    let solution = stars::scatter(plan, random, search)?;
    let cells: Vec<u8> = Cell::all(plan.size, plan.size).map(mask::number).collect();
    search.spend(cells.len())?;
    let Some(regions) = (0..DRAWINGS).find_map(|_| Regions::around(plan, &solution, random)) else {
        return Ok(None);
    };
    let mut shaper =
        Shaper { regions, cells, solver: Solver::new(plan), skill: Skill::up_to(target.highest), random };
    if !shaper.make_solvable(search)? {
        return Ok(None);
    }
    shaper.tidy(search)?;
    match target {
        _ if target.is_any() => Ok(Some((shaper.regions.puzzle(), None))),
        _ if target.is_steep() => shaper.climb(target, search),
        _ => shaper.harden(target, search),
    }
}

struct Shaper<'a> {
    regions: Regions,
    cells: Vec<u8>,
    solver: Solver,
    /// The most that the quick solver can do within the target.
    skill: Skill,
    random: &'a mut Random,
}

impl Shaper<'_> {
    fn solve(&self, skill: Skill, search: &mut Search<'_>) -> Result<Position, OutOfBudget> {
        search.spend(1 + self.cells.len() / 32)?;
        Ok(self.solver.solve(&self.regions, skill))
    }

    /// Whether to put up with a loss. The odds halve with each `halving` of it, in whole numbers for every machine's sake.
    fn tolerates(&mut self, loss: i32, halving: i32) -> bool {
        loss <= 0 || {
            let luck = self.random.below(1 << 30) as i32;
            loss <= (luck >> 8).trailing_zeros() as i32 * halving + (luck & 255) * halving / 256
        }
    }

    /// Makes some move that does not look too bad, unless many tries find none. Of cells that are not `favoured`,
    /// fewer are moved.
    fn nudge(&mut self, stage: &Stage, favoured: &mask::Mask) -> Option<Move> {
        (0..50 * self.cells.len()).find_map(|_| {
            let draw = self.random.below(self.cells.len() << 4);
            let step = self.regions.crossing(self.cells[draw >> 4], draw & 3)?;
            let is_wanted = mask::has(favoured, step.cell) || draw & 12 == 0;
            (is_wanted
                && self.tolerates(self.regions.shape_penalty(step), stage.halving)
                && self.regions.make(step))
            .then_some(step)
        })
    }

    fn distance(&self, position: &Position) -> i32 {
        position.distance()
            + if self.regions.plan.needs_easy_start { position.breadth(&self.regions) } else { 0 }
    }

    fn make_solvable(&mut self, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        let mut position = self.solve(self.skill, search)?;
        let (mut distance, mut best, mut idle) = (self.distance(&position), i32::MAX, 0);
        while !position.is_solved() && idle < SOLVING.moves * self.cells.len() {
            let Some(step) = self.nudge(&SOLVING, &position.open) else { break };
            let next = self.solve(self.skill, search)?;
            let next_distance = self.distance(&next);
            if self.tolerates(next_distance - distance, SETBACK) {
                (position, distance) = (next, next_distance);
            } else {
                self.regions.undo(step);
            }
            (best, idle) = if distance < best { (distance, 0) } else { (best, idle + 1) };
        }
        Ok(position.is_solved())
    }

    /// Smooths the borders wherever the quick solver allows.
    fn tidy(&mut self, search: &mut Search<'_>) -> Result<(), OutOfBudget> {
        for _ in 0..TIDYING.moves * self.cells.len() {
            let Some(step) = self.nudge(&TIDYING, &!mask::NONE) else { break };
            if !self.solve(self.skill, search)?.is_solved() {
                self.regions.undo(step);
            }
        }
        Ok(())
    }

    /// Makes moves that keep the solution unique, until the puzzle is hard enough. It should not be easy up to the last
    /// few cells, so for a while longer it moves the point where easy steps run out towards the start.
    fn harden(
        &mut self,
        target: &Target,
        search: &mut Search<'_>,
    ) -> Result<Option<Made<StarBattle>>, OutOfBudget> {
        let easier = Skill::up_to(target.too_easy());
        let (mut stall, mut last, mut made, mut wanted) = (None, None, None, self.cells.len() / 3);
        for moves in 0..HARDENING.moves * self.cells.len() {
            let open = mask::count(self.solve(easier, search)?.open);
            let mut is_kept = Some(open) >= stall && (open == 0 || self.is_proper(search)?);
            if is_kept && Some(open) > stall && open > 0 {
                let puzzle = self.regions.puzzle();
                match target.fit(&puzzle, search)? {
                    Fit::Right(difficulty) => made = Some((puzzle, difficulty)),
                    fit => is_kept = fit == Fit::TooEasy && made.is_none(),
                }
            }
            match last {
                _ if is_kept => stall = Some(open),
                Some(step) => self.regions.undo(step),
                None => break,
            }
            wanted = wanted.saturating_sub(usize::from(made.is_some() && moves % 8 == 0));
            if made.is_some() && (stall >= Some(wanted) || target.lowest.grade() == Grade::Easy) {
                break;
            }
            last = self.nudge(&HARDENING, &!mask::NONE);
        }
        Ok(made)
    }

    fn climb(
        &mut self,
        target: &Target,
        search: &mut Search<'_>,
    ) -> Result<Option<Made<StarBattle>>, OutOfBudget> {
        let mut climb = Climb::default();
        for _ in 0..HARDENING.moves * self.cells.len() {
            let Some(step) = self.nudge(&HARDENING, &!mask::NONE) else { break };
            let puzzle = self.regions.puzzle();
            match climb.step(&puzzle, target, search)? {
                None => self.regions.undo(step),
                Some(Fit::TooEasy) => {}
                Some(Fit::Right(difficulty)) => return Ok(Some((puzzle, difficulty))),
                Some(Fit::TooHard) => break,
            }
        }
        Ok(None)
    }

    /// Whether the regions have just one solution.
    fn is_proper(&self, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        let stall = self.solve(Skill::up_to(Rating::MAX), search)?;
        if stall.is_solved() {
            return Ok(true);
        }
        let puzzle = self.regions.puzzle();
        let settled =
            puzzle.regions().cells().zip(&self.cells).filter(|&(_, &number)| !mask::has(&stall.open, number));
        let limits: Vec<_> = settled
            .map(|(cell, &number)| (cell, Domain::only(mask::has(&self.regions.solution, number).into())))
            .collect();
        Ok(first_solutions(2, |visit| solve::each_solution(&puzzle, &limits, search, visit))?.len() == 1)
    }
}

#[cfg(test)]
mod tests {
    use unriddle_core::Budget;
    use unriddle_core::reasoning::{Explain, Style};

    use super::*;
    use crate::explain::{confinement_rating, crowding_rating};

    #[test]
    fn the_quick_solver_finishes_only_what_the_ladder_does_under_the_same_ceiling() {
        let (budget, style) = (Budget::unlimited(), Style::default());
        let search = &mut Search::new(&budget);
        let ceilings =
            (confinement_rating(1).tenths()..=confinement_rating(5).tenths()).map(Rating::from_tenths);
        let mut ratings = std::collections::BTreeSet::new();
        for (index, ceiling) in ceilings.clone().cycle().take(160).enumerate() {
            let random = &mut Random::new("quick solver", 0, index as u64);
            let (size, stars) = *random.pick(&[(6, 1), (8, 1), (9, 1), (10, 2), (11, 2)]);
            let needs_easy_start = ceiling < crowding_rating(stars, stars);
            let plan = Plan { size, stars, is_symmetric: false, needs_easy_start };
            let solution = stars::scatter(plan, random, search).unwrap();
            let Some(regions) = Regions::around(plan, &solution, random) else { continue };
            let cells = Cell::all(size, size).map(mask::number).collect();
            let mut shaper =
                Shaper { regions, cells, solver: Solver::new(plan), skill: Skill::up_to(ceiling), random };
            if shaper.make_solvable(search).unwrap() {
                let puzzle = shaper.regions.puzzle();
                let rating = puzzle.tutor(&style).grade(search).unwrap().rating;
                for too_low in ceilings.clone().filter(|&ceiling| ceiling < rating) {
                    let position = shaper.solve(Skill::up_to(too_low), search).unwrap();
                    assert!(!position.is_solved(), "rated {rating}, but solved under {too_low}: {puzzle:?}");
                }
                ratings.insert(rating);
            }
        }
        assert!(ratings.len() >= 8, "{ratings:?}");
    }
}
