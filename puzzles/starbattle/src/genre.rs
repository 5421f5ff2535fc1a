//! The description of Star Battle.

use unriddle_core::Kind;
use unriddle_core::reasoning::Style;
use unriddle_core::wording::counted;
use unriddle_csp::rules::Exactly;
use unriddle_csp::{Constraints, Genre, Unit, boxed};
use unriddle_grid::{Board, BoardKind, ClueKind, Line, Palette, Values};
use unriddle_scene::Sign;

use crate::apart::Apart;
use crate::room::Room;

/// There is a letter for each region.
pub(crate) const LARGEST_SIZE: usize = 26;
pub(crate) const QUEENS: &str = "queens";

pub(crate) const BOARDS: BoardKind = BoardKind {
    kind: Kind::new("starbattle", "Star Battle", "starbattle 1/AABB/CCBB/CCBD/CCDD"),
    names: &["starbattle", "star battle", QUEENS],
    sizes: 1..=LARGEST_SIZE,
    values: Values::Marks(sign),
    clues: &[ClueKind::Stars, ClueKind::Regions],
};

pub(crate) const GENRE: Genre = Genre::new(&BOARDS, rules, constraints);

/// With one star, a player who calls it Queens, or who has it in colours, places queens.
fn sign(board: &Board, style: &Style) -> Sign {
    let is_coloured = |regions| !style.colours.is_empty() && Palette::of(regions, style).is_the_players();
    let is_queens =
        board.stars() == Some(1) && (style.name == Some(QUEENS) || board.regions().is_some_and(is_coloured));
    if is_queens { Sign::Queen } else { Sign::Star }
}

fn rules(board: &Board) -> String {
    format!(
        "Place stars so that every row, every column and every outlined region holds exactly {}. No two stars may touch, not even at a corner.",
        counted(board.stars().unwrap_or(1), "star")
    )
}

fn constraints(board: &Board, style: &Style) -> Constraints {
    let (size, count) = (board.size(), board.stars().unwrap_or(1));
    let noun = BOARDS.alphabet(board, style).noun();
    let regions = board.regions().into_iter().flat_map(|regions| Unit::regions(regions, style));
    let units: Vec<Unit> = regions.chain(Unit::lines(size)).collect();
    let counts = units.iter().cloned().map(|unit| Exactly { unit, count, noun });
    let mut all: Constraints =
        boxed(counts).chain(boxed(board.givens.cells().map(|cell| Apart { cell, size, noun }))).collect();
    // These follow from the rules above, but notice sooner that stars will not fit.
    all.extend(boxed(units.into_iter().map(|unit| Room::new(unit, count, size))));
    all.extend(boxed(line_pairs(size).map(|pair| Room::new(pair, 2 * count, size))));
    all
}

fn line_pairs(size: usize) -> impl Iterator<Item = Unit> {
    Line::all(size).filter(|second| second.index > 0).map(move |second| {
        let cells = Line { index: second.index - 1, ..second }.cells(size).chain(second.cells(size));
        Unit::new(format!("the pair of {}s {} and {}", second.noun(), second.index, second.index + 1), cells)
    })
}
