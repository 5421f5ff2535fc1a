//! Erases the types of a kind of puzzle, so that the catalogue can hold all kinds in one list.

mod answer;
mod job;
mod making;
mod playing;
mod quizzing;
mod reading;
mod teaching;
mod walking;

use std::io::Read;
use std::ops::ControlFlow;
use std::sync::Arc;

use job::Job;
use making::Making;
use playing::Playing;
pub(crate) use reading::{Whereabouts, first_in};
use teaching::Teach;
use unriddle_core::reasoning::{Explain, Measure, Measured, Technique, Walkthrough};
use unriddle_core::{
    Budget, Count, Enumerate, Error, Export, Exported, FileFormat, Generate, OutOfBudget, Parsed, Puzzle,
    Search, Visitor,
};
use unriddle_media::RgbImage;
use unriddle_play::{Game, Play, Touch};
use unriddle_text::{Block, Bulk, Format, Parse};
use unriddle_vision::{Candidate, Claim, Fix, GlyphModel, Guess, ReadPicture};
use walking::Walking;

use crate::bulk::BareLines;
use crate::play::{Laid, Opening};
use crate::{KindInfo, OptionInfo, Request, Response, Verb, options};

/// Receives responses in order, and returns `Break` when it wants no more.
pub(crate) type Sink<'a> = &'a mut dyn FnMut(Response) -> ControlFlow<()>;

/// Answers a puzzle that was read from a picture.
pub(crate) type Answer<'a> = Box<dyn FnOnce(Whereabouts, Sink<'_>) -> ControlFlow<()> + 'a>;

/// A verb that only one kind has, and whose input is not puzzles.
pub(crate) struct OwnVerb {
    pub verb: Verb,
    pub options: Vec<OptionInfo>,
    pub answer: fn(&Request, &mut dyn Read, &Budget, Sink<'_>) -> Result<(), Error>,
}

/// A kind of puzzle.
pub(crate) trait AnyKind: Send + Sync {
    fn describe(&self) -> KindInfo;

    fn own_verb(&self) -> Option<&OwnVerb>;

    /// How its text is recognised where no option is given.
    fn format(&self) -> Box<dyn Format>;

    /// Lays a game out, after the touch if there is one.
    fn lay(&self, game: Game, is_editing: bool, touch: Option<&Touch>) -> Result<Laid, Error>;

    /// Takes in a request's options once, for all the puzzles to come.
    fn prepare<'a>(
        &'a self,
        request: &'a Request,
        budget: &'a Budget,
        glyphs: &'a GlyphModel,
    ) -> Result<Box<dyn AnyJob + 'a>, Error>;
}

/// A kind of puzzle, ready to answer one request.
pub(crate) trait AnyJob: Sync {
    fn format(&self) -> &dyn Format;

    /// Fails if the options for solving are wrong.
    fn check_options(&self) -> Result<(), Error>;

    /// Whether the block is a legal puzzle of this kind.
    fn accepts(&self, block: &Block) -> bool;

