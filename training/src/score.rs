//! Counts how well labelled pictures are read.

use std::fmt;
use std::path::Path;

use unriddle::{Engine, Request, Response, Verb};

use crate::Result;

/// How some pictures fared. Only a wholly right board counts as right.
#[derive(Clone, Debug, Default)]
pub struct Score {
    /// How many were read.
    pub pictures: usize,
    /// The names of those that were refused, or read wrongly.
    pub missed: Vec<String>,
    /// The names of those that were read wrongly with no doubt, and no note that entries may be among the givens.
    pub silent: Vec<String>,
    /// How many entries the labels have.
    pub entries: usize,
    /// How many of those were read right.
    pub right_entries: usize,
}

/// The puzzle with its regions lettered in the order in which they are met, since any letters will do.
fn comparable(puzzle: &str) -> String {
    let Some((header, rows)) =
        puzzle.split_once('/').filter(|_| puzzle.starts_with("starbattle") || puzzle.contains("/regions"))
    else {
        return puzzle.to_owned();
    };
    let mut met = vec!['/'];
    let rank = |letter: char| {
        if !letter.is_ascii_uppercase() {
            return letter;
        }
        met.extend((!met.contains(&letter)).then_some(letter));
        char::from(b'@' + met.iter().take_while(|&&other| other != letter).count() as u8)
    };
    format!("{header}/{}", rows.chars().map(rank).collect::<String>())
}

/// A text with 0 for 1 and 1 for 0 in its rows.
fn with_bits_swapped(text: &str) -> String {
    let row = |line: &str| match line.contains(' ') {
        true => line.to_owned(),
        false => line.replace('0', "_").replace('1', "0").replace('_', "1"),
    };
    text.split('/').map(row).collect::<Vec<_>>().join("/")
}

/// The cells of rows between slashes, without any header.
fn cells(text: &str) -> impl Iterator<Item = char> {
    text.split('/').skip_while(|row| row.starts_with("sudoku")).flat_map(str::chars)
}

impl Score {
    /// Reads a picture file, whose puzzle and entries are given in the text form.
    pub fn add(
        &mut self,
        engine: &Engine,
        name: &str,
        file: &[u8],
        puzzle: &str,
        entries: &str,
    ) -> Result<()> {
        let responses = engine.answers(&Request::new(Verb::Read), file)?;
        let first = responses.first().and_then(Response::puzzle);
        self.pictures += 1;
        // Which of two colours is 0 is a free choice.
        let swapped = [puzzle, entries].map(with_bits_swapped);
        let is_swapped = puzzle.starts_with("binary") && first.is_some_and(|first| first.text == swapped[0]);
        let [puzzle, entries] =
            if is_swapped { swapped.each_ref().map(String::as_str) } else { [puzzle, entries] };
        if responses.len() != 1 || first.map(|first| comparable(&first.text)) != Some(comparable(puzzle)) {
            // Entries that look just like the givens are taken for them, with a note that says so.
            let is_merged = |read: &str| {
                let (read, given) = (cells(read), cells(puzzle));
                let shown =
                    given.zip(cells(entries)).map(|(given, entry)| if given == '.' { entry } else { given });
                puzzle.starts_with("sudoku") && read.eq(shown)
            };
            let is_sure = |response: &Response| {
                response.puzzle().is_some_and(|read| {
                    read.doubts.is_empty() && (response.notes.is_empty() || !is_merged(&read.text))
                })
            };
            self.missed.push(name.to_owned());
            self.silent.extend(responses.iter().all(is_sure).then(|| name.to_owned()));
        }

        for (row, written) in entries.split('/').enumerate() {
            for (column, entry) in written.chars().enumerate().filter(|&(_, entry)| entry != '.') {
                self.entries += 1;
                self.right_entries += usize::from(
                    first.and_then(|first| first.entries.get(row)?.chars().nth(column)) == Some(entry),
                );
            }
        }
        Ok(())
    }

    /// Reads the pictures of a folder. Each line of its `answers.tsv` has a file, its puzzle, and perhaps its entries.
    pub fn of_folder(folder: &Path) -> Result<Self> {
        let (engine, mut score) = (Engine::new(), Self::default());
        for line in std::fs::read_to_string(folder.join("answers.tsv"))?.lines() {
            let mut fields = line.split('\t');
            let [name, puzzle, entries] = [(); 3].map(|()| fields.next().unwrap_or_default());
            score.add(&engine, name, &std::fs::read(folder.join(name))?, puzzle, entries)?;
        }
        Ok(score)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { pictures, missed, silent, entries, right_entries } = self;
        write!(
            f,
            "{} of {pictures} right; {right_entries} of {entries} entries right",
            pictures - missed.len()
        )?;
        write!(f, "; missed: {missed:?}; of those, with no doubt: {silent:?}")
    }
}
