//! Futoshiki: each row and column holds every number once, and the signs between cells must be true.

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::reasoning::{Grade, Technique};
use unriddle_core::wording::agreeing;
use unriddle_core::{Cell, Code, Error, Fault, Generate, Grid, Kind, Parsed, Random, Reason, Search};
pub use unriddle_csp::making::Symmetry;
use unriddle_csp::making::{ClueCount, ClueOptions, LatinRecipe, Target, latin_offers};
use unriddle_csp::rules::EachOnce;
use unriddle_csp::{
    Conflict, Constraint, Domain, Genre, HouseTechniques, Store, Tier, Unit, Usage, Violation, boxed,
};
use unriddle_grid::{Board, BoardKind, Clue, ClueKind, Site, Values};

use crate::tatham::UNEQUAL;

const BOARDS: BoardKind = BoardKind {
    kind: Kind::new(
        "futoshiki",
        "Futoshiki",
        "futoshiki/less r1c1 r2c1/less r1c4 r2c4/less r2c1 r2c2/less r3c2 r4c2/less r3c3 r4c3/less r3c4 r3c3/less r4c4 r4c3/..../..../..../....",
    ),
    names: &["futoshiki", "unequal"],
    sizes: 4..=9,
    values: Values::Numbers,
    clues: &[ClueKind::Less],
};

const GENRE: Genre = Genre {
    faults: |board| impossible_chain(board).into_iter().collect(),
    techniques: |board| boxed(chains(board)).chain(boxed(forks(board))).collect(),
    houses: HouseTechniques { naked_subset: &NAKED_SUBSET, ..HouseTechniques::USUAL },
    relabelled: |board| Some(reversed(board)),
    ..Genre::new(&BOARDS, rules, |board, style| {
        let signs = board.inequalities().map(|cells| Chain { cells: cells.into(), uses_candidates: true });
        boxed(EachOnce::lines(board.size(), style)).chain(boxed(signs)).collect()
    })
};

unriddle_csp::declare! {
    /// A Futoshiki whose givens and signs are each possible. It may still have no solution, or several.
    pub struct Futoshiki {
        genre: GENRE,
        codes: [UNEQUAL],
        techniques: [
            GENRE.houses.last_value, &INEQUALITY, &CHAIN, GENRE.houses.hidden_single, GENRE.houses.naked_single,
            &NOTED_INEQUALITY, &FORK, &NAKED_SUBSET, GENRE.houses.hidden_subset, GENRE.houses.fish,
        ],
    }
}

const INEQUALITY: Technique = Technique::new(
    "inequality",
    11,
    "The smaller side of a sign cannot be the largest number, nor the larger side 1. A number on one side limits the other further.",
);
const CHAIN: Technique = Technique::new(
    "chain of inequalities",
    12,
    "Along a run of signs that point the same way, each cell must leave room for those below it and those above it.",
);
const NOTED_INEQUALITY: Technique = Technique::new(
    "inequality with candidates",
    15,
    "The larger side of a sign must exceed the lowest candidate of the smaller side, and the other way round.",
);
const FORK: Technique = Technique::new(
    "two signs in a line",
    20,
    "A cell that is larger than its neighbours on both sides must exceed two different numbers. The same goes for one that is smaller.",
);
/// The signs leave few candidates, so pairs come up sooner than in other puzzles.
const NAKED_SUBSET: Technique = HouseTechniques::USUAL.naked_subset.rated(22);

fn rules(board: &Board) -> String {
    format!(
        "Fill the grid so that every row and every column holds each of 1 to {} exactly once. A sign between two cells points at the smaller number.",
        board.size()
    )
}

/// Cells whose numbers rise. Each sign is a chain of two, and that is the rule.
struct Chain {
    cells: Vec<Cell>,
    uses_candidates: bool,
}

impl Constraint for Chain {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn sites(&self) -> Vec<Site> {
        self.cells.windows(2).map(|pair| Site::Between(pair[0], pair[1])).collect()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        // Most of the time, each side of a sign already has room for the other.
        if let [low, high] = self.cells[..]
            && let [low, high] = [store[low], store[high]]
            && low.lowest() < high.lowest()
            && low.highest() < high.highest()
        {
            return Ok(());
        }
        let size = store.size();
        let mut known = [Domain::up_to(size); LONGEST_CHAIN];
        for (known, &cell) in known.iter_mut().zip(&self.cells) {
            *known = if self.uses_candidates || store.entry(cell).is_some() { store[cell] } else { *known };
        }
        let reason = || {
            let say = |(cell, values): (&Cell, Domain)| match values.single() {
                Some(value) => format!("{cell} ({value})"),
                None if values != Domain::up_to(size) => {
                    format!("{cell} ({} to {})", values.lowest(), values.highest())
                }
                None => cell.to_string(),
            };
            let room = match self.cells.len() {
                length if known[..length].iter().all(|values| values.single().is_some()) => "",
                2 => ", and each cell must leave a number for the other",
                _ => ", and each cell must leave numbers for the others",
            };
            Reason::new(
                "inequality",
                format!(
                    "the {} {}{room}",
                    agreeing(self.cells.len() - 1, "sign says", "signs say"),
                    Vec::from_iter(self.cells.iter().zip(known).map(say)).join(" < ")
                ),
            )
        };
        let (mut floor, mut ceiling) = (0, u8::MAX);
        for (&cell, known) in self.cells.iter().zip(known) {
            store.keep(cell, Domain::above(floor), reason)?;
            floor = known.lowest().max(floor + 1);
        }
        for (&cell, known) in self.cells.iter().zip(known).rev() {
            store.keep(cell, Domain::below(ceiling), reason)?;
            ceiling = known.highest().min(ceiling - 1);
        }
        Ok(())
    }

