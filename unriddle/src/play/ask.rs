//! The page's requests.

use std::ops::ControlFlow;

use unriddle_core::{Budget, Error};
use unriddle_play::Game;

use crate::command::{Command, Task};
use crate::input::Input;
use crate::{Engine, Request, Response, Verb};

/// Answers a request about a game.
///
/// Unlike [`Engine::run`], reading opens games, a photographed maze comes with its photo, and advice on a maze points on
/// the board. A maze that is made again for its game has the key `making`.
pub fn ask(
    engine: &Engine,
    request: &Request,
    game: &Game,
    mut file: &[u8],
    budget: &Budget,
    respond: &mut dyn FnMut(Response) -> ControlFlow<()>,
) -> Result<(), Error> {
    let input = Input::Stream { reader: &mut file, is_live: false };
    let mut command = Command::parse(request)?;
    match &mut command {
        Command::Answer(query) => {
            query.is_for_the_page = true;
            match &mut query.task {
                Task::Advise { colours, .. } => *colours = &game.colours,
                task if request.verb == Verb::Read => *task = Task::Open,
                _ => {}
            }
        }
        Command::Carve(carving) => carving.with_cuts = !game.puzzle.is_empty(),
        Command::Generate(_) | Command::Mix(..) | Command::Words(_) => {}
    }
    engine.carry_out(command, request, input, budget, respond)
}
