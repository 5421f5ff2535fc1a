//! Answers the queries of a Moving AI scenario file.

use std::ops::ControlFlow;

use serde_json::json;
use unriddle_core::{Cell, Code, Error, Facts, Search, facts};
use unriddle_text::{Line, Lines};

use crate::puzzle::misplaced;
use crate::walls::named;
use crate::{Maze, solve};

/// The answer to one query.
pub struct Scenario {
    ends: [Cell; 2],
    cost: f64,
}

impl Scenario {
    /// As one bare line.
    pub fn line(&self) -> String {
        // Printing a fraction costs more than many a query, and whole numbers do not.
        let units = (self.cost * 1e6).round() as u64;
        format!("{}.{:06}", units / 1_000_000, units % 1_000_000)
    }

    /// For people.
    pub fn text(&self) -> String {
        format!("{} to {}: {}", named(self.ends[0]), named(self.ends[1]), self.line())
    }

    /// As JSON keys.
    pub fn facts(&self) -> Facts {
        facts([("from", json!(self.ends[0])), ("to", json!(self.ends[1])), ("cost", self.cost.into())])
    }
}

/// A query is a bucket, the map's name, its width and height, x and y of each end, and the published cost.
fn query(maze: &Maze, line: &Line) -> Result<[Cell; 2], Error> {
    let mut fields =
        line.text.split_ascii_whitespace().rev().skip(1).map(|field| field.parse::<usize>().ok());
    let [Some(to_y), Some(to_x), Some(from_y), Some(from_x), Some(rows), Some(columns)] =
        [(); 6].map(|()| fields.next().flatten())
    else {
        return Err(line
            .fault(0, "a query is a bucket, a map, its width and height, x and y twice, and a cost")
            .into());
    };
    let (walls, ends) = (maze.walls(), [Cell::new(from_y, from_x), Cell::new(to_y, to_x)]);
    if (columns, rows) != (walls.columns(), walls.rows()) {
        return Err(line
            .fault(
                0,
                format!(
                    "this is for a map of {columns}×{rows}, and the map is {}×{}",
                    walls.columns(),
                    walls.rows()
                ),
            )
            .into());
    }
    let faults =
        ends.into_iter().zip(["start", "goal"]).filter_map(|(end, name)| misplaced(walls, true, name, end));
    Error::unless_empty(faults.map(|fault| line.fault(0, fault.message)).collect())?;
    Ok(ends)
}

impl Maze {
    /// Sends the answer to each query of a scenario file, or why it has none, until `send` breaks.
    #[doc(hidden)]
    pub fn answer_scenarios(
        &self,
        file: &str,
        search: &mut Search<'_>,
        send: &mut dyn FnMut(Result<Scenario, Error>) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let (mut lines, mut queries) = (Lines::default(), Vec::new());
        let mut take = |line: Line| {
            if !line.text.is_empty() && !line.text.starts_with("version") {
                queries.push(query(self, &line).map_err(|error| error.within("the scenarios")));
            }
        };
        lines.feed(file.as_bytes(), &mut take)?;
        lines.finish(take);
        if !queries.iter().any(Result::is_ok) {
            return Err(queries
                .into_iter()
                .find_map(Result::err)
                .unwrap_or_else(|| Code::BadConfig.error("the scenario file has no queries")));
        }
        let mut planner = solve::planner(self, queries.len(), search)?;
        for query in queries {
            let answer = match query {
                Ok(ends @ [from, to]) => {
                    planner.cost(from, to, search)?.map(|cost| Scenario { ends, cost }).ok_or_else(|| {
                        Code::Unsolvable.error(format!(
                            "no path leads from {} to {}, as (row, column)",
                            named(from),
                            named(to)
                        ))
                    })
                }
                Err(error) => Err(error),
            };
            if send(answer).is_break() {
                break;
            }
        }
        Ok(())
    }
}
