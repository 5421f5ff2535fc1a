//! The slash, which breaks the lines of a puzzle that is written on one, and also divides.

use unriddle_text::Line;

use super::cages;
use super::scanner::{Scanner, is_gap};

/// Whether some text ends as a label does before its sign: with a number, after `cage` or a cage's name.
fn ends_in_a_target(text: &str) -> bool {
    let before = text.trim_end_matches(|mark: char| mark.is_ascii_digit());
    let named = before.trim_end_matches([' ', '=', ':']);
    let (earlier, name) =
        named.split_at(named.trim_end_matches(|mark: char| mark.is_ascii_alphanumeric()).len());
    // In a spaced row, too, a number follows another.
    let is_name = name.starts_with(char::is_alphabetic)
        || before[named.len()..].contains(['=', ':'])
        || (!name.is_empty()
            && earlier.trim_end().chars().next_back().is_none_or(|mark| "/,;".contains(mark)));
    before.len() < text.len() && named.len() < before.len() && is_name
}

/// The lines of a puzzle with cages. A slash divides if it ends a label and no line starts just after it.
pub(super) fn parts(line: &Line) -> Vec<Line> {
    if cages::is_list_of_labels(line) {
        return vec![line.clone()];
    }
    let text = line.text.as_str();
    let slashes = || text.match_indices('/').map(|(at, _)| at);
    let may_divide = |at: usize| {
        text[at + 1..].chars().next().is_none_or(|next| is_gap(next) || next == '/')
            && ends_in_a_target(&text[..at])
    };
    // Some put a space after each slash.
    let are_breaks_spaced = slashes().any(|at| text[at + 1..].starts_with(' ') && !may_divide(at));
    let is_spaced_break = |rest: &str| {
        let is_cell = || Scanner::new(&line.with_text(rest, 0)).cell().is_some();
        are_breaks_spaced && rest.starts_with(' ') && !rest.starts_with(" /") && !is_cell()
    };
    let breaks = slashes().filter(|&at| !may_divide(at) || is_spaced_break(&text[at + 1..]));
    let mut start = 0;
    let parts = breaks.chain([text.len()]).map(|end| line.part(std::mem::replace(&mut start, end + 1)..end));
    parts.filter(|part| !part.text.is_empty()).collect()
}
