//! What a person sees from a clue without listing the orders of its line.

use std::cell::RefCell;
use std::rc::Rc;

use unriddle_core::reasoning::Technique;
use unriddle_core::wording::{agreeing, number_word};
use unriddle_core::{Cell, Reason};
use unriddle_csp::{Conflict, Constraint, Constraints, Store, Tier, Usage};
use unriddle_grid::{Board, Site};

use crate::argument::Clues;
use crate::orders::Heights;
use crate::sight::{Miss, in_sight};
use crate::view::View;

pub(crate) const CLUE_OF_ONE: Technique = Technique::new(
    "clue of 1",
    10,
    "A clue of 1 sees only the building next to it, which must be the tallest.",
);
pub(crate) const STAIRCASE: Technique = Technique::new(
    "staircase",
    10,
    "A clue as large as the grid sees every building, so they rise one by one.",
);
pub(crate) const FACING_CLUES: Technique = Technique::new(
    "facing clues",
    12,
    "Facing clues that add up to one more than the size see every building between them, which fixes where the tallest stands.",
);
pub(crate) const DISTANCE: Technique = Technique::new(
    "height by distance",
    13,
    "A tall building close to a large clue would hide too many, so the nearest cells have a limit on their height.",
);
pub(crate) const SIGHT_LINE: Technique = Technique::new(
    "sight line",
    15,
    "Given the buildings that stand in a line, a height is ruled out if it would make a clue see too many or too few.",
);
pub(crate) const NOTED_SIGHT_LINE: Technique = Technique::new(
    "sight line with candidates",
    22,
    "A sight line that also uses what the other cells' candidates allow.",
);

#[derive(Clone, Copy)]
enum ClueTechnique {
    ClueOfOne,
    /// With the site and the count of the clue that faces it.
    FacingClues(Site, usize),
    Staircase,
    Distance,
    Sight {
        miss: Miss,
        uses_candidates: bool,
    },
}

/// A clue, the heights before it, and what is in sight for each miss.
type Sighting = (usize, Heights, [Heights; 2]);

struct ClueStep {
    view: View,
    step: ClueTechnique,
    /// One miss is mostly asked about right after the other.
    latest: Rc<RefCell<Sighting>>,
}

pub(crate) fn all(board: &Board) -> Constraints {
    let (mut all, latest) = (Constraints::new(), Rc::default());
    for (view, facing) in View::all(board) {
        let mut add = |step| all.push(Box::new(ClueStep { view, step, latest: Rc::clone(&latest) }));
        add(match view.seen {
            1 => ClueTechnique::ClueOfOne,
            _ if view.is_middling() => ClueTechnique::Distance,
            _ => ClueTechnique::Staircase,
        });
        let fixes_the_tallest = |far: &View| view.is_middling() && view.seen + far.seen == view.size + 1;
        if let Some(far) = facing.filter(|far| view.is_forwards() && fixes_the_tallest(far)) {
            add(ClueTechnique::FacingClues(far.site(), far.seen));
        }
        for miss in [Miss::TooFew, Miss::TooMany].into_iter().filter(|_| view.is_middling()) {
            [false, true]
                .into_iter()
                .for_each(|uses_candidates| add(ClueTechnique::Sight { miss, uses_candidates }));
        }
    }
    all
}

