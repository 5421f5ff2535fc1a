//! The techniques in order, and the search for the easiest step.

use unriddle_core::Search;
use unriddle_core::reasoning::{Rating, Technique};

use super::aligned::{self, ALIGNED_PAIR, ALIGNED_TRIPLE};
use super::alternating::{COLOURING, EMPTY_RECTANGLE, FINNED, REMOTE_PAIRS, W_WING, XY_CHAIN};
use super::cages::techniques as cage;
use super::cages::what_ifs::{DEEP_WHAT_IF, LONG_WHAT_IF, WHAT_IF};
use super::chains::{self, Chains};
use super::deduction::Found;
use super::hidden_houses::HIDDEN_HOUSE;
use super::leftovers::LEFTOVERS;
use super::links::{self, FOUR_LINKS, GROUPED_LINKS, KITE, SKYSCRAPER, THREE_LINKS, TURBOT};
use super::locked::{self, CLAIMING, DIRECT_CLAIMING, DIRECT_POINTING, POINTING};
use super::singles::{self, HIDDEN_SINGLE, LAST_VALUE, NAKED_SINGLE};
use super::subsets::{self, DIRECT_HIDDEN, FISH, HIDDEN, NAKED};
use super::unique::{self, GRAVE, LOOP, RECTANGLE};
use super::wings::{self, ALS_XZ, WINGS, XY_WING, XYZ_WING};
use super::{Deduction, Scan};
use crate::rule::Rule;

pub(super) const TECHNIQUES: &[&Technique] = &[
    &LAST_VALUE,
    &cage::LAST_IN_A_CAGE,
    &HIDDEN_SINGLE,
    &cage::RULE_OF_45,
    &cage::CAGE_SINGLE,
    &cage::COMBINATIONS,
    &cage::INSIDE,
    &DIRECT_POINTING,
    &cage::ARRANGEMENTS,
    &DIRECT_CLAIMING,
    &DIRECT_HIDDEN[0],
    &cage::INNIES,
    &cage::OUTIES,
    &NAKED_SINGLE,
    &cage::REQUIRED,
    &DIRECT_HIDDEN[1],
    &POINTING,
    &cage::NO_REPEATS,
    &HIDDEN_HOUSE,
    &CLAIMING,
    &LEFTOVERS,
    &cage::DIFFERENCE,
    &NAKED[0],
    &cage::LOCKED,
    &FISH[0],
    &HIDDEN[0],
    &NAKED[1],
    &cage::CLASH,
    &FISH[1],
    &HIDDEN[1],
    &SKYSCRAPER,
    &REMOTE_PAIRS,
    &KITE,
    &TURBOT,
    &XY_WING,
    &FINNED[0],
    &EMPTY_RECTANGLE,
    &GROUPED_LINKS,
    &XYZ_WING,
    &RECTANGLE,
    &LOOP,
    &NAKED[2],
    &FISH[2],
    &HIDDEN[2],
    &COLOURING,
    &THREE_LINKS,
    &WINGS[0],
    &ALS_XZ,
    &GRAVE,
    &FINNED[1],
    &FOUR_LINKS,
    &WINGS[1],
    &ALIGNED_PAIR,
    &chains::X_CYCLE,
    &chains::Y_CYCLE,
    &chains::X_CHAIN,
    &WINGS[2],
    &chains::CYCLE,
    &chains::CHAIN,
    &W_WING,
    &XY_CHAIN,
    &WINGS[3],
    &ALIGNED_TRIPLE,
    &chains::NISHIO,
    &WHAT_IF,
    &chains::MULTIPLE,
    &chains::DYNAMIC,
    &LONG_WHAT_IF,
    &chains::DYNAMIC_PLUS,
    &chains::NESTED,
    &DEEP_WHAT_IF,
];

/// The rule without which no puzzle has a use for a technique.
pub(crate) fn needs(technique: &Technique) -> Option<Rule> {
    let own: [(Rule, &[&Technique]); 4] = [
        (Rule::Killer, &cage::ALL),
        (Rule::Killer, &[&WHAT_IF, &LONG_WHAT_IF, &DEEP_WHAT_IF]),
        (Rule::Jigsaw, &[&LEFTOVERS]),
        (Rule::Windoku, &[&HIDDEN_HOUSE]),
    ];
    own.into_iter().find(|(_, techniques)| techniques.contains(&technique)).map(|(rule, _)| rule)
}

/// Whether cages break what a technique assumes, or a what-if takes its place in a killer.
pub(crate) fn is_unused_with_cages(technique: &Technique) -> bool {
    use chains::{DYNAMIC, DYNAMIC_PLUS, MULTIPLE, NESTED, NISHIO};
    [&RECTANGLE, &LOOP, &GRAVE, &NISHIO, &MULTIPLE, &DYNAMIC, &DYNAMIC_PLUS, &NESTED].contains(&technique)
}

