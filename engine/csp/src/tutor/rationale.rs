//! Steps in words.

use std::collections::BTreeMap;

use unriddle_core::reasoning::{Attempt, Style};
use unriddle_core::wording::{agreeing, capitalised, list};
use unriddle_core::{Cell, Place, ProofLine};
use unriddle_scene::{Ink, Sign};

use crate::{Alphabet, Domain};

/// A sentence names no more cells than this. The picture and the JSON have them all.
const MOST_CELLS_NAMED: usize = 12;
/// After a reason longer than this, the conclusion gets a sentence of its own.
const LONGEST_JOINED_REASON: usize = 80;

/// That a cell has a value, or that it has not. A star is the value 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    /// The cell, as the player sees it.
    pub cell: Cell,
    /// The value.
    pub value: u8,
    /// Whether the cell has it.
    pub holds: bool,
}

impl std::ops::Not for Claim {
    type Output = Self;

    fn not(self) -> Self {
        Self { holds: !self.holds, ..self }
    }
}

/// Why a step holds, and how to show that. Cells and values are the player's.
#[derive(Clone, Debug, Default)]
pub struct Rationale {
    /// What completes "Look at …".
    pub look: String,
    /// The cells of the rows, columns, boxes or regions that it reasons from.
    pub area: Vec<Cell>,
    /// The areas of the links of its proof, whose regions the picture must name too.
    pub involved: Vec<Cell>,
    /// The cells and clues that matter most.
    pub keys: Vec<Place>,
    /// The premises, without the conclusion or a full stop.
    pub reason: String,
    /// The links of a chain or a what-if.
    pub proof: Vec<ProofLine>,
    /// The candidates, stars and crosses that take part.
    pub marks: Vec<(Cell, u8, Ink)>,
    /// Which of those settles which.
    pub arrows: Vec<[(Cell, u8); 2]>,
    /// The links of a chain that say only that their ends are not both true.
    pub weak_arrows: Vec<[(Cell, u8); 2]>,
    /// In a grid of stars, sets of cells that the reason speaks of by number, from 1.
    pub groups: Vec<Vec<Cell>>,
    /// Whether the picture needs the candidates of every cell.
    pub shows_candidates: bool,
}

impl Rationale {
    /// A reason about the cells of `area`, which are known as `look`.
    pub fn new(look: impl ToString, area: impl IntoIterator<Item = Cell>, reason: String) -> Self {
        Self { look: look.to_string(), area: area.into_iter().collect(), reason, ..Self::default() }
    }

    /// Adds to the cells and clues that matter most.
    pub fn with_keys(mut self, keys: impl IntoIterator<Item = impl Into<Place>>) -> Self {
        self.keys.extend(keys.into_iter().map(Into::into));
        self
    }

    /// Adds candidates that take part.
    pub fn with_marks(mut self, marks: impl IntoIterator<Item = (Cell, u8)>, ink: Ink) -> Self {
        self.marks.extend(marks.into_iter().map(|(cell, value)| (cell, value, ink)));
        self
    }

    /// Asks for the candidates of every cell.
    pub fn with_candidates(self) -> Self {
        Self { shows_candidates: true, ..self }
    }
}

/// What a step changes, in reading order.
#[derive(Clone, Debug, Default)]
pub struct Effects {
    /// The values placed.
    pub places: Vec<(Cell, u8)>,
    /// The candidates ruled out, other than by a number that is placed.
    pub eliminates: Vec<(Cell, u8)>,
}

impl Effects {
    /// The difference between two positions.
    pub fn between(before: &Attempt, after: &Attempt, alphabet: Alphabet) -> Self {
        let mut effects = Self::default();
        for cell in before.changed(after).into_iter().filter(|&cell| before.entries[cell] == 0) {
            let Some(left) = after.candidates(cell) else {
                effects.places.push((cell, after.entries[cell]));
                continue;
            };
            let gone = before
                .candidates(cell)
                .into_iter()
                .flatten()
                .filter(|&value| left.clone().all(|other| other != value));
            effects.eliminates.extend(gone.map(|value| (cell, value)));
        }
        if alphabet.mark().is_none() && !effects.places.is_empty() {
            effects.eliminates.clear();
        }
        effects
    }

    /// Each effect as a claim.
    pub fn claims(&self) -> impl Iterator<Item = Claim> {
        let claim = |holds| move |&(cell, value): &(Cell, u8)| Claim { cell, value, holds };
        self.places.iter().map(claim(true)).chain(self.eliminates.iter().map(claim(false)))
    }
}

/// How a puzzle's values are spoken of.
#[derive(Clone, Copy, Debug)]
pub struct Phrasing<'a> {
    /// The player's own words and colours.
    pub style: &'a Style,
    /// What is placed.
    pub alphabet: Alphabet,
}

