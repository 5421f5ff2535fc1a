//! The way in for requests.

use std::io::Read;
use std::ops::ControlFlow;

use unriddle_core::wording::{list, quoted};
use unriddle_core::{Budget, Error, Search};
use unriddle_vision::{Candidate, Fix, GlyphModel, ReadPicture, Reading};

use crate::adapter::{Sink, first_in};
use crate::catalogue::CATALOGUE;
use crate::run::Run;
use crate::{OptionInfo, Request, Response, Verb, kinds};

/// Answers requests about puzzles of any kind. It owns the digit model, which it loads when first needed.
///
/// Many puzzles in one input are shared among the threads of the current `rayon` pool.
#[derive(Default)]
pub struct Engine {
    pub(crate) glyphs: GlyphModel,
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
        if let Some(own) =
            CATALOGUE.iter().filter_map(|kind| kind.own_verb()).find(|own| own.verb == request.verb)
        {
            refuse_nonsense(request)?;
            return (own.answer)(request, &mut input, budget, &mut respond);
        }
        self.prepared(request, budget, &mut respond, |run| {
            if request.verb == Verb::Generate {
                return run.generate();
            }
            if let Err(error) = run.read(input, &self.glyphs) {
                run.fail(error);
            }
            Ok(())
        })
    }

    /// Answers the one puzzle that several picture files show together, as six show a cube. The request names its kind.
    pub fn run_on_views(
        &self,
        request: &Request,
        files: &[&[u8]],
        budget: &Budget,
        mut respond: impl FnMut(Response) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        self.prepared(request, budget, &mut respond, |run| run.views(files))
    }

    fn prepared(
        &self,
        request: &Request,
        budget: &Budget,
        respond: Sink<'_>,
        work: impl FnOnce(&mut Run<'_, '_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let asks =
            |option: &OptionInfo| option.is_for_a_machine && request.options.contains_key(&option.name);
        let machines_kind = kinds().iter().position(|info| info.options.iter().any(asks));
        let told = request.kind.as_deref().map(kind_named).transpose()?.or(machines_kind);
        refuse_nonsense(request)?;
        let jobs = CATALOGUE
            .iter()
            .map(|kind| kind.prepare(request, budget, &self.glyphs))
            .collect::<Result<Vec<_>, _>>()?;
        machines_kind.map(|kind| jobs[kind].check_options()).transpose()?;
        let is_for_a_machine = machines_kind.is_some();
        let mut respond = |response| respond(Response { is_for_a_machine, ..response });
        let mut run = Run::new(request, budget, &jobs, told, &mut respond);
        run.takes_each_line_alone = is_for_a_machine && request.is_live && request.detail.is_bare();
        work(&mut run)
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

    /// The id of each puzzle in an input, for [`Request::exclude`]. It may also be what `generate` wrote, as JSON Lines
    /// or CSV, or a table with a puzzle in the first column of each line.
    pub fn ids(&self, input: impl Read) -> Result<Vec<String>, Error> {
        crate::ids::read(self, input)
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
        let read = |grid: &Candidate<'_>, fixes: &[Fix]| {
            P::read_grid(grid, &format, fixes, &mut Search::new(&budget))
        };
        Ok(first_in(file, &self.glyphs, &[], read)?.0)
    }
}

pub(crate) fn kind_named(name: &str) -> Result<usize, Error> {
    let names = || kinds().iter().map(|info| info.kind.name);
    let unknown =
        || Error::new(format!("{} is not a kind of puzzle: use {}", quoted(name), list(names(), "or")));
    names().position(|known| known.eq_ignore_ascii_case(name)).ok_or_else(unknown)
}

fn refuse_nonsense(request: &Request) -> Result<(), Error> {
    let is_known = |name: &&String| {
        kinds()
            .iter()
            .flat_map(|info| &info.options)
            .any(|option| option.name == **name && option.verbs.contains(&request.verb))
    };
    match request.options.keys().find(|name| !is_known(name)) {
        Some(name) => Err(Error::new(format!("{} has no option {}", request.verb, quoted(name)))),
        None if request.limit == Some(0) => Err(Error::new("--limit must be at least 1")),
        None if request.attempt.is_some()
            && !matches!(request.verb, Verb::Check | Verb::Hint | Verb::Explain | Verb::Verify) =>
        {
            Err(Error::new(format!("{} takes no attempt", request.verb)))
        }
        None if request.format.is_some() && !matches!(request.verb, Verb::Convert | Verb::Generate) => {
            Err(Error::new(format!("{} takes no format", request.verb)))
        }
        None => request.fixes().map(drop),
    }
}
