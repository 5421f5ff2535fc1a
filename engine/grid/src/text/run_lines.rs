//! The single lines of a board whose clues are runs.

use unriddle_core::wording::quoted;
use unriddle_core::{Code, Fault};
use unriddle_text::{Line, tokens};

const HEADINGS: [&[&str]; 2] = [&["row clues", "rows"], &["column clues", "columns", "cols"]];
const SIDES: [&str; 2] = ["height", "width"];
/// The keys of a `.non` file that say nothing about the puzzle. All but the last two have a value in quotes.
const KEYS: [&str; 6] = ["catalogue", "title", "by", "copyright", "license", "goal"];
/// How clues are told apart.
pub(super) const PARTED: &str =
    "put semicolons between the clues, as in 3; 1 1; 2, or each on a line of its own below the heading";

/// What a line is. An axis is 0 for the rows, and 1 for the columns.
pub(super) enum Entry {
    Blank,
    Comment,
    /// With its axis, and what follows it.
    Heading(usize, Line),
    /// The number of lines on an axis.
    Side(usize, usize),
    Colour,
    Key,
    /// A clue, if perhaps a faulty one.
    Numbers,
    /// A heading with its clues, after other words.
    Buried,
    Words,
    Other,
}

impl Entry {
    /// Every line of any input is asked this, so most must be turned away by their first character.
    pub fn of(line: &Line) -> Self {
        match line.text.bytes().next() {
            None => Self::Blank,
            Some(_) if is_buried(&line.text) => Self::Buried,
            Some(b'#') => Self::Comment,
            Some(b'0'..=b'9' | b'[') => Self::Numbers,
            Some(_) if line.text == "-" => Self::Numbers,
            Some(first) if first.is_ascii_alphabetic() => Self::of_words(line),
            Some(_) => Self::Other,
        }
    }

    fn of_words(line: &Line) -> Self {
        let after = |word: &str| {
            let (start, rest) = line.text.split_at_checked(word.len())?;
            let is_word =
                start.eq_ignore_ascii_case(word) && (rest.is_empty() || rest.starts_with([' ', '\t', ':']));
            is_word.then(|| rest.trim_start().trim_start_matches([':', '=']).trim_start())
        };
        for axis in [0, 1] {
            let beside = HEADINGS[axis].iter().find_map(|heading| after(heading));
            if let Some(rest) = beside.filter(|rest| !rest.starts_with(char::is_alphabetic)) {
                return Self::Heading(axis, line.part(line.text.len() - rest.len()..line.text.len()));
            } else if let Some(side) = after(SIDES[axis]).and_then(|rest| rest.parse().ok()) {
                return Self::Side(axis, side);
            }
        }
        let is_key = |key: &str| {
            let rest = after(key).filter(|_| line.text.starts_with(&format!("{key} ")));
            rest.is_some_and(|rest| {
                rest.starts_with('"') || (KEYS[4..].contains(&key) && !rest.contains(' '))
            })
        };
        match () {
            () if after("color").is_some_and(|rest| rest.get(1..3) == Some(" #")) => Self::Colour,
            () if KEYS.into_iter().any(is_key) => Self::Key,
            () if label(&line.text).is_some() => Self::Numbers,
            () => Self::Words,
        }
    }
}

/// Whether a line ends in a heading and too many clues for a remark, and has something else before them.
fn is_buried(text: &str) -> bool {
    const FEWEST_CLUES: usize = 4;
    let start = text.trim_end_matches(|mark: char| mark.is_ascii_digit() || mark == ',' || mark == ' ');
    let before = start.strip_suffix("rows").or_else(|| start.strip_suffix("columns"));
    before.is_some_and(|before| before.ends_with([' ', ',']) && !before.contains('/'))
        && !text[start.len()..].contains(", ")
        && text[start.len()..].split_whitespace().count() >= FEWEST_CLUES
}

/// Whether a line is a whole puzzle, with slashes for its line breaks.
pub(super) fn is_whole(line: &Line) -> bool {
    line.text.contains('/')
        && line.parts().iter().skip(1).any(|part| matches!(Entry::of(part), Entry::Heading(..)))
}

/// The number of cells, if a line is a row of the picture.
pub(super) fn picture_width(line: &Line) -> Option<usize> {
    let is_cell = |mark: char| "#.?_*xX■□█·".contains(mark);
    line.marks().all(|(_, mark)| is_cell(mark)).then(|| line.marks().count()).filter(|&width| width > 1)
}

/// Whether a line names cells as filled or empty, or is the key under which a `.non` file keeps a player's.
pub(super) fn gives_cells(line: &Line) -> bool {
    let (word, rest) = line.text.split_once([' ', ':']).unwrap_or((&line.text, ""));
    let is = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
    (is(&["given", "givens"]) && rest.is_empty())
        || (is(&["given", "givens", "filled", "empty"]) && line.named_cells().next().is_some())
        || (is(&["saved"]) && rest.starts_with('"') && rest.contains(['0', '1']))
}

