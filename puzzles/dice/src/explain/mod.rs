//! Judges a player's placement, and talks through the rest.

pub(crate) mod attempt;
mod steps;

use attempt::Attempt;
use serde_json::json;
use unriddle_core::reasoning::{Judgement, Verdict, Walkthrough, WalkthroughStep};
use unriddle_core::wording::{agreeing, capitalised, counted};
use unriddle_core::{Cell, Code, Error, OutOfBudget, Puzzle, Search, facts};
use unriddle_scene::{Scene, Shape};

use crate::puzzle::Placed;
use crate::solve::finish;
use crate::solve::signs::Signs;
use crate::solve::task::Task;
use crate::{Dice, draw};

/// A picture for each step of a larger puzzle would be too much to read.
const MOST_PICTURED_FACES: usize = 240;

impl Walkthrough for Dice {
    fn legend(&self) -> &'static str {
        "The box under each letter holds the number of its die, and the faces in use are marked. \
         A step's picture shows the dice before it."
    }

    fn judge(&self, attempt: &str, search: &mut Search<'_>) -> Result<Judgement, Error> {
        let (Attempt { placed, mut mistakes }, signs) = (attempt::read(self, attempt)?, Signs::of(self));
        let impossible = finish(self, &signs, &[], search)?.err();
        if impossible.is_none() && mistakes.is_empty() {
            mistakes.extend(first_dead_end(self, &signs, &placed, search)?);
        }
        let left = self.letters.len() - placed.iter().map(|placed| placed.length).sum::<usize>();
        let mut sentences: Vec<String> =
            mistakes.iter().map(|(_, message)| capitalised(message) + ".").collect();
        sentences.extend(impossible.map(|reason| format!("The word cannot be made at all: {reason}.")));
        let (verdict, summary) = match (&sentences[..], left) {
            ([], 0) => (Verdict::Complete, "The dice spell the word.".to_owned()),
            ([], _) => {
                let (letters, verb) = (counted(left, "letter"), agreeing(left, "is", "are"));
                (
                    Verdict::OnTrack,
                    format!("No mistakes so far: {letters} {verb} left, and the word can be finished."),
                )
            }
            _ => (Verdict::Mistaken, sentences.join(" ")),
        };
        let mut scene = draw::scene(self, &placed);
        mistakes.iter().for_each(|&(position, _)| scene.add(Shape::Ring(draw::slot(&scene, position))));
        let mistakes = mistakes
            .iter()
            .map(|(position, message)| json!({"cell": Cell::new(0, *position), "message": message}));
        let facts = facts([("mistakes", mistakes.collect()), ("left", left.into())]);
        Ok(Judgement { verdict, summary, facts, caption: self.caption(), scene })
    }

    /// There are no steps from an attempt with a mistake in it.
    fn walk(&self, attempt: &str, search: &mut Search<'_>) -> Result<Vec<WalkthroughStep>, Error> {
        let (Attempt { mut placed, mistakes }, signs) = (attempt::read(self, attempt)?, Signs::of(self));
        finish(self, &signs, &[], search)?.map_err(|reason| Code::Unsolvable.error(reason))?;
        let (Ok(mut rest), []) = (finish(self, &signs, &placed, search)?, &mistakes[..]) else {
            return Ok(Vec::new());
        };
        let (word, faces) = (signs.spell(&self.spelling()), self.dice().iter().map(Vec::len).sum::<usize>());
        let mut walked = Vec::new();
        while let Some(task) = Task::new(&signs, &word, &placed).ok().filter(|_| !rest.is_empty()) {
            search.spend(1 + (faces + word.len()) / 32)?;
            let (index, finding) = steps::next(self, &task, &rest);
            let step = rest.remove(index);
            let (die, face) = (step.choice.die, step.choice.face);
            let placing = format!(
                "Put die {} at letter {}, showing face {} ({}).",
                die + 1,
                step.position + 1,
                face + 1,
                self.describe_face(step)
            );
            walked.push(WalkthroughStep {
                technique: finding.technique.name,
                rating: finding.technique.rating,
                text: format!("{} {placing}", finding.reason),
                facts: facts([
                    ("position", step.position.into()),
                    ("die", die.into()),
                    ("face", face.into()),
                ]),
                illustrations: Vec::new(),
                hints: [finding.nudge.clone(), format!("{} {}", finding.nudge, finding.technique.idea)],
                scene: if faces <= MOST_PICTURED_FACES {
                    draw::scene(self, &placed)
                } else {
                    Scene::new(0, 0)
                },
            });
            placed.push(step);
        }
        Ok(walked)
    }
}

/// In a puzzle that can be solved, the first entry after which it no longer can, and why.
fn first_dead_end(
    puzzle: &Dice,
    signs: &Signs,
    placed: &[Placed],
    search: &mut Search<'_>,
) -> Result<Option<(usize, String)>, OutOfBudget> {
    let Err(mut reason) = finish(puzzle, signs, placed, search)? else { return Ok(None) };
    let (mut alive, mut dead) = (0, placed.len());
    while dead - alive > 1 {
        let middle = alive.midpoint(dead);
        match finish(puzzle, signs, &placed[..middle], search)? {
            Ok(_) => alive = middle,
            Err(earlier) => (dead, reason) = (middle, earlier),
        }
    }
    let entry = placed[alive];
    let (die, text) = (entry.choice.die + 1, puzzle.text_under(entry));
    Ok(Some((
        entry.position,
        format!("die {die} for the {text}, letter {}, is a dead end: after it, {reason}", entry.position + 1),
    )))
}
