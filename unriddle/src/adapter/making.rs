//! Answers `generate`.

use serde_json::{Value, json};
use unriddle_core::reasoning::Style;
use unriddle_core::{Budget, Error, Exported, Generate, Parsed, Random, Search, facts};
use unriddle_text::Parse;

use super::Entry;
use super::answer::Subject;
use crate::{OptionInfo, Request, Response, Verb, options, photos};

/// After this many excluded puzzles in a row, the settings are taken to have no others.
const MOST_EXCLUDED: usize = 500;

/// A kind's generator, with its settings filled in.
pub(super) trait Maker<P>: Sync {
    fn make(&self, random: &mut Random, search: &mut Search<'_>) -> Result<Parsed<P>, Error>;
    fn making(&self, random: &mut Random, search: &mut Search<'_>) -> Result<Vec<Value>, Error>;
    fn stream(
        &self,
        random: &mut Random,
        format: &str,
        search: &Search<'_>,
    ) -> Result<Option<Exported>, Error>;
}

struct Settled<P: Generate>(P::Settings);

impl<P: Generate> Maker<P> for Settled<P> {
    fn make(&self, random: &mut Random, search: &mut Search<'_>) -> Result<Parsed<P>, Error> {
        let mut made = P::generate_with(&self.0, random, search)?;
        made.facts.insert("generator".to_owned(), P::VERSION.into());
        Ok(made)
    }

    fn making(&self, random: &mut Random, search: &mut Search<'_>) -> Result<Vec<Value>, Error> {
        P::making(&self.0, random, search)
    }

    fn stream(
        &self,
        random: &mut Random,
        format: &str,
        search: &Search<'_>,
    ) -> Result<Option<Exported>, Error> {
        P::stream(&self.0, random, format, search)
    }
}

type Prepare<P> = fn(&Request) -> Result<Box<dyn Maker<P>>, Error>;

pub(super) struct Making<P> {
    pub options: Vec<OptionInfo>,
    pub prepare: Prepare<P>,
}

impl<P: Generate> Making<P> {
    pub fn new() -> Self {
        Self {
            options: options::describe::<P::Settings>(&[Verb::Generate]),
            prepare: |request| Ok(Box::new(Settled::<P>(options::fill(request, P::KIND.name)?))),
        }
    }
}

pub(super) fn answer<P: Parse>(
    entry: &Entry<P>,
    maker: &dyn Maker<P>,
    (request, budget): (&Request, &Budget),
    index: u64,
) -> Result<Response, Error> {
    let (mut random, search) = (Random::new(P::KIND.name, request.seed, index), &mut Search::new(budget));
    if let Some(format) = &request.format
        && let Some(file) = maker.stream(&mut random, format, search)?
    {
        return Ok(Response {
            notes: file.notes.clone(),
            file: Some(file),
            ..Response::ok(Some(P::KIND.name))
        });
    }
    let mut made = unseen(maker, request, &mut random, search)?;
    made.facts.extend(facts([("seed", request.seed.into()), ("index", index.into())]));
    if request.game.is_some() {
        let making = maker.making(&mut Random::new(P::KIND.name, request.seed, index), search)?;
        made.facts.insert("making".to_owned(), making.into());
    }
    if request.detail.has_facts() {
        describe(entry, request, &mut made, search)?;
    }
    if request.detail.is_bare() && request.format.is_none() {
        made.notes.clear();
    }
    let photo = request.photos.then(|| photos::take(&made.puzzle.draw(None), random)).transpose()?;
    made.facts.extend(photo.as_ref().map(|photo| ("corners".to_owned(), json!(photo.corners))));
    let subject = Subject::new(made, request.detail);
    let mut response = subject.converted(entry.exporting, request.format.as_deref(), search)?;
    response.photo = photo.map(|photo| photo.file);
    Ok(subject.generated(response, |puzzle| puzzle.solve_with(&Default::default(), search)))
}

/// An excluded puzzle gives way to the next from the same stream, so that no other index changes.
fn unseen<P: Parse>(
    maker: &dyn Maker<P>,
    request: &Request,
    random: &mut Random,
    search: &mut Search<'_>,
) -> Result<Parsed<P>, Error> {
    for _ in 0..MOST_EXCLUDED {
        let made = maker.make(random, search)?;
        if request.exclude.is_empty() || !request.exclude.contains(&made.puzzle.id()) {
            return Ok(made);
        }
    }
    Err(Error::new(format!("{MOST_EXCLUDED} puzzles in a row were all excluded"))
        .with_advice("these settings have few others: widen them"))
}

/// Adds the grade, unless the generator knew it, and any steps.
fn describe<P: Parse>(
    entry: &Entry<P>,
    request: &Request,
    made: &mut Parsed<P>,
    search: &mut Search<'_>,
) -> Result<(), Error> {
    let (Parsed { puzzle, facts: keys, .. }, style) = (made, Style::default());
    let tutor = entry.teaching.map(|teach| teach(puzzle, &style));
    if let Some(tutor) = tutor.as_ref().filter(|_| !keys.contains_key("grade")) {
        let difficulty = tutor.grade(search)?;
        keys.extend(facts([("grade", json!(difficulty.grade)), ("rating", json!(difficulty.rating))]));
    }
    keys.extend(
        entry
            .measuring
            .map(|measure| measure(puzzle, search))
            .transpose()?
            .into_iter()
            .flat_map(|measured| measured.facts),
    );
    let steps = match (tutor, &entry.walking) {
        _ if !request.steps => return Ok(()),
        (Some(tutor), _) => json!(tutor.explain(&tutor.blank_attempt(), search)?),
        (None, Some(walking)) => json!((walking.walk)(puzzle, "", search)?),
        (None, None) => return Err(Error::new(format!("{} has no steps to give", P::KIND.name))),
    };
    keys.insert("steps".to_owned(), steps);
    Ok(())
}
