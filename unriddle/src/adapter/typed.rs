//! Implements the trait objects for a kind that is a Rust type. This is compiled once for each kind, so it only forwards.

use std::any::Any;
use std::borrow::Borrow;
use std::ops::ControlFlow;

use unriddle_core::reasoning::Style;
use unriddle_core::{
    Cell, Code, Count, Error, Exported, Facts, Illustration, Message, OutOfBudget, Outcome, Parsed, Puzzle,
    Random, Search, Solved,
};
use unriddle_scene::Scene;
use unriddle_text::quiz::Score;
use unriddle_text::{Block, Format, Parse};

use super::abilities::Generator;
use super::erased::{ErasedPuzzle, ErasedSolution, PlayFn};
use super::teacher::Teacher;
use super::{Abilities, AnyKind, AnyPuzzle, AnySolution, Detection, KindInfo, Shown};
use crate::bulk::BareLines;
use crate::{Request, Verb, options};

impl<P: Parse> Abilities<P> {
    /// The kind with no options, for the catalogue, which lasts as long as the process.
    pub fn listed(self) -> Box<dyn AnyKind> {
        let (abilities, solving) = (Box::leak(Box::new(self)), Ok(P::SolveOptions::default()));
        Box::new(Configured {
            abilities,
            is_named: false,
            has_solve_options: false,
            format: Default::default(),
            misfit: None,
            solving,
            generator: None,
        })
    }
}

pub(crate) struct Configured<P: Parse> {
    abilities: &'static Abilities<P>,
    is_named: bool,
    /// Whether the request says how to solve, which the bulk solver would not heed.
    has_solve_options: bool,
    pub format: P::Format,
    /// Why none of its puzzles can be read with these options, which may suit those of another kind.
    misfit: Option<Error>,
    solving: Result<P::SolveOptions, Error>,
    generator: Option<Generator<P>>,
}

impl<P: Parse> Configured<P> {
    pub fn solve_options(&self) -> Result<&P::SolveOptions, Error> {
        self.solving.as_ref().map_err(Error::clone)
    }

    fn erase(&self, puzzle: P) -> AnyPuzzle<'_> {
        Box::new(TypedPuzzle { puzzle, kind: self })
    }

    fn erase_parsed(&self, parsed: Result<Parsed<P>, Error>) -> Result<Parsed<AnyPuzzle<'_>>, Error> {
        self.misfit.clone().map_or(Ok(()), Err)?;
        Ok(parsed?.map(|puzzle| self.erase(puzzle)))
    }
}

impl<P: Parse> AnyKind for Configured<P> {
    fn with_options(&self, request: &Request, foreign: Result<(), Error>) -> Result<Box<dyn AnyKind>, Error> {
        let (name, abilities) = (P::KIND.name, self.abilities);
        let is_named = request.kind.as_ref().is_some_and(|kind| kind.eq_ignore_ascii_case(name));
        let (generator, format, solving) = if request.verb == Verb::Generate {
            let generator = abilities.generate.filter(|_| is_named).map(|new| new(request)).transpose()?;
            (generator, Ok(P::Format::default()), foreign.map(|()| P::SolveOptions::default()))
        } else {
            (None, options::fill(request, name), foreign.and_then(|()| options::fill(request, name)))
        };
        let is_oblong = request
            .options
            .get("size")
            .and_then(|size| size.as_str())
            .is_some_and(|size| size.contains(['x', 'X', '×']));
        let is_square =
            || abilities.info.options.iter().any(|option| option.name == "size" && option.is_number);
        let (format, misfit) = match format {
            Err(error) if is_oblong && is_square() => (P::Format::default(), Some(error)),
            format => (format?, None),
        };
        let is_for_solving = |name: &String| {
            abilities.info.has_option(name, Verb::Solve) && !abilities.info.has_option(name, Verb::Read)
        };
        let has_solve_options = request.options.keys().any(is_for_solving);
        Ok(Box::new(Self { abilities, is_named, has_solve_options, format, misfit, solving, generator }))
    }

    fn info(&self) -> &'static KindInfo {
        &self.abilities.info
    }

    fn format(&self) -> &dyn Format {
        &self.format
    }

    fn check_options(&self) -> Result<(), Error> {
        self.solve_options().map(drop)
    }

    fn parse(&self, block: &Block, search: &mut Search<'_>) -> Result<Parsed<AnyPuzzle<'_>>, Error> {
        self.erase_parsed(P::from_block(block, &self.format, search))
    }

    fn parse_text(&self, text: &str) -> Result<AnyPuzzle<'_>, Error> {
        Ok(self.erase(unriddle_text::parse(text)?))
    }

    fn read_picture(
        &self,
        shown: Shown<'_, '_>,
        search: &mut Search<'_>,
    ) -> Result<Option<Detection<AnyPuzzle<'_>>>, Error> {
        let Some(read) = self.abilities.read_picture else { return Ok(None) };
        let found = read(shown, &self.format, self.is_named, search)?;
        Ok(found.map(|Detection { parsed, grid, is_photo }| Detection {
            parsed: self.erase_parsed(parsed),
            grid,
            is_photo,
        }))
    }

    fn generate(
        &self,
        random: &mut Random,
        search: &mut Search<'_>,
    ) -> Option<Result<Parsed<AnyPuzzle<'_>>, Error>> {
        Some(self.erase_parsed(self.generator.as_ref()?(random, search)))
    }

    fn bare_lines(&self) -> Option<BareLines> {
        self.abilities
            .bulk
            .filter(|_| self.solving.is_ok() && self.misfit.is_none() && !self.has_solve_options)?(
            &self.format,
        )
    }

    fn play(&self) -> Option<PlayFn> {
        self.abilities.play
    }
}

