//! Steps in a maze, whose walls the page has drawn already.

use std::sync::{Mutex, PoisonError};

use serde_json::{Value, json};
use unriddle_core::Error;
use unriddle_maze::{Maze, walked};
use unriddle_play::{Game, Touch};

/// Reading a large maze takes far longer than a step in it, so the last one is kept beside its text.
static LAST_READ: Mutex<Option<(String, Maze)>> = Mutex::new(None);

/// The route of a game after some touches, as in the key `walk` of its layout. `waiting` comes from the last route.
pub fn walk(game: Game, waiting: Option<[f32; 2]>, touches: &[Touch]) -> Result<Value, Error> {
    Ok(json!(walked(&read(game.puzzle)?, &game.attempt, waiting, touches)?))
}

fn read(text: String) -> Result<Maze, Error> {
    let mut last = LAST_READ.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, maze)) = last.as_ref().filter(|last| last.0 == text) {
        return Ok(maze.clone());
    }
    let maze: Maze = text.parse()?;
    *last = Some((text, maze.clone()));
    Ok(maze)
}
