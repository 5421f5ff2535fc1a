//! What one run shows, by each technique: the numbers that it leaves the empty cells, and the reason.

use unriddle_core::reasoning::Technique;
use unriddle_core::wording::list;
use unriddle_csp::rules::sum_of;
use unriddle_csp::{Domain, Tier};

use super::techniques::{
    BOUNDS, COMBINATIONS, FILLINGS, HIDDEN_SUBSET, LAST_CELL, NAKED_SUBSET, PAIR, REQUIRED, USABLE,
};
use super::words::{MOST_LISTED, View, added, either_of, one_of};
use crate::fillings;
use crate::rest::{DIGITS, Limits, Rest, union};
use crate::runs::LONGEST;

const ANYTHING: Limits = [DIGITS; LONGEST];
const LARGEST_SUBSET: usize = 4;
const MOST_FILLINGS_LISTED: usize = 8;

/// A technique that looks at one run.
pub struct Pattern {
    pub technique: &'static Technique,
    /// The least length of a run in which it can find anything new.
    pub shortest: usize,
    /// With up to so many empty cells, it finds all that there is to find.
    pub exact_up_to: usize,
    /// Which what-ifs may use it where it writes a number in, if it does.
    pub placing: Option<Tier>,
    /// The same where it rules candidates out. If it does both, this is rated a tenth higher.
    pub noting: Option<Tier>,
    /// Whether a reason covers only one cell.
    pub is_about_one_cell: bool,
    /// By how many tenths each empty cell beyond the third makes it harder.
    pub tenths_per_cell: u16,
    pub limits: fn(&Rest) -> Limits,
    /// The reason, given the place of an empty cell that it narrows.
    pub reason: fn(&View<'_>, usize) -> String,
}

impl Pattern {
    /// One that both places and notes, and that what-ifs leave to [`FILLINGS`].
    const fn new(
        technique: &'static Technique,
        limits: fn(&Rest) -> Limits,
        reason: fn(&View<'_>, usize) -> String,
    ) -> Self {
        let (placing, noting) = (Some(Tier::Never), Some(Tier::Never));
        Self {
            technique,
            shortest: 3,
            exact_up_to: 0,
            placing,
            noting,
            is_about_one_cell: false,
            tenths_per_cell: 0,
            limits,
            reason,
        }
    }

    pub fn surcharge(&self, empty_cells: usize) -> u16 {
        self.tenths_per_cell * empty_cells.saturating_sub(3) as u16
    }

    /// The tenths by which noting is rated above its technique.
    pub fn noting_surcharge(&self) -> u16 {
        (self.placing.is_some() && self.noting.is_some()).into()
    }
}

/// Easiest first.
pub static PATTERNS: [Pattern; 9] = [
    Pattern {
        shortest: 1,
        exact_up_to: 1,
        placing: Some(Tier::Simple),
        noting: None,
        ..Pattern::new(&LAST_CELL, last_cell, why_last)
    },
    Pattern {
        shortest: 2,
        placing: None,
        noting: Some(Tier::Routine),
        ..Pattern::new(&USABLE, |rest| [rest.usable(); LONGEST], |view, _| view.ways())
    },
    Pattern {
        shortest: 2,
        noting: None,
        is_about_one_cell: true,
        ..Pattern::new(&REQUIRED, required, why_required)
    },
    Pattern {
        shortest: 2,
        exact_up_to: 2,
        noting: Some(Tier::Simple),
        ..Pattern::new(&PAIR, pair, why_filled_so)
    },
    Pattern { is_about_one_cell: true, ..Pattern::new(&BOUNDS, bounds, why_bounded) },
    Pattern::new(&COMBINATIONS, |rest| [union(rest.combinations_left()); LONGEST], why_combinations),
    Pattern { placing: None, ..Pattern::new(&NAKED_SUBSET, naked_subset, why_naked) },
    Pattern { placing: None, ..Pattern::new(&HIDDEN_SUBSET, hidden_subset, why_hidden) },
    Pattern {
        exact_up_to: LONGEST,
        noting: Some(Tier::Hard),
        tenths_per_cell: 2,
        ..Pattern::new(&FILLINGS, fillings::used, why_filled_so)
    },
];

fn last_cell(rest: &Rest) -> Limits {
    if rest.len() == 1 { [rest.usable(); LONGEST] } else { ANYTHING }
}

fn why_last(View { run, rest, .. }: &View<'_>, _: usize) -> String {
    let so_far = match rest.placed.len() {
        0 => return format!("{run} has only one cell"),
        1 => rest.placed.lowest().to_string(),
        _ => format!("{} = {}", added(rest.placed.values()), sum_of(rest.placed)),
    };
    let obstacle = match rest.sum {
        _ if !rest.usable().is_empty() => "",
        1..=LONGEST => " again",
        _ => ", which no cell can hold",
    };
    format!("{run} has {so_far}, and its last cell needs {}{obstacle}", rest.sum)
}

/// The numbers that are candidates in just one cell.
fn lone_candidates(rest: &Rest) -> Domain {
    let (once, twice) = rest
        .iter()
        .fold((Domain::EMPTY, Domain::EMPTY), |(once, twice), &cell| (once | cell, twice | (once & cell)));
    once - twice
}

fn required(rest: &Rest) -> Limits {
    let lone = rest.combinations().fold(lone_candidates(rest), |all, set| all & set);
    rest.candidates.map(|cell| if (cell & lone).is_empty() { DIGITS } else { cell & lone })
}

fn why_required(view: &View<'_>, place: usize) -> String {
    let (value, others) = (required(&view.rest)[place].lowest(), view.noted_beside(place, "or"));
    match view.rest.combinations().count() {
        ..=MOST_LISTED => format!("{}, and its {value} cannot go in {others}", view.ways()),
        _ => format!("every way to make {} has {value}, which cannot go in {others}", view.subject()),
    }
}

fn pair(rest: &Rest) -> Limits {
    if rest.len() <= 2 { fillings::used(rest) } else { ANYTHING }
}

fn why_filled_so(view: &View<'_>, place: usize) -> String {
    let rest = &view.rest;
    if rest.len() == 1 {
        return why_last(view, place);
    }
    let found = fillings::first(rest, MOST_FILLINGS_LISTED + 1);
    let outcome = match found.len() {
        0 => "no choice of different numbers does that".to_owned(),
        1 => format!("only {} fits", added(&found[0])),
        2..=MOST_FILLINGS_LISTED => {
            format!("only {} fit, in that order", list(found.iter().map(added), "and"))
        }
        _ => {
            let lost = rest.iter().zip(fillings::used(rest)).map(|(&cell, used)| cell - used);
            let failing = view.cells.iter().zip(lost).filter(|(_, lost)| !lost.is_empty());
            let failing = failing.map(|(cell, lost)| format!("with {} in {cell}", one_of(lost)));
            format!("no order of {} fits {}", either_of(rest.combinations_left()), list(failing, "or"))
        }
    };
    format!("{} must come from {}, and {outcome}", view.subject(), view.noted())
}

/// The lowest and the highest different numbers that the cells beside one could have, going by the ends of their candidates.
fn extremes_beside(rest: &Rest, place: usize) -> [Domain; 2] {
    let (mut lowest, mut highest) = (Domain::EMPTY, Domain::EMPTY);
    for (_, cell) in rest.iter().enumerate().filter(|&(other, _)| other != place) {
        let free = DIGITS - rest.placed;
        lowest |= (free - lowest - Domain::below(cell.lowest())).values().take(1).collect();
        highest |= Domain::only((free - highest - Domain::above(cell.highest())).highest());
    }
    [lowest, highest]
}

fn bounds(rest: &Rest) -> Limits {
    let mut limits = ANYTHING;
    for (place, limit) in limits[..rest.len()].iter_mut().enumerate() {
        let [most, least] =
            extremes_beside(rest, place).map(|others| rest.sum.saturating_sub(sum_of(others)) as u8);
        *limit = DIGITS - Domain::above(most) - Domain::below(least);
    }
    limits
}

fn why_bounded(view: &View<'_>, place: usize) -> String {
    let (rest, limit) = (&view.rest, bounds(&view.rest)[place]);
    let [lowest, highest] = extremes_beside(rest, place);
    let sides = [
        (rest[place].highest() > limit.highest(), "least", lowest, "most"),
        (rest[place].lowest() < limit.lowest(), "most", highest, "least"),
    ];
    let (made, left): (Vec<_>, Vec<_>) = (sides.into_iter().filter(|side| side.0))
        .map(|(_, bound, others, opposite)| {
            let total = sum_of(others);
            let left = rest.sum.saturating_sub(total);
            (format!("at {bound} {} = {total}", added(others.values())), format!("at {opposite} {left}"))
        })
        .unzip();
    let (subject, others, cell) = (view.subject(), view.noted_beside(place, "and"), view.cells[place]);
    format!(
        "in {subject}, {others} make {}, which leaves {} for {cell}",
        list(made, "and"),
        list(left, "and")
    )
}

fn why_combinations(view: &View<'_>, _: usize) -> String {
    let left = either_of(view.rest.combinations_left());
    format!("{} must come from {}, and then it can only be {left}", view.subject(), view.noted())
}

/// The subsets of some members that are worth looking at, smallest first.
fn subsets(members: Domain) -> impl Iterator<Item = Domain> {
    let all = members.to_bits();
    let each = std::iter::successors(Some(all), move |&bits| bits.checked_sub(1).map(|less| less & all));
    let sized = move |size| each.clone().map(Domain::from_bits).filter(move |set| set.len() == size);
    (2..=LARGEST_SUBSET.min(members.len())).flat_map(sized)
}

/// The places of the empty cells whose candidates pass a test.
fn places(rest: &Rest, test: impl Fn(Domain) -> bool) -> Domain {
    (0..).zip(rest.iter()).filter(|&(_, &cell)| test(cell)).map(|(place, _)| place).collect()
}

/// The places and the numbers of the first naked subset that rules anything out.
fn find_naked(rest: &Rest) -> Option<(Domain, Domain)> {
    subsets(places(rest, |cell| cell.len() <= LARGEST_SUBSET)).find_map(|inside| {
        let values = union(inside.values().map(|place| rest[usize::from(place)]));
        let is_of_use = || places(rest, |cell| !(cell & values).is_empty()) != inside;
        (values.len() == inside.len() && is_of_use()).then_some((inside, values))
    })
}

/// The same for a hidden subset.
fn find_hidden(rest: &Rest) -> Option<(Domain, Domain)> {
    subsets(rest.required()).find_map(|values| {
        let inside = places(rest, |cell| !(cell & values).is_empty());
        let is_of_use = || inside.values().any(|place| !(rest[usize::from(place)] - values).is_empty());
        (values.len() == inside.len() && is_of_use()).then_some((inside, values))
    })
}

fn naked_subset(rest: &Rest) -> Limits {
    let (inside, values) = find_naked(rest).unwrap_or_default();
    std::array::from_fn(|place| if inside.contains(place as u8) { DIGITS } else { DIGITS - values })
}

fn hidden_subset(rest: &Rest) -> Limits {
    let (inside, values) = find_hidden(rest).unwrap_or_default();
    std::array::from_fn(|place| if inside.contains(place as u8) { values } else { DIGITS })
}

fn cells_at(view: &View<'_>, places: Domain) -> String {
    list(places.values().map(|place| view.cells[usize::from(place)]), "and")
}

fn why_naked(view: &View<'_>, _: usize) -> String {
    let (inside, values) = find_naked(&view.rest).unwrap_or_default();
    format!("in {}, {} can only be {}, and use those up", view.run, cells_at(view, inside), one_of(values))
}

fn why_hidden(view: &View<'_>, _: usize) -> String {
    let (inside, values) = find_hidden(&view.rest).unwrap_or_default();
    let (subject, left) = (view.subject(), either_of(view.rest.combinations_left()));
    let (values, cells) = (list(values.values(), "and"), cells_at(view, inside));
    format!("with the candidates left, {subject} is {left}. It needs {values}, which fit only in {cells}")
}
