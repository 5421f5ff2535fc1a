//! Combines the readings of several frames.
//!
//! A proper puzzle is taken whole, since a mixture of two need be none. Otherwise, and always for the player's marks,
//! each cell goes to the majority, and one with a narrow majority is in doubt.

use serde::{Deserialize, Serialize};
use unriddle_core::Place;
use unriddle_play::Game;

use super::Opening;

const MOST_SIGHTINGS: usize = 7;
/// After this many unsure readings of something else, the puzzle is taken to have gone.
const MOST_STRANGERS: usize = 2;

/// The latest readings of one puzzle. It starts empty.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    sightings: Vec<Sighting>,
    strangers: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Sighting {
    kind: String,
    game: Game,
    doubts: Vec<[isize; 2]>,
    is_certain: bool,
}

pub(super) struct Agreed {
    pub game: Game,
    pub doubts: Vec<Place>,
    pub is_sure: bool,
}

impl Sighting {
    pub fn new(kind: &str, opening: &Opening, is_certain: bool) -> Self {
        let doubts = opening.doubts.iter().map(|place| [place.row, place.column]).collect();
        Self { kind: kind.to_owned(), game: opening.game.clone().unwrap_or_default(), doubts, is_certain }
    }

    /// Whether most of what either has in its cells is the same.
    fn resembles(&self, other: &Self) -> bool {
        let [mine, theirs] = [self, other].map(|sighting| cells(rows(&sighting.game.puzzle)).concat());
        let marked = || mine.iter().zip(&theirs).filter(|&(a, b)| [*a, *b] != ["."; 2]);
        self.kind == other.kind
            && mine.len() == theirs.len()
            && 3 * marked().filter(|(a, b)| a != b).count() <= marked().count()
    }
}

impl Tally {
    pub(super) fn certain_kind(&self) -> Option<&str> {
        self.sightings.last().filter(|latest| latest.is_certain).map(|latest| latest.kind.as_str())
    }

    /// What the frames now agree on, unless this one seems a misreading.
    pub(super) fn count(&mut self, latest: Sighting) -> Option<Agreed> {
        if !self.sightings.iter().any(|known| known.resembles(&latest)) {
            let is_worth_keeping = self.sightings.iter().any(|known| known.is_certain) && !latest.is_certain;
            if is_worth_keeping && self.strangers < MOST_STRANGERS {
                self.strangers += 1;
                return None;
            }
            self.sightings.clear();
        }
        self.sightings.drain(..self.sightings.len().saturating_sub(MOST_SIGHTINGS - 1));
        self.sightings.push(latest);
        self.strangers = 0;
        self.agreed()
    }

    fn agreed(&self) -> Option<Agreed> {
        let (all, latest) = (&self.sightings, self.sightings.last()?);
        let certain = || all.iter().filter(|sighting| sighting.is_certain);
        let backers = |one: &Sighting| {
            certain().filter(|other| other.game.puzzle == one.game.puzzle).collect::<Vec<_>>()
        };
        let proper = certain().map(backers).max_by_key(Vec::len);
        let is_sure = proper
            .as_ref()
            .is_some_and(|backers| backers.len() > 1 && std::ptr::eq(backers[backers.len() - 1], latest));
        let voters = proper.unwrap_or_else(|| all.iter().collect());

        let leader = &voters.last()?.game;
        let (print, contested) = vote(voters.iter().map(|voter| rows(&voter.game.puzzle)))?;
        let (attempt, mut doubts) = vote(voters.iter().map(|voter| voter.game.attempt.as_str()))?;
        let margin = (print.matches('/').count() as isize - attempt.matches('/').count() as isize) / 2;
        doubts.extend(contested.into_iter().map(|at| at.map(|along| along - margin)));
        let is_usual = |at: &&[isize; 2]| {
            2 * voters.iter().filter(|voter| voter.doubts.contains(at)).count() >= voters.len()
        };
        doubts.extend(voters.iter().flat_map(|voter| &voter.doubts).filter(is_usual));
        doubts.sort_unstable();
        doubts.dedup();

        let puzzle = format!("{}/{print}", leader.puzzle.split('/').next()?);
        let doubts = doubts.into_iter().map(|[row, column]| Place::new(row, column)).collect();
        Some(Agreed { game: Game { puzzle, attempt, colours: leader.colours.clone() }, doubts, is_sure })
    }
}

