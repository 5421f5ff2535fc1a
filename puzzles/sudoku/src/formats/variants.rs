//! Sudokus with other rules. Their givens look like any others, so only their names keep them from a wrong answer.

use unriddle_core::Fault;
use unriddle_core::text::Line;
use unriddle_core::wording::quoted;

/// Wherever one of these stands in a title, it names a rule.
const RULES: &str = "killer jigsaw diagonal irregular hyper windoku samurai thermo thermometer sandwich kropki knight \
    antiknight antiking antidiagonal nonconsecutive squiggly nonomino renban whisper palindrome disjoint asterisk \
    girandola argyle toroidal cage xv sumdoku samunamupure nrc gattai sujiken entropic";
/// These have everyday meanings too, and count only in a name or where the title speaks of rules.
const EVERYDAY_RULES: &str = "x arrow king queen anti consecutive odd even parity greater inequality comparison sum \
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

fn is_listed(list: &str, word: &str) -> bool {
    list.contains(word) && list.split(' ').any(|listed| listed == word)
}

/// A title's words, without the endings of plurals, and with `hypersudoku` as two.
fn words_of(title: &Line) -> Vec<String> {
    // In an .sdk file, the letter after the # says what the comment is.
    let is_tagged = title.text.starts_with('#')
        && title.text.chars().skip(1).take(2).all(|letter| letter.is_ascii_uppercase());
    let words = title
        .part(
            if is_tagged { 2.min(title.text.len()) } else { 0 }
                ..title.text.len().min(title.text.floor_char_boundary(4096)),
        )
        .words();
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
                (is_beside_sudoku && (spoken <= LONGEST_NAME || after == "sudoku" && word != "odd"))
                    || spoken == 1
                    || speaks_of_rules
            }
        };
        is_listed(RULES, word)
            || PAIRS.contains(&[word, after])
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
    Some(title.fault(0, message))
}
