//! Checks and hints for somebody who has the board in front of them, which point there and name no cell.
//!
//! Their scenes hold only the pointing, to be drawn over the walls that the page has already.

use unriddle_core::reasoning::{Judgement, Rating, Verdict, Walkthrough, WalkthroughStep};
use unriddle_core::wording::counted;
use unriddle_core::{Error, Facts, Puzzle, Search};

use crate::standing::Standing;
use crate::{Maze, draw};

/// The way is drawn this many steps past a junction, which shows the turn at a glance.
const BEYOND: usize = 2;
/// Each step of an explanation draws the way behind it. All together draw about this many cells of that.
const MOST_CELLS_BEHIND: usize = 100_000;

/// A maze whose advice points on the board.
pub struct Pointing<'a> {
    /// The maze.
    pub maze: &'a Maze,
    /// Whether a step draws the way on, besides ringing the junction.
    pub shows_the_way: bool,
}

impl Walkthrough for Pointing<'_> {
    fn legend(&self) -> &'static str {
        "The line is the way on, and the circled spot is the junction."
    }

    fn judge(&self, attempt: &str, search: &mut Search<'_>) -> Result<Judgement, Error> {
        let standing = Standing::of(self.maze, attempt, search)?;
        let (summary, ringed) = match (&standing.walked.fault, standing.dead_end) {
            (Some(_), _) => ("A wall stops the route at the circled spot.".to_owned(), Some(standing.here())),
            (None, Some(turn)) => {
                ("The turn at the circled spot leads only to dead ends.".to_owned(), Some(turn))
            }
            _ if standing.verdict() == Verdict::Complete => (standing.arrival(), None),
            _ => (format!("On track, with {} to go.", counted(standing.onwards.len() - 1, "step")), None),
        };
        Ok(Judgement {
            verdict: standing.verdict(),
            summary,
            facts: Facts::new(),
            caption: self.maze.caption(),
            scene: draw::pointing(self.maze.walls(), &[], ringed),
        })
    }

    fn walk(&self, attempt: &str, search: &mut Search<'_>) -> Result<Vec<WalkthroughStep>, Error> {
        self.steps(attempt, usize::MAX, search)
    }

    fn next_step(&self, attempt: &str, search: &mut Search<'_>) -> Result<Option<WalkthroughStep>, Error> {
        Ok(self.steps(attempt, 1, search)?.pop())
    }
}

impl Pointing<'_> {
    fn steps(
        &self,
        attempt: &str,
        most: usize,
        search: &mut Search<'_>,
    ) -> Result<Vec<WalkthroughStep>, Error> {
        let standing = Standing::of(self.maze, attempt, search)?;
        let (onwards, back, mut turns) = (&standing.onwards, standing.back(), standing.turns(self.maze));
        turns.truncate(most);
        let (last, behind, mut told) = (onwards.len() - 1, MOST_CELLS_BEHIND / turns.len().max(1), 0usize);
        let step = |(step, ways): (usize, usize)| {
            let (technique, place, idea, text) = match step {
                _ if step == last => (
                    "Corridor",
                    "There is no more choice to make.",
                    "Follow the corridor to the exit.".to_owned(),
                    "Follow the green line to the exit.",
                ),
                _ if Some(step) == back => (
                    "Going back",
                    "Look again at the circled spot.",
                    "Go back to the circled spot, and take another way from there.".to_owned(),
                    "Go back to the circled spot, and follow the green line from there.",
                ),
                _ => (
                    "Junction",
                    "The next choice is at the circled spot.",
                    format!("There are {ways} ways on from the circled spot: follow each until it ends."),
                    "At the circled spot, follow the green line.",
                ),
            };
            let first = told.saturating_sub(behind).max(back.unwrap_or(0));
            let way = if self.shows_the_way { &onwards[first..=last.min(step + BEYOND)] } else { &[] };
            told = step;
            WalkthroughStep {
                technique,
                rating: Rating::from_tenths(10),
                text: text.to_owned(),
                facts: Facts::new(),
                illustrations: Vec::new(),
                hints: [place.to_owned(), idea],
                scene: draw::pointing(self.maze.walls(), way, Some(onwards[step])),
            }
        };
        Ok(turns.into_iter().map(step).collect())
    }
}
