//! What each line of a Sudoku with clue lines is.

use unriddle_grid::text::{cages, names};
use unriddle_text::{Likeness, Line, cell_named, has_word, is_word, tokens};

use super::grid::looks_like_cells;
use super::pencil;
use crate::genre::SIZES;
use crate::rule::Rule;

/// No puzzle has more lines, or a longer one. Longer texts are refused, and so need not be looked at.
pub(super) const MOST_LINES: usize = 400;
const LONGEST_LINE: usize = 8 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    /// Cages with their cells.
    Cage,
    /// The map of regions, on one line.
    Regions,
    /// `diagonals` or `windows`.
    Switch(Rule),
    /// The sums of the cages of a map.
    Labels,
    /// A row of givens or of a map, or a mistake.
    Row,
}

impl Part {
    pub fn of(line: &Line) -> Self {
        let text = line.text.as_str();
        if text.len() > LONGEST_LINE
            || !text.contains(|mark: char| mark.is_ascii_alphabetic() || "=:".contains(mark))
        {
            return Self::Row;
        }
        let is_switch = |rule: &Rule| rule.fixed_clue().is_some() && text.eq_ignore_ascii_case(rule.clues());
        let is_bare = || text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'.');
        let starts_a_cage =
            || text.strip_prefix("cage ").is_some_and(|rest| rest.starts_with(char::is_numeric));
        match Rule::ALL.into_iter().find(is_switch) {
            Some(rule) => Self::Switch(rule),
            None if is_bare() => Self::Row,
            None if regions_in(line).is_some() => Self::Regions,
            None if cages::is_cage(line) || is_bare_cage(line) => Self::Cage,
            None if are_labels(line) => Self::Labels,
            None if starts_a_cage() => Self::Cage,
            None => Self::Row,
        }
    }
}

/// Whether a line is a sum and then cells, with no word before them.
fn is_bare_cage(line: &Line) -> bool {
    let mut terms = tokens(&line.text, |mark| " ,:=".contains(mark)).map(|term| &line.text[term]);
    terms.next().is_some_and(|sum| sum.parse::<u8>().is_ok()) && terms.next().and_then(cell_named).is_some()
}

/// Rows of givens can pass for labels, since x may be a blank and letters are values above 9×9.
fn are_labels(line: &Line) -> bool {
    let could_be_givens = || {
        let has_letters = line.text.contains(|mark: char| mark.is_alphabetic() && !"xX".contains(mark));
        line.width() >= *SIZES.start()
            && looks_like_cells(line)
            && (!has_letters || 2 * cages::labels(line).count() != names(line).len())
    };
    let are_pairs =
        || cages::labels(line).count() > 1 && 2 * cages::labels(line).count() == names(line).len();
    (cages::labels_likeness(line) > Likeness::None || are_pairs())
        && (line.text.contains(['=', ':']) || !could_be_givens())
}

/// The map after the word `regions`.
pub(super) fn regions_in(line: &Line) -> Option<Line> {
    let (word, rest) = line.text.split_at_checked("regions".len())?;
    let map = rest.strip_prefix([' ', ':', '=']).filter(|_| word.eq_ignore_ascii_case("regions"))?;
    let map = line.part(line.text.len() - map.trim_start_matches([' ', ':', '=']).len()..line.text.len());
    let pairs = map.text.as_bytes().windows(2).filter(|pair| pair[0] == pair[1]).count();
    let is_prose = has_word(&map.text) && map.text.contains(char::is_lowercase) && 8 * pairs < map.text.len();
    (!map.text.is_empty() && !is_prose).then_some(map)
}

/// The name in each cell of a row of a map.
pub(super) fn names_in(row: &Line) -> Vec<&str> {
    names(row).into_iter().map(|name| &row.text[name]).collect()
}

/// Whether a row has only letters, and one twice running, as no row of givens has.
pub(super) fn is_surely_of_a_map(line: &Line) -> bool {
    if line.text.len() > 4 * SIZES.end() || !line.text.starts_with(char::is_alphabetic) {
        return false;
    }
    let row = names_in(line);
    let pairs =
        row.windows(2).filter(|pair| pair[0] == pair[1] && !pair[0].eq_ignore_ascii_case("x")).count();
    let is_first = || line.text.starts_with('A') && line.text.bytes().all(|letter| letter <= b'I');
    row.len() >= *SIZES.start()
        && row.iter().all(|name| name.len() <= 2 && name.bytes().all(|byte| byte.is_ascii_alphabetic()))
        && pairs > 0
        && (!is_word(&line.text) || 3 * pairs >= row.len() || is_first())
}

