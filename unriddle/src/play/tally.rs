//! Combines the readings of several frames.
//!
//! A proper puzzle is taken whole, since a mixture of two need be none. Otherwise, and always for the player's marks,
//! each cell and clue goes to the majority, and one with a narrow majority is in doubt.

use serde::{Deserialize, Serialize};
use unriddle_core::Place;
use unriddle_grid::{BoardKind, text};
use unriddle_play::Game;

use super::Opening;
use super::ballot::{Ballot, elect, is_narrow, winner};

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

    /// None if it is a reading of another kind.
    fn ballot(&self, kind: &BoardKind) -> Option<Ballot> {
        (self.kind == kind.kind.name).then(|| text::draft(kind, &self.game.puzzle).ok().map(Ballot::of))?
    }
}

impl Tally {
    pub(super) fn certain_kind(&self) -> Option<&str> {
        self.sightings.last().filter(|latest| latest.is_certain).map(|latest| latest.kind.as_str())
    }

    /// What the frames now agree on, unless this one seems a misreading.
    pub(super) fn count(&mut self, kind: &BoardKind, latest: Sighting) -> Option<Agreed> {
        let ballot = latest.ballot(kind)?;
        if !self.sightings.iter().filter_map(|known| known.ballot(kind)).any(|known| known.resembles(&ballot))
        {
            let is_worth_keeping = self.sightings.iter().any(|known| known.is_certain) && !latest.is_certain;
            if is_worth_keeping && self.strangers < MOST_STRANGERS {
                self.strangers += 1;
                return None;
            }
            self.sightings.clear();
        }
        self.sightings.retain(|known| known.ballot(kind).is_some_and(|known| known.is_shaped_like(&ballot)));
        self.sightings.drain(..self.sightings.len().saturating_sub(MOST_SIGHTINGS - 1));
        self.sightings.push(latest);
        self.strangers = 0;
        self.agreed(kind)
    }

    fn agreed(&self, kind: &BoardKind) -> Option<Agreed> {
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

        let ballots: Vec<Ballot> = voters.iter().filter_map(|voter| voter.ballot(kind)).collect();
        let (board, mut doubts) = elect(&ballots)?;
        let (attempt, contested) = vote(voters.iter().map(|voter| voter.game.attempt.as_str()))?;
        let is_usual = |at: &&[isize; 2]| {
            2 * voters.iter().filter(|voter| voter.doubts.contains(at)).count() >= voters.len()
        };
        let usual = voters.iter().flat_map(|voter| &voter.doubts).filter(is_usual);
        doubts.extend(contested.iter().chain(usual).map(|&[row, column]| Place::new(row, column)));
        doubts.sort_unstable();
        doubts.dedup();

        let (puzzle, colours) = (text::lines(kind, &board).join("/"), voters.last()?.game.colours.clone());
        Some(Agreed { game: Game { puzzle, attempt, colours }, doubts, is_sure })
    }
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

/// The marks that most attempts have, cell by cell, and the places with a narrow majority.
fn vote<'a>(texts: impl Iterator<Item = &'a str>) -> Option<(String, Vec<[isize; 2]>)> {
    let (grids, mut contested): (Vec<_>, _) = (texts.map(cells).collect(), Vec::new());
    let mut mark = |row: usize, column: usize| {
        let votes: Vec<&str> = grids.iter().filter_map(|grid| grid.get(row)?.get(column).copied()).collect();
        let (best, count) = winner(&votes).unwrap_or_default();
        contested.extend(is_narrow(count, votes.len()).then_some([row as isize, column as isize]));
        best
    };
    let rows = grids.last()?.iter().enumerate();
    let rows: Vec<String> =
        rows.map(|(row, cells)| (0..cells.len()).map(|column| mark(row, column)).collect()).collect();
    Some((rows.join("/"), contested))
}

#[cfg(test)]
mod tests {
    use unriddle_csp::FromBoard;

    use super::*;
    use crate::{Binary, Calcudoku, Futoshiki, Kakuro, Nonogram, Skyscrapers};

    fn see<P: FromBoard>(tally: &mut Tally, rows: &str, attempt: &str, is_certain: bool) -> Option<Agreed> {
        let kind = P::BOARD_KIND.kind.name.to_owned();
        let game =
            Game { puzzle: format!("{kind}/{rows}"), attempt: attempt.to_owned(), colours: Vec::new() };
        tally.count(P::BOARD_KIND, Sighting { kind, game, doubts: Vec::new(), is_certain })
    }

