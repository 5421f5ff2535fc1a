//! Counts placements without listing them.
//!
//! The puzzle falls into independent groups. Each is counted by a table or by a formula, whichever is estimated to be
//! less work. Work is measured in steps of about a nanosecond.

mod formula;
mod groups;
mod layer;
mod limbs;
mod limits;
mod order;
mod table;

use std::ops::ControlFlow;

use formula::Formula;
use groups::{Group, Need};
use limits::{LITTLE_WORK, MOST_WORK, refusal};
use table::Table;
use unriddle_core::{BigUint, Error, Search};

use crate::solve::cuts::Cuts;
use crate::solve::signs::Signs;
use crate::solve::task::Task;
use crate::{Dice, SolveOptions, solve};

const WORK_TO_LIST_A_LETTER: f64 = 20.0;

enum CountingPlan {
    Table(Table),
    Formula(Formula),
    /// A plan for each way to cut the word, made when its turn comes.
    CutByCut,
}

/// The number of solutions. With a limit, it may stop there.
pub(crate) fn solutions(
    puzzle: &Dice,
    limit: Option<u64>,
    search: &mut Search<'_>,
) -> Result<BigUint, Error> {
    let signs = Signs::of(puzzle);
    let Ok(task) = Task::new(&signs, &signs.spell(&puzzle.spelling()), &[]) else { return Ok(BigUint::ZERO) };
    let mut cuts = Cuts::new(&task, search)?;
    if cuts.next(search)?.is_none() {
        return Ok(BigUint::ZERO);
    }
    let plans = groups::split(&task, &cuts.placement(), search).and_then(|groups| {
        groups.into_iter().map(|group| Ok((plan(&group, search)?, group))).collect::<Result<Vec<_>, Error>>()
    });
    let work = plans.as_ref().map_or(f64::INFINITY, |plans| plans.iter().map(|((_, work), _)| work).sum());
    if let Some(limit) =
        limit.filter(|&limit| limit as f64 * task.letters() as f64 * WORK_TO_LIST_A_LETTER < work)
    {
        return listed(puzzle, limit, search);
    }
    plans?.iter().map(|((plan, _), group)| carry_out(plan, group, search)).product()
}

fn listed(puzzle: &Dice, limit: u64, search: &mut Search<'_>) -> Result<BigUint, Error> {
    let mut found = 0u64;
    solve::each_solution(puzzle, &SolveOptions::default(), search, &mut |_| {
        found += 1;
        if found < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(found.into())
}

/// The best way to count a group, with its work.
fn plan(group: &Group, search: &mut Search<'_>) -> Result<(CountingPlan, f64), Error> {
    let table = Table::plan(group, search)?;
    let (bytes, cuts) = (table.as_ref().map(|table| table.bytes), group.needs.len() as f64);
    let table = table.filter(|table| table.bytes <= table::MOST_BYTES as f64);
    let mut plans = Vec::from_iter(table.map(|table| (table.work * cuts.sqrt(), CountingPlan::Table(table))));
    if plans.first().is_none_or(|&(work, _)| work > LITTLE_WORK) {
        plans.extend(match &group.needs[..] {
            [need] => Formula::plan(&group.dice, &need.counts)
                .map(|formula| (formula.work, CountingPlan::Formula(formula))),
            _ => match plan(&group.only(group.widest_need()), search) {
                Err(error) if error.is_out_of_budget() => return Err(error),
                one => one.ok().map(|(_, work)| ((work + LITTLE_WORK) * cuts, CountingPlan::CutByCut)),
            },
        });
    }
    match plans.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((work, plan)) if work <= MOST_WORK => Ok((plan, work)),
        best => {
            let memory = bytes.filter(|&bytes| bytes > table::MOST_BYTES as f64);
            let cost = match (memory, best) {
                (Some(bytes), _) if bytes < 1e15 => format!("about {:.0} GB of memory", bytes / 1e9),
                (None, Some((work, _))) => format!("about 10^{:.0} steps", work.log10()),
                _ => "more memory than any computer has".to_owned(),
            };
            let (dice, letters) = (group.dice.len(), group.needs[0].counts.len());
            Err(refusal(&format!(
                "{dice} dice that compete for {letters} different letters would need {cost}"
            )))
        }
    }
}

fn carry_out(chosen: &CountingPlan, group: &Group, search: &mut Search<'_>) -> Result<BigUint, Error> {
    match chosen {
        CountingPlan::Table(table) => table.count(group, search),
        CountingPlan::Formula(formula) => Ok(formula.count(search.clock())? * &group.needs[0].cuts),
        CountingPlan::CutByCut => {
            let one = |need: &Need| {
                let group = group.only(need);
                carry_out(&plan(&group, search)?.0, &group, search)
            };
            group.needs.iter().map(one).sum()
        }
    }
}

#[cfg(test)]
mod tests {
    use unriddle_core::{Budget, Random};

    use super::*;

    /// Large enough for the formula to have every kind of level, and the table several parts and limbs.
    #[test]
    fn the_table_and_the_formula_agree() {
        let budget = Budget::unlimited();
        for index in 0..40 {
            let (mut random, search) = (Random::new("counts", 0, index), &mut Search::new(&budget));
            let letters = if index < 4 { 21 } else { 1 + random.below(12) };
            let counts: Vec<usize> = (0..letters).map(|_| 1 + random.below(1 + 12 / letters)).collect();
            let mut wanted: Vec<usize> =
                (0..letters).flat_map(|letter| vec![letter; counts[letter]]).collect();
            wanted.extend(vec![0; random.below(3)]);
            let mut die = |&planted: &usize| {
                let weight =
                    |letter| (letter == planted || random.chance(0.4)).then(|| (letter, 1 + random.below(9)));
                (0..letters).filter_map(weight).collect()
            };
            let dice = wanted.iter().map(&mut die).collect();
            let group = Group { dice, needs: vec![Need { counts, cuts: 1u8.into() }] };
            let by_table = Table::plan(&group, search).unwrap().unwrap().count(&group, search).unwrap();
            let formula = Formula::plan(&group.dice, &group.needs[0].counts).unwrap();
            assert_eq!(formula.count(search.clock()).unwrap(), by_table, "group {index}");
            assert_ne!(by_table, BigUint::ZERO);
        }
    }
}
