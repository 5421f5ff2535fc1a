//! The binary puzzle: each line has as many of one value as of the other, and never three alike in a row.

mod bits;
mod counting;
mod generate;
mod infer;
mod lines;
mod neighbours;
mod search;
#[cfg(test)]
mod tests;

pub use generate::{SIGN_TECHNIQUES, Settings};
use unriddle_core::reasoning::{Style, Technique};
use unriddle_core::wording::number_word;
use unriddle_core::{Code, Extent, Fault, Kind};
pub use unriddle_csp::making::Symmetry;
use unriddle_csp::{Alphabet, Constraints, Genre, boxed};
use unriddle_grid::{Board, BoardKind, Clue, ClueKind, Values};

use crate::tatham::UNRULY;

const BOARDS: BoardKind = BoardKind {
    kind: Kind::new("binary", "Binary", "binary/....../0..1.1/0...../.00.0./0..0../..1..1"),
    names: &["binary", "binairo", "takuzu", "unruly", "tango"],
    sizes: 4..=20,
    values: Values::Binary { pictured: "tango", distinct: &["binairo", "takuzu"] },
    clues: &[ClueKind::Likeness, ClueKind::Distinct],
};

const GENRE: Genre = Genre {
    title: |_, board| title(has_signs(board)).to_owned(),
    faults: |board| too_many_lines(board).into_iter().chain(neighbours::broken_signs(board)).collect(),
    techniques: |board| {
        boxed(neighbours::equal_pairs(board))
            .chain(boxed(lines::last_cells(board)))
            .chain(counting::all(board))
            .collect()
    },
    relabelled: |board| Some(swapped(board)),
    ..Genre::new(&BOARDS, rules, constraints)
};

unriddle_csp::declare! {
    /// A binary puzzle whose givens break no rule. It may still have no solution, or several.
    pub struct Binary {
        genre: GENRE,
        codes: [UNRULY],
        solver: search::each_completion,
        techniques: [
            &SIGN, &PAIR, &GAP, &LAST_CELL, &COUNT, &EQUAL_PAIR, &COUNT_WITH_SIGNS, &UNLIKE_LINES, &LATER_TRIPLE,
            &SIGNS_AND_TRIPLES,
        ],
    }
}

const SIGN: Technique = Technique::new(
    "sign",
    10,
    "An = copies a cell to its neighbour, and a × gives the neighbour the opposite.",
);
const PAIR: Technique = Technique::new(
    "pair",
    11,
    "Two alike side by side have the opposite at both ends, since a third would make three in a row.",
);
const GAP: Technique = Technique::new(
    "gap",
    12,
    "The cell between two that are alike is the opposite, or there would be three in a row.",
)
.also(&["sandwich"]);
const LAST_CELL: Technique =
    Technique::new("last cell", 13, "The only empty cell of a line takes whichever the line is short of.");
const COUNT: Technique = Technique::new(
    "counting a line",
    16,
    "Once half of a line's cells are alike, all its other cells are the opposite.",
)
.also(&["counting"]);
const EQUAL_PAIR: Technique = Technique::new(
    "equal pair",
    18,
    "Two cells that an = joins are a pair even while they are empty, so they are the opposite of the cell at either end.",
);
const COUNT_WITH_SIGNS: Technique = Technique::new(
    "counting with signs",
    21,
    "The cells at a × take one of each, and those at an = take two of one. Count that against what the line still needs.",
);
const UNLIKE_LINES: Technique = Technique::new(
    "unlike lines",
    23,
    "Where no two lines may be alike, a line that has nearly copied another must differ from it in the cells that are left.",
);
const LATER_TRIPLE: Technique = Technique::new(
    "avoiding a triple",
    26,
    "If all that a line still needs of one kind must go towards breaking up runs of three, its other cells are the opposite.",
)
.also(&["avoiding a later triple"]);
const SIGNS_AND_TRIPLES: Technique = Technique::new(
    "signs and triples",
    28,
    "Count what a line's signs take together with what it needs to break up runs of three. The rest is the opposite.",
);

fn has_signs(board: &Board) -> bool {
    board.likenesses().next().is_some()
}

fn is_distinct(board: &Board) -> bool {
    board.clues.contains(&Clue::Distinct)
}

fn title(has_signs: bool) -> &'static str {
    if has_signs { "Suns and Moons" } else { BOARDS.kind.title }
}

fn rules(board: &Board) -> String {
    let (values, signs) = if has_signs(board) {
        ("a sun or a moon", " Cells with = between them are the same, and cells with × between them differ.")
    } else {
        ("0 or 1", "")
    };
    let distinct = if is_distinct(board) { " No two rows are alike, and no two columns." } else { "" };
    format!(
        "Fill each cell with {values}. Every row and every column has as many of one as of the other, and never three of the same next to each other.{signs}{distinct}"
    )
}

fn constraints(board: &Board, style: &Style) -> Constraints {
    let words = Words(BOARDS.alphabet(board, style));
    boxed(neighbours::signs(board, words))
        .chain(boxed(neighbours::alike(board, words)))
        .chain(boxed(lines::balances(board, words)))
        .chain(boxed(lines::unlike(board, words)))
        .collect()
}

/// How a sentence speaks of the values 1 and 2.
#[derive(Clone, Copy)]
struct Words(Alphabet);

impl Words {
    /// "0" or "sun".
    fn name(self, value: u8) -> String {
        self.0.name(value, &Style::default())
    }

    /// "0" or "a sun".
    fn one(self, value: u8) -> String {
        self.0.predicate(value, &Style::default())
    }

    /// What completes "both are …": "0" or "suns".
    fn both(self, value: u8) -> String {
        self.0.plural_predicate(value, &Style::default())
    }

    /// A count as a word, up to half of the longest line, since digits would be mistaken for values.
    fn number(count: usize) -> String {
        if count == 10 { "ten".to_owned() } else { number_word(count) }
    }

    /// "three 0s", or with an adjective such as "more ", "one more sun".
    fn counted(self, count: usize, adjective: &str, value: u8) -> String {
        format!(
            "{} {adjective}{}{}",
            Self::number(count),
            self.name(value),
            if count == 1 { "" } else { "s" }
        )
    }
}

const fn opposite(value: u8) -> u8 {
    3 - value
}

fn swapped(board: &Board) -> Board {
    let mut swapped = board.clone();
    swapped.givens.values_mut().iter_mut().for_each(|given| *given = opposite(*given) % 3);
    swapped
}

/// Why the lines of a grid cannot all differ, if there are more than ways to fill one.
fn crowding(Extent { rows, columns }: Extent) -> Option<String> {
    let (noun, count, length) =
        if rows > columns { ("row", rows, columns) } else { ("column", columns, rows) };
    // Longer lines have more fillings than any grid has lines.
    let ways = [(4, 6), (6, 14)].into_iter().find(|&(short, ways)| short == length && ways < count)?.1;
    Some(format!(
        "{count} {noun}s cannot all differ, since a {noun} of {length} cells can be filled in only {ways} ways"
    ))
}

fn too_many_lines(board: &Board) -> Option<Fault> {
    crowding(board.extent()).filter(|_| is_distinct(board)).map(|cause| Code::Rule.fault(cause))
}
