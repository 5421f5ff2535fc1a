//! The last link of an argument: what is ruled out sees every place where the number could be.

use unriddle_core::wording::agreeing;
use unriddle_csp::latin::Latin;
use unriddle_csp::tutor::Rationale;

/// More arrows to the victims than this hide the pattern.
const MOST_ARROWS: usize = 6;

/// "r4c4 sees both", of some candidates and so many places that were just named.
pub(super) fn say_seeing(latin: &Latin<'_>, victims: &[usize], places: usize) -> String {
    let cells = victims.iter().map(|&victim| latin.split(victim).0);
    let each = agreeing(latin.cells(cells.clone()).len(), "", "each of ");
    let object = match places {
        1 => "it",
        2 => "both",
        _ => "them all",
    };
    format!("{each}{} sees {object}", latin.say_cells(cells, "and"))
}

/// Adds an arrow from each of some candidates to each victim that it rules out in another cell.
pub(super) fn with_sight(
    latin: &Latin<'_>,
    mut rationale: Rationale,
    candidates: &[usize],
    victims: &[usize],
) -> Rationale {
    let pairs = candidates.iter().flat_map(|&from| victims.iter().map(move |&to| [from, to]));
    let arrows: Vec<_> = pairs
        .filter(|&[from, to]| latin.shared_group(from, to).is_some_and(|group| group >= latin.area()))
        .map(|pair| pair.map(|candidate| latin.fact(candidate)))
        .collect();
    if arrows.len() <= MOST_ARROWS {
        rationale.weak_arrows.extend(arrows);
    }
    rationale
}
