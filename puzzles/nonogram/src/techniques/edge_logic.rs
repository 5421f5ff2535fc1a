//! The one technique that reads several lines: what the outermost open line does to the line beside it.

use std::rc::Rc;

use unriddle_core::wording::{agreeing, list};
use unriddle_core::{Cell, Extent, Reason};
use unriddle_csp::{Conflict, Constraint, Domain, Store, Tier, Usage};
use unriddle_grid::{Line, Site};

use super::{EDGE_LOGIC, Telling};
use crate::fit::Fitter;
use crate::marks::{Marks, Word};
use crate::rule::LineRule;

/// One side of the grid.
pub(super) struct Side {
    /// The lines that run along it, from the outermost.
    along: Vec<Rc<LineRule>>,
    /// The lines that cross those, in order.
    across: Vec<Rc<LineRule>>,
    cells: Vec<Cell>,
    /// The outermost line that had an open cell, when it last looked.
    depth: usize,
    /// The places of the crossing lines that it then relied on.
    crossings: u128,
}

fn one_mark(place: usize, is_filled: bool) -> Marks {
    Marks { filled: u128::from(is_filled) << place, empty: u128::from(!is_filled) << place }
}

fn fitted(rule: &LineRule, marks: Marks) -> Option<Marks> {
    Fitter::new().fit(&rule.runs, rule.cells.len(), marks)
}

impl Side {
    /// `rules` has the rows in order, and the columns in order.
    pub fn all(rules: &[Rc<LineRule>], extent: Extent) -> [Self; 4] {
        let lines = |is_row| Vec::from_iter(rules.iter().filter(|rule| rule.line.is_row == is_row).cloned());
        [(true, false), (true, true), (false, false), (false, true)].map(|(is_row, is_far)| {
            let mut along = lines(is_row);
            if is_far {
                along.reverse();
            }
            Self { along, across: lines(!is_row), cells: extent.cells().collect(), depth: 0, crossings: 0 }
        })
    }

    /// The lines that its last step relied on.
    fn used(&self) -> impl Iterator<Item = &Rc<LineRule>> {
        self.along[self.depth..]
            .iter()
            .take(2)
            .chain(self.crossings.places().map(|place| &self.across[place]))
    }

    /// The marks that the crossing lines give to the inner line, if the outer one's open cells were all filled, and if
    /// they were all empty. Each crossing line acts alone.
    fn echoes(&self, [outer, inner]: [Line; 2], open: u128, store: &Store) -> [Marks; 2] {
        [true, false].map(|is_filled| {
            open.places().fold(Marks::default(), |all, place| {
                let rule = &self.across[place];
                let marks = fitted(rule, rule.marks(store).with(one_mark(outer.index, is_filled)))
                    .unwrap_or_default();
                let [filled, empty] =
                    [marks.filled, marks.empty].map(|cells| u128::from(cells.has(inner.index)) << place);
                all.with(Marks { filled, empty })
            })
        })
    }
}

impl Constraint for Side {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn name(&self) -> String {
        format!("{}, and the {} beside it", self.along[self.depth].line, self.along[0].line.noun())
    }

    fn sites(&self) -> Vec<Site> {
        self.used().map(|rule| Site::Margin(rule.line.head())).collect()
    }

    fn premises(&self) -> Vec<Cell> {
        let mut cells = Vec::from_iter(self.used().flat_map(|rule| &rule.cells).copied());
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let open_in = |rule: &LineRule| u128::below(rule.cells.len()) & !rule.marks(store).known();
        let Some(depth) = self.along.iter().position(|rule| open_in(rule) != 0) else { return Ok(()) };
        let [outer, inner, ..] = &self.along[depth..] else { return Ok(()) };
        let (open, outer_marks, inner_marks) = (open_in(outer), outer.marks(store), inner.marks(store));
        let [if_filled, if_empty] = self.echoes([outer.line, inner.line], open, store);
        let breaks = |echo: Marks| fitted(inner, inner_marks.with(echo)).is_none();
        let clash = |(place, is_filled): (usize, bool)| {
            let marks = fitted(outer, outer_marks.with(one_mark(place, is_filled)))?;
            let echo = Some(if_filled.within(marks.filled).with(if_empty.within(marks.empty)))
                .filter(|&echo| breaks(echo))?;
            let without = |echo: Marks, place| {
                Some(echo.within(!u128::only(place))).filter(|&less| breaks(less)).unwrap_or(echo)
            };
            let echo = echo.known().places().fold(echo, without);
            Some((place, is_filled, marks.within(echo.known() & !u128::only(place)), echo))
        };
        let clashes = open.places().flat_map(|place| [(place, true), (place, false)]).filter_map(clash);
        let Some((place, is_filled, marks, echo)) = clashes.min_by_key(|clash| clash.3.known().count())
        else {
            return Ok(());
        };
        (self.depth, self.crossings) = (depth, echo.known());
        store.keep(outer.cells[place], Domain::only((!is_filled).into()), || {
            let (cell, supposed) = (outer.cells[place], if is_filled { "filled" } else { "empty" });
            let first = if marks.known() == 0 {
                String::new()
            } else {
                format!("{} would need {}. Then ", outer.line, Telling(outer).marks(marks))
            };
            let lines = list(echo.known().places().map(|place| place + 1), "and");
            let lines =
                format!("{}{} {lines}", self.across[0].line.noun(), agreeing(echo.known().count(), "", "s"));
            let (echoed, misfit) =
                (Telling(inner).marks(echo), Telling(inner).misfit(inner_marks.with(echo)));
            Reason::new(
                EDGE_LOGIC.name,
                format!(
                    "if {cell} were {supposed}, {first}{lines} would need {echoed}, and with that {misfit}"
                ),
            )
        })
    }

    fn usage(&self) -> Option<Usage> {
        Some(Usage::new(&EDGE_LOGIC, Tier::Never))
    }
}
