//! The config file, as students type it.

use std::collections::BTreeMap;
use std::str::FromStr;

use unriddle_core::wording::{list, quoted};
use unriddle_core::{Cell, Code, Error, Fault};
use unriddle_text::{Line, Lines};

use super::coordinates::{cell_at, coordinates, outside, xy};
use super::forty_two;
use crate::{Algorithm, Walls};

const REQUIRED: [&str; 4] = ["WIDTH", "HEIGHT", "ENTRY", "EXIT"];

/// An A-Maze-ing config file. It parses from the file's text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Config {
    /// `WIDTH`, in cells.
    pub width: usize,
    /// `HEIGHT`, in cells.
    pub height: usize,
    /// `ENTRY`.
    pub entry: Cell,
    /// `EXIT`.
    pub exit: Cell,
    /// `PERFECT`: whether the maze has no loops.
    pub is_perfect: bool,
    /// `OUTPUT_FILE`.
    pub output_file: Option<String>,
    /// `SEED`. One that is not a number from 0 up is hashed into one.
    pub seed: Option<u64>,
    /// `ALGORITHM`.
    pub algorithm: Algorithm,
    /// What was ignored or assumed, as sentences.
    pub warnings: Vec<String>,
}

/// The values by their keys in capitals.
struct Entries {
    values: BTreeMap<String, Line>,
    faults: Vec<Fault>,
}

impl Entries {
    fn add(&mut self, line: &Line) {
        let end = line
            .text
            .match_indices('#')
            .map(|found| found.0)
            .find(|&at| at == 0 || line.text[..at].ends_with([' ', '\t']));
        let line = line.part(0..end.or(line.text.starts_with("```").then_some(0)).unwrap_or(line.text.len()));
        let Some(equals) = line.text.find('=') else {
            return self
                .faults
                .extend((!line.text.is_empty()).then(|| line.fault(0, "a line of a config is KEY=VALUE")));
        };
        let key = line.text[..equals].trim().to_uppercase();
        let mut value = line.part(equals + 1..line.text.len());
        // A name keeps its own characters.
        let text = if ["OUTPUT_FILE", "SEED"].contains(&key.as_str()) { value.typed() } else { &value.text };
        value.text = text.trim_matches(['"', '\'', '“', '”']).to_owned();
        if let Some(earlier) = self.values.get(&key).filter(|earlier| earlier.text != value.text) {
            let message = format!("line {} gives {} another value: keep one", earlier.number, quoted(&key));
            self.faults.push(line.fault(0, message));
        }
        self.values.insert(key, value);
    }

    /// Takes a value that is there and not empty. `read` gives `None` unless it is `wanted`.
    fn take<T>(&mut self, key: &str, wanted: &str, read: impl Fn(&str) -> Option<T>) -> Option<(T, Line)> {
        let line = self.values.remove(key).filter(|line| !line.text.is_empty() || REQUIRED.contains(&key))?;
        let value = read(&line.text);
        self.faults.extend(
            value
                .is_none()
                .then(|| line.fault(0, format!("{key} must be {wanted}, not {}", quoted(&line.text)))),
        );
        Some((value?, line))
    }

    fn text(&mut self, key: &str) -> Option<String> {
        self.take(key, "", |text| Some(text.to_owned())).map(|found| found.0)
    }
}

impl FromStr for Config {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read(text).map_err(|error| error.within("the config").coded(Code::BadConfig))
    }
}