impl ClueStep {
    fn technique(&self) -> &'static Technique {
        match self.step {
            ClueTechnique::ClueOfOne => &CLUE_OF_ONE,
            ClueTechnique::FacingClues(..) => &FACING_CLUES,
            ClueTechnique::Staircase => &STAIRCASE,
            ClueTechnique::Distance => &DISTANCE,
            ClueTechnique::Sight { uses_candidates: false, .. } => &SIGHT_LINE,
            ClueTechnique::Sight { uses_candidates: true, .. } => &NOTED_SIGHT_LINE,
        }
    }

    fn reason(&self, text: String) -> Reason {
        Reason::new(self.technique().name, text)
    }

    /// Places some heights, each given with its distance from the clue.
    fn place(
        &self,
        store: &mut Store,
        heights: impl IntoIterator<Item = (usize, usize)>,
        text: impl Fn() -> String,
    ) -> Result<(), Conflict> {
        for (cell, height) in
            heights.into_iter().map(|(distance, height)| (self.view.cells()[distance], height as u8))
        {
            if !store[cell].contains(height) {
                return store.fail(|| self.reason(format!("{}, and {cell} cannot be {height}", text())));
            }
            store.enter(cell, height, || self.reason(text()))?;
        }
        Ok(())
    }

    fn limit_by_distance(&self, store: &mut Store) -> Result<(), Conflict> {
        let (view, heights) = (&self.view, self.view.heights(store));
        let (taller, limit) = (view.seen - 1, view.size + 1 - view.seen);
        let allowed: Heights = std::array::from_fn(|distance| (1 << (limit + distance)) - 1);
        view.keep(store, &allowed, |_| {
            let clue = view.say_clue();
            self.reason(match (0..taller).find(|&distance| heights[distance] & allowed[distance] == 0) {
                Some(distance) => {
                    let (cell, limit) = (view.cells()[distance], limit + distance);
                    format!("{clue} sees too few buildings, since {cell} is taller than {limit}")
                }
                None => {
                    let limited = (0..taller).filter(|&distance| heights[distance] & !allowed[distance] != 0);
                    let needs = limited.enumerate().map(|(index, distance)| {
                        let (cell, count) = (view.cells()[distance], taller - distance);
                        let what = agreeing(count, " taller one behind it", " taller ones behind it");
                        let what = if index == 0 { what } else { "" };
                        format!(
                            "{cell} needs at least {}{what}, and is at most {}",
                            number_word(count),
                            limit + distance
                        )
                    });
                    format!(
                        "{clue} must see {} buildings, each taller than the last. For that, {}",
                        number_word(view.seen),
                        needs.collect::<Vec<_>>().join("; ")
                    )
                }
            })
        })
    }

    fn keep_in_sight(&self, store: &mut Store, miss: Miss, uses_candidates: bool) -> Result<(), Conflict> {
        let (view, heights) = (&self.view, self.view.heights(store));
        let mut known = heights;
        if !uses_candidates {
            let entries = view.cells().iter().map(|&cell| store.entry(cell));
            let lacking = entries
                .clone()
                .flatten()
                .fold((1 << view.size) - 1, |all, height| all & !(1 << (height - 1)));
            known
                .iter_mut()
                .zip(entries)
                .filter(|(_, entry)| entry.is_none())
                .for_each(|(own, _)| *own = lacking);
        }
        let mut latest = self.latest.borrow_mut();
        if (latest.0, latest.1) != (view.seen, known) {
            *latest = (view.seen, known, in_sight(&known[..view.size], view.seen));
        }
        let allowed = &latest.2[miss as usize];
        view.keep(store, allowed, |is_broken| {
            let (clue, struck) =
                (Clues(view, None), std::array::from_fn(|cell| heights[cell] & !allowed[cell]));
            self.reason(if is_broken { clue.contradiction(heights) } else { clue.argument(known, struck) })
        })
    }
}

impl Constraint for ClueStep {
    fn cells(&self) -> &[Cell] {
        self.view.cells()
    }

    fn name(&self) -> String {
        self.view.say_line()
    }

    fn sites(&self) -> Vec<Site> {
        match self.step {
            ClueTechnique::FacingClues(far, _) => vec![self.view.site(), far],
            _ => vec![self.view.site()],
        }
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let (view, size) = (&self.view, self.view.size);
        match self.step {
            ClueTechnique::ClueOfOne => self
                .place(store, [(0, size)], || format!("{} sees only the nearest building, which must be the tallest to hide all the others", view.say_clue())),
            ClueTechnique::FacingClues(_, far) => self.place(store, [(view.seen - 1, size)], || {
                let (near, beside) = (view.say_clue(), view.side.opposite().beside(view.line));
                let cell = view.cells()[view.seen - 1];
                format!(
                    "nothing is seen behind the {size}. To see {} buildings, {near} needs the {size} no nearer than {cell}, and to \
                     see {}, the {far} {beside} needs it no nearer than {cell} either",
                    number_word(view.seen),
                    number_word(far)
                )
            }),
            ClueTechnique::Staircase => self.place(store, (0..size).zip(1..), || {
                format!("{} sees every building, so they rise one by one", view.say_clue())
            }),
            ClueTechnique::Distance => self.limit_by_distance(store),
            ClueTechnique::Sight { miss, uses_candidates } => {
                self.keep_in_sight(store, miss, uses_candidates)
            }
        }
    }

    fn usage(&self) -> Option<Usage> {
        // In a what-if, the sight line with candidates does all that the one without does.
        let is_covered = matches!(self.step, ClueTechnique::Sight { uses_candidates: false, .. });
        Some(Usage::new(self.technique(), if is_covered { Tier::Never } else { Tier::Simple }))
    }
}
