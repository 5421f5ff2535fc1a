//! Making a puzzle by taking clues away from its solution.
//!
//! An attempt takes away all that a quick test allows. If the puzzle is then too easy, it takes more, grading each
//! time, and for the highest ratings it swaps clues for others. If it has fewer clues than were asked for, it gets back those that leave it as hard.

use unriddle_core::{Code, Error, OutOfBudget, Parsed, Random, Search, message, option};

use super::symmetry::Orbit;
use super::{Climb, ClueCount, ClueSet, Fit, Made, Symmetry, Target, Test, persist};

/// How often some clues are swapped for others, in the search for fewer or harder ones, before another solution is tried.
const SWAPS: usize = 400;

/// What is asked of the clues.
#[derive(Clone, Copy, Debug)]
pub struct ClueOptions {
    /// The symmetry of their places.
    pub symmetry: Symmetry,
    /// Their number.
    pub count: Option<ClueCount>,
    /// Whether every one that could go must be needed.
    pub are_minimal: bool,
}

/// Makes a puzzle, or refuses after so many ticks. Clues are first taken while they pass `test`.
pub fn dig<Q: ClueSet>(
    (clue_set, noun): (Q, &str),
    (target, clues): (&Target, ClueOptions),
    (test, ticks): (Test, u64),
    random: &mut Random,
    search: &mut Search<'_>,
) -> Result<Parsed<Q::Puzzle>, Error> {
    let needs_a_square = || {
        Code::Conflict
            .error(message!(option("symmetry"), " turns the grid on its side, which only a square allows"))
    };
    let mut orbits = clues.symmetry.orbits(clue_set.extent()).ok_or_else(needs_a_square)?;
    orbits.retain(|orbit| clue_set.round(orbit.cells()[0]).is_some());
    let most = clues.count.map_or(0, |count| count.most);
    let choices = [clues.symmetry as usize, most, clues.are_minimal.into(), clue_set.fixed()];
    let random = &mut target.stream(&choices, random);
    let mut digger =
        Digger { clue_set, target, clues, aim: 0, test, given: orbits, gone: Vec::new(), random };
    if let Some(count) = clues.count {
        digger.refuse_count(count, noun)?;
        digger.aim = count.aim(digger.count() - 1, digger.random);
    }
    let wanted = || {
        let more = [
            clues.count.map(|count| format!("has {}", count.counted("clue"))),
            clues.are_minimal.then(|| "is minimal".to_owned()),
            (clues.symmetry != Symmetry::None).then(|| "is symmetric".to_owned()),
        ];
        target.describe(noun, more.into_iter().flatten())
    };
    persist(ticks, wanted, search, |search| digger.attempt(search))
}

struct Digger<'a, Q> {
    clue_set: Q,
    target: &'a Target,
    clues: ClueOptions,
    /// The number up to which clues are given back.
    aim: usize,
    test: Test,
    given: Vec<Orbit>,
    gone: Vec<Orbit>,
    random: &'a mut Random,
}

