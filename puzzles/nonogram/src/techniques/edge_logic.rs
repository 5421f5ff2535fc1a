//! The one technique that reads several lines: what the outermost open line does to the line beside it.

use std::rc::Rc;

use unriddle_core::wording::{agreeing, list};
use unriddle_core::{Cell, IndirectSort, Reason};
use unriddle_csp::{Conflict, Constraint, Domain, Frame, Store, Tier, Usage};
use unriddle_grid::{Board, Site};

use super::{EDGE_LOGIC, Telling};
use crate::fit::Fitter;
use crate::marks::{Marks, Word};
use crate::rule::LineRule;

pub(super) struct EdgeLogic {
    /// The columns in order, and the rows in order.
    lines: [Vec<Rc<LineRule>>; 2],
    cells: Vec<Cell>,
    frame: Frame,
    /// The lines that its last step relied on: the outer one, the inner one, and some that cross them.
    used: Vec<Rc<LineRule>>,
}

/// A mark in the outer line that the inner one cannot bear.
struct Clash<'a> {
    outer: &'a Rc<LineRule>,
    inner: &'a Rc<LineRule>,
    place: usize,
    is_filled: bool,
    /// The further marks that it needs in the outer line, as far as they matter.
    spread: Marks,
    /// Those that the crossing lines then need in the inner line.
    passed: Marks,
}

fn one_mark(place: usize, is_filled: bool) -> Marks {
    Marks { filled: u128::from(is_filled) << place, empty: u128::from(!is_filled) << place }
}

fn fitted(rule: &LineRule, marks: Marks) -> Option<Marks> {
    Fitter::new().fit(&rule.runs, rule.cells.len(), marks)
}

fn open_in(rule: &LineRule, store: &Store) -> u128 {
    u128::below(rule.cells.len()) & !rule.marks(store).known()
}

impl EdgeLogic {
    pub fn new(board: &Board, rules: &[Rc<LineRule>], frame: Frame) -> Self {
        let lines = |is_row| rules.iter().filter(|rule| rule.line.is_row == is_row).cloned().collect();
        Self {
            lines: [false, true].map(lines),
            cells: board.givens.cells().collect(),
            frame,
            used: Vec::new(),
        }
    }

    fn across(&self, rule: &LineRule) -> &[Rc<LineRule>] {
        &self.lines[usize::from(!rule.line.is_row)]
    }

    /// On each side, the outermost line that has an open cell, and the next.
    fn sides<'a>(&'a self, store: &Store) -> Vec<[&'a Rc<LineRule>; 2]> {
        let is_open = |rule: &Rc<LineRule>| open_in(rule, store) != 0;
        let sides = |lines: &'a Vec<Rc<LineRule>>| {
            let near = lines.windows(2).find(|pair| is_open(&pair[0])).map(|pair| [&pair[0], &pair[1]]);
            let far = lines.windows(2).rfind(|pair| is_open(&pair[1])).map(|pair| [&pair[1], &pair[0]]);
            near.into_iter().chain(far)
        };
        self.lines.iter().flat_map(sides).collect()
    }

    /// The marks that the crossing lines would need in the inner line, each by itself, if the outer one had this mark.
    fn passed_on(&self, [outer, inner]: [&Rc<LineRule>; 2], is_filled: bool, store: &Store) -> Marks {
        open_in(outer, store).places().fold(Marks::default(), |all, place| {
            let rule = &self.across(outer)[place];
            let marks = fitted(rule, rule.marks(store).with(one_mark(outer.line.index, is_filled)))
                .unwrap_or_default();
            let [filled, empty] =
                [marks.filled, marks.empty].map(|cells| u128::from(cells.has(inner.line.index)) << place);
            all.with(Marks { filled, empty })
        })
    }

    fn clashes<'a>(&self, side @ [outer, inner]: [&'a Rc<LineRule>; 2], store: &Store) -> Vec<Clash<'a>> {
        let (outer_marks, inner_marks) = (outer.marks(store), inner.marks(store));
        let [if_filled, if_empty] = [true, false].map(|is_filled| self.passed_on(side, is_filled, store));
        let mut places: Vec<usize> = open_in(outer, store).places().collect();
        places.indirect_sort_by_key(|&place| self.frame.number(outer.cells[place]));
        let breaks = |passed: &Marks| fitted(inner, inner_marks.with(*passed)).is_none();
        let fewer = |passed: Marks, &place: &usize| {
            Some(passed.within(!u128::only(place))).filter(breaks).unwrap_or(passed)
        };
        let clash = |(place, is_filled): (usize, bool)| {
            let spread = fitted(outer, outer_marks.with(one_mark(place, is_filled)))?;
            let passed =
                Some(if_filled.within(spread.filled).with(if_empty.within(spread.empty))).filter(breaks)?;
            let passed = places.iter().fold(passed, fewer);
            Some(Clash {
                outer,
                inner,
                place,
                is_filled,
                spread: spread.within(passed.known() & !u128::only(place)),
                passed,
            })
        };
        places.iter().flat_map(|&place| [(place, true), (place, false)]).filter_map(clash).collect()
    }
}

impl Clash<'_> {
    fn reason(&self, inner_marks: Marks) -> String {
        let Self { outer, inner, place, is_filled, spread, passed } = *self;
        let mut text =
            format!("if {} were {}, ", outer.cells[place], if is_filled { "filled" } else { "empty" });
        if spread.known() != 0 {
            text += &format!("{} would need {}. Then ", outer.line, Telling(outer).marks(spread));
        }
        let noun = if outer.line.is_row { "column" } else { "row" };
        let numbers = list(passed.known().places().map(|place| place + 1), "and");
        text + &format!(
            "{noun}{} {numbers} would need {}, and with that {}",
            agreeing(passed.known().count(), "", "s"),
            Telling(inner).marks(passed),
            Telling(inner).misfit(inner_marks.with(passed))
        )
    }
}

impl Constraint for EdgeLogic {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn name(&self) -> String {
        list(self.used.iter().take(2).map(|rule| rule.line), "and")
    }

    fn sites(&self) -> Vec<Site> {
        self.used.iter().flat_map(|rule| rule.sites()).collect()
    }

    fn premises(&self) -> Vec<Cell> {
        self.cells.iter().copied().filter(|&cell| self.used.iter().any(|rule| rule.line.has(cell))).collect()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let clashes = self.sides(store).into_iter().flat_map(|side| self.clashes(side, store));
        let plainest =
            clashes.min_by_key(|it| (it.passed.known().count(), self.frame.number(it.outer.cells[it.place])));
        let Some(clash @ Clash { outer, inner, place, is_filled, passed, .. }) = plainest else {
            return Ok(());
        };
        let crossing = passed.known().places().map(|place| &self.across(outer)[place]);
        let (used, inner_marks) =
            ([outer, inner].into_iter().chain(crossing).cloned().collect(), inner.marks(store));
        let reason = || Reason::new(EDGE_LOGIC.name, clash.reason(inner_marks));
        let outcome = store.keep(outer.cells[place], Domain::only((!is_filled).into()), reason);
        self.used = used;
        outcome
    }

    fn usage(&self) -> Option<Usage> {
        Some(Usage::new(&EDGE_LOGIC, Tier::Never))
    }
}