fn read(text: &str) -> Result<Config, Error> {
    let (mut lines, mut entries) =
        (Lines::default(), Entries { values: BTreeMap::new(), faults: Vec::new() });
    lines.feed(text.as_bytes(), |line| entries.add(&line))?;
    lines.finish(|line| entries.add(&line));
    let missing: Vec<_> = REQUIRED.into_iter().filter(|&key| !entries.values.contains_key(key)).collect();
    entries.faults.extend(
        (!missing.is_empty()).then(|| Code::BadConfig.fault(format!("there is no {}", list(missing, "or")))),
    );

    let positive = |text: &str| text.parse().ok().filter(|&cells: &usize| cells > 0);
    let [width, height] = ["WIDTH", "HEIGHT"]
        .map(|key| entries.take(key, "a whole number above 0", positive).map(|found| found.0));
    let [entry, exit] = ["ENTRY", "EXIT"].map(|key| {
        let ((at, line), (width, height)) =
            entries.take(key, "x,y, such as 0,0", coordinates).zip(width.zip(height))?;
        let cell = cell_at(at, width, height);
        entries
            .faults
            .extend(cell.is_none().then(|| line.fault(0, outside(&key.to_lowercase(), at, width, height))));
        cell
    });
    let is_perfect = entries.take("PERFECT", "True or False", truth).map(|found| found.0);
    let both = entry
        .filter(|_| entry == exit)
        .map(|cell| Code::BadConfig.fault(format!("ENTRY and EXIT are both {}", xy(cell))));
    entries.faults.extend(both);
    Error::unless_empty(std::mem::take(&mut entries.faults))?;
    let ((width, height), (entry, exit)) =
        width.zip(height).zip(entry.zip(exit)).expect("each that is missing is a fault");

    let (output_file, seed) =
        (entries.text("OUTPUT_FILE"), entries.text("SEED").and_then(|text| seed(&text)));
    let named = entries.text("ALGORITHM").or(entries.text("ALGO"));
    let (algorithm, mut warnings) = (named.as_deref().and_then(algorithm), Vec::new());
    let unknown = named.filter(|_| algorithm.is_none());
    warnings.extend(
        unknown.map(|name| {
            format!("The config's algorithm {} is unknown: the backtracker is used.", quoted(name))
        }),
    );
    warnings.extend(is_perfect.is_none().then(|| "The config has no PERFECT: False is taken.".to_owned()));
    let ignored = (!entries.values.is_empty()).then(|| list(entries.values.keys().map(quoted), "and"));
    warnings.extend(ignored.map(|keys| format!("Ignored in the config: {keys}.")));
    let (is_perfect, algorithm) = (is_perfect.unwrap_or(false), algorithm.unwrap_or_default());
    Ok(Config { width, height, entry, exit, is_perfect, output_file, seed, algorithm, warnings })
}

fn truth(text: &str) -> Option<bool> {
    match text.to_lowercase().as_str() {
        "true" | "1" | "yes" | "y" | "on" => Some(true),
        "false" | "0" | "no" | "n" | "off" => Some(false),
        _ => None,
    }
}

/// Python's `None` asks for no seed. The hash is FNV-1a, cut to what a JSON reader keeps exactly.
fn seed(text: &str) -> Option<u64> {
    let hashed = || {
        text.bytes()
            .fold(0x811c_9dc5u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
            .into()
    };
    (!["none", "random"].contains(&text.to_lowercase().as_str()))
        .then(|| text.parse().unwrap_or_else(|_| hashed()))
}

fn algorithm(name: &str) -> Option<Algorithm> {
    let letters = |name: &str| name.to_lowercase().replace(|letter: char| !letter.is_alphabetic(), "");
    let name = letters(name);
    let is_meant = |algorithm: &Algorithm| name.contains(&letters(&algorithm.to_string()));
    let is_backtracker = name == "dfs" || name.contains("backtrack") || name.contains("depthfirst");
    Algorithm::ALL.iter().copied().find(is_meant).or(is_backtracker.then_some(Algorithm::Backtracker))
}

impl Config {
    /// Its grid with the 42, or with a note that that does not fit.
    pub(crate) fn walls(&self) -> Result<(Walls, Option<String>), Error> {
        let mut walls = Walls::square(self.width, self.height)?;
        let note = forty_two::cut_out(&mut walls, [Some(self.entry), Some(self.exit)], !self.is_perfect)?;
        Ok((walls, note))
    }
}