struct TypedPuzzle<'a, P: Parse> {
    puzzle: P,
    kind: &'a Configured<P>,
}

impl<P: Parse> ErasedPuzzle for TypedPuzzle<'_, P> {
    fn as_any(&self) -> &dyn Any {
        &self.puzzle
    }

    fn to_text(&self) -> String {
        self.puzzle.to_text()
    }

    fn to_line(&self) -> String {
        self.puzzle.to_line()
    }

    fn to_rows(&self) -> Vec<String> {
        self.puzzle.to_rows()
    }

    fn to_draft(&self) -> String {
        (self.kind.abilities.to_draft)(&self.puzzle)
    }

    fn id(&self) -> String {
        self.puzzle.id()
    }

    fn caption(&self) -> String {
        self.puzzle.caption()
    }

    fn rules(&self) -> String {
        self.puzzle.rules()
    }

    fn facts(&self) -> Facts {
        self.puzzle.facts()
    }

    fn draw(&self) -> Scene {
        self.puzzle.draw(None)
    }

    fn fits_a_terminal(&self) -> bool {
        self.puzzle.fits_a_terminal()
    }

    fn solve(&self, search: &mut Search<'_>) -> Result<Solved<Box<AnySolution<'_>>>, Error> {
        erased_outcome(&self.puzzle, self.puzzle.solve_with(self.kind.solve_options()?, search))
    }

    fn count(&self, limit: Option<u64>, search: &mut Search<'_>) -> Option<Result<Count, Error>> {
        Some((self.kind.abilities.enumerate.as_ref()?.count)(&self.puzzle, limit, search))
    }

    fn list(
        &self,
        search: &mut Search<'_>,
        visit: &mut dyn FnMut(&AnySolution<'_>, bool) -> ControlFlow<()>,
    ) -> Option<Result<(), Error>> {
        let (puzzle, enumerator) = (&self.puzzle, self.kind.abilities.enumerate.as_ref()?);
        let mut visit =
            |solution: &P::Solution| visit(&TypedSolution { puzzle, solution }, enumerator.as_pictures);
        let list = |options| Ok((enumerator.list)(puzzle, options, search, &mut visit)?);
        Some(self.kind.solve_options().and_then(list))
    }

    fn teacher<'a>(&'a self, style: &'a Style) -> Option<Teacher<'a>> {
        Some(self.kind.abilities.explain?(&self.puzzle, style))
    }

    fn export(&self, format: &str, search: &mut Search<'_>) -> Option<Result<Exported, Error>> {
        Some(self.kind.abilities.export?(&self.puzzle, format, search))
    }

    fn prompt(&self) -> Option<String> {
        Some((self.kind.abilities.quiz.as_ref()?.prompt)(&self.puzzle))
    }

    fn verify(
        &self,
        reply: &str,
        with_credit: bool,
        search: &mut Search<'_>,
    ) -> Option<Result<Score, Error>> {
        Some(
            (self.kind.abilities.quiz.as_ref()?.verify)(&self.puzzle, reply, with_credit, search)
                .map_err(Error::from),
        )
    }
}

pub(crate) fn erased_outcome<P: Puzzle>(
    puzzle: &P,
    outcome: Outcome<P::Solution>,
) -> Result<Solved<Box<AnySolution<'_>>>, Error> {
    match outcome {
        Outcome::Solved(solved) => {
            Ok(solved.map(|solution| Box::new(TypedSolution { puzzle, solution }) as _))
        }
        Outcome::Unsolvable(reason) => Err(Code::Unsolvable.error(reason)),
        Outcome::OutOfBudget => Err(OutOfBudget.into()),
    }
}

struct TypedSolution<'a, P, S> {
    puzzle: &'a P,
    solution: S,
}

impl<P: Puzzle, S: Borrow<P::Solution>> ErasedSolution for TypedSolution<'_, P, S> {
    fn line(&self) -> String {
        self.puzzle.solution_line(self.solution.borrow())
    }

    fn facts(&self) -> Facts {
        self.puzzle.solution_facts(self.solution.borrow())
    }

    fn prose(&self) -> Vec<Message> {
        self.puzzle.solution_prose(self.solution.borrow())
    }

    fn illustrations(&self) -> Vec<Illustration> {
        self.puzzle.solution_illustrations(self.solution.borrow())
    }

    fn draw(&self) -> Scene {
        self.puzzle.draw(Some(self.solution.borrow()))
    }

    fn describe_cell(&self, cell: Cell) -> Option<String> {
        self.puzzle.describe_cell(self.solution.borrow(), cell)
    }

    fn shortfall(&self) -> Option<String> {
        self.puzzle.shortfall(self.solution.borrow())
    }
}
