//! What a kind of puzzle makes of a picture.

use std::ops::ControlFlow;

use unriddle_core::reasoning::Notation;
use unriddle_core::wording::list;
use unriddle_core::{
    Cell, Code, Enumerate, Error, Grid, IndirectSort, Message, Place, Search, message, option, option_with,
    symbol,
};
use unriddle_scene::Ground;
use unriddle_scene::geometry::Lattice;
use unriddle_text::Parse;

use crate::{Candidate, Fix, GridScan, Marking, Sign, Slot};

/// The warning for a reading that has no solution, or several.
pub const IMPROPER: &str = "As read, this is not a proper puzzle, so the picture may be misread.";

/// A puzzle that can be read from a picture.
pub trait ReadPicture: Parse {
    /// Which puzzles it reads, as words that follow its title, such as "to 9×9".
    #[doc(hidden)]
    const LIMITS: &'static str;

    /// What the player writes in its cells.
    #[doc(hidden)]
    const NOTATION: Notation = Notation::Numbers;

    /// Reads one grid of a picture, or gives `None` if it is not this kind of puzzle.
    #[doc(hidden)]
    fn read_grid(
        grid: &Candidate<'_>,
        format: &Self::Format,
        fixes: &[Fix],
        search: &mut Search<'_>,
    ) -> Result<Option<Guess<Self>>, Error>;

    /// How one of [`Reading::entries`] is written.
    fn spell_entry(value: u8) -> char {
        symbol(value)
    }
}

/// A puzzle as read from a picture, and how sure that reading is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading<P> {
    /// The puzzle: what is printed.
    pub puzzle: P,
    /// What the player wrote or typed, right or wrong, and 0 elsewhere. In a Star Battle, 1 is a star and 2 a cross.
    pub entries: Grid,
    /// The player's small notes, as far as they are legible.
    pub candidates: Vec<(Cell, Vec<u8>)>,
    /// The cells that have a note which is not legible.
    #[doc(hidden)]
    pub blurred: Vec<Cell>,
    /// The places that the user should confirm, in reading order.
    pub doubts: Vec<Place>,
    /// Other values that an entry has a slight chance of being.
    #[doc(hidden)]
    pub rivals: Vec<(Cell, u8)>,
    /// The places where the rules overruled the likeliest reading of the print. They are among the doubts.
    pub corrections: Vec<Correction>,
    /// Choices that the picture left open, as sentences.
    pub notes: Vec<Message>,
    /// A caution about the reading as a whole.
    pub warning: Option<String>,
    /// Where the board lies in the picture.
    #[doc(hidden)]
    pub lattice: Lattice,
    /// Each cell's background, in reading order.
    #[doc(hidden)]
    pub grounds: Vec<Ground>,
    /// How the picture writes each value from 1, if not as the text form does.
    #[doc(hidden)]
    pub spelling: Vec<String>,
}

impl<P> Reading<P> {
    /// A reading that nothing casts doubt on, with no marks of the player's.
    #[doc(hidden)]
    pub fn sure(puzzle: P, board: &GridScan<'_>) -> Self {
        let is_dark_mode =
            2 * board.slots.iter().filter(|slot| slot.is_ink_light).count() > board.slots.len();
        let ground = |slot: &Slot| Ground {
            paper: slot.paper.rgb(),
            is_dark: slot.paper.light < if is_dark_mode { 150.0 } else { 70.0 },
            has_notes: slot.odds.of(Sign::Notes) > 0.5,
        };
        Self {
            puzzle,
            entries: Grid::blank(board.size()),
            candidates: Vec::new(),
            doubts: Vec::new(),
            rivals: Vec::new(),
            blurred: Vec::new(),
            corrections: Vec::new(),
            notes: Vec::new(),
            warning: None,
            lattice: board.lattice.clone(),
            grounds: board.cells().iter().map(ground).collect(),
            spelling: Vec::new(),
        }
    }

    /// The puzzle, and all the rest.
    #[doc(hidden)]
    pub fn split(self) -> (P, Reading<()>) {
        let rest = Reading {
            puzzle: (),
            entries: self.entries,
            candidates: self.candidates,
            blurred: self.blurred,
            doubts: self.doubts,
            rivals: self.rivals,
            corrections: self.corrections,
            notes: self.notes,
            warning: self.warning,
            lattice: self.lattice,
            grounds: self.grounds,
            spelling: self.spelling,
        };
        (self.puzzle, rest)
    }

