//! Opens games, and lays them out.

use unriddle_core::reasoning::{Attempt, Notation};
use unriddle_core::{Error, Facts};
use unriddle_csp::play::written;
use unriddle_play::{Game, Play, Table, Touch};
use unriddle_text::Parse;
use unriddle_vision::{Claim, Guess, Reading};

use super::Seeing;
use super::answer::Subject;
use crate::Response;
use crate::play::{Laid, Opening};

pub(super) struct Playing<P> {
    to_draft: fn(&P) -> String,
    play: fn(Game, bool, Option<&Touch>) -> Result<Table, Error>,
}

impl<P: Parse> Playing<P> {
    /// For a kind that has no tools.
    pub fn by_sight() -> Self {
        let play = |game: Game, _, touch: Option<&Touch>| {
            let scene = unriddle_text::parse::<P>(&game.puzzle)?.draw(None);
            touch.map_or_else(|| Ok(Table::new(game, scene)), |touch| Err(touch.refusal()))
        };
        Self { to_draft: P::to_text, play }
    }

    pub fn by_touch() -> Self
    where
        P: Play,
    {
        Self { to_draft: P::to_draft, play: P::play }
    }

    pub fn lay(&self, game: Game, is_editing: bool, touch: Option<&Touch>) -> Result<Laid, Error> {
        let mut table = (self.play)(game, is_editing, touch)?;
        let puzzle = unriddle_text::parse::<P>(&table.game.puzzle);
        let at_fault =
            puzzle.as_ref().err().into_iter().flat_map(Error::faults).flat_map(|fault| &fault.cells);
        at_fault.for_each(|&cell| table.scene.add(unriddle_scene::Shape::Ring(table.scene.locate(cell))));
        let caption = puzzle.as_ref().map_or_else(|_| P::KIND.title.to_owned(), P::caption);
        Ok(Laid::new(table, caption, puzzle.map(|puzzle| puzzle.rules())))
    }

    pub fn opened(&self, subject: &Subject<P>) -> Response {
        let puzzle = (!subject.is_a_picture()).then(|| (self.to_draft)(subject.puzzle()));
        let attempt = subject.progress().map(|saved| written(saved, Notation::Numbers)).unwrap_or_default();
        let game = puzzle.map(|puzzle| Game { puzzle, attempt, ..Game::default() });
        let page = subject.backdrop().filter(|_| game.is_none() && subject.facts().contains_key("page"));
        let opening = Opening { game, page, ..Opening::default() };
        Response { opening: Some(Box::new(opening)), ..subject.response(Facts::new, Box::default) }
    }

    /// The game in a grid of a picture, even if it breaks the rules as read.
    pub fn seen(&self, guess: &Guess<P>, seeing: &Seeing<P>) -> Option<(Claim, Opening)> {
        let opening = match (&guess.reading, &guess.misreading) {
            (Ok(reading), _) => opening(reading, (self.to_draft)(&reading.puzzle), seeing.spell_entry),
            (_, misreading) => misreading
                .as_ref()
                .map(|reading| opening(reading, reading.puzzle.clone(), seeing.spell_entry))?,
        };
        Some((guess.claim.clone(), opening))
    }
}

fn opening<T>(reading: &Reading<T>, puzzle: String, spell: fn(u8) -> char) -> Opening {
    let (mut attempt, has_signs) = (Attempt::from(reading.entries.clone()), spell(1) == '*');
    reading.candidates.iter().for_each(|(cell, values)| attempt.note(*cell, values.iter().copied()));
    let attempt = if has_signs {
        reading.entries.rows_with(spell).join("/")
    } else {
        written(&attempt, Notation::Numbers)
    };
    let colours = reading.grounds.iter().map(|ground| ground.paper).filter(|_| has_signs).collect();
    Opening {
        game: Some(Game { puzzle, attempt, colours }),
        doubts: reading.doubts.clone(),
        notes: reading.notes.iter().chain(&reading.warning).cloned().collect(),
        board: Some(reading.lattice.clone()),
        ..Opening::default()
    }
}
