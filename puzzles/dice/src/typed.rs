//! Dice as people type them: numbered, several on a line, or with a remark that must not pass for a die.

use unriddle_core::Fault;
use unriddle_text::{Line, is_word};

use crate::letters::{LIMIT, folded, letters};
use crate::real_sets;

/// What starts the line of the faces that may be turned.
pub(crate) const TURN: &str = "turn:";
/// Faces of two letters are common, so only longer runs are taken for dice of their own beside other lines.
const SHORTEST_RUN: usize = 3;
/// Single words that are likelier a remark than a die.
const GREETINGS: [&str; 8] = ["thanks", "thx", "hello", "please", "help", "cheers", "easy", "code"];

fn runs(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|mark: char| mark.is_whitespace() || matches!(mark, ',' | ';')).filter(|run| !run.is_empty())
}

fn length(run: &str) -> usize {
    run.trim_matches(['"', '\'']).chars().count()
}

/// The word and the dice, if a header has both: `cab: abcdef aabbcc`, or runs of one length after the word.
pub(crate) fn on_one_line(text: &str) -> Option<(&str, &str)> {
    let (word, dice) = text.split_once(": ").or_else(|| text.split_once(' '))?;
    let (mut lengths, first) = (runs(dice).map(length), runs(dice).map(length).next()?);
    let are_dice = runs(dice).nth(1).is_some() && first > 1 && lengths.all(|other| other == first);
    (text.contains(": ") || are_dice || real_sets::named(dice).is_some())
        .then(|| (word.trim_end_matches([',', ';']), dice))
}

/// What follows a die's number: `1.`, `1)`, `Die 1:`, or a bare `1` where no digit is needed as a face.
fn after_number<'a>(text: &'a str, number: usize, word: &str) -> Option<&'a str> {
    let name = text.trim_start_matches(|mark: char| mark.is_ascii_alphabetic());
    let is_named = ["die", "dice", "d", "block", "cube"]
        .iter()
        .any(|known| text[..text.len() - name.len()].eq_ignore_ascii_case(known));
    let rest = if is_named { name } else { text }
        .trim_start_matches([' ', '(', '#'])
        .strip_prefix(&number.to_string())?;
    let faces = rest.trim_start_matches(['.', ')', ':', '=', '-', ',', ';', ' ', '\t']);
    let is_marked = rest.trim_start().starts_with(['.', ')', ':', '=']);
    let is_bare =
        faces.len() < rest.len() && !format!("{word}{faces}").contains(|mark: char| mark.is_ascii_digit());
    (!faces.is_empty() && (is_marked || is_bare)).then_some(faces)
}

/// What follows a list's bullet, or any number with a full stop, where the word needs no such face.
fn after_bullet<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (bullet, faces) = text.split_once(char::is_whitespace)?;
    let is_number = bullet.strip_suffix(['.', ')', ':']).is_some_and(|number| number.parse::<u16>().is_ok());
    ((is_number || ["-", "*", "+", "•", "–"].contains(&bullet)) && !word.contains(bullet))
        .then(|| faces.trim_start())
}

/// The dice of a line, if it has several. As faces, those runs could be of no use for the word.
fn several<'a>(text: &'a str, word: &str, is_only_line: bool) -> Option<Vec<&'a str>> {
    let groups: Vec<&str> = text
        .split([',', ';', '|'])
        .map(str::trim)
        .filter(|group| !group.is_empty())
        .take(LIMIT + 1)
        .collect();
    if groups.len() > 1 && groups.iter().all(|group| group.split_whitespace().nth(1).is_some()) {
        return Some(groups);
    }
    let (all, word): (Vec<&str>, _) =
        (runs(text).filter(|&run| run != "|").take(LIMIT + 1).collect(), folded(word).concat());
    let is_a_die = |run: &&str| match is_only_line {
        true => length(run) > 1 && folded(run).concat() != word,
        false => {
            length(run) >= SHORTEST_RUN
                && length(run) == length(all[0])
                && !word.contains(&folded(run).concat())
        }
    };
    (all.len() > 1 && all.iter().all(is_a_die)).then_some(all)
}

/// A line for each die, or for each set or group of turns, with the number of the line that it came from.
pub(crate) fn dice<'a>(word: &str, lines: &[&'a str], is_one_line: bool) -> Vec<(usize, &'a str)> {
    let own = || lines.iter().copied().filter(|line| !is_turn(line));
    let numbered = |first: usize| {
        own().zip(first..).map(|(line, number)| after_number(line, number, word)).collect::<Option<Vec<_>>>()
    };
    let mut unnumbered = numbered(1)
        .or_else(|| numbered(0))
        .or_else(|| own().map(|line| after_bullet(line, word)).collect())
        .filter(|dice| dice.len() > 1)
        .map(Vec::into_iter);
    let is_only_line = own().count() == 1;
    let split = |(index, &line): (usize, &&'a str)| {
        let dice = match &mut unnumbered {
            _ if is_turn(line) => vec![line],
            Some(dice) => Vec::from_iter(dice.next()),
            None if is_one_line && !is_only_line => vec![line],
            None => {
                numbered_on_one_line(line).or_else(|| several(line, word, is_only_line)).unwrap_or(vec![line])
            }
        };
        dice.into_iter().map(move |die| (index, die))
    };
    lines.iter().enumerate().flat_map(split).collect()
}