/// A text form without its header.
fn rows(puzzle: &str) -> &str {
    puzzle.split_once('/').map_or("", |parts| parts.1)
}

/// Each row's cells, where a bracket of notes is one.
fn cells(rows: &str) -> Vec<Vec<&str>> {
    let ends_a_cell = || {
        let mut is_inside = false;
        move |character: char| {
            is_inside = character == '[' || (is_inside && character != ']');
            !is_inside
        }
    };
    rows.split('/').map(|row| row.split_inclusive(ends_a_cell()).collect()).collect()
}

/// The rows that most texts have, cell by cell, and where fewer than two thirds agree. Ties go to the later.
fn vote<'a>(texts: impl Iterator<Item = &'a str>) -> Option<(String, Vec<[isize; 2]>)> {
    let (grids, mut contested): (Vec<_>, _) = (texts.map(cells).collect(), Vec::new());
    let mut winner = |row: usize, column: usize| {
        let votes: Vec<&str> = grids.iter().filter_map(|grid| grid.get(row)?.get(column).copied()).collect();
        let count = |one: &str| votes.iter().filter(|&&other| other == one).count();
        let best = votes.iter().copied().max_by_key(|one| count(one)).unwrap_or_default();
        contested.extend((3 * count(best) < 2 * votes.len()).then_some([row as isize, column as isize]));
        best
    };
    let rows = grids.last()?.iter().enumerate();
    let rows: Vec<String> =
        rows.map(|(row, cells)| (0..cells.len()).map(|column| winner(row, column)).collect()).collect();
    Some((rows.join("/"), contested))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seen(rows: &str, attempt: &str, is_certain: bool) -> Sighting {
        let game = Game { puzzle: format!("latin/{rows}"), attempt: attempt.to_owned(), colours: Vec::new() };
        Sighting { kind: "latin".to_owned(), game, doubts: Vec::new(), is_certain }
    }

    #[test]
    fn frames_that_each_misread_a_cell_give_the_right_puzzle() {
        let mut tally = Tally::default();
        tally.count(seen("223/231/.12", ".../.../[13]..", false));
        let tied = tally.count(seen("123/331/.12", ".../.../[13]..", false)).unwrap();
        assert_eq!(tied.doubts, [Place::new(0, 0), Place::new(1, 0)]);
        let agreed = tally.count(seen("123/231/.11", ".../.../3..", false)).unwrap();
        assert_eq!([agreed.game.puzzle, agreed.game.attempt], ["latin/123/231/.12", ".../.../[13].."]);
        assert!(agreed.doubts.is_empty() && !agreed.is_sure);
    }

    #[test]
    fn a_sure_puzzle_outlasts_bad_frames_but_not_another_puzzle() {
        let (mut tally, blank) = (Tally::default(), ".../.../...");
        assert!(!tally.count(seen("123/231/.12", blank, true)).unwrap().is_sure);
        assert_eq!(tally.count(seen("123/231/.11", blank, false)).unwrap().game.puzzle, "latin/123/231/.12");
        assert!(tally.count(seen("3../.../..3", blank, false)).is_none());
        assert!(tally.count(seen("123/231/.12", blank, true)).unwrap().is_sure);
        let next = tally.count(seen("31./1.3/231", blank, true)).unwrap();
        assert_eq!((next.game.puzzle.as_str(), next.is_sure), ("latin/31./1.3/231", false));
    }
}
