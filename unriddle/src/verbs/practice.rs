//! Makes a puzzle to practise a technique on, with the position in which that is the next step.

use unriddle_core::reasoning::{Attempt, Level, Style};
use unriddle_core::{Code, Error, Parsed, Search, message, option};
use unriddle_csp::making::techniques_named;
use unriddle_scene::Scene;

use super::subject::Subject;
use crate::Response;
use crate::adapter::{AnyKind, AnyPuzzle, Teacher};

/// A puzzle that needs a technique nearly always has such a position, but a hint may find a way round it.
const MOST_PUZZLES: usize = 20;

pub(super) struct Exercise {
    technique: &'static str,
    attempt: String,
    scene: Option<Scene>,
}

/// The first of the puzzles from `make` that has a position for the technique.
pub(super) fn find<'a>(
    kind: &dyn AnyKind,
    technique: &str,
    search: &mut Search<'_>,
    make: &mut dyn FnMut(&mut Search<'_>) -> Result<Parsed<AnyPuzzle<'a>>, Error>,
) -> Result<(Parsed<AnyPuzzle<'a>>, Exercise), Error> {
    let mut style = Style::default();
    style.has_pictures = true;
    let (plain, info) = (Style::default(), kind.info());
    let techniques = techniques_named(info.kind.title, info.techniques, technique)?;
    for _ in 0..MOST_PUZZLES {
        let made = make(search)?;
        let found = match (made.puzzle.teacher(&plain), made.puzzle.teacher(&style)) {
            (Some(Teacher::Marks(tutor)), Some(Teacher::Marks(painter))) => {
                let exercise = |attempt: Attempt, search: &mut Search<'_>| {
                    let first = tutor.hint(&attempt, Level::Deduction, search)?.steps;
                    let scene = painter.review(&attempt, false, search)?.scene;
                    let technique = first.first().map_or("", |step| step.technique);
                    Ok::<_, Error>(Exercise { technique, attempt: tutor.write_attempt(&attempt), scene })
                };
                tutor.practice(&techniques, search)?.map(|attempt| exercise(attempt, search)).transpose()?
            }
            _ => {
                return Err(
                    Code::Unsupported.error(format!("{} has no techniques to practise", info.kind.title))
                );
            }
        };
        if let Some(exercise) = found {
            return Ok((made, exercise));
        }
    }
    Err(Code::Infeasible.error(format!("no hint on {MOST_PUZZLES} puzzles started with {technique}")))
}

impl Exercise {
    /// Adds the keys `attempt` and `technique` to the response for its puzzle, and shows the position in place of the puzzle's text.
    pub fn add_to(self, response: &mut Response, subject: &Subject<'_>) {
        let Self { technique, attempt, scene } = self;
        if subject.detail.has_facts() {
            response.facts.insert("attempt".to_owned(), attempt.as_str().into());
            response.facts.insert("technique".to_owned(), technique.into());
        }
        if let Some(view) = &mut response.view {
            let help = message!("For a hint, give the position as ", option("attempt"), ".").advisory();
            let lines = [
                message!("Find the next step: {technique}."),
                format!("Puzzle: {}", subject.puzzle().to_text()).into(),
                message!("Position: {attempt}"),
                help,
            ];
            (view.is_bare, view.scene, view.prose) = (false, scene, lines.map(Into::into).into());
        }
    }
}
