//! What a genre makes of a picture.

use unriddle_core::reasoning::Notation;
use unriddle_core::wording::list;
use unriddle_core::{
    Cell, Code, Error, Grid, IndirectSort, Message, Place, Search, message, option, option_with,
};
use unriddle_csp::FromBoard;
use unriddle_grid::{Board, BoardKind, Clue, text};
use unriddle_raster::stats::quantile;
use unriddle_scene::Ground;
use unriddle_scene::geometry::Lattice;
use unriddle_text::Parse;

use crate::layout::Zone;
use crate::read::{Rules, read};
use crate::{Candidate, Fix, GridScan, Marking, Sign, Slot};

/// The warning for a reading that has no solution, or several.
pub(crate) const IMPROPER: &str = "As read, this is not a proper puzzle, so the picture may be misread.";

/// A puzzle that can be read from a picture. Every grid puzzle is one.
pub trait ReadPicture: Parse {
    /// What the player writes in its cells.
    #[doc(hidden)]
    fn notation() -> Notation;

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
        spell_entry(Self::notation(), value)
    }
}

impl<P: FromBoard> ReadPicture for P {
    fn notation() -> Notation {
        P::BOARD_KIND.notation()
    }

    fn read_grid(
        grid: &Candidate<'_>,
        format: &P::Format,
        fixes: &[Fix],
        search: &mut Search<'_>,
    ) -> Result<Option<Guess<P>>, Error> {
        let rules = Rules {
            kind: P::BOARD_KIND,
            told: P::told(format),
            build: |board| Ok(Box::new(P::of_board(board)?)),
        };
        Ok(read(&rules, grid, fixes, search)?.map(|Guess { claim, reading, misreading }| {
            let made = |(board, rest): (Board, Reading<()>)| Ok(rest.with(P::of_board(board)?));
            Guess { claim, reading: reading.map(Reading::split).and_then(made), misreading }
        }))
    }
}

/// The entry for a cell that the player has ruled out, where a solution marks only some.
pub(crate) const CROSS: u8 = 2;

pub(crate) fn spell_entry(notation: Notation, value: u8) -> char {
    if notation.has_marks() && value == CROSS { 'x' } else { notation.symbol(value) }
}

/// A puzzle as read from a picture, and how sure that reading is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading<P> {
    /// The puzzle: what is printed.
    pub puzzle: P,
    /// What the player wrote or typed, right or wrong, and 0 elsewhere. In a Star Battle or a nonogram, 1 is a star
    /// or a filled cell and 2 a cross. The 0 and 1 of a binary puzzle are 1 and 2.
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
    /// For each value from 1, a cell that shows it, where the values are pictures.
    #[doc(hidden)]
    pub samples: Vec<Cell>,
}

impl<P> Reading<P> {
    /// A reading that nothing casts doubt on, with no marks of the player's.
    pub(crate) fn sure(puzzle: P, board: &GridScan<'_>) -> Self {
        let open = || {
            board
                .cells
                .iter()
                .zip(board.sites())
                .filter(|(_, site)| site.is(Zone::Block) < 0.5)
                .map(|it| it.0)
        };
        let is_dark_mode = 2 * open().filter(|slot| slot.is_ink_light).count() > open().count();
        // Cells that are much alike get one ink, however near they are to the limit.
        let usual = quantile(open().map(|slot| slot.paper.light), 0.5);
        let light =
            |slot: &Slot| if (slot.paper.light - usual).abs() < 50.0 { usual } else { slot.paper.light };
        let ground = |slot: &Slot| Ground {
            paper: slot.paper.rgb(),
            is_dark: light(slot) < if is_dark_mode { 150.0 } else { 70.0 },
            has_notes: slot.odds.of(Sign::Notes) > 0.5,
        };
        Self {
            puzzle,
            entries: Grid::blank(board.extent()),
            candidates: Vec::new(),
            doubts: Vec::new(),
            rivals: Vec::new(),
            blurred: Vec::new(),
            corrections: Vec::new(),
            notes: Vec::new(),
            warning: None,
            lattice: board.lattice.clone(),
            grounds: board.cells.iter().map(ground).collect(),
            spelling: Vec::new(),
            samples: Vec::new(),
        }
    }

    /// The puzzle, and all the rest.
    #[doc(hidden)]
    pub fn split(self) -> (P, Reading<()>) {
        self.exchange(())
    }

    fn with<Q>(self, puzzle: Q) -> Reading<Q> {
        self.exchange(puzzle).1
    }

    fn exchange<Q>(self, puzzle: Q) -> (P, Reading<Q>) {
        let rest = Reading {
            puzzle,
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
            samples: self.samples,
        };
        (self.puzzle, rest)
    }

    /// Sets the doubts, from places in any order.
    pub(crate) fn set_doubts(&mut self, places: impl IntoIterator<Item = Place>) {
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
    /// How many printed numbers and signs it accounts for.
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

impl Guess<Board> {
    /// A legal reading, of a grid that is not yet known to be typical.
    pub(crate) fn new(reading: Reading<Board>, validity: Validity, is_filled: bool) -> Self {
        let claim =
            Claim { validity, is_typical: false, numbers: 0, is_filled, lattice: reading.lattice.clone() };
        Self { claim, reading: Ok(reading), misreading: None }
    }

    /// The refusal of a board that would be a `title`, but for these markings.
    pub(crate) fn foreign(board: &GridScan<'_>, title: &str, markings: &[Marking], is_filled: bool) -> Self {
        let seen = list(markings, "and");
        let error = Code::Variant
            .error(format!("found {} with {seen}, which a {title} does not have", board.described()))
            .with_advice(match markings.contains(&Marking::Labels) {
                true => "if they are the sums of cages, they could not be read: take a closer picture",
                false => "it may be a variant with other rules; if it is not, type the puzzle",
            });
        let lattice = board.lattice.clone();
        let claim = Claim { validity: Validity::Foreign, is_typical: true, numbers: 0, is_filled, lattice };
        Self { claim, reading: Err(error), misreading: None }
    }

    /// A reading that breaks the rules, with its text form for the user to correct.
    pub(crate) fn broken(error: Error, kind: &BoardKind, reading: Reading<Board>, is_filled: bool) -> Self {
        let text = text::lines(kind, &reading.puzzle.clone().sorted()).join("/");
        let (what, example) = match reading.puzzle.clues.last() {
            Some(Clue::Runs(..)) => ("a clue", "r3c0=2.1:runs"),
            Some(Clue::Block(..)) => ("a block", r"'r3c4=17\23:block'"),
            _ if reading.puzzle.cages().next().is_some() => {
                ("a label or a border", "r3c4=12:label or 'r3c4=|:right'")
            }
            _ if kind.notation() == Notation::Binary => ("a cell", "r3c4=1"),
            _ => ("a cell", "r3c4=7"),
        };
        let by_option =
            message!("{what} with ", option("set"), ", as in ", option_with("set", example), ", or correct ");
        let advice =
            message!("the picture may be misread; correct ", by_option.advisory(), "this text: {text}");
        let claim = Claim {
            validity: Validity::Broken,
            is_typical: false,
            numbers: 0,
            is_filled,
            lattice: reading.lattice.clone(),
        };
        Self { claim, reading: Err(error.with_advice(advice)), misreading: Some(reading.with(text)) }
    }
}
