//! The rules that titles name. A variant's givens look like any others, so its name may be all that keeps it from a wrong answer.

use unriddle_core::wording::quoted;
use unriddle_core::{Code, Fault};
use unriddle_text::{Line, is_listed};

use crate::rule::Rule;

/// Wherever one of these stands in a title, it names a rule.
const RULES: &str = "killer jigsaw diagonal irregular hyper windoku samurai thermo thermometer kropki consecutive diagonale untouch \
    antiknight antiking antidiagonal nonconsecutive squiggly nonomino renban whisper palindrome disjoint asterisk \
    girandola argyle toroidal cage xv sumdoku samunamupure nrc gattai sujiken entropic";
/// These have everyday meanings too, and count only in a name or where the title speaks of rules.
const EVERYDAY_RULES: &str = "x arrow king knight queen anti sandwich dot touch dg odd even parity greater inequality comparison sum \
    product frame outside skyscraper colour color offset extra region window centre center miracle clone quadruple \
    fortress magic chess twin butterfly flower overlapping chaos fog zipper lockout modular variant geometric";
const PAIRS: [[&str; 2]; 7] = [
    ["little", "killer"],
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

/// What else a name may have in it, beside numbers.
const FILLERS: &str = "sudoku a and with of the day week very level page number nr pack book volume vol \
    monday tuesday wednesday thursday friday saturday sunday";

/// What a title says of the rules.
pub(super) enum Named {
    /// It names these of ours. It `is_a_name` if it says nothing else, and so is sure to mean that they hold.
    Ours { rules: Vec<Rule>, is_a_name: bool },
    /// It names one that cannot be solved.
    Other(Fault),
}

impl Named {
    /// Why a puzzle that has no clues but its givens is not solved below the title.
    pub fn refusal(self, title: &Line) -> Fault {
        match self {
            Self::Ours { rules, is_a_name: true } if rules.iter().all(|rule| rule.fixed_clue().is_some()) => {
                let message = format!(
                    "this gives a Sudoku {}, but none follows it: put it above that puzzle's rows, or take it out",
                    rules[0].clues()
                );
                title.fault(0, message).coded(Code::Variant)
            }
            Self::Ours { rules, .. } => lack(title, rules[0]),
            Self::Other(fault) => fault,
        }
    }
}

/// The fault of a title that names a rule whose clues the puzzle does not have.
pub(super) fn lack(title: &Line, rule: Rule) -> Fault {
    let example =
        ["lines such as cage 3 r1c1 r1c2", "a map of letters", "the line diagonals", "the line windows"];
    let (name, clues, example) = (rule.name(), rule.clues(), example[rule as usize]);
    let message = format!(
        "this names a {name} Sudoku, but none with {clues} goes with it: give them as {example}, or take the name out"
    );
    title.fault(0, message).coded(Code::Variant)
}

/// Why a puzzle has a rule that only a title gives it. It quotes one word, so that as a comment it is no title itself.
pub(super) fn reason(title: &Line, rule: Rule) -> String {
    let mut words = title.words().into_iter().map(|word| word.replace("sudoku", ""));
    let word = words.find(|word| Rule::named(word.trim_end_matches('s')) == Some(rule));
    let (clues, line, word) = (rule.clues(), title.number, quoted(word.as_deref().unwrap_or(rule.name())));
    format!(
        "it is read with {clues}, because the title on line {line} says {word}: if it has none, take that out"
    )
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

pub(super) fn named_in(title: &Line) -> Option<Named> {
    // In an .sdk file, the letter after the # says what the comment is.
    let untagged =
        title.text.strip_prefix('#').and_then(|rest| rest.strip_prefix(|tag: char| tag.is_ascii_uppercase()));
    let untagged = untagged.filter(|rest| rest.starts_with(char::is_uppercase) && rest.len() < 4096);
    named_as_written(title)
        .or_else(|| named_as_written(&title.with_text(&format!("# {}", untagged?), title.indent)))
}

fn named_as_written(title: &Line) -> Option<Named> {
    let owned = words_of(title);
    let words = Words { title, all: owned.iter().map(String::as_str).collect() };
    // A comment may be about anything.
    if title.is_comment() && words.spoken() > 3 && !words.speak_of_rules() && !words.all.contains(&"sudoku") {
        return None;
    }
    let places = || 0..words.all.len();
    if !places().any(|index| words.is_rule(index, false)) {
        return words
            .unknown_rule()
            .map(|message| Named::Other(title.fault(0, message).coded(Code::Variant)));
    }
    let mut rules = Vec::new();
    for name in places().filter(|&index| words.is_rule(index, true)).map(|index| words.name(index)) {
        let Some(rule) = Rule::named(&name) else {
            let message = format!(
                "{} names rules that cannot be solved; if they do not hold, take the word out",
                quoted(name)
            );
            return Some(Named::Other(title.fault(0, message).coded(Code::Variant)));
        };
        rules.push(rule);
    }
    Some(Named::Ours { rules, is_a_name: places().all(|index| words.is_of_a_name(index)) })
}

struct Words<'a> {
    title: &'a Line,
    all: Vec<&'a str>,
}

fn is_number(word: &str) -> bool {
    word.parse::<u64>().is_ok()
}

impl Words<'_> {
    fn spoken(&self) -> usize {
        self.all.iter().filter(|word| !is_number(word)).count()
    }

    fn speak_of_rules(&self) -> bool {
        self.all.iter().any(|word| is_listed("rule rules constraint constraints", word))
    }

    fn at(&self, index: usize, step: isize) -> &str {
        index.checked_add_signed(step).and_then(|index| self.all.get(index).copied()).unwrap_or_default()
    }

    /// Whether a word names a rule. In a title that `has_a_rule`, words with everyday meanings do too.
    fn is_rule(&self, index: usize, has_a_rule: bool) -> bool {
        let (before, word, after) = (self.at(index, -1), self.all[index], self.at(index, 1));
        let is_beside_sudoku = before == "sudoku" || after == "sudoku";
        let is_named = || match word {
            // X-wings are a technique, and 9 x 9 is a size.
            "x" => {
                let is_alone = self.all.len() == 1 && !self.title.is_comment();
                (is_beside_sudoku || is_alone || (has_a_rule && !(is_number(before) && is_number(after))))
                    && !is_listed("wing wings chain chains cycle cycles", after)
            }
            "anti" => !after.is_empty(),
            // A line of clues in the text form.
            "region" if index == 0 => true,
            "skyscraper" => after == "sudoku",
            _ => {
                (after == "sudoku" && word != "odd")
                    || (is_beside_sudoku && self.spoken() <= LONGEST_NAME)
                    || self.spoken() == 1
                    || self.speak_of_rules()
                    || (has_a_rule && !is_listed("sum variant", word))
            }
        };
        let is_pair = PAIRS.contains(&[word, after]) && !self.title.text.contains(&format!("{word},"));
        let is_a_move = is_listed("king knight", word) && (after == "move" || self.at(index, 2) == "move");
        (is_listed(RULES, word) && !after.starts_with("symmetr"))
            || is_pair
            || is_a_move
            || (is_listed(EVERYDAY_RULES, word) && is_named())
    }

    fn name(&self, index: usize) -> String {
        match [self.all[index], self.at(index, 1)] {
            pair @ [first, second] if first == "anti" || PAIRS.contains(&pair) => format!("{first}-{second}"),
            [word, _] => word.to_owned(),
        }
    }

    fn is_of_a_name(&self, index: usize) -> bool {
        let word = self.all[index];
        is_number(word)
            || Rule::named(word).is_some()
            || [word, word.trim_end_matches('s')].iter().any(|word| is_listed(HARMLESS, word))
            || is_listed(FILLERS, word)
            || (word == "no" && is_number(self.at(index, 1)))
    }

    /// The refusal of a header with a word that we do not know.
    fn unknown_rule(&self) -> Option<String> {
        let ["sudoku", word] = self.all[..] else { return None };
        let is_unknown = word.len() > 2 && !is_number(word) && !is_listed(HARMLESS, word);
        (is_unknown && self.title.text.starts_with("sudoku ")).then(|| {
            format!(
                "{} may name rules that cannot be solved; for the plain ones, the header is sudoku alone",
                quoted(word)
            )
        })
    }
}
