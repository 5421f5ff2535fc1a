//! The ways to cross a maze. None recurses, so a maze's size is limited only by memory.

mod flood;
mod searches;
mod sketch;
mod task;
#[cfg(test)]
mod tests;
mod walkers;

pub(crate) use flood::{Flood, SearchTree};
use schemars::JsonSchema;
use serde::Deserialize;
use task::Task;
use unriddle_core::wording::counted;
use unriddle_core::{Action, Cell, Code, Error, OutOfBudget, Outcome, Search};

use crate::bits::Bits;
use crate::octile::Planner;
use crate::walls::named;
use crate::{Maze, Route};

/// How to search a maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// breadth first, which gives a shortest path (default)
    #[default]
    #[schemars(title = "Breadth first")]
    Bfs,
    /// depth first, trying up, left, down, right
    #[schemars(title = "Depth first")]
    Dfs,
    /// A*, which gives a shortest path and looks towards the exit first
    #[schemars(title = "A*")]
    Astar,
    /// fill in the dead ends, then take the shortest way that is left
    #[schemars(title = "Dead-end filling")]
    Fill,
    /// keep the right hand on the wall
    #[schemars(title = "Wall following")]
    Wall,
    /// a shortest path in eight directions, in a matrix, without cutting corners
    Octile,
}

/// The options of solving a maze.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct SolveOptions {
    /// How to search
    pub method: Method,
    /// A Moving AI scenario file: gives the cost of each of its queries, in eight directions
    #[schemars(extend("takes_file" = true, "has_many_answers" = true))]
    pub scenarios: Option<String>,
}

impl From<Method> for SolveOptions {
    fn from(method: Method) -> Self {
        Self { method, ..Self::default() }
    }
}

pub(crate) fn vet(maze: &Maze, options: &SolveOptions) -> Result<(), Error> {
    if maze.is_matrix() || (options.method != Method::Octile && options.scenarios.is_none()) {
        return Ok(());
    }
    Err(Code::Conflict
        .error("only a matrix can be crossed in eight directions, and this maze has thin walls"))
}

pub(crate) fn solve(
    maze: &Maze,
    method: Method,
    search: &mut Search<'_>,
) -> Result<Outcome<Route>, OutOfBudget> {
    let task = Task::new(maze, maze.entry());
    let centred = maze.tracing.as_ref().and_then(|tracing| tracing.route.as_ref());
    let found = match (method, centred.filter(|_| !search.is_traced())) {
        (Method::Bfs, Some(cells)) => Route::through(&maze.walls, cells),
        (Method::Octile, _) if maze.is_matrix() => octile(maze, search)?,
        (Method::Bfs | Method::Octile, _) => searches::breadth_first(&task, &maze.walls.passages, search)?,
        (Method::Astar, _) => searches::a_star(&task, search)?,
        (Method::Fill, _) => searches::fill_dead_ends(&task, search)?,
        (Method::Dfs, _) => walkers::depth_first(&task, search)?,
        (Method::Wall, _) => walkers::follow_wall(&task, search)?,
    };
    let Some(route) = found else {
        if maze.tracing.is_some() {
            return Ok(Outcome::Unsolvable(
                "lines in the picture close the entry off from the exit".to_owned(),
            ));
        }
        let reached = counted(Flood::new(&maze.walls, task.entry).filled(search)?.trail.count(), "cell");
        let exit = if let [exit] = maze.exits() { named(*exit) } else { "any exit".to_owned() };
        let entry = named(maze.entry());
        return Ok(Outcome::Unsolvable(format!(
            "no path leads from {entry} to {exit}, as (row, column): walls enclose the entry in {reached}"
        )));
    };
    search.show(|changes| task.show_route(changes, &route));
    search.trace(|| {
        let exit = route.slots().last().unwrap_or(task.entry);
        task.step(Action::Solution, "solution", exit, format!("{} is the exit", named(task.cell(exit))))
    });
    Ok(Outcome::solved(route))
}

/// A shortest route from a cell of the maze to an exit.
pub(crate) fn shortest(
    maze: &Maze,
    from: Cell,
    search: &mut Search<'_>,
) -> Result<Option<Route>, OutOfBudget> {
    search.untraced(|search| searches::breadth_first(&Task::new(maze, from), &maze.walls.passages, search))
}

/// The same from the entry, where having none is an error.
pub(crate) fn needed(maze: &Maze, search: &mut Search<'_>) -> Result<Route, Error> {
    match search.untraced(|search| solve(maze, Method::Bfs, search))? {
        Outcome::Solved(solved) => Ok(solved.solution),
        Outcome::Unsolvable(reason) => Err(Code::Unsolvable.error(reason)),
        Outcome::OutOfBudget => Err(OutOfBudget.into()),
    }
}

/// Prepares a matrix for paths in eight directions.
pub(crate) fn planner(maze: &Maze, queries: usize, search: &mut Search<'_>) -> Result<Planner, OutOfBudget> {
    let (walls, members): (_, Bits) = (&maze.walls, maze.walls.members());
    let mut open = Vec::with_capacity(walls.rows() * walls.columns());
    (0..walls.rows()).for_each(|row| open.extend(walls.tiling().row(row).map(|slot| members.has(slot))));
    Planner::new(walls.columns(), &open, queries, search)
}

fn octile(maze: &Maze, search: &mut Search<'_>) -> Result<Option<Route>, OutOfBudget> {
    let (mut planner, mut routes) = (planner(maze, maze.exits().len(), search)?, Vec::new());
    for &exit in maze.exits() {
        routes.extend(
            planner.path(maze.entry(), exit, search)?.and_then(|cells| Route::through(&maze.walls, &cells)),
        );
    }
    Ok(routes.into_iter().min_by(|a, b| a.cost().total_cmp(&b.cost())))
}
