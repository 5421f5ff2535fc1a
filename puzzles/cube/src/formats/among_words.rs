//! Finds a scramble or facelets in a line that has a label, a time or a remark too.

use std::ops::Range;

use unriddle_core::{Code, Fault};
use unriddle_text::{Line, has_word, is_listed, tokens};

use super::facelets::FACELET_RUN;
use crate::notation;

/// Fewer moves than this among words may be initials, unless punctuation sets them apart.
const FEWEST_MOVES: usize = 3;
const OTHER_PUZZLES: [&str; 7] = ["megaminx", "pyraminx", "skewb", "kilominx", "fto", "squan", "clock"];

pub(super) fn find(line: &Line) -> Vec<Range<usize>> {
    let text = line.text.as_str();
    let is_facelets = |run: &Range<usize>| {
        run.len() >= FACELET_RUN
            && text[run.clone()].chars().all(|letter| "URFDLBWGYO".contains(letter.to_ascii_uppercase()))
    };
    let facelets: Vec<_> = tokens(text, |mark| !mark.is_alphanumeric()).filter(is_facelets).collect();
    if !facelets.is_empty() {
        return facelets;
    }
    // Words, a number or a remark bring some other character with them.
    let is_only_moves = text.bytes().all(|byte| b"URFDLB2' ".contains(&byte));
    if is_only_moves || !text.contains(['U', 'R', 'F', 'D', 'L', 'B']) || is_moves(text) {
        Vec::new()
    } else {
        Vec::from_iter(scramble(text))
    }
}

/// The one run of moves in a text. With a slip in it or beside it there is none, so that the line is refused whole.
fn scramble(text: &str) -> Option<Range<usize>> {
    // A backtick is a prime, unless one opens a span of code.
    let gaps = if text.starts_with('`') || text.contains(" `") { ",;\"`" } else { ",;\"" };
    let words: Vec<Range<usize>> = tokens(text, |mark| mark.is_whitespace() || gaps.contains(mark)).collect();
    let is_move = |word: &Range<usize>| is_a_move(text[word.clone()].trim_end_matches(['.', '!', '?']));
    let run = words.split(|word| !is_move(word)).max_by_key(|run| run.len()).filter(|run| !run.is_empty())?;
    let (start, end) = (
        run[0].start,
        run[0].start + text[run[0].start..run[run.len() - 1].end].trim_end_matches(['.', '!', '?']).len(),
    );
    let (before, after) = (text[..start].trim_end(), text[end..].trim_start());
    let is_apart = (before.is_empty() || before.ends_with([':', '=', '.', ')', ',', '"']))
        && (after.is_empty() || after.starts_with(['(', '-', '@', ',', '#', '"', '.']));
    let is_labelled = before.to_lowercase().contains("scramble");
    let is_sure = run.len() >= FEWEST_MOVES
        || (run.len() > 1 && (is_apart || text[start..end].contains(['\'', '2'])))
        || (is_apart && (is_labelled || before.is_empty() && after.starts_with('(')));
    let is_remark = |word: &Range<usize>| {
        let word = &text[word.clone()];
        let is_number = !word.contains(char::is_alphabetic)
            || word.trim_start_matches(['(', '@']).starts_with(|first: char| first.is_ascii_digit())
                && (word.len() > 3 || word.contains('x'));
        let is_short_word =
            ["a", "I", "PB"].contains(&word.trim_matches(['(', ')', ':'])) || word.starts_with("DNF");
        (has_word(word) || is_number || is_short_word) && !is_other_notation(word)
    };
    // A number after the moves may be an amount that has slipped from its move.
    let has_slip = after.starts_with(|first: char| first.is_ascii_digit() || first == '\'')
        && after.split_whitespace().next().is_some_and(|word| word.len() == 1);
    let others = || words.iter().filter(|word| word.end <= start || word.start >= run[run.len() - 1].end);
    let is_a_row =
        run.windows(2).any(|pair| pair[0].len() == 1 && text[pair[0].clone()] == text[pair[1].clone()]);
    let is_set_off = has_word(text)
        || before.contains('.')
        || before.ends_with([')', ':', ','])
        || after.starts_with([',', '(', '@']);
    (is_sure && is_set_off && !has_slip && !is_a_row && others().all(is_remark)).then_some(start..end)
}

