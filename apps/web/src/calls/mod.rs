//! The page's calls. Each is a line of JSON and then any bytes, and is answered by lines of JSON.
//!
//! The last line of a call that fails is `{"error": MESSAGE, "code": CODE}`.

#[cfg(feature = "book")]
mod book;
mod catalogue;
mod limits;
pub mod progress;
#[cfg(test)]
mod tests;
mod wording;

use std::ops::ControlFlow;

use serde::Deserialize;
use serde_json::{Value, json};
use unriddle::play::{self, FaceReadings, Frame, Game, Tally, Touch};
use unriddle::{Budget, Code, Engine, Error, Request, Response, Verb};

/// Receives each line, and returns `Break` if nobody listens any more.
type Listener<'a> = &'a mut dyn FnMut(String) -> ControlFlow<()>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase", deny_unknown_fields)]
enum Call {
    /// The catalogue.
    Kinds {},
    /// A request about the bytes. For a new puzzle, they are the picture that it is to show.
    Run {
        request: Box<Request>,
        #[serde(default)]
        game: Game,
    },
    /// A game after a touch.
    Play { kind: String, game: Game, is_editing: bool, touch: Option<Touch> },
    /// A maze's route after some touches.
    Walk { game: Game, waiting: Option<[f32; 2]>, touches: Vec<Touch> },
    /// Reads a camera's frame.
    Watch { width: u32, tally: Tally, wants_photo: bool },
    /// Finds the board again in a later frame.
    Follow { width: u32, likeness: String, starts: Vec<[[f32; 2]; 4]> },
    /// Reads a photo of one of a cube's faces.
    ReadFace { face: usize, taken: Box<[Option<FaceReadings>; 6]> },
    /// Puts a cube together from what those photos showed.
    JoinFaces { faces: Box<[FaceReadings; 6]> },
    #[cfg(feature = "book")]
    Book { plan: Box<unriddle::book::Plan> },
}

/// Answers one call.
pub fn answer(
    engine: &Engine,
    message: &[u8],
    budget: &Budget,
    mut listener: impl FnMut(String) -> ControlFlow<()>,
) {
    if let Err(error) = carry_out(engine, message, budget, &mut listener) {
        let message = error.message().worded(&wording::no_field);
        let _ = listener(json!({"error": message, "code": error.code()}).to_string());
    }
}

fn carry_out(engine: &Engine, message: &[u8], budget: &Budget, listener: Listener<'_>) -> Result<(), Error> {
    let mut parts = message.splitn(2, |&byte| byte == b'\n');
    let (head, bytes) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    limits::text(head)?;
    let call = serde_json::from_slice(head)
        .map_err(|cause| Code::Syntax.error(format!("the call cannot be read: {cause}")))?;
    let only: Value = match call {
        Call::Kinds {} => catalogue::all(),
        Call::Run { request, game } => {
            return run(engine, (*request, game), bytes, budget, listener);
        }
        Call::Play { kind, game, is_editing, touch } => play::lay(&kind, game, is_editing, touch.as_ref())?,
        Call::Walk { game, waiting, touches } => play::walk(game, waiting, &touches)?,
        Call::Watch { width, mut tally, wants_photo } => {
            let glimpse =
                play::watch(engine, &Frame::from_rgba(width, bytes)?, &mut tally, wants_photo, budget)?;
            json!({"glimpse": glimpse, "tally": tally})
        }
        Call::Follow { width, likeness, starts } => {
            json!({"corners": play::follow(&Frame::from_rgba(width, bytes)?, &likeness, &starts)})
        }
        Call::ReadFace { face, taken } => play::read_face(bytes, face, &taken)?,
        Call::JoinFaces { faces } => play::join_faces(&faces)?,
        #[cfg(feature = "book")]
        Call::Book { plan } => book::made(*plan, bytes, budget)?,
    };
    let _ = listener(only.to_string());
    Ok(())
}

fn run(
    engine: &Engine,
    (mut request, game): (Request, Game),
    bytes: &[u8],
    budget: &Budget,
    listener: Listener<'_>,
) -> Result<(), Error> {
    limits::request(&request, bytes)?;
    if request.verb == Verb::Generate && !bytes.is_empty() {
        request.options.insert("picture".to_owned(), limits::picture(bytes)?.into());
    }
    let budget = &limits::fit_a_tab(&mut request, budget);
    let spelling = if request.verb == Verb::Generate { wording::label } else { wording::no_field };
    let mut failure = Ok(());
    // A list of solutions is taken a part at a time, from its `first`.
    let mut unwanted = if request.all { std::mem::take(&mut request.first) } else { 0 };
    let mut respond = |response: Response| {
        if unwanted > 0 && response.error().is_none() {
            unwanted -= 1;
            return ControlFlow::Continue(());
        }
        match play::display(&response.worded(&spelling)) {
            Ok(shown) => listener(shown.to_string()),
            Err(error) => {
                failure = Err(error);
                ControlFlow::Break(())
            }
        }
    };
    play::ask(engine, &request, &game, bytes, budget, &mut respond)
        .map_err(|error| error.worded(&spelling))?;
    failure
}
