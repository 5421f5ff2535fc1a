//! Judges a user's route, and tells the way on from junction to junction.

use serde_json::json;
use unriddle_core::reasoning::{Grading, Judgement, Rating, Verdict, Walkthrough, WalkthroughStep};
use unriddle_core::wording::{capitalised, counted};
use unriddle_core::{Cell, Code, Error, Puzzle, Search, facts};

use crate::attempt::Walked;
use crate::draw::{self, Extras};
use crate::standing::Standing;
use crate::walls::named;
use crate::{Maze, Side, grade};

/// Every step of an explanation has a picture of the whole maze.
const MOST_CELLS_PICTURED: usize = 4_000_000;

impl Walkthrough for Maze {
    fn legend(&self) -> &'static str {
        "The line is the way so far, and the frame or ring is the junction. Cells are (row, column), from 0."
    }

    fn judge(&self, attempt: &str, search: &mut Search<'_>) -> Result<Judgement, Error> {
        let standing = Standing::of(self, attempt, search)?;
        let (here, verdict, left) = (standing.here(), standing.verdict(), standing.onwards.len() - 1);
        let mistake = match (&standing.walked.fault, standing.dead_end) {
            (Some(fault), _) => Some((here, "rule", fault.clone())),
            (None, Some(turn)) => {
                Some((turn, "dead-end", format!("the turn taken at {} leads only to dead ends", named(turn))))
            }
            (None, None) => None,
        };
        let summary = match (&mistake, verdict) {
            (Some((.., message)), _) => format!("{}.", capitalised(message)),
            (None, Verdict::Complete) => standing.arrival(),
            (None, _) => format!("On track at {}, with {} to go.", named(here), counted(left, "step")),
        };
        let cells = standing.walked.cells;
        let mistakes = Vec::from_iter(
            mistake
                .as_ref()
                .map(|(cell, cause, message)| json!({"cell": cell, "cause": cause, "message": message})),
        );
        let keys = [
            ("mistakes", json!(mistakes)),
            ("position", json!(here)),
            ("length", (cells.len() - 1).into()),
            ("left", left.into()),
        ];
        let scene = draw::scene(
            self,
            Extras { route: cells, mistake: mistake.map(|mistake| mistake.0), ..Extras::default() },
        );
        Ok(Judgement { verdict, summary, facts: facts(keys), caption: self.caption(), scene })
    }

    fn walk(&self, attempt: &str, search: &mut Search<'_>) -> Result<Vec<WalkthroughStep>, Error> {
        self.steps_from(attempt, usize::MAX, search)
    }

    fn next_step(&self, attempt: &str, search: &mut Search<'_>) -> Result<Option<WalkthroughStep>, Error> {
        Ok(self.steps_from(attempt, 1, search)?.pop())
    }

    fn grade(&self, search: &mut Search<'_>) -> Option<Result<Grading, Error>> {
        Some(grade::grading(self, search))
    }
}

/// Moves in words: "right 3, down".
fn in_words(sides: &[Side]) -> String {
    let run =
        |run: &[Side]| if run.len() > 1 { format!("{} {}", run[0], run.len()) } else { run[0].to_string() };
    sides.chunk_by(|a, b| a.to_string() == b.to_string()).map(run).collect::<Vec<_>>().join(", ")
}

