//! Steps in words.

use std::collections::BTreeMap;

use unriddle_core::reasoning::{Attempt, Notation, Style};
use unriddle_core::wording::{agreeing, capitalised, list};
use unriddle_core::{Cell, Place, ProofLine};
use unriddle_scene::{Ink, Sign};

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
    pub fn between(before: &Attempt, after: &Attempt, notation: Notation) -> Self {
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
        if notation == Notation::Numbers && !effects.places.is_empty() {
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
    /// What is placed, if not numbers.
    pub sign: Option<Sign>,
}

impl Phrasing<'_> {
    /// What the cells hold.
    pub fn notation(self) -> Notation {
        if self.sign.is_some() { Notation::Marks } else { Notation::Numbers }
    }

    /// What is to be placed: a "star", a "queen" or a "number".
    pub fn noun(self) -> &'static str {
        match self.sign {
            None => "number",
            Some(Sign::Queen) => "queen",
            Some(_) => "star",
        }
    }

    /// "r1c2 is 5", "r1c2 is not 5", "r1c2 is a star" or "r1c2 is empty".
    pub fn claim(self, Claim { cell, value, holds }: Claim) -> String {
        match (self.sign, holds) {
            (None, true) => format!("{cell} is {}", self.style.spell(value)),
            (None, false) => format!("{cell} is not {}", self.style.spell(value)),
            (_, true) => format!("{cell} is a {}", self.noun()),
            (_, false) => format!("{cell} is empty"),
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
        let cells = |facts: &[(Cell, u8)]| facts.iter().map(|fact| fact.0).collect::<Vec<_>>();
        let mut clauses = Vec::new();
        if let (Some(_), 2..) = (self.sign, places.len()) {
            clauses.push(format!("{} are {}s", list(cells(places), "and"), self.noun()));
        } else {
            clauses
                .extend(places.iter().map(|&(cell, value)| self.claim(Claim { cell, value, holds: true })));
        }
        if self.sign.is_none() {
            clauses.extend(self.struck_numbers(eliminates));
        } else if !eliminates.is_empty() {
            clauses.push(format!(
                "{} {} empty",
                named(&cells(eliminates)),
                agreeing(eliminates.len(), "is", "are")
            ));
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

fn named(cells: &[Cell]) -> String {
    if cells.len() <= MOST_CELLS_NAMED {
        list(cells, "and")
    } else {
        format!("{}, {} and {} more cells", cells[0], cells[1], cells.len() - 2)
    }
}
