//! Why a word cannot be made: some letters that are short of dice, as few as can be found.

use std::collections::{BTreeMap, BTreeSet};

use unriddle_core::wording::{agreeing, list};
use unriddle_core::{IndirectSort, OutOfBudget, Search};

use super::matching::Matching;
use super::task::{Piece, Task};
use crate::Dice;
use crate::puzzle::counted_dice;

/// The smallest shortage is NP-hard to find. The search takes the rarest letters, and looks at this many dice.
const MOST_CLASSES: usize = 64;
const MOST_WORK: usize = 2_000_000;
/// More letters or dice than this are counted rather than named.
const MOST_NAMED: usize = 12;

/// A part of the word that needs a die of its own: its class, and the pieces that it could be.
type Demand<'a> = (usize, &'a [Piece]);

/// Says why no cut of a task can be filled.
pub(super) fn reason(puzzle: &Dice, task: &Task<'_>, search: &mut Search<'_>) -> Result<String, OutOfBudget> {
    let is_begun = task.dice < puzzle.dice().len();
    let subject = if is_begun { "the rest of the word" } else { "the word" };
    let anchors: Vec<Demand<'_>> =
        task.anchors.iter().map(|anchor| (anchor.class, task.covering(anchor))).collect();
    if let Some(shortage) = described(puzzle, task, &anchors, search)? {
        let at_least = if task.has_one_cut() || anchors.len() <= task.dice { "" } else { "at least " };
        return Ok(format!("{subject} needs {at_least}{shortage}"));
    }
    let cut = task.greedy_cut();
    let pieces: Vec<Demand<'_>> = cut.iter().map(|piece| (piece.sign, std::slice::from_ref(piece))).collect();
    let shortage = described(puzzle, task, &pieces, search)?.unwrap_or_default();
    Ok(format!(
        "no way to cut {subject} into faces has enough dice: with the longest faces first, it needs {shortage}"
    ))
}

/// What follows "the word needs", if the demands cannot all be met.
fn described(
    puzzle: &Dice,
    task: &Task<'_>,
    demands: &[Demand<'_>],
    search: &mut Search<'_>,
) -> Result<Option<String>, OutOfBudget> {
    let left = if task.dice < puzzle.dice().len() { " left" } else { "" };
    if demands.len() > task.dice {
        let (needed, verb) = (counted_dice(demands.len()), agreeing(task.dice, "is", "are"));
        return Ok(Some(format!("{needed}, but there {verb} only {}{left}", task.dice)));
    }
    let Some(classes) = smallest(task, demands, search)? else { return Ok(None) };
    let dice: BTreeSet<usize> =
        classes.iter().flat_map(|&class| task.carriers[class].iter()).copied().collect();
    let short = demands.iter().filter(|(class, _)| classes.contains(class)).take(dice.len() + 1);
    let name = |(_, pieces): &Demand<'_>| {
        pieces.iter().map(|piece| puzzle.letters[piece.span()].concat()).collect::<Vec<_>>().join("/")
    };
    let those = agreeing(classes.len(), "that letter", "those letters");
    let carry = match (left, dice.len()) {
        ("", 1) => "carries",
        ("", _) => "carry",
        (_, 1) => "is left to carry",
        _ => "are left to carry",
    };
    let (letters, dice) = (named_letters(short.map(name).collect()), named_dice(dice, "and"));
    Ok(Some(format!("{letters}, and only {dice} {carry} {those}")))
}

/// "B, O and O", or "20 × A and 3 × B".
pub(crate) fn named_letters(letters: Vec<String>) -> String {
    if letters.len() <= MOST_NAMED {
        return list(letters, "and");
    }
    let mut tally: BTreeMap<String, usize> = BTreeMap::new();
    letters.into_iter().for_each(|letter| *tally.entry(letter).or_default() += 1);
    let name = |(letter, times)| if times == 1 { letter } else { format!("{times} × {letter}") };
    list(tally.into_iter().map(name), "and")
}

/// "die 3", "dice 1 and 15", or "40 dice".
pub(crate) fn named_dice(dice: impl IntoIterator<Item = usize>, conjunction: &str) -> String {
    let numbers: Vec<usize> = dice.into_iter().map(|die| die + 1).collect();
    if numbers.len() > MOST_NAMED {
        return counted_dice(numbers.len());
    }
    format!("{} {}", agreeing(numbers.len(), "die", "dice"), list(numbers, conjunction))
}

/// Classes that need more dice than carry them, with as few of those dice as can be found.
fn smallest(
    task: &Task<'_>,
    demands: &[Demand<'_>],
    search: &mut Search<'_>,
) -> Result<Option<Vec<usize>>, OutOfBudget> {
    let mut matching = Matching::new(task.carrier_lists(), task.signs.dice());
    let (mut needs, mut held) = (vec![0; task.carriers.len()], vec![0; task.carriers.len()]);
    let (mut best, mut is_crowded) = ((usize::MAX, Vec::new()), vec![false; task.carriers.len()]);
    for &(class, _) in demands {
        needs[class] += 1;
        if needs[class] > held[class] + 1 {
            continue;
        } else if matching.add(class, search)? {
            held[class] += 1;
        } else {
            matching.crowded().for_each(|class| is_crowded[class] = true);
            best =
                best.min((matching.crowded().map(|class| held[class]).sum(), matching.crowded().collect()));
        }
    }
    // Any shortage with no smaller one inside it is made of classes that have been crowded.
    let mut classes: Vec<usize> = (0..needs.len()).filter(|&class| is_crowded[class]).collect();
    classes.indirect_sort_by_key(|&class| task.carriers[class].len());
    if let Some(&class) = classes.iter().find(|&&class| needs[class] > task.carriers[class].len()) {
        best = best.min((task.carriers[class].len(), vec![class]));
    }
    classes.truncate(MOST_CLASSES);
    let mut search =
        ShortageSearch { task, needs, best, chosen: Vec::new(), uses: vec![0; task.signs.dice()], work: 0 };
    search.extend(&classes, 0, 0);
    Ok(Some(search.best.1).filter(|classes| !classes.is_empty()))
}

/// Branch and bound over sets of classes.
struct ShortageSearch<'a> {
    task: &'a Task<'a>,
    needs: Vec<usize>,
    /// The fewest dice in a shortage so far, and its classes.
    best: (usize, Vec<usize>),
    chosen: Vec<usize>,
    /// For each die, how many of the chosen classes it carries.
    uses: Vec<u8>,
    work: usize,
}

impl ShortageSearch<'_> {
    fn extend(&mut self, classes: &[usize], needed: usize, dice: usize) {
        if dice >= self.best.0 {
            return;
        } else if needed > dice {
            self.best = (dice, self.chosen.clone());
            return;
        }
        for (index, &class) in classes.iter().enumerate() {
            let carriers = &self.task.carriers[class];
            self.work += carriers.len();
            if self.work > MOST_WORK {
                return;
            }
            let more = carriers.iter().filter(|&&die| self.uses[die] == 0).count();
            carriers.iter().for_each(|&die| self.uses[die] += 1);
            self.chosen.push(class);
            self.extend(&classes[index + 1..], needed + self.needs[class], dice + more);
            self.chosen.pop();
            carriers.iter().for_each(|&die| self.uses[die] -= 1);
        }
    }
}
