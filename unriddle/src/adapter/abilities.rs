//! Which of the optional traits a kind implements.

use unriddle_core::reasoning::{Explain, Style, Walkthrough};
use unriddle_core::{
    Count, Enumerate, Error, Export, Exported, Generate, Options, OutOfBudget, Parsed, Puzzle, Random,
    Search, Visitor,
};
use unriddle_csp::FromBoard;
use unriddle_play::Play;
use unriddle_text::quiz::{self, Quiz, Score};
use unriddle_text::{Bulk, Parse};

use super::KindInfo;
use super::erased::PlayFn;
use super::reading::{ReadFn, read_grid};
use super::teacher::Teacher;
use crate::bulk::BareLines;
use crate::{Deferred, Request, Verb, options, pictures};

type ListFn<P> = fn(
    &P,
    &<P as Puzzle>::SolveOptions,
    &mut Search<'_>,
    Visitor<'_, <P as Puzzle>::Solution>,
) -> Result<(), OutOfBudget>;
type BulkFn<P> = fn(&<P as Parse>::Format) -> Option<BareLines>;
type ExportFn<P> = fn(&P, &str, &mut Search<'_>) -> Result<Exported, Error>;
type GeneratorFn<P> = fn(&Request) -> Result<Generator<P>, Error>;
/// A kind's generator, with its settings filled in.
pub(super) type Generator<P> =
    Box<dyn Fn(&mut Random, &mut Search<'_>) -> Result<Parsed<P>, Error> + Send + Sync>;

pub(super) struct Enumerator<P: Puzzle> {
    pub list: ListFn<P>,
    pub count: fn(&P, Option<u64>, &mut Search<'_>) -> Result<Count, Error>,
    pub as_pictures: bool,
}

pub(super) struct Quizzer<P> {
    pub prompt: fn(&P) -> String,
    pub verify: fn(&P, &str, bool, &mut Search<'_>) -> Result<Score, OutOfBudget>,
}

/// A kind, with the functions of each ability that it has. Each method below adds one, and the verbs that it gives.
pub(crate) struct Abilities<P: Parse> {
    pub(super) info: KindInfo,
    pub(super) bulk: Option<BulkFn<P>>,
    pub(super) enumerate: Option<Enumerator<P>>,
    pub(super) generate: Option<GeneratorFn<P>>,
    pub(super) explain: Option<for<'a> fn(&'a P, &'a Style) -> Teacher<'a>>,
    pub(super) export: Option<ExportFn<P>>,
    pub(super) play: Option<PlayFn>,
    /// The text that a game starts from.
    pub(super) to_draft: fn(&P) -> String,
    pub(super) quiz: Option<Quizzer<P>>,
    pub(super) read_picture: Option<ReadFn<P>>,
}

impl<P: Parse> Abilities<P> {
    /// What every kind can do.
    pub fn new() -> Self {
        let mut options = Deferred::new();
        options.defer(options::describe::<P::Format>, Verb::WITH_INPUT);
        options.defer(options::describe::<P::SolveOptions>, &[Verb::Solve]);
        let info = KindInfo {
            kind: P::KIND,
            verbs: vec![Verb::Solve, Verb::Read, Verb::Draw, Verb::Convert],
            reads_pictures: false,
            reads_grids: false,
            generator: None,
            views: &[],
            formats: &[],
            options,
            offers: Deferred::new(),
            techniques: &[],
        };
        Self {
            info,
            bulk: None,
            enumerate: None,
            generate: None,
            explain: None,
            export: None,
            play: None,
            to_draft: P::to_text,
            quiz: None,
            read_picture: None,
        }
    }

    pub fn with_verbs(mut self, verbs: &[Verb]) -> Self {
        self.info.verbs.extend(verbs);
        self
    }

    /// Adds verbs that take these options.
    pub fn with_options<O: Options>(mut self, verbs: &'static [Verb]) -> Self {
        self.info.options.defer(options::describe::<O>, verbs);
        self.with_verbs(verbs)
    }

    pub fn solved_in_bulk(self) -> Self
    where
        P: Bulk,
    {
        let bulk: BulkFn<P> = |format| {
            Some(BareLines { width: P::bare_width(format)?, solve: P::solve_lines, facts: P::bare_facts })
        };
        Self { bulk: Some(bulk), ..self }
    }

    pub fn counted(mut self) -> Self
    where
        P: Enumerate,
    {
        let as_pictures = P::LISTED_AS_PICTURES;
        self.enumerate = Some(Enumerator { list: P::each_solution_with, count: P::count_with, as_pictures });
        self.with_verbs(&[Verb::Count])
    }

    pub fn generated(mut self) -> Self
    where
        P: Generate,
    {
        self.info.generator = Some(P::VERSION);
        self.info.offers.defer(|_| options::offers::<P::Settings>(), &[]);
        self.generate = Some(|request| {
            let settings: P::Settings = options::fill(request, P::KIND.name)?;
            Ok(Box::new(move |random, search| P::generate_with(&settings, random, search)))
        });
        self.with_options::<P::Settings>(&[Verb::Generate])
    }

    pub fn explained(mut self) -> Self
    where
        P: Explain,
    {
        self.info.techniques = P::TECHNIQUES;
        self.explain = Some(|puzzle, style| Teacher::Marks(puzzle.tutor(style)));
        self.with_verbs(&[Verb::Check, Verb::Hint, Verb::Explain, Verb::Grade])
    }

    pub fn explained_by_moves(mut self) -> Self
    where
        P: Walkthrough,
    {
        self.explain = Some(|puzzle, _| Teacher::Moves(puzzle));
        self.with_verbs(&[Verb::Check, Verb::Hint, Verb::Explain])
    }

    pub fn exported(mut self) -> Self
    where
        P: Export,
    {
        self.info.formats = P::FORMATS;
        Self { export: Some(P::export), ..self }
    }

    pub fn played(self) -> Self
    where
        P: Play,
    {
        Self { play: Some(P::play), to_draft: P::to_draft, ..self }
    }

    pub fn quizzed(self) -> Self
    where
        P: Quiz,
    {
        let quiz = Some(Quizzer { prompt: quiz::prompt, verify: quiz::verify });
        Self { quiz, ..self }.with_verbs(&[Verb::Prompt, Verb::Verify])
    }

    pub fn read_from_grids(mut self) -> Self
    where
        P: FromBoard,
    {
        self.info.reads_grids = true;
        self.read_by(read_grid, &[])
    }

    /// With `views`, it is read from so many pictures together, and not from one.
    pub fn read_by(mut self, read: ReadFn<P>, views: &'static [&'static str]) -> Self {
        (self.info.reads_pictures, self.info.views) = (views.is_empty(), views);
        Self { read_picture: if pictures::ARE_READ { Some(read) } else { None }, ..self }
    }
}
