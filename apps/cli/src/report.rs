//! Messages on standard error. If that is closed there is nobody to tell, so its failures are ignored.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};
use unriddle::{Error, Fault};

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

/// How the command's users give an option.
pub fn flag(name: &str, value: Option<&str>) -> Option<String> {
    let flag = if name == "output" { "-o".to_owned() } else { format!("--{}", name.replace('_', "-")) };
    Some(value.iter().fold(flag, |flag, value| format!("{flag} {value}")))
}

pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// Reports each fault with its place. `line` is where the puzzle starts, for faults that have no place in the text.
pub fn error(file: Option<&Path>, line: Option<usize>, error: &Error) {
    let error = error.clone().worded(&flag);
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