impl Phrasing<'_> {
    /// What is to be placed, such as a "star" or a "number".
    pub fn noun(self) -> &'static str {
        self.alphabet.noun()
    }

    /// What completes "r1c2 is …".
    pub fn predicate(self, value: u8) -> String {
        self.alphabet.predicate(value, self.style)
    }

    /// "r1c2 is 5", "r1c2 is not 5", "r1c2 is a star" or "r1c2 is empty".
    pub fn claim(self, Claim { cell, value, holds }: Claim) -> String {
        let other = || (self.alphabet.domain() - Domain::only(value)).lowest();
        match holds {
            true => format!("{cell} is {}", self.predicate(value)),
            false if self.alphabet.has_notes() => format!("{cell} is not {}", self.predicate(value)),
            false => format!("{cell} is {}", self.predicate(other())),
        }
    }

    /// A reason and what follows from it, as one or two sentences.
    pub fn sentence(self, reason: &str, effects: &Effects) -> String {
        let is_long = reason.chars().count() > LONGEST_JOINED_REASON
            || reason.contains(" so ")
            || reason.contains(". ");
        format!("{}{} {}.", opening(reason), if is_long { ". So" } else { ", so" }, self.conclusion(effects))
    }

    pub(crate) fn conclusion(self, Effects { places, eliminates }: &Effects) -> String {
        let mut clauses = Vec::new();
        if self.alphabet.has_notes() {
            clauses
                .extend(places.iter().map(|&(cell, value)| self.claim(Claim { cell, value, holds: true })));
            clauses.extend(self.struck_numbers(eliminates));
        } else {
            let with =
                |value| places.iter().filter(|fact| fact.1 == value).map(|fact| fact.0).collect::<Vec<_>>();
            clauses
                .extend((1..=self.alphabet.largest()).filter_map(|value| self.all_are(&with(value), value)));
            clauses.extend(self.all_are(&eliminates.iter().map(|fact| fact.0).collect::<Vec<_>>(), 0));
        }
        match &clauses[..] {
            [others @ .., last]
                if others.iter().any(|clause| clause.contains(" and ") || clause.contains(" or ")) =>
            {
                format!("{}, and {last}", others.join("; "))
            }
            _ => list(clauses, "and"),
        }
    }

    /// That some cells have one value, unless there are none.
    fn all_are(self, cells: &[Cell], value: u8) -> Option<String> {
        let subject =
            if self.alphabet.mark() == Some(Sign::Filled) { in_stretches(cells) } else { named(cells) };
        match cells.len() {
            0 => None,
            1 => Some(format!("{subject} is {}", self.predicate(value))),
            _ => Some(format!("{subject} are {}", self.alphabet.plural_predicate(value, self.style))),
        }
    }

    /// A clause for each set of cells that lose the same values.
    fn struck_numbers(self, eliminates: &[(Cell, u8)]) -> Vec<String> {
        let mut losers: BTreeMap<Vec<u8>, Vec<Cell>> = BTreeMap::new();
        for facts in eliminates.chunk_by(|a, b| a.0 == b.0) {
            losers.entry(facts.iter().map(|fact| fact.1).collect()).or_default().push(facts[0].0);
        }
        let clause = |(values, cells): (Vec<u8>, Vec<Cell>)| {
            let values = list(values.iter().map(|&value| self.style.spell(value)), "or");
            format!("{} {} not {values}", named(&cells), agreeing(cells.len(), "is", "are"))
        };
        losers.into_iter().map(clause).collect()
    }
}

/// A clause as the start of a sentence. A cell's name keeps its small letter.
pub fn opening(clause: &str) -> String {
    if clause.chars().nth(1).is_some_and(|second| second.is_ascii_digit()) {
        clause.to_owned()
    } else {
        capitalised(clause)
    }
}

/// Cells in reading order, with only the ends of three or more that follow each other in a line: "r1c2 to r1c6".
pub fn in_stretches(cells: &[Cell]) -> String {
    let is_level = cells.first().zip(cells.get(1)).is_some_and(|(one, other)| one.row == other.row);
    let next = |&Cell { row, column }: &Cell| {
        if is_level { Cell::new(row, column + 1) } else { Cell::new(row + 1, column) }
    };
    let names = cells.chunk_by(|one, other| next(one) == *other).flat_map(|stretch| match stretch {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => stretch.iter().map(Cell::to_string).collect(),
    });
    list(names, "and")
}

fn named(cells: &[Cell]) -> String {
    if cells.len() <= MOST_CELLS_NAMED {
        list(cells, "and")
    } else {
        format!("{}, {} and {} more cells", cells[0], cells[1], cells.len() - 2)
    }
}
