//! The tutor's patterns without their words, which steer the generator. The tutor's grade then decides.

use unriddle_core::reasoning::Rating;
use unriddle_csp::Tier;

use crate::explain::patterns::{PATTERNS, Pattern};
use crate::fillings;
use crate::rest::{Limits, Rest};

/// All that the tutor's patterns up to a rating find in one run. Its routine stands for the crossing of two sums.
pub fn deduce(rest: &Rest, ceiling: Rating) -> Limits {
    let is_allowed = |pattern: &&Pattern| {
        let tenths = pattern.noting_surcharge() + pattern.surcharge(rest.len());
        pattern.noting == Some(Tier::Routine) || pattern.technique.plus(tenths.into()) <= ceiling
    };
    let is_exact = |pattern: &Pattern| pattern.exact_up_to >= rest.len();
    if PATTERNS.iter().filter(is_allowed).any(is_exact) {
        return fillings::used(rest);
    }
    let mut left = *rest;
    for pattern in PATTERNS.iter().filter(is_allowed) {
        let limits = (pattern.limits)(&left);
        left.candidates
            .iter_mut()
            .zip(limits)
            .for_each(|(candidates, limit)| *candidates = *candidates & limit);
        if *left != **rest {
            break;
        }
    }
    if *left == **rest {
        return left.candidates;
    }
    // A cell with one candidate is filled in before the patterns look again.
    let open = Rest::new(rest.sum, left.iter().map(|&cell| (cell, cell.single().is_some())));
    let open = open.map(|open| deduce(&Rest { placed: open.placed | rest.placed, ..open }, ceiling));
    let mut deduced = open.into_iter().flatten();
    left.candidates.map(|cell| if cell.len() > 1 { deduced.next().unwrap_or_default() } else { cell })
}
