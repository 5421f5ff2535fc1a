//! Tells text from a picture, and hands each on.

use std::io::{ErrorKind, Read};

use unriddle_core::{Code, Error, message, option};
use unriddle_media::{SIGNATURE_LENGTH, is_picture, is_too_short_to_tell};

use crate::command::Task;
use crate::pieces::{Pieces, unreadable};
use crate::response::Sink;
use crate::verbs::Answerer;
use crate::{Response, pictures, text};

const LARGEST_PICTURE_FILE: u64 = 1 << 30;

pub(crate) enum Input<'a> {
    /// Text or a picture file. If it `is_live`, somebody waits for each answer before sending more.
    Stream { reader: &'a mut dyn Read, is_live: bool },
    /// Picture files that show one puzzle together.
    Views(&'a [&'a [u8]]),
}

pub(crate) fn answer(answerer: Answerer<'_>, input: Input<'_>, sink: Sink<'_>) -> Result<(), Error> {
    let context = answerer.context;
    match input {
        Input::Stream { reader, is_live } => {
            if let Err(error) = answer_stream(answerer, reader, is_live, sink) {
                let _ = sink(Response::failure(context.told_name(), error));
            }
        }
        Input::Views(_) if !pictures::ARE_READ => return Err(pictures::not_read()),
        Input::Views(files) => {
            let refusal = || Code::Missing.error("say which kind of puzzle the pictures show together");
            let _ = answerer.views(&*context.kinds[context.told.ok_or_else(refusal)?], files, sink);
        }
    }
    Ok(())
}

/// Enough to tell a picture by, and as much more as comes without waiting.
fn first_bytes(input: &mut dyn Read) -> Result<Vec<u8>, Error> {
    let (mut start, mut length) = ([0; SIGNATURE_LENGTH], 0);
    while is_too_short_to_tell(&start[..length]) {
        match input.read(&mut start[length..]) {
            Ok(0) => break,
            Ok(more) => length += more,
            Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
            Err(cause) => return Err(unreadable(cause)),
        }
    }
    Ok(start[..length].to_vec())
}

/// Fails where the input as a whole is at fault, rather than one puzzle in it.
fn answer_stream(
    answerer: Answerer<'_>,
    input: &mut dyn Read,
    is_live: bool,
    sink: Sink<'_>,
) -> Result<(), Error> {
    let mut start = first_bytes(input)?;
    if is_picture(&start) {
        if input.take(LARGEST_PICTURE_FILE).read_to_end(&mut start).map_err(unreadable)? as u64
            == LARGEST_PICTURE_FILE
        {
            return Err(Code::Limit.error("the picture file is larger than 1 GiB"));
        }
        return pictures::answer(answerer, &start, sink);
    }
    let query = answerer.query;
    let has_picture = matches!(query.task, Task::Advise { attempt: Some(file), .. } if is_picture(file));
    if query.debug || !query.fixes.is_empty() && !has_picture {
        let option = option(if query.debug { "debug" } else { "set" });
        return Err(Code::Conflict.error(message!(option, " is for pictures, and this input is text")));
    }
    text::answer(answerer, Pieces::new(&mut start.chain(input)), is_live, sink)
}
