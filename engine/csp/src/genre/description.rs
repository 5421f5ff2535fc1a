//! What a genre says of itself, and what follows from that about a board.

use std::ops::RangeInclusive;

use unriddle_core::reasoning::{Notation, Style};
use unriddle_core::{Cell, Code, Error, Extent, Fault, Grid, message, option};
use unriddle_grid::{Board, BoardKind, Clue, text};

use super::HouseTechniques;
use crate::{Constraint, Constraints, Frame, Model};

/// A kind of grid puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Genre {
    /// Its names, its sizes, its values and its kinds of clue.
    pub boards: &'static BoardKind,
    /// What a board is called, such as "Killer Sudoku".
    pub title: fn(&Self, &Board) -> String,
    /// The rules of a board, for somebody who has not met the genre.
    pub rules: fn(&Board) -> String,
    /// The same as constraints, which speak in the player's style.
    pub constraints: fn(&Board, &Style) -> Constraints,
    /// The clues that stand in proper places, but that no grid could meet.
    pub faults: fn(&Board) -> Vec<Fault>,
    /// Its named techniques: constraints that add nothing to the rules, and that only the tutor uses.
    pub techniques: fn(&Board) -> Constraints,
    /// The same puzzle with its values renamed, where its clues leave just one other way to name them.
    pub relabelled: fn(&Board) -> Option<Board>,
    /// The techniques of its rows and columns.
    pub houses: HouseTechniques,
}

impl Genre {
    /// A genre with nothing but its rules.
    pub const fn new(
        boards: &'static BoardKind,
        rules: fn(&Board) -> String,
        constraints: fn(&Board, &Style) -> Constraints,
    ) -> Self {
        Self {
            boards,
            title: |genre, _| genre.boards.kind.title.to_owned(),
            rules,
            constraints,
            faults: |_| Vec::new(),
            techniques: |_| Vec::new(),
            relabelled: |_| None,
            houses: HouseTechniques::USUAL,
        }
    }

    /// Sorts a board's clues, or names every fault. A board that passes may still have no solution, or several.
    pub fn validate(&self, board: Board) -> Result<Board, Error> {
        let mut board = board.sorted();
        // A sign that is listed twice is still one sign.
        board.clues.dedup_by(|one, other| one == other && !matches!(one, Clue::Cage(_)));
        let mut faults = board.faults(self.boards);
        if faults.iter().all(|fault| fault.code != Code::Shape) {
            faults.extend((self.faults)(&board));
        }
        if faults.is_empty() && board.givens.values().iter().any(|&given| given != 0) {
            // Givens that contradict a clue are left for the solver, which says how.
            let rules = (self.constraints)(&board, &Style::default());
            let houses = rules.iter().filter(|rule| rule.sites().is_empty());
            faults.extend(houses.flat_map(|house| broken(&**house, &board.givens, false)));
        }
        Error::unless_empty(faults).map(|()| board)
    }

    /// What a new puzzle of some size is called, unless it is too large, or smaller than the least that is made.
    pub fn new_puzzle(&self, size: usize, least: usize) -> Result<String, Error> {
        let (title, most) = (self.boards.kind.title, *self.boards.sizes.end());
        if (least..=most).contains(&size) {
            return Ok(format!("{size}×{size} {title} puzzle"));
        }
        Err(Code::BadOption.error(message!(
            option("size"),
            " is {size}, and a new {title} puzzle has from {least} to {most} rows"
        )))
    }

    /// The same for a genre that may be oblong, with the size that the option `size` gives, or else the usual one.
    pub fn new_oblong(
        &self,
        size: Option<&str>,
        usual: usize,
        sides: RangeInclusive<usize>,
    ) -> Result<(Extent, String), Error> {
        let (extent, title) = (size.map_or(Ok(usual.into()), text::size_option)?, self.boards.kind.title);
        if sides.contains(&extent.rows) && sides.contains(&extent.columns) {
            let refusal = |cause| Code::BadOption.error(message!(option("size"), " will not do: {cause}"));
            self.boards.expect_size(extent).map_err(refusal)?;
            return Ok((extent, format!("{extent} {title} puzzle")));
        }
        let (size, (least, most)) = (text::spelt_size(extent), sides.into_inner());
        Err(Code::BadOption.error(message!(
            option("size"),
            " is {size}, and a new {title} puzzle has from {least} to {most} rows and columns"
        )))
    }

    /// The frame in which all of a board's disguises read alike, and whether its values must be renamed for that too.
    pub fn standard_view(&self, board: &Board) -> (Frame, bool) {
        let frame = board.standard_frame();
        let renamed = (self.relabelled)(board).map(|other| (other.standard_frame(), other));
        match renamed {
            Some((other_frame, other)) if other.turned(other_frame) < board.turned(frame) => {
                (other_frame, true)
            }
            _ => (frame, false),
        }
    }

    /// The first in order of the texts of a board in all its disguises.
    pub(crate) fn standard_text(&self, board: &Board) -> String {
        let relabelled = (self.relabelled)(board);
        let turned = std::iter::once(board)
            .chain(&relabelled)
            .flat_map(|board| board.frames().map(|frame| board.turned(frame)));
        turned.map(|board| text::lines(self.boards, &board).join("/")).min().unwrap_or_default()
    }

    /// Judges a solution by the rules alone.
    pub fn check(&self, board: &Board, solution: &Grid) -> Result<(), Error> {
        if solution.extent() != board.extent() {
            return Err(Code::Mistake.error(format!("the solution is not {}", board.extent())));
        }
        let (notation, blocked) = (self.boards.notation(), board.blocked());
        let fault = |cell| unfilled(notation, board, blocked[cell] == 1, solution[cell], cell);
        Error::unless_empty(solution.cells().filter_map(fault).collect())?;
        let rules = (self.constraints)(board, &Style::default());
        Error::unless_empty(rules.iter().flat_map(|rule| broken(&**rule, solution, true)).collect())
    }

    /// The board for the general solver.
    pub fn model(&self, board: &Board) -> Model {
        let style = Style::default();
        Model::new(board, self.boards.alphabet(board, &style), (self.constraints)(board, &style))
    }

    /// All that the tutor may use beside the rows and columns.
    pub(crate) fn probes(&self, board: &Board, style: &Style) -> Constraints {
        let mut all = (self.constraints)(board, style);
        all.extend((self.techniques)(board));
        all.retain(|constraint| constraint.usage().is_some());
        all
    }
}

fn broken(rule: &dyn Constraint, entries: &Grid, are_final: bool) -> impl Iterator<Item = Fault> {
    let violations = rule.violations(entries, are_final).into_iter();
    violations.map(|violation| Code::Rule.fault(violation.text).in_cells(violation.cells))
}

/// How a cell of a solution fails to have a value, or the given one.
fn unfilled(notation: Notation, board: &Board, is_block: bool, value: u8, cell: Cell) -> Option<Fault> {
    let largest = notation.largest(board.extent());
    let message = match (board.givens[cell], value) {
        (_, 0) if is_block || notation.has_marks() => return None,
        _ if is_block => format!("{cell} is a block"),
        (_, 0) => format!("{cell} is empty"),
        _ if value > largest => format!("{cell} is more than {largest}"),
        (given, _) if given != 0 && given != value => {
            format!("{cell} is given as {}", notation.symbol(given))
        }
        _ => return None,
    };
    Some(Code::Mistake.fault(message).in_cells([cell]))
}
