//! A request, parsed once into what it means. Nothing after this looks at its flags.

use std::collections::BTreeSet;
use std::ops::Range;

use unriddle_core::wording::quoted;
use unriddle_core::{Budget, Cell, Code, Error, Generate, Puzzle, message, option, value_of};
use unriddle_dice::WordOptions;
use unriddle_scene::Rgb;
use unriddle_vision::{Fix, Models};

use crate::adapter::{AnyKind, Ask};
use crate::catalogue::{concerned, configured, kind_named};
use crate::mixture::Mixture;
use crate::{Detail, Dice, Maze, OptionInfo, Request, Verb, kinds, maze, options, varieties};

pub(crate) enum Command<'a> {
    /// Do a task with each puzzle in the input.
    Answer(Query<'a>),
    Generate(Generation<'a>),
    Carve(Carving<'a>),
    Mix(Generation<'a>, Mixture),
    Words(WordOptions),
}

#[derive(Clone, Copy)]
pub(crate) enum Task<'a> {
    Solve {
        trace: bool,
    },
    List {
        limit: Option<u64>,
        trace: bool,
    },
    Count {
        limit: Option<u64>,
    },
    /// Write the text form, or a file in this format.
    Write {
        format: Option<&'a str>,
    },
    Draw,
    /// Start a game on the page.
    Open,
    /// `colours` are those that the player knows the cells by.
    Advise {
        ask: Ask,
        attempt: Option<&'a [u8]>,
        colours: &'a [Rgb],
    },
    Grade,
    Prompt,
    Verify {
        reply: Option<&'a [u8]>,
        with_credit: bool,
    },
}

impl Task<'_> {
    pub fn is_traced(self) -> bool {
        matches!(self, Self::Solve { trace: true } | Self::List { trace: true, .. })
    }
}

pub(crate) struct Query<'a> {
    pub task: Task<'a>,
    /// Whether the search is recorded for a player.
    pub is_recorded: bool,
    /// Whether one puzzle may get any number of responses, which must then not be gathered in memory.
    pub has_many_answers: bool,
    pub takes_stencils: bool,
    /// Whether the user has the board or the photo in view, so that an answer can point there.
    pub is_for_the_page: bool,
    /// Corrections to what is read from a picture.
    pub fixes: Vec<Fix>,
    /// Whether the stages of reading a picture are wanted.
    pub debug: bool,
    /// The size that a picture's grid is said to have.
    pub size: Option<u64>,
}

pub(crate) struct Generation<'a> {
    pub seed: u64,
    pub indices: Range<u64>,
    pub exclude: &'a BTreeSet<String>,
    pub format: Option<&'a str>,
    pub with_steps: bool,
    pub with_photos: bool,
    /// The technique that is to be the next step.
    pub practice: Option<&'a str>,
}

/// The making of mazes, which may be streamed or replayed.
pub(crate) struct Carving<'a> {
    pub order: Generation<'a>,
    pub settings: Box<maze::Settings>,
    /// Whether the cuts are listed in order, for an animation.
    pub with_cuts: bool,
}

impl<'a> Command<'a> {
    pub fn parse(request: &'a Request) -> Result<Self, Error> {
        refuse_nonsense(request)?;
        let Request { verb, limit, trace, .. } = *request;
        let (attempt, format) = (request.attempt.as_ref().map(AsRef::as_ref), request.format.as_deref());
        let fixes = request.set.iter().map(|fix| fix.parse()).collect::<Result<_, _>>()?;
        let advise = |ask| Task::Advise { ask, attempt, colours: &[] };
        let names_a_maze =
            request.kind.as_ref().is_some_and(|kind| kind.eq_ignore_ascii_case(Maze::KIND.name));
        let task = match verb {
            Verb::Words => return Ok(Self::Words(options::fill(request, Dice::KIND.name)?)),
            Verb::Generate if Mixture::is_named_by(request) => {
                return Ok(Self::Mix(Generation::parse(request)?, Mixture::parse(request)?));
            }
            Verb::Generate if names_a_maze => {
                let order = Generation::parse(request)?;
                let settings = Box::new(request.settings::<Maze>()?);
                return Ok(Self::Carve(Carving { order, settings, with_cuts: false }));
            }
            Verb::Generate => return Generation::parse(request).map(Self::Generate),
            Verb::Solve if request.all => Task::List { limit, trace },
            Verb::Solve => Task::Solve { trace },
            Verb::Count => Task::Count { limit },
            Verb::Read | Verb::Convert => Task::Write { format },
            Verb::Draw => Task::Draw,
            Verb::Check => advise(Ask::Check { why: request.why }),
            Verb::Hint => advise(match &request.why_not {
                Some(question) => why_not(question)?,
                None if request.all => Ask::Available,
                None => Ask::Hint(request.level),
            }),
            Verb::Explain => advise(Ask::Explain),
            Verb::Grade => Task::Grade,
            Verb::Prompt => Task::Prompt,
            Verb::Verify => Task::Verify { reply: attempt, with_credit: request.partial },
        };
        let has_queries = given_option(request, |option| option.has_many_answers).is_some();
        Ok(Self::Answer(Query {
            task,
            is_recorded: verb == Verb::Solve && request.record,
            has_many_answers: verb == Verb::Solve && (request.all || trace || request.record || has_queries),
            takes_stencils: request.takes_stencils,
            is_for_the_page: false,
            fixes,
            debug: request.debug,
            size: request
                .options
                .get("size")
                .and_then(|size| size.as_u64().or_else(|| size.as_str()?.parse().ok())),
        }))
    }
}

