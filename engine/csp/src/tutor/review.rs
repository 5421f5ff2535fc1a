//! Finds the wrong marks in an attempt, and says in what way each is wrong.

use unriddle_core::reasoning::{Attempt, Cause, Mistake, Question, Review, Verdict};
use unriddle_core::wording::{counted, list};
use unriddle_core::{
    Cell, Code, Error, Grid, IndirectSort, OutOfBudget, Outcome, Place, ProofLine, Search, Uniqueness,
};
use unriddle_grid::Site;
use unriddle_scene::{Shape, Sign};

use super::{Claim, Effects, GridTutor, Logic, Rationale};
use crate::{Domain, first_solutions};

/// Among several solutions, how many orders of the marks are tried for the fewest to blame.
const ORDERS_TRIED: usize = 3;

/// A review, and what reasoning may go on from.
pub(super) struct Judged {
    pub review: Review,
    /// The attempt without its wrong and its questioned marks.
    pub sound: Attempt,
    pub is_unique: bool,
}

/// The values that an attempt leaves a cell, if it has a mark there. 0 is the value of a cell without a star.
pub(crate) fn allowed(attempt: &Attempt, cell: Cell) -> Option<Domain> {
    match attempt.entries[cell] {
        0 => Some(attempt.candidates(cell)?.fold(Domain::only(0), |all, value| all | Domain::only(value))),
        entry => Some(Domain::only(entry)),
    }
}

fn agrees(attempt: &Attempt, cell: Cell, solution: &Grid) -> bool {
    allowed(attempt, cell).is_none_or(|values| values.contains(solution[cell]))
}