    fn violations(&self, entries: &Grid, _: bool) -> Vec<Violation> {
        let [smaller, larger] = [self.cells[0], self.cells[1]];
        let but = match (entries[smaller], entries[larger]) {
            (low @ 1.., high @ 1..) if low >= high => format!("they are {low} and {high}"),
            (0, 1) => "nothing is less than 1".to_owned(),
            (low, 0) if usize::from(low) == entries.size() => format!("nothing is more than {low}"),
            _ => return Vec::new(),
        };
        vec![Violation {
            text: format!("{smaller} must be less than {larger}, but {but}"),
            cells: self.cells.clone(),
        }]
    }

    fn usage(&self) -> Option<Usage> {
        Some(match (self.uses_candidates, self.cells.len()) {
            (true, _) => Usage::new(&NOTED_INEQUALITY, Tier::Simple),
            (false, 2) => Usage::new(&INEQUALITY, Tier::Never),
            (false, _) => Usage::new(&CHAIN, Tier::Never),
        })
    }
}

const LONGEST_CHAIN: usize = *BOARDS.sizes.end();

/// Every chain that cannot be made longer, unless there are so many that the signs are better taken one by one.
fn chains(board: &Board) -> Vec<Chain> {
    let signs: Vec<[Cell; 2]> = board.inequalities().collect();
    let starts = board.givens.cells().filter(|&cell| signs.iter().all(|sign| sign[1] != cell));
    let (mut growing, mut chains) = (Vec::from_iter(starts.map(|cell| vec![cell])), Vec::new());
    while let Some(cells) = growing.pop().filter(|_| chains.len() <= signs.len()) {
        let (waiting, end) = (growing.len(), cells[cells.len() - 1]);
        let onward = signs.iter().filter(|sign| sign[0] == end && cells.len() < board.size());
        growing.extend(onward.map(|sign| [&cells[..], &sign[1..]].concat()));
        if growing.len() == waiting && cells.len() > 1 {
            chains.push(Chain { cells, uses_candidates: false });
        }
    }
    if chains.len() > signs.len() {
        return signs.into_iter().map(|sign| Chain { cells: sign.into(), uses_candidates: false }).collect();
    }
    chains
}

/// A cell of a line that is larger than its neighbours on both sides, or else smaller.
struct Fork {
    line: Unit,
    cells: [Cell; 3],
    is_peak: bool,
}

fn forks(board: &Board) -> Vec<Fork> {
    let signs: Vec<[Cell; 2]> = board.inequalities().collect();
    let mut forks = Vec::new();
    for line in Unit::lines(board.size()) {
        for &[before, middle, after] in line.cells.array_windows() {
            let has_sign = |is_peak, arm| {
                signs.binary_search(&if is_peak { [arm, middle] } else { [middle, arm] }).is_ok()
            };
            let is_peak = [true, false]
                .into_iter()
                .find(|&is_peak| has_sign(is_peak, before) && has_sign(is_peak, after));
            forks.extend(is_peak.map(|is_peak| Fork {
                line: line.clone(),
                cells: [before, middle, after],
                is_peak,
            }));
        }
    }
    forks
}

impl Constraint for Fork {
    fn cells(&self) -> &[Cell] {
        &self.line.cells
    }

    fn name(&self) -> String {
        self.line.name.clone()
    }

    fn sites(&self) -> Vec<Site> {
        self.cells.windows(2).map(|pair| Site::Between(pair[0], pair[1])).collect()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let [before, middle, after] = self.cells;
        let either = store[before] | store[after];
        // The two differ, so one of them is at least the second of the numbers that they could be.
        let first = if self.is_peak { either.lowest() } else { either.highest() };
        let (rest, side) = (either - Domain::only(first), if self.is_peak { "larger" } else { "smaller" });
        let values = if self.is_peak { Domain::above(rest.lowest()) } else { Domain::below(rest.highest()) };
        store.keep(middle, values, || {
            let line = &self.line.name;
            let mut text =
                format!("{middle} is {side} than both {before} and {after}, which share {line} and cannot both be {first}");
            if !rest.is_empty() {
                let (bound, second) = if self.is_peak { ("least", rest.lowest()) } else { ("most", rest.highest()) };
                text += &format!(". One of them is at {bound} {second}");
            }
            Reason::new(FORK.name, text)
        })
    }

