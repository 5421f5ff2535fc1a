//! A rule about some cells, written once for solving, checking and explaining.

use unriddle_core::reasoning::{Rating, Technique};
use unriddle_core::wording::list;
use unriddle_core::{Cell, Grid};
use unriddle_grid::Site;
pub use unriddle_grid::Violation;

use crate::{Conflict, Store, Tier};

/// What a step is called if its constraint has no name for it.
pub const ONE_RULE: Technique =
    Technique::new("one rule", 20, "One rule, with the candidates of its own cells, rules something out.");

/// A rule, or a technique that follows from the rules, about some cells.
pub trait Constraint {
    /// The cells that it reads and narrows.
    fn cells(&self) -> &[Cell];

    /// What completes "Look at …".
    fn name(&self) -> String {
        list(self.cells(), "and")
    }

    /// Whether its cells are a row, a column, a box or a region, with a fixed number of each value.
    fn is_a_house(&self) -> bool {
        false
    }

    /// Whether no value may stand twice among its cells, so that an entry takes that candidate from the others.
    fn forbids_repeats(&self) -> bool {
        false
    }

    /// Where the clues stand that it rests on.
    fn sites(&self) -> Vec<Site> {
        Vec::new()
    }

    /// The cells of the rules that its last step relied on, if those are fewer than it reads.
    fn premises(&self) -> Vec<Cell> {
        self.cells().to_vec()
    }

    /// Removes candidates, or finds itself broken, and gives the reason.
    ///
    /// It must find no less when there are fewer candidates. A rule need not find every removal, but it must find itself
    /// broken once all its cells are filled wrongly.
    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict>;

    /// Whether the solver should run it only once the cheap rules have nothing left to say.
    fn is_costly(&self) -> bool {
        false
    }

    /// How some entries break it, where 0 is a cell that is still open, unless they are final. This judges the solvers,
    /// so it shares no code with them. What only follows from other rules has nothing to add.
    fn violations(&self, _entries: &Grid, _are_final: bool) -> Vec<Violation> {
        Vec::new()
    }

    /// The same while the cells are filled in reading order, up to one that is not its last. A mark that is missing
    /// before that cell is missing for good.
    fn violations_up_to(&self, entries: &Grid, _last: Cell) -> Vec<Violation> {
        self.violations(entries, false)
    }

    /// The cells that [`Constraint::violations`] reads, if those are not just its own.
    fn judged_cells(&self) -> Vec<Cell> {
        self.cells().to_vec()
    }

    /// How the tutor rates what it finds, unless the tutor has finer steps that find all of that.
    fn usage(&self) -> Option<Usage> {
        Some(Usage::new(&ONE_RULE, Tier::Simple))
    }

    /// Whether its reason speaks of candidates even where it writes a number in, so that the picture must show them.
    fn cites_candidates(&self) -> bool {
        false
    }

    /// By how many tenths this use is harder than the easiest, up to [`Usage::most_surcharge`]. It never grows as
    /// candidates go.
    fn surcharge(&mut self, _store: &Store) -> u16 {
        0
    }
}

/// Rules or techniques, of any types.
pub type Constraints = Vec<Box<dyn Constraint>>;

/// Some constraints of one type, to be chained with others.
pub fn boxed<C: Constraint + 'static>(
    all: impl IntoIterator<Item = C>,
) -> impl Iterator<Item = Box<dyn Constraint>> {
    all.into_iter().map(|constraint| Box::new(constraint) as _)
}

/// How the tutor uses a constraint.
#[derive(Clone, Copy, Debug)]
pub struct Usage {
    /// The technique that it is.
    pub technique: &'static Technique,
    /// Which what-ifs may use it.
    pub tier: Tier,
    /// The rating of its easiest use.
    pub rating: Rating,
    /// The most tenths that a use can add to that.
    pub most_surcharge: u16,
}

impl Usage {
    /// One whose every use has the technique's rating.
    pub const fn new(technique: &'static Technique, tier: Tier) -> Self {
        Self { technique, tier, rating: technique.rating, most_surcharge: 0 }
    }
}