impl<Q: ClueSet> Digger<'_, Q> {
    fn count(&self) -> usize {
        self.clue_set.fixed() + self.given.iter().map(|orbit| orbit.cells().len()).sum::<usize>()
    }

    fn has_count(&self) -> bool {
        self.clues.count.is_none_or(|count| count.contains(self.count()))
    }

    /// Fails unless whole orbits add up to a count, with something left to solve.
    fn refuse_count(&self, count: ClueCount, noun: &str) -> Result<(), Error> {
        let (least, most) = (self.clue_set.fixed(), self.count() - 1);
        if count.most < least || count.least > most {
            let limit =
                if count.most < least { format!("at least {least}") } else { format!("at most {most}") };
            return Err(
                Code::Infeasible.error(message!(option("clues"), " is {count}, but this {noun} has {limit}"))
            );
        }
        let mut sums = vec![false; most + 1];
        sums[least] = true;
        for size in self.given.iter().map(|orbit| orbit.cells().len()) {
            (size..=most).rev().for_each(|sum| sums[sum] |= sums[sum - size]);
        }
        let refusal = || {
            Code::Infeasible
                .error(format!("a {noun} with that symmetry cannot have {}", count.counted("clue")))
        };
        (count.least..=count.most.min(most)).any(|count| sums[count]).then_some(()).ok_or_else(refusal)
    }

    fn attempt(&mut self, search: &mut Search<'_>) -> Result<Option<Made<Q::Puzzle>>, OutOfBudget> {
        self.clue_set.restart(self.random, search)?;
        self.given.append(&mut self.gone);
        self.random.shuffle(&mut self.given);
        self.given.sort_by_key(|orbit| self.clue_set.round(orbit.cells()[0]));
        self.take_all(self.test, search)?;
        let test = if self.clues.are_minimal { Test::Unique } else { self.test };
        if test != self.test {
            self.take_all(test, search)?;
        }
        if !self.reach_count(test, search)? || !self.is_minimal_enough(search)? {
            return Ok(None);
        }
        let is_known = self.clue_set.knows(self.target.highest);
        let is_quick = self.clues.count.is_some_and(ClueCount::is_range)
            && !self.clues.are_minimal
            && (is_known || self.target.is_any())
            && self.target.has_known_floor(|rating| self.clue_set.knows(rating));
        if is_quick && !self.refill_unless_too_easy(search)? {
            return Ok(None);
        }
        let mut fit = self.fit(search)?;
        if test != Test::Unique && !is_known {
            fit = self.sharpen(fit, search)?;
        }
        if fit == Fit::TooEasy && self.target.is_steep() {
            fit = self.climb(search)?;
        }
        if !is_quick && !self.clues.are_minimal && fit != Fit::TooEasy {
            self.refill(|digger| {
                let kept = digger.fit(search)?;
                Ok((kept != Fit::TooEasy).then(|| fit = kept).is_some())
            })?;
        }
        let Fit::Right(difficulty) = fit else { return Ok(None) };
        let is_right = self.has_count() && self.clue_set.is_acceptable();
        Ok(is_right.then(|| (self.clue_set.puzzle(), difficulty)))
    }

    /// Takes away each orbit in turn, if `accept` agrees to the puzzle without it.
    fn take_each(
        &mut self,
        mut accept: impl FnMut(&mut Self, &[u16]) -> Result<bool, OutOfBudget>,
    ) -> Result<(), OutOfBudget> {
        let mut kept = 0;
        for index in 0..self.given.len() {
            let orbit = self.given[index];
            self.clue_set.set(orbit.cells(), false);
            if accept(self, orbit.cells())? {
                self.gone.push(orbit);
            } else {
                self.clue_set.set(orbit.cells(), true);
                self.given[kept] = orbit;
                kept += 1;
            }
        }
        self.given.truncate(kept);
        Ok(())
    }

    fn take_all(&mut self, test: Test, search: &mut Search<'_>) -> Result<(), OutOfBudget> {
        self.take_each(|digger, gone| digger.clue_set.passes(test, gone, search))
    }

    fn fit(&mut self, search: &mut Search<'_>) -> Result<Fit, OutOfBudget> {
        match self.clue_set.quick_fit(self.target, search)? {
            Some(fit) => Ok(fit),
            None => self.target.fit(&self.clue_set.puzzle(), search),
        }
    }

    /// Takes away what the quick solver could not do without, for as long as the puzzle is too easy.
    fn sharpen(&mut self, mut fit: Fit, search: &mut Search<'_>) -> Result<Fit, OutOfBudget> {
        // Where the quick solver knows no technique that is easy enough, all the digging is done here.
        let is_untouched = self.gone.is_empty();
        self.take_each(|digger, gone| {
            let is_too_easy = matches!(fit, Fit::TooEasy);
            if !(is_too_easy || is_untouched) || !digger.clue_set.passes(Test::Unique, gone, search)? {
                return Ok(false);
            }
            match digger.fit(search)? {
                Fit::TooHard => return Ok(false),
                Fit::TooEasy if !is_too_easy => return Ok(false),
                closer => fit = closer,
            }
            Ok(true)
        })?;
        Ok(fit)
    }

    /// Gives orbits back, up to the number of clues that is aimed at, if `accept` agrees to the puzzle with each.
    fn refill(
        &mut self,
        mut accept: impl FnMut(&mut Self) -> Result<bool, OutOfBudget>,
    ) -> Result<(), OutOfBudget> {
        let Some(ClueCount { least, most }) = self.clues.count else { return Ok(()) };
        self.random.shuffle(&mut self.gone);
        let mut count = self.count();
        for index in (0..self.gone.len()).rev() {
            let orbit = self.gone[index];
            // An orbit may step over the aim to get into the range, but the last one stays to be solved.
            let limit = if count < least && self.gone.len() > 1 { most } else { self.aim };
            if count + orbit.cells().len() <= limit {
                self.clue_set.set(orbit.cells(), true);
                if accept(self)? {
                    count += orbit.cells().len();
                    self.given.push(self.gone.swap_remove(index));
                } else {
                    self.clue_set.set(orbit.cells(), false);
                }
            }
        }
        Ok(())
    }

    /// Refills with the quick solver as the only judge. Says whether the puzzle is then worth grading.
    fn refill_unless_too_easy(&mut self, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        let mut is_hard_enough = |digger: &mut Self| {
            Ok(digger.target.is_any() || !digger.clue_set.is_within(digger.target.too_easy(), search)?)
        };
        if !is_hard_enough(self)? {
            return Ok(false);
        }
        self.refill(is_hard_enough)?;
        Ok(self.has_count())
    }

    /// Gives two orbits back and digs again. Undoes that unless `accept` agrees.
    fn swap(
        &mut self,
        test: Test,
        search: &mut Search<'_>,
        accept: impl FnOnce(&mut Self, &mut Search<'_>) -> Result<bool, OutOfBudget>,
    ) -> Result<(), OutOfBudget> {
        let (given, gone) = (self.given.clone(), self.gone.clone());
        self.random.shuffle(&mut self.given);
        for _ in 0..self.gone.len().min(2) {
            let orbit = self.gone.swap_remove(self.random.below(self.gone.len()));
            self.clue_set.set(orbit.cells(), true);
            self.given.push(orbit);
        }
        self.given.sort_by_key(|orbit| self.clue_set.round(orbit.cells()[0]));
        self.take_all(test, search)?;
        if !accept(self, search)? {
            gone.iter().for_each(|orbit| self.clue_set.set(orbit.cells(), false));
            given.iter().for_each(|orbit| self.clue_set.set(orbit.cells(), true));
            (self.given, self.gone) = (given, gone);
        }
        Ok(())
    }

    /// By how many clues the count is wrong. Too few is no fault where more may be added.
    fn miss(&self) -> usize {
        match self.clues.count {
            Some(ClueCount { least, .. }) if self.clues.are_minimal && self.count() < least => {
                least - self.count()
            }
            count => count.map_or(0, |count| self.count().saturating_sub(count.most)),
        }
    }

    fn reach_count(&mut self, test: Test, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        for _ in 0..SWAPS {
            match self.miss() {
                0 => return Ok(true),
                before => self.swap(test, search, |digger, _| Ok(digger.miss() <= before))?,
            }
        }
        Ok(false)
    }

    fn climb(&mut self, search: &mut Search<'_>) -> Result<Fit, OutOfBudget> {
        let (mut climb, mut fit) = (Climb::default(), None);
        for _ in 0..SWAPS {
            self.swap(Test::Unique, search, |digger, search| {
                let is_fit = digger.miss() == 0 && digger.is_minimal_enough(search)?;
                fit =
                    if is_fit { climb.step(&digger.clue_set.puzzle(), digger.target, search)? } else { None };
                Ok(fit.is_some())
            })?;
            if let Some(fit) = fit.take().filter(|fit| *fit != Fit::TooEasy) {
                return Ok(fit);
            }
        }
        Ok(Fit::TooEasy)
    }

    /// Where no orbit can go, one of its clues perhaps could.
    fn is_minimal_enough(&mut self, search: &mut Search<'_>) -> Result<bool, OutOfBudget> {
        let doubtful =
            self.given.iter().map(Orbit::cells).filter(|cells| self.clues.are_minimal && cells.len() > 1);
        for &clue in doubtful.flatten() {
            self.clue_set.set(&[clue], false);
            let is_spare = self.clue_set.passes(Test::Unique, &[clue], search)?;
            self.clue_set.set(&[clue], true);
            if is_spare {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
