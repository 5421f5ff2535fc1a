//! Where a model's reply offers answers. They are found by their places alone.

use std::ops::Range;

use super::markup::without_name;

pub(super) const OPENING: &str = "<answer>";
pub(super) const CLOSING: &str = "</answer>";
const BOX: &str = "\\boxed{";
const LABELS: [&str; 6] = ["answer:", "answer**:", "answer\":", "answer is", "solution is", "grid is"];
const FENCE: &str = "```";

/// The passages of one place in a reply. Any but the last may be drafts.
pub(super) type Offer<'a> = Vec<&'a str>;

/// The least preferred first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Marker {
    Label,
    UnclosedTag,
    Boxed,
    Tags,
}

/// What follows the model's reasoning, or `None` if that never ends.
pub(super) fn conclusion(reply: &str) -> Option<&str> {
    let rest = reply.rsplit_once("</think>").map_or(reply, |(_, rest)| rest);
    (!rest.trim_start().starts_with("<think>")).then_some(rest)
}

/// Every offer, of which the last is the reply's answer: its last tags, or else its last box or label, or else all of it.
pub(super) fn offers(reply: &str) -> Vec<Offer<'_>> {
    let mut places = places(reply);
    if places.is_empty() {
        return vec![among_words(reply)];
    }
    // A reply may speak of the tags, as the prompt does with "between <answer> and </answer>".
    let rank = |(marker, span): &(Marker, Range<usize>)| {
        (!["", "and", "`"].contains(&reply[span.clone()].trim()), *marker)
    };
    let preferred = (0..places.len()).max_by_key(|&place| rank(&places[place])).unwrap_or_default();
    places[preferred..].rotate_left(1);
    let offer = |(marker, span): (Marker, Range<usize>)| match marker {
        Marker::Label => among_words(&reply[span]),
        _ => enclosed(&reply[span.clone()]).unwrap_or_else(|| vec![&reply[span]]),
    };
    places.into_iter().map(offer).collect()
}

fn places(reply: &str) -> Vec<(Marker, Range<usize>)> {
    let lower = reply.to_ascii_lowercase();
    let (mut places, mut done) = (Vec::<(Marker, Range<usize>)>::new(), 0);
    for (at, _) in lower.match_indices(['<', '\\', 'a', 's', 'g']) {
        let Some((marker, span)) = (at >= done).then(|| place_at(reply, &lower, at)).flatten() else {
            continue;
        };
        // A label's text ends at the next marker.
        if let Some((Marker::Label, earlier)) = places.last_mut() {
            earlier.end = earlier.end.min(at);
        }
        done = if marker == Marker::Label { span.start } else { span.end };
        places.push((marker, span));
    }
    places
}

fn place_at(reply: &str, lower: &str, at: usize) -> Option<(Marker, Range<usize>)> {
    let span = |rest: &str, length: usize| lower.len() - rest.len()..lower.len() - rest.len() + length;
    if let Some(rest) = lower[at..].strip_prefix(OPENING) {
        let is_a_tag = |&at: &usize| [OPENING, CLOSING].iter().any(|tag| rest[at..].starts_with(tag));
        let end = rest.match_indices('<').map(|(at, _)| at).find(is_a_tag);
        let marker = if end.is_some_and(|end| rest[end..].starts_with(CLOSING)) {
            Marker::Tags
        } else {
            Marker::UnclosedTag
        };
        return Some((marker, span(rest, end.unwrap_or(rest.len()))));
    }
    if let Some(rest) = lower[at..].strip_prefix(BOX) {
        return Some((Marker::Boxed, span(rest, braced(rest).len())));
    }
    let rest = LABELS.iter().find_map(|label| lower[at..].strip_prefix(label))?;
    let rest = rest.strip_prefix(':').unwrap_or(rest);
    // The label is often in bold.
    let rest = rest.strip_prefix("**").unwrap_or(rest);
    let whole = span(rest, rest.len());
    let line = reply[whole.clone()].lines().next().unwrap_or_default();
    let before_words: usize =
        line.split_inclusive(' ').take_while(|token| !is_a_word(token.trim())).map(str::len).sum();
    // "The answer is easy" labels nothing, but a new sentence may follow an answer.
    let length = if before_words == line.len() { rest.len() } else { line[..before_words].rfind(". ")? + 1 };
    Some((Marker::Label, span(rest, length)))
}