type Find = fn(Scan<'_>) -> Option<Deduction>;
type Follow = fn(&mut Chains, Scan<'_>, &mut Search<'_>) -> Found;

enum Finder {
    Pattern(Find),
    /// A pattern that relies on there being one solution.
    Uniqueness(Find),
    Chain(Follow),
}

/// Each search, after the easiest technique that it can find.
const FINDERS: &[(&Technique, Finder)] = &[
    (&LAST_VALUE, Finder::Pattern(singles::hidden)),
    (&DIRECT_POINTING, Finder::Pattern(locked::direct)),
    (&DIRECT_HIDDEN[0], Finder::Pattern(subsets::direct::<2>)),
    (&NAKED_SINGLE, Finder::Pattern(singles::naked)),
    (&DIRECT_HIDDEN[1], Finder::Pattern(subsets::direct::<3>)),
    (&POINTING, Finder::Pattern(locked::plain)),
    (&NAKED[0], Finder::Pattern(subsets::naked::<2>)),
    (&FISH[0], Finder::Pattern(subsets::fish::<2>)),
    (&HIDDEN[0], Finder::Pattern(subsets::hidden::<2>)),
    (&NAKED[1], Finder::Pattern(subsets::naked::<3>)),
    (&FISH[1], Finder::Pattern(subsets::fish::<3>)),
    (&HIDDEN[1], Finder::Pattern(subsets::hidden::<3>)),
    (&SKYSCRAPER, Finder::Pattern(links::two)),
    (&XY_WING, Finder::Pattern(wings::of::<2>)),
    (&RECTANGLE, Finder::Uniqueness(unique::loops)),
    (&NAKED[2], Finder::Pattern(subsets::naked::<4>)),
    (&FISH[2], Finder::Pattern(subsets::fish::<4>)),
    (&HIDDEN[2], Finder::Pattern(subsets::hidden::<4>)),
    (&THREE_LINKS, Finder::Pattern(links::three_or_four)),
    (&WINGS[0], Finder::Pattern(wings::of::<3>)),
    (&GRAVE, Finder::Uniqueness(unique::grave)),
    (&WINGS[1], Finder::Pattern(wings::of::<4>)),
    (&ALIGNED_PAIR, Finder::Pattern(aligned::pair)),
    (&chains::X_CYCLE, Finder::Chain(Chains::simple)),
    (&WINGS[2], Finder::Pattern(wings::of::<5>)),
    (&WINGS[3], Finder::Pattern(wings::of::<6>)),
    (&ALIGNED_TRIPLE, Finder::Pattern(aligned::triple)),
    (&chains::NISHIO, Finder::Chain(Chains::nishio)),
    (&chains::MULTIPLE, Finder::Chain(Chains::multiple)),
    (&chains::DYNAMIC, Finder::Chain(Chains::dynamic)),
    (&chains::DYNAMIC_PLUS, Finder::Chain(Chains::dynamic_plus)),
    (&chains::NESTED, Finder::Chain(Chains::nested)),
];

/// The searches for patterns that are rated from `lowest`.
pub(super) fn pattern_finders(lowest: Rating, is_unique: bool) -> impl Iterator<Item = Find> {
    FINDERS.iter().filter(move |(easiest, _)| easiest.rating >= lowest).filter_map(move |(_, finder)| {
        match finder {
            Finder::Pattern(find) => Some(*find),
            Finder::Uniqueness(find) => is_unique.then_some(*find),
            Finder::Chain(_) => None,
        }
    })
}

/// Ratings overlap, so the search goes on for as long as a later finder could give an easier step.
pub(super) fn easiest(
    mut scan: Scan<'_>,
    is_unique: bool,
    chains: &mut Chains,
    search: &mut Search<'_>,
) -> Found {
    let mut best = None;
    for (easiest, finder) in FINDERS {
        if easiest.rating >= scan.below {
            break;
        }
        search.spend(scan.board.left * scan.latin.size / 32)?;
        let found = match finder {
            Finder::Uniqueness(_) if !is_unique => None,
            Finder::Pattern(find) | Finder::Uniqueness(find) => find(scan),
            Finder::Chain(follow) => follow(chains, scan, search)?,
        };
        if let Some(found) = found.filter(|found| found.rating < scan.below) {
            (scan.below, best) = (found.rating, Some(found));
        }
    }
    best.iter().for_each(|best| chains.note_step(best.rating));
    Ok(best)
}
