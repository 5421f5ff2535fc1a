//! One placement by bipartite matching, or the shortage of dice that rules all of them out.

use unriddle_core::wording::list;
use unriddle_core::{OutOfBudget, Search};

use super::cuts::Signs;
use crate::Choice;
use crate::puzzle::counted_dice;

/// Gives each position in turn a die, moving earlier positions on to other dice where that frees one.
pub(super) fn placement(
    signs: &Signs<'_>,
    cut: &[usize],
    search: &mut Search<'_>,
) -> Result<Result<Vec<Choice>, String>, OutOfBudget> {
    let dice = signs.dice.len();
    if cut.len() > dice {
        return Ok(Err(format!(
            "the word needs {}, but there {} only {dice}",
            counted_dice(cut.len()),
            if dice == 1 { "is" } else { "are" }
        )));
    }
    let (mut holder, mut held) = (vec![None; dice], vec![None; cut.len()]);
    for newcomer in 0..cut.len() {
        let (mut wanted_by, mut is_tried) = (vec![None; dice], vec![false; signs.names.len()]);
        let (mut askers, mut next, mut free) = (vec![newcomer], 0, None);
        while let (None, Some(&position)) = (free, askers.get(next)) {
            search.tick()?;
            next += 1;
            if std::mem::replace(&mut is_tried[cut[position]], true) {
                continue;
            }
            for &die in &signs.carriers[cut[position]] {
                if wanted_by[die].is_none() {
                    wanted_by[die] = Some(position);
                    askers.extend(holder[die]);
                    free = free.or(holder[die].is_none().then_some(die));
                }
            }
        }
        if free.is_none() {
            askers.sort_unstable();
            let carriers: Vec<usize> = (0..dice).filter(|&die| wanted_by[die].is_some()).collect();
            return Ok(Err(shortage(askers.iter().map(|&position| signs.names[cut[position]]), &carriers)));
        }
        while let Some((die, position)) = free.and_then(|die| Some((die, wanted_by[die]?))) {
            holder[die] = Some(position);
            free = held[position].replace(die);
        }
    }
    let choice = |(die, sign): (Option<usize>, &usize)| {
        Some(Choice { die: die?, face: signs.dice[die?].iter().position(|face| face == sign)? })
    };
    Ok(Ok(held.into_iter().zip(cut).filter_map(choice).collect()))
}

fn shortage<'a>(needed: impl Iterator<Item = &'a str>, carriers: &[usize]) -> String {
    let (noun, verb) = if carriers.len() == 1 { ("die", "carries") } else { ("dice", "carry") };
    let (needed, carriers) = (list(needed, "and"), list(carriers.iter().map(|die| die + 1), "and"));
    format!("the word needs {needed}, but only {noun} {carriers} {verb} those letters")
}