    /// Three frames each misread one part of a puzzle. The first two leave these places in doubt.
    fn assert_outvoted<P: FromBoard>(right: &str, slips: [(&str, &str); 3], doubts: &[(isize, isize)]) {
        let mut tally = Tally::default();
        let [_, tied, agreed] = slips.map(|(part, misread)| {
            assert!(right.contains(part), "{part}");
            see::<P>(&mut tally, &right.replacen(part, misread, 1), "", false).unwrap()
        });
        assert_eq!(tied.doubts, Vec::from_iter(doubts.iter().map(|&(row, column)| Place::new(row, column))));
        assert_eq!(agreed.game.puzzle.split_once('/').unwrap().1, right);
        assert!(agreed.doubts.is_empty() && !agreed.is_sure);
    }

    #[test]
    fn frames_that_each_misread_a_clue_give_the_right_puzzle() {
        assert_outvoted::<Skyscrapers>(
            ".123./1...3/2.3.2/3...1/.....",
            [(".123.", ".128."), ("2.3.2", "2...2"), ("3...1", "3....")],
            &[(-1, 2), (1, 1)],
        );
        assert_outvoted::<Futoshiki>(
            "less r1c1 r1c2/less r2c2 r1c2/less r3c3 r3c4/less r4c1 r4c2/1.../..2./.3../...4",
            [("less r1c1 r1c2/", ""), ("r3c3 r3c4", "r3c4 r3c3"), ("..2.", "....")],
            &[(0, 0), (2, 2)],
        );
        assert_outvoted::<Kakuro>(
            r"\ 4\ 11\ 17\/\15 . . ./\17 . . .",
            [(r"11\", r"1\"), (r"\17 ", r"\7 "), (r"4\", r"\")],
            &[(0, 2), (2, 0)],
        );
        assert_outvoted::<Nonogram>(
            "rows 4 1,1 4/columns 3 1,1 1,1 3",
            [("4 1,1", "4 11"), ("columns 3", "columns 2"), ("4/", "1/")],
            &[(-1, 0), (1, -1)],
        );
        assert_outvoted::<Calcudoku>(
            "cage 3+ r1c1 r1c2/cage 3 r1c3/cage 2 r2c1/cage 12x r2c2 r2c3/cage 3 r3c1/cage 1 r3c2/cage 2 r3c3/1../..1/.1.",
            [("3+ r1c1 r1c2/cage 3", "3+ r1c1 r1c2"), ("12x", "2x"), ("cage 1 ", "cage 7 ")],
            &[(0, 0), (0, 2), (1, 1)],
        );
    }

    #[test]
    fn marks_are_voted_on_in_their_own_cells_whatever_lines_come_first() {
        let (mut tally, rows) =
            (Tally::default(), "same r1c1 r1c2/differ r2c1 r2c2/0...../....../....../.....1");
        let mut seen = |last| see::<Binary>(&mut tally, rows, &format!(".0..../....../....../{last}"), true);
        seen("....0.");
        assert_eq!(seen("....1.").unwrap().doubts, [Place::new(3, 4)]);
        assert_eq!(seen("....0.").unwrap().game.attempt, ".0..../....../....../....0.");
    }

    #[test]
    fn a_bracket_of_notes_is_one_cell() {
        let (marks, contested) = vote(["[13].2", "3.2", "[13].4"].into_iter()).unwrap();
        assert_eq!((marks.as_str(), contested), ("[13].2", Vec::new()));
    }

    #[test]
    fn a_sure_puzzle_outlasts_bad_frames_but_not_another_puzzle() {
        let mut tally = Tally::default();
        let mut seen = |rows, is_certain| see::<Calcudoku>(&mut tally, rows, ".../.../...", is_certain);
        assert!(!seen("123/231/.12", true).unwrap().is_sure);
        assert_eq!(seen("123/231/.11", false).unwrap().game.puzzle, "calcudoku/123/231/.12");
        assert!(seen("3../.../..3", false).is_none());
        assert!(seen("123/231/.12", true).unwrap().is_sure);
        let next = seen("31./1.3/231", true).unwrap();
        assert_eq!((next.game.puzzle.as_str(), next.is_sure), ("calcudoku/31./1.3/231", false));
    }
}
