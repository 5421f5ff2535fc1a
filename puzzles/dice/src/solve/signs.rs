//! A set of dice in numbers.
//!
//! A *sign* is something that a face can fill: one letter, with those that it can be turned into, or a run of
//! letters such as Qu. Single letters come first.

use std::collections::HashMap;

use crate::letters::{BLANK, folded};
use crate::set::Set;
use crate::{Choice, Dice};

/// The number, and the sign, of every letter that has no number of its own. Only a blank can show it.
const OTHER: usize = 0;
/// In place of a blank's sign.
const ANY: usize = usize::MAX;

pub(crate) struct Signs {
    /// The number of each folded letter.
    numbers: HashMap<String, usize>,
    ascii_numbers: [usize; 128],
    /// For each letter's number, its sign.
    singles: Vec<usize>,
    /// The signs of runs of letters, by their numbers.
    runs: HashMap<Vec<usize>, usize>,
    /// For each letter's number, the lengths of the runs that start with it, longest first.
    run_lengths: Vec<Vec<usize>>,
    /// For each die, the sign on each face.
    faces: Vec<Vec<usize>>,
    /// For each sign, the dice that can show it, in order.
    pub carriers: Vec<Vec<usize>>,
}

impl Signs {
    pub fn of(puzzle: &Dice) -> Self {
        Self::new(&puzzle.set, &puzzle.spelling())
    }

    /// The letters of `word` get numbers of their own, even if no face has them.
    pub fn new(set: &Set, word: &str) -> Self {
        let mut numbers: HashMap<String, usize> = HashMap::new();
        let mut number = |letter: String| {
            let next = numbers.len() + 1;
            *numbers.entry(letter).or_insert(next)
        };
        let mut spell = |face: &String| match face.as_str() {
            BLANK => Vec::new(),
            face => folded(face).into_iter().map(&mut number).collect(),
        };
        let dice: Vec<Vec<Vec<usize>>> =
            set.dice.iter().map(|die| die.iter().map(&mut spell).collect()).collect();
        let turns: Vec<Vec<usize>> =
            set.turns.iter().map(|group| group.iter().flat_map(&mut spell).collect()).collect();
        folded(word).into_iter().for_each(|letter| _ = number(letter));

        let mut singles: Vec<usize> = (0..=numbers.len()).collect();
        turns.iter().for_each(|group| group.iter().for_each(|&letter| singles[letter] = group[0]));
        let (mut runs, mut run_lengths) = (HashMap::new(), vec![Vec::new(); singles.len()]);
        let mut sign = |face: Vec<usize>| match face[..] {
            [] => ANY,
            [letter] => singles[letter],
            [first, ..] => {
                run_lengths[first].push(face.len());
                let next = singles.len() + runs.len();
                *runs.entry(face).or_insert(next)
            }
        };
        let faces: Vec<Vec<usize>> =
            dice.into_iter().map(|die| die.into_iter().map(&mut sign).collect()).collect();
        for lengths in &mut run_lengths {
            lengths.sort_unstable_by(|a, b| b.cmp(a));
            lengths.dedup();
        }

        let mut carriers = vec![Vec::new(); singles.len() + runs.len()];
        for (die, signs) in faces.iter().enumerate() {
            let by_a_blank = 0..if signs.contains(&ANY) { singles.len() } else { 0 };
            for sign in signs.iter().copied().filter(|&sign| sign != ANY).chain(by_a_blank) {
                if carriers[sign].last() != Some(&die) {
                    carriers[sign].push(die);
                }
            }
        }
        let mut ascii_numbers = [OTHER; 128];
        for (letter, &number) in &numbers {
            if let &[byte] = letter.as_bytes() {
                ascii_numbers[usize::from(byte)] = number;
            }
        }
        Self { numbers, ascii_numbers, singles, runs, run_lengths, faces, carriers }
    }

    pub fn dice(&self) -> usize {
        self.faces.len()
    }

    /// The numbers of a word's letters.
    pub fn spell(&self, word: &str) -> Vec<usize> {
        if word.is_ascii() {
            let letters = word.bytes().filter(|&byte| !char::from(byte).is_whitespace());
            return letters.map(|byte| self.ascii_numbers[usize::from(byte.to_ascii_lowercase())]).collect();
        }
        folded(word).iter().map(|letter| self.numbers.get(letter).copied().unwrap_or(OTHER)).collect()
    }

    pub fn single(&self, letter: usize) -> usize {
        self.singles[letter]
    }

    pub fn is_run(&self, sign: usize) -> bool {
        sign >= self.singles.len()
    }

    /// The runs that fit at the start of some letters, each as its length and its sign, longest first.
    pub fn runs_at(&self, letters: &[usize]) -> impl Iterator<Item = (usize, usize)> {
        let run = |&length: &usize| Some((length, *self.runs.get(letters.get(..length)?)?));
        self.run_lengths[letters[0]].iter().filter_map(run)
    }

    pub fn shows(&self, Choice { die, face }: Choice, sign: usize) -> bool {
        let shown = self.faces[die][face];
        shown == sign || (shown == ANY && !self.is_run(sign))
    }

    /// The ways in which a die shows a sign.
    pub fn choices(&self, die: usize, sign: usize) -> impl Iterator<Item = Choice> {
        (0..self.faces[die].len())
            .map(move |face| Choice { die, face })
            .filter(move |&choice| self.shows(choice, sign))
    }
}