    fn usage(&self) -> Option<Usage> {
        Some(Usage::new(&FORK, Tier::Hard))
    }
}

/// Signs that lead back to where they start, or through more cells than there are numbers.
fn impossible_chain(board: &Board) -> Option<Fault> {
    // Each sign in a round leads on to one in the round before.
    let mut rounds: Vec<Vec<[Cell; 2]>> = vec![board.inequalities().collect()];
    while let [.., last] = &rounds[..]
        && let next =
            Vec::from_iter(last.iter().copied().filter(|sign| last.iter().any(|on| on[0] == sign[1])))
        && (1..last.len()).contains(&next.len())
    {
        rounds.push(next);
    }
    let longest_first = || rounds.iter().rev().flatten();
    let mut walk = vec![longest_first().next()?[0]];
    let fault = |cause: &str, walk: &[Cell]| {
        let chain = Vec::from_iter(walk.iter().map(Cell::to_string)).join(" < ");
        Code::Rule.fault(format!("the signs {cause}: {chain}"))
    };
    while let Some(&[_, next]) = longest_first().find(|sign| walk.last() == Some(&sign[0])) {
        let start = walk.iter().position(|&cell| cell == next);
        walk.push(next);
        if let Some(start) = start {
            return Some(
                fault("go round in a circle", &walk[start..]).in_cells(walk.drain(start..walk.len() - 1)),
            );
        }
    }
    (walk.len() > board.size())
        .then(|| fault("need more numbers than there are", &walk).in_cells(walk.clone()))
}

/// The same puzzle with the numbers counted from the top, and each sign turned round.
fn reversed(board: &Board) -> Board {
    let top = board.size() as u8 + 1;
    let givens = Grid::from_fn(board.size(), |cell| (top - board.givens[cell]) % top);
    Board {
        givens,
        clues: board.inequalities().map(|[smaller, larger]| Clue::Less(larger, smaller)).collect(),
    }
}

/// What Futoshiki is made.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("offers" = latin_offers(&GENRE, is_rare)))]
#[non_exhaustive]
pub struct Settings {
    /// The number of rows, from 4 to 9 (default: 5)
    #[schemars(extend("form" = {"rank": 1, "pattern": "{}×{}", "usual": "5"}))]
    pub size: Option<usize>,
    /// How hard it is (default: any)
    #[schemars(extend("form" = {"rank": 2, "unset": "Any", "usual": "medium"}))]
    pub grade: Option<Grade>,
    /// Its rating, or a range such as 3-4.2 or 7-
    pub rating: Option<String>,
    /// A technique that it must need, by the name that grade gives
    pub technique: Option<String>,
    /// What leaves the pattern of signs and givens unchanged (default: none)
    pub symmetry: Option<Symmetry>,
    /// The number of signs and givens together, or a range such as 12-16
    pub clues: Option<String>,
    /// Leave no sign or given that the puzzle could do without
    pub minimal: bool,
}

/// No 4×4 is hard, and a large extreme one may take many seconds.
fn is_rare(size: usize, grade: Grade) -> bool {
    (size, grade) == (4, Grade::Hard) || (size > 7 && grade == Grade::Extreme)
}

impl Generate for Futoshiki {
    type Settings = Settings;

    fn generate_with(
        settings: &Settings,
        random: &mut Random,
        search: &mut Search<'_>,
    ) -> Result<Parsed<Self>, Error> {
        let Settings { size, grade, ref rating, ref technique, symmetry, ref clues, minimal } = *settings;
        let target = Target::new::<Self>(grade, rating.as_deref(), technique.as_deref())?.steep_from(60);
        let count = ClueCount::parse(clues.as_deref())?;
        let clues = ClueOptions { symmetry: symmetry.unwrap_or(Symmetry::None), count, are_minimal: minimal };
        let recipe = LatinRecipe {
            genre: &GENRE,
            size: size.unwrap_or(5),
            all_clues: all_signs,
            keeps_clues: false,
            puzzle: Self,
        };
        recipe.make((&target, clues), random, search)
    }
}

fn all_signs(solution: &Grid) -> Vec<Clue> {
    let sign = |one, other| {
        if solution[one] < solution[other] { Clue::Less(one, other) } else { Clue::Less(other, one) }
    };
    let right = solution
        .cells()
        .filter(|cell| cell.column > 0)
        .map(|cell| sign(cell, Cell { column: cell.column - 1, ..cell }));
    let down = solution
        .cells()
        .filter(|cell| cell.row > 0)
        .map(|cell| sign(cell, Cell { row: cell.row - 1, ..cell }));
    right.chain(down).collect()
}
