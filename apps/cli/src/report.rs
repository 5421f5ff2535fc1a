//! Messages on standard error. If that is closed there is nobody to tell, so its failures are ignored.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};
use unriddle::{Error, Fault, Response};

use crate::input::Input;

const MOST_FAULTS: usize = 8;
const RED: &str = "\x1b[1;31m";
const PLAIN: &str = "\x1b[0m";

/// Whether a stream is a terminal that wants colour, going by `NO_COLOR` and its relatives.
pub fn has_colour(stream: &impl RawStream) -> bool {
    // Windows' own console prints escape codes as text until it is asked to obey them.
    #[cfg(windows)]
    crossterm::ansi_support::supports_ansi();
    AutoStream::choice(stream) != ColorChoice::Never
}

/// File names may hold control characters, which must not reach the terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// Reports why a puzzle got no answer.
pub fn response(input: &Input, attempt: Option<&Input>, response: &Response, cause: &Error) {
    // A line and a column belong with the file that they are in.
    let points_into_the_attempt =
        |fault: &Fault| fault.position.is_some() && fault.message.starts_with("in the attempt, ");
    if let Some(attempt) = attempt.filter(|_| cause.faults().iter().any(points_into_the_attempt)) {
        return error(attempt.path(), None, cause);
    }
    match input {
        Input::Literal(text) if response.kind.is_none() && !text.contains(['\n', '.']) && text.len() < 80 => {
            error(
                None,
                None,
                &Error::new(format!("{text}: no such file"))
                    .with_advice(format!("nor is it a puzzle: {cause}")),
            );
        }
        Input::Literal(_) => error(None, None, cause),
        _ => error(input.path(), response.input_line, cause),
    }
}

/// Reports each fault with its place. `line` is where the puzzle starts, for faults that have no place in the text.
pub fn error(file: Option<&Path>, line: Option<usize>, error: &Error) {
    let file = file.map(|path| format!("{}: ", path.display())).unwrap_or_default();
    let describe = |fault: &Fault| {
        let puzzle = line
            .filter(|_| fault.position.is_none())
            .map(|line| format!("the puzzle at line {line}: "))
            .unwrap_or_default();
        let excerpt = fault
            .position
            .as_ref()
            .map(|at| format!("    {}\n    {}{RED}^{PLAIN}\n", at.excerpt, " ".repeat(at.offset)));
        format!(
            "{RED}error:{PLAIN} {}\n{}",
            printable(&format!("{file}{puzzle}{fault}")),
            excerpt.unwrap_or_default()
        )
    };
    let mut text: String = error.faults().iter().take(MOST_FAULTS).map(describe).collect();
    if let more @ 1.. = error.faults().len().saturating_sub(MOST_FAULTS) {
        text += &format!("and {more} more\n");
    }
    text.extend(error.advice().map(|advice| format!("help: {}\n", printable(advice))));
    let _ = anstream::stderr().write_all(text.as_bytes());
}
