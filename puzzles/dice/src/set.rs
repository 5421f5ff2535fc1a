//! A set of dice, without a word, and its lines in the text form.

use std::collections::HashSet;

use unriddle_core::wording::{list, quoted};
use unriddle_core::{Code, Error, Fault, IndirectSort, message, option};
use unriddle_text::{SEPARATORS, fields};

use crate::letters::{BLANK, LIMIT, composed, folded, is_reserved, letters};
use crate::typed::{TURN, is_turn};
use crate::{real_sets, typed};

const LONGEST_FACE: usize = 32;
/// A die with a blank is listed under every letter, so this bounds the memory for those lists.
const MOST_USES_OF_BLANKS: usize = 10_000_000;
/// The line that the option `turn` stands for.
pub(crate) const USUAL_TURNS: &str = "turn: 69 mw";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Set {
    /// Each die's faces.
    pub dice: Vec<Vec<String>>,
    /// Groups of folded letters, in order, of which each can be turned into the others.
    pub turns: Vec<Vec<String>>,
}

impl Set {
    /// Reads lines, each a die, the name of a real set, or the letters that may be turned.
    pub fn read<'a>(lines: impl IntoIterator<Item = &'a str>) -> Self {
        let mut set = Self::default();
        for line in lines.into_iter().map(str::trim) {
            if let Some(dice) = real_sets::named(line) {
                set.dice.extend(dice.map(faces));
            } else if is_turn(line) {
                let groups = &line[TURN.len()..];
                set.turns
                    .extend(groups.split([' ', '\t', ',']).filter(|group| !group.is_empty()).map(folded));
            } else {
                set.dice.push(faces(line));
            }
        }
        set.turns.iter_mut().for_each(|group| group.indirect_sort_by(Ord::cmp));
        set.turns.indirect_sort_by(Ord::cmp);
        set.turns.dedup();
        set
    }

    /// The lines that read back as this set. With `in_brackets`, none could pass for anything but one die.
    pub fn lines(&self, in_brackets: bool) -> impl Iterator<Item = String> {
        let die = move |faces: &Vec<String>| {
            let bracketed = |face: &String| {
                if face.len() > 1 || (in_brackets && face != "]") {
                    format!("[{face}]")
                } else {
                    face.clone()
                }
            };
            [faces.concat(), faces.join(" ")]
                .into_iter()
                .find(|line| !in_brackets && Self::read([line.as_str()]).dice == std::slice::from_ref(faces))
                .unwrap_or_else(|| faces.iter().map(bracketed).collect())
        };
        let groups: Vec<String> = self.turns.iter().map(|group| group.concat()).collect();
        self.dice.iter().map(die).chain((!groups.is_empty()).then(|| format!("{TURN} {}", groups.join(" "))))
    }

    /// What is wrong with the set, for spelling these letters.
    pub fn faults(&self, word: &[String]) -> Vec<Fault> {
        let mut faults = Vec::new();
        for (number, die) in (1..).zip(&self.dice) {
            faults.extend(faults_of(&format!("die {number}"), die, "faces"));
            if let Some(face) =
                die.iter().find(|face| face.len() > LONGEST_FACE && letters(face).len() > LONGEST_FACE)
            {
                faults.push(format!(
                    "the face {} of die {number} has more than {LONGEST_FACE} letters",
                    quoted(face)
                ));
            }
        }
        if !(1..=LIMIT).contains(&self.dice.len()) {
            faults.push(format!("there are {} dice, and a puzzle needs from 1 to {LIMIT}", self.dice.len()));
        }
        let mut turned = HashSet::new();
        for group in &self.turns {
            let name = format!("the turn {}", quoted(group.concat()));
            faults.extend(faults_of(&name, group, "letters"));
            if group.len() < 2
                || folded(&group.concat()) != *group
                || group.iter().any(|letter| letter == BLANK)
            {
                faults.push(format!(
                    "{name} needs two letters with no space between them, as in '{USUAL_TURNS}'"
                ));
            } else if let Some(again) = group.iter().find(|&letter| !turned.insert(letter)) {
                faults.push(format!(
                    "{} is named twice among the turns: put its letters in one group",
                    quoted(again)
                ));
            }
        }
        let blanks = self.dice.iter().filter(|die| die.iter().any(|face| face == BLANK)).count();
        if blanks > 0
            && self.dice.iter().flatten().chain(word).collect::<HashSet<_>>().len()
                > MOST_USES_OF_BLANKS / blanks
        {
            faults.push(format!("{blanks} dice with blanks are too many for so many different letters"));
        }
        faults.into_iter().map(|text| Code::Shape.fault(text)).collect()
    }
}

