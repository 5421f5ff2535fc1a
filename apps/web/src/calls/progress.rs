//! The lines that tell how far long work has come.

use std::sync::Mutex;

use serde_json::json;
use unriddle::{Budget, Progress};

/// A budget with no limit, which sends a line whenever its progress changes.
pub fn reporting(send: impl Fn(String) + Send + Sync + 'static) -> Budget {
    let last = Mutex::new(None);
    Budget::unlimited().with_progress(move |progress| {
        if last.lock().is_ok_and(|mut last| last.replace(progress) != Some(progress)) {
            send(line(progress));
        }
    })
}

fn line(progress: Progress) -> String {
    let (text, done) = match progress {
        Progress::Answered { puzzles, .. } => (None, Some(puzzles)),
        Progress::Building { percent } => (Some(format!("Building a table, {percent}%")), None),
        Progress::Deepening { length } => (Some(format!("No solution has fewer than {length} turns")), None),
        Progress::Searching { solutions: found @ 1.. } => (Some(format!("{found} found so far")), None),
        _ => (None, None),
    };
    json!({"progress": {"text": text, "done": done}}).to_string()
}