/// The text up to the brace that closes an open one.
fn braced(text: &str) -> &str {
    let mut depth = 1usize;
    let end = text.match_indices(['{', '}']).find(|&(_, brace)| {
        depth = if brace == "{" { depth + 1 } else { depth - 1 };
        depth == 0
    });
    end.map_or(text, |(end, _)| &text[..end])
}

/// The text's boxes, or else its code blocks.
fn enclosed(text: &str) -> Option<Offer<'_>> {
    let boxes: Offer<'_> = text.split(BOX).skip(1).map(braced).collect();
    let blocks = text.split(FENCE).skip(1).step_by(2).map(|block| {
        let is_a_language = |line: &str| line.trim().chars().all(|letter| letter.is_ascii_lowercase());
        block.split_once('\n').filter(|(first, _)| is_a_language(first)).map_or(block, |(_, rest)| rest)
    });
    Some(if boxes.is_empty() { blocks.collect() } else { boxes })
        .filter(|found: &Offer<'_>| !found.is_empty())
}

/// The text's code blocks, or else each run of lines without words. A line's words may end in a colon.
fn among_words(text: &str) -> Offer<'_> {
    let runs = || {
        let (mut runs, mut start, mut end) = (Vec::new(), 0, 0);
        let has_words = |text: &str| text.split_whitespace().any(is_a_word);
        for line in text.split_inclusive('\n') {
            if has_words(without_name(line)) {
                runs.push(&text[start..end]);
                let tail = line.split_once(": ").map(|(_, tail)| tail).filter(|tail| !has_words(tail));
                start = end + line.len() - tail.map_or(0, str::len);
            }
            end += line.len();
        }
        runs.push(&text[start..]);
        runs.retain(|run| !run.trim().is_empty());
        // A reply of words alone is faulted for its first.
        if runs.is_empty() { vec![text] } else { runs }
    };
    enclosed(text).unwrap_or_else(runs)
}

/// No answer has one, though a cube's has `Rw` and `x`.
fn is_a_word(token: &str) -> bool {
    let letters = token.trim_matches(|sign| ".,:;!?*()".contains(sign));
    letters.chars().all(|letter| letter.is_alphabetic() || "'’".contains(letter))
        && letters.chars().filter(|letter| letter.is_alphabetic() && !letter.is_uppercase()).count() > 1
}

#[cfg(test)]
mod tests {
    use super::*;

    fn passages(reply: &str) -> Vec<&str> {
        offers(conclusion(reply).unwrap()).into_iter().flatten().map(str::trim).collect()
    }

    #[test]
    fn an_answer_is_found_by_its_place() {
        for reply in [
            "12",
            "<ANSWER>12</ANSWER> The answer: easy.",
            "İ think <answer>\n```text\n12\n```\n</answer>",
            "<answer>12",
            "**Final answer:** 12",
            "**Answer**: 12",
            "The answer is 12",
            "Answer: 12\nThis solution is a valid Sudoku.",
            "12\nThe solution is 2 digits long.",
            "The solution is 12",
            "Answer:\n```12```\nGood luck!",
            "So $\\boxed{12}$.",
            "<answer>$\\boxed{12}$</answer>",
            "<think><answer>21</answer></think>\nHere's the grid:\n12\nI hope the answer is right.",
            "21?</think>Solution: 12",
        ] {
            assert_eq!(passages(reply), ["12"], "{reply}");
        }
    }

    #[test]
    fn the_preferred_offer_comes_last() {
        assert_eq!(passages("<answer>1</answer> <answer>2</answer> \\boxed{{3}}"), ["1", "{3}", "2"]);
        assert_eq!(passages("Answer: 1\nSorry.\nFinal answer: 2\nor\n3"), ["1", "2", "3"]);
    }

    #[test]
    fn endless_reasoning_has_no_conclusion() {
        assert_eq!(conclusion("<think>It may be <answer>12</answer>, or"), None);
    }
}