impl<'a> Generation<'a> {
    fn parse(request: &'a Request) -> Result<Self, Error> {
        let beyond = || message!(option("first"), " and ", option("count"), " go beyond the last index");
        let end = request.first.checked_add(request.count.unwrap_or(1));
        let technique = request.options.get("technique").and_then(|name| name.as_str());
        let unnamed = || Code::Missing.error(message!(option("practice"), " needs a ", option("technique")));
        Ok(Self {
            practice: request.practice.then(|| technique.ok_or_else(unnamed)).transpose()?,
            seed: request.seed,
            indices: request.first..end.ok_or_else(|| Code::Limit.error(beyond()))?,
            exclude: &request.exclude,
            format: request.format.as_deref(),
            with_steps: request.steps,
            with_photos: request.photos,
        })
    }
}

/// What a command is carried out with.
pub(crate) struct Context<'a> {
    /// In the order of the catalogue.
    pub kinds: Vec<Box<dyn AnyKind>>,
    /// The kind of every puzzle, if the request settles that.
    pub told: Option<usize>,
    /// The option that settles it, if that is not `kind`.
    pub told_by: Option<&'static str>,
    /// Whether a machine will act on the answers.
    pub is_for_a_machine: bool,
    pub detail: Detail,
    pub budget: &'a Budget,
    pub models: &'a Models,
}

impl<'a> Context<'a> {
    pub fn new(request: &Request, budget: &'a Budget, models: &'a Models) -> Result<Self, Error> {
        let request = &*varieties::spelled_out(request)?;
        let (machines_kind, machines_option) =
            given_option(request, |option| option.is_for_a_machine).unzip();
        let told = request.kind.as_deref().map(kind_named).transpose()?.or(machines_kind);
        let kinds = configured(request)?;
        machines_kind.map(|kind| kinds[kind].check_options()).transpose()?;
        Ok(Self {
            kinds,
            told,
            told_by: machines_option.filter(|_| request.kind.is_none()),
            is_for_a_machine: machines_kind.is_some(),
            detail: request.detail,
            budget,
            models,
        })
    }

    /// The kinds that a puzzle may be, each with its place.
    pub fn candidates(&self) -> impl Iterator<Item = (usize, &dyn AnyKind)> {
        let all = self.kinds.iter().map(AsRef::as_ref).enumerate();
        all.filter(|&(place, _)| self.told.is_none_or(|told| told == place))
    }

    pub fn told_name(&self) -> Option<&'static str> {
        self.told.map(|told| kinds()[told].kind.name)
    }
}

impl Request {
    /// The options as a kind's own settings, for its typed generator.
    pub fn settings<P: Generate>(&self) -> Result<P::Settings, Error> {
        options::fill(self, P::KIND.name)
    }
}

/// The first option like this that the request sets: the place of its kind, and its name.
fn given_option(request: &Request, is_like: fn(&OptionInfo) -> bool) -> Option<(usize, &'static str)> {
    let is_set = |option: &&OptionInfo| is_like(option) && request.options.contains_key(&option.name);
    let mut all = concerned(request).filter(|_| !request.options.is_empty());
    all.find_map(|(place, info)| Some((place, info.options.iter().find(is_set)?.name.as_str())))
}

/// Reads `r1c2=6` or `r1c2=sun`, or the cell alone for a mark.
fn why_not(question: &str) -> Result<Ask, Error> {
    let read = || {
        let (cell, value) = question.split_once('=').unwrap_or((question, "*"));
        let cell = cell.trim().to_ascii_lowercase();
        let (row, column) = cell.strip_prefix('r')?.split_once('c')?;
        let index = |number: &str| usize::from(number.parse::<u8>().ok()?).checked_sub(1);
        let number = match value.trim() {
            "*" | "#" => None,
            "sun" => Some(0),
            "moon" => Some(1),
            value => Some(value.parse().ok().or_else(|| value_of(value.parse().ok()?))?),
        };
        Some(Ask::WhyNot(Cell::new(index(row)?, index(column)?), number))
    };
    let wanted =
        " must be a cell and a number, such as r1c2=6, or a cell alone for a star or a filled cell, not ";
    read().ok_or_else(|| Code::BadOption.error(message!(option("why_not"), "{wanted}", quoted(question))))
}

fn refuse_nonsense(request: &Request) -> Result<(), Error> {
    let verb = request.verb;
    let takes_attempt = matches!(verb, Verb::Check | Verb::Hint | Verb::Explain | Verb::Verify);
    let takes_format = matches!(verb, Verb::Convert | Verb::Generate);
    let unknown =
        request.options.keys().find(|name| !concerned(request).any(|(_, info)| info.has_option(name, verb)));
    Err(match unknown {
        Some(name) => Code::UnknownOption.error(format!("{verb} has no option {}", quoted(name))),
        None if request.limit == Some(0) => {
            Code::BadOption.error(message!(option("limit"), " must be at least 1"))
        }
        None if request.attempt.is_some() && !takes_attempt => {
            Code::UnknownOption.error(format!("{verb} takes no attempt"))
        }
        None if request.format.is_some() && !takes_format => {
            Code::UnknownOption.error(format!("{verb} takes no format"))
        }
        None => return Ok(()),
    })
}