/// The lines of what the option `dice` gives: the name of a real set, dice between commas or slashes, or a file of them.
pub(crate) fn lines_of_option(text: &str) -> Result<Vec<&str>, Error> {
    let (is_file, has_lines) = (text.contains(['\n', '\r']), text.trim().contains(['\n', '\r']));
    if !is_file && !text.contains(['/', ',']) && real_sets::named(text.trim()).is_none() {
        let advice =
            format!("name a file, put commas between dice, or use {}", list(real_sets::names(), "or"));
        return Err(Code::BadOption
            .error(message!(option("dice"), " ", quoted(text), " is not a set of dice"))
            .with_advice(advice));
    }
    // The file may be a puzzle, whose word is then left out.
    let is_header =
        |line: &str| line.split_once(' ').is_some_and(|(start, _)| start.eq_ignore_ascii_case("dice"));
    let is_a_die = |line: &&str| !line.is_empty() && !is_header(line);
    let lines =
        text.trim_start_matches('\u{feff}').split(['\n', '\r']).filter(|line| !line.trim().starts_with('#'));
    let lines: Vec<&str> = lines
        .flat_map(|line| line.split(|between| between == '/' || (between == ',' && !has_lines)))
        .map(str::trim)
        .filter(is_a_die)
        .collect();
    Ok(typed::dice("", &lines, !has_lines).into_iter().map(|(_, die)| die).collect())
}

/// What is wrong with the letters of a word or the faces of a die.
pub(crate) fn faults_of(name: &str, parts: &[String], noun: &str) -> impl Iterator<Item = String> + use<> {
    let odd = parts.iter().flat_map(|part| part.chars()).find(|&odd| is_reserved(odd));
    let odd = odd.map(|odd| format!("{name} holds {}, which cannot be a letter", quoted(odd.escape_debug())));
    let size = (!(1..=LIMIT).contains(&parts.len()))
        .then(|| format!("{name} has {} {noun}, and needs from 1 to {LIMIT}", parts.len()));
    odd.into_iter().chain(size)
}

/// The faces of a die that is written as a list, or as a spreadsheet's row with empty fields at its ends.
fn listed_faces(line: &str) -> Option<Vec<&str>> {
    let separator = SEPARATORS.iter().find(|&&mark| {
        (line.contains(&format!("{mark} ")) || line.matches(mark).count() > 1)
            && !line.split_whitespace().any(|face| face.chars().eq([mark]))
    })?;
    let all: Vec<&str> = fields(line, std::slice::from_ref(separator)).map(|field| field.text).collect();
    let is_filled = |face: &&str| !face.is_empty();
    let faces = &all[all.iter().position(is_filled)?..=all.iter().rposition(is_filled)?];
    let are_faces = faces.iter().all(|face| is_filled(face) && !face.contains(char::is_whitespace));
    (are_faces && all.len() > 1).then(|| faces.to_vec())
}

/// A die's faces: in a list, between spaces, or else a letter each, except for those in brackets.
fn faces(line: &str) -> Vec<String> {
    let mut faces: Vec<String> = Vec::new();
    if let Some(listed) = listed_faces(line) {
        faces.extend(listed.into_iter().map(composed));
    } else if line.contains(char::is_whitespace) {
        faces.extend(line.split_whitespace().map(composed));
    } else {
        let mut rest = line;
        while let Some((before, (face, after))) =
            rest.split_once('[').and_then(|(before, after)| Some((before, after.split_once(']')?)))
            && !face.is_empty()
        {
            faces.extend(letters(before).into_iter().chain([composed(face)]));
            rest = after;
        }
        faces.extend(letters(rest));
    }
    faces.into_iter().map(|face| if face == "_" { BLANK.to_owned() } else { face }).collect()
}