    fn answer_text(&self, block: &Block, sink: Sink<'_>) -> ControlFlow<()>;

    /// Answers the one puzzle that some picture files show together.
    fn answer_views(&self, files: &[&[u8]], sink: Sink<'_>) -> ControlFlow<()>;

    /// How this kind solves many bare lines at once, if it can and the request allows.
    fn bare_lines(&self) -> Option<BareLines>;

    /// This kind's claim to a grid of a picture, if it has one, and the means to answer that puzzle.
    fn read_grid(&self, grid: &Candidate<'_>, fixes: &[Fix]) -> Result<Option<(Claim, Answer<'_>)>, Error>;

    /// This kind's claim to a grid of a camera's frame, if it has one, and the game that it sees there.
    fn sight(&self, grid: &Candidate<'_>) -> Result<Option<(Claim, Opening)>, Error>;

    /// Whether this kind is read from grids, rather than from whole pictures.
    fn reads_grids(&self) -> bool;

    /// The means to answer the puzzle that a whole picture shows, if it shows one of this kind.
    fn read_whole(&self, pixels: &Arc<RgbImage>, turn: Turn) -> Option<Answer<'_>>;

    /// Makes the puzzle with this index. Fails only for a reason that holds for every index.
    fn generate(&self, index: u64) -> Result<Response, Error>;
}

type List<P> = fn(
    &P,
    &<P as Puzzle>::SolveOptions,
    &mut Search<'_>,
    Visitor<'_, <P as Puzzle>::Solution>,
) -> Result<(), OutOfBudget>;
type ReadGrid<P> =
    fn(&Candidate<'_>, &<P as Parse>::Format, &[Fix], &mut Search<'_>) -> Result<Option<Guess<P>>, Error>;
type InBulk<P> = fn(&<P as Parse>::Format) -> Option<BareLines>;
type ReadWhole<P> =
    fn(&RgbImage, &<P as Parse>::Format, bool, &mut Search<'_>) -> Result<Option<Parsed<P>>, Error>;
type Paint<P> = fn(&P, Option<&<P as Puzzle>::Solution>, &RgbImage) -> Option<Result<RgbImage, Error>>;
type Write<P> = fn(&P, &str, &mut Search<'_>) -> Result<Exported, Error>;
type Gauge<P> = fn(&P, &mut Search<'_>) -> Result<Measured, Error>;

struct Counting<P: Parse> {
    list: List<P>,
    count: fn(&P, Option<u64>, &mut Search<'_>) -> Result<Count, Error>,
    as_pictures: bool,
}

struct Seeing<P: Parse> {
    read: ReadGrid<P>,
    spell_entry: fn(u8) -> char,
}

struct Viewing<P> {
    views: &'static [&'static str],
    read: fn(Vec<RgbImage>) -> Result<Parsed<P>, Error>,
}

/// How a kind that has no grid to be found is read from a picture, and drawn into it.
struct Beholding<P: Parse> {
    exactly: ReadWhole<P>,
    roughly: ReadWhole<P>,
    paint: Paint<P>,
}

/// When a kind is asked about a whole picture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Turn {
    /// Before grids are looked for: a picture that is really data cannot be mistaken.
    First,
    /// After no proper puzzle was found among them.
    Last,
}

/// A kind of puzzle with the abilities that it has.
pub(crate) struct Entry<P: Parse> {
    in_bulk: Option<InBulk<P>>,
    counting: Option<Counting<P>>,
    making: Option<Making<P>>,
    reading: Option<Seeing<P>>,
    teaching: Option<Teach<P>>,
    walking: Option<Walking<P>>,
    playing: Playing<P>,
    measuring: Option<Gauge<P>>,
    beholding: Option<Beholding<P>>,
    exporting: Option<Write<P>>,
    formats: &'static [FileFormat],
    viewing: Option<Viewing<P>>,
    own_verb: Option<OwnVerb>,
    quizzing: Option<quizzing::Quizzing<P>>,
    techniques: &'static [&'static Technique],
}

impl<P: Parse> Entry<P> {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            in_bulk: None,
            counting: None,
            making: None,
            reading: None,
            teaching: None,
            walking: None,
            playing: Playing::by_sight(),
            measuring: None,
            beholding: None,
            exporting: None,
            formats: &[],
            viewing: None,
            own_verb: None,
            quizzing: None,
            techniques: &[],
        })
    }

    pub fn solved_in_bulk(mut self: Box<Self>) -> Box<Self>
    where
        P: Bulk,
    {
        self.in_bulk =
            Some(|format| Some(BareLines { width: P::bare_width(format)?, solve: P::solve_lines }));
        self
    }

    pub fn counted(mut self: Box<Self>) -> Box<Self>
    where
        P: Enumerate,
    {
        self.counting = Some(Counting {
            list: P::each_solution_with,
            count: P::count_with,
            as_pictures: P::LISTED_AS_PICTURES,
        });
        self
    }

    pub fn generated(mut self: Box<Self>) -> Box<Self>
    where
        P: Generate,
    {
        self.making = Some(Making::new());
        self
    }

    pub fn explained(mut self: Box<Self>) -> Box<Self>
    where
        P: Explain,
    {
        self.teaching = Some(P::tutor);
        self.techniques = P::TECHNIQUES;
        self
    }

    pub fn walked(mut self: Box<Self>) -> Box<Self>
    where
        P: Walkthrough,
    {
        self.walking = Some(Walking::new());
        self
    }

    pub fn played(mut self: Box<Self>) -> Box<Self>
    where
        P: Play,
    {
        self.playing = Playing::by_touch();
        self
    }

    pub fn measured(mut self: Box<Self>) -> Box<Self>
    where
        P: Measure,
    {
        self.measuring = Some(P::measure);
        self
    }

    pub fn exported(mut self: Box<Self>) -> Box<Self>
    where
        P: Export,
    {
        self.exporting = Some(P::export);
        self.formats = P::FORMATS;
        self
    }

    pub fn read_from_whole_pictures(
        mut self: Box<Self>,
        exactly: ReadWhole<P>,
        roughly: ReadWhole<P>,
        paint: Paint<P>,
    ) -> Box<Self> {
        self.beholding = Some(Beholding { exactly, roughly, paint });
        self
    }

    pub fn with_own_verb(mut self: Box<Self>, verb: OwnVerb) -> Box<Self> {
        self.own_verb = Some(verb);
        self
    }

    pub fn read_from_views(
        mut self: Box<Self>,
        views: &'static [&'static str],
        read: fn(Vec<RgbImage>) -> Result<Parsed<P>, Error>,
    ) -> Box<Self> {
        self.viewing = Some(Viewing { views, read });
        self
    }