/// The number in a label such as `Row 3:` or `c12:`, and the length of that label.
fn label(text: &str) -> Option<(usize, usize)> {
    let (label, _) = text[..text.floor_char_boundary("column 100 :".len())].split_once(':')?;
    let number = label.trim_start_matches(char::is_alphabetic);
    let word = label[..label.len() - number.len()].to_ascii_lowercase();
    let number =
        number.trim().parse().ok().filter(|_| "row".starts_with(&word) || "column".starts_with(&word))?;
    Some((number, label.len() + 1))
}

/// Whether a line holds runs, and so is no row of a grid with blanks.
pub(super) fn is_clue(line: &Line) -> bool {
    matches!(Entry::of(line), Entry::Numbers)
        && (runs_in(line, None).is_ok() || line.text.contains(',') && clues_beside(line).is_ok())
}

/// Whether what follows a heading is its clues, if perhaps with a slip, and not the rest of a sentence.
pub(super) fn are_clues(beside: &Line) -> bool {
    let is_numbers = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit() || b",;|[]".contains(&byte));
    beside.text.split_whitespace().take_while(is_numbers).nth(2).is_some() || is_clue(beside)
}

/// Reads one clue. If it has a label, that must agree with its `index`.
pub(super) fn runs_in(line: &Line, index: Option<usize>) -> Result<Vec<u8>, Fault> {
    let (number, start) = label(&line.text).map_or((None, 0), |(number, length)| (Some(number), length));
    if let Some((number, index)) = number.zip(index).filter(|&(number, index)| number != index + 1) {
        return Err(line.fault(0, format!("this clue is numbered {number}, but it is number {}", index + 1)));
    }
    let text = &line.text[start..];
    let words: Vec<_> = tokens(text, |mark| mark.is_whitespace() || ",[]".contains(mark)).collect();
    let mut runs = Vec::with_capacity(words.len());
    for place in &words {
        let word = &text[place.clone()];
        let fault = |message: String| line.fault(line.text[..start + place.start].chars().count(), message);
        let is_number = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
        match word.parse::<u8>() {
            Ok(run @ 1..) if is_number(word) && !word.starts_with('0') => runs.push(run),
            _ if words.len() == 1 && ["0", "-"].contains(&word) => {}
            Ok(0) => {
                return Err(fault("0 stands for a line that has no runs, so it must stand alone".to_owned()));
            }
            _ if word.strip_suffix(char::is_alphabetic).is_some_and(is_number) => {
                let message = format!(
                    "{} is a coloured run, and only black-and-white puzzles can be solved",
                    quoted(word)
                );
                return Err(fault(message).coded(Code::Variant));
            }
            _ if word.contains('/') => return Err(fault(format!("a slash does not end a clue: {PARTED}"))),
            _ => return Err(fault(format!("{} is not the length of a run", quoted(word)))),
        }
    }
    Ok(runs)
}

/// Reads the clues that share a line. They are words, unless they stand in brackets or between bars or semicolons.
pub(super) fn clues_beside(line: &Line) -> Result<Vec<Vec<u8>>, Fault> {
    let text = line.text.as_str();
    let places: Vec<_> = if text.contains('[') {
        let innermost = text.match_indices('[').filter_map(|(start, _)| {
            let length = text[start + 1..].find(['[', ']']).unwrap_or(text.len() - start - 1);
            (!text[start + 1 + length..].starts_with('[')).then_some(start..start + 1 + length)
        });
        let places: Vec<_> = innermost.collect();
        expect_only_brackets_between(line, &places)?;
        places
    } else if text.contains([';', '|']) {
        let mut start = 0;
        let place = |part: &str| {
            start += part.len() + 1;
            start - part.len() - 1..start - 1
        };
        text.split_terminator([';', '|']).map(place).collect()
    } else if let Some(at) = text.find(", ").or_else(|| text.find(" ,")) {
        let message = format!("it is unclear where each clue ends: {PARTED}");
        return Err(line.fault(text[..at].chars().count(), message).coded(Code::Unclear));
    } else {
        tokens(text, char::is_whitespace).collect()
    };
    places.into_iter().map(|place| runs_in(&line.part(place), None)).collect()
}

fn expect_only_brackets_between(line: &Line, places: &[std::ops::Range<usize>]) -> Result<(), Fault> {
    let is_inside =
        |at: usize| places.get(places.partition_point(|it| it.end <= at)).is_some_and(|it| it.contains(&at));
    let mut marks = line.text.char_indices().enumerate();
    match marks.find(|&(_, (at, mark))| !"[], \t".contains(mark) && !is_inside(at)) {
        Some((index, _)) => Err(line.fault(index, "each clue needs brackets of its own")),
        None => Ok(()),
    }
}
