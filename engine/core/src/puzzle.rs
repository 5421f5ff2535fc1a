//! What every kind of puzzle can do, and what only some can.

use std::ops::ControlFlow;

use sha2::{Digest, Sha256};
use unriddle_scene::Scene;

use crate::reasoning::{Attempt, Rating};
use crate::{
    Budget, Cell, Code, Count, Error, Facts, Illustration, Message, Options, OutOfBudget, Outcome, Random,
    Search, facts,
};

/// Receives solutions one at a time, and returns `Break` when it has seen enough.
pub type Visitor<'a, S> = &'a mut dyn FnMut(&S) -> ControlFlow<()>;

/// How a kind of puzzle introduces itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Kind {
    /// Its name in headers, options and JSON.
    pub name: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// A small solvable puzzle, in the one-line text form.
    pub example: &'static str,
}

impl Kind {
    /// Describes a kind.
    pub const fn new(name: &'static str, title: &'static str, example: &'static str) -> Self {
        Self { name, title, example }
    }
}

/// A puzzle, with what there is to say about how it was read or made.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Parsed<P> {
    /// The puzzle.
    pub puzzle: P,
    /// Sentences for people, such as a choice that the input left open.
    pub notes: Vec<Message>,
    /// JSON keys for programs.
    pub facts: Facts,
    /// The player's marks, if the text is a saved game.
    pub progress: Option<Attempt>,
    /// Why this may not be the puzzle that was meant. A person can judge that, so only a machine is refused an answer.
    pub doubt: Option<Error>,
    /// Its rating, if its generator has worked that out.
    pub rating: Option<Rating>,
}

impl<P> Parsed<P> {
    /// The same, with the puzzle in another form.
    #[doc(hidden)]
    pub fn map<Q>(self, change: impl FnOnce(P) -> Q) -> Parsed<Q> {
        let Self { puzzle, notes, facts, progress, doubt, rating } = self;
        Parsed { puzzle: change(puzzle), notes, facts, progress, doubt, rating }
    }
}

impl<P> From<P> for Parsed<P> {
    fn from(puzzle: P) -> Self {
        Self { puzzle, notes: Vec::new(), facts: Facts::new(), progress: None, doubt: None, rating: None }
    }
}

/// A kind of puzzle. A value is legal by construction: solvers never see a broken rule.
pub trait Puzzle: Sized + Send + Sync + 'static {
    /// The kind's names and an example.
    const KIND: Kind;
    /// The options of solving, such as the method.
    type SolveOptions: Options;
    /// What solving gives.
    type Solution;

    /// The text form on one line, with its header.
    fn to_text(&self) -> String;

    /// Lines that read back as the same puzzle, in the form that people follow best.
    fn to_rows(&self) -> Vec<String> {
        self.to_text().split('/').map(str::to_owned).collect()
    }

    /// Solves with the default method and no time limit.
    fn solve(&self) -> Outcome<Self::Solution> {
        self.solve_with(&Self::SolveOptions::default(), &mut Search::new(&Budget::unlimited()))
    }

    /// Solves with chosen options, under a budget, perhaps traced.
    fn solve_with(&self, options: &Self::SolveOptions, search: &mut Search<'_>) -> Outcome<Self::Solution>;

    /// Judges a solution by the rules alone, sharing no code with the solvers.
    fn check(&self, solution: &Self::Solution) -> Result<(), Error>;

    /// A picture of the puzzle, with a solution of it if one is given.
    fn draw(&self, solution: Option<&Self::Solution>) -> Scene;

    /// Whether its picture can be shown as text. One that cannot is drawn only if pictures are wanted.
    fn fits_a_terminal(&self) -> bool {
        true
    }

    /// A phrase that names this puzzle for people, such as "Sudoku 9×9".
    fn caption(&self) -> String;

    /// The rules of this puzzle, for somebody who has not met the kind, in a few sentences.
    fn rules(&self) -> String;

    /// Bytes that are equal for two puzzles just when one is the other in disguise. They never change.
    #[doc(hidden)]
    fn canonical(&self) -> Vec<u8> {
        self.to_text().into_bytes()
    }

    /// A name for the puzzle in 32 hexadecimal digits. Relabelled, turned and mirrored grid puzzles share theirs.
    fn id(&self) -> String {
        let hash =
            Sha256::new().chain_update(Self::KIND.name).chain_update([0]).chain_update(self.canonical());
        let start = hash.finalize()[..16].try_into().expect("the hash is longer");
        format!("{:032x}", u128::from_be_bytes(start))
    }

    /// A solution as JSON keys.
    fn solution_facts(&self, solution: &Self::Solution) -> Facts;

    /// A solution as one bare line.
    fn solution_line(&self, solution: &Self::Solution) -> String;

    /// What a solution's picture does not show, as lines of text.
    fn solution_prose(&self, _solution: &Self::Solution) -> Vec<Message> {
        Vec::new()
    }

    /// A small picture for each part of a solution, for a saved page.
    fn solution_illustrations(&self, _solution: &Self::Solution) -> Vec<Illustration> {
        Vec::new()
    }

    /// If time ran out during the search for a better solution than this one, a message that says so.
    fn shortfall(&self, _solution: &Self::Solution) -> Option<String> {
        None
    }

    /// What a solution has in `cell`, as a phrase, for saying how two solutions differ.
    fn describe_cell(&self, _solution: &Self::Solution, _cell: Cell) -> Option<String> {
        None
    }

    /// The puzzle as one bare line that reads back as the same puzzle.
    fn to_line(&self) -> String {
        self.to_text()
    }

    /// The keys that every answer about this puzzle carries.
    fn facts(&self) -> Facts {
        facts([("puzzle", self.to_text().into())])
    }
}

