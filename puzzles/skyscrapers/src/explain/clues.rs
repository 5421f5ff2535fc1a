//! What clues say before anything is known of their lines.

use unriddle_core::reasoning::Technique;
use unriddle_core::wording::{agreeing, number_word};
use unriddle_csp::latin::LatinBoard;
use unriddle_csp::probing::Finding;
use unriddle_csp::tutor::Rationale;

use super::layout::{Change, Found, Layout, View};

pub(super) const CLUE_OF_ONE: Technique = Technique::new(
    "clue of 1",
    10,
    "A clue of 1 sees only the building next to it, which must be the tallest.",
);
pub(super) const STAIRCASE: Technique = Technique::new(
    "staircase",
    10,
    "A clue as large as the grid sees every building, so they rise one by one.",
);
pub(super) const FACING_CLUES: Technique = Technique::new(
    "facing clues",
    12,
    "Facing clues that add up to one more than the size see every building between them, which fixes where the tallest stands.",
);
pub(super) const DISTANCE: Technique = Technique::new(
    "height by distance",
    13,
    "A tall building close to a large clue would hide too many, so the nearest cells have a limit on their height.",
);

impl Layout<'_> {
    /// Places some heights, each given from 0 with its distance from a clue.
    fn placing(
        &self,
        board: &LatinBoard,
        view: View,
        heights: impl Iterator<Item = (usize, usize)>,
    ) -> Found {
        let wanted = heights
            .map(|(distance, height)| (self.cell(view, distance), height))
            .filter(|&(cell, height)| usize::from(board.filled[cell]) != height + 1);
        let candidates: Vec<usize> =
            wanted.map(|(cell, height)| self.latin.candidate(cell, height)).collect();
        match candidates.iter().all(|&candidate| self.latin.is_live(&board.groups, candidate)) {
            _ if candidates.is_empty() => Finding::Nothing,
            true => Finding::Change(Change::PlaceAll(candidates)),
            false => Finding::Broken,
        }
    }

    /// Puts the tallest as near to a clue as the clue allows: for a clue of 1, or one of two facing clues.
    pub fn tallest(&self, board: &LatinBoard, view: View) -> Found {
        self.placing(board, view, std::iter::once((view.seen - 1, self.size - 1)))
    }

    pub fn tell_tallest(&self, board: &LatinBoard, view: View) -> Rationale {
        let (size, facing) = (self.size, self.views(view.line).into_iter().flatten().collect::<Vec<_>>());
        let rationale = match facing[..] {
            [near, far] if view.seen > 1 => {
                let reason = format!(
                    "{} and {} add up to {}, which leaves the {size} one place",
                    self.say_clue(near),
                    self.say_clue(far),
                    size + 1
                );
                self.about(&facing, reason)
            }
            _ => self.about(&[view], format!("{} sees only the tallest building", self.say_clue(view))),
        };
        self.unless_it_fits(rationale, board, view, [(view.seen - 1, size - 1)])
    }

    pub fn staircase(&self, board: &LatinBoard, view: View) -> Found {
        self.placing(board, view, (0..self.size).map(|distance| (distance, distance)))
    }

    pub fn tell_staircase(&self, board: &LatinBoard, view: View) -> Rationale {
        let rationale = self
            .about(&[view], format!("{} sees every building, so they rise one by one", self.say_clue(view)));
        self.unless_it_fits(rationale, board, view, (0..self.size).map(|distance| (distance, distance)))
    }

    pub fn distance(&self, board: &LatinBoard, view: View) -> Found {
        self.keeping(
            view,
            &self.heights(board, view),
            &std::array::from_fn(|distance| (1 << (self.size + 1 + distance - view.seen)) - 1),
        )
    }

    pub fn tell_distance(&self, board: &LatinBoard, view: View) -> Rationale {
        let (taller, limit) = (view.seen - 1, self.size + 1 - view.seen);
        let heights = self.heights(board, view);
        if let Some(distance) =
            (0..taller).find(|&distance| heights[distance] & ((1 << (limit + distance)) - 1) == 0)
        {
            let (clue, cell) = (self.say_clue(view), self.latin.frame.cell(self.cell(view, distance)));
            let reason =
                format!("{clue} sees too few buildings, since {cell} is taller than {}", limit + distance);
            return self.about(&[view], reason).with_candidates();
        }
        let reason = format!(
            "{} needs {} taller {} behind the first, which is then {limit} at most{}",
            self.say_clue(view),
            number_word(taller),
            agreeing(taller, "building", "buildings"),
            agreeing(taller, "", ", and the limit rises by one with each cell"),
        );
        self.about(&[view], reason).with_candidates()
    }

    /// Adds the first of some heights, each given from 0 with its distance, that its cell cannot take.
    fn unless_it_fits(
        &self,
        mut rationale: Rationale,
        board: &LatinBoard,
        view: View,
        heights: impl IntoIterator<Item = (usize, usize)>,
    ) -> Rationale {
        let allowed = self.heights(board, view);
        if let Some((distance, height)) =
            heights.into_iter().find(|&(distance, height)| allowed[distance] >> height & 1 == 0)
        {
            rationale.reason += &format!(
                ", and {} cannot be {}",
                self.latin.frame.cell(self.cell(view, distance)),
                height + 1
            );
        }
        rationale
    }
}
