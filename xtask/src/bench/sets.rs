//! Sets of puzzles with known answers.

use std::fs;
use std::path::{Path, PathBuf};

use super::measure::built;
use crate::shell::Result;

/// A line of a set: these fields, with tabs between them.
#[derive(Clone)]
pub struct Row {
    /// In the text form, on one line.
    pub puzzle: String,
    /// How many solutions it has.
    pub count: String,
    /// One of them, row by row.
    pub solution: String,
    /// How many cells a row of that has.
    pub columns: usize,
    /// Its published rating or level, if it has one.
    pub level: String,
}

impl Row {
    /// Whether this is what `solve --lines` should print.
    pub fn is_answered_by(&self, line: &str) -> bool {
        match self.count.as_str() {
            "0" => line == "none",
            "1" => line.bytes().filter(|&byte| byte != b'/').eq(self.solution.bytes()),
            _ => line == "multiple",
        }
    }
}

/// The rows of a set, or none, with a word about it, if it is missing.
pub fn read(folder: &Path, name: &str) -> Vec<Row> {
    let path = folder.join(format!("{name}.tsv"));
    let text =
        fs::read_to_string(&path).inspect_err(|cause| println!("\n{} is left out: {cause}", path.display()));
    let row = |line: &str| {
        let mut fields = line.split('\t').map(str::to_owned);
        let [puzzle, count, solution, level] = [(); 4].map(|()| fields.next().unwrap_or_default());
        let columns = solution.find('/').unwrap_or(solution.len().isqrt());
        Row { puzzle, count, columns, solution: solution.replace('/', ""), level }
    };
    text.unwrap_or_default().lines().map(row).collect()
}

/// Writes the puzzles to a file, going round them until there are `count`.
pub fn write(rows: &[Row], count: usize) -> Result<PathBuf> {
    let file = built("bench-puzzles.txt");
    fs::write(
        &file,
        rows.iter().cycle().take(count).flat_map(|row| [&row.puzzle, "\n"]).collect::<String>(),
    )?;
    Ok(file)
}

/// Fails unless there are `count` answers, each right for its row.
pub fn verify<'a>(
    solver: &str,
    rows: &[Row],
    count: usize,
    answers: impl Iterator<Item = &'a str>,
) -> Result {
    match answers.zip(rows.iter().cycle()).filter(|(answer, row)| row.is_answered_by(answer)).count() {
        right if right == count => Ok(()),
        right => Err(format!("{solver} got only {right} of {count} answers right").into()),
    }
}
