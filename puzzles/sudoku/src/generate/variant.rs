//! New Sudokus with further rules: which can be made, and how.

use unriddle_core::reasoning::{Explain, Grade};
use unriddle_core::wording::{list, quoted};
use unriddle_core::{Code, Error, Parsed, Puzzle, Random, Search, message, option};
use unriddle_csp::making::{ClueOptions, Offer, Target, Test, dig, persist, techniques_named};

use super::house_givens::HouseGivens;
use super::killer::Killer;
use super::singles::LARGEST_SIZE;
use super::{LARGEST_SEARCHED, Settings, graded};
use crate::explain::{is_unused_with_cages, needs};
use crate::rule::Rule;
use crate::{Boxes, Sudoku};

/// The rules that are named, or else the one that a technique is found only with.
pub(super) fn rules_of(settings: &Settings) -> Result<Vec<Rule>, Error> {
    let words =
        settings.rules.as_deref().unwrap_or_default().split([',', '+', ' ']).filter(|word| !word.is_empty());
    let rule = |word: &str| {
        let lower = word.to_lowercase();
        Rule::named(&lower).or_else(|| Rule::named(lower.strip_suffix('s')?)).ok_or_else(|| {
            let known = list(Rule::ALL.map(Rule::name), "and");
            Code::BadOption.error(message!(
                option("rules"),
                " has ",
                quoted(word),
                ", and the rules are {known}"
            ))
        })
    };
    let mut named = words.map(rule).collect::<Result<Vec<_>, _>>()?;
    if let Some(name) = &settings.technique {
        let meant = techniques_named(Sudoku::KIND.title, Sudoku::TECHNIQUES, name)?;
        if named.contains(&Rule::Killer) && meant.iter().all(|technique| is_unused_with_cages(technique)) {
            return Err(Code::Conflict.error(format!("no killer needs {}", quoted(name))));
        }
        let needs: Option<Vec<Rule>> = meant.into_iter().map(needs).collect();
        match needs.filter(|needs| !needs.iter().any(|rule| named.contains(rule))) {
            Some(needs) if named.is_empty() => named.push(needs[0]),
            Some(needs) => {
                let (name, rule) = (quoted(name), needs[0].name());
                return Err(Code::Conflict.error(message!(
                    "{name} is found only where ",
                    option("rules"),
                    " has {rule}"
                )));
            }
            None => {}
        }
    }
    Ok(Rule::ALL.into_iter().filter(|rule| named.contains(rule)).collect())
}

fn sizes(rules: &[Rule]) -> impl Iterator<Item = usize> {
    (4..=LARGEST_SIZE).filter(move |&size| {
        rules.iter().all(|rule| rule.sizes().contains(&size))
            && (rules.contains(&Rule::Jigsaw) || Boxes::usual(size).is_some())
    })
}

fn hardest(size: usize) -> Grade {
    if size == 5 { Grade::Expert } else { super::hardest(size) }
}

/// The sizes that are printed, each with the hardest grade that comes quickly.
fn offered(rule: Rule) -> &'static [(usize, Grade)] {
    use Grade::{Easy, Expert, Extreme, Hard};
    match rule {
        Rule::Killer => &[(4, Easy), (6, Expert), (9, Extreme)],
        Rule::Jigsaw => &[(5, Hard), (6, Expert), (7, Expert), (8, Extreme), (9, Extreme), (12, Expert)],
        Rule::Diagonal => &[(6, Expert), (9, Extreme), (12, Expert), (16, Hard)],
        Rule::Windoku => &[(9, Extreme)],
    }
}

pub(super) fn offers() -> impl Iterator<Item = Offer> {
    Rule::ALL.into_iter().flat_map(|rule| {
        let offer = move |&(size, most): &(usize, Grade)| {
            Offer::new(size, |grade| grade <= most).with("rules", &rule.name())
        };
        offered(rule).iter().map(offer)
    })
}

pub(super) fn generate(
    settings: &Settings,
    rules: &[Rule],
    random: &mut Random,
    search: &mut Search<'_>,
) -> Result<Parsed<Sudoku>, Error> {
    let size = settings.size.unwrap_or(9);
    let name = Vec::from_iter(rules.iter().map(|rule| rule.name())).join(" ");
    let title = if rules.contains(&Rule::Windoku) { name } else { name + " Sudoku" };
    if sizes(rules).all(|made| made != size) {
        let sizes = list(sizes(rules).collect::<Vec<_>>(), "or");
        return Err(
            Code::BadOption.error(message!(option("size"), " is {size}, and a new {title} has {sizes} rows"))
        );
    }
    let (noun, target, clues) =
        (format!("{size}×{size} {title}"), settings.target(size)?, settings.clue_options(size, rules)?);
    target.keep_to(hardest(size), &noun)?;
    let random = &mut random.branch(&title);
    let ticks = (1_000 * (size as u64).pow(4)).clamp(3_000_000, 8_000_000);
    if rules.contains(&Rule::Killer) {
        return killer((size, rules, &noun), (target, clues), ticks, random, search);
    }
    if let Some(count) = clues.count.filter(|count| count.most < size - 1) {
        return Err(super::too_few(count, size - 1, &noun));
    }
    // With more houses, a puzzle that has no given to spare is mostly expert or extreme.
    let quick = if settings.clues.is_some() { Grade::Medium } else { Grade::Hard };
    let is_open = target.is_any() && settings.clues.is_none();
    let is_searched = size <= LARGEST_SEARCHED && !is_open && target.highest.grade() > quick;
    let order = (settings.bare_grade(size), size, rules);
    graded::spread(order, (&target, clues), random, search, |target, fewer, random, search| {
        let test = if is_searched { Test::Unique } else { Test::Solved(target.highest) };
        let ticks = fewer.unwrap_or(target.patience(ticks));
        dig((HouseGivens::new(size, rules), &noun), (target, clues), (test, ticks), random, search)
    })
}

fn killer(
    (size, rules, noun): (usize, &[Rule], &str),
    (target, givens): (Target, ClueOptions),
    ticks: u64,
    random: &mut Random,
    search: &mut Search<'_>,
) -> Result<Parsed<Sudoku>, Error> {
    let target = target.steep_from(70);
    let killer = Killer { size, rules, target: &target, givens };
    killer.refuse_count()?;
    let random =
        &mut target.stream(&[givens.symmetry as usize, givens.count.map_or(0, |count| count.most)], random);
    let wanted =
        || target.describe(noun, givens.count.map(|count| format!("has {}", count.counted("given"))));
    persist(target.patience(ticks), wanted, search, |search| killer.attempt(random, search))
}