/// Whether a word turns a cube in a notation that we do not read: `Ri`, `3Rw2`, `(x3)`, `*3` or "prime".
pub(super) fn is_other_notation(word: &str) -> bool {
    let word = word.trim_matches(['(', ')', '[', ']', '.', ',']);
    let is_inverse =
        word.strip_suffix('i').is_some_and(|turn| is_a_move(turn) && turn.starts_with(char::is_uppercase));
    let is_layered = word
        .strip_prefix(|first: char| first.is_ascii_digit())
        .is_some_and(|turn| is_a_move(turn) && !turn.starts_with('x'));
    let times = word.strip_prefix(['x', 'X', '×', '*']).or(word.strip_suffix(['x', '×']));
    let is_spoken = is_listed("prime inverse inverted twice times repeat repeated", &word.to_lowercase());
    is_inverse || is_layered || is_spoken || times.is_some_and(|times| times.parse::<u16>().is_ok())
}

/// Whether some words hold moves that [`find`] could not set apart, so that the line must not pass for prose.
pub(super) fn has_moves(line: &Line) -> bool {
    let words: Vec<&str> = line.text.split_whitespace().take(1024).collect();
    let is_move = |word: &&str| {
        (is_a_move(word) || is_other_notation(word)) && word.contains(['U', 'R', 'F', 'D', 'L', 'B'])
    };
    let count = words.iter().filter(|word| is_move(word)).count();
    count >= FEWEST_MOVES.min(words.len())
        && (words.len() == count || words.windows(2).any(|pair| pair.iter().all(is_move)))
}

/// The refusal, if a title names another size of cube, or another puzzle that is turned with the same letters.
pub(super) fn other_puzzle(title: &Line) -> Option<Fault> {
    let words = title.words();
    let size = words
        .windows(3)
        .find(|run| run[1] == "x" && run[0] == run[2] && matches!(&*run[0], "2" | "4" | "5" | "6" | "7"));
    let speaks_of_cubes =
        words.iter().any(|word| ["cube", "cubes", "scramble", "scrambles", "rubik"].contains(&word.as_str()));
    let is_only_a_size = words.iter().all(|word| word == "x" || word.parse::<u8>().is_ok());
    let size =
        size.filter(|_| speaks_of_cubes || is_only_a_size).map(|run| format!("{0}×{0}×{0} cube", run[0]));
    let is_other =
        |word: &&String| OTHER_PUZZLES.contains(&word.as_str()) && (*word != "clock" || words.len() == 1);
    let name = size.or_else(|| words.iter().find(is_other).cloned())?;
    Some(
        title
            .fault(0, format!("this names a {name}, and only the 3×3×3 cube can be solved"))
            .coded(Code::Variant),
    )
}

/// Whether a word is one move, perhaps with the brackets and the amounts of groups around it.
pub(super) fn is_a_move(word: &str) -> bool {
    // In a post, (x3) means three times.
    if word
        .strip_prefix("(x")
        .and_then(|rest| rest.strip_suffix(')'))
        .is_some_and(|times| times.parse::<u16>().is_ok_and(|times| times > 2))
    {
        return false;
    }
    let bare = word.trim_start_matches(['(', '[']);
    let (bare, closers) = bare.split_at(bare.find([')', ']', ':']).unwrap_or(bare.len()));
    closers.chars().all(|mark| ")]:'".contains(mark) || mark.is_ascii_digit())
        && bare.len() <= 4
        && notation::parse(bare).is_ok_and(|moves| moves.as_slice().len() == 1)
}

/// Whether a text is moves with gaps between them. Its brackets may close on another line.
pub(super) fn is_moves(text: &str) -> bool {
    let is_sign = |word: &str| {
        word == "." || word.starts_with(['(', ')', '[', ']', ':']) && !word.contains(char::is_alphabetic)
    };
    text.split(notation::is_gap).all(|word| word.is_empty() || is_a_move(word) || is_sign(word))
}
