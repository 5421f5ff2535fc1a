//! Kinds, puzzles and solutions as trait objects. A method gives `None` where the kind lacks that ability.

use std::any::Any;
use std::ops::ControlFlow;

use unriddle_core::reasoning::Style;
use unriddle_core::{
    Cell, Count, Error, Exported, Facts, Illustration, Message, Parsed, Random, Search, Solved,
};
use unriddle_play::{Game, GameView, Touch};
use unriddle_scene::Scene;
use unriddle_text::quiz::Score;
use unriddle_text::{Block, Format};

use super::teacher::Teacher;
use super::{Detection, KindInfo, Shown};
use crate::Request;
use crate::bulk::BareLines;

pub(crate) type AnyPuzzle<'a> = Box<dyn ErasedPuzzle + 'a>;
pub(crate) type AnySolution<'a> = dyn ErasedSolution + 'a;
pub(super) type PlayFn = fn(Game, bool, Option<&Touch>) -> Result<GameView, Error>;

/// A kind with its options. It is where puzzles come from.
pub(crate) trait AnyKind: Any + Send + Sync {
    /// Parses a request's options once, for all the puzzles to come. `foreign` refuses any that only other kinds take.
    fn with_options(&self, request: &Request, foreign: Result<(), Error>) -> Result<Box<dyn AnyKind>, Error>;
    fn info(&self) -> &'static KindInfo;
    fn format(&self) -> &dyn Format;
    /// Options that suit another kind are an error only once a puzzle of this kind is to be solved.
    fn check_options(&self) -> Result<(), Error>;
    fn parse(&self, block: &Block, search: &mut Search<'_>) -> Result<Parsed<AnyPuzzle<'_>>, Error>;
    fn parse_text(&self, text: &str) -> Result<AnyPuzzle<'_>, Error>;
    /// Also gives `None` if what is shown is not this kind of puzzle.
    fn read_picture(
        &self,
        shown: Shown<'_, '_>,
        search: &mut Search<'_>,
    ) -> Result<Option<Detection<AnyPuzzle<'_>>>, Error>;
    fn generate(
        &self,
        random: &mut Random,
        search: &mut Search<'_>,
    ) -> Option<Result<Parsed<AnyPuzzle<'_>>, Error>>;
    fn bare_lines(&self) -> Option<BareLines>;
    fn play(&self) -> Option<PlayFn>;
}

/// The methods of [`Puzzle`](unriddle_core::Puzzle) and its abilities, with the request's options filled in.
pub(crate) trait ErasedPuzzle {
    fn as_any(&self) -> &dyn Any;
    fn to_text(&self) -> String;
    fn to_line(&self) -> String;
    fn to_rows(&self) -> Vec<String>;
    fn to_draft(&self) -> String;
    fn id(&self) -> String;
    fn caption(&self) -> String;
    fn rules(&self) -> String;
    fn facts(&self) -> Facts;
    fn draw(&self) -> Scene;
    fn fits_a_terminal(&self) -> bool;
    /// Having no solution is an error here, and so is running out of time.
    fn solve(&self, search: &mut Search<'_>) -> Result<Solved<Box<AnySolution<'_>>>, Error>;
    fn count(&self, limit: Option<u64>, search: &mut Search<'_>) -> Option<Result<Count, Error>>;
    /// Hands each solution to `visit`, with whether it is best shown as a picture.
    fn list(
        &self,
        search: &mut Search<'_>,
        visit: &mut dyn FnMut(&AnySolution<'_>, bool) -> ControlFlow<()>,
    ) -> Option<Result<(), Error>>;
    fn teacher<'a>(&'a self, style: &'a Style) -> Option<Teacher<'a>>;
    fn export(&self, format: &str, search: &mut Search<'_>) -> Option<Result<Exported, Error>>;
    fn prompt(&self) -> Option<String>;
    fn verify(&self, reply: &str, with_credit: bool, search: &mut Search<'_>)
    -> Option<Result<Score, Error>>;
}

/// A solution, together with its puzzle.
pub(crate) trait ErasedSolution {
    fn line(&self) -> String;
    fn facts(&self) -> Facts;
    fn prose(&self) -> Vec<Message>;
    fn illustrations(&self) -> Vec<Illustration>;
    fn draw(&self) -> Scene;
    fn describe_cell(&self, cell: Cell) -> Option<String>;
    fn shortfall(&self) -> Option<String>;
}