/// A puzzle whose solutions can be listed and counted.
pub trait Enumerate: Puzzle {
    /// Whether a list of solutions is best shown as pictures, rather than as a line for each.
    const LISTED_AS_PICTURES: bool = true;

    /// Hands each solution to `visit`, in constant memory.
    fn each_solution(
        &self,
        search: &mut Search<'_>,
        visit: Visitor<'_, Self::Solution>,
    ) -> Result<(), OutOfBudget>;

    /// As [`Enumerate::each_solution`], for a kind whose options choose what is listed or how.
    fn each_solution_with(
        &self,
        _options: &Self::SolveOptions,
        search: &mut Search<'_>,
        visit: Visitor<'_, Self::Solution>,
    ) -> Result<(), OutOfBudget> {
        self.each_solution(search, visit)
    }

    /// Counts all solutions, with no time limit.
    fn count(&self) -> Result<Count, Error> {
        self.count_with(None, &mut Search::new(&Budget::unlimited()))
    }

    /// Counts solutions under a budget, stopping at `limit`.
    fn count_with(&self, limit: Option<u64>, search: &mut Search<'_>) -> Result<Count, Error> {
        let mut found = 0;
        let mut visit = |_: &Self::Solution| {
            found += 1;
            if limit.is_some_and(|limit| found >= limit) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        match self.each_solution(search, &mut visit) {
            Ok(()) => Ok(Count::limited(found.into(), limit)),
            Err(OutOfBudget) => {
                Err(Code::Timeout.error(format!("out of time after counting {found} solutions")))
            }
        }
    }
}

/// A puzzle that can be made up.
pub trait Generate: Puzzle {
    /// What the user may choose.
    type Settings: Options;

    /// The generator's version. The same settings, seed and index give another puzzle only under another version.
    const VERSION: u32 = 1;

    /// Makes a puzzle that depends only on the settings and the random stream.
    fn generate(settings: &Self::Settings, random: &mut Random) -> Result<Parsed<Self>, Error> {
        Self::generate_with(settings, random, &mut Search::new(&Budget::unlimited()))
    }

    /// The same under a budget, which can stop the work but never changes the puzzle.
    fn generate_with(
        settings: &Self::Settings,
        random: &mut Random,
        search: &mut Search<'_>,
    ) -> Result<Parsed<Self>, Error>;
}