    pub fn read_from_pictures(mut self: Box<Self>) -> Box<Self>
    where
        P: ReadPicture,
    {
        self.reading = Some(Seeing { read: P::read_grid, spell_entry: P::spell_entry });
        self
    }
}

impl<P: Parse> AnyKind for Entry<P> {
    fn format(&self) -> Box<dyn Format> {
        Box::new(P::Format::default())
    }

    fn describe(&self) -> KindInfo {
        let mut verbs = vec![Verb::Solve, Verb::Read, Verb::Draw, Verb::Convert];
        verbs.extend(self.measuring.map(|_| Verb::Grade));
        verbs.extend(self.counting.as_ref().map(|_| Verb::Count));
        verbs.extend(self.making.as_ref().map(|_| Verb::Generate));
        verbs
            .extend(self.teaching.iter().flat_map(|_| [Verb::Check, Verb::Hint, Verb::Explain, Verb::Grade]));
        verbs.extend(self.walking.iter().flat_map(|_| [Verb::Check, Verb::Hint, Verb::Explain]));
        verbs.extend(self.quizzing.iter().flat_map(|_| [Verb::Prompt, Verb::Verify]));
        let mut options = options::describe::<P::Format>(Verb::WITH_INPUT);
        options.extend(options::describe::<P::SolveOptions>(&[Verb::Solve]));
        options.extend(self.making.iter().flat_map(|making| making.options.clone()));
        verbs.extend(self.own_verb.as_ref().map(|own| own.verb));
        options.extend(self.own_verb.iter().flat_map(|own| own.options.clone()));
        KindInfo {
            kind: P::KIND,
            verbs,
            reads_pictures: self.reading.is_some() || self.beholding.is_some(),
            formats: self.formats,
            views: self.viewing.as_ref().map_or(&[], |viewing| viewing.views),
            options,
            techniques: self.techniques,
        }
    }

    fn own_verb(&self) -> Option<&OwnVerb> {
        self.own_verb.as_ref()
    }

    fn lay(&self, game: Game, is_editing: bool, touch: Option<&Touch>) -> Result<Laid, Error> {
        self.playing.lay(game, is_editing, touch)
    }

    fn prepare<'a>(
        &'a self,
        request: &'a Request,
        budget: &'a Budget,
        glyphs: &'a GlyphModel,
    ) -> Result<Box<dyn AnyJob + 'a>, Error> {
        Ok(Box::new(Job::new(self, request, budget, glyphs)?))
    }
}