/// `1. abc 2. def`, or `1) abc, 2) def`.
fn numbered_on_one_line(text: &str) -> Option<Vec<&str>> {
    let all: Vec<&str> = runs(text).take(2 * LIMIT + 2).collect();
    let is_number = |run: &str, number: usize| {
        run.strip_suffix(['.', ')', ':']).is_some_and(|digits| digits.parse() == Ok(number))
    };
    let (pairs, odd) = all.as_chunks();
    let are_numbered = pairs.len() > 1
        && odd.is_empty()
        && pairs.iter().zip(1..).all(|(&[label, _], number)| is_number(label, number));
    are_numbered.then(|| pairs.iter().map(|&[_, die]| die).collect())
}

/// Which of some dice reads as a remark, and is unlike the others. On one line, only words after a whole die can.
pub(crate) fn remark(word: &str, dice: &[&str], is_one_line: bool) -> Option<usize> {
    let word = folded(word).concat();
    let is_own = |die: &str| {
        !is_turn(die) && real_sets::named(die).is_none() && !(die.starts_with('[') && die.contains("]["))
    };
    let is_sentence = |die: &str| {
        let bare = runs(die).map(|run| run.trim_matches(|mark: char| !mark.is_alphanumeric()));
        let mut long = bare.filter(|run| length(run) >= SHORTEST_RUN);
        // A face that the word could use is no remark.
        runs(die).nth(1).is_some() && long.any(|run| !word.contains(&folded(run).concat()))
    };
    let is_greeting = |die: &str| {
        GREETINGS.contains(&die.trim_matches(|mark: char| !mark.is_alphabetic()).to_lowercase().as_str())
    };
    // The sorts of character that only one die has, and the word has not.
    let mut counts = [0usize; 5];
    dice.iter()
        .filter(|die| is_own(die))
        .for_each(|die| (0..5).for_each(|sort| counts[sort] += usize::from(sorts(die)[sort])));
    let needed = sorts(&word);
    let is_stranger = |die: &str| {
        let is_foreign =
            |sort: usize| sorts(die)[sort] && 2 * counts[sort] < dice.len() && (sort < 2 || !needed[sort]);
        (2..5).any(is_foreign) || ((0..2).any(is_foreign) && is_word(die) && !die.contains("Qu"))
    };
    let is_remark = |&index: &usize| {
        let die = dice[index];
        is_own(die)
            && if is_one_line {
                index > 0 && is_sentence(die) && runs(die).next().map(length) == Some(length(dice[0]))
            } else {
                is_sentence(die) || is_greeting(die) || is_stranger(die)
            }
    };
    (0..dice.len()).find(is_remark).filter(|_| !dice.iter().all(|die| is_sentence(die)))
}

/// Whether a text has capitals, small letters, letters of a script that is not Latin, digits, and punctuation.
fn sorts(text: &str) -> [bool; 5] {
    let is_latin = |mark: char| mark < '\u{250}';
    let tests: [&dyn Fn(char) -> bool; 5] = [
        &|mark| mark.is_uppercase(),
        &|mark| mark.is_lowercase(),
        &|mark| mark.is_alphabetic() && !is_latin(mark),
        &|mark| mark.is_ascii_digit(),
        &|mark| mark.is_ascii_punctuation() && !"?_,;[]".contains(mark),
    ];
    tests.map(|test| text.contains(test))
}

/// The word without a remark in brackets, unless a die has those to spell.
pub(crate) fn without_remark<'a>(word: &'a str, dice: &[&str]) -> &'a str {
    let is_remark = word.ends_with(')') && !dice.iter().any(|die| die.contains(['(', '?', '_']));
    word.split_once(" (").filter(|_| is_remark).map_or(word, |(word, _)| word)
}

pub(crate) fn refuse_remark(line: &Line) -> Fault {
    line.fault(0, "this line may be words or a die: put an empty line before words, or write the die's faces in brackets, as in [Qu][a][b]")
}

/// Whether a "word" of several has not one letter on any die, and so was more likely a sentence above another puzzle.
pub(crate) fn is_a_sentence(word: &str, dice: &[&str]) -> bool {
    let is_shown = |letter: &String| {
        letter.chars().all(char::is_alphabetic)
            && dice.iter().any(|die| die.to_lowercase().contains(&letter.to_lowercase()))
    };
    word.contains(' ')
        && word.len() < 200
        && word.contains(char::is_alphabetic)
        && !dice.is_empty()
        && !dice.iter().any(|die| die.contains(['?', '_']) || real_sets::named(die).is_some())
        && !letters(word).iter().any(is_shown)
}

pub(crate) fn is_turn(line: &str) -> bool {
    line.get(..TURN.len()).is_some_and(|start| start.eq_ignore_ascii_case(TURN))
}
