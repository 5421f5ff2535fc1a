//! Sudokus with other rules. Their givens look like any others, so only their names keep them from a wrong answer.

use unriddle_core::wording::quoted;
use unriddle_core::{Code, Fault};
use unriddle_text::{Line, is_listed};

/// Wherever one of these stands in a title, it names a rule.
const RULES: &str = "killer jigsaw diagonal irregular hyper windoku samurai thermo thermometer kropki consecutive diagonale untouch \
    antiknight antiking antidiagonal nonconsecutive squiggly nonomino renban whisper palindrome disjoint asterisk \
    girandola argyle toroidal cage xv sumdoku samunamupure nrc gattai sujiken entropic";
/// These have everyday meanings too, and count only in a name or where the title speaks of rules.
const EVERYDAY_RULES: &str = "x arrow king knight queen anti sandwich dot touch dg odd even parity greater inequality comparison sum \
    product frame outside skyscraper colour color offset extra region window centre center miracle clone quadruple \
    fortress magic chess twin butterfly flower overlapping chaos fog zipper lockout modular variant geometric";
const PAIRS: [[&str; 2]; 6] = [
    ["odd", "even"],
    ["even", "odd"],
    ["greater", "than"],
    ["non", "consecutive"],
    ["extra", "region"],
    ["magic", "square"],
];
/// What may follow the word `sudoku` in a header-like line without naming a rule.
const HARMLESS: &str = "classic standard plain normal regular traditional vanilla puzzle grid board easy medium \
    moderate intermediate hard difficult tough expert extreme evil fiendish diabolical beginner daily help question \
    solver solution collection mini today problem example sample test time";
/// With more words, a line is a sentence and not a name.
const LONGEST_NAME: usize = 5;

pub(super) fn refusal(name: &str) -> String {
    format!("this is a {name} Sudoku, and only the plain rules can be solved")
}

/// A title's words, without the endings of plurals, and with `hypersudoku` as two.
fn words_of(title: &Line) -> Vec<String> {
    let words = title.words();
    let singular = |word: &str| {
        word.strip_suffix('s')
            .filter(|one| [RULES, EVERYDAY_RULES].iter().any(|list| is_listed(list, one)))
            .unwrap_or(word)
            .to_owned()
    };
    words
        .iter()
        .flat_map(|word| {
            word.replace("sudokus", "sudoku")
                .replace("sudoku", " sudoku ")
                .split_whitespace()
                .map(singular)
                .collect::<Vec<_>>()
        })
        .collect()
}

pub(super) fn named_in(title: &Line) -> Option<Fault> {
    // In an .sdk file, the letter after the # says what the comment is.
    let untagged =
        title.text.strip_prefix('#').and_then(|rest| rest.strip_prefix(|tag: char| tag.is_ascii_uppercase()));
    let untagged = untagged.filter(|rest| rest.starts_with(char::is_uppercase) && rest.len() < 4096);
    named_as_written(title)
        .or_else(|| named_as_written(&title.with_text(&format!("# {}", untagged?), title.indent)))
}

fn named_as_written(title: &Line) -> Option<Fault> {
    let owned = words_of(title);
    let words: Vec<&str> = owned.iter().map(String::as_str).collect();
    let spoken = words.iter().filter(|word| word.parse::<u64>().is_err()).count();
    let speaks_of_rules = words.iter().any(|word| is_listed("rule rules constraint constraints", word));
    // A comment may be about anything.
    if title.is_comment() && spoken > 3 && !speaks_of_rules && !words.contains(&"sudoku") {
        return None;
    }
    let at = |index: usize, step: isize| {
        index.checked_add_signed(step).and_then(|index| words.get(index).copied()).unwrap_or_default()
    };
    let is_rule = |&index: &usize| {
        let (before, word, after) = (at(index, -1), words[index], at(index, 1));
        let is_beside_sudoku = before == "sudoku" || after == "sudoku";
        let is_named = match word {
            // X-wings are a technique, and 9 x 9 is a size.
            "x" => is_beside_sudoku && !is_listed("wing wings chain chains cycle cycles", after),
            "anti" => !after.is_empty(),
            // A line of clues in the text form of another genre.
            "region" if index == 0 => true,
            "skyscraper" => after == "sudoku",
            _ => {
                let qualifies_sudoku = after == "sudoku" && word != "odd";
                qualifies_sudoku
                    || (is_beside_sudoku && spoken <= LONGEST_NAME)
                    || spoken == 1
                    || speaks_of_rules
            }
        };
        let is_pair = PAIRS.contains(&[word, after]) && !title.text.contains(&format!("{word},"));
        let is_a_move = is_listed("king knight", word) && (after == "move" || at(index, 2) == "move");
        (is_listed(RULES, word) && !after.starts_with("symmetr"))
            || is_pair
            || is_a_move
            || (is_listed(EVERYDAY_RULES, word) && is_named)
    };
    let name = |index: usize| match (words[index], at(index, 1)) {
        ("x", _) => "diagonal".to_owned(),
        (first, second) if first == "anti" || PAIRS.contains(&[first, second]) => format!("{first}-{second}"),
        (word, _) => word.to_owned(),
    };
    let message = match ((0..words.len()).find(is_rule), &words[..]) {
        (Some(index), _) => format!(
            "{} names other rules than the plain ones, and only those can be solved; if they do hold, take the word out",
            quoted(name(index))
        ),
        (None, ["sudoku", word])
            if title.text.starts_with("sudoku ")
                && word.len() > 2
                && word.parse::<u64>().is_err()
                && !is_listed(HARMLESS, word) =>
        {
            format!(
                "{} may name other rules, and only the plain ones can be solved; for those, the header is sudoku alone",
                quoted(word)
            )
        }
        (None, _) => return None,
    };
    Some(title.fault(0, message).coded(Code::Variant))
}
