//! The techniques. All but one read a single line, and find part of what all the line's arrangements share.

mod edge_logic;
mod patterns;
mod view;
mod why;

use std::rc::Rc;

use edge_logic::EdgeLogic;
use patterns::Found;
use unriddle_core::reasoning::{Rating, Technique};
use unriddle_core::{Cell, Reason};
use unriddle_csp::{Conflict, Constraint, Constraints, Store, Tier, Usage, boxed};
use unriddle_grid::{Board, Site};
use view::View;
use why::Room;
pub(crate) use why::Telling;

use crate::marks::Marks;
use crate::rule::LineRule;

pub(crate) const EMPTY_OR_FULL: Technique = Technique::new(
    "empty or full line",
    10,
    "A line with no runs is empty. Runs that just fill a line, with one cell between each two, have only one place.",
);
pub(crate) const FINISHED_LINE: Technique =
    Technique::new("finished line", 10, "Once a line has all its filled cells, the rest of it is empty.");
pub(crate) const OVERLAP: Technique = Technique::new(
    "overlap",
    11,
    "Push the runs to one end of the line, and then to the other. Cells that the same run covers both times are filled.",
)
.also(&["simple boxes"]);
pub(crate) const EDGE: Technique = Technique::new(
    "edge",
    12,
    "A filled cell near the end of a line belongs to the run at that end, if that run has no room to lie before it.",
);
pub(crate) const FINISHED_RUN: Technique = Technique::new(
    "finished run",
    13,
    "Filled cells that are as long as the longest unfinished run are complete, and have an empty cell at each end.",
)
.also(&["punctuating"]);
pub(crate) const LAST_RUN: Technique = Technique::new(
    "last run",
    14,
    "When a line has one run left, that joins all the loose filled cells, and cells that it cannot reach from them are empty.",
);
pub(crate) const SMALL_GAP: Technique = Technique::new(
    "gap too small",
    16,
    "A gap between crosses is empty if it is too small for any run that could go there.",
)
.also(&["forcing"]);
pub(crate) const SPLITTING: Technique = Technique::new(
    "splitting",
    17,
    "A cell between filled cells is empty if filling it would make too long a run.",
);
pub(crate) const SPREADING: Technique = Technique::new(
    "spreading",
    19,
    "A filled cell near a cross is part of a run that is at least as long as the shortest that is left, so it spreads away from the cross.",
)
.also(&["glue"]);
pub(crate) const JOINING: Technique = Technique::new(
    "joining",
    21,
    "Filled cells that can only belong to the same run are joined by the cells between them.",
);
pub(crate) const CROSSED_OVERLAP: Technique = Technique::new(
    "overlap between crosses",
    23,
    "Runs that are pushed to either end must skip the gaps that are too small for them, so they overlap more.",
);
pub(crate) const MARKED_OVERLAP: Technique = Technique::new(
    "overlap among marks",
    27,
    "Runs that are pushed to either end must still cover every filled cell, which holds them back.",
);
pub(crate) const OUT_OF_REACH: Technique = Technique::new(
    "out of reach",
    30,
    "Work out how far each run can go among the marks. Cells that no run can get to, or fit into, are empty.",
)
.also(&["simple spaces"]);
pub(crate) const MATCHING: Technique = Technique::new(
    "matching runs",
    33,
    "Work out which runs some filled cells can belong to. Whatever holds for each of those runs is true.",
);
pub(crate) const ARRANGEMENTS: Technique = Technique::new(
    "line arrangements",
    38,
    "List every way to place a line's runs among its marks. A cell that is the same in all of them is settled.",
)
.also(&["line solving"]);
pub(crate) const EDGE_LOGIC: Technique = Technique::new(
    "edge logic",
    42,
    "A run in the outermost open line sends the crossing runs into the next line. It cannot lie where that line's own runs would not fit those marks.",
);

/// A technique, and how to look for it.
type Pattern = (&'static Technique, fn(&View<'_>) -> Found);

/// Easiest first. The rule itself finds what they leave.
const PATTERNS: [Pattern; 14] = [
    (&EMPTY_OR_FULL, |view| view.empty_or_full()),
    (&FINISHED_LINE, |view| view.finished_line()),
    (&OVERLAP, |view| view.overlap(Room::Plain)),
    (&EDGE, |view| view.edge()),
    (&FINISHED_RUN, |view| view.finished_run()),
    (&LAST_RUN, |view| view.last_run()),
    (&SMALL_GAP, |view| view.small_gap()),
    (&SPLITTING, |view| view.splitting()),
    (&SPREADING, |view| view.spreading()),
    (&JOINING, |view| view.joining()),
    (&CROSSED_OVERLAP, |view| view.overlap(Room::BetweenCrosses)),
    (&MARKED_OVERLAP, |view| view.overlap(Room::AmongMarks)),
    (&OUT_OF_REACH, |view| view.out_of_reach()),
    (&MATCHING, |view| view.matching()),
];

/// All the marks that the patterns up to a rating lead to, in a line whose marks agree with its runs.
pub(crate) fn saturated(runs: &[u8], length: usize, mut marks: Marks, ceiling: Rating) -> Marks {
    let patterns = PATTERNS.iter().take_while(|(technique, _)| technique.rating <= ceiling);
    while let Some(view) = View::new(runs, length, marks)
        && let Some((new, _)) = patterns.clone().find_map(|(_, find)| find(&view))
    {
        marks = marks.with(new);
    }
    marks
}

/// One technique in one line.
struct Probe {
    rule: Rc<LineRule>,
    pattern: Pattern,
    is_reversed: bool,
}

pub(crate) fn all(board: &Board) -> Constraints {
    let rules: Vec<_> = LineRule::all(board).map(Rc::new).collect();
    let frame = board.standard_frame();
    let probes = |rule: &Rc<LineRule>| {
        let is_reversed = frame.number(rule.cells[0]) > frame.number(rule.cells[1]);
        PATTERNS.map(|pattern| Probe { rule: Rc::clone(rule), pattern, is_reversed })
    };
    boxed(rules.iter().flat_map(probes)).chain(boxed([EdgeLogic::new(board, &rules, frame)])).collect()
}

impl Constraint for Probe {
    fn cells(&self) -> &[Cell] {
        self.rule.cells()
    }

    fn name(&self) -> String {
        self.rule.name()
    }

    fn sites(&self) -> Vec<Site> {
        self.rule.sites()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let (rule, (technique, find)) = (&*self.rule, self.pattern);
        let view = View::new(&rule.runs, rule.cells.len(), rule.marks(store));
        let Some((marks, why)) = view.and_then(|view| find(&View { is_reversed: self.is_reversed, ..view }))
        else {
            return Ok(());
        };
        rule.write(marks, store, || Reason::new(technique.name, Telling(rule).reason(&why)))
    }

    /// A pattern takes its line to be sound, so what-ifs use only the rule.
    fn usage(&self) -> Option<Usage> {
        Some(Usage::new(self.pattern.0, Tier::Never))
    }
}