impl Maze {
    fn steps_from(
        &self,
        attempt: &str,
        most: usize,
        search: &mut Search<'_>,
    ) -> Result<Vec<WalkthroughStep>, Error> {
        let standing = Standing::of(self, attempt, search)?;
        let (back, mut turns) = (standing.back(), standing.turns(self));
        let Standing { walked: Walked { mut cells, mut fault }, onwards, .. } = standing;
        let side =
            |pair: &[Cell]| self.walls.open_sides(pair[0]).find(|way| way.1 == pair[1]).map(|way| way.0);
        let (sides, last): (Vec<Side>, _) =
            (onwards.windows(2).filter_map(side).collect(), onwards.len() - 1);
        turns.truncate(most);
        if turns.len() > 1 && turns.len().saturating_mul(self.walls.tiling().slots()) > MOST_CELLS_PICTURED {
            let error = Code::Limit.error(format!(
                "the route has {}, too many to explain in so large a maze",
                counted(turns.len(), "junction")
            ));
            return Err(error.with_advice("hint gives the next, and solve gives the route"));
        }
        let (mut steps, mut told) = (Vec::new(), 0);
        for (step, ways) in turns {
            search.spend(self.walls.tiling().slots() / 16)?;
            let (at, approach, end) =
                (named(onwards[step]), in_words(&sides[told..step]), last.min(step + 1));
            let turn = || match sides[step] {
                side @ Side::Outward(_) => format!("{side}, to {}", named(onwards[end])),
                side => side.to_string(),
            };
            let (technique, place, idea, text) = match step {
                _ if step == last => (
                    "corridor",
                    "There is no more choice to make.".to_owned(),
                    "Follow the corridor to the exit.".to_owned(),
                    format!("Go {approach} to the exit."),
                ),
                _ if Some(step) == back => (
                    "going back",
                    format!("Look again at {at}."),
                    format!("The best way on is back to {at}, and another way from there."),
                    format!("Go back {approach} to {at}, and there go {}.", turn()),
                ),
                _ => {
                    let lead_in = if step > told {
                        format!("Go {approach} to {at}. There")
                    } else {
                        format!("At {at}")
                    };
                    (
                        "junction",
                        format!("The next choice is at {at}."),
                        format!("At {at} there are {ways} ways on: follow each until it ends."),
                        format!("{lead_in}, go {}.", turn()),
                    )
                }
            };
            let preface = fault.take().map(|fault| format!("{}. ", capitalised(&fault))).unwrap_or_default();
            steps.push(WalkthroughStep {
                technique,
                rating: Rating::from_tenths(10),
                text: format!("{preface}{text}"),
                facts: facts([
                    ("cell", json!(onwards[step])),
                    ("moves", in_words(&sides[told..end]).into()),
                    ("path", json!(onwards[told..=end])),
                ]),
                illustrations: Vec::new(),
                hints: [place, idea].map(|hint| format!("{preface}{hint}")),
                scene: draw::scene(
                    self,
                    Extras { route: cells.clone(), highlight: Some(onwards[step]), ..Extras::default() },
                ),
            });
            cells.extend(&onwards[told + 1..=end]);
            told = end;
        }
        Ok(steps)
    }
}

#[cfg(test)]
mod tests {
    use unriddle_core::Budget;

    use super::*;

    const FORK: &str = "maze/1S111/10001/10101/10101/111E1";

    fn judged(maze: &str, attempt: &str) -> (Verdict, String) {
        let judgement =
            maze.parse::<Maze>().unwrap().judge(attempt, &mut Search::new(&Budget::unlimited())).unwrap();
        (judgement.verdict, judgement.summary)
    }

    fn told(attempt: &str) -> Vec<String> {
        let steps =
            FORK.parse::<Maze>().unwrap().walk(attempt, &mut Search::new(&Budget::unlimited())).unwrap();
        steps.into_iter().map(|step| step.text).collect()
    }

    #[test]
    fn a_route_is_read_in_any_notation() {
        for attempt in [
            "SEESSS",
            "drrddd",
            "down, right 2, then down 3",
            "D R2 D3",
            "(1, 1) (1, 3) (4, 3)",
            "[[0,1],[1,1],[1,2],[1,3],[4,3]]",
        ] {
            assert_eq!(
                judged(FORK, attempt),
                (Verdict::Complete, "The route reaches the exit in 6 steps, and none is shorter.".into())
            );
        }
    }

    #[test]
    fn walls_and_dead_ends_are_mistakes_but_a_longer_way_is_not() {
        assert_eq!(
            judged(FORK, "SW"),
            (Verdict::Mistaken, "Move 2 goes left from (1, 1), into a wall.".into())
        );
        assert_eq!(judged(FORK, "1,1 2,3").1, "The route jumps from (1, 1) to (2, 3).");
        assert_eq!(
            judged(FORK, "SSS"),
            (Verdict::Mistaken, "The turn taken at (1, 1) leads only to dead ends.".into())
        );
        assert_eq!(
            judged(FORK, "SSNE"),
            (Verdict::OnTrack, "On track at (1, 2), with 4 steps to go.".into())
        );
        assert_eq!(judged("maze/SE0/010/000", "S").0, Verdict::OnTrack);
    }

    #[test]
    fn the_way_is_told_from_junction_to_junction() {
        assert_eq!(told(""), ["Go down to (1, 1). There, go right.", "Go right, down 3 to the exit."]);
        assert_eq!(told("SSS")[0], "Go back up 2 to (1, 1), and there go right.");
        assert!(told("SEESSS").is_empty());
    }
}
