//! The way in for requests.

use std::io::Read;
use std::ops::ControlFlow;

use unriddle_core::{Budget, Code, Error, Search};
use unriddle_vision::{Models, ReadPicture, Reading};

use crate::command::{Command, Context};
use crate::grids::first_in;
use crate::input::{self, Input};
use crate::response::Sink;
use crate::verbs::{Answerer, generate, mazes, words};
use crate::{Request, Response};

/// Answers requests about puzzles of any kind. It owns the digit model, which it loads when first needed.
///
/// Many puzzles in one input are shared among the threads of the current `rayon` pool.
#[derive(Default)]
pub struct Engine {
    pub(crate) models: Models,
}

impl Engine {
    /// Costs nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Answers each puzzle in `input`, which is text or a picture file, in order and as the input arrives.
    ///
    /// A bad puzzle gets a response that says so, and the rest go on. Only a bad request is an error. `respond`
    /// returns `Break` to stop early. Generating ignores the input.
    pub fn run(
        &self,
        request: &Request,
        mut input: impl Read,
        budget: &Budget,
        mut respond: impl FnMut(Response) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        self.carry_out(
            Command::parse(request)?,
            request,
            Input::Stream { reader: &mut input, is_live: false },
            budget,
            &mut respond,
        )
    }

    /// As [`Engine::run`], where somebody waits for each answer before sending more. A robot then gets a bare line for
    /// each line of the input, so each must be a whole puzzle.
    pub fn run_live(
        &self,
        request: &Request,
        mut input: impl Read,
        budget: &Budget,
        mut respond: impl FnMut(Response) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        self.carry_out(
            Command::parse(request)?,
            request,
            Input::Stream { reader: &mut input, is_live: true },
            budget,
            &mut respond,
        )
    }

    /// Answers the one puzzle that several picture files show together, as six show a cube. The request names its kind.
    pub fn run_on_views(
        &self,
        request: &Request,
        files: &[&[u8]],
        budget: &Budget,
        mut respond: impl FnMut(Response) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        self.carry_out(Command::parse(request)?, request, Input::Views(files), budget, &mut respond)
    }

    pub(crate) fn carry_out(
        &self,
        command: Command<'_>,
        request: &Request,
        input: Input<'_>,
        budget: &Budget,
        sink: Sink<'_>,
    ) -> Result<(), Error> {
        let context = || Context::new(request, budget, &self.models);
        match (command, input) {
            (Command::Answer(query), input) => {
                let context = &context()?;
                let mut sink =
                    |response| sink(Response { is_for_a_machine: context.is_for_a_machine, ..response });
                input::answer(Answerer { context, query: &query }, input, &mut sink)
            }
            (Command::Generate(order), _) => generate::answer(&order, &context()?, sink),
            (Command::Mix(order, mixture), _) => {
                generate::mixed(&order, &mixture, &mixture.contexts(budget, &self.models)?, sink)
            }
            (Command::Carve(carving), _) => mazes::carve(&carving, &context()?, sink),
            (Command::Words(options), Input::Stream { reader, .. }) => {
                words::answer(&options, reader, request.detail, budget, sink)
            }
            (Command::Words(_), Input::Views(_)) => Err(Code::Unsupported.error("a word list must be text")),
        }
    }

    /// Gathers the responses to a request, with no time limit.
    ///
    /// ```
    /// use unriddle::{Engine, Request, Verb};
    ///
    /// let request = Request::new(Verb::Generate).with_kind("dice").with_option("alphabet", "xyz");
    /// let made = Engine::new().answers(&request, b"")?;
    /// assert!(made[0].line().unwrap().starts_with("dice "));
    /// # Ok::<(), unriddle::Error>(())
    /// ```
    pub fn answers(&self, request: &Request, input: &[u8]) -> Result<Vec<Response>, Error> {
        let mut responses = Vec::new();
        self.run(request, input, &Budget::unlimited(), |response| {
            responses.push(response);
            ControlFlow::Continue(())
        })?;
        Ok(responses)
    }

    /// Reads the first puzzle of a known kind on the first page of a picture file. A request reads them all.
    ///
    /// ```
    /// use unriddle::{Engine, PictureFormat, Puzzle, Sudoku};
    ///
    /// let sudoku: Sudoku = Sudoku::KIND.example.parse()?;
    /// let file = unriddle::draw(&sudoku, None, PictureFormat::Png)?;
    /// let reading = Engine::new().read_picture::<Sudoku>(&file)?;
    /// assert_eq!(reading.puzzle, sudoku);
    /// # Ok::<(), unriddle::Error>(())
    /// ```
    pub fn read_picture<P: ReadPicture>(&self, file: &[u8]) -> Result<Reading<P>, Error> {
        let (budget, format) = (Budget::unlimited(), P::Format::default());
        let (reading, _) = first_in(file, &self.models, P::KIND.title, &[], |grid, fixes| {
            let guess = P::read_grid(grid, &format, fixes, &mut Search::new(&budget))?;
            Ok(guess.map(|guess| (guess.claim, guess.reading)))
        })?;
        reading
    }
}
