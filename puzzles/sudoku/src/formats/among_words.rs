//! Finds a Sudoku's cells in a line that has a name, a rating, a solution or a remark too.

use std::ops::Range;

use unriddle_text::{Line, has_word, is_word, tokens};

use super::grid::looks_like_cells;
use crate::genre::SIZES;

/// A shorter run of digits and dots is as likely a number or a range.
const SHORTEST_ROW: usize = 6;
/// From this many cells, a grid has letters among its values.
const LETTERED: usize = 100;

fn is_blank(mark: char) -> bool {
    matches!(mark, '.' | '0' | '_' | '-' | '*' | '?' | 'x' | 'X')
}

fn is_square(count: usize) -> bool {
    count.isqrt().pow(2) == count
}

/// Whether a run is too long for a row, and is cells rather than a hash or a word.
fn is_a_grid(line: &Line, place: &Range<usize>) -> bool {
    let run = &line.text[place.clone()];
    let letters = run.chars().filter(|&mark| mark.is_alphabetic() && !is_blank(mark)).count();
    run.len() > *SIZES.end() + 1
        && run.contains(|mark| matches!(mark, '1'..='9' | 'A'..='P'))
        && (letters <= 2 || (run.len() >= LETTERED && (is_square(run.len()) || run.contains(".."))))
        && looks_like_cells(&line.part(place.clone()))
}

pub(super) fn find(line: &Line) -> Vec<Range<usize>> {
    let (text, has_words) = (line.text.as_str(), has_word(&line.text));
    let is_mark = |mark: char| mark.is_ascii_alphanumeric() || is_blank(mark);
    // In an address a slash parts the steps of a path. Elsewhere it breaks the lines of one puzzle.
    let is_address = text.contains("://");
    let runs = tokens(text, |mark| !is_mark(mark) && (mark != '/' || is_address))
        .filter(|run| !text[run.clone()].contains('/'));
    let runs: Vec<Range<usize>> = runs.map(|run| without_emphasis(text, without_words(text, run))).collect();
    let grids: Vec<Range<usize>> = runs.iter().filter(|run| is_a_grid(line, run)).cloned().collect();
    let is_one_grid = || {
        !has_words
            && !text.contains([',', ';', '\t'])
            && grids.iter().all(|grid| grid.len() != 81)
            && is_square(line.width())
    };
    if grids.iter().any(|grid| is_square(grid.len())) && !is_one_grid() {
        return grids;
    }
    let is_small_grid =
        |run: &Range<usize>| run.len() == 16 && text[run.clone()].chars().all(|mark| ".01234".contains(mark));
    if !has_words {
        let are_fields = runs.len() > 1
            && text.contains([',', ';', '\t'])
            && runs.iter().any(|run| run.len() > SHORTEST_ROW * 2);
        let fields = runs.iter().filter(|run| {
            are_fields && !is_square(line.width()) && (is_small_grid(run) || grids.contains(run))
        });
        return fields.cloned().collect();
    }
    // Cells may be spaced, or grouped by rows.
    let is_cells = |token: &Range<usize>| {
        text[token.clone()].chars().all(|mark| mark.is_ascii_digit() || is_blank(mark) || mark == '|')
    };
    let words: Vec<Range<usize>> =
        tokens(text, |mark| mark.is_whitespace() || ",;\"`[]()".contains(mark)).collect();
    let spans = words
        .split(|word| !is_cells(word))
        .filter(|span| span.len() > 2)
        .map(|span| span[0].start..span[span.len() - 1].end);
    let spans: Vec<Range<usize>> = spans
        .filter(|span| line.part(span.clone()).width() > 64 && looks_like_cells(&line.part(span.clone())))
        .collect();
    let is_row = |run: &&Range<usize>| {
        let row = &text[(*run).clone()];
        let is_plain = row.len() >= SHORTEST_ROW
            && row.contains("..")
            && row.contains(|mark: char| mark.is_ascii_digit());
        (is_plain
            && row.chars().all(|mark| mark == '.' || mark.is_ascii_digit())
            && row.matches('.').count() > 2)
            || is_small_grid(run)
    };
    [spans, grids]
        .into_iter()
        .find(|found| !found.is_empty())
        .unwrap_or_else(|| runs.iter().filter(is_row).cloned().collect())
}

/// A long run without a word that touches it at either end.
fn without_words(text: &str, run: Range<usize>) -> Range<usize> {
    let is_letter = |mark: char| mark.is_ascii_alphabetic();
    let whole = &text[run.clone()];
    let after_word = whole.trim_start_matches(is_letter);
    let cells = after_word.trim_end_matches(is_letter);
    let has_a_word = [&whole[..whole.len() - after_word.len()], &after_word[cells.len()..]]
        .into_iter()
        .any(|word| is_word(word) && word.contains(char::is_lowercase));
    if has_a_word && cells.len() > *SIZES.end() && !cells.contains(|mark| is_letter(mark) && !is_blank(mark))
    {
        run.end - after_word.len()..run.end - after_word.len() + cells.len()
    } else {
        run
    }
}

/// A run without the stars of bold type, a dash before it, or the full stop after a grid that has zeros for blanks.
fn without_emphasis(text: &str, run: Range<usize>) -> Range<usize> {
    let whole = &text[run.clone()];
    let inner = whole.trim_start_matches(['*', '_', '-']);
    let core = inner.trim_end_matches(['*', '_', '-', '?']);
    let core = core.strip_suffix('.').filter(|rest| !rest.contains('.')).unwrap_or(core);
    let is_wrapped = !is_square(whole.len()) && is_square(core.len()) && core.len() > *SIZES.end();
    if is_wrapped { run.end - inner.len()..run.end - inner.len() + core.len() } else { run }
}

/// Whether some cells have no blank, or no given, or are those of the puzzle with more filled in.
pub(super) fn is_answer(puzzle: &Line, other: &Line) -> bool {
    let is_cells =
        other.text.chars().all(|mark| mark.is_ascii_alphanumeric() || is_blank(mark) || mark == '/');
    let keeps = |(given, value): (char, char)| given == value || is_blank(given);
    let fills_in =
        puzzle.text.len() == other.text.len() && puzzle.text.chars().zip(other.text.chars()).all(keeps);
    let is_full = !other.text.contains(is_blank) && other.text.contains(|mark: char| mark.is_ascii_digit());
    let is_stars = other.text.chars().all(|mark| "*./".contains(mark));
    let has_header = other.text.split_once('/').is_some_and(|(name, _)| is_word(name));
    is_cells && !has_header && (fills_in || is_stars || (is_full && looks_like_cells(other)))
}
