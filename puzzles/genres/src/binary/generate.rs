//! Making a binary puzzle: a random solution with all its signs, from which givens and signs are taken away.

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::reasoning::{Grade, Rating, Technique};
use unriddle_core::{
    Cell, Code, Error, Extent, Generate, Grid, OutOfBudget, Parsed, Random, Search, message, option,
};
use unriddle_csp::Domain;
use unriddle_csp::deducing::Saturate;
use unriddle_csp::making::{ClueCount, ClueOptions, Clues, Offer, Recipe, Symmetry, Target, Test, dig};
use unriddle_csp::probing::WHAT_IF;
use unriddle_csp::space::Space;
use unriddle_grid::{Board, Clue, Site};

use super::bits::Signs;
use super::infer::{Position, Reach, Rules};
use super::search::Searcher;
use super::{
    BOARDS, Binary, COUNT_WITH_SIGNS, EQUAL_PAIR, GENRE, SIGN, SIGNS_AND_TRIPLES, UNLIKE_LINES, crowding,
    title,
};

/// The techniques that only a puzzle with signs has a use for.
pub const SIGN_TECHNIQUES: [&Technique; 4] = [&SIGN, &EQUAL_PAIR, &COUNT_WITH_SIGNS, &SIGNS_AND_TRIPLES];

/// What binary puzzle is made.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("offers" = offers()))]
#[non_exhaustive]
pub struct Settings {
    /// The number of rows, or WIDTHxHEIGHT, each even and from 4 to 20 (default: 10, or 6 with signs)
    #[schemars(extend("form" = {"rank": 1, "pattern": "{}×{}", "usual": "6"}))]
    pub size: Option<String>,
    /// How hard it is (default: any)
    #[schemars(extend("form" = {"rank": 2, "unset": "Any", "usual": "medium"}))]
    pub grade: Option<Grade>,
    /// Its rating, or a range such as 3-4.2 or 7-
    pub rating: Option<String>,
    /// A technique that it must need, by the name that grade gives
    pub technique: Option<String>,
    /// Use suns and moons, with = and × between some cells
    pub signs: bool,
    /// Add the rule that no two rows are alike, and no two columns
    pub distinct: bool,
    /// What leaves the pattern of givens and signs unchanged (default: none)
    pub symmetry: Option<Symmetry>,
    /// The number of givens and signs together, or a range such as 12-16
    pub clues: Option<String>,
    /// Leave no given or sign that the puzzle could do without
    pub minimal: bool,
}

fn offers() -> Vec<Offer> {
    let offer = |size: usize, signs: &str| {
        Offer::new(size, |grade| grade <= Grade::Hard || (grade == Grade::Expert && size <= 10))
            .with("signs", &signs)
    };
    let plain = [6, 8, 10, 12, 14].map(|size| offer(size, ""));
    plain.into_iter().chain([6, 8, 10].map(|size| offer(size, "true"))).collect()
}

impl Generate for Binary {
    type Settings = Settings;

    fn generate_with(
        settings: &Settings,
        random: &mut Random,
        search: &mut Search<'_>,
    ) -> Result<Parsed<Self>, Error> {
        let Settings { ref size, grade, ref rating, ref technique, symmetry, ref clues, minimal, .. } =
            *settings;
        let target = Target::new::<Self>(grade, rating.as_deref(), technique.as_deref())?.steep_from(60);
        // A technique brings the rule that it rests on.
        let needs_any =
            |techniques: &[&Technique]| techniques.iter().any(|technique| target.asks_for(technique));
        let has_signs = settings.signs || needs_any(&SIGN_TECHNIQUES);
        let is_distinct = settings.distinct || needs_any(&[&UNLIKE_LINES]);
        let (extent, _) = GENRE.new_oblong(size.as_deref(), if has_signs { 6 } else { 10 }, BOARDS.sizes)?;
        if let Some(cause) = crowding(extent).filter(|_| is_distinct) {
            return Err(Code::Infeasible.error(message!(option("distinct"), " cannot be met: {cause}")));
        }
        let noun = format!("{extent} {} puzzle", title(has_signs));
        let blank = Board {
            givens: Grid::blank(extent),
            clues: Vec::from_iter(is_distinct.then_some(Clue::Distinct)),
        };
        let count = ClueCount::parse(clues.as_deref())?;
        let clues = ClueOptions { symmetry: symmetry.unwrap_or(Symmetry::None), count, are_minimal: minimal };
        let (steering, random) =
            (Steering::new(&blank), &mut random.branch(&format!("{noun} {is_distinct}")));
        let clue_set = Clues::new(Design { blank, has_signs, is_counted: count.is_some() }, steering);
        let ticks = target.patience(30_000 * extent.area() as u64);
        dig((clue_set, &noun), (&target, clues), (Test::Solved(target.highest), ticks), random, search)
    }
}

struct Design {
    /// The grid with no givens or signs.
    blank: Board,
    has_signs: bool,
    /// Whether the user has chosen the number of clues.
    is_counted: bool,
}

