//! What only mazes need in a book: the shape of their place on the page, and an opening with an arrow at each end.

use serde_json::Value;
use unriddle_core::Search;
use unriddle_scene::Scene;

use super::format::PageFormat;
use super::{Batch, Chapter, Plan};
use crate::{Error, KindInfo, Maze, OutOfBudget, Puzzle};

/// The room that a label takes above each board, in points.
const LABEL: f32 = 30.0;

fn is_maze(batch: &Batch) -> bool {
    batch.file.is_none() && batch.kind.as_deref() == Some(Maze::KIND.name)
}

/// How many puzzles share a page, if that is settled. New mazes that have a chapter to themselves get a page each.
pub(super) fn per_page(plan: &Plan, chapter: &Chapter) -> Option<usize> {
    chapter.per_page.or(plan.per_page).or(chapter.puzzles.iter().all(is_maze).then_some(1))
}

/// The batch with a book's defaults, if it makes mazes that can take them.
pub(super) fn for_print(plan: &Plan, chapter: &Chapter, batch: &Batch) -> Result<Option<Batch>, Error> {
    if !is_maze(batch) || batch.options.contains_key("config") {
        return Ok(None);
    }
    let (format, grade) = (PageFormat::of(plan)?, batch.options.get("grade").and_then(Value::as_str));
    // Beside other puzzles a maze has half a page, unless its cells would be too small there.
    let is_dense = format.is_large_print || matches!(grade, Some("expert" | "extreme"));
    let (across, down) = match per_page(plan, chapter).unwrap_or(if is_dense { 1 } else { 2 }) {
        1 => (1.0, 1.0),
        2 => (1.0, 2.0),
        count => (2.0, (count / 2) as f32),
    };
    let page = format.block(1).size;
    let (across, down) = if page.x > page.y { (down, across) } else { (across, down) };
    let aspect = format!("{:.0}:{:.0}", page.x / across, (page.y / down - LABEL).max(1.0));
    let mut batch = batch.clone();
    // Its long corridors have few wrong turns, so even an easy maze has enough cells to fill a page.
    let algorithm = matches!(grade, Some("easy" | "medium")).then_some(("algorithm", "backtracker"));
    for (name, value) in [("ends", "rim"), ("aspect", &aspect)].into_iter().chain(algorithm) {
        batch.options.entry(name.to_owned()).or_insert_with(|| value.into());
    }
    Ok(Some(batch))
}

/// A maze and its answer with arrows, and the rules that speak of those. Any other puzzle gives `None`.
pub(super) fn with_arrows(
    kind: &KindInfo,
    text: &str,
    search: &mut Search<'_>,
) -> Result<Option<(Scene, Scene, String)>, Error> {
    if kind.kind != Maze::KIND {
        return Ok(None);
    }
    let maze = text.parse::<Maze>()?.with_arrows();
    let route = maze.solve_with(&Default::default(), search).solution().ok_or(OutOfBudget)?;
    Ok(Some((maze.draw(None), maze.draw(Some(&route)), maze.rules())))
}
