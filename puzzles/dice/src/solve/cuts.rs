//! The puzzle in numbers, and the ways to cut its word into faces.
//!
//! Each different face is a *sign*. A *cut* is the word as a list of signs. With faces of one letter there is
//! one cut; a face such as Qu gives QUIZ a second.

use std::collections::HashMap;

use unriddle_core::{OutOfBudget, Search};

use crate::Dice;
use crate::puzzle::{folded, letters};

pub(super) struct Signs<'a> {
    puzzle: &'a Dice,
    /// For each die, the sign on each face.
    pub dice: Vec<Vec<usize>>,
    /// For each sign, how it is first written.
    pub names: Vec<&'a str>,
    /// For each sign, the dice that carry it, each once.
    pub carriers: Vec<Vec<usize>>,
    /// For each letter of the word, the signs that fit from there, each with the letter after it.
    fitting: Vec<Vec<(usize, usize)>>,
}

impl<'a> Signs<'a> {
    pub fn of(puzzle: &'a Dice) -> Self {
        let mut signs =
            Self { puzzle, dice: Vec::new(), names: Vec::new(), carriers: Vec::new(), fitting: Vec::new() };
        let mut numbers: HashMap<Vec<String>, usize> = HashMap::new();
        for (die, faces) in puzzle.dice().iter().enumerate() {
            signs.dice.push(Vec::new());
            for face in faces {
                let sign = *numbers.entry(folded(face)).or_insert(signs.names.len());
                if sign == signs.names.len() {
                    signs.names.push(face);
                    signs.carriers.push(Vec::new());
                }
                if signs.carriers[sign].last() != Some(&die) {
                    signs.carriers[sign].push(die);
                }
                signs.dice[die].push(sign);
            }
        }
        let mut lengths: Vec<usize> = numbers.keys().map(Vec::len).collect();
        lengths.sort_unstable();
        lengths.dedup();
        let word = folded(puzzle.word());
        let fits = |start: usize, length: usize| {
            Some((*numbers.get(word.get(start..start + length)?)?, start + length))
        };
        signs.fitting = (0..word.len())
            .map(|start| lengths.iter().filter_map(|&length| fits(start, length)).collect())
            .collect();
        signs
    }

    pub fn cuts(&self) -> Cuts {
        // Dropping the signs after which the word cannot be finished leaves no dead ends to walk into.
        let mut fitting = self.fitting.clone();
        for start in (0..fitting.len()).rev() {
            let (here, later) = fitting[start..].split_at_mut(1);
            here[0].retain(|&(_, next)| later.get(next - start - 1).is_none_or(|signs| !signs.is_empty()));
        }
        Cuts { fitting, taken: Vec::new(), cut: Vec::new(), has_begun: false }
    }

    /// Names the furthest letter that the faces reach.
    pub fn why_no_cut(&self) -> String {
        let mut reached = vec![false; self.fitting.len() + 1];
        reached[0] = true;
        for (start, signs) in self.fitting.iter().enumerate() {
            signs.iter().for_each(|&(_, next)| reached[next] |= reached[start]);
        }
        let stuck = reached[..self.fitting.len()].iter().rposition(|&is_reached| is_reached).unwrap_or(0);
        format!(
            "no die can show the {}, letter {} of the word",
            letters(self.puzzle.word())[stuck],
            stuck + 1
        )
    }
}

/// Goes through the cuts like an odometer.
pub(super) struct Cuts {
    fitting: Vec<Vec<(usize, usize)>>,
    /// For each sign of the cut, the letter where it starts and which of the fitting signs it is.
    taken: Vec<(usize, usize)>,
    cut: Vec<usize>,
    has_begun: bool,
}

impl Cuts {
    pub fn next(&mut self, search: &mut Search<'_>) -> Result<Option<&[usize]>, OutOfBudget> {
        let (mut start, mut choice) = (0, 0);
        let mut must_retreat = std::mem::replace(&mut self.has_begun, true);
        while must_retreat || start < self.fitting.len() {
            search.tick()?;
            match self.fitting.get(start).and_then(|signs| signs.get(choice)).filter(|_| !must_retreat) {
                Some(&(sign, next)) => {
                    self.taken.push((start, choice));
                    self.cut.push(sign);
                    (start, choice) = (next, 0);
                }
                None => {
                    let Some((last_start, last_choice)) = self.taken.pop() else { return Ok(None) };
                    self.cut.pop();
                    (start, choice, must_retreat) = (last_start, last_choice + 1, false);
                }
            }
        }
        Ok(Some(&self.cut))
    }
}