impl Design {
    fn edges(&self) -> impl Iterator<Item = [Cell; 2]> {
        let extent = self.extent();
        let onward = |cell: Cell| {
            [[cell, Cell { column: cell.column + 1, ..cell }], [cell, Cell { row: cell.row + 1, ..cell }]]
        };
        extent.cells().filter(|_| self.has_signs).flat_map(onward).filter(move |&[_, next]| extent.has(next))
    }

    /// It guesses at random, and starts afresh after as many retreats as the grid has rows.
    fn solution(&self, random: &mut Random, search: &mut Search<'_>) -> Result<Grid, OutOfBudget> {
        let mut space = Searcher::new(&self.blank);
        let (mut node, mut others, mut retreats) =
            (space.root(), Vec::with_capacity(self.extent().area()), 0);
        loop {
            if !space.settle(&mut node, search)? {
                retreats += 1;
                if retreats % self.extent().rows == 0 {
                    others.clear();
                }
                node = others.pop().unwrap_or_else(|| space.root());
                continue;
            }
            let Some((cell, _)) = space.choose(&node) else {
                let values = space.domains(&node).into_iter().map(Domain::lowest).collect();
                return Ok(Grid::with_extent(self.extent(), values).expect("each cell has a value"));
            };
            let (value, mut other) = (Domain::only(1 + random.below(2) as u8), node.clone());
            space.restrict(&mut other, cell, Domain::up_to(2) - value);
            space.restrict(&mut node, cell, value);
            others.push(other);
        }
    }
}

impl Recipe for Design {
    type Puzzle = Binary;

    fn extent(&self) -> Extent {
        self.blank.extent()
    }

    fn clue_sites(&self) -> Vec<Site> {
        self.edges().map(|[one, other]| Site::Between(one, other)).collect()
    }

    /// Givens and signs go in one round, so that some of each stay.
    fn round(&self, _: Site) -> Option<u8> {
        Some(0)
    }

    fn whole(&self, random: &mut Random, search: &mut Search<'_>) -> Result<Board, OutOfBudget> {
        let givens = self.solution(random, search)?;
        let sign = |[one, other]: [Cell; 2]| {
            if givens[one] == givens[other] { Clue::Same(one, other) } else { Clue::Differ(one, other) }
        };
        let clues = self.edges().map(sign).chain(self.blank.clues.iter().cloned()).collect();
        Ok(Board { givens, clues }.sorted())
    }

    /// On a 6×6 grid, published puzzles have at least three givens, and from four to twelve signs.
    fn accepts(&self, board: &Board) -> bool {
        let (signs, area) = (board.likenesses().count(), self.extent().area());
        let (givens, side) =
            (board.givens.values().iter().filter(|&&given| given != 0).count(), area.isqrt());
        let is_usual = givens >= side / 2 && (side - 2..=area / 3).contains(&signs);
        !self.has_signs || is_usual || (self.is_counted && signs > 0)
    }

    fn puzzle(&self, board: Board) -> Binary {
        Binary(board)
    }
}

/// The accelerator, on a board whose signs come and go.
pub(super) struct Steering {
    rules: Rules,
    /// For each sign: the number of its site, its line and its bit there, and whether it is an =.
    signs: Vec<(usize, (usize, u32), bool)>,
    position: Position,
    reach: Reach,
}

impl Steering {
    pub fn new(blank: &Board) -> Self {
        let rules = Rules::of(blank);
        Self {
            position: rules.start(&blank.givens),
            rules,
            signs: Vec::new(),
            reach: Reach::new(Rating::MAX),
        }
    }
}

impl Saturate for Steering {
    fn knows(&self, ceiling: Rating) -> bool {
        ceiling < WHAT_IF.rating
    }

    fn load(&mut self, board: &Board) {
        let extent = board.extent();
        let sign = |(cells @ [one, other], is_same): ([Cell; 2], bool)| {
            (Site::Between(one, other).number(extent.columns), Signs::place(extent, cells), is_same)
        };
        self.signs = board.likenesses().map(sign).collect();
    }

    fn start(&mut self, givens: &Grid, has_clue: impl Fn(usize) -> bool) {
        self.rules.signs.fill(Signs::default());
        for &(site, (line, bit), is_same) in &self.signs {
            self.rules.signs[line].add(bit * u32::from(has_clue(site)), is_same);
        }
        self.position = self.rules.start(givens);
    }

    fn fills(
        &mut self,
        ceiling: Rating,
        wanted: Option<Cell>,
        search: &mut Search<'_>,
    ) -> Result<bool, OutOfBudget> {
        if self.reach.ceiling != ceiling {
            self.reach = Reach::new(ceiling);
        }
        self.rules.look_again(&mut self.position);
        let is_possible = self.rules.infer(&mut self.position, self.reach, wanted, search)?;
        Ok(is_possible && self.rules.is_filled(&self.position, wanted))
    }
}
