//! The easiest next die to place, and why.
//!
//! Every step is taken from one solution. What is forced is in all of them, and a choice may follow any.

use std::collections::BTreeSet;

use unriddle_core::reasoning::Technique;
use unriddle_core::wording::{agreeing, capitalised, number_word};

use crate::Dice;
use crate::puzzle::Placed;
use crate::solve::matching::usable;
use crate::solve::shortage::{named_dice, named_letters};
use crate::solve::task::Task;

const ONLY_DIE: Technique =
    Technique::new("only die", 10, "Count the unused dice that carry it: there are none to spare.");
const ONLY_LETTER: Technique = Technique::new(
    "only letter",
    12,
    "Every unused die is needed, and this one carries only one of the letters left.",
);
const NEEDED_ELSEWHERE: Technique = Technique::new(
    "needed elsewhere",
    26,
    "Some of its dice are needed by a group of letters that have no others.",
);
const CUT: Technique = Technique::new(
    "cut",
    30,
    "A face of several letters could be used here, or not. See which leaves enough dice.",
);
const CHOICE: Technique =
    Technique::new("choice", 20, "This is a choice: more dice will do for it than it needs.");

pub(super) struct Finding {
    pub technique: &'static Technique,
    /// Where to look.
    pub nudge: String,
    pub reason: String,
}

/// Which part of a solution for the rest of the word to place next.
pub(super) fn next(puzzle: &Dice, task: &Task<'_>, rest: &[Placed]) -> (usize, Finding) {
    let mut start = 0;
    let (mut signs, mut needs, mut doubtful) = (Vec::new(), vec![0; task.carriers.len()], None);
    for (index, placed) in rest.iter().enumerate() {
        let sign = match task.starting_at(start) {
            [only] if task.is_joint[start] => Some(only.sign),
            _ => None,
        };
        sign.into_iter().for_each(|sign| needs[sign] += 1);
        doubtful = doubtful.or(sign.is_none().then_some(index));
        signs.push(sign);
        start += placed.length;
    }
    let position = PartialSpelling { puzzle, task, rest, signs, needs };
    position
        .only_die()
        .or_else(|| doubtful.map(|index| position.cut(index)))
        .or_else(|| position.only_letter())
        .unwrap_or_else(|| position.by_elimination())
}

struct PartialSpelling<'a> {
    puzzle: &'a Dice,
    task: &'a Task<'a>,
    rest: &'a [Placed],
    /// The sign of each part of the solution, if every cut has that part.
    signs: Vec<Option<usize>>,
    /// For each sign, how many such parts need it.
    needs: Vec<usize>,
}

impl PartialSpelling<'_> {
    fn parts(&self) -> impl Iterator<Item = (usize, usize)> {
        self.signs.iter().enumerate().filter_map(|(index, &sign)| Some((index, sign?)))
    }

    fn text(&self, index: usize) -> String {
        self.puzzle.text_under(self.rest[index])
    }

    fn at_letter(&self, index: usize, technique: &'static Technique, reason: String) -> (usize, Finding) {
        let nudge = format!("Look at the {}, letter {}.", self.text(index), self.rest[index].position + 1);
        (index, Finding { technique, nudge, reason })
    }

    /// "Only die 3 …", or that as many dice as are needed do so.
    fn only(&self, index: usize, dice: &[usize], one: &str, many: &str) -> String {
        let (text, named) = (self.text(index), named_dice(dice.iter().copied(), "and"));
        match dice.len() {
            1 => format!("only {named} {one} {text}."),
            times => format!(
                "only {named} {many} {text}, and the word needs {}. They may go in any order.",
                number_word(times)
            ),
        }
    }

    fn only_die(&self) -> Option<(usize, Finding)> {
        let scarce = self.parts().filter(|&(_, sign)| self.task.carriers[sign].len() == self.needs[sign]);
        let (index, sign) = scarce.min_by_key(|&(_, sign)| self.needs[sign])?;
        let only = self.only(index, &self.task.carriers[sign], "carries", "carry");
        let is_begun = self.task.dice < self.puzzle.dice().len();
        let reason = if is_begun { format!("Of the dice left, {only}") } else { capitalised(&only) };
        Some(self.at_letter(index, &ONLY_DIE, reason))
    }

    fn cut(&self, index: usize) -> (usize, Finding) {
        let reason = format!(
            "From letter {}, the word can be cut into faces in more than one way. Taking {} as one face leaves enough dice for the rest.",
            self.rest[index].position + 1,
            self.text(index)
        );
        self.at_letter(index, &CUT, reason)
    }

    /// The carriers of the signs that are needed.
    fn carriers(&self) -> Vec<&[usize]> {
        self.task
            .carriers
            .iter()
            .zip(&self.needs)
            .map(|(dice, &need)| if need > 0 { &dice[..] } else { &[] })
            .collect()
    }

    fn only_letter(&self) -> Option<(usize, Finding)> {
        let mut uses = vec![0; self.puzzle.dice().len()];
        self.carriers().into_iter().flatten().for_each(|&die| uses[die] += 1);
        let index = self.rest.iter().position(|placed| uses[placed.choice.die] == 1)?;
        let die = self.rest[index].choice.die + 1;
        let reason = format!(
            "Every unused die is needed, and of the letters left, die {die} carries only {}.",
            self.text(index)
        );
        let finding = Finding { technique: &ONLY_LETTER, nudge: format!("Look at die {die}."), reason };
        (self.task.dice == self.rest.len()).then_some((index, finding))
    }

    fn by_elimination(&self) -> (usize, Finding) {
        let (carriers, mut holders) = (self.carriers(), vec![None; self.puzzle.dice().len()]);
        self.parts().for_each(|(index, sign)| holders[self.rest[index].choice.die] = Some(sign));
        let usable = usable(&carriers, &holders);
        let tightest = self.parts().min_by_key(|&(_, sign)| usable[sign].len() - self.needs[sign]);
        let (index, sign) = tightest.expect("a step is looked for only while letters are left");
        if usable[sign].len() > self.needs[sign] {
            let dice = named_dice(usable[sign].iter().copied(), "and");
            let reason = format!(
                "This is a choice: each of {dice} can show {} and leave enough for the rest.",
                self.text(index)
            );
            return self.at_letter(index, &CHOICE, reason);
        }
        // The other carriers' holders, and all that those could take dice from, use up every die that they have.
        let mut waiting: Vec<usize> =
            carriers[sign].iter().copied().filter(|&die| holders[die] != Some(sign)).collect();
        let (mut dice, mut group) = (BTreeSet::new(), BTreeSet::new());
        while let Some(die) = waiting.pop() {
            dice.insert(die);
            waiting.extend(
                holders[die]
                    .filter(|&holder| group.insert(holder))
                    .into_iter()
                    .flat_map(|holder| carriers[holder]),
            );
        }
        let letters =
            self.parts().filter(|(_, sign)| group.contains(sign)).map(|(index, _)| self.text(index));
        let reason = format!(
            "The letters {} use up {}, since no others carry {}. So {}",
            named_letters(letters.collect()),
            named_dice(dice, "and"),
            agreeing(group.len(), "it", "them"),
            self.only(index, &usable[sign], "is left for", "are left for")
        );
        self.at_letter(index, &NEEDED_ELSEWHERE, reason)
    }
}
