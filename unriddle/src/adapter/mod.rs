//! Erases the types of a kind of puzzle, so that the catalogue can hold all kinds in one list.

mod answer;
#[cfg(test)]
mod conformance;
mod job;
mod reading;
mod teaching;
mod walking;

use std::io::Read;
use std::ops::ControlFlow;

use job::Job;
pub(crate) use reading::{Whereabouts, first_in};
use teaching::Teach;
use unriddle_core::reasoning::{Explain, Technique, Walkthrough};
use unriddle_core::text::{Block, Format};
use unriddle_core::{
    Budget, Bulk, Count, Enumerate, Error, Generate, OutOfBudget, Parsed, Puzzle, Random, Search, Visitor,
};
use unriddle_media::RgbImage;
use unriddle_vision::{Candidate, Claim, Fix, GlyphModel, Guess, ReadPicture};
use walking::Walk;

use crate::bulk::BareLines;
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

    /// Panics unless the kind behaves as every kind must.
    #[cfg(test)]
    fn assert_conforms(&self);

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
    fn(&Candidate<'_>, &<P as Puzzle>::Format, &[Fix], &mut Search<'_>) -> Result<Option<Guess<P>>, Error>;
type InBulk<P> = fn(&<P as Puzzle>::Format) -> Option<BareLines>;
type Make<P> = Box<dyn Fn(&mut Random, &mut Search<'_>) -> Result<Parsed<P>, Error> + Sync>;

struct Counting<P: Puzzle> {
    list: List<P>,
    count: fn(&P, Option<u64>, &mut Search<'_>) -> Result<Count, Error>,
    as_pictures: bool,
}

struct Seeing<P: Puzzle> {
    read: ReadGrid<P>,
    spell_entry: fn(u8) -> char,
}

struct Viewing<P> {
    views: &'static [&'static str],
    read: fn(Vec<RgbImage>) -> Result<Parsed<P>, Error>,
}

struct Making<P> {
    options: Vec<OptionInfo>,
    version: u32,
    prepare: fn(&Request) -> Result<Make<P>, Error>,
}

/// A kind of puzzle with the abilities that it has.
pub(crate) struct Entry<P: Puzzle> {
    in_bulk: Option<InBulk<P>>,
    counting: Option<Counting<P>>,
    making: Option<Making<P>>,
    reading: Option<Seeing<P>>,
    teaching: Option<Teach<P>>,
    walking: Option<Walk<P>>,
    viewing: Option<Viewing<P>>,
    own_verb: Option<OwnVerb>,
    techniques: &'static [&'static Technique],
}

impl<P: Puzzle> Entry<P> {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            in_bulk: None,
            counting: None,
            making: None,
            reading: None,
            teaching: None,
            walking: None,
            viewing: None,
            own_verb: None,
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
        let prepare = |request: &Request| {
            let settings: P::Settings = options::fill(request, P::KIND.name)?;
            Ok(Box::new(move |random: &mut Random, search: &mut Search<'_>| {
                P::generate_with(&settings, random, search)
            }) as Make<P>)
        };
        self.making = Some(Making {
            options: options::describe::<P::Settings>(&[Verb::Generate]),
            version: P::VERSION,
            prepare,
        });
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
        self.walking = Some(walking::answer);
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

impl<P: Puzzle> AnyKind for Entry<P> {
    fn describe(&self) -> KindInfo {
        let mut verbs = vec![Verb::Solve, Verb::Read, Verb::Draw];
        verbs.extend(self.counting.as_ref().map(|_| Verb::Count));
        verbs.extend(self.making.as_ref().map(|_| Verb::Generate));
        verbs
            .extend(self.teaching.iter().flat_map(|_| [Verb::Check, Verb::Hint, Verb::Explain, Verb::Grade]));
        verbs.extend(self.walking.iter().flat_map(|_| [Verb::Check, Verb::Hint, Verb::Explain]));
        let mut options = options::describe::<P::Format>(Verb::WITH_INPUT);
        options.extend(options::describe::<P::SolveOptions>(&[Verb::Solve]));
        options.extend(self.making.iter().flat_map(|making| making.options.clone()));
        verbs.extend(self.own_verb.as_ref().map(|own| own.verb));
        options.extend(self.own_verb.iter().flat_map(|own| own.options.clone()));
        KindInfo {
            kind: P::KIND,
            verbs,
            reads_pictures: self.reading.is_some(),
            views: self.viewing.as_ref().map_or(&[], |viewing| viewing.views),
            options,
            techniques: self.techniques,
        }
    }

    fn own_verb(&self) -> Option<&OwnVerb> {
        self.own_verb.as_ref()
    }

    #[cfg(test)]
    fn assert_conforms(&self) {
        conformance::assert_conforms(self);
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