/// Whether the rows of a square are a map: most of its names touch another of their own.
pub(super) fn is_a_map(rows: &[&Line]) -> bool {
    let rows: Vec<Vec<&str>> = rows.iter().map(|row| names_in(row)).collect();
    let is_name = |name: &str| name.starts_with(char::is_alphanumeric) && !["0", "x", "X"].contains(&name);
    let beside = rows.iter().flat_map(|row| row.iter().zip(row.iter().skip(1)));
    let below = rows.windows(2).flat_map(|pair| pair[0].iter().zip(&pair[1]));
    let pairs = beside.chain(below).filter(|(one, other)| one == other && is_name(one)).count();
    let names = || rows.iter().flatten().filter(|name| is_name(name));
    // One number twice running is a slip in the givens.
    let least = if names().all(|name| name.starts_with(char::is_alphabetic)) { 1 } else { 2 };
    pairs >= least && 3 * pairs >= names().count()
}

/// The number of cells in a row of givens, of pencil marks or of a map.
pub(super) fn width(row: &Line) -> usize {
    if row.text.len() > LONGEST_LINE {
        usize::MAX
    } else if pencil::is_row(row) || is_surely_of_a_map(row) {
        names(row).len()
    } else {
        row.width()
    }
}

/// Whether a line has too many cells for a row, and so is a whole grid.
pub(super) fn is_a_grid(row: &Line) -> bool {
    width(row) > *SIZES.end()
}

pub(super) fn clue_likeness(above: &[Line], line: &Line) -> Likeness {
    let has_a_map = || {
        above.len() <= MOST_LINES
            && above.iter().any(|row| is_surely_of_a_map(row) || Part::of(row) == Part::Labels)
    };
    match Part::of(line) {
        Part::Regions => Likeness::Plain,
        Part::Switch(_) if !above.is_empty() => Likeness::Plain,
        Part::Switch(_) | Part::Cage => Likeness::IfTold,
        Part::Labels if cages::labels(line).nth(2).is_some() || has_a_map() => Likeness::IfTold,
        Part::Row if is_surely_of_a_map(line) || is_mistyped_clue(line) || is_split_map_row(line) => {
            Likeness::IfTold
        }
        Part::Labels | Part::Row => Likeness::None,
    }
}

/// Whether a line would be a row of a map, but for a stray space.
fn is_split_map_row(line: &Line) -> bool {
    line.text.len() <= SIZES.end() + 1
        && line.text.contains(' ')
        && !has_word(&line.text)
        && is_surely_of_a_map(&line.with_text(&line.text.replacen(' ', "", 1), 0))
}

/// Whether a line is a clue that a plain Sudoku could be given.
pub(super) fn is_addition(line: &Line) -> bool {
    match Part::of(line) {
        Part::Switch(_) | Part::Regions => !line.text.contains('/'),
        Part::Cage => !line.text.contains(['x', '×', '*', '/', '÷', '-', '−']),
        Part::Labels | Part::Row => false,
    }
}

pub(super) fn is_a_map_in_digits(row: &Line) -> bool {
    let row = names_in(row);
    row.iter().all(|name| name.parse::<u8>().is_ok_and(|name| name > 0))
        && row.windows(2).any(|pair| pair[0] == pair[1])
}

/// Whether a line would be a cage or a map of regions, but for its first word.
pub(super) fn is_mistyped_clue(line: &Line) -> bool {
    let Some((first, rest)) = line.text.split_once(' ').filter(|_| line.text.len() <= LONGEST_LINE) else {
        return false;
    };
    let rows = || rest.split(' ');
    let is_a_map = || {
        let size = rows().count();
        let is_row = |row: &&str| row.len() == size && row.bytes().all(|letter| letter.is_ascii_uppercase());
        SIZES.contains(&size) && rows().filter(is_row).count() + 1 >= size
    };
    let is_a_cage = || {
        rows().next().is_some_and(|sum| sum.parse::<u8>().is_ok())
            && rows().nth(1).is_some()
            && rows().skip(1).all(|name| cell_named(name).is_some())
    };
    first.contains(char::is_lowercase) && (is_a_map() || is_a_cage())
}

/// Whether a line is a word and then cells.
pub(super) fn is_foreign_clue(line: &Line) -> bool {
    let words = line.text.split(' ').filter(|word| has_word(word)).count();
    words <= 2 && line.text.starts_with(char::is_alphabetic) && line.named_cells().nth(1).is_some()
}