impl<L: Logic> GridTutor<'_, L> {
    /// The solution, or `None` if there are several. A puzzle without any is an error.
    pub(super) fn only_solution(&self, search: &mut Search<'_>) -> Result<Option<Grid>, Error> {
        match self.puzzle.solve(None, search) {
            Outcome::Solved(solved) => match solved.uniqueness {
                Uniqueness::Unique => Ok(Some(solved.solution)),
                Uniqueness::Multiple { .. } => Ok(None),
                _ => Err(OutOfBudget.into()),
            },
            Outcome::Unsolvable(reason) => Err(Code::Unsolvable.error(reason)),
            Outcome::OutOfBudget => Err(OutOfBudget.into()),
        }
    }

    /// Up to `most` solutions that agree with the marks in some cells.
    pub(super) fn completions(
        &self,
        attempt: &Attempt,
        cells: impl IntoIterator<Item = Cell>,
        most: usize,
        search: &mut Search<'_>,
    ) -> Result<Vec<Grid>, OutOfBudget> {
        let limits: Vec<_> =
            cells.into_iter().filter_map(|cell| Some((cell, allowed(attempt, cell)?))).collect();
        first_solutions(most, |visit| self.puzzle.each_completion(&limits, search, visit))
    }

    /// Something that is so in one completion of a position and not in another.
    pub(super) fn open_choice(
        &self,
        position: &Attempt,
        search: &mut Search<'_>,
    ) -> Result<Option<Claim>, OutOfBudget> {
        let [one, other] = &self.completions(position, position.entries.cells(), 2, search)?[..] else {
            return Ok(None);
        };
        Ok(one.first_difference(other).map(|cell| Claim {
            cell,
            value: one[cell].max(other[cell]),
            holds: true,
        }))
    }

    pub(super) fn judge(
        &self,
        attempt: &Attempt,
        why: bool,
        search: &mut Search<'_>,
    ) -> Result<Judged, Error> {
        self.refuse_misfit(attempt)?;
        let solution = self.only_solution(search)?;
        let wrong = match &solution {
            Some(solution) => solution.cells().filter(|&cell| !agrees(attempt, cell, solution)).collect(),
            None => self.fewest_to_blame(attempt, search)?,
        };
        let mut sound = attempt.clone();
        wrong.iter().for_each(|&cell| sound.clear(cell));
        let may_be_right =
            |cell: Cell| solution.as_ref().is_some_and(|right| attempt.rivals.contains(&(cell, right[cell])));
        let (asked, wrong): (Vec<Cell>, Vec<Cell>) =
            wrong.into_iter().partition(|&cell| attempt.doubts.contains(&cell) || may_be_right(cell));

        let mut trusted = self.with_givens(attempt);
        asked.iter().filter(|&&cell| self.board.givens[cell] == 0).for_each(|&cell| trusted[cell] = 0);
        // Notes that only give way to a wrong entry are no mistake of their own.
        let follows_a_slip = |cell: Cell| {
            let Some(solution) =
                solution.as_ref().filter(|_| self.phrasing.alphabet.has_notes() && trusted[cell] == 0)
            else {
                return false;
            };
            let mut tried = trusted.clone();
            tried[cell] = solution[cell];
            !self.violations(&tried, cell).is_empty()
        };
        let wrong: Vec<Cell> = wrong.into_iter().filter(|&cell| !follows_a_slip(cell)).collect();
        let mut mistakes: Vec<Mistake> =
            wrong.iter().map(|&cell| self.mistake(attempt, &trusted, cell, solution.is_some())).collect();
        for mistake in mistakes.iter_mut().filter(|mistake| why && mistake.cause != Cause::Rule) {
            mistake.proof = self.contradiction(attempt, &sound, mistake.cell, search)?;
        }
        let placed = self.with_givens(&sound).values().iter().filter(|&&value| value != 0).count();
        let questions = asked.iter().map(|&cell| self.question(attempt, cell)).collect();
        let mut review = Review::new(mistakes, questions, self.board.total() - placed, solution.is_some());
        review.summary = self.summary(&review);
        if !review.unique {
            review.summary += " The puzzle has more than one solution.";
        }
        let rationale = Rationale { shows_candidates: true, ..Rationale::default() }.with_keys(asked);
        review.scene = self.picture(attempt, &rationale, &Effects::default()).map(|mut scene| {
            wrong.iter().for_each(|&cell| scene.add(Shape::Ring(scene.locate(cell))));
            scene
        });
        Ok(Judged { review, sound, is_unique: solution.is_some() })
    }

    pub(super) fn refuse_misfit(&self, attempt: &Attempt) -> Result<(), Error> {
        let (extent, entries) = (self.board.extent(), &attempt.entries);
        if entries.extent() != extent {
            return Err(Code::Mistake
                .error(format!("the attempt is {}, but the puzzle is {extent}", entries.extent())));
        }
        if let Some((cell, _)) = self.board.blocks().find(|&(cell, _)| allowed(attempt, cell).is_some()) {
            return Err(Code::Mistake.error(format!("the attempt has something in {cell}, which is a block")));
        }
        let largest = self.phrasing.alphabet.largest();
        match entries.cells().find(|&cell| entries[cell] > largest) {
            Some(cell) => Err(Code::Mistake.error(format!(
                "the attempt has {} in {cell}, but values go up to {largest}",
                entries[cell]
            ))),
            None => Ok(()),
        }
    }

    pub(super) fn with_givens(&self, attempt: &Attempt) -> Grid {
        Grid::from_fn(self.board.extent(), |cell| {
            if self.board.givens[cell] == 0 { attempt.entries[cell] } else { self.board.givens[cell] }
        })
    }

    /// With several solutions no single mark need be wrong, so this looks for few whose removal leaves a way on.
    fn fewest_to_blame(&self, attempt: &Attempt, search: &mut Search<'_>) -> Result<Vec<Cell>, OutOfBudget> {
        let mut marks: Vec<Cell> =
            self.board.givens.cells().filter(|&cell| allowed(attempt, cell).is_some()).collect();
        if !self.completions(attempt, marks.clone(), 1, search)?.is_empty() {
            return Ok(Vec::new());
        }
        let (mut fewest, mut blamed) = (marks.clone(), Vec::new());
        for _ in 0..ORDERS_TRIED {
            // Marks that were blamed go first, in case one early mark is what makes them all wrong.
            marks.indirect_sort_by_key(|cell| (attempt.doubts.contains(cell), !blamed.contains(cell)));
            blamed = self.blame_in_turn(attempt, &marks, search)?;
            if blamed.len() < fewest.len() {
                fewest.clone_from(&blamed);
            }
            if fewest.len() == 1 {
                break;
            }
        }
        fewest.sort_unstable();
        Ok(fewest)
    }

    /// Keeps each mark that fits with those kept before it, and returns the others.
    fn blame_in_turn(
        &self,
        attempt: &Attempt,
        marks: &[Cell],
        search: &mut Search<'_>,
    ) -> Result<Vec<Cell>, OutOfBudget> {
        let (mut kept, mut blamed, mut witness) = (Vec::new(), Vec::new(), None);
        for &cell in marks {
            kept.push(cell);
            if !witness.as_ref().is_some_and(|solution| agrees(attempt, cell, solution)) {
                match self.completions(attempt, kept.iter().copied(), 1, search)?.pop() {
                    None => blamed.extend(kept.pop()),
                    found => witness = found,
                }
            }
        }
        Ok(blamed)
    }

    /// "the 5 in r1c2", "the star in r1c2", "the cross in r1c2" or "the notes in r1c2".
    fn mark(&self, attempt: &Attempt, cell: Cell) -> String {
        let what = match (attempt.entries[cell], self.phrasing.alphabet.mark()) {
            (0, None) => "list of candidates".to_owned(),
            (0, Some(_)) => "cross".to_owned(),
            (_, Some(Sign::Filled)) => "shading".to_owned(),
            (value, _) => self.phrasing.alphabet.name(value, self.phrasing.style),
        };
        format!("{what} in {cell}")
    }

    fn mistake(&self, attempt: &Attempt, entries: &Grid, cell: Cell, is_unique: bool) -> Mistake {
        let (mark, noun) = (self.mark(attempt, cell), self.phrasing.noun());
        if self.board.givens[cell] != 0 {
            let message = format!(
                "The {mark} changes the puzzle, which gives {} there.",
                self.phrasing.predicate(self.board.givens[cell])
            );
            let mut mistake = Mistake::new(cell, Cause::Rule, message);
            mistake.cells.push(cell.into());
            return mistake;
        }
        if attempt.entries[cell] == 0 {
            let message = match is_unique {
                true => format!("The {mark} rules out the {noun} that belongs there."),
                false => format!("The {mark} leaves no way to finish, with your other marks."),
            };
            return Mistake::new(cell, Cause::RuledOut, message);
        }
        let violations = self.violations(entries, cell);
        if violations.is_empty() {
            let why_not =
                if is_unique { "it cannot be right" } else { "no solution has it with your other marks" };
            return Mistake::new(
                cell,
                Cause::DeadEnd,
                format!("The {mark} breaks no rule yet, but {why_not}."),
            );
        }
        let rules = violations.iter().map(|(text, _)| text.as_str()).collect::<Vec<_>>().join("; ");
        let mut mistake = Mistake::new(cell, Cause::Rule, format!("The {mark} breaks a rule: {rules}."));
        mistake.cells = violations.into_iter().flat_map(|(_, places)| places).chain([cell.into()]).collect();
        mistake.cells.sort_unstable();
        mistake.cells.dedup();
        mistake
    }

    /// Each rule that the entry in `cell` breaks, in words and with the cells and clues that take part.
    pub(super) fn violations(&self, entries: &Grid, cell: Cell) -> Vec<(String, Vec<Place>)> {
        let mut found = Vec::new();
        for rule in (self.puzzle.genre().constraints)(&self.board, self.phrasing.style) {
            for violation in rule.violations(entries, false).into_iter().filter(|it| it.cells.contains(&cell))
            {
                let clues = rule.sites().into_iter().flat_map(Site::places);
                found.push((
                    violation.text,
                    violation.cells.into_iter().map(Place::from).chain(clues).collect(),
                ));
            }
        }
        found
    }

    fn question(&self, attempt: &Attempt, cell: Cell) -> Question {
        let spell = |value| self.phrasing.style.spell(value);
        let mark = match attempt.candidates(cell).filter(|_| self.phrasing.alphabet.has_notes()) {
            Some(values) => format!("only {} in {cell}", list(values.map(spell), "and")),
            None => format!("the {}", self.mark(attempt, cell)),
        };
        Question::new(cell, format!("Did you write {mark}? It is hard to read, and if so it is wrong."))
    }

    /// Where a wrong mark leads from the right ones.
    pub(super) fn contradiction(
        &self,
        attempt: &Attempt,
        sound: &Attempt,
        cell: Cell,
        search: &mut Search<'_>,
    ) -> Result<Vec<ProofLine>, OutOfBudget> {
        let claims: Vec<Claim> =
            match (attempt.entries[cell], attempt.candidates(cell), self.phrasing.alphabet.mark()) {
                (0, _, Some(_)) => vec![Claim { cell, value: 1, holds: false }],
                (_, Some(values), _) => values.map(|value| Claim { cell, value, holds: true }).collect(),
                (value, None, _) => vec![Claim { cell, value, holds: true }],
            };
        let (mut logic, mut lines) = (self.logic(), Vec::new());
        let state = logic.start(sound);
        let position = logic.position(&state);
        for claim in claims {
            if position.candidates(cell).into_iter().flatten().any(|value| value == claim.value) {
                lines.extend(logic.refute(&state, claim, search)?);
            } else {
                let mut entries = self.with_givens(sound);
                entries[cell] = claim.value;
                let violation = self.violations(&entries, cell).into_iter().next();
                let cause = violation
                    .map(|(text, _)| format!(", since that would break a rule: {text}"))
                    .unwrap_or_default();
                lines.push(ProofLine::new(0, format!("{}{cause}.", self.phrasing.claim(!claim))));
            }
        }
        Ok(lines)
    }

    fn summary(&self, review: &Review) -> String {
        let asked = list(review.questions.iter().map(|question| question.cell), "and");
        let left = counted(review.left, self.phrasing.noun());
        match review.verdict {
            Verdict::Complete if asked.is_empty() => "Solved, with no mistakes.".to_owned(),
            Verdict::Complete => format!("Solved, leaving {asked} aside."),
            Verdict::OnTrack if asked.is_empty() => format!("No mistakes so far, and {left} to go."),
            Verdict::OnTrack => format!("No mistakes, leaving {asked} aside."),
            Verdict::Mistaken => format!("Found {}.", counted(review.mistakes.len(), "mistake")),
        }
    }
}