    /// Sets the doubts, from places in any order.
    #[doc(hidden)]
    pub fn set_doubts(&mut self, places: impl IntoIterator<Item = Place>) {
        self.doubts = places.into_iter().collect();
        self.doubts.indirect_sort_by(Ord::cmp);
        self.doubts.dedup();
    }
}

/// A place whose likeliest reading gave no proper puzzle, so that a less likely one was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Correction {
    /// The cell, or the clue.
    pub place: Place,
    /// What print it looked most like. 0 is none.
    pub seen: u8,
    /// What it was taken for.
    pub taken: u8,
}

/// What a limited search says of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// It has exactly one solution.
    Unique,
    /// It has none, or several.
    Improper,
    /// The search was given up.
    Undecided,
}

impl Proof {
    /// Searches for about this many ticks.
    pub fn of(puzzle: &impl Enumerate, ticks: u64, search: &mut Search<'_>) -> Result<Self, Error> {
        let mut found = 0;
        let mut visit = |_: &_| {
            found += 1;
            if found > 1 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        Ok(match search.within(ticks, |search| puzzle.each_solution(search, &mut visit))? {
            None => Self::Undecided,
            Some(()) if found == 1 => Self::Unique,
            Some(()) => Self::Improper,
        })
    }
}

/// What the rules say of a reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Validity {
    /// The board has markings that they do not account for.
    Foreign,
    /// It breaks them.
    Broken,
    /// It breaks none, but is not known to have exactly one solution.
    Legal,
    /// It has exactly one solution.
    Proper,
}

/// How strongly a kind claims a grid.
#[derive(Clone, Debug)]
pub struct Claim {
    /// What the rules say.
    pub validity: Validity,
    /// Whether the grid has what marks the kind out: boxes, regions or clues.
    pub is_typical: bool,
    /// Whether nothing is left to solve, as in a printed answer.
    pub is_filled: bool,
    /// How many printed numbers it accounts for.
    pub numbers: usize,
    /// The board, the right way up.
    pub lattice: Lattice,
}

/// One kind's reading of one grid.
pub struct Guess<P> {
    /// How well it fits.
    pub claim: Claim,
    /// The reading, or the rule that it breaks.
    pub reading: Result<Reading<P>, Error>,
    /// If it breaks a rule: the reading with its text form, for the user to correct.
    pub misreading: Option<Reading<String>>,
}

impl<P> Guess<P> {
    /// A legal reading, of a grid that is not yet known to be typical.
    pub fn new(reading: Reading<P>, validity: Validity, is_filled: bool) -> Self {
        let claim =
            Claim { validity, is_typical: false, numbers: 0, is_filled, lattice: reading.lattice.clone() };
        Self { claim, reading: Ok(reading), misreading: None }
    }

    /// The refusal of a board that would be a `title`, but for these markings.
    pub fn foreign(board: &GridScan<'_>, title: &str, markings: &[Marking], is_filled: bool) -> Self {
        let (size, seen) = (board.size(), list(markings, "and"));
        let error = Code::Variant
            .error(format!("found a {size}×{size} grid with {seen}, which a plain {title} does not have"))
            .with_advice(
                "such markings are not read from pictures: type the puzzle, with any clues that they show",
            );
        let lattice = board.lattice.clone();
        let claim = Claim { validity: Validity::Foreign, is_typical: true, numbers: 0, is_filled, lattice };
        Self { claim, reading: Err(error), misreading: None }
    }

    /// A reading that breaks the rules, with its text form for the user to correct.
    pub fn broken(error: Error, reading: Reading<String>, is_filled: bool) -> Self {
        let text = &reading.puzzle;
        let by_option = message!(
            "a cell with ",
            option("set"),
            ", as in ",
            option_with("set", "r3c4=7"),
            ", or correct "
        );
        let advice =
            message!("the picture may be misread; correct ", by_option.advisory(), "this text: {text}");
        let claim = Claim {
            validity: Validity::Broken,
            is_typical: false,
            numbers: 0,
            is_filled,
            lattice: reading.lattice.clone(),
        };
        Self { claim, reading: Err(error.with_advice(advice)), misreading: Some(reading) }
    }
}
