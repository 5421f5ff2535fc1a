//! How a user's route stands, and where it has choices to make. `explain` and `play` each put that into words.

use unriddle_core::reasoning::Verdict;
use unriddle_core::wording::counted;
use unriddle_core::{Cell, Code, Error, Search};

use crate::attempt::{Walked, walk};
use crate::{Maze, solve};

pub(crate) struct Standing {
    pub walked: Walked,
    /// A shortest way from the end of the route to an exit.
    pub onwards: Vec<Cell>,
    /// The turn after which every way on crosses the way come.
    pub dead_end: Option<Cell>,
    /// The steps of a shortest way from the entry.
    fewest: usize,
}

impl Standing {
    /// Fails if the maze has no solution.
    pub fn of(maze: &Maze, attempt: &str, search: &mut Search<'_>) -> Result<Self, Error> {
        let (fewest, walked) = (solve::needed(maze, search)?.length(), walk(maze, attempt)?);
        let onwards = solve::shortest(maze, walked.cells[walked.cells.len() - 1], search)?;
        let onwards: Vec<Cell> =
            onwards.ok_or_else(|| Code::Unsolvable.error("no path leads to the exit"))?.cells().collect();
        let dead_end = match wrong_turn(&walked.cells, &onwards) {
            Some(turn) if is_cut_off(maze, &walked.cells, search)? => Some(turn),
            _ => None,
        };
        Ok(Self { walked, onwards, dead_end, fewest })
    }

    pub fn here(&self) -> Cell {
        self.onwards[0]
    }

    pub fn verdict(&self) -> Verdict {
        match self.onwards.len() {
            _ if self.walked.fault.is_some() || self.dead_end.is_some() => Verdict::Mistaken,
            1 => Verdict::Complete,
            _ => Verdict::OnTrack,
        }
    }

    /// What is said of a route that is complete.
    pub fn arrival(&self) -> String {
        let taken = self.walked.cells.len() - 1;
        let steps = counted(taken, "step");
        if taken <= self.fewest {
            format!("The route reaches the exit in {steps}, and none is shorter.")
        } else {
            format!("The route reaches the exit in {steps}. The shortest takes {}.", self.fewest)
        }
    }

    /// How many steps of the way on go back along the route, if any do.
    pub fn back(&self) -> Option<usize> {
        let turn = wrong_turn(&self.walked.cells, &self.onwards)?;
        self.onwards.iter().position(|&cell| cell == turn)
    }

    /// Each junction of the way on, as its step and its number of ways, and then the exit if a corridor leads there.
    pub fn turns(&self, maze: &Maze) -> Vec<(usize, usize)> {
        let (back, last) = (self.back(), self.onwards.len() - 1);
        let ways = |step: usize| {
            maze.walls.open_sides(self.onwards[step]).count()
                - usize::from(step > 0 || self.walked.cells.len() > 1)
        };
        let mut turns: Vec<(usize, usize)> = (back.unwrap_or(0)..last)
            .map(|step| (step, ways(step)))
            .filter(|&(step, ways)| ways > 1 || Some(step) == back)
            .collect();
        turns.extend((turns.last().map_or(0, |turn| turn.0 + 1) < last).then_some((last, 0)));
        turns
    }
}

/// The route without the dead ends that it has come back from.
fn without_detours(cells: &[Cell]) -> Vec<Cell> {
    let mut kept: Vec<Cell> = Vec::new();
    for &cell in cells {
        if kept.len() > 1 && kept[kept.len() - 2] == cell {
            kept.truncate(kept.len() - 1)
        } else {
            kept.push(cell)
        }
    }
    kept
}

/// Where the best way on leaves the way come, if it starts by going back along it.
fn wrong_turn(cells: &[Cell], onwards: &[Cell]) -> Option<Cell> {
    let way_back = without_detours(cells).into_iter().rev();
    way_back.zip(onwards).take_while(|(back, on)| back == *on).skip(1).last().map(|pair| pair.0)
}

/// Whether every way on crosses the way come.
fn is_cut_off(maze: &Maze, cells: &[Cell], search: &mut Search<'_>) -> Result<bool, Error> {
    let (mut walls, mut behind) = (maze.walls().clone(), without_detours(cells));
    let here = behind.pop().expect("a walk has its start");
    behind
        .into_iter()
        .filter(|cell| *cell != here && !maze.exits().contains(cell))
        .for_each(|cell| walls.mask(cell));
    let rest = Maze::checked(walls, maze.is_matrix(), Some(here), maze.exits().to_vec())?;
    Ok(solve::shortest(&rest, here, search)?.is_none())
}
